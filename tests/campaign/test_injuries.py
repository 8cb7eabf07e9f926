"""Step 1: injuries, after-effects and succession."""

import pytest

from tests.support.post_game import PostGame, fact, fell, having, used
from tests.support.rules import ruleset
from tests.support.warbands import faults, reikland, warband
from wyrdhouse.battle.form import absentees
from wyrdhouse.warband.effects import Experience, Gold, Unequip
from wyrdhouse.warband.lists import Rank
from wyrdhouse.warband.offers import LEADER_FOR_HIRE
from wyrdhouse.warband.profile import Profile
from wyrdhouse.warband.roster import Gear, HeldTrait

CHAMPION = "4 4 3 3 3 1 3 1 7"


def champion(gear="sword, light-armour, lantern", by="b/w2", rules=None):
    band = reikland("", f"reikland-champion: {gear}", "3 reikland-warrior", rules=rules)
    return PostGame(band, fell("w2", by))


def test_d66_reads_the_first_die_as_tens():
    """The rulebook's examples: 1 then 5 is Dead, 3 then 6 is Robbed."""
    dead = champion().injuries(injury=[1, 5])
    assert dead.a.find("w2") is None
    assert dead.a.stash == ()
    assert champion().injuries(injury=[3, 6]).items("w2") == ["dagger"]


@pytest.mark.parametrize(
    ("dice", "profile"),
    [
        ([2, 2], "3 4 3 3 3 1 3 1 7"),
        ([2, 6], "4 4 3 3 2 1 3 1 7"),
        ([3, 1], "4 4 2 3 3 1 3 1 7"),
        ([3, 3], "4 4 3 3 3 1 2 1 7"),
        ([3, 4], "4 3 3 3 3 1 3 1 7"),
        ([4, 1], CHAMPION),
        ([5, 5], CHAMPION),
    ],
)
def test_an_injury_changes_the_profile(dice, profile):
    assert str(champion().injuries(injury=dice).sheet("w2").profile) == profile


@pytest.mark.parametrize(
    ("dice", "term"),
    [
        ([2, 4, 3], "has.stupidity"),
        ([2, 4, 4], "has.frenzy"),
        ([2, 5, 1], "has.no-run"),
        ([3, 2], "has.old-battle-wound"),
        ([6, 2], "has.immune-to-fear"),
        ([6, 3], "has.immune-to-fear"),
        ([6, 4], "has.fear"),
    ],
)
def test_an_injury_gives_a_special_rule(dice, term):
    assert term in champion().injuries(injury=dice).sheet("w2").facts


@pytest.mark.parametrize(("dice", "games"), [([2, 3, 2], 1), ([2, 5, 6], 1), ([3, 5, 3], 3)])
def test_an_injury_costs_games(dice, games):
    game = champion().injuries(injury=dice)
    assert (game.warrior("w2").misses, absentees(game.band)) == (games, ("w2",))


def test_a_missed_game_counts_down_and_earns_nothing():
    band = having(reikland(), "w1", misses=2)
    game = PostGame(band, absent=["w1"], result="won").play()
    assert (game.warrior().misses, game.warrior().experience, game.a.battles) == (1, 20, 1)


def test_a_lost_arm_puts_away_all_but_one_weapon():
    game = champion("shield, sword, axe, bow").injuries(injury=[2, 3, 1])
    assert game.items("w2") == ["dagger", "sword"]
    assert sorted(gear.item for gear in game.a.stash) == ["axe", "bow", "shield"]
    assert faults(game.band, new=False) == ""


def test_losing_the_second_eye_retires_him():
    assert champion("injury.blinded-in-one-eye").injuries(injury=[3, 1]).a.find("w2") is None


def test_multiple_injuries_roll_again_on_dead_captured_and_themselves():
    game = champion().injuries(injury=[1, 6, 3, *(1, 1, 6, 1, 2, 1, 2, 2), *(2, 2), *(4, 4)])
    assert game.traits("w2") == ["injury.leg-wound"] * 2
    assert game.sheet("w2").profile.M == 2


@pytest.mark.parametrize(
    ("by", "die", "hated"),
    [
        ("b/w2", 3, "warrior:b/w2"),
        ("b/w3", 1, "warrior:b/w1"),
        (None, 1, "warrior:b/w1"),
        ("b/w2", 4, "warrior:b/w1"),
        ("b/w2", 5, "warband:b"),
        ("b/w2", 6, "list:reikland"),
    ],
)
def test_bitter_enmity_names_whom_he_hates(by, die, hated):
    assert champion(by=by).injuries(injury=[5, 6, die]).warrior("w2").traits[0].about == hated


