"""A club's own dice for a test, a casting roll, a parry and a critical hit."""

from itertools import product

import pytest

from tests.support.battles import at_a_real_table, staged
from tests.support.fights import attack, man, struck
from tests.support.rules import house_rule, ruleset
from tests.support.tracking import Tracked
from tests.support.warbands import warband
from wyrdhouse import combat, odds
from wyrdhouse.app.battles.target_numbers import chances
from wyrdhouse.battle.morale import passes
from wyrdhouse.battle.reminders import reminders
from wyrdhouse.dice import Enumerator, Scripted
from wyrdhouse.errors import InputError
from wyrdhouse.rules import STEP
from wyrdhouse.warband.traits import SPELL

LOWEST_TWO = "patch: {test-dice.leadership: {dice: lowest 2 of 3D6}}"
THREE_DICE = list(product(range(1, 7), repeat=3))


def passed(rules, who="", test="Ld"):
    return odds.check(man(who, rules), test).passed


def test_leadership_on_the_lowest_two_of_three_dice():
    assert passed(house_rule(LOWEST_TWO)) == pytest.approx(174 / 216)
    assert odds.check(man("", house_rule(LOWEST_TWO)), "Ld").rules == {"club.ours"}
    assert passed(ruleset()) == pytest.approx(21 / 36)


def test_a_whole_re_roll_keeps_the_lowest_two_again():
    assert passed(house_rule(LOWEST_TWO, "sets: {test-reroll: 1}")) == pytest.approx(
        1 - (42 / 216) ** 2
    )


def test_the_re_roll_of_one_die_throws_the_highest_of_three():
    def holds(*faces):
        return sum(sorted(faces)[:2]) <= 7

    tries = product(THREE_DICE, range(1, 7))
    expected = sum(holds(*faces) or holds(*sorted(faces)[:2], again) for faces, again in tries)
    rules = house_rule(LOWEST_TWO, "sets: {test-reroll-die: 1}")
    assert passed(rules) == pytest.approx(expected / 6**4)


@pytest.mark.parametrize("table", [staged, at_a_real_table])
def test_a_rabbits_foot_re_rolls_one_of_the_three(table):
    band = warband("reikland", "reikland-captain: rabbits-foot", rules=house_rule(LOWEST_TWO))
    with Scripted(fear=[6, 4, 5, 3], rabbits_foot=["yes"]) as dice:
        game = table(band, band, dice=dice, **({"player": dice} if table is staged else {}))
        assert passes(game, game.models["a1"], "fear")


def test_the_tracker_asks_for_three_dice_and_keeps_two():
    rules = house_rule(LOWEST_TWO)
    band = warband("reikland", "reikland-captain", "reikland-warrior", rules=rules).roster
    game = Tracked(rules, band, band)
    game.did("b2", "out-of-action")
    game.end_turn()
    game.answer("fight on", game.asking("fight on").question.suggest())
    assert str(game.asking("rout test").question.roll) == "worst 2 of 3D6"
    game.answer("rout test", [6, 6, 2])
    assert not game.table.over


def test_other_dice_for_some_warriors_or_some_tests():
    rules = house_rule("""
        add:
          test-dice.cold-blooded:
            {characteristics: [Ld], dice: worst 2 of 3D6, when: [has.shield, test.fear]}
    """)
    cases = ("shield", "fear"), ("shield", "rout"), ("", "fear")
    assert [passed(rules, *case) for case in cases] == pytest.approx([174 / 216, 21 / 36, 21 / 36])


def test_a_test_that_is_passed_by_rolling_high():
    high = "patch: {test-dice.characteristic: {passes_if: roll + value >= 8, fails_from: ~}}"
    assert passed(house_rule(high), "I3", "I") == pytest.approx(2 / 6)
    # The die that he re-rolls is then the lower: he fails only if the better die is not enough.
    high = "patch: {test-dice.leadership: {passes_if: roll + Ld >= 14}}"
    rules = house_rule(high, "sets: {test-reroll-die: 1}")
    expected = sum(a + b >= 7 or max(a, b) + again >= 7 for a, b, again in THREE_DICE)
    assert passed(rules) == pytest.approx(expected / 216)


