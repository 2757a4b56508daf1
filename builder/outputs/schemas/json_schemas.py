"""JSON Schemas from a game's own kinds, so that an editor can complete and check as you type.

They must accept whatever `check` accepts, so they judge only keys, choices and names of entries.
"""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias

from builder.load.files.icons import icon_outlines
from builder.load.reading import fields, kinds, mechanics, sheets, tables
from builder.load.reading.chapter_order import CHAPTER_KEYS, PART_KEYS
from builder.load.reading.chapter_splits import SPLIT_KEYS
from builder.load.reading.editions import ONLY
from builder.load.reading.identity import IDENTITY_KEYS
from builder.load.reading.layouts import LAYOUT_KEYS
from builder.load.reading.phrases import PHRASE_KEYS
from builder.load.reading.printed_parts import NOTHING
from builder.load.reading.settings import GAME_KEYS
from builder.model.game import Game
from builder.model.papers import PAPERS
from builder.model.themes import theme_names
from calculators.characters import SAVED_KEY
from calculators.model.field_types import FIELD_TYPES
from calculators.model.layouts import LAYOUT_STYLES
from calculators.model.rules import MECHANIC_PARTS, TABLE_PARTS, Rules
from calculators.model.values import Field
from calculators.names import fold

Schema: TypeAlias = dict[str, Any]
# An editor types `no`, `12` and a blank, which to us are text or nothing.
_OTHER_SCALARS = ["number", "boolean", "null"]
_SCALAR: Schema = {"type": ["string", *_OTHER_SCALARS]}
_PICTURE: Schema = {"$ref": "#/definitions/picture"}


def schemas_of(game: Game) -> dict[str, Schema]:
    """By the files that they describe, from the game's folder and without a suffix."""
    rules = game.rules
    head = dict.fromkeys(IDENTITY_KEYS, _SCALAR) | {"aliases": _several(_SCALAR)}
    options = (
        *fields.COMMON_OPTIONS,
        "formula",
        *fields.INPUT_OPTIONS,
        *fields.TYPE_OPTIONS,
        *fields.KIND_OPTIONS,
    )
    only = {ONLY: _several(_words(game.editions))} if game.editions else {}
    types = _words(list(FIELD_TYPES))
    definitions = _map_of(
        {
            "anyOf": [
                types,
                _form(options, type=types, to=_several(_words(list(rules.kinds))), **only),
            ]
        }
    )
    placed = _several({"anyOf": [_SCALAR, _form(PHRASE_KEYS)]})
    layout = _several(_form(LAYOUT_KEYS, fields=placed, **{"as": _words(LAYOUT_STYLES)}))
    shapes = _map_of(_words(sheets.SHAPES))
    sections = _several(_form(sheets.SECTION_KEYS, main=shapes, emblem=_PICTURE))
    kind = _form(
        kinds.KIND_KEYS, emblem=_PICTURE, fields=definitions, sheet=sections, layout=layout, **only
    )
    split = _several({"anyOf": [_SCALAR, _form(SPLIT_KEYS, emblem=_PICTURE)]})
    chapter = {"anyOf": [_SCALAR, _form(CHAPTER_KEYS, emblem=_PICTURE, split=split, **only)]}
    part = _form(PART_KEYS, emblem=_PICTURE, chapters=_several(chapter), **only)
    found = {
        "game": _form(
            GAME_KEYS,
            cover=_PICTURE,
            emblem=_PICTURE,
            paper=_words(list(PAPERS)),
            theme=_words(list(theme_names())),
            front=_several(chapter),
            chapters=_several({"anyOf": [chapter, part]}),
            kinds=_map_of(kind),
        ),
        "tables": _several(
            _form(tables.TABLE_KEYS, columns=definitions, print=_parts(TABLE_PARTS), **only)
        ),
        "mechanics": _several(
            _form(
                mechanics.MECHANIC_KEYS,
                inputs=definitions,
                steps=_map_of(step := {"anyOf": [_SCALAR, _form(mechanics.STEP_KEYS)]}),
                repeat=_form(
                    mechanics.REPEAT_KEYS, start=_map_of(step), steps=_map_of(step), until=step
                ),
                print=_parts(MECHANIC_PARTS),
                **only,
            )
        ),
    }
    for name, defined in rules.kinds.items():
        found[f"entries/{name}"] = _several(
            _form(
                [SAVED_KEY],
                **head,
                **only,
                **({"emblem": _PICTURE} | _fields(rules, defined.fields)),
            )
        )
    return {name: _whole(game, schema) for name, schema in found.items()}


def _whole(game: Game, schema: Schema) -> Schema:
    """Icons' names are offered once the game uses one, since only then are they fetched."""
    whole = {"$schema": "http://json-schema.org/draft-07/schema#", **schema}
    if _PICTURE["$ref"] in json.dumps(schema):
        icons = [f"icon:{name}" for name in icon_outlines()] if game.texts.has_icons else []
        picture = {"anyOf": [{"enum": icons}, _SCALAR]} if icons else _SCALAR
        whole["definitions"] = {"picture": picture}
    return whole


def _fields(rules: Rules, fields: Mapping[str, Field]) -> dict[str, Schema]:
    return {name: {"title": field.label, **_field(rules, field)} for name, field in fields.items()}


def _field(rules: Rules, field: Field) -> Schema:
    one = _SCALAR
    if field.type == "condition":
        return _several({"anyOf": [_SCALAR, _form(("test", "text"))]})
    if field.type == "choice":
        one = _words(field.options)
    elif field.type == "picture":
        one = _PICTURE
    elif field.type == "link":
        links = rules.links_of(*field.kinds)
        others = [name for link in links for name in (link.id, *link.aliases)]
        one = _words([link.name for link in links], others, prefix=r"([^:]+:\s*)?")
    elif field.type == "group":
        one = _form((), **_fields(rules, field.fields))
    if field.key:
        key = _field(rules, field.fields[field.key])
        return {
            "anyOf": [{"type": "object", "propertyNames": key}, _several({"anyOf": [one, key]})]
        }
    return _several(one) if field.many else one


def _parts(printable: Sequence[str]) -> Schema:
    return _several(_words([*printable, NOTHING]))


def _words(offered: Sequence[str], others: Sequence[str] = (), prefix: str = "") -> Schema:
    """Case is spelt out, since patterns have no flags. Accents are left to `check`."""

    def either_case(word: str) -> str:
        special = {" ": r"\s+", "'": "['`]"}
        return "".join(
            special.get(c)
            or (
                f"[{c}{c.upper()}]"
                if c.isalpha()
                else re.sub(r"[\\^$.|?*+()\[\]{}]", r"\\\g<0>", c)
            )
            for c in word
        )

    spellings = "|".join(map(either_case, dict.fromkeys(map(fold, (*offered, *others)))))
    loose = {
        "type": ["string", *_OTHER_SCALARS],
        "pattern": rf"^\s*{prefix}({spellings})\s*$|[^\x00-\x7f]",
    }
    return {"anyOf": [{"enum": list(offered)}, loose]} if offered else loose


def _form(keys: Iterable[str], /, **known: Schema) -> Schema:
    properties: Schema = {key: {} for key in (*keys, "<<")} | known
    return {"type": ["object", "null"], "properties": properties, "additionalProperties": False}


def _map_of(value: Schema) -> Schema:
    return {"type": ["object", "null"], "additionalProperties": value}


def _several(one: Schema) -> Schema:
    return {"anyOf": [{"type": "array", "items": one}, one]}
