"""Addresses of headings outlast a change of their words."""

import json
import re
from pathlib import Path

# The id of each heading in the shipped games' chapters at the first release, by page.
RELEASED = json.loads(Path(__file__).with_name("released_fragments.json").read_bytes())


def ids_in(html):
    return re.findall(r' id="([^"]+)"', html)


def test_a_renamed_heading_keeps_its_old_address_and_takes_no_other(blank):
    renamed = '## Wounds <a id="getting-hurt"></a>\n\nOuch. <a id="rest"></a>\n\n## Rest\n\nZzz.'
    blank.write("chapters/a.md", renamed).write("chapters/b.md", "See [[a#getting-hurt]].")
    ids = ids_in(blank.build().html("a"))
    assert [ids.count(one) for one in ("wounds", "getting-hurt", "rest")] == [1, 1, 1]
    assert '<h2 id="rest">' in blank.html("a")
    assert "a/#getting-hurt" in blank.html("b")


def test_the_shipped_games_keep_the_addresses_of_their_headings(site):
    for page, fragments in RELEASED.items():
        kept = ids_in((site / page / "index.html").read_text(encoding="utf-8"))
        assert set(fragments) <= set(kept), page
