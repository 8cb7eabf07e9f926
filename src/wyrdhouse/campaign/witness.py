"""Rolls need a witness: this one writes down each roll and choice as it passes."""

from collections.abc import Callable

from wyrdhouse.campaign.record import Answered, Line
from wyrdhouse.dice import Dice, Json, Player, Question, Roll, Throw, Why


def noted(question: Question[object], value: Json, *, struck: bool = False) -> Line:
    answered = Answered.model_validate(
        {
            "key": question.why.key,
            "value": list(value) if isinstance(value, tuple) else value,
            "said": question.describe(value),
            "is_roll": isinstance(question, Throw),
            "struck": struck,
        }
    )
    return Line(text=question.why.text, answered=answered)


class Witness(Dice, Player):
    def __init__(self, dice: Dice, player: Player, write: Callable[[Line], None]) -> None:
        self._dice = dice
        self._player = player
        self._write = write

    def throw(self, roll: Roll, why: Why) -> tuple[int, ...]:
        faces = self._dice.throw(roll, why)
        if faces:
            self._write(noted(Throw(why, roll), faces))
        return faces

    def answer(self, question: Question[object]) -> Json:
        value = self._player.answer(question)
        self._write(noted(question, value))
        return value
