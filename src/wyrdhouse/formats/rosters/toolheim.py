"""Reading the roster files of Toolheim, a fan tool. They are typed by hand and never checked."""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from wyrdhouse.formats.rosters import drafts
from wyrdhouse.formats.rosters.drafts import WarriorDraft
from wyrdhouse.formats.rosters.fields import (
    Fields,
    free_text,
    is_filled,
    list_entries,
    number,
    one_line,
    split,
    split_remark,
    typed_profile,
)
from wyrdhouse.formats.rosters.matching import exact, match, match_by_words, slug
from wyrdhouse.formats.rosters.reader import MOST_MODELS, HolderReader, RosterReader
from wyrdhouse.formats.yaml import read_yaml
from wyrdhouse.names import name_key
from wyrdhouse.rules import Kind, Node, Trait
from wyrdhouse.warband import training
from wyrdhouse.warband.items import ITEM
from wyrdhouse.warband.lists import Rank
from wyrdhouse.warband.roster import Gear, HeldTrait, Roster
from wyrdhouse.warband.sheet import Band, Sheet
from wyrdhouse.warband.traits import (
    ABILITY,
    INJURY,
    LORE,
    MUTATION,
    SKILL,
    SKILL_LIST,
    SPELL,
    Skill,
)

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

_CASTER = re.compile(r"wizard|priest|(magic|spell|pray(er)?)s?(user|caster)?")
_HEADINGS: dict[str, Kind[Trait]] = {
    "skill": SKILL,
    "mutation": MUTATION,
    "blessing": MUTATION,
    "injury": INJURY,
    "spell": SPELL,
}


class _Header(NamedTuple):
    """A header holds the parts of a line such as `Pups {60 gc} (4 Novice) [2XP]`."""

    name: str
    type: str
    experience: str
    remarks: list[str]


def is_toolheim(document: Node) -> bool:
    """Tell the formats apart: ours has a `list`, and its warriors have a `type`."""
    keys = {name_key(key) for node in document.walk() for key, _ in node.children()}
    return ("warband" in keys and keys.isdisjoint({"list", "type"})) or {"hero", "stats"} <= keys


def _merge_repeat(reader: RosterReader, key: str, first: Node, second: Node) -> Node:
    """Settle a key that is given twice: lists are joined, or else the last counts."""
    name = _SPELLINGS.get(name_key(key), name_key(key))
    if name in ("hero", "group"):
        raise second.error(f"a new {name} needs a dash in front: '- {name}: ...'")
    if name in _LISTS or isinstance(first.value, tuple):
        reader.warn(second, f"{key!r} is given twice; both are read")
        pieces = Node.elements if name == "notes" else list_entries
        both = (*pieces(first), *pieces(second))
        reader.count(len(both), second)
        return first.holding(both)
    if first.value and second.value and first.plain() != second.plain():
        reader.warn(second, f"{key!r} is given twice; {free_text(first)!r} gives way to this")
    else:
        reader.warn(second, f"{key!r} is given twice")
    return second if second.value else first


def read(reader: RosterReader, text: str, name: str) -> Roster:
    on_repeat = partial(_merge_repeat, reader)
    fields = Fields(read_yaml(text, name, on_repeat, reader.warn), _SPELLINGS, on_repeat)
    at = fields.required("warband", "Altdorf Blades (Reikland)")
    header = _header(one_line(at))
    holder = HolderReader(reader, header.name or header.type, [free_text(fields["notes"])])
    for remark in header.remarks:
        holder.note(at, remark, "it is not part of the name")
    roster = Roster(
        id=slug(holder.name),
        name=holder.name,
        list=reader.warband_list(at.holding(header.type), required=False),
        gold=fields.gold("gc"),
        wyrdstone=fields.number("shards"),
        stash=tuple(g for each in _texts(fields["equipment"]) for g in holder.gear(each)),
    )
    band = Band(reader.rules, roster)
    found = drafts.collect_drafts(
        _warrior(reader, band, Fields(node, _SPELLINGS, on_repeat), is_group)
        for key, is_group in (("heros", False), ("henchmen", True))
        for node in list_entries(fields[key])
    )
    for key in _REMARKS:
        if is_filled(text := free_text(fields[key])) and text != "0":
            holder.note(fields[key], f"{key}: {text}", "no rule here reads it")
    if fields["rating"].value:
        holder.note(fields["rating"], f"rating: {free_text(fields['rating'])}", "it is recomputed")
    holder.note_unread(fields)
    return drafts.assemble_roster(reader, roster.but(notes="\n".join(holder.notes).strip()), found)


