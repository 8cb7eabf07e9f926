"""The fold over what players report, and the prompts that it raises."""

from random import Random

import pytest

from tests.support.rules import ruleset
from tests.support.tracking import Tracked, any_tap
from wyrdhouse.app.battles.target_numbers import chances
from wyrdhouse.app.rosters import sample
from wyrdhouse.battle.form import check_report
from wyrdhouse.battle.pools import POOL, points_left
from wyrdhouse.battle.report import Result, Rout, Who
from wyrdhouse.battle.tracker import taps
from wyrdhouse.battle.tracker.buttons import open_buttons
from wyrdhouse.errors import InputError
from wyrdhouse.formats.rosters import read_roster
from wyrdhouse.warband.effects import applied
from wyrdhouse.warband.sheet import Band

FOUR = """
name: {name}
list: Reikland
heroes:
  - {{name: {name} Captain, type: Mercenary Captain, equipment: [sword]}}
  - {{name: {name} Champion, type: Champion, equipment: [handgun{arms}]{more}}}
henchmen:
  - {{name: {name} Pikes, type: Warrior, count: 2}}
"""


def four(rules, name, more="", arms=""):
    text = FOUR.format(name=name, more=more, arms=arms)
    return read_roster(text, "four.yaml", rules).roster.but(id=name.lower())


def tracked(packs="", names=("Red", "Blue"), **options):
    rules = ruleset(packs)
    return Tracked(rules, *(four(rules, name) for name in names), **options)


def who(game, model):
    return game.table.models[model].who


def test_the_third_tap_names_who_did_it_whatever_has_come_since():
    game = tracked()
    fell = game.did("b3", "out-of-action")
    game.did("a2", "stunned")
    assert [fact.by for fact in game.report.about(who(game, "b3"), "out-of-action")] == [None]
    game.log = game.log.with_other_named(game.rules, fell, "a1")
    (fact,) = game.report.about(who(game, "b3"), "out-of-action")
    assert fact.by == who(game, "a1")
    assert game.table.models["a2"].state.stance == "stunned"


def test_what_both_players_report_counts_once():
    game = tracked()
    game.did("b3", "out-of-action")
    with pytest.raises(InputError, match="reported already"):
        game.did("b3", "out-of-action")
    onward = taps.NextPhaseTap(place=taps.place_of(game.table), to_next_turn=True)
    game.tap(onward)
    with pytest.raises(InputError, match="done already"):
        game.tap(onward)
    assert game.table.progress.active == ("blue",)


def test_the_stunned_recover_in_their_own_turns():
    game = tracked()
    game.did("b1", "stunned")
    stances = []
    for _ in range(3):
        game.end_turn()
        stances.append(game.table.models["b1"].state.stance)
    assert stances == ["knocked-down", "knocked-down", "standing"]


def test_a_quarter_lost_brings_a_rout_test_and_undoing_the_loss_takes_the_rout_back():
    game = tracked()
    fell = game.did("b3", "out-of-action")
    game.end_turn()
    assert game.due == [("blue", "Blue: fight on?")]
    game.answer("fight on", "fight")
    game.answer("rout", [4, 5])  # Over the captain's 8.
    sides = game.report.sides
    assert [(s.result, s.rout) for s in sides] == [(Result.WON, None), (Result.LOST, Rout.FAILED)]
    game.undo(fell)
    assert not game.table.over
    assert [each.is_void for each in game.log.taps[-3:]] == [False, True, True]


def test_a_prompt_blocks_nobody_and_lapses_with_its_turn():
    game = tracked()
    game.did("b3", "out-of-action")
    game.end_turn()
    game.did("a1", "knocked-down")
    assert len(game.due) == 1
    game.end_turn()
    assert game.due == []


def test_of_three_warbands_a_rout_removes_only_the_one():
    game = tracked(names=("Red", "Blue", "Green"))
    game.tap(taps.ButtonTap(side="red", deed="rout"))
    table = game.table
    assert not table.over
    assert {model.side for model in table.models.present} == {"blue", "green"}
    assert table.progress.active == ("blue",)
    game.tap(taps.ButtonTap(side="green", deed="rout"))
    assert [side.result for side in game.report.sides] == [Result.LOST, Result.WON, Result.LOST]


