"""The battle report: all that the post-battle sequence knows of a game, real or simulated."""

from collections.abc import Iterator
from enum import StrEnum

from wyrdhouse.rules import Value
from wyrdhouse.warband.effects import Effect


class Result(StrEnum):
    WON = "won"
    LOST = "lost"
    DREW = "drew"


class Rout(StrEnum):
    FAILED = "failed"
    VOLUNTARY = "voluntary"


class Who(Value):
    """A warrior or a group; with no warrior, the warband as a whole."""

    warband: str
    warrior: str | None = None


class Fact(Value):
    """Something that happened. Packs declare the kinds, as `fact` entries.

    An `out-of-action` fact has the fallen as `who`, and whoever felled him as `by`.
    """

    kind: str
    who: Who
    by: Who | None = None
    amount: int = 1
    about: str = ""
    """The ref of the item, spell or test concerned."""


class Side(Value):
    warband: str
    result: Result
    rating: int
    """Before the battle."""
    rout: Rout | None = None
    absent: tuple[str, ...] = ()
    """Warriors and groups who took no part."""
    effects: tuple[Effect, ...] = ()
    """Lasting changes settled at the table, such as a burst gun, and the club's typed awards."""


class BattleReport(Value):
    scenario: str
    """A scenario's id, or the name of one of the club's own."""
    setting: str = "street"
    turns: int | None = None
    sides: tuple[Side, ...]
    facts: tuple[Fact, ...] = ()

    def side(self, warband: str) -> Side:
        return next(side for side in self.sides if side.warband == warband)

    def about(self, who: Who, kind: str) -> Iterator[Fact]:
        return (fact for fact in self.facts if fact.kind == kind and fact.who == who)

    def done_by(self, who: Who, kind: str) -> Iterator[Fact]:
        return (fact for fact in self.facts if fact.kind == kind and fact.by == who)
