"""From the warriors that a file lists to a whole roster. Both formats end here."""

import itertools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from wyrdhouse.formats.rosters.fields import TypedProfile, list_entries, one_line
from wyrdhouse.formats.rosters.matching import exact, match, slug
from wyrdhouse.formats.rosters.reader import MOST_ENTRIES, MOST_MODELS, HolderReader, RosterReader
from wyrdhouse.rules import Node
from wyrdhouse.warband.changes import with_shown_profile
from wyrdhouse.warband.lists import WARRIOR, Rank, WarbandList
from wyrdhouse.warband.profile import CHARACTERISTICS, HIGHEST_CHARACTERISTIC
from wyrdhouse.warband.recruiting import with_free_gear, with_gear_bound
from wyrdhouse.warband.roster import Gear, Roster, Warrior, serial
from wyrdhouse.warband.sheet import Band, Sheet
from wyrdhouse.warband.traits import SKILL_LIST, SkillList


@dataclass
class WarriorDraft:
    """A draft is a warrior as far as his own lines tell. With no id, he is new to any roster."""

    warrior: Warrior
    holder: HolderReader
    at: Node
    profile: TypedProfile | None = None
    leads: bool | None = None


def collect_drafts(found: Iterable[WarriorDraft]) -> list[WarriorDraft]:
    drafts: list[WarriorDraft] = []
    for draft in found:
        if len(drafts) == MOST_ENTRIES:
            raise draft.at.error(f"over the limit of {MOST_ENTRIES} Heroes, groups and hirelings")
        if len(draft.warrior.equipment) > MOST_MODELS:
            raise draft.at.error(f"over the limit of {MOST_MODELS} items on one warrior")
        drafts.append(draft)
    return drafts


def start_draft(
    reader: RosterReader, name: str, type_at: Node, listing: WarbandList | None, rank: Rank
) -> WarriorDraft:
    typed, found = one_line(type_at), reader.warrior_type(type_at, listing, rank)
    holder = HolderReader(reader, name or (found.name if found else typed), type=found)
    if found:
        rank = rank if found.rank.is_member else found.rank
        warrior = Warrior(id="", name=name, type=found.id, rank=rank, experience=found.experience)
    else:
        holder.warn_of_custom(type_at, "warrior type", typed)
        type_id = reader.custom_id(WARRIOR, typed)
        warrior = Warrior(id="", name=name, type=type_id, type_name=typed, rank=rank)
    return WarriorDraft(warrior, holder, type_at)


def skill_lists(holder: HolderReader, node: Node, own: Sequence[SkillList]) -> tuple[str, ...]:
    """Return the ids of the lists named. "Special" is the first special one of `own`."""
    special = [each.but(aka=("special", "special skills")) for each in own if each.special]
    known = [*special, *holder.file.rules.all(SKILL_LIST)]
    ids = []
    for at in list_entries(node):
        holder.file.count(1, at)
        name = one_line(at)
        found = exact(name.lower().removesuffix("skills"), known)
        found = found or holder.file.accept(match(name, known), name, at)
        if found is None:
            holder.warn_of_custom(at, "skill list", name)
        ids.append(found.id if found else slug(name))
    return tuple(dict.fromkeys(ids))


def assemble_roster(reader: RosterReader, roster: Roster, drafts: Sequence[WarriorDraft]) -> Roster:
    """Give out ids, names and free gear, find the leader, and settle the typed profiles."""
    typed_in = [draft for draft in drafts if not draft.warrior.id]
    recruited = _give_ids(roster.recruited, drafts)
    _give_names(drafts)
    roster = roster.but(
        warriors=tuple(draft.warrior for draft in drafts),
        leader=_leader(reader, drafts),
        recruited=recruited,
    )
    band = Band(reader.rules, roster)
    for draft in typed_in:
        draft.warrior = _equipped(Sheet(band, draft.warrior))
    for draft in drafts:
        if draft.profile:
            draft.warrior = _with_profile(Sheet(band, draft.warrior), draft.profile, draft.holder)
    warriors = (draft.warrior.but(notes="\n".join(draft.holder.notes)) for draft in drafts)
    return roster.but(warriors=tuple(sorted(warriors, key=lambda each: serial(each.id))))


def _give_ids(recruited: int, drafts: Sequence[WarriorDraft]) -> int:
    """Give each new warrior an id, and return how many warriors the warband has had."""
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
            numbered = (f"{draft.holder.name} {number}" for number in itertools.count(2))
            names = itertools.chain([draft.holder.name], numbered)
            draft.warrior = draft.warrior.but(name=next(n for n in names if n not in taken))
            taken.add(draft.warrior.name)


def _leader(reader: RosterReader, drafts: Sequence[WarriorDraft]) -> str | None:
    """Return whoever is marked, or else the list's own leader, or else the first Hero."""
    marked = [draft for draft in drafts if draft.leads]
    for rival in marked[1:]:
        reader.warn(rival.at, f"{rival.warrior.name} is marked as leader too; the first one leads")
    heroes = [d for d in drafts if d.warrior.rank is Rank.HERO and d.leads is None]
    born = [draft for draft in heroes if draft.holder.type and draft.holder.type.leader]
    return next((draft.warrior.id for draft in (*marked, *born, *heroes)), None)


def _equipped(sheet: Sheet) -> Warrior:
    """A hireling who lists no gear has his first kit. Others have what is free, listed or not."""
    warrior, warrior_type = sheet.warrior, sheet.type
    if warrior_type and warrior_type.kits and not warrior.equipment:
        warrior = warrior.but(equipment=tuple(Gear(item=each) for each in warrior_type.kits[0]))
    armed = with_free_gear(Sheet(sheet.band, warrior))
    return with_gear_bound(Sheet(sheet.band, armed), starting=True)


def _with_profile(sheet: Sheet, typed: TypedProfile, holder: HolderReader) -> Warrior:
    values = dict(typed.values)
    for name, roll in typed.dice.items():
        if not (sheet.type and sheet.type.rolled.get(name) == roll):
            values[name] = min(HIGHEST_CHARACTERISTIC, int(round(roll.mean, 6)))
            holder.note(typed.at, f"{name} {roll}", f"his profile has {values[name]}")
    for remark in typed.remarks:
        holder.note(typed.at, remark, "his profile has the first value")
    if typed.save:
        holder.notes.append(f"Sv {typed.save}")
        why = "typed saves are kept in the notes; a save comes from the armour"
        holder.file.warn(typed.at, why)
    missing = [name for name in CHARACTERISTICS if name not in {*values, *typed.dice}]
    if missing and sheet.type is None:
        holder.file.warn(typed.at, f"{holder.name}: his profile lacks {', '.join(missing)}")
    warrior = with_shown_profile(sheet, values)
    shown = Sheet(sheet.band, warrior).profile
    for name, value in values.items():
        if shown.of(name) != value:
            holder.note(typed.at, f"{name} {value}", f"the rules make it {shown.of(name)}")
    return warrior
