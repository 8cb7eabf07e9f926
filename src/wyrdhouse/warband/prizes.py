"""Dealing prizes among the warbands of a one-off battle, before they are built."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from wyrdhouse.dice import Dice, RollLabel
from wyrdhouse.rules import Entry, Kind, Stat
from wyrdhouse.warband.items import ITEM, Item, ItemId
from wyrdhouse.warband.sheet import Band

CLAIM = Stat("claim", "What the warband adds to its roll for each prize of a deal")


class PrizeDeal(Entry):
    """Each prize in turn goes to the best D6. Those that tie for it roll again."""

    prizes: tuple[ItemId, ...]
    bid: ItemId
    """Each one bought adds 1 to a single roll. It is kept in the stash, so the budget counts it."""
    for_each_held: int = 0
    """A warband adds this to its roll for each prize that it has won already."""


DEAL = Kind("deal", PrizeDeal)


class PrizeRoll(NamedTuple):
    warband: int
    die: int
    bonus: int


class DealtPrize(NamedTuple):
    prize: Item
    winner: int
    rounds: tuple[tuple[PrizeRoll, ...], ...]


def deal(
    dice: Dice, what: PrizeDeal, bands: Sequence[Band], bids: Mapping[tuple[int, str], int]
) -> Iterator[DealtPrize]:
    """Deal the prizes. A warband is known by its index in `bands`, as it is in `bids`."""
    held: Counter[int] = Counter()
    for prize in (bands[0].rules.get(ITEM, each) for each in what.prizes):
        bonuses = {
            n: band.tally(CLAIM).value + bids.get((n, prize.id), 0) + held[n] * what.for_each_held
            for n, band in enumerate(bands)
        }
        rounds = []
        while len(bonuses) > 1:
            labels = {n: RollLabel(f"deal/{prize.id}/{n}", bands[n].roster.name) for n in bonuses}
            rolls = tuple(PrizeRoll(n, dice.d6(labels[n]), bonus) for n, bonus in bonuses.items())
            best = max(each.die + each.bonus for each in rolls)
            bonuses = {each.warband: each.bonus for each in rolls if each.die + each.bonus == best}
            rounds.append(rolls)
        (winner,) = bonuses
        held[winner] += 1
        yield DealtPrize(prize, winner, tuple(rounds))
