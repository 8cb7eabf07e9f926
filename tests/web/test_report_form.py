"""The short form, filled in from a report and read back."""

from html.parser import HTMLParser
from random import Random

import pytest

from tests.support.campaigns import enter
from tests.support.tracking import Tracked, any_tap
from wyrdhouse.battle.report import BattleReport, Fact, Result, Rout, SideReport, Who
from wyrdhouse.battle.tracker.taps import ResultTap
from wyrdhouse.warband.effects import Equip, Experience, Gold, MissGames
from wyrdhouse.warband.roster import Gear

OTTO, LONGSHOTS = (Who(warband="blades", warrior=each) for each in ("w2", "w6"))
COUNT, SKRITCH = Who(warband="court", warrior="w1"), Who(warband="claw", warrior="w1")
REPORT = BattleReport(
    scenario="skirmish",
    turns=7,
    sides=(
        SideReport(
            warband="blades",
            result=Result.DREW,
            rating=1,
            absent=("w4", "w3"),
            effects=(
                MissGames(warrior="w2", games=1),
                Experience(warrior="w1", amount=2),
                Gold(amount=-5),
                Gold(amount=20),
                Equip(warrior=None, gear=Gear(item="halberd")),
                Gold(amount=3),
            ),
        ),
        SideReport(warband="court", result=Result.DREW, rating=2),
        SideReport(warband="claw", result=Result.LOST, rating=3, rout=Rout.FAILED),
    ),
    facts=(
        Fact(kind="wounded", who=COUNT, by=OTTO, settled=True),
        Fact(kind="out-of-action", who=LONGSHOTS, by=SKRITCH, amount=2, settled=True),
        Fact(kind="out-of-action", who=OTTO, by=LONGSHOTS, settled=True),
    ),
)


class Fields(HTMLParser):
    """What a browser would send for some HTML."""

    def __init__(self, html):
        super().__init__()
        self.sent = {}
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        is_unticked = given.get("type") in ("checkbox", "radio") and "checked" not in given
        if tag == "select":
            self.menu = given["name"]
        elif tag == "option" and "selected" in given:
            self.sent[self.menu] = [given["value"]]
        elif tag == "input" and not is_unticked:
            self.sent.setdefault(given["name"], []).append(given["value"])


def read_back(report, bands, changes=(), **options):
    from django.template.loader import render_to_string
    from django.test import RequestFactory

    from wyrdhouse.web.reports.sheet import ReportForm
    from wyrdhouse.web.shell.posted import Posted

    form = ReportForm(report, bands, **options)
    sent = Fields(render_to_string("reports/sheet.html", {"report_form": form})).sent
    return form.read(Posted(RequestFactory().post("/", sent | dict(changes))))


@pytest.fixture
def bands(campaign):
    return enter(campaign, "Blades", "Court", "Claw").bands()


def test_an_untouched_form_reads_as_the_report_that_filled_it(bands):
    assert read_back(REPORT, bands) == REPORT


@pytest.mark.slow
@pytest.mark.parametrize("pack", ["madness", "buckner"])
def test_so_does_that_of_a_game_of_random_taps(start, pack):
    campaign, random = enter(start(pack), "Blades", "Court"), Random(3)
    bands = campaign.bands()
    game = Tracked(campaign.rules, *(band.roster for band in bands), scenario="wyrdstone-hunt")
    while len(game.log.taps) < 50 and not game.table.over:
        game.tap(any_tap(game.table, random))
    if not game.table.over:
        game.tap(ResultTap())
    assert len(game.report.facts) > 10
    assert read_back(game.report, bands) == game.report


def test_a_changed_fact_keeps_its_place_and_a_new_one_is_not_settled(bands):
    changes = {
        "blades:out-of-action:w6:2:by": "court:w1",
        "blades:out-of-action:w2": [],
        "court:out-of-action:w1": 1,
    }
    assert read_back(REPORT, bands, changes).facts == (
        REPORT.facts[0],
        Fact(kind="out-of-action", who=LONGSHOTS, by=SKRITCH, settled=True),
        Fact(kind="out-of-action", who=LONGSHOTS, by=COUNT, settled=True),
        Fact(kind="out-of-action", who=COUNT),
    )


def test_an_award_is_changed_in_its_field_and_any_other_effect_is_taken_back(bands):
    changes = {"blades:gold": 30, "blades:item": "", "blades:take-back": [0, 5]}
    assert read_back(REPORT, bands, changes).side("blades").effects == (
        Experience(warrior="w1", amount=2),
        Gold(amount=-5),
        Gold(amount=30),
    )


def test_the_fields_for_awards_may_have_a_prefix(bands):
    assert read_back(REPORT, bands, {"blades:gold": 30}, awards_prefix="award:") == REPORT
    changed = read_back(REPORT, bands, {"award:court:gold": 30}, awards_prefix="award:")
    assert changed.side("court").effects == (Gold(amount=30),)


def test_one_who_took_no_part_after_all_leaves_the_facts_that_have_no_field(bands):
    assert read_back(REPORT, bands, {"court:absent": "w1"}).facts == REPORT.facts[1:]
