"""What the readers of all roster formats share: looking up names, and warning the player."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple, TypeVar

from wyrdhouse.formats.rosters.fields import Fields, free_text, one_line, split_remark
from wyrdhouse.formats.rosters.matching import (
    NameMatch,
    exact,
    match,
    match_by_words,
    match_every_word,
    match_last_word,
    slug,
    without_grade,
    without_words_of,
    yields_to,
)
from wyrdhouse.formats.rosters.review import Fate, ReviewLog
from wyrdhouse.names import unknown
from wyrdhouse.rules import Entry, Kind, Node, Ruleset, Trait
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.warband.items import EQUIPMENT, ITEM, ITEM_FAMILY, UPGRADE, Item, Slot
from wyrdhouse.warband.lists import (
    LIST,
    WARRIOR,
    Rank,
    WarbandList,
    WarriorType,
    hireling_types,
    is_his_own,
    listed_types,
)
from wyrdhouse.warband.roster import Gear, HeldTrait, Roster
from wyrdhouse.warband.sheet import Band
from wyrdhouse.warband.traits import ABILITY, INJURY, LORE, SKILL, SPELL, TRAIT_KINDS, Ability
from wyrdhouse.warband.wording import gear_name, held_name

E = TypeVar("E", bound=Entry)

MOST_ENTRIES = 200
"""This limits the Heroes, groups and hirelings together."""
MOST_MODELS = 100
"""This limits the models in a group, the number of one item, and all of one warrior's items."""
MOST_HOLDINGS = 3000
"""This limits the items and rules in the whole file."""
MOST_WARNINGS = 500

_CATALOGUE_GROUPS = ("Greenskins - ", "Mercenaries - ")
"""A builder files lists under these, as in "Mercenaries - Tileans - Trantios"."""
_ALTERNATIVES = re.compile(r" ?/ ?|,? or |, ")
_NUMBER_WORDS = {"one": 1, "two": 2, "three": 3, "brace": 2, "pair": 2}
_QUANTITIES = (
    re.compile(r"(?P<n>\d{1,9}) ?(?:[x×*] ?| )(?P<name>.+)", re.I),
    re.compile(r"(?:a )?(?P<n>one|two|three|brace|pair)(?: of)? (?P<name>.+)", re.I),
    re.compile(r"(?P<name>.+?) \(?[x×*]? ?(?P<n>\d{1,9}|brace|pair)x?\)?", re.I),
)


def _traits(rules: Ruleset) -> Sequence[Trait]:
    """Outline every trait. Of two with one name, the one whose id is that name comes first."""
    found = (each for kind in TRAIT_KINDS for each in rules.outlines(kind))
    return tuple(sorted(found, key=lambda each: each.id != slug(each.name)))


def _members_by_name(rules: Ruleset) -> Sequence[WarriorType]:
    """Return all lists' warriors without their other names, which hold only within a list."""
    return tuple(each.also_called() for each in listed_types(rules) if each.rank.is_member)


@per_ruleset(256)
def _members(rules: Ruleset, listing: WarbandList) -> Sequence[WarriorType]:
    band = Band(rules, Roster(id="", name="", list=listing.id))
    return (*band.types, *band.joiners)


class PieceMatch(NamedTuple):
    gear: Gear
    is_exact: bool


