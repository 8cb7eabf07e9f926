"""How big a warband is. A model need not count as one, nor the same for every purpose."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator

from wyrdhouse.rules import Flag, Stat, Tally, TallyPart
from wyrdhouse.warband.gear import gear_facts
from wyrdhouse.warband.items import ITEM, Item
from wyrdhouse.warband.lists import Rank
from wyrdhouse.warband.roster import Gear
from wyrdhouse.warband.sheet import Band, Sheet

SIZE = Stat("size", "How much one model counts toward his warband's size; it starts at 1")
CASUALTY = Stat("casualty", "How much his loss counts toward rout tests; it starts at his size")
SALE_SIZE = Stat("sale-size", "How much he counts when wyrdstone is priced; it starts at his size")
OUTSIDER = Flag("outsider", "He counts neither toward the maximum size nor for wyrdstone sales")
UNCOUNTED = Stat("uncounted", "How many of the animal in question he keeps without adding to size")
COUNTS_FOR_SALES = Flag(
    "counts-for-sales",
    "The animal in question counts toward the size that sets the price of wyrdstone",
)
LISTED_SIZE = Stat("listed-size", "The size that its list allows, before anything adds to it")
MAX_SIZE = Stat("max-size", "The most members that the warband may have; it starts at the list's")
MAX_HEROES = Stat("max-heroes", "The most Heroes that the warband may have")
MAX_OF_TYPE = Stat("max-of-type", "The most models of his type; it starts at the list's limit")
GROUP_SIZE = Stat("group-size", "The most models that his group may have; it starts at 1")

UNLIMITED = 1000


def models(band: Band) -> int:
    """Count the models, hirelings too. Animals that are bought as gear are not among them."""
    return sum(warrior.count for warrior in band.roster.warriors)


def size(sheet: Sheet) -> float:
    return sheet.tally(SIZE, base=1).exact


def casualty(sheet: Sheet) -> float:
    """Return how much the loss of one of these models counts toward rout tests."""
    return sheet.tally(CASUALTY, base=size(sheet)).exact


def whole_models(count: float) -> int:
    """Round a head count up. Five fifths may add up to a hair over 1."""
    return math.ceil(round(count, 9))


def _warriors(band: Band, *, for_sales: bool) -> Iterator[TallyPart]:
    for sheet in band.sheets:
        if not sheet.tally(OUTSIDER):
            each = sheet.tally(SIZE, base=1)
            if for_sales and (selling := sheet.tally(SALE_SIZE, base=each.exact)).parts:
                each = selling
            rule = each.parts[-1].rule if each.parts else ""
            yield TallyPart(sheet.warrior.name, "add", each.exact * sheet.warrior.count, rule)


def _animals(band: Band) -> Iterator[tuple[Item, TallyPart]]:
    owned = Counter[str]()
    for sheet in band.sheets:
        if not sheet.tally(OUTSIDER):
            for item_id, count in Counter(i.id for _, i in sheet.items if i.places).items():
                spared = sheet.tally(UNCOUNTED, gear_facts(band.rules, Gear(item=item_id))).value
                owned[item_id] += max(0, count - spared) * sheet.warrior.count
    for item_id, count in owned.items():
        item = band.rules.find(ITEM, item_id)
        if item and item.places and count:
            rule = band.rules.source(f"{item.ref}.places")
            yield item, TallyPart(item.name, "add", item.places * count, rule)


def _head_count(band: Band, animals: Iterable[TallyPart], *, for_sales: bool = False) -> Tally:
    tally = Tally.total([*_warriors(band, for_sales=for_sales), *animals])
    half = whole_models(tally.exact) - tally.exact
    return Tally.total([*tally.parts, TallyPart("rounded up", "add", half)]) if half else tally


def members(band: Band) -> Tally:
    """Add up what counts toward the warband's maximum size."""
    return _head_count(band, (part for _, part in _animals(band)))


def sale_size(band: Band) -> Tally:
    """Add up the head count by which wyrdstone is priced."""
    animals = (
        part
        for item, part in _animals(band)
        if band.tally(COUNTS_FOR_SALES, gear_facts(band.rules, Gear(item=item.id)))
    )
    count = _head_count(band, animals, for_sales=True)
    return count if count.value >= 0 else Tally(0, count.parts)


def maximum_size(band: Band) -> Tally:
    if band.list is None:
        return Tally(UNLIMITED)
    allowed = band.tally(LISTED_SIZE, base=band.list.max)
    changed = band.tally(MAX_SIZE, base=allowed.exact)
    rule = band.rules.source(f"{band.list.ref}.max")
    listed = TallyPart(band.list.name, "set", band.list.max, rule)
    reasons = allowed.parts if allowed.exact != band.list.max else ()
    return Tally(changed.exact, (listed, *reasons, *changed.parts))


def heroes(band: Band) -> int:
    return sum(warrior.count for warrior in band.roster.warriors if warrior.rank is Rank.HERO)


def room_for_hero(band: Band) -> bool:
    return heroes(band) < band.tally(MAX_HEROES).value


def of_type(band: Band, type_id: str) -> int:
    """Count the models of a type. A promoted henchman still counts against his old one."""
    return sum(warrior.count for warrior in band.roster.warriors if warrior.type == type_id)


def maximum_of_type(sheet: Sheet) -> Tally:
    listed = sheet.type.max if sheet.type else None
    return sheet.tally(MAX_OF_TYPE, base=UNLIMITED if listed is None else listed)


def maximum_group(sheet: Sheet) -> Tally:
    return sheet.tally(GROUP_SIZE, base=1)
