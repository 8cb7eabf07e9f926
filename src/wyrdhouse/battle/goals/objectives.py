"""Derives from a scenario's data where each side has reason to go, for bots and the drawn table."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import dist, inf

from wyrdhouse.battle import terms
from wyrdhouse.battle.actions import ACTION, ActionKind
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.goals.errands import (
    about_markers,
    every_verb,
    guard_or_hunt,
    ids_of,
    serves_a_goal,
)
from wyrdhouse.battle.goals.exits import may_leave
from wyrdhouse.battle.goals.places import objective_in
from wyrdhouse.battle.goals.scope import TeamScope
from wyrdhouse.battle.goals.wishes import Wish, direction, is_rewarded, wishes
from wyrdhouse.battle.language.actions import has_uses_left
from wyrdhouse.battle.language.numbers import FELLED
from wyrdhouse.battle.loot.carrying import in_hand
from wyrdhouse.battle.markers import MarkerCount
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.progress import Side
from wyrdhouse.battle.scenarios.goals import Exit
from wyrdhouse.battle.scenarios.zones import ZONE
from wyrdhouse.battle.triggers import SideEvent
from wyrdhouse.battle.view import OBJECTIVES, Objective
from wyrdhouse.rules import Ruleset
from wyrdhouse.rules.language.battle_effects import NoteFact
from wyrdhouse.rules.targets import Target, Whom
from wyrdhouse.rules.when import Predicate

_BLOCKING_DISTANCE = 9
"""A warrior should block the way so many inches ahead of an enemy who runs for it."""
_MOST_BLOCKED = 2
_MOST_SINGLED_OUT = 3
"""A count that may mean more models than this is of the whole fight, and singles nobody out."""
_FATES = frozenset({terms.FALLEN.id, terms.ESCAPED.id})


def _objectives(event: SideEvent[Battle], found: tuple[Objective, ...]) -> tuple[Objective, ...]:
    battle, side = event.game, event.side
    wanted = wishes(battle, side)
    derived = (
        *_in_zones(battle, side, wanted),
        *_about_exits(battle, side),
        *_about_models(battle, side, wanted),
        *_about_actions(battle, side),
        *about_markers(battle, side),
    )
    return (*found, *{(o.text, o.aim, o.places): o for o in derived if o.places}.values())


HANDLERS = (OBJECTIVES.handler(_objectives),)


def _rivals(battle: Battle, side: Side) -> list[Side]:
    camp = battle.progress.camp(side.id)
    return [other for other in battle.sides.values() if other.id not in camp and not other.rout]


def _meeting(battle: Battle, viewer: Side, target: Target) -> list[Model]:
    """Return the models on the table whom a target could come to count."""
    scope, who = TeamScope.of(battle, viewer), _apart_from_fate(target)
    models = (each for each in scope.find(Target(target.whom)) if isinstance(each, Model))
    return [each for each in models if each.present and scope.about(each).holds(who)]


def _apart_from_fate(target: Target) -> Predicate:
    who = Predicate.parse(target.who or [])
    return replace(who, required=who.required - _FATES)


def _counts(target: object, fate: str) -> bool:
    return isinstance(target, Target) and fate in Predicate.parse(target.who or []).required


# Zones


def _in_zones(battle: Battle, side: Side, wanted: Sequence[Wish]) -> Iterator[Objective]:
    """A side goes where it is counted, and otherwise keeps the enemy from where he is."""
    seen = set[str]()
    for wish in sorted(wanted, key=lambda wish: not wish.is_ours):
        target = wish.counted
        if not (isinstance(target, Target) and target.zone and wish.rises == wish.is_ours):
            continue
        zone, is_a_dash = battle.rules.get(ZONE, target.zone), wish.is_a_race and bool(wish.enough)
        if zone.id in seen:
            continue
        seen.add(zone.id)
        goal = objective_in(
            battle, wish.viewer, zone.where, zone.name, "touch" if is_a_dash else "hold"
        )
        if wish.rises and is_a_dash and wish.viewer is side:
            able = ids_of(_meeting(battle, side, target))
            yield goal._replace(wanted=max(int(wish.enough or 1), len(able) // 2), only=able)
        elif is_a_dash and not wish.rises and wish.viewer is not side:
            yield from _blocks(battle, goal, _meeting(battle, wish.viewer, target))
        else:
            yield goal._replace(aim="hold", wanted=len(battle.models.forces(side.id)))


def _way_to_go(goal: Objective, model: Model) -> float:
    return min((dist(at, model.at) for at in goal.places), default=inf)


def _blocks(battle: Battle, goal: Objective, runners: Iterable[Model]) -> Iterator[Objective]:
    free = (each for each in runners if each.steady and not each.foes and goal.places)
    for runner in sorted(free, key=lambda each: _way_to_go(goal, each))[:_MOST_BLOCKED]:
        end = min(goal.places, key=lambda at: dist(at, runner.at))
        if route := battle.table.route(runner.at, end):
            ahead = route.upto(_BLOCKING_DISTANCE).end
            yield Objective(f"In the way of {runner.name}", "hold", (ahead,), 2, decisive=True)


# Exits


def _runners(battle: Battle, side: Side, way: Exit) -> list[Model]:
    """Return those whose leaving by that exit would help a side to win."""
    able = [each for each in battle.models.forces(side.id) if may_leave(battle, each, way)]
    if not able or direction(battle, side, "escaped") > 0 or serves_a_goal(battle, side, way.do):
        return able
    counted = [
        model
        for wish in wishes(battle, side)
        if wish.rises and isinstance(wish.counted, Target)
        if _counts(wish.counted, terms.ESCAPED.id)
        for model in _meeting(battle, wish.viewer, wish.counted)
    ]
    return [each for each in able if each in counted or _has_the_prize(battle, side, each)]


def _has_the_prize(battle: Battle, side: Side, model: Model) -> bool:
    counts = (MarkerCount.SECURED, MarkerCount.CARRIED)
    numbers = (f"{count}.{marker.kind}" for marker in in_hand(battle, model) for count in counts)
    return any(direction(battle, side, number) > 0 for number in numbers)


def _about_exits(battle: Battle, side: Side) -> Iterator[Objective]:
    """If two warbands must both get everyone out, only the one ahead runs. The other fights."""
    for way in battle.scenario.exits:
        races = {
            each: (objective_in(battle, each, way.by, "A way out", "touch"), runners)
            for each in (side, *_rivals(battle, side))
            if (runners := _runners(battle, each, way))
        }
        lags = {
            s: max(_way_to_go(goal, m) for m in runners) for s, (goal, runners) in races.items()
        }
        for each, (goal, runners) in races.items():
            is_few = len(runners) < len(battle.models.forces(each.id))
            if each is side and (is_few or lags[side] == min(lags.values())):
                yield goal._replace(wanted=len(runners), only=ids_of(runners))
            elif each is not side and side not in races:
                yield from _blocks(battle, goal, runners)
        yield from _escorts(battle, side, way)


def _escorts(battle: Battle, side: Side, way: Exit) -> Iterator[Objective]:
    """A model of no warband, for whom there is an exit, must be reached and then kept."""
    if way.who.is_always or way.role not in ("", side.role):
        return
    scope = TeamScope.of(battle, side)
    for model in (each for each in battle.models.present if each.warband not in battle.sides):
        if not scope.about(model).holds(way.who):
            continue
        if model.side in battle.sides:
            yield guard_or_hunt(battle, side, model)
        else:
            yield Objective(model.name, "touch", (model.at,), decisive=True)


# Models whose fall decides it


def _as_a_target(counted: str | Target) -> Target | None:
    """Read `felled.troll` as a count of the trolls who have fallen."""
    if isinstance(counted, Target):
        return counted
    word, _, sort = counted.partition(".")
    return Target(Whom.MODEL, who=f"{terms.FALLEN.id} and is.{sort}") if word == FELLED else None


def _about_models(battle: Battle, side: Side, wanted: Sequence[Wish]) -> Iterator[Objective]:
    camp = battle.progress.camp(side.id)
    for wish in wanted:
        target = _as_a_target(wish.counted)
        if not target or target.is_measured or target.whom.is_warband:
            continue
        is_anyone = _apart_from_fate(target).is_always and target.whom is not Whom.LEADER
        if is_anyone or _counts(target, terms.ESCAPED.id):
            continue
        should_fall = wish.rises == _counts(target, terms.FALLEN.id)
        models = _meeting(battle, wish.viewer, target)
        for model in models if len(models) <= _MOST_SINGLED_OUT else ():
            if should_fall != (model.side in camp):
                yield guard_or_hunt(battle, side, model)


# Actions at a place


def _placed_actions(rules: Ruleset) -> list[ActionKind]:
    return [kind for kind in rules.all(ACTION) if kind.at]


def _doers(battle: Battle, side: Side, kind: ActionKind) -> list[Model]:
    able = (each for each in battle.models.forces(side.id) if kind.open_to.holds(each.facts))
    return [each for each in able if has_uses_left(each, kind)]


def _earns_an_award(battle: Battle, kind: ActionKind) -> bool:
    verbs = every_verb(battle.rules, kind.do)
    return any(isinstance(verb, NoteFact) and is_rewarded(battle, verb.note) for verb in verbs)


def _about_actions(battle: Battle, side: Side) -> Iterator[Objective]:
    for kind in battle.rules.derived(_placed_actions):
        assert kind.at
        doers = _doers(battle, side, kind)
        is_decisive = bool(doers) and serves_a_goal(battle, side, kind.do)
        if is_decisive or (doers and _earns_an_award(battle, kind)):
            goal = objective_in(battle, side, kind.at, kind.name, "touch")
            goal = goal._replace(is_work=True, action=kind.id)
            yield goal._replace(decisive=is_decisive, only=ids_of(doers))
            continue
        for rival in _rivals(battle, side):
            doers = _doers(battle, rival, kind)
            if not (doers and serves_a_goal(battle, rival, kind.do)):
                continue
            if len(doers) > _MOST_SINGLED_OUT:
                yield objective_in(battle, rival, kind.at, kind.name, "hold")
            else:
                yield from (guard_or_hunt(battle, side, each) for each in doers)
