"""Reading our own roster format, as a player types it or as Wyrdhouse saves it."""

from collections.abc import Iterable, Iterator

from wyrdhouse.formats.rosters import drafts
from wyrdhouse.formats.rosters.drafts import WarriorDraft
from wyrdhouse.formats.rosters.fields import (
    MOST_GOLD,
    MOST_POINTS,
    Fields,
    free_text,
    list_entries,
    number,
    one_line,
    typed_profile,
)
from wyrdhouse.formats.rosters.matching import exact, slug
from wyrdhouse.formats.rosters.reader import MOST_MODELS, HolderReader, RosterReader
from wyrdhouse.formats.rosters.refusals import refuse_unread_warriors
from wyrdhouse.formats.versions import VERSION_KEY
from wyrdhouse.formats.yaml import refuse_repeat
from wyrdhouse.names import PLAIN_ID, name_key
from wyrdhouse.rules import Kind, Node, Trait, typed
from wyrdhouse.rules.normaliser import Normaliser
from wyrdhouse.warband.items import ITEM
from wyrdhouse.warband.lists import LIST, WARRIOR, Rank, WarbandList, WarriorType
from wyrdhouse.warband.profile import CHARACTERISTICS, Characteristic, Profile
from wyrdhouse.warband.roster import Gear, HeldTrait, Payments, Roster, TypeCopy, Warrior
from wyrdhouse.warband.sheet import Band, type_of
from wyrdhouse.warband.tracks import TRACK
from wyrdhouse.warband.traits import ABILITY, CONDITION, INJURY, MUTATION, SKILL, SPELL

VERSION = 1
BOUND = " (bound)"

SECTIONS = {
    Rank.HERO: "heroes",
    Rank.HENCHMAN: "henchmen",
    Rank.HIRED_SWORD: "hired_swords",
    Rank.DRAMATIS_PERSONA: "dramatis_personae",
}
TRAIT_KEYS: dict[str, Kind[Trait]] = {
    "skills": SKILL,
    "spells": SPELL,
    "mutations": MUTATION,
    "injuries": INJURY,
    "conditions": CONDITION,
    "rules": ABILITY,
}

_SPELLINGS = {
    "heros": "heroes",
    "henchman": "henchmen",
    "hiredsword": "hiredswords",
    "gc": "gold",
    "treasury": "gold",
    "shards": "wyrdstone",
    "xp": "experience",
    "gear": "equipment",
    "prayers": "spells",
    "blessings": "mutations",
    "stats": "profile",
}


def read(reader: RosterReader, document: Node) -> Roster:
    fields = Fields(document, _SPELLINGS, refuse_repeat)
    list_id, list_name = _list(reader, fields)
    listing = reader.rules.find(LIST, list_id)
    name = one_line(fields["name"]) or (listing.name if listing else list_name or list_id)
    holder = HolderReader(reader, name, _notes(fields))
    found = drafts.collect_drafts(
        draft
        for rank, key in SECTIONS.items()
        for node in list_entries(fields[key])
        for draft in _warriors(reader, node, listing, rank)
    )
    if listing and listing.gives_way and "list_id" not in fields and _were_all_custom(found):
        reader.warn(
            fields["list"],
            f"it was saved before the rules had the {listing.name} list, and stays a custom one",
        )
        list_id, list_name = reader.list_identity(None, one_line(fields["list"]))
    roster = Roster(
        id=one_line(fields["id"]) or slug(holder.name),
        name=holder.name,
        list=list_id,
        list_name=list_name,
        gold=fields.gold("gold"),
        wyrdstone=fields.number("wyrdstone"),
        stash=equipment(holder, fields["stash"]),
        paid=_payments(fields["paid"]),
        traits=_traits(holder, fields),
        tracks=_tracks(holder, fields["tracks"]),
        battles=fields.number("battles"),
        recruited=fields.number("recruited"),
    )
    refuse_unread_warriors(fields, len(found))
    holder.note_unread(fields)
    roster = drafts.assemble_roster(reader, roster.but(notes="\n".join(holder.notes)), found)
    if "gold" not in fields:
        return roster.but(gold=drafts.unspent_gold(Band(reader.rules, roster)))
    reader.log.made(fields["gold"], f"Treasury: {roster.gold} gc")
    return roster


