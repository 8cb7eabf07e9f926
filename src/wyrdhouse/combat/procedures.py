"""Entries that say how something is done, of which one is in force for a warrior at a time."""

from collections.abc import Iterable
from typing import Self, TypeVar

from pydantic import model_validator

from wyrdhouse.errors import InputError
from wyrdhouse.rules import ALWAYS, Entry, Facts, Kind, Ruleset, When
from wyrdhouse.rules.caches import per_ruleset


class Procedure(Entry):
    """A club patches the game's own for everyone, or adds another with a condition."""

    when: When = ALWAYS
    """An entry with a condition that holds is used before one with none."""
    priority: int = 0
    """Of several entries that fit, the one with the highest is used."""

    @property
    def breadth(self) -> int:
        """Return how many cases it covers. The narrower of two entries is used."""
        return 0

    @property
    def instruction(self) -> str:
        """Return what players at a real table must do, as a sentence."""
        return self.summary


class GeneralProcedure(Procedure):
    """It holds for everyone at once, so it can have no condition."""

    @model_validator(mode="after")
    def _has_no_condition(self) -> Self:
        if not self.when.is_always:
            raise ValueError("this holds for both sides at once, so it cannot have a `when`")
        return self


P = TypeVar("P", bound=Procedure)


def in_force(
    rules: Ruleset, kind: Kind[P], facts: Facts, what: str, among: Iterable[P] | None = None
) -> P:
    """Return the entry that fits best, of those given or else of the whole kind.

    `what` names what is missing if none fits.
    """
    entries = rules.all(kind) if among is None else among
    fitting = [each for each in entries if each.when.holds(facts)]
    if not fitting:
        raise InputError(f"no {kind.id} entry says {what}")

    def rank(entry: P) -> tuple[int, bool, int, bool, str]:
        is_the_games = not rules.house_rule(rules.source(entry.ref))
        return -entry.priority, entry.when.is_always, entry.breadth, is_the_games, entry.id

    return min(fitting, key=rank) if fitting[1:] else fitting[0]


@per_ruleset(64)
def rules_behind(rules: Ruleset, ref: str) -> frozenset[str]:
    """Return the house rules that added or changed the entry with that ref."""
    return frozenset(rule for rule, refs in rules.touched.items() if ref in refs)
