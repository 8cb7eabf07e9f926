"""A warrior and a warband as a ruleset sees them: their traits, facts and stats."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from wyrdhouse.dice import Roll
from wyrdhouse.rules import NO_FACTS, Facts, Hook, Ruleset, Stat, Tally, TallyPart, TraitSet
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.rules.hooks import BoundHandler
from wyrdhouse.rules.number_facts import name_in, overlaid
from wyrdhouse.warband import terms
from wyrdhouse.warband.effects import Effect, Equip, Join, applied
from wyrdhouse.warband.items import ITEM, Item
from wyrdhouse.warband.lists import LIST, RACE, WARRIOR, Race, WarbandList, WarriorType
from wyrdhouse.warband.profile import (
    BLANK,
    CHARACTERISTICS,
    HIGHEST_CHARACTERISTIC,
    STATS,
    Characteristic,
    Profile,
)
from wyrdhouse.warband.roster import Gear, HeldTrait, Roster, TypeCopy, Warrior

ACTIVE_TRAITS = Hook["Sheet", tuple[str, ...]](
    "active-traits", "Changes which traits act on a warrior, so that one may cancel another."
)

_HIS_OWN = ("type", "items", "personal", "trait_set", "own_facts")
"""These properties of a sheet do not depend on the other warriors."""


@dataclass(frozen=True, eq=False)
class Band:
    """A band is a roster together with the ruleset that gives its ids their meaning."""

    rules: Ruleset
    roster: Roster
    is_draft: bool = False
    """A draft's facts lack the numbers that modifiers change, so those can be read from it."""

    @cached_property
    def draft(self) -> "Band":
        return Band(self.rules, self.roster, is_draft=True)

    def in_scene(self, terms: Collection[str]) -> "Band":
        """Return it under the rules that `Ruleset.in_scene` gives."""
        rules = self.rules.in_scene(terms)
        if rules is self.rules:
            return self
        return self._twins.setdefault(rules, Band(rules, self.roster, self.is_draft))

    @cached_property
    def _twins(self) -> dict[Ruleset, "Band"]:
        return {}

    @cached_property
    def list(self) -> WarbandList | None:
        return self.rules.find(LIST, self.roster.list)

    @cached_property
    def types(self) -> tuple[WarriorType, ...]:
        """Return the types of Hero and henchman on its list."""
        ids = self.list.warriors if self.list else ()
        return tuple(self.rules.get(WARRIOR, each) for each in ids)

    @cached_property
    def joiners(self) -> tuple[WarriorType, ...]:
        """Return the types of Hero and henchman that are not on its list, but would join it."""
        found = (each for each in self.rules.having(WARRIOR, "joins") if each.rank.is_member)
        willing = (each for each in found if each.joins and each.joins.holds(self.facts))
        return tuple(each for each in willing if each not in self.types)

    @cached_property
    def picks_its_leader(self) -> bool:
        """Tell whether its list has no type who leads, so that any Hero may."""
        return bool(self.types) and not any(each.leader for each in self.types)

    @cached_property
    def sheets(self) -> tuple["Sheet", ...]:
        return tuple(Sheet(self, warrior) for warrior in self.roster.warriors)

    def after(self, effects: Iterable[Effect]) -> "Band":
        return Band(self.rules, applied(self.roster, effects))

    def after_one(self, effect: Join | Equip) -> "Band":
        """Return it after a change to one warrior. The others are not worked out anew."""
        changed = self.after([effect])
        bands = [(self, changed), *([(self.draft, changed.draft)] if self.rules.numbers else [])]
        for before, after in bands:
            for old, new in zip(before.sheets, after.sheets, strict=False):
                if old.warrior is new.warrior:
                    vars(new).update({name: getattr(old, name) for name in _HIS_OWN})
        return changed

    def sheet(self, warrior_id: str) -> "Sheet":
        return self.sheets[self.roster.warriors.index(self.roster.warrior(warrior_id))]

    @cached_property
    def shared_refs(self) -> tuple[str, ...]:
        """Return the refs of the traits that the warband holds, and every member with it."""
        return (LIST.ref(self.roster.list), *(held.ref for held in self.roster.traits))

    @cached_property
    def trait_set(self) -> TraitSet:
        return self.rules.trait_set(self.shared_refs)

    @cached_property
    def list_facts(self) -> Facts:
        return frozenset(terms.WARBAND.about(self.list)) if self.list else NO_FACTS

    @cached_property
    def facts(self) -> Facts:
        friends = {terms.FRIEND.of(fact) for sheet in self.sheets for fact in sheet.own_facts}
        return frozenset(friends.union(self.list_facts, self.rules.further_facts(self)))

    def tally(
        self,
        stat: Stat,
        facts: Facts = NO_FACTS,
        base: float = 0,
        members: Iterable["Sheet"] | None = None,
    ) -> Tally:
        """Add up a stat of the whole warband, from its own modifiers and those of `members`."""
        brought = [
            settled
            for sheet in (self.sheets if members is None else members)
            for part in sheet.personal.parts(stat)
            if (settled := part.settled(sheet.facts | facts))
        ]
        return self.trait_set.tally(stat, self.facts | facts, base, brought)

    def handlers(self, point: str) -> Sequence[BoundHandler]:
        return self.trait_set.handlers(point)


