"""Where a model should go: each spot within his reach gets a score, and the best wins."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from wyrdhouse.battle.actions import Tag
from wyrdhouse.battle.table import Point
from wyrdhouse.battle.table.survey import Mask
from wyrdhouse.battle.view import Figure
from wyrdhouse.bots import prospects
from wyrdhouse.bots.errands import Errand
from wyrdhouse.bots.outlook import NO_WAY, Outlook, Spots, Values
from wyrdhouse.bots.weights import BotWeights

_PERCHED = 5.0
"""The turns of shooting for which a marksman picks his place."""
_FUSS = 0.01
"""What a move must gain to be worth making."""
_RANKS = 1.5
"""Inches by which he may lead the line."""
_PREY = 8.0
"""Inches that he goes out of his way for each unit that a charge would gain."""
_CROWDED = 0.015
"""The cost of making for a friend's spot, and so stopping just short of it."""
_HELD = 4.0
"""Being at an objective counts as so many inches more of progress."""
_NEXT_SPOT = 4.5
"""However short his move, he looks this far for a spot to make for."""
_IN_PASSING = 0.5
"""A spot is on the way to another if going by it adds no more inches than this."""
_FAR_OFF = 22.0
_OVERSHOOT = 2.0
"""Where ground gained matters most, he aims this far past his reach so as to use all of it."""
_TRIED = 24
"""How many spots it offers. Only one whom a rule keeps from some places gets past the first."""


class Destination(NamedTuple):
    at: Point
    inches: float
    wants_to_hide: bool