def test_a_pit_fight_won_pays_and_its_experience_brings_an_advance():
    game = champion().play(injury=[6, 5], pit_fight=["won"], advance=[3, 4], increase=["WS"])
    assert (game.a.gold, game.warrior("w2").experience) == (50, 11)
    assert game.warrior("w2").advances == ("WS",)


@pytest.mark.parametrize(("dice", "traits"), [([2, 2], ["injury.leg-wound"]), ([6, 1], [])])
def test_a_pit_fight_lost_costs_his_weapons_and_armour(dice, traits):
    game = champion().injuries(injury=[6, 5, *dice], pit_fight=["lost"])
    assert (game.items("w2"), game.traits("w2")) == (["dagger", "lantern"], traits)


def test_the_engine_rolls_a_pit_fight_with_no_further_question_and_the_same_way_twice():
    giant = having(champion().band, "w2", profile=Profile(4, 10, 3, 10, 10, 10, 10, 10, 10))
    games = [PostGame(giant, fell("w2")).injuries(injury=[6, 5], pit_fight=["roll"]) for _ in "12"]
    assert games[0].a.gold == giant.roster.gold + 50
    assert any("Sold to the pits, " in line.text for line in games[0].lines)
    assert games[0].lines == games[1].lines


def test_a_pit_fight_that_the_engine_rolls_can_be_lost():
    weakling = having(champion().band, "w2", profile=Profile(4, 1, 1, 1, 1, 1, 1, 0, 7))
    game = PostGame(weakling, fell("w2")).injuries(injury=[6, 5, 1, 2], pit_fight=["roll"])
    assert game.a.find("w2") is None


def test_a_pit_fight_can_kill():
    assert champion().injuries(injury=[6, 5, 1, 2], pit_fight=["lost"]).a.find("w2") is None


def test_a_club_patches_a_row_of_the_chart():
    patch = "{injury-chart.serious: {chart: {rows: {11-15: robbed}}}}"
    pack = f"id: club\nrules:\n  kind:\n    patch: {patch}"
    assert champion(rules=ruleset(pack=pack)).injuries(injury=[1, 1]).items("w2") == ["dagger"]


def test_henchmen_and_hired_swords_are_lost_on_one_or_two():
    band = reikland("", "4 reikland-warrior", "pit-fighter")
    game = PostGame(band, fell("w2", amount=3), fell("w3")).injuries(injury=[2, 3, 1, 2])
    assert (game.warrior("w2").count, game.a.find("w3")) == (2, None)
    assert sum(bool(line.answered) for line in game.lines) == 2


def test_a_troll_never_rolls_and_a_goblin_who_swung_a_ball_and_chain_always_does():
    band = warband("orc-mob", "orc-boss", "troll", "goblin-warrior: ball-and-chain")
    game = PostGame(band, fell("w2"), used("w3", "ball-and-chain")).injuries(injury=[1])
    assert [warrior.id for warrior in game.a.warriors] == ["w1", "w2"]


@pytest.mark.parametrize(("cart", "left"), [((), 1), (("plague-cart",), 2)])
def test_a_daemon_is_banished_on_three_or_less(cart, left):
    band = warband("carnival-of-chaos", "carnival-master", "2 nurgling", *cart)
    assert PostGame(band, fell("w2")).injuries(injury=[3]).warrior("w2").count == left


def test_after_a_rout_each_standing_daemon_tests_leadership():
    band = warband("carnival-of-chaos", "carnival-master", "3 nurgling")
    game = PostGame(band, fell("w2"), rout="failed").injuries(instability=[5, 5, 5, 6], injury=[4])
    assert game.warrior("w2").count == 2


def test_extra_tough_rerolls_once_and_is_not_offered_for_a_good_result():
    band = warband("dwarf-treasure-hunters", "dwarf-noble: skill.extra-tough")
    game = PostGame(band, fell("w1")).injuries(injury=[1, 1, 2, 2], extra_tough=["yes"])
    assert game.traits()[-1] == "injury.leg-wound"
    assert len(PostGame(band, fell("w1")).injuries(injury=[4, 4]).traits()) == 1


def test_a_standing_bear_guards_its_tamer_and_misses_his_games():
    band = warband("kislevites", "druzhina-captain", "bear-tamer: sword", "trained-bear")
    assert "sword" in PostGame(band, fell("w2")).injuries(injury=[3, 6]).items("w2")
    assert "sword" not in PostGame(band, fell("w2"), fell("w3")).injuries(injury=[3, 6, 6]).items(
        "w2"
    )
    assert (absentees(band), absentees(having(band, "w2", misses=1))) == ((), ("w2", "w3"))


