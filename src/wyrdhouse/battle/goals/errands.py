"""The objectives that markers give a side: to search, to fetch, to hold, and to follow."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from wyrdhouse.battle.actions import ACTION
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.goals.wishes import direction
from wyrdhouse.battle.language.markers import may_pick_up, may_search
from wyrdhouse.battle.loot.carrying import is_meant_for, kind_of
from wyrdhouse.battle.loot.holding import building_of, holding_range
from wyrdhouse.battle.markers import CARRIES, TOUCHING, Approach, Effort, MarkerCount, MarkerKind
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.progress import Marker, Side
from wyrdhouse.battle.table.geometry import RADIUS
from wyrdhouse.battle.table.sites import floor_of
from wyrdhouse.battle.view import Objective
from wyrdhouse.rules import Ruleset, Trait
from wyrdhouse.rules.language.battle_effects import (
    DestroyMarkers,
    NoteFact,
    PlaceMarkers,
    WinBattle,
)
from wyrdhouse.rules.language.control import Routine, Use
from wyrdhouse.rules.language.effects import Give
from wyrdhouse.rules.language.verb import Verb, walk
from wyrdhouse.rules.regions import Feature, Landmark

_CLOSE_BY = 2
"""A guard, or a hunter, keeps within so many inches of his man."""


def ids_of(models: Iterable[Model]) -> frozenset[str]:
    return frozenset(model.id for model in models)


def serves_a_goal(game: Game, side: Side, verbs: Sequence[Verb]) -> bool:
    """Return whether those verbs, run for a warrior of a side's, may help it to win."""

    def helps(verb: Verb) -> bool:
        match verb:
            case NoteFact(note=fact):
                return direction(game, side, f"fact.{fact}") > 0
            case PlaceMarkers(place=marker):
                is_to_be_held = direction(game, side, f"{MarkerCount.CONTROLLED}.{marker}") > 0
                return is_to_be_held or _is_a_prize(game, side, marker)
            case DestroyMarkers(destroy=marker):
                return _should_go(game, side, marker)
        return isinstance(verb, WinBattle) and not verb.to

    return any(map(helps, every_verb(game.rules, verbs)))


def every_verb(rules: Ruleset, verbs: Sequence[Verb]) -> list[Verb]:
    """Return those verbs with all within them, and all that they lead to."""
    found, followed = list(walk(verbs)), set[str]()
    for verb in found:  # The list grows as the loop runs.
        for ref, sequel in _sequels(rules, verb):
            found += walk(sequel) if ref not in followed else ()
            followed.add(ref)
    return found


def _sequels(rules: Ruleset, verb: Verb) -> Iterator[tuple[str, Sequence[Verb]]]:
    """Yield the outcome that it uses, what its gift does, or the actions at its marker."""
    match verb:
        case Use(use=ref) if isinstance(outcome := rules.entry(ref), Routine):
            yield ref, outcome.verbs
        case Give(give=ref) if isinstance(trait := rules.entry(ref), Trait):
            yield ref, [each for reaction in trait.reacts for each in reaction.do]
        case PlaceMarkers(place=marker):
            there = Landmark(Feature.MARKER, marker)
            actions = (each for each in rules.all(ACTION) if each.at)
            yield from ((a.ref, a.do) for a in actions if a.at and there in a.at.landmarks())


def _should_go(game: Game, side: Side, marker: str) -> bool:
    """Return whether a side wins by having fewer of those markers lie on the table."""
    return direction(game, side, f"{MarkerCount.LOOSE}.{marker}") < 0


def _is_a_prize(game: Game, side: Side, marker: str) -> bool:
    counts = (MarkerCount.CARRIED, MarkerCount.SECURED)
    if any(direction(game, side, f"{count}.{marker}") > 0 for count in counts):
        return True
    ways = (way for way in game.scenario.exits if way.role in ("", side.role))
    for_its_carrier = (way for way in ways if CARRIES.of(marker) in way.who.required)
    return any(isinstance(verb, WinBattle) for way in for_its_carrier for verb in walk(way.do))


