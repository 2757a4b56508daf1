"""The types of pools. One from tables has their columns as `fields`; `key` names the one read."""

from collections.abc import Sequence
from dataclasses import replace

from calculators.checking.inferred_types import ANY, NUMBER, POOL_HINT, either, is_pool
from calculators.errors import RuleError
from calculators.model.values import Field

POOL = Field("pool")
CARDS = Field("cards")


def face_type(pool: Field) -> Field:
    if pool.type == "any":
        return ANY
    if pool.key:
        return pool.fields[pool.key]
    return Field("group", label=pool.label, fields=pool.fields) if pool.fields else NUMBER


def joined_type(pools: Sequence[Field]) -> Field:
    """A column that only some of the tables have is 0 on the other dice."""
    keys = {pool.key for pool in pools if pool.key}
    joined = CARDS if any(pool.type == CARDS.type for pool in pools) else POOL
    if len(keys) > 1:
        faces = either(map(face_type, pools))
        return replace(CARDS, fields={"face": faces}, key="face")
    columns: dict[str, Field] = {}
    for name, field in (column for pool in pools for column in pool.fields.items()):
        columns[name] = either((columns[name], field)) if name in columns else field
    label = next((pool.label for pool in pools if pool.label), "")
    return replace(joined, label=label, fields=columns, key=next(iter(keys), ""))


def either_pool(one: Field, other: Field) -> Field:
    """The type of a choice between two values, of which at least one is a pool."""
    if not all(is_pool(field) or field.type == "any" for field in (one, other)):
        hint = "Make both a pool. pool(0d6) has no dice."
        raise RuleError("wrong-type", "One side of this is a pool, and the other is not.", hint)
    return joined_type([one, other])


def refuse_pool(field: Field) -> None:
    if is_pool(field):
        raise RuleError("wrong-type", "This is a pool, where one value is needed.", POOL_HINT)
