"""The fighters whom a scenario lends: what they earn for the Hero who fells them."""

import pytest

from tests.support.scenario_games import ScenarioGame

THREE = ("defender", "attacker", "attacker")


@pytest.mark.parametrize(
    ("scenario", "roles", "lent", "script"),
    [
        ("item-lost", ("finder", "rival"), "nicodemus", {}),
        ("script-of-sigmar", THREE[:2], "sigmarite-sister", {}),
        ("stagecoach-ambush", THREE[:2], "stage-driver", {}),
        ("lost-temple-of-the-slann", THREE, "slann-guard", {"booty": [1]}),
        ("wizards-mansion", THREE, "mansion-wooden-man", {"find": [1]}),
        ("wolf-hunt", ("first-hunter", "second-hunter"), "elf-ranger", {}),
    ],
)
def test_a_lent_fighter_is_an_enemy_out_of_action(scenario, roles, lent, script):
    game = ScenarioGame(scenario, *roles, **script)
    victim = next(each for each in game.models(lent) if each.side == "a")
    game.fell(victim.id, by="b2")
    for side in "bc"[: len(roles) - 1]:
        game.rout(side)
    assert game.pay("b").experience == [1, 2, 1]


@pytest.mark.parametrize(("rules", "rears"), [("", False), ("core.blazing-saddles", True)])
def test_a_spurred_horse_follows_blazing_saddles_where_the_club_plays_it(rules, rears):
    game = ScenarioGame(
        "stagecoach-ambush", *THREE[:2], rules=rules, spurs=[1], mishap=[5], whoa_boy=[1]
    )
    game.act("b2", "stage-spurs")
    assert game.battle.models["b2"].state.stance == "knocked-down"
    assert ("mount rears" in game.account) is rears
