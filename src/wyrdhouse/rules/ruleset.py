"""The rules that a club plays, compiled. It never changes, and knows which rule set each value."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from enum import IntEnum
from functools import cache, cached_property, lru_cache
from itertools import accumulate
from operator import attrgetter
from typing import Any, Literal, TypedDict, TypeVar, cast

from wyrdhouse.errors import InputError
from wyrdhouse.names import name_key, unknown
from wyrdhouse.rules.code import load_code
from wyrdhouse.rules.content import SEQUENCE, STEP, Entry, Kind, Precedence, Step, Trait
from wyrdhouse.rules.hooks import BoundHandler
from wyrdhouse.rules.language.reactions import EventKind
from wyrdhouse.rules.number_facts import as_facts
from wyrdhouse.rules.pack import Rule
from wyrdhouse.rules.trait_set import TraitSet
from wyrdhouse.rules.tree import Plain
from wyrdhouse.rules.vocabulary import FactSource
from wyrdhouse.rules.when import plainly_required

E = TypeVar("E", bound=Entry)
T = TypeVar("T")

EVERYONE = Kind("everyone", Trait)
"""Everyone holds these traits. Each has one rule's own modifiers and hooks, under its id."""
LENDING = "lending"
"""This is the scene of a tally for which an entry `lends` traits."""

_shipped: dict[str, tuple[Plain, Entry]] = {}
"""The latest form of each of the game's own entries is typed once, for all the rulesets."""


class _Naming(IntEnum):
    """An entry has a name in one of these ways."""

    ID = 0
    NAME = 1
    AKA = 2


class CarriedFacts(TypedDict):
    """These numbers travel among the facts, and these sources are asked for further ones."""

    numbers: list[str]
    fact_sources: list[str]


class CompiledRules(CarriedFacts):
    """This is a ruleset as plain data, fit to cache as JSON or to send to another process."""

    rules: dict[str, dict[str, Any]]
    base: list[str]
    settings: dict[str, dict[str, str | Sequence[str]]]
    entries: dict[str, Plain]
    aliases: dict[str, str]
    incidental: list[str]
    """Each of these entries comes with a supplement, or a scenario that has a rule to itself."""
    named_by_clubs: dict[str, list[str]]
    """It maps each of a club's own rules to the targets of its changes, as they are written."""
    banned: dict[str, str]
    sources: dict[str, str]
    schemas: dict[str, str]
    points: dict[str, str]
    events: dict[str, str]
    event_points: dict[str, list[str]]
    """It maps each event to the points at which its reactions may act."""
    scenes: dict[str, CarriedFacts]
    """It maps each scenario or trait that names numbers of its own to all that it needs."""
    meanings: dict[str, str]
    flags: list[str]
    kinds_named: dict[str, list[str]]
    """It maps each term that is followed by an id or a tag to the kinds of entry that it names."""
    warnings: list[str]
    dormant: dict[str, str]
    """It maps each entry that only a switched-off rule adds to that rule."""


