"""Reading the roster files of Toolheim, a fan tool. They are typed by hand and never checked."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wyrdhouse.formats.rosters import drafts
from wyrdhouse.formats.rosters.drafts import WarriorDraft
from wyrdhouse.formats.rosters.fields import Fields, is_something, listed, number, prose, words
from wyrdhouse.formats.rosters.matching import slug
from wyrdhouse.formats.rosters.profiles import typed_profile
from wyrdhouse.formats.rosters.reader import (
    MOST_GOLD,
    MOST_MODELS,
    MOST_POINTS,
    DraftOwner,
    RosterReader,
)
from wyrdhouse.formats.rosters.toolheim_gear_and_rules import GearAndRules
from wyrdhouse.formats.yaml import OnRepeat
from wyrdhouse.names import name_key
from wyrdhouse.rules import Node
from wyrdhouse.warband.lists import WARRIOR, Rank
from wyrdhouse.warband.roster import Roster
from wyrdhouse.warband.sheet import Band, Sheet
from wyrdhouse.warband.traits import ABILITY, INJURY, SKILL_LIST

_SPELLINGS = {
    "heroes": "heros",
    "gold": "gc",
    "wyrdstone": "shards",
    "achievments": "achievements",
    "armor": "armour",
    "weapon": "weapons",
    "skilllist": "skilllists",
    "skillists": "skilllists",
}
_LISTS = frozenset({"equipment", "weapons", "armour", "rules", "injuries", "skilllists", "notes"})
_REMARKS = ("objective", "alignment", "campaign", "achievements")
_FLAGS_AS_RULES = {"large": "Large", "slowwitted": "Slow Witted", "attackanimal": "Animal"}

_EXPERIENCE = re.compile(r"\[ ?(?:(\d+) ?(?:e?xp)?|e?xp:? ?(\d+)|e?xp|) ?\]", re.IGNORECASE)
_NICKNAME = re.compile(r"\{([^{}]*)\}")
_TYPE = re.compile(r"(?P<name>.*?) ?\((?P<type>(?:[^()]|\([^()]*\))*)\)(?P<rest>[^()]*)")
_HEAD_COUNT = re.compile(r"(\d+) ?(?:[x×](?![a-z]) ?)?(.+)", re.IGNORECASE)


class _Header(NamedTuple):
    """The parts of a line such as `Pups {60 gc} (4 Novice) [2XP]`."""

    name: str
    type: str
    experience: str
    remarks: list[str]


def is_toolheim(document: Node) -> bool:
    """Ours has a `list`, and its warriors have a `type`."""
    keys = {name_key(key) for node in document.walk() for key, _ in node.children()}
    return ("warband" in keys and keys.isdisjoint({"list", "type"})) or {"hero", "stats"} <= keys


def on_repeat(reading: RosterReader) -> OnRepeat:
    def merged(key: str, first: Node, second: Node) -> Node:
        name = _SPELLINGS.get(name_key(key), name_key(key))
        if name in ("hero", "group"):
            raise second.error(f"a new {name} needs a dash in front: '- {name}: ...'")
        if name in _LISTS or isinstance(first.value, tuple):
            reading.warn(second, f"{key!r} is given twice; both are read")
            pieces = Node.elements if name == "notes" else listed
            both = (*pieces(first), *pieces(second))
            reading.count(len(both), second)
            return first.holding(both)
        if first.value and second.value and first.plain() != second.plain():
            reading.warn(second, f"{key!r} is given twice; {prose(first)!r} gives way to this")
        else:
            reading.warn(second, f"{key!r} is given twice")
        return second if second.value else first

    return merged


def read(reading: RosterReader, document: Node) -> Roster:
    fields = Fields(document, _SPELLINGS, on_repeat(reading))
    at = fields.required("warband", "Altdorf Blades (Reikland)")
    header = _header(words(at))
    owner = DraftOwner(header.name or header.type, [prose(fields["notes"])])
    for remark in header.remarks:
        reading.note(owner, at, remark, "it is not part of the name")
    roster = Roster(
        id=slug(owner.name),
        name=owner.name,
        list=reading.warband_list(at.holding(header.type), required=False),
        gold=fields.number("gc", 0, MOST_GOLD, -MOST_GOLD),
        wyrdstone=fields.number("shards", 0, MOST_POINTS),
        stash=tuple(g for each in _texts(fields["equipment"]) for g in reading.gear(owner, each)),
    )
    band = Band(reading.rules, roster)
    found = drafts.collect_drafts(
        _warrior(reading, band, Fields(node, _SPELLINGS, on_repeat(reading)), is_group)
        for key, is_group in (("heros", False), ("henchmen", True))
        for node in listed(fields[key])
    )
    for key in _REMARKS:
        if is_something(text := prose(fields[key])) and text != "0":
            reading.note(owner, fields[key], f"{key}: {text}", "no rule here reads it")
    if fields["rating"].value:
        reading.note(
            owner, fields["rating"], f"rating: {prose(fields['rating'])}", "it is recomputed"
        )
    reading.note_unread(owner, fields)
    return drafts.assemble_roster(reading, roster.but(notes="\n".join(owner.notes).strip()), found)


def _texts(node: Node) -> Iterator[Node]:
    """An entry of a list that holds a colon is text too, though YAML takes it for a mapping."""
    for each in listed(node):
        yield from listed(each.holding(prose(each)))


def _header(text: str) -> _Header:
    """With no brackets, the whole of it is the type."""
    experience = _EXPERIENCE.search(text)
    remarks = _NICKNAME.findall(text)
    text = " ".join(_NICKNAME.sub(" ", _EXPERIENCE.sub(" ", text, 1)).split())
    parts = _TYPE.fullmatch(text)
    points = (experience[1] or experience[2] or "") if experience else ""
    if parts is None or not parts["type"].strip():
        return _Header("", text, points, remarks)
    remarks.append(parts["rest"].strip())
    return _Header(parts["name"], parts["type"].strip(), points, list(filter(None, remarks)))


def _rank(fields: Fields, is_group: bool) -> Rank:
    is_hired, is_persona = fields.flag("hiredsword"), fields.flag("dramatispersonae")
    if is_persona:
        return Rank.DRAMATIS_PERSONA
    if is_hired:
        return Rank.HIRED_SWORD
    return Rank.HENCHMAN if is_group else Rank.HERO


def _warrior(reading: RosterReader, band: Band, fields: Fields, is_group: bool) -> WarriorDraft:
    is_group = "group" in fields or (is_group and "hero" not in fields)
    if is_group:
        at = fields.required("group", "Pups (4 Novice) [0XP]")
    else:
        at = fields.required("hero", "Anna (Augur) [0XP]")
    draft = _headed(reading, band, at, _rank(fields, is_group))
    owner, warrior = draft.owner, draft.warrior
    holdings = _holdings(reading, Sheet(band, warrior), owner, fields)
    draft.warrior = warrior.but(
        equipment=tuple(holdings.gear),
        traits=tuple(holdings.traits),
        skill_lists=_further_skill_lists(reading, band, owner, fields["skilllists"]),
    )
    draft.leads = holdings.leads or None
    draft.profile = typed_profile(fields["stats"]) if fields["stats"].value else None
    if (extra := prose(fields["warbandaddition"])) not in ("", "0"):
        why = "the rating is recomputed by the rules"
        reading.note(owner, fields["warbandaddition"], f"warbandaddition: {extra}", why)
    if fields.flag("mount"):
        reading.note(owner, fields["mount"], "mount: true", "it is counted as a warrior")
    reading.note_unread(owner, fields)
    return draft


def _headed(reading: RosterReader, band: Band, at: Node, rank: Rank) -> WarriorDraft:
    """A warrior as far as his first line tells."""
    header = _header(words(at))
    if name_key(header.type) == "hiredsword":  # Then his name is his type.
        header, rank = header._replace(name="", type=header.name), Rank.HIRED_SWORD
    counted = _HEAD_COUNT.fullmatch(header.type)
    type_at = at.holding(counted[2] if counted else header.type)
    if not type_at.value:
        raise at.error("the warrior's type is missing; write it in round brackets after the name")
    draft = drafts.start_draft(reading, header.name, type_at, band.list, rank)
    owner, warrior = draft.owner, draft.warrior
    if counted:
        warrior = warrior.but(count=number(at.holding(counted[1]), "a head count", 1, MOST_MODELS))
    elif warrior.rank is Rank.HENCHMAN:
        reading.warn(at, f"{owner.name}: no head count is given, so there is 1")
    if header.experience:
        points = number(at.holding(header.experience), "experience", 0, MOST_POINTS)
        warrior = warrior.but(experience=points)
    else:
        reading.warn(at, f"{owner.name}: no experience is given, so he has {warrior.experience}")
    for remark in header.remarks:
        reading.note(owner, at, remark, "it is not part of the name")
    draft.warrior = warrior
    return draft


def _holdings(
    reading: RosterReader, sheet: Sheet, owner: DraftOwner, fields: Fields
) -> GearAndRules:
    holdings = GearAndRules(reading, sheet, owner)
    for key in ("weapons", "armour", "equipment"):
        for each in _texts(fields[key]):
            holdings.add_gear(each)
    for key, kind in (("injuries", INJURY), ("rules", ABILITY)):
        for each in _texts(fields[key]):
            holdings.add_rule(each, kind)
    for key, rule in _FLAGS_AS_RULES.items():
        if fields.flag(key):
            holdings.add_rule(fields[key].holding(rule), ABILITY)
    return holdings


def _further_skill_lists(
    reading: RosterReader, band: Band, owner: DraftOwner, node: Node
) -> tuple[str, ...]:
    """Those that his type does not give him. "Special" is his own, or else his warband's."""
    rules, kind = reading.rules, owner.kind
    fellows = (rules.get(WARRIOR, each) for each in (band.list.warriors if band.list else ()))
    ids = (each for one in (*([kind] if kind else []), *fellows) for each in one.skill_lists)
    named = drafts.skill_lists(reading, owner, node, [rules.get(SKILL_LIST, each) for each in ids])
    return tuple(each for each in named if not (kind and each in kind.skill_lists))
