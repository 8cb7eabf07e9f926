"""The neutral side, and the models that are summoned to it or lent to a warband."""

import pytest

from tests.support.battles import OPEN_GROUND, account, legal, run, staged
from tests.support.idle import Idle
from tests.support.neutrals import TYPES, do, facing, hunt, play_turn
from tests.support.reacting import bands, club, told, tracked
from tests.support.referee import Checked
from tests.support.rules import ruleset
from tests.support.warbands import warband
from wyrdhouse.app.rosters import sample
from wyrdhouse.battle.form import check_report
from wyrdhouse.battle.harm import put_down
from wyrdhouse.battle.morale import losses
from wyrdhouse.battle.muster import new_battle
from wyrdhouse.battle.progress import Progress
from wyrdhouse.battle.report import NEUTRAL
from wyrdhouse.battle.seeding import seeded_battle, table_for
from wyrdhouse.battle.terms import MOVE_SPENT
from wyrdhouse.battle.tracker.buttons import open_buttons
from wyrdhouse.battle.turns import advance, play
from wyrdhouse.battle.view import View
from wyrdhouse.bots.sensible import SensibleBot
from wyrdhouse.dice import DefaultPlayer, Scripted, Seeded
from wyrdhouse.errors import InputError
from wyrdhouse.odds.type_names import named_types
from wyrdhouse.rules.language.battle_effects import Summon
from wyrdhouse.warband.lists import Rank
from wyrdhouse.warband.offers import hirelings
from wyrdhouse.warband.sheet import Band

BYSTANDER = "{summon: brute, with: ability.harmless}"
BY_TURNS = "patch: {activation.standard: {models: 1}}"


def begun(rules, scenario="hunt"):
    """Two small warbands have deployed on open ground, and the first turn is about to be played."""
    progress = new_battle(rules, [each.roster for each in bands(rules)], scenario, "street")
    battle = seeded_battle(rules, progress, [DefaultPlayer()] * 2, 1, OPEN_GROUND, watched=True)
    while not progress.turn:
        advance(battle)
    for model in battle.models.values():
        model.mark(MOVE_SPENT)  # They stay apart, so that nobody routs.
    return battle


def turns(battle, count):
    """The next turns, as their number and W for a warband, WW for both, or N for the neutrals."""
    found = [(battle.progress.turn, battle.progress.active)]
    found += [play_turn(battle) for _ in range(count - 1)]
    return [f"{turn}{'N' if active == (NEUTRAL,) else 'W' * len(active)}" for turn, active in found]


def test_the_neutrals_play_after_the_warbands_and_count_toward_the_last_turn():
    battle = begun(hunt(BYSTANDER, "turns: 2"))
    assert turns(battle, 6) == ["1W", "1W", "1N", "2W", "2W", "2N"]
    assert not battle.over
    report = play(battle)
    assert (report.turns, len(report.sides), battle.progress.winners) == (2, 2, ())


def test_they_may_play_first():
    battle = begun(hunt(BYSTANDER, "sets: {neutrals-first: 1}"))
    assert turns(battle, 5) == ["1N", "1W", "1W", "2N", "2W"]


@pytest.mark.parametrize(("packs", "more"), [(["streamlined"], ""), ([], BY_TURNS)])
def test_they_have_their_own_turn_where_the_warbands_share_theirs(packs, more):
    scenario = f"  scenario.hunt: {{models: {BYSTANDER}}}"
    assert turns(begun(club(f"{TYPES}{scenario}\n{more}", *packs)), 3) == ["1WW", "1N", "2WW"]


def test_they_have_no_turn_without_a_model():
    battle = begun(hunt("{summon: brute}"))
    put_down(battle, battle.models["n1"], "out-of-action")
    assert turns(battle, 3) == ["1W", "1W", "2W"]


