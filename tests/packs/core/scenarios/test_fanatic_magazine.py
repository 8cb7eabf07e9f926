"""The scenarios of Fanatic Magazine, each played to its victory and paid."""

from tests.support.battles import run
from tests.support.rules import ruleset
from tests.support.scenario_games import ScenarioGame
from tests.support.tracking import Tracked
from tests.support.warbands import warband
from wyrdhouse.battle.form import fact_questions
from wyrdhouse.battle.model import LIGHT
from wyrdhouse.battle.report import NEUTRAL
from wyrdhouse.battle.seeding import table_for
from wyrdhouse.battle.terms import HIDDEN
from wyrdhouse.battle.turns import advance, write_report
from wyrdhouse.bots.sensible import SensibleBot
from wyrdhouse.combat.attacks import IN_MELEE
from wyrdhouse.combat.blow import IMPOSSIBLE
from wyrdhouse.combat.plan import plan_attack


def test_half_the_defenders_win_black_fire_pass_by_the_west_edge_for_double_experience():
    game = ScenarioGame("through-black-fire-pass", "defender", "attacker")
    game.put("a1", "at the west edge")
    assert game.winners is None
    game.put("a3", "at the west edge")
    assert game.winners == "a"
    assert game.pay("a").experience == [5, 2, 3]
    assert game.pay("b").experience == [1, 1, 1]


def held(game, name, ref):
    return ref in {each.ref for each in next(game.models(name)).fighter.person.traits}


def present(game, kind):
    return [m for m in game.battle.models.present if m.fighter.sheet.warrior.type == kind]


def test_a_hazard_of_the_pass_may_bring_orcs_who_are_worth_experience():
    game = ScenarioGame("through-black-fire-pass", "defender", "attacker")
    game.script(through_black_fire_pass=[1, 5], orcs=[4, 1])
    game.turn("a")
    assert [orc.at.y > 45 for orc in present(game, "pass-orc")] == [True, True]
    game.fell("pass-orc", by="b2")
    game.rout("a")
    assert game.pay("b").experience == [2, 3, 1]


def test_felling_the_warlock_wins_the_witch_hunters_pay():
    game = ScenarioGame("hunt-the-heretic", "attacker", "defender")
    game.fell("heretic-warlock", by="a2")
    assert game.winners == "a"
    assert game.pay("a", face=2) == (30, 0, [2, 2, 1], ["blessed-water"] * 2)


def test_four_models_guard_the_warlock_and_the_rest_need_less_each_turn():
    six = warband("reikland", "reikland-captain", "5 reikland-warrior")
    game = ScenarioGame("hunt-the-heretic", "defender", "attacker", bands=[six])
    game.script(reinforcement=[3, 3])
    game.turn("a", 2)
    assert len(game.battle.models.forces("a")) == 1 + 4
    game.turn("a", 3)
    assert len(game.battle.models.forces("a")) == 1 + 6


def test_the_witch_hunters_fall_brings_a_rout_test_and_the_warlock_pays_in_poison():
    game = ScenarioGame("hunt-the-heretic", "attacker", "defender", rout=[6, 6])
    game.fell("heretic-hunter")
    assert game.winners == "b"
    assert game.pay("b", face=3).items == ["black-lotus"] * 3


def test_a_quarter_of_the_smugglers_win_river_watch_and_their_dogs_do_not_count():
    hunters = warband("witch-hunters", "witch-hunter-captain", "4 zealot", "4 warhound")
    game = ScenarioGame("river-watch", "attacker", "defender", bands=[hunters])
    game.put("a6 a2", "at the north edge")
    assert (game.winners, game.battle.models["a6"].present) == (None, True)
    game.put("a3", "at the north edge")
    assert game.winners == "a"
    assert game.pay("a").experience == [2, 2, 0]


def test_the_river_watch_wakes_when_it_sees_a_smuggler_and_is_paid_by_the_head():
    game = ScenarioGame("river-watch", "attacker", "defender")
    game.put("b1 b2 b3 b4", (2, 2))
    game.put("a1 a2 a3 a4", (46, 46))
    game.turn("b")
    assert held(game, "b2", "condition.river-sentry")
    game.put("a1", (5, 5))
    game.turn("b")
    assert not held(game, "b2", "condition.river-sentry")
    game.fell("a3 a4", by="b1")
    game.rout("a")
    assert game.pay("b", face=3).gold == 3 * 20 + 2 * 5


def test_the_watchtowers_beacon_gets_easier_to_light_and_calls_the_other_half():
    table = table_for(ruleset(), "watchtower", "street", 0)
    game = ScenarioGame("watchtower", "defender", "attacker", table=table)
    assert len(game.battle.models.forces("a")) == 2
    game.put("b1", (24, 22))
    game.turn("a")
    assert not held(game, "a1", "condition.watchtower-unaware")
    game.put("a2", "in zone.watchtower-top")
    game.script(watchtower_try=[5, 5])
    game.act("a2", "watchtower-beacon")
    assert len(game.battle.models.forces("a")) == 2
    game.turn("a")
    game.battle.progress.turn = 2
    game.act("a2", "watchtower-beacon")
    assert len(game.battle.models.forces("a")) == 4
    game.rout("b")
    assert game.pay("a").experience == [2, 2, 1]


