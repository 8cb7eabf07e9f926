"""What things cost. Each price is a `Tally`, and so explains itself."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from wyrdhouse.rules import NO_FACTS, Count, Facts, Flag, Ruleset, Stat, Tally, TallyPart, Term
from wyrdhouse.rules.vocabulary import FactSource
from wyrdhouse.warband import terms
from wyrdhouse.warband.gear import (
    gear_facts,
    listed_items,
    seekers_tally,
    seekers_traits,
    upgrades_of,
)
from wyrdhouse.warband.items import ITEM, EquipmentList
from wyrdhouse.warband.lists import WARRIOR
from wyrdhouse.warband.roster import Gear
from wyrdhouse.warband.sheet import Band, Sheet
from wyrdhouse.warband.traits import Mutation
from wyrdhouse.warband.wording import gear_name, type_name

PRICE = Stat("price", "What the item in question costs in gold crowns, before any dice")
RESALE = Stat("resale", "What the item in question sells for; it starts at its price")
BRACE_DISCOUNT = Stat("brace-discount", "Gold off the second of two such items, bought together")
HIRE_FEE = Stat("hire-fee", "What one model costs to hire, without gear")
UPKEEP = Stat("upkeep", "The gold that one model is owed after a battle; it starts at his type's")
MUTATION_PRICE = Stat("mutation-price", "What a mutation costs him")
FREE_ITEMS = Count("free-items", "How many of the item in question he gets free from his list")
GEAR_ALLOWANCE = Stat(
    "gear-allowance", "Gold crowns' worth of weapons and armour that a recruit brings with him"
)
TOPS_UP_ALLOWANCE = Flag(
    "tops-up-allowance", "What is left of his gear allowance comes off the price of a dearer item"
)
DEAREST_PRICE = Stat("dearest-price", "What his dearest item costs as the warband is raised")
SET_SIZE = Count(
    "set-size", "How many of the item in question can be his one dearest item; it starts at 1"
)

STARTING = Term("starting", "The warband is being raised, and has not fought yet")
FURTHER_MUTATION = Term("further-mutation", "He has bought a mutation already")
NAMED_BY = Term(
    "named-by",
    "That trait of his names the item or the enemy in question",
    names=("ability", "condition", "injury"),
)

NEWLY_RAISED = FactSource(
    Band,
    lambda mention: mention.word == STARTING.id and mention.stat not in ("", PRICE.id),
    lambda band: set() if band.roster.battles else {STARTING.id},
)
"""A price or a limit is told whether the warband is starting. Other stats go by its battles."""

FREE = Tally(0)
_FIRST_IS_FREE = Tally(0, (TallyPart("first one", "set", 0),))


class BillLine(NamedTuple):
    label: str
    price: Tally
    gear: Gear | None = None
    brought: bool = False
    """He came with it, so it is never sold or handed on."""
    ref: str = ""
    """This is the ref of his type or of a mutation, if the line is not for gear."""

    @property
    def key(self) -> str:
        """Return the key under which its payment is recorded."""
        return self.gear.key if self.gear else self.ref


def chart_price(buyer: Band | Sheet, gear: Gear) -> Tally | None:
    """Return the trading post's price before any dice, or None if it is never on sale."""
    rules, item = buyer.rules, buyer.rules.find(ITEM, gear.item)
    if item is None or item.cost is None:
        return None
    base = TallyPart("price chart", "set", item.cost, rules.source(f"{item.ref}.cost"))
    return _with_modifiers(buyer, gear, NO_FACTS, [base, *_upgrade_parts(rules, gear)])


def list_price(sheet: Sheet, gear: Gear, *, starting: bool) -> Tally | None:
    """Return the price on his own equipment list, or None if the list lacks it."""
    rules = sheet.rules
    item = rules.find(ITEM, gear.item)
    listed = listed_items(sheet).get(item.id) if item else None
    if item is None or listed is None:
        return None
    listing, written = listed
    if not all(starting and each.id in listing.upgrades for each in upgrades_of(rules, gear)):
        return None
    path = f"{listing.ref}.prices.{written}" if written in listing.prices else f"{item.ref}.cost"
    gold = listing.prices.get(written, item.cost or 0)
    base = TallyPart("list price", "set", gold, rules.source(path))
    facts = {STARTING.id} if starting else NO_FACTS
    return _with_modifiers(sheet, gear, facts, [base, *_upgrade_parts(rules, gear, listing)])


def price(sheet: Sheet, gear: Gear, *, starting: bool) -> Tally:
    """Return his list's price, or failing that the chart's. What has neither is free."""
    listed = list_price(sheet, gear, starting=starting)
    found = chart_price(sheet, gear) if listed is None else listed
    return FREE if found is None else found


def _upgrade_parts(
    rules: Ruleset, gear: Gear, listing: EquipmentList | None = None
) -> Iterator[TallyPart]:
    for each in upgrades_of(rules, gear):
        times, path = each.cost_times, f"{each.ref}.cost_times"
        if listing:
            times, path = listing.upgrades[each.id], f"{listing.ref}.upgrades.{each.id}"
        if times != 1:
            yield TallyPart(each.name, "times", times, rules.source(path))
        if each.cost_plus:
            yield TallyPart(each.name, "add", each.cost_plus, rules.source(f"{each.ref}.cost_plus"))


