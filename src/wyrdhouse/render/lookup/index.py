"""The indexes of all that a player may look up, and the filter by which he narrows one."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from math import inf

from wyrdhouse.campaign.trade.market import CATEGORIES
from wyrdhouse.names import name_key
from wyrdhouse.render.cards import SECTIONS
from wyrdhouse.render.words.house_rules import card_text
from wyrdhouse.render.words.voice import series
from wyrdhouse.rules import Entry, Kind, Ruleset, Trait
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.warband.allowed import allowed_grades, allowed_singly, allows_originals, is_offered
from wyrdhouse.warband.grades import Grade, Published
from wyrdhouse.warband.items import ITEM, UPGRADE, Item, Upgrade
from wyrdhouse.warband.lists import LIST, RACE, WARRIOR, WarbandList, WarriorType, hireling_types
from wyrdhouse.warband.traits import (
    ABILITY,
    INJURY,
    LORE,
    MUTATION,
    SKILL,
    SKILL_LIST,
    SPELL,
    Ability,
    Lore,
    Mutation,
    Skill,
    Spell,
)

_FINER_WEAPONS = "Finer weapons"
_NOT_SOLD = "Not for sale"
_OUR_OWN = "Our own"
_UNGRADED = "Others"
_GRADE_ORDER = {grade: place for place, grade in enumerate(Grade)}


class IndexSubject(StrEnum):
    RULES = "rules"
    ITEMS = "items"
    SKILLS = "skills"
    SPELLS = "spells"
    SPECIAL_RULES = "special-rules"
    LISTS = "lists"
    HIRELINGS = "hirelings"

    @property
    def label(self) -> str:
        return "house and optional rules" if self is self.RULES else self.replace("-", " ")


GRADED_SUBJECTS = (IndexSubject.LISTS, IndexSubject.HIRELINGS, IndexSubject.ITEMS)
"""An organiser chooses which of these his campaign allows."""
_KINDS: Mapping[IndexSubject, tuple[Kind[Entry], ...]] = {
    IndexSubject.LISTS: (LIST,),
    IndexSubject.ITEMS: (ITEM, UPGRADE),
    IndexSubject.SKILLS: (SKILL,),
    IndexSubject.SPELLS: (SPELL,),
    IndexSubject.SPECIAL_RULES: (ABILITY, MUTATION, INJURY),
}
_SUBJECTS = {kind.id: subject for subject, kinds in _KINDS.items() for kind in kinds}


class IndexOrder(StrEnum):
    NAME = "name"
    PRICE = "price"
    GRADE = "grade"


@dataclass(frozen=True, eq=False)
class IndexLine:
    entry: Entry
    subject: IndexSubject
    sorts: tuple[str, ...]
    """These are a list's races, a hireling's rank and race, or where anything else belongs."""
    price: int | None
    """This is the listed price, or a list's gold, before any modifier."""
    text: str
    """A search looks for its words here."""
    is_house_made: bool
    is_offered: bool
    is_banned: bool
    summary: str
    source: str
    """This says where it is from, which tells it from another of the same name."""

    @property
    def grade(self) -> Grade | None:
        return self.entry.grade if isinstance(self.entry, Published) else None

    @property
    def is_graded(self) -> bool:
        return self.subject in GRADED_SUBJECTS

    @property
    def heading(self) -> str:
        """Return the heading under which an index shows it."""
        if isinstance(self.entry, Ability):
            return name_key(self.entry.name)[:1].upper() or _UNGRADED
        if self.subject not in (IndexSubject.LISTS, IndexSubject.HIRELINGS):
            return self.sorts[0]
        if self.is_house_made:
            return _OUR_OWN
        return self.grade.label if self.grade else _UNGRADED

    @property
    def precedence(self) -> int:
        """The most official come first, after a club's own."""
        if self.is_house_made:
            return -1
        return _GRADE_ORDER[self.grade] if self.grade else len(Grade)


