"""Numbers that travel among the facts, as `ws=4` and `enemy.ws=3` do.

Whatever is cached by a set of facts is then right for comparisons too. Only the numbers that a
ruleset's modifiers and conditions name are carried, so rules without any pay nothing.
"""

from collections.abc import Mapping
from collections.abc import Set as AbstractSet
from dataclasses import dataclass

from wyrdhouse.dice import Roll
from wyrdhouse.rules.amounts import Comparison, Formula
from wyrdhouse.rules.targets import Target


def count_name(target: Target) -> str:
    """Return the name under which a count of models travels."""
    return f"count({target})"


def as_facts(numbers: Mapping[str, float]) -> frozenset[str]:
    """Write numbers as facts.

    >>> as_facts({"ws": 4})
    frozenset({'ws=4'})
    """
    return frozenset(f"{name}={value:.12g}" for name, value in numbers.items())


def name_in(fact: str) -> str:
    """Return the name of the number that a fact holds. A term holds none."""
    return fact.rpartition("=")[0]


def overlaid(facts: AbstractSet[str], newer: AbstractSet[str]) -> frozenset[str]:
    """Join two sets of facts. Where both hold a number, the newer counts."""
    names = set(filter(None, map(name_in, newer)))
    return frozenset(fact for fact in facts if name_in(fact) not in names).union(newer)


class _AbsentError(Exception):
    """The facts lack a number, as they lack `enemy.ws` outside a fight."""


@dataclass(frozen=True, slots=True)
class CarriedNumbers:
    """These are the numbers among some facts. Of several with one name, the highest counts."""

    facts: AbstractSet[str]

    def worked_out(self, formula: Formula) -> float | None:
        """Return an amount, or None if it names a number that does not exist here."""
        try:
            return formula.exact(self)
        except _AbsentError:
            return None

    def bear_out(self, comparison: Comparison) -> bool:
        """Like a term, a comparison is false where it has nothing to speak of."""
        try:
            return comparison.holds(self)
        except _AbsentError:
            return False

    def roll(self, roll: Roll) -> int:
        raise _AbsentError

    def number(self, name: str) -> float:
        start = f"{name}="
        found = [float(fact[len(start) :]) for fact in self.facts if fact.startswith(start)]
        if not found:
            raise _AbsentError
        return max(found)

    def count(self, target: Target) -> int:
        return int(self.number(count_name(target)))