class Ruleset:
    """Entries are typed when first asked for, so a command pays only for what it reads."""

    def __init__(self, compiled: CompiledRules) -> None:
        self.compiled = compiled
        self._base = frozenset(compiled["base"])
        self.banned: Mapping[str, str] = compiled["banned"]
        """It maps the ref of each entry that is banned to the rule that bans it."""
        self.numbers = frozenset(compiled["numbers"])
        """Its modifiers and conditions name these numbers, so only these travel among facts."""
        self._entries: dict[str, Entry] = {}
        self._derived: dict[object, Any] = {}
        self.caches: dict[object, Any] = {}
        """`per_ruleset` keeps its caches here, by function. Clearing them costs only time."""
        self._refs: dict[str, list[str]] = defaultdict(list)
        for ref in compiled["entries"]:
            self._refs[ref.partition(".")[0]].append(ref)
        self._trait_sets = lru_cache(maxsize=1024)(self._new_trait_set)
        self._names = cache(self._index_names)

    def in_scene(self, terms: Collection[str]) -> "Ruleset":
        """Return these rules for a battle with a scenario's terms, or for a holder of some refs.

        They differ only in carrying the numbers that are named for it, so nobody else pays.
        """
        scenes = self.compiled["scenes"]
        if scenes.keys().isdisjoint(terms):
            return self
        named = frozenset(
            term
            for term in terms
            if term in scenes and not self.numbers.issuperset(scenes[term]["numbers"])
        )
        if named and named not in self.caches:
            self.caches[named] = self._carrying([self.compiled, *map(scenes.__getitem__, named)])
        return cast(Ruleset, self.caches.get(named, self))

    def is_the_game_of(self, other: "Ruleset") -> bool:
        """Tell whether they are the same rules, whatever numbers each carries."""
        ours, theirs = (dict(each.compiled, numbers=0, fact_sources=0) for each in (self, other))
        return ours == theirs

    def _carrying(self, wanted: Sequence[CarriedFacts]) -> "Ruleset":
        """Return a twin with the same entries, and with nothing worked out from them yet."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), caches={}, _derived={})
        twin.numbers = frozenset(name for each in wanted for name in each["numbers"])
        twin.compiled = self.compiled.copy()
        twin.compiled["numbers"] = sorted(twin.numbers)
        twin.compiled["fact_sources"] = sorted({p for each in wanted for p in each["fact_sources"]})
        return twin

    @cached_property
    def rules(self) -> Mapping[str, Rule]:
        """Return the rules that are on."""
        return {i: Rule.model_validate(rule) for i, rule in self.compiled["rules"].items()}

    @property
    def warnings(self) -> Sequence[str]:
        return self.compiled["warnings"]

    def house_rule(self, rule_id: str) -> str | None:
        """Return the id if it is a house rule's, and None if the rule is part of the game."""
        return rule_id if rule_id and rule_id not in self._base else None

    def is_supplement(self, rule_id: str) -> bool:
        return bool(self.compiled["rules"].get(rule_id, {}).get("supplement"))

    def is_clubs(self, rule_id: str) -> bool:
        return rule_id in self.compiled["named_by_clubs"]

    def is_set_by_name(self, ref: str, field: str) -> bool:
        """Tell whether a club's own rule set that field, naming the entry and not just its tag."""
        named = self.compiled["named_by_clubs"]
        return bool(named) and ref in named.get(self.source(f"{ref}.{field}"), ())

    def setting(self, rule_id: str, name: str) -> str | Sequence[str]:
        return self.compiled["settings"][rule_id][name]

    def source(self, path: str) -> str:
        """Return the id of the rule that set a value, such as `item.pistol.cost`."""
        sources = self.compiled["sources"]
        while path and path not in sources:
            path = path.rpartition(".")[0]
        return sources.get(path, "")

    @cached_property
    def touched(self) -> Mapping[str, frozenset[str]]:
        """Return, by house rule, the refs of the entries that it adds or changes."""
        refs = defaultdict(set)
        for path, rule_id in self.compiled["sources"].items():
            if self.house_rule(rule_id):
                refs[rule_id].add(self._ref_in(path))
        for ref, rule_id in self.banned.items():
            refs[rule_id].add(ref)
        return {rule_id: frozenset(each) for rule_id, each in refs.items()}

    def _ref_in(self, path: str) -> str:
        """Return the ref with which a path begins. It may hold dots: `everyone.club.rule`."""
        beginnings = accumulate(path.split("."), "{}.{}".format)
        return next(each for each in beginnings if each in self.compiled["entries"])

    def entry(self, ref: str) -> Entry | None:
        """Return None for a player's custom entry, or one that belongs to a rule that is off."""
        entry = self._entries.get(ref)
        if entry is None:
            if ref in self.compiled["aliases"]:
                return self.entry(self.compiled["aliases"][ref])
            if ref not in self.compiled["entries"]:
                return None
            entry = self._entries[ref] = self._typed(ref)
        return entry

    def _typed(self, ref: str) -> Entry:
        schema = cast(type[Entry], load_code(self.compiled["schemas"][ref.partition(".")[0]]))
        plain = self.compiled["entries"][ref]
        if self.house_rule(self.source(ref)):
            return schema.model_validate(plain)
        known = _shipped.get(ref)
        if known is None or type(known[1]) is not schema or not _is_same(known[0], plain):
            known = _shipped[ref] = plain, schema.model_validate(plain)
            vars(known[1])["name_precedence"] = self._precedence(known[1])
        return known[1]

    def _precedence(self, entry: Entry) -> Precedence:
        if entry.ref not in self._incidental:
            return Precedence.RARE if entry.is_incidental else Precedence.USUAL
        is_usual = self.is_supplement(self.source(entry.ref)) and not entry.is_incidental
        return Precedence.SUPPLEMENT if is_usual else Precedence.LAST

    @cached_property
    def _incidental(self) -> frozenset[str]:
        return frozenset(self.compiled["incidental"])

    def find(self, kind: Kind[E], entry_id: str) -> E | None:
        return cast("E | None", self.entry(kind.ref(entry_id)))

    def get(self, kind: Kind[E], entry_id: str) -> E:
        entry = self.find(kind, entry_id)
        if entry is None:
            raise self.unknown(kind.id, entry_id, (each.id for each in self.all(kind)), [kind.id])
        return entry

    def unknown(
        self, what: str, name: str, known: Iterable[str], kinds: Collection[str]
    ) -> InputError:
        """Make the error for a name that no entry of those kinds has under these rules."""
        if rule_id := self.would_add(name, kinds):
            return InputError(f"unknown {what} {name!r}: it needs the rule {rule_id}")
        return InputError(unknown(what, name, known))

    def would_add(self, name: str, kinds: Collection[str]) -> str | None:
        """Return the switched-off rule that adds an entry of that name among those kinds."""
        for ref, rule_id in self.compiled["dormant"].items():
            kind, _, entry_id = ref.partition(".")
            if kind in kinds and name_key(entry_id) == name_key(name):
                return rule_id
        return None

    def all(self, kind: Kind[E]) -> tuple[E, ...]:
        if kind.id not in self._derived:
            self._derived[kind.id] = tuple(map(self.entry, self._refs.get(kind.id, ())))
        return cast(tuple[E, ...], self._derived[kind.id])

    def having(self, kind: Kind[E], field: str, among: Collection[str] = ()) -> tuple[E, ...]:
        """Return the entries of a kind that give a field some value, and type no others.

        With `among`, the value must be one of those, or a list that holds one.
        """
        if (key := (kind.id, field, frozenset(among))) not in self._derived:
            self._derived[key] = self._having(kind, field, among)
        return cast(tuple[E, ...], self._derived[key])

    def _having(self, kind: Kind[E], field: str, among: Collection[str]) -> tuple[E, ...]:
        written = cast(dict[str, dict[str, Any]], self.compiled["entries"])
        refs = (ref for ref in self._refs.get(kind.id, ()) if written[ref].get(field))
        if among:
            wanted = frozenset(among)
            refs = (r for r in tuple(refs) if not wanted.isdisjoint(_listed(written[r][field])))
        return cast(tuple[E, ...], tuple(map(self.entry, refs)))

    def names(self, kind: Kind[E]) -> list[str]:
        """Return the names of the entries of a kind, and type none of them."""
        written = cast(dict[str, dict[str, Any]], self.compiled["entries"])
        return [written[ref]["name"] for ref in self._refs.get(kind.id, ())]

    def allowed(self, kind: Kind[E]) -> tuple[E, ...]:
        """Return the entries of a kind that no rule bans."""
        return tuple(each for each in self.all(kind) if each.ref not in self.banned)

    def outlines(self, kind: Kind[Trait]) -> list[Trait]:
        """Return each trait of a kind with nothing but its names, which is quick to look among."""
        written = cast(dict[str, dict[str, Any]], self.compiled["entries"])
        blank, found = Trait.model_construct(ref="", name=""), []
        for ref in self._refs.get(kind.id, ()):
            name, aka = written[ref]["name"], tuple(_listed(written[ref].get("aka", [])))
            found.append(outline := blank.model_copy(update={"ref": ref, "name": name, "aka": aka}))
            if not self.house_rule(self.source(ref)):
                vars(outline)["name_precedence"] = self._precedence(outline)
        return found

    def gates(self, kind: Kind[E], field: str) -> dict[str, frozenset[str]]:
        """Map each entry's id to terms that one of its conditions needs, and type none."""
        written = cast(dict[str, dict[str, Plain]], self.compiled["entries"])
        refs = self._refs.get(kind.id, ())
        return {ref.partition(".")[2]: plainly_required(written[ref].get(field)) for ref in refs}

    def first(self, kind: Kind[E]) -> E:
        """Return the first entry of a kind that the game cannot do without."""
        if not self.all(kind):
            raise InputError(f"these rules have no {kind.id}: a pack has removed it")
        return self.all(kind)[0]

    def named(self, kind: Kind[E], name: str) -> E | None:
        """Find an entry by its id, name or other name, whatever the case, spacing or hyphens.

        `Precedence` decides among several, but only a house rule's name outranks an id.
        """
        claims = self._names(kind.id).get(name_key(name), {})
        # Of entries that have it only as another name, the last is meant.
        by_aka = [ref for ref in reversed(claims) if claims[ref] is _Naming.AKA]
        refs = sorted((ref for ref in claims if ref not in by_aka), key=claims.__getitem__) + by_aka
        if refs and claims[refs[0]] is _Naming.ID:
            refs[1:] = [ref for ref in refs[1:] if self.house_rule(self.source(ref))]
        found = filter(None, map(self.entry, refs))
        return cast("E | None", min(found, key=attrgetter("name_precedence"), default=None))

    def namesakes(self, kind: Kind[E], name: str) -> tuple[E, ...]:
        """Return every entry of a kind with that id, name or other name, and type no others."""
        refs = self._names(kind.id).get(name_key(name), {})
        return cast(tuple[E, ...], tuple(map(self.entry, refs)))

    def _index_names(self, kind_id: str) -> dict[str, dict[str, _Naming]]:
        """Map each name to the refs of the entries that have it, and to how each does."""
        written = cast(dict[str, dict[str, Any]], self.compiled["entries"])
        index = defaultdict[str, dict[str, _Naming]](dict)
        for ref in self._refs.get(kind_id, ()):
            for aka in _listed(written[ref].get("aka", [])):
                index[name_key(aka)][ref] = _Naming.AKA
            index[name_key(written[ref]["name"])][ref] = _Naming.NAME
            index[name_key(ref.partition(".")[2])][ref] = _Naming.ID
        for ref in self.compiled["aliases"]:
            if ref.startswith(f"{kind_id}."):
                index[name_key(ref.partition(".")[2])][ref] = _Naming.ID
        return index

    def steps(self, sequence_id: str) -> tuple[Step, ...]:
        """Return the steps of a sequence, with those that other rules put after them."""

        def with_followers(step: Step) -> Iterator[Step]:
            yield step
            for other in self.all(STEP):
                if other.follows == step.id:
                    yield from with_followers(other)

        listed = (self.get(STEP, step_id) for step_id in self.get(SEQUENCE, sequence_id).steps)
        return tuple(each for step in listed for each in with_followers(step))

    def trait_set(self, refs: Iterable[str] = (), *, alone: bool = False) -> TraitSet:
        """Return those traits and all that they grant. Unless `alone`, add everyone's."""
        return self._trait_sets(tuple(refs), alone)

    def _new_trait_set(self, refs: tuple[str, ...], alone: bool) -> TraitSet:
        shared = () if alone else self._refs.get(EVERYONE.id, ())
        traits = [self.entry(ref) for ref in (*shared, *refs)]
        held = [trait for trait in traits if isinstance(trait, Trait)]
        seen = {trait.ref for trait in held}
        for trait in held:  # The list grows as it is read. A trait granted twice is held once.
            for granted in map(self.entry, trait.grants):
                if isinstance(granted, Trait) and granted.ref not in seen:
                    seen.add(granted.ref)
                    held.append(granted)
        return TraitSet(tuple(held), self.source, self.compiled["points"], self._event_at)

    def handlers(self, point: str) -> Sequence[BoundHandler]:
        """Return the handlers that act for everyone."""
        return self.trait_set().handlers(point)

    def event(self, event_id: str) -> EventKind:
        """Return a kind of event, importing only the layer that declares it."""
        declared = cast(tuple[EventKind, ...], load_code(self.compiled["events"][event_id]))
        return next(each for each in declared if each.id == event_id)

    def _event_at(self, event_id: str, point: str) -> EventKind | None:
        """Return a kind of event only if it comes at that point, so that no other is imported."""
        return self.event(event_id) if point in self.compiled["event_points"][event_id] else None

    def meaning(self, sort: Literal["stat", "term", "number"], word: str) -> str:
        """Return the meaning with which a word was declared, or else the word itself."""
        return self.compiled["meanings"].get(f"{sort}.{word}", word.replace("-", " "))

    def number_facts(self, numbers: Mapping[str, float]) -> frozenset[str]:
        """Return as facts those of the numbers that its modifiers and conditions name."""
        return as_facts({name: numbers[name] for name in self.numbers.intersection(numbers)})

    def further_facts(self, owner: object) -> frozenset[str]:
        """Return what is worked out about a warrior or a warband only because a rule asks."""
        sources = (cast(FactSource[Any], load_code(p)) for p in self.compiled["fact_sources"])
        return frozenset(f for s in sources if isinstance(owner, s.owner) for f in s.read(owner))

    def derived(self, build: Callable[["Ruleset"], T]) -> T:
        """Return `build(self)`, which is worked out only once for each ruleset."""
        if build not in self._derived:
            self._derived[build] = build(self)
        found: T = self._derived[build]
        return found

    def __reduce__(self) -> tuple[type["Ruleset"], tuple[CompiledRules]]:
        return Ruleset, (self.compiled,)


def _is_same(one: Plain, other: Plain) -> bool:
    """Equal mappings may differ in order, which a chart's rows and a list's prices keep."""
    return one is other or repr(one) == repr(other)


def _listed(written: str | list[str]) -> list[str]:
    return written if isinstance(written, list) else [written]
