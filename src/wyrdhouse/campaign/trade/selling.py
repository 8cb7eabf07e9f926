"""This module sells gear and wyrdstone, and dismisses warriors."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from wyrdhouse.campaign.language import events
from wyrdhouse.campaign.language.events import Occurrence
from wyrdhouse.campaign.participation import band_tally, house_rule_in
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.campaign.succession import replace_leader
from wyrdhouse.campaign.trade.market import Price, market, members
from wyrdhouse.campaign.trade.menus import Menu, MenuKind, MenuOption
from wyrdhouse.dice import Option, RollLabel
from wyrdhouse.rules import Ruleset, Stat
from wyrdhouse.rules.language.scope import Memory
from wyrdhouse.warband.effects import Effect, Equip, Gold, Leave, Unequip, Wyrdstone
from wyrdhouse.warband.gear import gear_facts, gear_key, is_bound
from wyrdhouse.warband.items import ITEM
from wyrdhouse.warband.prices import resale
from wyrdhouse.warband.roster import Gear
from wyrdhouse.warband.sheet import Band, Sheet
from wyrdhouse.warband.size import sale_size
from wyrdhouse.warband.wording import gear_name, plural, type_name, with_counts

INCOME = Stat("wyrdstone-income", "The gold for a sale of wyrdstone; it starts at the chart's")
RESALE_DICE = Stat(
    "resale-dice", "The share of the dice in its price that selling an item brings too"
)


@dataclass(frozen=True)
class Sale:
    """The warband sells one piece from the stash, or the piece that each model of a group has."""

    gear: Gear
    price: Price
    holder: Sheet | None
    band: Band

    def __call__(self, context: StepContext) -> None:
        name, gold, dice = gear_name(context.rules, self.gear), self.price.base, self.price.dice
        if dice:
            why = RollLabel(f"worth/{self.gear.item}", f"{name}: its worth")
            gold += context.dice.roll(dice, why)
        gold += self._share_of_dice(context)
        warrior = self.holder.warrior if self.holder else None
        pieces = warrior.count if warrior else 1
        context.do(
            f"Sold by {warrior.name}: {name}" if warrior else f"Sold from the stash: {name}",
            Unequip(warrior=warrior.id if warrior else None, gear=self.gear),
            Gold(amount=gold * pieces),
        )
        terms = gear_facts(context.rules, self.gear)
        item = context.rules.find(ITEM, self.gear.item)
        rarity, cost = (item.rarity, item.cost) if item else (0, 0)
        numbers = {"income": gold, "rarity": rarity or 0, "cost": cost or 0}
        for _ in range(pieces):
            sold = Occurrence(context, events.SELLS_ITEM, Memory(dict(numbers)), terms)
            sold.comes_to_the_warband()

    def _share_of_dice(self, context: StepContext) -> int:
        item = context.rules.get(ITEM, self.gear.item)
        share = self.band.tally(RESALE_DICE, gear_facts(context.rules, self.gear)).exact
        if share <= 0 or item.worth or not item.cost_dice:
            return 0
        why = RollLabel(f"worth/{item.id}", f"{item.name}: the dice of its price")
        return int(share * context.dice.roll(item.cost_dice, why))


@dataclass(frozen=True)
class Dismissal:
    """One model goes. The warband keeps what it may of his gear."""

    sheet: Sheet

    def __call__(self, context: StepContext) -> None:
        warrior = self.sheet.warrior
        going = Leave(warrior=warrior.id, fate="dismissed", count=1, mourned=False)
        context.do(f"Dismissed: {warrior.name}", *left_behind(self.sheet), going)
        replace_leader(context)


def loose_gear(sheet: Sheet) -> list[Gear]:
    """List the gear that he may sell or hand on."""
    if not sheet.warrior.rank.is_member:
        return []
    return [gear for gear in sheet.warrior.equipment if not is_bound(sheet.rules, gear)]


def left_behind(sheet: Sheet) -> list[Effect]:
    """Return the effects that put the loose gear of a departing model in the stash."""
    return [Equip(warrior=None, gear=gear) for gear in loose_gear(sheet)]


def worth(band: Band, gear: Gear) -> Price | None:
    """Return the price that gear sells for, or None if nobody buys it."""
    item = band.rules.find(ITEM, gear.item)
    if item is None or is_bound(band.rules, gear):
        return None
    if item.worth:
        return Price(0, item.worth) if item.worth.count else Price(item.worth.plus)
    gold = resale(band, gear).value
    return Price(gold) if gold > 0 else None


def _sales(band: Band, pieces: Iterable[Gear], holder: Sheet | None) -> Iterator[MenuOption]:
    for gear, count in Counter(pieces).items():
        if price := worth(band, gear):
            detail = f"{price.dice or price.base} gc"
            if holder and holder.warrior.count > 1:
                detail = f"{holder.warrior.count} × {detail}"
            elif count > 1:
                detail += f" for one of {count}"
            name, group = gear_name(band.rules, gear), "" if holder else "From the stash"
            yield Option(gear_key(gear), name, Sale(gear, price, holder, band), detail, group)


def gear_summary(band: Band, pieces: Iterable[Gear]) -> str:
    return ", ".join(with_counts(gear_name(band.rules, gear) for gear in pieces))


def sell_menu(context: StepContext) -> MenuOption:
    def his(warrior_id: str) -> Iterator[MenuOption]:
        sheet = context.sheet(warrior_id)
        return _sales(context.band, loose_gear(sheet), sheet)

    def entries() -> Iterator[MenuOption]:
        band = context.band
        yield from _sales(band, band.roster.stash, None)
        for sheet in members(band):
            if pieces := [gear for gear in loose_gear(sheet) if worth(band, gear)]:
                warrior = sheet.warrior
                why = RollLabel(f"sell/{warrior.id}", f"Sell the gear of {warrior.name}")
                menu = Menu(why, partial(his, warrior.id), sheet, kind=MenuKind.SELL_CARRIED)
                detail = gear_summary(band, pieces)
                yield Option(warrior.id, warrior.name, menu, detail, "From a warrior")

    return Option("sell", "Sell equipment", Menu(RollLabel("sell", "Sell"), entries))


def dismiss_menu(context: StepContext) -> MenuOption:
    def entries() -> Iterator[MenuOption]:
        for sheet in sorted(context.band.sheets, key=lambda sheet: sheet.warrior.experience):
            warrior = sheet.warrior
            label = f"One of {warrior.name}" if warrior.count > 1 else warrior.name
            detail = f"{type_name(sheet)}, {warrior.experience} experience"
            yield Option(warrior.id, label, Dismissal(sheet), detail)

    why = RollLabel("dismiss", "Dismiss whom?")
    menu = Menu(why, entries, repeats=False, kind=MenuKind.DISMISS)
    return Option("dismiss", "Dismiss a warrior", menu)


class ShardSale(NamedTuple):
    shards: int
    gold: int
    band: Band


def shard_price(rules: Ruleset, shards: int, size: int) -> int:
    """Return the chart's gold for one whole sale."""
    prices = market(rules).wyrdstone.table.read(size)
    return prices[min(shards, len(prices)) - 1] if shards > 0 else 0


def sell_wyrdstone(context: StepContext) -> None:
    """No more shards are offered than the chart pays for."""
    held, size = context.roster.wyrdstone, sale_size(context.band)
    most = min(held, len(market(context.rules).wyrdstone.table.read(size.value)))
    options = []
    for shards in range(most, 0, -1):
        gold = band_tally(context, INCOME, shard_price(context.rules, shards, size.value)).value
        sale = ShardSale(shards, max(0, gold), context.band)
        options.append(Option(str(shards), f"Sell {shards}", sale, f"{sale.gold} gc"))
    options.append(Option("0", "Sell none", ShardSale(0, 0, context.band)))
    text = f"Sell wyrdstone: {plural(held, 'shard')}, for a warband of {size.value}"
    sale = context.player.choose(RollLabel("sell-wyrdstone", text), options)
    if sale.shards:
        context.do(
            f"Sold {plural(sale.shards, 'shard')}",
            Wyrdstone(amount=-sale.shards),
            Gold(amount=sale.gold),
            rule=house_rule_in(context, size),
        )
        numbers = {"shards": sale.shards, "income": sale.gold}
        Occurrence(context, events.SELLS_WYRDSTONE, Memory(numbers)).comes_to_the_warband()