def test_sneaking_raiders_are_spotted_when_the_look_out_matches_their_die():
    game = ScenarioGame("watchtower", "defender", "attacker", sneak=[3], look_out=[4, 3])
    game.turn("b")
    game.turn("a")
    assert held(game, "b1", "condition.watchtower-sneaking")
    game.turn("a")
    assert not held(game, "b1", "condition.watchtower-sneaking")


def test_half_a_warband_must_find_its_way_off_the_eerie_downs():
    game = ScenarioGame("upon-the-eerie-downs")
    game.put("a3", (24, 24))
    game.script(way=[2, 2, 1, 2], leadership=[6, 6], all_alone=[1, 1])
    game.turn("a")
    assert held(game, "a3", "condition.downs-lost")
    game.put("a3 a1", "at opposite edge")
    assert game.winners is None
    game.put("a2", "at opposite edge")
    assert game.winners == "a"
    assert game.pay("a").experience == [3, 2, 1]


def test_one_who_strays_off_the_downs_is_struck_from_the_roster():
    game = ScenarioGame("upon-the-eerie-downs")
    game.put("a2", (47, 24))
    game.battle.give(game.battle.models["a2"], "condition.downs-lost")
    game.script(stray=[1, 6])
    run(game.battle, "compulsory-moves")
    assert not game.battle.models["a2"].present
    game.put("a1 a3", "at opposite edge")
    advance(game.battle)
    effects = write_report(game.battle).side("a").effects
    assert [each.fate for each in effects] == ["lost in the fog"]


def test_the_wolf_hunt_pays_for_wolves_and_teaches_only_by_bears():
    game = ScenarioGame("wolf-hunt", "first-hunter", "second-hunter", models_1=[1])
    assert (len(present(game, "hunted-wolf")), len(present(game, "elf-ranger"))) == (3, 2)
    game.script(lure=[1], beasts=[1])
    game.turn("a", 2)
    game.fell("hunted-wolf hunted-bear", by="a2")
    game.rout("b")
    assert game.pay("a") == (30, 0, [2, 2, 1], [])


def test_the_baron_pays_for_each_brigand_once_the_hunters_have_found_one():
    game = ScenarioGame("brigands-in-the-pasturelands", "attacker", "defender")
    assert [len(game.battle.models.forces(side)) for side in "ab"] == [4 + 4 + 3, 4 + 3]
    assert held(game, "freelancer", "condition.brigands-cautious")
    game.battle.models["b2"].unmark(HIDDEN)
    game.turn("a")
    assert not held(game, "freelancer", "condition.brigands-cautious")
    game.fell("b2 b3 b4", by="a1")
    game.rout("b")
    assert game.pay("a", face=3).gold == 3 * 5 + 2 * 3


def test_the_baron_pays_more_for_a_captured_hero():
    game = ScenarioGame("brigands-in-the-pasturelands", "attacker", "defender")
    game.fell("b2", by="a1")
    game.rout("b")
    before = game.battle.sides["a"].roster.gold
    game.pay("b", face=3, injury=[6, 1])
    assert game.rosters["a"].gold - before == 3 * 10


def test_a_standing_outlaw_joins_the_brigands_even_if_they_would_never_hire_him():
    hunters = warband("witch-hunters", "witch-hunter-captain", "2 zealot")
    game = ScenarioGame("brigands-in-the-pasturelands", "defender", "attacker", bands=[hunters])
    game.fell("brigands-highwayman")
    game.rout("b")
    assert game.pay("a") == (0, 0, [4, 2], ["staff"])


def robbed():
    leader = "reikland-captain: sword, duelling-pistol, horse"
    return warband("reikland", leader, "reikland-champion: light-armour", "2 reikland-warrior")


def test_an_attacker_fights_without_his_dearest_item_and_wins_it_back():
    game = ScenarioGame("stop-thief", "attacker", "defender", bands=[robbed()])
    assert not game.battle.models["a1"].fighter.missiles
    game.rout("b")
    assert game.pay("a", face=3) == (6, 0, [3, 1, 1], [])


