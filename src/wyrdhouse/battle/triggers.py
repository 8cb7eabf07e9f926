"""The moments of a battle at which a pack's Python may act.

A handler acts on the game itself, and returns nothing. One that is given a `Game` knows no
positions, and so runs at a real table too. One that is given a `Battle` runs only in simulation.
"""

from typing import TYPE_CHECKING, Generic, NamedTuple, TypeAlias, TypeVar

from wyrdhouse.battle.model import Model
from wyrdhouse.battle.progress import Side
from wyrdhouse.dice import Dice, RollLabel
from wyrdhouse.rules import Trigger

if TYPE_CHECKING:
    from wyrdhouse.battle.battle import Battle
    from wyrdhouse.battle.game import Game

G_co = TypeVar("G_co", bound="Game", covariant=True)


class Event(NamedTuple, Generic[G_co]):
    """Something has befallen a model. Each trigger says what the last three fields hold."""

    game: G_co
    model: Model
    other: Model | None = None
    about: str = ""
    amount: int = 0

    @property
    def dice(self) -> Dice:
        return self.game.dice_of(self.model)

    def why(self, topic: str, text: str) -> RollLabel:
        return RollLabel(f"{topic}/{self.model.id}", f"{self.model.name}: {text}")


class SideEvent(NamedTuple, Generic[G_co]):
    game: G_co
    side: Side


_Model: TypeAlias = Trigger[Event["Game"], None]
_Placed: TypeAlias = Trigger[Event["Battle"], None]
_Side: TypeAlias = Trigger[SideEvent["Game"], None]

SIDE_MUSTERS = _Side("side-musters", "Before a side deploys")
ROUT_CHECK = _Side("rout-check", "A side's turn opens, and it may have to test its nerve")
SIDE_TURN_BEGINS = _Side("side-turn-begins", "A side has recovered, and its turn begins")
SIDE_TURN_ENDS = _Side("side-turn-ends", "A side's turn is over")
TIME_IS_UP = _Side("time-is-up", "The last turn is over, and unless decided now it is a draw")
SIDE_FINISHES = _Side("side-finishes", "The battle is decided, and the report is not yet written")

MUSTERS = _Model("musters", "Before he deploys")
BATTLE_BEGINS = _Model("battle-begins", "Everyone has deployed")
RECOVERS = _Model("recovers", "His recovery phase, before he stands or comes round")
TURN_BEGINS = _Model("turn-begins", "His turn begins, after recovery")
SHOOTING_BEGINS = _Model("shooting-begins", "His shooting phase begins")
ROUND_BEGINS = _Model("round-begins", "He is in close combat, and no blow has been struck")
ROUND_ENDS = _Model("round-ends", "He was in close combat, and the last blow has been struck")
TURN_ENDS = _Model("turn-ends", "His turn is over")
BATTLE_ENDS = _Model("battle-ends", "The battle is decided, whatever has become of him")

CHARGES = _Model("charges", "His charge has reached `other`")
IS_CHARGED = _Model("is-charged", "A charge by `other` has reached him")
IS_ATTACKED = _Model("is-attacked", "`other` has struck or shot at him, and made `amount` hits")
WOUNDED = _Model("wounded", "He has suffered `amount` wounds, by an event of the kind `about`")
DRIVEN_BACK = _Model("driven-back", "A critical hit by `other` drives him `amount` inches back")
DOWNED = _Model("downed", "He is no longer standing, nor out of action; `about` is his state")
FALLEN = _Model("fallen", "He is out of action, at the hands of `other` if anyone")
FELLS = _Model("fells", "He has put `other` out of action")
FAILED_TEST = _Model("failed-test", "He has failed the test `about`")
TRAIT_BEGINS = _Model("trait-begins", "He has gained the trait `about` in mid-battle")
TRAIT_ENDS = _Model("trait-ends", "He is about to lose the trait `about`")

MUST_MOVE = _Placed("must-move", "Compulsory moves: after charges, before all others")
ORDERS_GIVEN = _Placed("orders-given", "His side has given all its orders for the stage `about`")
HAS_MOVED = _Placed("has-moved", "He has changed his place; `about` is the action, if any")
HAS_SHOT = _Placed("has-shot", "He has fired the weapon `about` at `other`, for `amount` hits")
