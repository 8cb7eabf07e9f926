"""The builder's use cases. They accept only what the rules offer, unlike `adjusting`."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from wyrdhouse.app.warbands.editor import RosterEditor
from wyrdhouse.dice import Seeded
from wyrdhouse.errors import InputError
from wyrdhouse.warband import changes, offers, recruiting, training
from wyrdhouse.warband.allowed import is_offered, not_allowed
from wyrdhouse.warband.effects import Equip, Gain, Leave, Lose, Reinforce, Unequip
from wyrdhouse.warband.legality import Problem
from wyrdhouse.warband.lists import Rank, WarriorType, hireling_types
from wyrdhouse.warband.offers import PricedOffer
from wyrdhouse.warband.roster import Gear, HeldTrait
from wyrdhouse.warband.sheet import Sheet
from wyrdhouse.warband.traits import Skill, Spell
from wyrdhouse.warband.wording import gear_name, held_name

T = TypeVar("T")


def _raise_if_refused(refusal: Problem | None) -> None:
    if refusal:
        raise InputError(str(refusal))


def _accept(found: Iterable[PricedOffer[T]]) -> T:
    offer = next(iter(found), None)
    if offer is None:
        raise InputError("that is not on offer")
    _raise_if_refused(offer.refusal)
    return offer.thing


def recruits(editor: RosterEditor) -> list[PricedOffer[WarriorType]]:
    """Offer the list's own warriors. A warband that is being typed in may still add its leader."""
    return offers.recruits(editor.band, new=not editor.needs_reason)


def hireling_ranks(editor: RosterEditor) -> list[Rank]:
    return [Rank.HIRED_SWORD] if editor.is_new else [Rank.HIRED_SWORD, Rank.DRAMATIS_PERSONA]


def hirelings(
    editor: RosterEditor, among: Iterable[WarriorType]
) -> Iterator[PricedOffer[WarriorType]]:
    """Offer those of the hirelings who would join. Each is worked out only as it is read."""
    ranks = hireling_ranks(editor)
    return offers.hire_offers(editor.band, (k for k in among if k.rank in ranks), editor.is_new)


def hire(editor: RosterEditor, type_id: str, reason: str = "") -> str:
    """Hire a warrior of that type, and return his id."""
    band = editor.band
    named = [each for each in hireling_types(band.rules) if each.id == type_id]
    if named and not is_offered(band.rules, named[0], band.list):
        raise InputError(not_allowed(named[0].name))
    found = (*hirelings(editor, named), *recruits(editor))
    kind = _accept(offer for offer in found if offer.thing.id == type_id)
    kit = offers.open_kits(band, kind)[0]
    warrior = recruiting.new_recruit(band, kind, kit=kit, starting=editor.is_new)
    editor.override(f"Hired {warrior.name}", recruiting.joining(editor.band, warrior), reason)
    return warrior.id


def dismiss(editor: RosterEditor, warrior_id: str, reason: str = "") -> None:
    name = editor.band.roster.warrior(warrior_id).name
    gone = Leave(warrior=warrior_id, fate="dismissed", mourned=False)
    editor.override(f"Dismissed {name}", [gone], reason)


def add_model(editor: RosterEditor, warrior_id: str, reason: str = "") -> None:
    sheet = editor.band.sheet(warrior_id)
    _raise_if_refused(offers.reinforce_refusal(sheet, new=editor.is_new))
    editor.override(f"{sheet.warrior.name}: one more", [Reinforce(warrior=warrior_id)], reason)


def remove_model(editor: RosterEditor, warrior_id: str, reason: str = "") -> None:
    warrior = editor.band.roster.warrior(warrior_id)
    if warrior.count == 1:
        raise InputError(f"to lose its last model, dismiss {warrior.name}")
    gone = Leave(warrior=warrior_id, fate="dismissed", count=1, mourned=False)
    editor.override(f"{warrior.name}: one fewer", [gone], reason)


def arm(editor: RosterEditor, warrior_id: str, gear: Gear, reason: str = "") -> None:
    sheet = editor.band.sheet(warrior_id)
    _accept(offer for offer in offers.listed_gear(sheet, new=editor.is_new) if offer.thing == gear)
    owed = gear.but(bound=True)
    taken = Equip(warrior=warrior_id, gear=owed if owed in recruiting.free_gear(sheet) else gear)
    editor.override(f"{sheet.warrior.name} takes {gear_name(sheet.rules, gear)}", [taken], reason)


def change_kit(editor: RosterEditor, warrior_id: str, number: int, reason: str = "") -> None:
    sheet = editor.band.sheet(warrior_id)
    if sheet.type is None or not 0 <= number < len(sheet.type.kits):
        raise InputError("there is no such kit")
    kit = recruiting.new_recruit(editor.band, sheet.type, kit=number).equipment
    name = recruiting.kit_name(editor.band, sheet.type.kits[number])
    title = f"{sheet.warrior.name} comes with {name}"
    editor.override(title, changes.change_equipment(sheet.warrior, kit), reason)


