"""What a rule may ask a player. Answers are plain data, so that they can be stored."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, TypeAlias, TypeVar

from wyrdhouse.dice.dice import RollLabel
from wyrdhouse.dice.roll import Roll
from wyrdhouse.errors import InputError
from wyrdhouse.names import unknown

Json: TypeAlias = "bool | int | float | str | Sequence[Json] | Mapping[str, Json] | None"
T_co = TypeVar("T_co", covariant=True)


@dataclass(frozen=True)
class Question(ABC, Generic[T_co]):
    why: RollLabel

    @abstractmethod
    def read(self, answer: Json) -> T_co:
        """Return what the answer means. Raise `InputError` if it is not a legal one."""

    @abstractmethod
    def suggest(self) -> Json:
        """Return a sensible answer, for a player who has no opinion."""

    @abstractmethod
    def guess(self, random: Random) -> Json:
        """Return any legal answer."""

    @abstractmethod
    def describe(self, answer: Json) -> str:
        """Put a legal answer in words."""


@dataclass(frozen=True, slots=True)
class Option(Generic[T_co]):
    id: str
    label: str
    value: T_co
    detail: str = ""
    group: str = ""
    about: str = ""
    """It says what the thing on offer is or does, for a player who does not know it by name."""
    ref: str = ""
    """This names the entry on offer, so that a player can search for it and look it up."""


def _find(options: Sequence[Option[T_co]], answer: Json) -> Option[T_co]:
    for option in options:
        if option.id == answer:
            return option
    raise InputError(unknown("choice", str(answer), (option.id for option in options)))


@dataclass(frozen=True)
class Choice(Question[T_co]):
    """It asks for one of the options, by id. The first is the suggestion."""

    options: Sequence[Option[T_co]]

    def read(self, answer: Json) -> T_co:
        return _find(self.options, answer).value

    def suggest(self) -> Json:
        return self.options[0].id

    def guess(self, random: Random) -> Json:
        return random.choice(self.options).id

    def describe(self, answer: Json) -> str:
        return _find(self.options, answer).label


@dataclass(frozen=True)
class Pick(Question[tuple[T_co, ...]]):
    """It asks for `least` to `most` different options, by id. The earliest are the suggestion."""

    options: Sequence[Option[T_co]]
    least: int
    most: int

    def _picked(self, answer: Json) -> list[Option[T_co]]:
        if not isinstance(answer, list | tuple):
            raise InputError("pick from the options")
        picked = [_find(self.options, each) for each in answer]
        if len({option.id for option in picked}) < len(picked):
            raise InputError("pick each option once at most")
        if not self.least <= len(picked) <= self.most:
            wanted = self.most if self.least == self.most else f"{self.least} to {self.most}"
            raise InputError(f"pick {wanted}, not {len(picked)}")
        return picked

    def read(self, answer: Json) -> tuple[T_co, ...]:
        return tuple(option.value for option in self._picked(answer))

    def suggest(self) -> Json:
        return [option.id for option in self.options[: self.least]]

    def guess(self, random: Random) -> Json:
        count = random.randint(self.least, min(self.most, len(self.options)))
        return [option.id for option in random.sample(self.options, count)]

    def describe(self, answer: Json) -> str:
        return ", ".join(option.label for option in self._picked(answer)) or "none"


@dataclass(frozen=True)
class Number(Question[int]):
    """It asks for a whole number. The least is the suggestion."""

    least: int
    most: int

    def read(self, answer: Json) -> int:
        if type(answer) is not int or not self.least <= answer <= self.most:
            raise InputError(f"give a whole number from {self.least} to {self.most}")
        return answer

    def suggest(self) -> Json:
        return self.least

    def guess(self, random: Random) -> Json:
        return random.randint(self.least, self.most)

    def describe(self, answer: Json) -> str:
        return str(answer)


@dataclass(frozen=True)
class Throw(Question[tuple[int, ...]]):
    """It asks for the faces of real dice. The suggestion is a fair throw."""

    roll: Roll

    def read(self, answer: Json) -> tuple[int, ...]:
        given = answer if isinstance(answer, list | tuple) else [answer]
        faces = tuple(f for f in given if type(f) is int and 1 <= f <= self.roll.sides)
        if not len(given) == len(faces) == self.roll.count:
            dice = "one die" if self.roll.count == 1 else f"{self.roll.count} dice"
            raise InputError(f"{self.roll} takes {dice}, showing 1 to {self.roll.sides}")
        return faces

    def suggest(self) -> Json:
        return self.guess(Random())

    def guess(self, random: Random) -> Json:
        return [random.randint(1, self.roll.sides) for _ in range(self.roll.count)]

    def describe(self, answer: Json) -> str:
        return f"{self.roll}: {', '.join(map(str, self.read(answer)))}"
