"""`wyrdhouse battle`."""

import json
import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

from wyrdhouse.cli.main import build
from wyrdhouse.errors import InputError

MATCH = ["battle", "sample:reikland", "sample:undead", "--seed", "1"]


def battle(*options):
    return CliRunner().invoke(build("battle"), [*MATCH, *options], catch_exceptions=False).stdout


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
    ],
)
def test_bad_input(options, cause):
    with pytest.raises(InputError, match=cause):
        battle(*options)


@pytest.mark.slow
def test_the_same_seed_gives_the_same_battle_in_any_process():
    command = [sys.executable, "-m", "wyrdhouse", *MATCH, "--json"]
    for hash_seed in ("1", "2"):
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        elsewhere = subprocess.run(command, env=env, capture_output=True, text=True, check=True)
        assert elsewhere.stdout == battle("--json")
