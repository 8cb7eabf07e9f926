"""A rule limits how far warriors see."""

import pytest

from tests.support.battles import at_a_real_table, legal, run, staged
from tests.support.reacting import TABLES, bands, club, reacting
from tests.support.rules import ruleset
from tests.support.warbands import warband
from wyrdhouse.app.battles.target_numbers import chances
from wyrdhouse.dice import Scripted

FOG = "sets: {sight: 6}"
ARCHER = ["reikland-captain: bow"]


def sights(game):
    return [model.sees for model in game.models.values()]


@pytest.mark.parametrize(("kit", "inches", "sees"), [("", 6, 1), ("", 7, 0), (", lantern", 7, 1)])
def test_nobody_shoots_or_charges_beyond_his_sight(kit, inches, sees):
    warbands = bands(club(FOG), [f"reikland-captain: bow{kit}"])
    battle = staged(*warbands, a1=(10, 10), b1=(10, 11 + inches))
    assert [len(legal(battle, stage, "a1")) for stage in ("shots", "charges")] == [sees] * 2


@pytest.mark.parametrize(("inches", "spells"), [(6, 1), (7, 0)])
def test_nor_does_he_aim_a_spell(inches, spells):
    rules = club(FOG)
    wizard = warband("cult-of-the-possessed", "magister: spell.fires-of-uzhul", rules=rules)
    battle = staged(wizard, bands(rules)[1], a1=(10, 10), b1=(10, 11 + inches))
    assert len(legal(battle, "shots", "a1")) == spells


def test_the_trackers_target_numbers_stop_at_his_sight():
    game = at_a_real_table(*bands(club(FOG), ARCHER), dice=Scripted())
    shot = chances(game.models["a1"], game.models["b1"])[-1]
    assert (shot.sight, [each.inches for each in shot.ranges]) == (6, [6])


def test_the_trackers_target_numbers_change_at_his_initiative_if_a_rule_does():
    rules = club("modifiers: [{stat: to-hit, add: 1, when: [shooting, within-initiative]}]")
    game = at_a_real_table(*bands(rules, ARCHER), dice=Scripted())
    shooter = game.models["a1"]
    nearest, *_ = chances(shooter, game.models["b1"])[-1].ranges
    assert nearest.inches == shooter.characteristic("I")


def test_a_lantern_sets_no_limit_by_day():
    battle = staged(*bands(ruleset(), ["reikland-captain: lantern"]))
    assert sights(battle) == [None] * 3


@pytest.mark.parametrize("table", TABLES)
def test_one_roll_in_each_turn_serves_everyone_and_newcomers(table):
    rules = reacting("{event: turn-begins, for: battle, do: [{sight: 2D6}, {summon: zombie}]}")
    game = table(*bands(rules, ["reikland-captain: lantern"] * 2), dice=Scripted(ours=[2, 3]))
    game.space.place_near = lambda *_: None
    run(game, "start-of-turn")
    assert sights(game) == [9, 9, 5, 5, 5]


@pytest.mark.parametrize("table", TABLES)
def test_each_model_may_roll_for_himself(table):
    rules = reacting("{event: turn-begins, do: {sight: D6x3}}")
    game = table(*bands(rules), dice=Scripted(ours=[1, 4]))
    run(game, "start-of-turn")
    assert sights(game) == [3, 12, None, None]


@pytest.mark.parametrize(("y", "shots"), [(19, 1), (24, 0)])
def test_a_zone_may_hide_those_in_it(y, shots):
    rules = club("""
        add: {zone.mist: {where: within 4 of centre}}
        modifiers: [{stat: sight, at_most: 3, when: in.mist or enemy.in.mist}]
    """)
    battle = staged(*bands(rules, ARCHER), a1=(24, 10), b1=(24, y))
    assert len(legal(battle, "shots", "a1")) == shots


def test_one_who_shines_is_seen_from_any_distance():
    rules = club(f"{FOG}\nmodifiers: [{{stat: shines, set: 1, when: has.lantern}}]")
    battle = staged(*bands(rules, ARCHER, ["reikland-captain: lantern"]), a1=(9, 9), b1=(9, 29))
    assert len(legal(battle, "shots", "a1")) == 1
