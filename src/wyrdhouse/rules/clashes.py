"""Two rules that set one thing differently. The club picks; load order never does."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from wyrdhouse.errors import InputError
from wyrdhouse.rules.pack import PROSE, Change, ChangeType, Rule
from wyrdhouse.rules.rows import ROWS, shared_score, spans_of
from wyrdhouse.rules.tree import Node, Plain

_PARTIAL = (ChangeType.PATCH, ChangeType.MULTIPLY)


class Clash(NamedTuple):
    first: str
    second: str
    reason: str

    def __str__(self) -> str:
        return f"{self.first} and {self.second} {self.reason}"

    def loser(self, prefer: Sequence[str]) -> str | None:
        """Return the side that loses, if any. A preferred rule beats one of a preferred pack."""
        first, second = (
            (rule in prefer, rule.partition(".")[0] in prefer) for rule in (self.first, self.second)
        )
        if first == second:
            return None
        return self.second if first > second else self.first


class ClashError(InputError):
    def __init__(self, clashes: Sequence[Clash]) -> None:
        lines = "".join(f"\n  {clash}" for clash in clashes)
        super().__init__(f"these rules clash, so prefer one side or drop the other:{lines}")
        self.clashes = tuple(clashes)


def declared_clashes(rules: Iterable[Rule], on: set[str]) -> Iterator[Clash]:
    for rule in rules:
        for other in on.intersection(rule.clashes):
            first, second = sorted((rule.id, other))
            yield Clash(first, second, "answer the same question differently")


def found_clashes(
    changes: Iterable[Change], outranks: Callable[[Change, Change], bool]
) -> Iterator[Clash]:
    by_target = defaultdict(list)
    for change in sorted(changes, key=lambda change: change.rule):
        by_target[change.target].append(change)
    for rivals in by_target.values():
        for one, other in combinations(rivals, 2):
            if one.rule == other.rule or outranks(one, other) or outranks(other, one):
                continue
            if reason := _disagreement(one, other):
                yield Clash(one.rule, other.rule, reason)


def _disagreement(one: Change, other: Change) -> str | None:
    types = {one.type, other.type}
    if ChangeType.BAN in types:
        return None
    if types == {ChangeType.PATCH}:
        if row := _row_of_both(one.body, other.body, one.target):
            return f"both set {row}"
        ours, theirs = (dict(_values_set(each.body, each.target)) for each in (one, other))
        differing = [path for path in ours if path in theirs and ours[path] != theirs[path]]
        if figures := [path for path in differing if path.rpartition(".")[2] not in PROSE]:
            return f"both set {figures[0]}"
        return f"both rewrite {one.target}" if differing else None
    if types <= {*_PARTIAL, ChangeType.ADD} and types != {ChangeType.ADD}:
        return None
    if len(types) == 1 and one.body.plain() == other.body.plain():
        return None
    return f"both change {one.target}"


def _row_of_both(one: Node, other: Node, path: str) -> str | None:
    """Return the path of a score that two patches put in rows of different keys."""
    ours, theirs = dict(one.children()), dict(other.children())
    if path.endswith(f".{ROWS}"):
        score = shared_score(ours.keys() - theirs.keys(), theirs.keys() - ours.keys())
        return None if score is None else f"{path}.{score}"
    found = (_row_of_both(ours[k], theirs[k], f"{path}.{k}") for k in ours if k in theirs)
    return next(filter(None, found), None)


def _values_set(node: Node, path: str) -> Iterator[tuple[str, Plain]]:
    """Yield each path that a patch sets, with its value. `key+` and `key-` set nothing."""
    if not isinstance(node.value, dict):
        yield path, node.plain()
        return
    for key, child in node.value.items():
        if key.endswith("="):
            yield f"{path}.{key[:-1]}", child.plain()
        elif not key.endswith(("+", "-")) or spans_of(key):
            yield from _values_set(child, f"{path}.{key}")
