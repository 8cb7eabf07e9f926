"""The unofficial lists' special rules, on the table."""

import pytest

from tests.support.battles import account, kinds, order, run, staged
from tests.support.post_game import having
from tests.support.warbands import faults, reikland, warband
from wyrdhouse.battle import triggers
from wyrdhouse.battle.form import absentees
from wyrdhouse.battle.harm import hit, put_down
from wyrdhouse.battle.melee import make_contact
from wyrdhouse.battle.morale import leadership, losses
from wyrdhouse.battle.turns import write_report
from wyrdhouse.combat import Hit
from wyrdhouse.dice import Scripted
from wyrdhouse.packs.core.battle.fear import is_afraid_of

HOUND = "cold-one-beasthound"


def in_contact(battle, charger, *targets):
    for target in targets:
        make_contact(battle, battle.models[charger], battle.models[target])
    return battle


def test_a_shade_is_found_an_inch_later():
    found = []
    for kind in ("shade", "corsair"):
        battle = staged(warband("dark-elves", kind), reikland(), a1=(10, 10), b1=(14.5, 10))
        hider = battle.models["a1"]
        hider.state = hider.state.marked("hidden")
        battle.sight = lambda *_, **__: None
        battle.fire(triggers.HAS_MOVED, battle.models["b1"])
        found.append(not hider.hidden)
    assert found == [False, True]


def test_scaly_skin_saves_on_six_against_any_strength():
    with Scripted(to_wound=[4], save=[6]) as dice:
        elves = warband("dark-elves", "beastmaster", HOUND)
        battle = staged(elves, reikland(), dice=dice, a2=(10, 10))
        assert hit(battle, battle.models["a2"], Hit(7, "A rock")).wounds == 0


def test_a_hound_leans_on_the_beastmaster_alone():
    elves = warband("dark-elves", "high-born", "beastmaster", HOUND)
    near = staged(elves, reikland(), a1=(10, 12), a2=(10, 15), a3=(10, 10))
    far = staged(elves, reikland(), a1=(10, 12), a2=(10, 25), a3=(10, 10))
    assert [leadership(each, each.models["a3"]) for each in (near, far)] == [8, 4]


@pytest.mark.parametrize(
    "band",
    [
        ("dark-elves", "beastmaster", HOUND),
        ("norse-explorers", "wulfen", "norse-wolf"),
        ("restless-dead", "liche", "scarecrow"),
    ],
)
def test_a_beast_misses_the_battles_that_its_master_misses(band):
    band = warband(*band)
    assert absentees(band) == ()
    assert absentees(having(band, "w1", misses=1)) == ("w1", "w2")


def test_animals_fear_a_beastlash_and_men_do_not():
    hunters = warband("witch-hunters", "warhound", "zealot")
    models = staged(warband("dark-elves", "beastmaster: beastlash"), hunters).models
    assert [is_afraid_of(models[each], models["a1"]) for each in ("b1", "b2")] == [True, False]


def test_fury_of_khaine_carries_him_into_the_next_round_as_a_charger():
    elves = warband("dark-elves", "high-born: skill.fury-of-khaine")
    with Scripted(to_hit=[4, 1, 1], to_wound=[4], injury=[6], save=[1]) as dice:
        battle = staged(elves, reikland(), dice=dice, a1=(10, 10), b2=(11, 10), b3=(10, 14))
        run(in_contact(battle, "a1", "b2"), "close-combat")
        assert battle.models["a1"].foes == ("b3",)
        battle.fire(triggers.ROUND_BEGINS, battle.models["a1"])
        assert "charging" in battle.models["a1"].facts
        run(battle, "close-combat")


def test_the_condemned_and_the_spawn_fight_with_what_they_roll():
    band = warband("marauders-of-chaos", "condemned", "spawn-of-chaos")
    with Scripted(rolled=[6, 1, 5, 3, 2, 2, 6]) as dice:
        battle = staged(band, reikland(), dice=dice, a1=(10, 10), a2=(20, 10))
        run(battle, "start-of-turn")
        battle.fire(triggers.ROUND_BEGINS, battle.models["a2"])
    condemned, spawn = battle.models["a1"], battle.models["a2"]
    assert [condemned.characteristic(name) for name in ("WS", "S", "T", "A")] == [6, 1, 5, 3]
    assert [spawn.characteristic(name) for name in ("M", "A")] == [4, 7]


def test_a_barbed_whip_enrages_the_hounds_near_it():
    band = warband("marauders-of-chaos", "marauder-champion: barbed-whip", "2 warhound-of-chaos")
    battle = staged(band, reikland(), a1=(10, 10), a2=(14, 10), a3=(20, 10))
    run(battle, "start-of-turn")
    assert [battle.models[each].characteristic("A") for each in ("a2", "a3")] == [2, 1]


