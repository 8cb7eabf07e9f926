"""How well the sensible bot plays: `python benchmarks/bots.py [ROUNDS] [RULES]`.

The sample warbands sit in a ring, and in a round each fights a Skirmish against both neighbours
and against itself. So both bots hold every warband equally often. Seats swap from round to round.
"""

import sys
from collections import Counter
from itertools import pairwise, product
from math import sqrt
from time import process_time

from wyrdhouse.app.rulesets import load_ruleset, select
from wyrdhouse.battle.muster import new_battle
from wyrdhouse.battle.scenarios import TURN_LIMIT
from wyrdhouse.battle.seeding import seeded_battle, table_for
from wyrdhouse.battle.turns import play
from wyrdhouse.bots.players import BOTS
from wyrdhouse.warband.allowed import is_offered
from wyrdhouse.warband.lists import LIST
from wyrdhouse.warband.samples import sample_roster

BOARDS = 4
SCENARIO, SETTING = "skirmish", "street"


def series(rules, pairs, opponent, rounds):
    """The results of the sensible bot, who holds the first warband of each pair."""
    tables = [table_for(rules, SCENARIO, SETTING, seed) for seed in range(BOARDS)]
    tally = Counter()
    for seed, (number, pair) in enumerate(product(range(rounds), pairs)):
        # A mirror match keeps its seats, to show whether the first has an edge.
        order = -1 if number % 2 and opponent != "sensible" else 1
        players = [BOTS["sensible"](seed), BOTS[opponent](seed)][::order]
        progress = new_battle(rules, pair[::order], SCENARIO, SETTING)
        report = play(
            seeded_battle(rules, progress, players, seed, tables[(seed + number // 2) % BOARDS])
        )
        tally[report.sides[::order][0].result] += 1
        tally.update(battles=1, turns=report.turns, limit=report.turns >= TURN_LIMIT)
    return tally


def share(count, total):
    """With a 95% interval."""
    chance = count / total
    return f"{chance:6.1%} ± {1.96 * sqrt(chance * (1 - chance) / total):.1%}"


def main(rounds=6, selection=""):
    rules = load_ruleset(select(selection))
    rosters = [sample_roster(rules, each) for each in rules.all(LIST) if is_offered(rules, each)]
    mirrors = [(each, each) for each in rosters]
    neighbours = list(pairwise([*rosters, rosters[0]]))
    ring = mirrors + neighbours + [pair[::-1] for pair in neighbours]
    for opponent, pairs in (("rush", ring), ("random", ring), ("sensible", mirrors * 2)):
        began, tally = process_time(), series(rules, pairs, opponent, int(rounds))
        total = tally["battles"]
        print(
            f"against {opponent:9}{total:5} battles  won {share(tally['won'], total)}"
            f"  at the limit {tally['limit'] / total:5.1%}  {tally['turns'] / total:4.1f} turns"
            f"  {process_time() - began:.0f} s",
            flush=True,
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
