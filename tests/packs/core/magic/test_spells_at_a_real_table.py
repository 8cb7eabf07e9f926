"""Spells that measure or move, worked out with players at a real table."""

import pytest

from tests.support.battles import account, at_a_real_table
from tests.support.warbands import warband
from wyrdhouse.dice import Scripted
from wyrdhouse.packs.core.magic.casting import attempt_spell
from wyrdhouse.warband.traits import SPELL


def cast(spell, target=None, enemies="3 reikland-warrior", **script):
    """a1 casts it on a double 6, and every die and answer of the script must be used."""
    bands = warband("undead", f"necromancer: spell.{spell}"), warband("reikland", enemies)
    with Scripted(**{"cast": [6, 6]} | script) as dice:
        game = at_a_real_table(*bands, dice=dice)
        attempt_spell(
            game, game.models["a1"], game.rules.get(SPELL, spell), game.models.get(target)
        )
    return game


def fallen(game):
    return [model.id for model in game.models.values() if model.state.out]


@pytest.mark.parametrize(
    ("obstacle", "hit"), [("nothing", []), ("drop", []), ("wall", ["b1"]), ("b2", ["b1", "b2"])]
)
def test_one_who_is_thrown_back_is_hit_by_what_stops_him(obstacle, hit):
    dice = {"to_wound": [4] * len(hit), "injury": [5] * len(hit)}
    game = cast("oi-gerroff", "b1", pushed=[3], obstacle=[obstacle], **dice)
    assert 'is thrown back: move him 3" straight away' in account(game)
    assert fallen(game) == hit
    assert ("falls: he takes D3 hits" in account(game)) == (obstacle == "drop")


def test_the_earthshudder_hits_the_enemies_at_the_building_and_drops_those_on_it():
    game = cast("earthshudder", collapse=[["a1", "b2"]], to_wound=[4], injury=[5])
    assert fallen(game) == ["b2"]
    assert account(game).count("is above the ground, he falls") == 1


def test_the_second_bolt_goes_to_the_enemy_whom_the_players_find_next_closest():
    script = {"spell_hits": [1, 1], "to_wound": [1, 4], "injury": [5], "spell_target": ["b3"]}
    assert fallen(cast("fire-of-gork", "b1", **script)) == ["b3"]


def test_a_doombolt_leaps_to_the_nearest_of_those_in_range():
    script = {"to_wound": [6, 6], "injury": [5, 5], "leap": [4], "nearest": ["b3", "none"]}
    assert fallen(cast("doombolt", "b1", **script)) == ["b1", "b3"]


@pytest.mark.parametrize(("fear", "foes"), [([1, 1], ("b1",)), ([6, 6], ())])
def test_a_flying_charge_on_a_fearsome_enemy_takes_a_fear_test(fear, foes):
    game = cast("flight-of-zimmeran", "b1", "zombie", fear=fear)
    assert game.models["a1"].foes == foes
    assert ("in base contact with" in account(game)) == bool(foes)


def test_a_flight_with_no_target_tells_how_far_he_may_go():
    assert 'Place him up to 12" from where he stands.' in account(cast("flight-of-zimmeran"))


@pytest.mark.parametrize(("near", "script"), [("yes", {}), ("no", {"leadership": [6, 6]})])
def test_frenzy_shields_him_from_dread_only_with_an_enemy_in_charge_range(near, script):
    frenzied = "reikland-champion: ability.frenzy"
    game = cast("dread-of-aramar", "b1", frenzied, frenzy=[near], **script)
    assert game.models["b1"].fleeing == (near == "no")


def test_the_players_are_told_where_to_put_the_summoned():
    game = cast("children-of-the-horned-rat", cast=[], summoned=[1])
    assert len(game.models.forces(game.models["a1"].side)) == 2
    assert f'Place him within 6" of {game.models["a1"].name}.' in account(game)
