"""A fight to the finish, round by round, by the ruleset's own turn sequence.

The first side charges, and has the first turn. Everyone touches every enemy, and nobody leaves.
"""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from wyrdhouse import combat
from wyrdhouse.combat import OUT_OF_ACTION, STANDING, EngagedFighter, Fighter, State, stats, terms
from wyrdhouse.combat.turn import Phase, is_shared, phases
from wyrdhouse.dice import Dice
from wyrdhouse.errors import InputError
from wyrdhouse.rules import Ruleset

_GONE = State(0, OUT_OF_ACTION)


class Winner(StrEnum):
    FIRST = "first"
    SECOND = "second"
    NEITHER = "neither"


class RoundPlan(NamedTuple):
    """One round, in a cycle of turns. Warriors are named by their places."""

    before: tuple[tuple[Phase, int], ...]
    """The steps since the last round, each with the warrior who takes it."""
    ends_turn_of: tuple[int, ...] = ()


class Fight:
    def __init__(self, first: Sequence[Fighter], second: Sequence[Fighter]) -> None:
        self.fighters = (*first, *second)
        self.sides = (tuple(range(len(first))), tuple(range(len(first), len(self.fighters))))
        self.combat = tuple(
            EngagedFighter(who, self.sides[place < len(first)])
            for place, who in enumerate(self.fighters)
        )
        self.beats = self._beats(first[0].rules)
        self._prepared: dict[tuple[Fighter, ...], Fight] = {self.fighters: self}
        self.bans_recovery = [
            place
            for place, who in enumerate(self.fighters)
            if who.in_action(who.fresh).value(stats.RECOVERY_BAN)
        ]
        self.chargers = [who.fresh.marked(terms.FIRST_ROUND.id, terms.CHARGING.id) for who in first]
        self.charged = [who.fresh.marked(terms.FIRST_ROUND.id) for who in second]

    def _beats(self, rules: Ruleset) -> tuple[RoundPlan, ...]:
        """One beat before each round of a full cycle of turns."""
        beats: list[RoundPlan] = []
        steps: list[tuple[Phase, int]] = []
        for active in [sum(self.sides, ())] if is_shared(rules) else self.sides:
            for phase in phases(rules):
                if phase is Phase.FIGHT:
                    beats.append(RoundPlan(tuple(steps)))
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

    def prepared(self, dice: Dice) -> "Fight":
        """With whatever is rolled before a battle."""
        fighters = tuple([combat.prepare(dice, who) for who in self.fighters])
        if fighters not in self._prepared:
            size = len(self.sides[0])
            self._prepared[fighters] = Fight(fighters[:size], fighters[size:])
        return self._prepared[fighters]


class FightState(NamedTuple):
    """Between two rounds."""

    melee: Fight
    beat: int
    states: tuple[State, ...]


def open_fight(dice: Dice, melee: Fight) -> FightState | Winner:
    """The charge and the first round. The chargers have passed whatever test they needed."""
    melee = melee.prepared(dice)
    states = [*melee.chargers, *melee.charged]
    for phase, place in melee.beats[0].before:
        if phase is Phase.STUPIDITY and place in melee.sides[1]:
            states[place] = combat.check_stupidity(dice, melee.fighters[place], states[place])
    for place in melee.sides[1]:
        for charger in melee.sides[0]:
            states[place] = combat.face_charge(
                dice, melee.fighters[place], states[place], melee.fighters[charger], states[charger]
            )
    return _after(melee, 0, dice.step(_round, melee, tuple(states)))


def fight_on(dice: Dice, position: FightState) -> FightState | Winner:
    """Recovery and stupidity tests, where the sequence has them, and then the next round."""
    melee, beat, before = position
    states = list(before)
    for phase, place in melee.beats[beat].before:
        state = states[place]
        if phase is Phase.STUPIDITY:
            states[place] = combat.check_stupidity(dice, melee.fighters[place], state)
        elif state.stance != STANDING and not _is_held_down(melee, place, before):
            states[place] = _recovered(dice, melee.fighters[place], state)
    return _after(melee, beat, dice.step(_round, melee, tuple(states)))


def _recovered(dice: Dice, who: Fighter, state: State) -> State:
    better = combat.recover(dice, who, state)
    if better.standing and who.in_action(state).value(stats.TESTS_TO_STAND):
        return better if combat.take_test(dice, who, state, "getting-up").passed else state
    return better


def _is_held_down(melee: Fight, place: int, states: Sequence[State]) -> bool:
    return any(
        foe in melee.combat[place].foes and states[foe].standing for foe in melee.bans_recovery
    )


def _round(dice: Dice, melee: Fight, states: tuple[State, ...]) -> tuple[State, ...] | Winner:
    after = combat.fight_round(dice, melee.combat, states, False).states
    if OUT_OF_ACTION in [state.stance for state in after]:
        first, second = ([after[p].out for p in side] for side in melee.sides)
        if all(second):
            return Winner.NEITHER if all(first) else Winner.FIRST
        if all(first):
            return Winner.SECOND
    return tuple([state if state.wounds else _canonical(state) for state in after])


def _canonical(state: State) -> State:
    """No Wounds left fights just as one left does: the next wound rolls for injury."""
    return _GONE if state.out else State(1, state.stance, state.marks, state.idle)


def _after(melee: Fight, beat: int, outcome: tuple[State, ...] | Winner) -> FightState | Winner:
    if isinstance(outcome, Winner):
        return outcome
    for place in melee.beats[beat].ends_turn_of:
        if outcome[place].marks:
            outcome = (*outcome[:place], combat.end_turn(outcome[place]), *outcome[place + 1 :])
    return FightState(melee, (beat + 1) % len(melee.beats), outcome)


def roll_fight(dice: Dice, melee: Fight, longest: int = 1000) -> tuple[Winner | None, int]:
    """The result, or None if there is none after `longest` rounds; and the rounds fought."""
    position, rounds = open_fight(dice, melee), 1
    while isinstance(position, FightState):
        if rounds == longest:
            return None, rounds
        position, rounds = fight_on(dice, position), rounds + 1
    return position, rounds
