"""Snotlings, and their magic."""

import pytest

from tests.support.battles import legal, order
from tests.support.magic import cast, casting, next_turn
from tests.support.post_game import PostGame, fell, having
from tests.support.skirmishes import blow, profile, shot, skirmish
from tests.support.warbands import faults, reikland, warband
from wyrdhouse.battle import triggers
from wyrdhouse.battle.aura_range import spread_auras
from wyrdhouse.battle.harm import hit, put_down
from wyrdhouse.battle.melee import make_contact
from wyrdhouse.battle.morale import leadership
from wyrdhouse.combat import Hit
from wyrdhouse.rules import Stat
from wyrdhouse.warband.rating import rating
from wyrdhouse.warband.size import sale_size

LIST, BOSS, RUNT = "snotlings", "bullied-goblin", "snotling-runt"
MOB, TEAM, WHEELO = "snotling-swarm", "snotling-shoota-team", "snotling-wheelo"
A_WOUND = Hit(0, "A wound", saves=False, wounds=True)


def test_rating_and_size_are_halved_and_rounded_up_and_they_scavenge():
    band = warband(LIST, BOSS, f"14 {RUNT}")
    assert (rating(band).value, sale_size(band).value) == (48, 8)
    assert rating(warband(LIST, BOSS, RUNT)).value == 15
    assert band.tally(Stat("exploration-dice", "")).value == 1


@pytest.mark.parametrize(
    ("target", "need", "dodge"), [(BOSS, 4, 7), ("bigsnotz", 5, 6), (MOB, 4, 6), (RUNT, 6, 6)]
)
def test_how_hard_they_are_to_shoot(target, need, dodge):
    with skirmish(("reikland", "reikland-champion: bow"), (LIST, target)) as battle:
        assert (shot(battle).blow.hit.score, shot(battle).blow.dodge) == (need, dodge)


@pytest.mark.parametrize(
    ("die", "state"), [(1, "knocked-down"), (2, "stunned"), (4, "out-of-action")]
)
def test_a_snotling_is_not_so_tough(die, state):
    with skirmish((LIST, "bigsnotz"), injury=[die], dodge=[1]) as battle:
        hit(battle, battle.models["a1"], A_WOUND)
    assert battle.models["a1"].state.stance == state


@pytest.mark.parametrize(("kind", "lost_on"), [(MOB, 2), (TEAM, 3), (RUNT, 4)])
def test_the_highest_die_that_kills_a_henchman(kind, lost_on):
    game = PostGame(warband(LIST, BOSS, f"2 {kind}"), fell("w2", amount=2))
    assert game.injuries(injury=[lost_on, lost_on + 1]).warrior("w2").count == 1


def test_a_snotling_hero_rolls_two_injuries_and_gains_two_experience():
    game = PostGame(warband(LIST, BOSS, "bigsnotz"), fell("w1"), fell("w2"))
    game.play(injury=[4, 4, 2, 2, 3, 3])
    assert [each.experience for each in game.a.warriors] == [22, 10]
    assert sum(len(game.traits(each)) for each in ("w1", "w2")) == 2


@pytest.mark.parametrize(("die", "experience"), [(4, 21), (5, 22)])
def test_felling_a_runt_seldom_teaches_anything(die, experience):
    game = PostGame(reikland(), fell("b/w2", "w1"), enemy=warband(LIST, BOSS, RUNT))
    assert game.play(enemy_experience_need=[die]).warrior().experience == experience


def test_a_promoted_runt_learns_to_lead_and_may_take_a_shield():
    band = having(warband(LIST, BOSS, RUNT), "w2", experience=1)
    game = PostGame(band).play(advance=[5, 5, 4, 4, 1], skill_lists=[["combat", "speed"]])
    assert game.traits("w2") == ["ability.snotling-mob-rule", "ability.snotling-rigors"]
    assert "Teeny Hands" in faults(warband(LIST, BOSS, f"2 {RUNT}: shield"))


