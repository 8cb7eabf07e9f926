"""Those who went out of action roll for their injuries."""

from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple

from wyrdhouse.battle.report import SPARED
from wyrdhouse.campaign.charts import WarriorChart, chart_for
from wyrdhouse.campaign.outcomes import OUTCOME, NamedOutcome
from wyrdhouse.campaign.participation import warrior_facts
from wyrdhouse.campaign.resolving import resolve_named
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.dice import RollLabel
from wyrdhouse.rules import Chart, Hook, Kind, Stat, id_of
from wyrdhouse.warband.sheet import Sheet

TOPIC = "injury"

INJURED = Stat("injured", "Models of his that roll for injury; it starts at those who fell")
RECOVERY_ROLL = Stat("recovery-roll", "Added to his roll on an injury chart, after the battle")


class InjuryChart(WarriorChart):
    chart: Chart[Annotated[str, id_of("outcome")]] | None = None
    """If there is no chart, he always recovers."""


INJURY_CHART = Kind("injury-chart", InjuryChart)


class InjuryThrow(NamedTuple):
    faces: tuple[int, ...]
    is_final: bool = False
    """It has been re-rolled, so it stands."""


@dataclass(frozen=True)
class Casualty:
    context: StepContext
    warrior: str
    chart: Chart[str]

    @property
    def sheet(self) -> Sheet:
        return self.context.sheet(self.warrior)

    def why(self, text: str, topic: str = TOPIC) -> RollLabel:
        return self.context.why(topic, self.warrior, text)

    def read(self, faces: tuple[int, ...]) -> NamedOutcome:
        bonus = self.sheet.tally(RECOVERY_ROLL, warrior_facts(self.context, self.warrior)).value
        score = self.chart.roll.total(faces) + bonus
        return self.context.rules.get(OUTCOME, self.chart.table.read(score))

    def throw(self, text: str) -> tuple[int, ...]:
        return self.context.dice.throw(self.chart.roll, self.why(text))

    def suffer(self, result: NamedOutcome) -> None:
        is_here = self.context.roster.find(self.warrior)
        if is_here and (suffered := INJURY_RESULT.apply(self.sheet, self, result)):
            self.apply(suffered)

    def apply(self, result: NamedOutcome) -> None:
        """Apply the result as it is, giving no rule the chance to change it."""
        resolve_named(self.context, result.id, self.warrior, TOPIC)


INJURY_DICE = Hook[Casualty, InjuryThrow](
    "injury-dice", "The dice of a lone warrior's roll on an injury chart, which he may re-roll."
)
INJURY_ROLLS = Hook[Casualty, int](
    "injury-rolls", "How many of his models roll on the chart, once a rule has seen to any others."
)
INJURY_RESULT = Hook[Casualty, NamedOutcome | None](
    "injury-result", "The result that he suffers from an injury chart, if any."
)


def as_casualty(context: StepContext, warrior_id: str) -> Casualty | None:
    """Return None for a warrior who never rolls."""
    found = chart_for(context.rules.all(INJURY_CHART), warrior_facts(context, warrior_id))
    return Casualty(context, warrior_id, found.chart) if found and found.chart else None


def roll_injuries(context: StepContext) -> None:
    for warrior_id in filter(context.took_part, context.each_warrior()):
        sheet, who = context.sheet(warrior_id), context.who(warrior_id)
        fallen = context.report.out_of_action(who) - context.report.count(who, SPARED)
        models = sheet.tally(INJURED, warrior_facts(context, warrior_id), fallen).value
        if models > 0:
            injure(context, warrior_id, min(models, sheet.warrior.count))


def injure(context: StepContext, warrior_id: str, models: int = 1) -> None:
    casualty = as_casualty(context, warrior_id)
    if casualty is None:
        context.do(f"{context.name(warrior_id)} recovers without a roll")
        return
    dice = max(1, casualty.chart.roll.count)
    with context.deferrable():
        models = INJURY_ROLLS.apply(casualty.sheet, casualty, models)
        # Once a correction adds to a group's casualties, only the new ones need a roll.
        rolled = min(models, context.dice_kept(f"{TOPIC}/{warrior_id}") // dice)
        _roll_for(casualty, rolled)
        with context.deferrable():
            _roll_for(casualty, models - rolled)


def _roll_for(casualty: Casualty, models: int) -> None:
    if not casualty.context.roster.find(casualty.warrior):
        return
    if models == 1:
        thrown = INJURY_DICE.apply(
            casualty.sheet, casualty, InjuryThrow(casualty.throw("injury roll"))
        )
        casualty.suffer(casualty.read(thrown.faces))
    elif models:
        # One throw serves the whole group, to spare the player's taps.
        each = casualty.chart.roll.count
        roll = replace(casualty.chart.roll, count=each * models, as_digits=False, keep=0)
        faces = casualty.context.dice.throw(roll, casualty.why(f"injury rolls for {models} models"))
        for result in [casualty.read(faces[n * each : (n + 1) * each]) for n in range(models)]:
            casualty.suffer(result)
