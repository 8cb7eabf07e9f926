"""These are the steps from the sale of wyrdstone on, and the payments that are not gold."""

from collections.abc import Iterator
from itertools import combinations_with_replacement

from wyrdhouse.campaign.advances import roll_advances
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.campaign.trade.hirelings import IN_KIND, Debt, Payment
from wyrdhouse.campaign.trade.hirelings import pay_upkeep as pay_upkeep
from wyrdhouse.campaign.trade.hirelings import seek_dramatis_personae as seek_dramatis_personae
from wyrdhouse.campaign.trade.reallocation import reallocate
from wyrdhouse.campaign.trade.recruits import roll_veteran_pool as roll_veteran_pool
from wyrdhouse.campaign.trade.searches import search_for_rare_items as search_for_rare_items
from wyrdhouse.campaign.trade.selling import sell_wyrdstone as sell_wyrdstone
from wyrdhouse.campaign.trade.shopping import recruit_and_buy as recruit_and_buy
from wyrdhouse.warband.effects import Leave, Unequip
from wyrdhouse.warband.rating import rating
from wyrdhouse.warband.wording import with_counts


def hand_out_gear(context: StepContext) -> None:
    """Reallocate gear. Advances follow, since a club's own item may give experience when used."""
    reallocate(context)
    roll_advances(context)


def announce_the_rating(context: StepContext) -> None:
    if context.roster.warriors:
        context.do(f"The rating goes from {context.side.rating} to {rating(context.band).value}")


@IN_KIND.handler
def eats_goblins(due: Debt) -> Iterator[Payment]:
    """It eats two Goblins or Squigs instead, but only if the warband lacks the gold."""
    band = due.sheet.band
    if due.gold <= band.roster.gold:
        return
    edible = [s.warrior for s in band.sheets if s.facts & {"is.goblin", "is.cave-squig"}]
    for meal in combinations_with_replacement(edible, 2):
        if all(meal.count(group) <= group.count for group in meal):
            eaten = tuple(Leave(warrior=group.id, fate="eaten", count=1) for group in meal)
            yield Payment(f"Feed it {' and '.join(with_counts(g.name for g in meal))}", eaten)


@IN_KIND.handler
def takes_crimson_shade(due: Debt) -> Iterator[Payment]:
    """He takes one dose in place of his fee."""
    doses = (
        Unequip(warrior=holder, gear=gear)
        for holder, gear in due.sheet.band.roster.all_gear()
        if gear.item == "crimson-shade" and not gear.bound
    )
    if not due.is_upkeep and (dose := next(doses, None)):
        yield Payment("Pay with a dose of Crimson Shade", (dose,))
