"""The field type `picture`, in stat blocks."""

from pypdf import PdfReader

from tests.picture_files import COLOURS, alike, card, quarters

KINDS = """
    kinds:
      foe:
        fields: {portrait: {type: picture, default: "icon:anvil"}}
        layout: [{fields: [portrait, text]}]
"""


def test_a_picture_field_shows_on_the_site_and_in_the_book(blank):
    blank.add("game.yml", KINDS)
    blank.write("entries/foe.yml", "- {name: Troll, portrait: troll.png}\n- {name: Smith}")
    card().save(blank.folder / "entries/troll.png")
    blank.build(pdf=True)
    assert 'alt="Troll"' in blank.html("foe/troll")
    assert "troll.png" not in blank.words("foe/troll")
    assert 'role="img" aria-label="Smith"' in blank.html("foe/smith")
    assert '"entries/troll.png"' in (blank.site / "lantern/data.json").read_text()
    book = PdfReader(blank.site / "lantern/downloads/handbook.pdf")
    [portrait] = [one.image for page in book.pages for one in page.images]
    assert alike(quarters(portrait), COLOURS)


def test_a_missing_portrait_is_an_error_at_its_line(blank):
    blank.add("game.yml", KINDS).write("entries/foe.yml", "- name: Troll\n  portrait: troll.png")
    problem = blank.problem()
    assert (problem["code"], problem["line"]) == ("missing-file", 2)
