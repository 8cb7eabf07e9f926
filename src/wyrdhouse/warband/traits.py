"""What a warrior may learn, suffer or be born with, as packs describe it."""

from typing import Annotated

from pydantic import NonNegativeInt

from wyrdhouse.rules import ALWAYS, Entry, Kind, Trait, When, id_of

SkillListId = Annotated[str, id_of("skill-list")]
LoreId = Annotated[str, id_of("lore")]
SpellId = Annotated[str, id_of("spell")]
TrackId = Annotated[str, id_of("track")]


class SkillList(Entry):
    special: bool = False


class Skill(Trait):
    lists: tuple[SkillListId, ...] = ()
    learners: When = ALWAYS


class Spell(Trait):
    """A spell or a prayer."""

    difficulty: NonNegativeInt | None = None
    """None if it always succeeds."""


class Lore(Entry):
    spells: tuple[SpellId, ...]
    """In the order of the D6."""


class Ability(Trait):
    """A special rule of a warrior, a weapon or a warband."""

    lore: LoreId | None = None
    """Makes its holder a caster of that lore."""


class Mutation(Trait):
    cost: NonNegativeInt
    buyers: When = ALWAYS


SKILL_LIST = Kind("skill-list", SkillList)
SKILL = Kind("skill", Skill)
SPELL = Kind("spell", Spell)
LORE = Kind("lore", Lore)
ABILITY = Kind("ability", Ability)
MUTATION = Kind("mutation", Mutation)
INJURY = Kind("injury", Trait)
CONDITION = Kind("condition", Trait)