def _with_modifiers(
    buyer: Band | Sheet, gear: Gear, facts: Facts, parts: Sequence[TallyPart]
) -> Tally:
    """Apply the buyer's modifiers. One that sets the price replaces it, even with a lower."""
    facts = {*facts, *gear_facts(buyer.rules, gear)}
    traits = buyer.warrior.traits if isinstance(buyer, Sheet) else ()
    naming = (held.ref.partition(".")[2] for held in traits if terms.ITEM.of(held.about) in facts)
    facts = {*facts, *map(NAMED_BY.of, naming)}
    if isinstance(buyer, Sheet) and seekers_traits(buyer.rules, gear):
        changes = seekers_tally(buyer, PRICE, gear, facts).parts
    else:
        changes = buyer.tally(PRICE, facts).parts
    if any(part.operation == "set" for part in changes):
        parts = parts[1:]
    return _in_stages(parts, changes)


def _in_stages(*stages: Iterable[TallyPart]) -> Tally:
    """Each stage works on the whole crowns that the one before came to."""
    total, shown = 0, list[TallyPart]()
    for stage in stages:
        tally = Tally.total(stage, total)
        total = max(0, tally.value)
        shown += tally.parts
    return Tally(total, tuple(shown))


def resale(band: Band, gear: Gear) -> Tally:
    """Return what the trading post pays. `gear.is_bound` tells whether it may be sold at all."""
    worth = chart_price(band, gear)
    if worth is None:
        return FREE
    changes = band.tally(RESALE, gear_facts(band.rules, gear)).parts
    return _in_stages([TallyPart("price", "set", worth.value)], changes)


def hire_price(sheet: Sheet) -> Tally:
    """Return the price of one model of his type, without gear."""
    if sheet.type is None:
        return FREE
    fee = TallyPart(
        "hire fee", "set", sheet.type.cost, sheet.rules.source(f"{sheet.type.ref}.cost")
    )
    return _in_stages([fee], sheet.tally(HIRE_FEE).parts)


def mutations_of(sheet: Sheet) -> list[Mutation]:
    found = (sheet.rules.entry(held.ref) for held in sheet.warrior.traits)
    return [each for each in found if isinstance(each, Mutation)]


def bodily_mutations(sheet: Sheet) -> list[Mutation]:
    return [each for each in mutations_of(sheet) if each.bodily]


def may_buy_mutation(sheet: Sheet, mutation: Mutation) -> bool:
    return mutation.cost is not None and mutation.buyers.holds(sheet.facts)


def mutation_price(sheet: Sheet, mutation: Mutation, *, first: bool) -> Tally:
    rule = sheet.rules.source(f"{mutation.ref}.cost")
    base = TallyPart("list price", "set", mutation.cost or 0, rule)
    is_further = mutation.bodily and not first
    facts = {*terms.TRAIT.about(mutation), *([FURTHER_MUTATION.id] if is_further else [])}
    return _in_stages([base], sheet.tally(MUTATION_PRICE, facts).parts)


def free_items(sheet: Sheet, among: Iterable[str] | None = None) -> Counter[str]:
    """Count by item id what he gets free. In the base game, that is a dagger if it is listed.

    A warrior of no known type has no list to deny him what is `among` his gear.
    """
    listed = listed_items(sheet)
    free = {
        item_id: sheet.tally(FREE_ITEMS, gear_facts(sheet.rules, Gear(item=item_id))).value
        for item_id in (listed if among is None else among)
        if item_id in listed or sheet.type is None
    }
    return +Counter(free)


def gear_bill(sheet: Sheet, *, starting: bool) -> list[BillLine]:
    """Return what a recruit pays for each piece that he has, in the order of his equipment."""
    is_hireling = not sheet.warrior.rank.is_member
    free = free_items(sheet, (gear.item for gear in sheet.warrior.equipment))
    lines = []
    for gear in sheet.warrior.equipment:
        name = gear_name(sheet.rules, gear)
        if is_hireling:
            lines.append(BillLine(name, FREE, gear, brought=True))
        elif free[gear.item] > 0 and not gear.upgrades:
            free[gear.item] -= 1
            lines.append(BillLine(name, _FIRST_IS_FREE, gear, brought=True))
        else:
            gold = price(sheet, gear, starting=starting)
            is_second = sum(line.gear == gear for line in lines) == 1
            lines.append(
                BillLine(name, _of_a_brace(sheet, gear, gold) if is_second else gold, gear)
            )
    lines = _with_allowance(sheet, lines)
    return _with_dearest_reduced(sheet, lines) if starting else lines


def _of_a_brace(sheet: Sheet, gear: Gear, single: Tally) -> Tally:
    """Return the price of the second of two pieces that are alike."""
    discount = sheet.tally(BRACE_DISCOUNT, gear_facts(sheet.rules, gear))
    if not discount:
        return single
    off = TallyPart("a brace", "add", -min(single.value, discount.value), discount.parts[0].rule)
    return Tally(single.exact + off.amount, (*single.parts, off))


