"""The builder's use cases. Each takes only what the rules offer; `adjusting` takes anything."""

from collections.abc import Iterable
from typing import TypeVar

from wyrdhouse.app.workshop import Workshop
from wyrdhouse.dice import Seeded
from wyrdhouse.errors import InputError
from wyrdhouse.warband import changes, offers, recruiting, training
from wyrdhouse.warband.effects import Equip, Gain, Leave, Lose, Reinforce, Unequip
from wyrdhouse.warband.legality import Problem
from wyrdhouse.warband.lists import Rank, WarriorType
from wyrdhouse.warband.offers import Offer
from wyrdhouse.warband.roster import Gear, Held
from wyrdhouse.warband.sheet import Sheet
from wyrdhouse.warband.traits import Skill, Spell
from wyrdhouse.warband.words import gear_name, held_name

T = TypeVar("T")


def _allow(refusal: Problem | None) -> None:
    if refusal:
        raise InputError(str(refusal))


def _taken(found: Iterable[Offer[T]]) -> T:
    offer = next(iter(found), None)
    if offer is None:
        raise InputError("that is not on offer")
    _allow(offer.refusal)
    return offer.thing


def recruits(shop: Workshop) -> list[Offer[WarriorType]]:
    """A warband that is being typed in may have its leader, whenever he was hired."""
    band = shop.band
    ranks = [Rank.HIRED_SWORD] if shop.is_new else [Rank.HIRED_SWORD, Rank.DRAMATIS_PERSONA]
    return [
        *offers.recruits(band, new=not shop.needs_reason),
        *(each for rank in ranks for each in offers.hirelings(band, rank, new=shop.is_new)),
    ]


def hire(shop: Workshop, type_id: str, reason: str = "") -> str:
    """The id of the new warrior."""
    kind = _taken(offer for offer in recruits(shop) if offer.thing.id == type_id)
    warrior = recruiting.fresh(shop.band, kind, starting=shop.is_new)
    shop.correct(f"Hired {warrior.name}", recruiting.joining(shop.band, warrior), reason)
    return warrior.id


def dismiss(shop: Workshop, warrior_id: str, reason: str = "") -> None:
    name = shop.band.roster.warrior(warrior_id).name
    shop.correct(f"Dismissed {name}", [Leave(warrior=warrior_id, fate="dismissed")], reason)


def enlarge(shop: Workshop, warrior_id: str, reason: str = "") -> None:
    sheet = shop.band.sheet(warrior_id)
    _allow(offers.reinforce_refusal(sheet, new=shop.is_new))
    shop.correct(f"{sheet.warrior.name}: one more", [Reinforce(warrior=warrior_id)], reason)


def reduce(shop: Workshop, warrior_id: str, reason: str = "") -> None:
    warrior = shop.band.roster.warrior(warrior_id)
    if warrior.count == 1:
        raise InputError(f"to lose its last model, dismiss {warrior.name}")
    gone = Leave(warrior=warrior_id, fate="dismissed", count=1)
    shop.correct(f"{warrior.name}: one fewer", [gone], reason)


def arm(shop: Workshop, warrior_id: str, gear: Gear, reason: str = "") -> None:
    sheet = shop.band.sheet(warrior_id)
    _taken(offer for offer in offers.listed_gear(sheet, new=shop.is_new) if offer.thing == gear)
    owed = gear.but(bound=True)
    taken = Equip(warrior=warrior_id, gear=owed if owed in recruiting.free_gear(sheet) else gear)
    shop.correct(f"{sheet.warrior.name} takes {gear_name(sheet.rules, gear)}", [taken], reason)


def change_kit(shop: Workshop, warrior_id: str, number: int, reason: str = "") -> None:
    sheet = shop.band.sheet(warrior_id)
    if sheet.type is None or not 0 <= number < len(sheet.type.kits):
        raise InputError("there is no such kit")
    kit = recruiting.fresh(shop.band, sheet.type, kit=number).equipment
    title = (
        f"{sheet.warrior.name} comes with {recruiting.kit_name(shop.band, sheet.type.kits[number])}"
    )
    shop.correct(title, changes.rearming(sheet.warrior, kit), reason)


