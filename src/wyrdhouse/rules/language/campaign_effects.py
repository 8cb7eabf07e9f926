"""The verbs that change the game only between battles."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo

from wyrdhouse.dice import Roll
from wyrdhouse.rules.language.effects import CharacteristicName
from wyrdhouse.rules.language.fields import ONE, FormulaField
from wyrdhouse.rules.language.verb import Block, Verb, as_list
from wyrdhouse.rules.schema import Id, Ref, RollField, id_of
from wyrdhouse.rules.when import When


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

    advance: CharacteristicName | bool = True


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
