"""The states and tables of combat, as packs describe them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from pydantic import NonNegativeInt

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
)
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.warband.spell_effects import StateId


class Stance(Entry):
    """Standing, knocked down, stunned or out of action."""

    severity: NonNegativeInt
    """Of several injuries, the most severe applies."""
    recovers_to: StateId | None = None
    finished_by: Literal["attack", "wound"] | None = None
    """In close combat he is hit automatically, and this much puts him out of action."""


class NumberChart(Entry):
    chart: Chart[int]


class InjuryTable(Entry):
    chart: Chart[StateId]


class Critical(Value):
    """A row of a critical table."""

    name: str
    wounds: SmallCount = 1
    armour_save: Literal["one", "each", "none"] = "one"
    """One save before the wounds are multiplied, one for each wound, or none."""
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
    chart: Chart[Critical]
    when: When = ALWAYS
    priority: int = 0
    """Of the tables whose condition holds, the highest is used."""


class Misfire(Value):
    """A row of the misfire table."""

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


STANDARD = "standard"
"""The id of the injury table and of the misfire table that every ruleset has."""

STATE = Kind("state", Stance)
CHART = Kind("combat-chart", NumberChart)
INJURY_TABLE = Kind("injury-roll", InjuryTable)
CRITICAL_TABLE = Kind("critical-table", CriticalTable)
MISFIRE_TABLE = Kind("misfire-table", MisfireTable)


@dataclass(frozen=True, eq=False)
class Charts:
    """A ruleset's charts, ready to read. A merged state is found under its old id too."""

    rules: Ruleset
    stances: Mapping[str, Stance]
    critical_tables: tuple[CriticalTable, ...]

    @staticmethod
    def of(rules: Ruleset) -> "Charts":
        ids = [STANDING, KNOCKED_DOWN, STUNNED, OUT_OF_ACTION, *(s.id for s in rules.all(STATE))]
        tables = sorted(rules.all(CRITICAL_TABLE), key=lambda table: (-table.priority, table.id))
        return Charts(rules, {each: rules.get(STATE, each) for each in ids}, tuple(tables))

    def worse(self, one: str, other: str) -> str:
        first, second = self.stances[one], self.stances[other]
        return one if first.severity >= second.severity else second.id

    def eased(self, stance: str) -> str:
        """One step of recovery."""
        return self.stances[self.stances[stance].recovers_to or stance].id

    def read(self, chart: str, score: int) -> tuple[int, str]:
        """A number from a chart, and the rule that wrote the chart."""
        number = self.rules.get(CHART, chart).chart.table.read(score)
        return number, self.rules.source(f"{CHART.ref(chart)}.chart.rows")

    def critical_table(self, facts: Facts) -> CriticalTable | None:
        return next((table for table in self.critical_tables if table.when.holds(facts)), None)

    def injuries(self, stuns_sooner: int, fells_sooner: int) -> Table[str]:
        """The injury table, with its middle rows and its last row beginning that much sooner."""
        return _shifted_injuries(self, stuns_sooner, fells_sooner)


@per_ruleset(256)
def _shifted_injuries(charts: Charts, stuns_sooner: int, fells_sooner: int) -> Table[str]:
    table = charts.rules.get(INJURY_TABLE, STANDARD).chart.table
    *lighter, worst = table.rows
    felled_from = worst.low - fells_sooner
    ends = [min(row.low - stuns_sooner, felled_from) - 1 for row in lighter[1:]]
    rows = (
        Row(row.low, end, charts.stances[row.result].id)
        for row, end in zip(lighter, [*ends, felled_from - 1], strict=False)
    )
    return Table(table.roll, (*rows, Row(felled_from, worst.high, worst.result)))
