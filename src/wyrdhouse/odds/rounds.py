"""This module runs a fight to the finish, round by round, by the ruleset's own turn sequence.

The first side charges, and has the first turn. Everyone touches every enemy, and nobody leaves.
Warriors are named by their places in the fight.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import product
from typing import NamedTuple, Protocol, Self, TypeVar

from wyrdhouse import combat
from wyrdhouse.combat import OUT_OF_ACTION, EngagedFighter, Fighter, State, terms
from wyrdhouse.combat.marks import reads_whose_turn
from wyrdhouse.combat.turn import (
    CHARGED_IN_ODDS,
    STEP_IN_ODDS,
    TURN,
    Participant,
    StepRule,
    is_fight,
    is_shared,
)
from wyrdhouse.dice import Dice
from wyrdhouse.errors import InputError
from wyrdhouse.rules import Ruleset

_GONE = State(0, OUT_OF_ACTION)


class Winner(StrEnum):
    FIRST = "first"
    SECOND = "second"
    NEITHER = "neither"


Now = TypeVar("Now")


class Course(Protocol[Now]):
    """This is how a fight goes from one position between its rounds to the next."""

    def open(self, dice: Dice) -> Now | Winner:
        """Run the charge and the first round. The chargers have passed any test they needed."""

    def go_on(self, dice: Dice, now: Now) -> Now | Winner:
        """Run the steps before the next round, and then that round."""


@dataclass(slots=True)
class InCombat:
    """This is a `combat.turn.Participant` who touches all his enemies, and has no leader near."""

    dice: Dice
    fighter: Fighter
    state: State
    enemies: Sequence[Self] = ()

    @property
    def steady(self) -> bool:
        return self.state.standing

    def is_within(self, inches: float, other: Self) -> bool:
        return True

    def passes(self, test_id: str, opponent: Self | None = None, rule: str = "") -> bool:
        passed, self.state, _ = combat.take_test(self.dice, self.fighter, self.state, test_id)
        return passed

    def say(self, kind: str, text: str, target: Self, rules: Iterable[str]) -> None:
        """The odds keep no log."""


class RoundPlan(NamedTuple):
    before: tuple[tuple[StepRule, int], ...]
    """The steps since the last round apply each of these rules to the warrior in that place."""
    ends_turn_of: tuple[int, ...] = ()


def _mark_own_turn(warrior: Participant) -> None:
    warrior.state = warrior.state.marked(terms.OWN_TURN.id)


class Fight:
    """This is the `Course` of a fight in which no rule written as data acts."""

    def __init__(self, first: Sequence[Fighter], second: Sequence[Fighter]) -> None:
        self.fighters = (*first, *second)
        self.sides = (tuple(range(len(first))), tuple(range(len(first), len(self.fighters))))
        self.combat = tuple(
            EngagedFighter(who, self.sides[place < len(first)])
            for place, who in enumerate(self.fighters)
        )
        own_turn = [terms.OWN_TURN.id] if reads_whose_turn(first[0].rules) else []
        self.opening = (
            *(who.fresh.marked(*terms.CHARGER_MARKS, *own_turn) for who in first),
            *(who.fresh.marked(*terms.CHARGED_MARKS) for who in second),
        )
        self.rounds = self._plan_rounds(first[0].rules)
        self._prepared: dict[tuple[Fighter, ...], Fight] = {self.fighters: self}

    def _plan_rounds(self, rules: Ruleset) -> tuple[RoundPlan, ...]:
        """Return a plan for each round that is fought before the first side's turn comes again."""
        rounds: list[RoundPlan] = []
        before: list[tuple[StepRule, int]] = []
        steps = rules.steps(TURN)
        for active in [sum(self.sides, ())] if is_shared(rules) else self.sides:
            for step in steps:
                for place in active:
                    who = self.fighters[place]
                    found = STEP_IN_ODDS.fire(who.effective(who.fresh), (step, who))
                    before += [(rule, place) for _, rule in found]
                if is_fight(step):
                    before += [(_mark_own_turn, p) for p in active if reads_whose_turn(rules)]
                    rounds.append(RoundPlan(tuple(before)))
                    before = []
            if not rounds:
                raise InputError("the turn sequence has no step tagged `fight`, so nobody fights")
            rounds[-1] = rounds[-1]._replace(ends_turn_of=active)
        return (rounds[0]._replace(before=(*before, *rounds[0].before)), *rounds[1:])

    def prepared(self, dice: Dice) -> "Fight":
        """Return the fight with whatever is rolled before a battle."""
        fighters = tuple([combat.prepare(dice, who) for who in self.fighters])
        if fighters not in self._prepared:
            size = len(self.sides[0])
            self._prepared[fighters] = Fight(fighters[:size], fighters[size:])
        return self._prepared[fighters]

    def open(self, dice: Dice) -> "FightState | Winner":
        fight = self.prepared(dice)
        return _after_round(fight, 0, dice.step(_round, fight, dice.step(_charge, fight)))

    @staticmethod
    def go_on(dice: Dice, now: "FightState") -> "FightState | Winner":
        fight, number, states = now
        if before := fight.rounds[number].before:
            states = dice.step(_run_steps, fight, before, states)
        return _after_round(fight, number, dice.step(_round, fight, states))


