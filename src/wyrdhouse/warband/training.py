"""What a warrior may become: his maximums, skills and spells."""

from collections.abc import Iterable

from wyrdhouse.rules import Count, Flag, Hook, Stat
from wyrdhouse.warband import terms
from wyrdhouse.warband.limits import is_room_for_skill
from wyrdhouse.warband.lists import Rank
from wyrdhouse.warband.profile import CHARACTERISTICS, Profile
from wyrdhouse.warband.sheet import Sheet
from wyrdhouse.warband.traits import (
    LORE,
    SKILL,
    SKILL_LIST,
    SPELL,
    Ability,
    Lore,
    Skill,
    SkillList,
    Spell,
)

NO_EXPERIENCE = Flag("no-experience", "He never gains experience")
LEARNS_SKILLS = Flag("learns-skills", "Though a henchman, he may learn from his skill lists")
ENEMY_EXPERIENCE_NEED = Stat(
    "enemy-experience-need", "If set, felling him earns experience only on this score of a D6"
)
MAXIMUM = Stat("maximum", "His maximum for the characteristic in question; it starts at his race's")
STARTING_SKILLS = Stat("starting-skills", "How many skills he picks when he is hired")
STARTING_SPELLS = Count("starting-spells", "How many spells a caster is hired with; it starts at 1")
CHOSEN_SPELLS = Stat("chosen-spells", "How many of his starting spells are chosen, not rolled")
SPELL_ROLLS = Count("spell-rolls", "Rolls for each starting spell, to pick from; it starts at 1")

FORMER_LIFE = Flag(
    "former-life", "He keeps the profile, experience, weapons and armour of the warrior that he was"
)

OPEN_SPELLS = Hook[Sheet, tuple[Spell, ...]]("open-spells", "Narrows the spells open to him.")
RISES_ONCE = Hook[Sheet, bool]("rises-once", "Whether each characteristic of his rises only once.")


def gains_experience(sheet: Sheet) -> bool:
    return not sheet.tally(NO_EXPERIENCE)


def maximums(sheet: Sheet) -> Profile | None:
    """Return his maximum profile, or None if his race has none or is not known."""
    racial = sheet.race.maximums if sheet.race else None
    if racial is None:
        return None
    fact = terms.CHARACTERISTIC.of
    return Profile(*(sheet.tally(MAXIMUM, {fact(c)}, racial.of(c)).value for c in CHARACTERISTICS))


def _abilities(sheet: Sheet) -> list[Ability]:
    return [trait for trait in sheet.trait_set.traits if isinstance(trait, Ability)]


def skill_lists(sheet: Sheet) -> tuple[SkillList, ...]:
    """Return the lists that he may learn from. Most henchmen have none until promoted."""
    if sheet.warrior.rank is Rank.HENCHMAN and not sheet.tally(LEARNS_SKILLS):
        return ()
    opened = (each for ability in _abilities(sheet) for each in ability.skill_lists)
    of_type = sheet.type_or_copy.skill_lists if sheet.type_or_copy else ()
    ids = (*of_type, *sheet.warrior.skill_lists, *opened)
    return tuple(filter(None, (sheet.rules.find(SKILL_LIST, each) for each in dict.fromkeys(ids))))


def _holds(sheet: Sheet, ref: str) -> bool:
    """Tell whether he has that trait, even if he cannot use it just now."""
    on_roster = any(each.ref == ref for each in sheet.warrior.traits)
    return on_roster or any(each.ref == ref for each in sheet.trait_set.traits)


def learnable_skills(sheet: Sheet, lists: Iterable[SkillList] | None = None) -> list[Skill]:
    """Return the skills that he may take, from his own lists unless others are given."""
    open_to_him = {each.id for each in (skill_lists(sheet) if lists is None else lists)}
    return [
        skill
        for skill in sheet.rules.allowed(SKILL)
        if not open_to_him.isdisjoint(skill.lists)
        and skill.learners.holds(sheet.facts)
        and (skill.repeatable or not _holds(sheet, skill.ref))
        and is_room_for_skill(sheet, skill)
    ]


def lores(sheet: Sheet) -> tuple[Lore, ...]:
    """Return the lores from which he casts."""
    abilities = _abilities(sheet)
    overriding = [each for each in abilities if each.supplants_lore] or abilities
    ids = (each.lore for each in overriding if each.lore)
    return tuple(sheet.rules.get(LORE, each) for each in dict.fromkeys(ids))


def lore(sheet: Sheet) -> Lore | None:
    """Return his first lore, if he is a caster at all."""
    return next(iter(lores(sheet)), None)


def known_spells(sheet: Sheet) -> list[Spell]:
    return list(dict.fromkeys(t for t in sheet.trait_set.traits if isinstance(t, Spell)))


def mastery(sheet: Sheet, spell: Spell) -> int:
    """Return what he takes off its difficulty: 1 for each time that he learned it again."""
    return max(0, sum(each.ref == spell.ref for each in sheet.warrior.traits) - 1)


def open_spells(sheet: Sheet, of: Lore) -> tuple[Spell, ...]:
    spells = (sheet.rules.get(SPELL, each) for each in of.spells)
    allowed = tuple(spell for spell in spells if spell.ref not in sheet.rules.banned)
    return OPEN_SPELLS.apply(sheet, sheet, allowed)


def unknown_spells(sheet: Sheet) -> list[Spell]:
    spells = (spell for known in lores(sheet) for spell in open_spells(sheet, known))
    return [spell for spell in dict.fromkeys(spells) if not _holds(sheet, spell.ref)]


def starting_spells(sheet: Sheet) -> int:
    return sheet.tally(STARTING_SPELLS, base=1).value if lores(sheet) else 0


def _count_held(sheet: Sheet, kind: str) -> int:
    """Count the traits of a kind on his roster entry, whether or not the rules know them."""
    return sum(each.kind == kind for each in sheet.warrior.traits)


def spells_due(sheet: Sheet) -> int:
    return max(0, starting_spells(sheet) - _count_held(sheet, SPELL.id))


def spell_rolls(sheet: Sheet) -> int:
    return max(1, sheet.tally(SPELL_ROLLS, base=1).value)


def chooses_next_spell(sheet: Sheet) -> bool:
    return _count_held(sheet, SPELL.id) < sheet.tally(CHOSEN_SPELLS).value


def skills_due(sheet: Sheet) -> int:
    return max(0, sheet.tally(STARTING_SKILLS).value - _count_held(sheet, SKILL.id))


def picked(sheet: Sheet, kind: str) -> int:
    """Count his traits of a kind, apart from those that come with his type."""
    born_with = sheet.type.grants if sheet.type else ()
    return sum(held.kind == kind and held.ref not in born_with for held in sheet.warrior.traits)
