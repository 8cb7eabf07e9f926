"""Watches a simulated battle for anything that no rule should allow."""

from collections import Counter
from itertools import combinations, pairwise
from math import dist

from wyrdhouse.battle.actions import Refusal
from wyrdhouse.battle.goals.victory import lines_carried_out
from wyrdhouse.battle.model import Presence
from wyrdhouse.battle.orders import Orders
from wyrdhouse.battle.report import OUT_OF_ACTION, Result
from wyrdhouse.battle.scenarios import SCENARIOS
from wyrdhouse.battle.table import gap
from wyrdhouse.battle.turns import advance, write_report
from wyrdhouse.dice import RandomPlayer

_ON_HIS_FEET = {"walk", "run", "hide", "charge", "failed-charge", "intercept", "flee", "escape"}
_LONGEST_FLIGHT = 12
_LUCKIEST = 6
"""The most inches that a die adds to a move."""


class Checked(RandomPlayer):
    """Plays at random, and checks each order that the battle accepts."""

    def decide(self, question):
        return super().answer(question)

    def answer(self, question):
        answer = self.decide(question)
        if isinstance(question, Orders):
            model, action = question.read(answer)
            if action:
                assert model.standing or action.kind.id == "crawl", action.label
                if action.reach is not None:
                    assert action.route.length <= action.reach + 1e-3, action.label
        return answer


class Dutiful(Checked):
    """Does the scenario's work, or makes for the nearest objective, and otherwise rushes.

    He weighs nothing, and so reaches a scenario's rules for much less than a sensible bot costs.
    """

    def decide(self, question):
        if not isinstance(question, Orders):
            return question.suggest()
        model = question.waiting[0]
        actions = question.actions(model)
        if work := [each for each in actions if each.kind.at and each.reach is None]:
            return work[0].answer()
        moves = [each for each in actions if each.reach and each.kind.suggested and each.sure]
        goals = (each for each in question.objectives if each.is_open_to(model)) if moves else ()
        places = [(dist(at, model.at), at, each.radius) for each in goals for at in each.places]
        if not places or question.compelled(model):
            return question.suggest()
        inches, place, radius = min(places)
        move = max(moves, key=lambda each: each.reach)
        if inches <= radius or isinstance(question.plan(move, place), Refusal):
            return question.skip(model)
        return move.answer(place)


def referee(battle):
    """Play a watched battle to its end, checking it after every step. Gives the report."""
    for _ in range(10_000):
        told = len(battle.log.entries)
        movement = {m.id: _walk_of(m) for m in battle.models.present}
        advance(battle)
        _check_places(battle)
        _check_distances(battle.log.entries[told:], movement)
        if battle.progress.closed:
            break
    assert battle.progress.closed, "the battle never ended"
    _check_the_fallen_stay_down(battle.log.entries)
    report = write_report(battle)
    _check_report(battle, report)
    return report


def _walk_of(model):
    flight = _LONGEST_FLIGHT if "has.flies" in model.facts else 0
    return max(model.characteristic("M"), 1, flight)


def _check_places(battle):
    for model in battle.models.present:
        assert not model.state.out
        assert battle.table.fits(model.at, model.radius), f"{model} stands in a wall"
        for foe in battle.models.foes(model):
            assert foe.present
            assert model.id in foe.foes
            assert gap(model, foe) < 0.7, f"{model} fights {foe} from afar"
    for one, other in combinations(battle.models.present, 2):
        assert one.at.z != other.at.z or gap(one, other) > -0.05, f"{one} stands on {other}"


def _check_distances(events, movement):
    for event in events:
        if event.kind in ("walk", "run", "charge") and event.model in movement:
            inches = sum(dist(a[:2], b[:2]) for a, b in pairwise(event.path))
            pace = 1 if event.kind == "walk" else 3
            assert inches <= pace * movement[event.model] + _LUCKIEST + 1e-3, event.text


def _check_the_fallen_stay_down(events):
    state = {}
    for event in events:
        if event.kind in _ON_HIS_FEET and event.model in state:
            assert state[event.model] == "standing", event.text
        state.update((token.id, token.state) for token in event.tokens)


def _check_report(battle, report):
    told = Counter(
        battle.models[e.model].who for e in battle.log.entries if e.kind == "out-of-action"
    )
    del told[None]
    assert told == Counter(fact.who for fact in report.facts if fact.kind == OUT_OF_ACTION)
    for model in battle.models.values():
        assert model.presence is not Presence.FALLEN or model.guest or told[model.who]
    _check_results(battle, report.sides)
    assert sum(event.kind == "result" for event in battle.log.entries) == 1


def _check_results(battle, sides):
    scenario = battle.rules.get(SCENARIOS, battle.progress.scenario)
    winners = [side for side in sides if side.result is Result.WON]
    assert bool(winners) != any(side.result is Result.DREW for side in sides)
    assert scenario.routed_may_win or not any(side.rout for side in winners)
    # Enemies win together only by a line of victory: each meets it, or another loses by it.
    if not lines_carried_out(battle):
        for side in winners[1:]:
            assert any(side.warband in each.allies for each in winners), "enemies share a win"