def _holder_name(editor: RosterEditor, warrior_id: str | None) -> str:
    return editor.band.roster.warrior(warrior_id).name if warrior_id else editor.band.roster.name


def discard(editor: RosterEditor, warrior_id: str | None, gear: Gear, reason: str = "") -> None:
    title = f"{_holder_name(editor, warrior_id)} gives up {gear_name(editor.band.rules, gear)}"
    editor.override(title, [Unequip(warrior=warrior_id, gear=gear)], reason)


def stash(editor: RosterEditor, warrior_id: str, gear: Gear) -> None:
    sheet = editor.band.sheet(warrior_id)
    title = f"{sheet.warrior.name} stashes {gear_name(sheet.rules, gear)}"
    editor.change(title, changes.move_to_stash(sheet, gear))


def in_stash(editor: RosterEditor, sheet: Sheet) -> list[Gear]:
    """List what he may take from the stash. A group needs one for each model."""
    kept = editor.band.roster.stash
    enough = (gear for gear in dict.fromkeys(kept) if kept.count(gear) >= sheet.warrior.count)
    return [gear for gear in enough if offers.may_carry(sheet, gear, new=editor.is_new)]


def unstash(editor: RosterEditor, warrior_id: str, gear: Gear) -> None:
    sheet = editor.band.sheet(warrior_id)
    _raise_if_refused(offers.carry_refusal(sheet, gear, new=editor.is_new))
    title = f"{sheet.warrior.name} takes {gear_name(sheet.rules, gear)} from the stash"
    editor.change(title, changes.take_from_stash(sheet, gear))


def _gain(sheet: Sheet, ref: str) -> tuple[str, list[Gain]]:
    held = HeldTrait(ref=ref)
    title = f"{sheet.warrior.name} gains {held_name(sheet.rules, held)}"
    return title, [Gain(warrior=sheet.warrior.id, trait=held)]


def mutate(editor: RosterEditor, warrior_id: str, ref: str, reason: str = "") -> None:
    sheet = editor.band.sheet(warrior_id)
    _accept(offer for offer in offers.mutations(sheet) if offer.thing.ref == ref)
    editor.override(*_gain(sheet, ref), reason)


def available_skills(editor: RosterEditor, sheet: Sheet) -> list[Skill]:
    return (
        training.learnable_skills(sheet) if training.skills_due(sheet) or not editor.is_new else []
    )


def available_spells(editor: RosterEditor, sheet: Sheet) -> list[Spell]:
    if training.spells_due(sheet):
        return spells_rolled(editor, sheet) or training.unknown_spells(sheet)
    return [] if editor.is_new else training.unknown_spells(sheet)


def _rolls_key(sheet: Sheet) -> str:
    """The record keeps the rolls for each of his starting spells under this."""
    return f"rolled-spells/{sheet.warrior.id}/{training.spells_due(sheet)}"


def spells_rolled(editor: RosterEditor, sheet: Sheet) -> list[Spell]:
    """Return the spells that the app has rolled for him, of which he has yet to pick one."""
    memos = (entry.memo.get(_rolls_key(sheet)) for entry in reversed(editor.entries_since_battle))
    refs = next((each for each in memos if isinstance(each, list)), [])
    return [spell for spell in training.unknown_spells(sheet) if spell.ref in refs]


def learn(editor: RosterEditor, warrior_id: str, ref: str, reason: str = "") -> None:
    """Teach him a skill, or a spell that the player chose or rolled with his own die."""
    sheet = editor.band.sheet(warrior_id)
    if any(skill.ref == ref for skill in available_skills(editor, sheet)):
        due = training.skills_due(sheet)
    elif any(spell.ref == ref for spell in available_spells(editor, sheet)):
        due = training.spells_due(sheet)
    else:
        raise InputError(f"{sheet.warrior.name} cannot learn that")
    (editor.change if due else editor.override)(*_gain(sheet, ref), reason)


def roll_starting_spell(editor: RosterEditor, warrior_id: str, seed: str) -> list[Spell]:
    """Return the spells rolled. If there are several, he learns none until his player picks."""
    sheet = editor.band.sheet(warrior_id)
    is_due = training.spells_due(sheet)
    if is_due and (rolled := spells_rolled(editor, sheet)):
        return rolled
    spells = recruiting.rolled_spells(sheet, Seeded(seed), "first-spell") if is_due else []
    if not spells:
        raise InputError(f"{sheet.warrior.name} has no spell to roll for")
    if len(spells) == 1:
        editor.change(*_gain(sheet, spells[0].ref), "Rolled by the app")
    else:
        title = f"{sheet.warrior.name} rolls {' and '.join(spell.name for spell in spells)}"
        editor.change(title, [], "Rolled by the app", {_rolls_key(sheet): [s.ref for s in spells]})
    return spells


def forget(editor: RosterEditor, warrior_id: str | None, held: HeldTrait, reason: str = "") -> None:
    title = f"{_holder_name(editor, warrior_id)} loses {held_name(editor.band.rules, held)}"
    editor.override(title, [Lose(warrior=warrior_id, trait=held)], reason)
