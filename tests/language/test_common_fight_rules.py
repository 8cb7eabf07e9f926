"""The commonest house rules of a fight or a shot, each as a club would write it."""

import pytest

from tests.support.fights import attack, needs, shot
from tests.support.rules import house_rule


def modifier(written):
    return f"modifiers: [{{{written}}}]"


def in_a_fight(roll, attacker, defender="", weapon=0):
    return lambda rules: needs(attack(attacker, defender, rules), weapon)[roll]


def of_a_shot(roll, shooter, target=""):
    return lambda rules: needs(shot(shooter, target, rules=rules))[roll]


def attacks(attacker):
    return lambda rules: sum(each.number for each in attack(attacker, "", rules).attacks)


def shots(shooter):
    return lambda rules: shot(shooter, rules=rules).attacks[0].number


BOTH_HANDS = modifier("stat: to-hit, add: -1, when: [melee, two-weapons]")
OFF_HAND = modifier("stat: to-hit, add: -1, when: off-hand")
HEROES_ONLY = modifier("stat: attack-limit, set: A, when: [two-weapons, not hero]")
BETTER_ARMOUR = "patch: {item.light-armour: {adds: {armour-save: 1}}}"
STURDY = "patch: {combat-chart.save-modifier: {chart: {rows=: {0+: 0}}}}"
SHIELDS = modifier("stat: armour-save, add: 1, when: [melee, wields.shield]")
BUCKLERS = modifier("stat: armour-save, add: 1, when: [melee, wields.buckler]")
SIX_WOUNDS = modifier("stat: wound-need, at_most: 6")
WEAK_SLINGS = "patch: {item.sling: {sets: {hit-strength: 2}}}"
SLOW_CROSSBOWS = modifier("stat: shots, at_most: 1, when: item.crossbow")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rule", "measure", "by_the_book", "by_the_club"),
    [
        (BOTH_HANDS, in_a_fight("To hit", "sword, mace"), 4, 5),
        (BOTH_HANDS, in_a_fight("To hit", "sword, shield"), 4, 4),
        (OFF_HAND, in_a_fight("To hit", "sword, mace"), 4, 4),
        (OFF_HAND, in_a_fight("To hit", "sword, mace", weapon=1), 4, 5),
        (HEROES_ONLY, attacks("reikland/warrior, sword, mace"), 2, 1),
        (HEROES_ONLY, attacks("reikland/captain, sword, mace"), 2, 2),
        (BETTER_ARMOUR, in_a_fight("Armour save", "mace", "light armour"), 6, 5),
        (STURDY, in_a_fight("Armour save", "S5, mace", "heavy armour"), 7, 5),
        (SHIELDS, in_a_fight("Armour save", "mace", "mace, shield"), 6, 5),
        (SHIELDS, of_a_shot("Armour save", "bow", "mace, shield"), 6, 6),
        (BUCKLERS, in_a_fight("Armour save", "mace", "mace, buckler"), 7, 6),
        (SIX_WOUNDS, in_a_fight("To wound", "S2, mace", "T6"), 7, 6),
        (WEAK_SLINGS, of_a_shot("To wound", "sling"), 4, 5),
        (SLOW_CROSSBOWS, shots("crossbow, quick shot"), 2, 1),
        (SLOW_CROSSBOWS, shots("bow, quick shot"), 2, 2),
    ],
)
def test_the_number_with_the_rule_off_and_on(rule, measure, by_the_book, by_the_club):
    assert (measure(None), measure(house_rule(rule))) == (by_the_book, by_the_club)


def test_handguns_add_one_to_the_injury_roll():
    no_criticals = modifier("stat: enemy-critical-faces, at_most: 0")
    deadly = "patch: {item.handgun: {adds: {injury-roll: 1}}}"
    wounds = 3 / 6 * 4 / 6
    assert shot("handgun", rules=house_rule(no_criticals)).out_of_action == pytest.approx(
        wounds * 2 / 6
    )
    assert shot("handgun", rules=house_rule(no_criticals, deadly)).out_of_action == pytest.approx(
        wounds * 3 / 6
    )