def guard_or_hunt(battle: Battle, side: Side, model: Model) -> Objective:
    """Return the objective of keeping by a model: to shield a friend, or to fell an enemy."""
    is_an_enemy = model.side not in battle.progress.camp(side.id)
    others = ids_of(each for each in battle.models.forces(side.id) if each is not model)
    goal = Objective(model.name, "hold", (model.at,), _CLOSE_BY, wanted=2, decisive=is_an_enemy)
    return goal._replace(model=model.id, only=others)


def about_markers(battle: Battle, side: Side) -> Iterator[Objective]:
    own = battle.models.forces(side.id)
    heaps = {(m.kind, m.carrier, m.at, m.building): m for m in battle.markers()}
    for marker in heaps.values():  # Markers that lie in one heap are one objective.
        kind = kind_of(battle, marker)
        if marker.carrier:
            yield from _about_a_carrier(battle, side, battle.models[marker.carrier], kind)
            continue
        place = partial(_at_marker, battle, marker)
        if not is_meant_for(battle, marker, side.id):
            if _is_a_prize(battle, side, kind.id):
                yield place()._replace(aim="hold", radius=_CLOSE_BY, wanted=2)
        elif kind.carried:
            able = ids_of(each for each in own if may_pick_up(battle, each, kind))
            is_a_prize = _is_a_prize(battle, side, kind.id)
            yield _approach(place(), kind.carried)._replace(decisive=is_a_prize, only=able)
        elif kind.search:
            able = ids_of(each for each in own if may_search(battle, each, kind))
            matters = serves_a_goal(battle, side, (*kind.search.do, *kind.search.last))
            matters |= _should_go(battle, side, kind.id)
            yield _approach(place(), kind.search)._replace(only=able, is_sought=matters)
        if _is_contested(battle, side, kind):
            inches = holding_range(battle, marker)
            wanted = len(own) // len(battle.markers(kind.id))
            goal = place()._replace(aim="hold", radius=inches, decisive=True)
            yield goal._replace(who=kind.controlled.by, wanted=max(1, wanted))


def _is_contested(battle: Battle, side: Side, kind: MarkerKind) -> bool:
    """A side stands by a marker that either must control, or that only its enemy must take."""
    controlled = f"{MarkerCount.CONTROLLED}.{kind.id}"
    if direction(battle, side, controlled) > 0:
        return True
    counts = MarkerCount.CONTROLLED, MarkerCount.CARRIED, MarkerCount.SECURED
    is_theirs = any(direction(battle, side, f"{n}.{kind.id}", of_ours=False) < 0 for n in counts)
    is_theirs |= direction(battle, side, f"{MarkerCount.LOOSE}.{kind.id}", of_ours=False) > 0
    return (
        is_theirs
        and not _should_go(battle, side, kind.id)
        and not _is_a_prize(battle, side, kind.id)
    )


def _at_marker(battle: Battle, marker: Marker) -> Objective:
    site = building_of(battle, marker)
    places = floor_of(battle.table, site)[:1] if site else (marker.at,)
    text = f"The {site.name}" if site else kind_of(battle, marker).name
    return Objective(text, "touch", places, building=site)


def _approach(goal: Objective, approach: Approach) -> Objective:
    if approach.takes is Effort.ARRIVING:
        return goal
    reach = approach.within or (0 if goal.building else RADIUS + TOUCHING)
    return goal._replace(radius=reach, is_work=True)


def _about_a_carrier(
    battle: Battle, side: Side, carrier: Model, kind: MarkerKind
) -> Iterator[Objective]:
    if not (carrier.present and _is_a_prize(battle, battle.sides[carrier.side], kind.id)):
        return
    yield (guard := guard_or_hunt(battle, side, carrier))
    if carrier.side == side.id and kind.carried and kind.carried.shared:
        pace = carrier.characteristic("M")
        able = (m for m in battle.models.forces(side.id) if may_pick_up(battle, m, kind))
        helpers = (each for each in able if each.characteristic("M") >= pace)
        other_end = guard._replace(text=f"The other end of {kind.noun}", aim="touch", wanted=1)
        yield other_end._replace(only=ids_of(helpers) - {carrier.id}, decisive=True)
