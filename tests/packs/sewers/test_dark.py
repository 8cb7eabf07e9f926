"""Sight, lanterns, and who stays above ground."""

from contextlib import suppress
from dataclasses import replace

import pytest

from tests.support.battles import legal, order, orders, run, staged
from tests.support.post_game import PostGame
from tests.support.rules import rule_check, ruleset
from tests.support.sewers import below, below_a_real_table, chances, mean
from tests.support.warbands import reikland, warband
from wyrdhouse.battle.morale import losses
from wyrdhouse.battle.triggers import MUSTERS
from wyrdhouse.dice import Scripted, ScriptError
from wyrdhouse.errors import InputError
from wyrdhouse.packs.core.battle.hiding import SPOTTING
from wyrdhouse.render.cards import card
from wyrdhouse.warband.sheet import Band


def sight_of(band, model="a1", **seat):
    battle = below(band, **seat)
    battle.fire(MUSTERS, battle.models[model])
    return battle.models[model].sight


def rolled(band, *faces, model="a1"):
    with Scripted(sight=faces) as dice:
        return sight_of(band, model, dice=dice)


def champion(rules, *traits):
    """I3."""
    return warband("reikland", f"reikland-champion: {', '.join(traits)}", rules=rules)


@rule_check("sewers.sight")
def test_sight_is_a_die_and_one_for_each_full_two_initiative(rules):
    band = champion(rules)
    assert rolled(band, 2, 6) == 8
    assert mean(chances(lambda **seat: sight_of(band, **seat))) == pytest.approx(7)
    assert rolled(warband("undead", "zombie", rules=rules), 4) == 4


def test_a_group_rolls_once_and_a_real_table_rolls_too():
    with Scripted(sight=[3, 4]) as dice:
        game = below_a_real_table(reikland(rules=ruleset("sewers.sight")), dice)
        game.fire_for_each(MUSTERS, game.models.forces("band")[1:])
    assert [model.sight for model in game.models.forces("band")] == [None, 7, 7]


def test_nobody_shoots_moves_or_charges_beyond_his_sight():
    band = reikland("bow", rules=ruleset("sewers.sight"))
    battle = below(band, a1=(10, 10), b1=(10, 17))
    battle.models["a1"].sight = 5
    assert legal(battle, "shots", "a1") == legal(battle, "charges", "a1") == []
    battle.models["a1"].sight = 6
    assert len(legal(battle, "shots", "a1")) == len(legal(battle, "charges", "a1")) == 1
    alone = below(band, a1=(10, 10))
    alone.models["a1"].sight = 5
    order(alone, "a1", "run", (30, 10))
    assert alone.models["a1"].at.x == pytest.approx(15)


def test_the_streets_are_not_dark():
    band = reikland(rules=ruleset("sewers"))
    battle = staged(band, band, a1=(10, 10), a2=(12, 10))
    battle.fire(MUSTERS, battle.models["a1"])
    run(battle, "start-of-turn")
    assert (battle.models["a1"].sight, battle.models["a1"].characteristic("Ld")) == (None, 8)


@rule_check("sewers.dark-sight")
def test_those_used_to_the_dark_start_from_two_dice(rules):
    assert rolled(warband("dwarf-treasure-hunters", "dwarf-noble", rules=rules), 1, 2, 3) == 6
    cult = warband("cult-of-the-possessed", "magister", "the-possessed", rules=rules)
    assert (rolled(cult, 1, 1), rolled(cult, 1, 1, 1, 1, model="a2")) == (2, 4)


def test_skaven_re_roll_the_dice_that_show_one_to_three():
    band = warband("skaven", "verminkin", rules=ruleset("sewers.dark-sight"))
    assert rolled(band, 3, 6, 1, 4, 2, 2) == 14


def test_a_skaven_of_initiative_four_sees_seventeen_inches_on_average():
    band = warband("skaven", "verminkin", rules=ruleset("sewers.dark-sight"))

    def expected(face):
        """The dice are independent, and a re-rolled one is worth 3.5."""
        with suppress(ScriptError):
            return rolled(band, *[face] * 4)
        return (rolled(band, *[face] * 4, *[3] * 4) + rolled(band, *[face] * 4, *[4] * 4)) / 2

    assert sum(map(expected, range(1, 7))) / 6 == 17


@rule_check("sewers.nightsight")
def test_nightsight_adds_a_die(rules):
    band = champion(rules, "skill.nightsight")
    assert mean(chances(lambda **seat: sight_of(band, **seat))) == pytest.approx(10.5)