def test_a_handgun_is_prompted_to_reload_for_one_turn():
    game = tracked()
    game.did("a2", "fire-item.handgun")
    reloading = []
    for _ in range(4):
        game.end_turn()
        reloading.append([owner for owner, text in game.due if "reloading" in text])
    assert reloading == [[], ["red"], [], []]


def test_a_gun_that_bursts_is_lost():
    game = tracked("core.misfires")
    game.did("a2", "misfire-item.handgun")
    game.answer("misfire", [1])
    game.answer("", [1])  # The blast fails to wound him.
    (lost,) = game.report.side("red").effects
    assert lost.gear.item == "handgun"


def test_the_stupid_and_the_quarrelsome_are_prompted_in_their_own_turn():
    rules = ruleset()
    orcs = sample("orc-mob", rules).but(id="orcs")
    game = Tracked(rules, four(rules, "Red", ", injuries: [Stupidity]"), orcs)
    assert game.asking("stupidity").owner == "red"
    game.end_turn()
    assert game.asking("animosity").owner == "orcs"
    assert not any("stupidity" in text.lower() for owner, text in game.due if owner == "red")


def test_a_spell_is_noted_at_once_and_may_be_worked_out():
    rules = ruleset()
    undead = sample("undead", rules).but(id="undead")
    game = Tracked(rules, undead, four(rules, "Blue"))
    table = game.table
    offered = ((m.id, deed.id) for m in table.models.present for deed in open_buttons(table, m))
    caster, spell = next(each for each in offered if each[1].startswith("spell."))
    game.did(caster, spell)
    assert [fact.about for fact in game.report.about(who(game, caster), "spell-cast")] == [spell]
    assert game.asking("work out").owner == "undead"


def test_a_charge_by_one_who_causes_fear_prompts_the_test():
    rules = ruleset()
    game = Tracked(rules, sample("undead", rules).but(id="undead"), four(rules, "Blue"))
    game.did("a1", "charge", "b1")
    game.answer("fear", [6, 6])
    assert game.report.count(who(game, "b1"), "failed-fear-test") == 1


def test_the_shared_turn_has_priorities_and_heroic_points():
    game = tracked("streamlined")
    labels = [deed.label for deed in open_buttons(game.table, game.table.models["a1"])]
    assert labels.count("Stunned") == 1
    game.answer("Red: priority to move", [2])
    game.answer("Blue: priority to move", [5])
    assert game.table.progress.active == ("blue", "red")
    game.answer("Blue: Heroic move", "b1")
    game.skip("Red: Heroic move")
    game.did("b2", "pool.heroic-move")
    move = game.rules.get(POOL, "heroic-move")
    assert [points_left(game.table, side, move) for side in ("red", "blue")] == [4, 2]


def test_a_heroic_move_is_not_offered_once_everyone_has_moved():
    game = tracked("streamlined")
    assert game.asking("Heroic move")
    game.tap(taps.NextPhaseTap(place=taps.place_of(game.table)))
    assert not [text for _, text in game.due if "Heroic move" in text]
    assert game.asking("priority to move")


def test_in_a_shared_turn_two_routs_are_a_draw():
    game = tracked("streamlined")
    game.did("a3", "out-of-action")
    game.did("b3", "out-of-action")
    game.end_turn()
    game.answer("Red: fight on", "withdraw")
    game.answer("Blue: fight on", "withdraw")
    assert game.table.over
    assert {side.result for side in game.report.sides} == {Result.DREW}


def test_the_sewers_ask_for_sight_nerves_and_floors():
    game = tracked("sewers", setting="sewers", begin=False)
    game.answer("Red Pikes: sight", [3] * game.asking("Red Pikes: sight").question.roll.count)
    assert game.table.models["a3"].sight == game.table.models["a4"].sight is not None
    assert not any("Red Pikes: sight" in text for _, text in game.due)
    game.end_turn()
    game.answer("Red Pikes: startle", [1, 1])
    game.answer("does anyone", "new-section")
    assert game.asking("floor").owner == "red"


