"""What decides each scenario: `python benchmarks/scenarios.py [BATTLES] [RULES] [SCENARIO...]`.

Sensible bots fight each simulated scenario that has a line of `victory`, on one board. The sample
warbands sit in a ring, and each battle takes the next few of them.
"""

import sys
from collections import Counter
from time import process_time

from wyrdhouse.app.rulesets import load_ruleset, select
from wyrdhouse.battle.goals.victory import lines_carried_out
from wyrdhouse.battle.muster import new_battle
from wyrdhouse.battle.report import DEFAULT_SETTING
from wyrdhouse.battle.scenarios import SCENARIOS
from wyrdhouse.battle.scenarios.goals import Ending, LastOnField
from wyrdhouse.battle.seeding import seeded_battle, table_for
from wyrdhouse.battle.turns import play
from wyrdhouse.bots.players import BOTS
from wyrdhouse.warband.allowed import is_offered
from wyrdhouse.warband.lists import LIST
from wyrdhouse.warband.samples import sample_roster

CAUSES = OBJECTIVE, ROUT, OTHER, DRAW = "objective", "rout", "other", "draw"


def cause_of_result(scenario, battle):
    """A line that only names the winner once all his enemies have routed counts as a rout."""
    winners = battle.progress.winners
    if not winners:
        return DRAW
    losers = [side for side in battle.sides.values() if side.id not in winners]
    is_a_rout = bool(losers) and all(side.rout for side in losers)
    results = {scenario.victory[number - 1].result for number in lines_carried_out(battle)}
    plays_on = scenario.last_on_field is LastOnField.PLAYS_ON
    if results & {Ending.WIN, Ending.LOSE} and (plays_on or not is_a_rout):
        return OBJECTIVE
    return ROUT if is_a_rout else OTHER


def series(rules, scenario, rosters, battles):
    """How many of the battles each cause decided."""
    setting, count = next(iter(scenario.settings), DEFAULT_SETTING), scenario.warbands.fewest
    table, tally = table_for(rules, scenario.id, setting, 0), Counter()
    for seed in range(battles):
        seated = [rosters[(seed * count + seat) % len(rosters)] for seat in range(count)]
        players = [BOTS["sensible"](seed) for _ in seated]
        progress = new_battle(rules, seated, scenario.id, setting)
        play(battle := seeded_battle(rules, progress, players, seed, table))
        tally[cause_of_result(scenario, battle)] += 1
    return tally


def row(name, tally, began):
    counts = "".join(f"{tally[cause]:10}" for cause in CAUSES)
    print(f"{name:34}{counts}{process_time() - began:8.0f} s", flush=True)


def main(battles=10, selection="", *ids):
    rules = load_ruleset(select(selection))
    rosters = [sample_roster(rules, each) for each in rules.all(LIST) if is_offered(rules, each)]
    wanted = [rules.get(SCENARIOS, each) for each in ids] or rules.all(SCENARIOS)
    print(f"{'':34}" + "".join(f"{cause:>10}" for cause in CAUSES))
    start, total = process_time(), Counter()
    for scenario in (each for each in wanted if each.victory and not each.tabletop_only):
        began, tally = process_time(), series(rules, scenario, rosters, int(battles))
        row(scenario.id, tally, began)
        total += tally
    row("in all", total, start)


if __name__ == "__main__":
    main(*sys.argv[1:])
