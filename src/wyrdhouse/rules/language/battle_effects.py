"""The verbs that change the game only in a battle."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from wyrdhouse.rules import grammar
from wyrdhouse.rules.language.effects import CharacteristicName
from wyrdhouse.rules.language.fields import ONE, DurationField, FormulaField, TargetField
from wyrdhouse.rules.language.scope import Scope
from wyrdhouse.rules.language.verb import Block, Verb, as_list, perform
from wyrdhouse.rules.regions import RegionField
from wyrdhouse.rules.schema import Id, Ref, checked_by, id_of

NEUTRAL_SIDE, OWN_SIDE = "neutral", "own"
"""The `side` of a `summon` is one of these words, or a role."""


class RollProfile(Verb):
    """He throws the dice for any of these characteristics that his type has under `rolled`."""

    roll_profile: Annotated[tuple[CharacteristicName, ...], BeforeValidator(as_list)] = Field(
        alias="roll-profile"
    )
    held_as: Annotated[str, id_of("condition")]
    """He has this condition, and the scores with it, until they are thrown again."""


class Dispel(Verb):
    """End the spells that are in play on him."""

    dispel: Literal["spells", "prayers", "all"]


class InflictHits(Verb):
    """He takes so many hits. They need no roll to hit, unless `to_hit` says so."""

    hit: FormulaField
    strength: FormulaField | None = None
    """With none, each hit wounds."""
    armour: bool = True
    """Whether armour saves."""
    fire: bool = False
    """They come from fire, so the term `fire` is true of them."""
    to_hit: Literal["WS", "BS"] | None = None
    """The caster, or whoever deals them, rolls for each with this, whatever the range or cover."""
    wounded: Block = ()
    """These verbs follow if the hits wound him."""

    def run(self, scope: Scope[Any]) -> None:
        if scope.apply(self):
            perform(self.wounded, scope)

    def blocks(self) -> Iterator[Sequence[Verb]]:
        yield self.wounded


class StrikeBlows(Verb):
    """He makes so many attacks at once with his own weapon: on the other, unless `to` says."""

    strike: FormulaField
    automatic: bool = False
    """They hit without a roll."""


class Become(Verb):
    """Put him in a state, such as `stunned` or `standing`, with no roll."""

    become: Annotated[str, id_of("state")]
    if_worse: bool = False
    """One who is in a worse state already stays in it."""


class MoveModel(Verb):
    """Move him so many inches: straight toward a target, away from one, or as his player likes."""

    move: FormulaField
    toward: TargetField | None = None
    away_from: TargetField | None = None


class LimitSight(Verb):
    """He sees only so many inches, until this is done again. Any dice are thrown once for all."""

    sight: FormulaField


class Face(Verb):
    """Turn him for a `blunder`: by a roll, as his player likes, or from the way he last moved.

    With `enemy`, his player turns him to any one enemy, seen or not.
    """

    face: Literal["random", "chosen", "enemy", "left", "right", "back"]


class Blunder(Verb):
    """For his move he goes so many inches straight ahead, and charges any model that he touches."""

    blunder: FormulaField
    blocked: Block = ()
    """These verbs follow if the scenery stops him short."""
    charges: bool = True
    """Without this, he only stops at a model."""
    through: Literal["models", "everything"] | None = None
    """He passes through these, and charges nobody. The edge of the table still stops him."""
    overrun: Block = ()
    """These verbs are run for each model that he passes through."""

    @model_validator(mode="after")
    def _can_overrun(self) -> Self:
        if self.overrun and not self.through:
            raise ValueError("he stops at the first model, so add 'through: models' for 'overrun'")
        return self

    def blocks(self) -> Iterator[Sequence[Verb]]:
        yield from (self.blocked, self.overrun)


class Engage(Verb):
    """He steps into close combat with that target, whatever he has done in this turn."""

    engage: TargetField
    inches: FormulaField = grammar.formula("M")
    """He must have a way there that is no longer than this."""
    as_charge: bool = False
    """It counts as a charge in this round, even if they are fighting already."""


class Disengage(Verb):
    """He parts from those of his foes, with no test and no blows. If he can, he steps back 1"."""

    disengage: TargetField


