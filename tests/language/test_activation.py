"""Players activate their models by turns."""

import pytest

from tests.support.battles import account, run, staged
from tests.support.rules import house_rule, ruleset
from tests.support.tracking import Tracked
from tests.support.warbands import warband
from wyrdhouse.battle.activations import whose_go
from wyrdhouse.battle.orders import Orders
from wyrdhouse.battle.reminders import reminders
from wyrdhouse.battle.tracker import taps
from wyrdhouse.battle.tracker.buttons import badges_of, open_buttons
from wyrdhouse.battle.turns import play
from wyrdhouse.bots.sensible import SensibleBot
from wyrdhouse.dice import DefaultPlayer, RandomPlayer, Seeded

BY_PHASE = "patch: {activation.standard: {models: 1}}"
IN_PAIRS = "patch: {activation.standard: {models: 2}}"
WHOLE_GOES = """
    patch:
      activation.standard: {models: 1}
      sequence.turn:
        steps=: [rout-tests, recovery, priority, start-of-turn, start-of-shooting, activations,
                 close-combat, end-of-turn]
"""
PLACES = {"a1": (10, 5), "a2": (13, 6), "a3": (16, 4), "b1": (10, 27), "b2": (14, 28)}


def bands(rules):
    return [warband("reikland", f"{n} reikland-marksman: bow", rules=rules) for n in (3, 2)]


class Recorder(DefaultPlayer):
    """He walks a step with each model, shoots if he can, and notes each order."""

    def __init__(self, picks=()):
        self.given, self._picks = [], list(picks)

    def answer(self, question):
        if not isinstance(question, Orders):
            is_mine = self._picks and question.why.topic == "activate"
            return self._picks.pop(0) if is_mine else question.suggest()
        model = question.waiting[0]
        action = max(question.actions(model), key=lambda each: each.kind.id in ("walk", "shoot"))
        self.given.append(f"{model.id} {action.kind.id}")
        return action.answer(model.at._replace(x=model.at.x + 1) if action.reach else None)


def orders_in(step, rules, picks=()):
    player = Recorder(picks)
    run(staged(*bands(rules), dice=Seeded(1), player=player, **PLACES), step)
    return player.given


@pytest.mark.parametrize(
    ("rule", "expected"),
    [(BY_PHASE, "a1 b1 a2 b2 a3"), (IN_PAIRS, "a1 a2 b1 b2 a3"), ("title: None", "a1 a2 a3")],
)
def test_the_sides_move_by_turns_within_a_phase(rule, expected):
    assert orders_in("moves", house_rule(rule)) == [f"{each} walk" for each in expected.split()]


def test_the_model_that_his_player_picks_moves_and_shoots_before_the_enemy_has_a_go():
    given = orders_in("activations", house_rule(WHOLE_GOES), picks=["a3", "b2"])
    assert given[:4] == ["a3 walk", "a3 shoot", "b2 walk", "b2 shoot"]


@pytest.mark.parametrize("rule", [BY_PHASE, WHOLE_GOES])
@pytest.mark.parametrize("player", [SensibleBot, lambda: RandomPlayer(3)])
def test_a_battle_is_played_to_its_end(rule, player):
    battle = staged(*bands(house_rule(rule)), dice=Seeded(2), player=player(), **PLACES)
    report = play(battle)
    assert any(fact.kind == "out-of-action" for fact in report.facts)
    assert any(side.rout for side in report.sides)


def tracked(rules):
    return Tracked(rules, *(band.roster for band in bands(rules)))


@pytest.mark.parametrize(
    ("rule", "expected"), [(BY_PHASE, "a1 b1 a2 b2 a3"), (IN_PAIRS, "a1 a2 b1 b2 a3")]
)
def test_the_tracker_says_whose_go_it_is_and_who_has_acted(rule, expected):
    game = tracked(house_rule(rule))
    for model in expected.split():
        table = game.table
        assert "Their go" in badges_of(table, table.sides[table.models[model].side])
        game.did(model, "acted")
        assert "Acted" in badges_of(game.table, game.table.models[model])
    assert whose_go(game.table) is None


def test_a_side_may_pass_and_a_new_phase_begins_afresh():
    game = tracked(house_rule(BY_PHASE))
    first, second = game.table.progress.active
    assert "Activation" in [each.title for each in reminders(game.table, taps.phase_of(game.table))]
    game.tap(taps.ButtonTap(side=first, deed="pass"))
    game.did("b1", "acted")
    assert whose_go(game.table) == second
    for _ in ("compulsory moves", "moves"):
        game.tap(taps.NextPhaseTap(place=taps.place_of(game.table)))
    assert whose_go(game.table) == first
    assert not badges_of(game.table, game.table.models["b1"])


def test_the_winner_of_the_roll_for_priority_has_the_first_go():
    game = tracked(house_rule(WHOLE_GOES))
    game.answer("priority", [2])
    game.answer("priority", [5])
    assert whose_go(game.table) == game.table.models["b1"].side


def test_a_roll_for_priority_in_a_turn_that_is_not_shared_says_why_it_is_not_made():
    battle = staged(*bands(ruleset()), **PLACES)
    run(battle, "priority")
    assert "do not share their turns" in account(battle)


def test_the_tracker_has_no_goes_by_the_rulebook():
    table = tracked(ruleset()).table
    assert whose_go(table) is None
    assert "acted" not in [each.id for each in open_buttons(table, table.models["a1"])]
