"""What a starting warband has paid, so that a refund is of that and not of today's price."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeAlias

from wyrdhouse.warband import prices
from wyrdhouse.warband.effects import SetPayments, applied
from wyrdhouse.warband.roster import Payments, Roster
from wyrdhouse.warband.sheet import Band, Sheet
from wyrdhouse.warband.traits import MUTATION

Ledger: TypeAlias = Mapping[tuple[str | None, str], tuple[int, ...]]
"""A whole warband's payments, by the holder's id (None for the stash) and by what they are for."""


class PricedPurchase(NamedTuple):
    """One model, or one thing that one model has, at today's price."""

    holder: str | None
    key: str
    price: int


class AmountDue(NamedTuple):
    due: int
    """Negative for a refund."""
    paid: Ledger


def purchases(band: Band) -> Counter[PricedPurchase]:
    found = Counter(
        PricedPurchase(None, gear.key, prices.stash_price(band, gear).value)
        for gear in band.roster.stash
    )
    for sheet in band.sheets:
        warrior = sheet.warrior
        for line in prices.bill(sheet, starting=True):
            found[PricedPurchase(warrior.id, line.key, line.price.value)] += warrior.count
        for held in warrior.traits:  # One that has left the rules is on no bill, but was paid for.
            if held.kind == MUTATION.id and band.rules.entry(held.ref) is None:
                found[PricedPurchase(warrior.id, held.ref, 0)] += warrior.count
    return found


def _holders(roster: Roster) -> dict[str | None, Payments]:
    return {None: roster.paid, **{warrior.id: warrior.paid for warrior in roster.warriors}}


def ledger_of(roster: Roster) -> Ledger:
    """It is empty if the roster does not say."""
    holders = _holders(roster).items()
    return {(holder, key): gold for holder, paid in holders for key, gold in paid.items()}


def ledger_effects(roster: Roster, ledger: Ledger) -> Iterator[SetPayments]:
    """The effects after which the roster holds that ledger."""
    for holder, noted in _holders(roster).items():
        paid = {key: gold for (whose, key), gold in ledger.items() if whose == holder}
        if paid != noted:
            yield SetPayments(warrior=holder, payments=paid)


def at_todays_prices(band: Band) -> Ledger:
    paid = defaultdict[tuple[str | None, str], tuple[int, ...]](tuple)
    for holder, key, price in purchases(band).elements():
        paid[holder, key] += (price,)
    return dict(paid)


def with_payments(band: Band) -> Roster:
    """A starting warband as it enters a campaign. Where it does not say, it paid today's price."""
    said = ledger_of(band.roster)
    ledger = {
        thing: (*said.get(thing, ()), *today[len(said.get(thing, ())) :])[: len(today)]
        for thing, today in at_todays_prices(band).items()
    }
    return applied(band.roster, ledger_effects(band.roster, ledger))


def unspent(band: Band) -> int | None:
    """What is left of its list's gold at today's prices."""
    return band.list.gold - prices.cost(band).value if band.list else None


def settle(ledger: Ledger, before: Band, after: Band) -> AmountDue:
    """What a change costs: today's price for what it adds, less what was paid for what it takes.

    What only changes hands keeps its payment. A treasury that is set to what today's prices would
    leave has been recounted, and from then on those prices are what was paid.
    """
    if after.roster.gold != before.roster.gold and after.roster.gold == unspent(after):
        return AmountDue(0, at_todays_prices(after))
    had, has = purchases(before), purchases(after)
    paid = {thing: list(gold) for thing, gold in ledger.items()}
    refunds = defaultdict[tuple[str, int], list[int]](list)
    for holder, key, price in (had - has).elements():
        refunds[key, price].append(_take(paid.get((holder, key), []), price))
    due = 0
    for holder, key, price in (has - had).elements():
        moved = refunds[key, price]
        due += 0 if moved else price
        paid.setdefault((holder, key), []).append(moved.pop() if moved else price)
    due -= sum(map(sum, refunds.values()))
    return AmountDue(due, {thing: tuple(gold) for thing, gold in paid.items() if gold})


def gear_refunds(sheet: Sheet, ledger: Ledger) -> list[int]:
    """For each piece of his equipment, what his latest model paid for it."""
    lines = prices.gear_bill(sheet, starting=True)
    paid = {line.key: list(ledger.get((sheet.warrior.id, line.key), ())) for line in lines}
    return [_take(paid[line.key], line.price.value) for line in lines]


def _take(paid: list[int], price: int) -> int:
    """Remove and return the latest payment. What is free today matches one that was free then."""
    alike = [index for index, gold in enumerate(paid) if bool(gold) == bool(price)]
    return paid.pop(alike[-1] if alike else -1) if paid else 0
