"""This module holds the trading post's charts, and works out what an item costs there."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, NamedTuple, TypeVar

from pydantic import AfterValidator, Field, NonNegativeInt

from wyrdhouse.campaign.participation import in_camp, participation
from wyrdhouse.campaign.step_context import StepContext, StepVariable
from wyrdhouse.campaign.trade.item_uses import use_at_once
from wyrdhouse.campaign.trade.menus import LeaveMenu, crowns, menu_label
from wyrdhouse.dice import Option, Roll, RollLabel
from wyrdhouse.rules import Chart, Entry, Facts, Flag, Kind, RollField, Ruleset, Stat, Term
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.warband.allowed import is_offered
from wyrdhouse.warband.effects import Equip, Gold
from wyrdhouse.warband.gear import gear_facts, gear_key, is_buyer, upgrades_of
from wyrdhouse.warband.items import ITEM, Item, Slot
from wyrdhouse.warband.lists import Rank, WarbandList
from wyrdhouse.warband.prices import BRACE_DISCOUNT
from wyrdhouse.warband.roster import Gear
from wyrdhouse.warband.sheet import Band, Sheet
from wyrdhouse.warband.wording import gear_name

T = TypeVar("T")

RARITY = Stat("rarity", "The score that finds the item in question, or 0 if it is common")
STOCKED = Flag("stocked", "The item in question is sold at the trading post; it starts at 1")
FIXED_PRICE = Flag("fixed-price", "No dice are added to the price of the item in question")
COMMON = Term("common", "The item in question is common for him, whatever its listed rarity")
HAGGLES = Stat("haggles", "How many prices he may haggle over after each battle")

HAGGLED = StepVariable[Sequence[str]]("haggled", ())

CATEGORIES = {
    Slot.MELEE: "Close combat",
    Slot.MISSILE: "Missile weapons",
    Slot.ARMOUR: "Armour",
    Slot.SHIELD: "Armour",
    Slot.HELMET: "Armour",
    Slot.MISC: "Miscellaneous",
    Slot.ANIMAL: "Animals and vehicles",
    Slot.VEHICLE: "Animals and vehicles",
}

MOST_SPARES = 3
"""A search for a rare item rolls at most this many further dice."""
_MOST_THROWS = 1_000_000


def _few_throws(roll: Roll) -> Roll:
    """Refuse too many dice, since the chance of a search comes from trying every throw."""
    if roll.sides ** (roll.count + MOST_SPARES) > _MOST_THROWS:
        raise ValueError("is over the limit: use fewer dice, or dice with fewer sides")
    return roll


class Market(Entry):
    wyrdstone: Chart[Annotated[tuple[NonNegativeInt, ...], Field(min_length=1)]]
    """For each size of warband, this lists the gold for one shard, for two, and so on."""
    rare_roll: Annotated[RollField, AfterValidator(_few_throws)]
    haggle: RollField
    """Haggling takes this much off a price."""
    haggle_floor: NonNegativeInt = 0
    """Nobody haggles a price below this."""
    veteran_pool: RollField
    veteran_fee: NonNegativeInt
    """A recruit costs this much more for each point of experience that he takes on."""


MARKET = Kind("market", Market)


def market(rules: Ruleset) -> Market:
    return rules.first(MARKET)


def rarity(buyer: Sheet | Band, gear: Gear) -> int:
    """Return an item's rarity for that buyer, or 0 if it is common."""
    makes = (upgrade.rarity or 0 for upgrade in upgrades_of(buyer.rules, gear))
    listed = max([buyer.rules.get(ITEM, gear.item).rarity or 0, *makes])
    return max(0, buyer.tally(RARITY, gear_facts(buyer.rules, gear), listed).value)


def price_dice(buyer: Sheet | Band, gear: Gear) -> Roll | None:
    """Return the dice that the trading post adds to an item's price, for that buyer."""
    dice = buyer.rules.get(ITEM, gear.item).cost_dice
    if not (dice and buyer.trait_set.parts(FIXED_PRICE)):
        return dice
    facts = {*gear_facts(buyer.rules, gear), *([] if rarity(buyer, gear) else [COMMON.id])}
    return None if buyer.tally(FIXED_PRICE, facts) else dice


def items_on_sale(buyer: Sheet | Band) -> Iterator[Gear]:
    """Yield every plain item that the trading post would sell him, by category."""
    band = buyer.band if isinstance(buyer, Sheet) else buyer
    for gear, item, facts in _stock(buyer.rules, band.list):
        if is_buyer(buyer, item) and buyer.tally(STOCKED, facts, 1):
            yield gear


@per_ruleset(32)
def _stock(rules: Ruleset, listing: WarbandList | None) -> list[tuple[Gear, Item, Facts]]:
    slots = list(CATEGORIES)
    priced = (item for item in rules.having(ITEM, "cost") if item.ref not in rules.banned)
    items = (item for item in priced if is_offered(rules, item, listing))
    return [
        (gear := Gear(item=item.id), item, gear_facts(rules, gear))
        for item in sorted(items, key=lambda item: slots.index(item.slot))
    ]


