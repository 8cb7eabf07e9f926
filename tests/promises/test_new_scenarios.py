"""The magazines' scenarios came after the first release, and take nothing from a club."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.promises.test_stored import read_back
from tests.support.rules import house_rule, ruleset
from wyrdhouse import odds
from wyrdhouse.app.stored_battles import as_it_was_fought
from wyrdhouse.battle.scenarios import SCENARIOS
from wyrdhouse.campaign.archive import Edition, ReportedBattle
from wyrdhouse.errors import InputError
from wyrdhouse.formats.rosters.matching import exact
from wyrdhouse.rules import Selection
from wyrdhouse.warband.items import ITEM

FIRST = min((Path(__file__).parent / "stored").iterdir())


@pytest.mark.parametrize(
    ("change", "lost", "kept"),
    [
        ("remove: [award.survived]", "through-black-fire-pass", "kidnapped"),
        ("remove: [award.winning-leader, award.enemy-felled]", "rats-lair", "kidnapped"),
        ("patch: {every scenario: {layout: street}}", "ambush", "skirmish"),
    ],
)
def test_a_scenario_that_a_club_breaks_unawares_is_left_out_with_a_warning(change, lost, kept):
    rules, title = house_rule(change), ruleset().rules[f"core.{lost}"].title
    assert rules.find(SCENARIOS, kept)
    assert not rules.find(SCENARIOS, lost)
    (warning,) = (each for each in rules.warnings if f"“{title}” is left out" in each)
    assert warning.startswith("club.yaml:4")


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["patch: {scenario.ambush: {layout: street}}"], "has no room"),
        (["patch: {every scenario: {turns: many}}"], "turns"),
        (
            [
                "remove: [award.winning-leader]",
                "add: {scenario-chart.ours: {chart: {roll: D6, rows: {1-6: [rats-lair]}}}}",
            ],
            "rats-lair",
        ),
    ],
)
def test_a_fault_in_what_a_club_names_is_still_refused(lines, cause):
    with pytest.raises(InputError, match=cause):
        house_rule(*lines)


@pytest.mark.slow
def test_a_clubs_entries_keep_their_names():
    rules = house_rule("""
        add:
          scenario.our-ambush: {name: Ambush}
          scenario.our-skirmish: {name: Skirmish}
          item.brand: {name: Brand, aka: [torch], cost: 2}
          item.spyglass: {name: Telescope}
          item.our-sword: {name: Sword, cost: 2}
    """)
    assert [rules.named(SCENARIOS, n).id for n in ("ambush", "skirmish")] == [
        "our-ambush",
        "skirmish",
    ]
    for name, meant in {"torch": "brand", "telescope": "spyglass", "sword": "sword"}.items():
        assert rules.named(ITEM, name).id == exact(name, rules.all(ITEM)).id == meant


def test_a_word_of_the_odds_is_not_taken_for_a_scenarios_creature():
    him = odds.warrior("captive", ruleset()).sheet.warrior
    assert (him.type, [each.ref for each in him.traits]) == ("", ["condition.captive"])


def first_battle(scenario):
    stored = json.loads((FIRST / "campaign.json").read_bytes())["campaign"]["battles"][0]
    stored["report"]["scenario"] = scenario
    return ReportedBattle.model_validate_json(json.dumps(stored))


def read_as(battle, **club_packs):
    edition = Edition(number=1, at="", by="", selection=Selection(club_packs=club_packs))
    return as_it_was_fought(battle, lambda number: edition).report.scenario


def test_only_a_name_that_was_typed_at_the_first_release_is_kept_apart():
    assert read_as(first_battle("kidnapped")) == "Kidnapped"
    for name in ("skirmish", "Ambush", "the pool", "ours"):
        assert read_as(first_battle(name)) == name
    pack = "id: club\nrules: {ours: {add: {scenario.kidnapped: {name: Taken}}}}"
    assert read_as(first_battle("kidnapped"), club=pack) == "kidnapped"
    stored_today = first_battle("kidnapped").model_dump_json()
    assert read_as(ReportedBattle.model_validate_json(stored_today)) == "kidnapped"


@pytest.mark.slow
@pytest.mark.parametrize("file", ["database.sql", "campaign.json"])
def test_a_battle_under_a_typed_name_opens_as_the_clubs_own(file, tmp_path):
    text = (FIRST / file).read_text(encoding="utf-8")
    text = text.replace('"report":{"scenario":"skirmish"', '"report":{"scenario":"kidnapped"')
    if file.endswith(".sql"):
        with closing(sqlite3.connect(tmp_path / "wyrdhouse.sqlite3")) as database:
            database.executescript(text)
        found = read_back(tmp_path)
    else:
        (tmp_path / file).write_text(text, encoding="utf-8")
        found = read_back(tmp_path, "--add", tmp_path / file)
    battles = found["export"]["campaign"]["battles"]
    assert {battle["report"]["scenario"] for battle in battles} == {"Kidnapped"}
    assert found["broken pages"] == []