def test_what_their_hands_can_manage():
    expert = f"{BOSS}: skill.weapons-expert, long-bow"
    assert "Small Hands" in faults(warband(LIST, expert, f"2 {RUNT}"), new=False)
    assert "one missile weapon" in faults(warband(LIST, BOSS, f"2 {TEAM}: pistol, pistol"))
    assert "two blunderbusses" in faults(warband(LIST, BOSS, f"3 {TEAM}: blunderbuss"))
    assert not faults(warband(LIST, f"{BOSS}: short-bow, slingshot, small-pebble", f"2 {RUNT}"))


@pytest.mark.parametrize(("kind", "runs"), [("snotling-scout", True), ("bigsnotz", False)])
def test_only_a_scout_runs_near_the_enemy(kind, runs):
    with skirmish((LIST, kind)) as battle:
        assert ("run" in legal(battle, "moves", "a1")) == runs


@pytest.mark.parametrize(
    ("missile", "strength", "save"), [("small-pebble", 3, 6), ("slingshot", 2, 7)]
)
def test_pebbles_and_slingshots(missile, strength, save):
    with skirmish((LIST, f"{BOSS}: {missile}")) as battle:
        assert legal(battle, "shots", "a1")
        assert (shot(battle).strength.value, shot(battle).blow.save.score) == (strength, save)


def test_mob_rule_adds_one_for_every_two_snotlings():
    at = {f"a{n}": (8 + n, 12) for n in range(2, 7)}
    with skirmish((LIST, BOSS, f"5 {RUNT}"), at=at) as battle:
        for _ in range(2):
            battle.fire(triggers.TURN_BEGINS, battle.models["a1"])
        assert leadership(battle, battle.models["a2"]) == 8


@pytest.mark.parametrize(
    ("friend", "calm"), [(MOB, True), ("bigsnotz: skill.mob-master", True), ("bigsnotz", False)]
)
def test_a_mob_and_its_company_ignore_psychology(friend, calm):
    with skirmish((LIST, MOB, friend), at={"a2": (10, 12)}) as battle:
        spread_auras(battle, lambda *_: True)
    assert [battle.models[each].effective.ignores_psychology() for each in ("a1", "a2")] == [
        calm
    ] * 2


@pytest.mark.parametrize(
    ("gear", "event", "dice", "hurts"),
    [
        ("", triggers.FAILS_TO_CAST, [2], True),
        ("", triggers.CASTS, [3], False),
        ("power-squig", triggers.CASTS, [2, 3], False),
    ],
)
def test_eadache(gear, event, dice, hurts):
    harm = {"to_wound": [2], "injury": [1], "dodge": [1]} if hurts else {}
    with skirmish((LIST, f"snotling-shaman: {gear}"), snotling_eadache=dice, **harm) as battle:
        battle.fire(event, battle.models["a1"], None, "spell.foot-of-gork", 7)
    assert battle.models["a1"].standing != hurts


def test_a_crossbow_keeps_a_team_from_running_and_throws_it_into_a_friend():
    ours, at = (LIST, f"{TEAM}: crossbow", BOSS), {"a2": (7, 10), "b1": (22, 10)}
    script = {"to_hit": [1], "snotling_recoil": [4], "dodge": [6], "to_wound": [4]}
    with skirmish(ours, at=at, **script) as battle:
        assert "run" not in legal(battle, "moves", "a1")
        order(battle, "a1", legal(battle, "shots", "a1")[0])
    assert battle.models["a1"].at.x == pytest.approx(8, abs=0.1)
    assert battle.models["a2"].standing


def test_a_wheelo_rolls_its_move_and_is_hit_by_rough_ground_at_speed():
    with skirmish((LIST, WHEELO), wheelo_movement=[5], to_wound=[2], save=[]) as battle:
        wheelo = battle.models["a1"]
        battle.fire(triggers.TURN_BEGINS, wheelo)
        battle.fire(triggers.ENTERS, wheelo, "terrain.difficult")
        assert (wheelo.characteristic("M"), wheelo.state.wounds) == (5, 2)
        battle.allows(triggers.DECLARES_MOVE, triggers.MoveEvent(battle, wheelo, "run"))
        battle.fire(triggers.ENTERS, wheelo, "terrain.difficult")
    assert wheelo.state.wounds == 1


