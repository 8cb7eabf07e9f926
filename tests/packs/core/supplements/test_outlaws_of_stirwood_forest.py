"""The Outlaws of Stirwood Forest, in both editions."""

import pytest

from tests.support.fights import aimed, man
from tests.support.warbands import faults, warband
from wyrdhouse import combat
from wyrdhouse.warband.training import learnable_skills

LIST = "outlaws-of-stirwood-forest"


@pytest.mark.parametrize(
    ("men", "fault"),
    [
        (["stirwood-cleric", "stirwood-marksman: long-bow, hunting-arrows"], ""),
        (["2 stirwood-outlaw"], "must carry a bow"),
        (["2 stirwood-outlaw: bow, short-bow"], "one missile weapon"),
        (["2 stirwood-outlaw: long-bow"], "not on the equipment list"),
        (
            ["stirwood-champion: bow", "stirwood-petty-thief: bow"] * 2 + ["stirwood-cleric"],
            "place of",
        ),
    ],
)
def test_what_an_outlaw_band_may_have(men, fault):
    found = faults(warband(LIST, "stirwood-leader: bow", *men))
    assert fault in found
    assert bool(found) == bool(fault)


def test_no_skill_lets_an_outlaw_use_a_crossbow():
    band = warband(
        LIST, "stirwood-leader: crossbow, skill.weapons-expert", "2 stirwood-outlaw: bow"
    )
    assert "ruled out by Archer" in faults(band, new=False)


def test_the_cleric_learns_neither_sorcery_nor_arcane_lore():
    skills = {each.id for each in learnable_skills(warband(LIST, "stirwood-cleric").sheet("w1"))}
    assert skills & {"sorcery", "arcane-lore", "haggle"} == {"haggle"}


def test_the_redux_keeps_long_bows_and_hunting_arrows_for_heroes():
    men = "stirwood-redux-leader: long-bow", "2 stirwood-redux-marksman: long-bow, hunting-arrows"
    found = faults(warband(f"{LIST}-redux", *men))
    assert "Long bow is not on" in found
    assert "Hunting arrows is for Heroes" in found


@pytest.mark.parametrize(
    ("ground", "inches", "need"), [("on.woods", 4, 5), ("on.woods", 3, 4), ("on.road", 4, 4)]
)
def test_a_forest_cloak_works_among_trees_and_from_afar(ground, inches, need):
    archer, outlaw = man("bow"), man("stirwood-leader, forest cloak")
    bow = aimed(archer, archer.fresh).guns[0]
    assert (
        combat.aim(archer, archer.fresh, bow, outlaw, outlaw.fresh.marked(ground), inches).need
        == need
    )
