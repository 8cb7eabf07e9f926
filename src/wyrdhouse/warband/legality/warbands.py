"""What is wrong with a warband as a whole: its numbers, its gold and its stash."""

from collections.abc import Iterator

from wyrdhouse.rules import Tally
from wyrdhouse.warband import prices, size
from wyrdhouse.warband.items import ITEM
from wyrdhouse.warband.legality.problem import Fault, Problem, house_rule
from wyrdhouse.warband.limits import warband_breaches
from wyrdhouse.warband.sheet import Band
from wyrdhouse.warband.wording import gear_name, held_name, list_name


def warband_problems(band: Band, *, new: bool) -> Iterator[Problem]:
    """Yield the problems that concern no single warrior."""
    yield from headcount_problems(band, new=new)
    yield from _shortfalls(band, new)
    if new and band.list and (spent := prices.cost(band).value) > band.list.gold:
        over = spent - band.list.gold
        text = f"The warband costs {spent} gc, {over} more than the {band.list.gold} gc it has."
        yield Problem(Fault.OVERSPENT, text, rule=house_rule(band.rules, f"{band.list.ref}.gold"))
    elif not new and band.roster.gold < 0:
        yield Problem(Fault.OVERSPENT, f"The treasury is {-band.roster.gold} gc in debt.")
    if band.list is None:
        yield Problem.unknown(f"The list {list_name(band)!r}", so="its limits are not checked")
    elif banned := Problem.banned(band, band.list.ref):
        yield banned
    for held in band.roster.traits:
        if band.rules.entry(held.ref) is None:
            yield Problem.unknown(held_name(band.rules, held))
    for gear in band.roster.stash:
        name = f"{gear_name(band.rules, gear)}, in the stash,"
        listed = (prices.list_price(sheet, gear, starting=True) for sheet in band.sheets)
        if band.rules.find(ITEM, gear.item) is None:
            yield Problem.unknown(name)
        elif banned := Problem.banned(band, *gear.refs):
            yield banned
        elif new and all(price is None for price in listed):
            yield Problem(Fault.BARRED, f"{name} is on nobody's list, so it cannot be bought yet.")


def _too_many(about: str, what: str, count: int, most: Tally, rule: str | None) -> Problem:
    limit, over = f"The warband may have {most.value} {what} at most", count - most.value
    return Problem(Fault.TOO_MANY, f"{limit}, not {count}.", None, rule, about, over, f"{limit}.")


def headcount_problems(band: Band, *, new: bool) -> Iterator[Problem]:
    """Yield the problems that a recruit or an animal could cause."""
    rules = band.rules
    members, most = size.members(band), size.maximum_size(band)
    if members.value > most.value:
        rule = house_rule(rules, most, members)
        yield _too_many("members", "members", members.value, most, rule)
    if size.heroes(band) > (most := band.tally(size.MAX_HEROES)).value:
        yield _too_many("heroes", "Heroes", size.heroes(band), most, house_rule(rules, most))
    for each, sheet in {sheet.type: sheet for sheet in band.sheets if sheet.type}.items():
        if (count := size.of_type(band, each.id)) > (most := size.maximum_of_type(sheet)).value:
            rule = house_rule(rules, most, f"{each.ref}.max")
            yield _too_many(each.ref, f"× {each.name}", count, most, rule)
    for breach in warband_breaches(band, starting=new):
        yield Problem.of_breach(rules, breach)


def _shortfalls(band: Band, new: bool) -> Iterator[Problem]:
    if band.list and new:
        count = sum(w.count for w in band.roster.warriors if w.rank.is_member)
        if count < band.list.min:
            text = f"A warband starts with at least {band.list.min} warriors; this has {count}."
            yield Problem(Fault.TOO_FEW, text, rule=house_rule(band.rules, f"{band.list.ref}.min"))
        for each in band.types:
            if size.of_type(band, each.id) < each.min and each.ref not in band.rules.banned:
                text = f"The warband must start with {each.min} × {each.name}."
                yield Problem(Fault.TOO_FEW, text, rule=house_rule(band.rules, f"{each.ref}.min"))
    is_explained = band.list and new and not band.picks_its_leader
    if band.roster.warriors and band.roster.leader is None and not is_explained:
        yield Problem(Fault.TOO_FEW, "The warband has no leader.")
