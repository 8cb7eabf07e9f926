"""From the warriors that a file lists to a whole roster. Every format ends here."""

import itertools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from wyrdhouse.formats.rosters.fields import TypedProfile, list_entries, one_line
from wyrdhouse.formats.rosters.matching import exact, match, slug
from wyrdhouse.formats.rosters.reader import MOST_ENTRIES, MOST_MODELS, HolderReader, RosterReader
from wyrdhouse.formats.rosters.review import Fate
from wyrdhouse.rules import Node
from wyrdhouse.warband import payments, training
from wyrdhouse.warband.allowed import is_offered
from wyrdhouse.warband.changes import with_shown_profile
from wyrdhouse.warband.lists import WARRIOR, Rank, WarbandList
from wyrdhouse.warband.profile import BLANK, CHARACTERISTICS, HIGHEST_CHARACTERISTIC
from wyrdhouse.warband.rating import MEMBER_RATING, RATING
from wyrdhouse.warband.recruiting import with_free_gear, with_gear_bound
from wyrdhouse.warband.roster import Gear, Roster, TypeCopy, Warrior, serial
from wyrdhouse.warband.sheet import Band, Sheet
from wyrdhouse.warband.traits import SKILL_LIST, SkillList
from wyrdhouse.warband.wording import gear_name, type_name

_MOST_IN_A_PARTIAL_PROFILE = 4
"""A profile that gives more values than this was meant to be whole."""


@dataclass
class WarriorDraft:
    """A draft is a warrior as far as his own lines tell. With no id, he is new to any roster."""

    warrior: Warrior
    holder: HolderReader
    at: Node
    profile: TypedProfile | None = None
    leads: bool | None = None
    is_profile_whole: bool = False
    """His format always gives all nine values, so one that is missing is a slip."""
    rating: int | None = None
    """The file rates him so, before experience. It counts only for an unknown hireling."""
    extra_rating: int = 0
    """The file adds this to the usual rating. It too counts only for an unknown hireling."""
    as_gear: Gear | None = None
    """He is no warrior, but this animal or vehicle."""

    @property
    def is_unknown_hireling(self) -> bool:
        return self.holder.type is None and not (self.warrior.rank.is_member or self.as_gear)


def collect_drafts(found: Iterable[WarriorDraft]) -> list[WarriorDraft]:
    drafts: list[WarriorDraft] = []
    for draft in (each for each in found if not each.holder.is_dropped):
        if len(drafts) == MOST_ENTRIES:
            raise draft.at.error(f"over the limit of {MOST_ENTRIES} Heroes, groups and hirelings")
        if len(draft.warrior.equipment) > MOST_MODELS:
            raise draft.at.error(f"over the limit of {MOST_MODELS} items on one warrior")
        drafts.append(draft)
    return drafts


def start_draft(
    reader: RosterReader,
    name: str,
    type_at: Node,
    listing: WarbandList | None,
    rank: Rank,
    *,
    is_saved: bool = False,
    has_own_profile: bool = False,
) -> WarriorDraft:
    """A custom warrior is saved with a profile of his own, and with no id for his type."""
    typed, was_custom = one_line(type_at), is_saved and has_own_profile
    item = None if is_saved else reader.model_that_is_gear(typed, listing)
    found = (
        Fate.CUSTOM if item else reader.warrior_type(type_at, listing, rank, was_custom=was_custom)
    )
    if not isinstance(found, Fate):
        rank = rank if rank.is_member and found.rank.is_member else found.rank
        warrior = Warrior(id="", name=name, type=found.id, rank=rank, experience=found.experience)
        return WarriorDraft(warrior, HolderReader(reader, name or found.name, type=found), type_at)
    holder = HolderReader(reader, name or typed, is_dropped=found is Fate.DROP)
    if not (item or holder.is_dropped):
        holder.warn_of_custom(type_at, "warrior type", typed)
    type_id = reader.custom_id(WARRIOR, typed)
    warrior = Warrior(id="", name=name, type=type_id, type_name=typed, rank=rank)
    return WarriorDraft(warrior, holder, type_at, as_gear=Gear(item=item.id) if item else None)


