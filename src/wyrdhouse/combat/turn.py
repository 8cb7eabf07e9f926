"""The exact odds run the turn sequence, and the rules of its steps, by means of this module.

A rule that acts on warriors in close combat is written once, as a function of a `Participant`. Its
pack calls that function in a battle, and gives it to the odds through the two triggers here.
"""

from collections.abc import Callable, Iterable
from typing import Protocol, Self, TypeAlias

from wyrdhouse.combat.fighter import Fighter
from wyrdhouse.combat.state import State
from wyrdhouse.rules import SEQUENCE, Ruleset, Step, Trigger

TURN = "turn"


class Participant(Protocol):
    """This is a warrior as such a rule sees him. The rule acts by setting his `state`."""

    state: State

    @property
    def fighter(self) -> Fighter: ...

    @property
    def steady(self) -> bool:
        """Return whether he is standing and not fleeing."""

    @property
    def enemies(self) -> Iterable[Self]: ...

    def is_within(self, inches: float, other: Self) -> bool: ...

    def passes(self, test_id: str, opponent: Self | None = None, rule: str = "") -> bool:
        """Take a test, on the best Leadership that he may use. `rule` is credited with it."""

    def say(self, kind: str, text: str, target: Self, rules: Iterable[str]) -> None:
        """Log what he does to the target, if there is a log. Their names fill the two `{}`."""


StepRule: TypeAlias = Callable[[Participant], None]

STEP_IN_ODDS = Trigger[tuple[Step, Fighter], StepRule](
    "step-in-odds", "The exact odds ask what a step of his turn does to him. It yields functions"
)
CHARGED_IN_ODDS = Trigger[tuple[Participant, Participant], None](
    "charged-in-odds", "In the exact odds, the first warrior is charged by the second"
)


def is_shared(rules: Ruleset) -> bool:
    """Return whether each step is for both sides at once, rather than for one player's turn."""
    return "shared" in rules.get(SEQUENCE, TURN).tags


def is_fight(step: Step) -> bool:
    """Return whether the step is a round of close combat."""
    return "fight" in step.tags
