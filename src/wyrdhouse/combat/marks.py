"""Which of a state's marks can change a fight."""

from typing import Any, cast

from wyrdhouse.combat import stats, terms
from wyrdhouse.rules import Ruleset, Stat
from wyrdhouse.rules.when import Predicate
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
    for entry in cast(dict[str, dict[str, Any]], rules.compiled["entries"]).values():
        conditions = [m.get("when") for m in entry.get("modifiers") or () if m["stat"] in read]
        if entry["ref"].startswith("critical-table."):
            conditions.append(entry.get("when"))
        for condition in filter(None, conditions):
            named = Predicate.parse(condition).terms()
            found.update(term.removeprefix(terms.ENEMY.of("")) for term in named)
    return frozenset(found)
