"""What a piece of gear is, and whether a warrior's equipment lists hold it."""

from collections.abc import Mapping

from wyrdhouse.rules import NO_FACTS, Facts, Flag, Ruleset, Stat, Tally, Term
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.rules.ruleset import LENDING
from wyrdhouse.rules.vocabulary import Quantity
from wyrdhouse.warband import terms
from wyrdhouse.warband.items import EQUIPMENT, ITEM, UPGRADE, EquipmentList, Item, Upgrade
from wyrdhouse.warband.roster import Gear
from wyrdhouse.warband.sheet import Band, Sheet

LISTED = Flag("listed", "The weapon or armour in question counts as on his equipment list")
MAY_BUY = Flag("may-buy", "He may buy the item in question, though he is none of its `buyers`")

UPGRADED = Term("upgraded", "The item in question has an upgrade, such as gromril")

OF_AN_ITEM: tuple[Quantity[tuple[Item, tuple[Upgrade, ...]]], ...] = (
    Quantity(
        "rarity",
        "The listed rarity of the item in question; 0 if it is common",
        lambda piece: max([piece[0].rarity or 0, *(each.rarity or 0 for each in piece[1])]),
    ),
    Quantity(
        "cost", "The price chart's price of the plain item in question", lambda p: p[0].cost or 0
    ),
)


def upgrades_of(rules: Ruleset, gear: Gear) -> tuple[Upgrade, ...]:
    return tuple(filter(None, (rules.find(UPGRADE, each) for each in gear.upgrades)))


def gear_facts(rules: Ruleset, gear: Gear) -> Facts:
    """Return what is true of that gear as "the item in question"."""
    return _gear_facts(rules, gear.item, gear.upgrades)


@per_ruleset(1024)
def _gear_facts(rules: Ruleset, item_id: str, upgrade_ids: tuple[str, ...]) -> Facts:
    gear, item = Gear(item=item_id, upgrades=upgrade_ids), rules.find(ITEM, item_id)
    if item is None:
        return NO_FACTS
    facts = {terms.SLOT.of(item.slot), *terms.ITEM.about(item)}
    for upgrade in upgrades_of(rules, gear):
        facts |= {UPGRADED.id, *terms.ITEM.about(upgrade)}
    if rules.numbers:
        piece = item, upgrades_of(rules, gear)
        facts |= rules.number_facts({each.id: each.read(piece) for each in OF_AN_ITEM})
    return frozenset(facts)


def is_buyer(buyer: Sheet | Band, item: Item, facts: Facts = NO_FACTS) -> bool:
    """Tell whether the item is sold to the likes of him, by its own word or by a rule of his."""
    if item.buyers.holds(buyer.facts | facts if facts else buyer.facts):
        return True
    return bool(
        buyer.trait_set.parts(MAY_BUY)
        and buyer.tally(MAY_BUY, {*facts, *gear_facts(buyer.rules, Gear(item=item.id))})
    )


def seekers_traits(rules: Ruleset, gear: Gear) -> tuple[str, ...]:
    """Return the refs of the abilities that a warrior has while he seeks that gear."""
    item = rules.find(ITEM, gear.item)
    return item.lends if item else ()


def as_seeker(sheet: Sheet) -> Sheet:
    """Return him with the further numbers that the abilities lent to a seeker name."""
    return Sheet(sheet.band.in_scene([LENDING]), sheet.warrior)


def seekers_tally(seeker: Sheet, stat: Stat, gear: Gear, facts: Facts = NO_FACTS) -> Tally:
    """Work out a stat of one who seeks that gear, which is the item in question."""
    rules, refs = seeker.rules, seekers_traits(seeker.rules, gear)
    lent = rules.trait_set(refs, alone=True).parts(stat) if refs else ()
    seeker = as_seeker(seeker) if lent else seeker
    return seeker.tally(stat, facts | gear_facts(seeker.rules, gear), also=lent)


def gear_key(gear: Gear) -> str:
    """Return the id of the option that stands for a piece of gear."""
    return "+".join(filter(None, (gear.item, *gear.upgrades, gear.name, "own" * gear.bound)))


def fits(sheet: Sheet, upgrade_id: str, gear: Gear) -> bool:
    facts = sheet.facts | gear_facts(sheet.rules, Gear(item=gear.item))
    return sheet.rules.get(UPGRADE, upgrade_id).fits.holds(facts)


def is_bound(rules: Ruleset, gear: Gear) -> bool:
    """Tell whether the warrior who has it can neither sell it nor hand it on."""
    item = rules.find(ITEM, gear.item)
    return gear.bound or (item is not None and item.bound)


@per_ruleset(64)
def listed_items(sheet: Sheet) -> Mapping[str, tuple[EquipmentList, str]]:
    """Map the id of each item on his lists to that list, and the id that it has there.

    A common item that counts as a listed one is on the list too.
    """
    found: dict[str, tuple[EquipmentList, str]] = {}
    ids = list(sheet.type.equipment) if sheet.type else []
    if ids and sheet.is_leader:  # Whoever leads may also use the lists of the usual leader.
        ids += (list_id for each in sheet.band.types if each.leader for list_id in each.equipment)
    for listing in (sheet.rules.get(EQUIPMENT, each) for each in dict.fromkeys(ids)):
        for written in listing.items:
            only = listing.only.get(written)
            if only is None or only.holds(sheet.facts):
                found.setdefault(sheet.rules.get(ITEM, written).id, (listing, written))
    for item_id, counts_as in sheet.rules.derived(_common_equivalents):
        if counts_as in found and sheet.rules.get(ITEM, item_id).buyers.holds(sheet.facts):
            found.setdefault(item_id, (found[counts_as][0], item_id))
    if ids and sheet.trait_set.parts(LISTED):
        own = sheet.rules.get(EQUIPMENT, ids[0])
        for item in (x for x in sheet.rules.all(ITEM) if x.slot.is_arms and x.cost is not None):
            if sheet.tally(LISTED, gear_facts(sheet.rules, Gear(item=item.id))):
                found.setdefault(item.id, (own, item.id))
    return found


def _common_equivalents(rules: Ruleset) -> list[tuple[str, str]]:
    equivalents = rules.having(ITEM, "counts_as")
    common = (item for item in equivalents if item.cost is not None and item.rarity is None)
    return [(item.id, rules.get(ITEM, item.counts_as).id) for item in common if item.counts_as]


def is_allowed_by_list(sheet: Sheet, item: Item) -> bool:
    listed, other = listed_items(sheet), item.counts_as
    return item.id in listed or (other is not None and sheet.rules.get(ITEM, other).id in listed)
