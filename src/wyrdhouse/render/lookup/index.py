"""The indexes of lists, hirelings and items, and the filter by which a player narrows one."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from math import inf
from typing import TypeAlias

from wyrdhouse.campaign.trade.market import CATEGORIES
from wyrdhouse.names import name_key
from wyrdhouse.render.cards import SECTIONS
from wyrdhouse.render.words.voice import series
from wyrdhouse.rules import Ruleset
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.warband.allowed import allowed_grades, allowed_singly, allows_originals, is_offered
from wyrdhouse.warband.grades import Grade
from wyrdhouse.warband.items import ITEM, UPGRADE, Item, Upgrade
from wyrdhouse.warband.lists import LIST, RACE, WARRIOR, WarbandList, WarriorType, hireling_types

Indexed: TypeAlias = WarbandList | WarriorType | Item | Upgrade

_FINER_WEAPONS = "Finer weapons"
_NOT_SOLD = "Not for sale"
_OUR_OWN = "Our own"
_UNGRADED = "Others"
_GRADE_ORDER = {grade: place for place, grade in enumerate(Grade)}


class IndexSubject(StrEnum):
    LISTS = "lists"
    HIRELINGS = "hirelings"
    ITEMS = "items"


class IndexOrder(StrEnum):
    NAME = "name"
    PRICE = "price"
    GRADE = "grade"


@dataclass(frozen=True, eq=False)
class IndexLine:
    entry: Indexed
    subject: IndexSubject
    sorts: tuple[str, ...]
    """These are a list's races, a hireling's rank and race, or an item's category."""
    price: int | None
    """This is the listed price, or a list's gold, before any modifier."""
    text: str
    """A search looks for its words here."""
    is_house_made: bool
    is_offered: bool
    is_banned: bool

    @property
    def source(self) -> str:
        grade = self.entry.grade
        return " · ".join(filter(None, (grade and grade.label, self.entry.publication)))

    @property
    def heading(self) -> str:
        """Return the heading under which an index shows it."""
        if self.subject is IndexSubject.ITEMS:
            return self.sorts[0]
        if self.is_house_made:
            return _OUR_OWN
        return self.entry.grade.label if self.entry.grade else _UNGRADED

    @property
    def precedence(self) -> int:
        """The most official come first, after a club's own."""
        if self.is_house_made:
            return -1
        return _GRADE_ORDER[self.entry.grade] if self.entry.grade else len(Grade)


@dataclass(frozen=True)
class IndexFilter:
    """Whatever is left empty lets every line through."""

    words: str = ""
    grade: Grade | None = None
    sort: str = ""
    order: IndexOrder | None = None

    def __bool__(self) -> bool:
        return any((self.words.strip(), self.grade, self.sort, self.order))

    def admits(self, line: IndexLine) -> bool:
        return (
            all(name_key(word) in line.text for word in self.words.split())
            and self.grade in (None, line.entry.grade)
            and (not self.sort or self.sort in line.sorts)
        )

    def apply(self, lines: Iterable[IndexLine]) -> list[IndexLine]:
        found = list(filter(self.admits, lines))
        if self.order:
            return sorted(found, key=self._place)
        return sorted(found, key=self._misses_its_name) if self.words else found

    def _misses_its_name(self, line: IndexLine) -> bool:
        name = name_key(line.entry.name)
        return not all(name_key(word) in name for word in self.words.split())

    def _place(self, line: IndexLine) -> tuple[float, str]:
        price = inf if line.price is None else line.price
        figures = {IndexOrder.PRICE: price, IndexOrder.GRADE: line.precedence}
        return figures.get(self.order or IndexOrder.NAME, 0), name_key(line.entry.name)


def _races(rules: Ruleset, kinds: Iterable[WarriorType]) -> Iterator[str]:
    """Name their races broadly: one that is tagged with another, as Druchii with Elf, is that."""
    for race in (rules.get(RACE, each.race) for each in kinds if each.race):
        kin = [race, *filter(None, (rules.find(RACE, tag) for tag in sorted(race.tags)))]
        broadest = (a for a in kin if not any(b.id in a.tags for b in kin if b is not a))
        yield next(broadest, race).name


def _item_sort(item: Item | Upgrade) -> str:
    if isinstance(item, Upgrade):
        return _FINER_WEAPONS if item.on_sale else _NOT_SOLD
    return _NOT_SOLD if item.cost is None else CATEGORIES[item.slot]


@per_ruleset(2048)
def index_line(rules: Ruleset, ref: str) -> IndexLine | None:
    """Return the line for an entry, or None if no index has such a thing."""
    price: int | None
    match entry := rules.entry(ref):
        case WarbandList():
            kinds = [rules.get(WARRIOR, each) for each in entry.warriors]
            subject, sorts, price = IndexSubject.LISTS, [*_races(rules, kinds)], entry.gold
            names = [each.name for each in kinds]
        case WarriorType() if entry.is_hireling:
            subject, price = IndexSubject.HIRELINGS, entry.cost
            sorts = [SECTIONS[entry.rank], *_races(rules, [entry])]
            has = (*entry.grants, *(ITEM.ref(each) for kit in entry.kits for each in kit))
            names = [each.name for each in map(rules.entry, has) if each]
        case Item() | Upgrade():
            subject, sorts, names = IndexSubject.ITEMS, [_item_sort(entry)], []
            price = entry.cost if isinstance(entry, Item) else None
        case _:
            return None
    words = (entry.name, *entry.aka, entry.summary, entry.publication, *entry.tags, *sorts, *names)
    return IndexLine(
        entry,
        subject,
        tuple(dict.fromkeys(sorts)),
        price,
        " ".join(map(name_key, words)),
        is_house_made=bool(rules.house_rule(rules.source(entry.ref))),
        is_offered=is_offered(rules, entry),
        is_banned=entry.ref in rules.banned,
    )


@per_ruleset(len(IndexSubject))
def index(rules: Ruleset, subject: IndexSubject) -> tuple[IndexLine, ...]:
    """Return all that the rules know of that subject, by heading and then by name."""
    entries: Iterable[Indexed]
    if subject is IndexSubject.ITEMS:
        entries = (*rules.all(ITEM), *rules.all(UPGRADE))
    else:
        entries = rules.all(LIST) if subject is IndexSubject.LISTS else hireling_types(rules)
    lines = filter(None, (index_line(rules, each.ref) for each in entries))
    categories = [*CATEGORIES.values(), _FINER_WEAPONS, _NOT_SOLD]

    def place(line: IndexLine) -> tuple[int, str]:
        first = categories.index(line.heading) if subject is IndexSubject.ITEMS else line.precedence
        return first, name_key(line.entry.name)

    return tuple(sorted(lines, key=place))


def allowed_in_words(rules: Ruleset) -> str:
    grades = [each.value for each in Grade if each in allowed_grades(rules)]
    if len(grades) == len(Grade):
        return "Every grade of list, hireling and item is allowed."
    originals = "that Wyrdhouse began with" if allows_originals(rules) else ""
    graded = f"of grade {series(grades)}" if grades else ""
    which = ", and those ".join(filter(None, (originals, graded)))
    names = sorted(each.name for each in map(rules.entry, allowed_singly(rules)) if each)
    more = f", and also {series(names)}" if names else ""
    return f"We allow the lists, hirelings and items {which}{more}."


def under_headings(lines: Iterable[IndexLine]) -> Mapping[str, list[IndexLine]]:
    groups: dict[str, list[IndexLine]] = {}
    for line in lines:
        groups.setdefault(line.heading, []).append(line)
    return groups
