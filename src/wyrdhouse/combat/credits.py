"""This module works out which house rules had a hand in a blow."""

from typing import NamedTuple

from wyrdhouse.combat.blow import Harm


class RuleCredits(NamedTuple):
    """It groups the house rules that change a blow by how far it must get before they do."""

    always: frozenset[str]
    on_a_hit: frozenset[str]
    on_a_wound: frozenset[str]
    on_a_critical: frozenset[str]
    on_an_injury: frozenset[str]

    @property
    def all(self) -> frozenset[str]:
        return frozenset[str]().union(*self)

    def due(self, landed: bool, harm: Harm) -> frozenset[str]:
        """Return the rules that bore on the blow, as the dice fell."""
        reached = (
            True,
            landed,
            harm.wounds or harm.saved,
            harm.critical,
            harm.wounds and not harm.state.wounds,
        )
        return frozenset[str]().union(
            *(each for each, did in zip(self, reached, strict=True) if did)
        )
