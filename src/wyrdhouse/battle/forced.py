"""What a rule may make a model do. The packs say how each is done, on either kind of table."""

from dataclasses import dataclass

from wyrdhouse.battle.event import Event
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model
from wyrdhouse.rules import Hook


@dataclass(frozen=True)
class ForcedEvent(Event[Game]):
    target: Model


@dataclass(frozen=True)
class FlightEvent(Event[Game]):
    away_from: Model | None


MADE_TO_FLEE = Hook[FlightEvent, None]("made-to-flee", "A rule makes him break and run")
MADE_TO_RUSH = Hook[ForcedEvent, None]("made-to-rush", "A rule makes him run at the `target`")
MADE_TO_CHARGE = Hook[ForcedEvent, None]("made-to-charge", "A rule makes him charge the `target`")
MADE_TO_SHOOT = Hook[ForcedEvent, None]("made-to-shoot", "A rule makes him shoot at the `target`")
