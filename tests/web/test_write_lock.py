"""Slow work leaves the database to others. Each test holds the work half done, and writes."""

import secrets
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pkgutil import resolve_name

import psutil
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.support.campaigns import adds_up, edit, enter, fight, finish
from tests.support.web import Visitor
from wyrdhouse.app import demo
from wyrdhouse.app.actors import ORGANISER
from wyrdhouse.app.archives import export_campaign, importing
from wyrdhouse.app.backups import read_backup
from wyrdhouse.app.store import NotFoundError
from wyrdhouse.errors import InputError
from wyrdhouse.warband.effects import Gold

LOBBY, GAME = "/c/trial/games/", "/c/trial/games/1/"
SEATS = {"first": "blades", "second": "court", "first-player": "person", "scenario": "skirmish"}
PLAYING = "wyrdhouse.app.battles.games.resume"
BETWEEN_WRITES = "wyrdhouse.app.store.time.sleep"
PATIENCE = 120


@pytest.fixture
def campaign(campaign):
    return enter(campaign)


@pytest.fixture
def one_write_at_a_time(monkeypatch):
    monkeypatch.setattr("wyrdhouse.app.store._LOCK_SECONDS", 0)


@pytest.fixture
def held(monkeypatch):
    """Do some work in a thread, and hold it for the block at its first call of that function."""

    @contextmanager
    def hold(target, work):
        from django.db import connection

        real, reached, released = resolve_name(target), threading.Event(), threading.Event()

        def gate(*args, **kwargs):
            if threading.current_thread().name.startswith("held") and not reached.is_set():
                reached.set()
                assert not connection.in_atomic_block
                released.wait(PATIENCE)
            return real(*args, **kwargs)

        def alone():
            try:
                return work()
            finally:
                connection.close()

        monkeypatch.setattr(target, gate)
        with ThreadPoolExecutor(1, "held") as thread:
            outcome = thread.submit(alone)
            outcome.add_done_callback(lambda _: reached.set())
            try:
                assert reached.wait(PATIENCE)
                assert not outcome.done(), outcome.result()
                yield outcome
            finally:
                released.set()

    return hold


def posting(address, action, **fields):
    """The same request, however often it is called."""
    once = secrets.token_hex(8)
    return lambda: Visitor().send(address, action, _once=once, **fields)


def uploading(text):
    once = secrets.token_hex(8)
    return lambda: Visitor().send(
        "/", "upload", _once=once, file=SimpleUploadedFile("trial.json", text.encode())
    )


def give_a_sword():
    assert Visitor().send("/c/trial/w/blades/build/", "give_gear", item="Sword").status_code == 303


def rows():
    """How many each table of campaigns has, hidden or not."""
    from django.apps import apps

    tables = apps.get_app_config("storage").get_models(include_auto_created=True)
    return {t.__name__: t._base_manager.count() for t in tables if t.__name__ != "Receipt"}


def handing_over(campaign, span):
    return posting(GAME, "hand_over", span=span, moment=campaign.store.game(1).saved_battle.moment)


def test_others_write_and_begin_games_while_a_game_begins(campaign, held):
    with held(PLAYING, posting(LOBBY, "begin", **SEATS)) as first:
        give_a_sword()
        assert posting(LOBBY, "begin", **SEATS)().url == GAME
    assert first.result().url == "/c/trial/games/2/"
    assert len(campaign.store.games()) == 2


def test_a_move_is_saved_though_the_campaign_has_changed(campaign, held):
    posting(LOBBY, "begin", **SEATS)()
    before = campaign.store.game(1)
    with held(PLAYING, handing_over(campaign, "question")) as move:
        give_a_sword()
    assert move.result().status_code == 303
    assert campaign.store.game(1).saved_battle.moment != before.saved_battle.moment