def test_a_sweeping_blow_fells_a_second_enemy():
    hero = "marauder-champion: double-handed-weapon, skill.strongman, skill.sweeping-blow"
    with Scripted(to_hit=[4, 4], to_wound=[2, 2], injury=[6, 6]) as dice:
        band = warband("marauders-of-chaos", hero)
        battle = staged(band, reikland(), dice=dice, a1=(10, 10), b2=(11, 10), b3=(10, 11))
        run(in_contact(battle, "a1", "b2", "b3"), "close-combat")
    assert kinds(battle).count("out-of-action") == 2


@pytest.mark.parametrize(("second", "falls"), [(5, True), (4, False)])
def test_a_rapier_that_fails_to_wound_strikes_again_at_minus_one(second, falls):
    rest = {"to_wound": [1, 4], "save": [1], "injury": [6]} if falls else {"to_wound": [1]}
    with Scripted(to_hit=[4, second, *[1] * (not falls)], **rest) as dice:
        band = warband("merchant-caravans", "merchant: rapier")
        band = having(band, "w1", equipment=band.roster.warriors[0].equipment[:1])
        battle = staged(band, reikland(), dice=dice, a1=(10, 10), b2=(11, 10))
        run(in_contact(battle, "a1", "b2"), "close-combat")
    assert battle.models["b2"].state.out is falls


def test_a_bribe_spares_the_rout_test():
    band = warband("merchant-caravans", "merchant: skill.bribery", "3 sell-sword", gold=12)
    battle = staged(band, reikland(), a1=(10, 10), a2=(12, 10), a3=(14, 10), a4=(16, 10))
    side = battle.progress.order[0]
    put_down(battle, battle.models["a4"], "out-of-action")
    assert losses(battle, side).broken
    run(battle, "rout-tests")
    assert not losses(battle, side).broken
    assert battle.bands[side].roster.gold == 2


def undead(*skills):
    return warband("restless-dead", f"liche: {', '.join(skills)}", "scarecrow", "2 zombie")


def test_a_scarecrow_rerolls_its_fall_unless_it_burns():
    with Scripted(to_wound=[4, 4], injury=[6, 1, 6]) as dice:
        battle = staged(undead(), reikland(), dice=dice, a2=(10, 10))
        scarecrow = battle.models["a2"]
        assert not hit(battle, scarecrow, Hit(3, "A stone")).state.out
        assert hit(battle, scarecrow, Hit(3, "A torch", facts=frozenset({"fire"}))).state.out


def test_a_spell_meets_a_scarecrows_toughness_of_six():
    with Scripted(to_wound=[5]) as dice:
        battle = staged(undead(), reikland(), dice=dice, a2=(10, 10))
        bolt = Hit(4, "A bolt", facts=frozenset({"spell"}))
        assert hit(battle, battle.models["a2"], bolt).wounds == 0


@pytest.mark.parametrize(("faces", "falls"), [([4, 4], False), ([5, 4], True)])
def test_a_scarecrow_falls_if_its_wounded_maker_fails_his_test(faces, falls):
    with Scripted(to_wound=[4], leadership=faces) as dice:
        battle = staged(undead(), reikland(), dice=dice, a1=(10, 10), a2=(30, 10))
        hit(battle, battle.models["a1"], Hit(3, "A stone"))
    assert battle.models["a2"].state.out is falls


def test_each_scarecrow_needs_its_own_maker():
    band = warband("restless-dead", "liche", "scarecrow", "scarecrow")
    assert "Each Scarecrow needs" in faults(band)


def test_a_deathspeaker_raises_zombies_who_are_on_no_roster():
    with Scripted(deathspeaker=[2]) as dice:
        battle = staged(undead("skill.deathspeaker"), reikland(), dice=dice)
        battle.fire(triggers.MUSTERS, battle.models["a1"])
    assert [m.guest.type for m in battle.models.values() if m.guest] == ["zombie", "zombie"]


def test_a_corpse_bomb_bursts_in_a_charge_and_is_gone_for_good():
    with Scripted(blast=[1], blast_hits=[1], to_wound=[3], injury=[6]) as dice:
        band = undead("skill.corpse-bomb")
        battle = staged(band, reikland(), dice=dice, a3=(10, 10), b2=(15, 10), b3=(20, 10))
        battle.fire(triggers.MUSTERS, battle.models["a1"])
        order(battle, "a3", "charge@b2")
    assert [model.id for model in battle.models.present] == ["b3"]
    assert [(e.kind, e.count) for e in write_report(battle).sides[0].effects] == [("leave", 1)]


def test_a_wraith_touch_wounds_outright_and_heals_the_liche():
    with Scripted(to_hit=[4], injury=[6], fear=[1, 1]) as dice:
        band = undead("skill.wraith-touch")
        battle = staged(band, reikland(), dice=dice, a1=(10, 10), b2=(11, 10))
        liche = battle.models["a1"]
        liche.state = liche.state._replace(wounds=2)
        run(in_contact(battle, "a1", "b2"), "close-combat")
    assert liche.state.wounds == 3, account(battle)
