"""A state is all that changes about a warrior in a fight. It is small, immutable and hashable."""

from typing import NamedTuple

from wyrdhouse.combat import terms

STANDING = "standing"
KNOCKED_DOWN = "knocked-down"
STUNNED = "stunned"
OUT_OF_ACTION = "out-of-action"

FOR_THE_BATTLE = 1000
"""No battle outlasts a wait of so many turns."""


class State(NamedTuple):
    wounds: int
    stance: str = STANDING
    """This is the id of a `state` entry."""
    marks: frozenset[str] = frozenset()
    """These terms are true of him for a while, such as `charging`."""
    idle: tuple[tuple[int, int], ...] = ()
    """For each weapon that is out of use, it holds its place and how many turns it must wait."""

    @property
    def standing(self) -> bool:
        return self.stance == STANDING

    @property
    def out(self) -> bool:
        return self.stance == OUT_OF_ACTION

    def marked(self, *marks: str) -> "State":
        return State(self.wounds, self.stance, self.marks.union(marks), self.idle)

    def unmarked(self, *marks: str) -> "State":
        return State(self.wounds, self.stance, self.marks.difference(marks), self.idle)

    def without(self, weapon: int, turns: int) -> "State":
        """Return the state with a weapon out of use until `turns` of his own have ended."""
        return self._replace(idle=tuple(sorted((dict(self.idle) | {weapon: turns}).items())))


def end_round(state: State) -> State:
    """Return his state after a close combat phase, whether or not he fought in it."""
    if not state.marks:
        return state
    marks = state.marks - terms.ROUND_MARKS
    if terms.STOOD_UP.id in marks:
        marks |= {terms.STEADIED.id}
    return State(state.wounds, state.stance, marks, state.idle)


def end_turn(state: State) -> State:
    """Return his state after his own turn, in which his weapons reload."""
    if not (state.marks or state.idle):
        return state
    marks = state.marks - terms.TURN_MARKS
    if state.marks.isdisjoint((terms.MOVED.id, terms.FIRED.id)):
        marks -= {terms.UNLOADED.id}
    idle = tuple(
        (weapon, turns if turns == FOR_THE_BATTLE else turns - 1)
        for weapon, turns in state.idle
        if turns > 1
    )
    return State(state.wounds, state.stance, marks, idle)


def leave_combat(state: State) -> State:
    """He picks up what he dropped."""
    return state.unmarked(terms.DROPPED_MAIN.id, terms.DROPPED_SECOND.id)
