"""A warband raised for one battle, to an agreed budget. Its advances and skills are bought."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pydantic import NonNegativeInt

from wyrdhouse.rules import Entry, Kind, Stat, Tally, TallyPart, Term
from wyrdhouse.warband import legality, prices, training
from wyrdhouse.warband.gear import upgrades_of
from wyrdhouse.warband.items import ITEM, Item
from wyrdhouse.warband.legality import Fault, Problem
from wyrdhouse.warband.lists import Rank
from wyrdhouse.warband.prizes import DEAL
from wyrdhouse.warband.profile import CHARACTERISTICS, Characteristic
from wyrdhouse.warband.roster import Gear
from wyrdhouse.warband.sheet import Band, Sheet
from wyrdhouse.warband.traits import SKILL, SPELL
from wyrdhouse.warband.wording import gear_name, plural

BUDGET = Stat("budget", "What it may spend on a one-off battle; it starts at the agreed sum")
SKILL_PRICE = Stat("skill-price", "What a skill costs him in a one-off battle")
ONE_OFF = Term("one-off", "The warband is being raised for a one-off battle")


class Increase(Entry):
    """The price of +1 to a characteristic."""

    of: Characteristic
    first: NonNegativeInt
    further: NonNegativeInt


INCREASE = Kind("increase", Increase)


def budget(band: Band, agreed: int) -> Tally:
    return band.tally(BUDGET, base=agreed)


def increases(sheet: Sheet) -> dict[Characteristic, int]:
    """What he has above his type's profile, whether written as advances or as a profile."""
    if sheet.type is None:
        return {}
    above = {name: sheet.trained.of(name) - sheet.type.profile.of(name) for name in CHARACTERISTICS}
    return {name: points for name, points in above.items() if points > 0}


def _picked(sheet: Sheet, kind: str) -> int:
    born_with = sheet.type.grants if sheet.type else ()
    return sum(held.kind == kind and held.ref not in born_with for held in sheet.warrior.traits)


def bought_skills(sheet: Sheet) -> int:
    return max(0, _picked(sheet, SKILL.id) - sheet.tally(training.STARTING_SKILLS).value)


def training_cost(sheet: Sheet) -> int:
    """For one model's increases and skills."""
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
    parts = (*prices.cost(band).parts, *trained)
    return Tally(sum(part.amount for part in parts), parts)


def problems(band: Band, agreed: int) -> list[Problem]:
    """Problems and warnings. Gear is judged as in a campaign, and the rest as for recruits."""
    raised = legality.warband_problems(band, new=True)
    found = [
        *_overspending(band, agreed),
        *(each for each in raised if each.fault is Fault.TOO_FEW),
        *(
            _strictly(band, each)
            for each in legality.problems(band, new=False)
            if each.fault is not Fault.OVERSPENT
        ),
        *(each for sheet in band.sheets for each in _as_bought(sheet)),
        *(each for gear in band.roster.stash for each in _stashed(band, gear)),
    ]
    return list(dict.fromkeys(found))


def _overspending(band: Band, agreed: int) -> Iterator[Problem]:
    spent, most = cost(band).value, budget(band, agreed).value
    if spent > most:
        text = f"The warband costs {spent} gc, {spent - most} more than its budget of {most} gc."
        yield Problem(Fault.OVERSPENT, text)


def _strictly(band: Band, problem: Problem) -> Problem:
    """What a long campaign might bring about cannot be bought. A limit's advice stays advice."""
    is_advice = band.rules.entry(problem.about) is not None
    is_barred = problem.fault is Fault.UNUSUAL and not is_advice
    return replace(problem, fault=Fault.BARRED) if is_barred else problem


def _as_bought(sheet: Sheet) -> Iterator[Problem]:
    warrior = sheet.warrior
    for text in _faults(sheet):
        yield Problem(Fault.BARRED, f"{warrior.name}: {text}", warrior.id)
    for _, item in sheet.items:
        if item.unfinished:
            text = f"{warrior.name}: {item.name} has effects that are for the club to enter."
            yield Problem(Fault.UNUSUAL, text, warrior.id)


def _faults(sheet: Sheet) -> Iterator[str]:
    warrior, kind = sheet.warrior, sheet.type
    if kind is None:
        return
    points, skills = sum(increases(sheet).values()), bought_skills(sheet)
    if ban := legality.starting_ban(sheet):
        yield ban.reason
    elif warrior.rank is not kind.rank:
        yield f"{kind.name} is hired as a {kind.rank.value.replace('-', ' ')}."
    if warrior.rank is not Rank.HERO and (points or skills):
        yield "only a Hero may buy increases and skills."
    elif skills > points:
        yield f"{plural(skills, 'skill')} must come with as many increases, not {points}."
    if (spells := _picked(sheet, SPELL.id)) > (most := training.starting_spells(sheet)):
        yield f"he starts with {plural(most, 'spell')}, not {spells}."
    for gear, item in sheet.items if warrior.rank.is_member else ():
        if not _is_for_sale(sheet, gear, item):
            yield f"{gear_name(sheet.rules, gear)} is not for sale to him."


def _is_for_sale(buyer: Sheet, gear: Gear, item: Item) -> bool:
    is_prize = any(item.id in deal.prizes for deal in buyer.rules.all(DEAL))
    if is_prize or prices.list_price(buyer, gear, starting=True) is not None:
        return True
    makes = all(upgrade.on_sale for upgrade in upgrades_of(buyer.rules, gear))
    return makes and item.cost is not None and item.buyers.holds(buyer.facts | {ONE_OFF.id})


def _stashed(band: Band, gear: Gear) -> Iterator[Problem]:
    item = band.rules.find(ITEM, gear.item)
    if item and not any(_is_for_sale(sheet, gear, item) for sheet in band.sheets):
        name = gear_name(band.rules, gear)
        yield Problem(Fault.BARRED, f"{name}, in the stash, is not for sale to this warband.")


def shared_unique_items(bands: Sequence[Band]) -> list[Item]:
    """The unique items that more than one of those warbands has."""
    held = [{item.id for sheet in band.sheets for _, item in sheet.items} for band in bands]
    unique = (item for item in bands[0].rules.all(ITEM) if item.unique)
    return [item for item in unique if sum(item.id in each for each in held) > 1]
