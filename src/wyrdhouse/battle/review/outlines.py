"""What one entry asks about, and what it brings into a battle, as far as its own text says."""

from collections.abc import Iterator
from typing import NamedTuple

from pydantic import BaseModel

from wyrdhouse.battle.markers import MARKER
from wyrdhouse.battle.report import SCENARIO
from wyrdhouse.battle.scenarios import AWARDS, Award, Scenario
from wyrdhouse.battle.scenarios.goals import Exit, Victory
from wyrdhouse.battle.scenarios.roles import Reserve
from wyrdhouse.battle.scenarios.zones import IN, ZONE
from wyrdhouse.battle.terms import ENTERING
from wyrdhouse.rules.amounts import Formula
from wyrdhouse.rules.checked import CheckedEntry
from wyrdhouse.rules.language import battle_effects
from wyrdhouse.rules.language.verb import Verb
from wyrdhouse.rules.regions import Region
from wyrdhouse.rules.review.parts import parts_of, words_in
from wyrdhouse.rules.targets import Target
from wyrdhouse.rules.when import Predicate
from wyrdhouse.warband.lists import WARRIOR

_GATES = ("when", "open_to", "to")
"""What holds one of these conditions acts only in the scenarios that it requires."""


class EntryPart(NamedTuple):
    value: object
    path: tuple[str, ...]
    scenarios: frozenset[str]
    """It acts only where these terms, such as `scenario.occupy`, are true."""
    role: str
    """It is read only of warbands with this role, if there is one."""


class EntryOutline(NamedTuple):
    phrases: tuple[EntryPart, ...]
    """These are its conditions, amounts, targets and places."""
    verbs: tuple[EntryPart, ...]
    brings: frozenset[tuple[str, frozenset[str]]]
    """Each is a text that may be the ref of an entry that it brings, with its `scenarios`."""
    asks_about: frozenset[str]
    """These are the ids and the tags that its phrases name."""


def outline_of(checked: CheckedEntry) -> EntryOutline:
    parts = tuple(_parts(EntryPart(checked.entry, (), frozenset(), "")))
    phrases = tuple(p for p in parts if isinstance(p.value, Predicate | Formula | Target | Region))
    return EntryOutline(
        phrases,
        tuple(part for part in parts if isinstance(part.value, Verb)),
        frozenset((ref, part.scenarios) for part in parts for ref in _brought_by(part.value)),
        frozenset(word.rpartition(".")[2] for part in phrases for word in words_in(part.value)),
    )


def _parts(part: EntryPart) -> Iterator[EntryPart]:
    value, scenarios = part.value, part.scenarios
    for gate in (getattr(value, name, None) for name in _GATES if isinstance(value, BaseModel)):
        if isinstance(gate, Predicate):
            scenarios |= {term for term in gate.required if term.startswith(SCENARIO.of(""))}
    yield part._replace(scenarios=scenarios)
    role = value.role if isinstance(value, Victory | Exit | Reserve) else ""
    for key, inner in parts_of(value):
        yield from _parts(EntryPart(inner, (*part.path, key), scenarios, role))


def _brought_by(value: object) -> Iterator[str]:
    match value:
        case str():
            yield value if "." in value else f"outcome.{value}"
        case battle_effects.PlaceMarkers(place=kind):
            yield MARKER.ref(kind)
        case battle_effects.Summon(summon=kind):
            yield WARRIOR.ref(kind)
        case Award(loot=str(kind)):
            yield MARKER.ref(kind)
        case Scenario():
            yield from (*map(AWARDS.ref, value.awards), *map(ZONE.ref, value.zones))
        case _:
            for word in words_in(value):
                *_, term, name = "", *word.split(".")
                yield from [ZONE.ref(name)] if term in (IN.id, ENTERING.id, ZONE.id) else ()
