"""Rolling the advances that experience has brought."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from wyrdhouse.campaign import advance_options
from wyrdhouse.campaign.advance_options import AdvanceOption
from wyrdhouse.campaign.charts import WarriorChart, chart_for
from wyrdhouse.campaign.consequences import Occasion, apply_consequences
from wyrdhouse.campaign.promotion import may_promote, promote
from wyrdhouse.campaign.step_context import StepContext, StepVariable
from wyrdhouse.dice import Option, RollLabel
from wyrdhouse.rules import Chart, Hook, Kind, Stat, Value
from wyrdhouse.warband import terms
from wyrdhouse.warband.lists import Rank
from wyrdhouse.warband.profile import STATS, Characteristic
from wyrdhouse.warband.sheet import Sheet
from wyrdhouse.warband.tracks import experience

OWED = StepVariable[Mapping[str, int]]("advances-owed", {})

MAY_PASS_OVER = Stat(
    "may-pass-over", "For an advance, he may count the characteristic in question as at its maximum"
)


class AdvanceRow(Value):
    """A row of an advance chart."""

    choice: tuple[Characteristic, ...] = ()
    """+1 to one of these, as the player likes."""
    rolled: Chart[Characteristic] | None = None
    """+1 to one of these, by a further roll."""
    skill: Literal["own", "any"] | None = None
    """From his own lists, or a random spell; or from any common list too, or a chosen spell."""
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


@dataclass(frozen=True)
class AdvancingWarrior:
    context: StepContext
    warrior: str

    @property
    def sheet(self) -> Sheet:
        return self.context.sheet(self.warrior)

    def why(self, topic: str, text: str) -> RollLabel:
        return RollLabel(f"{topic}/{self.warrior}", f"{self.sheet.warrior.name}: {text}")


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
    for warrior_id in [warrior.id for warrior in context.roster.warriors]:
        _advance(AdvancingWarrior(context, warrior_id), owed.get(warrior_id, 0))
    context.remember(OWED, {})


def _advance(him: AdvancingWarrior, times: int) -> None:
    for left in reversed(range(times)):
        if him.context.roster.find(him.warrior) and not ADVANCE_TRADED.apply(him.sheet, him, False):
            _roll(him, left, may_rise=True)


def _roll(him: AdvancingWarrior, still_owed: int, *, may_rise: bool) -> None:
    """Roll until a row comes up that he can take."""
    context = him.context
    chart = chart_for(context.rules.all(ADVANCE_CHART), him.sheet.facts)
    may_rise = may_rise and him.sheet.warrior.rank is Rank.HENCHMAN and may_promote(him.sheet)

    def is_open(row: AdvanceRow) -> bool:
        return may_rise if row.promotes else bool(chart and _lessons(him, chart, row))

    if chart is None or not any(map(is_open, chart.chart.rows.values())):
        context.do(f"{him.sheet.warrior.name} has nothing left to learn")
        return None
    text = "advance roll"
    while True:
        row = context.dice.table(chart.chart.table, him.why("advance", text))
        if row.promotes and may_rise:
            return _talent(him, still_owed)
        if is_open(row) and _take(him, chart, row):
            return None
        text = "advance roll again, as that result is not open"


def _talent(him: AdvancingWarrior, still_owed: int) -> None:
    """One model leaves the group with the advances still owed to it. The rest roll again."""
    context, others = him.context, him.sheet.warrior.count - 1
    if not apply_consequences(context, Occasion.TALENT, him.warrior):
        hero = promote(context, him.warrior)
        _advance(AdvancingWarrior(context, hero), 1 + (still_owed if others else 0))
    if others:
        _roll(him, still_owed, may_rise=False)


def _lessons(
    him: AdvancingWarrior, chart: AdvanceChart, row: AdvanceRow
) -> list[Option[AdvanceOption]]:
    context, sheet = him.context, him.sheet
    if row.skill:
        spells = (
            advance_options.chosen_spells if row.skill == "any" else advance_options.random_spells
        )
        return [
            *advance_options.skills(context, sheet, any_list=row.skill == "any"),
            *spells(context, sheet),
        ]
    spent = sheet.warrior.advances if chart.once_each else ()
    below = [name for name in advance_options.below_maximum(sheet) if name not in spent]
    names = [name for name in row.characteristics if name in below]
    if not chart.once_each and all(_may_pass_over(sheet, name) for name in names):
        names = list(dict.fromkeys((*names, *below)))
    return [advance_options.increase(context, sheet, name) for name in names]


def _may_pass_over(sheet: Sheet, name: Characteristic) -> bool:
    return bool(sheet.tally(MAY_PASS_OVER, {terms.CHARACTERISTIC.of(name)}))


def _take(him: AdvancingWarrior, chart: AdvanceChart, row: AdvanceRow) -> bool:
    """Take one of a row's lessons, unless the player would rather roll again."""
    offered = {lesson.id: lesson for lesson in _lessons(him, chart, row)}
    if row.rolled and offered.keys() == set(row.characteristics):
        scores = (f"{score} {STATS[name].meaning}" for score, name in row.rolled.rows.items())
        why = him.why("advance", ", ".join(scores))
        offered[him.context.dice.table(row.rolled.table, why)].value.take()
        return True
    options: list[Option[AdvanceOption | None]] = list(offered.values())
    if chart.once_each and len(offered) < len(row.characteristics):
        options.append(Option("again", "Roll again", None))
    topic, text = ("skill", "choose a skill") if row.skill else ("increase", "choose one")
    chosen = him.context.player.choose(him.why(topic, text), options)
    if chosen:
        chosen.take()
    return chosen is not None
