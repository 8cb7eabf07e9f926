"""The special rules of the Druchii."""

import pytest

from tests.support.battles import run
from tests.support.face_offs import casts, face_off, is_spotted
from tests.support.fights import aimed, attack, man, needs, order, shot, struck
from tests.support.post_game import PostGame, fell
from tests.support.trading import stash
from tests.support.warbands import faults, warband
from wyrdhouse.battle.melee import BLIND_CHARGE
from wyrdhouse.battle.morale import leadership, passes
from wyrdhouse.combat.plan import against


def raiders(noble="", *others):
    return warband("druchii", f"druchii-noble: {noble}", *others, gold=0)


def test_slavers_sell_prisoners_and_fey_acuity_finds_one_more_shard():
    game = PostGame(raiders("", "druchii-lordling", "druchii-lordling"))
    game.play("exploration", exploration=[3, 3, 3], druchii_slavers=["yes"], sold=[4, 5, 6])
    assert (game.a.gold, game.a.wyrdstone) == (15, 3)


def test_the_will_to_survive_turns_death_into_a_rest():
    band = raiders("", "druchii-lordling: skill.druchii-will-to-survive")
    assert (
        PostGame(band, fell("w2"))
        .injuries(injury=[1, 1], will=[4, 4], rest=[2])
        .warrior("w2")
        .misses
        == 2
    )
    assert not PostGame(band, fell("w2")).injuries(injury=[1, 1], will=[4, 5]).a.find("w2")


def test_a_poisoner_brews_venom():
    game = PostGame(raiders("skill.druchii-poisoner"))
    game.play("rare-items", rare_items=["w1"], rare_item=["druchii-venom"], doses=[2])
    assert stash(game) == {"brewed-venom": 2}


def test_a_marksman_ignores_range_and_fires_three_times():
    who = man("druchii-noble, repeater-crossbow, marksman-of-naggaroth")
    standing, moving = (
        aimed(who, state, distance=20) for state in (who.fresh, who.fresh.marked("moved"))
    )
    assert (standing.shots, standing.need) == (3, 4)
    assert (moving.shots, moving.need) == (2, 5)


def test_their_gear():
    cloaked = "druchii-corsair, light-armour, druchii-sea-dragon-cloak"
    assert needs(attack("mace", cloaked))["Armour save"] == 5
    assert needs(shot("bow", cloaked))["Armour save"] == 4
    assert needs(attack("druchii-beastmaster, druchii-beastlash"))["To wound"] == 4
    assert needs(attack("druchii-noble, draich"))["To wound"] == 2
    assert order("druchii-noble, draich", "mace", marks=((), ())) == "AB"


def test_only_a_witch_elf_has_the_cheap_lotus():
    assert not faults(raiders("", "2 witch-elf: maibd-lotus"))
    assert faults(raiders("maibd-lotus", "2 witch-elf"))


def test_a_slavehound_heeds_only_its_beastmaster():
    assert "Beastmaster" in faults(raiders("", "2 slavehound"))
    ours = ("druchii", "druchii-noble", "druchii-beastmaster", "2 slavehound")
    with face_off(ours, at={"a2": (10, 30), "a3": (10, 12), "a4": (10, 32)}) as battle:
        assert [leadership(battle, battle.models[each]) for each in ("a3", "a4")] == [5, 8]


def test_the_pack_charges_what_a_hound_sees():
    with face_off(("druchii", "druchii-beastmaster", "slavehound"), at={"a2": (10, 14)}) as battle:
        master, prey = battle.models["a1"], battle.models["b1"]
        assert master.value(BLIND_CHARGE, prey.effective.as_enemy) == 4
        run(battle, "start-of-turn")
        assert master.value(BLIND_CHARGE, prey.effective.as_enemy) > 10
        assert passes(battle, master, "sense", prey.effective.as_enemy)


def test_a_shade_is_spotted_at_half_the_distance():
    assert [is_spotted(("druchii", "druchii-shade"), inches) for inches in (1, 2)] == [True, False]


@pytest.mark.parametrize(
    ("theirs", "is_hated"),
    [
        (("reikland", "elf-ranger"), True),
        (("dark-elves", "corsair"), False),
        (("wood-elves-of-athel-loren", "hunt-master"), False),
    ],
)
def test_they_hate_only_high_elves(theirs, is_hated):
    with face_off(("druchii", "druchii-noble"), theirs) as battle:
        him, foe = (battle.models[each].effective for each in ("a1", "b1"))
    assert ("hating" in against(him, foe)) == is_hated


@pytest.mark.parametrize("weapon", ["sword", "mace"])
@pytest.mark.parametrize(("die", "stance"), [(1, "knocked-down"), (2, "stunned")])
def test_darksteel_stuns_on_two_to_four(weapon, die, stance):
    blow = struck(f"druchii-noble, darksteel {weapon}", to_hit=[5], to_wound=[5], injury=[die])
    assert blow.harm.state.stance == stance


@pytest.mark.parametrize(
    ("spell", "dice", "script"),
    [
        ("druchii-doombolt", [4, 4], {"to_wound": [1]}),
        ("druchii-doombolt", [4, 3], {}),
        ("druchii-deathspasm", [4, 5], {"injury": [1]}),
        ("druchii-deathspasm", [4, 4], {}),
    ],
)
def test_doombolt_needs_eight_and_deathspasm_nine(spell, dice, script):
    with face_off(("druchii", "druchii-sorceress"), cast=dice, **script) as battle:
        assert casts(battle, spell, "b1") == bool(script)