class RosterReader:
    def __init__(
        self,
        rules: Ruleset,
        answers: Mapping[str, str] | None = None,
        passed_over: WarbandList | None = None,
    ) -> None:
        """With `answers`, a player is reviewing the file, and these settle its doubts.

        No name is taken for that of the list that is `passed_over`.
        """
        self.rules = rules
        self.doubtful_list: WarbandList | None = None
        """The file names this list, but in words that may mean another, or none."""
        self._passed_over = passed_over
        self.traits = rules.derived(_traits)
        self.log = ReviewLog(answers)
        self._holdings = 0
        self.candidates = cache(self._likeliest_first)
        self._own_traits = cache(self._traits_of_his_own)

    @property
    def hirelings(self) -> Sequence[WarriorType]:
        return [each for each in hireling_types(self.rules) if not each.rank.is_member]

    def types_of(self, listing: WarbandList | None) -> list[WarriorType]:
        return [*_members(self.rules, listing)] if listing else []

    def warn(self, at: Node, text: str) -> None:
        if self.log.warn(at, text) > MOST_WARNINGS:
            raise at.error(f"over the limit of {MOST_WARNINGS} unknown or unclear things")

    def choose(
        self,
        at: Node,
        topic: str,
        typed: str,
        found: NameMatch[E] | None,
        known: Sequence[E],
        fates: Sequence[Fate] = (Fate.CUSTOM, Fate.DROP),
    ) -> E | Fate:
        """Return an exact match. Otherwise the player picks, or else the guess or first fate."""
        if found and found.is_exact:
            return found.entry
        chosen = self.log.settle(at, topic, typed, found.entry if found else fates[0], known, fates)
        if chosen is Fate.DROP:
            self.leave_out(at, typed)
        elif not isinstance(chosen, Fate):
            self.warn(at, f"read {typed!r} as {chosen.name}")
        return chosen

    def leave_out(self, at: Node, typed: str) -> None:
        self.warn(at, f"{typed!r} is left out, as you chose")

    def accept(self, found: NameMatch[E] | None, typed: str, at: Node) -> E | None:
        if found and not found.is_exact:
            self.warn(at, f"read {typed!r} as {found.entry.name}")
        return found.entry if found else None

    def custom_id(self, kind: Kind[Entry], name: str) -> str:
        """Return the id that a pack would give it, so that it acts once that pack is on."""
        return f"custom-{slug(name)}" if self.rules.find(kind, slug(name)) else slug(name)

    def count(self, holdings: int, at: Node) -> None:
        self._holdings += holdings
        if self._holdings > MOST_HOLDINGS:
            raise at.error(f"over the limit of {MOST_HOLDINGS:,} items and rules")

    def find_list(self, name: str) -> NameMatch[WarbandList] | None:
        lists = [each for each in self.rules.all(LIST) if each is not self._passed_over]
        found = match_every_word(without_grade(name), lists)
        if found is None and name.startswith(_CATALOGUE_GROUPS):
            return match(without_grade(name.rpartition(" - ")[2]), lists)
        return found

    def warband_list(self, at: Node, *, required: bool = False) -> WarbandList | None:
        """Return the list that is named. If it is `required`, refuse one that no pack knows."""
        lists, name = self.rules.all(LIST), without_grade(one_line(at))
        found = self.find_list(name)
        if found is None and required and not self.log.is_asking:
            raise at.error(unknown("list", name, (each.name for each in lists)))
        chosen = self.choose(at, "list", name, found, lists, [Fate.CUSTOM])
        if isinstance(chosen, Fate):
            self.warn_of_custom_list(at.holding(name))
            return None
        self.log.made(at, f"The list {chosen.name}")
        if any(each.gives_way for each in (chosen, *self.rules.namesakes(LIST, name))):
            self.doubtful_list = chosen
        return chosen

    def list_identity(self, listing: WarbandList | None, typed: str) -> tuple[str, str]:
        """Return a roster's list id, and the name to keep if the rules lack that list."""
        name = without_grade(typed)
        return (listing.id, "") if listing else (self.custom_id(LIST, name), name)

    def warn_of_custom_list(self, at: Node) -> None:
        name = one_line(at)
        rule_id = self.rules.would_add(name, [LIST.id])
        why = f"it needs the rule {rule_id}" if rule_id else "the rules in use do not have it"
        kept = "kept as a custom one whose limits are not checked"
        self.warn(at, f"unknown list {name!r}, {kept}; {why}")
        self.log.made(at, f"A custom list, {name}")

    def warrior_type(
        self, at: Node, listing: WarbandList | None, rank: Rank, *, was_custom: bool = False
    ) -> WarriorType | Fate:
        """One who `was_custom` when he was saved stays so, though a supplement has his type."""
        name = one_line(at)
        known = [*self.types_of(listing if rank.is_member else None), *self.hirelings]
        found = self._find_type(name, listing, rank)
        is_on_a_new_list = listing and listing.gives_way and rank.is_member
        if was_custom and found and (found.entry.gives_way or is_on_a_new_list):
            found = None
        chosen = self.choose(at, f"type of {rank}", name, found, known)
        return chosen if isinstance(chosen, Fate) else self.rules.get(WARRIOR, chosen.id)

    def _find_type(
        self, name: str, listing: WarbandList | None, rank: Rank
    ) -> NameMatch[WarriorType] | None:
        """Find his type on his own list, or else among hirelings, or else on other lists."""
        if not rank.is_member:
            for_hire = hireling_types(self.rules)  # Some of them join as Heroes.
            whole, first = (match(x, for_hire) for x in (name, name.partition(",")[0]))
            return first if yields_to(whole, first) else whole
        if listing is None:
            return None
        own = sorted(self.types_of(listing), key=lambda each: each.rank is not rank)
        found = match(name, own)
        if found and found.is_exact:
            return found
        hired = match(name, self.hirelings if rank is Rank.HERO else ())
        foreign = exact(name, self.rules.derived(_members_by_name))
        if hired and hired.entry.gives_way and foreign and not foreign.gives_way:
            hired = None
        stranger = hired.entry if hired and hired.is_exact else foreign
        if reworded := self.own_type_meant(name, listing, stranger):
            return NameMatch(reworded, is_exact=False)
        if hired and not hired.is_a_last_resort and (hired.is_exact or not found):
            return hired
        if found or foreign:
            return NameMatch(foreign, is_exact=True) if foreign and not found else found
        leaders = [each.also_called("leader") for each in own if each.leader and rank is Rank.HERO]
        found = match_by_words(name, leaders) or match_by_words(name, own)
        return found._replace(is_exact=False) if found else hired

    def own_type_meant(
        self, name: str, listing: WarbandList, stranger: WarriorType | None
    ) -> WarriorType | None:
        """Find his own list's type in "Dwarf Warrior" or a Pirate's "Captain".

        A `stranger` has just that name, and keeps it unless he or the list gives way.
        """
        own = self.types_of(listing)
        if not (listing.gives_way or (stranger and stranger.gives_way)):
            return None
        found = exact(without_words_of(name, listing), own)
        is_hired = stranger and not stranger.rank.is_member
        return found or (match_last_word(name, own) if listing.gives_way and not is_hired else None)

    def model_that_is_gear(self, name: str, listing: WarbandList | None) -> Item | None:
        """Find the animal or vehicle that was listed as a warrior, though it is bought as gear."""
        item = exact(name, self.rules.all(ITEM))
        is_model = item and item.slot in (Slot.ANIMAL, Slot.VEHICLE)
        as_warrior = match(name, [*self.types_of(listing), *self.hirelings])
        is_warrior = as_warrior and not as_warrior.is_a_last_resort
        return item if listing and is_model and not is_warrior else None

    def split_count(self, typed: str) -> tuple[int, str]:
        items = self.rules.all(ITEM)
        found = next(filter(None, (form.fullmatch(typed) for form in _QUANTITIES)), None)
        if not found or exact(typed, items):
            return 1, typed
        near = match(typed, items) if found["n"].isalpha() else None
        if near and not near.is_a_last_resort:
            return 1, typed
        return _NUMBER_WORDS.get(found["n"].lower()) or int(found["n"]), found["name"]

    def piece(self, name: str) -> PieceMatch | None:
        """Find an item with its upgrades, or the first of several such as `Mace/Hammer`."""
        items, upgrades = self.rules.all(ITEM), self.rules.all(UPGRADE)
        item = match(name, items)
        if item and not item.is_a_last_resort:
            return PieceMatch(Gear(item=item.entry.id), item.is_exact)
        typed = name.split()[:8]
        for cut in range(1, len(typed)):
            upgrade = match(" ".join(typed[:cut]), upgrades)
            if upgrade and (plain := self.piece(" ".join(typed[cut:]))):
                gear = plain.gear.but(upgrades=(upgrade.entry.id, *plain.gear.upgrades))
                return PieceMatch(gear, plain.is_exact and upgrade.is_exact)
        either = [exact(each, items) for each in _ALTERNATIVES.split(name)]
        if either[0] and all(either):
            return PieceMatch(Gear(item=either[0].id), False)
        return (
            PieceMatch(Gear(item=item.entry.id), False) if item and not self.family(name) else None
        )

    def is_rather_a_trait(self, name: str) -> bool:
        """Tell whether a name that is near an item's, or is that of one, means a trait instead."""
        item = match(name, self.rules.all(ITEM))
        return bool(item and yields_to(item, match(split_remark(name)[0], self.traits)))

    def family(self, name: str) -> list[Item]:
        """Return the items on sale that a name such as "hand weapon" may mean, cheapest first."""
        family = exact(name, self.rules.all(ITEM_FAMILY))
        members = (each for each in self.rules.all(ITEM) if family and family.id in each.tags)
        on_sale = (each for each in members if each.cost)
        return sorted(on_sale, key=lambda each: (each.gives_way, each.cost or 0))

    def is_gear(self, typed: str) -> bool:
        name = self.split_count(typed)[1]
        return bool(self.piece(name) or self.piece(split_remark(name)[0]) or self.family(name))

    def _open_to(self, his_type: WarriorType) -> Iterator[Trait]:
        """Yield what he is born with, and what he may learn."""
        for trait in self.rules.trait_set(his_type.grants, alone=True).traits:
            yield trait
            if isinstance(trait, Ability) and trait.lore:
                spells = self.rules.get(LORE, trait.lore).spells
                yield from (self.rules.get(SPELL, each) for each in spells)
        if his_type.skill_lists:
            yield from self.rules.having(SKILL, "lists", his_type.skill_lists)

    def own_trait(self, name: str, his_type: WarriorType | None, kind: Kind[Trait]) -> Trait | None:
        """Find the trait that a supplement's warrior means, whichever others have its name."""
        groups = self._own_traits(his_type, kind) if his_type and his_type.gives_way else ()
        return next(filter(None, (exact(name, group) for group in groups)), None)

    def _traits_of_his_own(self, his_type: WarriorType, kind: Kind[Trait]) -> list[list[Trait]]:
        his_lists = (each for each in self.traits if is_his_own(self.rules, his_type, each))
        return [
            [each for each in group if kind is ABILITY or each.kind_id == kind.id]
            for group in (self._open_to(his_type), his_lists)
        ]

    def _likeliest_first(self, his_type: WarriorType | None, kind: Kind[Trait]) -> Sequence[Trait]:
        """Order all traits: first those of that kind, then those that are open to his type."""
        known = [*(self._open_to(his_type) if his_type else ()), *self.traits]
        if kind is not ABILITY:  # Those are typed as `rules`, where anything may stand.
            known.sort(key=lambda each: not each.ref.startswith(kind.ref("")))
        return tuple(known)


