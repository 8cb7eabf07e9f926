"""Those who went out of action roll for their injuries."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple

from wyrdhouse.battle.report import SPARED
from wyrdhouse.campaign.charts import WarriorChart, chart_for
from wyrdhouse.campaign.enemies import felled_by
from wyrdhouse.campaign.language import events
from wyrdhouse.campaign.language.effects import on_each_warrior, roll_on, use_outcome
from wyrdhouse.campaign.language.events import Occurrence
from wyrdhouse.campaign.language.rerolls import ChartRoll
from wyrdhouse.campaign.language.scope import CampaignScope, carry_out
from wyrdhouse.campaign.outcomes import OUTCOME, NamedOutcome
from wyrdhouse.campaign.participation import warrior_facts
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.combat.roll_kinds import ROLL, SERIOUS_INJURY
from wyrdhouse.combat.stats import NO_REROLL
from wyrdhouse.dice import Roll, RollLabel
from wyrdhouse.errors import InputError
from wyrdhouse.rules import NO_FACTS, Chart, Facts, Hook, Kind, Stat, Term, id_of
from wyrdhouse.rules.language.campaign_effects import AdjustInjury, ReplaceInjury
from wyrdhouse.rules.language.effects import Injure
from wyrdhouse.rules.language.reactions import EventKind
from wyrdhouse.warband.sheet import Sheet

TOPIC = "injury"

RESULT = Term("result", "The result of the injury roll has that id or tag", names=("outcome",))
ROLLED_ON = Term("rolled-on", "The injury roll is on that chart", names=("injury-chart",))
REPEATED = Term("repeated", "He has had that result already, among the injuries being rolled")

INJURED = Stat("injured", "Models of his that roll for injury; it starts at those who fell")
RECOVERY_ROLL = Stat("recovery-roll", "Added to his roll on an injury chart, after the battle")


class InjuryChart(WarriorChart):
    has_modified_rolls = True

    chart: Chart[Annotated[str, id_of("outcome")]] | None = None
    """If there is no chart, he always recovers."""


INJURY_CHART = Kind("injury-chart", InjuryChart)


class InjuryThrow(NamedTuple):
    faces: tuple[int, ...]
    is_final: bool = False
    """It stands, since it has been re-rolled or may not be."""


@dataclass(frozen=True)
class Casualty:
    context: StepContext
    warrior: str
    chart: Chart[str]
    modifier: int = 0

    @property
    def sheet(self) -> Sheet:
        return self.context.sheet(self.warrior)

    def why(self, text: str, topic: str = TOPIC) -> RollLabel:
        return self.context.why(topic, self.warrior, text)

    def score(self, faces: tuple[int, ...]) -> int:
        bonus = self.sheet.tally(RECOVERY_ROLL, warrior_facts(self.context, self.warrior)).value
        return self.chart.roll.total(faces) + bonus + self.modifier

    def read(self, faces: tuple[int, ...]) -> NamedOutcome:
        return self.context.rules.get(OUTCOME, self.chart.table.read(self.score(faces)))

    def throw(self, text: str) -> tuple[int, ...]:
        return self.context.dice.throw(self.chart.roll, self.why(text))

    def suffer(self, result: NamedOutcome) -> None:
        """Apply a result that can no longer be re-rolled, as far as the rules let it stand."""
        _suffer(InjuryRoll(self, InjuryThrow((), is_final=True), result))

    def apply(self, result: NamedOutcome) -> None:
        """Apply the result as it is, giving no rule the chance to change it."""
        culprit = felled_by(self.context, self.warrior)
        self.context.injuries_suffered.add((self.warrior, result.id))
        use_outcome(self.context, result.id, self.warrior, TOPIC, culprit)


@dataclass
class InjuryRoll(ChartRoll):
    """One model's roll, as the verbs `reroll`, `adjust` and `instead` have left it so far."""

    casualty: Casualty
    thrown: InjuryThrow | None = None
    replacement: NamedOutcome | None = None

    @property
    def _faces(self) -> tuple[int, ...] | None:
        is_here = self.casualty.context.roster.find(self.casualty.warrior)
        return self.thrown.faces if self.thrown and is_here and not self.replacement else None

    @property
    def result(self) -> NamedOutcome | None:
        return self.replacement if self._faces is None else self.casualty.read(self._faces)

    @property
    def facts(self) -> Facts:
        charts = self.casualty.context.rules.all(INJURY_CHART)
        rolled_on = {ROLLED_ON.of(each.id) for each in charts if each.chart is self.casualty.chart}
        if (result := self.result) is None:
            return NO_FACTS
        is_repeated = (self.casualty.warrior, result.id) in self.casualty.context.injuries_suffered
        return rolled_on | RESULT.about(result) | ({REPEATED.id} if is_repeated else NO_FACTS)

    @property
    def numbers(self) -> Mapping[str, int]:
        return {} if self._faces is None else {"score": self.casualty.score(self._faces)}

    @property
    def heading(self) -> str:
        return result.name if (result := self.result) else ""

    @property
    def dice(self) -> Roll:
        return self.casualty.chart.roll

    @property
    def open_faces(self) -> tuple[int, ...]:
        if self.thrown is None:
            raise InputError("a rule re-rolls too early: it must react to injury-result")
        return () if self.thrown.is_final or self.replacement else self.thrown.faces

    def why_again(self, text: str = "") -> RollLabel:
        return self.casualty.why(text or "injury roll again")

    def settle(self, faces: tuple[int, ...]) -> None:
        self.thrown = InjuryThrow(faces, is_final=True)

    def occurrence(self, kind: EventKind) -> Occurrence:
        context, warrior_id = self.casualty.context, self.casualty.warrior
        return Occurrence(context, kind, other=felled_by(context, warrior_id), matter=self)


