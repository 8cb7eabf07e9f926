"""Applying changes to entries, while they are still text."""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from wyrdhouse.names import name_key, quoted, unknown
from wyrdhouse.rules.families import with_family_tags
from wyrdhouse.rules.limits import DEEPEST_LIKE, LARGEST_NUMBER, LONGEST_LIST, SizeCounter
from wyrdhouse.rules.pack import Change, ChangeType
from wyrdhouse.rules.tree import Node, Plain

_MANY = re.compile(r"every (?P<every>\S+)|(?P<kind>\S+) tagged (?P<tag>\S+)")


def is_broad(change: Change) -> bool:
    return " " in change.target


def kind_of(change: Change) -> str:
    return re.split("[. ]", change.target.removeprefix("every "))[0]


def split_by_entry(change: Change, entries: Mapping[str, Node]) -> Iterator[Change]:
    """Split a change to `every item` or `item tagged armour` into a change to each entry."""
    many = _MANY.fullmatch(change.target)
    if not many or change.type not in (ChangeType.PATCH, ChangeType.MULTIPLY, ChangeType.REMOVE):
        raise change.body.error(f"cannot {change.type} {quoted(change.target)}: name it as kind.id")
    prefix = f"{many['every'] or many['kind']}."
    of_kind = {ref: e.texts_at("tags") for ref, e in entries.items() if ref.startswith(prefix)}
    hit = [ref for ref, tags in of_kind.items() if many["every"] or many["tag"] in tags]
    if not hit:
        if of_kind:
            cause = unknown("tag", many["tag"], (t for tags in of_kind.values() for t in tags))
        else:
            cause = unknown("kind", prefix[:-1], (ref.partition(".")[0] for ref in entries))
        raise change.body.error(f"{quoted(change.target)} matches nothing: {cause}")
    if change.type is ChangeType.MULTIPLY:
        hit = [ref for ref in hit if any(_factors(entries[ref], change.body, ()))] or hit
    return (replace(change, target=ref) for ref in hit)


class Merger:
    """The merger builds each entry from its `like`, its own text, patches and multipliers.

    Changes come weakest first, and have been checked for clashes.
    """

    def __init__(self, changes: Sequence[Change]) -> None:
        self._changes = changes
        self._written: dict[str, Node] = {}
        self._patches: dict[str, list[Node]] = defaultdict(list)
        self._built: dict[str, Node] = {}
        self._size = SizeCounter()
        for change in sorted(changes, key=lambda change: change.type is not ChangeType.ADD):
            if change.type is not ChangeType.ADD:
                _require_known(change.body, change.target, self._written)
            if change.type in (ChangeType.ADD, ChangeType.REPLACE):
                self._written[change.target] = change.body
            elif change.type is ChangeType.PATCH:
                self._patches[change.target].append(change.body)

    def merged(self) -> tuple[dict[str, Node], dict[str, str]]:
        """Return the entries, and the aliases that stand for some of them."""
        entries = {ref: self._build(ref, ()) for ref in self._written}
        multipliers = defaultdict(list)
        aliases = {}
        for change in self._changes:
            if change.type is ChangeType.MULTIPLY:
                multipliers[change.target].append(change.body)
        for ref, bodies in multipliers.items():
            entries[ref] = _multiplied(entries[ref], bodies, ref)
        for change in self._changes:
            if change.type in (ChangeType.REMOVE, ChangeType.ALIAS):
                entries.pop(change.target, None)
        for change in self._changes:
            if change.type is ChangeType.ALIAS:
                _require_known(change.body, change.body.text(), entries)
                if not change.body.text().startswith(f"{kind_of(change)}."):
                    raise change.body.error(f"{change.target} can read only as one of its own kind")
                aliases[change.target] = change.body.text()
        return with_family_tags(entries), aliases

    def _build(self, ref: str, heirs: tuple[str, ...]) -> Node:
        if ref in self._built:
            return self._built[ref]
        entry = self._written[ref]
        own = dict(entry.mapping())
        inherited = {}
        like = own.pop("like", entry.holding(None))
        if like.value:
            _require_known(like, like.text(), self._written)
            if like.text() in heirs:
                raise like.error(f"{ref} is like itself")
            if len(heirs) > DEEPEST_LIKE:
                raise like.error(f"over the limit of {DEEPEST_LIKE} entries, each like the next")
            inherited = dict(self._build(like.text(), (*heirs, ref)).mapping())
            inherited.pop("aka", None)
            self._size.add(like.holding(inherited))
        entry = _patched(entry.holding(inherited), entry.holding(own)) if like.value else entry
        for patch in self._patches.get(ref, ()):
            entry = _patched(entry, patch)
        self._built[ref] = entry
        return entry


