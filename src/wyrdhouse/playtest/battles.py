"""A job of battles plays one pair of warbands, or a round robin, under each ruleset."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from itertools import combinations
from math import ceil
from typing import Annotated, NamedTuple

from pydantic import Field

from wyrdhouse.battle import turns
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.report import OUT_OF_ACTION, Result
from wyrdhouse.playtest.job import Batch, BattleSetup, Job, Measure, Observations
from wyrdhouse.playtest.sums import FigureKey, Sums

ALL = "all"
"""Figures of every battle have this group. A warband's is its number, and a pair's is `0v1`."""
RULES = "rules"
"""This group gives the share of battles in which each house rule came into play."""
TIMES = "times"
"""This group gives how many times a battle each house rule came into play."""

_IN_A_BATCH = 10
_FEWEST_FOR_PRECISION = 40
_MEASURES = {
    "wins": Measure("wins", is_share=True),
    "fallen": Measure("models out of action"),
    "routs": Measure("routs", is_share=True),
    "draws": Measure("draws", is_share=True),
    "turns": Measure("turns"),
    "casualties": Measure("models out of action"),
    "routed": Measure("battles ended by a rout", is_share=True),
}


class BattleId(NamedTuple):
    """This names one battle of a job. Its text, `arm-pair-number`, is enough to replay it."""

    arm: int
    pair: int
    number: int

    def __str__(self) -> str:
        return "-".join(map(str, self))


def versus(first: int, second: int) -> str:
    return f"{first}v{second}"


class BattlesJob(Job):
    battles: Annotated[int, Field(ge=1)]
    """Each pair of warbands fights this many under each arm."""
    precision: Annotated[float, Field(gt=0, lt=1)] | None = None
    """Stop once every win rate, and every change in one, is known to within this."""

    @cached_property
    def pairs(self) -> Sequence[tuple[int, int]]:
        return list(combinations(range(len(self.arms[0].rosters)), 2))

    @property
    def batches(self) -> int:
        return ceil(self.battles / _IN_A_BATCH) * len(self.pairs)

    @property
    def size(self) -> int:
        return self.battles * len(self.pairs) * len(self.arms)

    def setup(self, pair: int, number: int) -> BattleSetup:
        """Return a battle's setup. Each two share a scenario and a board, with sides swapped."""
        lap, stage = divmod(number // 2, len(self.stages))
        scenario, setting = self.stages[(stage + pair) % len(self.stages)]
        board = self.board(lap, of=ceil(self._expected / 2 / len(self.stages)))
        return BattleSetup(f"{self.seed}/{pair}/{number}", scenario, setting, board)

    @cached_property
    def _expected(self) -> int:
        """Return the battles that each pair needs. An even chance is known to about 1/√n."""
        if self.precision is None or self.battles * self.precision**2 < 1:
            return self.battles
        return ceil(self.precision**-2)

    def battle_id(self, name: str) -> BattleId:
        return BattleId(*self.numbers(name, len(self.pairs), self.battles))

    def retell(self, name: str) -> Iterator[str]:
        battle = self.begin(self.battle_id(name), watched=True)
        try:
            turns.play(battle)
        finally:
            yield from (f"Turn {event.turn}: {event.text}" for event in battle.log.entries)

    def begin(self, battle_id: BattleId, *, watched: bool = False) -> Battle:
        arm = self.arms[battle_id.arm]
        rosters = [arm.rosters[each] for each in self._seats(battle_id)]
        return self.battle(
            arm, rosters, self.setup(battle_id.pair, battle_id.number), watched=watched
        )

    def _seats(self, battle_id: BattleId) -> Sequence[int]:
        return self.pairs[battle_id.pair][:: -1 if battle_id.number % 2 else 1]

    def play(self, batch: int) -> Batch:
        lap, pair = divmod(batch, len(self.pairs))
        numbers = range(lap * _IN_A_BATCH, min(self.battles, (lap + 1) * _IN_A_BATCH))
        sums = Sums()
        crashes = tuple(
            crash
            for n in numbers
            for crash in self.under_each_arm(sums, partial(self._fight, pair, n), f"{pair}-{n}")
        )
        played = len(numbers) * len(self.arms) - len(crashes)
        return Batch(sums=tuple(sums.items()), battles=played, crashes=crashes)

    def _fight(self, pair: int, number: int, arm: int) -> Observations:
        battle_id = BattleId(arm, pair, number)
        battle = self.begin(battle_id)
        report, rules, seats = turns.play(battle), battle.rules, self._seats(battle_id)
        fallen = [fact for fact in report.facts if fact.kind == OUT_OF_ACTION]
        seen: dict[tuple[str, str], float] = {
            (ALL, "draws"): all(side.result is Result.DREW for side in report.sides),
            (ALL, "turns"): report.turns or 0,
            (ALL, "casualties"): sum(fact.amount for fact in fallen),
            (ALL, "routed"): any(side.rout for side in report.sides),
        }
        for own, other, side in zip(seats, reversed(seats), report.sides, strict=True):
            seen[str(own), "wins"] = seen[versus(own, other), "wins"] = side.result is Result.WON
            seen[str(own), "fallen"] = sum(
                f.amount for f in fallen if f.who.warband == side.warband
            )
            seen[str(own), "routs"] = side.rout is not None
        for rule in filter(rules.house_rule, rules.compiled["rules"]):
            seen[TIMES, rule] = battle.progress.acted.get(rule, 0)
            seen[RULES, rule] = seen[TIMES, rule] > 0
        return seen

    def measure(self, measure: str) -> Measure:
        return _MEASURES[measure]

    def questions(self) -> Sequence[tuple[str, str]]:
        """Of two warbands, the second's wins say nothing that the first's do not."""
        warbands = [str(each) for each in range(len(self.arms[0].rosters))]
        if len(warbands) == 2:
            own = [("0", "wins"), ("0", "fallen"), ("1", "fallen")]
            return [*own, (ALL, "turns"), (ALL, "routed")]
        overall = ((ALL, measure) for measure in ("turns", "casualties", "routed"))
        return [*((each, "wins") for each in warbands), *overall]

    def is_precise(self, sums: Sums, batches: int) -> bool:
        """It looks at widths alone, never at a verdict, so stopping early biases no claim."""
        laps, left_over = divmod(batches, len(self.pairs))
        if self.precision is None or left_over or laps * _IN_A_BATCH < _FEWEST_FOR_PRECISION:
            return False
        estimates = []
        for index, arm in enumerate(self.arms):
            for warband in map(str, range(len(arm.rosters))):
                estimates.append(sums[FigureKey(index, warband, "wins")].share())
                if arm.versus is not None:
                    estimates.append(
                        sums[FigureKey(index, warband, "wins", arm.versus)].change_in_share()
                    )
        return all(each.high - each.low <= 2 * self.precision for each in estimates)
