"""The season bot's habits, under prices and limits that it has never been told of."""

import pytest

from tests.support.post_game import PostGame, having
from tests.support.rules import ruleset
from tests.support.seasons import Season
from tests.support.trading import heroes, stash
from tests.support.warbands import faults, gear, warband
from wyrdhouse.bots.campaign_bot import CampaignBot
from wyrdhouse.bots.valuation import gain_from_gear, gain_from_trait
from wyrdhouse.campaign.sequences import inputs_after, play_step
from wyrdhouse.dice import Scripted
from wyrdhouse.rules import STEP
from wyrdhouse.warband import size
from wyrdhouse.warband.roster import HeldTrait


def stewarded(band, *steps, **script):
    game = PostGame(band)
    with Scripted(**script) as dice:
        for step in steps:
            entry = play_step(game.rules.get(STEP, step), game.inputs, dice, CampaignBot())
            game.inputs = inputs_after(game.inputs, entry)
    return game


def test_he_keeps_back_a_shard_that_would_add_only_five_crowns():
    game = stewarded(heroes(2, "5 reikland-warrior", wyrdstone=4), "wyrdstone")
    assert (game.a.gold, game.a.wyrdstone) == (65, 1)


def test_he_turns_a_die_to_make_a_better_haul():
    game = stewarded(heroes(2, "elf-ranger"), "exploration", exploration=[2, 3], find=[3])
    assert game.a.wyrdstone == 2


def test_he_re_rolls_the_lowest_die():
    band = heroes(3, traits=(HeldTrait(ref="ability.catacomb-entrance"),))
    assert stewarded(band, "exploration", exploration=[6, 4, 1, 2]).a.wyrdstone == 3


def test_he_replaces_losses_and_arms_the_recruits():
    game = stewarded(heroes(3, "2 reikland-warrior: sword, mace", gold=120), "trading")
    assert size.models(game.band) >= 8
    assert game.a.gold < 25
    assert all(len(each.equipment) > 1 for each in game.a.warriors[4:] if each.rank == "henchman")


def test_he_sheds_the_least_of_a_warband_that_is_too_big():
    band = warband("undead", "vampire", *["5 ghoul"] * 2, "5 zombie")
    assert [each.count for each in stewarded(band, "trading").a.warriors] == [1, 5, 5, 4]


def test_he_hands_out_what_is_useful_and_sells_the_rest():
    band = warband("skaven", "assassin-adept", stash=(gear("sword"), gear("long-bow")))
    game = stewarded(band, "trading", "reallocation")
    assert "sword" in game.items()
    assert stash(game) == {}


def test_he_picks_a_skill_that_tells_in_a_fight():
    fighter = having(heroes(1, captain="sword"), "w1", experience=23)
    (learned,) = stewarded(fighter, "injuries", "experience", advance=[1, 1]).traits()
    assert learned in ("skill.resilient", "skill.step-aside", "skill.mighty-blow")
    archer = heroes(1, captain="bow")
    gains = [gain_from_trait(band.sheets[0], "skill.quick-shot") for band in (archer, fighter)]
    assert gains[0] > gains[1] == 0


def test_a_house_rule_changes_what_gear_is_worth_to_him():
    def shield(rules):
        return gain_from_gear(heroes(1, captain="sword", rules=rules).sheets[0], gear("shield"))

    assert shield(ruleset("border-town.combat-defence")) > shield(ruleset())


@pytest.mark.slow
def test_he_keeps_his_warbands_legal_and_solvent():
    season = Season(ruleset("buckner"), ("orc-mob", "cult-of-the-possessed"), 3, CampaignBot())
    assert season.battle()
    assert [faults(band, new=False) for band in season.bands] == ["", ""]
