"""Supplements, and scenarios with a rule to themselves, give way to a club that may not know them.

So an upgrade that brings more lists or scenarios stops no pack from compiling.
"""

from collections import Counter
from collections.abc import Mapping, Sequence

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
