"""What becomes of those who went out of action."""

from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple

from wyrdhouse.battle.report import SPARED
from wyrdhouse.campaign.charts import WarriorChart, chart_for
from wyrdhouse.campaign.consequences import warrior_facts
from wyrdhouse.campaign.outcomes import OUTCOME, NamedOutcome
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
    """With none, he always recovers."""


INJURY_CHART = Kind("injury-chart", InjuryChart)


class InjuryThrow(NamedTuple):
    faces: tuple[int, ...]
    is_final: bool = False
    """It has been re-rolled, and a re-roll stands."""


@dataclass(frozen=True)
class Casualty:
    context: StepContext
    warrior: str
    chart: Chart[str]

    @property
    def sheet(self) -> Sheet:
        return self.context.sheet(self.warrior)

    def why(self, text: str, topic: str = TOPIC) -> RollLabel:
        return RollLabel(f"{topic}/{self.warrior}", f"{self.sheet.warrior.name}: {text}")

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
        """As it stands, with no rule to turn it aside."""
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


def casualty(context: StepContext, warrior_id: str) -> Casualty | None:
    """None for a warrior who never rolls."""
    found = chart_for(context.rules.all(INJURY_CHART), warrior_facts(context, warrior_id))
    return Casualty(context, warrior_id, found.chart) if found and found.chart else None


def roll_injuries(context: StepContext) -> None:
    for warrior_id in [warrior.id for warrior in context.roster.warriors]:
        if context.roster.find(warrior_id) and context.took_part(warrior_id):
            sheet = context.sheet(warrior_id)
            who = context.who(warrior_id)
            fallen = context.report.out_of_action(who) - context.report.count(who, SPARED)
            models = sheet.tally(INJURED, warrior_facts(context, warrior_id), fallen).value
            if models > 0:
                injure(context, warrior_id, min(models, sheet.warrior.count))


def injure(context: StepContext, warrior_id: str, models: int = 1) -> None:
    hurt = casualty(context, warrior_id)
    if hurt is None:
        context.do(f"{context.roster.warrior(warrior_id).name} recovers without a roll")
        return
    dice = max(1, hurt.chart.roll.count)
    with context.deferrable():
        models = INJURY_ROLLS.apply(hurt.sheet, hurt, models)
        # Once a correction adds to a group's casualties, only the new ones need a roll.
        rolled = min(models, context.dice_kept(f"{TOPIC}/{warrior_id}") // dice)
        _roll_for(hurt, rolled)
        with context.deferrable():
            _roll_for(hurt, models - rolled)


def _roll_for(hurt: Casualty, models: int) -> None:
    if not hurt.context.roster.find(hurt.warrior):
        return
    if models == 1:
        thrown = INJURY_DICE.apply(hurt.sheet, hurt, InjuryThrow(hurt.throw("injury roll")))
        hurt.suffer(hurt.read(thrown.faces))
    elif models:
        for result in _results_for_group(hurt, models):
            hurt.suffer(result)


def _results_for_group(hurt: Casualty, models: int) -> list[NamedOutcome]:
    """One throw serves the whole group, to spare the player's taps."""
    each = hurt.chart.roll.count
    handful = replace(hurt.chart.roll, count=each * models, as_digits=False)
    faces = hurt.context.dice.throw(handful, hurt.why(f"injury rolls for {models} models"))
    return [hurt.read(faces[model * each : (model + 1) * each]) for model in range(models)]
