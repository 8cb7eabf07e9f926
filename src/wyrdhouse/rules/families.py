"""Families of entries, such as "any axe", which rules name by a tag.

A pack declares a family of items as `item-family.any-axe`, and an item with the tag `any-axe`
belongs to it. So does an item that `counts_as` a member, unless it fills another slot.
"""

from collections.abc import Iterator, Mapping
from itertools import islice

from wyrdhouse.rules.limits import DEEPEST_LIKE
from wyrdhouse.rules.tree import Node


def with_family_tags(entries: Mapping[str, Node]) -> dict[str, Node]:
    """Return the entries, each with the tag of every family that it belongs to."""
    families: dict[str, dict[str, list[str]]] = {}
    for ref, entry in entries.items():
        kind, is_family, family = ref.partition("-family.")
        if is_family:
            for word in (family, *entry.texts_at("aka")):
                families.setdefault(kind, {})[word] = [family, *entry.texts_at("tags")]
    tagged = dict(entries)
    for ref, entry in entries.items():
        kind = ref.partition(".")[0]
        if (tags_for := families.get(kind)) is None:
            continue
        peers = islice(_counted_as(entry, kind, entries), DEEPEST_LIKE)
        words = (word for each in (entry, *peers) for word in each.texts_at("tags"))
        joined = {tag for word in words for tag in tags_for.get(word, ())}
        if new := sorted(joined.difference(entry.texts_at("tags"))):
            old = entry.mapping().get("tags", entry.holding(None))
            tags = old.holding((*old.elements(), *map(old.holding, new)))
            tagged[ref] = entry.holding(entry.mapping() | {"tags": tags})
    return tagged


def _counted_as(entry: Node, kind: str, entries: Mapping[str, Node]) -> Iterator[Node]:
    """Yield what it counts as, then what that counts as, and so on. A ring never ends."""
    while peers := entry.texts_at("counts_as"):
        peer = entries.get(f"{kind}.{peers[0]}")
        if peer is None or peer.texts_at("slot") != entry.texts_at("slot"):
            return
        yield (entry := peer)
