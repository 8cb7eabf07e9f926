"""This source beside another: `python benchmarks/side_by_side.py OTHER_SRC [ROUNDS]`.

It measures start-up, `odds duel`, the builder and the shop in CPU time. The two sources take turns,
each with a cache of its own, and the least of the rounds counts. It all runs in a temporary folder.
"""

import json
import os
import resource
import subprocess
import sys
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time

ROOT = Path(__file__).resolve().parents[1]
MOST = 1.2
ROSTER = """
name: Blades
list: Reikland
heroes:
  - {type: Mercenary Captain, equipment: [sword, pistol]}
  - {type: Champion, equipment: [axe], skills: [dodge]}
henchmen:
  - {type: Marksman, count: 3, equipment: [crossbow]}
"""
COMMANDS = {
    "--help": ["--help"],
    "lists show": ["lists", "show", "undead"],
    "roster check": ["roster", "check", "blades.yaml"],
    "odds duel, by gear": ["odds", "duel", "mace, mace", "sword, shield"],
    "odds duel, by type": ["odds", "duel", "vampire, sword", "troll slayer"],
}
EVERY_GRADE = ", every grade"


def seconds_of(work):
    began = process_time()
    work()
    return process_time() - began


def least(work):
    return min(seconds_of(work) for _ in range(4))


def tap(answer, option, show_shop):
    answer(option)
    show_shop()


def new_campaign(repository, name, selection):
    """Return its address, and a function that answers a sequence which has reached the shop."""
    from tests.support.campaigns import answer, enter, fight
    from wyrdhouse.app.actors import ORGANISER
    from wyrdhouse.app.campaigns import Campaign
    from wyrdhouse.dice import Throw

    campaign = enter(Campaign.start(repository, ORGANISER, name, selection), "Blades", "Court")
    runner, random = fight(enter(campaign, "Claw"))[0], Random(1)
    runner.go_on()
    while (prompt := runner.prompt()).step.id != "trading":
        asked = prompt.question
        answer(runner, asked.guess(random) if isinstance(asked, Throw) else asked.suggest())
    return f"/c/{campaign.id}/", partial(answer, runner)


def time_pages(data):
    """Print the seconds of each page as JSON. This runs in a process of the source in question."""
    from wyrdhouse.web.server import start_django

    start_django(Path(data))
    from tests.support.web import Visitor
    from wyrdhouse.app import house_rules
    from wyrdhouse.rules import Selection
    from wyrdhouse.web.storage.store import DjangoRepository

    visitor = Visitor(HTTP_HOST="localhost")
    visitor.read("/")
    times = {"server, to its first page": process_time()}
    selections = {"": Selection()}
    if Path(house_rules.__file__).with_name("allowing.py").exists():
        from wyrdhouse.app.house_rules.allowing import with_every_grade

        selections[EVERY_GRADE] = with_every_grade(Selection())
    for which, selection in selections.items():
        site, answer = new_campaign(DjangoRepository(), f"Trial{which}", selection)
        times[f"builder{which}"] = least(partial(visitor.read, f"{site}w/claw/build/"))
        times[f"a warrior's page{which}"] = least(partial(visitor.read, f"{site}w/claw/build/w1/"))
        shop = partial(visitor.read, f"{site}battles/1/after/blades/")
        times[f"shop{which}"] = least(shop)
        times[f"shop, the Hired Swords{which}"] = seconds_of(
            partial(tap, answer, "hired-sword", shop)
        )
        answer("done", "buy", "w1")
        shop()
        purchases = (partial(tap, answer, item, shop) for item in ("lantern", "rope-and-hook"))
        times[f"shop, a purchase{which}"] = min(map(seconds_of, purchases))
    print(json.dumps(times))


def run(source, folder, *arguments):
    """Return the CPU seconds of a Python process under that source, and what it printed."""
    paths = {"PYTHONPATH": f"{source}{os.pathsep}{ROOT}", "WYRDHOUSE_CACHE": str(folder / "cache")}
    dropped = ("DATABASE_URL", "PYTHONDONTWRITEBYTECODE")
    environment = {key: value for key, value in os.environ.items() if key not in dropped} | paths
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    command = [sys.executable, *arguments]
    printed = subprocess.check_output(command, cwd=folder, env=environment)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before, printed


def one_round(source, folder):
    times = {
        name: run(source, folder, "-m", "wyrdhouse", *arguments)[0]
        for name, arguments in COMMANDS.items()
    }
    with TemporaryDirectory() as data:
        return times | json.loads(run(source, folder, __file__, "--pages", data)[1])


def main(other, rounds=3):
    sources, found = (Path(other).resolve(), ROOT / "src"), ([], [])
    with TemporaryDirectory() as first, TemporaryDirectory() as second:
        folders, cold = (Path(first), Path(second)), []
        for source, folder in zip(sources, folders, strict=True):
            (folder / "blades.yaml").write_text(ROSTER, "utf-8")
            cold.append(run(source, folder, "-m", "wyrdhouse", *COMMANDS["lists show"])[0])
        for _ in range(int(rounds)):
            for source, folder, times in zip(sources, folders, found, strict=True):
                times.append(one_round(source, folder))
    theirs, ours = ({name: min(t[name] for t in each) for name in each[0]} for each in found)
    print(f"{'ms of CPU':38}{'other':>8}{'this':>8}{'ratio':>8}")
    for name, seconds in ours.items():
        show(name, theirs.get(name) or theirs[name.removesuffix(EVERY_GRADE)], seconds)
    show("the first command after an install", *cold)


def show(name, theirs, ours):
    verdict = "  over" if ours > MOST * theirs else ""
    print(f"{name:38}{1000 * theirs:8.0f}{1000 * ours:8.0f}{ours / theirs:8.2f}{verdict}")


if __name__ == "__main__":
    if sys.argv[1] == "--pages":
        time_pages(sys.argv[2])
    else:
        main(*sys.argv[1:])
