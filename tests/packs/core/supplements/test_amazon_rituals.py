"""Each of the Amazon Rituals."""

from tests.support.battles import legal
from tests.support.facing import has
from tests.support.magic import cast, casting, next_turn
from wyrdhouse.battle.morale import passes
from wyrdhouse.combat import stats

FRIENDS = {"friends": ["2 dreg"], "at": {"a2": (10, 14), "a3": (10, 40)}}


def test_the_singing_wind_holds_an_enemy_until_her_next_turn():
    with casting("singing-wind") as battle:
        held = cast(battle, "b1")
        next_turn(battle)
        assert (legal(battle, "charges", "b1"), held.value(stats.STRIKE_RANK)) == ([], -1)
        next_turn(battle)
        assert not has(battle, "b1", "singing-wind")


def test_the_serpent_strengthens_those_within_eight_inches():
    with casting("serpents-strength", **FRIENDS) as battle:
        cast(battle)
        next_turn(battle, 2)
        assert [battle.models[m].characteristic("S") for m in ("a1", "a2", "a3")] == [4, 4, 3]


def test_the_maelstrom_shelters_those_within_eighteen_inches():
    with casting("wendalas-maelstrom", **FRIENDS) as battle:
        cast(battle)
        next_turn(battle)
        assert [has(battle, m, "in-the-maelstrom") for m in ("a2", "a3")] == [True, False]


def test_thorns_stop_shots_spells_and_the_first_blows():
    with casting("shield-of-thorns") as battle:
        her = cast(battle)
        means = ({"shooting"}, {"melee", "first-round"}, {"melee"})
        assert [her.value(stats.DODGE, frozenset(each)) for each in means] == [6, 6, 0]
        assert her.value(stats.SPELL_SAVE) == 6


def test_the_jungle_bites_through_armour():
    dice = {"spell_hits": [2], "to_wound": [4, 5], "injury": [1]}
    with casting("living-jungle", enemies=["reikland-warrior: heavy-armour"], **dice) as battle:
        assert cast(battle, "b1").state.stance == "knocked-down"


def test_the_sirens_song_takes_one_from_leadership_tests():
    with casting("sirens-dreams", leadership=[3, 4]) as battle:
        cast(battle)
        assert not passes(battle, battle.models["b1"], "leadership")
