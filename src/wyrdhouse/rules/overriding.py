"""A club's entry wins over a shipped one with its id, so an upgrade never takes it away."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace

from wyrdhouse.rules.pack import Change
from wyrdhouse.rules.tree import Node

SET_ASIDE = "~"
"""This ends the ref of a shipped entry that is kept only for shipped entries that are like it."""


def with_shipped_set_aside(
    changes: Sequence[Change],
    refs: Container[str],
    club_rules: Container[str],
    supplements: Container[str],
) -> Iterator[Change]:
    """Yield the changes, with those of shipped rules pointed at the set-aside copy of `refs`."""
    for change in changes:
        if change.rule in club_rules:
            yield change
            continue
        body = change.body
        like = body.value.get("like") if isinstance(body.value, dict) else None
        if like and like.text() in refs:
            body = body.holding(body.mapping() | {"like": like.holding(like.text() + SET_ASIDE)})
        if change.rule in supplements:
            body = _off_the_clubs_lists(change.target, body, refs)
        target = change.target + SET_ASIDE if change.target in refs else change.target
        yield replace(change, target=target, body=body)


def _off_the_clubs_lists(ref: str, body: Node, refs: Container[str]) -> Node:
    """Take a supplement's skill off a skill list whose id is now that of a club's own."""
    kind, lists = ref.partition(".")[0], dict(body.children()).get("lists")
    if lists is None:
        return body
    kept = tuple(each for each in lists.elements() if f"{kind}-list.{each.text()}" not in refs)
    is_same = len(kept) == len(lists.elements())
    return body if is_same else body.holding(body.mapping() | {"lists": lists.holding(kept)})
