"""Telling what a line of a pasted roster is: a warrior, what he has, or a fact of the warband."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wyrdhouse.formats.rosters.fields import split_remark
from wyrdhouse.formats.rosters.holdings import MOST_WORDS_IN_A_NAME, is_rule, named_upgrade
from wyrdhouse.formats.rosters.labels import kind_labelled, rank_headed, section_headed
from wyrdhouse.formats.rosters.matching import exact, match, without_grade
from wyrdhouse.formats.rosters.pasted.lines import HEADING, Phrase, TextLine, phrases
from wyrdhouse.formats.rosters.reader import RosterReader
from wyrdhouse.formats.rosters.transcripts import (
    increases,
    is_promotion,
    skill_list_named,
    split_title,
)
from wyrdhouse.warband.lists import WarriorType

_NICKNAME = re.compile(r' ?[“„"]([^“”„"]+)[”“"]')
_COUNTS = (
    re.compile(r"(?P<n>\d{1,9}) ?(?:[x×](?![a-z]) ?| )(?P<name>\D.*)", re.I),
    re.compile(r"(?P<name>.+?) \(?(?:[x×] ?(?P<n>\d{1,9})|(?P<m>\d{1,9}) ?[x×])\)?", re.I),
)

_AMOUNT = r"(?P<n>-?\d+(?:,\d{3})*(?:\.\d+)?)"
_IS = r"[\s:=,;(\[–]*+(?:- )?"
_CROWNS = r"(?:gcs?|gold(?: crowns)?|crowns)\b"
_LEFT = r"(?:left(?: ?over)?|remaining|unspent|spare)"
_PURSE = r"treasury|treasure(?: chest)?|war ?chest|coffers|bank|gold in (?:store|hand)"
_SHARDS = r"(?:wyrdstones?(?: shards?)?|shards?(?: of wyrdstone)?)"
_FORMS = {
    "gold": (
        rf"(?:{_PURSE}|(?:{_CROWNS} )?{_LEFT}(?: {_CROWNS})?|(?<!\d ){_CROWNS})"
        rf"{_IS}{_AMOUNT}(?: ?{_CROWNS})?",
        rf"{_AMOUNT} ?{_CROWNS} (?:{_LEFT}|in (?:the )?(?:{_PURSE}|stash))",
        rf"{_AMOUNT} ?{_CROWNS},? (?:and )?(?=\d+ ?{_SHARDS})",
    ),
    "wyrdstone": (rf"{_SHARDS}{_IS}{_AMOUNT}", rf"{_AMOUNT} ?[x×]? ?{_SHARDS}(?! [a-z])"),
    "rating": (rf"(?:warband )?rating{_IS}{_AMOUNT}", rf"{_AMOUNT} (?:warband )?rating"),
    "battles": (rf"(?:battles|games)(?: fought| played)?{_IS}{_AMOUNT}",),
    "total": (
        rf"total:? ?\[{_AMOUNT}[^\]]*\]",
        rf"(?:(?:sub|grand )?total(?: costs?| spent| gold)?|costs?|spent|sum|models|members|budget)"
        rf"{_IS}{_AMOUNT}(?: ?/ ?\d+)?(?: ?(?:{_CROWNS}|pts|points))?",
    ),
}
_FACTS = [(fact, re.compile(rf"(?<!\w){x}", re.I)) for fact, forms in _FORMS.items() for x in forms]
LONE_SUM = re.compile(rf"{_AMOUNT} ?{_CROWNS}\.?", re.I)
SIGNATURE = re.compile(r"(created|generated|exported) (with|by) |data version\b", re.I)


def opens_with_fact(text: str) -> bool:
    return any(form.match(text) for _, form in _FACTS)


def take_facts(text: str) -> tuple[list[tuple[str, str]], str]:
    """Return the facts that a text states, each with its number, and the rest of the text.

    >>> take_facts("War chest: 12 gc, 3 shards, a lantern")
    ([('gold', '12'), ('wyrdstone', '3')], ', , a lantern')
    """
    facts = []
    while found := [(m, fact) for fact, form in _FACTS if (m := form.search(text))]:
        first, fact = min(found, key=lambda each: (each[0].start(), -each[0].end()))
        facts.append((fact, first["n"]))
        text = text[: first.start()] + text[first.end() :]
    return facts, text


class WarriorLine(NamedTuple):
    """This is one way to read a line as a warrior's first."""

    type: str
    name: str
    models: str
    head: Phrase
    rest: Sequence[Phrase]


def _counted(text: str) -> tuple[str, str]:
    found = next(filter(None, (form.fullmatch(text) for form in _COUNTS)), None)
    return (found["n"] or found["m"], found["name"]) if found else ("", text)


