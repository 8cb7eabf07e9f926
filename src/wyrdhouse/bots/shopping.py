"""A bot values each deal by what it adds for each crown, and takes the best.

Leaving a menu is worth 0, so he stops when nothing is worth its price.
"""

from functools import singledispatch

from wyrdhouse.bots.valuation import (
    BATTLES_AHEAD,
    LASTING_BONUS,
    PLAIN_WARRIOR,
    gain_from_gear,
    mean,
    worth,
)
from wyrdhouse.campaign.trade.hirelings import HiredSwordHire, Payment
from wyrdhouse.campaign.trade.item_uses import ItemUse
from wyrdhouse.campaign.trade.market import Haggle, ItemPurchase, members
from wyrdhouse.campaign.trade.menus import Menu, MenuKind
from wyrdhouse.campaign.trade.reallocation import HandOut
from wyrdhouse.campaign.trade.recruits import ConfirmHire, NewRecruit, Reinforcement
from wyrdhouse.campaign.trade.searches import RareItemSearch
from wyrdhouse.campaign.trade.selling import Dismissal, Sale
from wyrdhouse.campaign.trade.shopping import CommonItemOrder
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.warband import offers, recruiting, size
from wyrdhouse.warband.legality import gear_problem
from wyrdhouse.warband.lists import Rank
from wyrdhouse.warband.roster import Gear
from wyrdhouse.warband.sheet import Band, Sheet

NEVER = -1e6
_ALWAYS = 1e6
_NEVER_OPENED = (MenuKind.STOCK_UP, MenuKind.SELL_CARRIED, MenuKind.TAKE_BACK, MenuKind.DISMISS)
_BODY = 10
"""Any model adds this much, by holding ground and putting off the Rout tests."""
_SEARCHER = 30
"""A Hero adds this much by his exploration die."""


def _return_on(gain: float, gold: float, band: Band) -> float:
    """Return over 0 if it is worth buying. He saves for recruits while there is room for any."""
    return gain / max(gold, 1) - (0.7 if has_room(band) else 0.2)


@per_ruleset(16)
def has_room(band: Band) -> bool:
    return size.members(band).value < size.maximum_size(band).value


def is_worth_opening(menu: Menu) -> bool:
    """He buys nothing to lie idle, takes nothing from a warrior, and dismisses only if forced."""
    return menu.kind not in _NEVER_OPENED


@singledispatch
def deal_value(value: object) -> float:
    return NEVER if callable(value) else 0


@deal_value.register
def _dismissal(dismissal: Dismissal) -> float:
    """He has been forced to it, so somebody must go: whoever is worth least."""
    return 1 / max(1, worth(dismissal.sheet)) / (10 if dismissal.sheet.is_leader else 1)


@deal_value.register
def _sale(sale: Sale) -> float:
    """He sells what nobody has a use for."""
    return NEVER if sale.holder or _best_use(sale.band, sale.gear) > 0 else _ALWAYS


def _best_use(band: Band, gear: Gear, ranks: tuple[Rank, ...] = tuple(Rank)) -> float:
    spare = max(1, band.roster.stash.count(gear))
    takers = (s for s in members(band) if s.warrior.rank in ranks and s.warrior.count <= spare)
    return max((gain_from_gear(s, gear) for s in takers if offers.may_carry(s, gear)), default=0)


@deal_value.register
def _order(order: CommonItemOrder) -> float:
    gold = order.price.base + mean(order.price.dice)
    if order.bearer is None or gold * order.count > order.bearer.band.roster.gold:
        return NEVER
    return _return_on(gain_from_gear(order.bearer, order.gear), gold, order.bearer.band)


@deal_value.register
def _search(search: RareItemSearch) -> float:
    """Each Hero shops for himself, and keeps the price of a recruit in hand."""
    seeker, gold = search.seeker, search.price.base + mean(search.price.dice)
    roster = seeker.band.roster
    if gold > roster.gold - PLAIN_WARRIOR or search.gear in roster.stash:
        return NEVER
    if gear_problem(seeker, search.gear, new=False):
        return NEVER
    value = search.chance * _return_on(gain_from_gear(seeker, search.gear), gold, seeker.band)
    return value if value > 0 and offers.may_carry(seeker, search.gear) else NEVER


@deal_value.register
def _purchase(purchase: ItemPurchase) -> float:
    """He has made up his mind already."""
    return 1 / purchase.count


@deal_value.register
def _free_gain(_: Haggle | ItemUse) -> float:
    return _ALWAYS


@deal_value.register
def _payment(payment: Payment) -> float:
    return 1


@deal_value.register
def _hand_out(deal: HandOut) -> float:
    return gain_from_gear(deal.bearer, deal.gear)


def _as_a_member(sheet: Sheet) -> float:
    return worth(sheet) + _BODY + _SEARCHER * (sheet.warrior.rank is Rank.HERO)


@deal_value.register
def _reinforcement(deal: Reinforcement) -> float:
    """A full group is as good as a new one, and keeps the roster short."""
    return _return_on(_as_a_member(deal.group) + LASTING_BONUS, deal.gold, deal.group.band)


@deal_value.register
def _engagement(deal: HiredSwordHire) -> float:
    sheet = Sheet(deal.band, recruiting.new_recruit(deal.band, deal.kind))
    gold = deal.gold + deal.kind.upkeep * BATTLES_AHEAD
    return _return_on(_as_a_member(sheet), gold, deal.band) if deal.gold else worth(sheet)


@deal_value.register
def _recruit(recruit: NewRecruit) -> float:
    """A recruit who is not yet fit to hire counts only if one more choice would make him so."""
    if recruit.lacks():
        whole = (each for each in recruit.changes() if not each.value.lacks())
        return max((_recruit(each.value) for each in whole), default=NEVER)
    return _hire(ConfirmHire(recruit))


@deal_value.register
def _hire(hire: ConfirmHire) -> float:
    """He is valued by the model, so that gear is bought when it is a better buy than a man."""
    sheet = hire.recruit.sheet
    count = sheet.warrior.count
    return _return_on(_as_a_member(sheet), hire.recruit.gold / count, sheet.band) - count / 1e3
