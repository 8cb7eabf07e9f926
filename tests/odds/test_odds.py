"""Odds against values worked out by hand."""

import pytest

from tests.support.fights import attack, man, shot
from tests.support.rules import ruleset
from wyrdhouse import odds
from wyrdhouse.app.packs import vocabulary
from wyrdhouse.errors import InputError
from wyrdhouse.odds.explain import REACTIONS

HARMLESS = "A0"


def duel(first, second, rules=None, **options):
    return odds.duel(man(first, rules), man(second, rules, "B"), **options)


def test_one_sword_blow():
    plain, critical = 1 / 2 * 2 / 6, 1 / 2 * 1 / 6
    out = plain / 3 + critical * (2 / 3 * (1 - (4 / 6) ** 2) + 1 / 3 * (1 - (2 / 6) ** 2))
    down = plain / 3 + critical * 2 / 3 * (2 / 6) ** 2
    assert attack("sword").chances == pytest.approx(
        {
            "standing": 3 / 4,
            "knocked_down": down,
            "stunned": 1 / 4 - down - out,
            "out_of_action": out,
        }
    )


def test_a_long_shot():
    assert shot("bow", distance=20).standing == pytest.approx(5 / 6)


def test_a_one_sided_duel_is_won_in_the_end():
    found = duel("sword", HARMLESS)
    assert found.chances == pytest.approx({"first": 1, "second": 0, "neither": 0})
    # In his own turn a downed enemy gets one step better before the blow.
    second_round = (3 / 4 + 5 / 81) * (1 / 9) + 25 / 324 * (1 / 2)
    assert found.lengths[:2] == pytest.approx((1 / 9, second_round))
    spread = sum(rounds * chance for rounds, chance in enumerate(found.lengths, 1))
    assert found.mean_length == pytest.approx(spread, abs=0.01)


def test_the_turn_sequence_is_the_ruleset_s():
    no_recovery = """
id: club
rules:
  stay-down:
    patch: {step tagged recovery: {tags: []}}
"""
    found = duel("sword", HARMLESS, ruleset(pack=no_recovery))
    assert found.lengths[1] == pytest.approx(3 / 4 * 1 / 9 + 5 / 81 * 1 / 2 + 25 / 324)


def test_a_shared_turn_has_two_rounds_between_recoveries():
    rules = ruleset("streamlined.turn,streamlined.stunned")
    assert duel("sword", HARMLESS, rules).lengths[1] == pytest.approx(3 / 4 / 9 + 5 / 36 / 2)


def test_fear_of_the_charger_spoils_the_first_blows():
    def first_round(enemy):
        return duel(f"{HARMLESS}, fearsome", enemy).lengths[0]

    assert first_round("sword") == pytest.approx((21 / 36 + 15 / 36 / 3) / 9)
    assert first_round("sword, fearless") == pytest.approx(1 / 9)


def test_a_fight_that_nobody_can_win():
    found = duel("T9, mace", "T9, mace")
    assert (found.neither, found.endless, found.mean_length) == (1, 1, None)


def test_a_fight_that_only_the_charge_can_win():
    found = duel("T9, flail", "T7, mace")
    assert 0 < found.first < 0.1
    assert found.endless == pytest.approx(1 - found.first)


def test_two_on_one_is_worse_than_two_duels():
    alone, enemy = man("sword"), man("mace", name="B")
    found = odds.fight([alone], [enemy, enemy])
    assert found.samples is None
    assert found.first < odds.duel(alone, enemy).first ** 2


def test_past_the_budget_it_samples_and_gives_an_interval():
    exact = duel("sword", "mace")
    rolled = duel("sword", "mace", budget=odds.Budget(states=2, samples=2000))
    low, high = rolled.interval(rolled.first)
    assert rolled.samples
    assert low < exact.first < high < low + 0.05
    assert attack("A9, mace", budget=odds.Budget(branches=5, samples=50)).samples == 50


def test_the_parry_and_the_injury_roll_are_explained():
    notes = dict(attack("mace", "sword, buckler").attacks[0].notes)
    assert notes["Parry"] == "beat the highest die that hit; re-rolled if it fails"
    assert notes["Injury"] == "1 knocked down, 2-4 stunned, 5-6 out of action"


def test_a_reroll_that_the_odds_do_not_spend_is_named():
    assert attack("mace, luck", "rabbit's foot").left_out == ("Luck", "Rabbit's foot")


def test_reactions_are_named_as_left_out():
    assert vocabulary().points.keys() >= REACTIONS
    assert "madness.points" in attack("mace", "mace", ruleset("madness")).left_out
    assert attack("mace", "mace").left_out == ()


def test_a_shot_needs_a_missile_weapon_and_a_range():
    with pytest.raises(InputError, match="no missile weapon"):
        shot("sword")
    with pytest.raises(InputError, match="from 0 up"):
        shot("bow", distance=float("nan"))


@pytest.mark.parametrize("question", [odds.attack, odds.duel])
def test_warriors_under_different_rules_do_not_meet(question):
    with pytest.raises(InputError, match="different rules"):
        question(man("mace"), man("mace", ruleset("streamlined")))


def test_a_budget_allows_something():
    with pytest.raises(InputError, match="1 or more"):
        odds.Budget(samples=0)