def _holder(shop: Workshop, warrior_id: str | None) -> str:
    return shop.band.roster.warrior(warrior_id).name if warrior_id else shop.band.roster.name


def discard(shop: Workshop, warrior_id: str | None, gear: Gear, reason: str = "") -> None:
    title = f"{_holder(shop, warrior_id)} gives up {gear_name(shop.band.rules, gear)}"
    shop.correct(title, [Unequip(warrior=warrior_id, gear=gear)], reason)


def stash(shop: Workshop, warrior_id: str, gear: Gear) -> None:
    sheet = shop.band.sheet(warrior_id)
    title = f"{sheet.warrior.name} stashes {gear_name(sheet.rules, gear)}"
    shop.change(title, changes.stashing(sheet, gear))


def in_stash(shop: Workshop, sheet: Sheet) -> list[Gear]:
    """What he may take from it: a group needs one for each model."""
    kept = shop.band.roster.stash
    enough = (gear for gear in dict.fromkeys(kept) if kept.count(gear) >= sheet.warrior.count)
    takes = sheet.warrior.rank.is_member
    return [gear for gear in enough if takes and offers.may_carry(sheet, gear, new=shop.is_new)]


def unstash(shop: Workshop, warrior_id: str, gear: Gear) -> None:
    sheet = shop.band.sheet(warrior_id)
    _allow(offers.carry_refusal(sheet, gear, new=shop.is_new))
    title = f"{sheet.warrior.name} takes {gear_name(sheet.rules, gear)} from the stash"
    shop.change(title, changes.unstashing(sheet, gear))


def _gain(sheet: Sheet, ref: str) -> tuple[str, list[Gain]]:
    held = Held(ref=ref)
    title = f"{sheet.warrior.name} gains {held_name(sheet.rules, held)}"
    return title, [Gain(warrior=sheet.warrior.id, trait=held)]


def mutate(shop: Workshop, warrior_id: str, ref: str, reason: str = "") -> None:
    sheet = shop.band.sheet(warrior_id)
    _taken(offer for offer in offers.mutations(sheet) if offer.thing.ref == ref)
    shop.correct(*_gain(sheet, ref), reason)


def skills_open(shop: Workshop, sheet: Sheet) -> list[Skill]:
    return training.learnable_skills(sheet) if training.skills_due(sheet) or not shop.is_new else []


def spells_open(shop: Workshop, sheet: Sheet) -> list[Spell]:
    return training.unknown_spells(sheet) if training.spells_due(sheet) or not shop.is_new else []


def learn(shop: Workshop, warrior_id: str, ref: str, reason: str = "") -> None:
    """A skill, or a spell that the player chose or rolled with his own die."""
    sheet = shop.band.sheet(warrior_id)
    if any(skill.ref == ref for skill in skills_open(shop, sheet)):
        due = training.skills_due(sheet)
    elif any(spell.ref == ref for spell in spells_open(shop, sheet)):
        due = training.spells_due(sheet)
    else:
        raise InputError(f"{sheet.warrior.name} cannot learn that")
    (shop.change if due else shop.correct)(*_gain(sheet, ref), reason)


def roll_spell(shop: Workshop, warrior_id: str, seed: str) -> Spell:
    """A starting spell, by the app's die."""
    sheet = shop.band.sheet(warrior_id)
    is_due = training.spells_due(sheet)
    spell = recruiting.random_spell(sheet, Seeded(seed), "first-spell") if is_due else None
    if spell is None:
        raise InputError(f"{sheet.warrior.name} has no spell to roll for")
    shop.change(*_gain(sheet, spell.ref), "Rolled by the app")
    return spell


def forget(shop: Workshop, warrior_id: str | None, held: Held, reason: str = "") -> None:
    title = f"{_holder(shop, warrior_id)} loses {held_name(shop.band.rules, held)}"
    shop.correct(title, [Lose(warrior=warrior_id, trait=held)], reason)