def _list(reader: RosterReader, fields: Fields) -> tuple[str, str]:
    """Return the list's id, and the name to keep if the rules lack it."""
    at, saved_id = fields.required("list", "Reikland"), one_line(fields["list_id"])
    is_saved = bool(fields[VERSION_KEY].value)
    if not saved_id:
        # A saved roster may have come from Toolheim with a list of its own; a typed one has a slip.
        listing = reader.warband_list(at, required=not is_saved)
        if is_saved and listing is None:
            return one_line(at), ""
        return reader.list_identity(listing, one_line(at))
    if reader.rules.find(LIST, saved_id):
        return saved_id, ""
    reader.warn_of_custom_list(at)
    is_typed_id = saved_id == one_line(at) != slug(saved_id)  # The first release kept it so.
    return saved_id, "" if is_typed_id else one_line(at)


def _were_all_custom(found: Iterable[WarriorDraft]) -> bool:
    members = [draft.warrior for draft in found if draft.warrior.rank.is_member]
    return bool(members) and all(each.id and each.type_name and each.profile for each in members)


def _payments(node: Node) -> Payments:
    return {
        key: tuple(number(each, "paid", 0, MOST_GOLD) for each in list_entries(at))
        for key, at in node.mapping().items()
    }


def _notes(fields: Fields) -> list[str]:
    return [free_text(fields["notes"])] if fields["notes"].value else []


def _warriors(
    reader: RosterReader, node: Node, listing: WarbandList | None, rank: Rank
) -> Iterator[WarriorDraft]:
    """Read one entry. It is several warriors if it gives a count and is not of henchmen."""
    node = node.holding({"type": node}) if isinstance(node.value, str) else node
    fields = Fields(node, _SPELLINGS, refuse_repeat)
    draft = _start_draft(reader, fields, listing, rank)
    holder = draft.holder
    holder.notes += _notes(fields)
    draft.warrior = draft.warrior.but(
        id=_warrior_id(fields["id"]),
        count=fields.number("count", 1, 1, MOST_MODELS),
        experience=fields.number("experience", draft.warrior.experience),
        profile=_base_profile(fields["base_profile"]),
        advances=tuple(_advances(reader, fields["advances"])),
        skill_lists=drafts.skill_lists(holder, fields["skill_lists"], ()),
        equipment=equipment(holder, fields["equipment"]),
        traits=_traits(holder, fields),
        tracks=_tracks(holder, fields["tracks"]),
        misses=fields.number("misses"),
        paid=_payments(fields["paid"]),
    )
    draft.profile = typed_profile(fields["profile"]) if fields["profile"].value else None
    draft.leads = fields.flag("leader") if fields["leader"].value else None
    if draft.is_unknown_hireling and "rating" in fields and not draft.warrior.id:
        draft.rating = fields.number("rating")
    holder.note_unread(fields)
    if rank is Rank.HENCHMAN or draft.warrior.id:
        yield draft
    else:
        yield from drafts.one_for_each_model(draft)


def _warrior_id(node: Node) -> str:
    """Read a warrior's id, which must be fit to go into addresses."""
    typed = one_line(node).lower()
    if typed and not PLAIN_ID.fullmatch(typed):
        raise node.error(f"a warrior's id is like w1, not {typed!r}; leave it out for a new one")
    return typed


