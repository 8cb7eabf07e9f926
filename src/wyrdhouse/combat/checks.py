"""This module rolls characteristic tests, Leadership tests and casting rolls."""

from typing import NamedTuple

from wyrdhouse.combat import stats, terms
from wyrdhouse.combat.blow import IMPOSSIBLE
from wyrdhouse.combat.check_dice import casting_dice, dice_for
from wyrdhouse.combat.fighter import NOTHING, EffectiveStats, Fighter
from wyrdhouse.combat.procedures import rules_behind
from wyrdhouse.combat.roll_kinds import may_reroll
from wyrdhouse.combat.state import State
from wyrdhouse.dice import Dice, Roll, RollLabel
from wyrdhouse.names import name_key
from wyrdhouse.rules import Entry, Kind, Ruleset
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.warband.profile import HIGHEST_TESTED, Characteristic
from wyrdhouse.warband.terms import CHARACTERISTIC
from wyrdhouse.warband.traits import Spell

CASTING_SCORE = "score"
_OF_CASTING = ("casts", "fails-to-cast")


class Check(Entry):
    """This is a kind of test. Its dice are the `test-dice` of its characteristic."""

    on: Characteristic

    @property
    def facts(self) -> frozenset[str]:
        """Return the terms that are true while it is taken."""
        return frozenset({*terms.TEST.about(self), CHARACTERISTIC.of(self.on)})


TEST = Kind("test", Check)


class CastingResult(NamedTuple):
    is_cast: bool
    score: int = 0
    """The dice showed this after any re-roll. It is 0 unless some rule reads it."""


class CheckResult(NamedTuple):
    passed: bool
    state: State
    rules: frozenset[str] = NOTHING


class _TestPlan(NamedTuple):
    why: RollLabel
    roll: Roll
    passing: frozenset[int]
    fails: bool
    passes: bool
    first_passes: bool
    rerolls: bool
    rerolls_die: bool
    rerolls_once: bool
    passing_again: frozenset[int]
    rules: frozenset[str]
    reroll_rules: frozenset[str]


def plain_test(rules: Ruleset, characteristic: str) -> Check | None:
    """Return the test of that characteristic that is tagged `plain`, or else its first."""
    tests = (test for test in rules.all(TEST) if name_key(test.on) == name_key(characteristic))
    return min(tests, key=lambda test: "plain" not in test.tags, default=None)


@per_ruleset(128)
def _plan_test(
    who: EffectiveStats, test: str, value: int | None, facts: frozenset[str], name: str
) -> _TestPlan:
    check = who.fighter.rules.get(TEST, test)
    read, is_open = who.reader(facts | check.facts), may_reroll(who, "test", check.facts)
    tested = read(stats.TEST_BONUS, read.characteristic(check.on) if value is None else value)
    thrown = dice_for(who.rules, check.on, read.facts)
    for rule in rules_behind(who.rules, thrown.ref):
        read.credit(rule)
    return _TestPlan(
        why=RollLabel(check.id, f"{name}: {check.name} test, on {check.on} {tested}"),
        roll=thrown.dice,
        passing=thrown.passing(tested),
        fails=read(stats.TEST_FAILS) > 0,
        passes=read(stats.TEST_PASSES) > 0,
        first_passes=terms.WAS_TESTED.id not in who.marks and read(stats.FIRST_TEST_PASSES) > 0,
        rules=read.take_rules(),
        rerolls=is_open and read(stats.TEST_REROLL) > 0,
        rerolls_die=is_open and read(stats.TEST_REROLL_DIE) > 0,
        rerolls_once=is_open
        and terms.REROLLED_TEST.id not in who.marks
        and read(stats.TEST_REROLL_ONCE) > 0,
        passing_again=thrown.passing(
            max(tested, min(HIGHEST_TESTED, read(stats.TEST_REROLL_BONUS, tested)))
        ),
        reroll_rules=read.take_rules(),
    )


