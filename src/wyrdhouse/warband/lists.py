"""Warband lists and the warriors in them, as packs describe them."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated

from pydantic import NonNegativeInt

from wyrdhouse.rules import ALWAYS, Kind, Ref, RollField, Trait, When, id_of
from wyrdhouse.warband.items import ItemId
from wyrdhouse.warband.profile import Characteristic, ProfileField
from wyrdhouse.warband.traits import SkillListId

WarriorTypeId = Annotated[str, id_of("warrior")]
ListId = Annotated[str, id_of("list")]


class Rank(StrEnum):
    HERO = "hero"
    HENCHMAN = "henchman"
    HIRED_SWORD = "hired-sword"
    DRAMATIS_PERSONA = "dramatis-persona"

    @property
    def is_member(self) -> bool:
        """One of the warband's own, and no hireling."""
        return self in (Rank.HERO, Rank.HENCHMAN)


class Race(Trait):
    maximums: ProfileField | None = None


class WarriorType(Trait):
    """An entry of a list, or someone for hire. His special rules are under `grants`."""

    rank: Rank
    cost: NonNegativeInt
    experience: NonNegativeInt = 0
    min: NonNegativeInt = 0
    max: NonNegativeInt | None = None
    leader: bool = False
    profile: ProfileField
    rolled: Mapping[Characteristic, RollField] = {}
    """Characteristics that are rolled in battle. The profile holds their average."""
    race: Annotated[str, id_of("race")] | None = None
    equipment: tuple[Annotated[str, id_of("equipment")], ...] = ()
    """With none, he fights unarmed at no penalty."""
    skill_lists: tuple[SkillListId, ...] = ()
    kits: tuple[tuple[ItemId, ...], ...] = ()
    """A hireling's fixed gear: he comes with one of these."""
    upkeep: NonNegativeInt = 0
    rating: NonNegativeInt | None = None
    """A hireling's listed rating."""
    employers: When = ALWAYS

    @property
    def is_armed(self) -> bool:
        return bool(self.equipment or self.kits)


class WarbandList(Trait):
    """Every member holds the list as a trait; the warband as a whole holds it once."""

    gold: NonNegativeInt
    min: NonNegativeInt
    max: NonNegativeInt
    warriors: tuple[WarriorTypeId, ...]
    hires: When = ALWAYS
    """The hirelings that it will take, of those whose `employers` allow it."""
    members_have: tuple[Ref, ...] = ()
    """Special rules of its own Heroes and henchmen, which hirelings do not share."""


RACE = Kind("race", Race)
WARRIOR = Kind("warrior", WarriorType)
LIST = Kind("list", WarbandList)
