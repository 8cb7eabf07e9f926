"""Supplements, and scenarios with a rule to themselves, give way to a club that may not know them.

So an upgrade that brings more lists or scenarios stops no pack from compiling.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from wyrdhouse.rules.checked import CheckedEntry
from wyrdhouse.rules.content import Trait
from wyrdhouse.rules.merge import kind_of
from wyrdhouse.rules.pack import Change, ChangeType, Rule
from wyrdhouse.rules.vocabulary import Vocabulary


def incidental_entries(
    changes: Sequence[Change], base: Mapping[str, Rule], vocabulary: Vocabulary
) -> dict[str, str]:
    """Map each entry that gives way to the rule of the base game that adds it."""
    scenes = {kind.id for kind in vocabulary.kinds.values() if kind.is_a_scene}
    added = [each for each in changes if each.type is ChangeType.ADD and each.rule in base]
    counts = Counter(each.rule for each in added if kind_of(each) in scenes)
    return {c.target: c.rule for c in added if counts[c.rule] == 1 or base[c.rule].supplement}


def leftovers(
    entries: Mapping[str, CheckedEntry], displaced: Mapping[str, str], vocabulary: Vocabulary
) -> set[str]:
    """Return what a supplement has for an entry that a club's has displaced, such as its limits.

    Nothing names these, but they would act on the club's entry by its id. `displaced` maps the ref
    of each such entry to the supplement.
    """
    if not displaced:
        return set()
    needed = {ref for each in entries.values() for ref in each.refs}
    return {
        ref
        for ref, each in entries.items()
        if ref not in needed and not isinstance(each.entry, Trait)
        if each.node.rule in map(displaced.get, _asked_about(each, vocabulary))
    }


def _asked_about(checked: CheckedEntry, vocabulary: Vocabulary) -> Iterator[str]:
    """Yield each ref that one of its conditions may mean, and that of what it belongs to."""
    yield from filter(None, [checked.entry.belongs_to])
    for term in checked.terms:
        *words, name = term.split(".")
        known = vocabulary.terms.get(words[-1]) if words else None
        yield from (f"{kind}.{name}" for kind in (known.names if known else ()))
