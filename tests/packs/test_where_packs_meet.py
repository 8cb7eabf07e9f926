"""What two packs do together, where neither pack's own tests show it."""

import pytest

from tests.support.fights import aimed, attack, man, needs
from tests.support.rules import ruleset
from wyrdhouse import combat
from wyrdhouse.dice import Scripted
from wyrdhouse.rules import ClashError

CLASHES = [
    ("buckner.parry", "streamlined.parry"),
    ("buckner.two-weapon-style", "streamlined.dual-wielding"),
    ("buckner.spear", "streamlined.polearms"),
    ("buckner.hand-weapon", "streamlined.axe"),
    ("buckner.double-handed", "streamlined.great-weapon"),
    ("buckner.staff-and-club", "streamlined.smash"),
    ("buckner.hook-hand", "streamlined.parry"),
    ("buckner.hand-weapon", "streamlined.shield"),
    ("border-town.combat-defence", "streamlined.shield"),
    ("buckner.move-or-reload", "streamlined.missiles"),
    ("buckner.move-or-reload", "streamlined.long-guns"),
]


@pytest.mark.slow
@pytest.mark.parametrize("pair", CLASHES, ids=" and ".join)
def test_a_clash_is_refused_until_either_side_is_preferred(pair):
    with pytest.raises(ClashError, match=" and ".join(pair)):
        ruleset(",".join(pair))
    for winner in pair:
        assert ruleset(",".join(pair), prefer=[winner]).rules.keys() & pair == {winner}


def test_clashes_may_be_settled_rule_by_rule():
    rules = ruleset("buckner,streamlined", prefer=["streamlined", "buckner.spear"]).rules
    assert {"buckner.spear", "streamlined.parry"} <= rules.keys()
    assert rules.keys().isdisjoint({"streamlined.polearms", "buckner.parry"})


def test_two_answers_to_weak_shields_stack_with_a_warning():
    rules = ruleset("buckner.hand-weapon,border-town.combat-defence")
    saves = needs(attack("mace", "axe, shield", rules))
    assert (saves["Armour save"], saves["Special save"]) == (5, 6)
    assert "they stack" in " ".join(rules.warnings)


def test_a_musket_that_needs_no_reloading_loses_the_next_turns_shot_to_a_misfire():
    who = man("musket", ruleset("streamlined.long-guns,border-town.misfires"))
    with Scripted(to_hit=[1], misfire=[3]) as dice:
        state = combat.shoot(dice, aimed(who, who.fresh), who.fresh, combat.State(1)).shooter
    next_turn = combat.end_turn(state)
    assert not aimed(who, next_turn)
    assert aimed(who, combat.end_turn(next_turn))
