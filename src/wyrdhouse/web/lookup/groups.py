"""The lines of an index, or those that a search found, as `lookup/groups.html` shows them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wyrdhouse.render.lookup.equipment import usual_price, usual_rarity
from wyrdhouse.render.lookup.index import IndexLine, IndexSubject, under_headings
from wyrdhouse.render.lookup.traits import difficulty
from wyrdhouse.render.lookup.warriors import empty_band, hire_terms, unarmed
from wyrdhouse.rules import Ruleset
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.warband.items import Item
from wyrdhouse.warband.lists import WarriorType
from wyrdhouse.warband.traits import Spell
from wyrdhouse.web.lookup.search import FEW, IndexSearch

_BEST = 5
"""A search of everything shows so many of each subject."""


class IndexGroup(NamedTuple):
    heading: str
    rows: list[tuple[IndexLine, str]]
    """Each line has its price or its difficulty."""
    total: int
    is_open: bool
    rest_in: IndexSubject | None = None
    """The search of this subject has the lines that are left out."""


@per_ruleset(4096)
def _figure(rules: Ruleset, line: IndexLine) -> str:
    if isinstance(entry := line.entry, WarriorType):
        terms = hire_terms(unarmed(empty_band(rules), entry))
        upkeep = f", upkeep {terms.upkeep}" if terms.upkeep else ""
        return f"{terms.cost} gc{upkeep}" if terms.cost or upkeep else entry.paid_with
    if isinstance(entry, Item) and (price := usual_price(rules, entry)):
        return f"{price}, Rare {score}" if (score := usual_rarity(rules, entry)) else str(price)
    return difficulty(entry) if isinstance(entry, Spell) else ""


def _rows(rules: Ruleset, lines: Sequence[IndexLine]) -> list[tuple[IndexLine, str]]:
    return [(line, _figure(rules, line)) for line in lines]


def by_heading(rules: Ruleset, search: IndexSearch) -> list[IndexGroup]:
    """Group the lines of one subject."""
    groups = {"Found": search.found} if search.wanted else under_headings(search.found)
    return [
        IndexGroup(
            heading,
            _rows(rules, lines),
            len(lines),
            is_open=not search.is_folded or (place == 0 and len(lines) <= FEW),
        )
        for place, (heading, lines) in enumerate(groups.items())
        if lines
    ]


def by_subject(rules: Ruleset, found: Iterable[IndexLine]) -> list[IndexGroup]:
    """Give the best few of each subject. The subject with the best of all comes first."""
    groups: dict[IndexSubject, list[IndexLine]] = {}
    for line in found:
        groups.setdefault(line.subject, []).append(line)
    return [
        IndexGroup(
            subject.label.capitalize(),
            _rows(rules, lines[:_BEST]),
            len(lines),
            is_open=True,
            rest_in=subject if lines[_BEST:] else None,
        )
        for subject, lines in groups.items()
    ]
