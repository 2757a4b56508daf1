"""Print as a medium: a link is a name and a page number."""

from urllib.parse import unquote

from markupsafe import Markup, escape

from builder.model.game import Target, Thing, is_printed
from builder.model.picture_sizes import page_shape
from builder.model.pictures import Illustration
from builder.outputs.pdf.cache import key_of
from builder.outputs.pdf.printer import Printer
from builder.prose.document import Heading
from builder.render.line_capacity import Room
from builder.render.picture_copies import print_copy
from builder.render.words import _


class SheetMedium:
    """For sheets and cards, which have no pages to refer to."""

    interactive = False

    def __init__(self, printer: Printer, room: Room | None = None) -> None:
        self._printer = printer
        self.room = room or Room.of(printer.page.text_width, printer.columns)
        self.ink = "#bbb" if printer.printing.save_ink else printer.colours.accent

    def link(self, target: Target, label: str, *, is_repeat: bool = False) -> Markup:  # noqa: ARG002
        return escape(label)

    def web_note(self, address: str, label: str) -> str:
        readable = unquote(address).removeprefix("mailto:")
        return (
            ""
            if label.rstrip("/") == readable.rstrip("/")
            else Markup(' <span class="address">({})</span>').format(readable)
        )

    def anchor(self, thing: Thing | Heading) -> str:  # noqa: ARG002
        return ""

    def picture(self, picture: Illustration) -> str:
        printer = self._printer
        page = page_shape(printer.paper, printer.game.look.theme)
        copy = print_copy(picture, page, full_resolution=printer.printing.full_resolution)
        return printer.address_of(copy)


class BookMedium(SheetMedium):
    """A thing's page is the first one that prints it in full."""

    def __init__(self, printer: Printer) -> None:
        super().__init__(printer)
        documents = printer.game.texts.documents
        self._chapters = {
            heading: chapter
            for chapter in printer.game.chapters
            for heading in documents[chapter.text].marked(Heading)
        }
        self.printed: set[Thing | Heading] = set()

    def id_of(self, thing: Thing | Heading) -> str:
        """It depends on nothing else in the book, so that an edit leaves other chapters cached."""
        within = f"{self._chapters[thing].id}#" if isinstance(thing, Heading) else f"{thing.kind}/"
        return f"at-{key_of(within + thing.id)[:12]}"

    def link(self, target: Target, label: str, *, is_repeat: bool = False) -> Markup:
        if not is_printed(target.thing):
            return escape(label)
        anchor = self.id_of(target.heading or target.thing)
        if is_repeat:
            return Markup('<a href="#%s">%s</a>') % (anchor, label)  # `format` is slow for so many
        number = Markup('<page-of to="%s"></page-of>') % anchor
        reference = _("(p.\u00a0{page})", page=number)
        link = Markup('<a href="#%s">%s<span class="ref">&nbsp;%s</span></a>')
        return link % (anchor, label, reference)

    def anchor(self, thing: Thing | Heading) -> str:
        if thing in self.printed:
            return ""
        self.printed.add(thing)
        return self.id_of(thing)