@rule_check("sewers.watchful-eye")
def test_a_watchful_eye_re_rolls_and_the_second_roll_stands(rules):
    band = champion(rules, "skill.watchful-eye")
    assert (rolled(band, 2, 3, 1, 1), rolled(band, 4, 4)) == (2, 8)


@rule_check("sewers.no-dogs")
def test_witch_hunters_field_no_warhounds(rules):
    band = warband("witch-hunters", "witch-hunter-captain: wardog", "3 warhound", rules=rules)
    battle = below(band)
    battle.fire(MUSTERS, battle.models["a1"])
    assert (len(battle.models.members("band")), losses(battle, "band").size) == (1, 1)
    assert len(below(warband("undead", "2 dire-wolf", rules=rules)).models.members("band")) == 2
    assert len(staged(band, band).models.members("band")) == 4


def test_rout_tests_count_only_those_who_entered_under_buckner_too():
    rules = ruleset("sewers.no-dogs,buckner.warband-size,buckner.animals-count")
    band = warband("witch-hunters", "witch-hunter-captain", "3 zealot", "4 warhound", rules=rules)
    assert losses(below(band), "band").break_point == 1


def test_riders_go_in_on_foot():
    band = reikland("warhorse", rules=ruleset("sewers.tunnels"))
    assert below(band).models["a1"].characteristic("M") == 4
    assert staged(band, band).models["a1"].characteristic("M") == 8


def before_the_battle(band, setting, gold=20, **script):
    game = PostGame(Band(band.rules, band.roster.but(gold=gold)))
    game.inputs = replace(game.inputs, setting=setting)
    return game.muster(**script)


def shopping(rules, setting, gold=20, **script):
    game = before_the_battle(reikland(rules=rules), setting, gold)
    assert rules.steps("pre-battle")[-1].id == "lanterns"
    return game.play("lanterns", **script)


@rule_check("sewers.lanterns")
def test_a_hero_buys_a_lantern_for_five_crowns(rules):
    game = shopping(rules, "sewers", lanterns=[["w1"]])
    assert ("lantern" in game.items(), game.a.gold) == (True, 15)
    assert shopping(rules, "street").a.gold == 20
    assert shopping(rules, "sewers", gold=4).a.gold == 4


def test_one_question_covers_every_hero_as_far_as_the_gold_goes():
    heroes = ["reikland-champion"] * 2
    band = reikland("", *heroes, rules=ruleset("sewers.lanterns"))
    assert (
        before_the_battle(band, "sewers", 12).play("lanterns", lanterns=[["w1", "w3"]]).a.gold == 2
    )
    with pytest.raises(InputError, match="pick 0 to 2, not 3"):
        before_the_battle(band, "sewers", 12).play("lanterns", lanterns=[["w1", "w2", "w3"]])


def test_the_muster_names_the_dogs_that_stay_outside():
    band = warband(
        "witch-hunters", "witch-hunter-captain", "warhound", rules=ruleset("sewers.no-dogs")
    )
    assert before_the_battle(band, "sewers").lines[-1].text.startswith("Sitting this game out")


def shot_at_a_bearer(rules, inches):
    """By BS5 who sees 4"."""
    archer = warband("reikland", "reikland-captain: bow", rules=rules)
    archer = Band(
        rules, archer.roster.but(warriors=(archer.roster.warriors[0].but(advances=("BS",)),))
    )
    battle = below(archer, reikland("lantern", rules=rules), a1=(10, 5), b1=(10, 6 + inches))
    battle.models["a1"].sight = 4
    return [shot.aim.need for shot in orders(battle, "shots", "a1").actions(battle.models["a1"])]


@rule_check("sewers.lantern-glare", beside="sewers.sight")
def test_a_lantern_draws_fire_that_hits_only_on_a_six(rules):
    assert [shot_at_a_bearer(rules, inches) for inches in (3, 20, 30)] == [[6], [6], []]


def test_buckners_lantern_takes_a_hand_spots_at_eight_and_draws_fire():
    rules = ruleset("sewers,buckner.lantern")
    bearer = below(reikland("lantern, sword", rules=rules)).models["a1"]
    assert len(bearer.effective.grip.weapons) == 1
    assert bearer.value(SPOTTING, base=bearer.characteristic("I")) == 8
    assert shot_at_a_bearer(rules, 20) == [6]


def test_his_card_gives_his_sight_roll():
    band = warband(
        "dwarf-treasure-hunters", "dwarf-noble: skill.nightsight", rules=ruleset("sewers")
    )
    assert "Sight (4D6)" in map(str, card(band.sheets[0]).notes["Rules"])