def gear_option(rules: Ruleset, gear: Gear, value: T, detail: str) -> Option[T]:
    """Offer a piece of gear under its category, with its summary."""
    item, name = rules.get(ITEM, gear.item), gear_name(rules, gear)
    category = CATEGORIES[item.slot]
    return Option(gear_key(gear), name, value, detail, category, item.summary, item.ref)


def members(band: Band) -> list[Sheet]:
    """List the Heroes in camp, then the henchmen. A hireling's gear is his own."""
    ranks, sheets = (Rank.HERO, Rank.HENCHMAN), in_camp(band)
    return [sheet for rank in ranks for sheet in sheets if sheet.warrior.rank is rank]


class Price(NamedTuple):
    base: int
    dice: Roll | None = None
    discount: int = 0
    """So many per cent come off, once the dice are added."""

    def given(self, score: int) -> int:
        """Return the price if the dice show that score. It is rounded up."""
        full = self.base + score
        return full - full * self.discount // 100

    @property
    def least(self) -> int:
        return self.given(min(self.dice.chances()) if self.dice else 0)

    def __str__(self) -> str:
        less = f", less {self.discount}%" if self.discount else ""
        return f"{self.base}+{self.dice} gc{less}" if self.dice else crowns(self.least)


def haggler(context: StepContext) -> Sheet | None:
    spent = context.recall(HAGGLED)
    for sheet in in_camp(context.band):
        used = spent.count(sheet.warrior.id)
        may_haggle = sheet.trait_set.parts(HAGGLES)
        if may_haggle and sheet.tally(HAGGLES, participation(context, sheet)).value > used:
            return sheet
    return None


def spending_limit(context: StepContext) -> int:
    """Return the highest price that the warband could hope to meet, with haggling."""
    luck = max(market(context.rules).haggle.chances()) if haggler(context) else 0
    return context.roster.gold + luck if context.roster.gold > 0 else 0


@dataclass(frozen=True)
class ItemPurchase:
    """The warband buys `count` pieces at a settled price. With no bearer they go to the stash."""

    gear: Gear
    count: int
    gold: int
    bearer: Sheet | None = None

    def __call__(self, context: StepContext) -> None:
        name = gear_name(context.rules, self.gear)
        name = f"{self.count} × {name}" if self.count > 1 else name
        # A group's entry holds what each of its models has.
        equips = [Equip(warrior=self.bearer.warrior.id, gear=self.gear)] if self.bearer else []
        equips = equips or [Equip(warrior=None, gear=self.gear)] * self.count
        bearer = self.bearer.warrior.name if self.bearer else "the stash"
        context.do(f"Bought for {bearer}: {name}", Gold(amount=-self.gold), *equips)
        use_at_once(context)


class Haggle(NamedTuple):
    haggler: Sheet


def offer_purchase(
    context: StepContext,
    gear: Gear,
    price: Price,
    counts: Sequence[int],
    bearer: Sheet | None = None,
) -> None:
    """Roll the price, then let the player buy one of `counts`, haggle first, or walk away."""
    name = gear_name(context.rules, gear)
    why = RollLabel(f"price/{gear.item}", f"{name}: price, {price}")
    each, saved = price.given(context.dice.roll(price.dice, why) if price.dice else 0), 0
    floor = market(context.rules).haggle_floor
    discount = context.band.tally(BRACE_DISCOUNT, gear_facts(context.rules, gear)).value
    while True:
        options: list[Option[ItemPurchase | Haggle | LeaveMenu]] = []
        for count in counts:
            braces = 0 if bearer else count // 2  # A group's pieces go to different models.
            gold = each * count - saved - braces * min(each, discount)
            if gold <= context.roster.gold:
                label = f"Buy {count}" if count > 1 else "Buy it"
                purchase = ItemPurchase(gear, count, gold, bearer)
                options.append(Option(f"buy-{count}", label, purchase, crowns(gold)))
        if not saved and each > floor and (trader := haggler(context)):
            detail = f"{trader.warrior.name} takes {market(context.rules).haggle} gc off one"
            options.append(Option("haggle", "Haggle", Haggle(trader), detail))
        if not options:
            context.do(f"{name} costs {each - saved} gc, which is more than the treasury holds")
        options.append(Option("leave", "Leave it", LeaveMenu()))
        why = RollLabel(f"bargain/{gear.item}", f"{name}, at {each - saved} gc")
        chosen = context.player.choose(menu_label(context, why), options)
        if not isinstance(chosen, Haggle):
            break
        hero = chosen.haggler.warrior
        context.remember(HAGGLED, [*context.recall(HAGGLED), hero.id])
        why = RollLabel(f"haggle/{hero.id}", f"{hero.name} haggles")
        saved = min(each - floor, context.dice.roll(market(context.rules).haggle, why))
    if isinstance(chosen, ItemPurchase):
        chosen(context)
