"""This module rolls the advances that experience has brought."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from wyrdhouse.campaign.advance_options import (
    AdvanceOption,
    below_maximum,
    increase,
    skills_and_spells,
)
from wyrdhouse.campaign.charts import WarriorChart, chart_for
from wyrdhouse.campaign.consequences import Occasion, apply_consequences
from wyrdhouse.campaign.language import events
from wyrdhouse.campaign.language.effects import on_each_warrior, roll_on
from wyrdhouse.campaign.language.events import Occurrence
from wyrdhouse.campaign.language.rerolls import ChartRoll
from wyrdhouse.campaign.language.scope import CampaignScope, is_possible
from wyrdhouse.campaign.promotion import may_promote, promote
from wyrdhouse.campaign.step_context import StepContext, StepVariable
from wyrdhouse.dice import Option, Roll, RollLabel
from wyrdhouse.rules import NO_FACTS, Chart, Facts, Flag, Hook, Kind, Value
from wyrdhouse.rules.language.campaign_effects import Promote, TakeAdvance
from wyrdhouse.warband import terms
from wyrdhouse.warband.effects import Advance
from wyrdhouse.warband.lists import Rank
from wyrdhouse.warband.profile import STATS, Characteristic
from wyrdhouse.warband.sheet import Sheet
from wyrdhouse.warband.size import room_for_hero
from wyrdhouse.warband.tracks import experience

OWED = StepVariable[Mapping[str, int]]("advances-owed", {})

MAY_PASS_OVER = Flag(
    "may-pass-over", "For an advance, he may count the characteristic in question as at its maximum"
)


class AdvanceRow(Value):
    """A row of an advance chart raises a characteristic, teaches a skill, or promotes."""

    choice: tuple[Characteristic, ...] = ()
    """He gains +1 to whichever of these the player picks."""
    rolled: Chart[Characteristic] | None = None
    """He gains +1 to one of these, by a further roll."""
    skill: Literal["own", "any"] | None = None
    """`own` gives a skill from his lists or a random spell; `any`, any common skill or spell."""
    promotes: bool = False

    @property
    def characteristics(self) -> tuple[Characteristic, ...]:
        return tuple(dict.fromkeys(self.rolled.rows.values())) if self.rolled else self.choice


class AdvanceChart(WarriorChart):
    chart: Chart[AdvanceRow]
    once_each: bool = False
    """A characteristic rises only once, and a row that he cannot take is rolled again.

    Otherwise a row whose characteristics are all at their maximum raises any other.
    """


ADVANCE_CHART = Kind("advance-chart", AdvanceChart)


@dataclass
class AdvanceRoll(ChartRoll):
    """The roll for one advance. It is re-rolled once at most, however many rows are not open."""

    context: StepContext
    warrior: str
    chart: Chart[AdvanceRow]
    faces: tuple[int, ...] = ()
    is_final: bool = False

    def throw(self, text: str) -> None:
        self.faces = self.context.dice.throw(self.dice, self._why(text)) if self.dice.count else ()

    def _why(self, text: str) -> RollLabel:
        return self.context.why("advance", self.warrior, text)

    @property
    def _score(self) -> int:
        return self.dice.total(self.faces)

    @property
    def row(self) -> AdvanceRow:
        return self.chart.table.read(self._score)

    @property
    def facts(self) -> Facts:
        return NO_FACTS

    @property
    def numbers(self) -> Mapping[str, int]:
        return {"score": self._score}

    @property
    def heading(self) -> str:
        if self.row.promotes:
            return "The Lad's Got Talent"
        return " or ".join(f"+1 {name}" for name in self.row.characteristics) or "A new skill"

    @property
    def dice(self) -> Roll:
        return self.chart.roll

    @property
    def open_faces(self) -> tuple[int, ...]:
        return () if self.is_final else self.faces

    def why_again(self, text: str = "") -> RollLabel:
        return self._why(text or "advance roll again")

    def settle(self, faces: tuple[int, ...]) -> None:
        self.faces, self.is_final = faces, True


class AdvancingWarrior(NamedTuple):
    context: StepContext
    sheet: Sheet


ADVANCE_TRADED = Hook[AdvancingWarrior, bool](
    "advance-traded", "Whether he has taken something else in place of an advance roll."
)


def note_advances(context: StepContext) -> None:
    """Count the levels that this step's experience has reached, for `roll_advances` to roll."""
    owed = Counter(context.recall(OWED))
    for sheet in context.band.sheets:
        warrior = sheet.warrior
        if warrior.experience > context.experience_seen[warrior.id]:
            now = experience(sheet)
            then = replace(now, points=context.experience_seen[warrior.id])
            owed[warrior.id] += (now.level - then.level) * now.is_open
        context.experience_seen[warrior.id] = warrior.experience
    context.remember(OWED, dict(+owed))


def roll_advances(context: StepContext) -> None:
    """Roll every advance that is due. Call it after any step's gain of experience."""
    note_advances(context)
    owed = context.recall(OWED)
    for warrior_id in context.each_warrior():
        _advance(context, warrior_id, owed.get(warrior_id, 0))
    context.remember(OWED, {})


def _advance(context: StepContext, warrior_id: str, times: int) -> None:
    for left in reversed(range(times)):
        if context.roster.find(warrior_id):
            sheet = context.sheet(warrior_id)
            is_traded = not Occurrence(context, events.EARNS_ADVANCE).comes_to(warrior_id)
            if not ADVANCE_TRADED.apply(sheet, AdvancingWarrior(context, sheet), is_traded):
                _roll(context, warrior_id, left, may_rise=True)


