"""Wagons in a simulated battle. The wagon is a4, its horses a5 and a6, and it faces east."""

import pytest

from tests.support.battles import account, facts, legal, order, run, staged
from tests.support.rules import ruleset
from tests.support.warbands import reikland, warband
from wyrdhouse.app.rosters import sample
from wyrdhouse.battle import triggers
from wyrdhouse.battle.form import check_report
from wyrdhouse.battle.goals.scope import TeamScope
from wyrdhouse.battle.harm import put_down
from wyrdhouse.battle.muster import new_battle
from wyrdhouse.battle.orders import Orders
from wyrdhouse.battle.seeding import seeded_battle
from wyrdhouse.battle.table import Board, Point, Tabletop
from wyrdhouse.battle.table.board import Area, Wall
from wyrdhouse.battle.turns import play
from wyrdhouse.bots.players import BOTS
from wyrdhouse.dice import Player, Scripted
from wyrdhouse.errors import InputError
from wyrdhouse.packs.border_town.wagons.control import lose_control, mend_a_wheel
from wyrdhouse.packs.border_town.wagons.muster import hitch
from wyrdhouse.packs.border_town.wagons.wagon import Wagon, wagons
from wyrdhouse.rules.targets import Whom
from wyrdhouse.warband.sheet import Band

TEAM = "wagon, horse, horse"


def on_the_road(aboard=("a2",), *, moving=False, board=None, at=None, pack=None, **script):
    rules, dice = ruleset("border-town.wagons", pack=pack), Scripted(**script)
    bands = reikland(f"{TEAM}, bow", rules=rules), reikland("crossbow", rules=rules)
    battle = staged(*bands, dice=dice, player=dice, table=Tabletop(board or Board()), **(at or {}))
    battle.fire(triggers.MUSTERS, battle.models["a1"])
    wagon = Wagon(battle, battle.models["a4"])
    battle.place(wagon.model, Point(10, 24))
    hitch(wagon)
    for each in aboard:
        wagon.take_on(battle.models[each])
    wagon.is_moving = moving
    return battle, wagon, dice


def place(model):
    return round(model.at.x, 1), round(model.at.y, 1)


@pytest.mark.parametrize(("aboard", "inches"), [(["a2"], 10), (["a1", "a2", "a3"], 8)])
def test_its_speed_goes_by_its_load_and_the_lash_adds_a_die(aboard, inches):
    battle, wagon, _ = on_the_road(aboard, use_lash=["yes"], lash=[4])
    order(battle, "a4", "drive", [46, 24])
    assert place(wagon.model) == (10 + inches + 4, 24)
    assert all(abs(each.at.x - wagon.model.at.x) < 1 for each in (*wagon.crew, *wagon.team))
    assert "walk" not in legal(battle, "moves", "a2")


def test_the_event_of_a_drive_moves_the_crew_and_team_too():
    battle, _, _ = on_the_road(use_lash=["no"])
    order(battle, "a4", "drive", [46, 24])
    moved = {token.id for token in battle.log.entries[-1].tokens if token.at.x > 19}
    assert moved == {"a2", "a4", "a5", "a6"}


def test_it_needs_a_driver_on_his_feet():
    battle, _, _ = on_the_road()
    put_down(battle, battle.models["a2"], "stunned")
    with pytest.raises(InputError, match="no driver"):
        order(battle, "a4", "drive", [46, 24])


def test_tiring_steeds_halve_the_next_lash():
    battle, wagon, _ = on_the_road(use_lash=["yes", "yes"], lash=[1, 5], lash_mishap=[2])
    order(battle, "a4", "drive", [46, 24])
    for model in battle.models.present:
        model.state = model.state.unmarked("move-spent")
    order(battle, "a4", "drive", [46, 24])
    assert place(wagon.model) == (33, 24)


ROUGH_ROADS = """
id: club
rules:
  rough-roads:
    title: Rough roads
    needs: [border-town.wagons]
    patch:
      vehicle.wagon:
        lash_fails_on: 2
        lash_mishaps: {rows=: {1-6: out-of-control}}
        out_of_control: {rows=: {1+: dead-stop}}
"""


def test_a_club_patches_the_lash_and_out_of_control():
    script = {"use_lash": ["yes"], "lash": [2], "lash_mishap": [1], "out_of_control": [1]}
    battle, wagon, dice = on_the_road(pack=ROUGH_ROADS, **script)
    with dice:
        order(battle, "a4", "drive", [46, 24])
    assert (place(wagon.model), wagon.is_moving) == ((20, 24), False)


