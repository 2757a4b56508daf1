"""What the live sheet adds to a character that it exports."""

from builder.load.reading.forms import Form
from builder.load.reading.reader import Reader
from calculators.characters import SAVED_FORMAT, SAVED_KEY

SAVED_KEYS = ("format", "game", "kind", "overrides", "notes", "tracks")


def read_overrides(reader: Reader, character: Form) -> set[str]:
    """The entries whose prerequisites the player chose to waive, each as `kind:id`."""
    form = character.inner(SAVED_KEY, f'"{SAVED_KEY}"', SAVED_KEYS)
    if (version := form.scalar("format")) and version.value != str(SAVED_FORMAT):
        message = (
            f"This character was saved in format {version.value}, and only {SAVED_FORMAT} is known."
        )
        reader.problems.error("bad-value", version, message, "Update Rulebinder.")
    return {key.value for key in form.scalars("overrides")}
