"""Rosters as files: our own format, read and written, and other programs' and people's, read."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from wyrdhouse.errors import InputError, Place
from wyrdhouse.formats.json import Document
from wyrdhouse.formats.rosters import battlescribe, native, pasted, refusals, toolheim
from wyrdhouse.formats.rosters.fields import garbled_at
from wyrdhouse.formats.rosters.reader import RosterReader
from wyrdhouse.formats.rosters.review import ReviewedLine
from wyrdhouse.formats.rosters.unpacking import roster_text as roster_text
from wyrdhouse.formats.rosters.writer import write_roster as write_roster
from wyrdhouse.formats.text import normalised, place_at
from wyrdhouse.formats.versions import check_document_version
from wyrdhouse.formats.yaml import keep_first, read_yaml
from wyrdhouse.names import name_key
from wyrdhouse.rules import Node, Ruleset
from wyrdhouse.warband.lists import LIST, WarbandList
from wyrdhouse.warband.roster import Roster

_SECTIONS = {"heros", *map(name_key, native.SECTIONS.values())}
_KEY = r"""(?:^|[{,])[ \t-]*+["']?(?:%s)["']? ?:"""
_WARBAND_KEY = re.compile(_KEY % "list|warband|name|heroes|heros|henchmen", re.I | re.M)
_ONLY_IN_YAML = re.compile(_KEY % r"type|type_id|hero|group|version(?=: *\d+$)", re.I | re.M)
_NESTED_KEY = re.compile(
    r"""(?:^[ \t-]++|[{,] ?)["']?(?:type|name|hero|group)["']? ?:""", re.I | re.M
)
_OPENS_AS_YAML = re.compile(r"(?:\s|#.*+)*+(?:[\w-]+:\s|- -|[\[{])")
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)


class ReadRoster(NamedTuple):
    roster: Roster
    warnings: tuple[str, ...] = ()
    """They list each near name that was matched, each custom entry, and what went into notes."""


def read_roster(text: str, name: str, rules: Ruleset) -> ReadRoster:
    """Read any format, told apart by content. `name` is the file's, for errors."""
    return _best_reading(text, name, rules)[0]


def review_roster(
    text: str, name: str, rules: Ruleset, answers: Mapping[str, str]
) -> tuple[ReadRoster, tuple[ReviewedLine, ...]]:
    """Read a roster with the player's answers to its doubts, and say what each line became."""
    reader = RosterReader(rules, answers)
    read = ReadRoster(_read(reader, text, name), reader.log.warnings)
    if reader.doubtful_list and (passed_over := _list_not_meant(text, name, rules)):
        reader = RosterReader(rules, answers, passed_over)
        read = ReadRoster(_read(reader, text, name), reader.log.warnings)
    return read, reader.log.lines(normalised(text))


def _best_reading(text: str, name: str, rules: Ruleset) -> tuple[ReadRoster, WarbandList | None]:
    """Return the roster, and any list that it seemed to name but that its warriors belie.

    Two lists are called Druchii, and "Grave Robbers" may be only the name of a warband.
    """
    reader = RosterReader(rules)
    first = ReadRoster(_read(reader, text, name), reader.log.warnings)
    if (doubted := reader.doubtful_list) and (strangers := _strangers(first.roster, rules)):
        reader = RosterReader(rules, passed_over=doubted)
        with suppress(InputError):
            second = ReadRoster(_read(reader, text, name), reader.log.warnings)
            if _strangers(second.roster, rules) < strangers:
                return second, doubted
    return first, None


def _list_not_meant(text: str, name: str, rules: Ruleset) -> WarbandList | None:
    """This is settled before any answers, so that no answer changes the questions."""
    with suppress(InputError):
        return _best_reading(text, name, rules)[1]
    return None


def _strangers(roster: Roster, rules: Ruleset) -> int:
    """Count the Heroes and groups that are not on its list."""
    own = {each.id for each in RosterReader(rules).types_of(rules.find(LIST, roster.list))}
    return sum(each.rank.is_member and each.type not in own for each in roster.warriors)


def _read(reader: RosterReader, text: str, name: str) -> Roster:
    text = _FENCE.sub("", normalised(text))
    opening, start = text.lstrip()[:1], Place(name, 1)
    if opening == "<":
        return battlescribe.read(reader, battlescribe.tree_of_xml(text, name))
    if opening in ("{", "[") and (document := _json(text, name)):
        top = document.fields(document.value, ())
        if battlescribe.is_export(top):
            return battlescribe.read(reader, document.tree().nearest(["roster"]))
        if not (isinstance(top.get("list"), str) or re.search(r'(?i)"(hero|group)" ?: ?"', text)):
            raise refusals.of_document(top, "JSON", start)
        return _read_yaml(reader, text, name)
    if (index := garbled_at(text)) is not None:
        doubt = "read as Windows-1252; save it as UTF-8 if names look wrong"
        reader.warn(Node(None, place_at(text, index, name)), doubt)
    if not _NESTED_KEY.search(text) and (joined := pasted.with_labelled_warriors(reader, text)):
        return pasted.read(reader, joined, name)
    has_our_keys = _WARBAND_KEY.search(text)
    if not (has_our_keys and _is_yaml_roster(text, name)) and pasted.has_warriors(reader, text):
        return pasted.read(reader, text, name)
    if has_our_keys or _OPENS_AS_YAML.match(text):
        return _read_yaml(reader, text, name)
    raise refusals.of_text(text, start)


def _json(text: str, name: str) -> Document | None:
    """Parse JSON. Other text may open with a bracket too, so only a damaged export is refused."""
    try:
        return Document(text, name)
    except InputError:
        if re.match(r'\s*\{\s*"roster"', text):
            raise
        return None


def _is_yaml_roster(text: str, name: str) -> bool:
    """Tell a roster in YAML from one in plain text that has such lines as `Heroes:`."""
    if _ONLY_IN_YAML.search(text):
        return True
    try:
        document = read_yaml(text, name, keep_first, lambda at, doubt: None)
    except InputError:
        return False
    fields = {name_key(key): node for key, node in document.children()}
    listed = [each.value for key in _SECTIONS & fields.keys() for each in fields[key].elements()]
    are_bare_types = all(isinstance(each, str) and not re.search(r"[\d(]", each) for each in listed)
    return "list" in fields and bool(listed) and are_bare_types


def _read_yaml(reader: RosterReader, text: str, name: str) -> Roster:
    document = read_yaml(text, name, keep_first, reader.warn)
    top = {name_key(key): node.value for key, node in document.children()}
    is_pack = "id" in top and isinstance(top.get("rules"), dict) and "list" not in top
    if is_pack or "walls" in top or top.keys().isdisjoint({"list", "warband", "name", *_SECTIONS}):
        raise refusals.of_document(top, "YAML", document.place)
    check_document_version("roster", document, native.VERSION)
    if toolheim.is_toolheim(document):
        return toolheim.read(reader, text, name)
    return native.read(reader, read_yaml(text, name, warn=reader.warn))
