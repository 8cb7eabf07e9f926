"""A reader works out a warrior's stats, and notes the house rules that change them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from wyrdhouse.rules import Ruleset, Stat, Tally, TallyPart
from wyrdhouse.warband.profile import STATS, Characteristic

Source: TypeAlias = Callable[[Stat], Sequence[TallyPart]]


@dataclass(slots=True)
class StatReader:
    """It reads one warrior's stats in one situation. Get one from `EffectiveStats.reader`."""

    rules: Ruleset
    facts: frozenset[str]
    sources: Sequence[Source]
    """Each gives the modifiers of a stat: his own, or those of something that he holds."""
    trained: Callable[[Characteristic], int]
    without: str = ""
    """This rule's modifiers are left out."""
    _credited: set[str] = field(default_factory=set)

    def _parts(self, stat: Stat) -> list[TallyPart]:
        parts: list[TallyPart] = []
        for source in self.sources:
            parts += source(stat)
        return [part for part in parts if part.rule != self.without] if self.without else parts

    def credit(self, rule: str) -> None:
        if self.rules.house_rule(rule):
            self._credited.add(rule)

    def take_rules(self) -> frozenset[str]:
        """Return the house rules that have changed what it read since it was last asked."""
        taken, self._credited = frozenset(self._credited), set()
        return taken

    def has(self, stat: Stat) -> bool:
        """Return whether anything could change the stat, under any condition."""
        return bool(self._parts(stat))

    def _sum(self, parts: list[TallyPart], base: float) -> Tally:
        tally = Tally.of(parts, self.facts, base)
        for rule in [part.rule for part in tally.parts if self.rules.house_rule(part.rule)]:
            others = [part for part in parts if part.rule != rule]
            if Tally.of(others, self.facts, base).exact != tally.exact:
                self._credited.add(rule)
        return tally

    def tally(self, stat: Stat, base: float = 0) -> Tally:
        parts = self._parts(stat)
        return self._sum(parts, base) if parts else Tally(base)

    def __call__(self, stat: Stat, base: int = 0) -> int:
        parts = self._parts(stat)
        return self._sum(parts, base).value if parts else base

    def characteristic(self, name: Characteristic) -> int:
        return max(0, self(STATS[name], self.trained(name)))
