"""The sizes past which the engine refuses instead of making its user wait."""

FORMULA_LENGTH = 2_000
FORMULA_DEPTH = 50
DICE = 1_000
FACES = 10_000
DIGITS = 100
LOOP_ITEMS = 100_000
ROUNDS_WITH_NO_END = 1_000
TABLES_WITHIN_TABLES = 40
SWEEP_POINTS = 500

# In units of about a microsecond. Counted, not timed, so every machine refuses the same questions.
WORK = 1_500_000
