"""Each spell and prayer of the core pack, cast with scripted dice."""

from math import dist

import pytest

from tests.support.battles import account, facts, legal, order, run
from tests.support.magic import cast, casting, next_turn
from tests.support.post_game import PostGame, fact, fell
from tests.support.warbands import warband
from wyrdhouse.battle.harm import hit, put_down
from wyrdhouse.battle.morale import losses, passes
from wyrdhouse.battle.table import Board, Building, Floor, Tabletop, Wall, rectangle
from wyrdhouse.combat import Hit
from wyrdhouse.combat.plan import plan_attack, plan_hit
from wyrdhouse.combat.stats import ATTACKS_MADE, SPELL_SAVE, STRIKE_RANK
from wyrdhouse.combat.terms import CHARGING
from wyrdhouse.packs.core.battle.psychology import fears

TOUCHING = {"b1": (11, 10)}
ARMOURED = ["reikland-champion: heavy-armour"]
A_WOUND = Hit(0, "A wound", saves=False, wounds=True)


def blow(battle, by="a1", on="b1"):
    own, enemy = battle.models[by].effective, battle.models[on].effective
    return plan_attack(own, own.grip.weapons[0], enemy, frozenset({"melee"}))


def save(model):
    return plan_hit(model.effective, Hit(3, "A stone")).blow.save.score


@pytest.mark.parametrize(
    ("spell", "aimed", "script"),
    [
        ("fires-of-uzhul", True, {"to_wound": [3], "save": [5]}),
        ("gnawdoom", True, {"spell_hits": [1, 2], "to_wound": [5, 5, 6], "save": [4]}),
        ("summon-squirrels", True, {"spell_hits": [1, 1], "to_wound": [5, 6]}),
        ("zzap", True, {"spell_hits": [2], "to_wound": [2, 3]}),
        ("fire-of-gork", True, {"spell_hits": [1, 1], "to_wound": [3, 4], "save": [4]}),
        ("pestilence", False, {"to_wound": [4]}),
        ("soulfire", False, {"to_wound": [4]}),
        ("buboes", True, {"toughness": [4]}),
        ("spell-of-doom", True, {"strength": [4]}),
        ("living-horror", True, {"against_leadership": [4]}),
        (
            "silver-arrows-of-arha",
            True,
            {"spell_hits": [1], "to_hit": [3, 4, 3], "to_wound": [4], "save": [4]},
        ),
    ],
)
def test_the_least_dice_that_fell_a_man_in_heavy_armour(spell, aimed, script):
    with casting(spell, enemies=ARMOURED, injury=[5], **script) as battle:
        cast(battle, "b1" if aimed else None)
    assert battle.models["b1"].state.out
    assert {f.by for f in battle.progress.facts if f.kind == "out-of-action"} == {
        battle.models["a1"].who
    }


@pytest.mark.parametrize(
    ("spell", "script"),
    [
        ("buboes", {"toughness": [3]}),
        ("spell-of-doom", {"strength": [3]}),
        ("living-horror", {"against_leadership": [3]}),
        ("dread-of-aramar", {"leadership": [3, 4]}),
        ("lure-of-chaos", {"wills": [3, 3]}),
    ],
)
def test_the_dice_that_just_escape(spell, script):
    with casting(spell, **script) as battle:
        target = cast(battle, "b1")
    assert target.steady
    assert not target.timed


# Lesser Magic


@pytest.mark.parametrize("spell", ["flight-of-zimmeran", "wings-of-darkness", "witch-flight"])
def test_flight_charges_over_a_wall_or_leaves_a_fight(spell):
    walled = Tabletop(Board(walls=(Wall(start=(12, 2), end=(12, 20), height=5),)))
    with casting(spell, table=walled, at={"b1": (22, 10)}) as battle:
        assert cast(battle, "b1").foes == ("a1",)
    assert battle.models["a1"].marked(CHARGING)
    with casting(spell, at=TOUCHING) as battle:
        caster = cast(battle)
    assert not caster.foes
    assert 6 < dist(caster.at, (10, 10, 0)) <= 12