@dataclass(frozen=True)
class IndexFilter:
    """Whatever is left empty lets every line through."""

    words: str = ""
    grade: Grade | None = None
    sort: str = ""
    order: IndexOrder | None = None

    def __bool__(self) -> bool:
        return any((self.words.strip(), self.grade, self.sort, self.order))

    @cached_property
    def _keys(self) -> list[str]:
        return [name_key(word) for word in self.words.split()]

    def admits(self, line: IndexLine) -> bool:
        return (
            all(key in line.text for key in self._keys)
            and self.grade in (None, line.grade)
            and (not self.sort or self.sort in line.sorts)
        )

    def apply(self, lines: Iterable[IndexLine]) -> list[IndexLine]:
        found = list(filter(self.admits, lines))
        if self.order:
            return sorted(found, key=self._place)
        return sorted(found, key=self._remoteness) if self.words else found

    def _remoteness(self, line: IndexLine) -> tuple[bool, bool, bool]:
        """The very name comes first, then a name with those words, and the best known of each."""
        name = name_key(line.entry.name)
        is_named = all(key in name for key in self._keys)
        return name != "".join(self._keys), not is_named, line.entry.gives_way

    def _place(self, line: IndexLine) -> tuple[float, str]:
        price = inf if line.price is None else line.price
        figures = {IndexOrder.PRICE: price, IndexOrder.GRADE: line.precedence}
        return figures.get(self.order or IndexOrder.NAME, 0), name_key(line.entry.name)


def search_text(names: Iterable[str], prose: str) -> str:
    """Spaces count for nothing in a name, but in prose no match runs from one word to the next."""
    return " ".join(map(name_key, (*names, *prose.split())))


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


@per_ruleset(1)
def _lores_by_spell(rules: Ruleset) -> dict[str, list[Lore]]:
    found: dict[str, list[Lore]] = {}
    for lore in sorted(rules.all(LORE), key=lambda each: each.name_precedence):
        for spell in lore.spells:
            found.setdefault(SPELL.ref(spell), []).append(lore)
    return found


def lores_with(rules: Ruleset, spell: Spell) -> list[Lore]:
    return _lores_by_spell(rules).get(spell.ref, [])


def _trait_sorts(rules: Ruleset, trait: Trait) -> list[str]:
    match trait:
        case Skill():
            return [rules.get(SKILL_LIST, each).name for each in trait.lists] or [_UNGRADED]
        case Spell():
            return [each.name for each in lores_with(rules, trait)] or [_UNGRADED]
        case Mutation():
            return [trait.heading]
    return ["Special rules" if isinstance(trait, Ability) else "Injuries"]


def _source(rules: Ruleset, entry: Entry, sorts: Iterable[str]) -> str:
    if isinstance(entry, Published):
        return " · ".join(filter(None, (entry.grade and entry.grade.label, entry.publication)))
    if isinstance(entry, Skill | Spell):
        return " · ".join(dict.fromkeys(sorts))
    return rules.rules[rules.source(entry.ref)].title


@per_ruleset(4096)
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
        case Trait() if entry.kind_id in _SUBJECTS:
            subject, sorts, names = _SUBJECTS[entry.kind_id], _trait_sorts(rules, entry), []
            price = entry.cost if isinstance(entry, Mutation) else None
        case _:
            return None
    is_of_warriors = isinstance(entry, WarbandList | WarriorType)
    summary = entry.summary if is_of_warriors else card_text(rules, entry)
    origin = entry.publication if isinstance(entry, Published) else _source(rules, entry, sorts)
    return IndexLine(
        entry,
        subject,
        tuple(dict.fromkeys(sorts)),
        price,
        search_text((entry.name, *entry.aka, origin, *entry.tags, *sorts, *names), summary),
        is_house_made=bool(rules.house_rule(rules.source(entry.ref))),
        is_offered=subject not in GRADED_SUBJECTS or is_offered(rules, entry),
        is_banned=entry.ref in rules.banned,
        summary=summary,
        source=_source(rules, entry, sorts),
    )


@per_ruleset(len(IndexSubject))
def index(rules: Ruleset, subject: IndexSubject) -> tuple[IndexLine, ...]:
    """Return the entries of a subject, by heading and then by name. `rule_index` has the rules."""
    entries: Iterable[Entry]
    if subject is IndexSubject.HIRELINGS:
        entries = hireling_types(rules)
    else:
        entries = (each for kind in _KINDS[subject] for each in rules.all(kind))
    lines = filter(None, (index_line(rules, each.ref) for each in entries))
    categories = [*CATEGORIES.values(), _FINER_WEAPONS, _NOT_SOLD]
    common_skills = {each.name for each in rules.all(SKILL_LIST) if not each.special}

    def place(line: IndexLine) -> tuple[int, str, str]:
        name = name_key(line.entry.name)
        if subject is IndexSubject.ITEMS:
            return categories.index(line.heading), "", name
        if line.is_graded:
            return line.precedence, "", name
        is_first = isinstance(line.entry, Ability) or line.heading in common_skills
        return not is_first, line.heading, name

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
