import threading

import pytest
from playwright.sync_api import expect

from tests.support.web import Visitor, tap


def test_a_refused_form_keeps_its_input(phone, campaign):
    phone.goto("/c/trial/manage/")
    phone.get_by_label("Name", exact=True).fill("x" * 81)
    tap(phone, "Rename")
    expect(phone.locator("form").get_by_role("alert")).to_contain_text("up to 80 characters")
    expect(phone.get_by_label("Name", exact=True)).to_have_value("x" * 81)
    phone.get_by_label("Name", exact=True).fill("Ashes")
    tap(phone, "Rename")
    assert phone.title() == "Manage · Ashes"


def test_a_request_that_arrives_many_times_at_once_acts_once(repository):
    onward = []

    def send():
        onward.append(Visitor().send("/new/", "start", name="Ashes", _once="same").url)

    threads = [threading.Thread(target=send) for _ in range(8)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert onward == ["/c/ashes/"] * 8
    assert len(repository.campaigns()) == 1


def test_the_same_form_with_other_input_acts_again(visitor, repository):
    for name in ("Ashes", "Embers"):
        visitor.send("/new/", "start", name=name, _once="same")
    assert [info.name for info in repository.campaigns()] == ["Embers", "Ashes"]


@pytest.mark.parametrize("name", ["", "get", "context", "__init__", "template"])
def test_only_a_marked_method_is_an_action(visitor, campaign, name):
    assert visitor.send("/c/trial/manage/", name).status_code == 400


def test_a_spectator_reads_but_changes_nothing(campaign):
    visitor = Visitor.joined(campaign, "Onlooker", plays=False)
    assert "Manage" not in visitor.read("/c/trial/")
    assert visitor.client.get("/c/trial/export/").status_code == 403
    assert visitor.send("/c/trial/record/", "undo", entry=1).status_code == 403


def test_names_stay_text(visitor, start):
    campaign = start(name="<script>alert(1)</script>")
    for address in ("/", f"/c/{campaign.id}/", f"/c/{campaign.id}/manage/"):
        assert "<script>alert" not in visitor.read(address)


@pytest.mark.parametrize("path", ["c/nope/", "c/trial/battles/7/", "c/trial/record/nobody/"])
def test_what_is_not_there_is_not_found(visitor, campaign, path):
    assert visitor.client.get(f"/{path}").status_code == 404


@pytest.mark.slow
def test_the_migrations_are_up_to_date(repository):
    from django.core.management import call_command

    assert call_command("makemigrations", check=True, dry_run=True, verbosity=0) is None