def test_a_shaken_driver_is_not_offered_the_lash():
    battle, wagon, dice = on_the_road(use_lash=["yes"], lash=[1], lash_mishap=[3])
    with dice:
        order(battle, "a4", "drive", [46, 24])
        for model in battle.models.present:
            model.state = model.state.unmarked("move-spent")
        order(battle, "a4", "drive", [46, 24])
    assert place(wagon.model) == (30, 24)


@pytest.mark.parametrize(("again", "end"), [(1, (14.2, 28.2)), (2, (14.2, 19.8)), (3, (10, 24))])
def test_a_six_for_out_of_control_is_rolled_again(again, end):
    _, wagon, _ = on_the_road(moving=True, out_of_control=[6, again])
    lose_control(wagon)
    assert place(wagon.model) == end


def test_a_swerve_is_six_inches_at_45_degrees():
    _, wagon, _ = on_the_road(moving=True, out_of_control=[3], swerve=[4])
    lose_control(wagon)
    assert place(wagon.model) == (14.2, 28.2)


def test_a_runaway_goes_at_full_speed_and_a_die_until_the_driver_holds_it():
    script = {"out_of_control": [4], "reins": [6, 6, 1, 1], "bolt": [5], "lash": [1]}
    battle, wagon, _ = on_the_road(["a1", "a2"], moving=True, at={"b1": (30, 30)}, **script)
    lose_control(wagon)
    run(battle, "start-of-turn", "compulsory-moves")
    assert place(wagon.model) == (19, 24)
    assert legal(battle, "shots", "a1") == []
    run(battle, "start-of-turn")
    assert not wagon.is_bolting


def test_a_snapped_yoke_leaves_it_six_inches_on_and_immobile():
    _, wagon, _ = on_the_road(moving=True, out_of_control=[6, 5])
    lose_control(wagon)
    assert (place(wagon.model), wagon.speed, wagon.team) == ((16, 24), 0, [])


def test_overturning_wrecks_it_and_batters_crew_and_team():
    script = {"out_of_control": [6, 6], "scatter": [8], "skid": [2], "crash": [1] * 3}
    battle, wagon, dice = on_the_road(moving=True, to_wound=[1] * 3, **script)
    with dice:
        lose_control(wagon)
    assert [each.id for each in battle.models.present] == ["a2"]
    assert facts(battle) == ["wagon-wrecked"]
    assert battle.models["a2"].radius == 0.5


def test_a_wall_stops_it_with_d3_hits_at_strength_7():
    board = Board(walls=(Wall(start=(23, 10), end=(23, 40), height=4),))
    script = {"use_lash": ["yes"], "lash": [6], "collision": [2], "location": [4, 5], "jolt": [2]}
    battle, wagon, dice = on_the_road(board=board, to_wound=[5, 4], **script)
    with dice:
        order(battle, "a4", "drive", [20, 24])
    assert wagon.model.at.x < 23
    assert wagon.model.state.wounds == 3


def test_very_difficult_ground_puts_it_out_of_control_at_plus_one():
    bog = Area(id="bog", terrain="very-difficult", outline=((13, 0), (16, 0), (16, 48), (13, 48)))
    battle, wagon, _ = on_the_road(board=Board(areas=(bog,)), out_of_control=[3])
    order(battle, "a4", "drive", [46, 24])
    assert wagon.is_bolting


def test_whoever_is_run_down_tests_initiative_or_takes_a_hit_at_strength_4():
    at = {"b2": (14, 24), "b3": (17, 24.5)}
    battle, _, dice = on_the_road(at=at, wheels=[3, 4], to_wound=[3], injury=[6], jolt=[2])
    with dice:
        order(battle, "a4", "run-down@b2")
    assert [battle.models[each].present for each in at] == [True, False]


def shot_at(**script):
    """By a crossbow, S4, that needs 3+ less 1 for a large target."""
    battle, wagon, dice = on_the_road(at={"b1": (20, 24)}, to_hit=[2], **script)
    assert legal(battle, "shots", "b1") == ["shoot:0@a4"]
    with dice:
        order(battle, "b1", "shoot:0@a4")
    return battle, wagon