@pytest.mark.parametrize(
    ("fitted", "script", "state"),
    [
        ("", {"to_wound": [2, 3], "save": [5], "injury": [2]}, "knocked-down"),
        ("axe", {"to_wound": [2, 3], "injury": [2]}, "knocked-down"),
        ("club", {"to_wound": [2, 3], "save": [5], "injury": [2]}, "stunned"),
        ("morning-star", {"to_wound": [1, 2], "injury": [2]}, "knocked-down"),
    ],
)
def test_impact_hits(fitted, script, state):
    theirs = "reikland", "reikland-champion: heavy-armour"
    with skirmish(
        (LIST, f"{WHEELO}: {fitted}"), theirs, wheelo_impact_hits=[2], **script
    ) as battle:
        make_contact(battle, battle.models["a1"], battle.models["b1"])
    assert battle.models["b1"].state.stance == state


def test_a_wheelo_is_destroyed_or_repaired():
    def wrecked(*dice):
        return PostGame(warband(LIST, BOSS, WHEELO), fell("w2")).injuries(injury=dice).a.find("w2")

    assert (wrecked(1), wrecked(2, 3).misses, wrecked(3).misses) == (None, 3, 0)


def test_a_wheelo_advances_as_a_hero():
    band = having(warband(LIST, BOSS, WHEELO), "w2", experience=1)
    assert PostGame(band).play(advance=[5, 5], skill=["sprint"]).traits("w2") == ["skill.sprint"]


def test_a_mob_gives_up_its_attacks_to_a_stampede():
    hero = "bigsnotz: skill.stampede, skill.mob-master, skill.achilles-heel"
    theirs = "reikland", "reikland-champion: heavy-armour"
    at = {"a2": (12, 10), "b1": (11, 10)}
    with skirmish((LIST, hero, MOB), theirs, at=at, stampede=[5]) as battle:
        for each in ("a1", "a2"):
            make_contact(battle, battle.models[each], battle.models["b1"])
        battle.fire(triggers.ROUND_BEGINS, battle.models["a1"])
    plan = blow(battle)
    assert (plan.strength.value, plan.blow.hit.score, plan.blow.save.score) == (5, 2, 7)
    assert "dazed" in battle.models["a2"].facts


def test_achilles_heel_makes_a_six_critical_against_any_toughness():
    ours = LIST, "snotling-scout: skill.achilles-heel"
    with skirmish(ours, ("skaven", "rat-ogre")) as battle:
        assert (blow(battle).blow.wound.score, blow(battle).blow.critical_from) == (6, 6)


@pytest.mark.parametrize(("die", "arrives"), [(1, False), (2, True)])
def test_a_worm_charges_unless_he_rolls_a_one(die, arrives):
    with skirmish((LIST, "snotling-scout: skill.worm"), worm_charge=[die]) as battle:
        order(battle, "a1", "worm-charge@b1")
    assert (bool(battle.models["a1"].foes), battle.models["a1"].standing) == (arrives, arrives)


@pytest.mark.parametrize(("die", "moves"), [(1, False), (2, True)])
def test_a_worm_goes_through_a_wall_unless_he_rolls_a_one(die, moves):
    with skirmish((LIST, "snotling-scout: skill.worm"), worm_through=[die]) as battle:
        worm = battle.models["a1"]
        start = worm.at
        order(battle, "a1", "worm-through", [10, 10, 0])
    assert (worm.at != start, worm.standing) == (moves, moves)


def test_a_big_bully_learns_a_strength_skill():
    band = having(warband(LIST, BOSS, "bigsnotz"), "w2", experience=9)
    game = PostGame(band).play(advance=[5, 5], skill=["big-bully"], big_bully=["resilient"])
    assert game.traits("w2") == ["skill.big-bully", "skill.resilient"]


