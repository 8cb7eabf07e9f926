"""Watches a simulated battle for anything that no rule should allow."""

from collections import Counter
from itertools import combinations, pairwise
from math import dist

from wyrdhouse.battle.model import Presence
from wyrdhouse.battle.orders import Orders
from wyrdhouse.battle.report import OUT_OF_ACTION, Result
from wyrdhouse.battle.table import gap
from wyrdhouse.battle.turns import advance, write_report
from wyrdhouse.dice import RandomPlayer

_ON_HIS_FEET = {"walk", "run", "hide", "charge", "failed-charge", "intercept", "flee", "escape"}
_LUCKIEST = 6
"""The most inches that a die adds to a move."""


class Checked(RandomPlayer):
    """Plays at random, and checks each order that the battle accepts."""

    def answer(self, question):
        answer = super().answer(question)
        if isinstance(question, Orders):
            model, action = question.read(answer)
            if action:
                assert model.standing or action.kind.id == "crawl", action.label
                if action.reach is not None:
                    assert action.route.length <= action.reach + 1e-3, action.label
        return answer


def referee(battle):
    """Play a watched battle to its end, checking it after every step. Gives the report."""
    for _ in range(10_000):
        told = len(battle.log.entries)
        movement = {m.id: max(m.characteristic("M"), 1) for m in battle.models.present}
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
    results = sorted(side.result for side in report.sides)
    assert results.count(Result.WON) == (Result.DREW not in results)
    assert all(side.result is not Result.WON for side in report.sides if side.rout)
    assert sum(event.kind == "result" for event in battle.log.entries) == 1
