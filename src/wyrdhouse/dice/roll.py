"""Dice expressions, as the rulebook writes them."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from wyrdhouse.errors import InputError
from wyrdhouse.names import quoted

MOST_DICE = 50
MOST_SIDES = 100
MOST_THROWS_SORTED = 6**6
LARGEST_TOTAL = 1_000_000

_MINUS_SIGNS = str.maketrans("−–", "--")
_EXPRESSION = re.compile(
    r"(?:(?P<base>\d{1,6})\+)?(?:(?P<end>best|highest|worst|lowest)(?P<keep>\d?)of)?"
    r"(?P<count>\d{0,6})d(?P<sides>\d{1,6})"
    r"(?:[x*×](?P<times>\d{1,6}))?(?P<plus>[+-]\d{1,6})?|(?P<fixed>-?\d{1,9})"
)


@dataclass(frozen=True, slots=True)
class Roll:
    """A roll sums `count` dice, multiplies that by `times`, and adds `plus`.

    >>> Roll.parse("100+D6x10").total([3])
    130
    >>> Roll.parse("D66").total([3, 6])
    36
    """

    count: int
    sides: int = 6
    times: int = 1
    plus: int = 0
    as_digits: bool = False
    keep: int = 0
    """Only so many of the highest dice count, or if it is negative, of the lowest."""

    @staticmethod
    @lru_cache(maxsize=1024)
    def parse(text: str) -> "Roll":
        match = _EXPRESSION.fullmatch("".join(text.lower().split()).translate(_MINUS_SIGNS))
        if not match:
            raise InputError(f"{quoted(text)} is not a roll such as D6, 2D6+1 or 100+D6x10")
        roll = Roll(0, plus=int(match["fixed"])) if match["fixed"] else _dice(match, text)
        totals = roll.totals()
        if max(-totals[0], totals[-1]) > LARGEST_TOTAL:
            raise InputError(f"{quoted(text)} is over the limit of {LARGEST_TOTAL:,} for a roll")
        return roll

    def total(self, faces: Sequence[int]) -> int:
        if self.keep:
            faces = sorted(faces, reverse=self.keep > 0)[: abs(self.keep)]
        score = faces[0] * 10 + faces[1] if self.as_digits else sum(faces)
        return score * self.times + self.plus

    def totals(self) -> Sequence[int]:
        """Return every total that it can come to, from the lowest."""
        if self.as_digits:
            return sorted(self.chances())
        lowest, highest = (self.total([face] * self.count) for face in (1, self.sides))
        return range(lowest, highest + 1, self.times)

    def chances(self) -> Mapping[int, float]:
        """Return each total, with its probability."""
        return _chances(self)

    @property
    def mean(self) -> float:
        return sum(score * chance for score, chance in self.chances().items())

    def chance(self, scores: Container[int], kept: Sequence[int] = ()) -> float:
        """Return the chance of one of the scores, if some faces are kept and the rest thrown."""
        throws = list(product(range(1, self.sides + 1), repeat=self.count - len(kept)))
        return sum(self.total((*kept, *throw)) in scores for throw in throws) / len(throws)

    def all_but_the_worst(self, faces: tuple[int, ...], scores: Container[int]) -> tuple[int, ...]:
        """Return the faces to keep, for the best chance of the scores with one die thrown again."""
        choices = (faces[:at] + faces[at + 1 :] for at in range(len(faces)))
        return max(choices, key=lambda kept: self.chance(scores, kept))

    def rest(self, kept: Sequence[int]) -> "Roll":
        """Return the dice to throw again, when those faces are kept."""
        return Roll(self.count - len(kept), self.sides) if kept else self

    def __str__(self) -> str:
        if not self.count:
            return str(self.plus)
        dice = "D66" if self.as_digits else f"{self.count if self.count > 1 else ''}D{self.sides}"
        if self.keep:
            number = f" {abs(self.keep)}" if abs(self.keep) > 1 else ""
            dice = f"{'best' if self.keep > 0 else 'worst'}{number} of {dice}"
        dice += f"x{self.times}" if self.times != 1 else ""
        if self.plus > self.sides:
            return f"{self.plus}+{dice}"
        return f"{dice}{self.plus:+}" if self.plus else dice


def _dice(match: re.Match[str], text: str) -> Roll:
    count, sides, times = int(match["count"] or 1), int(match["sides"]), int(match["times"] or 1)
    if not (1 <= count <= MOST_DICE and 2 <= sides <= MOST_SIDES):
        cause = f"the limit is 1 to {MOST_DICE} dice, of 2 to {MOST_SIDES} sides"
        raise InputError(f"{quoted(text)}: {cause}")
    if not times:
        raise InputError(f"{quoted(text)}: multiply by 1 or more")
    plus = int(match["base"] or 0) + int(match["plus"] or 0)
    if match["end"]:
        keep = int(match["keep"] or 1)
        if not 0 < keep < count or sides**count > MOST_THROWS_SORTED:
            raise InputError(f"{quoted(text)}: keep fewer dice than are thrown, of six D6 at most")
        return Roll(count, sides, times, plus, keep=keep if match["end"][0] in "bh" else -keep)
    if (count, sides) == (1, 66):
        return Roll(2, 6, times, plus, as_digits=True)
    return Roll(count, sides, times, plus)


@lru_cache(maxsize=256)
def _chances(roll: Roll) -> Mapping[int, float]:
    if roll.keep:
        totals = Counter(map(roll.total, product(range(1, roll.sides + 1), repeat=roll.count)))
        return {total: count / totals.total() for total, count in totals.items()}
    ways = {0: 1}
    for worth in (10, 1) if roll.as_digits else (1,) * roll.count:
        grown: dict[int, int] = defaultdict(int)
        for score, count in ways.items():
            for face in range(1, roll.sides + 1):
                grown[score + face * worth] += count
        ways = grown
    throws = roll.sides**roll.count
    chances: dict[int, float] = defaultdict(float)
    for score, count in ways.items():
        chances[score * roll.times + roll.plus] += count / throws
    return dict(chances)


D3 = Roll(1, 3)
D6 = Roll(1)
TWO_D6 = Roll(2)
D66 = Roll(2, as_digits=True)
