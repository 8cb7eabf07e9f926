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
"""A ledger holds a warband's payments, by holder (None for the stash) and by what they bought."""


class PricedPurchase(NamedTuple):
    """A purchase is one model, or one thing that one model has, at today's price."""

    holder: str | None
    key: str
    price: int


class AmountDue(NamedTuple):
    due: int
    """It is below 0 for a refund."""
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
    """Return the payments that a roster holds, which may be none."""
    holders = _holders(roster).items()
    return {(holder, key): gold for holder, paid in holders for key, gold in paid.items()}


def ledger_effects(roster: Roster, ledger: Ledger) -> Iterator[SetPayments]:
    """Yield the effects after which the roster holds that ledger."""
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
    """Fill in today's price wherever a starting roster does not say what it paid."""
    said = ledger_of(band.roster)
    ledger = {
        thing: (*said.get(thing, ()), *today[len(said.get(thing, ())) :])[: len(today)]
        for thing, today in at_todays_prices(band).items()
    }
    return applied(band.roster, ledger_effects(band.roster, ledger))


def unspent(band: Band) -> int | None:
    """Return what is left of its list's gold at today's prices."""
    return band.list.gold - prices.cost(band).value if band.list else None


def settle(ledger: Ledger, before: Band, after: Band) -> AmountDue:
    """Charge today's price for what a change adds, and refund what was paid for what it takes.

    What only changes hands keeps its payment. A treasury that is set to what today's prices would
    leave has been recounted, and from then on those prices are what was paid.
    """
    if after.roster.gold != before.roster.gold and after.roster.gold == unspent(after):
        return AmountDue(0, at_todays_prices(after))
    had, has = purchases(before), purchases(after)
    paid = {thing: list(gold) for thing, gold in ledger.items()}
    refunds = defaultdict[tuple[str, int], list[int]](list)
    for holder, key, price in (had - has).elements():
        refunds[key, price].append(_pop_payment(paid.get((holder, key), []), price))
    due = 0
    for holder, key, price in (has - had).elements():
        moved = refunds[key, price]
        due += 0 if moved else price
        paid.setdefault((holder, key), []).append(moved.pop() if moved else price)
    due -= sum(map(sum, refunds.values()))
    return AmountDue(due, {thing: tuple(gold) for thing, gold in paid.items() if gold})


def gear_refunds(sheet: Sheet, ledger: Ledger) -> list[int]:
    """Return what his latest model paid for each piece of his equipment."""
    lines = prices.gear_bill(sheet, starting=True)
    paid = {line.key: list(ledger.get((sheet.warrior.id, line.key), ())) for line in lines}
    return [_pop_payment(paid[line.key], line.price.value) for line in lines]


def _pop_payment(paid: list[int], price: int) -> int:
    """Remove and return the latest payment. What is free today matches one that was free then."""
    alike = [index for index, gold in enumerate(paid) if bool(gold) == bool(price)]
    return paid.pop(alike[-1] if alike else -1) if paid else 0
