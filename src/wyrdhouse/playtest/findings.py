"""Findings give each figure of a run with its interval, and say which differences are clear."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from wyrdhouse.playtest.battles import RULES, TIMES
from wyrdhouse.playtest.job import Measure
from wyrdhouse.playtest.running import PlaytestRun
from wyrdhouse.playtest.sums import Estimate, FigureKey, clear_differences


@dataclass(frozen=True)
class Findings:
    run: PlaytestRun

    def measure(self, key: FigureKey) -> Measure:
        if key.group in (RULES, TIMES):
            return Measure(key.measure, is_share=key.group == RULES)
        return self.run.job.measure(key.measure)

    def estimate(self, key: FigureKey) -> Estimate:
        found = self.run.sums[key]
        if self.measure(key).is_share:
            return found.share() if key.versus is None else found.change_in_share()
        mean, low, high = found.mean()
        return Estimate(mean, max(0, low) if key.versus is None else low, high)

    def rows(self) -> Iterator[tuple[FigureKey, int, Estimate]]:
        """Yield every figure, with the number of battles or seasons behind it."""
        for key in sorted(self.run.sums, key=lambda k: (k.versus is not None, *k[:3])):
            yield key, self.run.sums[key].n, self.estimate(key)

    @cached_property
    def contrasts(self) -> dict[FigureKey, bool]:
        """Say of each tested change whether it is clear, allowing for the number of comparisons."""
        job, sums = self.run.job, self.run.sums
        keys = [
            FigureKey(index, group, measure, arm.versus)
            for index, arm in enumerate(job.arms)
            if arm.versus is not None
            for group, measure in job.questions()
        ]
        clear = clear_differences({key: sums[key].p_value() for key in keys})
        return {key: key in clear for key in keys}
