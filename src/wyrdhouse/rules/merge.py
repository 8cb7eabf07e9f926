"""Applying changes to entries, while they are still text."""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Container, Iterator, Mapping, Sequence
from dataclasses import replace

from wyrdhouse.names import quoted, unknown
from wyrdhouse.rules.families import with_family_tags
from wyrdhouse.rules.faults import FaultList
from wyrdhouse.rules.limits import DEEPEST_LIKE, LARGEST_NUMBER, SizeCounter
from wyrdhouse.rules.list_prices import list_price_multipliers, proportional_prices
from wyrdhouse.rules.modifiers import plain_number
from wyrdhouse.rules.overriding import SET_ASIDE
from wyrdhouse.rules.pack import Change, ChangeType
from wyrdhouse.rules.patches import patched_entry
from wyrdhouse.rules.tree import Node

_MANY = re.compile(r"every (?P<every>\S+)|(?P<kind>\S+) tagged (?P<tag>\S+)")


_ROUNDED_UP = re.compile(r"up\((.*)\)", re.IGNORECASE)
_MAY_BE_BROAD = (ChangeType.PATCH, ChangeType.MULTIPLY, ChangeType.REMOVE, ChangeType.BAN)
_NEVER_INHERITED = ("aka", "grade", "publication", "issue")
_LIKE_TAGS = ("rank", "slot", "lists")
"""If no entry has a tag, `tagged` looks in these fields: `warrior tagged hired-sword`."""


def is_broad(change: Change) -> bool:
    return " " in change.target


def kind_of(change: Change) -> str:
    return change.target.removeprefix("every ").partition(".")[0].partition(" ")[0]