@pytest.mark.parametrize(("skill", "found"), [("", True), ("skill.frustratingly-tiny", False)])
def test_the_tiny_are_found_at_half_the_distance(skill, found):
    with skirmish((LIST, f"bigsnotz: {skill}"), at={"b1": (13, 10)}) as battle:
        hider = battle.models["a1"]
        hider.state = hider.state.marked("hidden")
        battle.sight = lambda *_, **__: None
        battle.fire(triggers.HAS_MOVED, battle.models["b1"])
    assert hider.hidden != found


@pytest.mark.parametrize(("die", "script"), [(3, {}), (4, {"injury": [1]})])
def test_mork_avenges_the_blessed(die, script):
    with casting("morks-blessing", morks_blessing=[die], **script) as battle:
        put_down(battle, cast(battle, "a1"), "out-of-action", battle.models["b1"])
    assert battle.models["b1"].standing == (die == 3)


def test_we_can_fly_takes_the_nearest_friends_along():
    at = {"a2": (10, 12), "a3": (10, 15)}
    with casting("we-can-fly", friends=["2 dreg"], at=at, we_can_fly=[1]) as battle:
        cast(battle)
    assert set(battle.models["b1"].foes) == {"a1", "a2"}


def test_the_foot_of_gork_wounds_on_three_and_crushes_armour():
    enemies = ["reikland-champion: gromril-armour"]
    with casting("foot-of-gork", enemies=enemies, foot_of_gork=[2, 2, 3], injury=[5]) as battle:
        cast(battle)
    assert battle.models["b1"].state.out


def test_pebbles_of_doom():
    with casting("pebbles-of-doom", caster="necromancer: slingshot", pebbles_of_doom=[1]) as battle:
        cast(battle, "a1")
        assert (shot(battle).blow.hit.score, shot(battle).strength.value) == (3, 3)


def test_the_pointy_stick_lasts_until_he_fails_its_roll():
    with casting("pointy-stick-of-death", cast=[3, 4, 3, 3]) as battle:
        assert profile(cast(battle), "WS", "S") == [5, 4]
        next_turn(battle, 2)
    assert not battle.models["a1"].timed


def test_the_blessing_of_the_shrimp_lasts_d3_turns():
    with casting("blessing-of-the-shrimp", blessing_of_the_shrimp=[1]) as battle:
        assert profile(cast(battle, "a1"), "WS", "T", "Ld") == [4, 4, 8]
        next_turn(battle, 2)
    assert not battle.models["a1"].timed


@pytest.mark.parametrize(("dice", "need"), [([3, 3], 4), ([3, 4], 6)])
def test_fear_spoils_a_wheelos_blows_but_not_its_charge(dice, need):
    script = {"wheelo_impact_hits": [1], "to_wound": [1], "fear": dice}
    with skirmish((LIST, WHEELO), ("undead", "ghoul"), at={"b1": (13, 10)}, **script) as battle:
        order(battle, "a1", "charge@b1")
    assert (battle.models["a1"].foes, blow(battle).blow.hit.score) == (("b1",), need)


def test_a_wheelos_mighty_blow_wounds_sooner_but_pierces_no_more():
    def needs(skill):
        with skirmish(
            (LIST, f"{WHEELO}: {skill}"), ("reikland", "reikland-champion: heavy-armour")
        ) as battle:
            return blow(battle).blow.wound.score, blow(battle).blow.save.score

    assert (needs(""), needs("skill.mighty-blow")) == ((3, 5), (2, 5))


def test_a_wheelos_spear_deals_a_charger_one_hit():
    with skirmish((LIST, f"{WHEELO}: spear"), to_wound=[3], injury=[3]) as battle:
        make_contact(battle, battle.models["b1"], battle.models["a1"])
    assert battle.models["b1"].state.stance == "stunned"
