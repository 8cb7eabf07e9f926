"""What a player may choose. A choice is legal if it makes nothing on the roster worse."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

from wyrdhouse.rules import Flag, Tally
from wyrdhouse.warband import prices
from wyrdhouse.warband.allowed import is_offered
from wyrdhouse.warband.effects import Effect, Equip, Join, Reinforce
from wyrdhouse.warband.gear import fits, is_buyer, listed_items
from wyrdhouse.warband.items import ITEM, Item, Slot
from wyrdhouse.warband.legality import Fault, Problem, gear_problem, warrior_problems
from wyrdhouse.warband.legality.warbands import headcount_problems
from wyrdhouse.warband.legality.warriors import hiring_ban, limit_problems, would_serve
from wyrdhouse.warband.limits import is_limited_in_warband
from wyrdhouse.warband.lists import Rank, WarriorType, hireling_types
from wyrdhouse.warband.recruiting import bare_recruit, new_recruit
from wyrdhouse.warband.roster import Gear, HeldTrait, Warrior
from wyrdhouse.warband.sheet import Band, Sheet
from wyrdhouse.warband.traits import MUTATION, Mutation

T = TypeVar("T")

LEADER_FOR_HIRE = Flag("leader-for-hire", "The warband may hire a leader in place of a lost one")


class PricedOffer(NamedTuple, Generic[T]):
    thing: T
    price: Tally
    """This is the price for one model."""
    refusal: Problem | None = None
    """This limit stands in the way just now. Gold is not considered."""


def _worsened(before: Iterable[Problem], after: Iterable[Problem]) -> Problem | None:
    """Return the first barrier that is new or worse. `before` is read only if there is one."""
    barriers = [each for each in after if each.fault in (Fault.TOO_MANY, Fault.BARRED)]
    was = {(each.warrior, each.about): each.by for each in before} if barriers else {}
    return next(
        (each for each in barriers if each.by > was.get((each.warrior, each.about), 0)), None
    )


def refusal(
    band: Band, effects: Iterable[Effect], warrior_id: str, *, new: bool = False
) -> Problem | None:
    """Return the first limit, his or the warband's, that those changes to one warrior break."""
    return _first_breach(band, band.after(effects), warrior_id, new)


def _first_breach(before: Band, after: Band, warrior_id: str, new: bool) -> Problem | None:
    def found(each: Band) -> Iterator[Problem]:
        if each.roster.find(warrior_id):
            yield from warrior_problems(each.sheet(warrior_id), new=new)
        yield from headcount_problems(each, new=new)

    return _worsened(found(before), found(after))


def _refusal_of_gear(sheet: Sheet, gear: Gear, new: bool) -> Problem | None:
    item = sheet.rules.find(ITEM, gear.item)
    warrior = sheet.warrior
    concerns_others = item and (item.places or is_limited_in_warband(sheet, gear))
    if concerns_others and sheet.band.roster.find(warrior.id) == warrior:
        equipped = sheet.band.after_one(Equip(warrior=warrior.id, gear=gear))
        return _first_breach(sheet.band, equipped, warrior.id, new)
    judge = limit_problems if warrior.rank.is_member else warrior_problems  # A kit is fixed.
    return _worsened(judge(sheet, new=new), judge(sheet.with_gear(gear), new=new))


def carry_refusal(sheet: Sheet, gear: Gear, *, new: bool = False) -> Problem | None:
    """Say why he may not take that, on top of all that he has."""
    return _barred(sheet, gear, new) or _refusal_of_gear(sheet, gear, new)


def _barred(sheet: Sheet, gear: Gear, new: bool) -> Problem | None:
    problem = gear_problem(sheet, gear, new=new)
    return None if problem is None or problem.is_warning else problem


def may_carry(sheet: Sheet, gear: Gear, *, new: bool = False) -> bool:
    return carry_refusal(sheet, gear, new=new) is None


def may_buy(buyer: Sheet, item: Item) -> bool:
    """Tell whether he may buy it at the trading post, whoever is to carry it."""
    is_stocked = item.cost is not None and item.ref not in buyer.rules.banned
    is_stocked = is_stocked and is_offered(buyer.rules, item, buyer.band.list)
    return is_stocked and is_buyer(buyer, item)


def listed_gear(sheet: Sheet, *, new: bool) -> list[PricedOffer[Gear]]:
    """Offer his equipment list at its prices. A starting warband is offered upgrades too."""
    priced = prices.added_cost if new else prices.price
    plain, upgraded = [], []
    for item_id, (listing, written) in listed_items(sheet).items():
        item = sheet.rules.get(ITEM, item_id)
        if not (written in listing.items or is_offered(sheet.rules, item, sheet.band.list)):
            continue
        plain.append(gear := Gear(item=item_id))
        if new:
            upgraded += [gear.but(upgrades=(u,)) for u in listing.upgrades if fits(sheet, u, gear)]
    return [
        PricedOffer(gear, priced(sheet, gear, starting=new), _refusal_of_gear(sheet, gear, new))
        for gear in (*plain, *upgraded)
        if not _barred(sheet, gear, new)
    ]


