"""The Protectorate of Sigmar."""

import pytest

from tests.support.battles import legal, order
from tests.support.post_game import PostGame, fell, having
from tests.support.skirmishes import blow, shot, skirmish
from tests.support.warbands import faults, warband
from wyrdhouse.battle import triggers
from wyrdhouse.battle.aura_range import spread_auras
from wyrdhouse.battle.morale import leadership, passes
from wyrdhouse.combat.stats import ATTACKS_MADE
from wyrdhouse.warband.size import maximum_of_type

LIST = "protectorate-of-sigmar"
PRIEST, ACOLYTE, HOUND = "protectorate-priest", "protectorate-acolyte", "protectorate-hound"


def test_the_most_experienced_acolyte_becomes_the_priest_and_may_take_a_prayer():
    band = warband(LIST, PRIEST, "protectorate-templar", ACOLYTE, ACOLYTE)
    game = PostGame(having(band, "w4", experience=3), fell("w1")).injuries(injury=[1, 1])
    assert game.a.leader == "w4"
    assert maximum_of_type(game.sheet("w3")).value == 3
    game.play("experience", protectorate_studying=["yes"], spell=[3])
    assert "spell.soulfire" in game.traits("w4")


def test_a_huntsman_takes_a_templars_place():
    templars = ["protectorate-templar"] * 2
    assert not faults(warband(LIST, PRIEST, *templars))
    assert "Huntsman takes" in faults(warband(LIST, PRIEST, *templars, "protectorate-huntsman"))


@pytest.mark.parametrize(
    ("enemy", "hates"),
    [
        (("skaven", "verminkin"), True),
        (("cult-of-the-possessed", "cult-brethren"), True),
        (("undead", "dreg"), False),
    ],
)
def test_a_templar_hates_chaos(enemy, hates):
    with skirmish((LIST, "protectorate-templar"), enemy) as battle:
        battle.models["a1"].state = battle.models["a1"].state.marked("first-round")
        assert bool(blow(battle).blow.hit.reroll_up_to) == hates


@pytest.mark.parametrize(("dice", "arrives"), [([2, 3], True), ([3, 3], False)])
def test_an_animal_tests_to_charge_the_huntsman(dice, arrives):
    ours, theirs = ("witch-hunters", "warhound"), (LIST, "protectorate-huntsman", HOUND)
    with skirmish(ours, theirs, at={"b2": (20, 10)}, leadership=dice) as battle:
        assert leadership(battle, battle.models["b2"]) == 7
        order(battle, "a1", "charge@b1")
    assert bool(battle.models["a1"].foes) == arrives


@pytest.mark.parametrize(("near", "dice"), [(True, [6, 6, 1, 1]), (False, [6, 6])])
def test_a_hound_near_the_priest_rerolls(near, dice):
    with skirmish((LIST, PRIEST, HOUND), at={"a2": (10, 20)}, leadership=dice) as battle:
        spread_auras(battle, lambda *_: near)
        assert passes(battle, battle.models["a2"], "leadership") == near


def test_one_sermon_gives_those_near_an_attack():
    ours = LIST, f"{PRIEST}: skill.rousing-sermon", ACOLYTE
    with skirmish(ours, at={"a2": (10, 12)}, asks=True, rousing_sermon=["yes"]) as battle:
        for _ in range(2):
            battle.fire(triggers.TURN_BEGINS, battle.models["a1"])
        spread_auras(battle, lambda *_: True)
    assert [battle.models[each].value(ATTACKS_MADE, base=1) for each in ("a1", "a2")] == [2, 2]


@pytest.mark.parametrize(("skill", "targets"), [("", 1), ("skill.sigmars-guidance", 2)])
def test_sigmars_guidance_passes_over_the_closest(skill, targets):
    ours = LIST, f"protectorate-huntsman: long-bow, {skill}"
    with skirmish(ours, at={"b2": (10, 18)}) as battle:
        assert len(legal(battle, "shots", "a1")) == targets


@pytest.mark.parametrize(("enemy", "strength"), [("zombie", 4), ("necromancer", 4), ("dreg", 3)])
def test_blessed_bolts(enemy, strength):
    ours = LIST, "protectorate-huntsman: long-bow, blessed-bolts"
    with skirmish(ours, ("undead", enemy)) as battle:
        assert shot(battle).strength.value == strength


@pytest.mark.parametrize(("shield", "move", "ward"), [("shield", 3, 7), ("shield-of-sigmar", 4, 6)])
def test_the_shield_of_sigmar(shield, move, ward):
    theirs = LIST, f"{PRIEST}: heavy-armour, {shield}"
    with skirmish(("reikland", "reikland-champion: bow"), theirs) as battle:
        assert battle.models["b1"].characteristic("M") == move
        assert (shot(battle).blow.ward, shot(battle).blow.save.score) == (ward, 4)
