"""What a starting warband paid, worked out from the record if its roster does not say.

Rosters from the first release do not say. Each of their entries holds the gold that changed hands,
and its time tells which edition's prices shared that out.
"""

from collections.abc import Sequence
from datetime import datetime

from wyrdhouse.app.stored_rules import stored_ruleset
from wyrdhouse.campaign.archive import Edition
from wyrdhouse.campaign.record import RecordEntry
from wyrdhouse.rules import Ruleset
from wyrdhouse.warband import payments, prices
from wyrdhouse.warband.effects import applied
from wyrdhouse.warband.payments import Ledger
from wyrdhouse.warband.roster import Roster
from wyrdhouse.warband.sheet import Band


def paid_by_the_record(entries: Sequence[RecordEntry], editions: Sequence[Edition]) -> Ledger:
    """Replay the warband's entries, from its founding, less any that are undone."""
    founding, *changes = entries
    roster = founding.founded
    assert roster
    paid = {} if roster.battles else _at_founding(roster, _rules_at(founding.at, editions))
    for entry in changes:
        after = applied(roster, entry.effects_on(roster.id))
        if not after.battles and after != roster:
            paid = _after_change(paid, roster, after, _rules_at(entry.at, editions))
        roster = after
    return paid


def _at_founding(roster: Roster, candidates: Sequence[Ruleset]) -> Ledger:
    bands = [Band(rules, roster) for rules in candidates]
    fitting = [band for band in bands if payments.unspent(band) == roster.gold]
    return payments.at_todays_prices((fitting or bands)[0]) if bands else {}


def _after_change(
    paid: Ledger, before: Roster, after: Roster, candidates: Sequence[Ruleset]
) -> Ledger:
    spent, pairs = before.gold - after.gold, [(Band(r, before), Band(r, after)) for r in candidates]
    for old, new in pairs:
        if prices.cost(new).value - prices.cost(old).value == spent:
            return payments.settle(paid, old, new).paid
    return _as_recorded(paid, *pairs[0], spent) if pairs else paid


def _as_recorded(paid: Ledger, old: Band, new: Band, spent: int) -> Ledger:
    """Take the price from the gold spent, as when an upgrade has changed a pack's price."""
    settled = payments.settle(paid, old, new).paid
    priced = [
        (p, n) for p, n in (payments.purchases(new) - payments.purchases(old)).items() if p.price
    ]
    if len(priced) != 1 or spent <= 0:
        return settled
    (holder, key, _), count = priced[0]
    return {**settled, (holder, key): (*settled[holder, key][:-count], *[spent // count] * count)}


def _rules_at(moment: str, editions: Sequence[Edition]) -> list[Ruleset]:
    """Return the rulesets that were in force during that second, the earliest first."""
    day = datetime.fromisoformat(moment).astimezone().date()
    begun = [each for each in editions if each.at <= moment and (each.starts or day) <= day]
    earlier = [each for each in begun if each.at < moment]
    in_force = [*earlier[-1:], *begun[len(earlier) :]] or editions[:1]
    return [stored_ruleset(edition.selection) for edition in in_force]
