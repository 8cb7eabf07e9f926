"""The verbs that change the game both in a battle and between battles.

They are only data: each kind of scope carries them out.
"""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from wyrdhouse.names import as_id
from wyrdhouse.rules.code import Code
from wyrdhouse.rules.language.fields import ONE, DurationField, Ends, FormulaField
from wyrdhouse.rules.language.scope import Scope
from wyrdhouse.rules.language.verb import Verb
from wyrdhouse.rules.modifiers import StatId
from wyrdhouse.rules.schema import Id, Ref, Value, checked_by, id_of

Resources = Mapping[Id, FormulaField]
"""Amounts of `gold`, `wyrdstone`, `experience` or `wounds`, or of a `track.` or a `pool.`."""

Enmity = Literal["other", "enemy-leader", "enemy-warband", "enemy-list"]
CharacteristicName = Literal["M", "WS", "BS", "S", "T", "W", "I", "A", "Ld"]


def _alternatives(written: object) -> object:
    return written.split(" or ") if isinstance(written, str) else written


_Result = Annotated[Id, checked_by(lambda checker, word: checker.check_term(f"result.{word}"))]
_Results = Annotated[
    tuple[_Result, ...], BeforeValidator(_alternatives, json_schema_input_type=str | list[str])
]


class Give(Verb):
    """Give him a skill, a condition, an item or any other trait.

    Between battles an item goes to the stash if he may not carry it, or if it is given to the
    warband. An upgrade goes on a piece that the player picks, and a skill list is opened to him.
    A mutation is not offered if it would break a limit, or if he has it and it never `stacks`.
    """

    give: Ref
    upgrades: tuple[Annotated[str, id_of("upgrade")], ...] = ()
    """Between battles, the item has these."""
    about: Enmity | None = None
    """After a battle, it points at the other or at whoever felled him, who is `named-by` it."""
    bound: bool = False
    """Between battles, the item can never be sold or handed on."""
    until: DurationField | None = None
    """If left out, it lasts for the battle that is under way, or else for good."""
    number: FormulaField = ONE
    stacks: bool = False
    """Given again, it acts twice. Otherwise it is only renewed."""
    boost: Mapping[StatId, FormulaField] = {}
    """In a battle, these are added to his characteristics for as long as he has it."""
    pick: FormulaField | None = None
    """Only so many of `boost` apply. The player picks them, from those that it has yet to give."""
    worth: Annotated[float, Field(ge=-10, le=10)] | None = None
    """A bot values the gift at this in a close fight. 1 is an enemy out of action."""
    quiet: bool = False
    """The players are not told of it."""

    @model_validator(mode="after")
    def _boost_ends_with_the_battle(self) -> Self:
        until = self.until
        is_for_battles = until and until.ends is Ends.BATTLE and until.times != ONE
        if self.boost and until and (is_for_battles or until.ends is Ends.NEVER):
            raise ValueError("a gift's 'boost' cannot outlast the battle: give the trait 'adds'")
        return self


DEAREST_ITEM = "dearest-item"
MAIN_WEAPON = "main-weapon"


def _check_taken(checker: Any, ref: str) -> None:
    if ref.startswith("random") and "." not in ref:
        raise ValueError("must name what is taken. Write {discard: all, at_random: true}")
    if ref not in (DEAREST_ITEM, MAIN_WEAPON):
        checker.check_ref(ref)


_RefOrDearest = Annotated[str, checked_by(_check_taken)]


class Take(Verb):
    """Take away a trait, an item, his `main-weapon`, or the `dearest-item` of his side's Heroes."""

    take: _RefOrDearest
    until: DurationField | None = None
    """In a battle he is without it until that ends, unless this says otherwise."""
    quiet: bool = False
    """The players are not told of it."""


class Boost(Verb):
    """Add to his characteristics for a while, as in `{boost: {S: 1, I: D3}}`."""

    boost: Mapping[StatId, FormulaField]
    until: DurationField | None = None


class Increase(Verb):
    """Give him or his warband gold, wyrdstone, experience, lost Wounds, or points."""

    gain: Resources


class Decrease(Verb):
    """Take away as much of those as he has."""

    lose: Resources


class Spend(Verb):
    """Take them as a price. An option that begins with this is offered only if he can pay."""

    spend: Resources

    def is_affordable(self, scope: Scope[Any]) -> bool:
        """Dice are not thrown to find out: he must be able to pay their lowest score."""
        prices = self.spend.items()
        return all(scope.number_of(scope.to, name) >= scope.lowest(price) for name, price in prices)


def resources_of(verb: Value) -> Resources:
    """Return what a `gain`, a `lose` or a `spend` names. Any other verb names nothing."""
    match verb:
        case Increase(gain=amounts) | Decrease(lose=amounts) | Spend(spend=amounts):
            return amounts
    return {}


class TakeCommand(Verb):
    """Make him the warband's leader: in a battle until it ends, and otherwise for good."""

    lead: bool = True


class Injure(Verb):
    """Roll for injury in a battle, or on his injury chart after one."""

    injure: bool = True
    except_: _Results = Field((), alias="except")
    """After a battle, a result with one of these ids or tags is rolled again."""
    modifier: FormulaField | None = None
    at_worst: Annotated[str, id_of("state")] | None = None
    """In a battle, a worse result counts as this state."""


class RunCode(Verb):
    """Run a spell's Python, or an outcome's, which only an installed pack may name."""

    code: Code[Any]


class LeaveRoster(Verb):
    """He leaves the roster, or one of a group does. These words are his fate."""

    leave: str
    number: FormulaField = ONE
    """So many of a group leave. With `models`, they all do."""
    dies: bool = False
    """It is a death, as the fate `dead` always is."""
    mourned: bool = True
    """He is listed among the warband's fallen."""

    @cached_property
    def is_off(self) -> bool:
        return as_id(self.leave) in ("false", "no", "off")

    @property
    def is_death(self) -> bool:
        return self.dies or as_id(self.leave) == "dead"