def test_they_recover_and_fight_only_their_own_combats():
    places = {"a1": (24, 25), "b1": (5, 5), "a2": (5, 6)}
    battle, brute = facing(dice=Seeded(1), **places)
    battle.models.engage(brute, battle.models["a1"])
    battle.models.engage(battle.models["a2"], battle.models["b1"])
    put_down(battle, brute, "knocked-down")
    play_turn(battle)
    strikers = {each.model for each in battle.log.entries if each.kind == "attack"}
    assert "Brute stands up" in account(battle)
    assert "a1" in strikers
    assert strikers <= {"a1", "n1"}


def test_what_is_for_each_warband_or_once_a_turn_passes_them_by():
    reacts = """reacts: [
      {event: turn-begins, for: warband, do: {gain: {gold: 1}}},
      {event: turn-ends, for: battle, do: {say: Dusk}},
      {event: turn-begins, for: warband, do: {say: Dawn}},
      {event: turn-begins, when: neutral, do: {say: "{he} stirs", }}]""".replace("\n", "")
    battle = begun(hunt(BYSTANDER, reacts))
    turns(battle, 4)
    said = [account(battle).count(each) for each in ("Dawn", "Dusk", "Brute stirs")]
    assert said == [2, 1, 1]
    assert not battle.progress.neutrals.effects


def test_what_is_for_each_neutral_comes_in_their_turn_alone():
    reacts = 'reacts: [{event: must-move, for: each neutral, do: {say: "{he} stirs"}}]'
    battle = begun(hunt("{summon: brute, number: 2, with: ability.harmless}", reacts))
    turns(battle, 3)
    assert "stirs" not in account(battle)
    play_turn(battle)
    assert account(battle).count("stirs") == 2


@pytest.mark.slow
def test_bots_fetch_an_escort_and_lead_him_off():
    goal = (
        "exits: {by: any edge, who: is.brute}, victory: {when: count(warriors who escaped) > 0}, "
        "sets: {no-rout-tests: 1}"
    )
    rules = hunt("{summon: brute, with: [ability.escorted, ability.harmless]}", goal)
    rosters = [sample(each, ruleset()) for each in ("reikland", "dwarf-treasure-hunters")]
    progress, table = (
        new_battle(rules, rosters, "hunt", "street"),
        table_for(rules, "hunt", "street", 1),
    )
    battle = seeded_battle(rules, progress, [SensibleBot(), Idle()], 1, table)
    play(battle)
    assert not battle.models["n1"].present
    assert not any(side.rout for side in progress.sides)
    assert progress.winners == (rosters[0].id,)


@pytest.mark.parametrize(("verb", "winners"), [("rout", None), ("win", ())])
def test_they_neither_rout_nor_win(verb, winners):
    rules = club(f"{TYPES}reacts: [{{event: turn-begins, do: {verb}}}]")
    battle, _ = facing(rules=rules, a1=(5, 5))
    run(battle, "start-of-turn")
    assert (battle.progress.winners, battle.progress.neutrals.rout) == (winners, None)


def test_a_hostile_neutral_is_everyones_enemy_and_a_harmless_one_nobodys():
    for traits, is_enemy in (((), True), (["ability.harmless"], False)):
        battle, brute = facing(*traits, a1=(24, 28), b1=(24, 20))
        for model in (battle.models["a1"], battle.models["b1"]):
            battle.progress.active = (model.side,)
            assert ("charge@n1" in legal(battle, "charges", model.id)) == is_enemy
            assert (brute in View(battle, model.side).enemies) == is_enemy


def test_bots_do_not_chase_one_who_is_out_of_reach():
    battle, brute = facing("ability.untargetable", a1=(24, 28))
    assert "charge@n1" not in legal(battle, "charges", "a1")
    assert brute not in View(battle, battle.models["a1"].side).enemies


