"""Parsing one term of dice, such as `4d6ro1kh3`, and refusing disputed spellings."""

from collections.abc import Callable
from dataclasses import replace

from calculators import handful, limits
from calculators.errors import RuleError, Span
from calculators.language.cursor import Cursor, plain_sign
from calculators.language.spelling import spell
from calculators.language.syntax import DiceTerm, Literal, Modifier, Node
from calculators.numerals import read_number, show_number
from calculators.words import _

# A word with an underscore, such as d6_bonus, is a name.
DIE = r"[dD](?=[0-9]+(?![^\W_]*_)|[%({]|[fF](?:\b|(?i:[kd][hl]|k\d|r[or]|min|max|cs)))"
_MODIFIER = r"(?i)!!?|ro|rr|min|max|[kd][hl]|k|cs|f(?=[-−–<>=≤≥(0-9])"
_COMPARISON = r">=|<=|[≥≤<>]|=(?!=)"
_FACES = r"([-−–]?[0-9]+)(?:\s*\.\.\s*([-−–]?[0-9]+))?"
_ORDER = (
    handful.REROLLS,
    handful.EXPLOSIONS,
    handful.CLAMPS,
    handful.KEEPS,
    (handful.COUNT,),
    (handful.FAILURES,),
)


class DiceReader:
    """Reads from the `d` onward. `bracketed` parses a computed number such as `(n + 1)`."""

    def __init__(self, cursor: Cursor, start: int, bracketed: Callable[[], Node]) -> None:
        self._cursor = cursor
        self._start = start
        self._bracketed = bracketed

    def term(self, count: Node) -> DiceTerm:
        self._cursor.take("[dD]")
        die = self._die()
        modifiers: list[Modifier] = []
        while self._cursor.peek(_MODIFIER, adjacent=True):
            modifiers.append(self._modifier())
            _check_order(modifiers)
        term = DiceTerm(count, die, tuple(modifiers), span=self._cursor.since(self._start))
        self._refuse_what_follows(term)
        _check_fixed_numbers(term)
        return term

    def _die(self) -> Node | str | tuple[int, ...]:
        if self._cursor.take(r"\{", adjacent=True):
            return self._faces()
        if special := self._cursor.take(r"[%fF]|66(?![0-9])", adjacent=True):
            return special[0].upper()
        return self._number(r"[0-9]+") or Literal(0)

    def _faces(self) -> tuple[int, ...]:
        """Those in `d{0,0,1,2}` or `d{2..6}`."""
        cursor, faces = self._cursor, list[int]()
        while run := cursor.take(_FACES):
            low, high = (int(read_number(end) or 0) for end in (run[1], run[2] or run[1]))
            if len(faces) + abs(high - low) >= limits.FACES:
                message = _(
                    "A die can have at most {limit} faces.",
                    limit=show_number(limits.FACES, grouped=True),
                )
                raise cursor.error(message, _("Use a smaller die."), "too-large")
            faces += range(min(low, high), max(low, high) + 1)
            if cursor.take(r"\}"):
                return tuple(faces)
            if not cursor.take(","):
                break
        hint = _("Write them like {example}. For symbols, use a table.", example="d{0,0,1,2}")
        raise cursor.error(_("A die's faces are whole numbers, with commas between."), hint)

    def _number(self, pattern: str) -> Node | None:
        if self._cursor.peek(r"\(", adjacent=True):
            return self._bracketed()
        digits = self._cursor.take(pattern, adjacent=True)
        return Literal(read_number(digits[0]), span=Span(*digits.span())) if digits else None

    def _modifier(self) -> Modifier:
        cursor, start, dice = self._cursor, self._cursor.at, self._so_far()
        if unequal := cursor.peek(r"!!?==?\s*(\w*)"):
            hint = _(
                "Write {dice} != {number} to compare, or {dice}! == {number} to explode.",
                dice=dice,
                number=unequal[1],
            )
            raise self._disputed(_('"!=" directly after dice can be read in two ways.'), hint)
        written = cursor.take(_MODIFIER)
        name = "kh" if not written or written[0].lower() == "k" else written[0].lower()
        compares = name in (*handful.REROLLS, *handful.EXPLOSIONS, handful.COUNT, handful.FAILURES)
        sign = cursor.take(f"==|{_COMPARISON}", adjacent=True) if compares else None
        number = self._number(r"[-−–]?[0-9]+" if sign else r"[0-9]+")
        if number is None and (sign or name not in (*handful.KEEPS, *handful.EXPLOSIONS)):
            example = f"{dice}{name}{plain_sign(sign[0]) if sign else ''}"
            hint = _("Write it with no space, as in {example}2 or {example}(n).", example=example)
            raise RuleError(
                "formula-syntax",
                _('"{name}" needs a number.', name=name),
                hint,
                cursor.since(start),
            )
        comparison = plain_sign(sign[0]) if sign and sign[0] not in ("=", "==") else ""
        return Modifier(name, comparison, number, span=cursor.since(start))

    def _refuse_what_follows(self, term: DiceTerm) -> None:
        cursor, dice = self._cursor, self._so_far()
        if cursor.peek(r"\s*=[<>]", adjacent=True):
            return  # the parser has a better hint
        if after := cursor.peek(r"[rR]([<>=≤≥]*[0-9]*)(?![a-zA-Z])", adjacent=True):
            faces = after[1] or "1"
            hint = _(
                "Write {dice}ro{faces} to reroll once, or {dice}rr{faces} to keep rerolling.",
                dice=dice,
                faces=faces,
            )
            raise self._disputed(
                _('A bare "r" rerolls once in some rollers and repeats in others.'), hint
            )
        if after := cursor.peek(r"[xX]([0-9]*)", adjacent=True):
            hint = _(
                "Write {dice} * {number} to multiply, or {dice}! to explode.",
                dice=dice,
                number=after[1] or "n",
            )
            raise self._disputed(_('"x" multiplies in some rollers and explodes in others.'), hint)
        if after := cursor.peek(r"[dD]([0-9]+)", adjacent=True):
            hint = _(
                "Write {dice}dl{number} to drop, or ({dice})d{number} to roll that many.",
                dice=dice,
                number=after[1],
            )
            raise self._disputed(
                _('A second "d" drops dice in some rollers and rolls them in others.'), hint
            )
        counts = any(modifier.name == handful.COUNT for modifier in term.modifiers)
        after = cursor.peek(rf"({_COMPARISON})\s*(\w*)", adjacent=True)
        if after and term.count != Literal(1) and not counts:
            sign, target = plain_sign(after[1]), after[2] or "n"
            number = target.partition("f")[0] if target[0].isdigit() else target  # as in >=4f1
            compared = f"{dice} {'==' if sign == '=' else sign} {number}"
            counted = f"{dice}cs{sign}{target if target[0].isdigit() else f'({target})'}"
            hint = _(
                "Write {counted} to count dice, or {compared} to compare their sum.",
                counted=counted,
                compared=compared,
            )
            raise self._disputed(
                _("Some rollers count dice here, and others compare the sum."), hint
            )
        if after := cursor.peek(r"\w+", adjacent=True):
            hint = _("Dice take ro, rr, !, !!, min, max, kh, kl, dh, dl, cs and f.")
            raise cursor.error(_('"{word}" is not a dice modifier.', word=after[0]), hint)

    def _so_far(self) -> str:
        return self._cursor.text[self._start : self._cursor.at]

    def _disputed(self, message: str, hint: str) -> RuleError:
        return self._cursor.error(message, hint, "disputed-dice")