def _require_known(at: Node, ref: str, known: Collection[str]) -> None:
    if ref not in known:
        raise at.error(unknown("id", ref, known))


def _patched(entry: Node, patch: Node) -> Node:
    """Apply a patch. Mappings merge, `key+` adds to a list, `key-` takes away, `key=` replaces."""
    fields = dict(entry.mapping())
    for key, new in patch.mapping().items():
        name = key.rstrip("+-=")
        old = fields.get(name, new.holding(None))
        if key.endswith("+"):
            there = [form for each in old.elements() for form in _spellings(name, each)]
            added = (each for each in new.elements() if each.plain() not in there)
            fields[name] = old.holding((*old.elements(), *added))
            if len(fields[name].elements()) > LONGEST_LIST:
                raise new.error(f"over the limit of {LONGEST_LIST:,} entries in one list")
        elif key.endswith("-"):
            fields[name] = _without(old, _modifiers_meant(old, new) if name == "modifiers" else new)
        elif key == name and isinstance(new.value, dict) and isinstance(old.value, dict):
            fields[name] = _patched(old, new)
        else:
            fields[name] = new
    return entry.holding(fields)


def _spellings(field: str, element: Node) -> list[Plain]:
    """Return the ways to write an element of a list in full. A modifier's id may be left out."""
    written = element.plain()
    if field == "modifiers" and isinstance(written, dict):
        return [written, {key: value for key, value in written.items() if key != "id"}]
    return [written]


def _modifiers_meant(modifiers: Node, unwanted: Node) -> Node:
    """Return the modifiers that a patch takes away, naming each by id or label, or in full."""
    there = modifiers.elements()
    names = [
        (name.text(), each)
        for each in there
        for field in ("id", "label")
        if (name := each.mapping().get(field))
    ]
    found: list[Node] = []
    for wish in unwanted.elements():
        if not isinstance(wish.value, str):
            found += (each for each in there if wish.plain() in _spellings("modifiers", each))
        elif named := [each for name, each in names if name_key(name) == name_key(wish.value)]:
            found += named
        else:
            raise wish.error(unknown("id or label", wish.value, (name for name, _ in names)))
    return unwanted.holding(tuple(found))


def _without(old: Node, unwanted: Node) -> Node:
    gone = [each.plain() for each in unwanted.elements()]
    if isinstance(old.value, dict):
        return old.holding({key: child for key, child in old.value.items() if key not in gone})
    return old.holding(tuple(each for each in old.elements() if each.plain() not in gone))


def _factors(
    entry: Node, body: Node, path: tuple[str, ...]
) -> Iterator[tuple[tuple[str, ...], Node]]:
    """Yield the paths of the entry that a multiplier reaches, each with its factor."""
    if not isinstance(body.value, dict):
        yield path, body
        return
    children = dict(entry.children())
    for key, inner in body.value.items():
        if key in children and children[key].value is not None:
            yield from _factors(children[key], inner, (*path, key))


def _multiplied(entry: Node, bodies: Sequence[Node], ref: str) -> Node:
    """Apply all the multipliers at once and round down, so that their order does not matter."""
    factors = defaultdict(list)
    for body in bodies:
        reached = list(_factors(entry, body, ()))
        if not reached:
            raise body.error(f"{ref} has nothing of that name to multiply")
        for path, factor in reached:
            factors[path].append(factor)
    for path, found in factors.items():
        product = math.prod(_number(node, found[-1]) for node in (entry.nearest(path), *found))
        if not abs(product) <= LARGEST_NUMBER:
            raise found[-1].error(f"this comes to over the limit of {LARGEST_NUMBER:,}")
        entry = _with_value(entry, path, found[-1].holding(str(math.floor(product + 1e-9))))
    return entry


def _number(node: Node, factor: Node) -> float:
    if not re.fullmatch(r"-?\d{0,9}\.?\d{1,9}", str(node.value)):
        raise factor.error(f"only plain numbers multiply, not {quoted(str(node.plain()))}")
    return float(node.text())


def _with_value(node: Node, path: tuple[str, ...], leaf: Node) -> Node:
    if not path:
        return leaf
    fields = node.mapping()
    return node.holding(fields | {path[0]: _with_value(fields[path[0]], path[1:], leaf)})
