"""A warband's rules reach its enemies' casualties, its finds and its captives."""

import pytest

from tests.support.fights import attack
from tests.support.post_game import PostGame, fell
from tests.support.rules import house_rule
from tests.support.trading import question
from tests.support.warbands import faults, warband
from wyrdhouse.campaign.sequences import settlement

CLUB = """
add:
  list.gang:
    gold: 500
    min: 1
    max: 9
    warriors: [reikland-champion, reikland-warrior]
    modifiers:
      - {stat: captive-fate-barred, set: 1, when: result.sell-captive}
    reacts:
      - event: enemy-injury-roll
        when: [other.is.reikland-marksman, casualty = 2]
        do: [{leave: taken, to: other}, cancel]
      - {event: enemy-injury-result, when: result.robbed, do: reroll}
      - {event: enemy-dies, when: won, do: {recruit: reikland-warrior, like_other: true}}
      - {event: finds, when: find.straggler, do: [{promote: true, to: each henchman}, cancel]}
  skill.thick-hide: {lists: [strength], sets: {enemy-critical-confirmation: 4}}
"""


def gang(*warriors):
    return warband("gang", *(warriors or ["reikland-champion"]), rules=house_rule(CLUB))


def against_the_gang(*facts, **side):
    men = "reikland-captain", "reikland-champion: skill.dodge", "3 reikland-marksman"
    return PostGame(warband("reikland", *men, rules=house_rule(CLUB)), *facts, enemy=gang(), **side)


def test_an_enemy_takes_one_casualty_before_he_rolls():
    game = against_the_gang(fell("w3"), fell("w3")).injuries(injury=[6])
    assert game.warrior("w3").count == 2


def test_an_enemy_has_an_injury_rolled_again():
    game = against_the_gang(fell("w2")).injuries(injury=[3, 6, 2, 2])
    assert "injury.leg-wound" in game.traits("w2")


@pytest.mark.parametrize(("result", "risen"), [("lost", [(4, "skill.dodge")]), ("won", [])])
def test_a_death_is_seen_from_the_enemys_side(result, risen):
    game = against_the_gang(fell("w2"), result=result).injuries(injury=[1, 1])
    assert [(each.profile.WS, each.traits[0].ref) for each in game.b.warriors[1:]] == risen


def test_a_rule_takes_the_place_of_a_find_and_promotes():
    game = PostGame(gang("2 reikland-warrior", "reikland-champion"), result="won")
    game.play(
        "exploration", exploration=[4, 4], skill_lists=[["combat", "shooting"]], advance=[4, 4, 1]
    )
    assert [each.rank.value for each in game.a.warriors] == ["henchman", "hero", "hero"]
    assert not game.a.traits


def test_a_barred_fate_is_not_offered():
    game = against_the_gang(fell("w2", by="b/w1")).injuries(injury=[6, 1])
    game.inputs = settlement(game.inputs, game.inputs.offers[0])[1]
    assert question(game, "captive").why.key == "ransom"  # It is the only fate that is left.


def test_the_first_hero_leads_a_list_that_names_no_leader():
    assert gang("reikland-warrior", "reikland-champion", "reikland-champion").roster.leader == "w2"
    assert "no leader" in faults(gang("reikland-warrior"))


def test_a_critical_hit_on_him_needs_a_further_die():
    rules = house_rule(CLUB)
    plain, tough = (attack("mace", text, rules).attacks[0].plan.blow for text in ("", "thick hide"))
    assert (plain.critical_confirmation, tough.critical_confirmation) == (0, 4)