def _with_allowance(sheet: Sheet, lines: list[BillLine]) -> list[BillLine]:
    """The allowance covers whole items, picked so that the least of it is left.

    If he may top it up, the rest goes toward the cheapest other item.
    """
    allowance = sheet.tally(GEAR_ALLOWANCE)
    if not allowance:
        return lines
    allowed = {gear for gear, item in sheet.items if item.slot.is_arms}
    arms = {i: x.price.value for i, x in enumerate(lines) if x.price and x.gear in allowed}
    covers: dict[int, tuple[int, ...]] = {0: ()}
    for index, gold in arms.items():
        for spent, covered in list(covers.items()):
            if spent + gold <= allowance.value:
                covers.setdefault(spent + gold, (*covered, index))
    waivers = {index: arms.pop(index) for index in covers[max(covers)]}
    left = allowance.value - max(covers)
    if left and arms and sheet.tally(TOPS_UP_ALLOWANCE):
        waivers[min(arms, key=arms.__getitem__)] = left
    reason = allowance.parts[0]
    lines = list(lines)
    for index, gold in waivers.items():
        line, waived = lines[index], TallyPart(reason.label, "add", -gold, reason.rule)
        lines[index] = line._replace(price=_in_stages(line.price.parts, [waived]), brought=True)
    return lines


def dearest_item(sheet: Sheet, lines: Sequence[BillLine]) -> list[int]:
    """Return the positions of the lines for his dearest item, which may be a set of pieces."""
    sets: dict[Gear, list[int]] = {}
    for index, line in enumerate(lines):
        if line.gear and line.price:
            sets.setdefault(line.gear, []).append(index)
    for gear, places in sets.items():
        places.sort(key=lambda index: -lines[index].price.value)
        del places[max(1, sheet.tally(SET_SIZE, gear_facts(sheet.rules, gear), 1).value) :]
    return max(sets.values(), key=lambda each: sum(lines[i].price.value for i in each), default=[])


def _with_dearest_reduced(sheet: Sheet, lines: list[BillLine]) -> list[BillLine]:
    """A set is rounded once, as a whole, so its first piece takes the odd crown."""
    changes = sheet.tally(DEAREST_PRICE).parts
    if not (changes and (places := dearest_item(sheet, lines))):
        return lines
    whole = TallyPart("price", "set", sum(lines[index].price.value for index in places))
    reduced = {index: _in_stages(lines[index].price.parts, changes) for index in places}
    if odd := _in_stages([whole], changes).value - sum(each.value for each in reduced.values()):
        rounding = TallyPart("priced as one item", "add", odd)
        first = reduced[places[0]]
        reduced[places[0]] = Tally(first.value + odd, (*first.parts, rounding))
    return [line._replace(price=reduced.get(i, line.price)) for i, line in enumerate(lines)]


def bill(sheet: Sheet, *, starting: bool) -> list[BillLine]:
    """Return the bill for one recruit: himself, his mutations and his gear."""
    bodily_first = sorted(mutations_of(sheet), key=lambda mutation: not mutation.bodily)
    mutations = (
        BillLine(mutation.name, mutation_price(sheet, mutation, first=index == 0), ref=mutation.ref)
        for index, mutation in enumerate(bodily_first)
    )
    himself = BillLine(type_name(sheet), hire_price(sheet), ref=WARRIOR.ref(sheet.warrior.type))
    return [himself, *mutations, *gear_bill(sheet, starting=starting)]


def model_cost(sheet: Sheet, *, starting: bool) -> int:
    return sum(line.price.value for line in bill(sheet, starting=starting))


def added_cost(sheet: Sheet, gear: Gear, *, starting: bool) -> Tally:
    """Return what one more piece adds to a recruit's bill, after all his allowances."""
    listed = price(sheet, gear, starting=starting)
    armed = sheet.with_gear(gear)
    added = model_cost(armed, starting=starting) - model_cost(sheet, starting=starting)
    if added == listed.value:
        return listed
    return Tally(added, (*listed.parts, TallyPart("allowances", "add", added - listed.value)))


def stash_price(band: Band, gear: Gear) -> Tally:
    """Return the lowest starting price on any member's list, or else the chart's."""
    listed = (list_price(sheet, gear, starting=True) for sheet in band.sheets)
    found = [each for each in listed if each is not None] or [chart_price(band, gear) or FREE]
    return min(found, key=lambda each: each.value)


def cost(band: Band) -> Tally:
    """Add up what it would cost to raise the warband as it stands."""
    parts = []
    for sheet in band.sheets:
        warrior, each = sheet.warrior, model_cost(sheet, starting=True)
        label = f"{warrior.name} ({warrior.count} × {each})" if warrior.count > 1 else warrior.name
        parts.append(TallyPart(label, "add", each * warrior.count))
    for gear in band.roster.stash:
        label = f"{gear_name(band.rules, gear)} (stash)"
        parts.append(TallyPart(label, "add", stash_price(band, gear).value))
    return Tally.total(parts)
