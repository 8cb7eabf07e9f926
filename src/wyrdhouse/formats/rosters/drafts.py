"""From the warriors that a file lists to a whole roster. Both formats end here."""

import itertools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from wyrdhouse.formats.rosters.fields import listed, words
from wyrdhouse.formats.rosters.matching import exact, match, slug
from wyrdhouse.formats.rosters.profiles import TypedProfile, average, with_shown_profile
from wyrdhouse.formats.rosters.reader import MOST_ENTRIES, MOST_MODELS, DraftOwner, RosterReader
from wyrdhouse.rules import Node
from wyrdhouse.warband.lists import WARRIOR, Rank, WarbandList
from wyrdhouse.warband.profile import CHARACTERISTICS
from wyrdhouse.warband.recruiting import with_free_gear, with_gear_bound
from wyrdhouse.warband.roster import Gear, Roster, Warrior, serial
from wyrdhouse.warband.sheet import Band, Sheet
from wyrdhouse.warband.traits import SKILL_LIST, SkillList


@dataclass
class WarriorDraft:
    """A warrior as far as his own lines tell. One with no id has never been on a roster."""

    warrior: Warrior
    owner: DraftOwner
    at: Node
    profile: TypedProfile | None = None
    leads: bool | None = None


def collect_drafts(found: Iterable[WarriorDraft]) -> list[WarriorDraft]:
    """Reads no further than the limits allow."""
    drafts: list[WarriorDraft] = []
    for draft in found:
        if len(drafts) == MOST_ENTRIES:
            raise draft.at.error(f"over the limit of {MOST_ENTRIES} Heroes, groups and hirelings")
        if len(draft.warrior.equipment) > MOST_MODELS:
            raise draft.at.error(f"over the limit of {MOST_MODELS} items on one warrior")
        drafts.append(draft)
    return drafts


def start_draft(
    reading: RosterReader, name: str, type_at: Node, listing: WarbandList | None, rank: Rank
) -> WarriorDraft:
    """A draft with his name, type, rank and starting experience."""
    typed = words(type_at)
    kind = reading.warrior_type(type_at, listing, rank)
    owner = DraftOwner(name or (kind.name if kind else typed), kind=kind)
    if kind is None:
        reading.custom(owner, type_at, "warrior type", typed)
    elif not kind.rank.is_member:
        rank = kind.rank
    warrior = Warrior(
        id="",
        name=name,
        type=kind.id if kind else reading.custom_id(WARRIOR, typed),
        type_name="" if kind else typed,
        rank=rank,
        experience=kind.experience if kind else 0,
    )
    return WarriorDraft(warrior, owner, type_at)


def skill_lists(
    reading: RosterReader, owner: DraftOwner, node: Node, own: Sequence[SkillList]
) -> tuple[str, ...]:
    """The ids of the lists named. "Special" is the first special one of `own`."""
    special = [each.but(aka=("special", "special skills")) for each in own if each.special]
    known = [*special, *reading.rules.all(SKILL_LIST)]
    ids = []
    for at in listed(node):
        reading.count(1, at)
        name = words(at)
        found = exact(name.lower().removesuffix("skills"), known)
        found = found or reading.accept(match(name, known), name, at)
        if found is None:
            reading.custom(owner, at, "skill list", name)
        ids.append(found.id if found else slug(name))
    return tuple(dict.fromkeys(ids))


def assemble_roster(
    reading: RosterReader, roster: Roster, drafts: Sequence[WarriorDraft]
) -> Roster:
    """Give out ids, names and free gear, find the leader, and settle the typed profiles."""
    typed_in = [draft for draft in drafts if not draft.warrior.id]
    recruited = _give_ids(roster.recruited, drafts)
    _give_names(drafts)
    roster = roster.but(
        warriors=tuple(draft.warrior for draft in drafts),
        leader=_leader(reading, drafts),
        recruited=recruited,
    )
    band = Band(reading.rules, roster)
    for draft in typed_in:
        draft.warrior = _equipped(Sheet(band, draft.warrior))
    for draft in drafts:
        if draft.profile:
            draft.warrior = _profiled(
                reading, Sheet(band, draft.warrior), draft.profile, draft.owner
            )
    warriors = (draft.warrior.but(notes="\n".join(draft.owner.notes)) for draft in drafts)
    return roster.but(warriors=tuple(sorted(warriors, key=lambda each: serial(each.id))))


