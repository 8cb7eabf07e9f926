"""A warband raised for one battle, to an agreed budget. Its advances and skills are bought."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pydantic import NonNegativeInt

from wyrdhouse.rules import Entry, Kind, Stat, Tally, TallyPart, Term
from wyrdhouse.warband import legality, prices, training
from wyrdhouse.warband.gear import is_buyer, upgrades_of
from wyrdhouse.warband.items import ITEM, Item
from wyrdhouse.warband.legality import Fault, Problem
from wyrdhouse.warband.legality.warbands import warband_problems
from wyrdhouse.warband.legality.warriors import NOT_AT_THE_START, hiring_ban
from wyrdhouse.warband.limits import LIMIT
from wyrdhouse.warband.lists import Rank
from wyrdhouse.warband.prizes import DEAL
from wyrdhouse.warband.profile import CHARACTERISTICS, Characteristic
from wyrdhouse.warband.roster import Gear
from wyrdhouse.warband.sheet import Band, Sheet
from wyrdhouse.warband.traits import SKILL, SPELL
from wyrdhouse.warband.wording import gear_name, plural

BUDGET = Stat("budget", "What a warband may spend on a one-off battle; it starts at the agreed sum")
SKILL_PRICE = Stat("skill-price", "What a skill costs him in a one-off battle")
ONE_OFF = Term("one-off", "The warband is being raised for a one-off battle")


class StatIncrease(Entry):
    """An increase gives the price of +1 to a characteristic."""

    of: Characteristic
    first: NonNegativeInt
    further: NonNegativeInt


INCREASE = Kind("increase", StatIncrease)


def budget(band: Band, agreed: int) -> Tally:
    return band.tally(BUDGET, base=agreed)


def increases(sheet: Sheet) -> dict[Characteristic, int]:
    """Return his points above his type's profile, whether written as advances or as a profile."""
    if sheet.type is None:
        return {}
    above = {name: sheet.trained.of(name) - sheet.type.profile.of(name) for name in CHARACTERISTICS}
    return {name: points for name, points in above.items() if points > 0}


def bought_skills(sheet: Sheet) -> int:
    return max(0, training.picked(sheet, SKILL.id) - sheet.tally(training.STARTING_SKILLS).value)


def training_cost(sheet: Sheet) -> int:
    """Return the price of one model's increases and skills."""
    bought = increases(sheet)
    stats = sum(
        price.first + price.further * (bought[price.of] - 1)
        for price in sheet.rules.all(INCREASE)
        if price.of in bought
    )
    return stats + bought_skills(sheet) * sheet.tally(SKILL_PRICE).value


def cost(band: Band) -> Tally:
    trained = (
        TallyPart(f"{sheet.warrior.name}'s increases and skills", "add", gold * sheet.warrior.count)
        for sheet in band.sheets
        if (gold := training_cost(sheet))
    )
    return Tally.total((*prices.cost(band).parts, *trained))


def problems(band: Band, agreed: int) -> list[Problem]:
    """Return problems and warnings. Gear is judged as in a campaign, the rest as for recruits."""
    raised, in_campaign = warband_problems(band, new=True), legality.problems(band, new=False)
    found = [
        *_overspending(band, agreed),
        *(each for each in raised if each.fault is Fault.TOO_FEW),
        *(_barred_if_unusual(each) for each in in_campaign if each.fault is not Fault.OVERSPENT),
        *(each for sheet in band.sheets for each in _warrior_problems(sheet)),
        *(each for gear in band.roster.stash for each in _stash_problems(band, gear)),
    ]
    return list(dict.fromkeys(found))


def _overspending(band: Band, agreed: int) -> Iterator[Problem]:
    spent, most = cost(band).value, budget(band, agreed).value
    if spent > most:
        text = f"The warband costs {spent} gc, {spent - most} more than its budget of {most} gc."
        yield Problem(Fault.OVERSPENT, text)


def _barred_if_unusual(problem: Problem) -> Problem:
    """Bar what only a long campaign could bring about. A limit's advice stays advice."""
    is_advice = problem.about.startswith(LIMIT.ref(""))
    is_barred = problem.fault is Fault.UNUSUAL and not is_advice
    return replace(problem, fault=Fault.BARRED) if is_barred else problem


def _warrior_problems(sheet: Sheet) -> Iterator[Problem]:
    for text in _reasons_to_bar(sheet):
        yield Problem.of(sheet, Fault.BARRED, text)
    for _, item in sheet.items:
        if item.unfinished:
            text = f"{item.name} has effects that are for the club to enter."
            yield Problem.of(sheet, Fault.UNUSUAL, text)


def _reasons_to_bar(sheet: Sheet) -> Iterator[str]:
    warrior, warrior_type = sheet.warrior, sheet.type
    if warrior_type is None:
        return
    points, skills = sum(increases(sheet).values()), bought_skills(sheet)
    if ban := hiring_ban(sheet, NOT_AT_THE_START):
        yield ban.reason
    elif warrior.rank is not warrior_type.rank:
        yield f"{warrior_type.name} is hired as a {warrior_type.rank.value.replace('-', ' ')}."
    if warrior.rank is not Rank.HERO and (points or skills):
        yield "only a Hero may buy increases and skills."
    elif skills > points:
        yield f"{plural(skills, 'skill')} must come with as many increases, not {points}."
    if (spells := training.picked(sheet, SPELL.id)) > (most := training.starting_spells(sheet)):
        yield f"he starts with {plural(most, 'spell')}, not {spells}."
    for gear, item in sheet.items if warrior.rank.is_member else ():
        if not _is_for_sale(sheet, gear, item):
            yield f"{gear_name(sheet.rules, gear)} is not for sale to him."


def _is_for_sale(buyer: Sheet, gear: Gear, item: Item) -> bool:
    is_prize = any(item.id in deal.prizes for deal in buyer.rules.all(DEAL))
    if is_prize or prices.list_price(buyer, gear, starting=True) is not None:
        return True
    on_sale = item.cost is not None and all(each.on_sale for each in upgrades_of(buyer.rules, gear))
    return on_sale and is_buyer(buyer, item, {ONE_OFF.id})


def _stash_problems(band: Band, gear: Gear) -> Iterator[Problem]:
    item = band.rules.find(ITEM, gear.item)
    if item and not any(_is_for_sale(sheet, gear, item) for sheet in band.sheets):
        name = gear_name(band.rules, gear)
        yield Problem(Fault.BARRED, f"{name}, in the stash, is not for sale to this warband.")


def shared_unique_items(bands: Sequence[Band]) -> list[Item]:
    """Return the unique items that more than one of those warbands has."""
    held = [{item.id for sheet in band.sheets for _, item in sheet.items} for band in bands]
    unique = (item for item in bands[0].rules.all(ITEM) if item.unique)
    return [item for item in unique if sum(item.id in each for each in held) > 1]
