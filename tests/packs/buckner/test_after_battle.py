"""Buckner's rules for routs, injuries and experience."""

import pytest

from tests.support.post_game import PostGame, fact, fell, having, used
from tests.support.rules import rule_check, ruleset
from tests.support.trading import on_offer
from tests.support.warbands import changed, faults, gear, reikland, warband
from wyrdhouse.battle.form import absentees, check_report, fact_questions
from wyrdhouse.campaign.exploration import DICE, SPARES
from wyrdhouse.campaign.participation import band_tally
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.combat import stats
from wyrdhouse.combat.fighter import fighter
from wyrdhouse.dice import Scripted
from wyrdhouse.errors import InputError
from wyrdhouse.warband import size
from wyrdhouse.warband.effects import Equip
from wyrdhouse.warband.items import ITEM
from wyrdhouse.warband.offers import LEADER_FOR_HIRE
from wyrdhouse.warband.sheet import Band

CARRIED = fact("carried-wyrdstone", "w1")


def extra_dice(game):
    after = StepContext(game.inputs, Scripted(), Scripted())
    return band_tally(after, DICE).value + band_tally(after, SPARES).value


def parries(sheet):
    him = fighter(sheet)
    return him.effective(him.fresh).value(stats.PARRY)


@rule_check("buckner.rout-drops")
def test_a_routed_carrier_tests_initiative_and_the_victor_takes_the_rest(rules):
    def routed(band, die):
        loose = fact("loose-wyrdstone", "b/", amount=2)
        game = PostGame(band, CARRIED, loose, scenario="wyrdstone-hunt", rout="failed")
        game.injuries(initiative=[die]).play("injuries", side="b")
        return game.a.wyrdstone, game.b.wyrdstone

    slow = warband("reikland", "reikland-champion", rules=rules)
    quick = having(slow, "w1", advances=("I", "I", "I"))
    assert (routed(slow, 3), routed(slow, 4)) == ((1, 2), (0, 3))
    assert (routed(quick, 5), routed(quick, 6)) == ((1, 2), (0, 3))


@rule_check("buckner.voluntary-rout")
def test_a_voluntary_rout_drops_all_loot_and_a_die(rules):
    game = PostGame(reikland(rules=rules), CARRIED, scenario="wyrdstone-hunt", rout="voluntary")
    assert game.injuries().a.wyrdstone == 0
    assert extra_dice(game) == -1


@rule_check("buckner.voluntary-rout")
def test_twelve_members_cannot_rout_by_choice_at_two_lost(rules):
    band = reikland(
        "", "5 reikland-warrior", "5 reikland-warrior", "reikland-champion", rules=rules
    )

    def check(*facts):
        game = PostGame(band, *facts, rout="voluntary")
        check_report(game.report, [game.band, Band(rules, game.b)])

    check(fell("w2", amount=2), fact("fled", "w3"))
    with pytest.raises(InputError, match="until it has lost 3, not 2"):
        check(fell("w2", amount=2))


@rule_check("buckner.multiple-injuries")
def test_multiple_injuries_reroll_full_recovery_and_the_pits(rules):
    game = PostGame(reikland(rules=rules), fell("w1")).injuries(injury=[1, 6, 1, 4, 4, 6, 5, 2, 2])
    assert game.traits() == ["injury.leg-wound"]


@rule_check("buckner.captured")
def test_a_ransom_deal_lists_items(rules):
    game = PostGame(reikland("sword, helmet", rules=rules), fell("w1")).injuries(injury=[6, 1])
    game.settle(captive=["ransom"], ransom=[0], ransom_gear=[["0"]])
    assert (game.items(), game.b.stash) == (["dagger", "helmet"], (gear("sword"),))


@rule_check("buckner.hired-sword-injuries")
def test_a_hired_sword_rolls_a_serious_injury(rules):
    game = PostGame(reikland("", "pit-fighter", rules=rules), fell("w2")).injuries(injury=[2, 2])
    assert game.traits("w2") == ["injury.leg-wound"]


@rule_check("buckner.rabbits-foot")
def test_an_unused_rabbits_foot_rerolls_one_die(rules):
    band = reikland("rabbits-foot", rules=rules)
    game = PostGame(band, fell("w1")).injuries(injury=[1, 2, 2], rabbits_foot=["first"])
    assert game.traits() == ["injury.leg-wound"]
    spent = PostGame(band, fell("w1"), used("w1", "rabbits-foot")).injuries(injury=[2, 6])
    assert spent.traits() == ["injury.chest-wound"]


@pytest.mark.parametrize(
    "warriors", [("undead", "vampire", "dreg"), ("skaven", "assassin-adept", "black-skaven")]
)
def test_any_warband_hires_a_leader_a_game_after_the_death(warriors):
    band = warband(*warriors, rules=ruleset("buckner.new-leader"))
    game = PostGame(band, fell("w1")).injuries(injury=[1, 1])
    assert (game.a.leader, bool(game.band.tally(LEADER_FOR_HIRE))) == ("w2", False)
    assert PostGame(game.band).injuries().band.tally(LEADER_FOR_HIRE)


@rule_check("buckner.new-leader")
def test_mercenaries_may_hire_a_new_captain(rules):
    game = PostGame(reikland("", "reikland-champion", rules=rules), fell("w1")).injuries(
        injury=[1, 1]
    )
    assert PostGame(game.band).injuries().band.tally(LEADER_FOR_HIRE)


