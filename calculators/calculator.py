"""One calculator's answer to its form: the odds, any pin and plot, and the inputs to change."""

from collections.abc import Collection, Mapping
from functools import lru_cache

from calculators import messages, questions
from calculators.choices import Choices
from calculators.errors import RuleError
from calculators.model.field_types import NUMERIC
from calculators.model.fields import spell_value
from calculators.model.rules import Mechanic, Rules
from calculators.model.values import Value
from calculators.questions import InputError
from calculators.sweeps import Sweep, points_of
from calculators.views.markup import Html, html
from calculators.views.panel import Panel, Pin, Setting, panel
from calculators.views.plots import listed_inputs, no_plot, plot
from calculators.words import _

FORMULA_INPUT = "formula"

_choices = lru_cache(maxsize=20)(Choices)


def setting_of(rules: Rules, mechanic_id: str | None, typed: messages.Typed) -> Setting:
    """With no mechanic, the one input is a formula."""
    if not mechanic_id:
        return Setting(questions.free_formula(rules, typed[FORMULA_INPUT][0]), {})
    mechanic = rules.mechanics[mechanic_id]
    return Setting(mechanic, questions.read_inputs(rules, mechanic, typed))


def refused_options(
    rules: Rules, setting: Setting, kept: Collection[str] = ()
) -> dict[str, list[str]]:
    fields = setting.mechanic.inputs
    return {
        name: [spell_value(fields[name], option)[0] for option in options]
        for name, options in _choices(rules, setting.mechanic).refused(setting.inputs, kept).items()
    }


def answer_odds(rules: Rules, question: messages.OddsQuestion) -> messages.OddsAnswer:
    sweep = Sweep(*plotted) if (plotted := question.get("sweep")) else None
    (mechanic, asked), flags = _read(rules, question, sweep)
    # A choice from a short list gives way to a later choice. A player's own numbers never do.
    kept = {name for name in question.get("edited", ()) if not _gives_way(mechanic, name)}
    chosen = {*kept, *question.get("chosen", ())}
    inputs = asked if flags else _choices(rules, mechanic).nearest(asked, chosen)
    changes = {name: value for name, value in inputs.items() if value != asked[name]}
    notices = []
    if changes:
        notices.append(_("Changed to suit: {inputs}.", inputs=listed_inputs(mechanic, changes)))
    try:
        pin = _pin(rules, question)
    except (InputError, RuleError) as bad:
        pin, error = None, next(iter(bad.errors.values())) if isinstance(bad, InputError) else bad
        notices.append(_("The pinned result is left out. {reason}", reason=error.message))
    now = Setting(mechanic, inputs)
    shown = Panel() if flags else panel(rules, now, pin)
    return messages.OddsAnswer(
        outputs=shown.outputs,
        charts=html(_plot(rules, now, pin, sweep, kept) if sweep else (), shown.charts),
        facts=shown.facts,
        problem=shown.problem,
        flags=flags,
        inputs={name: spell_value(mechanic.inputs[name], value) for name, value in changes.items()},
        refused=refused_options(rules, now, kept),
        notice=" ".join(notices),
    )


def _read(
    rules: Rules, question: messages.OddsQuestion, sweep: Sweep | None
) -> tuple[Setting, Mapping[str, str]]:
    """A plot does not need the value of the input that it varies, so that one is only flagged."""
    mechanic_id, typed = question.get("mechanic"), question["inputs"]
    try:
        return setting_of(rules, mechanic_id, typed), {}
    except InputError as bad:
        if not (sweep and mechanic_id and bad.errors.keys() == {sweep.input}):
            raise
        mechanic = rules.mechanics[mechanic_id]
        others = {name: texts for name, texts in typed.items() if name != sweep.input}
        inputs = questions.read_inputs(rules, mechanic, others, complete=False)
        return Setting(mechanic, inputs), {sweep.input: bad.errors[sweep.input].with_hint()}


def _gives_way(mechanic: Mechanic, name: str) -> bool:
    return name in mechanic.inputs and mechanic.inputs[name].type == "choice"


def _pin(rules: Rules, question: messages.OddsQuestion) -> Pin | None:
    if not (typed := question.get("pinned")):
        return None
    setting = setting_of(rules, question.get("mechanic"), typed)
    return Pin(setting, questions.odds_of(rules, *setting), question.get("pinName", "").strip())


def _plot(rules: Rules, now: Setting, pin: Pin | None, sweep: Sweep, kept: Collection[str]) -> Html:
    def suited(inputs: Mapping[str, Value]) -> Mapping[str, Value] | None:
        return _choices(rules, now.mechanic).suited(inputs, {*kept, sweep.input})

    current, pinned = now.inputs[sweep.input], []
    try:
        points = points_of(rules, *now, sweep, suited)
        if pin and now.mechanic.inputs[sweep.input].type in NUMERIC:
            before = {**pin.setting.inputs, sweep.input: current}  # so that the range is the same
            if before != now.inputs:
                pinned = points_of(rules, now.mechanic, before, sweep, suited)
        return plot(now.mechanic, sweep, points, current, pinned)
    except RuleError as error:
        return no_plot(error)
