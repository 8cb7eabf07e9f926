"""A warrior's card: all that a page or a printout shows of him, in words."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from wyrdhouse.combat.blow import IMPOSSIBLE
from wyrdhouse.combat.fighter import fighter
from wyrdhouse.combat.plan import defence
from wyrdhouse.combat.stats import ARMOUR_SAVE
from wyrdhouse.combat.terms import MELEE, SHOOTING
from wyrdhouse.rules import Entry, Ruleset, Trait
from wyrdhouse.warband import training
from wyrdhouse.warband.gear import upgrades_of
from wyrdhouse.warband.items import ITEM
from wyrdhouse.warband.lists import Rank
from wyrdhouse.warband.profile import CHARACTERISTICS, Characteristic
from wyrdhouse.warband.roster import Gear, HeldTrait, Warrior
from wyrdhouse.warband.sheet import Band, Sheet
from wyrdhouse.warband.tracks import TRACK, TrackPosition, track_positions
from wyrdhouse.warband.training import lores
from wyrdhouse.warband.traits import CONDITION, Ability, Mutation, Spell
from wyrdhouse.warband.wording import REMINDERS, gear_name, held_name, time_left, type_name

SECTIONS = {
    Rank.HERO: "Heroes",
    Rank.HENCHMAN: "Henchmen",
    Rank.HIRED_SWORD: "Hired Swords",
    Rank.DRAMATIS_PERSONA: "Dramatis Personae",
}
_HEADINGS = {
    "skill": "Skills",
    "spell": "Spells",
    "mutation": "Mutations",
    "injury": "Injuries",
    "condition": "Conditions",
}
_GEAR, _OTHER = "Gear", "Rules"


class Note(NamedTuple):
    """A piece of gear or a trait."""

    name: str
    text: str = ""
    aside: str = ""
    """Shown in brackets after the name: a difficulty, or how long it lasts."""
    house_rules: tuple[str, ...] = ()
    is_inert: bool = False
    """No active rule knows it."""

    def __str__(self) -> str:
        return f"{self.name} ({self.aside})" if self.aside else self.name


class CharacteristicCell(NamedTuple):
    """A characteristic as it stands."""

    name: Characteristic
    shown: str
    change: int
    """From his type's own."""
    reasons: str


class SaveCell(NamedTuple):
    """His armour save in close combat, with what he would hold."""

    shown: str
    reasons: str
    otherwise: str
    """His save against shots, where that differs."""


@dataclass(frozen=True)
class Card:
    warrior: Warrior
    type: str
    is_known: bool
    """Whether an active rule knows his type."""
    is_leader: bool
    scores: tuple[CharacteristicCell, ...]
    save: SaveCell
    notes: dict[str, list[Note]]
    """By heading, with no heading empty."""
    skill_lists: tuple[str, ...]
    tracks: tuple[TrackPosition, ...]

    @property
    def subtitle(self) -> str:
        """What his name does not say already."""
        count = self.warrior.count
        if count > 1:
            return f"{count} × {self.type}"
        return "" if self.type == self.warrior.name else self.type


def house_rules_on(rules: Ruleset, *refs: str) -> tuple[str, ...]:
    return tuple(rule for rule, touched in rules.touched.items() if not touched.isdisjoint(refs))


def entry_note(rules: Ruleset, entry: Entry) -> Note:
    aside = ""
    if isinstance(entry, Spell):
        aside = "automatic" if entry.difficulty is None else f"{entry.difficulty}+"
    return Note(entry.name, entry.summary, aside, house_rules_on(rules, entry.ref))


def gear_note(rules: Ruleset, gear: Gear) -> Note:
    name, item = gear_name(rules, gear), rules.find(ITEM, gear.item)
    if item is None:
        return Note(name, is_inert=True)
    entries = (item, *upgrades_of(rules, gear))
    text = " ".join(entry.summary for entry in entries)
    return Note(name, text, house_rules=house_rules_on(rules, *(each.ref for each in entries)))


def held_note(rules: Ruleset, held: HeldTrait) -> Note:
    entry, name = rules.entry(held.ref), held_name(rules, held)
    note = entry_note(rules, entry)._replace(name=name) if entry else Note(name, is_inert=True)
    return note._replace(aside=f"{time_left(held)} left") if time_left(held) else note


def counted(notes: Iterable[Note]) -> list[Note]:
    """Those that are alike, as one."""
    return [
        note._replace(name=f"{count} × {note.name}") if count > 1 else note
        for note, count in Counter(notes).items()
    ]


def _scores(sheet: Sheet) -> Iterator[CharacteristicCell]:
    warrior, kind = sheet.warrior, sheet.type_or_copy
    for name in CHARACTERISTICS:
        value, advances = sheet.profile.of(name), warrior.advances.count(name)
        usual = kind.profile.of(name) if kind else value
        reasons = [
            str(sheet.trained.of(name) - advances),
            *([f"advances {advances:+}"] if advances else []),
            *map(str, sheet.characteristic(name).parts),
        ]
        rolled = sheet.rolled.get(name)
        explained = ", ".join(reasons) if len(reasons) > 1 else ""
        yield CharacteristicCell(name, str(rolled or value), value - usual, explained)