class Recogniser:
    """A recogniser knows the names of the rules, and takes only `types` for warriors."""

    def __init__(self, reader: RosterReader, types: Sequence[WarriorType]) -> None:
        self.reader = reader
        self._types = tuple(types)

    def is_holding(self, typed: str) -> bool:
        reader = self.reader
        is_mark = increases(typed) or is_promotion(typed) or skill_list_named(typed)
        is_gear = reader.is_gear(typed) or named_upgrade(reader, typed)
        return bool(is_mark or kind_labelled(typed) or is_gear or is_rule(reader, typed))

    def type_named(self, typed: str, *, loosely: bool = False) -> WarriorType | None:
        name = split_title(self.reader, typed, self._types)[1]
        if not loosely or self.is_holding(name):
            return exact(name, self._types)
        found = match(name, self._types)
        return found and found.entry

    def readings(self, line: TextLine) -> Iterator[WarriorLine]:
        """Yield `TYPE (name)`, then `name (TYPE)`, `name - TYPE` and `name the TYPE`."""
        said = line.phrases
        if len(said) > 1 and rank_headed(said[0].text):
            said = said[1:]
        if not said:
            return
        head, rest = said[0], said[1:]
        nickname = _NICKNAME.search(head.text)
        name, text = nickname[1] if nickname else "", without_grade(_NICKNAME.sub("", head.text))
        count, text = _counted(text[1:].replace(")", "", 1) if text.startswith("(") else text)
        core, remark = split_remark(text)
        count, core = (count, core) if count else _counted(core)
        within = phrases(remark)
        if any(self.is_holding(each.text) for each in within) and not self.type_named(remark):
            yield WarriorLine(core, name, count, head, [*within, *rest])
        else:
            yield WarriorLine(core, name or remark, count, head, rest)
        if within:
            inner_count, inner = _counted(within[0].text)
            yield WarriorLine(inner, name or core, inner_count or count, head, [*within[1:], *rest])
        if rest and not self.is_holding(text):
            inner_count, inner = _counted(rest[0].text)
            inner, remark = split_remark(without_grade(inner))
            more = [*phrases(remark), *rest[1:]]
            yield WarriorLine(inner, name or text, inner_count or count, rest[0], more)
        first, article, last = core.partition(" the ")
        if article:
            yield WarriorLine(last, first, count, head, rest)

    def known_warrior(self, line: TextLine, *, loosely: bool = False) -> WarriorLine | None:
        readings = list(self.readings(line))
        for is_loose in (False, True) if loosely else (False,):
            for each in readings:
                if self.type_named(each.type, loosely=is_loose):
                    return each
        return None

    def unknown_warrior(self, line: TextLine) -> WarriorLine | None:
        """Read a line as a warrior of a type that we lack, unless it opens with something else."""
        readings = list(self.readings(line))
        if not readings or opens_with_fact(line.text):
            return None
        usual = readings[0]
        if rank_headed(usual.head.text) or section_headed(usual.head.text):
            return None
        piece = self.reader.piece(usual.type)
        opens_list = usual.head.introduces and (usual.rest or line.text.endswith(":"))
        is_only_like_gear = piece and not piece.is_exact and opens_list
        is_held = self.is_holding(usual.head.text) and not is_only_like_gear
        if is_held or len(usual.type.split()) > MOST_WORDS_IN_A_NAME:
            return None
        for other in readings[1:]:
            is_after_name = other.head is not usual.head and usual.head.introduces
            is_alone = is_after_name and not (other.rest and not other.head.introduces)
            is_counted = other.models and not usual.models
            if (is_alone or is_counted) and not self.is_holding(other.type):
                return other
        return usual

    def is_armed(self, line: TextLine) -> bool:
        """Tell whether a line has the shape of a warrior's, by the gear after it or below it."""
        found = self.unknown_warrior(line)
        if found is None:
            return False
        if found.head.introduces and any(self.reader.is_gear(each.text) for each in found.rest):
            return True
        below = line.following
        if found.rest or below is None or not below.phrases:
            return False
        is_above = line.starts_block or line.depth == HEADING or below.depth > line.depth
        first = below.phrases[0].text
        is_listed = self.reader.is_gear(first) or (kind_labelled(first) and below.phrases[1:])
        return bool(is_above and is_listed)

    def is_name_above_type(self, line: TextLine) -> bool:
        """Tell whether a line holds only the name of the warrior on the next."""
        below = line.following
        if (
            below is None
            or below.starts_block
            or len(line.phrases) != 1
            or line.phrases[0].is_priced
        ):
            return False
        if below.text.startswith("(") and below.phrases:
            return line.starts_block or not self.is_holding(line.phrases[0].text)
        return False