@on_each_warrior(TakeAdvance)
def _take_advance(verb: TakeAdvance, scope: CampaignScope, sheet: Sheet) -> None:
    if verb.advance is True:
        _roll(scope.context, sheet.warrior.id, 0, may_rise=True)
    elif verb.advance and verb.advance in below_maximum(sheet):
        scope.change(Advance(warrior=sheet.warrior.id, characteristic=verb.advance))
    elif verb.advance:
        scope.say(f"{sheet.warrior.name}'s {STATS[verb.advance].meaning} is at its maximum")


@is_possible.register
def _may_advance(verb: TakeAdvance, scope: CampaignScope) -> bool:
    sheet = scope.sheet_of(scope.to)
    return sheet is None or verb.advance is True or verb.advance in below_maximum(sheet)


@roll_on.register
def _roll_on_chart(chart: AdvanceChart, scope: CampaignScope, sheet: Sheet) -> None:
    _roll(scope.context, sheet.warrior.id, 0, chart, may_rise=True)


def _roll(
    context: StepContext,
    warrior_id: str,
    still_owed: int,
    chart: AdvanceChart | None = None,
    *,
    may_rise: bool,
) -> None:
    """Roll on his own chart, unless one is given, until a row comes up that he can take."""
    if not context.roster.find(warrior_id):
        return None
    sheet = context.sheet(warrior_id)
    chart = chart or chart_for(context.rules.all(ADVANCE_CHART), sheet.facts)
    may_rise = may_rise and sheet.warrior.rank is Rank.HENCHMAN and may_promote(sheet)

    def is_open(row: AdvanceRow) -> bool:
        return may_rise if row.promotes else bool(chart and _options(context, sheet, chart, row))

    if chart is None or not any(map(is_open, chart.chart.rows.values())):
        return context.do(f"{sheet.warrior.name} has nothing left to learn")
    roll, text = AdvanceRoll(context, warrior_id, chart.chart), "advance roll"
    while True:
        roll.throw(text)
        rolled = Occurrence(context, events.ADVANCE_RESULT, matter=roll)
        if is_open(roll.row) and not (
            rolled.comes_to(warrior_id) and context.roster.find(warrior_id)
        ):
            return None
        row, sheet = roll.row, context.sheet(warrior_id)
        if row.promotes and may_rise:
            return _lads_got_talent(context, warrior_id, still_owed)
        if is_open(row) and _take(context, sheet, chart, row):
            Occurrence(context, events.ADVANCES).comes_to(warrior_id)
            return None
        text = "advance roll again, as that result is not open"


def _lads_got_talent(context: StepContext, group_id: str, still_owed: int) -> None:
    """One model leaves the group with the advances still owed to it. The rest roll again."""
    others = context.roster.warrior(group_id).count - 1
    if not apply_consequences(context, Occasion.TALENT, group_id):
        _make_a_hero(context, group_id, still_owed if others else 0)
    if others:
        _roll(context, group_id, still_owed, may_rise=False)


def _make_a_hero(context: StepContext, group_id: str, still_owed: int = 0) -> None:
    hero_id = promote(context, group_id)
    Occurrence(context, events.PROMOTED).comes_to(hero_id)
    _advance(context, hero_id, 1 + still_owed)


@on_each_warrior(Promote)
def _promote(verb: Promote, scope: CampaignScope, sheet: Sheet) -> None:
    if sheet.warrior.rank is Rank.HENCHMAN and room_for_hero(sheet.band):
        _make_a_hero(scope.context, sheet.warrior.id)


def _options(
    context: StepContext, sheet: Sheet, chart: AdvanceChart, row: AdvanceRow
) -> list[Option[AdvanceOption]]:
    if row.skill:
        return list(skills_and_spells(context, sheet, free_choice=row.skill == "any"))
    spent = sheet.warrior.advances if chart.once_each else ()
    below = [name for name in below_maximum(sheet) if name not in spent]
    names = [name for name in row.characteristics if name in below]
    if not chart.once_each and all(_may_pass_over(sheet, name) for name in names):
        names = list(dict.fromkeys((*names, *below)))
    return [increase(context, sheet, name) for name in names]


def _may_pass_over(sheet: Sheet, name: Characteristic) -> bool:
    return bool(sheet.tally(MAY_PASS_OVER, {terms.CHARACTERISTIC.of(name)}))


def _take(context: StepContext, sheet: Sheet, chart: AdvanceChart, row: AdvanceRow) -> bool:
    """Take one of a row's advances. Return False if the player would rather roll again."""
    if row.skill:
        warrior_id = sheet.warrior.id
        goes_on = Occurrence(context, events.PICKS_SKILL).comes_to(warrior_id)
        if not (goes_on and context.roster.find(warrior_id)):
            return True
        sheet = context.sheet(warrior_id)
    offered = {option.id: option for option in _options(context, sheet, chart, row)}
    if not offered:  # A reaction has just taught him the last that was open.
        return True
    if row.rolled and offered.keys() == set(row.characteristics):
        scores = (f"{score} {STATS[name].meaning}" for score, name in row.rolled.rows.items())
        why = context.why("advance", sheet.warrior.id, ", ".join(scores))
        offered[context.dice.table(row.rolled.table, why)].value.take()
        return True
    options: list[Option[AdvanceOption | None]] = list(offered.values())
    if chart.once_each and len(offered) < len(row.characteristics):
        options.append(Option("again", "Roll again", None))
    topic, text = ("skill", "choose a skill") if row.skill else ("increase", "choose one")
    chosen = context.player.choose(context.why(topic, sheet.warrior.id, text), options)
    if chosen:
        chosen.take()
    return chosen is not None
