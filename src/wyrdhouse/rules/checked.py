"""Entries that have passed their schemas, with all that is worked out from one entry alone.

Most entries come out of the merger the same in every ruleset. Those are validated and walked once
in a process. A further ruleset only checks again the names that they use.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple, TypeVar, cast

from wyrdhouse.names import in_words
from wyrdhouse.rules.checker import NameChecker
from wyrdhouse.rules.content import Entry, Trait
from wyrdhouse.rules.modifiers import TallyPart
from wyrdhouse.rules.schema import typed
from wyrdhouse.rules.tree import Node
from wyrdhouse.rules.vocabulary import Vocabulary

T = TypeVar("T")


class WrittenModifier(NamedTuple):
    stat: str
    part: TallyPart
    at: Node


class _CheckRecorder:
    """It stands in for a `NameChecker`, and remembers each check that a schema asks for."""

    def __init__(self, checker: NameChecker) -> None:
        self._checker = checker
        self.asked: dict[tuple[str, tuple[str, ...]], None] = {}

    def __getattr__(self, method: str) -> Callable[..., None]:
        def check(*names: str) -> None:
            self.asked[method, names] = None
            getattr(self._checker, method)(*names)

        return check


class CheckedEntry:
    """Making one validates the entry, and raises `InputError` with every fault in it."""

    def __init__(self, schema: type[Entry], ref: str, node: Node, checker: NameChecker) -> None:
        recorder = _CheckRecorder(checker)
        self.merged = node
        """This is as the merger built it. `node` has its ref and its name too."""
        self.node = node = _named(ref, node)
        self.entry = typed(schema, node, recorder, ref, every_fault=True)
        self.plain = node.plain()
        self.sources = dict(_sources(node, ref, ""))
        """It maps each path at which a different rule takes over to that rule."""
        self.rules = frozenset(self.sources.values())
        """These rules have a hand in it."""
        self.named_in_full = frozenset(n[0] for how, n in recorder.asked if how == "check_ref")
        """It names these entries with their kinds, as it does a trait that it gives."""
        ids = (".".join(names) for how, names in recorder.asked if how == "check_id")
        self.refs = self.named_in_full.union(ids)
        """It needs these entries."""
        self.terms = frozenset(n[0] for how, n in recorder.asked if how == "check_term")
        self._checks = tuple(c for c in recorder.asked if c[0] not in ("check_ref", "check_id"))
        self._derived: dict[object, Any] = {}

    def passes(self, checker: NameChecker) -> bool:
        """Tell whether all that it names is in another ruleset too."""
        return checker.has_all(self.refs) and all(map(checker.passes, self._checks))

    @cached_property
    def modifiers(self) -> tuple[WrittenModifier, ...]:
        found = self.entry.all_modifiers() if isinstance(self.entry, Trait) else ()
        return tuple(WrittenModifier(s, part, self.node.nearest(path)) for s, part, path in found)

    def derived(self, build: Callable[["CheckedEntry"], T]) -> T:
        """Return `build(self)`, which is worked out only once, and must read nothing else."""
        if build not in self._derived:
            self._derived[build] = build(self)
        return cast(T, self._derived[build])


class CheckedEntries:
    """This remembers the latest form of each shipped entry, from one ruleset to the next."""

    def __init__(self) -> None:
        self._latest: dict[str, CheckedEntry] = {}

    def recall(self, ref: str, node: Node, vocabulary: Vocabulary) -> CheckedEntry | None:
        """Return the entry if it was last checked with that text, lines, rules and schema."""
        known, kind = self._latest.get(ref), vocabulary.kinds.get(ref.partition(".")[0])
        if known and kind and type(known.entry) is kind.schema:
            return known if known.merged is node or known.merged == node else None
        return None

    def keep(self, checked: CheckedEntry) -> None:
        self._latest[checked.entry.ref] = checked


def written_by(rules: set[str], entries: Mapping[str, CheckedEntry]) -> dict[str, CheckedEntry]:
    """Return the entries in which any of those rules has a hand."""
    return {ref: each for ref, each in entries.items() if not rules.isdisjoint(each.rules)}


def _named(ref: str, entry: Node) -> Node:
    fields = entry.mapping()
    name = fields.get("name")
    if name is None or not name.value:
        name = entry.holding(in_words(ref.partition(".")[2]))
    return entry.holding(fields | {"ref": entry.holding(ref), "name": name})


def _sources(node: Node, path: str, above: str) -> Iterator[tuple[str, str]]:
    if node.rule != above:
        yield path, node.rule
    for key, child in node.children():
        if child.rule != node.rule or isinstance(child.value, dict | tuple):
            yield from _sources(child, f"{path}.{key}", node.rule)
