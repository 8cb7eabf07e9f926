"""The Chapel Guard's special rules, and the Lady's Prayers."""

from contextlib import contextmanager

import pytest

from tests.support.battles import account, legal, order, run
from tests.support.fights import attack, needs
from tests.support.fights import order as blows
from tests.support.in_order import Aftermath, holds, scene
from tests.support.magic import cast, next_turn
from tests.support.post_game import having
from tests.support.warbands import faults, gear, reikland, warband
from wyrdhouse.battle import triggers
from wyrdhouse.battle.harm import hit, put_down
from wyrdhouse.battle.morale import passes
from wyrdhouse.combat import Hit
from wyrdhouse.combat.stats import SPELL_SAVE
from wyrdhouse.packs.core.battle.fear import CHARGES_FEARLESSLY
from wyrdhouse.packs.core.battle.fleeing import IGNORES_ALL_ALONE
from wyrdhouse.warband import offers, prices


def guard(*warriors, **fields):
    return warband("bretonnian-chapel-guard", *warriors, **fields)


@pytest.mark.parametrize(
    ("bought", "price"), [("heavy-armour", 25), ("heavy-armour, warhorse", 90)]
)
def test_the_lords_boon_halves_one_price(bought, price):
    knight = guard(f"chapel-knight-errant: {bought}").sheet("w1")
    assert prices.model_cost(knight, starting=True) == 35 + price


@pytest.mark.parametrize(
    ("bought", "battles", "boons"),
    [
        ("light-armour", 0, ["light-armour"]),
        ("heavy-armour, warhorse, barding", 0, ["warhorse"]),
        ("heavy-armour", 1, []),
    ],
)
def test_a_first_knights_boon_is_never_sold(bought, battles, boons):
    band = guard(f"chapel-questing-knight: {bought}", battles=battles)
    game = Aftermath(band).then("injuries")
    assert {each.item for each in game.warrior().equipment if each.bound} == {"dagger", *boons}
    assert game.items() == Aftermath(band).items()


def test_a_later_knight_is_offered_his_boon():
    game = Aftermath(guard("chapel-questing-knight", "chapel-knight-errant", gold=30))
    game.hired("w2", "Heavy armour")
    assert (game.a.gold, game.items("w2")) == (5, ["dagger", "heavy-armour"])


@pytest.mark.parametrize(
    ("warrior", "rule"),
    [
        ("chapel-questing-knight: lance", "Vow of Poverty"),
        ("chapel-knight-errant: helmet", "Vain"),
        ("chapel-knight-errant: dark-venom", "Chivalry"),
    ],
)
def test_a_knight_does_without(warrior, rule):
    assert rule in faults(guard(warrior), new=False)


@pytest.mark.parametrize(("die", "must_charge"), [(3, False), (4, True)])
def test_a_knight_errant_must_charge_unless_he_passes_a_test(die, must_charge):
    with scene(guard("chapel-knight-errant"), "Hold back on a Ld test", die, 4) as (battle, him, _):
        run(battle, "start-of-turn", *["charges"] * must_charge)
        assert (bool(him.value(CHARGES_FEARLESSLY)), bool(him.foes)) == (must_charge, must_charge)


def test_a_squire_is_dubbed_in_place_of_his_first_advance():
    band = having(guard("chapel-questing-knight", "chapel-squire: bow, helmet"), "w2", experience=1)
    game = Aftermath(band).then("injuries").then("experience", 6, 6, "yes")
    assert (game.traits("w2")[0], game.items("w2")) == ("ability.chapel-dubbed", ["dagger"])
    assert offers.may_carry(game.sheet("w2"), gear("heavy-armour"))


@pytest.mark.parametrize(("knight", "move"), [("", 4), ("warhorse", 8)])
def test_a_squire_rides_only_if_the_knights_do(knight, move):
    band = guard("chapel-squire: horse", f"chapel-questing-knight: {knight}")
    with scene(band, a2=(20, 20)) as (battle, squire, _):
        battle.fire(triggers.BATTLE_BEGINS, squire)
        assert squire.characteristic("M") == move