def _give_ids(recruited: int, drafts: Sequence[WarriorDraft]) -> int:
    """Returns how many warriors the warband has had."""
    recruited = max([recruited, *(serial(draft.warrior.id) for draft in drafts)])
    seen = set()
    for draft in drafts:
        if draft.warrior.id in seen:
            raise draft.at.error(f"two warriors have the id {draft.warrior.id}; take one's away")
        if not draft.warrior.id:
            recruited += 1
            draft.warrior = draft.warrior.but(id=f"w{recruited}")
        seen.add(draft.warrior.id)
    return recruited


def _give_names(drafts: Sequence[WarriorDraft]) -> None:
    taken = {draft.warrior.name for draft in drafts}
    for draft in drafts:
        if not draft.warrior.name:
            numbered = (f"{draft.owner.name} {number}" for number in itertools.count(2))
            names = itertools.chain([draft.owner.name], numbered)
            draft.warrior = draft.warrior.but(name=next(n for n in names if n not in taken))
            taken.add(draft.warrior.name)


def _leader(reading: RosterReader, drafts: Sequence[WarriorDraft]) -> str | None:
    """Whoever is marked; failing that the list's own leader; failing that the first Hero."""
    marked = [draft for draft in drafts if draft.leads]
    for rival in marked[1:]:
        reading.warn(rival.at, f"{rival.warrior.name} is marked as leader too; the first one leads")
    heroes = [d for d in drafts if d.warrior.rank is Rank.HERO and d.leads is None]
    kinds = ((draft, reading.rules.find(WARRIOR, draft.warrior.type)) for draft in heroes)
    born = [draft for draft, kind in kinds if kind and kind.leader]
    return next((draft.warrior.id for draft in (*marked, *born, *heroes)), None)


def _equipped(sheet: Sheet) -> Warrior:
    """A hireling who lists no gear has his first kit. Others have what is free, listed or not."""
    warrior, kind = sheet.warrior, sheet.type
    if kind and kind.kits and not warrior.equipment:
        warrior = warrior.but(equipment=tuple(Gear(item=each) for each in kind.kits[0]))
    armed = with_free_gear(Sheet(sheet.band, warrior))
    return with_gear_bound(Sheet(sheet.band, armed), starting=True)


def _profiled(
    reading: RosterReader, sheet: Sheet, typed: TypedProfile, owner: DraftOwner
) -> Warrior:
    values = dict(typed.values)
    for name, roll in typed.dice.items():
        if not (sheet.type and sheet.type.rolled.get(name) == roll):
            values[name] = average(roll)
            reading.note(owner, typed.at, f"{name} {roll}", f"his profile has {values[name]}")
    for remark in typed.remarks:
        reading.note(owner, typed.at, remark, "his profile has the first value")
    if typed.save:
        owner.notes.append(f"Sv {typed.save}")
        reading.warn(typed.at, "typed saves are kept in the notes; a save comes from the armour")
    missing = [name for name in CHARACTERISTICS if name not in {*values, *typed.dice}]
    if missing and sheet.type is None:
        reading.warn(typed.at, f"{owner.name}: his profile lacks {', '.join(missing)}")
    warrior = with_shown_profile(sheet, values)
    shown = Sheet(sheet.band, warrior).profile
    for name, value in values.items():
        if shown.of(name) != value:
            why = f"the rules make it {shown.of(name)}"
            reading.note(owner, typed.at, f"{name} {value}", why)
    return warrior
