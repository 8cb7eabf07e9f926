"""The gallery's rules for injuries and rewards."""

from tests.support.post_game import PostGame, fell
from tests.support.rules import rule_check, ruleset
from tests.support.trading import heroes, question
from tests.support.warbands import reikland, warband

DEAD, LEG_WOUND, CHEST_WOUND = [1, 1], [2, 2], [2, 6]


def champion_fell(rules, kit=""):
    """He is `w2`."""
    return PostGame(reikland("", f"reikland-champion: {kit}", rules=rules), fell("w2"))


def dice_of(game):
    return question(game, "exploration").roll.count


def gained(game, warrior, **script):
    before = game.warrior(warrior).experience
    return game.play(**script).warrior(warrior).experience - before


@rule_check("common.large-injuries")
def test_an_ogre_rolls_a_serious_injury(rules):
    band = warband("ostlanders", "ostland-elder", "ostland-ogre", rules=rules)
    game = PostGame(band, fell("w2")).injuries(injury=LEG_WOUND)
    assert game.traits("w2") == ["injury.leg-wound"]
    pair = warband("ostlanders", "ostland-elder", "2 ostland-ogre", rules=rules)
    assert PostGame(pair, fell("w2")).injuries(injury=[2]).warrior("w2").count == 1


def test_an_ogre_may_be_sold_to_the_pits():
    band = warband(
        "ostlanders", "ostland-elder", "ostland-ogre", rules=ruleset("common.large-injuries")
    )
    game = PostGame(band, fell("w2")).injuries(injury=[6, 5], pit_fight=["won"])
    assert game.a.gold == 50


@rule_check("common.hardy-henchmen")
def test_a_henchman_survives_a_two(rules):
    game = PostGame(reikland(rules=rules), fell("w2", amount=2)).injuries(injury=[1, 2])
    assert [each.count for each in game.a.warriors] == [1, 1]


@rule_check("common.retirement")
def test_a_second_leg_wound_retires_him(rules):
    assert not champion_fell(rules, "injury.leg-wound").injuries(injury=LEG_WOUND).a.find("w2")
    assert champion_fell(rules, "injury.leg-wound").injuries(injury=CHEST_WOUND).a.find("w2")
    assert champion_fell(rules).injuries(injury=LEG_WOUND).a.find("w2")


@rule_check("common.armoured-recovery")
def test_gromril_rerolls_a_death_and_light_armour_does_not(rules):
    game = champion_fell(rules, "gromril-armour")
    game.injuries(injury=[*DEAD, *LEG_WOUND], armoured_recovery=["yes"])
    assert game.traits("w2") == ["injury.leg-wound"]
    assert not champion_fell(rules, "light-armour").injuries(injury=DEAD).a.find("w2")


@rule_check("common.armour-saves-lives")
def test_heavy_armour_spares_a_hero_on_five(rules):
    assert champion_fell(rules, "heavy-armour").injuries(armour_saves_lives=[5]).a.find("w2")
    failed = champion_fell(rules, "heavy-armour").injuries(armour_saves_lives=[4], injury=DEAD)
    assert not failed.a.find("w2")
    henchman = PostGame(reikland("", "reikland-warrior: shield", rules=rules), fell("w2"))
    assert not henchman.injuries(injury=[1]).a.find("w2")


@rule_check("common.second-chance")
def test_one_of_two_deaths_is_rerolled(rules):
    game = PostGame(heroes(3, rules=rules), fell("w2"), fell("w3"))
    game.injuries(injury=[*DEAD, *LEG_WOUND, *DEAD], warband_reroll=["yes"])
    assert [each.id for each in game.a.warriors] == ["w1", "w2"]


@rule_check("common.fallen-explore")
def test_a_fallen_hero_rolls_his_die(rules):
    assert dice_of(PostGame(heroes(3, rules=rules), fell("w3"))) == 3


@rule_check("common.six-dice")
def test_six_dice_and_a_seventh_for_the_winner(rules):
    assert dice_of(PostGame(heroes(3, rules=rules), fell("w3"))) == 6
    assert dice_of(PostGame(heroes(1, rules=rules), fell("w1"))) == 6
    assert dice_of(PostGame(heroes(3, rules=rules), result="won")) == 7


@rule_check("common.last-look")
def test_the_lower_of_two_dice_counts(rules):
    game = PostGame(heroes(1, rules=rules), fell("w1"))
    assert game.play("exploration", last_look=[6, 5]).a.wyrdstone == 1


@rule_check("common.income")
def test_the_warband_is_paid_once(rules):
    assert PostGame(heroes(3, rules=rules)).injuries(income=[2, 3]).a.gold == 50


@rule_check("common.hero-slayer")
def test_a_hero_is_worth_two_and_a_henchman_one(rules):
    for victim, points in (("b/w2", 2), ("b/w3", 1)):
        game = PostGame(heroes(1, rules=rules), fell(victim, by="w1"))
        assert gained(game, "w1") == 1 + points


@rule_check("common.survivors")
def test_surviving_is_worth_two(rules):
    assert gained(PostGame(heroes(1, rules=rules), fell("w1")), "w1", injury=LEG_WOUND) == 2


def test_the_other_options():
    chosen = {"armour-saves-lives": "who=everyone", "survivors": "who=unhurt"}
    rules = ruleset(
        [f"common.{rule}" for rule in chosen],
        settings=[f"common.{rule}:{option}" for rule, option in chosen.items()],
    )
    henchman = PostGame(reikland("", "reikland-warrior: shield", rules=rules), fell("w2"))
    assert henchman.injuries(armour_saves_lives=[6]).a.find("w2")
    assert gained(PostGame(heroes(1, rules=rules)), "w1") == 2
    assert gained(PostGame(heroes(1, rules=rules), fell("w1")), "w1", injury=LEG_WOUND) == 1