def test_flight_onto_one_who_flees_hits_him_and_he_flees_again():
    with casting("flight-of-zimmeran", to_wound=[1], flee=[1, 2]) as battle:
        battle.models["b1"].state = battle.models["b1"].state.marked("fleeing")
        assert not cast(battle, "b1").foes


def test_dread_of_aramar():
    with casting("dread-of-aramar", leadership=[4, 4], flee=[2, 3]) as battle:
        target = cast(battle, "b1")
    assert target.fleeing
    assert target.at.x == pytest.approx(20)


def test_luck_of_shemtek():
    with casting("luck-of-shemtek", leadership=[6, 6, 1, 1]) as battle:
        caster = cast(battle)
        assert blow(battle).blow.hit.reroll_up_to == blow(battle).blow.wound.reroll_up_to == 6
        assert passes(battle, caster, "leadership")
        next_turn(battle, 2)
    assert not caster.timed


def test_sword_of_rezhebel_lasts_until_he_fails_a_test():
    with casting("sword-of-rezhebel", leadership=[3, 4, 4, 4]) as battle:
        caster = cast(battle)
        next_turn(battle, 2)
        assert [caster.characteristic(name) for name in ("A", "S", "WS")] == [2, 5, 5]
        next_turn(battle, 2)
    assert not caster.timed


# Necromancy


def test_lifestealer_passes_his_maximum_but_only_heals_a_liche():
    with casting("lifestealer", enemies=ARMOURED, injury=[5]) as battle:
        cast(battle, "b1")
    assert battle.models["a1"].state.wounds == 2
    with casting("lifestealer", caster="liche", injury=[1]) as battle:
        cast(battle, "b1")
    assert battle.models["a1"].state.wounds == 4


@pytest.mark.parametrize("spell", ["re-animation", "restless-reanimation"])
def test_re_animation_raises_only_one_who_has_just_fallen(spell):
    with casting(spell, friends=["2 zombie"], at={"a2": (30, 30), "a3": (32, 30)}) as battle:
        put_down(battle, battle.models["a3"], "out-of-action")
        next_turn(battle)
        put_down(battle, battle.models["a2"], "out-of-action")
        next_turn(battle)
        assert legal(battle, "shots", "a1") == [f"cast:{spell}@a2"]
        zombie = cast(battle, "a2")
    assert zombie.standing
    assert not zombie.foes
    assert dist(zombie.at, (10, 10, 0)) <= 7
    assert losses(battle, zombie.side).lost == 1
    assert "spared" in facts(battle)


def test_one_who_was_spared_makes_no_injury_roll():
    game = PostGame(warband("undead", "vampire"), fell("a/w1"), fact("spared", "a/w1")).injuries()
    assert game.warrior().traits == ()


def test_reanimation_mends_a_wight():
    with casting(
        "restless-reanimation", friends=["wight: condition.stolen-life"], at={"a2": (10, 13)}
    ) as battle:
        hit(battle, battle.models["a2"], A_WOUND)
        assert cast(battle, "a2").state.wounds == 2


@pytest.mark.parametrize("spell", ["death-vision", "deathly-visage"])
def test_death_vision(spell):
    with casting(spell) as battle:
        caster, enemy = cast(battle), battle.models["b1"]
    assert fears(enemy.fighter, enemy.state, caster.fighter, caster.state)


@pytest.mark.parametrize(
    ("spell", "servant"), [("call-of-vanhel", "zombie"), ("restless-call-of-vanhel", "skeleton")]
)
def test_call_of_vanhel_charges_no_farther_than_his_movement(spell, servant):
    with casting(spell, friends=[servant], at={"a2": (14, 14.7)}, fear=[1, 1]) as battle:
        assert cast(battle, "a2").foes == ("b1",)
    with casting(spell, friends=[servant], at={"a2": (10, 15)}) as battle:
        called = cast(battle, "a2")
    assert not called.foes
    assert dist(called.at, (10, 15, 0)) == pytest.approx(4)


def test_living_horror_freezes_one_who_has_wounds_left():
    tough = ["reikland-champion: condition.stolen-life"]
    with casting(
        "living-horror", enemies=tough, against_leadership=[6], leadership=[6, 6]
    ) as battle:
        cast(battle, "b1")
        next_turn(battle)
        assert not legal(battle, "moves", "b1")
        next_turn(battle)
    assert not battle.models["b1"].timed