INJURY_DICE = Hook[Casualty, InjuryThrow](
    "injury-dice", "The dice of a warrior's roll on an injury chart, which he may re-roll."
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
    if casualty := as_casualty(context, warrior_id):
        _injure(casualty, models)
    else:
        context.do(f"{context.name(warrior_id)} recovers without a roll")


def _injure(casualty: Casualty, models: int) -> None:
    context, dice = casualty.context, max(1, casualty.chart.roll.count)
    with context.deferrable():
        models = INJURY_ROLLS.apply(casualty.sheet, casualty, models)
        due = [roll for model in range(models) if (roll := _about_to_roll(casualty, model))]
        # Once a correction adds to a group's casualties, only the new ones need a roll.
        rolled = context.dice_kept(f"{TOPIC}/{casualty.warrior}") // dice
        _roll_for(casualty, due[:rolled])
        with context.deferrable():
            _roll_for(casualty, due[rolled:])


def _about_to_roll(casualty: Casualty, model: int) -> InjuryRoll | None:
    """Return one model's roll, unless a reaction spares him it or settles it in another way."""
    roll, context = InjuryRoll(casualty), casualty.context
    if not context.roster.find(casualty.warrior):
        return None
    name, occurrence = context.name(casualty.warrior), roll.occurrence(events.INJURY_ROLL)
    occurrence.memory.numbers["casualty"] = model + 1
    theirs = replace(occurrence, kind=events.ENEMY_INJURY_ROLL)
    if not occurrence.comes_to(casualty.warrior):
        context.do(f"{name} is spared the injury roll")
    elif _is_seized(theirs, casualty.warrior):
        return None
    elif roll.replacement:
        casualty.suffer(roll.replacement)
    else:
        return roll
    return None


def _is_seized(occurrence: Occurrence, warrior_id: str) -> bool:
    """Let the enemy's rules react, and tell whether they have dealt with him in their own way."""
    context = occurrence.context
    is_in_camp = context.roster.id == context.inputs.warband and context.roster.find(warrior_id)
    return bool(is_in_camp) and not occurrence.comes_to_the_enemies_of(warrior_id)


def _roll_for(casualty: Casualty, rolls: Sequence[InjuryRoll]) -> None:
    if not (rolls and casualty.context.roster.find(casualty.warrior)):
        return
    each, models = casualty.chart.roll.count, len(rolls)
    if models == 1:
        faces = casualty.throw("injury roll")
    else:
        # One throw serves the whole group, to spare the player's taps.
        dice = replace(casualty.chart.roll, count=each * models, as_digits=False, keep=0)
        faces = casualty.context.dice.throw(dice, casualty.why(f"injury rolls for {models} models"))
    for n, roll in enumerate(rolls):
        roll.thrown = InjuryThrow(faces[n * each : (n + 1) * each])
        roll.thrown = roll.thrown._replace(is_final=_bars_a_reroll(roll))
        _suffer(roll)


def _bars_a_reroll(roll: InjuryRoll) -> bool:
    context, warrior_id = roll.casualty.context, roll.casualty.warrior
    if not context.roster.find(warrior_id):
        return False
    facts = {*warrior_facts(context, warrior_id), *roll.facts, ROLL.of(SERIOUS_INJURY)}
    return bool(roll.casualty.sheet.tally(NO_REROLL, facts))


def _suffer(roll: InjuryRoll) -> None:
    """Reactions of an order below 0 come before the hook for the dice, and the others after it."""
    context, warrior_id = roll.casualty.context, roll.casualty.warrior
    if _is_seized(roll.occurrence(events.ENEMY_INJURY_RESULT), warrior_id):
        return
    rolled = roll.occurrence(events.INJURY_RESULT)
    is_open = rolled.comes_to(warrior_id, lambda order: order < 0) and not roll.replacement
    if is_open and roll.thrown and not roll.thrown.is_final and context.roster.find(warrior_id):
        roll.thrown = INJURY_DICE.apply(roll.casualty.sheet, roll.casualty, roll.thrown)
    stands = rolled.comes_to(warrior_id, lambda order: order >= 0)
    if not context.roster.find(warrior_id):
        return
    casualty = roll.casualty
    if not stands:
        context.do(f"{context.name(warrior_id)} is spared: {roll.heading}")
    elif suffered := INJURY_RESULT.apply(casualty.sheet, casualty, roll.result):
        casualty.apply(suffered)


# The verbs


@on_each_warrior(Injure)
def _injure_him(verb: Injure, scope: CampaignScope, sheet: Sheet) -> None:
    casualty = as_casualty(scope.context, sheet.warrior.id)
    if casualty is None:
        injure(scope.context, sheet.warrior.id)
        return
    casualty = replace(casualty, modifier=scope.amount(verb.modifier) if verb.modifier else 0)
    if verb.except_:
        _suffer_anything_but(casualty, frozenset(map(RESULT.of, verb.except_)))
    else:
        _injure(casualty, 1)


def _suffer_anything_but(casualty: Casualty, barred: frozenset[str]) -> None:
    rows = (casualty.context.rules.get(OUTCOME, row) for row in casualty.chart.rows.values())
    if any(barred.isdisjoint(RESULT.about(row)) for row in rows):
        result = casualty.read(casualty.throw("a further injury"))
        while not barred.isdisjoint(RESULT.about(result)):
            result = casualty.read(casualty.throw(f"a further injury again, not {result.name}"))
        casualty.suffer(result)


@roll_on.register
def _roll_on_chart(chart: InjuryChart, scope: CampaignScope, sheet: Sheet) -> None:
    if chart.chart:
        _injure(Casualty(scope.context, sheet.warrior.id, chart.chart), 1)


def _in_question(scope: CampaignScope) -> InjuryRoll:
    if not isinstance(scope.matter, InjuryRoll):
        raise InputError(f"{scope.rule} changes an injury roll, so it must react to injury-result")
    return scope.matter


@carry_out.register
def _adjust(verb: AdjustInjury, scope: CampaignScope) -> None:
    roll, points = _in_question(scope), scope.amount(verb.adjust, "adjust")
    roll.casualty = replace(roll.casualty, modifier=roll.casualty.modifier + points)
    scope.say(f"{scope.why('').text}: {points:+} to the injury roll")


@carry_out.register
def _replace(verb: ReplaceInjury, scope: CampaignScope) -> None:
    outcome = scope.context.rules.get(OUTCOME, verb.instead.partition(".")[2])
    _in_question(scope).replacement = outcome