def _texts(node: Node) -> Iterator[Node]:
    """An entry of a list that holds a colon is text too, though YAML takes it for a mapping."""
    for each in list_entries(node):
        yield from list_entries(each.holding(free_text(each)))


def _header(text: str) -> _Header:
    """Split a warrior's first line. With no brackets, the whole of it is the type."""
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


def _warrior(reader: RosterReader, band: Band, fields: Fields, is_group: bool) -> WarriorDraft:
    is_group = "group" in fields or (is_group and "hero" not in fields)
    if is_group:
        at = fields.required("group", "Pups (4 Novice) [0XP]")
    else:
        at = fields.required("hero", "Anna (Augur) [0XP]")
    draft = _start_draft(reader, band, at, _rank(fields, is_group))
    holder, warrior = draft.holder, draft.warrior
    found = _GearAndRules(Sheet(band, warrior), holder, fields)
    draft.warrior = warrior.but(
        equipment=tuple(found.gear),
        traits=tuple(found.traits),
        skill_lists=_further_skill_lists(band, holder, fields["skilllists"]),
    )
    draft.leads = found.leads or None
    draft.profile = typed_profile(fields["stats"]) if fields["stats"].value else None
    if (extra := free_text(fields["warbandaddition"])) not in ("", "0"):
        why = "the rating is recomputed by the rules"
        holder.note(fields["warbandaddition"], f"warbandaddition: {extra}", why)
    if fields.flag("mount"):
        holder.note(fields["mount"], "mount: true", "it is counted as a warrior")
    holder.note_unread(fields)
    return draft


def _start_draft(reader: RosterReader, band: Band, at: Node, rank: Rank) -> WarriorDraft:
    """Start a draft from a warrior's first line."""
    header = _header(one_line(at))
    if name_key(header.type) == "hiredsword":  # Then his name is his type.
        header, rank = header._replace(name="", type=header.name), Rank.HIRED_SWORD
    counted = _HEAD_COUNT.fullmatch(header.type)
    type_at = at.holding(counted[2] if counted else header.type)
    if not type_at.value:
        raise at.error("the warrior's type is missing; write it in round brackets after the name")
    draft = drafts.start_draft(reader, header.name, type_at, band.list, rank)
    holder, warrior = draft.holder, draft.warrior
    if counted:
        warrior = warrior.but(count=number(at.holding(counted[1]), "a head count", 1, MOST_MODELS))
    elif warrior.rank is Rank.HENCHMAN:
        reader.warn(at, f"{holder.name}: no head count is given, so there is 1")
    if header.experience:
        points = number(at.holding(header.experience), "experience")
        warrior = warrior.but(experience=points)
    else:
        reader.warn(at, f"{holder.name}: no experience is given, so he has {warrior.experience}")
    for remark in header.remarks:
        holder.note(at, remark, "it is not part of the name")
    draft.warrior = warrior
    return draft


def _further_skill_lists(band: Band, holder: HolderReader, node: Node) -> tuple[str, ...]:
    """Return the lists that his type does not give. "Special" is his own, or his warband's."""
    rules, own = band.rules, holder.type.skill_lists if holder.type else ()
    ids = (*own, *(each for fellow in band.types for each in fellow.skill_lists))
    named = drafts.skill_lists(holder, node, [rules.get(SKILL_LIST, each) for each in ids])
    return tuple(each for each in named if each not in own)


