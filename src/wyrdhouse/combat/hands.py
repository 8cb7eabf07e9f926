"""This module describes weapons, and works out which of them a warrior has in his hands."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf

from wyrdhouse.combat import stats, terms
from wyrdhouse.combat.marks import marks_that_matter
from wyrdhouse.rules import Facts, Stat, Tally, TallyPart, TraitSet
from wyrdhouse.warband.items import ITEM, Item, Slot, Upgrade
from wyrdhouse.warband.limits import FREE_ITEM
from wyrdhouse.warband.prices import free_items
from wyrdhouse.warband.sheet import Sheet
from wyrdhouse.warband.terms import ITEM as ITEM_TERM
from wyrdhouse.warband.terms import SLOT
from wyrdhouse.warband.wording import gear_name

NOT_CARRIED = -1


@dataclass(frozen=True, eq=False)
class Weapon:
    """A weapon is whatever strikes a blow or fills a hand: a sword, a shield, a fist, a tail."""

    name: str
    index: int = NOT_CARRIED
    """This is its place in his equipment."""
    ref: str = ""
    slot: Slot = Slot.MELEE
    trait_set: TraitSet | None = None
    words: frozenset[str] = frozenset()
    """These are the ids and tags of the item and its upgrades."""
    role: frozenset[str] = frozenset()
    """These terms say how he uses it."""
    plain: bool = False
    """Only its drawbacks count."""

    def parts(self, stat: Stat) -> Sequence[TallyPart]:
        parts = self.trait_set.parts(stat) if self.trait_set else ()
        return [part for part in parts if part.amount < 0] if self.plain else parts

    def value(self, stat: Stat, facts: Facts, base: float = 0) -> int:
        """Work out a stat by the weapon's own modifiers alone."""
        parts = self.parts(stat)
        return Tally.of(parts, facts, base).value if parts else int(base)

    @cached_property
    def facts(self) -> frozenset[str]:
        slot = [SLOT.of(self.slot)] if self.ref else []
        return self.role.union(slot, map(ITEM_TERM.of, self.words))

    def in_off_hand(self, plain: bool) -> "Weapon":
        plain = plain and self.slot is Slot.MELEE
        return replace(self, role=self.role | {terms.OFF_HAND.id}, plain=plain)


FIST = Weapon("Unarmed", role=frozenset({terms.FIST.id, terms.BARE.id}))


def carried(sheet: Sheet, order: Sequence[int] | None) -> tuple[Weapon, ...]:
    """Return his weapons and shields, in the order that he reaches for them.

    Left to himself he takes his dearest close combat weapon, then the rest by price.
    """
    weapons, costs, free = {}, {}, _free_places(sheet)
    for index, gear in enumerate(sheet.warrior.equipment):
        item = sheet.rules.find(ITEM, gear.item)
        if item and item.slot.is_wielded:
            trait_set = sheet.rules.trait_set(gear.refs, alone=True)
            made_of = [trait for trait in trait_set.traits if isinstance(trait, Item | Upgrade)]
            words = frozenset(word for trait in made_of for word in (trait.id, *trait.tags))
            name = gear_name(sheet.rules, gear)
            role = frozenset([FREE_ITEM.id] if index in free else [])
            weapons[index] = Weapon(name, index, item.ref, item.slot, trait_set, words, role)
            costs[index] = _price(item) * (1 + len(gear.upgrades))
    by_price = sorted(weapons, key=lambda index: -costs[index])
    main = [index for index in by_price if weapons[index].slot is Slot.MELEE][:1]
    ranked = [weapons[i] for i in dict.fromkeys([*(order or main), *by_price]) if i in weapons]
    coated = next((each for each in ranked if _takes_poison(sheet, each)), None)
    return tuple(
        replace(each, role=each.role | {terms.COATED.id}) if each is coated else each
        for each in ranked
    )


def main_weapon(weapons: Iterable[Weapon]) -> Weapon | None:
    """Return the first of them that is a close combat weapon, which a fist is not."""
    return next((each for each in weapons if each.ref and each.slot is Slot.MELEE), None)


