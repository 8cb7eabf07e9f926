"""One reading of one roster file: what its names mean, and what the player must be told."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import TypeVar

from wyrdhouse.formats.rosters.fields import Fields, bracketed, prose, words
from wyrdhouse.formats.rosters.matching import NameMatch, exact, match, match_by_words, slug
from wyrdhouse.names import unknown
from wyrdhouse.rules import Entry, Kind, Node, Ruleset, Trait
from wyrdhouse.warband.items import ITEM, UPGRADE
from wyrdhouse.warband.lists import LIST, WARRIOR, Rank, WarbandList, WarriorType
from wyrdhouse.warband.roster import Gear, HeldTrait
from wyrdhouse.warband.traits import (
    ABILITY,
    CONDITION,
    INJURY,
    LORE,
    MUTATION,
    SKILL,
    SPELL,
    Ability,
)

E = TypeVar("E", bound=Entry)

MOST_ENTRIES = 200
"""Heroes, groups and hirelings."""
MOST_MODELS = 100
"""In one group, of one item, and of all the items that one warrior has."""
MOST_HOLDINGS = 3000
"""Items and rules in the whole file."""
MOST_WARNINGS = 500
MOST_POINTS = 10_000
"""Experience, shards, battles and other counts."""
MOST_GOLD = 1_000_000

TRAIT_KINDS: tuple[Kind[Trait], ...] = (SKILL, MUTATION, INJURY, SPELL, ABILITY, CONDITION)

_NUMBER_WORDS = {"one": 1, "two": 2, "three": 3, "brace": 2, "pair": 2}
_QUANTITIES = (
    re.compile(r"(?P<n>\d{1,9}) ?(?:[x×*] ?| )(?P<name>.+)", re.I),
    re.compile(r"(?:a )?(?P<n>one|two|three|brace|pair)(?: of)? (?P<name>.+)", re.I),
    re.compile(r"(?P<name>.+?) \(?[x×*]? ?(?P<n>\d{1,9}|brace|pair)x?\)?", re.I),
)


@dataclass
class DraftOwner:
    """A warrior, or the warband itself, while he is being read."""

    name: str
    notes: list[str] = field(default_factory=list)
    kind: WarriorType | None = None


def _traits(rules: Ruleset) -> Sequence[Trait]:
    """One that had to take another id, as its name was in use, comes after the first."""
    found = (each for kind in TRAIT_KINDS for each in rules.all(kind))
    return sorted(found, key=lambda each: each.id != slug(each.name))


def _members_by_name(rules: Ruleset) -> Sequence[WarriorType]:
    """Without their other names, which mean something only within their own list."""
    return [each.but(aka=()) for each in rules.all(WARRIOR) if each.rank.is_member]


class RosterReader:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self._warnings: dict[str, int] = {}
        self._holdings = 0
        self._candidates = cache(self._likeliest_first)

    @property
    def warnings(self) -> tuple[str, ...]:
        """In the order of the file, each at the first line that it concerns."""
        ordered = sorted(self._warnings.items(), key=lambda warning: warning[1])
        return tuple(f"line {line}: {text}" for text, line in ordered)

    def warn(self, at: Node, text: str) -> None:
        self._warnings.setdefault(text, at.place.line)
        if len(self._warnings) > MOST_WARNINGS:
            raise at.error(f"over the limit of {MOST_WARNINGS} unknown or unclear things")

    def note(self, owner: DraftOwner, at: Node, text: str, why: str) -> None:
        """Keep in his notes what the roster has no other place for."""
        owner.notes.append(text)
        shown = text if len(text) < 70 else f"{text[:66]}..."
        self.warn(at, f"{owner.name}: {shown!r} is kept in the notes; {why}")

    def note_unread(self, owner: DraftOwner, fields: Fields) -> None:
        for key, node, meant in fields.unread():
            why = f"did you mean '{meant}'?" if meant else "the key is not known"
            self.note(owner, node, f"{key}: {prose(node)}", why)

    def accept(self, found: NameMatch[E] | None, typed: str, at: Node) -> E | None:
        if found and not found.is_exact:
            self.warn(at, f"read {typed!r} as {found.entry.name}")
        return found.entry if found else None

    def custom(self, owner: DraftOwner, at: Node, what: str, name: str) -> None:
        rule_id = self.rules.would_add(name, [what])
        needs = f"; it needs the rule {rule_id}" if rule_id else ""
        self.warn(at, f"{owner.name}: unknown {what} {name!r}, kept as a custom entry{needs}")

    def custom_id(self, kind: Kind[Entry], name: str) -> str:
        """The id that a pack would give it, so that it comes alive with that pack."""
        return f"custom-{slug(name)}" if self.rules.find(kind, slug(name)) else slug(name)

    def count(self, holdings: int, at: Node) -> None:
        self._holdings += holdings
        if self._holdings > MOST_HOLDINGS:
            raise at.error(f"over the limit of {MOST_HOLDINGS:,} items and rules")

    def warband_list(self, at: Node, *, required: bool) -> str:
        """The list's id. One that no pack knows is kept as typed, unless it is `required`."""
        lists, name = self.rules.all(LIST), words(at)
        if found := self.accept(match_by_words(name, lists), name, at):
            return found.id
        if required:
            raise at.error(unknown("list", name, (each.name for each in lists)))
        self.custom_list(at)
        return name

    def custom_list(self, at: Node) -> None:
        kept = "kept as a custom one whose limits are not checked"
        self.warn(at, f"unknown list {words(at)!r}, {kept}")

    def warrior_type(self, at: Node, listing: WarbandList | None, rank: Rank) -> WarriorType | None:
        """His own list's entries come first, then hirelings, then those of other lists."""
        name = words(at)
        hirelings = [each for each in self.rules.all(WARRIOR) if not each.rank.is_member]
        if not rank.is_member:
            found = match(name, hirelings) or match(name.partition(",")[0], hirelings)
            return self.accept(found, name, at)
        if listing is None:
            return None
        own = [self.rules.get(WARRIOR, each) for each in listing.warriors]
        own.sort(key=lambda each: each.rank is not rank)
        if found := match(name, own) or match(name, hirelings if rank is Rank.HERO else ()):
            return self.accept(found, name, at)
        if foreign := exact(name, self.rules.derived(_members_by_name)):
            return self.rules.get(WARRIOR, foreign.id)
        leaders = [each.but(aka=("leader",)) for each in own if each.leader and rank is Rank.HERO]
        found = match_by_words(name, leaders) or match_by_words(name, own)
        kind = self.accept(found and found._replace(is_exact=False), name, at)
        return kind and self.rules.get(WARRIOR, kind.id)

    def gear(self, owner: DraftOwner, at: Node) -> list[Gear]:
        """Reads such as `2x Gromril axe`, `brace of pistols` and `Mordheim map (vague)`."""
        typed = words(at)
        count, name = (1, typed) if exact(typed, self.rules.all(ITEM)) else self._counted(typed)
        if not 0 < count <= MOST_MODELS:
            raise at.error(f"{typed!r}: the number of one item is from 1 to {MOST_MODELS}")
        self.count(count, at)
        if gear := self._piece(name, at):
            return [gear] * count
        head, remark = bracketed(name)
        if remark and (gear := self._piece(head, at)):
            self.note(owner, at, name, f"the item is {self.rules.get(ITEM, gear.item).name}")
            return [gear] * count
        self.custom(owner, at, "item", name)
        return [Gear(item=self.custom_id(ITEM, name), name=name)] * count

    def _counted(self, typed: str) -> tuple[int, str]:
        found = next(filter(None, (form.fullmatch(typed) for form in _QUANTITIES)), None)
        if found is None or (match(typed, self.rules.all(ITEM)) and found["n"].isalpha()):
            return 1, typed
        return _NUMBER_WORDS.get(found["n"].lower()) or int(found["n"]), found["name"]

    def _piece(self, name: str, at: Node) -> Gear | None:
        items, makes = self.rules.all(ITEM), self.rules.all(UPGRADE)
        if item := self.accept(match(name, items), name, at):
            return Gear(item=item.id)
        typed = name.split()[:8]
        for cut in range(1, len(typed)):
            adjective = " ".join(typed[:cut])
            make = match(adjective, makes)
            if make and (plain := self._piece(" ".join(typed[cut:]), at)):
                self.accept(make, adjective, at)
                return plain.but(upgrades=(make.entry.id, *plain.upgrades))
        return None

    @property
    def traits(self) -> Sequence[Trait]:
        """Every skill, spell, injury and the like."""
        return self.rules.derived(_traits)

    def _open_to(self, kind: WarriorType) -> Iterator[Trait]:
        """What he is born with, and what he may learn."""
        for trait in self.rules.trait_set(kind.grants, alone=True).traits:
            yield trait
            if isinstance(trait, Ability) and trait.lore:
                spells = self.rules.get(LORE, trait.lore).spells
                yield from (self.rules.get(SPELL, each) for each in spells)
        yield from (s for s in self.rules.all(SKILL) if set(s.lists) & set(kind.skill_lists))

    def _likeliest_first(self, his_type: WarriorType | None, kind: Kind[Trait]) -> list[Trait]:
        """Of two with one name, it is the one of that kind, then the one open to his type."""
        known = [*(self._open_to(his_type) if his_type else ()), *self.traits]
        if kind is not ABILITY:  # Those are typed as `rules`, where anything may stand.
            known.sort(key=lambda each: not each.ref.startswith(kind.ref("")))
        return known

    def trait(self, owner: DraftOwner, at: Node, kind: Kind[Trait]) -> HeldTrait:
        """Brackets hold its note. One that no pack knows is kept as that `kind`."""
        typed, known = words(at), self._candidates(owner.kind, kind)
        self.count(1, at)
        name, remark = (typed, "") if exact(typed, known) else bracketed(typed)
        if remark and (injury := exact(name, self.rules.all(INJURY))):
            return HeldTrait(ref=injury.ref, note=remark)  # "Hatred (Otto)" is not hatred of all.
        if found := self.accept(match(name, known), name, at):
            return HeldTrait(ref=found.ref, note=remark)
        self.custom(owner, at, "rule" if kind is ABILITY else kind.id, name)
        return HeldTrait(ref=kind.ref(self.custom_id(kind, name)), name=name, note=remark)
