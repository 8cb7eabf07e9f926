"""The sensible bot deploys its models."""

import numpy as np

from wyrdhouse.battle.deployment import Placement
from wyrdhouse.battle.table import Point
from wyrdhouse.battle.view import Figure
from wyrdhouse.bots import expectations

_LONG_SHOT = 24.0
"""A weapon of this range is better served by a view than by a head start."""
_VIEW = 40.0
"""He would give this many inches of head start for a view of the whole middle of the table."""
_MIDDLE = 16.0


def place(placement: Placement, model: Figure) -> Point:
    """Pick a spot forward and among friends, or for a long gun one that overlooks the middle."""
    view, offered = placement.view, placement.spots
    survey = view.table.survey
    spots = np.array([survey.spot_at(at) for at in offered], np.intp)
    goals = [each.places[0] for each in view.objectives if each.decisive and each.places]
    goal = survey.spot_at(goals[0] if goals else view.table.board.centre)
    score = -survey.inches(view.ways(model, careful=True))[goal, spots]
    if friends := [survey.spot_at(friend.at) for friend in view.friends]:
        score -= 0.4 * survey.apart[friends][:, spots].mean(axis=0)
    if expectations.longest_range(model.fighter) >= _LONG_SHOT:
        middle = survey.apart[goal] <= _MIDDLE
        overlooks = (survey.sight[spots][:, middle] > 0).mean(axis=1)
        score = score / 2 + _VIEW * overlooks + survey.sheltered[spots] + survey.z[spots] / 2
    return offered[int(score.argmax())]
