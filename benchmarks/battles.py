"""Battles a second on one core, in CPU time: `python benchmarks/battles.py [BATTLES] [RULES]`.

Each line plays Skirmishes on boards built beforehand. The first battles of a match-up also
compile its warriors, so they are timed apart from the rest.
"""

import sys
from time import process_time

from wyrdhouse.app.rosters import sample
from wyrdhouse.app.rulesets import load_ruleset, select
from wyrdhouse.battle.muster import new_battle
from wyrdhouse.battle.seeding import seeded_battle, table_for
from wyrdhouse.battle.turns import play
from wyrdhouse.bots.players import BOTS

SCENARIO, SETTING = "skirmish", "street"
BOARDS = 2
MATCHES = [("reikland", "undead"), ("skaven", "dwarf-treasure-hunters")]


def series(rules, rosters, tables, bot, seeds, watched=False):
    """CPU seconds and turns, for each battle on average."""
    began, turns = process_time(), 0
    for seed in seeds:
        players = [BOTS[bot](f"{seed}/{side}") for side in range(2)]
        progress = new_battle(rules, rosters, SCENARIO, SETTING)
        table = tables[seed % len(tables)]
        turns += play(seeded_battle(rules, progress, players, seed, table, watched=watched)).turns
    return (process_time() - began) / len(seeds), turns / len(seeds)


def show(what, seconds, turns):
    print(f"  {what:34} {1 / seconds:6.1f} a second {seconds * 1000:7.0f} ms {turns:5.1f} turns")


def multiplied(roster, times):
    return roster.but(warriors=tuple(w.but(count=w.count * times) for w in roster.warriors))


def main(battles=100, selection=""):
    rules, battles = load_ruleset(select(selection)), int(battles)
    tables = [table_for(rules, SCENARIO, SETTING, seed) for seed in range(BOARDS)]
    others = [sample(name, rules) for name in ("middenheim", "witch-hunters")]
    series(rules, others, tables, "sensible", range(4 * BOARDS))
    first, later = range(battles), range(battles, 2 * battles)
    for match in MATCHES:
        rosters = [sample(name, rules) for name in match]
        models = [sum(warrior.count for warrior in roster.warriors) for roster in rosters]
        print(f"{' against '.join(match)}, {models[0]} models against {models[1]}")
        show(f"sensible bot, first {battles}", *series(rules, rosters, tables, "sensible", first))
        show(f"sensible bot, next {battles}", *series(rules, rosters, tables, "sensible", later))
        show("the same, keeping events", *series(rules, rosters, tables, "sensible", later, True))
        show("plain rush", *series(rules, rosters, tables, "rush", later))
    hordes = [multiplied(sample(name, rules), 10) for name in MATCHES[0]]
    print(f"{' against '.join(MATCHES[0])}, ten times the warriors")
    show("sensible bot", *series(rules, hordes, tables, "sensible", range(max(1, battles // 30))))


if __name__ == "__main__":
    main(*sys.argv[1:])