# Chaos Rituals


@pytest.mark.parametrize(("enemy", "stance"), [("ghoul", "stunned"), ("zombie", "knocked-down")])
def test_vision_of_torment(enemy, stance):
    with casting("vision-of-torment", enemies=[enemy]) as battle:
        assert cast(battle, "b1").state.stance == stance


def test_eye_of_god():
    with casting("eye-of-god", eye_of_god=[1]) as battle:
        assert cast(battle, "b1").state.out
    assert "spared" in facts(battle)
    with casting("eye-of-god", eye_of_god=[5]) as battle:
        assert cast(battle, "a1").fighter.profile == (4, 3, 3, 3, 3, 1, 3, 2, 7)
    with casting("eye-of-god", eye_of_god=[6]) as battle:
        assert cast(battle, "a1").fighter.profile == (5, 4, 4, 4, 4, 2, 4, 2, 8)
        next_turn(battle, 2)
    assert not legal(battle, "shots", "a1")


def test_dark_blood_at_worst_stuns_its_caster():
    with casting("dark-blood", spell_hits=[1], to_wound=[2], injury=[1, 6]) as battle:
        assert cast(battle, "b1").state.stance == "knocked-down"
    assert battle.models["a1"].state.stance == "stunned"


def test_lure_of_chaos_turns_him_until_he_passes_a_test():
    at = TOUCHING | {"b2": (16, 10)}
    with casting("lure-of-chaos", at=at, wills=[4, 3], leadership=[4, 4, 3, 4]) as battle:
        victim = cast(battle, "b1")
        assert (victim.foes, victim.at.x) == ((), 12)
        next_turn(battle, 2)
        assert legal(battle, "charges", "b1") == ["charge@b2"]
        next_turn(battle)
    assert victim.side == victim.warband


def test_word_of_pain_hits_friend_and_foe_but_not_the_caster():
    at = {"a2": (10, 14), "b1": (14, 10), "b2": (10, 5.9)}
    with casting("word-of-pain", friends=["dreg"], at=at, to_wound=[4, 4], injury=[5, 5]) as battle:
        cast(battle)
    assert [model.id for model in battle.models.present] == ["a1", "b2"]


# The Horned Rat


def test_warpfire_splashes():
    at = {"b2": (15, 12.9), "b3": (15, 6.9)}
    with casting("warpfire", at=at, spell_hits=[1], to_wound=[3, 3], injury=[5]) as battle:
        assert cast(battle, "b1").state.out
    assert "#2 takes 1 S3 hit" in account(battle)


def test_children_of_the_horned_rat_come_before_the_battle():
    with casting("children-of-the-horned-rat", cast=[], summoned=[2]) as battle:
        run(battle, "begin")
    rats = battle.models.friends(battle.models["a1"])
    assert [("is.giant-rat" in rat.facts, rat.who) for rat in rats] == [(True, None)] * 2
    assert losses(battle, rats[0].side).size == 1
    assert not legal(battle, "shots", "a1")


def test_black_fury():
    with casting("black-fury", at={"b1": (22, 10)}) as battle:
        cast(battle, "b1")
        caster = battle.models["a1"]
        assert (caster.foes, caster.fighter.profile.A, caster.fighter.profile.S) == (("b1",), 3, 4)
        next_turn(battle)
    assert not caster.timed


def test_eye_of_the_warp():
    script = {"leadership": [4, 4], "to_wound": [3, 1], "flee": [2, 2]}
    with casting("eye-of-the-warp", at=TOUCHING | {"b2": (10, 12)}, **script) as battle:
        cast(battle)
    assert battle.models["b1"].fleeing


def test_sorcerers_curse_lasts_through_his_next_turn():
    with casting("sorcerers-curse", enemies=ARMOURED) as battle:
        target = cast(battle, "b1")
        next_turn(battle)
        assert blow(battle, "b1", "a1").blow.hit.reroll_success
        assert blow(battle).blow.save.reroll_success
        next_turn(battle)
    assert not target.timed


