"""This module rolls characteristic tests, Leadership tests and casting rolls."""

from typing import Annotated, NamedTuple

from pydantic import Field, NonNegativeInt, PositiveInt

from wyrdhouse.combat import stats, terms
from wyrdhouse.combat.blow import IMPOSSIBLE
from wyrdhouse.combat.fighter import NOTHING, EffectiveStats, Fighter
from wyrdhouse.combat.state import State
from wyrdhouse.dice import TWO_D6, Dice, Roll, RollLabel
from wyrdhouse.errors import InputError
from wyrdhouse.rules import Entry, Kind, Ruleset
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.warband.profile import Characteristic
from wyrdhouse.warband.traits import Spell


class Check(Entry):
    """This is a kind of test. Its dice are the `test-dice` of its characteristic."""

    on: Characteristic


class CheckDice(Entry):
    """It says what a test throws, in a battle or after it. A score up to the value passes."""

    characteristics: tuple[Characteristic, ...]
    """Where several entries have a characteristic, the one with the shortest list counts."""
    dice: Annotated[int, Field(ge=1, le=4)]
    """How many D6."""
    fails_from: PositiveInt | None = None
    """This score or more always fails."""
    passes_up_to: NonNegativeInt = 0
    """This score or less always passes."""

    @property
    def roll(self) -> Roll:
        return Roll(self.dice)

    def highest(self, value: int) -> int:
        """Return the highest score that passes, for a characteristic of that value."""
        return max(self.passes_up_to, min(value, self.fails_from - 1) if self.fails_from else value)

    def passes(self, dice: Dice, value: int, why: RollLabel) -> bool:
        """Roll a bare test, with no bonus or re-roll."""
        return dice.roll(self.roll, why) <= self.highest(value)


TEST = Kind("test", Check)
TEST_DICE = Kind("test-dice", CheckDice)

_BEYOND_TWO_D6 = 13


class CheckResult(NamedTuple):
    passed: bool
    state: State
    rules: frozenset[str] = NOTHING


class _TestPlan(NamedTuple):
    why: RollLabel
    roll: Roll
    highest: int
    """This is the highest score that passes."""
    fails: bool
    passes: bool
    first_passes: bool
    rerolls: bool
    rerolls_die: bool
    rerolls_once: bool
    rules: frozenset[str]
    reroll_rules: frozenset[str]


def dice_for(rules: Ruleset, characteristic: Characteristic) -> CheckDice:
    fitting = [each for each in rules.all(TEST_DICE) if characteristic in each.characteristics]
    if not fitting:
        raise InputError(f"no {TEST_DICE.id} entry says what a test of {characteristic} throws")
    return min(fitting, key=lambda each: (len(each.characteristics), each.id))


@per_ruleset(128)
def _plan_test(
    who: EffectiveStats, test: str, value: int | None, facts: frozenset[str], name: str
) -> _TestPlan:
    check = who.fighter.rules.get(TEST, test)
    read = who.reader(facts | terms.TEST.about(check))
    highest = read(stats.TEST_BONUS, read.characteristic(check.on) if value is None else value)
    thrown = dice_for(who.fighter.rules, check.on)
    for field in ("dice", "fails_from", "passes_up_to"):
        read.credit(who.fighter.rules.source(f"{thrown.ref}.{field}"))
    return _TestPlan(
        why=RollLabel(check.id, f"{name}: {check.name} test, on {check.on} {highest}"),
        roll=thrown.roll,
        highest=thrown.highest(highest),
        fails=read(stats.TEST_FAILS) > 0,
        passes=read(stats.TEST_PASSES) > 0,
        first_passes=terms.WAS_TESTED.id not in who.marks and read(stats.FIRST_TEST_PASSES) > 0,
        rules=read.take_rules(),
        rerolls=read(stats.TEST_REROLL) > 0,
        rerolls_die=read(stats.TEST_REROLL_DIE) > 0,
        rerolls_once=terms.REROLLED_TEST.id not in who.marks and read(stats.TEST_REROLL_ONCE) > 0,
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
    why, roll, highest = plan.why, plan.roll, plan.highest
    faces = dice.throw(roll, why)
    if sum(faces) <= highest:
        return True, False
    if plan.rerolls_die and not plan.rerolls:
        return sum(faces) - max(faces) + dice.d6(why) <= highest, True
    if plan.rerolls or plan.rerolls_once:
        return dice.roll(roll, why) <= highest, True
    return sum(dice.second_chance(faces, range(highest + 1), why)) <= highest, False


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
    """Roll to cast. `easier` is what learning the spell again has taken off its difficulty."""
    if spell.difficulty is None:
        return True
    effective = who.effective(state)
    need = spell.difficulty - easier - effective.value(stats.CASTING_ROLL, facts)
    why = RollLabel("cast", f"{who.name}: {spell.name}, needing {need}")
    faces = dice.throw(TWO_D6, why)
    if sum(faces) >= need:
        return True
    if effective.value(stats.CASTING_REROLL, facts):
        return dice.roll(TWO_D6, why) >= need
    return sum(dice.second_chance(faces, range(need, _BEYOND_TWO_D6), why)) >= need


def resists_spell(dice: Dice, who: Fighter, state: State, facts: frozenset[str] = NOTHING) -> bool:
    """Roll for whether a spell that was cast leaves him untouched."""
    faces = who.effective(state).value(stats.SPELL_SAVE, facts)
    return dice.test(
        IMPOSSIBLE - faces, RollLabel("spell-save", f"{who.name}: save against the spell")
    )
