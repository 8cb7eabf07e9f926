"""Tests of characteristics and Leadership, and casting rolls."""

import pytest

from tests.support.fights import after_rule, man
from wyrdhouse import combat
from wyrdhouse.dice import Enumerator, Scripted
from wyrdhouse.packs.core.battle.psychology import fears, take_stupidity_test
from wyrdhouse.warband.traits import SPELL


def passes(text, test):
    who = man(text)
    odds = Enumerator().odds(combat.take_test, who, who.fresh, test)
    return pytest.approx(sum(chance for tested, chance in odds.items() if tested.passed))


@pytest.mark.parametrize(
    ("text", "test", "chance"),
    [
        ("I3", "climb", 1 / 2),
        ("I9", "climb", 5 / 6),
        ("I0", "climb", 0),
        ("rope and hook", "climb", 3 / 4),
        ("rope and hook", "jump", 1 / 2),
        ("fighting claws", "climb", 2 / 3),
        ("blessed sight", "strength", 3 / 4),
        ("Ld7", "fear", 21 / 36),
        ("absolute faith", "fear", 119 / 144),
        ("crazed", "fear", 1),
        ("crazed", "rout", 21 / 36),
        ("bellowing roar", "rout", 119 / 144),
    ],
)
def test_the_chance_to_pass(text, test, chance):
    assert passes(text, test) == chance


@pytest.mark.parametrize(("text", "first_dice"), [("holy relic", []), ("blood oath", [6, 6, 1, 1])])
def test_what_helps_once_a_battle(text, first_dice):
    who = man(text)
    with Scripted(rout=[*first_dice, 6, 6]) as dice:
        first = combat.take_test(dice, who, who.fresh, "rout")
        assert first.passed
        assert not combat.take_test(dice, who, first.state, "rout").passed


@pytest.mark.parametrize(
    ("text", "expected"),
    [("", True), ("fearsome", False), ("frenzy", False), ("fearless", False), ("deathwish", False)],
)
def test_who_fears_a_vampire(text, expected):
    who, vampire = man(text), man("undead/vampire")
    assert fears(who, who.fresh, vampire, vampire.fresh) is expected


def test_stupidity_lasts_until_the_next_test():
    troll = man("orc mob/troll")
    with Scripted(stupidity=[3, 2, 2, 2]) as dice:
        dull = after_rule(take_stupidity_test, dice, troll, troll.fresh)
        assert dull.marks == {"stupefied"}
        assert after_rule(take_stupidity_test, dice, troll, dull) == troll.fresh


@pytest.mark.parametrize(("text", "chance"), [("", 21 / 36), ("sorcery", 26 / 36)])
def test_a_casting_roll(text, chance):
    who = man(text)
    spell = who.rules.get(SPELL, "fires-of-uzhul")
    assert Enumerator().odds(combat.cast, who, who.fresh, spell)[True] == pytest.approx(chance)


def test_armour_stops_spells_but_not_prayers():
    armoured, trained = man("helmet"), man("helmet, warrior wizard")
    assert not combat.may_cast(armoured, armoured.fresh)
    assert combat.may_cast(armoured, armoured.fresh, frozenset({"prayer"}))
    assert combat.may_cast(trained, trained.fresh)
