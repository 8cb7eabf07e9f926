"""Loot, points and late casualties on the tracker."""

import pytest

from tests.battle.test_tracker import tracked, who
from wyrdhouse.battle.pools import POOL, points_left
from wyrdhouse.battle.report import Rout
from wyrdhouse.battle.tracker import taps
from wyrdhouse.battle.tracker.buttons import badges_of, open_buttons
from wyrdhouse.battle.tracker.log import TapCheckpoint, TapRecord, with_partial_answers
from wyrdhouse.errors import InputError

COUNTER, DROP = "fact.carried-wyrdstone/", "drop-fact.carried-wyrdstone"


def badges(game, model):
    table = with_partial_answers(game.table)
    return badges_of(table, table.models[model])


def offered(game, subject):
    table = with_partial_answers(game.table)
    return [deed.id for deed in open_buttons(table, (table.models | table.sides)[subject])]


def carried(game, model):
    return game.report.count(who(game, model), "carried-wyrdstone")


def hunt(*carriers):
    game = tracked(scenario="wyrdstone-hunt")
    for model in carriers:
        game.did(model, COUNTER)
    return game


def test_a_carrier_who_goes_out_of_action_drops_all_that_he_has():
    game = hunt("a1", "a1", "a2")
    assert badges(game, "a1") == ("Wyrdstone ×2",)
    fell = game.did("a1", "out-of-action")
    assert (carried(game, "a1"), carried(game, "a2"), badges(game, "a1")) == (0, 1, ())
    assert all(fact.amount for fact in game.report.facts)
    with pytest.raises(InputError, match="carries nothing"):
        game.did("a1", COUNTER)
    game.undo(fell)
    assert carried(game, "a1") == 2


@pytest.mark.parametrize("deed", ["stunned", "flee"])
def test_one_who_is_down_or_has_fled_keeps_it(deed):
    game = hunt("a1")
    game.did("a1", deed)
    assert carried(game, "a1") == 1


def test_each_henchman_of_a_group_carries_his_own():
    game = hunt("a3", "a4", "a4")
    assert (badges(game, "a3"), badges(game, "a4")) == (("Wyrdstone ×1",), ("Wyrdstone ×2",))
    game.did("a3", "out-of-action")
    assert (carried(game, "a4"), badges(game, "a4")) == (2, ("Wyrdstone ×2",))


def test_a_counter_can_be_dropped_only_by_one_who_has_it():
    game = hunt("a3", "a3")
    assert DROP not in offered(game, "a4")
    game.did("a3", DROP)
    assert carried(game, "a3") == 1
    game.did("a3", DROP)
    assert (carried(game, "a3"), DROP in offered(game, "a3")) == (0, False)


def test_loot_in_a_game_saved_without_counts_is_still_shown_and_dropped():
    game = hunt("a1", "a4")
    table = game.table
    for model in table.models.values():
        model.counts.clear()
    game.log = game.log.but(checkpoints=(game.log.checkpoints[0], TapCheckpoint.of(table, 3)))
    assert badges(game, "a1") == ("Wyrdstone ×1",)
    game.did("a1", "out-of-action")
    game.did("a3", "out-of-action")
    assert (carried(game, "a1"), carried(game, "a4")) == (0, 1)


def test_the_chest_has_one_carrier_who_drops_it_as_he_falls():
    game = tracked(scenario="hidden-treasure")
    game.did("a1", "take-chest")
    game.did("b1", "take-chest")
    assert (badges(game, "a1"), badges(game, "b1")) == ((), ("Has the chest",))
    game.did("b1", "out-of-action")
    assert not any("Has the chest" in badges(game, model) for model in game.table.models)


def test_what_is_only_true_or_not_counts_once_for_each_model():
    game = tracked(scenario="breakthrough")
    game.did("a3", "fact.broke-through/")
    with pytest.raises(InputError, match="reported already"):
        game.did("a3", "fact.broke-through/")
    game.did("a4", "fact.broke-through/")
    assert game.report.count(who(game, "a3"), "broke-through") == 2


def heroic_moves_left(game):
    return points_left(with_partial_answers(game.table), "red", game.rules.get(POOL, "heroic-move"))


def test_a_point_given_through_its_prompt_is_spent_at_once_and_once_a_turn():
    game = tracked("streamlined")
    game.answer("Red: Heroic move", "a1")
    assert (heroic_moves_left(game), badges(game, "a1")) == (3, ("Heroic move",))
    assert "pool.heroic-move" not in offered(game, "a1")
    with pytest.raises(InputError, match="reported already"):
        game.did("a1", "pool.heroic-move")
    game.did("a1", "pool.heroic-shot")
    game.end_turn()
    assert (heroic_moves_left(game), badges(game, "a1")) == (3, ())
    game.did("a1", "pool.heroic-move")
    assert heroic_moves_left(game) == 2


def test_the_prompt_leaves_out_a_hero_who_has_paid_by_his_tile():
    game = tracked("streamlined")
    game.did("a1", "pool.heroic-move")
    options = game.asking("Red: Heroic move").question.options
    assert {option.id for option in options} == {"a2", "nobody"}


def test_a_second_payment_that_is_in_the_log_already_is_replayed():
    game = tracked("streamlined")
    mistake = game.did("b1", "critical")
    paid = game.did("a1", "pool.heroic-move")
    again = TapRecord(number=paid + 1, by="Jan", tap=game.log.taps[-1].tap)
    game.log = game.log.but(taps=(*game.log.taps, again))
    game.undo(mistake)
    assert heroic_moves_left(game) == 2


def test_a_casualty_tapped_just_after_the_turn_ended_can_still_bring_its_rout_test():
    game = tracked()
    game.end_turn()
    game.did("b3", "out-of-action")
    game.tap(taps.ButtonTap(side="blue", deed="rout-test"))
    assert "rout-test" not in offered(game, "blue")
    game.answer("fight on", "fight")
    game.answer("rout", [4, 5])  # Over the captain's 8.
    assert (game.table.over, game.report.side("blue").rout) == (True, Rout.FAILED)


def test_no_late_rout_test_is_offered_out_of_turn_or_beside_the_usual_one():
    game = tracked()
    game.did("b3", "out-of-action")
    assert "rout-test" not in offered(game, "blue")
    game.end_turn()
    assert "rout-test" not in offered(game, "blue")
    game = tracked(scenario="occupy")
    game.did("a3", "out-of-action")
    assert "rout-test" not in offered(game, "red")


def test_a_warrior_may_fall_while_his_sight_is_still_to_be_rolled():
    game = tracked("sewers", setting="sewers", begin=False)
    game.did("a1", "out-of-action")
    assert not any("Red Captain: sight" in text for _, text in game.due)


@pytest.mark.parametrize("scenario", ["rat-attack", "surrounded"])
def test_a_game_goes_on_though_nobody_has_said_who_defends(scenario):
    game = tracked("sewers", setting="sewers", scenario=scenario)
    game.did("a1", "out-of-action")
    game.end_turn()
    assert game.table.progress.active == ("blue",)


def test_a_rout_that_is_tapped_while_its_test_is_due_ends_the_game():
    game = tracked()
    game.did("b3", "out-of-action")
    game.end_turn()
    game.tap(taps.ButtonTap(side="blue", deed="rout"))
    assert (game.due, game.table.progress.winners) == ([], ("red",))