@pytest.mark.parametrize(
    ("item", "dice", "traits"),
    [
        ("mad-cap-mushrooms", [1], ["injury.mushroom-addled"]),
        ("mad-cap-mushrooms", [2], []),
        ("crimson-shade", [1, 2], ["injury.shade-addiction"]),
        ("crimson-shade", [6, 6], ["injury.shade-quickened"]),
        ("mandrake-root", [1, 2], ["injury.mandrake-wasting"]),
        ("mandrake-root", [2, 2], []),
    ],
)
def test_a_drug_is_used_up_and_takes_its_toll(item, dice, traits):
    game = PostGame(reikland(item), used("w1", item)).injuries(**{item.replace("-", "_"): dice})
    assert (game.items(), game.traits()) == (["dagger"], traits)


def test_garlic_goes_off_but_an_unused_poison_keeps():
    assert PostGame(reikland("garlic, dark-venom")).injuries().items() == ["dagger", "dark-venom"]


def test_a_fallen_leader_may_ruin_his_silks():
    game = PostGame(reikland("cathayan-silk-clothes"), fell("w1"))
    assert game.injuries(cathayan_silks=[3], injury=[4, 4]).items() == ["dagger"]


@pytest.mark.parametrize(
    ("gear", "die", "lives"),
    [
        ("horse", 2, False),
        ("horse", 3, True),
        ("warhorse, barding", 2, True),
        ("warhorse, barding", 1, False),
    ],
)
def test_the_mount_of_a_fallen_rider_may_die(gear, die, lives):
    game = PostGame(reikland(gear), fell("w1")).injuries(animal=[die], injury=[4, 4])
    assert (game.items() != ["dagger"]) is lives


def test_each_fallen_wardog_rolls():
    dogs = fact("animal-out-of-action", "w1", about="item.wardog", amount=2)
    game = PostGame(reikland("wardog, wardog, wardog"), dogs).injuries(animal=[2, 3])
    assert game.items().count("wardog") == 2


def test_timed_conditions_run_down_only_in_battles_fought():
    timed = (HeldTrait(ref="condition.x", battles=2), HeldTrait(ref="condition.y", turns=3))
    band = having(reikland(), "w1", traits=timed)
    assert PostGame(band).injuries().warrior().traits == (HeldTrait(ref="condition.x", battles=1),)
    assert PostGame(band, absent=["w1"]).injuries().warrior().traits == timed


def test_typed_awards_apply_and_one_that_no_longer_fits_is_noted():
    burst = Unequip(warrior="w1", gear=Gear(item="handgun"))
    awards = [Gold(amount=30), burst, Experience(warrior="w1", amount=3)]
    game = PostGame(reikland(), scenario="The Ferry", effects=awards).play(advance=[3, 3, 1])
    assert (game.a.gold, game.warrior().experience, game.warrior().advances) == (30, 24, ("S",))
    assert any("has no handgun" in line.text for line in game.lines)


def leaderless(band, **script):
    return PostGame(band, fell("w1")).injuries(injury=[1, 1], **script)


def test_succession_goes_by_leadership_then_experience_then_dice():
    band = reikland("", "reikland-youngblood", "reikland-champion", "reikland-champion")
    assert leaderless(having(band, "w2", advances=("Ld", "Ld"))).a.leader == "w2"
    assert leaderless(having(band, "w4", experience=9)).a.leader == "w4"
    assert leaderless(band, succession=[4, 4, 5, 2]).a.leader == "w3"


def test_a_flagellant_never_leads():
    band = warband("witch-hunters", "witch-hunter-captain", "flagellant", "witch-hunter")
    assert leaderless(having(band, "w2", rank=Rank.HERO)).a.leader == "w3"


def test_the_necromancer_succeeds_and_a_new_vampire_comes_a_game_later():
    band = having(warband("undead", "vampire", "dreg", "necromancer"), "w2", experience=30)
    game = leaderless(band)
    assert game.a.leader == "w3"
    assert not game.band.tally(LEADER_FOR_HIRE)
    assert PostGame(game.band).injuries().band.tally(LEADER_FOR_HIRE)


def test_undead_with_no_necromancer_are_destroyed():
    game = leaderless(warband("undead", "vampire", "dreg", gold=40, wyrdstone=2))
    assert (game.a.warriors, game.a.gold, game.a.wyrdstone) == ((), 0, 0)


def test_a_dead_winner_does_not_hand_on_the_leaders_award():
    band = reikland("", "reikland-champion")
    game = PostGame(band, fell("w1"), result="won").play(injury=[1, 1])
    assert (game.a.leader, game.warrior("w2").experience) == ("w2", 9)
