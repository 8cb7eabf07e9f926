"""The command itself, in a process of its own. Every server here listens on loopback only."""

import os
import re
import socket
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPException
from itertools import count, cycle

import pytest

from tests.support.serving import run, serving
from tests.support.wire import Wire

pytestmark = pytest.mark.slow

DEMO = "/c/the-siege-of-nowhere/"


def test_it_sets_itself_up_keeps_its_data_and_restores_a_backup(tmp_path):
    data = tmp_path / "new" / "folder"
    with serving(data, "--demo") as (port, _):
        assert "The Siege of Nowhere" in Wire(port).get("/").text
        assert "--accent" in Wire(port).get("/static/shell/theme.css").text
        for header in ("X-Forwarded-For", "Forwarded", "X-Forwarded-Host"):
            assert Wire(port, {header: "127.0.0.1"}).get(DEMO).status == 403
        exported = Wire(port).get(f"{DEMO}export/").text
    key = (data / "secret-key").read_text("utf-8")
    with serving(data) as (port, _):
        assert "Clan Cheesepurse" in Wire(port).get(DEMO).text
        deadline = time.monotonic() + 60
        while not (backups := list(data.glob("backups/*/*.gz"))) and time.monotonic() < deadline:
            time.sleep(0.2)
    assert (data / "secret-key").read_text("utf-8") == key

    assert run("restore", tmp_path / "new-laptop", backups[0]).returncode == 0
    with serving(tmp_path / "new-laptop") as (port, _):
        assert Wire(port).get(f"{DEMO}export/").text == exported


def test_on_a_lan_only_the_printed_link_makes_an_organiser(tmp_path):
    with serving(tmp_path, "--lan", "--host=127.0.0.1") as (port, printed):
        assert "█" in printed
        browser = Wire(port, {"Host": "localhost"})
        assert browser.get("/new/").status == 403
        browser.send(re.search(r"/organiser/\S+", printed)[0], "claim")
        assert browser.send("/new/", "start", name="Ashes").status == 303
        assert "<svg" in browser.get("/c/ashes/players/").text.partition("The address")[2]


def test_behind_a_proxy_each_caller_is_counted_apart(tmp_path):
    def through(port, caller):
        passed_on = {"X-Forwarded-For": caller, "X-Forwarded-Proto": "https"}
        return Wire(port, {"Host": "club.example", "Origin": "https://club.example", **passed_on})

    assert run("password", tmp_path, typed="a comet's tail\n" * 2).returncode == 0
    with serving(tmp_path, "--url=https://club.example") as (port, _):
        assert Wire(port).get("/new/").status == 403
        guesses = [through(port, f"10.0.0.{n}, 192.0.2.7").get("/join/x/") for n in range(21)]
        assert [guess.status for guess in guesses] == [403] * 20 + [429]
        organiser = through(port, "192.0.2.8")
        assert organiser.get("/join/x/").status == 403
        organiser.send("/account/", "sign_in", password="a comet's tail")
        assert organiser.cookies["wyrdhouse-session"]["secure"]
        assert organiser.get("/new/").status == 200


def test_killed_at_any_moment_it_keeps_all_that_it_confirmed(tmp_path, repository):
    database = os.environ["DATABASE_URL"]
    builder, confirmed, numbers = "/c/ashes/w/blades/build/", [], count()

    def keep_adding(port, enough):
        phone = Wire(port)
        with suppress(OSError, HTTPException):
            for number in numbers:
                reply = phone.send(builder, "give_gear", item="Sword", reason=f"<{number}>")
                confirmed.extend([number] * (reply.status == 303))
                enough.release()

    for round_ in range(3):
        with serving(tmp_path, database=database) as (port, _):
            if not round_:
                Wire(port).send("/new/", "start", name="Ashes")
                Wire(port).send("/c/ashes/w/new/", "found", list="reikland", name="Blades")
            enough = threading.Semaphore(0)
            phones = [threading.Thread(target=keep_adding, args=(port, enough)) for _ in range(4)]
            for phone in phones:
                phone.start()
            assert all(enough.acquire(timeout=60) for _ in range(5 + 3 * round_))
        for phone in phones:
            phone.join()

    with serving(tmp_path, database=database) as (port, _):
        kept = [int(n) for n in re.findall(r"<(\d+)>", Wire(port).get("/c/ashes/export/").text)]
        roster = Wire(port).get("/c/ashes/w/blades/").text
    assert len(confirmed) >= 24
    assert set(confirmed) <= set(kept)
    assert f"{len(set(kept))} × Sword" in roster, "each entry was kept whole, with its roster"


def test_what_stops_it_from_starting_is_named(tmp_path):
    def complaint(data, *options, database=""):
        done = run("serve", data, "--port=0", *options, database=database)
        assert done.returncode == 2
        return done.stderr

    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "choose another" in complaint(tmp_path / "a", f"--port={taken.getsockname()[1]}")
    (tmp_path / "wyrdhouse.sqlite3").write_text(
        "These are not the bytes of a database. " * 9, "utf-8"
    )
    assert "cannot open" in complaint(tmp_path)
    assert "cannot keep data" in complaint(tmp_path / "wyrdhouse.sqlite3")
    assert "a site's address" in complaint(tmp_path, "--url=club.example")
    assert "must look like" in complaint(tmp_path, database="mysql:///club")
    unreachable = complaint(tmp_path, database=f"postgresql://me:hunter2@/club?host={tmp_path}")
    assert "cannot open the database" in unreachable
    assert "hunter2" not in unreachable


def test_a_database_from_a_newer_version_is_refused_untouched(tmp_path):
    with serving(tmp_path):
        pass
    file = tmp_path / "wyrdhouse.sqlite3"
    with closing(sqlite3.connect(file)) as database, database:
        database.execute(
            "INSERT INTO django_migrations (app, name, applied)"
            " VALUES ('storage', '9999_from_the_future', '2099-01-01')"
        )
    before = file.read_bytes()
    refused = run("serve", tmp_path, "--port=0", "--demo")
    assert refused.returncode == 2
    assert "a newer Wyrdhouse" in refused.stderr
    assert file.read_bytes() == before


def limit_open_files(soft, hard):
    resource = pytest.importorskip("resource")
    return lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))


def test_with_few_open_files_every_connection_is_still_answered(tmp_path):
    with serving(tmp_path, preexec_fn=limit_open_files(256, 256)) as (port, _):
        Wire(port).send("/new/", "start", name="Ashes")
        phones = [Wire(port) for _ in range(300)]  # Each keeps its connection open.
        pages = cycle(["/c/ashes/", "/static/shell/theme.css", "/c/ashes/players/"])
        with ThreadPoolExecutor(40) as pool:
            assert {reply.status for reply in pool.map(Wire.get, phones, pages)} == {200}
        assert Wire(port).send("/c/ashes/manage/", "rename", name="Embers").status == 303


def test_a_low_soft_limit_on_open_files_is_raised(tmp_path):
    with serving(tmp_path, preexec_fn=limit_open_files(256, 1024)) as (port, _):
        phones = [Wire(port) for _ in range(300)]
        for _ in range(2):  # The second request fails if the connection was closed.
            assert {phone.get("/account/").status for phone in phones} == {200}
