"""Each hallucination, phobia and personality, in a battle."""

import pytest

from tests.support.battles import account, at_a_real_table, kinds, legal, order, run, staged
from tests.support.madness import FAIL, PASS, insanity_points, mad, men
from tests.support.rules import rule_check, ruleset
from tests.support.warbands import changed, warband
from wyrdhouse.battle import terms
from wyrdhouse.battle.melee import make_contact
from wyrdhouse.battle.morale import passes
from wyrdhouse.battle.table import Board, Building, Floor, Opening, Tabletop, Wall
from wyrdhouse.bots.players import BOTS
from wyrdhouse.combat import fighter
from wyrdhouse.dice import Scripted
from wyrdhouse.errors import InputError
from wyrdhouse.odds import attack, shot, warrior
from wyrdhouse.packs.core.battle.psychology import fears
from wyrdhouse.warband.effects import Gain
from wyrdhouse.warband.roster import HeldTrait

SQUARE = ((20, 20), (30, 20), (30, 30), (20, 30))
HOUSE = Tabletop(
    Board(
        buildings=[Building(id="house", name="house", outline=SQUARE)],
        walls=[
            Wall(start=(20, 20), end=(30, 20), height=3, openings=[Opening(start=4, width=2)]),
            Wall(start=(20, 12), end=(30, 12), height=3),
        ],
    )
)
"""A door at (25, 20), and a wall across the street from it."""
PLATFORM = Tabletop(Board(floors=[Floor(outline=SQUARE, z=3)]))


def captain(band):
    return fighter(band.sheet("w1"))


def is_afraid(band, list_id, warrior):
    own, enemy = captain(band), captain(warband(list_id, warrior, rules=band.rules))
    return fears(own, own.fresh, enemy, enemy.fresh)


@pytest.mark.parametrize(("foes", "tests"), [(1, 1), (2, 0)])
def test_with_visions_of_his_death_no_friend_is_company(foes, tests):
    rules = ruleset("madness", settings=[f"madness.hallucinations:foes={foes}"])
    band = mad("sees-his-death", "reikland-warrior", rules=rules)
    with Scripted(to_hit=[1, 1], all_alone=PASS * tests) as dice:
        battle = staged(band, men(rules=rules), dice=dice, a1=(10, 10), a2=(9, 10), b1=(11, 10))
        make_contact(battle, battle.models["a1"], battle.models["b1"])
        run(battle, "close-combat")
    assert kinds(battle).count("test") == tests


def test_foresight_rerolls_each_roll_to_hit():
    seer, sane, target = captain(mad("sees-the-future, bow")), captain(men("bow")), captain(men())
    blows, shots = (
        [1 - odds(each).standing for each in (seer, sane)]
        for odds in (lambda who: attack(who, target), lambda who: shot(who, target, 5))
    )
    assert blows[0] / blows[1] == pytest.approx(3 / 2)
    assert shots[0] / shots[1] == pytest.approx(4 / 3)


@pytest.mark.parametrize("test", ["fear", "all-alone", "stupidity", "rout"])
def test_his_god_spares_him_every_leadership_test(test):
    battle = staged(mad("sees-his-god"), men(), a1=(9, 9))
    assert passes(battle, battle.models["a1"], test)


def test_he_sees_the_hidden():
    battle = staged(mad("sees-the-hidden"), men(), table=HOUSE, a1=(25, 40), b1=(22, 11.3))
    with pytest.raises(InputError, match="would find him"):
        order(battle, "b1", "hide", [22, 11.3])
    battle.models["b1"].mark(terms.HIDDEN)
    run(battle, "start-of-turn")
    assert not battle.models["b1"].hidden


def test_after_the_pale_hand_only_the_next_wound_is_critical():
    band = mad("feels-a-pale-hand, condition.flesh-wound, condition.thinks-vampire")
    script = {"to_hit": [6, 6], "to_wound": [5, 5], "critical": [1], "save": [1, 1], "injury": [1]}
    with Scripted(**script) as dice:
        places = {"a1": (10, 10), "b1": (11, 10), "b2": (9, 10)}
        battle = staged(band, men("", "reikland-warrior"), dice=dice, **places)
        for enemy in ("b1", "b2"):
            make_contact(battle, battle.models[enemy], battle.models["a1"])
        run(battle, "close-combat")
    assert account(battle).count("(critical") == insanity_points(battle) == 1
    assert not battle.models["a1"].held("condition.feels-a-pale-hand")


