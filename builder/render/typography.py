"""Typed text as a printer would set it: quotes, dashes, signs and spaces."""

import re
from collections.abc import Iterable
from functools import cache

from builder.model.game import Game

# Opening and closing double quotes, then single ones. Other languages quote as English does.
_QUOTES = {
    ("en",): ("“", "”", "‘", "’"),
    ("bg", "cs", "de", "et", "is", "lt", "sk", "sl"): ("„", "“", "‚", "‘"),
    ("hr", "hu", "pl", "ro"): ("„", "”", "«", "»"),
    ("ca", "el", "es", "it", "nb", "nn", "no", "pt-pt"): ("«", "»", "“", "”"),
    ("ru", "uk"): ("«", "»", "„", "“"),
    ("de-ch",): ("«", "»", "‹", "›"),
    ("fr",): ("«\u00a0", "\u00a0»", "“", "”"),
    ("da",): ("»", "«", "›", "‹"),
    ("fi", "sv"): ("”", "”", "’", "’"),
}
_FRACTIONS = {"1/2": "½", "1/3": "⅓", "2/3": "⅔", "1/4": "¼", "3/4": "¾", "1/8": "⅛"}
_MEASURES = ("ft", "feet", "foot", "yd", "mi", "lb", "lbs", "oz", "mm", "cm", "m", "km", "g", "kg")
_SIGNS = re.compile(
    r"""(?P<address>\b[a-z]{2,9}://\S+)
    | (?P<em>(?<!-)---(?!-))
    | (?P<en>(?<!-)(?:(?<=\S)--|--(?![a-z]))(?!-) | (?<=[^\d\s]\ )-(?=\ ) | (?<=\d\ )-(?=\ \D))
    | (?P<dots>(?<!\.)\.\.\.(?!\.))
    | (?P<roll>\b\d*d\d+)-(?=\d)
    | (?P<minus>(?<![^\s(\[/±])-(?=\d|d\d) | (?<=\d\ )-(?=\ \d))
    | (?<![\w.,-])(?P<low>\d{1,4})-(?P<high>\d{1,4})(?![\w-])
    | (?:(?<=\d)\ )?(?<![\w/.])(?P<fraction>[123]/[2348])(?![\w/]|\.\d)""",
    re.VERBOSE,
)
_QUOTE = re.compile("[\"']")
_NEEDS_SETTING = re.compile(r"""["'/-]|\.\.\.|[\d½⅓⅔¼¾⅛] """)
_BEFORE_STOP = re.compile(r"(?<![. ]) (?=[,.] (?!\.))")
_LAST_NUMBER = re.compile(r"(?<![\w.,-])\d{1,4}$")
_DECADE = re.compile(r"\d\ds\b")
_PLAIN = {
    "’": "'",
    "−": "-",
    "–": "-",
    "\u00a0": " ",
    **{sign: f" {typed}" for typed, sign in _FRACTIONS.items()},
}


class Typesetter:
    """Sets one paragraph, piece by piece: a quote's direction depends on what came before it."""

    def __init__(self, game: Game) -> None:
        self._quotes = _quotes_of(game.settings.language.lower())
        self._measure = _measure(tuple(name for one in game.units.values() for name in one.worth))
        self._previous = " "
        self._open = set[str]()

    def start_paragraph(self) -> None:
        self._previous, self._open = " ", set()

    def typeset(self, text: str) -> str:
        text = _BEFORE_STOP.sub("", text)
        if _NEEDS_SETTING.search(text):
            before = self._before_hyphen() if text.startswith("-") else ""
            text = _SIGNS.sub(_sign, before + text)[len(before) :]
            before = self._last if self._last.isdigit() else ""
            text = self._measure.sub("\u00a0", before + text)[len(before) :]
            text = _QUOTE.sub(self._quote, text)
        self.follow(text)
        return text

    def follow(self, text: str) -> None:
        """Notes words that were set elsewhere, such as a link's."""
        self._previous = text or self._previous

    @property
    def _last(self) -> str:
        return self._previous[-1]

    def _before_hyphen(self) -> str:
        """Stands for what came before: "[[Rank]]-2" has no minus, and "{low}-6" is a range."""
        number = _LAST_NUMBER.search(self._previous[-5:])
        return number[0] if number else "x" if self._last.isalnum() else ""

    def _quote(self, match: re.Match[str]) -> str:
        mark, text, at = match[0], match.string, match.start()
        before, after = text[at - 1] if at else self._last, text[at + 1 : at + 2]
        opening, closing = self._quotes[:2] if mark == '"' else self._quotes[2:]
        if mark == "'" and (_DECADE.match(text, at + 1) or (before.isalpha() and after.isalpha())):
            return "’"
        starts = before.isspace() or before in "([{/" or before in _others(mark, self._open)
        if (starts and not after.isspace()) or (before in "–—" and after.isalnum()):
            self._open.add(mark)
            return opening
        if mark in self._open:
            self._open.remove(mark)
            return closing
        if before.isdigit() and not after.isalpha():
            return "″" if mark == '"' else "′"
        return closing if mark == '"' else "’"


def typeset(text: str, game: Game) -> str:
    """A name, a label or any other text that stands alone."""
    return Typesetter(game).typeset(text) if _NEEDS_SETTING.search(text) else text


def as_typed(text: str) -> str:
    """Set text in the characters that a reader would type into a search."""
    for sign, typed in _PLAIN.items():  # `translate` is far slower on whole pages
        text = text.replace(sign, typed)
    return text


def _others(mark: str, open_marks: Iterable[str]) -> str:
    """The open quotes of the other sort, within which this one would open too."""
    return "".join(one for one in open_marks if one != mark and mark not in open_marks)


@cache
def _quotes_of(language: str) -> tuple[str, ...]:
    known = {code: marks for codes, marks in _QUOTES.items() for code in codes}
    return known.get(language) or known.get(language.partition("-")[0]) or known["en"]


@cache
def _measure(units: tuple[str, ...]) -> re.Pattern[str]:
    """Finds the space between a number and its unit."""
    names = "|".join(map(re.escape, (*_MEASURES, *units)))
    return re.compile(rf"(?<=[\d½⅓⅔¼¾⅛]) (?=(?:{names})(?!\w))")


def _sign(match: re.Match[str]) -> str:
    match match.lastgroup:
        case "em":
            return "—"
        case "en":
            return "–"
        case "dots":
            return "…"
        case "minus":
            return "−"
        case "roll":
            return f"{match['roll']}−"
        case "high" if int(match["low"]) < int(match["high"]) or match["high"] == "00":
            return f"{match['low']}–{match['high']}"
        case "fraction":
            return _FRACTIONS.get(match["fraction"], match[0])
    return match[0]