def _need(faces: float) -> str:
    """The roll for a save that passes on that many faces of the die."""
    return f"{max(1, IMPOSSIBLE - faces):g}+" if faces > 0 else "–"


def _save(sheet: Sheet) -> SaveCell:
    who = fighter(sheet)
    melee, shot = (
        defence(who.effective(who.fresh), frozenset({term.id})).tally(ARMOUR_SAVE)
        for term in (MELEE, SHOOTING)
    )
    reasons = (
        f"{part.label} {_need(part.amount)}" if part.operation == "set" else str(part)
        for part in melee.parts
    )
    against_shots = f"{_need(shot.value) if shot else 'none'} against shots"
    otherwise = "" if shot.value == melee.value else against_shots
    return SaveCell(_need(melee.value), ", ".join(reasons), otherwise)


def is_supplanted(sheet: Sheet, trait: Trait) -> bool:
    """Whether it gives a lore that has given way to another."""
    lore = trait.lore if isinstance(trait, Ability) else None
    return lore is not None and all(each.id != lore for each in lores(sheet))


def _inborn(sheet: Sheet) -> Iterator[Trait]:
    """What his type, race, list and circumstances give him, but not all that those grant."""
    listing = sheet.band.list if sheet.warrior.rank.is_member else None
    refs = (
        *(ref for source in (sheet.type_or_copy, sheet.race) if source for ref in source.grants),
        *(listing.members_have if listing else ()),
    )
    refs += tuple(ref for ref in sheet.personal_refs if ref.startswith(CONDITION.ref("")))
    held = {each.ref for each in sheet.warrior.traits}
    for entry in map(sheet.rules.entry, dict.fromkeys(refs)):
        if isinstance(entry, Trait) and entry.ref not in held and not is_supplanted(sheet, entry):
            yield entry


def _notes(sheet: Sheet) -> dict[str, list[Note]]:
    rules, warrior = sheet.rules, sheet.warrior
    found: dict[str, list[Note]] = {each: [] for each in (_GEAR, *_HEADINGS.values(), _OTHER)}
    found[_GEAR] = [gear_note(rules, gear) for gear in warrior.equipment]
    for trait in _inborn(sheet):
        heading = _HEADINGS.get(trait.ref.partition(".")[0], _OTHER)
        found[heading].append(entry_note(rules, trait))
    born_with = sheet.former_type.grants.items() if sheet.former_type else ()
    found[_OTHER] += (Note(name, is_inert=True) for ref, name in born_with if not rules.entry(ref))
    acting = {trait.ref for trait in sheet.trait_set.traits}
    for held in warrior.traits:
        note, entry = held_note(rules, held), rules.entry(held.ref)
        if isinstance(entry, Spell) and entry.difficulty is not None:
            difficulty = entry.difficulty - training.mastery(sheet, entry)
            note = entry_note(rules, entry.but(difficulty=max(0, difficulty)))
            if note in found[_HEADINGS[held.kind]]:
                continue
        if entry and entry.ref not in acting:
            note = note._replace(aside="no effect just now")
        heading = entry.heading if isinstance(entry, Mutation) else _HEADINGS.get(held.kind, _OTHER)
        found.setdefault(heading, []).append(note)
    found[_OTHER] += (
        Note(track.replace("-", " ").capitalize(), aside=str(points), is_inert=True)
        for track, points in warrior.tracks.items()
        if points and rules.find(TRACK, track) is None
    )
    found[_OTHER] += (Note(r.name, r.text, r.figure) for r in REMINDERS.apply(sheet, sheet, ()))
    return {heading: counted(notes) for heading, notes in found.items() if notes}


def card(sheet: Sheet) -> Card:
    return Card(
        sheet.warrior,
        type_name(sheet),
        sheet.type is not None,
        sheet.is_leader,
        tuple(_scores(sheet)),
        _save(sheet),
        _notes(sheet),
        tuple(each.name for each in training.skill_lists(sheet)),
        track_positions(sheet),
    )


def sections(band: Band) -> dict[str, list[Sheet]]:
    """The warriors under their headings, the leader first."""
    ordered = sorted(band.sheets, key=lambda sheet: not sheet.is_leader)
    found = {title: [s for s in ordered if s.warrior.rank is r] for r, title in SECTIONS.items()}
    return {title: sheets for title, sheets in found.items() if sheets}


def stash_notes(band: Band) -> list[Note]:
    return counted(gear_note(band.rules, gear) for gear in band.roster.stash)


def warband_notes(band: Band) -> list[Note]:
    """What the warband as a whole has."""
    rules, roster = band.rules, band.roster
    granted = filter(None, map(rules.entry, band.list.grants if band.list else ()))
    tracks = ((rules.find(TRACK, i), i, points) for i, points in roster.tracks.items() if points)
    return [
        *(entry_note(rules, entry) for entry in granted),
        *counted(held_note(rules, held) for held in roster.traits),
        *(
            Note(track.name, track.summary, str(points))
            if track
            else Note(track_id, aside=str(points), is_inert=True)
            for track, track_id, points in tracks
        ),
    ]
