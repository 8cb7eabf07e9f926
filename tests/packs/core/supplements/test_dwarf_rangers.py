"""The Runesmith's runes, and the Longbeards."""

import pytest

from tests.support.facing import begin, facing, has, sheet
from wyrdhouse.battle.morale import passes
from wyrdhouse.combat import stats
from wyrdhouse.warband import training

LIST = "dwarf-rangers"
BLOW = frozenset({"melee"})


def inscribing(rune, dice, /, *friends, again="", at=(), **script):
    ours = LIST, f"runesmith: axe, shield, spell.rune-of-{rune}, {again}", *friends
    script = {"rune": [f"rune-of-{rune}"], "inscription": dice} | script
    return facing(ours, at=at, answers=True, **script)


@pytest.mark.parametrize(
    ("rune", "difficulty", "stat", "with_it"),
    [
        ("stone", 8, stats.ARMOUR_SAVE, 1),
        ("sharpness", 6, stats.ARMOUR_PIERCING, 1),
        ("speed", 7, stats.BLOW_INITIATIVE, 2),
        ("warding", 8, stats.SPELL_SAVE, 1),
        ("accuracy", 9, stats.TO_HIT, 1),
        ("striding", 8, None, 1),
    ],
)
def test_a_rune_takes_on_its_difficulty(rune, difficulty, stat, with_it):
    def value(score):
        with inscribing(rune, [4, score - 4]) as battle:
            begin(battle)
            him = battle.models["a1"]
            return him.value(stat, BLOW, 2) if stat else him.characteristic("M")

    assert value(difficulty) - value(difficulty - 1) == with_it


def test_a_rune_that_is_learned_twice_is_easier():
    with inscribing("stone", [3, 4], again="spell.rune-of-stone") as battle:
        begin(battle)
        assert has(battle, "a1", "stone-rune")


@pytest.mark.parametrize(("rune", "piece"), [("sharpness", "axe"), ("stone", "shield")])
def test_a_fumble_destroys_the_piece(rune, piece):
    with inscribing(rune, [1, 1], broken=[piece] if piece == "axe" else []) as battle:
        begin(battle)
        assert [each.gear.item for each in battle.sides[battle.models["a1"].side].afterwards] == [
            piece
        ]


def test_an_apprentice_allows_a_second_inscription():
    choices = {"rune": ["rune-of-striding", "a2", "rune-of-striding"], "at": {"a2": (10, 12)}}
    with inscribing("striding", [6, 6, 6, 6], "apprentice-runesmith", **choices) as battle:
        begin(battle)
        assert [battle.models[each].characteristic("M") for each in ("a1", "a2")] == [4, 4]


def test_a_longbeard_throws_a_failed_test_again():
    with facing((LIST, "dwarf-longbeard"), fear=[6, 6, 4, 5]) as battle:
        assert passes(battle, battle.models["a1"], "fear")


def test_no_dwarf_learns_arcane_lore():
    skills = [each.id for each in training.learnable_skills(sheet(LIST, "runesmith"))]
    assert ("haggle" in skills, "arcane-lore" in skills, "sorcery" in skills) == (
        True,
        False,
        False,
    )
