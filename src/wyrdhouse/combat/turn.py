"""The exact odds run the turn sequence, and the rules of its steps, by means of this module.

A rule that acts on warriors in close combat is written once, as a function of a `Participant`. Its
pack calls that function in a battle, and gives it to the odds through the two triggers here.
"""

from collections.abc import Callable, Iterable
from typing import Annotated, Protocol, Self, TypeAlias

from pydantic import Field

from wyrdhouse.combat.fighter import Fighter
from wyrdhouse.combat.procedures import GeneralProcedure, in_force
from wyrdhouse.combat.state import State
from wyrdhouse.rules import NO_FACTS, SEQUENCE, Kind, Ruleset, Step, Trigger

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


class Activation(GeneralProcedure):
    """It says whether the sides activate their models by turns. If so, they share each turn."""

    models: Annotated[int, Field(ge=0, le=20)]
    """A side acts with so many before the next side has its go. With 0, it acts with them all."""

    @property
    def instruction(self) -> str:
        models = f"{self.models} models" if self.models > 1 else "one model"
        return f"Take turns to act with {models}, and tap Has acted." if self.models else ""


ACTIVATION = Kind("activation", Activation)


def _activation(rules: Ruleset) -> Activation:
    return in_force(rules, ACTIVATION, NO_FACTS, "in what order the models act")


def models_in_a_go(rules: Ruleset) -> int:
    """Return how many models a side activates at a time, or 0 if the sides do not alternate."""
    return rules.derived(_activation).models


def is_shared(rules: Ruleset) -> bool:
    """Return whether each step is for both sides at once, rather than for one player's turn."""
    return "shared" in rules.get(SEQUENCE, TURN).tags or models_in_a_go(rules) > 0


def is_fight(step: Step) -> bool:
    """Return whether the step is a round of close combat."""
    return "fight" in step.tags
