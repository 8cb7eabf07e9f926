"""Rosters as files: our own format, read and written, and Toolheim's, read."""

from typing import NamedTuple

from wyrdhouse.formats.rosters import native, toolheim
from wyrdhouse.formats.rosters.fields import garbled_at
from wyrdhouse.formats.rosters.reader import RosterReader
from wyrdhouse.formats.rosters.writer import write_roster as write_roster
from wyrdhouse.formats.text import place_at
from wyrdhouse.formats.versions import check_document_version
from wyrdhouse.formats.yaml import keep_first, read_yaml
from wyrdhouse.rules import Node, Ruleset
from wyrdhouse.warband.roster import Roster


class ReadRoster(NamedTuple):
    roster: Roster
    warnings: tuple[str, ...] = ()
    """They list each near name that was matched, each custom entry, and what went into notes."""


def read_roster(text: str, name: str, rules: Ruleset) -> ReadRoster:
    """Read either format, told apart by content. `name` is the file's, for errors."""
    reader = RosterReader(rules)
    if (index := garbled_at(text)) is not None:
        doubt = "read as Windows-1252; save it as UTF-8 if names look wrong"
        reader.warn(Node(None, place_at(text, index, name)), doubt)
    document = read_yaml(text, name, keep_first, reader.warn)
    check_document_version("roster", document, native.VERSION)
    if toolheim.is_toolheim(document):
        roster = toolheim.read(reader, text, name)
    else:
        roster = native.read(reader, read_yaml(text, name, warn=reader.warn))
    return ReadRoster(roster, reader.warnings)
