"""How a playtest scales, and how often it cries wolf.

python benchmarks/playtests.py cores [BATTLES]    one worker against two; needs an idle machine
python benchmarks/playtests.py memory [BATTLES]   peak memory, at that many and ten times as many
python benchmarks/playtests.py null [REPEATS]     core against itself, on other dice
"""

import multiprocessing
import resource
import sys
from concurrent.futures import ProcessPoolExecutor

from wyrdhouse.app import playtests
from wyrdhouse.app.rosters import sample
from wyrdhouse.app.rulesets import select
from wyrdhouse.formats.rosters import read_roster
from wyrdhouse.playtest.battles import Battles
from wyrdhouse.playtest.findings import Findings
from wyrdhouse.playtest.running import run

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
    arms = playtests.arms(muster, select(), select())
    return playtests.planned(Battles, arms, ["skirmish"], battles=battles, boards=1)


def in_a_new_process(function, *arguments):
    """So that no run inherits another's caches."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def speed(battles, workers):
    return run(job(samples, battles), workers=workers).battles_per_second


def peak_megabytes(battles):
    run(job(samples, battles), workers=1)
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def cores(battles=600):
    one, two = (in_a_new_process(speed, battles, workers) for workers in (1, 2))
    print(f"{one:.1f} battles a second on one worker, {two:.1f} on two: {two / one:.2f} times")


def memory(battles=150):
    for count in (battles, battles * 10):
        print(f"{count} battles: {in_a_new_process(peak_megabytes, count):.0f} MB at most")


def null(repeats=100):
    base = job(patrols, 30)
    (arm,) = base.arms
    claims = 0
    for repeat in range(repeats):
        first = arm.but(salt=f"a{repeat}")
        twins = base.but(arms=(first, arm.but(versus=0, salt=f"b{repeat}")))
        claims += any(each.is_clear for each in Findings(run(twins, workers=1)).contrasts)
    print(f"{claims} of {repeats} repeats claimed a difference")


if __name__ == "__main__":
    {"cores": cores, "memory": memory, "null": null}[sys.argv[1]](*map(int, sys.argv[2:]))
