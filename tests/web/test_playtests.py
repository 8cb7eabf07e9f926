import pytest

from tests.support.house_rules import with_house_rule_warriors
from tests.support.web import tap
from wyrdhouse.app.campaigns import now
from wyrdhouse.app.playtest_runs import Playtest, PlaytestStatus

PAGE = "/c/trial/playtests/"


def test_a_fault_is_reported_before_any_work(campaign, visitor):
    refused = visitor.send(PAGE, "start", warband=["sample:undead"], count=10)
    assert "takes 2 to 32 warbands" in refused.text
    assert "Playtest 1" not in visitor.read(PAGE)


@pytest.mark.slow
def test_a_playtest_runs_in_the_background_and_survives_a_pause(start, phone):
    start("buckner.parry")
    phone.goto(PAGE)
    phone.get_by_label("Witch Hunters").check()
    phone.get_by_label("Dwarf Treasure Hunters").check()
    phone.get_by_label("How many").fill("2")
    tap(phone, "Start")
    assert phone.get_by_role("progressbar").is_visible()
    tap(phone, "Pause")
    tap(phone, "Resume")
    phone.get_by_role("link", name="Read the report").click(timeout=180_000)
    assert phone.locator("h1").inner_text() == "buckner.parry against core"
    assert "Bots played these 4 battles" in phone.locator("main").inner_text()
    hidden = "tables => tables.filter(table => table.scrollWidth > table.clientWidth).length"
    assert phone.locator(".scroll").evaluate_all(hidden) == 0  # Verdicts are the last column.
    phone.goto(PAGE)
    phone.on("dialog", lambda dialog: dialog.accept())
    tap(phone, "Delete")
    assert not phone.get_by_text("Playtest 1").count()


def test_after_an_upgrade_a_report_stands_but_its_battles_are_not_replayed(campaign, visitor):
    from wyrdhouse.web.playtests.pages import playtest_store

    folder = playtest_store(campaign.id).folder / "1"
    folder.mkdir(parents=True)
    (folder / "report.html").write_text("<h1>As it was</h1>", encoding="utf-8")
    old = PlaytestStatus(
        title="Old", kind="battles", warbands=(), at=now(), engine="older", finished=True
    )
    Playtest(folder).save_status(old)
    assert "cannot be watched" in visitor.read(PAGE)
    assert b"As it was" in visitor.client.get(f"{PAGE}1/report.html").getvalue()
    assert "start a new one" in visitor.send(PAGE, "resume", number=1).text
    Playtest(folder).delete()


@pytest.mark.slow
def test_what_the_other_rules_lack_is_named_from_the_start(repository, visitor):
    from wyrdhouse.web.playtests.pages import playtest_store

    campaign = with_house_rule_warriors(repository)
    visitor.send(PAGE, "start", warband=["blades", "sample:undead"], count=2)
    try:
        assert "Cleaver (Hans); Grit (Hans); Clay Golem (Lump)" in visitor.read(PAGE)
    finally:
        playtest_store(campaign.id).get(1).delete()
