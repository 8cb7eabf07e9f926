from fractions import Fraction
from itertools import product

import pytest

from tests.support.battles import account, at_a_real_table, legal, run, staged
from tests.support.rules import rule_check, ruleset
from tests.support.warbands import warband
from wyrdhouse.battle.pools import POOL, points_left, spend
from wyrdhouse.battle.turns import steps
from wyrdhouse.dice import Scripted
from wyrdhouse.errors import InputError
from wyrdhouse.packs.streamlined.priority import HEROIC


def eshin_go_first(rules, step):
    """Over every pair of dice that is no tie. A tie takes the second pair, and is not counted."""
    bands = (
        warband("undead", "vampire", rules=rules),
        warband("skaven", "assassin-adept", rules=rules),
    )
    results = []
    for pair in product(range(1, 7), repeat=2):
        dice = Scripted(**{step.replace("-", "_"): [*pair, 6, 1]})
        game = at_a_real_table(*bands, dice=dice)
        run(game, step)
        assert game.log.entries, "nobody rolled for priority"
        if len(game.log.entries[-1].dice) == 2:
            results.append(game.progress.active[0] == "band-2")
    return Fraction(sum(results), len(results))


@rule_check("streamlined.move-priority")
def test_eshin_usually_move_before_the_undead(rules):
    assert eshin_go_first(rules, "move-priority") == Fraction(13, 16)


@rule_check("streamlined.shoot-priority")
def test_the_undead_are_no_slower_to_shoot(rules):
    assert eshin_go_first(rules, "shoot-priority") == Fraction(21, 31)


def men(rules, gear=""):
    return warband("reikland", f"reikland-captain: {gear}", "reikland-warrior", rules=rules)


@rule_check("streamlined.heroic-move")
def test_a_fifth_heroic_move_is_refused(rules):
    with Scripted(heroic_move=["a1", "nobody"] * 4 + ["nobody"]) as dice:
        game = at_a_real_table(men(rules), men(rules), dice=dice)
        for _ in range(5):
            run(game, "heroic-moves")
    pool = rules.get(POOL, "heroic-move")
    assert [points_left(game, side, pool) for side in game.sides] == [0, 4]
    with pytest.raises(InputError, match="no points left"):
        spend(game, game.models["a1"], pool)
    with pytest.raises(InputError, match="not open"):
        spend(game, game.models["b2"], pool)


@rule_check("streamlined.heroic-move")
def test_a_hero_charges_before_the_side_with_priority(rules):
    battle = staged(men(rules), men(rules), a1=(20, 20), b1=(20, 26))
    run(battle, "heroic-moves")
    assert "charging" in battle.models["b1"].facts
    assert "charged" in battle.models["a1"].facts


@rule_check("streamlined.heroic-shot")
def test_a_magister_cannot_spend_a_point_on_his_bow(rules):
    cult = warband("cult-of-the-possessed", "magister: bow, spell.dark-blood", rules=rules)
    undead = warband("undead", "vampire", rules=rules)
    battle = staged(cult, men(rules, "bow"), undead, a1=(20, 20), b1=(20, 26))
    pool = rules.get(POOL, "heroic-shot")
    assert [points_left(battle, side, pool) for side in battle.sides] == [4, 4, 3]

    def open_to(model):
        return {action.partition(":")[0] for action in legal(battle, "shots", model)}

    assert open_to("a1") == {"shoot", "cast"}
    for model in battle.models.present:
        model.mark(HEROIC)
    assert (open_to("a1"), open_to("b1")) == ({"cast"}, {"shoot"})


@rule_check("streamlined.heroic-shot")
def test_a_heroic_shot_is_his_shot_for_the_turn(rules):
    with Scripted(to_hit=[1]) as dice:
        battle = staged(men(rules), men(rules, "bow"), dice=dice, a1=(20, 20), b1=(20, 30))
        run(battle, "heroic-shots", "shooting")
    assert "Heroic shot" in account(battle)


def test_stars_fire_after_priority_and_heroes_and_before_the_rest():
    rules = ruleset("streamlined")
    assert [step for step in steps(staged(men(rules), men(rules))) if "sho" in step] == [
        "shoot-priority", "start-of-shooting", "heroic-shots", "first-shots", "shooting",
    ]  # fmt: skip
