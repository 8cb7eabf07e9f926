"""A club's entry wins over a shipped one with its id, so an upgrade never takes it away."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import replace

from wyrdhouse.rules.pack import Change, ChangeType

SET_ASIDE = "~"
"""This ends the ref of a shipped entry that is kept only for shipped entries that are like it."""


def overridden(changes: Sequence[Change], club_rules: Container[str]) -> dict[str, Change]:
    """Return the club's additions whose refs a shipped rule adds too."""
    added = [change for change in changes if change.type is ChangeType.ADD]
    shipped = {change.target for change in added if change.rule not in club_rules}
    return {c.target: c for c in added if c.rule in club_rules and c.target in shipped}


def with_shipped_set_aside(
    changes: Sequence[Change], refs: Mapping[str, Change], club_rules: Container[str]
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
        target = change.target + SET_ASIDE if change.target in refs else change.target
        yield replace(change, target=target, body=body)
