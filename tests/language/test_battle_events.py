"""To whom a battle's events come, how often, with which terms, and what may stop them."""

import pytest

from tests.support.battles import account, legal, order, run, staged
from tests.support.reacting import (
    PLACES,
    TABLES,
    TWO_MEN,
    bands,
    club,
    reacting,
    simulated,
    told,
    tracked,
)
from wyrdhouse.battle import triggers
from wyrdhouse.battle.harm import put_down
from wyrdhouse.battle.melee import strike_freely
from wyrdhouse.battle.morale import passes
from wyrdhouse.battle.tracker.buttons import open_buttons
from wyrdhouse.battle.tracker.taps import ButtonTap, NextPhaseTap, place_of
from wyrdhouse.bots.sensible import SensibleBot
from wyrdhouse.dice import Scripted

BOW = ("reikland-captain: sword, bow", TWO_MEN[1])


def saying(*events):
    return reacting(*(f"{{event: {event}, do: {{say: '<{event}>'}}}}" for event in events))


def heard(text):
    return [word[1:-1] for word in text.split() if word.startswith("<")]


def labels(game, model):
    return [button.label for button in open_buttons(game.table, game.table.models[model])]


@pytest.mark.slow
@pytest.mark.parametrize("packs", [(), ("streamlined",)])
@pytest.mark.parametrize(
    ("whom", "times"),
    [("battle", 1), ("warband", 3), ("each hero", 3), ("each model", 6), ("self", 6)],
)
def test_an_event_of_the_turn_comes_once_for_each_of_those(packs, whom, times):
    events = ["recovers", "turn-begins", "shooting-begins", "turn-ends"]
    reactions = (f"{{event: {e}, for: {whom}, when: turn = 1, do: {{say: <{e}>}}}}" for e in events)
    game = tracked(club(f"reacts: [{', '.join(reactions)}]", *packs), sides=3)
    while game.table.progress.turn < 2:
        game.end_turn()
    assert sorted(heard(told(game))) == sorted(events * times)


def test_the_battles_turn_comes_once_though_the_first_warband_routs_in_it():
    game = tracked(reacting("{event: turn-begins, for: battle, do: {say: <x>}}"), sides=3)
    game.tap(ButtonTap(side="red", deed="rout"))
    game.end_turn()
    assert (game.table.progress.turn, len(heard(told(game)))) == (1, 1)
    game.end_turn()
    assert len(heard(told(game))) == 2


@pytest.mark.parametrize(("whom", "times"), [("battle", 1), ("warband", 1), ("each enemy", 4)])
def test_a_warriors_own_trait_may_act_for_more_than_himself(whom, times):
    rules = club(f"""
        add:
          skill.loud: {{reacts: [{{event: battle-begins, for: {whom}, do: {{say: <x>}}}}]}}
    """)
    loud = ("reikland-captain: skill.loud", "reikland-champion: skill.loud")
    assert len(heard(told(tracked(rules, TWO_MEN, loud)))) == times


@pytest.mark.parametrize("table", TABLES)
def test_the_events_of_a_blow(table):
    events = ("wounded", "wounds", "takes-critical", "scores-critical", "fallen", "fells")
    events += ("friend-falls", "leader-falls", "is-attacked", "attacks", "is-hit", "hits")
    with Scripted(to_hit=[4], to_wound=[6], critical=[6], injury=[6, 6]) as dice:
        game = table(*bands(saying(*events)), dice=dice)
        strike_freely(game, game.models["a1"], game.models["b1"], 1, automatic=False)
    assert heard(account(game)) == list(events)


def test_a_weapon_reacts_only_to_its_own_attacks():
    rules = club("""
        patch:
          item.bow: {reacts: [{event: hits, do: {say: <bow>}}]}
          item.sword: {reacts: [{event: hits, do: {say: <sword>}}]}
        reacts:
          - {event: is-hit, when: [shooting, item.bow], do: {say: <shot>}}
          - {event: is-hit, when: melee, do: {say: <struck>}}
    """)
    with Scripted(to_hit=[6, 6], to_wound=[1, 1]) as dice:
        battle = simulated(*bands(rules, BOW), dice=dice)
        order(battle, "a1", legal(battle, "shots", "a1")[0])
        strike_freely(battle, battle.models["a1"], battle.models["b1"], 1, automatic=False)
    assert heard(account(battle)) == ["shot", "bow", "struck", "sword"]


