"""A table of results, read by a roll."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from wyrdhouse.dice.roll import Roll

T_co = TypeVar("T_co", covariant=True)


@dataclass(frozen=True, slots=True)
class Row(Generic[T_co]):
    low: int
    high: int
    result: T_co


@dataclass(frozen=True, slots=True)
class Table(Generic[T_co]):
    """Its rows rise in order. A modified score beyond either end reads the row at that end."""

    roll: Roll
    rows: tuple[Row[T_co], ...]

    def read(self, score: int) -> T_co:
        for row in self.rows:
            if score <= row.high:
                return row.result
        return self.rows[-1].result
