"""What a release left open goes on to the same end. No file under `unfinished` is ever changed."""

import gzip
import json
import os
import sqlite3
import subprocess
import sys
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path

import pytest

from tests.promises.going_on import going_on
from tests.promises.reading import repository_in
from tests.promises.upgrades import UPGRADES
from wyrdhouse.app.actors import ORGANISER
from wyrdhouse.app.archives import export_campaign, import_campaign
from wyrdhouse.app.campaigns import Campaign

ROOT = Path(__file__).parents[2]
STORED = sorted((Path(__file__).parent / "unfinished").iterdir())
pytestmark = [pytest.mark.slow, pytest.mark.parametrize("folder", STORED, ids=lambda f: f.name)]

CORRECTED = {
    "1/below: drawn game 2": "The release let a startled Squig and Troll move.",
    "1/core: tracked game 11": "The release let one who began the turn stunned take the Rout test.",
    "1/core: tracked game 12": "The release never asked which surprised defenders were away.",
}
"""Games in which the release went on to break a rule. They must stop as they did, and then end."""


def read(folder, name):
    return gzip.decompress((folder / f"{name}.gz").read_bytes()).decode()


def stored_notes(folder, new_dice=False):
    """Each step has dice of its own, so after a new step a drawn game's fall differently."""
    notes = json.loads(read(folder, "notes.json"))
    for campaign, things in notes.items():
        for name in things:
            if f"{folder.name}/{campaign}: {name}" in CORRECTED or (new_dice and "drawn" in name):
                del things[name][2:]  # The stop and its answer are kept.
    return notes


def check_it_goes_on(folder, data, *arguments, new_dice=False):
    """In a process of its own, since Django opens one database in each."""
    expected = stored_notes(folder, new_dice)
    command = [sys.executable, "-m", "tests.promises.test_unfinished", folder, data, *arguments]
    apart = os.environ | {"DATABASE_URL": "", "WYRDHOUSE_CACHE": str(data / "cache")}
    sent = json.dumps(expected).encode()
    found = json.loads(subprocess.check_output(command, cwd=ROOT, env=apart, input=sent))
    for campaign, things in expected.items():
        assert found[campaign].keys() == things.keys()
        for name, notes in things.items():
            assert found[campaign][name][: len(notes)] == notes, f"{campaign}: {name}"
            assert found[campaign][name][-1]["at"] != "a failure", f"{campaign}: {name}"


def test_all_that_is_open_in_a_database_goes_on(folder, tmp_path):
    check_it_goes_on(folder, tmp_path)


def test_all_that_is_open_in_a_campaign_file_goes_on_when_exported_again(folder, tmp_path):
    check_it_goes_on(folder, tmp_path, "--from-files")


def test_it_goes_on_with_new_steps_names_boards_and_shipped_ids(folder, tmp_path):
    check_it_goes_on(folder, tmp_path, *(f"--upgrade={name}" for name in UPGRADES), new_dice=True)


def campaigns(folder, data, names, from_files):
    if not from_files:
        with closing(sqlite3.connect(data / "wyrdhouse.sqlite3")) as database:
            database.executescript(read(folder, "database.sql"))
    repository = repository_in(data)
    for name in names:
        if from_files:
            first = import_campaign(repository, ORGANISER, read(folder, f"{name}.json"), name)
            yield import_campaign(repository, ORGANISER, export_campaign(first), name)
        else:
            yield Campaign(repository.open(name), ORGANISER)


def main():
    parser = ArgumentParser()
    parser.add_argument("folder", type=Path)
    parser.add_argument("data", type=Path)
    parser.add_argument("--from-files", action="store_true")
    parser.add_argument("--upgrade", action="append", choices=UPGRADES, default=[])
    given = parser.parse_args()
    for name in given.upgrade:
        UPGRADES[name]()
    notes = json.load(sys.stdin)
    opened = zip(notes, campaigns(given.folder, given.data, notes, given.from_files), strict=True)
    print(json.dumps({name: going_on(campaign, notes[name]) for name, campaign in opened}))


if __name__ == "__main__":
    main()
