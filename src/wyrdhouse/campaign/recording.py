"""This module writes each roll and choice of a step into the record as it is made."""

from collections.abc import Callable

from wyrdhouse.campaign.record import Line, RecordedAnswer
from wyrdhouse.dice import Dice, Json, Player, Question, Roll, RollLabel, Throw
from wyrdhouse.errors import InputError
from wyrdhouse.names import quoted

MOST_IN_A_STEP = 5000


def answer_line(question: Question[object], value: Json) -> Line:
    answered = RecordedAnswer.model_validate(
        {
            "key": question.why.key,
            "value": list(value) if isinstance(value, tuple) else value,
            "said": question.describe(value),
            "is_roll": isinstance(question, Throw),
        }
    )
    return Line(text=question.why.text, answered=answered)


class RecordingDice(Dice, Player):
    """These dice also count the rolls, since a club's chart may have every result rolled again."""

    def __init__(self, dice: Dice, player: Player, write: Callable[[Line], None]) -> None:
        self._seen = 0
        self._dice = dice
        self._player = player
        self._write = write

    def count(self, why: RollLabel, happenings: int = 1) -> None:
        self._seen += happenings
        if self._seen > MOST_IN_A_STEP:
            cause = f"over the limit of {MOST_IN_A_STEP:,} rolls and results in one step"
            raise InputError(f"the rules never settle {quoted(why.text)}: {cause}")

    def roll(self, roll: Roll, why: RollLabel) -> int:
        if not roll.count:
            self.count(why)
        return super().roll(roll, why)

    def throw(self, roll: Roll, why: RollLabel) -> tuple[int, ...]:
        self.count(why)
        faces = self._dice.throw(roll, why)
        if faces:
            self._write(answer_line(Throw(why, roll), faces))
        return faces

    def answer(self, question: Question[object]) -> Json:
        value = self._player.answer(question)
        self._write(answer_line(question, value))
        return value
