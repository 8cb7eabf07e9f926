"""Dice and choices for people.

A procedure is replayed from its checkpoint with the answers so far, and stops at the first
open question. Typed-in dice, resuming and undoing all come from that.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from wyrdhouse.dice.dice import Dice, RollLabel
from wyrdhouse.dice.player import Player
from wyrdhouse.dice.questions import Json, Question, Throw
from wyrdhouse.dice.roll import Roll
from wyrdhouse.errors import InputError

T = TypeVar("T")


class Answer(NamedTuple):
    key: str
    value: Json


class Logged(NamedTuple):
    """A question that has been answered."""

    question: Question[object]
    value: Json

    @property
    def answer(self) -> Answer:
        return Answer(self.question.why.key, self.value)


@dataclass(frozen=True)
class Waiting:
    """`stale` answers no longer fit their questions, as after an upgrade, and were set aside."""

    question: Question[object]
    log: tuple[Logged, ...]
    stale: tuple[Answer, ...]

    def answered(self, answer: Answer) -> tuple[Answer, ...]:
        """The answers to replay next. A stale or illegal answer raises `InputError`."""
        if answer.key != self.question.why.key:
            raise InputError("that question is no longer open")
        self.question.read(answer.value)
        return (*(logged.answer for logged in self.log), answer)


@dataclass(frozen=True)
class Finished(Generic[T]):
    result: T
    log: tuple[Logged, ...]
    stale: tuple[Answer, ...]


class _OpenQuestion(BaseException):
    """Unwinds the procedure. Not an `Exception`, so that no rule catches it by accident."""

    def __init__(self, question: Question[object]) -> None:
        self.question = question


class Asked(Dice, Player):
    def __init__(self, answers: Sequence[Answer]) -> None:
        self._answers = answers
        self.log: list[Logged] = []

    def throw(self, roll: Roll, why: RollLabel) -> tuple[int, ...]:
        return self.ask(Throw(why, roll)) if roll.count else ()

    def answer(self, question: Question[object]) -> Json:
        if len(self.log) == len(self._answers):
            raise _OpenQuestion(question)
        key, value = self._answers[len(self.log)]
        if key != question.why.key:
            raise _OpenQuestion(question)
        try:
            question.read(value)
        except InputError:
            raise _OpenQuestion(question) from None
        self.log.append(Logged(question, value))
        return value


def replay(procedure: Callable[[Asked], T], answers: Sequence[Answer]) -> Waiting | Finished[T]:
    """Run a procedure as far as the answers take it."""
    asked = Asked(answers)
    try:
        result = procedure(asked)
    except _OpenQuestion as stop:
        return Waiting(stop.question, tuple(asked.log), tuple(answers[len(asked.log) :]))
    return Finished(result, tuple(asked.log), tuple(answers[len(asked.log) :]))
