"""Reading our own roster format, as a player types it or as Wyrdhouse saves it."""

from collections.abc import Iterator
from dataclasses import replace

from wyrdhouse.formats.rosters import drafts
from wyrdhouse.formats.rosters.drafts import WarriorDraft
from wyrdhouse.formats.rosters.fields import Fields, listed, number, prose, words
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
from wyrdhouse.warband import prices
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


def on_repeat(reading: RosterReader) -> OnRepeat:
    return refuse_repeat


def read(reading: RosterReader, document: Node) -> Roster:
    if not isinstance(document.value, dict):
        raise document.error("this is not a roster: it has no 'list' and 'heroes' lines")
    fields = Fields(document, _SPELLINGS, refuse_repeat)
    list_id, list_name = _list(reading, fields)
    listing = reading.rules.find(LIST, list_id)
    owner = DraftOwner(
        words(fields["name"]) or (listing.name if listing else list_id), _notes(fields)
    )
    found = drafts.collect_drafts(
        draft
        for rank, key in SECTIONS.items()
        for node in listed(fields[key])
        for draft in _warriors(reading, node, listing, rank)
    )
    roster = Roster(
        id=words(fields["id"]) or slug(owner.name),
        name=owner.name,
        list=list_id,
        list_name=list_name,
        gold=fields.number("gold", 0, MOST_GOLD, -MOST_GOLD),
        wyrdstone=fields.number("wyrdstone", 0, MOST_POINTS),
        stash=equipment(reading, owner, fields["stash"]),
        paid=_payments(fields["paid"]),
        traits=_traits(reading, owner, fields),
        tracks=_tracks(reading, owner, fields["tracks"]),
        battles=fields.number("battles", 0, MOST_POINTS),
        recruited=fields.number("recruited", 0, MOST_POINTS),
    )
    reading.note_unread(owner, fields)
    roster = drafts.assemble_roster(reading, roster.but(notes="\n".join(owner.notes)), found)
    return roster if "gold" in fields else roster.but(gold=_unspent(Band(reading.rules, roster)))


def _list(reading: RosterReader, fields: Fields) -> tuple[str, str]:
    """The list's id, and the name to keep if the rules lack it."""
    at, saved_id = fields.required("list", "Reikland"), words(fields["list_id"])
    if not saved_id:
        # A saved roster may have come from Toolheim with a list of its own; a typed one has a slip.
        return reading.warband_list(at, required=not fields[VERSION_KEY].value), ""
    if reading.rules.find(LIST, saved_id):
        return saved_id, ""
    reading.custom_list(at)
    return saved_id, words(at)


def _payments(node: Node) -> Payments:
    return {
        key: tuple(number(each, "paid", 0, MOST_GOLD) for each in listed(at))
        for key, at in node.mapping().items()
    }


def _notes(fields: Fields) -> list[str]:
    return [prose(fields["notes"])] if fields["notes"].value else []


def _unspent(band: Band) -> int:
    """What a warband that has not fought has left of its list's gold."""
    has_fought = band.roster.battles or any(
        sheet.type and sheet.warrior.experience != sheet.type.experience for sheet in band.sheets
    )
    if band.list is None or has_fought:
        return 0
    return max(0, band.list.gold - prices.cost(band).value)


def _warriors(
    reading: RosterReader, node: Node, listing: WarbandList | None, rank: Rank
) -> Iterator[WarriorDraft]:
    """One, unless a count is typed for those who do not form groups."""
    node = node.holding({"type": node}) if isinstance(node.value, str) else node
    fields = Fields(node, _SPELLINGS, refuse_repeat)
    draft = _begun(reading, fields, listing, rank)
    owner = draft.owner
    owner.notes += _notes(fields)
    draft.warrior = draft.warrior.but(
        id=_warrior_id(fields["id"]),
        count=fields.number("count", 1, MOST_MODELS, 1),
        experience=fields.number("experience", draft.warrior.experience, MOST_POINTS),
        profile=_base_profile(fields["base_profile"]),
        advances=tuple(_advances(reading, fields["advances"])),
        skill_lists=drafts.skill_lists(reading, owner, fields["skill_lists"], ()),
        equipment=equipment(reading, owner, fields["equipment"]),
        traits=_traits(reading, owner, fields),
        tracks=_tracks(reading, owner, fields["tracks"]),
        misses=fields.number("misses", 0, MOST_POINTS),
        paid=_payments(fields["paid"]),
    )
    draft.profile = typed_profile(fields["profile"]) if fields["profile"].value else None
    draft.leads = fields.flag("leader") if fields["leader"].value else None
    reading.note_unread(owner, fields)
    if rank is Rank.HENCHMAN or draft.warrior.id:
        yield draft
    else:
        holdings = len(draft.warrior.equipment) + len(draft.warrior.traits)
        reading.count(holdings * (draft.warrior.count - 1), node)
        for _ in range(draft.warrior.count):
            twin = replace(owner, notes=list(owner.notes))
            yield replace(draft, warrior=draft.warrior.but(count=1), owner=twin)


