"""What a player may choose. A choice is legal if it makes nothing on the roster worse."""

from collections.abc import Iterable, Iterator
from typing import Generic, NamedTuple, TypeVar

from wyrdhouse.rules import Stat, Tally
from wyrdhouse.warband import prices
from wyrdhouse.warband.effects import Effect, Equip, Join, Reinforce, applied
from wyrdhouse.warband.gear import gear_facts, listed_items
from wyrdhouse.warband.items import ITEM, UPGRADE, Item
from wyrdhouse.warband.legality import (
    Fault,
    Problem,
    gear_problem,
    headcount_problems,
    hiring_ban,
    limit_problems,
    warrior_problems,
    would_serve,
)
from wyrdhouse.warband.limits import is_limited_in_warband
from wyrdhouse.warband.lists import WARRIOR, Rank, WarriorType
from wyrdhouse.warband.recruiting import new_recruit
from wyrdhouse.warband.roster import Gear, HeldTrait
from wyrdhouse.warband.sheet import Band, Sheet
from wyrdhouse.warband.traits import MUTATION, Mutation

T = TypeVar("T")

LEADER_FOR_HIRE = Stat("leader-for-hire", "The warband may hire a leader in place of a lost one")


class PricedOffer(NamedTuple, Generic[T]):
    thing: T
    price: Tally
    """For one model."""
    refusal: Problem | None = None
    """The limit that stands in the way just now. Gold is not considered."""


def _worsened(before: Iterable[Problem], after: Iterable[Problem]) -> Problem | None:
    """`before` is read only if something is wrong after, which is seldom."""
    barriers = [each for each in after if each.fault in (Fault.TOO_MANY, Fault.BARRED)]
    was = {(each.warrior, each.about): each.by for each in before} if barriers else {}
    return next(
        (each for each in barriers if each.by > was.get((each.warrior, each.about), 0)), None
    )


def refusal(
    band: Band, effects: Iterable[Effect], warrior_id: str, *, new: bool = False
) -> Problem | None:
    """The first limit, his or the warband's, that those changes to one warrior would break."""

    def found(each: Band) -> Iterator[Problem]:
        if each.roster.find(warrior_id):
            yield from warrior_problems(each.sheet(warrior_id), new=new)
        yield from headcount_problems(each, new=new)

    return _worsened(found(band), found(Band(band.rules, applied(band.roster, effects))))


def _refusal_of_gear(sheet: Sheet, gear: Gear, new: bool) -> Problem | None:
    item = sheet.rules.find(ITEM, gear.item)
    warrior = sheet.warrior
    concerns_others = item and (item.places or is_limited_in_warband(sheet, gear))
    if concerns_others and sheet.band.roster.find(warrior.id) == warrior:
        return refusal(sheet.band, [Equip(warrior=warrior.id, gear=gear)], warrior.id, new=new)
    armed = Sheet(sheet.band, warrior.but(equipment=(*warrior.equipment, gear)))
    judge = limit_problems if warrior.rank.is_member else warrior_problems  # A kit is fixed.
    return _worsened(judge(sheet, new=new), judge(armed, new=new))


def carry_refusal(sheet: Sheet, gear: Gear, *, new: bool = False) -> Problem | None:
    """Why he may not take that, beside all that he has."""
    return _barred(sheet, gear, new) or _refusal_of_gear(sheet, gear, new)


def _barred(sheet: Sheet, gear: Gear, new: bool) -> Problem | None:
    problem = gear_problem(sheet, gear, new=new)
    return None if problem is None or problem.is_warning else problem


def may_carry(sheet: Sheet, gear: Gear, *, new: bool = False) -> bool:
    return carry_refusal(sheet, gear, new=new) is None


def may_buy(buyer: Sheet, item: Item) -> bool:
    """At the trading post, whoever is to carry it."""
    return item.cost is not None and item.buyers.holds(buyer.facts)


def _fits(sheet: Sheet, upgrade_id: str, plain: Gear) -> bool:
    fits = sheet.rules.get(UPGRADE, upgrade_id).fits
    return fits.holds(sheet.facts | gear_facts(sheet.rules, plain))


def listed_gear(sheet: Sheet, *, new: bool) -> list[PricedOffer[Gear]]:
    """His equipment list, at its prices. A starting warband may have better makes too."""
    priced = prices.added_cost if new else prices.price
    plain, better = [], []
    for item_id, (listing, _) in listed_items(sheet).items():
        plain.append(gear := Gear(item=item_id))
        makes = (each for each in listing.upgrades if new and _fits(sheet, each, gear))
        better += [gear.but(upgrades=(each,)) for each in makes]
    return [
        PricedOffer(gear, priced(sheet, gear, starting=new), _refusal_of_gear(sheet, gear, new))
        for gear in (*plain, *better)
        if not _barred(sheet, gear, new)
    ]


def mutations(sheet: Sheet) -> list[PricedOffer[Mutation]]:
    """Those open to him, priced as his next."""
    first = not prices.bodily_mutations(sheet)
    before = list(warrior_problems(sheet, new=False))
    offers = []
    for mutation in sheet.rules.all(MUTATION):
        if mutation.buyers.holds(sheet.facts):
            changed = sheet.warrior.but(traits=(*sheet.warrior.traits, HeldTrait(ref=mutation.ref)))
            barrier = _worsened(before, warrior_problems(Sheet(sheet.band, changed), new=False))
            price = prices.mutation_price(sheet, mutation, first=first)
            offers.append(PricedOffer(mutation, price, barrier))
    return offers


def _hire(band: Band, kind: WarriorType, new: bool) -> PricedOffer[WarriorType]:
    warrior = new_recruit(band, kind, starting=new)
    barrier = hiring_ban(Sheet(band, warrior))
    barrier = barrier or refusal(band, [Join(warrior=warrior)], warrior.id, new=new)
    if kind.leader and not (barrier or new or band.tally(LEADER_FOR_HIRE)):
        barrier = Problem(Fault.BARRED, f"A new {kind.name} cannot be hired.")
    return PricedOffer(kind, prices.hire_price(Sheet(band, warrior)), barrier)


def recruits(band: Band, *, new: bool = False) -> list[PricedOffer[WarriorType]]:
    """The list's own Heroes and henchmen."""
    return [_hire(band, kind, new) for kind in band.types]


def hirelings(band: Band, rank: Rank, *, new: bool = False) -> list[PricedOffer[WarriorType]]:
    """The Hired Swords, or the Dramatis Personae, who work for such a warband."""
    return [
        _hire(band, kind, new)
        for kind in band.rules.all(WARRIOR)
        if kind.rank is rank and would_serve(Sheet(band, new_recruit(band, kind)))
    ]


def reinforce_refusal(sheet: Sheet, count: int = 1, *, new: bool = False) -> Problem | None:
    """Why his group may not grow by so many."""
    more = Reinforce(warrior=sheet.warrior.id, count=count)
    return hiring_ban(sheet) or refusal(sheet.band, [more], sheet.warrior.id, new=new)


def allowed(offers: Iterable[PricedOffer[T]]) -> list[PricedOffer[T]]:
    return [offer for offer in offers if offer.refusal is None]