class Push(Verb):
    """Throw him so many inches back, off any ledge or into whatever is behind him."""

    push: FormulaField
    strength: FormulaField | None = None
    """A collision is a hit of this Strength, in place of the usual one."""


class FallOff(Verb):
    """He falls from the edge at which he stands, if there is one, and takes the usual damage."""

    fall: Literal["to the ground"] | bool = True
    """With `to the ground` his floor gives way, so he falls from any height, wherever he stands."""


class MoveAgain(Verb):
    """His player may move him once more, or have him charge."""

    move_again: bool = Field(True, alias="move-again")


class Revive(Verb):
    """If he is out of action he returns unhurt, within so many inches of whoever revives him."""

    revive: FormulaField
    where_he_fell: bool = False
    """The inches are measured from the place where he fell."""


class ChangeSides(Verb):
    """He fights for the side of that target. With `self`, he returns to his own warband.

    With `neutral`, he joins the neutrals.
    """

    side_with: TargetField = Field(alias="side-with")


class Flee(Verb):
    """He breaks and runs, as after a failed All Alone test."""

    flee: bool = True
    away_from: TargetField | None = None
    """If left out, he runs from his foes, or else for the nearest edge."""


class Rush(Verb):
    """He makes his move for the turn toward that target, round the scenery and at his best pace."""

    rush: TargetField
    walking: bool = False
    """He goes at his slowest pace instead."""


class MakeFor(Verb):
    """He makes his move for the turn toward that place, round the scenery, unless he is there."""

    make_for: RegionField = Field(alias="make-for")
    walking: bool = False
    """He goes at his slowest pace, and not at his best."""
    flying: Annotated[float, Field(ge=0, le=100)] = 0
    """He goes up to so many inches instead, straight over or through the scenery."""

    @model_validator(mode="after")
    def _walks_or_flies(self) -> Self:
        if self.walking and self.flying:
            raise ValueError("he cannot be both 'walking' and 'flying': leave one out")
        return self


class Charge(Verb):
    """He charges that target, if he is free to. One that is too far makes it a failed charge."""

    charge: TargetField
    flying: bool = False
    """He lands in contact from any distance, over anything, and even from another fight."""


class Shoot(Verb):
    """He takes his shot for the turn at that target, if he may, and it is in range and sight."""

    shoot: TargetField


Mark = Literal[
    "move-spent",
    "shot-spent",
    "moved",
    "ran",
    "stood-up",
    "changed-seat",
    "failed-charge",
    "charging",
    "charged",
    "diving",
    "first-round",
    "afraid",
    "dazed",
    "hidden",
    "fleeing",
    "stupefied",
    "sobered",
    "unloaded",
    "dropped-weapon",
    "was-hit",
]
"""The terms that record what a model has done or undergone, which a rule may set and clear."""


class SetTerm(Verb):
    """Make a term true of him, as in `{mark: move-spent}` or `{mark: hidden}`."""

    mark: Mark
    until: DurationField | None = None
    """If left out, it lasts as long as it does when the game itself sets it."""
    quiet: bool = False
    """The players are not told of it."""


class ClearTerm(Verb):
    """Make such a term false again."""

    unmark: Mark
    quiet: bool = False
    """The players are not told of it."""


class RemoveModel(Verb):
    """Take him off the table unhurt, for the rest of the battle."""

    remove: bool = True
    as_loss: bool = False
    """He counts toward Rout tests, like one who has fled."""
    as_absent: bool = False
    """He, or his whole group, counts as having missed the battle."""
    in_reserve: bool = False
    """He only waits off the table, until a rule has him `deploy`. One who has escaped may too."""

    @model_validator(mode="after")
    def _leaves_or_waits(self) -> Self:
        if self.in_reserve and (self.as_loss or self.as_absent):
            raise ValueError("one who is in reserve is neither lost nor absent: leave one out")
        return self


class Deploy(Verb):
    """If he is waiting off the table, his player places him in that part of it."""

    deploy: RegionField


class Redeploy(Verb):
    """His player takes him up, and places him again wherever the scenario lets him deploy."""

    redeploy: bool = True


class RoutWarband(Verb):
    """His warband routs, as if it had failed its test."""

    rout: bool = True


class WinBattle(Verb):
    """His warband wins, and the battle is over."""

    win: bool = True


