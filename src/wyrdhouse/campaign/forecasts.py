"""This module works out the odds of what follows a battle, from the steps that roll it."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from wyrdhouse.campaign.exploration import EXPLORATION, ExplorationCharts, search
from wyrdhouse.campaign.trade.market import market, rarity
from wyrdhouse.campaign.trade.searches import RARE_ROLL, search_chance
from wyrdhouse.campaign.trade.selling import shard_price
from wyrdhouse.dice import Enumerator, Roll
from wyrdhouse.errors import InputError
from wyrdhouse.odds.descriptions import gear_named
from wyrdhouse.rules import Ruleset, Tally
from wyrdhouse.warband.gear import seekers_tally
from wyrdhouse.warband.items import ITEM
from wyrdhouse.warband.sheet import Sheet
from wyrdhouse.warband.wording import gear_name

MOST_DICE = 15
USUAL_SIZE = 10


class Income(NamedTuple):
    """This is the income from the dice alone, with the shards sold at once. Finds add nothing."""

    shards: Mapping[int, float]
    gold: Mapping[int, int]
    """This maps each number of shards to its price."""
    finds: Mapping[str, float]

    @property
    def mean_shards(self) -> float:
        return sum(shards * chance for shards, chance in self.shards.items())

    @property
    def mean_gold(self) -> float:
        return sum(self.gold[shards] * chance for shards, chance in self.shards.items())


def income(rules: Ruleset, dice: int, size: int = USUAL_SIZE, place: str = "") -> Income:
    """The highest dice are kept, and none is re-rolled. `place` is an `exploration` entry."""
    if not 1 <= dice <= MOST_DICE:
        raise InputError(f"explore with 1 to {MOST_DICE} dice, not {dice}")
    if size < 1:
        raise InputError(f"a warband has 1 warrior or more, not {size}")
    chart = rules.get(EXPLORATION, place) if place else rules.first(EXPLORATION)
    shards: dict[int, float] = defaultdict(float)
    finds: dict[str, float] = defaultdict(float)
    for result, chance in Enumerator().odds(search, ExplorationCharts(rules, chart), dice).items():
        shards[result.shards] += chance
        if result.find:
            finds[result.find.name] += chance
    return Income(
        dict(sorted(shards.items())),
        {count: shard_price(rules, count, size) for count in sorted(shards)},
        dict(sorted(finds.items(), key=lambda pair: -pair[1])),
    )


class RareItemOdds(NamedTuple):
    item: str
    rarity: int
    """This is 0 for a common item."""
    roll: Roll
    bonus: Tally
    chance: float
    """This is the chance that at least one of the searches finds it."""


def rare_item_odds(seeker: Sheet, name: str, searches: int = 1) -> RareItemOdds:
    """Work out the odds for an item named as a player would type it, such as "gromril axe"."""
    rules = seeker.rules
    gear = gear_named(rules, name)
    if searches < 1:
        raise InputError(f"make 1 search or more, not {searches}")
    if rules.get(ITEM, gear.item).cost is None:
        raise InputError(f"{gear_name(rules, gear)} is never on sale")
    score, roll = rarity(seeker, gear), market(rules).rare_roll
    bonus = seekers_tally(seeker, RARE_ROLL, gear)
    missed = 1 - search_chance(seeker, score - bonus.value) if score else 0.0
    return RareItemOdds(gear_name(rules, gear), score, roll, bonus, 1 - max(0, missed) ** searches)
