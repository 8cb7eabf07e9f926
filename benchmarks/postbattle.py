"""What a post-battle sequence takes: `python -m benchmarks.postbattle [BATTLES] [RULES]`.

Each sample warband plays a season of made-up battles, in which a quarter of its models fall, with
the season bot making every choice. Taps are counted as the pages ask for them, with real dice.
"""

import sys
from collections import defaultdict
from math import ceil
from statistics import fmean, median, quantiles
from time import process_time

from tests.support.seasons import Season, answers_of, replayed
from wyrdhouse.app.rulesets import load_ruleset, select
from wyrdhouse.bots.campaign_bot import CampaignBot
from wyrdhouse.campaign.sequences import POST_BATTLE
from wyrdhouse.dice import Dice, Number, Pick, Player, Seeded, Throw
from wyrdhouse.warband.allowed import is_offered
from wyrdhouse.warband.lists import LIST
from wyrdhouse.web.postbattle.questions import shown

SHOPPING = ("rare-items", "dramatis-personae", "trading", "reallocation")
"""Counted together as the one tap that skips them."""


def taps_for(question):
    """On the page that asks it, with real dice."""
    page = shown(question)
    match question:
        case Throw(roll=roll):
            return ceil(roll.count / 2) if page.get("pairs") or page["twos"] else roll.count
        case Pick(least=least, most=most):
            return most + (least < most) + page["is_long"]
        case Number():
            return 1 if page["numbers"] else 4  # The field, two digits and the button.
    return 1 + page.get("is_long", False)


class Counting(Dice, Player):
    def __init__(self, seed):
        self._dice, self._player = Seeded(seed), CampaignBot()
        self.questions = []

    def throw(self, roll, why):
        self.questions.append(Throw(why, roll))
        return self._dice.throw(roll, why)

    def answer(self, question):
        self.questions.append(question)
        return self._player.answer(question)


def main(battles=4, chosen=""):
    rules = load_ruleset(select(chosen, (), ()))
    steps = {step.id for step in rules.steps(POST_BATTLE)}
    taps, played, hands = defaultdict(lambda: 1), [], {}

    def count(season, step, inputs, entry):
        if step.id in steps:
            spent = 0 if step.id in SHOPPING else sum(map(taps_for, hands[season].questions))
            taps[season, entry.battle, entry.warband] += spent
            played.append((len(answers_of(entry)), step, inputs, entry))
        hands[season].questions.clear()

    lists = [each.id for each in rules.all(LIST) if is_offered(rules, each)]
    started = process_time()
    for seed, pair in enumerate(zip(lists[::2], [*lists[1::2], lists[0]], strict=False)):
        hand = Counting(seed)
        season = Season(rules, pair, seed, hand, dice=hand, check=count)
        hands[season] = hand
        for _ in range(int(battles)):
            season.battle()
    spent = process_time() - started
    counts = list(taps.values())
    print(f"{len(counts)} sequences, {spent / len(counts):.2f} s of CPU each for the bot")
    print(
        f"taps beside the shopping: median {median(counts):g}, mean {fmean(counts):.1f}, "
        f"nine in ten at most {quantiles(counts, n=10)[-1]:.0f}; "
        f"{sum(count > 25 for count in counts)} over 25"
    )
    asked, step, inputs, entry = max(played, key=lambda each: each[0] * (each[1].id in SHOPPING))
    started = process_time()
    replayed(step, inputs, answers_of(entry)[:-1])
    print(f"the last tap of the longest shopping step ({asked}): {process_time() - started:.3f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