def test_the_tracker_judges_the_kind_of_harm_by_the_phase():
    game = tracked(
        reacting("{event: downed, when: [shooting, becomes.stunned], do: {say: <x>}}"), BOW
    )
    game.did("b2", "stunned", "a1")
    while not place_of(game.table).endswith("/shooting"):
        game.tap(NextPhaseTap(place=place_of(game.table)))
    assert heard(told(game)) == []
    game.did("b1", "stunned", "a1")
    assert heard(told(game)) == ["x"]


@pytest.mark.parametrize("table", TABLES)
def test_a_test_names_itself(table):
    rules = reacting("{event: passed-test, when: test.fear, do: {say: <x>}}")
    with Scripted(fear=[1, 1], rally=[1, 1]) as dice:
        game = table(*bands(rules), dice=dice)
        assert all(passes(game, game.models["a1"], test) for test in ("fear", "rally"))
    assert heard(account(game)) == ["x"]


def test_moves_come_from_orders_and_from_buttons():
    rules = saying("moves", "runs")
    battle = staged(*bands(rules), a1=(10, 10), a2=(20, 10))
    order(battle, "a1", "walk", [12, 10, 0])
    order(battle, "a2", "run", [26, 10, 0])
    game = tracked(rules)
    game.did("a1", "moved")
    game.did("a2", "ran")
    assert heard(account(battle)) == heard(told(game)) == ["moves", "moves", "runs"]


def test_a_tile_has_only_the_buttons_that_its_rules_need():
    extra = set(labels(tracked(saying("hits")), "a1")) - set(labels(tracked(saying("fells")), "a1"))
    assert extra == {"Hit, with no wound"}


def test_a_trait_hears_only_of_its_own_beginning_and_end():
    rules = club("""
        add:
          condition.lit:
            reacts:
              - {event: trait-begins, do: {say: '<lit> by {other}'}}
              - {event: trait-ends, do: {become: stunned, to: giver}}
    """)
    game = simulated(*bands(rules), dice=Scripted())
    him, giver = game.models["a1"], game.models["b1"]
    game.give(him, "condition.lit", source=giver)
    game.give(him, "ability.frenzy")
    game.take(him, "ability.frenzy")
    assert (heard(account(game)), giver.standing) == (["lit"], True)
    game.take(him, "condition.lit")
    assert not giver.standing


CHEATS_DEATH = (
    """{event: about-to-fall, uses: 1, do: {roll: D6, rows: {4+: [cancel, {become: stunned}]}}}"""
)


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize(("die", "state"), [(3, "out-of-action"), (4, "stunned")])
def test_going_out_of_action_may_be_stopped(table, die, state):
    with Scripted(ours=[die]) as dice:
        game = table(*bands(reacting(CHEATS_DEATH)), dice=dice)
        put_down(game, game.models["b1"], "out-of-action", game.models["a1"])
    assert game.models["b1"].state.stance == state
    assert len(game.progress.facts) == (state == "out-of-action")


def test_on_the_tracker_it_is_a_prompt_that_can_be_undone_or_skipped():
    game = tracked(reacting(CHEATS_DEATH))
    game.did("b1", "out-of-action", "a1")
    answer = game.answer("on 4+", [5])
    assert game.table.models["b1"].state.stance == "stunned"
    game.undo(answer)
    game.skip("on 4+")
    assert game.report.out_of_action(game.table.models["b1"].who) == 1


@pytest.mark.parametrize("table", TABLES)
def test_an_injury_may_be_stopped(table):
    rules = reacting("{event: about-to-be-injured, when: hero, do: cancel}")
    with Scripted(to_wound=[4], save=[1], injury=[6]) as dice:
        game = table(*bands(rules), dice=dice)
        strike_freely(game, game.models["a1"], game.models["b1"], 1, automatic=True)
    assert (game.models["b1"].standing, game.models["b1"].state.wounds) == (True, 0)


@pytest.mark.parametrize("event", ["declares-charge", "about-to-be-charged"])
@pytest.mark.parametrize(("dice", "foes"), [([1, 1], ("b1",)), ([6, 6], ())])
def test_a_charge_may_be_stopped(event, dice, foes):
    rules = reacting(f"{{event: {event}, do: {{test: Ld, failed: cancel}}}}")
    with Scripted(leadership=dice) as script:
        battle = simulated(*bands(rules), dice=script)
        order(battle, "a1", "charge@b1")
    game = tracked(rules)
    game.did("a1", "charge", "b1")
    game.answer("Leadership test", dice)
    assert battle.models["a1"].foes == game.table.models["a1"].foes == foes


