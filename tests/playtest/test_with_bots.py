"""Playtests of the real game, through the command."""

import json
import subprocess
import sys

import pytest

from wyrdhouse.app import playtests
from wyrdhouse.app.rosters import sample
from wyrdhouse.app.rulesets import select
from wyrdhouse.playtest.battles import BattlesJob
from wyrdhouse.playtest.findings import Findings
from wyrdhouse.playtest.running import run
from wyrdhouse.playtest.seasons import SeasonsJob
from wyrdhouse.playtest.sums import FigureKey
from wyrdhouse.render.playtest_report import report_html

BAND = """
name: {0}
list: {0}
heroes: [{{type: Mercenary Captain, equipment: [mace]}}]
henchmen: [{{type: Warrior, count: {1}, equipment: [mace]}}]
"""
TOUGH = """
id: planted
rules:
  tough: {modifiers: [{stat: T, add: 1, when: warband.reikland}]}
"""


def playtest(*arguments):
    command = [sys.executable, "-m", "wyrdhouse", "playtest", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


@pytest.fixture
def pair(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("Reikland", "Marienburg"):
        (tmp_path / f"{name}.yaml").write_text(BAND.format(name, 4), "utf-8")
    (tmp_path / "planted.yaml").write_text(TOUGH, "utf-8")
    return ["Reikland.yaml", "Marienburg.yaml", "--scenario", "skirmish", "--out", "out"]


@pytest.mark.slow
def test_a_planted_rule_is_found(pair):
    found = json.loads(
        playtest(*pair, "--rules", "planted.yaml", "--battles", 200, "--json").stdout
    )
    assert found["crashed"] == 0
    assert found["variant"]["first"] > found["baseline"]["first"]
    assert found["verdicts"][0].startswith("planted. Reikland: wins up")


@pytest.mark.slow
def test_any_number_of_workers_gives_the_same_results_and_a_battle_replays(pair):
    one, two = (
        json.loads(playtest(*pair, "--battles", 20, "--workers", workers, "--json").stdout)
        for workers in (1, 2)
    )
    assert one["figures"] == two["figures"]
    assert sum(one["variant"][key] for key in ("first", "second", "draw")) == pytest.approx(1)
    assert "Turn 1:" in playtest(*pair, "--replay", "0-0-3").stdout


@pytest.mark.slow
def test_faults_are_reported_before_any_work(pair, tmp_path):
    clash = playtest(*pair, "--rules", "buckner.parry,streamlined.parry")
    (tmp_path / "Reikland.yaml").write_text(BAND.format("Reikland", 9), "utf-8")
    illegal = playtest(*pair)
    assert (clash.returncode, illegal.returncode) == (2, 1)
    assert "Reikland is not legal" in illegal.stderr
    assert not (tmp_path / "out").exists()


def two_samples(rules):
    return [sample(name, rules) for name in ("witch-hunters", "reikland")]


def test_sides_swap_and_each_rule_is_switched_off_with_what_needs_it():
    arms = playtests.arms_to_compare(
        two_samples, select("buckner.rating"), select(), each_rule=True
    )
    off = {arm.name: [r for r in arm.rules.rules if arm.rules.house_rule(r)] for arm in arms[2:]}
    assert off == {
        "Without buckner.rating": ["buckner.warband-size"],
        "Without buckner.warband-size": [],
    }
    job = playtests.plan_job(BattlesJob, arms, ["skirmish"], battles=2, boards=1)
    first, second = ([*job.begin(job.battle_id(name)).sides] for name in ("0-0-0", "0-0-1"))
    assert first == second[::-1]


@pytest.mark.slow
def test_bots_play_a_season():
    arms = playtests.arms_to_compare(two_samples, select("madness"), select())
    job = playtests.plan_job(SeasonsJob, arms, ["skirmish"], seasons=1, games=3, boards=1)
    findings = Findings(run(job, workers=1))
    assert (findings.run.crashes, findings.run.battles) == ([], 6)
    before, after = (findings.estimate(FigureKey(1, game, "earned")).mean for game in "03")
    assert before == 0 < after
    assert "Games played" in report_html(findings)
