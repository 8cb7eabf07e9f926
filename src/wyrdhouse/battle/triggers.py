"""The events of a battle to which a pack's Python may react.

A handler acts on the game itself, and returns nothing. An event of a `Game` comes on both tables.
An event of a `Battle` needs positions, so it comes only in a simulation.
"""

from dataclasses import dataclass
from typing import TypeAlias

from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.event import Event as Event
from wyrdhouse.battle.event import G_co, ModelTrigger
from wyrdhouse.battle.event import SideEvent as SideEvent
from wyrdhouse.battle.game import TRAIT_BEGINS as TRAIT_BEGINS
from wyrdhouse.battle.game import TRAIT_ENDS as TRAIT_ENDS
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.game import TraitEvent as TraitEvent
from wyrdhouse.battle.model import Model
from wyrdhouse.rules import Trigger

Moment, SideMoment = Event, SideEvent  # Packs written for the first release import these names.


@dataclass(frozen=True)
class ChargeEvent(Event[G_co]):
    target: Model


@dataclass(frozen=True)
class ChargedEvent(Event[G_co]):
    charger: Model


@dataclass(frozen=True)
class AttackEvent(Event[Game]):
    attacker: Model | None = None
    weapon: str = ""
    """The ref of the missile weapon. It is empty in close combat."""
    hits: int = 0


@dataclass(frozen=True)
class WoundEvent(Event[Game]):
    attacker: Model | None
    cause: str
    """The kind of the log's entry, such as `attack` or `hit`."""
    wounds: int


@dataclass(frozen=True)
class PushEvent(Event[Game]):
    attacker: Model
    inches: int


@dataclass(frozen=True)
class InjuryEvent(Event[Game]):
    attacker: Model | None
    state: str = ""


@dataclass(frozen=True)
class KillEvent(Event[Game]):
    victim: Model


@dataclass(frozen=True)
class CheckEvent(Event[Game]):
    test: str
    opponent: Model | None = None


@dataclass(frozen=True)
class MoveEvent(Event[G_co]):
    action: str = ""


@dataclass(frozen=True)
class OrdersEvent(Event[Battle]):
    stage: str


@dataclass(frozen=True)
class ShotEvent(Event[Battle]):
    target: Model
    weapon: str
    hits: int


def _plain(name: str, meaning: str) -> ModelTrigger[Event[Game], []]:
    return ModelTrigger(name, meaning, Event[Game])


_Side: TypeAlias = Trigger[SideEvent[Game], None]

SIDE_MUSTERS = _Side("side-musters", "A side is about to deploy")
SIDE_DEPLOYED = _Side("side-deployed", "Every side has deployed, and the battle is about to begin")
ROUT_CHECK = _Side("rout-check", "A side's turn opens, and it may have to take a Rout test")
SIDE_TURN_BEGINS = _Side("side-turn-begins", "A side has recovered, and its turn begins")
SIDE_TURN_ENDS = _Side("side-turn-ends", "A side's turn is over")
TIME_IS_UP = _Side("time-is-up", "The last turn is over, and unless decided now it is a draw")
SIDE_FINISHES = _Side("side-finishes", "The battle is decided, and the report is not yet written")

MUSTERS = _plain("musters", "He is about to deploy")
BATTLE_BEGINS = _plain("battle-begins", "Everyone has deployed")
RECOVERS = _plain("recovers", "It is his recovery phase, and he has yet to stand or come round")
TURN_BEGINS = _plain("turn-begins", "His turn begins, after recovery")
SHOOTING_BEGINS = _plain("shooting-begins", "His shooting phase begins")
ROUND_BEGINS = _plain("round-begins", "He is in close combat, and no blow has been struck")
ROUND_ENDS = _plain("round-ends", "He was in close combat, and the last blow has been struck")
TURN_ENDS = _plain("turn-ends", "His turn is over")
BATTLE_ENDS = _plain("battle-ends", "The battle is decided, whatever has become of him")

CHARGES = ModelTrigger("charges", "His charge has reached its `target`", ChargeEvent[Game])
IS_CHARGED = ModelTrigger("is-charged", "A `charger` has reached him", ChargedEvent[Game])
IS_ATTACKED = ModelTrigger(
    "is-attacked", "An `attacker` has struck or shot, for `hits`", AttackEvent
)
WOUNDED = ModelTrigger("wounded", "He has suffered `wounds`, from any `cause`", WoundEvent)
DRIVEN_BACK = ModelTrigger("driven-back", "A critical hit drives him `inches` back", PushEvent)
DOWNED = ModelTrigger(
    "downed", "He is in a `state` between standing and out of action", InjuryEvent
)
FALLEN = ModelTrigger("fallen", "He is out of action, perhaps by an `attacker`'s hand", InjuryEvent)
FELLS = ModelTrigger("fells", "He has put a `victim` out of action", KillEvent)
FAILED_TEST = ModelTrigger("failed-test", "He has failed a `test`", CheckEvent)

MUST_MOVE = ModelTrigger("must-move", "Charges are over, and compulsory moves due", Event[Battle])
ORDERS_GIVEN = ModelTrigger("orders-given", "His side has given a `stage`'s orders", OrdersEvent)
HAS_MOVED = ModelTrigger(
    "has-moved", "He has changed place, perhaps by an `action`", MoveEvent[Battle]
)
HAS_SHOT = ModelTrigger("has-shot", "He has fired a `weapon` at a `target`, for `hits`", ShotEvent)
