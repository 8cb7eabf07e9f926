"""What strangers, and many rulesets, can cost the server.

python benchmarks/strangers.py memory [RULESETS]    a stranger asks for odds under each
python benchmarks/strangers.py editions [RULESETS]  one process loads and uses each, and lives on
python benchmarks/strangers.py cost [CALLERS]       the dearest questions, then that many at once
"""

import gc
import os
import socket
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from itertools import combinations, islice
from pathlib import Path
from time import perf_counter, sleep
from urllib.parse import urlencode

import psutil

from wyrdhouse import odds
from wyrdhouse.app.packs import installed_packs
from wyrdhouse.app.rosters import sample
from wyrdhouse.app.rulesets import load_ruleset
from wyrdhouse.rules import Selection
from wyrdhouse.warband.legality import problems
from wyrdhouse.warband.sheet import Band

LINES = 10
GIANT = "WS5 T5 W20 A20, sword, axe, heavy armour, helmet, frenzy"
HERO = "WS6 S4 T4 W3 I6 A4, sword, sword, heavy armour"
FOUR = {"rules": "buckner,madness,sewers", "beside": ["streamlined", "border-town", "core"]}
CROWD = dict.fromkeys("abcde", GIANT)
DEAREST = {
    "five giants, under four rulesets": {"ask": "duel", **CROWD, **FOUR},
    "five heroes, under four rulesets": {"ask": "duel", **dict.fromkeys("abcde", HERO), **FOUR},
    "two heroes, weighing each rule": {"ask": "duel", "a": HERO, "b": HERO, **FOUR},
    "a giant's attacks, under four": {"ask": "attack", **CROWD, **FOUR},
    "a fight that never ends, under four": {
        "ask": "duel",
        **dict.fromkeys("abcde", "S1 T10 W20 A20"),
        **FOUR,
    },
    "a giant's best kit against four": {"ask": "kit", **CROWD},
}


@contextmanager
def shared_server():
    """As on the internet, where whoever has not joined is a stranger. Yields it, with its port."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with tempfile.TemporaryDirectory() as data:
        address = f"http://127.0.0.1:{port}"
        options = ["--data", data, "--port", str(port), "--url", address]
        command = [sys.executable, "-m", "wyrdhouse", "serve", *options]
        with psutil.Popen(command, stdout=subprocess.DEVNULL) as server:
            try:
                wait_for(port)
                yield server, port
            finally:
                server.terminate()


def wait_for(port):
    for _ in range(240):
        with suppress(ConnectionError):
            if ask(port, {"ask": "attack"})[0] == 200:
                return
        sleep(0.5)
    sys.exit("The server did not start.")


def ask(port, question):
    """The answer's status, and how many seconds it took."""
    began, connection = perf_counter(), HTTPConnection("127.0.0.1", port, timeout=120)
    connection.request("GET", f"/odds/?{urlencode(question, doseq=True)}")
    response = connection.getresponse()
    response.read()
    connection.close()
    return response.status, perf_counter() - began


def megabytes(*processes):
    total = 0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total / 2**20


def with_workers(server):
    return megabytes(server, *server.children(recursive=True))


def show_peaks(readings, count):
    """Each line has the highest reading since the line before."""
    peak = 0
    for number, reading in enumerate(readings, 1):
        peak = max(peak, reading)
        if number % max(1, count // LINES) == 0:
            print(f"{number:5} rulesets: {peak:4.0f} MB", flush=True)
            peak = 0
    files = list(Path(os.environ["WYRDHOUSE_CACHE"]).iterdir())
    print(f"On disk: {len(files)} rulesets, {sum(f.stat().st_size for f in files) / 2**20:.0f} MB")


def memory(count=1000):
    """The server's and its workers' together."""
    (rules,) = (list(pack.rules) for pack in installed_packs() if pack.id == "buckner")

    def readings():
        for three in islice(combinations(rules, 3), count):
            question = {"ask": "duel", "a": "sword, shield", "b": "ghoul", "rules": ",".join(three)}
            status, _ = ask(port, question)
            assert status == 200, (status, three)
            yield with_workers(server)

    with shared_server() as (server, port):
        show_peaks(readings(), count)


def editions(count=1000):
    """A server replaces its workers now and then. This shows that nothing depends on that."""
    gc.set_threshold(20_000, 20, 50)  # As the server does.

    def readings():
        for price in range(count):
            pack = f"id: club\nrules: {{dear: {{patch: {{item.lantern: {{cost: {price}}}}}}}}}"
            rules = load_ruleset(Selection(club_packs={"club.yaml": pack}))
            roster = sample("reikland", rules)
            list(problems(Band(rules, roster), new=True))
            odds.duel(odds.from_roster(roster, roster.leader, rules), odds.warrior("ghoul", rules))
            yield megabytes(psutil.Process())

    show_peaks(readings(), count)


def cost(callers=40):
    with shared_server() as (server, port), ThreadPoolExecutor(callers) as crowd:
        for name, question in DEAREST.items():
            status, seconds = ask(port, question)
            print(f"{name:40} {status} {seconds:5.1f} s {with_workers(server):4.0f} MB", flush=True)
        dear = next(iter(DEAREST.values()))
        asked = [crowd.submit(ask, port, dear) for _ in range(callers)]
        sleep(1)
        print(f"Meanwhile, the empty form took {ask(port, {})[1]:.2f} s")
        answers = [each.result() for each in asked]
        for status, count in sorted(Counter(status for status, _ in answers).items()):
            slowest = max(seconds for each, seconds in answers if each == status)
            print(f"{count} of {callers} at once got {status}, the slowest in {slowest:.2f} s")


if __name__ == "__main__":
    measures = {each.__name__: each for each in (memory, editions, cost)}
    with tempfile.TemporaryDirectory() as cache:
        os.environ["WYRDHOUSE_CACHE"] = cache
        measures[sys.argv[1]](*map(int, sys.argv[2:]))
