"""The odds run the steps that the ruleset's turn has, with the code that a battle runs."""

import pytest

from tests.support.fights import after_rule, man
from tests.support.rules import ruleset
from wyrdhouse import odds
from wyrdhouse.dice import Scripted
from wyrdhouse.odds.rounds import InCombat
from wyrdhouse.packs.core.battle.recovery import recover

STEPS = ["rout-tests", "recovery", "start-of-turn", "charges", "close-combat", "end-of-turn"]
TROLL = "orc mob/troll"


def club(change):
    return ruleset(pack=f"id: club\nrules:\n  ours: {{{change}}}")


def turn_of(*steps):
    return club(f"patch: {{sequence.turn: {{steps=: [{', '.join(steps)}]}}}}")


def wins(first, second, rules):
    return odds.duel(man(first, rules), man(second, rules, "B")).first


def test_a_turn_with_no_step_for_stupidity_lets_a_troll_always_fight():
    without = turn_of(*(step for step in STEPS if step != "start-of-turn"))
    never_fails = wins(f"{TROLL} Ld12", "WS5 S5 T5 W3", turn_of(*STEPS))
    assert wins(TROLL, "WS5 S5 T5 W3", without) == pytest.approx(never_fails)
    assert wins(TROLL, "WS5 S5 T5 W3", turn_of(*STEPS)) < never_fails - 0.1


def test_a_turn_with_no_recovery_keeps_the_fallen_down():
    without = turn_of(*(step for step in STEPS if step != "recovery"))
    assert wins("mace", "mace", without) > wins("mace", "mace", turn_of(*STEPS)) + 0.001


def test_a_copy_of_a_step_acts_too():
    again = club("add: {step.again: {like: step.recovery, follows: recovery}}")
    assert wins("mace", "mace", again) < wins("mace", "mace", ruleset()) - 0.001


@pytest.mark.parametrize(
    ("rule", "first", "second", "unmoved"),
    [
        ("fear", "fearsome, mace", "mace", ("fearsome, mace", "Ld12, mace")),
        ("stupidity", TROLL, "S5 T5", (f"{TROLL} Ld12", "S5 T5")),
    ],
)
def test_a_rule_that_a_club_removes_leaves_the_odds_too(rule, first, second, unmoved):
    without = club(f"remove: [everyone.core.{rule}]")
    assert wins(first, second, without) == pytest.approx(wins(*unmoved, ruleset()))
    assert wins(first, second, without) != pytest.approx(wins(first, second, ruleset()))


@pytest.mark.parametrize(("reroll", "stance"), [(1, "standing"), (6, "knocked-down")])
def test_getting_up_spends_a_reroll_that_comes_once_a_battle(reroll, stance):
    rules = club("sets: {tests-to-stand: 1, test-reroll-once: 1}")
    who = man("", rules)
    with Scripted(getting_up=[6, reroll]) as dice:
        state = after_rule(recover, dice, who, who.fresh._replace(stance="knocked-down"))
    assert (state.stance, "rerolled-test" in state.marks) == (stance, True)


@pytest.mark.parametrize(("marks", "stance"), [((), "stunned"), (["dropped-weapon"], "standing")])
def test_a_net_keeps_an_enemy_down_only_while_it_is_held(marks, stance):
    rules, dice = ruleset("streamlined"), Scripted()
    who, netter = man("", rules), man("net", rules, "B")
    enemy = InCombat(dice, netter, netter.fresh.marked(*marks))
    warrior = InCombat(dice, who, who.fresh._replace(stance="stunned"), [enemy])
    recover(warrior)
    assert warrior.state.stance == stance
