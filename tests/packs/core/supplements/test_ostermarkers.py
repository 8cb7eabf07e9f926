"""The Ostermarkers' stubbornness, dog and skill tables."""

import pytest

from tests.support.encounters import encounter
from tests.support.warbands import faults, warband
from wyrdhouse.battle.morale import passes
from wyrdhouse.warband import prices


@pytest.mark.parametrize(
    ("test", "dice", "passed"),
    [("rout", [6, 6, 1, 1], True), ("all-alone", [6, 6, 1, 1], True), ("fear", [6, 6], False)],
)
def test_they_reroll_only_rout_and_all_alone_tests(test, dice, passed):
    band = warband("ostermarkers", "ostermark-captain")
    with encounter(band, **{test.replace("-", "_"): dice}) as battle:
        assert passes(battle, battle.models["a1"], test) is passed


def test_the_captain_starts_with_one_free_dog():
    band = warband("ostermarkers", "ostermark-captain: wardog", "2 marienburg-warrior")
    assert (prices.cost(band).value, faults(band)) == (110, "")
    assert "one wardog" in faults(warband("ostermarkers", "ostermark-captain: wardog, wardog"))


@pytest.mark.parametrize(
    ("listed", "skills"),
    [
        ("ostermarkers", ("shooting", "strength")),
        ("ostermarkers-middenheim-skills", ("strength", "speed")),
        ("ostermarkers-marienburg-skills", ("shooting", "speed")),
    ],
)
def test_each_list_has_one_citys_skills(listed, skills):
    champion = warband(listed).types[1]
    assert (champion.skill_lists, champion.profile.S) == (("combat", *skills), 3)
