"""What every part of reading a game shares."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from builder.diagnostics.problems import Located, Problem
from builder.diagnostics.source_text import Text
from builder.load.files.folder import Folder
from builder.load.reading.editions import Edition
from builder.model.game import Texts
from builder.model.worked_results import Solved
from calculators.errors import RuleError, Source, UnsoundError
from calculators.language.parser import parse
from calculators.language.syntax import Formula, Literal
from calculators.model.amounts import Units
from calculators.model.values import Field, Link, Record, Value
from calculators.names import Directory, fold, label_for
from calculators.notation import standard_roll
from calculators.words import ENGLISH


class FieldValue(NamedTuple):
    owner: Link | Record
    field: Field
    value: Value


class Reader:
    """Keeps where each thing was written, so that later checks can point at it."""

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.problems = folder.problems
        self.edition = Edition(self.problems)
        self.catalogue = ENGLISH
        self.texts = Texts()
        self.solved = Solved()
        self.units: dict[str, Units] = {}
        self.kinds: list[str] = []
        self.entries: Directory[Link] = Directory(())
        self.places: dict[object, Located] = {}
        self.cells: dict[object, list[FieldValue]] = {}
        self.unsound: set[object] = set()
        self._origins: dict[Source, Text] = {}
        self._unparsed: list[str | None] = []
        self._failed: set[object] = set()

    def excuse_names_in(self, unparsed: str | None) -> None:
        """A link into a file that could not be parsed is no second mistake.

        A file with no text to look in could hold any name.
        """
        self._unparsed.append(unparsed and fold(label_for(unparsed)))

    def is_excused(self, name: str) -> bool:
        words = fold(label_for(name.rpartition(":")[2]))
        return bool(name) and any(text is None or words in text for text in self._unparsed)

    def formula(self, text: Text) -> Formula:
        """One that cannot be parsed is reported, and stands in as a value that fits anywhere."""
        formula = Formula(text.value, Literal(None))
        with self.reporting(text, doubting=formula):
            formula = parse(text.value)
        self._origins[formula] = self.places[formula] = text
        return formula

    def roll(self, text: Text) -> Formula:
        """The formula of a `roll` key, whose dice may have the language's own letter."""
        return self.formula(replace(text, value=standard_roll(text.value)))

    def report(self, error: RuleError, at: Located) -> None:
        """At the error's own place in its formula if that is known, and otherwise `at`."""
        origin = self._origins.get(error.source) if error.source else None
        if (
            origin is None
            and isinstance(at, Text)
            and error.source
            and error.source.text == at.value
        ):
            origin = at
        place = origin.place(*error.span or ()) if origin else at.place()
        if self.is_excused(error.sought) or (error.code, place) in self._failed:
            self.problems.errors_met += 1
        else:
            self._failed.add((error.code, place))
            self.problems.error(error.code, place, str(error), error.hint, error)

    def explained(self, problem: Problem) -> Problem:
        """By the edition, which is known only once `game.yml` has been read."""
        return self.edition.explained(problem)

    @contextmanager
    def reporting(self, at: Located, doubting: object = None) -> Iterator[None]:
        """Reports the engine's error and carries on. `doubting` then becomes unsound."""
        try:
            yield
        except RuleError as error:
            self.report(error, at)
        except UnsoundError:
            pass
        else:
            return
        if doubting is not None:
            self.unsound.add(doubting)