@pytest.mark.parametrize("table", TABLES)
def test_a_rout_test_may_be_stopped(table):
    with Scripted(rout=["fight"]) as dice:
        game = table(*bands(reacting("{event: rout-test, uses: 1, do: cancel}")), dice=dice)
        put_down(game, game.models["a2"], "out-of-action")
        run(game, "rout-tests")
    assert "the Rout test is stopped" in account(game)
    assert not game.over


@pytest.mark.parametrize("table", TABLES)
def test_an_offer_that_is_declined_spends_no_use(table):
    rules = reacting("{event: recovers, uses: 1, do: {may: 'Shout?', do: {say: <x>}}}")
    with Scripted(ours=["no", "yes"]) as dice:
        game = table(*bands(rules), dice=dice)
        for _ in range(3):
            game.fire(triggers.RECOVERS, game.models["a1"])
    assert heard(account(game)) == ["x"]


def test_two_reactions_to_one_event_have_a_prompt_each():
    rolls = (
        f"{{event: fells, do: [{{roll: D6, name: {n}}}, {{say: <{n}>}}]}}" for n in ("one", "two")
    )
    game = tracked(reacting(*rolls))
    game.did("b2", "out-of-action", "a1")
    game.answer("two", [1])
    game.answer("one", [1])
    assert heard(told(game)) == ["two", "one"]


STEP = """
    add:
      step.nerves:
        follows: end-of-turn
        for: each hero
        do: {test: Ld, failed: {become: knocked-down}}
"""


def test_a_step_runs_for_the_warband_whose_turn_it_is():
    with Scripted(leadership=[6, 6]) as dice:
        battle = staged(*bands(club(STEP)), dice=dice, **PLACES)
        run(battle, "nerves")
    assert [each.id for each in battle.models.present if not each.standing] == ["a1"]
    game = tracked(club(STEP))
    game.end_turn()
    game.answer("Leadership test", [6, 6])
    assert [each.id for each in game.table.models.present if not each.standing] == ["a1"]


@pytest.mark.parametrize(("follows", "times"), [("begin", 1), ("recovery", 2)])
def test_a_step_for_the_battle(follows, times):
    rule = f"add: {{step.bell: {{follows: {follows}, for: battle, do: {{say: <x>}}}}}}"
    game = tracked(club(rule), sides=3)
    for _ in range(4):
        game.end_turn()
    assert len(heard(told(game))) == times


def test_a_step_of_the_opening_asks_every_warband():
    rule = "add: {step.omen: {follows: begin, do: [{roll: D6}, {say: '<{rolled}>'}]}}"
    game = tracked(club(rule))
    game.answer("Red: Omen", [2])
    game.answer("Blue: Omen", [5])
    assert heard(told(game)) == ["2", "5"]


def test_a_prompt_from_the_end_of_a_turn_knows_what_was_then_true():
    rule = "{event: round-ends, when: charging and turn = 1, do: [{roll: D6}, {say: <x>}]}"
    game = tracked(reacting(rule))
    game.end_turn()
    game.did("b1", "charge", "a1")
    game.end_turn()
    game.answer("Ours", [1])
    assert heard(told(game)) == ["x"]


ACTION = """
    add:
      action.curse:
        open_to: hero
        target: enemy within 8
        uses: 1
        do: {test: T, to: other, failed: {become: stunned}}
"""


def test_an_action_is_offered_and_takes_his_shot():
    with Scripted(toughness=[6]) as dice:
        battle = simulated(*bands(club(ACTION), BOW), dice=dice)
        assert [each for each in legal(battle, "shots", "a1") if "curse" in each] == ["curse@b1"]
        assert legal(battle, "shots", "a2") == []
        order(battle, "a1", "curse@b1")
    assert battle.models["b1"].state.stance == "stunned"
    assert legal(battle, "shots", "a1") == []


def test_a_bot_takes_an_action_that_helps_it():
    with Scripted(toughness=[6]) as dice:
        battle = staged(*bands(club(ACTION)), dice=dice, player=SensibleBot(), **PLACES)
        run(battle, "shooting")
    assert battle.models["b1"].state.stance == "stunned"


def test_an_action_is_a_button_while_it_has_a_use():
    game = tracked(club(ACTION))
    game.did("a1", "action.curse")
    game.answer('on whom within 8"', "b2")
    game.answer("Toughness", [6])
    assert game.table.models["b2"].state.stance == "stunned"
    game.end_turn()
    assert "Curse" not in labels(game, "a1")
    assert "Curse" in labels(game, "b1")
