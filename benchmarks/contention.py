"""A tap on the tracker while the server is busy: `python -m benchmarks.contention [TAPS]`.

A real server runs on loopback, in a temporary folder. One phone taps a few times a second: first
alone, then while two bot games and an import run again and again, then alone once more. The
figures are by the clock, so run it on a machine that is otherwise idle.
"""

import os
import secrets
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from benchmarks.club import SITE, lengthen, open_table, played
from tests.support.serving import serving
from tests.support.wire import Wire
from wyrdhouse.app.archives import export_campaign
from wyrdhouse.formats.campaign import read_campaign
from wyrdhouse.web.server import start_django

BATTLES = 200
PAUSE = 0.2
MOST_ROUNDS = 200
TRACKER = f"{SITE}tonight/1/track/"


class Patient(Wire):
    """For requests that take long."""

    def __init__(self, port):
        super().__init__(port)
        self._connection.timeout = 600

    def upload(self, content):
        file = SimpleUploadedFile("long.json", content)
        fields = {"_action": "upload", "_once": secrets.token_hex(8), "file": file}
        token = self.cookies["csrftoken"].value
        headers = {"Content-Type": MULTIPART_CONTENT, "X-CSRFToken": token}
        return self._ask("POST", "/", encode_multipart(BOUNDARY, fields), headers)


def in_words_only(entry):
    """An import replays the record, and a warrior cannot die in it twice."""
    return entry.but(lines=tuple(line.but(effects=()) for line in entry.lines))


def taps(port, count):
    """For each, the milliseconds until it is saved, and until the page that follows has come."""
    phone, times = Wire(port), []
    for model in islice(cycle(("a1", "b1", "a2", "b2")), count):
        time.sleep(PAUSE)
        began = time.perf_counter()
        assert phone.send(TRACKER, "did", deed=f"{model} critical").status == 303
        saved = time.perf_counter()
        assert phone.get(TRACKER).status == 200
        times.append((1000 * (saved - began), 1000 * (time.perf_counter() - began)))
    return times


def bot_game(port):
    """Both sides are the bot's. As a browser would, it then fetches a game to watch."""
    phone, seats = Patient(port), {"first": "band-2", "second": "band-3"}
    reply = phone.send(f"{SITE}games/", "begin", scenario="skirmish", place="street", **seats)
    assert reply.status == 303
    assert phone.get(f"{SITE}games/1/watch/").status == 200


def busy_taps(port, count, content):
    """At least `count`, and until an import has been through all of its stages."""
    is_over, has_imported = threading.Event(), threading.Event()

    def import_once(port):
        assert Patient(port).upload(content).status == 303
        has_imported.set()

    def repeat(work, *arguments):
        for done in range(MOST_ROUNDS):
            if is_over.is_set():
                return done
            work(port, *arguments)
        raise RuntimeError("the load ended before the taps did")

    with ThreadPoolExecutor(3) as pool:
        games = [pool.submit(repeat, bot_game) for _ in range(2)]
        imports = pool.submit(repeat, import_once)
        try:
            times = taps(port, count)
            while not (has_imported.is_set() or imports.done()):
                times += taps(port, 4)
        finally:
            is_over.set()
    print(
        f"Meanwhile: bot games {sum(each.result() for each in games)}, imports {imports.result()}"
    )
    return times


def report(title, idle, busy):
    print(title)
    for name, measure in {
        "median": median,
        "95th percentile": lambda times: quantiles(times, n=20, method="inclusive")[-1],
        "slowest": max,
    }.items():
        alone, beside = measure(idle), measure(busy)
        print(
            f"  {name:16} idle {alone:5.0f} ms  busy {beside:5.0f} ms  {beside / alone:.1f} times"
        )


def main(count=200):
    os.environ.pop("DATABASE_URL", None)
    with TemporaryDirectory() as data:
        start_django(Path(data))
        from wyrdhouse.web.storage.store import DjangoRepository

        campaign = played(DjangoRepository())
        lengthen(campaign, BATTLES, in_words_only)
        content = export_campaign(campaign).encode()
        read_campaign(content.decode(), "long.json")  # If it would be refused, say so now.
        print(f"The import is {len(content) / 1e6:.1f} MB, of {BATTLES} battles", flush=True)
        open_table(campaign)
        with serving(data) as (port, _):
            assert Patient(port).send("/backups/", "back_up").status == 303  # Waits out the first.
            taps(port, 10)
            idle = taps(port, count // 2)
            busy = busy_taps(port, count, content)
            idle += taps(port, count // 2)
    for index, title in enumerate(("A tap, until it is saved", "With the page that follows")):
        report(title, [each[index] for each in idle], [each[index] for each in busy])


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
