from tests.support.rules import rule_check
from tests.support.warbands import gear, reikland
from wyrdhouse.warband import prices

GUNS = {
    "blunderbuss": 24,
    "duelling-pistol": 24,
    "handgun": 28,
    "hunting-rifle": 160,
    "pistol": 12,
    "warplock-pistol": 28,
    "crossbow-pistol": 35,
}


@rule_check("border-town.blackpowder-prices")
def test_guns_cost_a_fifth_less_on_the_chart_and_on_lists(rules):
    band = reikland("duelling-pistol, duelling-pistol", rules=rules)
    assert {gun: prices.chart_price(band, gear(gun)).value for gun in GUNS} == GUNS
    assert prices.cost(band).value == 110 + 40
    assert prices.resale(band, gear("handgun")).value == 14
