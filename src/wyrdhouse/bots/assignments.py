"""The sensible bot assigns models to the scenario's objectives."""

from math import dist
from typing import NamedTuple

from wyrdhouse.battle.table import Point, Tabletop
from wyrdhouse.battle.view import Objective, View

_SPARE = 2
"""A decisive objective gets this many more models than it needs, since some will fall."""
_FARTHEST = 24.0
"""A model goes no more inches than this for an objective that decides nothing."""


class Assignment(NamedTuple):
    objective: Objective
    place: Point
    """This is the nearest of the objective's places."""

    def is_at(self, table: Tabletop, at: Point) -> bool:
        objective = self.objective
        if objective.building:
            return table.distance_to(objective.building, at) <= objective.radius
        return dist(at, self.place) <= objective.radius


def assign(view: View) -> dict[str, Assignment]:
    """Each objective takes the nearest models who can serve, and decisive ones pick first."""
    wanted = [objective for objective in view.objectives if objective.places]
    if not wanted:
        return {}
    free = [friend for friend in view.friends if friend.steady and not friend.foes]
    assignments: dict[str, Assignment] = {}
    for decisive in (True, False):
        objectives = [each for each in wanted if each.decisive == decisive]
        left = [objective.wanted + (_SPARE if decisive else 0) for objective in objectives]
        candidates = (
            min((dist(at, model.at), number, index, at) for at in objective.places)
            for number, objective in enumerate(objectives)
            for index, model in enumerate(free)
            if objective.who.holds(model.facts)
        )
        for inches, number, index, place in sorted(candidates):
            model = free[index]
            if left[number] and model.id not in assignments and (decisive or inches < _FARTHEST):
                left[number] -= 1
                assignments[model.id] = Assignment(objectives[number], place)
    return assignments
