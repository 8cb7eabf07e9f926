"""The charts that give an attack its numbers: a list of rows, a two-way grid, or a formula."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from itertools import pairwise
from typing import Annotated, NamedTuple, Self

from pydantic import AfterValidator, BeforeValidator, model_validator

from wyrdhouse.combat.formulas import FormulaInputs, using
from wyrdhouse.dice import Table
from wyrdhouse.names import quoted
from wyrdhouse.rules import Chart, Entry
from wyrdhouse.rules.language.fields import FormulaField
from wyrdhouse.rules.schema import score_ranges

_CANNOT = 7
_CELL = re.compile(r"(?P<number>[-+]?\d{1,3})\+?|[-x*]")
_DASHES = str.maketrans("−–—,|", "---  ")
_LONGEST_ROW = 30
_GREATEST_LEAD = 2


def _cells(written: object) -> list[int]:
    """Read a row of a grid, such as `4 4 5+ 6 -`, where a dash is a score that cannot be made."""
    text = " ".join(map(str, written)) if isinstance(written, list | tuple) else str(written)
    cells = [_CELL.fullmatch(each) for each in text.lower().translate(_DASHES).split()]
    if not (all(cells) and 0 < len(cells) <= _LONGEST_ROW):
        raise ValueError(f"{quoted(text)} is not a row of scores, such as '4 4 5 6 -'")
    return [int(cell["number"] or _CANNOT) for cell in cells if cell]


def _numbered(written: object) -> object:
    """Rows that are given as a list, or as lines of text, are those for 1, 2 and so on."""
    rows = written.strip().splitlines() if isinstance(written, str) else written
    return {str(n): row for n, row in enumerate(rows, 1)} if isinstance(rows, list) else rows


def _check_grid(rows: Mapping[str, tuple[int, ...]]) -> Mapping[str, tuple[int, ...]]:
    if len({len(cells) for cells in rows.values()}) != 1:
        raise ValueError("a grid needs rows, each with the same number of scores")
    spans = sorted(span for key in rows for span in score_ranges(key))
    for (_, end), (start, _) in pairwise(spans):
        if start != end + 1:
            raise ValueError(f"exactly one row should hold {min(start, end + 1)}")
    return rows


GridRow = Annotated[
    tuple[int, ...], BeforeValidator(_cells, json_schema_input_type=str | int | list[int | str])
]
Grid = Annotated[
    Mapping[str, GridRow],
    BeforeValidator(_numbered, json_schema_input_type=dict[str, object] | list[object] | str),
    AfterValidator(_check_grid),
]
OpposedFormula = Annotated[FormulaField, using(enemy=True)]


class ChartAxes(NamedTuple):
    """A chart is read by these for one kind of roll, unless it says otherwise."""

    row: Callable[[FormulaInputs], float]
    """It gives the score at which a list of rows is read."""
    own: str
    """This number picks a grid's row."""
    enemy: str
    """This number picks its column."""


class NumberChart(Entry):
    """It gives a score or a modifier. A `formula` or a `grid` takes the place of the `chart`.

    In its formulas, `WS` is the attacker's and `enemy.WS` the defender's. To wound and to save,
    `S` is the Strength of the hit.
    """

    chart: Chart[int] | None = None
    grid: Grid | None = None
    """It has a row for each of the attacker's values, with a score against each of the defender's
    from 1 up: `3: 3 3 4 4 5`. A dash cannot be scored. Beyond its edge, the edge is read."""
    formula: OpposedFormula | None = None
    """It gives the result itself, as `4 + enemy.T - S` does."""
    read_by: OpposedFormula | None = None
    """It picks the row of the chart or the grid, as `WS - enemy.WS` does."""
    against: OpposedFormula | None = None
    """It picks a grid's column. Left out, it is the enemy's WS to hit, I to shoot, and else T."""

    @model_validator(mode="after")
    def _is_read_in_one_way(self) -> Self:
        if not (self.chart or self.grid or self.formula):
            raise ValueError("give it a chart, a grid or a formula")
        if self.formula and (self.grid or self.read_by):
            raise ValueError("a formula gives the result itself, so drop it or the grid or read_by")
        if self.against and not self.grid:
            raise ValueError("`against` picks the column of a grid: add a grid, or use read_by")
        return self

    def unread_parts(self) -> Iterator[tuple[tuple[str, ...], str]]:
        if self.chart and (self.grid or self.formula):
            rival = "grid" if self.grid else "formula"
            yield ("chart",), f"its rows are never read, since its {rival} is: change that instead"
        elif self.chart and self.chart.roll.count:
            yield ("chart", "roll"), "no dice pick its row: drop the roll, or write read_by"

    @cached_property
    def _grid(self) -> Table[tuple[int, ...]]:
        return Chart.model_construct(rows=self.grid).table

    def read(self, inputs: FormulaInputs, usual: ChartAxes) -> int:
        if self.formula:
            return self.formula.value(inputs)
        row = self.read_by.value(inputs) if self.read_by else None
        if self.chart and not self.grid:
            return self.chart.table.read(int(usual.row(inputs)) if row is None else row)
        cells = self._grid.read(int(inputs.number(usual.own)) if row is None else row)
        column = self.against.value(inputs) if self.against else int(inputs.number(usual.enemy))
        return cells[max(1, min(column, len(cells))) - 1]


def _lead(inputs: FormulaInputs) -> int:
    """Return 1 if his WS is higher and 2 if it is over double, or -1 and -2 if the enemy's is."""
    own, enemy = inputs.number("ws"), inputs.number("enemy.ws")
    return (own > enemy) + (own > 2 * enemy) - (enemy > own) - (enemy > 2 * own)


_BY_LEAD = ChartAxes(_lead, "ws", "enemy.ws")
_BY_GAP = _BY_LEAD._replace(row=lambda inputs: inputs.number("ws") - inputs.number("enemy.ws"))
TO_SHOOT = ChartAxes(lambda inputs: inputs.number("bs"), "bs", "enemy.i")
TO_WOUND = ChartAxes(lambda inputs: inputs.number("enemy.t") - inputs.number("s"), "s", "enemy.t")
SAVE_MODIFIER = TO_WOUND._replace(row=lambda inputs: inputs.number("s"))


def to_hit(entry: NumberChart) -> ChartAxes:
    """A chart with a row that no lead could reach is meant to be read by the gap in WS."""
    rows = entry.chart.table.rows if entry.chart else ()
    is_wide = rows and max(rows[-1].low, -rows[0].high) > _GREATEST_LEAD
    return _BY_GAP if is_wide else _BY_LEAD
