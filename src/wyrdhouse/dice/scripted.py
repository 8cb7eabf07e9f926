"""Dice and choices for tests."""

from collections import deque
from collections.abc import Iterable
from types import TracebackType
from typing import Self

from wyrdhouse.dice.dice import Dice, RollLabel
from wyrdhouse.dice.player import Player
from wyrdhouse.dice.questions import Json, Question, Throw
from wyrdhouse.dice.roll import Roll


class ScriptError(AssertionError):
    """The rule asked for more than the script holds, or for less."""


class Scripted(Dice, Player):
    """It gives die faces and answers by topic, with `_` for `-`. A missing or unused one fails.

    >>> with Scripted(to_hit=[4, 2]) as dice:
    ...     [dice.test(4, RollLabel("to-hit/greta", "To hit")) for _ in range(2)]
    [True, False]
    """

    def __init__(self, **script: Iterable[Json]) -> None:
        self._script = {topic: deque(answers) for topic, answers in script.items()}

    def _next(self, why: RollLabel) -> Json:
        topic = why.topic.replace("-", "_")
        if not self._script.get(topic):
            raise ScriptError(f"nothing is scripted for {topic} ({why.text})")
        return self._script[topic].popleft()

    def throw(self, roll: Roll, why: RollLabel) -> tuple[int, ...]:
        return Throw(why, roll).read([self._next(why) for _ in range(roll.count)])

    def answer(self, question: Question[object]) -> Json:
        return self._next(question.why)

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        unused = {topic: list(left) for topic, left in self._script.items() if left}
        if unused and error is None:
            raise ScriptError(f"scripted but not used: {unused}")
