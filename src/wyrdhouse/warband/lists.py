"""Warband lists and the warriors in them, as packs describe them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Annotated, Any

from pydantic import GetJsonSchemaHandler, NonNegativeInt, model_validator
from pydantic_core import CoreSchema

from wyrdhouse.names import name_key
from wyrdhouse.rules import ALWAYS, Kind, Ref, RollField, Ruleset, Trait, When, id_of
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.warband.grades import Published
from wyrdhouse.warband.items import ItemId
from wyrdhouse.warband.profile import Characteristic, ProfileField
from wyrdhouse.warband.traits import CONDITION, Skill, SkillListId

WarriorTypeId = Annotated[str, id_of("warrior")]


class Rank(StrEnum):
    HERO = "hero"
    HENCHMAN = "henchman"
    HIRED_SWORD = "hired-sword"
    DRAMATIS_PERSONA = "dramatis-persona"

    @property
    def is_member(self) -> bool:
        """Tell whether such a warrior is one of the warband's own, and no hireling."""
        return self in (Rank.HERO, Rank.HENCHMAN)


class Race(Trait):
    maximums: ProfileField | None = None


_IF_UNLISTED: dict[str, object] = {"rank": Rank.HENCHMAN, "cost": 0}


class WarriorType(Trait, Published):
    """A warrior type belongs to a list, or is for hire. His special rules are under `grants`."""

    rank: Rank
    cost: NonNegativeInt
    experience: NonNegativeInt = 0
    min: NonNegativeInt = 0
    max: NonNegativeInt | None = None
    leader: bool = False
    """If no type on a list leads, the first Hero to join does, until his player names another."""
    called: str = ""
    """A recruit has this name, and not his type's."""
    comes_with: tuple[WarriorTypeId, ...] = ()
    """One of each of these types joins with him, for no further fee."""
    profile: ProfileField
    rolled: Mapping[Characteristic, RollField] = {}
    """These characteristics are rolled in battle. The profile holds their average."""
    race: Annotated[str, id_of("race")] | None = None
    equipment: tuple[Annotated[str, id_of("equipment")], ...] = ()
    """These are his equipment lists. With none, he fights unarmed at no penalty."""
    skill_lists: tuple[SkillListId, ...] = ()
    kits: tuple[tuple[ItemId, ...], ...] = ()
    """A hireling comes with one of these sets of gear, and cannot change it."""
    upkeep: NonNegativeInt = 0
    rating: NonNegativeInt | None = None
    """A hireling adds this much to the warband's rating."""
    paid_with: str = ""
    """These words show a fee or an upkeep that is not in gold. His own rules must take it."""
    employers: When = ALWAYS
    joins: When | None = None
    """A Hero or henchman who is on no list may be recruited by the warbands that meet this."""
    unlisted: bool = False
    """He is on no list and for no hire, and comes only by a rule. He needs no rank or cost."""

    @model_validator(mode="before")
    @classmethod
    def _unlisted_needs_no_price(cls, written: object) -> object:
        if isinstance(written, dict) and str(written.get("unlisted")).lower() in ("true", "yes"):
            return _IF_UNLISTED | written
        return written

    @classmethod
    def __get_pydantic_json_schema__(
        cls, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        described = super().__get_pydantic_json_schema__(schema, handler)
        own = handler.resolve_ref_schema(described)
        own["required"] = [name for name in own["required"] if name not in _IF_UNLISTED]
        own |= {"if": {"required": ["unlisted"]}, "else": {"required": [*_IF_UNLISTED]}}
        return described

    @property
    def is_armed(self) -> bool:
        return bool(self.equipment or self.kits)

    @property
    def is_hireling(self) -> bool:
        """Tell whether he is for hire. A Hero who `joins` other lists is published as such."""
        is_hired_hero = self.rank is Rank.HERO and self.joins is not None
        return not self.unlisted and (is_hired_hero or not self.rank.is_member)

    @property
    def published_as(self) -> Rank:
        """Return his rank, but a Hero who is for hire is published among the Hired Swords."""
        return Rank.HIRED_SWORD if self.is_hireling and self.rank.is_member else self.rank


class WarbandList(Trait, Published):
    """Every member holds the list as a trait; the warband as a whole holds it once."""

    gold: NonNegativeInt
    min: NonNegativeInt
    max: NonNegativeInt
    warriors: tuple[WarriorTypeId, ...]
    hires: When = ALWAYS
    """It takes only the hirelings who meet this condition, and whose `employers` allow it."""
    also_hires: When | None = None
    """It takes the hirelings who meet this condition too, whatever their `employers` say."""
    hires_as: tuple[Annotated[str, id_of("list")], ...] = ()
    """A Hired Sword judges it not by its own tags, but as he would any one of these lists."""
    members_have: tuple[Ref, ...] = ()
    """Its own Heroes and henchmen have these special rules, but hirelings do not."""


RACE = Kind("race", Race)
WARRIOR = Kind("warrior", WarriorType, may_be_banned=True)
LIST = Kind("list", WarbandList, may_be_banned=True)


def listed_types(rules: Ruleset) -> list[WarriorType]:
    """Return the types that a roster may hold."""
    return [each for each in rules.all(WARRIOR) if not each.unlisted]


def by_last_word(types: Sequence[WarriorType]) -> dict[str, WarriorType]:
    """Map the last word of each name that no other ends in, as Pirates say "Captain"."""
    words = [name_key(each.name.rpartition(" ")[2]) for each in types]
    counts = Counter(words)
    return {word: each for word, each in zip(words, types, strict=True) if counts[word] == 1}


def is_his_own(rules: Ruleset, his_type: WarriorType, trait: Trait) -> bool:
    """Tell whether a supplement's warrior means that trait by a name which others share."""
    if not (his_type.gives_way and trait.gives_way) or trait.kind_id == CONDITION.id:
        return False
    is_taught = isinstance(trait, Skill) and not set(trait.lists).isdisjoint(his_type.skill_lists)
    return is_taught or rules.source(trait.ref) == rules.source(his_type.ref)


@per_ruleset(1)
def hireling_types(rules: Ruleset) -> tuple[WarriorType, ...]:
    """Return every Hired Sword, Dramatis Persona and Hero who is for hire."""
    ranks = {rank for rank in Rank if not rank.is_member}
    found = (*rules.having(WARRIOR, "rank", ranks), *rules.having(WARRIOR, "joins"))
    return tuple(each for each in dict.fromkeys(found) if each.is_hireling)
