"""Which markers can come into a scenario, as far as its data and the house rules say."""

from collections.abc import Iterable, Iterator

from wyrdhouse.battle.markers import MARKER, MarkerKind
from wyrdhouse.rules import STEP, Ruleset, Trait
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.rules.language.battle_effects import DestroyMarkers, PlaceMarkers, Summon
from wyrdhouse.rules.language.control import Use
from wyrdhouse.rules.language.effects import Give
from wyrdhouse.rules.language.fields import ONE
from wyrdhouse.rules.review.parts import within
from wyrdhouse.rules.ruleset import EVERYONE
from wyrdhouse.warband.lists import WARRIOR


def parts_reached(rules: Ruleset, values: Iterable[object]) -> Iterator[object]:
    """Yield every part of those values, and of the entries that their verbs bring into play."""
    waiting, seen = list(values), set[str]()
    for value in waiting:  # The list grows as it is read.
        for part in within(value):
            yield part
            for ref in _named_by(part):
                if ref not in seen:
                    seen.add(ref)
                    waiting.append(rules.entry(ref))


def _named_by(part: object) -> Iterable[str]:
    match part:
        case Use(use=ref) | Give(give=ref):
            return [ref]
        case PlaceMarkers(place=kind):
            return [MARKER.ref(kind)]
        case Summon(summon=kind, with_=traits):
            return [WARRIOR.ref(kind), *traits]
        case Trait(grants=traits):
            return traits
    return ()


def house_rules_for_all(rules: Ruleset) -> list[object]:
    """Return the entries by which house rules act in every battle."""
    refs = sorted({ref for refs in rules.touched.values() for ref in refs})
    return [rules.entry(ref) for ref in refs if ref.partition(".")[0] in (EVERYONE.id, STEP.id)]


@per_ruleset(256)
def _verbs(rules: Ruleset, scenario_id: str) -> tuple[PlaceMarkers | DestroyMarkers, ...]:
    roots = (rules.entry(f"scenario.{scenario_id}"), *house_rules_for_all(rules))
    parts = parts_reached(rules, roots)
    return tuple(each for each in parts if isinstance(each, PlaceMarkers | DestroyMarkers))


def placed_kinds(rules: Ruleset, scenario_id: str) -> list[MarkerKind]:
    placed = (each.place for each in _verbs(rules, scenario_id) if isinstance(each, PlaceMarkers))
    return [rules.get(MARKER, kind) for kind in dict.fromkeys(placed)]


@per_ruleset(256)
def kinds_of_house_rules(rules: Ruleset, scenario_id: str) -> frozenset[MarkerKind]:
    """Return the kinds that a house rule may place there, and the scenario never does."""
    parts = parts_reached(rules, [rules.entry(f"scenario.{scenario_id}")])
    own = {each.place for each in parts if isinstance(each, PlaceMarkers)}
    return frozenset(kind for kind in placed_kinds(rules, scenario_id) if kind.id not in own)


def is_single(rules: Ruleset, scenario_id: str, kind: MarkerKind) -> bool:
    """Tell whether the battle has just one of them, and nothing destroys that."""
    verbs = _verbs(rules, scenario_id)
    if any(isinstance(each, DestroyMarkers) and each.destroy == kind.id for each in verbs):
        return False
    own = [each for each in verbs if isinstance(each, PlaceMarkers) and each.place == kind.id]
    at_the_start = getattr(rules.entry(f"scenario.{scenario_id}"), "markers", ())
    return kind.unique or (len(own) == 1 and own[0] in at_the_start and _places_one(own[0]))


def _places_one(verb: PlaceMarkers) -> bool:
    return verb.number == ONE and not (verb.to or verb.carried_by or verb.buildings)
