"""The search form that stands wherever a player looks something up, or picks it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from django.http import QueryDict

from wyrdhouse.render.lookup.index import IndexFilter, IndexLine, IndexOrder
from wyrdhouse.warband.grades import Grade
from wyrdhouse.web.shell.fields import LONGEST_TEXT

FEW = 12
"""So many are quicker to read than to search."""
MANY = 30
"""Past so many, all but the first group are folded."""


def asked_filter(query: QueryDict) -> IndexFilter:
    words, sort = (query.get(name, "").replace("\0", "")[:LONGEST_TEXT] for name in ("q", "sort"))
    grade = next((each for each in Grade if each == query.get("grade")), None)
    order = next((each for each in IndexOrder if each == query.get("order")), None)
    return IndexFilter(words.strip(), grade, sort, order)


@dataclass(frozen=True)
class IndexSearch:
    """`lookup/search.html` shows this. As a player types, it renews the element `#found`."""

    lines: Sequence[IndexLine]
    wanted: IndexFilter
    label: str
    kept: Mapping[str, str] = field(default_factory=dict)
    """The form sends these fields too."""
    has_filters: bool = True
    """Grades, kinds and prices mean little across several subjects, so only words are asked."""

    @cached_property
    def found(self) -> list[IndexLine]:
        return self.wanted.apply(self.lines)

    @property
    def is_needed(self) -> bool:
        return len(self.lines) > FEW or bool(self.wanted)

    @property
    def is_folded(self) -> bool:
        return len(self.found) > MANY and not self.wanted

    @property
    def grades(self) -> dict[str, str]:
        present = {line.grade for line in self.lines}
        return {each.value: each.label for each in Grade if each in present}

    @property
    def sorts(self) -> dict[str, str]:
        return {each: each for each in sorted({s for line in self.lines for s in line.sorts})}

    @property
    def orders(self) -> dict[str, str]:
        is_usable = {
            IndexOrder.NAME: True,
            IndexOrder.PRICE: any(line.price is not None for line in self.lines),
            IndexOrder.GRADE: bool(self.grades),
        }
        return {each.value: f"By {each}" for each in IndexOrder if is_usable[each]}


def search_of_everything(
    lines: Sequence[IndexLine], query: QueryDict, kept: Mapping[str, str] | None = None
) -> IndexSearch:
    wanted, label = IndexFilter(asked_filter(query).words), "Search rules, items, skills and spells"
    return IndexSearch(lines, wanted, label, kept or {}, has_filters=False)
