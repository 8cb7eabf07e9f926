"""Reading our own roster format, as a player types it or as Wyrdhouse saves it."""

from collections.abc import Iterator
from dataclasses import replace

from wyrdhouse.formats.rosters import drafts
from wyrdhouse.formats.rosters.drafts import WarriorDraft
from wyrdhouse.formats.rosters.fields import Fields, free_text, list_entries, number, one_line
from wyrdhouse.formats.rosters.matching import exact, slug
from wyrdhouse.formats.rosters.profiles import typed_profile
from wyrdhouse.formats.rosters.reader import (
    MOST_GOLD,
    MOST_MODELS,
    MOST_POINTS,
    DraftOwner,
    RosterReader,
)
from wyrdhouse.formats.versions import VERSION_KEY
from wyrdhouse.formats.yaml import OnRepeat, refuse_repeat
from wyrdhouse.names import PLAIN_ID, name_key
from wyrdhouse.rules import Kind, Node, Trait, typed
from wyrdhouse.rules.normaliser import Normaliser
from wyrdhouse.warband import payments
from wyrdhouse.warband.items import ITEM
from wyrdhouse.warband.lists import LIST, WARRIOR, Rank, WarbandList
from wyrdhouse.warband.profile import CHARACTERISTICS, Characteristic, Profile
from wyrdhouse.warband.roster import Gear, HeldTrait, Payments, Roster, TypeCopy, Warrior
from wyrdhouse.warband.sheet import Band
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


def on_repeat(reader: RosterReader) -> OnRepeat:
    return refuse_repeat


def read(reader: RosterReader, document: Node) -> Roster:
    if not isinstance(document.value, dict):
        raise document.error("this is not a roster: it has no 'list' and 'heroes' lines")
    fields = Fields(document, _SPELLINGS, refuse_repeat)
    list_id, list_name = _list(reader, fields)
    listing = reader.rules.find(LIST, list_id)
    owner = DraftOwner(
        one_line(fields["name"]) or (listing.name if listing else list_id), _notes(fields)
    )
    found = drafts.collect_drafts(
        draft
        for rank, key in SECTIONS.items()
        for node in list_entries(fields[key])
        for draft in _warriors(reader, node, listing, rank)
    )
    roster = Roster(
        id=one_line(fields["id"]) or slug(owner.name),
        name=owner.name,
        list=list_id,
        list_name=list_name,
        gold=fields.number("gold", 0, MOST_GOLD, -MOST_GOLD),
        wyrdstone=fields.number("wyrdstone", 0, MOST_POINTS),
        stash=equipment(reader, owner, fields["stash"]),
        paid=_payments(fields["paid"]),
        traits=_traits(reader, owner, fields),
        tracks=_tracks(reader, owner, fields["tracks"]),
        battles=fields.number("battles", 0, MOST_POINTS),
        recruited=fields.number("recruited", 0, MOST_POINTS),
    )
    reader.note_unread(owner, fields)
    roster = drafts.assemble_roster(reader, roster.but(notes="\n".join(owner.notes)), found)
    return roster if "gold" in fields else roster.but(gold=_unspent(Band(reader.rules, roster)))


def _list(reader: RosterReader, fields: Fields) -> tuple[str, str]:
    """Return the list's id, and the name to keep if the rules lack it."""
    at, saved_id = fields.required("list", "Reikland"), one_line(fields["list_id"])
    if not saved_id:
        # A saved roster may have come from Toolheim with a list of its own; a typed one has a slip.
        return reader.warband_list(at, required=not fields[VERSION_KEY].value), ""
    if reader.rules.find(LIST, saved_id):
        return saved_id, ""
    reader.warn_of_custom_list(at)
    return saved_id, one_line(at)


def _payments(node: Node) -> Payments:
    return {
        key: tuple(number(each, "paid", 0, MOST_GOLD) for each in list_entries(at))
        for key, at in node.mapping().items()
    }


def _notes(fields: Fields) -> list[str]:
    return [free_text(fields["notes"])] if fields["notes"].value else []


def _unspent(band: Band) -> int:
    """Return what a warband has left of its list's gold, or 0 if it has fought."""
    has_fought = band.roster.battles or any(
        sheet.type and sheet.warrior.experience != sheet.type.experience for sheet in band.sheets
    )
    return 0 if has_fought else max(0, payments.unspent(band) or 0)


