from tests.support.post_game import PostGame, fell
from tests.support.warbands import changed, gear, warband
from wyrdhouse.combat.stats import TEST_BONUS, TO_HIT
from wyrdhouse.render.cards import card
from wyrdhouse.warband.effects import Equip
from wyrdhouse.warband.prices import chart_price
from wyrdhouse.warband.sheet import Band


def after_a_battle(*facts, **dice):
    band = warband("kislevites", "druzhina-captain: sword, heavy-armour", "esaul")
    inputs = PostGame(band, *facts).injuries(**dice).inputs
    return Band(band.rules, inputs.rosters["a"])


def penalties(band):
    return [band.sheets[0].tally(stat).value for stat in (TO_HIT, TEST_BONUS)]


def test_a_captain_who_keeps_his_heirloom_is_untroubled():
    band = after_a_battle()
    assert penalties(band) == [0, 0]
    assert chart_price(band.sheets[0], gear("heavy-armour")).value == 50


def test_a_robbed_captain_suffers_until_he_buys_another_at_half_as_much_again():
    robbed = after_a_battle(fell("w1"), injury=[3, 6])
    captain = robbed.sheets[0]
    assert penalties(robbed) == [-1, -1]
    assert [note.name for note in card(captain).notes["Conditions"]] == ["Heirloom lost"]
    assert [chart_price(captain, gear(x)).value for x in ("heavy-armour", "sword")] == [75, 10]
    assert penalties(changed(robbed, Equip(warrior="w1", gear=gear("heavy-armour")))) == [0, 0]
