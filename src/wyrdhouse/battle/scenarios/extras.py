"""The types of neutral or lent warrior that a battle may bring, which a report may name."""

from collections.abc import Iterator
from typing import Any, cast

from wyrdhouse.battle.facts import ABOUT, FACT, subject_matter
from wyrdhouse.battle.scenarios.awards import Award
from wyrdhouse.battle.scenarios.scenario import SCENARIOS, awards_of
from wyrdhouse.rules import NO_FACTS, Ruleset
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.warband.lists import WARRIOR, WarriorType
from wyrdhouse.warband.terms import IS

_ALWAYS_IN_PLAY = ("everyone", "step", "action")
_KINDS_BY_KEY = {"summon": "warrior", "place": "marker", "outcome": "outcome"}
"""Under these keys an entry is named by its id alone."""


@per_ruleset(32)
def extras_of(rules: Ruleset, scenario_id: str) -> tuple[WarriorType, ...]:
    """Return those that its rules or everyone's may summon, and those that its awards name.

    What a supplement's action sets down is left out, or every club's reports would ask about it.
    """
    entries = cast(dict[str, Any], rules.compiled["entries"])
    own, summoned = SCENARIOS.ref(scenario_id), list[str]()
    reached = [own] if own in entries else []
    in_play = (each for each in entries if each.partition(".")[0] in _ALWAYS_IN_PLAY)
    for ref in (each for each in in_play if not rules.is_supplement(rules.source(each))):
        words = {word for _, text in _texts(entries[ref]) for word in text.split()}
        named = {word for word in words if word.startswith(SCENARIOS.ref(""))} & entries.keys()
        reached += [ref] if own in named or not named else []
    for ref in reached:  # The list grows as the loop runs.
        for key, text in _texts(entries[ref]):
            summoned += [text] if key == "summon" else []
            other = f"{_KINDS_BY_KEY[key]}.{text}" if key in _KINDS_BY_KEY else text
            is_followed = other in entries and key not in ("when", "open_to")
            reached += [other] if is_followed and other not in reached else []
    terms = (term for award in awards_of(rules, scenario_id) for term in award.to.terms())
    awarded = (term.removeprefix(ABOUT.of("")) for term in terms if term.startswith(ABOUT.of("")))
    found = (rules.find(WARRIOR, each) for each in dict.fromkeys((*summoned, *awarded)))
    return tuple(filter(None, found))


def rewards_extra(rules: Ruleset, award: Award, kind: str, type_ref: str) -> bool:
    """Return whether a scenario's award names that type in `done_to`, and so counts that fact."""
    if award.general or not award.fact or award.done_to is None or award.done_to.holds(NO_FACTS):
        return False
    words = (term.removeprefix(ABOUT.of("")) for term in subject_matter(rules, type_ref))
    is_converse = rules.get(FACT, award.fact).converse == kind
    return is_converse and award.done_to.holds(frozenset(map(IS.of, words)))


def _texts(data: object, key: str = "") -> Iterator[tuple[str, str]]:
    """Yield each text of an entry's plain data, with the key that it stands under."""
    if isinstance(data, str):
        yield key, data
    elif isinstance(data, dict):
        yield from (each for name, inner in data.items() for each in _texts(inner, name))
    elif isinstance(data, list):
        yield from (each for inner in data for each in _texts(inner, key))
