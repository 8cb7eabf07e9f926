"""`wyrdhouse battle`."""

import json
import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from tests.support.commands import wyrdhouse

MATCH = ["battle", "sample:reikland", "sample:undead", "--seed", "1"]


def battle(*options):
    return wyrdhouse(*MATCH, *options).out


@pytest.mark.slow
def test_the_account_the_json_and_the_picture_tell_one_story(tmp_path):
    told = json.loads(battle("--json", "--rules", "streamlined"))
    account = battle(
        "--rules", "streamlined", "--dice", "--svg", str(tmp_path / "t.svg"), "--turn", "1"
    )
    results = [side["result"] for side in told["report"]["sides"]]
    assert told["winner"] == {"won": "first", "lost": "second", "drew": None}[results[0]]
    assert told["turns"] == told["events"][-1]["turn"]
    assert all(event["text"] in account for event in told["events"])
    assert {(event["rule"] or "").partition(".")[0] for event in told["events"]} == {
        "",
        "streamlined",
    }
    assert "Turn 1" in "".join(ElementTree.parse(tmp_path / "t.svg").getroot().itertext())


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--scenario", "picnic"], "no scenario 'picnic'"),
        (["--setting", "sewers"], "no setting 'sewers'"),
        (["--bots", "sensibel"], "did you mean sensible"),
        (["--turn", "1"], "give --svg"),
        (["--svg", "unwritten.svg", "--turn", "99"], "no turn 99"),
        (["--svg", "no/such/folder.svg"], "cannot write"),
        (["--svg", "blades.yaml"], "must end in .svg"),
        (["--html", "blades.yaml"], "must end in .html"),
    ],
)
def test_bad_input(options, cause):
    status, _, complaint = wyrdhouse(*MATCH, *options)
    assert (status, cause in complaint) == (2, True)


@pytest.mark.slow
def test_the_same_seed_gives_the_same_battle_in_any_process():
    command = [sys.executable, "-m", "wyrdhouse", *MATCH, "--json"]
    for hash_seed in ("1", "2"):
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        elsewhere = subprocess.run(command, env=env, capture_output=True, check=True)
        assert json.loads(elsewhere.stdout) == json.loads(battle("--json"))
