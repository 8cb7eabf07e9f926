"""Rosters by name: a file, or a list's sample."""

from pathlib import Path
from typing import TYPE_CHECKING

from wyrdhouse.errors import InputError
from wyrdhouse.formats.text import LARGEST_FILE, read_bytes
from wyrdhouse.names import unknown
from wyrdhouse.rules import Ruleset
from wyrdhouse.warband.lists import LIST, WarbandList
from wyrdhouse.warband.roster import Roster
from wyrdhouse.warband.samples import sample_roster

if TYPE_CHECKING:
    from wyrdhouse.formats.rosters import ReadRoster

SAMPLE_PREFIX = "sample:"


def named_list(name: str, rules: Ruleset) -> WarbandList:
    listing = rules.named(LIST, name)
    if listing is None:
        raise InputError(unknown("list", name, (each.name for each in rules.all(LIST))))
    return listing


def sample(list_name: str, rules: Ruleset) -> Roster:
    """Return a legal starting warband of that list, with its unspent gold."""
    return sample_roster(rules, named_list(list_name, rules))


def load_roster(source: str, rules: Ruleset) -> "ReadRoster":
    """`source` is the path of a roster file in any format that we read, or `sample:LIST`."""
    from wyrdhouse.formats.rosters import ReadRoster, read_roster, roster_text

    if source.lower().startswith(SAMPLE_PREFIX):
        return ReadRoster(sample(source[len(SAMPLE_PREFIX) :], rules))
    text = roster_text(read_bytes(Path(source), LARGEST_FILE), source)
    return read_roster(text, source, rules)
