"""What `odds` and `roll` are asked about: a formula, or a game's mechanic with its inputs."""

from argparse import ArgumentParser, Namespace
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from builder.commands.loading import add_edition_argument, checked_project
from calculators.errors import RuleError
from calculators.language import syntax
from calculators.language.parser import parse
from calculators.model.rules import Mechanic, Rules, Table
from calculators.model.values import Value
from calculators.names import Directory
from calculators.questions import free_formula, read_inputs


class Question(NamedTuple):
    rules: Rules
    subject: Mechanic | Table
    inputs: Mapping[str, Value]


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "subject", metavar="FORMULA|MECHANIC", help="a formula, or with --game a mechanic or table"
    )
    parser.add_argument(
        "inputs",
        nargs="*",
        metavar="NAME=VALUE",
        help="a mechanic's inputs; repeat a name for a list",
    )
    parser.add_argument("--game", metavar="ID", help="the game whose rules to use")
    add_edition_argument(parser)
    parser.set_defaults(misuse=parser.error)


def read_question(options: Namespace) -> Question | None:
    """None if the game has errors, which have then been printed."""
    if options.game is None:
        try:
            return _formula(Rules(), [options.subject, *options.inputs])
        except RuleError as error:
            if error.code in ("unknown-name", "unknown-link") or options.inputs:
                error.hint += " For a game's mechanic, add --game and the game's folder name."
            raise
    project = checked_project(options)
    if project is None:
        return None
    rules = project.games[0].rules
    try:
        subject = _named(rules, options.subject)
    except RuleError:
        if _is_formula(options.subject):
            return _formula(rules, [options.subject, *options.inputs])
        raise
    typed = defaultdict(list)
    for word in options.inputs:
        name, equals, value = word.partition("=")
        if not equals or isinstance(subject, Table):
            options.misuse(f'"{word}" is not NAME=VALUE for an input of {subject.name}')
        typed[name].append(value)
    return Question(
        rules, subject, {} if isinstance(subject, Table) else read_inputs(rules, subject, typed)
    )


def _named(rules: Rules, name: str) -> Mechanic | Table:
    """A mechanic comes before a table of the same name."""
    named = Directory[Mechanic | Table]([*rules.mechanics.values(), *rules.tables.values()])
    try:
        return named.find(name, ["mechanic"])
    except RuleError:
        return named.find(name, ["mechanic", "table"])


def _formula(rules: Rules, words: Sequence[str]) -> Question:
    return Question(rules, free_formula(rules, " ".join(word.strip() for word in words)), {})


def _is_formula(text: str) -> bool:
    """Anything with dice or a call. A misspelt `skil-check` would parse as a subtraction."""
    try:
        return any(
            isinstance(node, syntax.DiceTerm | syntax.Call)
            for node in syntax.walk(parse(text).tree)
        )
    except RuleError:
        return "(" in text
