"""Reading the definitions of fields, columns and inputs."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from builder.load.files.yaml_tree import Node, Pair, Pairs, Scalar
from builder.load.reading import forms
from builder.load.reading.forms import Form
from builder.load.reading.limits import with_limits, with_sheet_options
from builder.load.reading.reader import Reader
from builder.load.reading.values import read_field
from builder.model.editions import with_editions
from calculators.language.parser import is_name
from calculators.model.field_types import FIELD_TYPES, type_of
from calculators.model.values import Field
from calculators.names import label_for

COMMON_OPTIONS = ("type", "label", "hint", "optional", "default", "many", "hidden", "omit")
INPUT_OPTIONS = ("from", "group")
KIND_OPTIONS = ("min", "max", "resets", "roll")
TYPE_OPTIONS = tuple(option for one in FIELD_TYPES.values() for option in one.options)


def read_fields(
    reader: Reader,
    written: Sequence[Pair],
    reserved: Collection[str] = (),
    *,
    inputs: bool = False,
    of_kind: bool = False,
) -> dict[str, Field]:
    """A field whose definition has a mistake gets the type `any`, so its uses raise no more."""
    fields = {}
    for key, node in written:
        errors = reader.problems.errors_met
        check_name(reader, key, reserved)
        field = _read_definition(reader, key, node, inputs=inputs, of_kind=of_kind)
        if field is None or reader.problems.errors_met > errors:
            field = Field("any", key.value, key.value, optional=True)
        if editions := reader.edition.secrets.get(key):
            field = replace(field, label=with_editions(field.label, editions))
        if key.value not in reserved:
            fields[key.value] = field
            reader.places[field] = key
    return fields


def check_name(reader: Reader, name: Scalar, reserved: Collection[str]) -> None:
    if name.value in reserved:
        message = f'The name "{name.value}" is already taken here.'
        reader.problems.error("bad-name", name, message, f'Use another, such as "{name.value}_2".')
    elif not is_name(name.value):
        hint = "Use letters, digits and _, as in hit_points, and put the printed name in a label."
        reader.problems.error(
            "bad-name", name, f'A formula could not read "{name.value}" as a name.', hint
        )


def _read_definition(
    reader: Reader, key: Scalar, node: Node, *, inputs: bool, of_kind: bool
) -> Field | None:
    if not isinstance(node, Pairs):
        node = Pairs(key, {"type": Pair(replace(key, value="type"), node)})
    types = [name for name, one in FIELD_TYPES.items() if one.control or not inputs]
    word = (
        forms.scalar(node.pairs["type"].value, '"type"', reader.problems)
        if "type" in node.pairs
        else None
    )
    type_name = (
        forms.choose(word, types, "a type that can be used here", reader.problems) if word else None
    )
    own = FIELD_TYPES[type_name].options if type_name else TYPE_OPTIONS
    keys = (*COMMON_OPTIONS, *(INPUT_OPTIONS if inputs else ["formula"]), *own)
    if of_kind:
        keys = tuple(dict.fromkeys((*keys, *KIND_OPTIONS)))
    form = Form(node, f'the {type_name or "untyped"} field "{key.value}"', keys, reader.problems)
    form.require("type")
    if type_name is None:
        return None
    errors = reader.problems.errors_met
    formula, source = form.scalar("formula"), form.scalar("from")
    field = Field(
        type_name,
        key.value,
        form.words("label", label_for(key.value)),
        form.words("hint"),
        optional=form.flag("optional"),
        many=form.flag("many") and type_name != "condition",
        hidden=form.flag("hidden"),
        formula=reader.formula(formula) if formula else None,
        from_sheet=reader.formula(source) if source else None,
        group=form.words("group"),
    )
    needed = type_of(field).required_option
    if needed and not (type_name == "amount" and len(reader.units) == 1):
        form.require(needed)
    field = _with_options(reader, field, form, of_kind=of_kind)
    field = with_limits(reader, field, form, of_kind=of_kind)
    if of_kind:
        field = with_sheet_options(reader, field, form)
    if reader.problems.errors_met > errors:
        return field
    default, omit = (form.get(key) for key in ("default", "omit"))
    return replace(
        field,
        default=read_field(reader, field, default) if default else None,
        omit=read_field(reader, field, omit) if omit else None,
    )


def _with_options(reader: Reader, field: Field, form: Form, *, of_kind: bool) -> Field:
    match field.type:
        case "amount":
            name = form.choice("units", reader.units, "a family of units in game.yml")
            return replace(field, units=reader.units.get(name or next(iter(reader.units), "")))
        case "choice":
            options = dict.fromkeys(word.value for word in form.scalars("of"))
            return replace(field, options=tuple(options))
        case "link" | "condition":
            key = "to" if field.type == "link" else "of"
            return replace(field, kinds=form.choices(key, reader.kinds, "a kind in game.yml"))
        case "group":
            return _group(reader, field, form, of_kind=of_kind)
    return field


def _group(reader: Reader, field: Field, form: Form, *, of_kind: bool) -> Field:
    fields = read_fields(reader, form.pairs("fields"), ("self",), of_kind=of_kind)
    keys = [
        name
        for name, inner in fields.items()
        if inner.type in ("link", "choice", "integer", "any") and not inner.many
    ]
    key = form.choice("key", keys, "a link, choice or integer field of this group")
    if key and not field.many:
        message = "Only a group with several rows can have a key."
        reader.problems.error("wrong-shape", form.at("key"), message, 'Add "many: true".')
    # A keyed group has a row for every key whether or not any is written.
    return replace(field, fields=fields, key=key or "", optional=field.optional or bool(key))


def has_unread_field(fields: Mapping[str, Field]) -> bool:
    return any(field.type == "any" for field in fields.values())