def test_a_dead_horse_halves_its_speed_until_it_is_cut_free():
    battle, wagon = shot_at(location=[1], animal=[1], to_wound=[3], injury=[6])
    assert wagon.speed == 5
    assert "animal-out-of-action" in facts(battle)
    battle.seats["band"] = battle.seats["band"]._replace(dice=Scripted(cut_free=[5]))
    run(battle, "start-of-turn")
    assert wagon.speed == 10


def test_a_wounded_crewman_tests_initiative_or_falls_off():
    script = {"to_wound": [3, 1], "injury": [1], "wagon": [4], "fall": [1]}
    battle, wagon = shot_at(moving=True, location=[3], **script)
    assert not wagon.crew
    assert "1 S5 hit" in account(battle)


@pytest.mark.parametrize(("die", "speed"), [(4, 8), (5, 0)])
def test_a_wounded_wheel_slows_it_or_comes_off(die, speed):
    assert shot_at(location=[6], to_wound=[6], wheel=[1], wheel_damage=[die])[1].speed == speed


def test_a_chassis_with_no_wounds_left_is_a_wreck_and_all_roll_for_injury():
    battle, wagon, dice = on_the_road(location=[4], to_wound=[6], injury=[1, 6, 1])
    wagon.model.state = wagon.model.state._replace(wounds=1)
    ogre = battle.models["b1"]
    battle.give(ogre, "condition.blood-gift", boosts={"S": 3})
    wagon.is_moving = True
    with dice:
        battle.fire(triggers.IS_ATTACKED, wagon.model, ogre, hits=1)
    assert facts(battle) == ["wagon-wrecked", "animal-out-of-action"]
    assert battle.models["a2"].state.stance == "knocked-down"


def test_crew_are_hit_on_a_six_and_an_enemy_may_board_once_one_has_fallen():
    script = {"wagon_part": ["crew"], "crew": [1], "to_hit": [6], "to_wound": [4], "injury": [6]}
    battle, wagon, dice = on_the_road(["a2", "a3"], at={"b2": (14, 24)}, save=[1], **script)
    assert "board@a4" not in legal(battle, "moves", "b2")
    with dice:
        order(battle, "b2", "charge@a4")
        run(battle, "close-combat")
    boarder = battle.models["b2"]
    boarder.state = boarder.state.unmarked("move-spent")
    order(battle, "b2", "board@a4")
    assert boarder.foes == ("a3",)
    assert wagon.driver is None


@pytest.mark.parametrize(("dice", "team", "speed"), [([1, 2], 1, 10), ([2, 6], 0, 0)])
def test_an_attacker_cuts_the_team_of_a_standing_wagon_loose_on_two_or_more(dice, team, speed):
    battle, wagon, _ = on_the_road(at={"b2": (12, 24)}, wagon_part=["harness"], cut_loose=dice)
    battle.fire(triggers.IS_ATTACKED, wagon.model, battle.models["b2"], hits=2)
    assert (len(wagon.team), wagon.speed, facts(battle)) == (team, speed, [])


def test_an_animal_is_hit_as_any_enemy_would_be():
    """A horse has no Weapon Skill, so no die is rolled to hit it."""
    script = {"wagon_part": ["animal"], "animal": [1], "to_wound": [1]}
    battle, wagon, dice = on_the_road(at={"b2": (12, 24)}, **script)
    with dice:
        battle.fire(triggers.IS_ATTACKED, wagon.model, battle.models["b2"], hits=1)
    assert "It hits" in account(battle)


def test_a_boarder_with_nobody_left_to_fight_gets_down():
    script = {"wagon": [1], "to_hit": [6, 1], "to_wound": [4], "save": [1], "injury": [6]}
    battle, wagon, _ = on_the_road(moving=True, at={"b2": (13, 24)}, **script)
    order(battle, "b2", "board@a4")
    run(battle, "close-combat")
    assert (wagon.aboard, battle.models.enemies(battle.models["b2"])) == ([], [])


def test_a_wagon_and_its_team_count_for_no_objective():
    battle, _, _ = on_the_road()
    counted = TeamScope.of(battle, battle.sides["band"]).candidates(Whom.WARRIOR)
    assert [each.id for each in counted] == ["a2"]