# Prayers of Sigmar


def test_hammer_of_sigmar_is_rolled_for_again_and_leaves_him_free_to_pray():
    with casting("hammer-of-sigmar", cast=[6, 6, 3, 4, 3, 3]) as battle:
        caster = cast(battle)
        next_turn(battle, 2)
        assert (blow(battle).strength.value, blow(battle).blow.wounds_each) == (5, 2)
        assert legal(battle, "shots", "a1")
        next_turn(battle, 2)
    assert not caster.timed


def test_hearts_of_steel():
    at = {"a2": (10, 19), "a3": (10, 30)}
    with casting("hearts-of-steel", friends=["dreg", "dreg"], at=at, rout=[4, 4]) as battle:
        caster, near, far = cast(battle), battle.models["a2"], battle.models["a3"]
        run(battle, "end-of-turn")
        assert near.held("condition.steeled")
        assert not far.held("condition.steeled")
        assert passes(battle, far, "rout")
        put_down(battle, caster, "knocked-down")
        run(battle, "end-of-turn")
    assert not near.timed


def test_soulfire_is_stronger_on_the_undead():
    with casting("soulfire", enemies=["zombie"], to_wound=[2], injury=[5]) as battle:
        cast(battle)
    assert battle.models["b1"].state.out


def test_shield_of_faith_fades_on_a_two():
    with casting("shield-of-faith", fades=[3, 2]) as battle:
        caster = cast(battle)
        next_turn(battle, 2)
        assert caster.value(SPELL_SAVE) == 6
        next_turn(battle, 2)
    assert not caster.timed


def test_healing_hand():
    at = {"a2": (10, 12), "a3": (10, 8)}
    with casting("healing-hand", friends=["vampire", "dreg"], at=at) as battle:
        hit(battle, battle.models["a2"], A_WOUND)
        put_down(battle, battle.models["a3"], "stunned")
        assert cast(battle, "a2").state.wounds == 2
    assert battle.models["a3"].standing


@pytest.mark.parametrize("spell", ["armour-of-righteousness", "scabrous-hide"])
def test_a_save_of_two_until_his_next_shooting_phase(spell):
    with casting(spell, caster="necromancer: shield, skill.warrior-wizard") as battle:
        caster = cast(battle)
        next_turn(battle)
        assert save(caster) == 2
        assert ("has.fear" in caster.facts) == (spell == "armour-of-righteousness")
        next_turn(battle)
    assert save(caster) == 6


# Waaagh! Magic


def test_ledz_go_hurries_even_a_great_weapon():
    friends, at = ["orc-boy: double-handed-weapon", "dreg"], {"a2": (10, 14), "a3": (10, 8)}
    with casting("ledz-go", friends=friends, at=at) as battle:
        cast(battle)
        run(battle, "end-of-turn")
    assert [battle.models[each].value(STRIKE_RANK) for each in ("a2", "a3")] == [1, 0]


def test_oi_gerroff():
    with casting("oi-gerroff", pushed=[4]) as battle:
        assert cast(battle, "b1").at.x == pytest.approx(19)
    with casting("oi-gerroff", at={"b2": (18, 10)}, pushed=[4], to_wound=[3, 3]) as battle:
        assert cast(battle, "b1").at.x == pytest.approx(17, abs=0.1)


def test_fooled_ya():
    with casting("fooled-ya", at=TOUCHING) as battle:
        assert not cast(battle).foes
        next_turn(battle)
    assert not legal(battle, "charges", "b1")


def test_clubba_lasts_until_he_is_wounded():
    with casting("clubba", injury=[1]) as battle:
        caster = cast(battle)
        assert (blow(battle).strength.value, caster.value(ATTACKS_MADE, base=1)) == (5, 2)
        hit(battle, caster, A_WOUND)
    assert not caster.timed


def test_fire_of_gork_turns_to_the_next_once_the_first_is_down():
    script = {"spell_hits": [1, 1], "to_wound": [4, 4], "injury": [1, 5]}
    with casting("fire-of-gork", at={"b2": (10, 18)}, **script) as battle:
        cast(battle, "b1")
    assert battle.models["b2"].state.out


