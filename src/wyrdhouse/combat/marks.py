"""This module finds which of a state's marks can change a fight."""

import re
from typing import Any, cast, get_args

from wyrdhouse.combat import stats, terms
from wyrdhouse.rules import Ruleset, Stat
from wyrdhouse.rules.language.battle_effects import Mark
from wyrdhouse.warband.profile import CHARACTERISTICS

STATS_OF_COMBAT = frozenset(
    (
        *(each.id for each in vars(stats).values() if isinstance(each, Stat)),
        *(name for name in CHARACTERISTICS if name != "M"),
    )
)
_WORD = re.compile(r"[\w.-]+")
_READ_BY_THE_ENGINE = (
    terms.CHARGING,
    terms.FIRST_ROUND,
    terms.OUTNUMBERED,
    terms.SOBERED,
    terms.DROPPED_MAIN,
    terms.DROPPED_SECOND,
)


def marks_that_matter(rules: Ruleset) -> frozenset[str]:
    """Return the terms on which some stat of combat depends. A battle keeps many more."""
    found = {term.id for term in _READ_BY_THE_ENGINE}
    conditions: list[object] = []
    for ref, entry in cast(dict[str, dict[str, Any]], rules.compiled["entries"]).items():
        if modifiers := entry.get("modifiers"):
            conditions += [m.get("when") for m in modifiers if m["stat"] in STATS_OF_COMBAT]
        elif ref.startswith("critical-table."):
            conditions.append(entry.get("when"))
        elif ref.startswith("strike-order."):
            conditions.append(entry.get("ties"))
    return frozenset(found.union(w.removeprefix(terms.ENEMY.of("")) for w in _words(conditions)))


def marks_that_rules_set(rules: Ruleset) -> frozenset[str]:
    """Return those terms that matter, of the ones that the verb `mark` can set."""
    return rules.derived(marks_that_matter).intersection(get_args(Mark))


def reads_whose_turn(rules: Ruleset) -> bool:
    """Unless some rule asks, `own-turn` is not marked, so that both sides' rounds share odds."""
    return terms.OWN_TURN.id in rules.derived(marks_that_matter)


def _words(conditions: list[object]) -> set[str]:
    """Collect the words of those conditions from their text, as parsing slows a cold start."""
    words = set[str]()
    for written in conditions:  # Grows as it goes.
        if isinstance(written, str):
            words.update(_WORD.findall(written))
        elif isinstance(written, list):
            conditions += written
        elif isinstance(written, dict):
            conditions += written.values()
    return words