def test_a_knight_is_never_all_alone():
    with scene(guard("chapel-knight-errant")) as (_, knight, _):
        assert knight.value(IGNORES_ALL_ALONE)


def test_a_pilgrim_is_stubborn_and_a_relic_makes_him_frenzied():
    with scene(guard("chapel-battle-pilgrim"), 6, 6, 1, 1) as (battle, pilgrim, _):
        assert passes(battle, pilgrim, "leadership")
        assert not pilgrim.effective.frenzied
    with scene(guard("chapel-battle-pilgrim: holy-relic")) as (_, pilgrim, _):
        assert pilgrim.effective.frenzied


def test_renowned_virtue_teaches_a_virtue():
    band = having(guard("chapel-questing-knight"), "w1", experience=23)
    game = (
        Aftermath(band)
        .then("injuries")
        .then("experience", 1, 1, "renowned-virtue", "virtue-of-valour")
    )
    assert game.traits() == ["skill.renowned-virtue", "skill.virtue-of-valour"]


def test_the_questing_vow_rerolls_a_test_against_a_horror():
    band, enemy = guard("chapel-questing-knight: skill.questing-vow"), warband("undead", "zombie")
    with scene(band, 6, 6, 1, 1, enemy=enemy, fighting=True) as (battle, knight, _):
        battle.fire(triggers.ROUND_BEGINS, knight)
        assert passes(battle, knight, "rout")


@pytest.mark.parametrize(
    ("armour", "strength", "save"),
    [
        ("kite shield", 3, 5),
        ("shield, untiring", 6, 6),
        ("heavy armour, untiring", 6, 5),
        ("light armour, untiring", 6, 6),
    ],
)
def test_a_knights_saves(armour, strength, save):
    assert needs(attack(f"S{strength}, mace", f"mace, {armour}"))["Armour save"] == save


def test_a_shield_bash_is_one_more_attack():
    assert blows("sword, shield, shield bash", "mace").count("A") == 2


@contextmanager
def praying(prayer, *script, **options):
    band = guard(f"chapel-damsel: spell.{prayer}", "chapel-knight-errant: lucky-charm")
    with scene(band, *script, a2=(10, 13), **options) as (battle, damsel, _):
        yield battle, damsel, battle.models["a2"]


def test_the_ladys_favours_are_lucky_charms():
    with praying("ladys-favours", 4, 3) as (battle, damsel, knight):
        cast(battle)
        assert [hit(battle, each, Hit(3, "A rock")).wounds for each in (damsel, knight)] == [0, 0]


def test_blessed_protection_reaches_her_friends():
    with praying("blessed-protection", 4, 4) as (battle, _, knight):
        cast(battle)
        run(battle, "start-of-shooting")
        assert knight.value(SPELL_SAVE) == 3


@pytest.mark.parametrize(("die", "is_engaged"), [(2, False), (6, True)])
def test_swiftstride_finishes_a_failed_charge(die, is_engaged):
    with praying("swiftstride", 3, 4, die) as (battle, _, knight):
        knight.state = knight.state.marked("failed-charge")
        cast(battle, "a2")
        assert (holds(knight, "swiftstride"), bool(knight.foes)) == (True, is_engaged)


@pytest.mark.parametrize(("dice", "shoots"), [((4, 4, 1), True), ((4, 5), False)])
def test_the_ladys_scorn_stops_a_shot(dice, shoots):
    with praying("ladys-scorn", 2, 3, *dice, enemy=reikland("bow")) as (battle, *_):
        cast(battle)
        order(battle, "b1", next(each for each in legal(battle, "shots", "b1") if "@a1" in each))
        assert ("shoots at" in account(battle)) == shoots


def test_the_elixir_of_life_raises_a_friend():
    with praying("elixir-of-life", 3, 4) as (battle, _, knight):
        put_down(battle, knight, "stunned")
        cast(battle, "a2")
        assert knight.standing


def test_a_guiding_vision_rerolls_a_die():
    with praying("guiding-vision", *[3, 3, 6, "yes", 1] * 2, b1=(40, 40)) as (battle, _, knight):
        for _ in range(2):
            cast(battle, "a2")
            assert passes(battle, knight, "initiative")
            next_turn(battle, 2)
