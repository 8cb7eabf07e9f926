"""Dice and choices for people.

A procedure is replayed from its checkpoint with the answers so far, and stops at the first
open question. Typed-in dice, resuming and undoing all come from that.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from wyrdhouse.dice.dice import Dice, RollLabel
from wyrdhouse.dice.player import Player
from wyrdhouse.dice.questions import Json, Question, Throw
from wyrdhouse.dice.roll import Roll
from wyrdhouse.errors import InputError

T = TypeVar("T")
Answers: TypeAlias = Iterable[tuple[str, Json]]
StandIn: TypeAlias = Callable[[str, Question[object]], Json]
"""It answers a question for whoever is asked, as a bot does, or returns None to leave it open."""


class Answer(NamedTuple):
    key: str
    value: Json

    def fits(self, question: Question[object]) -> bool:
        """Return whether it is a legal answer to the question. An upgrade may have changed it."""
        try:
            question.read(self.value)
        except InputError:
            return False
        return self.key == question.why.key


class Logged(NamedTuple):
    """It holds a question, and the answer that was given."""

    question: Question[object]
    value: Json

    @property
    def answer(self) -> Answer:
        return Answer(self.question.why.key, self.value)


@dataclass(frozen=True)
class Waiting:
    """A procedure has stopped at a question for `who`. The `stale` answers no longer fit."""

    question: Question[object]
    log: tuple[Logged, ...]
    stale: tuple[Answer, ...]
    who: str = ""

    def answered(self, answer: Answer) -> tuple[Answer, ...]:
        """Return the answers to replay next. A stale or illegal answer raises `InputError`."""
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
    """It unwinds the procedure. It is no `Exception`, so that no rule catches it by accident."""

    def __init__(self, who: str, question: Question[object]) -> None:
        self.who, self.question = who, question


class Replay:
    """It runs procedures whose players are `Asked`. One run may begin inside another."""

    def __init__(self, stand_in: StandIn = lambda who, question: None) -> None:
        self._stand_in = stand_in
        self._left: list[Answer] = []
        self._stale: list[Answer] = []
        self._log: list[Logged] = []

    def run(self, procedure: Callable[[], T], answers: Answers = ()) -> Waiting | Finished[T]:
        """Run a procedure as far as the answers, and then the stand-in, take it."""
        outer = self._left, self._stale, self._log
        self._left, self._stale, self._log = [Answer(*each) for each in answers], [], []
        try:
            return Finished(procedure(), tuple(self._log), (*self._stale, *self._left))
        except _OpenQuestion as stop:
            return Waiting(stop.question, tuple(self._log), tuple(self._stale), stop.who)
        finally:
            self._left, self._stale, self._log = outer

    def answer(self, who: str, question: Question[object]) -> Json:
        if self._left and not self._left[0].fits(question):
            self._left, self._stale = [], self._left
        if self._left:
            value = self._left.pop(0).value
        elif (value := self._stand_in(who, question)) is None:
            raise _OpenQuestion(who, question)
        self._log.append(Logged(question, value))
        return value


class Asked(Dice, Player):
    """It throws and chooses for one person in a replay. `who` tells him from the others."""

    def __init__(self, replay: Replay, who: str = "") -> None:
        self._replay, self._who = replay, who

    def throw(self, roll: Roll, why: RollLabel) -> tuple[int, ...]:
        return self.ask(Throw(why, roll)) if roll.count else ()

    def answer(self, question: Question[object]) -> Json:
        return self._replay.answer(self._who, question)


def replay(procedure: Callable[[Asked], T], answers: Answers) -> Waiting | Finished[T]:
    """Run a procedure for one person, as far as his answers take it."""
    replaying = Replay()
    return replaying.run(lambda: procedure(Asked(replaying)), answers)