@pytest.mark.slow
def test_a_move_is_refused_if_its_game_has_moved_on(campaign, held):
    posting(LOBBY, "begin", **SEATS)()
    with held(PLAYING, handing_over(campaign, "turn")) as slower:
        assert handing_over(campaign, "question")().status_code == 303
        kept = campaign.store.game(1), campaign.store.game_events(1)
    assert "has moved on" in slower.result().text
    assert (campaign.store.game(1), campaign.store.game_events(1)) == kept


@pytest.mark.slow
def test_a_move_never_lands_on_another_game_with_its_number(campaign, held):
    posting(LOBBY, "begin", **SEATS)()
    with held(PLAYING, handing_over(campaign, "question")) as move:
        posting(LOBBY, "discard", game=1)()
        posting(LOBBY, "begin", **SEATS)()
        namesake = campaign.store.game(1)
    assert move.result().status_code == 422
    assert campaign.store.game(1) == namesake


@pytest.mark.slow
@pytest.mark.parametrize("target", ["wyrdhouse.app.battles.games.Games._open", PLAYING])
def test_a_move_that_its_twin_overtakes_acts_once_and_is_not_refused(campaign, held, target):
    posting(LOBBY, "begin", **SEATS)()
    move = handing_over(campaign, "question")
    with held(target, move) as slower:
        assert move().url == GAME
        kept = campaign.store.game(1)
    assert slower.result().url == GAME
    assert campaign.store.game(1) == kept


@pytest.mark.slow
def test_an_action_compiles_rules_outside_its_transaction(campaign, held):
    from wyrdhouse.app.rulesets import load_ruleset

    pack = f"id: ours\nname: N{secrets.token_hex(8)}\n"
    pack += "rules: {dear: {title: Dear swords, patch: {item.sword: {cost: 11}}}}"
    selection = campaign.edition.selection.but(club_packs={"ours.yaml": pack})
    with campaign.store.writing():  # As after an upgrade, nothing has compiled these rules yet.
        campaign.store.save_edition(campaign.edition.but(selection=selection))
    giving = posting("/c/trial/w/blades/build/", "give_gear", item="Sword")
    with held("wyrdhouse.rules.compiler.compile_rules", giving) as gift:
        campaign.rename("Meanwhile")
    assert gift.result().status_code == 303
    assert len(campaign.store.roster("blades").stash) == 1
    assert "ours.dear" in load_ruleset(selection).rules


@pytest.mark.usefixtures("one_write_at_a_time")
@pytest.mark.parametrize("target", ["wyrdhouse.app.archives.read_campaign", BETWEEN_WRITES])
def test_an_import_is_unseen_until_it_is_whole(campaign, repository, visitor, held, target):
    text = export_campaign(campaign)
    with held(target, uploading(text)) as upload:
        give_a_sword()
        assert [each.id for each in repository.campaigns()] == ["trial"]
        assert visitor.send("/backups/", "back_up").status_code == 303
        assert "~" not in visitor.read("/backups/")
    assert upload.result().url == "/c/trial-2/"
    assert visitor.read("/c/trial-2/export/") == text


def test_an_import_that_is_sent_twice_is_kept_once(campaign, repository, held):
    upload, before = uploading(export_campaign(campaign)), rows()
    with held("wyrdhouse.app.archives.read_campaign", upload) as slower:
        assert upload().url == "/c/trial-2/"
    assert slower.result().url == "/c/trial-2/"
    assert rows() == {table: 2 * count for table, count in before.items()}


@pytest.mark.slow
@pytest.mark.usefixtures("one_write_at_a_time")
def test_an_import_that_fails_half_way_leaves_nothing(campaign, monkeypatch):
    def fail(store, club):
        raise InputError("that is enough")

    finish(fight(campaign, "w2")[0])
    upload, before = uploading(export_campaign(campaign)), rows()
    monkeypatch.setattr("wyrdhouse.web.storage.store.DjangoStore.save_club", fail)
    assert "That is enough" in upload().text
    assert rows() == before


