"""How fast the odds are: `python benchmarks/odds.py`. Times are CPU time, the median of runs."""

import os
import statistics
import subprocess
import sys
import tempfile
import time

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Idle threads would count as CPU time.

from wyrdhouse import odds
from wyrdhouse.app.rulesets import load_ruleset, select
from wyrdhouse.dice import Seeded
from wyrdhouse.odds.rounds import Fight, roll_fight
from wyrdhouse.rules import Ruleset

MAXED = "WS6 S4 T4 W3 I6 A4, sword, sword, heavy armour"
PLAIN = "mace"
DUELS_FOR_A_TENTH_OF_A_POINT = 960_000
RUNS = 9


def exact_duel(rules: Ruleset) -> float:
    """Every cache hangs on the ruleset, so a new copy of it starts cold."""
    cold = Ruleset(rules.compiled)
    first, second = odds.warrior(MAXED, cold, name="A"), odds.warrior(MAXED, cold, name="B")
    started = time.process_time()
    odds.duel(first, second)
    return time.process_time() - started


def rolled_rate(rules: Ruleset, text: str, duels: int) -> float:
    bout = Fight([odds.warrior(text, rules, name="A")], [odds.warrior(text, rules, name="B")])
    dice = Seeded(1)
    started = time.process_time()
    for _ in range(duels):
        roll_fight(dice, bout)
    return duels / (time.process_time() - started)


def whole_command(bytecode: str) -> float:
    """With compiled bytecode, as an installed copy has."""

    def spent() -> float:
        times = os.times()  # Windows gives 0 for children, so there it is by the clock.
        return times.children_user + times.children_system if os.name != "nt" else time.monotonic()

    env = os.environ | {"PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
    started = spent()
    command = [sys.executable, "-m", "wyrdhouse", "odds", "duel", MAXED, MAXED]
    subprocess.run(command, check=True, env=env, stdout=subprocess.DEVNULL)
    return spent() - started


def main() -> None:
    rules = load_ruleset(select())
    exact = statistics.median(exact_duel(rules) for _ in range(RUNS))
    plain = statistics.median(rolled_rate(rules, PLAIN, 2000) for _ in range(RUNS))
    maxed = statistics.median(rolled_rate(rules, MAXED, 500) for _ in range(RUNS))
    with tempfile.TemporaryDirectory() as bytecode:
        command = statistics.median(whole_command(bytecode) for _ in range(5))
    rolling = DUELS_FOR_A_TENTH_OF_A_POINT / maxed
    print(f"Exact duel of maxed heroes, cold caches  {exact * 1000:8.1f} ms")
    print(f"Rolled duels of plain humans             {plain:8,.0f} a second")
    print(f"Rolled duels of maxed heroes             {maxed:8,.0f} a second")
    print(f"Rolling those to 0.1 point would take    {rolling:8.0f} s")
    print(f"The exact answer's lead                  {rolling / exact:8,.0f} times")
    print(f"A whole `odds duel` command              {command:8.2f} s")


if __name__ == "__main__":
    main()