def type_of(rules: Ruleset, warrior: Warrior) -> WarriorType | None:
    """Find his type. One that was typed in stays the player's own, though a supplement has it."""
    found = rules.find(WARRIOR, warrior.type)
    return None if found and found.gives_way and warrior.type_name else found


@dataclass(frozen=True, eq=False)
class Sheet:
    """A sheet is a warrior as the ruleset sees him. He need not be on the roster yet."""

    band: Band
    warrior: Warrior

    def __post_init__(self) -> None:
        """If his own traits name numbers, he sees his warband under rules that carry those."""
        him = self.warrior
        refs = [WARRIOR.ref(him.type), *[held.ref for held in him.traits]]
        refs += [ITEM.ref(gear.item) for gear in him.equipment]
        if (band := self.band.in_scene(refs)) is not self.band:
            object.__setattr__(self, "band", band)

    @property
    def rules(self) -> Ruleset:
        return self.band.rules

    @cached_property
    def draft(self) -> "Sheet":
        return Sheet(self.band.draft, self.warrior)

    def with_gear(self, gear: Gear) -> "Sheet":
        return Sheet(self.band, self.warrior.but(equipment=(*self.warrior.equipment, gear)))

    def with_trait(self, held: HeldTrait) -> "Sheet":
        return Sheet(self.band, self.warrior.but(traits=(*self.warrior.traits, held)))

    @cached_property
    def type(self) -> WarriorType | None:
        return type_of(self.rules, self.warrior)

    @cached_property
    def former_type(self) -> TypeCopy | None:
        """Return his stored copy of his type, if the rules no longer have the type itself."""
        copy = self.warrior.type_copy
        return copy if copy and copy.id == self.warrior.type and self.type is None else None

    @property
    def type_or_copy(self) -> WarriorType | TypeCopy | None:
        return self.type or self.former_type

    @cached_property
    def race(self) -> Race | None:
        race_id = self.type_or_copy.race if self.type_or_copy else None
        return self.rules.find(RACE, race_id) if race_id else None

    @property
    def is_leader(self) -> bool:
        return self.band.roster.leader == self.warrior.id

    @cached_property
    def items(self) -> tuple[tuple[Gear, Item], ...]:
        """Return each piece of his gear with its item, leaving out what the rules do not know."""
        found = ((gear, self.rules.find(ITEM, gear.item)) for gear in self.warrior.equipment)
        return tuple((gear, item) for gear, item in found if item)

    @cached_property
    def personal_refs(self) -> tuple[str, ...]:
        """Return the refs of his own traits. Weapons and shields act only when they are wielded."""
        is_member = self.warrior.rank.is_member and not (self.type and self.type.unlisted)
        inborn = self.band.list.members_have if self.band.list and is_member else ()
        if self.former_type:
            inborn = tuple(dict.fromkeys((*inborn, *self.former_type.grants)))
        refs = (
            *([self.type.ref] if self.type else []),
            *([self.race.ref] if self.race else []),
            *inborn,
            *(held.ref for held in self.warrior.traits),
            *(r for gear, item in self.items if not item.slot.is_wielded for r in gear.refs),
        )
        return ACTIVE_TRAITS.apply(
            self.rules.trait_set((*self.band.shared_refs, *refs)), self, refs
        )

    @cached_property
    def personal(self) -> TraitSet:
        return self.rules.trait_set(self.personal_refs, alone=True)

    @cached_property
    def trait_set(self) -> TraitSet:
        """Return all that acts on him: everyone's traits, his warband's and his own."""
        return self.rules.trait_set((*self.band.shared_refs, *self.personal_refs))

    @cached_property
    def own_facts(self) -> Facts:
        """Return what is true of him, whoever else is in the warband."""
        facts = {self.warrior.rank.value, *self.band.list_facts}
        if self.is_leader:
            facts.add(terms.LEADER.id)
        is_first = self.is_leader and self.band.picks_its_leader and not self.band.roster.battles
        if is_first or (self.type and self.type.leader):
            facts.add(terms.BORN_LEADER.id)
        if self.former_type:
            facts.update(map(terms.IS.of, self.former_type.tags))
        carried = self.rules.trait_set((r for gear, _ in self.items for r in gear.refs), alone=True)
        facts |= self._further_facts
        return _facts_held(self.rules, self.trait_set) | _facts_held(self.rules, carried) | facts

    @cached_property
    def _further_facts(self) -> Facts:
        return self.rules.further_facts(self)

    @cached_property
    def facts(self) -> Facts:
        if self.rules.numbers:
            return overlaid(self.band.facts, self.own_facts)
        return self.own_facts | self.band.facts

    @property
    def lasting_facts(self) -> Facts:
        """Return his facts without those of how he rides and arms himself, which may change."""
        passing = {fact for fact in self._further_facts if not name_in(fact)}
        return self.facts - passing if passing else self.facts

    def tally(
        self, stat: Stat, facts: Facts = NO_FACTS, base: float = 0, also: Iterable[TallyPart] = ()
    ) -> Tally:
        return self.trait_set.tally(stat, self.facts | facts if facts else self.facts, base, also)

    def handlers(self, point: str) -> Sequence[BoundHandler]:
        return self.trait_set.handlers(point)

    def formerly_added(self, stat_id: str) -> int:
        """Return what he keeps of the modifiers that left the rules with his type."""
        added = self.former_type.adds.items() if self.former_type else ()
        total = sum(adds.get(stat_id, 0) for ref, adds in added if self.rules.entry(ref) is None)
        # A copy may come from a file, and Attacks and Wounds drive loops.
        return min(total, HIGHEST_CHARACTERISTIC) if stat_id in STATS else total

    @cached_property
    def trained(self) -> Profile:
        """Return his profile with its advances, before any modifier of today's rules."""
        warrior_type, advances = self.type_or_copy, self.warrior.advances
        base = self.warrior.profile or (warrior_type.profile if warrior_type else BLANK)
        return Profile(
            *(base.of(c) + advances.count(c) + self.formerly_added(c) for c in CHARACTERISTICS)
        )

    @cached_property
    def rolled(self) -> Mapping[Characteristic, Roll]:
        """Return his characteristics that are dice, less any that a trait of his has fixed."""
        dice = self.type_or_copy.rolled if self.type_or_copy else {}
        fixed = {held.about for held in self.warrior.traits}
        return {name: roll for name, roll in dice.items() if name not in fixed}

    def characteristic(self, name: Characteristic, facts: Facts = NO_FACTS) -> Tally:
        known = self.lasting_facts | facts if facts else self.lasting_facts
        return self.trait_set.tally(STATS[name], known, self.trained.of(name))

    @cached_property
    def profile(self) -> Profile:
        """Return his profile as his roster sheet shows it."""
        return Profile(*(max(0, self.characteristic(name).value) for name in CHARACTERISTICS))


@per_ruleset(1024)  # Judging a change reads every warrior anew, though few of them have changed.
def _facts_held(rules: Ruleset, trait_set: TraitSet) -> frozenset[str]:
    return frozenset[str]().union(*map(terms.facts_of, trait_set.traits))
