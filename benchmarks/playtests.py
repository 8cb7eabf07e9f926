"""How a playtest scales, and how often it cries wolf.

python benchmarks/playtests.py cores [BATTLES]    one worker against two; needs an idle machine
python benchmarks/playtests.py memory [BATTLES]   a worker's memory, at that many and ten times
python benchmarks/playtests.py seasons [SEASONS]  the same, for seasons of ten games
python benchmarks/playtests.py null [REPEATS]     core against itself, on other dice
"""

import multiprocessing
import sys
from concurrent.futures import ProcessPoolExecutor

import psutil

from wyrdhouse.app import playtests
from wyrdhouse.app.rosters import sample
from wyrdhouse.app.rulesets import select
from wyrdhouse.formats.rosters import read_roster
from wyrdhouse.playtest.battles import BattlesJob
from wyrdhouse.playtest.findings import Findings
from wyrdhouse.playtest.running import run
from wyrdhouse.playtest.seasons import SeasonsJob

PATROL = """
list: {}
heroes: [{{type: Mercenary Captain, equipment: [sword]}}]
henchmen: [{{type: Warrior, count: 2, equipment: [mace]}}]
"""


def samples(rules):
    return [sample(name, rules) for name in ("reikland", "undead")]


def patrols(rules):
    """Small, so that hundreds of whole playtests are affordable."""
    return [read_roster(PATROL.format(n), n, rules)[0] for n in ("Reikland", "Middenheim")]


def job(muster, battles):
    arms = playtests.arms_to_compare(muster, select(), select())
    return playtests.plan_job(BattlesJob, arms, ["skirmish"], battles=battles, boards=1)


def in_a_new_process(function, *arguments):
    """So that no run inherits another's caches."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def speed(battles, workers):
    return run(job(samples, battles), workers=workers).battles_per_second


def peak_megabytes(kind, size):
    """In every scenario, on the usual boards. It is read after each batch."""
    arms, held = playtests.arms_to_compare(samples, select(), select()), []
    run(
        playtests.plan_job(kind, arms, **size),
        workers=1,
        on_progress=lambda _: held.append(psutil.Process().memory_info().rss),
    )
    return max(held) / 2**20


def cores(battles=600):
    one, two = (in_a_new_process(speed, battles, workers) for workers in (1, 2))
    print(f"{one:.1f} battles a second on one worker, {two:.1f} on two: {two / one:.2f} times")


def memory(battles=100):
    for count in (battles, battles * 10):
        peak = in_a_new_process(peak_megabytes, BattlesJob, {"battles": count})
        print(f"{count} battles: {peak:.0f} MB at most")


def seasons(number=6):
    for count in (number, number * 10):
        peak = in_a_new_process(peak_megabytes, SeasonsJob, {"seasons": count, "games": 10})
        print(f"{count} seasons: {peak:.0f} MB at most")


def null(repeats=100):
    base = job(patrols, 30)
    (arm,) = base.arms
    claims = 0
    for repeat in range(repeats):
        first = arm.but(salt=f"a{repeat}")
        twins = base.but(arms=(first, arm.but(versus=0, salt=f"b{repeat}")))
        claims += any(Findings(run(twins, workers=1)).contrasts.values())
    print(f"{claims} of {repeats} repeats claimed a difference")


if __name__ == "__main__":
    measures = {each.__name__: each for each in (cores, memory, seasons, null)}
    measures[sys.argv[1]](*map(int, sys.argv[2:]))