@rule_check("buckner.spell-of-awakening", beside="buckner.warband-size")
def test_a_raised_hero_is_slow_and_a_full_member(rules):
    enemy = warband("undead", "vampire", "necromancer: spell.spell-of-awakening")
    game = PostGame(reikland("", "reikland-champion: sword", rules=rules), fell("w2"), enemy=enemy)
    game.injuries(injury=[1, 1]).settle(awakening=["yes"])
    zombie = Band(rules, game.b).sheet("w3")
    assert (str(zombie.profile), zombie.warrior.experience) == ("4 4 3 3 3 1 1 1 7", 8)
    assert (size.size(zombie), parries(zombie)) == (1, 0)


@rule_check("buckner.hook-hand")
def test_a_hook_cancels_a_hand_injury_and_parries_but_holds_nothing(rules):
    band = reikland("injury.hand-injury, hook-hand, axe", rules=rules)
    assert (band.sheet("w1").profile.WS, rules.get(ITEM, "hook-hand").cost) == (4, 4)
    assert (parries(band.sheet("w1")), faults(band, new=False)) == (1, "")
    assert "one hand" in faults(reikland("hook-hand, sword, shield", rules=rules), new=False)
    assert "One hook" in faults(reikland("hook-hand, hook-hand", rules=rules), new=False)


@rule_check("buckner.hook-hand", beside="buckner.two-weapon-style")
def test_a_hook_attacks_only_with_two_weapon_style(rules):
    def extra_blows(gear):
        return reikland(gear, rules=rules).sheet("w1").tally(stats.EXTRA_BLOWS).value

    assert (extra_blows("hook-hand"), extra_blows("hook-hand, skill.two-weapon-style")) == (0, 1)


@rule_check("buckner.hook-hand")
def test_a_later_hand_injury_breaks_the_hook_or_hurts_the_good_hand(rules):
    band = reikland("hook-hand", rules=rules)
    broken = PostGame(band, fell("w1")).injuries(injury=[3, 4], hook_hand=[4])
    assert (broken.items(), broken.sheet().profile.WS) == (["dagger"], 4)
    assert "has.one-armed" in broken.sheet().facts
    assert PostGame(band, fell("w1")).injuries(injury=[3, 4], hook_hand=[3]).sheet().profile.WS == 3


@rule_check("buckner.peg-leg")
def test_a_peg_cancels_leg_wounds_and_he_sits_out_when_it_breaks(rules):
    band = reikland("injury.leg-wound, injury.leg-wound, peg-leg", rules=rules)
    assert band.sheet("w1").profile.M == 3
    broken = PostGame(band, fell("w1")).injuries(injury=[2, 5], peg_leg=[4]).band
    mended = changed(broken, Equip(warrior="w1", gear=gear("peg-leg")))
    assert (absentees(broken), absentees(mended)) == (("w1",), ())
    assert "condition.broken-peg" not in PostGame(mended).injuries().traits()


@rule_check("buckner.underdog")
def test_an_underdog_earns_exploration_dice(rules):
    band = having(warband("reikland", "reikland-captain", rules=rules), "w1", experience=76)
    games = [PostGame(band, rating=400 - gap).play() for gap in (50, 51, 76, 101, 151, 301)]
    assert [game.warrior().experience - 77 for game in games] == [0, 1, 2, 3, 4, 5]
    assert list(map(extra_dice, games)) == [0, 1, 1, 2, 2, 3]


@rule_check("buckner.advances")
def test_a_two_or_twelve_is_any_skill_or_a_chosen_spell(rules):
    band = having(warband("undead", "vampire", "necromancer", rules=rules), "w2", experience=10)
    assert "resilient" in on_offer(PostGame(band).injuries(), "experience", [1, 1])
    assert PostGame(band).play(advance=[1, 1], skill=["resilient"]).traits("w2") == [
        "skill.resilient"
    ]
    spell = "spell.spell-of-doom"
    assert PostGame(band).play(advance=[6, 6], skill=[spell]).traits("w2") == [spell]
    for dice, skill in ([1, 2], "resilient"), ([1, 1], "wall-runner"):
        with pytest.raises(InputError):
            PostGame(band).play(advance=dice, skill=[skill])


@rule_check("buckner.bs-maximum")
def test_one_who_never_fired_may_count_bs_as_at_its_maximum(rules):
    band = having(reikland("bow", rules=rules), "w1", experience=23, advances=("WS", "WS"))
    assert PostGame(band).play(advance=[3, 4], increase=["T"]).warrior().advances[-1] == "T"
    fired = PostGame(band, fact("shot", "w1")).play(advance=[3, 4])
    assert fired.warrior().advances[-1] == "BS"
    forms = (fact_questions(each, [], "skirmish", "street") for each in (band, fired.band))
    assert [len({question.kind.id for question in form}) for form in forms] == [2, 1]


@rule_check("buckner.occupying")
def test_holding_an_objective_earns_a_point(rules):
    game = PostGame(reikland(rules=rules), fact("occupying", "w1"), scenario="occupy").play()
    assert (game.warrior().experience, game.warrior("w2").experience) == (22, 1)