class Manoeuvre:
    def __init__(
        self, outlook: Outlook, model: Figure, waiting: Sequence[Figure], weights: BotWeights
    ) -> None:
        self._outlook, self._model, self._weights = outlook, model, weights
        self._view, self._survey = outlook.view, outlook.survey
        self._own = model.fighter
        self._odds = outlook.odds(self._own)
        self._is_dark = model.sight is not None
        self._is_marksman = self._odds.is_marksman and not self._is_dark
        self._ways = self._view.ways(model, careful=True)
        self._inches = self._survey.inches_from(model.at, self._ways)
        self._here = self._survey.spot_at(model.at)
        self._others = [friend for friend in self._view.friends if friend is not model]
        self._taken = outlook.spots_of([friend.at for friend in self._others])
        self._waiting = waiting
        self._errand = outlook.errands.get(model.id)
        self._patience = 0.7 ** max(0, self._view.turn - weights.patience)
        self._caution = self._patience * (weights.once_joined if outlook.is_joined else 1)

    def destinations(self, walk: float, run: float) -> Iterator[Destination]:
        """The best few, best first. One of 0 inches is to stay where he is."""
        errand, model = self._errand, self._model
        if errand and errand.objective.aim == "touch":
            away = float(self._inches[self._survey.spot_at(errand.place)])
            if away <= run + _OVERSHOOT:
                yield Destination(errand.place, run, False)
        to_enemy = self._outlook.to_enemy(model)
        is_far = to_enemy[:, self._here].min(initial=np.inf) > _FAR_OFF
        presses = (run == walk or self._outlook.is_joined) and not self._is_marksman
        within = self._inches <= max(_NEXT_SPOT, run + _OVERSHOOT if is_far or presses else run)
        crowded = np.zeros_like(within)
        crowded[self._taken] = True
        takes_post = errand.objective.aim == "hold" if errand else self._is_marksman
        within &= ~crowded | (self._inches > (np.inf if takes_post else 2))
        within[self._here] = True
        spots = np.flatnonzero(within)
        stays = spots == self._here
        inches = np.where(stays, 0, self._inches[spots])
        incoming = self._outlook.incoming(self._own, spots)
        shots, later = self._shooting(spots, stays, inches <= walk)
        share = max(self._weights.shots_feared, 1 / (1 + len(self._taken)))
        danger = self._charges_feared(spots) + share * incoming
        score = self._lure(spots, to_enemy[:, spots]) + shots + later - self._caution * danger
        score += np.where(stays, _FUSS, -_CROWDED * crowded[spots])
        score -= self._patience * self._weights.advance * self._bad_going(spots)
        for best in np.argsort(-score, kind="stable")[:_TRIED]:
            spot = spots[best]
            lurks = self._caution == 1 and incoming[best] > 0 and self._survey.sheltered[spot]
            at = model.at if stays[best] else self._survey.points[spot]
            yield Destination(at, float(inches[best]), bool(lurks and not shots[best]))

    def _shooting(self, spots: Spots, stays: Mask, walks: Mask) -> tuple[Values, Values]:
        """His shot from each spot in this turn, and in those to come."""
        nothing = np.zeros(len(spots), np.float32)
        if not prospects.longest_range(self._own):
            return nothing, nothing
        steady = self._outlook.fire(self._model)[spots]
        if not steady.any():
            return nothing, nothing
        if steady[stays].any() and not self._outlook.has_shot(self._model, self._own):
            if self._patience < 1:
                return nothing, nothing
            steady[stays] = 0
        now = np.where(stays, steady, self._outlook.fire_on_the_move(self._model, spots) * walks)
        later = steady * (self._weights.next_shots if self._odds.is_marksman else 0.3)
        return now * prospects.is_loaded(self._model), later

    def _bad_going(self, spots: Spots) -> Values | float:
        """Half for ending on ground that is shunned, and half for crossing it."""
        shunned = self._outlook.shunned
        if shunned is None:
            return 0.0
        onward = self._survey.inches(self._ways)[np.ix_(spots, spots)]
        is_on_the_way = self._inches[spots, None] + onward <= self._inches[spots] + _IN_PASSING
        crossed = (shunned[spots, None] * is_on_the_way).max(axis=0)
        found: Values = (shunned[spots] + crossed) / 2
        return found

    def _charges_feared(self, spots: Spots) -> Values:
        """An enemy charges only once, so each friend already within his reach shares the risk."""
        zones = self._outlook.charge_zones
        costs = self._odds.charged / (1 + zones[:, self._taken].sum(axis=1))
        risks = costs[:, None] * zones[:, spots]
        found: Values = (risks.sum(axis=0) + risks.max(axis=0, initial=0)) / 2
        return found * self._weights.charges_feared

    def _lure(self, spots: Spots, to_enemy: Values) -> Values:
        if self._errand:
            lure = self._toward_objective(self._errand, spots)
            if (
                self._errand.objective.aim == "hold"
                and self._outlook.enemies
                and not self._is_marksman
            ):
                # Without this he would back into a corner of it, and let the enemy walk in.
                lure += self._toward_enemy(spots, to_enemy)
            return lure
        if not self._outlook.enemies:
            return -self._weights.advance * self._from(self._view.table.board.centre)[spots]
        snipes = self._is_marksman and not self._outlook.is_joined
        if snipes and (perch := self._perch()) is not None:
            height: Values = self._weights.height * self._survey.z[spots]
            return height - self._weights.advance * self._from(self._survey.points[perch])[spots]
        return self._toward_enemy(spots, to_enemy)

    def _toward_enemy(self, spots: Spots, to_enemy: Values) -> Values:
        outlook, weights, charges = self._outlook, self._weights, self._odds.charges[:, None]
        in_reach = to_enemy <= outlook.charge_reach(self._model)
        chance = (np.maximum(charges, 0) * in_reach).max(axis=0)
        inches = (to_enemy - _PREY * charges).min(axis=0)
        found: Values = weights.next_charge * chance - self._haste() * inches
        if len(self._taken) and not outlook.is_joined:
            apart = self._survey.apart[self._taken[:, None], spots].mean(axis=0)
            ahead = np.maximum(self._line() - to_enemy.min(axis=0), 0)
            found -= self._patience * (weights.company * apart + weights.line * ahead)
        return found

    def _haste(self) -> float:
        """The side that shoots better can wait for the other to come, but not in the dark."""
        outlook, weights = self._outlook, self._weights
        if outlook.is_joined or self._patience < 1 or self._is_dark:
            return weights.advance / max(self._caution, 0.1)
        return weights.advance * max(weights.least_haste, 2.5 * outlook.outgunned - 0.5)

    def _line(self) -> float:
        """How near the enemy most of his fellows will be once they have moved."""
        outlook, view = self._outlook, self._view
        nearest = outlook.to_enemy(self._model)[:, self._taken].min(axis=0).tolist()
        ranks = sorted(
            inches - (view.reach(friend, Tag.RUN) if friend in self._waiting else 0)
            for friend, inches in zip(self._others, nearest, strict=True)
            if not outlook.odds(friend.fighter).is_marksman
        )
        return float(ranks[len(ranks) * 2 // 3]) - _RANKS if ranks else 0.0

    def _perch(self) -> int | None:
        """The best place to shoot from, now and as the enemy comes on, allowing for the way."""
        outlook, weights = self._outlook, self._weights
        if self._patience < 0.3 and not outlook.has_shot(self._model, self._own):
            return None
        vantage = outlook.vantage(prospects.longest_range(self._own))
        fire = outlook.fire(self._model) / 2 + vantage * (self._patience * self._odds.usual_shot)
        score = _PERCHED * fire + weights.height * self._survey.z - weights.advance * self._inches
        score[self._taken] = -np.inf
        score[fire == 0] = -np.inf
        best = int(score.argmax())
        return best if np.isfinite(score[best]) else None

    def _toward_objective(self, errand: Errand, spots: Spots) -> Values:
        inches = self._from(errand.place)[spots]
        if errand.objective.aim == "hold":
            points, model = self._survey.points, self._model
            places = (model.at if spot == self._here else points[spot] for spot in spots)
            there = [errand.is_at(self._view.table, at) for at in places]
            inches = np.where(there, np.float32(-_HELD), inches)
        return -self._weights.errand * inches

    def _from(self, place: Point) -> Values:
        spot = self._survey.spot_at(place)
        routed, apart = self._survey.inches(self._ways)[spot], self._survey.apart[spot]
        found: Values = np.minimum(routed, apart + NO_WAY)
        return found
