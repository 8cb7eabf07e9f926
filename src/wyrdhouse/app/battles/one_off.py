"""One-off battles, from what a person types."""

from collections import Counter
from collections.abc import Sequence

from wyrdhouse.app.rosters import named_list
from wyrdhouse.errors import InputError
from wyrdhouse.names import unknown
from wyrdhouse.rules import Ruleset
from wyrdhouse.warband import one_off
from wyrdhouse.warband.bans import require_allowed
from wyrdhouse.warband.items import ITEM
from wyrdhouse.warband.prizes import DEAL, PrizeDeal
from wyrdhouse.warband.roster import Roster
from wyrdhouse.warband.sheet import Band


def budget_faults(rules: Ruleset, rosters: Sequence[Roster], agreed: int) -> list[str]:
    """Say why those warbands may not meet at that budget."""
    bands = [Band(rules, roster) for roster in rosters]
    own = [
        f"{band.roster.name}: {problem}"
        for band in bands
        for problem in one_off.problems(band, agreed)
        if not problem.is_warning
    ]
    return [
        *own,
        *(f"Only one warband may have {item.name}." for item in one_off.shared_unique_items(bands)),
    ]


def deal_in(rules: Ruleset) -> PrizeDeal:
    deals = rules.all(DEAL)
    if not deals:
        raise InputError("the rules in play have no artefacts to deal: name a pack with --rules")
    return deals[0]


def unbuilt(rules: Ruleset, lists: Sequence[str]) -> list[Band]:
    """Return a warband of each list, with nobody in it yet."""
    if len(lists) < 2:
        raise InputError("name the lists of two or more warbands")
    bands = []
    for number, name in enumerate(lists, 1):
        listing = named_list(name, rules)
        require_allowed(rules, listing.ref)
        roster = Roster(id=str(number), name=f"{listing.name} ({number})", list=listing.id)
        bands.append(Band(rules, roster))
    return bands


def read_bids(
    rules: Ruleset, deal: PrizeDeal, warbands: int, written: Sequence[str]
) -> Counter[tuple[int, str]]:
    """Read bids of the form `WARBAND:PRIZE=GOLD`, with the warbands numbered from 1."""
    price, bids = rules.get(ITEM, deal.bid).cost or 1, Counter[tuple[int, str]]()
    for text in written:
        number, _, rest = text.partition(":")
        name, _, gold = rest.partition("=")
        if not (number.isdecimal() and gold.isdecimal() and len(number + gold) < 12):
            raise InputError(f"write a payment as in 1:{deal.prizes[0]}={price}, not {text!r}")
        if not 1 <= int(number) <= warbands:
            raise InputError(f"the warbands are numbered 1 to {warbands}, so there is no {number}")
        prize = rules.named(ITEM, name)
        if prize is None or prize.id not in deal.prizes:
            raise InputError(unknown("artefact", name, deal.prizes))
        if int(gold) % price:
            raise InputError(f"gold is paid {price} gc at a time, so {gold} will not do")
        bids[int(number) - 1, prize.id] += int(gold) // price
    return bids
