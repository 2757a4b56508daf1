"""Hints for what people write from habit, in other rollers and other languages."""

import re

from calculators.errors import RuleError, Span
from calculators.notation import standard_dice
from calculators.words import _

_CHAT_MARKS = r"(?is)\s*(?:\[\[([^][,]*d[\d%][^][,]*)\]\]|[/!](?:r|roll|gr|gmroll)\s+(.+?))\s*"
_ENDS = {"l": "l", "w": "l", "h": "h", "b": "h"}  # lowest or worst, highest or best


def refuse_chat_marks(text: str) -> None:
    """`[[1d20+5]]` and `/r 2d6` are how a chat is told to roll."""
    if marked := re.fullmatch(_CHAT_MARKS, text):
        hint = _("Write just {example}.", example=(marked[1] or marked[2]).strip())
        message = _("A roll needs no marks around it here.")
        raise RuleError("formula-syntax", message, hint, Span(0, len(text)))


def hint_for(text: str, at: int) -> str:
    """For what does not belong where it stands. Empty if it is no known habit."""
    if respelled := _respelled(text[:at], text[at:]):
        return _("Write {example}.", example=respelled.strip())
    word = re.match(r"[^\W\d]+|.", text[at:])
    return _sign_hint(word[0]) if word else ""


def _respelled(before: str, after: str) -> str:
    """The whole formula as it was likely meant."""
    if (standard := standard_dice(before + after)) != before + after:
        return standard
    head = before.rstrip()
    if sign := re.match(r"=([<>])\s*", after):
        return f"{head} {sign[1]}= {after[sign.end() :]}"
    if re.search(r"(?<![\w])\d+$|\)$", head) and (
        die := re.match(r"[dD]\s*([\d%{]|[fF]\b)", after)
    ):
        return f"{head}d{after[die.start(1) :]}"
    dice = re.search(r"(?i)\b(\d*)(d\d+)(.*)$", head)
    word = re.match(r"(?i)(?:with\s+)?(?:(adv)|dis(?:adv)?)(?:antage)?\b", after)
    if dice and word and dice[1] in ("", "1", "2"):
        kept = f"2{dice[2]}{'kh' if word[1] else 'kl'}1"
        return f"{head[: dice.start()]}{kept}{dice[3]}{after[word.end() :]}"
    keeping = r"(drop|keep)\s+(?:the\s+)?(\d*)\s*(low|high|best|worst)(?:est)?(?:\s*(\d+))?"
    if dice and not dice[3] and (words := re.match(keeping, after.lower())):
        modifier = f"{words[1][0]}{_ENDS[words[3][0]]}{words[2] or words[4] or 1}"
        return f"{head}{modifier}{after[words.end() :]}"
    if dice and not dice[3] and re.match(r"(?i)(?:[kd][hl]|k|cs|r[or])[<>=]*\d", after):
        return f"{head}{after}"
    return ""


def _sign_hint(word: str) -> str:
    return {
        "=": _("Write == to compare."),
        "is": _("Write == to compare."),
        "^": _("Write ** for a power."),
        "&": _('Write "and".'),
        "|": _('Write "or".'),
        "!": _('Write "not", or put the ! directly after dice to explode them.'),
        "x": _("Write * to multiply."),
        "?": _('Write "a if test else b".'),
        ",": _("Write numbers without commas, and decimals with a point."),
        ")": _("Remove it, or add the opening bracket."),
    }.get(word, "")
