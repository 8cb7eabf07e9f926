"""The actions that a model may take. `battle.permissions` says when he may take them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Annotated, NamedTuple

from pydantic import Field

from wyrdhouse.battle import terms
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.table import Point, Route
from wyrdhouse.combat import Aim, Hit
from wyrdhouse.dice import Json
from wyrdhouse.rules import ALWAYS, Code, Entry, Hook, Kind, Ruleset, Tally, Value, When


class Tag(StrEnum):
    """The tags by which a player tells what sort of thing an unfamiliar action is."""

    MOVE = "move"
    RUN = "run"
    """A move that gives up his shot for speed."""
    HIDE = "hide"
    EVASIVE = "evasive"
    """A move that gives up his shot for safety."""
    CHARGE = "charge"
    AIMED = "aimed"


class Refusal(NamedTuple):
    """Why an action is not allowed, with the rule that says so."""

    text: str
    rule: str = ""

    @staticmethod
    def by(tally: Tally) -> "Refusal":
        part = next(part for part in tally.parts if part.amount > 0)
        return Refusal(part.label, part.rule)

    @staticmethod
    def if_any(tally: Tally) -> "Refusal | None":
        return Refusal.by(tally) if tally.value > 0 else None


class Forecast(NamedTuple):
    """What an action is likely to bring, for players to weigh.

    A sensible bot takes the action whose forecast or aim is best. With neither, it takes an
    action only if its kind is `suggested`.
    """

    chance: float = 1
    """That it works at all."""
    hits: tuple[tuple[Model, Hit, float], ...] = ()
    """Who takes how many of which hit, friends too."""
    worth: float = 0
    """All else that it brings, where 1 is a common enemy put out of action."""
    charges: tuple[tuple[Model, Model], ...] = ()
    """Who lands on whom as a charger."""


class Action(NamedTuple):
    """One thing that a model might do. It is legal unless it has a `refusal`."""

    kind: "ActionKind"
    model: Model
    target: Model | None = None
    using: str = ""
    """Tells it from others of its kind with the same target: a weapon, a spell, a place."""
    detail: str = ""
    """The same in words."""
    reach: float | None = None
    """The inches that he may move, if the player is to say where."""
    aim: Aim | None = None
    forecast: Forecast | None = None
    route: Route | None = None
    """The way that he will go, once that is known."""
    goal: Point | None = None
    """Where the player wants him, which may be beyond the end of the route."""
    sure: bool = True
    """False if it may come to nothing, like a charge from too far. That is never compelled."""
    refusal: Refusal | None = None

    @property
    def id(self) -> str:
        using = f":{self.using}" if self.using else ""
        return f"{self.kind.id}{using}@{self.target.id}" if self.target else self.kind.id + using

    @property
    def label(self) -> str:
        if self.kind.preposition and self.detail:
            aimed = f" {self.kind.preposition} {self.target.name}" if self.target else ""
            return f"{self.kind.name} {self.detail}{aimed}"
        aimed = f"{self.kind.name} {self.target.name}" if self.target else self.kind.name
        return f"{aimed} ({self.detail})" if self.detail else aimed

    def refused(self, text: str, rule: str = "") -> "Action":
        return self._replace(refusal=Refusal(text, rule or self.kind.rule(self.model)))

    def perform(self, battle: Battle) -> None:
        battle.log.under(self.kind.rule(self.model), self.kind.conduct.load().perform, battle, self)

    def answer(self, to: Point | None = None, *, careful: bool = False) -> Json:
        """The order to do it. A `careful` move neither climbs nor jumps."""
        order: dict[str, Json] = {"model": self.model.id, "action": self.id}
        if to is not None:
            order["to"] = list(to)
        if careful:
            order["careful"] = True
        return order


@dataclass(frozen=True)
class ActionHandler:
    """The code of a kind of action. Only `perform` may throw dice or change anything."""

    offers: Callable[[Battle, Model, "ActionKind"], Iterable[Action]]
    """Each that he might try, the likeliest first. Give those that are refused too."""
    perform: Callable[[Battle, Action], None]
    check_route: Callable[[Battle, Action], Refusal | None] | None = None
    """Judges a move once its route is known."""


class Restriction(Value):
    when: When
    because: str


class ActionKind(Entry):
    stage: str
    """When it is offered: a step of the turn asks for the orders of one stage."""
    conduct: Code[ActionHandler]
    preposition: str = ""
    """Puts what is used before its target in a label: "Cast Warpfire *on* Greta"."""
    open_to: When = ALWAYS
    """It is not so much as shown to others."""
    bars: Mapping[str, Restriction] = {}
    """What forbids it, each under an id, so that a rule can add or lift one."""
    pace: Annotated[float, Field(ge=0, le=10)] = 1
    """Its reach, as a multiple of Movement."""
    climbs: bool = False
    """Its route may go up or down a wall."""
    free: bool = False
    """He may be given another order after it. It must then leave a mark that bars it."""
    otherwise: str = "That is out of his reach"
    """Why it is refused against a target that its code does not offer."""
    suggested: bool = False
    """A player with no opinion would take it."""

    @cached_property
    def facts(self) -> frozenset[str]:
        return frozenset(terms.ACTION.about(self))

    def rule(self, model: Model, field: str = "conduct") -> str:
        return model.fighter.rules.source(f"{self.ref}.{field}")


ACTION = Kind("action", ActionKind)


class PlannedAction(NamedTuple):
    battle: Battle
    action: Action


FORBIDS = Hook[PlannedAction, str | None](
    "forbids", "Why he may not do this, if he may not. A move is judged again once it has a route."
)


def _by_stage(rules: Ruleset) -> Mapping[str, list[ActionKind]]:
    stages: dict[str, list[ActionKind]] = {}
    for kind in rules.all(ACTION):
        stages.setdefault(kind.stage, []).append(kind)
    return stages


def kinds_of(rules: Ruleset, stage: str) -> list[ActionKind]:
    return rules.derived(_by_stage).get(stage, [])


Conduct = ActionHandler  # Packs written for the first release import this name.
