"""Dice that fall every way: exact odds from the code that rolls."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from itertools import combinations_with_replacement, product
from math import factorial, inf, prod
from typing import Any, TypeVar, TypeVarTuple

from wyrdhouse.dice.dice import Dice, RollLabel
from wyrdhouse.dice.roll import Roll
from wyrdhouse.dice.table import Table

T = TypeVar("T")
Item = TypeVar("Item")
Args = TypeVarTuple("Args")


_COST_OF_MERGING = 0.5
"""Carrying one state through a fold costs this share of following one branch."""


class OverBudgetError(Exception):
    """There are too many branches to follow them all."""


class Enumerator:
    """It runs a pure step down every branch, and remembers each step's distribution.

    >>> Enumerator().odds(lambda dice: dice.test(4, RollLabel("hit", "To hit")))
    {True: 0.5, False: 0.5}
    """

    def __init__(self, branches: float = inf) -> None:
        """After following that many `branches` in all, it raises `OverBudgetError`."""
        self._branches_left = branches
        self._known: dict[Hashable, Mapping[Any, float]] = {}

    def odds(self, step: Callable[[Dice, *Args], T], *args: *Args) -> Mapping[T, float]:
        key = (step, args)
        known = self._known.get(key)
        if known is None:
            outcomes: dict[T, float] = defaultdict(float)
            path = _Path(self)
            while True:
                outcome = step(path, *args)
                outcomes[outcome] += path.chance
                self._spend(1)
                if not path.advance():
                    break
            known = self._known[key] = dict(outcomes)
        return known

    def folded(
        self, step: Callable[[Dice, T, Item], T], state: T, items: Iterable[Item]
    ) -> Mapping[T, float]:
        states = {state: 1.0}
        for item in items:
            merged: dict[T, float] = defaultdict(float)
            for before, chance in states.items():
                for after, then in self.odds(step, before, item).items():
                    merged[after] += chance * then
            self._spend(len(states) * _COST_OF_MERGING)
            states = merged
        return states

    def _spend(self, branches: float) -> None:
        self._branches_left -= branches
        if self._branches_left < 0:
            raise OverBudgetError


class _Path(Dice):
    """It is one way through a step. Each fork keeps its branches, so none is computed twice."""

    def __init__(self, enumerator: Enumerator) -> None:
        self._enumerator = enumerator
        self._forks: list[Sequence[tuple[Any, float]]] = []
        self._taken: list[int] = []
        self._depth = 0
        self.chance = 1.0

    def advance(self) -> bool:
        """Move to the next way through, if there is one."""
        forks, taken = self._forks, self._taken
        while taken and taken[-1] + 1 == len(forks[-1]):
            del forks[-1], taken[-1]
        if taken:
            taken[-1] += 1
        self._depth, self.chance = 0, 1.0
        return bool(taken)

    def _fork(self, branches: Callable[[*Args], Mapping[T, float]], *args: *Args) -> T:
        depth = self._depth
        if depth == len(self._forks):
            self._forks.append(tuple(branches(*args).items()))
            self._taken.append(0)
        self._depth = depth + 1
        outcome: T
        outcome, chance = self._forks[depth][self._taken[depth]]
        self.chance *= chance
        return outcome

    def throw(self, roll: Roll, why: RollLabel) -> tuple[int, ...]:
        throws: Iterable[tuple[int, ...]] = product(range(1, roll.sides + 1), repeat=roll.count)
        each: float = 1 / roll.sides**roll.count
        return self._fork(lambda: dict.fromkeys(throws, each))

    def pool(self, roll: Roll, why: RollLabel) -> tuple[int, ...]:
        def pools() -> Mapping[tuple[int, ...], float]:
            each = factorial(roll.count) / roll.sides**roll.count
            return {
                faces: each / prod(factorial(faces.count(face)) for face in set(faces))
                for faces in combinations_with_replacement(range(roll.sides, 0, -1), roll.count)
            }

        return self._fork(pools)

    def roll(self, roll: Roll, why: RollLabel) -> int:
        return self._fork(roll.chances)

    def test(self, need: int, why: RollLabel) -> bool:
        if need <= 1 or need > 6:
            return need <= 1
        return self._fork(lambda: {True: (7 - need) / 6, False: (need - 1) / 6})

    def table(self, table: Table[T], why: RollLabel, modifier: int = 0) -> T:
        def merged_rows() -> Mapping[T, float]:
            results: dict[T, float] = defaultdict(float)
            for score, chance in table.roll.chances().items():
                results[table.read(score + modifier)] += chance
            return results

        return self._fork(merged_rows)

    def step(self, step: Callable[[Dice, *Args], T], *args: *Args) -> T:
        return self._fork(self._enumerator.odds, step, *args)

    def fold(self, step: Callable[[Dice, T, Item], T], state: T, items: Iterable[Item]) -> T:
        return self._fork(self._enumerator.folded, step, state, items)