def test_sight_that_is_kept_on_paper_is_not_asked_for_after_the_first_turn():
    game = tracked("sewers.sight", setting="sewers")
    assert game.asking("Red Captain: sight")
    game.end_turn()
    game.end_turn()
    assert not any("sight" in text for _, text in game.due)


def until_a_test_is_earned(game):
    for failures in range(1, 20):
        game.did("a1", "failed-fear")
        if game.due:
            return failures
    pytest.fail("no test was earned")


def test_insanity_is_tested_at_once_and_settled_once():
    game = tracked("madness")
    failures = until_a_test_is_earned(game)
    game.end_turn()
    game.answer("Red Captain", [1, 1])
    facts = list(game.report.about(who(game, "a1"), "failed-fear-test"))
    assert [fact.settled for fact in facts] == [True] * failures
    assert len(game.report.side("red").effects) == failures


def test_an_insanity_test_that_is_not_taken_is_left_for_after_the_battle():
    game = tracked("madness")
    failures = until_a_test_is_earned(game)
    assert [fact.settled for fact in game.report.facts] == [True] * (failures - 1) + [False]
    game.skip("Red Captain")
    assert [fact.settled for fact in game.report.facts] == [True] * (failures - 1) + [False]
    assert len(game.report.side("red").effects) == failures - 1


def test_a_lasting_prompt_whose_handler_is_gone_is_left_for_after_the_battle():
    game = tracked("madness")
    until_a_test_is_earned(game)
    table = game.table
    ((key, prompt),) = table.due.items()
    table.due[key] = prompt.but(cause=prompt.cause.but(point="no-longer-there"))
    assert table.review_prompts() == []
    assert not table.progress.facts[-1].settled


def test_a_warriors_lasting_prompts_wait_in_line():
    game = tracked("madness")
    failures = until_a_test_is_earned(game)
    game.did("a1", "failed-fear")
    assert len(game.table.review_prompts()) == 1
    game.answer("Red Captain", [1, 1])
    assert game.due == []
    assert len(game.report.side("red").effects) == failures + 1


def test_loot_is_offered_where_the_scenario_reads_it():
    game = tracked(scenario="wyrdstone-hunt")
    game.did("a1", "fact.carried-wyrdstone/")
    game.did("a1", "fact.carried-wyrdstone/")
    assert game.report.count(Who(warband="red", warrior="w1"), "carried-wyrdstone") == 2
    with pytest.raises(InputError):
        tracked().did("a1", "fact.carried-wyrdstone/")


def test_odds_follow_the_state_of_both():
    game = tracked()

    def out_of_action():
        models = game.table.models
        return chances(models["a2"], models["b3"])[0].odds.out_of_action

    # WS 4 hits WS 3 on 3+. A dagger at S 3 wounds on 4+, and gives a 6+ save but for a critical.
    standing = out_of_action()
    game.did("b3", "knocked-down")
    assert 0.1 < standing < 0.15 < 0.4 < out_of_action() < 0.5
    game.did("b3", "stunned")
    assert out_of_action() == pytest.approx(1)


def test_a_shot_gives_by_range_and_cover_only_the_scores_that_change():
    models = tracked().table.models
    shot = chances(models["a2"], models["b3"])[-1]
    # BS 3 hits on 4+. Long range and cover each take 1 off, and a handgun reaches 24".
    needs = {r.inches: [[t.need for t in case.targets] for case in r.cases] for r in shot.ranges}
    assert (shot.varying, needs) == ({"To hit"}, {12: [[4], [5]], 24: [[5], [6]]})


@pytest.mark.parametrize(
    ("moved", "reaches"), [(False, {"Handgun": 24, "Pistol": 6}), (True, {"Pistol": 6})]
)
def test_each_sort_of_missile_weapon_has_its_own_odds(moved, reaches):
    rules = ruleset()
    game = Tracked(rules, four(rules, "Red", arms=", pistol, pistol"), four(rules, "Blue"))
    models = game.table.models
    shots = [each for each in chances(models["a2"], models["b3"], moved=moved) if each.ranges]
    found = [(each.odds.attacks[0].plan.weapon, each.ranges[-1].inches) for each in shots]
    assert found == list(reaches.items())