@pytest.mark.parametrize(
    ("change", "difficulty", "chance"),
    [
        ("name: Casting", 7, 21 / 36),
        ("dice: best 2 of 3D6", 7, 174 / 216),
        ("dice: 3D6", 11, 1 / 2),
        ("fails_up_to: 2", 2, 35 / 36),
        ("passes_from: 12", 13, 1 / 36),
    ],
)
def test_the_casting_roll(change, difficulty, chance):
    rules = house_rule(f"patch: {{casting-dice.standard: {{{change}}}}}")
    wizard, spell = man("", rules), rules.all(SPELL)[0].but(difficulty=difficulty)
    assert Enumerator().odds(combat.cast, wizard, wizard.fresh, spell)[True] == pytest.approx(
        chance
    )


def test_the_tracker_states_the_casting_roll():
    rules = house_rule("patch: {casting-dice.standard: {dice: best 2 of 3D6, fails_up_to: 2}}")
    table = Tracked(rules, *[warband("reikland", "reikland-captain", rules=rules).roster] * 2).table
    lines = [each.text for each in reminders(table, rules.get(STEP, "shooting"))]
    assert "Cast on best 2 of 3D6. Up to 2 always fails." in lines


BY_SKILL = "modifiers: [{stat: parry-roll, add: WS - enemy.WS}]"


@pytest.mark.parametrize(("die", "parried"), [(2, 0), (3, 1)])
def test_a_parry_compares_die_and_skill_on_both_sides(die, parried):
    wound = [] if parried else [1]
    rules = house_rule(BY_SKILL)
    blow = struck("WS2, mace", "WS4, sword", rules, to_hit=[4], parry=[die], to_wound=wound)
    assert blow.parried == parried
    assert not struck("WS2, mace", "WS4, sword", to_hit=[4], parry=[3], to_wound=[1]).parried


def test_the_odds_of_a_parry_by_skill():
    # Hits of 4, 5 and 6 are parried on 3+, 4+ and 5+.
    unparried = (2 / 6 + 3 / 6 + 4 / 6) / 6
    assert attack("WS2, mace", "WS4, sword", house_rule(BY_SKILL)).standing == pytest.approx(
        1 - unparried / 2
    )


def test_a_flat_parry_stops_a_six_and_shows_on_the_tracker():
    rules = house_rule("sets: {parry-need: 5}")
    assert struck("mace", "sword", rules, to_hit=[6], parry=[5]).parried == 1
    assert attack("mace", "sword", rules).standing == pytest.approx(1 - 1 / 2 * 4 / 6 * 1 / 2)
    band = warband("reikland", "reikland-captain: sword", rules=rules).roster
    models = Tracked(rules, band, band).table.models
    assert ("Parry", "on 5+") in chances(models["a1"], models["b1"])[0].odds.attacks[0].notes


@pytest.mark.parametrize(
    ("rule", "attacker", "share"),
    [
        ("sets: {critical-die: 1}", "mace", 1 / 6),
        ("sets: {critical-die: 1}", "S1, mace", 1 / 6),
        ("sets: {critical-die: 1, critical-faces: 2}", "mace", 2 / 6),
        ("sets: {critical-confirmation: 4}", "mace", 1 / 3 * 1 / 2),
        ("summary: As the rulebook has it.", "mace", 1 / 3),
    ],
)
def test_the_share_of_wounds_that_are_critical(rule, attacker, share):
    # Only a critical hit doubles a wound, and so fells a warrior with two Wounds.
    wounds = 1 / 2 * (1 / 6 if "S1" in attacker else 1 / 2)
    assert attack(attacker, "W2, mace", house_rule(rule)).standing == pytest.approx(
        1 - wounds * share
    )


def test_a_six_to_wound_is_not_critical_without_the_separate_six():
    rules = house_rule("sets: {critical-die: 1}")
    blow = struck("mace", "W3", rules, to_hit=[4], to_wound=[6], is_critical=[5])
    assert (blow.harm.wounds, blow.harm.critical) == (1, None)


@pytest.mark.parametrize(
    ("patch", "cause"),
    [
        ("test-dice.leadership: {dice: 9D6}", "four D6 at most"),
        ("test-dice.leadership: {dice: 0}", "limit is 1 to"),
        ("test-dice.leadership: {passes_if: Ld > 3}", "not a comparison such as"),
        ("test-dice.leadership: {passes_if: roll < WS}", "write 'value' in place of 'ws'"),
        ("test-dice.leadership: {passes_if: roll < gold}", "'gold' cannot be used here"),
    ],
)
def test_a_fault_is_named_with_its_line(patch, cause):
    with pytest.raises(InputError, match=f"club.yaml.*4.*{cause}"):
        house_rule(f"patch: {{{patch}}}")