def _check_order(modifiers: list[Modifier]) -> None:
    *earlier, last = modifiers
    stages = [next(i for i, names in enumerate(_ORDER) if m.name in names) for m in modifiers]
    if last.name in handful.CLAMPS:
        is_misplaced = any(modifier.name == last.name for modifier in earlier)
    elif last.name in handful.REROLLS:
        is_misplaced = any(modifier.name != last.name for modifier in earlier)
    elif last.name == handful.FAILURES:
        is_misplaced = not earlier or earlier[-1].name != handful.COUNT
    else:
        is_misplaced = last.name not in handful.KEEPS and stages.count(stages[-1]) > 1
    if is_misplaced or stages != sorted(stages):
        hint = _(
            "The order is reroll, explode, min, max, keep or drop, cs, f. Use ro or rr, not both."
        )
        raise RuleError(
            "formula-syntax",
            _('"{modifier}" is out of place.', modifier=last.name),
            hint,
            last.span,
        )


def _check_fixed_numbers(term: DiceTerm) -> None:
    """Refuses `d1!` as it is read, without waiting for somebody to roll it."""

    def fixed(node: Node | None) -> int | None:
        return node.value if isinstance(node, Literal) and type(node.value) is int else None

    count = fixed(term.count)
    die = term.die if isinstance(term.die, str | tuple) else fixed(term.die)
    known = [m for m in term.modifiers if m.number is None or fixed(m.number) is not None]
    if die is None:
        return
    try:
        modifiers = [(m.name, m.comparison, fixed(m.number)) for m in known]
        _check_explosion(
            term, handful.Handful.checked(1 if count is None else count, die, modifiers)
        )
    except RuleError as error:
        error.span = term.span
        raise


def _check_explosion(term: DiceTerm, dice: handful.Handful) -> None:
    """`d6!>=8` explodes on no face, so a comparison must have been meant."""
    rule = dice.rule(*handful.EXPLOSIONS)
    if rule and not any(map(rule.covers, dice.faces)):
        plain = tuple(Modifier(m.name) if m.name == rule.name else m for m in term.modifiers)
        compared = (
            f"{spell(replace(term, modifiers=plain))} {rule.comparison or '=='} {rule.number}"
        )
        hint = _("To compare the roll, leave a space: {example}.", example=compared)
        raise RuleError("bad-dice", _("No face of this die explodes."), hint)
