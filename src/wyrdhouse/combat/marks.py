"""Which of a state's marks can change a fight."""

from collections.abc import Iterator
from typing import Any, cast

from wyrdhouse.combat import stats, terms
from wyrdhouse.rules import Ruleset, Stat
from wyrdhouse.warband.profile import CHARACTERISTICS

_READ_BY_THE_ENGINE = (
    terms.CHARGING,
    terms.FIRST_ROUND,
    terms.OUTNUMBERED,
    terms.SOBERED,
    terms.DROPPED_MAIN,
    terms.DROPPED_SECOND,
)


def telling_marks(rules: Ruleset) -> frozenset[str]:
    """The terms on which some stat of combat depends. A battle keeps many more in a state."""
    read = {each.id for each in vars(stats).values() if isinstance(each, Stat)}
    read.update(name for name in CHARACTERISTICS if name != "M")
    found = {term.id for term in _READ_BY_THE_ENGINE}
    conditions = []
    for ref, entry in cast(dict[str, dict[str, Any]], rules.compiled["entries"]).items():
        if modifiers := entry.get("modifiers"):
            conditions += [each.get("when") for each in modifiers if each["stat"] in read]
        elif ref.startswith("critical-table."):
            conditions.append(entry.get("when"))
    named = (word.removeprefix("not ").strip() for word in _words(conditions))
    return frozenset(found.union(term.removeprefix(terms.ENEMY.of("")) for term in named))


def _words(written: object) -> Iterator[str]:
    """Every term of a condition as it is written: parsing them all would slow a cold start."""
    if isinstance(written, str):
        yield written
    elif isinstance(written, list | dict):
        for each in written.values() if isinstance(written, dict) else written:
            yield from _words(each)
