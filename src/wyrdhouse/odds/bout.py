"""A fight to the finish, round by round, by the ruleset's own turn sequence.

The first side charges, and has the first turn. Everyone touches every enemy, and nobody leaves.
"""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from wyrdhouse import combat
from wyrdhouse.combat import OUT_OF_ACTION, STANDING, Engaged, Fighter, State, stats, terms
from wyrdhouse.combat.turn import Phase, is_shared, phases
from wyrdhouse.dice import Dice
from wyrdhouse.errors import InputError
from wyrdhouse.rules import Ruleset

_GONE = State(0, OUT_OF_ACTION)


class Result(StrEnum):
    FIRST = "first"
    SECOND = "second"
    NEITHER = "neither"


class Beat(NamedTuple):
    """One round, in a cycle of turns. Warriors are named by their places."""

    before: tuple[tuple[Phase, int], ...]
    """The steps since the last round, each with the warrior who takes it."""
    ends_turn_of: tuple[int, ...] = ()


class Bout:
    def __init__(self, first: Sequence[Fighter], second: Sequence[Fighter]) -> None:
        self.fighters = (*first, *second)
        self.sides = (tuple(range(len(first))), tuple(range(len(first), len(self.fighters))))
        self.combat = tuple(
            Engaged(who, self.sides[place < len(first)]) for place, who in enumerate(self.fighters)
        )
        self.beats = self._beats(first[0].rules)
        self._prepared: dict[tuple[Fighter, ...], Bout] = {self.fighters: self}
        self.bans_recovery = [
            place
            for place, who in enumerate(self.fighters)
            if who.in_action(who.fresh).value(stats.RECOVERY_BAN)
        ]
        self.chargers = [who.fresh.marked(terms.FIRST_ROUND.id, terms.CHARGING.id) for who in first]
        self.charged = [who.fresh.marked(terms.FIRST_ROUND.id) for who in second]

    def _beats(self, rules: Ruleset) -> tuple[Beat, ...]:
        """One beat before each round of a full cycle of turns."""
        beats: list[Beat] = []
        steps: list[tuple[Phase, int]] = []
        for active in [sum(self.sides, ())] if is_shared(rules) else self.sides:
            for phase in phases(rules):
                if phase is Phase.FIGHT:
                    beats.append(Beat(tuple(steps)))
                    steps = []
                else:
                    steps += self._steps(phase, active)
            if not beats:
                raise InputError("the turn sequence has no step tagged `fight`, so nobody fights")
            beats[-1] = beats[-1]._replace(ends_turn_of=active)
        return (beats[0]._replace(before=(*steps, *beats[0].before)), *beats[1:])

    def _steps(self, phase: Phase, active: Sequence[int]) -> Iterator[tuple[Phase, int]]:
        for place in active:
            who = self.fighters[place]
            if phase is Phase.RECOVERY or who.person.parts(stats.STUPID):
                yield phase, place

    def prepared(self, dice: Dice) -> "Bout":
        """With whatever is rolled before a battle."""
        fighters = tuple([combat.prepare(dice, who) for who in self.fighters])
        if fighters not in self._prepared:
            size = len(self.sides[0])
            self._prepared[fighters] = Bout(fighters[:size], fighters[size:])
        return self._prepared[fighters]


class Position(NamedTuple):
    """Between two rounds."""

    bout: Bout
    beat: int
    states: tuple[State, ...]


def open_fight(dice: Dice, bout: Bout) -> Position | Result:
    """The charge and the first round. The chargers have passed whatever test they needed."""
    bout = bout.prepared(dice)
    states = [*bout.chargers, *bout.charged]
    for phase, place in bout.beats[0].before:
        if phase is Phase.STUPIDITY and place in bout.sides[1]:
            states[place] = combat.check_stupidity(dice, bout.fighters[place], states[place])
    for place in bout.sides[1]:
        for charger in bout.sides[0]:
            states[place] = combat.face_charge(
                dice, bout.fighters[place], states[place], bout.fighters[charger], states[charger]
            )
    return _after(bout, 0, dice.step(_round, bout, tuple(states)))


def fight_on(dice: Dice, position: Position) -> Position | Result:
    """Recovery and stupidity tests, where the sequence has them, and then the next round."""
    bout, beat, before = position
    states = list(before)
    for phase, place in bout.beats[beat].before:
        state = states[place]
        if phase is Phase.STUPIDITY:
            states[place] = combat.check_stupidity(dice, bout.fighters[place], state)
        elif state.stance != STANDING and not _is_held_down(bout, place, before):
            states[place] = _recovered(dice, bout.fighters[place], state)
    return _after(bout, beat, dice.step(_round, bout, tuple(states)))


def _recovered(dice: Dice, who: Fighter, state: State) -> State:
    better = combat.recover(dice, who, state)
    if better.standing and who.in_action(state).value(stats.TESTS_TO_STAND):
        return better if combat.take_test(dice, who, state, "getting-up").passed else state
    return better


def _is_held_down(bout: Bout, place: int, states: Sequence[State]) -> bool:
    return any(
        foe in bout.combat[place].foes and states[foe].standing for foe in bout.bans_recovery
    )


def _round(dice: Dice, bout: Bout, states: tuple[State, ...]) -> tuple[State, ...] | Result:
    after = combat.fight_round(dice, bout.combat, states, False).states
    if OUT_OF_ACTION in [state.stance for state in after]:
        first, second = ([after[p].out for p in side] for side in bout.sides)
        if all(second):
            return Result.NEITHER if all(first) else Result.FIRST
        if all(first):
            return Result.SECOND
    return tuple([state if state.wounds else _alike(state) for state in after])


def _alike(state: State) -> State:
    """No Wounds left fights just as one left does: the next wound rolls for injury."""
    return _GONE if state.out else State(1, state.stance, state.marks, state.idle)


def _after(bout: Bout, beat: int, outcome: tuple[State, ...] | Result) -> Position | Result:
    if isinstance(outcome, Result):
        return outcome
    for place in bout.beats[beat].ends_turn_of:
        if outcome[place].marks:
            outcome = (*outcome[:place], combat.end_turn(outcome[place]), *outcome[place + 1 :])
    return Position(bout, (beat + 1) % len(bout.beats), outcome)


def roll_fight(dice: Dice, bout: Bout, longest: int = 1000) -> tuple[Result | None, int]:
    """The result, or None if there is none after `longest` rounds; and the rounds fought."""
    position, rounds = open_fight(dice, bout), 1
    while isinstance(position, Position):
        if rounds == longest:
            return None, rounds
        position, rounds = fight_on(dice, position), rounds + 1
    return position, rounds
