"""Phrases in a layout, which put an entry's fields into words."""

import pytest

from tests.support import Game

KIND = """
editions: [gm]
kinds:
  beast:
    fields:
      source: text
      size: text
      tribe: {type: text, optional: true}
      undead: boolean
      rank: number
      bounty: integer
      hide: {type: integer, omit: 0}
      weakness: {type: text, optional: true, only: gm}
      speed: {type: group, fields: {walk: integer, fly: {type: integer, optional: true}}}
      skills: {type: group, many: true, fields: {name: text, bonus: integer}}
      deeds:
        type: group
        many: true
        fields:
          name: text
          code: text
          text: markdown
          usage: {type: group, optional: true, fields: {times: integer}}
    layout:
"""
LAYOUT = """
      - {fields: [{text: "{size} beast[ ({tribe})][, {undead}]"}], as: subtitle}
      - as: lines
        fields:
          - {label: Rank, text: "{rank:fraction} ({bounty:thousands} gp)"}
          - {label: Speed, text: "{speed.walk} ft[, fly {speed.fly} ft]"}
          - {label: Hide, text: "{hide} thick"}
          - {label: Guard, text: "{hide} hide at rank {rank}"}
          - {label: Bane, text: "{weakness}"}
          - {each: skills, label: Skills, text: "{name} {bonus:signed}"}
      - title: Deeds
        as: paragraphs
        fields: [{each: deeds, label: "{name}[ ({usage.times}/day)]", text: "{text}"}]
      - {fields: [source], as: hidden}
"""
IMP = """
- {name: Imp, source: Vault, size: <Tiny>, undead: yes, rank: 0.25, bounty: 18000, hide: 0,
   weakness: Salt, speed: {walk: 20}, skills: [{name: Hide, bonus: 4}, {name: Lift, bonus: -1}],
   deeds: [{name: Sting, code: x1, text: "It *stings*.\\n\\nTwice."},
           {name: Vanish, code: x2, text: It is gone., usage: {times: 3}}]}
"""


def test_phrases_word_a_block_and_leave_out_what_is_empty_hidden_or_secret(tmp_path):
    game = Game(tmp_path, example=None).add("game.yml", KIND + LAYOUT)
    game.write("entries/beast.yml", IMP).build()
    assert game.words("beast/imp").endswith(
        "<Tiny> beast, Undead Rank ¼ (18,000 gp) Speed 20 ft Guard 0 hide at rank 0.25 "
        "Skills Hide +4, Lift −1 Deeds Sting. It stings. Twice. Vanish (3/day). It is gone."
    )
    assert "<em>stings</em>" in game.html("beast/imp")
    assert "Vault" not in game.words("beast/imp")


@pytest.mark.parametrize(
    ("phrase", "code", "at"),
    [
        ('{text: "a {speed.wlak}"}', "unknown-choice", "{speed.wlak}"),
        ('{text: "{rank:fractoin}"}', "unknown-choice", "{rank:"),
        ('{text: "{size:signed}"}', "wrong-type", "{size:"),
        ('{text: "{size} [big"}', "bad-value", "["),
        ('{text: "[{size]"}', "bad-value", "{"),
        ("{text: size}", "bad-value", "text"),
        ('{each: size, text: "{size}"}', "unknown-choice", "size"),
        ('{each: skills, text: "{size}"}', "unknown-choice", "{size}"),
        ("{label: Size}", "missing-key", "{label"),
    ],
)
def test_a_mistake_in_a_phrase_is_reported_where_it_is(blank, phrase, code, at):
    problem = blank.add("game.yml", f"{KIND}      - fields: [{phrase}]").problem()
    assert (problem["code"], blank.pointed_at(problem)[: len(at)]) == (code, at)


def test_notes_give_only_the_columns_that_they_name(blank):
    blank.add("game.yml", "kinds: {skill: {fields: {cost: text}}}")
    blank.write("entries/skill.yml", "- {name: Axe, cost: Dear, text: It chops.}")
    blank.write("chapters/a.md", "```list\n{kind: skill, as: notes, columns: [text]}\n```")
    assert blank.build().words("a").endswith("It chops.")
    assert "Dear" in blank.words("skill/axe")
