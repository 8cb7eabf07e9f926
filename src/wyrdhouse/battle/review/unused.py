"""Unused markers and zones, uncounted facts, actions that stray, and dice that no type has."""

from collections.abc import Iterator

from wyrdhouse.battle.actions import ActionKind
from wyrdhouse.battle.facts import FactKind
from wyrdhouse.battle.markers import CARRIES, MarkerKind
from wyrdhouse.battle.report import ROLE, SCENARIO
from wyrdhouse.battle.review.possibilities import ScenarioIndex
from wyrdhouse.battle.review.spans import span_of
from wyrdhouse.battle.scenarios import Award
from wyrdhouse.battle.scenarios.zones import NamedZone
from wyrdhouse.rules import Entry, Trait
from wyrdhouse.rules.amounts import Formula
from wyrdhouse.rules.language import battle_effects
from wyrdhouse.rules.targets import Target
from wyrdhouse.rules.when import Predicate
from wyrdhouse.warband.lists import WarriorType
from wyrdhouse.warband.terms import HAS, IS

_NARROWING = (SCENARIO.id, HAS.id, IS.id, CARRIES.id)
"""An action that is open to one of these terms does not come to everyone in every battle."""


def warn_of_unused(index: ScenarioIndex) -> None:
    for ref, spot in index.touched.items():
        entry = index.entries[ref]
        if ref in index.added and (cause := _why_unused(index, entry)):
            spot.warn(cause)
        for path, cause in _unrolled(index, entry):
            spot.at(*path).warn(cause)


def _why_unused(index: ScenarioIndex, entry: Entry) -> str:
    match entry:
        case MarkerKind() if not _is_placed(index, entry):
            return (
                f"nothing puts it on the table. Write {{place: {entry.id}}} under a scenario's "
                "'markers', or in a reaction or an action"
            )
        case MarkerKind() if not (entry.do or entry.search or entry.carried or entry.summary):
            advice = "Give it 'carried', 'search' or 'do', or if it is only for show, a 'summary'"
            return (
                "" if _is_read(index, entry) else f"nothing happens at it, or counts it. {advice}"
            )
        case MarkerKind(affects="enemies" | "friends") if _is_nobodys(index, entry):
            return (
                f"no warband places it, so it has no {entry.affects}. Add 'to: each side' to its "
                "line in 'markers', or take out 'affects'"
            )
        case NamedZone() if not any(entry.ref in _named_by(index, ref) for ref in index.touched):
            advice = f"Write 'in.{entry.id}' in a condition, or list it in a scenario's 'zones'"
            return f"nothing asks who is in it. {advice}"
        case FactKind(of="warband", counted=False) if _passes_one(index, entry):
            return (
                "it is used as a number, but players can report only whether it is true. "
                "Give it 'counted: true'"
            )
        case ActionKind() if _strays(index, entry):
            return "it is offered in every scenario. Add 'scenario.ID' to its 'open_to'"
    return ""


def _verbs(index: ScenarioIndex) -> Iterator[object]:
    return (part.value for ref in index.touched for part in index.outline(ref).verbs)


def _passes_one(index: ScenarioIndex, fact: FactKind) -> bool:
    """Tell whether a rule adds several to a fact, ranks the warbands by it, or waits for two."""
    notes = (
        v for v in _verbs(index) if isinstance(v, battle_effects.NoteFact) and v.note == fact.id
    )
    if any(span_of(each.number.expression).most > 1 for each in notes):
        return True
    phrases = [part for ref in index.touched for part in index.outline(ref).phrases]
    ranked = (p.value for p in phrases if p.path[-1] == "most" and isinstance(p.value, Formula))
    compared = (c for p in phrases if isinstance(p.value, Predicate) for c in p.value.comparisons)
    bounds = (each.right.expression for each in compared if each.left.expression == fact.ref)
    return any(each.expression == fact.ref for each in ranked) or any(
        isinstance(bound, int | float) and bound > 1 for bound in bounds
    )


def _is_placed(index: ScenarioIndex, kind: MarkerKind) -> bool:
    if any(
        isinstance(v, battle_effects.PlaceMarkers) and v.place == kind.id for v in _verbs(index)
    ):
        return True
    return any(home.most_markers(kind) for home in index.homes(kind.ref))


def _is_nobodys(index: ScenarioIndex, kind: MarkerKind) -> bool:
    """Tell whether it is only ever set out for all the players together."""
    return all(
        part.path[0] == "markers" and not (verb.to or verb.carried_by)
        for ref in index.touched
        for part in index.outline(ref).verbs
        if isinstance(verb := part.value, battle_effects.PlaceMarkers) and verb.place == kind.id
    )


def _is_read(index: ScenarioIndex, kind: MarkerKind) -> bool:
    if any(
        isinstance(v, battle_effects.DestroyMarkers) and v.destroy == kind.id for v in _verbs(index)
    ):
        return True
    words = {kind.id, *kind.tags}
    is_paid_for = any(award.loot == kind.id for award in index.all(Award))
    return is_paid_for or any(words & index.outline(ref).asks_about for ref in index.touched)


def _named_by(index: ScenarioIndex, ref: str) -> set[str]:
    """Return the refs of the other entries that an entry names, by id or by tag."""
    words = (each.partition(".") for each, _ in index.outline(ref).brings)
    return {entry.ref for kind, _, word in words for entry in index.named(kind, word)} - {ref}


def _strays(index: ScenarioIndex, action: ActionKind) -> bool:
    """Tell whether an action that seems to be a scenario's own is open in all the others."""
    words = {term.partition(".")[0] for term in action.open_to.terms()}
    is_a_scenarios = index.comes_with_a_scenario(action) and (action.at or ROLE.id in words)
    return bool(is_a_scenarios) and words.isdisjoint(_NARROWING)


def _unrolled(index: ScenarioIndex, entry: Entry) -> Iterator[tuple[tuple[str, ...], str]]:
    for part in index.outline(entry.ref).verbs:
        if isinstance(verb := part.value, battle_effects.RollProfile):
            kinds = _types_holding(index, entry)
            if not any(each in kind.rolled for kind in kinds for each in verb.roll_profile):
                whose = kinds[0].ref if len(kinds) == 1 else "his type"
                example = f"'rolled: {{{next(iter(verb.roll_profile), 'M')}: 2D6}}'"
                yield part.path, f"'roll-profile' has no dice to throw. Give {whose} {example}"


def _types_holding(index: ScenarioIndex, entry: Entry) -> list[WarriorType]:
    """Return the types on which an entry's verbs may act: all of them, unless that can be told."""
    kinds = index.all(WarriorType)
    if any(isinstance(part.value, Target) for part in index.outline(entry.ref).phrases):
        return kinds
    if isinstance(entry, WarriorType):
        return [entry]
    granting = [each for each in index.all(Trait) if entry.ref in each.grants]
    own = [each for each in granting if isinstance(each, WarriorType)]
    return own if own and len(own) == len(granting) else kinds