def one_for_each_model(draft: WarriorDraft) -> list[WarriorDraft]:
    """Part a count of Heroes or hirelings into so many separate warriors."""
    warrior, holder = draft.warrior, draft.holder
    holder.file.count(
        (len(warrior.equipment) + len(warrior.traits)) * (warrior.count - 1), draft.at
    )
    twins = (replace(holder, notes=list(holder.notes)) for _ in range(warrior.count))
    return [replace(draft, warrior=warrior.but(count=1), holder=twin) for twin in twins]


def skill_lists(holder: HolderReader, node: Node, own: Sequence[SkillList]) -> tuple[str, ...]:
    """Return the ids of the lists named. "Special" is the first special one of `own`."""
    special = [each.but(aka=("special", "special skills")) for each in own if each.special]
    known = [*special, *holder.file.rules.all(SKILL_LIST)]
    ids = []
    for at in list_entries(node):
        holder.file.count(1, at)
        name = one_line(at)
        found = exact(name.lower().removesuffix("skills"), known)
        chosen = found or holder.file.choose(at, "skill list", name, match(name, known), known)
        if not isinstance(chosen, Fate):
            holder.file.log.made(at, f"{chosen.name} skills")
            ids.append(chosen.id)
        elif chosen is Fate.CUSTOM:
            holder.warn_of_custom(at, "skill list", name)
            ids.append(slug(name))
    return tuple(dict.fromkeys(ids))


def further_skill_lists(band: Band, draft: WarriorDraft, node: Node) -> tuple[str, ...]:
    """Return the lists that his type does not give.

    "Special" is his own list, or his warband's if he is no hireling.
    """
    own = draft.holder.type.skill_lists if draft.holder.type else ()
    fellows = band.types if draft.warrior.rank.is_member else ()
    ids = (*own, *(each for fellow in fellows for each in fellow.skill_lists))
    named = skill_lists(draft.holder, node, [band.rules.get(SKILL_LIST, each) for each in ids])
    return tuple(each for each in named if each not in own)


def has_fought(band: Band) -> bool:
    """Tell from its battles or its warriors' experience whether a warband has fought."""
    return bool(band.roster.battles) or any(
        sheet.type and sheet.warrior.experience != sheet.type.experience for sheet in band.sheets
    )


def unspent_gold(band: Band) -> int:
    """Return what a warband has left of its list's gold, or 0 if it has fought."""
    return 0 if has_fought(band) else max(0, payments.unspent(band) or 0)


def assemble_roster(reader: RosterReader, roster: Roster, listed: Sequence[WarriorDraft]) -> Roster:
    """Give out ids, names and free gear, find the leader, and settle the typed profiles."""
    drafts = [draft for draft in listed if draft.as_gear is None]
    typed_in = [draft for draft in drafts if not draft.warrior.id]
    recruited = _give_ids(roster.recruited, drafts)
    _give_names(drafts)
    roster = roster.but(leader=_leader(reader, drafts), recruited=recruited)
    owner = next((draft for draft in drafts if draft.warrior.id == roster.leader), None)
    for draft in listed:
        roster = _with_model_as_gear(roster, draft, owner)
    band = Band(reader.rules, roster.but(warriors=tuple(draft.warrior for draft in drafts)))
    for draft in typed_in:
        draft.warrior = _equipped(Sheet(band, draft.warrior))
    for draft in drafts:
        if draft.profile:
            draft.warrior = _with_profile(Sheet(band, draft.warrior), draft, draft.profile)
    for draft in typed_in:
        _settle_unknown_type(band, draft)
        _warn_if_not_on_offer(band, draft)
    for draft in drafts if reader.log.is_asking else ():
        reader.log.made(draft.at, _described(Sheet(band, draft.warrior)), first=True)
    warriors = (draft.warrior.but(notes="\n".join(draft.holder.notes)) for draft in drafts)
    return roster.but(warriors=tuple(sorted(warriors, key=lambda each: serial(each.id))))


