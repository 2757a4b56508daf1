"""Reading a book's ISBN."""

import re

from builder.load.reading.forms import Form
from builder.load.reading.reader import Reader


def read_isbn(reader: Reader, form: Form) -> str:
    """As it was written, without the word ISBN. A slip of one digit fails its check digit."""
    written = form.scalar("isbn")
    if not written:
        return ""
    isbn = re.sub(r"(?i)^ISBN(-1[03]\b)?:?\s*", "", form.words("isbn"))
    if not _adds_up(re.sub(r"[\s‐‑–-]", "", isbn).upper()):
        message = f'"{written.value}" is not an ISBN: a digit is missing or wrong.'
        hint = "Copy all 13 digits again, as in 978-0-306-40615-7."
        reader.problems.error("bad-value", written, message, hint)
    return isbn


def _adds_up(digits: str) -> bool:
    if re.fullmatch(r"97[89][0-9]{10}", digits):
        return (sum(map(int, digits[::2])) + 3 * sum(map(int, digits[1::2]))) % 10 == 0
    if re.fullmatch(r"[0-9]{9}[0-9X]", digits):
        values = [10 if digit == "X" else int(digit) for digit in digits]
        return sum(place * value for place, value in enumerate(values, 1)) % 11 == 0
    return False
