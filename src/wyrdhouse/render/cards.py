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
from wyrdhouse.render.words.house_rules import card_text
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


class Note(NamedTuple):
    """A note describes one piece of gear or one trait."""

    name: str
    text: str = ""
    aside: str = ""
    """This follows the name in brackets: a difficulty, or how long it lasts."""
    house_rules: tuple[str, ...] = ()
    is_unknown: bool = False

    def __str__(self) -> str:
        return f"{self.name} ({self.aside})" if self.aside else self.name


class CharacteristicCell(NamedTuple):
    name: Characteristic
    shown: str
    change: int
    reasons: str


class SaveCell(NamedTuple):
    """This shows his armour save in close combat, with what he would hold."""

    shown: str
    reasons: str
    against_shots: str


@dataclass(frozen=True)
class Card:
    warrior: Warrior
    type: str
    is_type_known: bool
    is_leader: bool
    scores: tuple[CharacteristicCell, ...]
    save: SaveCell
    holdings: dict[str, list[Note]]
    """These are his gear, skills, injuries and the like, by heading."""
    special_rules: list[Note]
    skill_lists: tuple[str, ...]
    tracks: tuple[TrackPosition, ...]

    @property
    def notes(self) -> dict[str, list[Note]]:
        return self.holdings | ({"Rules": self.special_rules} if self.special_rules else {})

    @property
    def subtitle(self) -> str:
        """Return his type and number, unless his name says it all."""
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
    return Note(entry.name, card_text(rules, entry), aside, house_rules_on(rules, entry.ref))


def gear_note(rules: Ruleset, gear: Gear) -> Note:
    name, item = gear_name(rules, gear), rules.find(ITEM, gear.item)
    if item is None:
        return Note(name, is_unknown=True)
    entries = (item, *upgrades_of(rules, gear))
    text = " ".join(card_text(rules, entry) for entry in entries)
    return Note(name, text, house_rules=house_rules_on(rules, *(each.ref for each in entries)))


def held_note(rules: Ruleset, held: HeldTrait) -> Note:
    entry, name = rules.entry(held.ref), held_name(rules, held)
    note = entry_note(rules, entry)._replace(name=name) if entry else Note(name, is_unknown=True)
    return note._replace(aside=f"{time_left(held)} left") if time_left(held) else note


def merge_alike(notes: Iterable[Note]) -> list[Note]:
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


def _save_roll(faces: float) -> str:
    return f"{max(1, IMPOSSIBLE - faces):g}+" if faces > 0 else "–"


def _save(sheet: Sheet) -> SaveCell:
    who = fighter(sheet)
    melee, shot = (
        defence(who.effective(who.fresh), frozenset({term.id})).tally(ARMOUR_SAVE)
        for term in (MELEE, SHOOTING)
    )
    reasons = (
        f"{part.label} {_save_roll(part.amount)}" if part.operation == "set" else str(part)
        for part in melee.parts
    )
    shot_save = f"{_save_roll(shot.value) if shot else 'none'} against shots"
    against_shots = "" if shot.value == melee.value else shot_save
    return SaveCell(_save_roll(melee.value), ", ".join(reasons), against_shots)


def is_replaced_lore(sheet: Sheet, trait: Trait) -> bool:
    """Say whether the trait gives a lore that another lore has replaced."""
    lore = trait.lore if isinstance(trait, Ability) else None
    return lore is not None and all(each.id != lore for each in lores(sheet))


def _innate_traits(sheet: Sheet) -> Iterator[Trait]:
    """Yield the traits that his type, race, list and circumstances give him directly."""
    listing = sheet.band.list if sheet.warrior.rank.is_member else None
    refs = (
        *(ref for source in (sheet.type_or_copy, sheet.race) if source for ref in source.grants),
        *(listing.members_have if listing else ()),
    )
    refs += tuple(ref for ref in sheet.personal_refs if ref.startswith(CONDITION.ref("")))
    held = {each.ref for each in sheet.warrior.traits}
    for entry in map(sheet.rules.entry, dict.fromkeys(refs)):
        if (
            isinstance(entry, Trait)
            and entry.ref not in held
            and not is_replaced_lore(sheet, entry)
        ):
            yield entry


def _notes(sheet: Sheet) -> tuple[dict[str, list[Note]], list[Note]]:
    """Return his holdings by heading, and his special rules, which have no heading here."""
    rules, warrior = sheet.rules, sheet.warrior
    found: dict[str | None, list[Note]] = {"Gear": [gear_note(rules, g) for g in warrior.equipment]}
    found |= {heading: [] for heading in (*_HEADINGS.values(), None)}
    for trait in _innate_traits(sheet):
        found[_HEADINGS.get(trait.ref.partition(".")[0])].append(entry_note(rules, trait))
    born_with = sheet.former_type.grants.items() if sheet.former_type else ()
    found[None] += (Note(name, is_unknown=True) for ref, name in born_with if not rules.entry(ref))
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
        heading = entry.heading if isinstance(entry, Mutation) else _HEADINGS.get(held.kind)
        found.setdefault(heading, []).append(note)
    found[None] += (
        Note(track.replace("-", " ").capitalize(), aside=str(points), is_unknown=True)
        for track, points in warrior.tracks.items()
        if points and rules.find(TRACK, track) is None
    )
    found[None] += (Note(r.name, r.text, r.figure) for r in REMINDERS.apply(sheet, sheet, ()))
    holdings = {title: merge_alike(notes) for title, notes in found.items() if title and notes}
    return holdings, merge_alike(found[None])


def card(sheet: Sheet) -> Card:
    return Card(
        sheet.warrior,
        type_name(sheet),
        sheet.type is not None,
        sheet.is_leader,
        tuple(_scores(sheet)),
        _save(sheet),
        *_notes(sheet),
        tuple(each.name for each in training.skill_lists(sheet)),
        track_positions(sheet),
    )


def sections(band: Band) -> dict[str, list[Sheet]]:
    """Group the warriors under their headings, the leader first."""
    ordered = sorted(band.sheets, key=lambda sheet: not sheet.is_leader)
    found = {title: [s for s in ordered if s.warrior.rank is r] for r, title in SECTIONS.items()}
    return {title: sheets for title, sheets in found.items() if sheets}


def stash_notes(band: Band) -> list[Note]:
    return merge_alike(gear_note(band.rules, gear) for gear in band.roster.stash)


def warband_notes(band: Band) -> list[Note]:
    rules, roster = band.rules, band.roster
    granted = filter(None, map(rules.entry, band.list.grants if band.list else ()))
    tracks = ((rules.find(TRACK, i), i, points) for i, points in roster.tracks.items() if points)
    return [
        *(entry_note(rules, entry) for entry in granted),
        *merge_alike(held_note(rules, held) for held in roster.traits),
        *(
            Note(track.name, track.summary, str(points))
            if track
            else Note(track_id, aside=str(points), is_unknown=True)
            for track, track_id, points in tracks
        ),
    ]