def split_by_entry(change: Change, entries: Mapping[str, Node]) -> Iterator[Change]:
    """Split a change to `every item` or `item tagged armour` into a change to each entry."""
    many = _MANY.fullmatch(change.target)
    if not many or change.type not in _MAY_BE_BROAD:
        raise change.body.error(f"cannot {change.type} {quoted(change.target)}: name it as kind.id")
    prefix = f"{many['every'] or many['kind']}."
    of_kind = {ref: e.texts_at("tags") for ref, e in entries.items() if ref.startswith(prefix)}
    hit = [ref for ref, tags in of_kind.items() if many["every"] or many["tag"] in tags]
    hit = hit or [r for r in of_kind for f in _LIKE_TAGS if many["tag"] in entries[r].texts_at(f)]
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

    Changes come weakest first, and have been checked for clashes. One that cannot be made is noted
    in `faults`, and passed over.
    """

    def __init__(self, changes: Sequence[Change], faults: FaultList) -> None:
        self._faults = faults
        self._written: dict[str, Node] = {}
        self._patches: dict[str, list[Node]] = defaultdict(list)
        self._built: dict[str, Node] = {}
        self._size = SizeCounter()
        for change in sorted(changes, key=lambda change: change.type is not ChangeType.ADD):
            if change.type is not ChangeType.ADD and change.target not in self._written:
                faults.add(change.body.error(self._unknown(change.target)))
            elif change.type in (ChangeType.ADD, ChangeType.REPLACE):
                self._written[change.target] = change.body
            elif change.type is ChangeType.PATCH:
                self._patches[change.target].append(change.body)
        self._changes = [change for change in changes if change.target in self._written]

    def merged(self, supplements: Container[str] = ()) -> tuple[dict[str, Node], dict[str, str]]:
        """Return the entries, and the aliases that stand for some of them.

        `supplements` are the ids of the rules whose lists' own prices follow a patched cost.
        """
        entries = {ref: self._build(ref, ()) for ref in self._written}
        multipliers = defaultdict(list)
        aliases = {}
        for change in self._changes:
            if change.type is ChangeType.MULTIPLY:
                multipliers[change.target].append(change.body)
        for ref, body in (
            *list_price_multipliers(self._changes, entries),
            *proportional_prices(self._changes, entries, supplements),
        ):
            multipliers[ref].append(body)
        for ref, bodies in multipliers.items():
            with self._faults.noting():
                entries[ref] = _multiplied(entries[ref], bodies, ref)
        for change in self._changes:
            if change.type in (ChangeType.REMOVE, ChangeType.ALIAS):
                entries.pop(change.target, None)
        for change in self._changes:
            if change.type is ChangeType.ALIAS:
                with self._faults.noting():
                    aliases[change.target] = _alias(change, entries)
        return with_family_tags(entries), aliases

    def _unknown(self, ref: str) -> str:
        return unknown("id", ref, (each for each in self._written if not each.endswith(SET_ASIDE)))

    def _build(self, ref: str, heirs: tuple[str, ...]) -> Node:
        if ref in self._built:
            return self._built[ref]
        entry = self._written[ref]
        if "like" in entry.mapping():
            entry = self._with_inheritance(ref, entry, heirs)
        for patch in self._patches.get(ref, ()):
            with self._faults.noting():
                entry = patched_entry(entry, patch, ref)
        self._built[ref] = entry
        return entry

    def _with_inheritance(self, ref: str, entry: Node, heirs: tuple[str, ...]) -> Node:
        own = dict(entry.mapping())
        if not (like := own.pop("like")).value:
            return entry
        if like.text() not in self._written:
            self._faults.add(like.error(self._unknown(like.text())))
            return entry
        if like.text() in heirs:
            raise like.error(f"{ref} is like itself")
        if len(heirs) > DEEPEST_LIKE:
            raise like.error(f"over the limit of {DEEPEST_LIKE} entries, each like the next")
        model = self._build(like.text(), (*heirs, ref)).mapping()
        inherited = {key: value for key, value in model.items() if key not in _NEVER_INHERITED}
        self._size.add(like.holding(inherited))
        with self._faults.noting():
            return patched_entry(entry.holding(inherited), entry.holding(own), ref)
        return entry


def _alias(change: Change, entries: Collection[str]) -> str:
    if (ref := change.body.text()) not in entries:
        raise change.body.error(unknown("id", ref, entries))
    if not ref.startswith(f"{kind_of(change)}."):
        raise change.body.error(f"{change.target} can read only as one of its own kind")
    return ref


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
    """Apply all the multipliers at once and round down, so that their order does not matter.

    One that is written as `up(2/3)` rounds the whole product up.
    """
    factors = defaultdict(list)
    for body in bodies:
        reached = list(_factors(entry, body, ()))
        if not reached:
            raise body.error(f"{ref} has nothing of that name to multiply")
        for path, factor in reached:
            factors[path].append(factor)
    for path, found in factors.items():
        bare = [_without_rounding(each) for each in found]
        product = math.prod(_number(node, found[-1]) for node in (entry.nearest(path), *bare))
        if not abs(product) <= LARGEST_NUMBER:
            raise found[-1].error(f"this comes to over the limit of {LARGEST_NUMBER:,}")
        is_up = any(_ROUNDED_UP.fullmatch(str(each.value)) for each in found)
        whole = math.ceil(product - 1e-9) if is_up else math.floor(product + 1e-9)
        entry = _with_value(entry, path, found[-1].holding(str(whole)))
    return entry


def _without_rounding(factor: Node) -> Node:
    rounded = _ROUNDED_UP.fullmatch(str(factor.value))
    return factor.holding(rounded[1].strip()) if rounded else factor


def _number(node: Node, factor: Node) -> float:
    number = plain_number(node.value) if isinstance(node.value, str) else None
    if number is None or not math.isfinite(number):
        written = quoted(str(node.plain()))
        raise factor.error(
            f"only plain numbers multiply, not {written}: write 0.8 or 4/5, or up(4/5)"
        )
    return number


def _with_value(node: Node, path: tuple[str, ...], leaf: Node) -> Node:
    if not path:
        return leaf
    fields = node.mapping()
    return node.holding(fields | {path[0]: _with_value(fields[path[0]], path[1:], leaf)})