def test_the_thief_sells_what_he_stole_if_his_hosts_win():
    game = ScenarioGame("stop-thief", "attacker", "defender", bands=[robbed()])
    game.rout("a")
    assert game.pay("b")[:2] == (30 // 2, 1)
    game.pay("a")
    kept = {each.item for each in game.rosters["a"].warriors[0].equipment}
    assert kept == {"dagger", "sword", "horse"}


def rustle(game, name):
    horse = present(game, "pasture-horse")[0]
    game.put(name, (horse.at.x + 1.2, horse.at.y))
    game.script(pasture_mount=[4])
    game.act(name, f"pasture-mount@{horse.id}")
    assert game.battle.models[name].characteristic("M") == 8
    game.put(name, "at any edge")


def test_whoever_steals_most_of_the_six_horses_wins_and_keeps_them():
    game = ScenarioGame("blood-on-the-pasturelands")
    for name in ("a1", "a2", "a3", "b1", "b2"):
        rustle(game, name)
    assert game.winners is None
    rustle(game, "a4")
    assert game.winners == "a"
    assert game.pay("a") == (0, 0, [3, 2, 3], ["horse"] * 4)


def test_a_routed_warband_loses_some_of_its_stolen_horses():
    game = ScenarioGame("blood-on-the-pasturelands")
    for name in ("a1", "a2", "a3"):
        rustle(game, name)
    game.rout("a")
    assert game.pay("a", face=3).items == ["horse"]


def test_the_farm_goes_to_whoever_loots_and_burns_the_most():
    game = ScenarioGame("battle-for-the-farm", farm_loot=[2, 6, 1, 1, 1])
    buildings = [each.at for each in game.battle.markers("farm-loot")][:5]
    for number, at in enumerate(buildings, 1):
        assert game.winners is None
        game.put("a2", at)
        game.turn("a", number)
        game.act("a2", "farm-kindle")
        game.put("a2", (2, 2))
        game.script(fires=[6, 6])
        game.turn("b")
        assert len(present(game, "farm-fire")) == 1
        game.turn("a")
        assert not present(game, "farm-fire")
    assert game.winners == "a"
    assert game.pay("a", face=3) == (6, 1, [2, 6, 1], [])


def test_a_torch_is_a_last_resort_that_lights_its_bearer_and_stops_regeneration():
    swordsman = warband("reikland", "reikland-captain: sword")
    game = ScenarioGame("battle-for-the-farm", bands=[swordsman, warband("orc-mob", "troll")])
    captain, troll = (game.battle.models[each] for each in ("a1", "b1"))
    own, enemy = (m.fighter.effective(m.state) for m in (captain, troll))
    assert [each.name for each in own.grip.weapons] == ["Sword", "Dagger"]
    assert captain.value(LIGHT) == 4
    blows = {w.name: plan_attack(own, w, enemy, IN_MELEE).blow for w in captain.fighter.carried}
    assert (blows["Sword"].regeneration, blows["Firebrand"].regeneration) == (4, IMPOSSIBLE)


def test_a_bot_who_has_reached_the_beacon_tries_to_light_it():
    table = table_for(ruleset(), "watchtower", "street", 0)
    game = ScenarioGame("watchtower", "defender", "attacker", table=table)
    game.put("b1", (24, 22))
    game.turn("a")
    game.put("a2", "in zone.watchtower-top")
    game.battle.seats["a"] = game.battle.seats["a"]._replace(player=SensibleBot())
    run(game.battle, "charges")
    assert "Try to light the beacon" in str(game.account)


def test_on_the_tracker_a_tap_brings_out_the_farmers():
    men = warband("reikland", "reikland-captain").roster
    game = Tracked(ruleset(), men.but(id="red"), men.but(id="blue"), scenario="battle-for-the-farm")
    game.did("a1", "marker.farm-household/None")
    game.answer("how many", [2])
    assert [each.name for each in game.table.models.present][2:] == ["Farmer 1", "Farmer 2"]


def test_a_loose_horse_stays_in_the_paddock():
    game = ScenarioGame("blood-on-the-pasturelands")
    game.battle.progress.active = (NEUTRAL,)
    run(game.battle, "compulsory-moves")
    assert "wanders" in str(game.account)
    places = [each for horse in present(game, "pasture-horse") for each in horse.at[:2]]
    assert all(18 <= each <= 30 for each in places)


def test_the_short_form_asks_what_the_ferrys_rewards_depend_on():
    band = warband("reikland", "reikland-captain")
    asked = {
        each.kind.id for each in fact_questions(band, [band], "protect-hornsbys-ferry", "street")
    }
    assert {"hornsby-lesson", "hornsby-patrol"} <= asked


def hornsbys_ferry():
    return ScenarioGame("protect-hornsbys-ferry", "attacker", "defender")


def test_sawing_through_the_ferrys_rope_takes_a_turn_and_the_hornsbys_are_worth_a_bonus():
    game = hornsbys_ferry()
    game.turn("a")
    game.put("b1 b2 b3 b4", (4, 40))
    game.put("a1", (31, 16))
    game.act("a1", "hornsby-break-in")
    game.put("a2", (24, 20.5))
    game.act("a2", "hornsby-saw")
    assert game.winners is None
    game.turn("a", 2)
    assert game.winners == "a"
    assert game.pay("a", face=2) == (3 * 2 + 2 * 2, 0, [3, 1, 1], [])


def test_the_ferrys_guards_win_on_time_and_pay_the_patrol():
    game = hornsbys_ferry()
    game.turn("a")
    game.time_up()
    assert game.winners == "b"
    assert game.pay("b", face=3) == (5 * 3 - 2 * 3, 0, [3, 1, 1], [])
