"""A rule lets a warband buy certain wares, or a warrior steal one, away from the usual trading."""

from wyrdhouse.campaign.language.effects import on_each_warrior
from wyrdhouse.campaign.language.scope import CampaignScope, carry_out
from wyrdhouse.campaign.trade.market import (
    Price,
    gear_option,
    items_on_sale,
    market,
    offer_purchase,
    price_dice,
    rarity,
)
from wyrdhouse.dice import Option, Pick
from wyrdhouse.rules.language.campaign_effects import Buy, Steal
from wyrdhouse.rules.language.verb import perform
from wyrdhouse.warband.bans import ban_on
from wyrdhouse.warband.effects import Equip
from wyrdhouse.warband.items import ITEM
from wyrdhouse.warband.prices import chart_price
from wyrdhouse.warband.roster import Gear
from wyrdhouse.warband.sheet import Sheet
from wyrdhouse.warband.wording import gear_name


@carry_out.register
def _buy(verb: Buy, scope: CampaignScope) -> None:
    context, wares = scope.context, list[Option[tuple[Gear, Price]]]()
    if (band := context.other(scope.to.warband)) is None:
        return
    buyer = scope.sheet_of(scope.to) or band
    for item in (context.rules.get(ITEM, each) for each in dict.fromkeys(verb.buy)):
        gear, ban = Gear(item=item.id), ban_on(context.rules, item.ref)
        if ban or (base := chart_price(buyer, gear)) is None:
            scope.say(f"{scope.why('').text}, but {ban or f'{item.name} has no price'}")
        else:
            price = Price(base.value, price_dice(buyer, gear), verb.discount)
            wares.append(Option(item.id, item.name, (gear, price), str(price)))
    which = Pick(scope.why("wares", "what do you want to see?"), wares, 0, len(wares))
    for gear, price in context.player.ask(which) if wares[1:] else [each.value for each in wares]:
        name = gear_name(context.rules, gear)
        if (stock := scope.how_many(verb.number, gear.item, f"how many ({name})?")) > 0:
            with context.on_behalf_of(scope.to.warband):
                offer_purchase(context, gear, price, range(1, stock + 1))


@on_each_warrior(Steal)
def _steal(verb: Steal, scope: CampaignScope, thief: Sheet) -> None:
    context, rules = scope.context, thief.rules
    common, dice = scope.amount(verb.steal, "needs"), market(rules).rare_roll

    def detail(gear: Gear) -> str:
        score = rarity(thief, gear)
        return f"{score + 1}+ on {dice}" if score else f"{common}+ on a D6"

    wares = [gear_option(rules, gear, gear, detail(gear)) for gear in items_on_sale(thief)]
    options: list[Option[Gear | None]] = [Option("nothing", "Nothing", None), *wares]
    if (gear := scope.choose(scope.why("ware", "what does he try to steal?"), options)) is None:
        return
    score = rarity(thief, gear)
    why = scope.why("theft", f"{gear_name(rules, gear)}, {detail(gear)}")
    is_stolen = context.dice.roll(dice, why) > score if score else context.dice.d6(why) >= common
    if is_stolen:
        scope.change(Equip(warrior=None, gear=gear))
    else:
        scope.say(f"{thief.warrior.name} fails to steal: {gear_name(rules, gear)}")
        perform(verb.failed, scope)