def _with_model_as_gear(roster: Roster, model: WarriorDraft, owner: WarriorDraft | None) -> Roster:
    """Give the leader an animal or a vehicle that was listed as a warrior, and stash its load."""
    if model.as_gear is None:
        return roster
    holder, warrior = model.holder, model.warrior
    holder.file.count(warrior.count * (1 + len(warrior.equipment)), model.at)
    pieces = tuple(holder.given(model.at, model.as_gear, warrior.count))
    load = warrior.equipment * warrior.count
    if owner and len(owner.warrior.equipment) + len(pieces) <= MOST_MODELS:
        owner.warrior = owner.warrior.but(equipment=(*owner.warrior.equipment, *pieces))
        where = f"{owner.warrior.name} has it" + (", and its gear is stashed" if load else "")
    else:
        load, where = (*pieces, *load), "it is in the stash"
    name = gear_name(holder.file.rules, model.as_gear)
    why = f"{name} is equipment, with no profile or rules but its own"
    holder.file.warn(model.at, f"{holder.name}: {why}; {where}")
    notes = "\n".join(filter(None, (roster.notes, *holder.notes)))
    return roster.but(stash=(*roster.stash, *load), notes=notes)


def _settle_unknown_type(band: Band, draft: WarriorDraft) -> None:
    """Rate an unknown hireling as the file does, or else as any Hero. Warn of a blank profile."""
    warrior, holder = draft.warrior, draft.holder
    if holder.type or warrior.type_copy:
        return
    if warrior.profile is None:
        holder.file.warn(draft.at, f"{holder.name}: no profile is given, so his is all zeros")
    if not draft.is_unknown_hireling:
        return
    rating, source = draft.rating, "as the file says"
    if rating is None:
        as_hero = Sheet(band, warrior.but(rank=Rank.HERO)).tally(RATING).value
        rating = as_hero + band.tally(MEMBER_RATING).value + draft.extra_rating
        source = source if draft.extra_rating else "as any Hero is; his own rules may say more"
    holder.file.warn(draft.at, f"{holder.name}: rated {rating} before experience, {source}")
    name, profile = warrior.type_name or holder.name, warrior.profile or BLANK
    copy = TypeCopy(id=warrior.type, name=name, profile=profile, rating=rating)
    draft.warrior = warrior.but(type_copy=copy)


def _warn_if_not_on_offer(band: Band, draft: WarriorDraft) -> None:
    """A file may bring a hireling whom the organiser has not allowed, and who stays legal."""
    holder, kind = draft.holder, draft.holder.type
    if kind and not kind.rank.is_member and not is_offered(band.rules, kind, band.list):
        why = f"the rules in use do not offer the {kind.name} for hire; he is kept"
        holder.file.warn(draft.at, f"{holder.name}: {why}")


def _described(sheet: Sheet) -> str:
    warrior, kind = sheet.warrior, type_name(sheet)
    what = f"{warrior.count} × {kind}" if warrior.count > 1 else kind
    who = what if warrior.name == kind else f"{warrior.name}: {what}"
    rank = "leader" if sheet.is_leader else warrior.rank.replace("-", " ")
    rank += "" if sheet.type else ", custom"
    scores = "\xa0".join(map(str, sheet.profile))
    return f"{who} ({rank}), {warrior.experience}\xa0XP, {scores}"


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
    if sheet.tally(training.FORMER_LIFE):
        kept = {gear for gear, item in sheet.items if item.slot.is_arms}
        return armed.but(equipment=tuple(each.but(bound=each in kept) for each in armed.equipment))
    return with_gear_bound(Sheet(sheet.band, armed), starting=True)


def _with_profile(sheet: Sheet, draft: WarriorDraft, typed: TypedProfile) -> Warrior:
    holder, values = draft.holder, dict(typed.values)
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
    _warn_of_gaps(sheet, draft, typed)
    warrior = with_shown_profile(sheet, values)
    shown = Sheet(sheet.band, warrior).profile
    for name, value in values.items():
        if shown.of(name) != value:
            holder.note(typed.at, f"{name} {value}", f"the rules make it {shown.of(name)}")
    return warrior


def _warn_of_gaps(sheet: Sheet, draft: WarriorDraft, typed: TypedProfile) -> None:
    holder, given = draft.holder, {*typed.values, *typed.dice}
    for name in typed.unlabelled:
        holder.file.warn(typed.at, f"{holder.name}: a value with no label is read as his {name}")
    missing = [name for name in CHARACTERISTICS if name not in given]
    is_meant_whole = draft.is_profile_whole or len(given) > _MOST_IN_A_PARTIAL_PROFILE
    if missing and (is_meant_whole or sheet.type is None):
        usual = ", ".join(f"{name}{sheet.profile.of(name)}" for name in missing)
        lacks = f"his profile lacks {', '.join(missing)}, so he has {usual}"
        holder.file.warn(typed.at, f"{holder.name}: {lacks}")