def _warrior_id(node: Node) -> str:
    """It goes into addresses."""
    typed = words(node).lower()
    if typed and not PLAIN_ID.fullmatch(typed):
        raise node.error(f"a warrior's id is like w1, not {typed!r}; leave it out for a new one")
    return typed


def _begun(
    reading: RosterReader, fields: Fields, listing: WarbandList | None, rank: Rank
) -> WarriorDraft:
    name, at, copy = words(fields["name"]), fields["type_id"], _type_copy(fields["type_copy"])
    type_id, type_name = words(at), words(fields["type"])
    if not type_id and copy and name_key(type_name) == name_key(copy.name):
        at, type_id, type_name = fields["type"], copy.id, ""
    if not type_id:
        return drafts.start_draft(reading, name, fields.required("type", "Champion"), listing, rank)
    shown = copy.name if copy else type_name or type_id
    owner = DraftOwner(name or shown, kind=reading.rules.find(WARRIOR, type_id))
    warrior = Warrior(id="", name=name, type=type_id, type_name=type_name, rank=rank)
    if owner.kind is None:
        reading.custom(owner, at, "warrior type", shown)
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


def _advances(reading: RosterReader, node: Node) -> Iterator[Characteristic]:
    known = {name_key(name): name for name in CHARACTERISTICS}
    for at in listed(node):
        reading.count(1, at)
        name = known.get(name_key(words(at).removeprefix("+1")))
        if name is None:
            raise at.error(f"an advance is one of {', '.join(CHARACTERISTICS)}, not {words(at)!r}")
        yield name


def equipment(reading: RosterReader, owner: DraftOwner, node: Node) -> tuple[Gear, ...]:
    return tuple(gear for at in listed(node) for gear in _gear(reading, owner, at))


def _gear(reading: RosterReader, owner: DraftOwner, at: Node) -> list[Gear]:
    if isinstance(at.value, dict):
        reading.count(1, at)
        gear = typed(Gear, Normaliser().respelt(at, Gear), about="equipment")
        if reading.rules.find(ITEM, gear.item) is None:
            reading.custom(owner, at, "item", gear.known_as or gear.name or gear.item)
        return [gear]
    name = words(at)
    is_bound = name.lower().endswith(BOUND)
    found = reading.gear(owner, at.holding(name[: -len(BOUND)]) if is_bound else at)
    return [gear.but(bound=is_bound) for gear in found]


def _traits(reading: RosterReader, owner: DraftOwner, fields: Fields) -> tuple[HeldTrait, ...]:
    in_file_order = sorted(TRAIT_KEYS, key=lambda key: fields[key].place.line)
    return tuple(
        held(reading, owner, at, TRAIT_KEYS[key])
        for key in in_file_order
        for at in listed(fields[key])
    )


def held(reading: RosterReader, owner: DraftOwner, at: Node, kind: Kind[Trait]) -> HeldTrait:
    if not isinstance(at.value, dict):
        return reading.trait(owner, at, kind)
    reading.count(1, at)
    found = typed(HeldTrait, Normaliser().respelt(at, HeldTrait), about=kind.id)
    if not isinstance(reading.rules.entry(found.ref), Trait):
        reading.custom(owner, at, "rule", found.known_as or found.name or found.ref)
    return found


def _tracks(reading: RosterReader, owner: DraftOwner, node: Node) -> dict[str, int]:
    tracks = {}
    for name, at in node.mapping().items():
        reading.count(1, at)
        track = exact(name, reading.rules.all(TRACK))
        if track is None:
            reading.custom(owner, at, "track", name)
        tracks[track.id if track else name] = number(at, name, -MOST_POINTS, MOST_POINTS)
    return tracks
