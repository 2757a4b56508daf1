"""Exact odds: dice give their whole distribution."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from calculators.evaluation.decks import deck_of
from calculators.evaluation.evaluator import Evaluator
from calculators.evaluation.records import Records
from calculators.evaluation.repeats import Rounds
from calculators.evaluation.scope import Scope
from calculators.evaluation.steps import Steps
from calculators.evaluation.unseen_dice import UnseenDice
from calculators.handful import EXPLOSIONS, Handful
from calculators.language.syntax import Node, names_in
from calculators.model.pools import DiceSource, DieType, Pool, Reroll, Sides, Unseen
from calculators.model.rules import Mechanic, Play, Rules, Table
from calculators.model.values import Record, Value
from calculators.odds.budget import Budget
from calculators.odds.distribution import Distribution, Outcome, as_tuple, settled, spread
from calculators.odds.handfuls import explosion_counts, handful_odds, split_by_explosion
from calculators.odds.measures import Measure


class Solver(Evaluator):
    """One solver answers one question, within one budget of work."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules, Budget(), Records(rules, self.run))
        self._known: dict[Handful | Play, Outcome] = {}
        self._sides: dict[object, Sides] = {}
        self._faces: dict[Pool, Mapping[Value, Value]] = {}

    @cached_property
    def _unseen(self) -> UnseenDice:
        """Made when first needed, since most rolls have no pool."""
        return UnseenDice(self.budget, self.faces_of)

    def throw(self, handful: Handful) -> Outcome:
        if (odds := self._known.get(handful)) is None:
            odds = self._known[handful] = handful_odds(handful, self.budget)
        return odds

    def weigh(self, node: Node, scope: Scope) -> Distribution:
        """Earlier steps count as fixed, so any pools among them are seen first."""
        pools = {name: scope.names.get(name) for name in names_in(node)}
        seen = {name: self.seen(pool) for name, pool in pools.items() if isinstance(pool, Pool)}
        return spread(self.evaluate(node, scope.with_names(seen) if seen else scope))

    def play(self, call: Play) -> Outcome:
        def result(values: Value) -> Value:
            return Record(mechanic.field, tuple(zip(call.wanted, as_tuple(values), strict=True)))

        if (odds := self._known.get(call)) is None:
            mechanic, inputs = call.mechanic, dict(call.inputs)
            self.require(mechanic, inputs)
            joint = self._steps(mechanic, inputs, call.parts).together(call.wanted)
            odds = self._known[call] = self.then(joint, result)
        return odds

    def odds(
        self, mechanic: Mechanic, given: Mapping[str, Value], wanted: Sequence[str]
    ) -> list[Distribution]:
        """Each step's own odds. `given` holds every input, and any steps that are fixed."""
        self.require(mechanic, given)
        return self._steps(mechanic, given).each(tuple(wanted))

    def check_ending(self, mechanic: Mechanic, inputs: Mapping[str, Value]) -> None:
        """Refuses a `repeat` that may never end."""
        if ending := self._steps(mechanic, inputs).ending:
            ending(())

    def gather(self, handful: Handful) -> Outcome:
        die, explosion = handful.one_die(), handful.rule(*EXPLOSIONS)
        if not explosion or explosion.name == "!!":
            pool = self._unseen_pool(handful, [self._source(handful.count, die)])
            return settled({pool: 1.0}, handful.count * spread(self.throw(die)).cut)
        # Each first die ends in one that stands, after some number that exploded.
        rate, *faces = split_by_explosion(handful)
        again, last = (
            self._sides.setdefault((handful.die, handful.rules, place), Sides(weights))  # type: ignore[arg-type]
            for place, weights in enumerate(faces)
        )
        standing = DiceSource(self._unseen.new_origin(), handful.count, die, last)
        added = DiceSource(self._unseen.new_origin(), 0, die, again)
        counts, cut = explosion_counts(handful.count, rate, self.budget)
        pools: dict[Value, float] = {}
        for number, chance in enumerate(counts):
            pool = self._unseen_pool(handful, [standing, added._replace(number=number)])
            pools[pool] = pools.get(pool, 0.0) + chance
        return settled(pools, cut)

    def gather_rows(self, table: Table, number: int) -> Outcome:
        pool = Pool(unseen=(Unseen(self._source(number, table.id)),)) if number else Pool()
        return settled({pool: 1.0}, number * spread(self.roll_on(table)).cut)

    def draw(self, table: Table, number: int) -> Outcome:
        if table not in self._sides:
            cards = Counter(self.card(table, face) for face in deck_of(table))
            self._sides[table] = Sides(cards, is_deck=True)
        source = DiceSource(self._unseen.new_origin(), number, None, self._sides[table])
        return Pool(unseen=(Unseen(source),)) if number else Pool()

    def reroll(self, pool: Pool, passing: frozenset[Value]) -> Outcome:
        """Following sets through a reroll takes longer than listing the dice first."""
        if pool.unseen and (pool.kept is not None or self._unseen.ask(pool, None)):
            return self.then(self.seen(pool), lambda seen: self.reroll(seen, passing))  # type: ignore[arg-type]
        origin = self._unseen.new_origin()
        unseen = [
            Unseen(source, (*rerolls, Reroll(origin, passing, self._sides_of(source.die))))
            for source, rerolls in pool.unseen
        ]
        again = Counter(die.die for die in pool.dice if die.side in passing)
        unseen += [Unseen(self._source(number, die)) for die, number in again.items()]
        standing = tuple(die for die in pool.dice if die.side not in passing)
        return replace(pool, dice=standing, unseen=tuple(unseen))

    def faces_of(self, pool: Pool) -> Mapping[Value, Value]:
        if pool not in self._faces:
            self._faces[pool] = super().faces_of(pool)
        return self._faces[pool]

    def measure(self, pool: Pool, measure: Measure) -> Outcome:
        return self._unseen.ask(pool, measure) if pool.unseen else super().measure(pool, measure)

    def _steps(
        self, mechanic: Mechanic, given: Mapping[str, Value], parts: tuple[str, ...] = ()
    ) -> Steps:
        steps = Steps(self, lambda: self._unseen, mechanic, given, parts)
        if mechanic.repeat:
            inputs = {name: given[name] for name in mechanic.inputs}
            parts += mechanic.attributes
            rounds = Rounds(
                mechanic,
                mechanic.repeat,
                inputs,
                lambda part: self._steps(part, inputs, parts),
                self.budget,
            )
            steps.ending = rounds.ending
        return steps

    def _unseen_pool(self, handful: Handful, sources: Iterable[DiceSource]) -> Pool:
        pool = Pool(unseen=tuple(Unseen(source) for source in sources if source.number))
        return pool.keep(handful.kept(len(pool.places)))

    def _source(self, number: int, die: DieType) -> DiceSource:
        return DiceSource(self._unseen.new_origin(), number, die, self._sides_of(die))

    def _sides_of(self, die: DieType) -> Sides:
        if die not in self._sides:
            self._sides[die] = Sides(spread(self.roll_again(die)).chances)
        return self._sides[die]
