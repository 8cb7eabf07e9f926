"""A warband sells its wyrdstone."""

from typing import NamedTuple

from wyrdhouse.campaign.participation import band_tally, house_rule_in
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.campaign.trade.market import market
from wyrdhouse.dice import Option, RollLabel
from wyrdhouse.rules import Ruleset, Stat
from wyrdhouse.warband.effects import Gold, Wyrdstone
from wyrdhouse.warband.sheet import Band
from wyrdhouse.warband.size import sale_size
from wyrdhouse.warband.wording import plural

INCOME = Stat("wyrdstone-income", "The gold for a sale of wyrdstone; it starts at the chart's")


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
