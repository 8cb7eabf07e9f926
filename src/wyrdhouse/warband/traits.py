"""What a warrior may learn, suffer or be born with, as packs describe it."""

from typing import Annotated

from pydantic import NonNegativeInt

from wyrdhouse.rules import ALWAYS, Entry, Kind, Trait, When, id_of
from wyrdhouse.warband.spell_effects import Enchantment, SpellDuration, SpellEffect, SpellTarget

SkillListId = Annotated[str, id_of("skill-list")]
LoreId = Annotated[str, id_of("lore")]
SpellId = Annotated[str, id_of("spell")]
TrackId = Annotated[str, id_of("track")]


class SkillList(Entry):
    special: bool = False


class Skill(Trait):
    lists: tuple[SkillListId, ...] = ()
    learners: When = ALWAYS
    repeatable: bool = False
    """It may be learned again, and acts once for each time."""


class Spell(Trait):
    """A spell or a prayer."""

    difficulty: NonNegativeInt | None = None
    """None if it always succeeds."""
    before_battle: bool = False
    """It is cast once, when everyone has deployed."""
    once: bool = False
    """It works only once in a battle."""
    cast_when: When = ALWAYS
    """Of the caster."""
    target: SpellTarget | None = None
    effects: tuple[SpellEffect, ...] = ()
    enchantments: tuple[Enchantment, ...] = ()
    """Those that its code gives."""

    def enchantment(self, trait: str) -> Enchantment:
        """The terms on which it gives that trait."""
        given = (each.gives for effect in self.effects for each in effect.and_sequels())
        found = (each for each in (*given, *self.enchantments) if each and each.trait == trait)
        return next(found, None) or Enchantment(trait=trait, until=SpellDuration.BATTLE)


class Lore(Entry):
    spells: tuple[SpellId, ...]
    """In the order of the D6."""


class Ability(Trait):
    """A special rule of a warrior, a weapon or a warband."""

    lore: LoreId | None = None
    """Makes its holder a caster of that lore."""
    supplants_lore: bool = False
    """He casts from no lore but this one's, if it has one."""
    skill_lists: tuple[SkillListId, ...] = ()
    """A Hero may learn from these too."""


class Mutation(Trait):
    cost: NonNegativeInt
    buyers: When = ALWAYS
    bodily: bool = True
    """If not, it is bought only with a recruit, and is neither a first nor a further mutation."""
    heading: str = "Mutations"
    """What it is listed under on a roster."""


SKILL_LIST = Kind("skill-list", SkillList)
SKILL = Kind("skill", Skill)
SPELL = Kind("spell", Spell)
LORE = Kind("lore", Lore)
ABILITY = Kind("ability", Ability)
MUTATION = Kind("mutation", Mutation)
INJURY = Kind("injury", Trait)
CONDITION = Kind("condition", Trait)
