"""Setting a game's title, on its cover and its home page."""


def split_title(title: str) -> tuple[str, str]:
    """Words to set small above the rest, if any: "Chronicles of" in "Chronicles of Ash"."""
    series, colon, name = title.partition(": ")
    if colon:
        return f"{series}:", name
    words = title.split()
    if len(words) in (3, 4) and words[-2].isalpha() and words[-2].islower() and words[-1].istitle():
        return " ".join(words[:-1]), words[-1]
    return "", title
