"""Packs describe the states and the tables of combat with these entries."""

from typing import Annotated, Literal

from pydantic import NonNegativeInt

from wyrdhouse.combat.number_charts import NumberChart
from wyrdhouse.combat.state import KNOCKED_DOWN, OUT_OF_ACTION, STANDING, STUNNED
from wyrdhouse.dice import Row, Table
from wyrdhouse.rules import (
    ALWAYS,
    Chart,
    Entry,
    Facts,
    Kind,
    RollField,
    Ruleset,
    SmallCount,
    Value,
    When,
    id_of,
)
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.warband.spell_effects import StateId


class Stance(Entry):
    """A warrior is standing, knocked down, stunned or out of action."""

    severity: NonNegativeInt
    """Of several injuries, the most severe applies."""
    recovers_to: StateId | None = None
    finished_by: Literal["attack", "wound"] | None = None
    """In close combat he is hit automatically, and this much puts him out of action."""


class InjuryTable(Entry):
    has_modified_rolls = True

    chart: Chart[StateId]


class Critical(Value):
    """This is a row of a critical table."""

    name: str
    wounds: SmallCount = 1
    armour_save: Literal["one", "each", "none"] = "one"
    """One save before the wounds are multiplied, one for each wound, or none."""
    armour_piercing: NonNegativeInt = 0
    """These faces are taken from that save."""
    stun_save: bool = True
    injury: int = 0
    inflicts: StateId | None = None
    """The least that the target suffers, saved or not."""
    unsaved: StateId | None = None
    """The least that he suffers if a wound gets through."""
    dazes: bool = False
    """He loses this round's attacks."""
    disarms: bool = False
    extra_attack: bool = False
    ricochet: NonNegativeInt = 0
    """Inches within which the nearest other enemy is hit too."""
    push: RollField | None = None
    """Inches that he is driven back."""

    # A row is one object, and exact odds hash it in every state that holds it.
    __eq__ = object.__eq__
    __hash__ = object.__hash__


class CriticalTable(Entry):
    has_modified_rolls = True

    chart: Chart[Critical]
    when: When = ALWAYS
    priority: int = 0
    """Of the tables whose condition holds, the highest is used."""


class Misfire(Value):
    """This is a row of the misfire table."""

    name: str
    destroyed: bool = False
    jammed: bool = False
    lost_turns: NonNegativeInt = 0
    backfire: NonNegativeInt = 0
    """Strength of a hit on the shooter."""
    hits_at: int | None = None
    """The shot hits after all, with this added to its Strength."""


class MisfireTable(Entry):
    chart: Chart[Misfire]


ChartId = Annotated[str, id_of("combat-chart")]


class ChartSet(Entry):
    """It says which chart each roll of an attack is read on. The first such entry counts."""

    to_hit: ChartId
    to_shoot: ChartId
    to_wound: ChartId
    save_modifier: ChartId
    injury: Annotated[str, id_of("injury-roll")]


STATE = Kind("state", Stance)
CHART = Kind("combat-chart", NumberChart)
CHART_SET = Kind("chart-set", ChartSet)
INJURY_TABLE = Kind("injury-roll", InjuryTable)
CRITICAL_TABLE = Kind("critical-table", CriticalTable)
MISFIRE_TABLE = Kind("misfire-table", MisfireTable)


class Charts:
    """It holds a ruleset's charts, ready to read. A merged state is found under its old id too."""

    def __init__(self, rules: Ruleset) -> None:
        self.rules, named = rules, rules.first(CHART_SET)
        ids = [STANDING, KNOCKED_DOWN, STUNNED, OUT_OF_ACTION, *(s.id for s in rules.all(STATE))]
        self.stances = {each: rules.get(STATE, each) for each in ids}
        self.to_hit = rules.get(CHART, named.to_hit)
        self.to_shoot = rules.get(CHART, named.to_shoot)
        self.to_wound = rules.get(CHART, named.to_wound)
        self.save_modifier = rules.get(CHART, named.save_modifier)
        self.injury = rules.get(INJURY_TABLE, named.injury)
        self._criticals = sorted(rules.all(CRITICAL_TABLE), key=lambda t: (-t.priority, t.id))

    def worse(self, one: str, other: str) -> str:
        first, second = self.stances[one], self.stances[other]
        return one if first.severity >= second.severity else second.id

    def eased(self, stance: str) -> str:
        """Return the state that one step of recovery leads to."""
        return self.stances[self.stances[stance].recovers_to or stance].id

    def critical_table(self, facts: Facts) -> CriticalTable | None:
        return next((table for table in self._criticals if table.when.holds(facts)), None)

    @per_ruleset(256)
    def injuries(self, stuns_sooner: int, fells_sooner: int) -> Table[str]:
        """Return the injury table, with its middle rows and its last beginning that much sooner."""
        table = self.injury.chart.table
        *lighter, worst = table.rows
        felled_from = worst.low - fells_sooner
        ends = [min(row.low - stuns_sooner, felled_from) - 1 for row in lighter[1:]]
        rows = (
            Row(row.low, end, self.stances[row.result].id)
            for row, end in zip(lighter, [*ends, felled_from - 1], strict=False)
        )
        return Table(table.roll, (*rows, Row(felled_from, worst.high, worst.result)))
