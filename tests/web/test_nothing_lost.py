import os
import re
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.campaigns import adds_up, answer, edit, enter, fight, restore
from tests.support.web import SOON, Visitor, tap
from wyrdhouse.app import members
from wyrdhouse.app.archives import export_campaign
from wyrdhouse.app.backups import Backup, BackupFolder, expired_backups, read_backup
from wyrdhouse.errors import InputError
from wyrdhouse.warband.effects import Gold

BUILDER = "/c/trial/w/blades/build/"


@pytest.fixture
def campaign(campaign):
    return enter(campaign)


def hidden(name, html):
    return re.search(f'name="{name}" value="(.*?)"', html)[1]


def at_once(send, times):
    def alone(number):
        from django.db import connection

        try:
            return send(number).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(times) as pool:
        return sorted(pool.map(alone, range(times)))


def test_it_runs_on_the_database_that_was_asked_for(repository):
    from django.db import connection

    is_hosted = os.environ.get("WYRDHOUSE_TEST_DATABASE_URL")
    assert connection.vendor == ("postgresql" if is_hosted else "sqlite")


def test_edits_that_add_all_succeed_at_once(campaign):
    codes = at_once(lambda _: Visitor().send(BUILDER, "give_gear", item="Sword"), 8)
    assert codes == [303] * 8
    assert len(campaign.store.roster("blades").stash) == 8
    assert adds_up(campaign)


def test_of_edits_that_overwrite_one_succeeds_and_the_others_keep_their_input(campaign, visitor):
    purse = {"wyrdstone": 0, "battles": 0, "_basis": hidden("_basis", visitor.read(BUILDER))}
    codes = at_once(lambda n: Visitor().send(BUILDER, "treasury", gold=n, **purse), 4)
    assert codes == [303, 422, 422, 422]
    told = visitor.send(BUILDER, "treasury", gold=77, **purse).text
    assert "on another phone" in told
    assert 'name="gold" value="77"' in told
    visitor.send(BUILDER, "treasury", gold=77, **purse | {"_basis": hidden("_basis", told)})
    assert campaign.store.roster("blades").gold == 77


def test_two_phones_cannot_both_roll_one_die(campaign):
    place = fight(campaign, "w2", "w3")[0].prompt().place
    address = "/c/trial/battles/1/after/blades/"
    assert at_once(lambda _: Visitor().send(address, "roll", place=place), 3) == [303, 422, 422]


def test_a_poll_is_empty_until_something_changes(campaign, visitor):
    shown = {"X-Revision": re.search('data-revision="(.+?)"', visitor.read("/c/trial/"))[1]}
    assert visitor.client.get("/c/trial/", headers=shown).status_code == 204
    edit(campaign, "blades", "Found", [Gold(amount=1)])
    assert visitor.client.get("/c/trial/", headers=shown).status_code == 200


@pytest.mark.slow
def test_a_phone_that_drops_off_says_so_and_catches_up_with_its_input(campaign, phone):
    phone.goto("/c/trial/players/")
    phone.get_by_label("Name").fill("Half a na")
    phone.get_by_label("Name").blur()
    phone.context.set_offline(True)
    expect(phone.get_by_text("Out of touch")).to_be_visible(**SOON)
    members.invite(campaign, "Marta")
    phone.context.set_offline(False)
    expect(phone.get_by_role("heading", name="Marta")).to_be_visible(**SOON)
    expect(phone.get_by_text("Out of touch")).to_be_hidden()
    expect(phone.get_by_label("Name")).to_have_value("Half a na")
    tap(phone, "Make the invitation")
    assert phone.title() == "Half a na · Trial"


@pytest.mark.slow
def test_dice_half_tapped_in_outlast_a_refresh(campaign, phone):
    blades, _ = fight(campaign)
    blades.go_on()
    while blades.prompt().step.id != "exploration":
        answer(blades, blades.prompt().question.suggest())
    phone.goto("/c/trial/battles/1/after/blades/")
    phone.locator("[data-face='5']").click()
    phone.evaluate("document.getElementById('page').dataset.old = ''")
    edit(campaign, "court", "Found", [Gold(amount=1)])
    phone.wait_for_selector("#page:not([data-old])")
    phone.locator("[data-face='2']").click()
    expect(phone.locator(".throw input[name=value]")).to_have_value("5 2")


def test_a_backup_is_restored_and_the_phones_follow(campaign, repository, shared, tmp_path):
    marta, backup_folder = Visitor.joined(campaign, "Marta", "blades"), BackupFolder(tmp_path)
    backup_folder.back_up_if_changed(campaign.store)
    rosters, text = campaign.store.rosters(), export_campaign(campaign)
    backup_folder.back_up_if_changed(campaign.store)
    edit(campaign, "blades", "Disaster", [Gold(amount=-100)])
    backup_folder.back_up_if_changed(campaign.store)
    _, earlier = backup_folder.backups()
    assert read_backup(earlier.file) == text

    restored = restore(backup_folder, repository, earlier.id)
    assert restored.store.rosters() == rosters != campaign.store.rosters()
    assert "Trial (restored)" in marta.read("/")
    assert "Blades" in marta.read(f"/c/{restored.id}/w/blades/build/")


def test_a_deleted_campaign_comes_back(campaign, repository, visitor):
    text = export_campaign(campaign)
    visitor.send("/c/trial/manage/", "discard", name="Trial")
    latest = re.search('value="(trial/.+?)"', visitor.read("/backups/"))[1]
    assert visitor.send("/backups/", "restore", backup="../secret-key").status_code == 422
    assert visitor.send("/backups/", "restore", backup=latest).url == "/c/trial/"
    assert visitor.read("/c/trial/export/") == text


@pytest.mark.parametrize("damage", [lambda whole: whole[:-30], lambda whole: b"text" + whole])
def test_a_damaged_backup_is_refused_and_replaced(campaign, repository, tmp_path, damage):
    backup_folder = BackupFolder(tmp_path)
    backup_folder.back_up(campaign.store)
    (backup,) = backup_folder.backups()
    backup.file.write_bytes(damage(backup.file.read_bytes()))
    with pytest.raises(InputError, match="not a whole backup"):
        restore(backup_folder, repository, backup.id)
    backup_folder.back_up(campaign.store)
    assert (len(repository.campaigns()), len(backup_folder.backups())) == (1, 2)


def test_the_latest_backups_are_kept_and_one_a_day():
    last = datetime(2030, 3, 1, 23, tzinfo=UTC)
    hourly = [Backup("trial", last - timedelta(hours=n), Path()) for n in range(24 * 40)]
    gone = set(expired_backups(hourly))
    assert [each for each in hourly if each not in gone] == hourly[:24] + hourly[24 : 24 * 30 : 24]
