"""A club's pages on a long season: `python -m benchmarks.club [BATTLES] [SECONDS]`.

Sixteen warbands play two rounds through the engine. Those reports and entries are then repeated
until BATTLES are on record, and again until ten times as many are. The rosters stay as they were,
so only the history differs. It all runs in a temporary folder, and on loopback.
"""

import gc
import os
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from itertools import chain, cycle, islice
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from tests.support.web import Visitor, invitation
from tests.support.wire import Wire
from wyrdhouse.app import members
from wyrdhouse.app.actors import ORGANISER
from wyrdhouse.app.battles import pairings, tracking
from wyrdhouse.app.battles.reports import Meeting
from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.app.demo import invent_battle
from wyrdhouse.app.rosters import sample
from wyrdhouse.app.rulesets import select
from wyrdhouse.app.sequences.runners import PostBattleRunner
from wyrdhouse.battle.tracker.taps import ButtonTap
from wyrdhouse.bots.campaign_bot import CampaignBot
from wyrdhouse.dice import Seeded
from wyrdhouse.warband.allowed import is_offered
from wyrdhouse.warband.lists import LIST
from wyrdhouse.web.server import start_django

WARBANDS, ROUNDS, PHONES, REPEATS = 16, 2, 30, 20
TAPS = 200
SITE = "/c/long/"


def played(repository):
    campaign = Campaign.start(repository, ORGANISER, "Long", select("buckner,madness"))
    offered = (each for each in campaign.rules.all(LIST) if is_offered(campaign.rules, each))
    lists = islice(cycle(offered), WARBANDS)
    ids = [
        campaign.found(sample(each.id, campaign.rules).but(name=f"Band {number}")).id
        for number, each in enumerate(lists)
    ]
    random, dice = Random(1), Seeded(1)
    for _ in range(ROUNDS):
        random.shuffle(ids)
        for pair in zip(ids[::2], ids[1::2], strict=True):
            meeting = Meeting.of(campaign, pair, "skirmish", "street")
            battle = invent_battle(campaign, meeting, random)
            for warband in pair:
                PostBattleRunner(campaign, warband, battle).play(dice, CampaignBot())
    return campaign


def lengthen(campaign, total, copy=lambda entry: entry):
    store = campaign.store
    real = store.battles(before=ROUNDS * WARBANDS // 2 + 1)
    history = cycle([(battle, store.entries(battle=battle.number)) for battle in real])
    with store.writing():
        for number in range(store.battles(last=1)[0].number + 1, total + 1):
            (battle, entries), last = next(history), store.last_entry()
            store.save_battle(battle.but(number=number, follows=last))
            numbered = enumerate(entries, last + 1)
            store.append([copy(entry).but(number=n, battle=number) for n, entry in numbered])


def open_table(campaign):
    number = pairings.arrange(campaign, ["band-0", "band-1"]).number
    pairings.set_scene(campaign, number, "street", "skirmish")
    tracking.begin(campaign, number, {})
    for model in islice(cycle(("a1", "b1", "a2", "b2")), TAPS):
        tracking.tap(campaign, number, ButtonTap(model=model, deed="critical"))


def pages(campaign):
    leader = campaign.store.roster("band-0").leader
    fought = campaign.store.battles(warband="band-0", last=1)[0].number
    return {
        "campaign": "",
        "roster": "w/band-0/",
        "tracker": "tonight/1/track/",
        "builder": "w/band-0/build/",
        "battles": "battles/",
        "after a battle": f"battles/{fought}/after/band-0/",
        "record": "record/band-0/",
        "standings": "season/",
        "the fallen": "season/fallen/",
        "a story": f"season/story/band-0/{leader}/",
    }


def cpu_times(ask):
    ask()
    for _ in range(REPEATS):
        started = time.process_time()
        ask()
        yield 1000 * (time.process_time() - started)


def time_pages(campaign, player, only=()):
    def read(path):
        return lambda: player.read(SITE + path)

    asks = {name: read(path) for name, path in pages(campaign).items() if name in (only or [name])}
    shown = {"X-Revision": f"r{campaign.store.revision()}"}
    asks["an idle poll"] = lambda: player.client.get(SITE, headers=shown)
    print(f"{len(campaign.store.scores())} battles, {campaign.store.last_entry()} entries")
    for name, ask in asks.items():
        times = list(cpu_times(ask))
        slowest = quantiles(times, n=20, method="inclusive")[-1]
        print(f"  {name:16} median {median(times):6.1f}  95th {slowest:6.1f} ms of CPU", flush=True)


def crowd(campaign, data, seconds):
    """Each phone acts once a second: it reads a page, or one time in five edits its roster."""
    paths = [path for name, path in pages(campaign).items() if name != "builder"]
    links = [
        invitation(campaign, f"Phone {n}", *[f"band-{n}"] * (n < WARBANDS)) for n in range(PHONES)
    ]
    serve = ["serve", "--lan", "--host=127.0.0.1", "--port=0", f"--data={data}"]

    def phone(number, port):
        wire, random, seen = Wire(port), Random(number), []
        wire.send(links[number], "join")
        end = time.monotonic() + seconds
        while (started := time.monotonic()) < end:
            try:
                if number < WARBANDS and random.random() < 0.2:
                    path = f"{SITE}w/band-{number}/build/"
                    status = wire.send(path, "give_gear", item="Dagger", reason="Found").status
                else:
                    status = wire.get(SITE + random.choice(paths)).status
            except (OSError, HTTPException) as error:
                status = type(error).__name__
            seen.append((status, time.monotonic() - started))
            time.sleep(max(0, started + 1 - time.monotonic()))
        return seen

    with subprocess.Popen(
        [sys.executable, "-m", "wyrdhouse", *serve], stdout=subprocess.PIPE
    ) as server:
        try:
            port = int(server.stdout.readline().rpartition(b":")[2].strip(b"/\r\n"))
            first = Wire(port)
            first.send(links[0], "join")
            for path in paths:  # As a server has, by the time that a crowd is on it.
                first.get(SITE + path)
            with ThreadPoolExecutor(PHONES) as pool:
                seen = list(chain(*pool.map(phone, range(PHONES), [port] * PHONES)))
        finally:
            server.kill()
    waits = [1000 * wait for _, wait in seen]
    print(
        f"{PHONES} phones for {seconds} s: {dict(Counter(status for status, _ in seen))}",
        flush=True,
    )
    print(f"  wall time: median {median(waits):.0f}, 95th {quantiles(waits, n=20)[-1]:.0f} ms")


def main(battles=200, seconds=15):
    os.environ.pop("DATABASE_URL", None)
    with TemporaryDirectory() as data:
        start_django(Path(data))
        from wyrdhouse.web.storage.store import DjangoRepository

        campaign = played(DjangoRepository())
        lengthen(campaign, battles)
        open_table(campaign)
        gc.freeze()  # A server does not carry what playing the season has left in memory.
        player = Visitor(HTTP_HOST="localhost")
        player.send(invitation(campaign, "Marta", "band-0"), "join")
        time_pages(campaign, player)
        crowd(campaign, data, seconds)
        members.give(campaign, "band-0", "marta")
        lengthen(campaign, 10 * battles)
        time_pages(campaign, player, only=("roster", "tracker"))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