def mutations(sheet: Sheet) -> list[PricedOffer[Mutation]]:
    """Offer the mutations that are open to him, each priced as his next."""
    first = not prices.bodily_mutations(sheet)
    before = list(warrior_problems(sheet, new=False))
    offers = []
    for mutation in sheet.rules.allowed(MUTATION):
        if prices.may_buy_mutation(sheet, mutation):
            mutated = sheet.with_trait(HeldTrait(ref=mutation.ref))
            barrier = _worsened(before, warrior_problems(mutated, new=False))
            price = prices.mutation_price(sheet, mutation, first=first)
            offers.append(PricedOffer(mutation, price, barrier))
    return offers


def has_room_for(sheet: Sheet, held: HeldTrait) -> bool:
    """Tell whether he could gain a mutation. His gear is no obstacle, since he can put it down."""
    bare = Sheet(sheet.band, sheet.warrior.but(equipment=()))
    before, after = (limit_problems(each, new=False) for each in (bare, bare.with_trait(held)))
    return held.ref not in sheet.rules.banned and not _worsened(before, after)


def _hire_offer(recruit: Sheet, warrior_type: WarriorType, new: bool) -> PricedOffer[WarriorType]:
    band, warrior = recruit.band, recruit.warrior
    barrier = hiring_ban(recruit)
    barrier = barrier or _first_breach(band, band.after_one(Join(warrior=warrior)), warrior.id, new)
    if warrior_type.leader and not (barrier or new or band.tally(LEADER_FOR_HIRE)):
        barrier = Problem(Fault.BARRED, f"A new {warrior_type.name} cannot be hired.")
    return PricedOffer(warrior_type, prices.hire_price(recruit), barrier)


def recruits(band: Band, *, new: bool = False) -> list[PricedOffer[WarriorType]]:
    return [
        _hire_offer(Sheet(band, new_recruit(band, each, starting=new)), each, new)
        for each in (*band.types, *_offered_joiners(band))
    ]


def _offered_joiners(band: Band) -> list[WarriorType]:
    """Those of one rule are on offer together, as a priest and his wolf are."""
    source = band.rules.source
    offered = {source(each.ref) for each in band.joiners if is_offered(band.rules, each, band.list)}
    return [each for each in band.joiners if source(each.ref) in offered]


def for_hire(band: Band, among: Iterable[WarriorType]) -> Iterator[Sheet]:
    """Yield those of the hirelings whom the campaign offers, and who work for such a warband."""
    for warrior_type in among:
        if is_offered(band.rules, warrior_type, band.list):
            yield from (sheet for _, sheet in islice(willing_kits(band, warrior_type), 1))


def willing_kits(band: Band, warrior_type: WarriorType) -> Iterator[tuple[int, Sheet]]:
    """Yield each kit with which he would serve, by number. His `employers` may ask what he has."""
    for number in range(max(1, len(warrior_type.kits))):
        if would_serve(sheet := Sheet(band, bare_recruit(band, warrior_type, number))):
            yield number, sheet


def open_kits(band: Band, warrior_type: WarriorType) -> list[int]:
    """Number the kits that he may bring. One whom a rule forces on a warband may bring any."""
    willing = [number for number, _ in willing_kits(band, warrior_type)]
    return willing or list(range(max(1, len(warrior_type.kits))))


def hirelings(band: Band, rank: Rank, *, new: bool = False) -> list[PricedOffer[WarriorType]]:
    """Offer the Hired Swords, or the Dramatis Personae, who work for such a warband."""
    return list(hire_offers(band, (k for k in hireling_types(band.rules) if k.rank is rank), new))


def hire_offers(
    band: Band, among: Iterable[WarriorType], new: bool
) -> Iterator[PricedOffer[WarriorType]]:
    """Offer those of the hirelings who are `for_hire`. Each is worked out only as it is read."""
    return (_hire_offer(sheet, sheet.type, new) for sheet in for_hire(band, among) if sheet.type)


def reinforce_refusal(sheet: Sheet, count: int = 1, *, new: bool = False) -> Problem | None:
    """Say why his group may not grow by so many."""
    more = Reinforce(warrior=sheet.warrior.id, count=count)
    banned = Problem.banned(sheet, *(r for gear in sheet.warrior.equipment for r in gear.refs))
    return banned or hiring_ban(sheet) or refusal(sheet.band, [more], sheet.warrior.id, new=new)


def allowed(offers: Iterable[PricedOffer[T]]) -> list[PricedOffer[T]]:
    return [offer for offer in offers if offer.refusal is None]


def excess_arms(sheet: Sheet) -> Iterator[Gear]:
    """Yield the arms that he can no longer carry. He keeps the first that he can."""
    if sheet.type and sheet.type.kits:
        return
    shields_last = sorted(sheet.items, key=lambda pair: pair[1].slot is Slot.SHIELD)
    arms = [gear for gear, item in shields_last if item.slot.is_wielded and not gear.bound]
    kept = sheet.warrior.but(equipment=tuple(g for g in sheet.warrior.equipment if g not in arms))
    for gear in arms:
        if may_carry(_as(sheet, kept), gear):
            kept = kept.but(equipment=(*kept.equipment, gear))
        else:
            yield gear


def _as(sheet: Sheet, warrior: Warrior) -> Sheet:
    roster = sheet.band.roster
    warriors = tuple(warrior if each.id == warrior.id else each for each in roster.warriors)
    return Band(sheet.rules, roster.but(warriors=warriors)).sheet(warrior.id)