# Nurgle Rituals


def test_daemonic_vigour():
    with casting("daemonic-vigour", friends=["nurgling"], at={"a2": (10, 18)}) as battle:
        assert save(battle.models["a2"]) == 5
        cast(battle)
    assert save(battle.models["a2"]) == 4


def test_stench_of_nurgle():
    with casting("stench-of-nurgle", at={"b2": (10, 15)}, toughness=[4, 3]) as battle:
        cast(battle)
    assert [battle.models[each].fighter.profile.A for each in ("b1", "b2")] == [0, 1]


def test_nurgles_rot_goes_on_the_roster():
    with casting("nurgles-rot", at=TOUCHING, toughness=[4]) as battle:
        cast(battle)
    assert battle.models["b1"].held("injury.the-rot")


# Prayers of Taal


def test_stags_leap():
    with casting("stags-leap", at={"b1": (20, 10)}) as battle:
        cast(battle, "b1")
    assert blow(battle).strength.value == 4


def test_blessed_ale():
    with casting("blessed-ale", caster="liche", at=TOUCHING) as battle:
        hit(battle, battle.models["a1"], Hit(0, "Two wounds", 2, saves=False, wounds=True))
        assert cast(battle, "a1").state.wounds == 4
    assert battle.models["b1"].fighter.profile.A == 0


def test_bears_paw():
    with casting("bears-paw", friends=["dreg"], at={"a2": (10, 16)}) as battle:
        assert cast(battle, "a2").fighter.profile.S == 5


def test_earthshudder_brings_a_building_down_once():
    outline = rectangle(13, 8, 18, 14)
    house = Building(id="house", name="house", outline=outline)
    table = Tabletop(Board(floors=(Floor(outline=outline, z=3),), buildings=(house,)))
    script = {"cast": [6] * 4, "to_wound": [3, 4], "fall": [1], "injury": [1]}
    with casting("earthshudder", table=table, at={"b1": (15, 10, 3)}, **script) as battle:
        cast(battle)
        assert (battle.models["b1"].at.z, battle.models["b1"].standing) == (0, False)
        next_turn(battle, 2)
        cast(battle)


def test_tanglefoot_spares_jaegers():
    with casting("tanglefoot", friends=["jaeger"], at={"a2": (10, 15)}) as battle:
        cast(battle)
        next_turn(battle)
        order(battle, "b1", "walk", [25, 10])
    assert battle.models["b1"].at.x == pytest.approx(17)
    assert not battle.models["a2"].timed


# Dark Elf Magic


def test_doombolt_leaps_on_and_weakens():
    at = {"b1": (20, 10), "b2": (24, 10), "b3": (29, 10)}
    with casting("doombolt", at=at, to_wound=[2, 3, 3], leap=[4, 4], injury=[5, 5]) as battle:
        cast(battle, "b1")
    assert [model.id for model in battle.models.present] == ["a1", "b3"]


def test_dark_word_of_pain():
    with casting("dark-word-of-pain", leadership=[4, 4]) as battle:
        target = cast(battle, "b1")
        next_turn(battle)
        assert blow(battle, "b1", "a1").blow.wound.reroll_success
        order(battle, "b1", "charge@a1")
    assert not target.foes


def test_soul_stealer_gives_one_wound_at_most():
    script = {"cast": [6] * 4, "to_hit": [4, 4]}
    with casting("soul-stealer", enemies=["liche"], at=TOUCHING, **script) as battle:
        cast(battle, "b1")
        next_turn(battle, 2)
        assert cast(battle, "b1").state.wounds == 2
    assert battle.models["a1"].state.wounds == 2


def test_flamesword():
    with casting("flamesword", caster="necromancer: sword", enemies=ARMOURED) as battle:
        cast(battle, "a1")
    assert (blow(battle).strength.value, blow(battle).blow.save.score) == (5, 7)


def test_deathspasm():
    with casting("deathspasm", enemies=["liche"], injury=[5]) as battle:
        assert cast(battle, "b1").state.out
    assert battle.models["a1"].state.stance == "knocked-down"
