from tests.support.battles import order, run, staged
from tests.support.rules import rule_check, ruleset
from tests.support.warbands import warband
from wyrdhouse.dice import Scripted
from wyrdhouse.warband.sheet import Band


def charged_from(inches, rules, **script):
    """Whether the charger arrives."""
    bands = [warband("reikland", f"reikland-warrior: {kit}", rules=rules) for kit in ("", "pistol")]
    bands[1] = Band(rules, bands[1].roster.but(id="other"))
    with Scripted(**script) as dice:
        battle = staged(*bands, dice=dice, a1=(10, 10), b1=(11 + inches, 10))
        order(battle, "a1", "charge@b1")
    return bool(battle.models["a1"].foes)


@rule_check("streamlined.stand-and-shoot")
def test_a_pistol_may_stop_a_charge_from_afar(rules):
    assert not charged_from(7, rules, to_hit=[5], to_wound=[3], injury=[3])
    assert charged_from(7, rules, to_hit=[4])
    assert charged_from(3, rules)


@rule_check("streamlined.blunderbuss")
def test_a_blunderbuss_covers_a_teardrop(rules):
    gunner = warband("reikland", "reikland-marksman: blunderbuss", rules=rules)
    enemies = warband("reikland", "4 reikland-warrior", rules=rules)
    enemies = Band(rules, enemies.roster.but(id="other"))
    places = {"b1": (14, 10), "b2": (18, 11.6), "b3": (12, 11.6), "b4": (22, 10)}
    with Scripted(to_wound=[4, 4], injury=[5, 5]) as dice:
        battle = staged(gunner, enemies, dice=dice, a1=(10, 10), **places)
        gun = battle.models["a1"].fighter.missiles[0]
        order(battle, "a1", f"shoot:{gun.index}@b1")
    assert [name for name in places if not battle.models[name].present] == ["b1", "b2"]


def test_stars_fly_before_the_other_side_s_arrows():
    rules = ruleset("streamlined.throwing-stars,streamlined.turn")
    archer = warband("reikland", "reikland-warrior: bow", rules=rules)
    thrower = warband("skaven", "black-skaven: throwing-knives", rules=rules)
    thrower = Band(rules, thrower.roster.but(id="other"))
    steps = [step.id for step in rules.steps("turn")]
    with Scripted(to_hit=[6], to_wound=[5], injury=[6]) as dice:
        battle = staged(archer, thrower, dice=dice, a1=(10, 10), b1=(13, 10))
        run(battle, *steps[steps.index("start-of-shooting") : steps.index("second-combat")])
    assert not battle.models["a1"].present
