"""Reading a warrior's stats, and noting the house rules that change them."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from wyrdhouse.combat.hands import Weapon
from wyrdhouse.rules import Stat, Tally, TallyPart
from wyrdhouse.warband.profile import STATS, Characteristic

if TYPE_CHECKING:
    from wyrdhouse.combat.fighter import EffectiveStats


class StatReader:
    """One warrior's stats in one situation. Get one from `EffectiveStats.reader`."""

    def __init__(
        self,
        effective: "EffectiveStats",
        facts: frozenset[str],
        holding: Sequence[Weapon],
        without: str = "",
    ) -> None:
        self.effective = effective
        self.facts = facts
        self._without = without
        self._rules: set[str] = set()
        self._sources: list[Callable[[Stat], Sequence[TallyPart]]] = [
            effective.fighter.person.parts,
            *(each.parts for each in holding),
        ]

    def _parts(self, stat: Stat) -> list[TallyPart]:
        parts: list[TallyPart] = []
        for source in self._sources:
            parts += source(stat)
        return [part for part in parts if part.rule != self._without] if self._without else parts

    def credit(self, rule: str) -> None:
        if self.effective.fighter.rules.house_rule(rule):
            self._rules.add(rule)

    def take_rules(self) -> frozenset[str]:
        """The house rules that have changed what it read since it was last asked."""
        taken, self._rules = frozenset(self._rules), set()
        return taken

    def has(self, stat: Stat) -> bool:
        """Whether anything could change it, under any condition."""
        return bool(self._parts(stat))

    def _sum(self, parts: list[TallyPart], base: float) -> Tally:
        tally = Tally.of(parts, self.facts, base)
        is_house_rule = self.effective.fighter.rules.house_rule
        for rule in [part.rule for part in tally.parts if is_house_rule(part.rule)]:
            others = [part for part in parts if part.rule != rule]
            if Tally.of(others, self.facts, base).exact != tally.exact:
                self._rules.add(rule)
        return tally

    def tally(self, stat: Stat, base: float = 0) -> Tally:
        parts = self._parts(stat)
        return self._sum(parts, base) if parts else Tally(base)

    def __call__(self, stat: Stat, base: int = 0) -> int:
        parts = self._parts(stat)
        return self._sum(parts, base).value if parts else base

    def characteristic(self, name: Characteristic) -> int:
        return max(0, self(STATS[name], self.effective.trained(name)))