def test_a_lent_hireling_has_his_rank_kit_and_spells():
    rules = club(TYPES)
    battle = staged(*bands(rules), dice=Scripted(first_spell=[1, 2]), a1=(10, 10))
    written = {"summon": "warlock", "side": "own", "called": "Otto", "with": "item.helmet"}
    do(battle, Summon.model_validate(written))
    otto = battle.models["a3"]
    warrior = otto.fighter.sheet.warrior
    assert (otto.name, warrior.rank, otto.present) == ("Otto", Rank.HIRED_SWORD, True)
    assert "helmet" in [gear.item for gear in warrior.equipment][1:]
    assert sum(held.kind == "spell" for held in warrior.traits) == 2
    assert losses(battle, otto.side).size == 2


def test_a_scenario_lends_a_model_who_deploys_with_each_warband():
    battle = begun(hunt("{summon: brute, side: own, counted: true}"))
    for side in battle.sides:
        assert [model.present for model in battle.models.members(side)] == [True] * 3
        assert losses(battle, side).size == 3


def test_a_model_is_lent_to_a_role_and_placed_from_its_point_of_view():
    rules = hunt("{summon: brute}", "roles: {host: {goes_to: roll-off}, guest: {}}")
    battle = staged(*bands(rules), scenario="hunt", a1=(10, 10))
    host = list(battle.sides.values())[1]
    host.role, host.edge = "host", "south"
    do(
        battle,
        Summon.model_validate({"summon": "brute", "side": "host", "at": "within 4 of own edge"}),
    )
    assert (battle.models["b3"].side, battle.models["b3"].at.y >= 44) == (host.id, True)


def test_those_placed_by_the_warbands_come_after_deployment():
    battle = begun(hunt("{summon: brute, number: 2, at: within 3 of enemies}"))
    for brute in battle.models.members(NEUTRAL):
        assert battle.closest_within(brute, 3)


def test_a_fallen_neutral_can_be_counted_and_raised():
    rule = """reacts:
      - event: turn-ends
        for: battle
        when: count(models who is.monster) = 0
        do: {revive: 0, to: each neutral who fallen}"""
    battle, brute = facing(rules=club(TYPES + rule), a1=(5, 5), b1=(9, 9))
    battle.progress.active = battle.progress.order[-1:]
    put_down(battle, brute, "out-of-action")
    run(battle, "end-of-turn")
    assert (brute.standing, brute.at[:2]) == (True, (24, 24))


def test_a_warrior_joins_the_neutrals_and_returns():
    rule = """reacts:
      - {event: turn-ends, when: [leader, not neutral], do: {side-with: neutral}}
      - {event: turn-begins, when: neutral, do: {side-with: self}}"""
    battle = staged(*bands(club(rule)), a1=(5, 5), a2=(9, 9))
    captain = battle.models["a1"]
    run(battle, "end-of-turn")
    assert battle.models.enemies(battle.models["a2"]) == [captain]
    battle.progress.active = (NEUTRAL,)
    run(battle, "start-of-turn")
    assert (captain.side, "neutral" in captain.facts) == (captain.warband, False)


def test_an_unlisted_type_is_not_for_hire_and_takes_no_name_from_another():
    rules = club(
        "add: {warrior.hedge-wizard: {like: warrior.warlock, name: Warlock, unlisted: true}}"
    )
    offered = hirelings(warband("reikland", "reikland-captain", rules=rules), Rank.HIRED_SWORD)
    assert [each.thing.id for each in offered if each.thing.name == "Warlock"] == ["warlock"]
    assert [each.type.id for each in named_types(rules, "Warlock")] == ["warlock"]
    assert [each.type.id for each in named_types(rules, "hedge wizard")] == ["hedge-wizard"]


@pytest.mark.parametrize(
    ("models", "cause"),
    [
        ("{summon: brute, side: nuetral}", "should be neutral, own or a scenario's role"),
        ("{summon: brute, with: state.stunned}", "nobody can be summoned with state.stunned"),
    ],
)
def test_a_mistake_is_refused(models, cause):
    with pytest.raises(InputError, match=cause):
        hunt(models)