def _free_places(sheet: Sheet) -> set[int]:
    """Return where in his equipment he has what was free, if a rule of combat asks about that."""
    if FREE_ITEM.id not in sheet.rules.derived(marks_that_matter):
        return set()
    equipment, places = sheet.warrior.equipment, set[int]()
    for item_id, number in free_items(sheet, (gear.item for gear in equipment)).items():
        plain = [
            n for n, gear in enumerate(equipment) if gear.item == item_id and not gear.upgrades
        ]
        places.update(plain[-number:])
    return places


def _price(item: Item) -> float:
    """A weapon that is never on sale is his best, unless its `worth` says otherwise."""
    if item.cost is not None:
        return item.cost
    return inf if item.worth is None else item.worth.totals()[-1]


def _takes_poison(sheet: Sheet, weapon: Weapon) -> bool:
    return weapon.slot is not Slot.SHIELD and bool(sheet.tally(stats.TAKES_POISON, weapon.facts, 1))


def own_missiles(person: TraitSet, first_index: int) -> Iterator[Weapon]:
    """Make a weapon of each trait that shoots without being one, such as a flask to throw."""
    shooting = (trait for trait in person.traits if stats.OWN_SHOT.id in trait.sets)
    for index, trait in enumerate(shooting, first_index):
        role = frozenset(terms.BLOW.about(trait))
        yield Weapon(trait.name, index, trait.ref, Slot.MISC, role=role)


def limbs(person: TraitSet, facts: Facts) -> Iterator[Weapon]:
    """Make one weapon for each extra blow that his traits strike."""
    if not person.parts(stats.EXTRA_BLOWS):
        return
    for trait in person.traits:
        count = person.only(trait).tally(stats.EXTRA_BLOWS, facts).value
        role = frozenset({terms.BARE.id, *terms.BLOW.about(trait)})
        yield from [Weapon(trait.name, role=role)] * count


@dataclass(frozen=True)
class Grip:
    """A grip is what he wields in close combat. The first weapon is in his main hand."""

    weapons: tuple[Weapon, ...]
    shields: tuple[Weapon, ...]
    facts: frozenset[str]

    @staticmethod
    def of(held: Iterable[Weapon], person: TraitSet, facts: Facts) -> "Grip":
        by_slot = defaultdict(list)
        for each in held:
            by_slot[each.slot].append(each)
        weapons = [*by_slot[Slot.MELEE], *by_slot[Slot.MISSILE]]
        plain = len(weapons) > 1 and bool(person.tally(stats.PLAIN_OFF_HAND, facts))
        weapons[1:] = [weapon.in_off_hand(plain) for weapon in weapons[1:]]
        shields = by_slot[Slot.SHIELD]
        words = Counter(w for each in (*weapons, *shields) if not each.plain for w in each.words)
        true = {terms.WIELDS.of(word) for word in words}
        true.update(terms.PAIR.of(word) for word, count in words.items() if count > 1)
        if not weapons:
            true.add(terms.UNARMED.id)
        elif len(weapons) > 1 or weapons[0].value(stats.PAIRED, facts):
            true.add(terms.TWO_WEAPONS.id)
        return Grip(tuple(weapons), tuple(shields), frozenset(true))

    @staticmethod
    def best(choices: Iterable[Weapon], person: TraitSet, facts: Facts) -> "Grip":
        """He takes each thing in turn, if he has a hand for it and it goes with the others."""
        free = person.tally(stats.HANDS, facts, 2).value
        held: list[Weapon] = []
        grip = Grip.of(held, person, facts)
        for choice in choices:
            own = choice.parts(stats.HANDS_NEEDED)
            needed = person.tally(stats.HANDS_NEEDED, choice.facts, 1, own).value
            if needed > free:
                continue
            tried = Grip.of([*held, choice], person, facts)
            bans = [part for each in (*held, choice) for part in each.parts(stats.BAD_GRIP)]
            in_hand = tried.facts.union(*(each.facts for each in (*tried.weapons, *tried.shields)))
            if not person.tally(stats.BAD_GRIP, in_hand | facts, also=bans):
                held.append(choice)
                grip, free = tried, free - needed
        return grip