def _start_draft(
    reader: RosterReader, fields: Fields, listing: WarbandList | None, rank: Rank
) -> WarriorDraft:
    name, at, saved = one_line(fields["name"]), fields["type_id"], fields["type_copy"]
    copy = typed(TypeCopy, saved, about="type_copy") if saved.value else None
    type_id, type_name = one_line(at), one_line(fields["type"])
    if not type_id and copy and name_key(type_name) == name_key(copy.name):
        at, type_id, type_name = fields["type"], copy.id, ""
    if not type_id:
        at = fields.required("type", "Champion")
        is_saved, has_own = "id" in fields, bool(fields["base_profile"].value)
        return drafts.start_draft(
            reader, name, at, listing, rank, is_saved=is_saved, has_own_profile=has_own
        )
    shown = copy.name if copy else type_name or type_id
    shipped = reader.rules.find(WARRIOR, type_id)
    if copy and shipped and shipped.gives_way and not _is_copy_of(copy, shipped):
        type_name = copy.name  # He is from a club that had a type of its own with that id.
    warrior = Warrior(id="", name=name, type=type_id, type_name=type_name, rank=rank)
    holder = HolderReader(reader, name or shown, type=type_of(reader.rules, warrior))
    if holder.type is None:
        holder.warn_of_custom(at, "warrior type", shown)
        warrior = warrior.but(type_copy=copy)
    return WarriorDraft(warrior, holder, at)


def _is_copy_of(copy: TypeCopy, kind: WarriorType) -> bool:
    return (copy.name, copy.profile, copy.rating) == (kind.name, kind.profile, kind.rating or 0)


def _base_profile(node: Node) -> Profile | None:
    if not node.value:
        return None
    values = typed_profile(node).values
    if len(values) < len(CHARACTERISTICS):
        raise node.error(f"base_profile is nine numbers: {' '.join(CHARACTERISTICS)}")
    return Profile(*(values[name] for name in CHARACTERISTICS))


def _advances(reader: RosterReader, node: Node) -> Iterator[Characteristic]:
    known = {name_key(name): name for name in CHARACTERISTICS}
    for at in list_entries(node):
        reader.count(1, at)
        text = one_line(at)
        if (name := known.get(name_key(text.removeprefix("+1")))) is None:
            raise at.error(f"an advance is one of {', '.join(CHARACTERISTICS)}, not {text!r}")
        yield name


def equipment(holder: HolderReader, node: Node) -> tuple[Gear, ...]:
    return tuple(gear for at in list_entries(node) for gear in _gear(holder, at))


def _gear(holder: HolderReader, at: Node) -> list[Gear]:
    if isinstance(at.value, dict):
        holder.file.count(1, at)
        gear = typed(Gear, Normaliser().normalise(at, Gear), about="equipment")
        if holder.file.rules.find(ITEM, gear.item) is None:
            holder.warn_of_custom(at, "item", gear.known_as or gear.name or gear.item)
        return [gear]
    name = one_line(at)
    is_bound = name.lower().endswith(BOUND)
    found = holder.gear(at.holding(name[: -len(BOUND)]) if is_bound else at)
    return [gear.but(bound=is_bound) for gear in found]


def _traits(holder: HolderReader, fields: Fields) -> tuple[HeldTrait, ...]:
    in_file_order = sorted(TRAIT_KEYS, key=lambda key: fields[key].place.line)
    found = (
        held(holder, at, TRAIT_KEYS[key])
        for key in in_file_order
        for at in list_entries(fields[key])
    )
    return tuple(filter(None, found))


def held(holder: HolderReader, at: Node, kind: Kind[Trait]) -> HeldTrait | None:
    if not isinstance(at.value, dict):
        return holder.trait(at, kind)
    holder.file.count(1, at)
    found = typed(HeldTrait, Normaliser().normalise(at, HeldTrait), about=kind.id)
    if not isinstance(holder.file.rules.entry(found.ref), Trait):
        holder.warn_of_custom(at, "rule", found.known_as or found.name or found.ref)
    return found


def _tracks(holder: HolderReader, node: Node) -> dict[str, int]:
    tracks = {}
    for name, at in node.mapping().items():
        holder.file.count(1, at)
        track = exact(name, holder.file.rules.all(TRACK))
        if track is None:
            holder.warn_of_custom(at, "track", name)
        tracks[track.id if track else name] = number(at, name, -MOST_POINTS)
    return tracks