class FightState(NamedTuple):
    """This is a fight between two of its rounds."""

    fight: Fight
    round: int
    """This is the place of the next round in `Fight.rounds`."""
    states: tuple[State, ...]


def _charge(dice: Dice, fight: Fight) -> tuple[State, ...]:
    chargers, charged = fight.sides
    before = [(rule, place) for rule, place in fight.rounds[0].before if place in charged]
    who, states = fight.fighters, list(_run_steps(dice, fight, before, fight.opening))
    for place, by in product(charged, chargers):
        states[place] = face_charge(dice, who[place], states[place], who[by], states[by])
    return tuple(states)


def face_charge(dice: Dice, who: Fighter, state: State, by: Fighter, by_state: State) -> State:
    """Return his state once he has been charged."""
    warrior = InCombat(dice, who, state.marked(terms.CHARGED.id))
    list(CHARGED_IN_ODDS.fire(who.effective(state), (warrior, InCombat(dice, by, by_state))))
    return warrior.state


def _run_steps(
    dice: Dice, fight: Fight, rules: Sequence[tuple[StepRule, int]], states: tuple[State, ...]
) -> tuple[State, ...]:
    warriors = [InCombat(dice, who, states[place]) for place, who in enumerate(fight.fighters)]
    for rule, place in rules:
        warriors[place].enemies = [warriors[foe] for foe in fight.combat[place].foes]
        rule(warriors[place])
    return tuple([warrior.state for warrior in warriors])


def _round(dice: Dice, fight: Fight, states: tuple[State, ...]) -> tuple[State, ...] | Winner:
    after = combat.fight_round(dice, fight.combat, states, False).states
    if OUT_OF_ACTION in [state.stance for state in after]:
        first, second = ([after[p].out for p in side] for side in fight.sides)
        if all(second):
            return Winner.NEITHER if all(first) else Winner.FIRST
        if all(first):
            return Winner.SECOND
    return tuple([state if state.wounds else _canonical(state) for state in after])


def _canonical(state: State) -> State:
    """A warrior with no Wounds left fights as if he had one, so the two states are merged."""
    return _GONE if state.out else State(1, state.stance, state.marks, state.idle)


def _after_round(
    fight: Fight, number: int, outcome: tuple[State, ...] | Winner
) -> FightState | Winner:
    if isinstance(outcome, Winner):
        return outcome
    for place in fight.rounds[number].ends_turn_of:
        if outcome[place].marks:
            outcome = (*outcome[:place], combat.end_turn(outcome[place]), *outcome[place + 1 :])
    return FightState(fight, (number + 1) % len(fight.rounds), outcome)


def roll_fight(dice: Dice, fight: Course[Now], longest: int = 1000) -> tuple[Winner | None, int]:
    """Return the winner, or None if there is none after `longest` rounds, and the rounds fought."""
    now, rounds = fight.open(dice), 1
    while not isinstance(now, Winner):
        if rounds == longest:
            return None, rounds
        now, rounds = fight.go_on(dice, now), rounds + 1
    return now, rounds
