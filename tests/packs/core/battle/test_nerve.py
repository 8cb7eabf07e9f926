"""Routing, leaders, fear, stupidity, animosity and flight. A Captain has Ld8, a Warrior Ld7."""

import pytest

from tests.support.battles import account, kinds, legal, order, run, staged
from tests.support.rules import ruleset
from tests.support.warbands import warband
from wyrdhouse.battle import terms
from wyrdhouse.battle.harm import put_down
from wyrdhouse.battle.morale import leadership, losses
from wyrdhouse.battle.table import Board, Point, Tabletop, Wall
from wyrdhouse.battle.triggers import ROUND_ENDS
from wyrdhouse.battle.turns import write_report
from wyrdhouse.dice import Scripted
from wyrdhouse.packs.core.battle.moves import head_for

WALL = Tabletop(Board(walls=[Wall(start=(0, 12), end=(48, 12), height=3)]))


def men(warriors=1, kit="", rules=None):
    return warband(
        "marienburg", f"marienburg-captain: {kit}", f"{warriors} marienburg-warrior", rules=rules
    )


def in_a_row(side, count, y):
    return {f"{side}{n + 1}": (2 + 2 * n, y) for n in range(count)}


def after_losing(*fallen, warriors=7, **script):
    with Scripted(**script) as dice:
        battle = staged(
            men(warriors), men(), dice=dice, **in_a_row("a", warriors + 1, 5), b1=(9, 40)
        )
        for model, state in fallen:
            put_down(battle, battle.models[model], state)
        run(battle, "rout-tests")
    return battle


TWO_OUT = (("a2", "out-of-action"), ("a3", "out-of-action"))


def test_rout_tests_begin_at_exactly_a_quarter():
    assert not after_losing(*TWO_OUT, warriors=8).over
    assert not after_losing(*TWO_OUT, rout=[4, 4]).over
    report = write_report(after_losing(*TWO_OUT, rout=[4, 5]))
    assert [(side.result, side.rout) for side in report.sides] == [
        ("lost", "failed"),
        ("won", None),
    ]


@pytest.mark.parametrize(("state", "routs"), [("knocked-down", False), ("stunned", True)])
def test_a_stunned_leaders_leadership_does_not_serve(state, routs):
    assert after_losing(*TWO_OUT, ("a1", state), rout=[4, 4]).over == routs


def test_a_goblin_is_half_a_loss():
    battle = staged(warband("orc-mob", "orc-boss", "3 goblin-warrior"), men(), a2=(5, 5), a3=(9, 9))
    broken = []
    for model in battle.models.present:
        put_down(battle, model, "out-of-action")
        broken.append(losses(battle, model.side).broken)
    assert broken == [False, True]


@pytest.mark.parametrize(
    ("kit", "y", "expected"),
    [("", 17, 8), ("", 17.1, 7), ("skill.battle-tongue", 23, 8), ("ability.discipline", 23, 8)],
)
def test_a_leader_lends_his_leadership(kit, y, expected):
    battle = staged(men(kit=kit), men(), a1=(10, 10), a2=(10, y))
    assert leadership(battle, battle.models["a2"]) == expected
    put_down(battle, battle.models["a1"], "knocked-down")
    assert leadership(battle, battle.models["a2"]) == 7


def test_one_who_fears_to_charge_stays_where_he_is():
    with Scripted(fear=[4, 5]) as dice:
        battle = staged(men(), warband("undead", "zombie"), dice=dice, a1=(10, 10), b1=(10, 15))
        order(battle, "a1", "charge@b1")
    assert battle.models["a1"].at == (10, 10, 0)
    assert not legal(battle, "moves", "a1")
    assert [fact.kind for fact in battle.progress.facts] == ["failed-fear-test"]


def test_one_failed_test_when_charged_is_the_last():
    with Scripted(fear=[4, 5]) as dice:
        zombies = warband("undead", "2 zombie")
        battle = staged(zombies, men(), dice=dice, a1=(10, 10), a2=(10, 20), b1=(10, 15))
        order(battle, "a1", "charge@b1")
        order(battle, "a2", "charge@b1")
    assert "afraid" in battle.models["b1"].facts


def test_garlic_may_stop_a_vampire():
    with Scripted(leadership=[4, 5]) as dice:
        vampire = warband("undead", "vampire")
        battle = staged(vampire, men(kit="garlic"), dice=dice, a1=(10, 10), b1=(10, 15))
        order(battle, "a1", "charge@b1")
    assert not battle.models["a1"].foes


@pytest.mark.parametrize(
    ("master", "script", "x"),
    [((20, 25), {}, 20), ((20, 40), {"stupidity": [2, 3], "shamble": [3]}, 23)],
)
def test_a_rat_ogre_is_stupid_without_a_master(master, script, x):
    with Scripted(**script) as dice:
        skaven = warband("skaven", "night-runner", "rat-ogre")
        battle = staged(skaven, men(), dice=dice, a1=master, a2=(20, 20))
        run(battle, "start-of-turn", "compulsory-moves")
    assert battle.models["a2"].at.x == pytest.approx(x)