def test_what_a_killed_import_left_is_gone_at_the_next_start(campaign, repository):
    from wyrdhouse.web.workers import workers_started

    before = rows()
    with importing(repository, ORGANISER, export_campaign(campaign), "trial.json") as publish:
        assert rows() != before
        with workers_started():
            assert rows() == before
        with pytest.raises(NotFoundError):
            publish()


def test_an_export_is_of_one_moment_and_writes_nothing(campaign, visitor, held):
    revision, text = campaign.store.revision(), visitor.read("/c/trial/export/")
    assert campaign.store.revision() == revision
    half_way = "wyrdhouse.web.storage.store.DjangoStore.entries"
    with held(half_way, lambda: Visitor().read("/c/trial/export/")) as export:
        give_a_sword()
        fight(campaign)
    assert export.result() == text


def test_a_campaign_is_not_deleted_with_a_change_that_its_last_copy_lacks(campaign, held):
    from wyrdhouse.web.storage.backups import backup_folder

    deleting = posting("/c/trial/manage/", "discard", name="Trial")
    with held("wyrdhouse.app.archives.write_campaign", deleting) as first:
        give_a_sword()
    assert "nothing was deleted" in first.result().text
    text = export_campaign(campaign)
    assert deleting().url == "/"
    assert read_backup(backup_folder().backups("trial")[0].file) == text
    assert not any(rows().values())


@pytest.mark.usefixtures("one_write_at_a_time")
def test_a_deleted_campaign_is_gone_before_its_rows_are(campaign, repository, start, held):
    with held(BETWEEN_WRITES, campaign.delete) as deletion:
        assert rows()["CampaignRow"] == 1
        with pytest.raises(NotFoundError):
            edit(campaign, "blades", "Too late", [Gold(amount=1)])
        namesake = enter(start())
    deletion.result()
    assert ([each.id for each in repository.campaigns()], rows()["CampaignRow"]) == (["trial"], 1)
    assert adds_up(namesake)


@pytest.mark.slow
def test_the_demo_is_unseen_until_it_is_played(campaign, repository, held):
    with held("wyrdhouse.app.demo.invent_battle", lambda: demo.ensure_demo(repository)) as playing:
        give_a_sword()
        assert len(repository.campaigns()) == 1
    playing.result()
    assert [each.is_demo for each in repository.campaigns()] == [True, False]


@pytest.mark.slow
def test_with_workers_the_server_neither_plays_nor_reads_files(campaign, visitor, monkeypatch):
    from wyrdhouse.web.workers import workers_started

    def in_the_server(*args):
        pytest.fail("that was a worker's job")

    for slow in (PLAYING, "wyrdhouse.app.archives.read_campaign"):
        monkeypatch.setattr(slow, in_the_server)
    monkeypatch.setattr("wyrdhouse.app.archives.write_campaign", in_the_server)
    others = psutil.Process().children()
    with workers_started():
        assert visitor.send(LOBBY, "begin", **SEATS).url == GAME
        while 'data-asking="orders"' not in visitor.read(GAME):
            assert handing_over(campaign, "stage")().url == GAME
        moment = campaign.store.game(1).saved_battle.moment
        refused = visitor.send(GAME, "answer", moment=moment, model="b1", do="skip")
        assert "no such model" in refused.text
        assert handing_over(campaign, "game")().url == GAME
        assert "Blades" in visitor.read(f"{GAME}watch/")
        assert visitor.send(GAME, "count").status_code == 303
        text = visitor.read("/c/trial/export/")
        assert uploading(text)().url == "/c/trial-2/"
        assert visitor.read("/c/trial-2/export/") == text
        assert visitor.send("/c/trial-2/manage/", "discard", name="Trial").url == "/"
        (worker,) = (
            each
            for each in psutil.Process().children()
            if each not in others and "--multiprocessing-fork" in each.cmdline()
        )
    assert not worker.is_running()
