"""What the odds give back."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

from wyrdhouse.combat import KNOCKED_DOWN, OUT_OF_ACTION, STANDING, STUNNED, AttackPlan
from wyrdhouse.combat.parry import Parry
from wyrdhouse.errors import InputError
from wyrdhouse.odds.notes import notes

MOST_LENGTHS = 100
_Z_95 = 1.96


@dataclass(frozen=True, kw_only=True)
class Budget:
    """How much to enumerate before rolling instead."""

    states: int = 1500
    """Positions between the rounds of a fight."""
    branches: int = 250_000
    """Ways for the dice to fall."""
    samples: int = 20_000
    """How often a question that is past either limit is rolled."""
    attacks: int = 250_000
    """Sampling stops after rolling this many attacks, so that the wait stays short."""
    seed: int = 0

    def __post_init__(self) -> None:
        if min(self.samples, self.attacks) < 1:
            raise InputError("a budget's samples and attacks are 1 or more")


USUAL = Budget()


class Attacks(NamedTuple):
    """Attacks that are alike, with the scores that they need."""

    by: str
    on: str
    number: int
    plan: AttackPlan
    parry: Parry | None = None

    @property
    def notes(self) -> list[tuple[str, str]]:
        """The rolls that have no one score to reach, each with how it is read."""
        return list(notes(self.plan.blow, self.parry))


def repeats(attacks: Iterable[Attacks], budget: Budget) -> int:
    """How often those attacks may be rolled."""
    return max(1, budget.attacks // (1 + sum(each.number for each in attacks)))


@dataclass(frozen=True, kw_only=True)
class Odds:
    samples: int | None = None
    """None if the answer is exact."""
    attacks: tuple[Attacks, ...] = ()
    """Those of the first round, for the pages to explain. Not public."""
    rules: frozenset[str] = frozenset()
    """The house rules that had a hand in them."""
    left_out: tuple[str, ...] = ()
    """Rules that react to a fight, which the odds do not run."""
    cautions: tuple[str, ...] = ()
    """Sentences on how a warrior differs from what may have been meant: a missing weapon, say."""

    def interval(self, chance: float) -> tuple[float, float]:
        """Wilson's 95% interval for one of its chances. An exact one has no width."""
        if not self.samples:
            return chance, chance
        spread = _Z_95**2 / self.samples
        middle = chance + spread / 2
        half = sqrt(spread * (chance * (1 - chance) + spread / 4))
        return max(0, (middle - half) / (1 + spread)), min(1, (middle + half) / (1 + spread))


@dataclass(frozen=True, kw_only=True)
class StrikeOdds(Odds):
    """The state in which one warrior's attacks or shots leave another."""

    states: Mapping[str, float]
    """By the id of a `state` entry."""

    @property
    def standing(self) -> float:
        return self.states.get(STANDING, 0.0)

    @property
    def knocked_down(self) -> float:
        return self.states.get(KNOCKED_DOWN, 0.0)

    @property
    def stunned(self) -> float:
        return self.states.get(STUNNED, 0.0)

    @property
    def out_of_action(self) -> float:
        return self.states.get(OUT_OF_ACTION, 0.0)

    @property
    def headline(self) -> float:
        """The one figure by which such odds are compared."""
        return self.out_of_action

    @property
    def chances(self) -> Mapping[str, float]:
        usual = dict.fromkeys((STANDING, KNOCKED_DOWN, STUNNED, OUT_OF_ACTION), 0.0)
        return {
            state.replace("-", "_"): chance for state, chance in {**usual, **self.states}.items()
        }


@dataclass(frozen=True, kw_only=True)
class SpellOdds(StrikeOdds):
    """The state in which one attempt at a spell leaves an enemy, failed castings included."""

    cast: float
    """The chance of the casting roll alone."""
    reasons: tuple[str, ...]
    """Each roll that it takes, in order."""


@dataclass(frozen=True, kw_only=True)
class FightOdds(Odds):
    """Who is left when a fight is fought to its end."""

    first: float
    second: float
    neither: float
    """Both sides fall together, or the fight never ends."""
    endless: float
    """The part of `neither` in which nobody can win."""
    lengths: tuple[float, ...]
    """The chance that it ends in round 1, round 2 and so on, until little is left."""
    mean_length: float | None
    """The mean number of rounds, in the fights that end."""

    @property
    def headline(self) -> float:
        """The one figure by which such odds are compared."""
        return self.first

    @property
    def chances(self) -> Mapping[str, float]:
        return {"first": self.first, "second": self.second, "neither": self.neither}
