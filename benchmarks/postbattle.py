"""What a post-battle sequence takes: `python -m benchmarks.postbattle [BATTLES] [RULES]`.

Each sample warband plays a season of made-up battles, in which a quarter of its models fall, with
the season bot making every choice. A tap is one question: a throw of the dice, or a choice.
"""

import sys
from collections import defaultdict
from statistics import fmean, median, quantiles
from time import process_time

from tests.support.seasons import Season, answers_of, replayed
from wyrdhouse.app.rulesets import load_ruleset, select
from wyrdhouse.bots.steward import Steward
from wyrdhouse.campaign.postbattle import POST_BATTLE
from wyrdhouse.warband.lists import LIST

SHOPPING = ("rare-items", "dramatis-personae", "trading", "reallocation")
"""Counted as the one tap that leaves each, where it asks anything."""


def main(battles=4, chosen=""):
    rules = load_ruleset(select(chosen, (), ()))
    steps = {step.id for step in rules.steps(POST_BATTLE)}
    taps, played = defaultdict(int), []

    def count(season, step, situation, entry):
        if step.id in steps:
            asked = len(answers_of(entry))
            taps[season, entry.battle, entry.warband] += (
                min(asked, 1) if step.id in SHOPPING else asked
            )
            played.append((asked, step, situation, entry))

    lists = [each.id for each in rules.all(LIST)]
    started = process_time()
    for seed, pair in enumerate(zip(lists[::2], [*lists[1::2], lists[0]], strict=False)):
        season = Season(rules, pair, seed, Steward(), check=count)
        for _ in range(int(battles)):
            season.battle()
    spent = process_time() - started
    counts = list(taps.values())
    print(f"{len(counts)} sequences, {spent / len(counts):.2f} s of CPU each for the bot")
    print(
        f"taps beside the shopping: median {median(counts):g}, mean {fmean(counts):.1f}, "
        f"nine in ten at most {quantiles(counts, n=10)[-1]:.0f}"
    )
    asked, step, situation, entry = max(played, key=lambda each: each[0] * (each[1].id in SHOPPING))
    started = process_time()
    replayed(step, situation, answers_of(entry)[:-1])
    print(f"the last tap of the longest shopping step ({asked}): {process_time() - started:.3f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
