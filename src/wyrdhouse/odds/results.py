"""The odds take and return these values."""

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
    """A budget says how much to enumerate before rolling instead."""

    states: int = 1500
    """A fight may have so many positions between its rounds."""
    branches: int = 250_000
    """The dice may fall in so many ways."""
    samples: int = 20_000
    """A question that is past either limit is rolled so often."""
    attacks: int = 250_000
    """Sampling stops after rolling this many attacks, so that the wait stays short."""
    seed: int = 0

    def __post_init__(self) -> None:
        if min(self.samples, self.attacks) < 1:
            raise InputError("a budget's samples and attacks are 1 or more")


USUAL = Budget()


class Attacks(NamedTuple):
    """These attacks are alike, and the plan holds the scores that they need."""

    by: str
    on: str
    number: int
    plan: AttackPlan
    parry: Parry | None = None

    @property
    def notes(self) -> list[tuple[str, str]]:
        """Return the rolls that have no one score to reach, each with how it is read."""
        return list(notes(self.plan.blow, self.parry))


def repeats(attacks: Iterable[Attacks], budget: Budget) -> int:
    """Return how often those attacks may be rolled."""
    return max(1, budget.attacks // (1 + sum(each.number for each in attacks)))


@dataclass(frozen=True, kw_only=True)
class Odds:
    samples: int | None = None
    """It is None if the answer is exact."""
    attacks: tuple[Attacks, ...] = ()
    """These are the attacks of the first round, for the pages to explain. They are not public."""
    rules: frozenset[str] = frozenset()
    """These house rules had a hand in them."""
    left_out: tuple[str, ...] = ()
    """These rules react to a fight, and the odds do not run them, or not all of what they do."""
    cautions: tuple[str, ...] = ()
    """Each says how a warrior differs from what may have been meant, as by a missing weapon."""

    def interval(self, chance: float) -> tuple[float, float]:
        """Return Wilson's 95% interval for one of its chances. An exact one has no width."""
        if not self.samples:
            return chance, chance
        spread = _Z_95**2 / self.samples
        middle = chance + spread / 2
        half = sqrt(spread * (chance * (1 - chance) + spread / 4))
        return max(0, (middle - half) / (1 + spread)), min(1, (middle + half) / (1 + spread))


@dataclass(frozen=True, kw_only=True)
class StrikeOdds(Odds):
    """These are the odds of each state in which attacks or shots may leave a warrior."""

    states: Mapping[str, float]
    """Its keys are the ids of `state` entries."""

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
        """Return the one figure by which such odds are compared."""
        return self.out_of_action

    @property
    def chances(self) -> Mapping[str, float]:
        usual = dict.fromkeys((STANDING, KNOCKED_DOWN, STUNNED, OUT_OF_ACTION), 0.0)
        return {
            state.replace("-", "_"): chance for state, chance in {**usual, **self.states}.items()
        }


@dataclass(frozen=True, kw_only=True)
class SpellOdds(StrikeOdds):
    """These are the odds of each state after one attempt at a spell, failed castings included."""

    cast: float
    """This is the chance of the casting roll alone."""
    reasons: tuple[str, ...]
    """They describe each roll that the spell takes, in order."""


@dataclass(frozen=True, kw_only=True)
class FightOdds(Odds):
    """These are the odds of who is left when a fight is fought to its end."""

    first: float
    second: float
    neither: float
    """Both sides fall together, or the fight never ends."""
    endless: float
    """This is the part of `neither` in which nobody can win."""
    lengths: tuple[float, ...]
    """It holds the chance that the fight ends in round 1, 2 and so on, until little is left."""
    mean_length: float | None
    """This is the mean number of rounds, in the fights that end."""

    @property
    def headline(self) -> float:
        """Return the one figure by which such odds are compared."""
        return self.first

    @property
    def chances(self) -> Mapping[str, float]:
        return {"first": self.first, "second": self.second, "neither": self.neither}
