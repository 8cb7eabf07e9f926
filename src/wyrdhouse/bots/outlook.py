"""How the table looks to one side as it moves: the danger and the chances at every spot."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from math import dist
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from wyrdhouse.battle.actions import ACTION
from wyrdhouse.battle.table import Point, Sight
from wyrdhouse.battle.view import Figure, View
from wyrdhouse.bots import errands, prospects
from wyrdhouse.bots.prospects import Match
from wyrdhouse.rules import Ruleset

Values: TypeAlias = NDArray[np.float32]
Spots: TypeAlias = NDArray[np.intp]

_ROUND_A_CORNER = 4.0
"""Inches within which a charge is feared from an enemy who cannot see."""
_MISJUDGED = 0.6
"""Inches by which a rough route may be longer than the true one."""
NO_WAY = 40.0
"""Added to the straight distance where there is no route."""
_SHOTS_TO_A_CHARGE = 3.0
"""He is a marksman if so many turns of shooting are worth more than a charge."""
_MARKSMAN_RANGE = 12.0


class Odds(NamedTuple):
    """One warrior against each of the enemy."""

    charges: Values
    charged: Values
    """What it costs him to be charged, rather than to charge."""
    standing_fire: Values
    moving_fire: Values
    incoming: Values
    """These three hold `prospects.fire` for each enemy in turn."""
    is_marksman: bool


def _charge_kinds(rules: Ruleset) -> Sequence[str]:
    return [kind.id for kind in rules.all(ACTION) if "charge" in kind.tags][:1]


@lru_cache(1 << 15)
def _pairing(own: Match, enemy: Match) -> tuple[float, ...]:
    charges = prospects.charge(own, enemy)
    charged = prospects.charge(enemy, own).net if enemy.state.standing else -charges.net
    return (
        charges.dealt,
        charges.net,
        max(0.0, charges.net + charged) * 0.5 + max(0.0, charged) * prospects.nerve(enemy, own),
        *prospects.fire(own, enemy, False),
        *prospects.fire(own, enemy, True),
        *prospects.fire(enemy, own, False),
    )


class Outlook:
    """Holds while the enemy stays as it is. Arrays have a row for each enemy."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.survey = survey = view.table.survey
        self.enemies = enemies = view.enemies
        self._matches = [Match.of(enemy) for enemy in enemies]
        self._spots = np.array([survey.spot_at(enemy.at) for enemy in enemies], np.intp)
        x, y, z = np.array([enemy.at for enemy in enemies], np.float32).reshape(-1, 3).T[..., None]
        self._apart: Values = np.sqrt(
            (survey.x - x) ** 2 + (survey.y - y) ** 2 + (survey.z - z) ** 2
        )
        self._sees = survey.sight[self._spots]
        self._odds: dict[Match, Odds] = {}
        self._cells: dict[float, Spots] = {}
        self._fire: dict[Match, Values] = {}
        self._to_enemy: dict[object, Values] = {}

    @cached_property
    def errands(self) -> dict[str, errands.Errand]:
        return errands.assign(self.view)

    def charge_reach(self, figure: Figure) -> float:
        kinds = self.view.rules.derived(_charge_kinds)
        return self.view.reach(figure, kinds[0]) + 2 * figure.radius if kinds else 0.0

    def odds(self, own: Match) -> Odds:
        if own not in self._odds:
            rows = np.array([_pairing(own, each) for each in self._matches], np.float32)
            rows = rows.reshape(-1, 30)
            standing, moving, incoming = (rows[:, n : n + 9].ravel() for n in (3, 12, 21))
            at_long_range = standing[3 * Sight.CLEAR + 1 :: 9].sum()
            is_marksman = prospects.longest_range(own) >= _MARKSMAN_RANGE and bool(
                at_long_range * _SHOTS_TO_A_CHARGE > (rows[:, 0] + rows[:, 1]).sum() / 2
            )
            self._odds[own] = Odds(rows[:, 1], rows[:, 2], standing, moving, incoming, is_marksman)
        return self._odds[own]

    @cached_property
    def charge_zones(self) -> Values:
        """1 at each spot that the enemy could charge next turn."""
        zones = np.zeros_like(self._apart)
        friends = self.view.friends
        for row, enemy in enumerate(self.enemies):
            reach = self.charge_reach(enemy) + _MISJUDGED
            is_near = any(dist(enemy.at, friend.at) < 2 * reach + 4 for friend in friends)
            if is_near and enemy.steady and not enemy.foes:
                inches = self.survey.inches_from(enemy.at, self.view.ways(enemy, careful=True))
                noticed = (self._sees[row] > 0) | (self._apart[row] <= _ROUND_A_CORNER + 1)
                zones[row] = (inches <= reach) * np.where(noticed, 1.0, 0.3)
        return zones

    def to_enemy(self, model: Figure) -> Values:
        """The inches from each spot to each enemy, as this model goes."""
        ways = self.view.ways(model, careful=True)
        if ways not in self._to_enemy:
            routed = np.maximum(self.survey.inches(ways)[self._spots] - 1, self._apart)
            self._to_enemy[ways] = np.minimum(routed, self._apart + NO_WAY)
        return self._to_enemy[ways]

    def fire(self, own: Match) -> Values:
        """His best shot from each spot, if he has not moved."""
        if own not in self._fire:
            cells = self._firing_cells(prospects.longest_range(own))
            self._fire[own] = self.odds(own).standing_fire.take(cells).max(axis=0, initial=0)
        return self._fire[own]

    def fire_on_the_move(self, own: Match, spots: Spots) -> Values:
        cells = self._firing_cells(prospects.longest_range(own))[:, spots]
        found: Values = self.odds(own).moving_fire.take(cells).max(axis=0, initial=0)
        return found

    def incoming(self, own: Match, spots: Spots) -> Values | float:
        """What the enemy could shoot at him on each spot."""
        if not len(self._targeted):
            return 0.0
        found: Values = self.odds(own).incoming.take(self._targeted[:, spots]).sum(axis=0)
        return found

    def has_shot(self, model: Figure, own: Match) -> bool:
        """Whether he truly sees an enemy in range. The survey knows nothing of darkness."""
        reach = prospects.longest_range(own)
        near = sorted((dist(model.at, e.at), n) for n, e in enumerate(self.enemies) if _is_fair(e))
        return any(self.view.sight(model, self.enemies[n]) for far, n in near if far <= reach + 1)

    def _firing_cells(self, reach: float) -> Spots:
        """Where a shot from each spot at each enemy is found, in `Odds.standing_fire`."""
        if reach not in self._cells:
            fair = np.array([_is_fair(enemy) for enemy in self.enemies], np.int8)[:, None]
            seen = self.survey.sight[:, self._spots].T * fair
            rows = np.arange(len(self.enemies))
            self._cells[reach] = _cells(rows, seen, self._apart, np.float32(reach))
        return self._cells[reach]

    @cached_property
    def _targeted(self) -> Spots:
        """The same for each enemy who can shoot, in `Odds.incoming`."""
        ranges = np.array([prospects.longest_range(each) for each in self._matches], np.float32)
        free = np.array([enemy.steady and not enemy.foes for enemy in self.enemies], np.bool_)
        rows = np.flatnonzero(free & (ranges > 0))
        return _cells(rows, self._sees[rows], self._apart[rows], ranges[rows, None])

    def spots_of(self, points: Sequence[Point]) -> Spots:
        return np.array([self.survey.spot_at(at) for at in points], np.intp)


def _is_fair(target: Figure) -> bool:
    return not (target.hidden or target.foes)


def _cells(
    rows: Spots, sight: NDArray[np.int8], apart: Values, reach: Values | np.float32
) -> Spots:
    bands = (apart > reach / 2 + 1).view(np.int8) + (apart > reach + 1).view(np.int8)
    found: Spots = 9 * rows[:, None] + (3 * sight + bands)
    return found