def _warriors(
    reader: RosterReader, node: Node, listing: WarbandList | None, rank: Rank
) -> Iterator[WarriorDraft]:
    """Read one entry. It is several warriors if it gives a count and is not of henchmen."""
    node = node.holding({"type": node}) if isinstance(node.value, str) else node
    fields = Fields(node, _SPELLINGS, refuse_repeat)
    draft = _start_draft(reader, fields, listing, rank)
    owner = draft.owner
    owner.notes += _notes(fields)
    draft.warrior = draft.warrior.but(
        id=_warrior_id(fields["id"]),
        count=fields.number("count", 1, MOST_MODELS, 1),
        experience=fields.number("experience", draft.warrior.experience, MOST_POINTS),
        profile=_base_profile(fields["base_profile"]),
        advances=tuple(_advances(reader, fields["advances"])),
        skill_lists=drafts.skill_lists(reader, owner, fields["skill_lists"], ()),
        equipment=equipment(reader, owner, fields["equipment"]),
        traits=_traits(reader, owner, fields),
        tracks=_tracks(reader, owner, fields["tracks"]),
        misses=fields.number("misses", 0, MOST_POINTS),
        paid=_payments(fields["paid"]),
    )
    draft.profile = typed_profile(fields["profile"]) if fields["profile"].value else None
    draft.leads = fields.flag("leader") if fields["leader"].value else None
    reader.note_unread(owner, fields)
    if rank is Rank.HENCHMAN or draft.warrior.id:
        yield draft
    else:
        holdings = len(draft.warrior.equipment) + len(draft.warrior.traits)
        reader.count(holdings * (draft.warrior.count - 1), node)
        for _ in range(draft.warrior.count):
            twin = replace(owner, notes=list(owner.notes))
            yield replace(draft, warrior=draft.warrior.but(count=1), owner=twin)


def _warrior_id(node: Node) -> str:
    """Read a warrior's id, which must be fit to go into addresses."""
    typed = one_line(node).lower()
    if typed and not PLAIN_ID.fullmatch(typed):
        raise node.error(f"a warrior's id is like w1, not {typed!r}; leave it out for a new one")
    return typed


def _start_draft(
    reader: RosterReader, fields: Fields, listing: WarbandList | None, rank: Rank
) -> WarriorDraft:
    name, at, copy = one_line(fields["name"]), fields["type_id"], _type_copy(fields["type_copy"])
    type_id, type_name = one_line(at), one_line(fields["type"])
    if not type_id and copy and name_key(type_name) == name_key(copy.name):
        at, type_id, type_name = fields["type"], copy.id, ""
    if not type_id:
        return drafts.start_draft(reader, name, fields.required("type", "Champion"), listing, rank)
    shown = copy.name if copy else type_name or type_id
    owner = DraftOwner(name or shown, type=reader.rules.find(WARRIOR, type_id))
    warrior = Warrior(id="", name=name, type=type_id, type_name=type_name, rank=rank)
    if owner.type is None:
        reader.warn_of_custom(owner, at, "warrior type", shown)
        warrior = warrior.but(type_copy=copy)
    return WarriorDraft(warrior, owner, at)


def _type_copy(node: Node) -> TypeCopy | None:
    return typed(TypeCopy, node, about="type_copy") if node.value else None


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
        name = known.get(name_key(one_line(at).removeprefix("+1")))
        if name is None:
            raise at.error(
                f"an advance is one of {', '.join(CHARACTERISTICS)}, not {one_line(at)!r}"
            )
        yield name


def equipment(reader: RosterReader, owner: DraftOwner, node: Node) -> tuple[Gear, ...]:
    return tuple(gear for at in list_entries(node) for gear in _gear(reader, owner, at))


def _gear(reader: RosterReader, owner: DraftOwner, at: Node) -> list[Gear]:
    if isinstance(at.value, dict):
        reader.count(1, at)
        gear = typed(Gear, Normaliser().normalise(at, Gear), about="equipment")
        if reader.rules.find(ITEM, gear.item) is None:
            reader.warn_of_custom(owner, at, "item", gear.known_as or gear.name or gear.item)
        return [gear]
    name = one_line(at)
    is_bound = name.lower().endswith(BOUND)
    found = reader.gear(owner, at.holding(name[: -len(BOUND)]) if is_bound else at)
    return [gear.but(bound=is_bound) for gear in found]


def _traits(reader: RosterReader, owner: DraftOwner, fields: Fields) -> tuple[HeldTrait, ...]:
    in_file_order = sorted(TRAIT_KEYS, key=lambda key: fields[key].place.line)
    return tuple(
        held(reader, owner, at, TRAIT_KEYS[key])
        for key in in_file_order
        for at in list_entries(fields[key])
    )


def held(reader: RosterReader, owner: DraftOwner, at: Node, kind: Kind[Trait]) -> HeldTrait:
    if not isinstance(at.value, dict):
        return reader.trait(owner, at, kind)
    reader.count(1, at)
    found = typed(HeldTrait, Normaliser().normalise(at, HeldTrait), about=kind.id)
    if not isinstance(reader.rules.entry(found.ref), Trait):
        reader.warn_of_custom(owner, at, "rule", found.known_as or found.name or found.ref)
    return found


def _tracks(reader: RosterReader, owner: DraftOwner, node: Node) -> dict[str, int]:
    tracks = {}
    for name, at in node.mapping().items():
        reader.count(1, at)
        track = exact(name, reader.rules.all(TRACK))
        if track is None:
            reader.warn_of_custom(owner, at, "track", name)
        tracks[track.id if track else name] = number(at, name, -MOST_POINTS, MOST_POINTS)
    return tracks
