"""At whom a spell is aimed, and the short way to write what it does, which becomes verbs."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from wyrdhouse.dice import Roll
from wyrdhouse.rules import ALWAYS, Code, Ref, SmallRoll, Value, When, id_of
from wyrdhouse.rules.language.fields import ONE, Duration, Ends
from wyrdhouse.rules.language.verb import Block
from wyrdhouse.rules.modifiers import StatId
from wyrdhouse.rules.schema import RollField

Inches = Annotated[float, Field(ge=0, le=1000)]
StateId = Annotated[str, id_of("state")]
Whom = Literal["enemies", "friends", "everyone"]


class TargetFilter(Value):
    when: When = ALWAYS
    """It affects only models who meet this condition. Terms under `enemy.` are the caster's."""
    spares: tuple[StatId, ...] = ()
    """It does nothing to a model who has any of these stats."""


class SpellTarget(TargetFilter):
    """The target is the one model at whom a spell is aimed."""

    range: Inches
    """At a range of 0, the target must be in close combat with the caster."""
    whom: Whom = "enemies"
    himself: bool = False
    fallen: bool | Literal["only"] = False
    """He may also pick those of his warband who are out of action, wherever they fell.

    With `only`, he picks among all who are out of action and lie in range.
    """
    pick: Literal["any", "closest", "first-in-line"] = "any"
    sight: bool = True
    optional: bool = False
    """It may also be cast at nobody."""
    near_a_wall: Inches = 0
    """The target must be within so many inches of a wall, or on ground that gives cover."""


class SpellArea(Value):
    """An area takes in all who are near, whether they are seen or not."""

    within: Inches
    """At 0, it takes in those who are in close combat with the model at its middle."""
    of: Literal["caster", "target"] = "caster"
    whom: Whom = "enemies"
    himself: bool = False
    """It takes in the model at its middle."""


class SpellDuration(StrEnum):
    ROUND = "round"
    """It lasts to the end of the next close combat phase."""
    TURN = "turn"
    NEXT_TURN = "casters-next-turn"
    NEXT_SHOOTING = "casters-next-shooting"
    THEIR_NEXT_TURN = "holders-next-turn"
    THEIR_TURN_ENDS = "holders-next-turn-ends"
    CASTER_GONE = "caster-gone"
    BATTLE = "battle"


_ENDS = {
    SpellDuration.ROUND: Ends.ROUND,
    SpellDuration.TURN: Ends.TURN,
    SpellDuration.NEXT_TURN: Ends.GIVERS_NEXT_TURN,
    SpellDuration.NEXT_SHOOTING: Ends.GIVERS_NEXT_SHOOTING,
    SpellDuration.THEIR_NEXT_TURN: Ends.HIS_NEXT_TURN,
    SpellDuration.THEIR_TURN_ENDS: Ends.HIS_TURN,
}


class SpellEnding(StrEnum):
    CASTER_DOWN = "caster-down"
    CASTER_STUNNED = "caster-stunned"
    CASTER_WOUNDED = "caster-wounded"
    CASTER_SHAKEN = "caster-shaken"
    """He is hit by a blow or a shot, and fails a Ld test."""
    RECAST = "recast"
    """He casts it on another."""
    FAILED_CASTING = "failed-casting"
    """The casting roll is made again in each of his shooting phases."""
    FAILED_LEADERSHIP = "failed-leadership"
    """For this and the next, the holder tests at the start of each of his turns."""
    PASSED_LEADERSHIP = "passed-leadership"


class Enchantment(Value):
    """A spell leaves this trait on a model. Cast again, it is renewed unless it `stacks`."""

    trait: Ref
    until: SpellDuration = SpellDuration.CASTER_GONE
    ends: frozenset[SpellEnding] = frozenset()
    """Any of these cuts it short."""
    fades_on: Annotated[int, Field(ge=0, le=6)] = 0
    """A D6 of this or less ends it, at the start of each of the holder's turns."""
    stacks: bool = False

    @property
    def duration(self) -> Duration:
        return Duration(_ENDS.get(self.until, Ends.BATTLE), ONE)


class SpellInjury(Value):
    add: Annotated[int, Field(ge=-6, le=6)] = 0
    at_worst: StateId | None = None


class Summons(Value):
    warrior: Annotated[str, id_of("warrior")]
    number: SmallRoll = Roll(0, plus=1)
    within: Inches = 6


class SpellEffect(TargetFilter):
    """An effect is one thing that a spell does to a model. Its fields apply in the order below."""

    to: Literal["target", "caster", "target-or-next"] | SpellArea = "target"
    """A spell with no target acts on its caster. The next is the closest after the target."""
    aimed_at: When = ALWAYS
    """It happens only if this is true of the spell's target."""
    run: Code[Any] | None = None
    """This code does what no field can say. It may call off the rest."""
    test: Annotated[str, id_of("test")] | None = None
    """He escapes the rest if he passes."""
    against_leadership: RollField | None = None
    """He escapes the rest unless this roll reaches his Ld."""
    hits: SmallRoll | None = None
    to_hit: Literal["WS", "BS"] | None = None
    """Each hit must first be rolled for with this, whatever the range, cover or movement."""
    strength: Annotated[int, Field(ge=1, le=10)] | None = None
    """Without a Strength, each hit wounds automatically."""
    armour: bool = True
    """Armour saves are allowed against it."""
    injury: SpellInjury | None = None
    lays_low: StateId | None = None
    heals: Annotated[int, Field(ge=0)] | Literal["all"] = 0
    stands_up: bool = False
    raises: Inches | None = None
    """A fallen model returns within this many inches of the caster."""
    summons: Summons | None = None
    gives: Enchantment | None = None
    notes: Annotated[str, id_of("fact")] | None = None
    """The battle report records this fact about him."""
    flees: bool = False
    pushed: SmallRoll | None = None
    """He is pushed this many inches straight away from the caster."""
    charges: bool = False
    """He lands in contact with the spell's target, over anything in the way."""
    flies: Inches = 0
    """If the spell was aimed at nobody, he may go anywhere within this many inches."""
    moves_again: bool = False
    if_wounded: tuple["SpellEffect", ...] = ()
    """If he is wounded, these further effects follow, with him as their target."""
    if_felled: tuple["SpellEffect", ...] = ()
    """These follow in the same way if it puts him out of action."""
    do: Block = ()
    """Verbs, in place of all those fields. "He" is the caster, and they act on the target."""
    worth: Annotated[float, Field(ge=-10, le=10)] = 0.2
    """A bot values `gives` or `notes` at this in a close fight. 1 is an enemy out of action."""

    @model_validator(mode="after")
    def _fields_go_together(self) -> Self:
        if self.hits is None and (self.strength or self.to_hit or self.if_wounded):
            raise ValueError("strength, to_hit and if_wounded need a number of hits")
        if self.do and (others := self.model_fields_set - {"do", "worth"}):
            raise ValueError(f"'do' stands alone: give {min(others)!r} an effect of its own")
        return self

    def with_follow_ups(self) -> Iterator["SpellEffect"]:
        yield self
        for follow_up in (*self.if_wounded, *self.if_felled):
            yield from follow_up.with_follow_ups()
