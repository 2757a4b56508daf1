"""A game with no Latin letter of its own, in which Rulebinder's words are respelled without any."""

import json
import re
from string import ascii_letters

from builder.model.catalogues import known_messages
from calculators.words import CONTEXT_MARK
from tests.support import Game

_RESPELLED = str.maketrans(ascii_letters, "αβψδεφγηιξκλμνοπώρστθωςχυζ" * 2)
FILES = {
    "game.yml": """
        format: 1
        title: Ξένα
        author: Ξένος
        version: "1"
        blurb: Λόγος.
        language: el
        units: {χρήμα: {οβολός: 1}}
        quick_reference: [Τύχη, Ρίψη]
        chapters: [{part: Μέρος, chapters: [α]}]
        kinds:
          όπλο:
            plural: Όπλα
            cards: true
            fields:
              ζημιά: {type: integer, default: 1}
              βαρύ: {type: boolean, default: false}
              τιμή: {type: amount, units: χρήμα, default: 2 οβολός}
              όρος: {type: condition, optional: true}
          ήρως:
            plural: Ήρωες
            fields:
              ισχύς: {type: integer, default: 1, max: 5, roll: d4}
              πνοή: {type: integer, max: ισχύς + 3, resets: Ύπνος}
              ύψος: {type: number, default: "1,5"}
              ζωή: {type: integer, formula: "max(1, floor(ισχύς / 2))"}
              όπλα: {type: link, to: όπλο, many: true, optional: true, max: 1}
            requires: ισχύς + ζωή <= 4
            sheet:
              - {fields: [ισχύς, πνοή, ύψος, ζωή], tracks: {Πληγές: 2}}
              - {title: Σάκος, fields: [όπλα], columns: [ζημιά, text]}
        """,
    "chapters/α.md": """
        # Αρχή

        Δες [[Δόρυ]], και ρίξε `dice: 2d6`.[^1]

        [^1]: Σημείωση.

        > [!tip]
        > Τρέξε.

        ```list
        kind: όπλο
        ```

        ```odds
        mechanic: Ρίψη
        result: νίκη
        rows: {όριο: 3-4}
        ```
        """,
    "entries/όπλο.yml": """
        - {name: Δόρυ, aliases: [Λόγχη], text: Μακρύ.}
        - {name: Ξίφος, ζημιά: 2, βαρύ: yes, όρος: 'ισχύς >= 2 and has("Δόρυ")'}
        """,
    "entries/ήρως.yml": "- {name: Ήρα, όπλα: [Δόρυ]}",
    "tables/π.yml": "- {name: Τύχη, roll: d4 - 2, partial: true, rows: {-1-1: Καλή.}}",
    "mechanics/μ.yml": """
        - name: Ρίψη
          inputs:
            όριο: {type: integer, default: 4, min: 1, max: 6}
            όπλο: {type: link, to: όπλο, default: Δόρυ}
            ορμή: {type: integer, default: 0, from: sheet.ισχύς}
            ζαριά: {type: dice, default: d4}
          from_row: {όπλα: {όπλο: row}}
          steps: {ζάρι: 3d6kh1, νίκη: ζάρι >= όριο if ζάρι > 1 else false, πόνος: d4! + ορμή}
          show: [ζάρι, νίκη, πόνος]
          examples: [{text: Έτσι., given: {ζάρι: 5}, expect: {νίκη: true}}]
        """,
}


def respelled(english):
    """All but its gaps."""
    return re.sub(
        r"(\{\w+\})|[^{]+", lambda part: part[1] or part[0].translate(_RESPELLED), english
    )


def greek_game(root):
    game = Game(root, example=None)
    for name, text in FILES.items():
        game.write(name, text)
    messages = (key.rpartition(CONTEXT_MARK)[2] for key in known_messages())
    return game.add("game.yml", f"words: {json.dumps({one: respelled(one) for one in messages})}")


def latin_words(text):
    """Formulas are Latin in every language, and the dice roller lists some to try."""
    text = re.sub(r"\d*[dδ](\d+|F)(kh|ro|min|cs)?|max\(|https?://\S+", "", text)
    return set(re.findall(r"[A-Za-z]{2,}", text)) - {"PDF"}
