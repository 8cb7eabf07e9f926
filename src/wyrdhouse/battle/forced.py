"""What a rule may make a model do. The packs say how each is done, on either kind of table."""

from collections.abc import Iterable
from dataclasses import dataclass

from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.event import Event
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.permissions import forced_move_refusal
from wyrdhouse.battle.space import Move
from wyrdhouse.battle.table import Point
from wyrdhouse.battle.triggers import PushEvent
from wyrdhouse.rules import Hook


@dataclass(frozen=True)
class ForcedEvent(Event[Game]):
    target: Model


@dataclass(frozen=True)
class RushEvent(ForcedEvent):
    hurry: bool


@dataclass(frozen=True)
class FlightEvent(Event[Game]):
    away_from: Model | None


@dataclass(frozen=True)
class JourneyEvent(Event[Battle]):
    goal: Point
    hurry: bool


MADE_TO_GO = Hook[JourneyEvent, None]("made-to-go", "A rule makes him move toward the `goal`")
MADE_TO_FLEE = Hook[FlightEvent, None]("made-to-flee", "A rule makes him break and run")
MADE_TO_RUSH = Hook[RushEvent, None]("made-to-rush", "A rule makes him run at the `target`")
MADE_TO_CHARGE = Hook[ForcedEvent, None]("made-to-charge", "A rule makes him charge the `target`")
MADE_TO_SHOOT = Hook[ForcedEvent, None]("made-to-shoot", "A rule makes him shoot at the `target`")
MADE_TO_FALL = Hook[Event[Game], None]("made-to-fall", "A rule makes him fall from his ledge")
FLOOR_GIVES_WAY = Hook[Event[Game], None]("floor-gives-way", "A rule drops him to the ground")
MADE_TO_REDEPLOY = Hook[Event[Game], None]("made-to-redeploy", "A rule has him set up again")
THROWN_BACK = Hook[PushEvent, None]("thrown-back", "A rule throws him back from an `attacker`")


def step_back(game: Game, model: Model, foes: Iterable[Model]) -> None:
    """Part him from those foes, and by an inch if that leaves him free."""
    for foe in foes:
        game.models.disengage(model, foe)
        if not (model.foes or forced_move_refusal(model)):
            game.space.move_away(model, foe, Move("part", "steps back", 1))


def change_sides(game: Game, model: Model, side: str) -> None:
    model.side = side
    game.bands.refit(model)
    step_back(game, model, [foe for foe in game.models.foes(model) if foe.side == side])
