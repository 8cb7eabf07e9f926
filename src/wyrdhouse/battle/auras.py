"""An aura is a trait that acts on the models near its holder."""

from typing import Literal

from pydantic import NonNegativeFloat

from wyrdhouse.memo import clearable_cache
from wyrdhouse.rules import ALWAYS, Kind, Ref, Trait, When
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.warband.sheet import Sheet


class Aura(Trait):
    """Those in range hold `gives`. A simulation measures at each step, and players mark a tile."""

    gives: Ref
    range: NonNegativeFloat
    to: Literal["friends", "enemies", "everyone"] = "friends"
    himself: bool = False
    affects: When = ALWAYS
    """A model in range must meet this condition."""
    works: When = ALWAYS
    """The holder must meet this condition."""


AURA = Kind("aura", Aura)


@per_ruleset(1024, clearable_cache)
def auras_of(sheet: Sheet, gained: tuple[str, ...]) -> tuple[Aura, ...]:
    gear = (ref for each, _ in sheet.items for ref in each.refs)
    held = sheet.rules.trait_set((*sheet.band.shared_refs, *sheet.personal_refs, *gear, *gained))
    return tuple(trait for trait in dict.fromkeys(held.traits) if isinstance(trait, Aura))