class _GearAndRules:
    """This collects what a warrior has beyond his type's own, given his bare `sheet`.

    The fields are free text, and anything may stand under `weapons` or `rules`.
    """

    def __init__(self, sheet: Sheet, holder: HolderReader, fields: Fields) -> None:
        self._reader = holder.file
        self._rules = sheet.rules
        self._sheet = sheet
        self._holder = holder
        rule_refs = {each.ref for each in holder.file.traits}
        self._innate = [each for each in sheet.trait_set.traits if each.ref in rule_refs]
        self.gear: list[Gear] = []
        self.traits: list[HeldTrait] = []
        self.leads = False
        for key in ("weapons", "armour", "equipment"):
            for each in _texts(fields[key]):
                self._add_gear(each)
        for key, kind in (("injuries", INJURY), ("rules", ABILITY)):
            for each in _texts(fields[key]):
                self._add_rule(each, kind)
        for key, rule in _FLAGS_AS_RULES.items():
            if fields.flag(key):
                self._add_rule(fields[key].holding(rule), ABILITY)

    def _add_gear(self, at: Node) -> None:
        name = one_line(at)
        if not match(name, self._rules.all(ITEM)) and exact(name, self._reader.traits):
            self._add_rule(at, ABILITY)
        else:
            self.gear += self._holder.gear(at)

    def _add_rule(self, at: Node, kind: Kind[Trait]) -> None:
        """Add a rule. If no pack knows it, it is taken to be of that `kind`."""
        typed = one_line(at)
        heading, _, rest = typed.partition(":")
        if rest and name_key(heading) in _HEADINGS:
            kind, typed = _HEADINGS[name_key(heading)], rest.strip()
        name, remark = split_remark(typed)
        if name_key(name) == "leader":
            self.leads = True
            if remark:
                self._holder.note(at, typed, "he leads as the rules say")
        elif _CASTER.fullmatch(name_key(name)) or exact(name, self._rules.all(LORE)):
            self._add_magic(at, name, remark)
        elif match(name, self._reader.traits):
            self._add(at.holding(typed), kind)
        elif exact(name, self._rules.all(ITEM)):
            self.gear += self._holder.gear(at)
        elif innate := match_by_words(name, [each for each in self._innate if " " in each.name]):
            self._reader.accept(innate, typed, at)
        else:
            self._add(at.holding(typed), kind)

    def _add(self, at: Node, kind: Kind[Trait]) -> None:
        held = self._holder.trait(at, kind)
        entry = self._rules.entry(held.ref)
        is_repeatable = isinstance(entry, Skill) and entry.repeatable
        if isinstance(entry, Trait) and self._comes_with_him(entry):
            if held.note:
                self._holder.note(at, one_line(at), f"he has {entry.name} anyway")
        elif held not in self.traits or is_repeatable or held.kind in (INJURY.id, MUTATION.id):
            self.traits.append(held)

    def _comes_with_him(self, entry: Trait) -> bool:
        """Tell whether his type gives him that, perhaps by another name: a Ghoul is Fearsome."""
        innate = {each.ref for each in self._innate}
        only_grants = not (entry.sets or entry.adds or entry.modifiers or entry.hooks)
        is_synonym = only_grants and entry.grants and innate.issuperset(entry.grants)
        return entry.ref in innate or (bool(is_synonym) and not entry.ref.startswith(INJURY.id))

    def _add_magic(self, at: Node, title: str, within: str) -> None:
        """In `Wizard (Zzap!, Clubba)` the brackets hold his spells, or his lore."""
        lores = [lore] if (lore := exact(title, self._rules.all(LORE))) else []
        for name in split(within):
            if lore := exact(name, self._rules.all(LORE)):
                lores.append(lore)
            else:
                self._add(at.holding(name), SPELL)
        if training.lores(self._sheet):
            return
        spells = {held.ref for held in self.traits}
        lores += (x for x in self._rules.all(LORE) if spells & set(map(SPELL.ref, x.spells)))
        gift = next((a for a in self._rules.all(ABILITY) if lores and a.lore == lores[0].id), None)
        if gift:
            self._reader.warn(at, f"{self._holder.name}: read {title!r} as {gift.name}")
            self.traits.append(HeldTrait(ref=gift.ref))
        else:
            self._holder.warn_of_custom(at, "rule", title)
            ref = ABILITY.ref(self._reader.custom_id(ABILITY, title))
            self.traits.append(HeldTrait(ref=ref, name=title))
