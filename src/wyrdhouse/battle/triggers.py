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
from wyrdhouse.rules import Hook, Trigger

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
    """It is 0 for a critical hit that players have reported, whose result only they know."""
    strength: int = 0
    """If it is set, a collision has this Strength."""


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
class PlaceEvent(Event[Game]):
    place: str
    """The ref of a zone, or of a terrain."""


@dataclass(frozen=True)
class OrdersEvent(Event[Battle]):
    stage: str


@dataclass(frozen=True)
class ShotEvent(Event[Battle]):
    target: Model
    weapon: str
    hits: int


@dataclass(frozen=True)
class BlowEvent(Event[Game]):
    victim: Model
    number: int = 1
    """So many hits, or wounds."""


@dataclass(frozen=True)
class FiringEvent(Event[Game]):
    target: Model | None
    weapon: str


@dataclass(frozen=True)
class CastingEvent(Event[Game]):
    target: Model | None
    spell: str
    """Its ref, which is empty if the players did not say."""
    score: int = 0
    """What the caster's dice showed. An enemy of his is told the spell's difficulty instead."""


@dataclass(frozen=True)
class FallEvent(Event[Game]):
    height: int


@dataclass(frozen=True)
class PairEvent(Event[Game]):
    second: Model | None = None


def _plain(name: str, meaning: str) -> ModelTrigger[Event[Game], []]:
    return ModelTrigger(name, meaning, Event)  # To call `Event[Game]` is several times slower.


_Side: TypeAlias = Trigger[SideEvent[Game], None]

ROLES_DUE = _Side("roles-due", "The roles are to be settled. It comes once, for the first side")
ROLE_ASSIGNED = _Side("role-assigned", "A side has been given its role, such as the defender's")
SIDE_MUSTERS = _Side("side-musters", "A side is about to deploy")
SIDE_DEPLOYED = _Side("side-deployed", "Every side has deployed, and the battle is about to begin")
ROUT_CHECK = _Side("rout-check", "A side's turn opens, and it may have to take a Rout test")
SIDE_TURN_BEGINS = _Side("side-turn-begins", "A side has recovered, and its turn begins")
SIDE_TURN_ENDS = _Side("side-turn-ends", "A side's turn is over")
TIME_IS_UP = _Side("time-is-up", "The last turn is over, and unless decided now it is a draw")
RESULT_REVIEWED = _Side("result-reviewed", "Something has happened that may decide the battle")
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
PASSED_TEST = ModelTrigger("passed-test", "He has passed a `test`", CheckEvent)

LAST_TURN_ENDS = _plain("last-turn-ends", "Time is up, and unless decided now it is a draw")
MOVES_COMPELLED = _plain("moves-compelled", "Compulsory moves are due, on either kind of table")
WAITS = _plain("waits", "His side's turn is over, and he has yet to come on")
STANDS_UP = _plain("stands-up", "He is on his feet again")
ROUTS = _plain("routs", "His warband has routed, and is still on the table")
MOVES = ModelTrigger("moves", "He has moved on his own legs, by an `action`", MoveEvent[Game])
RUNS = ModelTrigger("runs", "That `action` was a run", MoveEvent[Game])
ENTERS = ModelTrigger("enters", "He has come into a `place`, on either kind of table", PlaceEvent)
TAKES_A_FALL = ModelTrigger("takes-a-fall", "He has landed from a `height`", FallEvent)
FLEES = ModelTrigger("flees", "He has broken, and run from the `second`", PairEvent)
FAILS_CHARGE = ModelTrigger("fails-charge", "His charge on the `second` has failed", PairEvent)
ESCAPES_CHARGE = ModelTrigger("escapes-charge", "The `second` has failed to charge him", PairEvent)
APPEARS = ModelTrigger("appears", "He has been summoned, perhaps by the `second`", PairEvent)
FRIEND_FALLS = ModelTrigger("friend-falls", "A friend, the `second`, is out of action", PairEvent)
LEADER_FALLS = ModelTrigger("leader-falls", "That friend was his leader", PairEvent)
ATTACKS = ModelTrigger("attacks", "He has struck or shot at a `victim`", BlowEvent)
HITS = ModelTrigger("hits", "He has scored a `number` of hits on a `victim`", BlowEvent)
PARRIES = ModelTrigger("parries", "He has parried a blow of the `second`", PairEvent)
IS_HIT = ModelTrigger("is-hit", "An `attacker` has scored `hits` on him", AttackEvent)
WOUNDS = ModelTrigger("wounds", "He has caused a `victim` a `number` of wounds", BlowEvent)
SCORES_CRITICAL = ModelTrigger("scores-critical", "His hit on a `victim` was critical", BlowEvent)
TAKES_CRITICAL = ModelTrigger("takes-critical", "An `attacker`'s hit was critical", AttackEvent)
SHOOTS = ModelTrigger("shoots", "He has fired a `weapon`, on either kind of table", FiringEvent)
CASTS = ModelTrigger("casts", "He has cast a `spell`, or said a prayer", CastingEvent)
FAILS_TO_CAST = ModelTrigger("fails-to-cast", "His roll for a `spell` has failed", CastingEvent)

DECLARES_CHARGE = Hook[ChargeEvent[Game], bool](
    "declares-charge", "Whether his charge on the `target` goes ahead, on either kind of table"
)
DECLARES_MOVE = Hook[MoveEvent[Game], bool](
    "declares-move", "Whether he sets off by the `action`, which is no charge"
)
DECLARES_SHOT = Hook[FiringEvent, bool](
    "declares-shot", "Whether he fires the `weapon` at the `target`, on either kind of table"
)
ABOUT_TO_BE_SHOT = Hook[AttackEvent, bool](
    "about-to-be-shot", "Whether the `attacker` fires at him, on either kind of table"
)
ABOUT_TO_BE_CHARGED = Hook[ChargedEvent[Game], bool](
    "about-to-be-charged", "Whether the `charger` reaches him, on either kind of table"
)
ABOUT_TO_BE_INJURED = Hook[InjuryEvent, bool](
    "about-to-be-injured", "Whether the loss of his last Wound puts him in the `state`"
)
ABOUT_TO_FALL = Hook[InjuryEvent, bool]("about-to-fall", "Whether he goes out of action")
ENEMY_CASTS = Hook[CastingEvent, bool](
    "enemy-casts", "Whether the `spell` takes effect that an enemy, the `target`, has just cast"
)
TAKES_ROUT_TEST = Hook[Event[Game], bool]("rout-test", "Whether he must take the Rout test")

MUST_MOVE = ModelTrigger("must-move", "Charges are over, and compulsory moves due", Event[Battle])
ORDERS_GIVEN = ModelTrigger("orders-given", "His side has given a `stage`'s orders", OrdersEvent)
HAS_MOVED = ModelTrigger(
    "has-moved", "He has changed place, perhaps by an `action`", MoveEvent[Battle]
)
HAS_SHOT = ModelTrigger("has-shot", "He has fired a `weapon` at a `target`, for `hits`", ShotEvent)
