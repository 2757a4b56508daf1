"""A passage's footnotes, numbered as they are met and listed at its end."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

from markupsafe import Markup

from builder.render.block import Block
from builder.render.secrets import marked
from calculators.words import _


class Footnotes:
    """With `is_linked`, marks and notes lead to each other. Only one passage of a page may be."""

    def __init__(self, *, is_linked: bool = False) -> None:
        self._is_linked = is_linked
        self._numbers: dict[Hashable, int] = {}
        self._writers: list[Callable[[], Block]] = []
        self._secret = Block()
        self._secrets: dict[int, Block] = {}

    @contextmanager
    def marking(self, secret: Block) -> Iterator[None]:
        """A note that only a secret passage refers to gets that passage's mark."""
        outer, self._secret = self._secret, secret or self._secret
        yield
        self._secret = outer

    def mark(self, note: Hashable, write: Callable[[], Block]) -> Block:
        is_first = note not in self._numbers
        if is_first:
            self._writers.append(write)
            self._numbers[note] = len(self._writers)
        number = self._numbers[note]
        if is_first or not self._secret:
            self._secrets[number] = self._secret
        if not self._is_linked:
            return Block.of(Markup('<sup class="note-mark">{}</sup>').format(number))
        own_id = Markup(' id="mark_{}"').format(number) if is_first else ""
        html = Markup('<sup class="note-mark"{}><a href="#note_{}" aria-label="{}">{}</a></sup>')
        return Block.of(html.format(own_id, number, _("Note {number}", number=number), number))

    def listed(self) -> Block:
        # A note may have notes of its own, which lengthen the list as it is written.
        notes = [self._note(number, write()) for number, write in enumerate(self._writers, 1)]
        if not notes:
            return Block()
        # Within a block of its own, it does not take the look of the text's numbered lists.
        html = Markup('<div><ol class="footnotes">{}</ol></div>\n')
        return Block.around(html.format(Markup().join(notes)), notes)

    def _note(self, number: int, text: Block) -> Block:
        text = marked(text, self._secrets[number])
        if not self._is_linked:
            return Block.around(Markup("<li>{}</li>").format(text), [text])
        html = Markup('<li id="note_{0}">{1} <a href="#mark_{0}" aria-label="{2}">↑</a></li>')
        return Block.around(html.format(number, text, _("Back to the text")), [text])