def orcs(**script):
    with Scripted(**script) as dice:
        mob = warband("orc-mob", "2 orc-boy", "orc-boss")
        battle = staged(mob, men(), dice=dice, a1=(10, 10), a2=(14, 10), a3=(30, 10), b1=(10, 40))
        run(battle, "start-of-turn", "compulsory-moves")
    return battle


def test_animosity():
    assert not legal(orcs(animosity=[1, 3, 2]), "moves", "a1")
    assert orcs(animosity=[1, 1, 2]).models["a1"].foes == ("a2",)
    assert orcs(animosity=[1, 6, 2]).models["a1"].at.y == pytest.approx(18)


def test_one_who_is_made_to_run_is_no_longer_hidden():
    battle = staged(warband("orc-mob", "orc-boy"), men(), table=WALL, a1=(5, 11.3), b1=(40, 20))
    orc = battle.models["a1"]
    orc.mark(terms.HIDDEN)
    head_for(battle, orc, Point(13, 11.3), "rushes ahead")
    assert (orc.at.x, orc.hidden) == (pytest.approx(13), False)


def quarrel(shooter, friend, at, boss=(40, 40), **script):
    """The first rolls two 1s for animosity, and his friend does not."""
    with Scripted(animosity=[1, 1, 2], **script) as dice:
        mob = warband("orc-mob", shooter, friend, "orc-boss")
        battle = staged(mob, men(), dice=dice, a1=(10, 10), a2=at, a3=boss, b1=(30, 10))
        run(battle, "start-of-turn", "compulsory-moves", "start-of-shooting")
    assert not legal(battle, "shots", "a1")
    return [(e.kind, e.target) for e in battle.log.entries if e.kind in ("charge", "shot")]


def test_animosity_shoots_a_friend_who_is_too_far_off_to_charge():
    assert quarrel("orc-boy: bow", "orc-boy", (10, 19)) == [("charge", "a2")]
    assert quarrel("orc-boy: bow", "orc-boy", (10, 20), to_hit=[1]) == [("shot", "a2")]


def test_a_goblin_shoots_the_orc_whom_he_dares_not_charge():
    assert quarrel("goblin-warrior: short-bow", "orc-boy", (10, 14), to_hit=[1]) == [("shot", "a2")]


def test_animosity_is_a_squabble_with_no_shot_to_take_or_an_orc_hero_nearest():
    assert not quarrel("orc-boy", "orc-boy", (10, 20))
    assert not quarrel("orc-boy: bow", "orc-boy", (10, 40))
    assert not quarrel("orc-boy: bow", "orc-boy", (10, 20), boss=(5, 10))


def test_friends_part_after_one_round():
    battle = orcs(animosity=[1, 1, 2])
    battle.fire(ROUND_ENDS, battle.models["a1"])
    assert not battle.models["a2"].foes
    assert battle.models["a1"].at.x == pytest.approx(12)


def surrounded(friend, kit="", **script):
    with Scripted(**script) as dice:
        places = {"a1": (20, 20), "a2": friend, "b1": (20, 21), "b2": (21, 20)}
        battle = staged(men(kit=kit), men(), dice=dice, **places)
        for foe in ("b1", "b2"):
            battle.models.engage(battle.models["a1"], battle.models[foe])
        battle.fire(ROUND_ENDS, battle.models["a1"])
    return battle.models["a1"]


def test_all_alone():
    assert surrounded((13, 20)).foes
    assert surrounded((12, 20), "skill.combat-master").foes
    assert surrounded((12, 20), all_alone=[4, 4]).foes
    fled = surrounded((12, 20), all_alone=[4, 5], to_wound=[1, 1], flee=[3, 4])
    assert (fled.fleeing, fled.foes, fled.at.y) == (True, (), pytest.approx(13))


@pytest.mark.parametrize(
    ("enemy", "script", "outcome"),
    [
        ((10, 30), {"rally": [4, 4]}, "rally"),
        ((10, 30), {"rally": [4, 5], "flee": [2, 3]}, "fled"),
        ((10, 7), {"flee": [1, 1]}, "flee"),
    ],
)
def test_fleeing(enemy, script, outcome):
    with Scripted(**script) as dice:
        battle = staged(men(), men(), dice=dice, a1=(10, 5), a2=(20, 5), b1=enemy)
        battle.models["a1"].mark(terms.FLEEING)
        run(battle, "recovery", "compulsory-moves")
    assert kinds(battle)[-1] == outcome


def test_escaping_from_combat_is_optional():
    for rules, offered in ((ruleset(), []), (ruleset("core.escaping"), ["escape"])):
        dice = Scripted(leadership=[4, 4])
        battle = staged(men(rules=rules), men(rules=rules), dice=dice, a1=(20, 20), b1=(20, 21))
        battle.models.engage(*battle.models.present)
        assert legal(battle, "charges", "a1") == offered
    order(battle, "a1", "escape", [20, 0])
    assert 'slips away 8"' in account(battle)
