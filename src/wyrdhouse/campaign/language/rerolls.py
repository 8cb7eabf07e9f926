"""The verb `reroll`, which throws an injury roll or an advance roll again."""

from abc import ABC, abstractmethod

from wyrdhouse.campaign.language.scope import CampaignScope, carry_out, is_possible
from wyrdhouse.dice import Option, Roll, RollLabel
from wyrdhouse.errors import InputError
from wyrdhouse.rules.language.campaign_effects import RerollResult

_PLACES = ("first", "second", "third", "fourth")


class ChartRoll(ABC):
    """A roll on a chart, whose result has yet to take effect."""

    @property
    @abstractmethod
    def dice(self) -> Roll: ...

    @property
    @abstractmethod
    def open_faces(self) -> tuple[int, ...]:
        """Return what the dice show, or nothing if they may not be thrown again."""

    @abstractmethod
    def why_again(self, text: str = "") -> RollLabel:
        """Label the second throw, in its usual words unless others are given."""

    @abstractmethod
    def settle(self, faces: tuple[int, ...]) -> None:
        """Take the faces of the second throw, which stand."""


def _in_question(scope: CampaignScope) -> ChartRoll:
    if not isinstance(scope.matter, ChartRoll):
        raise InputError(
            f"{scope.rule} re-rolls, so it must react to injury-result or advance-result"
        )
    return scope.matter


@is_possible.register
def _may_reroll(verb: RerollResult, scope: CampaignScope) -> bool:
    return bool(_in_question(scope).open_faces)


@carry_out.register
def _reroll(verb: RerollResult, scope: CampaignScope) -> None:
    roll = _in_question(scope)
    if not (verb.reroll and (faces := list(roll.open_faces))):
        return
    if verb.reroll is True:
        roll.settle(scope.dice.throw(roll.dice, roll.why_again()))
        return
    options: list[Option[int | None]] = [
        Option(place, f"Re-roll the {place} die, a {face}", index)
        for index, (place, face) in enumerate(zip(_PLACES, faces, strict=False))
    ]
    index = scope.choose(scope.why("die"), [*options, Option("keep", "Keep it", None)])
    if index is not None:
        faces[index] = scope.dice.roll(Roll(1, roll.dice.sides), roll.why_again("that die again"))
        roll.settle(tuple(faces))