@dataclass
class HolderReader:
    """A holder is a warrior or the warband. This reads his gear and traits, and keeps notes."""

    file: RosterReader
    name: str = ""
    notes: list[str] = field(default_factory=list)
    type: WarriorType | None = None
    is_dropped: bool = False
    """The player chose to leave this warrior out, with all that he has."""

    def note(self, at: Node, text: str, why: str) -> None:
        """Keep in his notes what the roster has no other place for."""
        self.notes.append(text)
        shown = text if len(text) < 70 else f"{text[:66]}..."
        self.file.warn(at, f"{self.name}: {shown!r} is kept in the notes; {why}")

    def note_unread(self, fields: Fields) -> None:
        for key, node, meant in fields.unread():
            why = f"did you mean '{meant}'?" if meant else "the key is not known"
            self.note(node, f"{key}: {free_text(node)}", why)

    def warn_of_custom(self, at: Node, what: str, name: str) -> None:
        rule_id = self.file.rules.would_add(name, [what])
        needs = f"; it needs the rule {rule_id}" if rule_id else ""
        self.file.warn(at, f"{self.name}: unknown {what} {name!r}, kept as a custom entry{needs}")

    def gear(self, at: Node) -> list[Gear]:
        """Read gear such as `2x Gromril axe`, `brace of pistols` and `Mordheim map (vague)`."""
        typed = one_line(at)
        count, name = self.file.split_count(typed)
        if not 0 < count <= MOST_MODELS:
            raise at.error(f"{typed!r}: the number of one item is from 1 to {MOST_MODELS}")
        self.file.count(count, at)
        gear = None if self.is_dropped else self._piece(at, name)
        return self.given(at, gear, count) if gear else []

    def given(self, at: Node, gear: Gear, count: int) -> list[Gear]:
        shown = gear_name(self.file.rules, gear) + (" (custom)" if gear.name else "")
        self.file.log.made(at, f"{count} × {shown}" if count > 1 else shown)
        return [gear] * count

    def _piece(self, at: Node, name: str) -> Gear | None:
        rules, (head, remark) = self.file.rules, split_remark(name)
        found = self.file.piece(name)
        if found is None and remark and (found := self.file.piece(head)):
            self.note(at, name, f"the item is {rules.get(ITEM, found.gear.item).name}")
            name = head
        if found and found.is_exact:
            return found.gear
        if found is None and (members := self.file.family(name)):
            return self._one_of(at, name, members)
        guess = found and NameMatch(rules.get(ITEM, found.gear.item), is_exact=False)
        chosen = self.file.choose(at, "item", name, guess, rules.all(ITEM))
        if isinstance(chosen, Fate):
            return None if chosen is Fate.DROP else self.custom_gear(at, name)
        return Gear(item=chosen.id, upgrades=found.gear.upgrades if found else ())

    def _one_of(self, at: Node, name: str, members: Sequence[Item]) -> Gear | None:
        """A kind of item, such as a hand weapon, is the cheapest one on his list."""
        lists = self.type.equipment if self.type else ()
        listed = {item for each in lists for item in self.file.rules.get(EQUIPMENT, each).items}
        open_to_him = [each for each in members if each.id in listed] or members
        topic = f"item on line {at.place.line}"
        chosen = self.file.log.settle(
            at, topic, name, open_to_him[0], members, [Fate.DROP], likeliest=open_to_him
        )
        if isinstance(chosen, Fate):
            self.file.leave_out(at, name)
            return None
        self.file.warn(at, f"{self.name}: {name!r} is a kind of item; read as {chosen.name}")
        return Gear(item=chosen.id)

    def custom_gear(self, at: Node, name: str) -> Gear:
        self.warn_of_custom(at, "item", name)
        return Gear(item=self.file.custom_id(ITEM, name), name=name)

    def trait(self, at: Node, kind: Kind[Trait]) -> HeldTrait | None:
        """Read a trait, with its note in brackets. One that no pack knows is kept as `kind`."""
        self.file.count(1, at)
        held = None if self.is_dropped else self._trait(at, kind)
        if held:
            shown = held_name(self.file.rules, held)
            self.file.log.made(at, f"{shown} (custom)" if held.name else shown)
        return held

    def _trait(self, at: Node, kind: Kind[Trait]) -> HeldTrait | None:
        typed, known = one_line(at), self.file.candidates(self.type, kind)
        name, remark = (typed, "") if exact(typed, known) else split_remark(typed)
        if remark and (injury := exact(name, self.file.rules.all(INJURY))):
            return HeldTrait(ref=injury.ref, note=remark)  # "Hatred (Otto)" is not hatred of all.
        own = self.file.own_trait(name, self.type, kind)
        chosen = own or self.file.choose(at, "trait", name, match(name, known), known)
        if not isinstance(chosen, Fate):
            return HeldTrait(ref=chosen.ref, note=remark)
        if chosen is Fate.DROP:
            return None
        self.warn_of_custom(at, "rule" if kind is ABILITY else kind.id, name)
        return HeldTrait(ref=kind.ref(self.file.custom_id(kind, name)), name=name, note=remark)