def test_friends_board_by_touch_and_test_only_if_it_is_moving():
    battle, wagon, _ = on_the_road(at={"a1": (6, 24), "a3": (10, 20)}, wagon=[1])
    order(battle, "a1", "board@a4")
    wagon.is_moving = True
    order(battle, "a3", "board@a4")
    wagon.is_moving = False
    order(battle, "a2", "walk", [10, 27])
    assert [each.id for each in wagon.crew] == ["a1", "a3"]


def test_a_passenger_shoots_at_minus_one_once_it_has_moved():
    script = {"use_lash": ["no"], "to_hit": [1]}
    battle, _, _ = on_the_road(["a1", "a2"], at={"b1": (10, 30)}, **script)
    order(battle, "a4", "drive", [14, 24])
    order(battle, "a1", legal(battle, "shots", "a1")[0])
    assert "needing 4" in account(battle)


@pytest.mark.parametrize(
    ("captain", "setting", "fielded"),
    [
        (TEAM, "street", True),
        ("opulent-coach", "street", True),
        (TEAM, "sewers", False),
        (f"{TEAM}, condition.wagon-at-camp", "street", False),
        ("wagon, wardog, wardog", "street", False),
    ],
)
def test_when_it_is_fielded(captain, setting, fielded):
    rules = ruleset("border-town,sewers.tunnels")
    battle = staged(reikland(captain, rules=rules), reikland(rules=rules), setting=setting)
    battle.fire(triggers.MUSTERS, battle.models["a1"])
    assert any(m.held("condition.wagon-on-the-table") for m in battle.models.values()) == fielded


class Reckless(Player):
    """Plays at random, but keeps its crew aboard and always uses the lash."""

    def __init__(self, seed):
        self._random = BOTS["random"](seed)

    def answer(self, question):
        if question.why.topic == "use-lash":
            return "yes"
        if isinstance(question, Orders) and question.stage != "shots":
            model = question.waiting[0]
            if "has.aboard" in model.facts and not question.compelled(model):
                return question.skip(model)
        return self._random.answer(question)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("seed", "scenario", "bot"),
    [
        (1, "skirmish", Reckless),
        (2, "street-fight", BOTS["random"]),
        (3, "skirmish", BOTS["sensible"]),
    ],
)
def test_whole_battles_with_a_wagon_a_side(seed, scenario, bot):
    rules = ruleset("border-town")
    undead = warband("undead", "vampire: wagon, nightmare, nightmare", "4 ghoul", rules=rules)
    bands = [Band(rules, sample("merchant-caravans", rules)), undead]
    progress = new_battle(rules, [band.roster for band in bands], scenario, "street")
    battle = seeded_battle(rules, progress, [bot(seed), bot(-seed)], seed, watched=True)
    check_report(play(battle), bands)
    assert "drive" in {event.kind for event in battle.log.entries}
    for wagon in wagons(battle):
        assert not wagon.model.at.z
        assert not battle.table.building_at(wagon.model.at)
        assert all(
            battle.space.within(wagon.model, 0, [each]) for each in (*wagon.aboard, *wagon.team)
        )


def with_a_coachman(**script):
    """He is a2, and is aboard. The wagon is a3."""
    rules, dice = ruleset("border-town.wagons"), Scripted(**script)
    bands = reikland(TEAM, "coachman", rules=rules), reikland(rules=rules)
    battle = staged(*bands, dice=dice, player=dice)
    battle.fire(triggers.MUSTERS, battle.models["a1"])
    wagon = Wagon(battle, battle.models["a3"])
    battle.place(wagon.model, Point(10, 24))
    hitch(wagon)
    wagon.take_on(battle.models["a2"])
    return battle, wagon


@pytest.mark.parametrize(
    ("answer", "dice", "bolts"), [("yes", [4, 6, 5], False), ("no", [4], True)]
)
def test_a_coachman_may_throw_again_for_out_of_control(answer, dice, bolts):
    _, wagon = with_a_coachman(out_of_control=dice, out_of_control_reroll=[answer])
    lose_control(wagon)
    assert bool(wagon.is_bolting) is bolts


def test_a_coachman_spends_his_turn_on_a_wheel():
    battle, wagon = with_a_coachman()
    wagon.wheel_damage, wagon.is_immobile, wagon.lacks_a_wheel = 1, True, True
    order(battle, "a2", "mend-a-wheel@a3")
    assert (wagon.speed, legal(battle, "moves", "a3")) == (10 - wagon.vehicle.damaged_wheel, [])
    mend_a_wheel(wagon)
    assert wagon.speed == 10
