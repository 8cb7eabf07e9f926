"""Every route in the URL table, and every action of each, tried as every role."""

from contextlib import contextmanager

import pytest

from tests.support.routes import World, routes
from wyrdhouse.app.actors import Role

pytestmark = pytest.mark.slow

OPEN_TO_STRANGERS = {
    "campaigns:home",
    "club:account",
    "club:join",
    "club:claim",
    "lookup:open-article",
    "lookup:open-index",
    "odds:open-fights",
    "odds:open-tables",
}
"""None of them shows anything of a campaign."""
FOR_THE_ORGANISER = {
    "campaigns:backups",
    "campaigns:export",
    "campaigns:manage",
    "club:invitation",
    "club:players",
    "lookup:allowed",
    "picker:change",
    "picker:start",
    "rulebook:entry",
    "rulebook:own",
    "rulebook:pack",
    "scenarios:table",
    "season:correct",
}


def everything():
    from django.apps import apps

    ours = (app for app in apps.get_app_configs() if app.name.startswith("wyrdhouse"))
    tables = [table for app in ours for table in app.get_models() if table.__name__ != "Receipt"]
    rows = {table: list(table.objects.order_by("pk").values()) for table in tables}
    for row in rows[apps.get_model("storage", "CampaignRow")]:
        del row["revision"]
    return rows


@contextmanager
def taken_back(visitor):
    """So that each try meets the same world, as the same person."""
    from django.db import transaction

    from wyrdhouse.web.club import rate_limits

    cookies = visitor.client.cookies.output(header="", sep=";")
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
    visitor.client.cookies.clear()
    visitor.client.cookies.load(cookies)
    rate_limits.LINKS._misses.clear()
    rate_limits.PASSWORDS._misses.clear()


@pytest.fixture
def world(shared, start):
    return World(start)


def test_every_route_is_a_page_that_asks_who_is_there(repository):
    from wyrdhouse.web.shell.pages import Page

    table = list(routes())
    assert [route.name for route in table if not issubclass(route.page, Page)] == []
    assert {r.name for r in table if r.page.needs is Role.STRANGER} == OPEN_TO_STRANGERS
    assert {r.name for r in table if r.page.needs is Role.ORGANISER} >= FOR_THE_ORGANISER


def test_every_route_is_read_by_its_roles_alone_and_reading_changes_nothing(world):
    before, faults = everything(), []
    secrets = world.campaign.store.keys().values()
    for route in routes():
        for who, (role, visitor) in world.visitors.items():
            needs = route.page.needs
            if who == "outsider" and "campaign" not in route.parameters:
                role = Role.PLAYER
            reply = visitor.client.get(world.address(route))
            text = "" if reply.streaming else reply.content.decode(errors="ignore")
            if role < needs and reply.status_code != 403:
                faults.append((route.name, who, "let in", reply.status_code))
            is_barred = reply.status_code == 403 and role >= needs and "key" not in route.parameters
            if is_barred and who != "rival":
                faults.append((route.name, who, "shut out"))
            if who in ("stranger", "outsider", "revoked") and ("Trial" in text or "Blades" in text):
                faults.append((route.name, who, "shown the campaign"))
            if who != "organiser" and any(secret in text for secret in secrets):
                faults.append((route.name, who, "shown a link"))
    assert not faults
    assert everything() == before


def test_every_action_is_for_its_roles_alone_and_for_ones_own_warbands(world):
    before, theirs, faults, done = everything(), world.others_warbands(), [], set()
    for route in routes():
        for action, needs in route.actions.items():
            for fields in world.forms(route, action):
                for who, (role, visitor) in world.visitors.items():
                    if who == "outsider" and "campaign" not in route.parameters:
                        role = Role.PLAYER
                    if who == "organiser" and fields:
                        continue  # It could start a playtest, which no transaction takes back.
                    with taken_back(visitor):
                        code = visitor.send(world.address(route), action, **fields).status_code
                        if role < max(needs, route.page.needs) and code != 403:
                            faults.append((route.name, action, who, "let in", code))
                        if code == 303 and role < Role.PLAYER and everything() != before:
                            faults.append((route.name, action, who, "changed something"))
                        if code == 303 and who == "rival" and world.others_warbands() != theirs:
                            faults.append((route.name, action, who, "changed another's warband"))
                        if code == 303 and who == "owner":
                            done.add(action)
    assert not faults
    assert done >= {"roll", "take_back", "undo", "treasury", "leave_to_paper"}, "the forms are real"