def state_of(table):
    plain = table.progress.plain()
    for model in plain["models"]:
        model["state"] = table.models[model["id"]].state  # Its marks are written in any order.
    return plain, table.due


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_any_taps_fold_the_same_again_and_give_a_sound_report(seed):
    random = Random(seed)
    rules = ruleset("streamlined" if seed % 3 == 2 else "buckner,border-town,sewers,madness")
    lists = ["undead", "skaven", "sisters-of-sigmar", "cult-of-the-possessed", "witch-hunters"]
    rosters = [sample(each, rules).but(id=each) for each in random.sample(lists, 2 + seed % 2)]
    scenarios = ["Ours", "surprise-attack", "occupy", "hidden-treasure", "defend-the-find"]
    place = {"setting": "sewers"} if seed % 3 == 0 else {"scenario": scenarios[seed % 5]}
    game = Tracked(rules, *rosters, begin=False, **place)
    for _ in range(70):
        game.tap(any_tap(game.table, random))
    before = state_of(game.table)
    game.undo(game.did("a1", "critical"))
    assert state_of(game.table) == before
    game.undo(random.randint(1, 70))
    assert len(game.log.checkpoints) <= 4
    check_report(game.report, [Band(rules, roster) for roster in rosters])
    for roster in rosters:
        applied(roster, game.report.side(roster.id).effects)


def with_turn(tmp_path, steps):
    """The base game, with a further phase for the players, and those steps in its turn."""
    pack = tmp_path / "later.yaml"
    rule = (
        f"add: {{step.pause: {{like: step.moves}}}}, patch: {{sequence.turn: {{steps: {steps}}}}}"
    )
    pack.write_text(f"id: later\nrules:\n  turn: {{{rule}}}\n", encoding="utf-8")
    return ruleset(str(pack))


def test_a_game_keeps_its_phase_and_its_taps_when_the_turn_gains_a_phase(tmp_path):
    game = tracked()
    first = game.did("a1", "critical")
    game.end_turn()
    for _ in range(3):
        game.tap(taps.NextPhaseTap(place=taps.place_of(game.table)))
    assert taps.phase_of(game.table).id == "shooting"
    game.rules = with_turn(
        tmp_path, "[pause, recovery, charges, compulsory-moves, moves, shooting]"
    )
    assert taps.phase_of(game.table).id == "shooting"
    game.undo(first)
    assert taps.phase_of(game.table).id == "shooting"
    assert [each.number for each in game.log.taps if not each.stands] == [first]


def test_a_phase_that_comes_twice_in_a_turn_is_told_apart(tmp_path):
    game = tracked()
    game.rules = with_turn(tmp_path, "[charges, shooting, charges, close-combat]")
    met = []
    for _ in range(4):
        game.tap(taps.NextPhaseTap(place=taps.place_of(game.table)))
        met.append(taps.phase_of(game.table).id)
    assert met == ["shooting", "charges", "close-combat", "charges"]


def test_a_turn_whose_phase_is_gone_ends_and_says_so(tmp_path):
    game = tracked()
    game.rules = with_turn(tmp_path, "[recovery, moves, end-of-turn]")
    whose = game.table.progress.active
    game.tap(taps.NextPhaseTap(place=taps.place_of(game.table)))
    assert game.table.progress.active != whose
    assert "no longer have the phase" in game.log.taps[-1].told[0].text


def test_one_tap_leaves_all_the_steps_of_a_phase():
    game = tracked(begin=False)
    phases = [taps.phase_of(game.table).id]
    for _ in range(2):
        game.tap(taps.NextPhaseTap(place=taps.place_of(game.table)))
        phases.append(taps.phase_of(game.table).id)
    assert phases == ["deploy", "charges", "compulsory-moves"]
