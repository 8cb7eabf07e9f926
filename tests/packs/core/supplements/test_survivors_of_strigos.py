"""The Survivors of Strigos, and their two lores."""

import pytest

from tests.support.battles import facts, legal, order
from tests.support.magic import cast, casting, next_turn
from tests.support.post_game import PostGame, fell, having
from tests.support.skirmishes import blow, profile, shot, skirmish
from tests.support.warbands import faults, warband
from wyrdhouse.battle import triggers
from wyrdhouse.battle.aura_range import spread_auras
from wyrdhouse.battle.harm import put_down
from wyrdhouse.battle.pools import POOL, points_left
from wyrdhouse.combat.stats import ATTACKS_MADE

LIST, STRIGOI = "survivors-of-strigos", "strigoi-vampire"
ARCHER = ["reikland-champion: sword, bow"]


@pytest.mark.parametrize(("enemy", "reroll"), [(("undead", "vampire"), 6), ((LIST, STRIGOI), 0)])
def test_he_hates_other_bloodlines(enemy, reroll):
    with skirmish((LIST, STRIGOI), enemy) as battle:
        battle.models["a1"].state = battle.models["a1"].state.marked("first-round")
        assert blow(battle).blow.hit.reroll_up_to == reroll


def test_the_warband_outlives_its_vampire():
    game = PostGame(warband(LIST, STRIGOI, "domnu"), fell("w1")).injuries(injury=[1, 1])
    assert game.a.leader == "w2"


def test_a_great_thirster_is_frenzied_from_a_kill_until_he_is_down():
    with skirmish((LIST, f"{STRIGOI}: skill.great-thirster")) as battle:
        vampire = battle.models["a1"]
        put_down(battle, battle.models["b1"], "out-of-action", vampire)
        assert vampire.value(ATTACKS_MADE, base=2) == 4
        put_down(battle, vampire, "knocked-down")
        assert vampire.value(ATTACKS_MADE, base=2) == 2


@pytest.mark.parametrize(("die", "wounds"), [(4, 1), (5, 2)])
def test_the_curse_of_the_revenant(die, wounds):
    ours = LIST, f"{STRIGOI}: skill.curse-of-the-revenant"
    with skirmish(ours, curse_of_the_revenant=[die]) as battle:
        vampire = battle.models["a1"]
        vampire.state = vampire.state._replace(wounds=1)
        battle.fire(triggers.RECOVERS, vampire)
    assert vampire.state.wounds == wounds


def test_dark_arts_brings_a_spell_at_once():
    game = PostGame(having(warband(LIST, STRIGOI), "w1", experience=23))
    game.play(advance=[5, 5], skill=["strigoi-dark-arts"], spell=[2])
    assert game.traits() == ["skill.strigoi-dark-arts", "spell.strigoi-winged-flight"]


@pytest.mark.parametrize(("kills", "shards"), [(0, 0), (2, 1)])
def test_light_fingers_find_one_shard(kills, shards):
    band = warband(LIST, STRIGOI, "domnu: skill.strigany-light-fingers")
    game = PostGame(band, *[fell("b/w3", "w2")] * kills).injuries()
    assert game.a.wyrdstone == shards


@pytest.mark.parametrize(("enemy", "need"), [("vampire", 3), ("ghoul", 4)])
def test_a_chest_talon_pierces_vampires(enemy, need):
    with skirmish((LIST, "domnu: chest-talon"), ("undead", enemy)) as battle:
        assert blow(battle).blow.wound.score == need


@pytest.mark.parametrize(("skill", "need"), [("", 6), ("skill.dodge", 4)])
def test_wristbands_add_to_dodge(skill, need):
    with skirmish(
        ("reikland", *ARCHER), (LIST, f"domnu: black-gold-wristbands, {skill}")
    ) as battle:
        assert shot(battle).blow.dodge == need


def test_a_cursed_book_spoils_blows():
    with skirmish((LIST, "domnu: cursed-book")) as battle:
        spread_auras(battle, lambda *_: True)
        assert blow(battle, "b1", "a1").blow.hit.score == 5


@pytest.mark.parametrize(("target", "die"), [("domnu", 5), ("strigany-seer: ring-of-strigos", 6)])
def test_the_least_die_that_wards_off_a_spell(target, die):
    ours = "undead", "necromancer: spell.fires-of-strigos"
    with skirmish(ours, (LIST, target), cast=[3, 4], spell_save=[die]) as battle:
        order(battle, "a1", "cast:fires-of-strigos@b1")
    assert battle.models["b1"].standing


@pytest.mark.parametrize(("enemy", "works"), [("dreg", True), ("vampire", False)])
def test_lifestealer_is_harder_against_a_vampire(enemy, works):
    ours = LIST, f"{STRIGOI}: skill.strigoi-dark-arts, spell.strigoi-lifestealer"
    with skirmish(ours, ("undead", enemy), cast=[5, 5], injury=[1] * works) as battle:
        order(battle, "a1", "cast:strigoi-lifestealer@b1")
    assert ("spell-cast" in facts(battle), battle.models["a1"].state.wounds) == (works, 2 + works)


def test_winged_flight_reaches_eighteen_inches():
    with casting("strigoi-winged-flight", at={"b1": (28, 10)}) as battle:
        assert cast(battle, "b1").foes == ("a1",)


def test_scry_lends_d3_rerolls():
    with casting("strigany-scry", strigany_scry=[3]) as battle:
        seer = cast(battle, "a1")
    assert points_left(battle, seer.side, battle.rules.get(POOL, "strigany-scry"), seer) == 3


def test_the_blind_wander_until_the_seer_moves():
    with casting("strigany-dust-of-the-blind", enemies=ARCHER, strigany_blind=[1]) as battle:
        victim = cast(battle, "b1")
        battle.fire(triggers.MOVES_COMPELLED, victim)
        assert (victim.characteristic("WS"), victim.at.x) == (2, pytest.approx(19))
        battle.fire(triggers.MOVES, battle.models["a1"], "walk")
    assert victim.characteristic("WS") == 4


def test_three_hexes_last_through_his_next_turn():
    with casting("strigany-age-of-stone") as battle:
        victim = cast(battle, "b1")
        next_turn(battle)
        assert profile(victim, "M", "T", "W", "Ld") == [3, 2, 1, 6]
        next_turn(battle)
        assert not victim.timed
    with casting("strigany-curse") as battle:
        cast(battle, "b1")
        assert blow(battle, "b1", "a1").blow.wound.reroll_success
    with casting("strigany-warriors-bane", enemies=ARCHER) as battle:
        cast(battle, "b1")
        next_turn(battle)
        assert (legal(battle, "shots", "b1"), blow(battle, "b1", "a1").strength.value) == ([], 2)


def test_the_cure_of_thorns_passes_an_injury_to_an_enemy():
    with casting("cure-of-thorns", friends=["dreg"], at={"a2": (10, 14)}) as battle:
        put_down(battle, battle.models["a2"], "stunned")
        cast(battle)
    assert [battle.models[each].state.stance for each in ("a2", "b1")] == ["standing", "stunned"]


def test_a_strigoi_never_takes_up_a_weapon():
    band = warband(LIST, f"{STRIGOI}: skill.weapons-training, sword", "2 strigany")
    assert "Sword is ruled out" in faults(band, new=False)
    with skirmish((LIST, STRIGOI)) as battle:
        assert (blow(battle).strength.value, blow(battle).blow.save.score) == (4, 7)