def test_the_pale_hand_shows_in_the_odds():
    """An axe wounds him 1/4. Two injury rolls then fell him 5/9, or 8/9 at the table's +2."""
    odds = attack(warrior("axe", ruleset("madness")), captain(mad("feels-a-pale-hand")))
    assert odds.out_of_action == pytest.approx(1 / 4 * (2 / 3 * 5 / 9 + 1 / 3 * 8 / 9))


def test_in_the_true_city_he_fears_all_and_keeps_from_walls():
    assert is_afraid(mad("sees-the-city"), "reikland", "reikland-youngblood")
    battle = staged(mad("sees-the-city"), men(), table=HOUSE, a1=(25, 16))
    with pytest.raises(InputError, match='keeps 2" from walls'):
        order(battle, "a1", "walk", [25, 18])
    with pytest.raises(InputError):
        order(battle, "a1", "run", [25, 23.5])
    order(battle, "a1", "walk", [28, 16])


@pytest.mark.parametrize("bot", BOTS)
def test_no_bot_leaves_him_by_a_wall_or_in_the_open(bot):
    for condition, start, is_sheltered in (
        ("sees-the-city", 19, False),
        ("fear-of-open-places", 16, True),
    ):
        places = {"a1": (22, start), "b1": (40, 40)}
        dice = Scripted(fear=PASS)
        battle = staged(
            mad(condition), men(), dice=dice, player=BOTS[bot](1), table=HOUSE, **places
        )
        run(battle, "moves")
        model = battle.models["a1"]
        assert bool(HOUSE.building_at(model.at) or HOUSE.near_a_wall(model, 2)) is is_sheltered


@rule_check("madness.phobia", beside="madness.points")
def test_a_claustrophobe_tests_to_go_in(rules):
    for roll, stop in ((PASS, 22), (FAIL, 20)):
        with Scripted(fear=roll) as dice:
            bands = mad("claustrophobia", rules=rules), men(rules=rules)
            battle = staged(*bands, dice=dice, table=HOUSE, a1=(25, 18))
            order(battle, "a1", "walk", [25, 22])
        assert battle.models["a1"].at.y == pytest.approx(stop, abs=0.5)
        assert bool(HOUSE.building_at(battle.models["a1"].at)) is (roll is PASS)
        assert insanity_points(battle) == (roll is FAIL)


@pytest.mark.parametrize(
    ("kit", "start", "end"), [("", 22, 18), ("", 22, 25), (", condition.panzaism", 18, 22)]
)
def test_he_takes_no_test_to_leave_or_stay_or_if_he_is_fearless(kit, start, end):
    battle = staged(mad(f"claustrophobia{kit}"), men(), table=HOUSE, a1=(25, start))
    order(battle, "a1", "walk", [25, end])
    assert battle.models["a1"].at.y == end


def test_he_tests_each_turn_on_an_upper_level():
    with Scripted(all_alone=FAIL, flee=[1, 1]) as dice:
        battle = staged(mad("fear-of-heights"), men(), dice=dice, table=PLATFORM, a1=(25, 25, 3))
        run(battle, "start-of-turn", "compulsory-moves")
    assert battle.models["a1"].fleeing
    run(staged(mad("fear-of-heights"), men(), table=PLATFORM, a1=(9, 9)), "start-of-turn")


def test_whom_he_fears():
    rats, blades = mad("fear-of-rats"), mad("fear-of-sharp-things")
    enemies = [("skaven", "verminkin"), ("skaven", "giant-rat"), ("reikland", "reikland-warrior")]
    assert [is_afraid(rats, *enemy) for enemy in enemies] == [True, True, False]
    assert [is_afraid(blades, *enemy) for enemy in enemies] == [True, False, True]


