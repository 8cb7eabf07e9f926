import pytest

from tests.support.warbands import changed, reikland, warband
from wyrdhouse.warband import size
from wyrdhouse.warband.effects import Experience
from wyrdhouse.warband.rating import rating


@pytest.mark.parametrize(
    ("list_id", "warrior", "points"),
    [
        ("reikland", "reikland-captain", 25),
        ("reikland", "reikland-captain: warhorse, wardog", 35),
        ("reikland", "ogre-bodyguard", 25),
        ("reikland", "freelancer: warhorse", 21),
        ("skaven", "rat-ogre", 20),
        ("cult-of-the-possessed", "the-possessed", 13),
    ],
)
def test_what_a_warrior_adds_to_the_rating(list_id, warrior, points):
    assert rating(warband(list_id, warrior)).value == points


def test_a_groups_experience_counts_once_a_member():
    band = changed(warband("reikland", "5 reikland-warrior"), Experience(warrior="w1", amount=1))
    assert (rating(band).value, str(rating(band))) == (30, "Warrior: 5 × (5 + 1 XP) +30")


def test_hirelings_count_for_rout_tests_alone():
    band = reikland("", "3 reikland-warrior", "pit-fighter")
    counts = size.models(band), size.members(band).value, size.sale_size(band).value
    assert counts == (5, 4, 4)
    assert size.casualty(band.sheets[-1]) == 1


def test_a_wardog_takes_a_place_but_no_share_of_the_wyrdstone():
    band = reikland("wardog, horse")
    assert (size.members(band).value, size.sale_size(band).value) == (4, 3)


def test_animal_friendship_spares_two_wardogs():
    band = warband("ostlanders", "ostland-elder: wardog, wardog, wardog, skill.animal-friendship")
    assert size.members(band).value == 2


@pytest.mark.parametrize(
    ("list_id", "warriors", "most"),
    [
        ("reikland", ["reikland-captain: halfling-cookbook, halfling-cookbook"], 16),
        ("reikland", ["reikland-captain: halfling-cookbook", "halfling-scout"], 17),
        ("undead", ["vampire: halfling-cookbook"], 15),
        ("carnival-of-chaos", ["carnival-master: halfling-cookbook", "plague-cart"], 17),
        ("averlanders", ["3 averland-halfling"], 15),
    ],
)
def test_the_maximum_size(list_id, warriors, most):
    assert size.maximum_size(warband(list_id, *warriors)).value == most


def test_a_goblin_is_a_whole_model_but_half_a_casualty():
    band = warband("orc-mob", "orc-boss", "2 goblin-warrior")
    assert [size.size(sheet) for sheet in band.sheets] == [1, 1]
    assert [size.casualty(sheet) for sheet in band.sheets] == [1, 0.5]