class PlaceMarkers(Verb):
    """His player puts markers of that kind on the table."""

    place: Annotated[str, id_of("marker")]
    number: FormulaField = ONE
    within: FormulaField | None = None
    """They go within so many inches of him, or with 0, where he stands. Otherwise, anywhere."""
    at: RegionField | None = None
    """They go in this part of the table. Nobody is asked where, if it is one point."""
    apart: Annotated[float, Field(ge=0, le=100)] = 0
    """Each goes at least so many inches from the others of its kind."""
    scatter: FormulaField | None = None
    """Each is then moved so many inches in a random direction."""
    buildings: bool = False
    """Each stands for a building, the most central first. With no `number`, every one has one."""
    carried_by: TargetField | None = None
    """Each of these carries them. One who cannot has them at his feet."""

    @model_validator(mode="after")
    def _goes_in_one_place(self) -> Self:
        ways = [name for name in ("carried_by", "within", "at") if getattr(self, name)]
        for name in ("buildings", "apart", "scatter"):
            is_at_odds = self.carried_by or (name == "buildings" and self.within)
            ways += [name] if getattr(self, name) and is_at_odds else []
        if ways[1:]:
            raise ValueError(f"'{ways[0]}' and '{ways[1]}' both say where it goes: keep one")
        if self.buildings and self.scatter:
            raise ValueError("a marker that stands for a building cannot 'scatter'")
        return self


ALL_MARKERS = "all"
_MarkerOrAll = Annotated[
    Id, checked_by(lambda checker, word: word == ALL_MARKERS or checker.check_id("marker", word))
]


class DropMarkers(Verb):
    """He drops the markers of that kind that he carries, or `all` that he does."""

    drop: _MarkerOrAll
    number: FormulaField | None = None
    """He drops only so many."""


class HandOver(Verb):
    """He gives a marker of that kind to `to`, or to the other. `all` is all that may be passed."""

    hand_over: _MarkerOrAll = Field(alias="hand-over")


class DestroyMarkers(Verb):
    """Remove a marker of that kind for good: one that he carries, or else the nearest."""

    destroy: Annotated[str, id_of("marker")]
    every: bool = False
    """All of that kind are removed, wherever they are."""


class DriftMarkers(Verb):
    """Each marker of that kind that lies on the table moves in a random direction."""

    drift: Annotated[str, id_of("marker")]
    inches: FormulaField
    """It is rolled for each of them."""


def _check_side(checker: Any, word: str) -> None:
    if word not in (NEUTRAL_SIDE, OWN_SIDE):
        try:
            checker.check_term(f"role.{word}")
        except ValueError as error:
            sides = f"should be {NEUTRAL_SIDE}, {OWN_SIDE} or a scenario's role"
            raise ValueError(f"{sides} ({error})") from None


_Side = Annotated[Id, checked_by(_check_side)]


class Summon(Verb):
    """Bring on warriors of that type, near him and on his side. They are on no roster.

    Each has his type's rank, its first kit and its spells.
    """

    summon: Annotated[str, id_of("warrior")]
    number: FormulaField = ONE
    side: _Side = ""
    """They are `neutral`, or are lent to each warband that has this role, or to his `own`."""
    with_: Annotated[tuple[Ref, ...], BeforeValidator(as_list)] = Field((), alias="with")
    """They also have these items, spells, abilities or other traits."""
    called: str = ""
    """They go by this name, and not by their type's."""
    within: FormulaField = grammar.formula("6")
    at: RegionField | None = None
    """They come on in this part of the table, and not near him."""
    together: Annotated[float, Field(ge=0, le=100)] = 0
    """In that part, the rest stand within so many inches of the first."""
    counted: bool = False
    """They count toward their warband's Rout tests, as its own warriors do."""

    @model_validator(mode="after")
    def _has_a_place_to_gather(self) -> Self:
        if self.together and not self.at:
            raise ValueError("'together' needs 'at'. To bring them on near him, write 'within'")
        return self


class NoteFact(Verb):
    """Put a fact about him in the battle report, for awards and later rules to read."""

    note: Annotated[str, id_of("fact")]
    about: Ref | None = None
    """The item or the spell that the fact names."""
    number: FormulaField = ONE
    """It adds this to the count, `fact.ID`. An amount below 0 takes away, as far as 0."""
