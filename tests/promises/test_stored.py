"""What users stored with any release opens, whole. No file under `stored` is ever changed."""

import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.promises.keep import LINK
from tests.promises.reading import holdings
from wyrdhouse import api, odds
from wyrdhouse.warband.items import ITEM

ROOT = Path(__file__).parents[2]
STORED = sorted((Path(__file__).parent / "stored").iterdir())
NO_SERVER = {"DATABASE_URL": ""}
ARMED = """
list: Reikland
heroes: [{type: Mercenary Captain, equipment: [sword, axe, mace]}]
henchmen: [{type: Marksman, count: 2, equipment: [blunderbuss]}]
"""
pytestmark = pytest.mark.parametrize("folder", STORED, ids=lambda folder: folder.name)


def expected(folder, what):
    return json.loads((folder / "contents.json").read_bytes())[what]


def read_back(data, *arguments):
    """In a process of its own, since Django opens one database in each."""
    command = [sys.executable, "-m", "tests.promises.reading", data, *arguments]
    return json.loads(subprocess.check_output(command, cwd=ROOT, env=os.environ | NO_SERVER))


def is_within(old, new):
    """Whether all of the old is there. A later version may add keys."""
    if isinstance(old, dict):
        return all(key in new and is_within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(is_within, old, new))
    return old == new


@pytest.mark.slow
def test_a_database_opens_whole(folder, tmp_path):
    with closing(sqlite3.connect(tmp_path / "wyrdhouse.sqlite3")) as database:
        database.executescript((folder / "database.sql").read_text(encoding="utf-8"))
    found = read_back(tmp_path, "--link", LINK)
    assert found["contents"] == expected(folder, "campaign")
    assert (found["broken pages"], found["links"]) == ([], ["Marta"])


@pytest.mark.slow
def test_a_campaign_file_opens_whole(folder, tmp_path):
    found = read_back(tmp_path, "--add", folder / "campaign.json")
    assert found["contents"] == expected(folder, "campaign")
    assert found["broken pages"] == []
    old, new = json.loads((folder / "campaign.json").read_bytes()), found["export"]
    assert old["version"] < new["version"] or is_within(old, new)


def test_a_saved_roster_opens_whole(folder):
    rules = api.load_rules(["buckner", "madness", str(folder / "club-pack.yaml")])
    roster = api.read_roster(folder / "saved-roster.yaml", rules)
    assert holdings(roster) == expected(folder, "saved roster")


def test_a_typed_roster_opens_whole(folder):
    rules = api.load_rules()
    found = api.check_roster(folder / "typed-roster.yaml", rules)
    assert (found.name, found.models, found.gold, found.wyrdstone) == ("Łódź Blades", 5, 35, 2)
    assert (found.problems, found.warnings) == ((), ())
    assert found.rating == 4 * 5 + 24 + 8 + 5  # Four warriors, their experience, and the Scout.
    champion = odds.from_roster(api.read_roster(folder / "typed-roster.yaml", rules), "No", rules)
    assert (champion.profile.M, champion.profile.WS) == (4 - 1, 4 + 1)


def test_every_rule_of_a_club_pack_still_acts(folder, tmp_path):
    pack = str(folder / "club-pack.yaml")
    club, core = api.load_rules(pack), api.load_rules()
    costs = {item.id: str(item.cost) for item in club.all(ITEM)}
    assert (costs["pistol"], costs["helmet"], costs["war-pick"]) == ("12", "5", "12")
    (tmp_path / "armed.yaml").write_text(ARMED, encoding="utf-8")
    (banned,) = api.check_roster(tmp_path / "armed.yaml", club).problems
    assert "No blunderbusses" in banned
    assert [line.chance for line in odds.chart(club, "injury-chart.henchmen").lines] == (
        pytest.approx([1 / 6, 5 / 6])
    )

    def unhurt(attacker, defender, rules):
        return odds.attack(odds.warrior(attacker, rules), odds.warrior(defender, rules)).standing

    assert unhurt("mace, mace", "dagger", club) > unhurt("mace, mace", "dagger", core)
    assert unhurt("war pick", "heavy armour", club) < unhurt("axe", "heavy armour", club)
    assert unhurt("mace", "mace, shield, shield wall", club) > unhurt("mace", "mace, shield", club)
    assert {"old-club.courtesy"} == {"old-club.courtesy", "old-club.crowds"} & club.rules.keys()