def test_a_saved_battle_goes_on_alike():
    rules = hunt("{summon: brute, number: 2, with: ability.guards}")
    battle = begun(rules)
    turns(battle, 3)
    copy = Progress.parse(battle.progress.plain())
    resumed = seeded_battle(rules, copy, [DefaultPlayer()] * 2, 1, OPEN_GROUND)
    assert resumed.progress.plain() == battle.progress.plain()
    assert resumed.models["n2"].facts == battle.models["n2"].facts
    assert resumed.progress.is_neutral_turn


MENAGERIE = """[
    {summon: brute, number: 2, with: ability.hunts, at: within 2 of a random edge},
    {summon: wyrm, with: [ability.guards, ability.sleeps, ability.heals]},
    {summon: brute, with: [item.bow, ability.shoots, ability.wanders], at: anywhere},
    {summon: brute, with: [ability.escorted, ability.harmless], at: within 3 of enemies},
    {summon: warlock, side: own}]""".replace("\n", "")


@pytest.mark.slow
@pytest.mark.parametrize("pack", ["buckner", "border-town", "madness", "sewers", "streamlined"])
def test_a_battle_with_neutrals_ends_under_each_pack(pack):
    rules = hunt(MENAGERIE, "turns: 4, awards: [neutral-felled]", [pack])
    rosters = [sample(each, ruleset()) for each in ("reikland", "skaven")]
    setting = "sewers" if pack == "sewers" else "street"
    table, progress = (
        table_for(rules, "hunt", setting, 1),
        new_battle(rules, rosters, "hunt", setting),
    )
    battle = seeded_battle(rules, progress, [Checked(1), Checked(2)], 1, table, watched=True)
    check_report(play(battle), [Band(rules, each) for each in rosters])
    assert "Turn 1: The neutrals" in account(battle)


# On the tracker


def test_the_tracker_gives_them_a_turn_without_a_prompt():
    game = tracked(hunt("{summon: brute, number: 2, with: ability.hunts}"), scenario="hunt")
    assert 'Place Brute 1, Brute 2 within 6" of the centre of the table.' in told(game)
    game.end_turn()
    game.end_turn()
    assert (game.table.progress.active, game.due) == ((NEUTRAL,), [])
    game.end_turn()
    assert (game.table.progress.turn, game.table.progress.active) == (2, ("red",))


def test_anyone_rolls_for_them_and_an_undo_takes_them_back():
    game = tracked(hunt("{summon: brute, number: D3}"), scenario="hunt", begin=False)
    assert game.asking("how many come").owner is None
    tap = game.answer("how many come", [2])
    assert len(game.table.models.forces(NEUTRAL)) == 2
    game.undo(tap)
    assert not game.table.models.members(NEUTRAL)
    game.end_turn()
    game.answer("how many come", [3])
    assert len(game.table.models.forces(NEUTRAL)) == 3


def test_a_sleeper_has_a_button_to_wake_him():
    game = tracked(hunt("{summon: brute, with: ability.sleeps}"), scenario="hunt")
    assert "has.asleep" in game.table.models["n1"].facts
    game.did("n1", "action.wake")
    assert "has.asleep" not in game.table.models["n1"].facts


def test_an_escort_changes_hands_and_leaves_by_an_exit():
    goal = (
        "exits: {by: any edge, who: has.escorted and not neutral}, "
        "victory: {when: count(warriors who escaped and is.brute) > 0}"
    )
    game = tracked(hunt("{summon: brute, with: ability.escorted}", goal), scenario="hunt")
    assert "escape" not in [each.id for each in open_buttons(game.table, game.table.models["n1"])]
    game.did("n1", "joins-red")
    game.did("n1", "joins-blue")
    game.end_turn()
    assert not game.due
    game.did("n1", "escape")
    assert game.table.progress.winners == ("blue",)
