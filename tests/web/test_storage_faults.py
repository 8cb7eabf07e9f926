"""A full disk, a damaged database and a backup that fails: who is told, and what still works."""

import errno
import shutil
import sqlite3
import time
from contextlib import closing

import pytest

from tests.support.serving import run, serving
from tests.support.web import Visitor, tap
from tests.support.wire import Wire

BUILDER = "/c/trial/w/blades/build/"
FULL = "The server’s disk is full, so changes may not be saved"
LONG_REASON = "Found in the ruins. " * 90


def pragma(words):
    from django.db import connection

    with connection.cursor() as cursor:
        return cursor.execute(f"PRAGMA {words}").fetchone()[0]


@pytest.fixture(autouse=True)
def _no_fault_outlasts_its_test(repository):
    from wyrdhouse.web.storage import backups, health

    yield
    health._active_faults.clear()
    backups.back_up_all()


@pytest.fixture
def blades(campaign, visitor):
    visitor.send("/c/trial/w/new/", "found", list="reikland", name="Blades")
    visitor.read(BUILDER)
    return lambda: campaign.store.roster("blades")


@pytest.fixture
def raise_file_limit(blades):
    """The database cannot grow until this is called."""
    from django.db import connection

    with connection.cursor() as cursor:
        cursor.execute("VACUUM")
    pragma(f"max_page_count = {pragma('page_count')}")
    yield connection.close
    connection.close()


def first_refusal(visitor, blades):
    """Add lanterns until the database's last pages are used up."""
    for _ in range(20):
        before = blades()
        reply = visitor.send(BUILDER, "give_gear", item="Lantern", reason=LONG_REASON)
        if reply.status_code != 303:
            assert blades() == before
            return reply
        visitor.read(BUILDER)
    pytest.fail("the database never filled up")


def test_a_confirmed_change_is_flushed_through_the_drives_cache():
    assert (pragma("fullfsync"), pragma("synchronous"), pragma("journal_mode")) == (1, 2, "wal")


def test_a_full_disk_refuses_a_change_and_keeps_its_input(visitor, blades, raise_file_limit):
    refused = first_refusal(visitor, blades)
    assert refused.status_code == 422
    assert "Nothing was saved, because the server’s disk is full" in refused.text
    assert LONG_REASON in refused.text
    assert "Added Lantern" not in refused.text + visitor.read(BUILDER)


def test_a_full_disk_stops_no_reading_and_no_export(visitor, blades, raise_file_limit):
    first_refusal(visitor, blades)
    assert "Blades" in visitor.read("/c/trial/")
    assert "Blades" in visitor.read("/c/trial/export/")


def test_only_the_organiser_is_told_of_a_full_disk_until_a_change_is_saved(
    campaign, visitor, blades, raise_file_limit
):
    player = Visitor.joined(campaign, "Marta", "blades")
    first_refusal(visitor, blades)
    assert FULL in visitor.read("/")
    assert FULL not in player.read("/c/trial/")
    raise_file_limit()
    assert visitor.send(BUILDER, "give_gear", item="Lantern", reason="Found").status_code == 303
    assert FULL not in visitor.read("/")


def test_the_organiser_is_warned_before_the_disk_is_full(visitor, monkeypatch):
    assert "MB are left" not in visitor.read("/")
    usage = shutil.disk_usage(".")._replace(free=12_500_000)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    assert "12 MB are left" in visitor.read("/")


def test_a_page_that_must_write_to_a_full_disk_says_so(campaign, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("wyrdhouse.web.campaigns.pages.FrontPage.context", fail)
    page = Visitor(raise_request_exception=False).client.get("/c/trial/")
    assert page.status_code == 503
    assert "The server’s disk is full, and nothing was saved" in page.text


@pytest.mark.slow
def test_a_phone_keeps_what_was_typed_and_sends_it_again(campaign, phone, monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    phone.goto("/c/trial/players/")
    phone.get_by_label("Name").fill("Marta")
    with monkeypatch.context() as full:
        full.setattr("wyrdhouse.web.storage.store.DjangoStore.save_key", fail)
        tap(phone, "Make the invitation")
    assert "Nothing was saved" in phone.locator(".refusal").inner_text()
    assert not campaign.store.club().members
    tap(phone, "Make the invitation")
    assert [each.name for each in campaign.store.club().members] == ["Marta"]


def test_a_backup_that_fails_is_shown_until_one_is_made(start, visitor):
    from wyrdhouse.web.storage.backups import backup_folder

    start(name="Barred"), start(name="Clear")
    backup_folder().folder.mkdir(exist_ok=True)
    (obstacle := backup_folder().folder / "barred").touch()
    assert visitor.send("/backups/", "back_up").status_code == 422
    assert "No backup could be made of Barred: cannot write" in visitor.read("/c/clear/")
    assert backup_folder().backups("clear")
    obstacle.unlink()
    assert visitor.send("/backups/", "back_up").status_code == 303
    assert "No backup" not in visitor.read("/c/clear/")


def wipe_pages_that_hold(file, words):
    with closing(sqlite3.connect(file)) as database:
        database.execute("VACUUM")
        size = database.execute("PRAGMA page_size").fetchone()[0]
    content = file.read_bytes()
    pages = (content[at : at + size] for at in range(0, len(content), size))
    file.write_bytes(b"".join(bytes(size) if words in page else page for page in pages))


@pytest.mark.slow
def test_a_damaged_campaign_is_named_and_the_others_are_still_backed_up(tmp_path):
    with serving(tmp_path) as (port, _):
        organiser = Wire(port)
        for name in ("ashes", "brine", "coals"):
            organiser.send("/new/", "start", name=name.title())
            organiser.send(f"/c/{name}/w/new/", "found", list="reikland", name="Blades")
            for number in range(15):  # The eighth entry shares its page with no other campaign's.
                reason = f"{name}-{number}: {LONG_REASON}"
                organiser.send(f"/c/{name}/w/blades/build/", "give_gear", item="Axe", reason=reason)
    shutil.rmtree(tmp_path / "backups", ignore_errors=True)
    wipe_pages_that_hold(tmp_path / "wyrdhouse.sqlite3", b"brine-7:")

    with serving(tmp_path) as (port, _):
        organiser, deadline = Wire(port), time.monotonic() + 60
        while "No backup" not in (home := organiser.get("/").text) and time.monotonic() < deadline:
            time.sleep(0.2)
        assert "No backup could be made of Brine: the database is damaged." in home
        assert "wyrdhouse restore FILE" in home
        export = organiser.get("/c/brine/export/")
        assert (export.status, "The database is damaged" in export.text) == (503, True)
    kept = sorted(tmp_path.glob("backups/*/*.gz"))
    assert [each.parent.name for each in kept] == ["ashes", "coals"]
    assert run("restore", tmp_path / "new", kept[1]).returncode == 0