def take_test(
    dice: Dice,
    who: Fighter,
    state: State,
    test: str,
    value: int | None = None,
    facts: frozenset[str] = NOTHING,
    name: str = "",
) -> CheckResult:
    """Roll the `test` entry with that id. `value` replaces his own, as a leader's Ld does.

    `name` tells one henchman from the rest of his group, who share a fighter.
    """
    plan = _plan_test(who.effective(state), test, value, facts, name or who.name)
    if plan.fails or plan.passes:
        return CheckResult(not plan.fails, state, plan.rules)
    if plan.first_passes:
        return CheckResult(True, state.marked(terms.WAS_TESTED.id), plan.rules)
    passed, rerolled = dice.step(_roll_test, plan)
    if not rerolled:
        return CheckResult(passed, state, plan.rules)
    if not (plan.rerolls or plan.rerolls_die):
        state = state.marked(terms.REROLLED_TEST.id)
    return CheckResult(passed, state, plan.rules | plan.reroll_rules)


def _roll_test(dice: Dice, plan: _TestPlan) -> tuple[bool, bool]:
    """Return whether he passes, and whether a stat of his gave him a re-roll."""
    why, roll, passing = plan.why, plan.roll, plan.passing
    faces = dice.throw(roll, why)
    if roll.total(faces) in passing:
        return True, False
    if plan.rerolls_die and not plan.rerolls:
        kept = roll.all_but_the_worst(faces, passing)
        return roll.total(kept + dice.throw(roll.rest(kept), why)) in plan.passing_again, True
    if plan.rerolls or plan.rerolls_once:
        return dice.roll(roll, why) in plan.passing_again, True
    return roll.total(dice.second_chance(faces, passing, why, roll)) in passing, False


def may_cast(who: Fighter, state: State, facts: frozenset[str] = NOTHING) -> bool:
    """`facts` holds `prayer` for a prayer."""
    return state.standing and not who.effective(state).value(stats.CANNOT_CAST, facts)


def cast(
    dice: Dice,
    who: Fighter,
    state: State,
    spell: Spell,
    easier: int = 0,
    facts: frozenset[str] = NOTHING,
) -> bool:
    """Roll to cast, and tell only whether it worked."""
    return roll_to_cast(dice, who, state, spell, easier, facts).is_cast


def roll_to_cast(
    dice: Dice, who: Fighter, state: State, spell: Spell, easier: int, facts: frozenset[str]
) -> CastingResult:
    """`easier` is what learning the spell again has taken off its difficulty."""
    if spell.difficulty is None:
        return CastingResult(is_cast=True)
    effective = who.effective(state)
    need = spell.difficulty - easier - effective.value(stats.CASTING_ROLL, facts)
    why = RollLabel("cast", f"{who.name}: {spell.name}, needing {need}")
    thrown = casting_dice(who.rules, effective.facts | facts)
    roll, passing = thrown.dice, thrown.passing(need)
    if stored := effective.value(stats.CASTING_SCORE, facts):
        return CastingResult(stored in passing, stored if reads_casting_score(who) else 0)
    faces = dice.throw(roll, why)
    score = thrown.score(faces)
    is_final = bool(thrown.final_up_to) and score <= thrown.final_up_to
    if not (score in passing or is_final):
        if effective.value(stats.CASTING_REROLL, facts) and may_reroll(effective, "cast"):
            score = thrown.score(dice.throw(roll, why))
        else:
            score = thrown.score(dice.second_chance(faces, passing, why, roll))
    return CastingResult(score in passing, score if reads_casting_score(who) else 0)


@per_ruleset(64)
def reads_casting_score(who: Fighter) -> bool:
    """Tell whether a reaction of his to casting needs the score. If not, nobody keeps it."""
    reactions = (each for trait in who.person.traits for each in trait.reacts)
    to_casting = (each for each in reactions if each.event in _OF_CASTING)
    return any(each.reads(CASTING_SCORE, who.rules.entry) for each in to_casting)


def resists_spell(dice: Dice, who: Fighter, state: State, facts: frozenset[str] = NOTHING) -> bool:
    """Roll for whether a spell that was cast leaves him untouched."""
    faces = who.effective(state).value(stats.SPELL_SAVE, facts)
    return dice.test(
        IMPOSSIBLE - faces, RollLabel("spell-save", f"{who.name}: save against the spell")
    )
