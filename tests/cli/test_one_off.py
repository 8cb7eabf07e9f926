"""One-off battles and the pre-battle sequence, from the command line."""

import json

import pytest

from tests.support.commands import wyrdhouse
from tests.support.warbands import reikland
from wyrdhouse.app.battles.simulating import before_battle
from wyrdhouse.dice import DefaultPlayer
from wyrdhouse.formats.rosters import write_roster

DEAL = ("artefacts", "skaven", "undead", "--rules", "border-town.chaos-artefacts")


def test_a_roster_file_says_what_was_bought(tmp_path):
    band, file = reikland("skill.mighty-blow"), tmp_path / "champions.yaml"
    captain, *rest = band.roster.warriors
    roster = band.roster.but(warriors=(captain.but(advances=("T",)), *rest))
    file.write_text(write_roster(roster, band.rules), encoding="utf-8")
    told = json.loads(wyrdhouse("roster", "check", str(file), "--budget", "180", "--json").out)
    assert (told["cost"], told["budget"], told["problems"]) == (110 + 30 + 40, 180, [])
    refused = wyrdhouse("battle", str(file), str(file), "--budget", "179")
    assert (refused.status, "1 more than its budget" in refused.err) == (1, True)


def test_enough_gold_makes_sure_of_an_artefact():
    told = json.loads(wyrdhouse(*DEAL, "--pay", "2:liber-chaotica=500", "--json").out)
    assert (told["winners"]["liber-chaotica"], told["paid"]) == (2, [0, 500])


@pytest.mark.parametrize(
    ("paid", "cause"),
    [
        ("liber-chaotica", "write a payment as"),
        ("3:liber-chaotica=50", "there is no 3"),
        ("1:sword=50", "artefact"),
        ("1:liber-chaotica=70", "50 gc at a time"),
    ],
)
def test_a_bad_payment_is_explained(paid, cause):
    status, _, complaint = wyrdhouse(*DEAL, "--pay", paid)
    assert (status, cause in complaint) == (2, True)


def test_the_scenario_is_rolled_and_old_wounds_open_before_a_simulated_battle():
    band = reikland("injury.old-battle-wound")
    rosters, players = [band.roster, reikland().roster.but(id="other")], [DefaultPlayer()] * 2
    preludes = [before_battle(band.rules, rosters, players, seed, None) for seed in range(60)]
    assert len({each.scenario for each in preludes}) > 6
    assert 2 < sum(each.rosters[0].warriors[0].misses for each in preludes) < 20
    assert before_battle(band.rules, rosters, players, 1, "occupy").scenario == "occupy"
