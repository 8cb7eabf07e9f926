"""The verbs that change the game. They are only data: each kind of scope carries them out."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, model_validator

from wyrdhouse.dice import Roll
from wyrdhouse.names import as_id
from wyrdhouse.rules import grammar
from wyrdhouse.rules.code import Code
from wyrdhouse.rules.language.fields import ONE, DurationField, Ends, FormulaField, TargetField
from wyrdhouse.rules.language.scope import Scope
from wyrdhouse.rules.language.verb import Block, Verb, as_list, perform
from wyrdhouse.rules.modifiers import StatId
from wyrdhouse.rules.regions import RegionField
from wyrdhouse.rules.schema import Id, Ref, RollField, Value, checked_by, id_of
from wyrdhouse.rules.when import When

Resources = Mapping[Id, FormulaField]
"""Amounts of `gold`, `wyrdstone`, `experience` or `wounds`, or of a `track.` or a `pool.`."""

NEUTRAL_SIDE, OWN_SIDE = "neutral", "own"
"""The `side` of a `summon` is one of these words, or a role."""

Enmity = Literal["other", "enemy-leader", "enemy-warband", "enemy-list"]
_Characteristic = Literal["M", "WS", "BS", "S", "T", "W", "I", "A", "Ld"]


def _alternatives(written: object) -> object:
    return written.split(" or ") if isinstance(written, str) else written


_Result = Annotated[Id, checked_by(lambda checker, word: checker.check_term(f"result.{word}"))]
_Results = Annotated[
    tuple[_Result, ...], BeforeValidator(_alternatives, json_schema_input_type=str | list[str])
]

# In a battle, and between battles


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


# Only in a battle


class RollProfile(Verb):
    """He throws the dice for any of these characteristics that his type has under `rolled`."""

    roll_profile: Annotated[tuple[_Characteristic, ...], BeforeValidator(as_list)] = Field(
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


class RunCode(Verb):
    """Run a spell's Python, or an outcome's, which only an installed pack may name."""

    code: Code[Any]


# Only between battles


class RecruitWarriors(Verb):
    """Warriors of that type join for nothing, as far as the warband's limits allow."""

    recruit: Annotated[str, id_of("warrior")]
    number: FormulaField = ONE
    called: str = ""
    """They have this name, in which `{he}` is filled in."""
    like_other: bool = False
    """They have the characteristics and the skills of the other, such as a captive."""


class Promote(Verb):
    """One of his group becomes a Hero as by The Lad's Got Talent, if there is room for one."""

    promote: bool = True


class SearchFor(Verb):
    """He looks for a rare item, with the roll and the bonuses of the trading post."""

    search: Annotated[str, id_of("item")]
    modifier: FormulaField | None = None
    found: Block = ()
    """These verbs follow if he finds it. He has it only if they `buy` or `give` it."""

    def blocks(self) -> Iterator[Sequence[Verb]]:
        yield self.found


class Buy(Verb):
    """His player may buy one for the stash at its price, with any dice and haggling."""

    buy: Annotated[
        tuple[Annotated[str, id_of("item")], ...],
        BeforeValidator(as_list),
    ]
    """Of several items, he first picks those that he wants to see."""
    number: FormulaField = ONE
    """So many of each are to be had."""
    discount: Annotated[int, Field(ge=0, le=100)] = 0
    """So many per cent come off the price, which is then rounded up."""


class Steal(Verb):
    """His player may pick any item of the trading post, for the stash to gain without paying.

    A common item needs this score on a D6. For a rare one, the roll must beat its rarity.
    """

    steal: FormulaField
    failed: Block = ()
    """These verbs follow if he tries and fails."""

    def blocks(self) -> Iterator[Sequence[Verb]]:
        yield self.failed


class MissBattles(Verb):
    """He misses so many more battles. An amount below 0 lets him off so many."""

    miss: FormulaField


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


def _all_gear(written: object) -> object:
    return [] if str(written).lower() in ("all", "true") else written


class Discard(Verb):
    """He, or the stash, loses `all` gear or what meets this condition. His free dagger stays."""

    discard: Annotated[When, BeforeValidator(_all_gear)]
    stash: bool = False
    """What he loses goes to the stash."""
    at_random: bool = False
    """Only one such piece is lost, which the dice pick."""


class Plunder(Verb):
    """His warband's stash gains the gear of one fallen model: the other, if `to` says so.

    It is for a death, and takes nothing off a roster. Bound gear and animals are left out.
    """

    plunder: bool = True


def _lesson(word: str, info: ValidationInfo) -> str:
    if word not in ("skill", "spell"):
        if word.partition(".")[0] not in ("skill", "skill-list", "spell", "lore"):
            raise ValueError("should be skill or spell, or name a skill, skill-list, spell or lore")
        if info.context:
            info.context.check_ref(word)
    return word


class Learn(Verb):
    """He picks a `skill` or one of a `skill-list.`, or rolls a `spell` or one of a `lore.`.

    It may also name the very skill or spell.
    """

    learn: Annotated[Id, AfterValidator(_lesson)]


class Forget(Verb):
    """He loses a `skill` or a `spell` that he has learned. His player picks which."""

    forget: Literal["skill", "spell"]
    number: FormulaField = ONE
    at_random: bool = False
    """The dice pick instead."""


class TakeAdvance(Verb):
    """He rolls on his advance chart, or adds 1 to that characteristic, up to its maximum."""

    advance: _Characteristic | bool = True


def _plain_d6(roll: Roll) -> Roll:
    if not roll.count or roll != Roll(roll.count, keep=roll.keep):
        raise ValueError("should be some D6, such as 3D6 or worst of 2D6")
    return roll


class Explore(Verb):
    """The warband explores with these dice, as in `{explore: worst of 2D6}`."""

    explore: Annotated[RollField, AfterValidator(_plain_d6)]


class RerollResult(Verb):
    """Throw the injury or advance roll in question again, unless it has been re-rolled already."""

    reroll: Literal["one die"] | bool = True
    """With `one die`, his player picks a die to throw again, or none."""


class AdjustInjury(Verb):
    """Add this to the injury roll in question."""

    adjust: FormulaField


def _an_outcome(ref: str) -> str:
    if not ref.startswith("outcome."):
        raise ValueError("should be an outcome, written as outcome.ID")
    return ref


class ReplaceInjury(Verb):
    """He suffers this outcome in place of the injury roll in question, or of its result."""

    instead: Annotated[Ref, AfterValidator(_an_outcome)]
