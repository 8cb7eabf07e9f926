"""What a warrior may learn, suffer or be born with, as packs describe it."""

from functools import cached_property
from itertools import chain
from typing import Annotated, Self

from pydantic import NonNegativeInt, model_validator

from wyrdhouse.rules import ALWAYS, Entry, Kind, Trait, When, id_of
from wyrdhouse.rules.language.effects import Give
from wyrdhouse.rules.language.verb import Block, Verb, walk
from wyrdhouse.warband.grades import Published
from wyrdhouse.warband.spell_effects import (
    Enchantment,
    Inches,
    SpellDuration,
    SpellEffect,
    SpellTarget,
)
from wyrdhouse.warband.spell_verbs import verbs_of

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
    """Prayers are spells too."""

    difficulty: NonNegativeInt | None = None
    """A spell without a difficulty always succeeds."""
    before_battle: bool = False
    """It is cast once, when everyone has deployed."""
    once: bool = False
    """It works only once in a battle."""
    cast_when: When = ALWAYS
    """He may cast it only while this is true of him."""
    near_a_wall: Inches = 0
    """He must be within so many inches of a wall, or on ground that gives cover."""
    target: SpellTarget | None = None
    effects: tuple[SpellEffect, ...] = ()
    do: Block = ()
    """Verbs, in place of `effects`. "He" is the caster, and they act on the target, or else him."""
    enchantments: tuple[Enchantment, ...] = ()
    """These say what ends the traits that its verbs or its code give."""

    @model_validator(mode="after")
    def _is_written_one_way(self) -> Self:
        if self.do and self.effects:
            raise ValueError(
                "it has both 'do' and 'effects': write 'effects: []' to replace those, "
                "or 'effects+: [{do: ...}]' to add to them"
            )
        return self

    @cached_property
    def verbs(self) -> tuple[Verb, ...]:
        compiled = (verbs_of(effect, is_aimed=bool(self.target)) for effect in self.effects)
        return self.do or tuple(chain.from_iterable(compiled))

    def enchantment(self, trait: str) -> Enchantment:
        """Return the enchantment by which it gives that trait, which says how long that lasts."""
        given = (each.gives for effect in self.effects for each in effect.with_follow_ups())
        found = (each for each in (*given, *self.enchantments) if each and each.trait == trait)
        return next(found, None) or self._unstated(trait)

    def _unstated(self, trait: str) -> Enchantment:
        """What a verb gives with no `until` lasts until the caster is gone."""
        gifts = (verb for verb in walk(self.verbs) if isinstance(verb, Give) and verb.give == trait)
        is_open = any(gift.until is None for gift in gifts)
        until = SpellDuration.CASTER_GONE if is_open else SpellDuration.BATTLE
        return Enchantment(trait=trait, until=until)


class Lore(Entry, Published):
    spells: tuple[SpellId, ...]
    """They are in the order in which a D6 picks them."""


class Ability(Trait):
    """An ability is a special rule of a warrior, a weapon or a warband."""

    lore: LoreId | None = None
    """Whoever has it casts the spells of that lore."""
    supplants_lore: bool = False
    """Whoever has it casts from no lore but this ability's, if it has one."""
    skill_lists: tuple[SkillListId, ...] = ()
    """A Hero who has it may learn from these lists too."""
    hires_as: tuple[str, ...] = ()
    """His warband may also take on whoever would serve a list with these ids or tags."""


class Mutation(Trait):
    cost: NonNegativeInt | None = None
    """Without one it is never on sale, and only a rule can give it."""
    buyers: When = ALWAYS
    bodily: bool = True
    """One that is not bodily is bought only with a recruit, and raises no other's price."""
    heading: str = "Mutations"
    """A roster lists it under this heading."""


SKILL_LIST = Kind("skill-list", SkillList)
SKILL = Kind("skill", Skill, may_be_banned=True)
SPELL = Kind("spell", Spell, may_be_banned=True)
LORE = Kind("lore", Lore)
ABILITY = Kind("ability", Ability)
MUTATION = Kind("mutation", Mutation, may_be_banned=True)
INJURY = Kind("injury", Trait)
CONDITION = Kind("condition", Trait)
TRAIT_KINDS: tuple[Kind[Trait], ...] = (SKILL, MUTATION, INJURY, SPELL, ABILITY, CONDITION)