@pytest.mark.parametrize(("roll", "stop"), [(PASS, 13), (FAIL, 17.5)])
def test_he_tests_to_cross_the_street_and_never_stops_in_it(roll, stop):
    with Scripted(fear=roll) as dice:
        battle = staged(mad("fear-of-open-places"), men(), dice=dice, table=HOUSE, a1=(22, 19))
        with pytest.raises(InputError, match='stays within 2"'):
            order(battle, "a1", "walk", [22, 16])
        order(battle, "a1", "run", [22, 13])
    assert battle.models["a1"].at.y == pytest.approx(stop, abs=0.5)


def test_with_no_shelter_in_reach_he_goes_where_he_likes():
    battle = staged(mad("fear-of-open-places"), men(), a1=(10, 10))
    order(battle, "a1", "walk", [10, 14])
    assert battle.models["a1"].at.y == 14


def test_he_tests_as_soon_as_a_human_comes_near_and_once_a_turn():
    enemies = men("", "reikland-warrior", "ogre-bodyguard")
    with Scripted(all_alone=PASS) as dice:
        places = {"a1": (10, 10), "b1": (10, 18), "b2": (18, 10), "b3": (10, 3)}
        battle = staged(mad("fear-of-people"), enemies, dice=dice, **places)
        order(battle, "b3", "walk", [10, 7])
        assert "test" not in kinds(battle)
        order(battle, "b1", "walk", [10, 14.5])
        assert kinds(battle)[-1] == "test"
        order(battle, "b2", "walk", [14.5, 10])


@pytest.mark.parametrize(
    ("condition", "script", "told"),
    [
        ("claustrophobia", {"phobia": ["yes"], "fear": FAIL}, "may not enter a building"),
        ("fear-of-open-places", {"phobia": ["yes"], "fear": PASS}, "may cross a street"),
        ("fear-of-heights", {"phobia": ["yes"], "all_alone": FAIL}, "flees"),
        ("fear-of-people", {"within": ["yes"], "all_alone": FAIL}, "flees"),
        ("temper", {"temper": [1]}, "sulks"),
        ("hate-you-all", {"animosity": [1, 3]}, "squabbling"),
        ("catatonia", {}, "fails the stupidity test"),
    ],
)
def test_a_real_table_is_asked_as_his_turn_begins(condition, script, told):
    with Scripted(**script) as dice:
        game = at_a_real_table(mad(condition), men(), dice=dice)
        run(game, "start-of-turn")
    assert told in account(game)


def test_a_wizard_spends_his_shooting_phase_on_nothing():
    delusion = HeldTrait(ref="condition.thinks-wizard", about="spell.fires-of-uzhul")
    band = changed(men("bow"), Gain(warrior="w1", trait=delusion))
    with Scripted(cast=[6, 6]) as dice:
        battle = staged(band, men(), dice=dice, a1=(10, 10), b1=(15, 10))
        run(battle, "start-of-shooting", "shooting")
    assert account(battle).endswith("or so he believes.")
    assert not legal(battle, "shots", "a1")
    assert not battle.progress.facts


@pytest.mark.parametrize(
    ("race", "inches", "wounds"),
    [
        ("skaven", 5, 1),
        ("vampire", 6, 2),
        ("wizard", 4, 1),
        ("elf", 5, 1),
        ("dwarf", 3, 1),
        ("orc", 4, 1),
    ],
)
def test_another_personality_takes_over_at_once(race, inches, wounds):
    battle = staged(men(), men(), a1=(10, 10))
    battle.change("band", Gain(warrior="w1", trait=HeldTrait(ref=f"condition.thinks-{race}")))
    order(battle, "a1", "walk", [10, 40])
    model = battle.models["a1"]
    assert (model.at.y, model.state.wounds) == (pytest.approx(10 + inches), wounds)


@pytest.mark.parametrize(("people", "tests"), [("anyone", 1), ("enemies", 0)])
def test_the_club_says_whether_his_friends_are_people(people, tests):
    rules = ruleset("madness", settings=[f"madness.phobia:people={people}"])
    bands = mad("fear-of-people", "reikland-warrior", rules=rules), men(rules=rules)
    battle = staged(*bands, dice=Scripted(all_alone=PASS), a1=(10, 10), a2=(12, 10))
    run(battle, "start-of-turn")
    assert kinds(battle).count("test") == tests
