import pytest

from tests.support.post_game import having
from tests.support.warbands import reikland, warband
from wyrdhouse.warband import one_off


def faults(band, budget=1000):
    return " ".join(str(each) for each in one_off.problems(band, budget) if not each.is_warning)


def test_increases_and_skills_are_priced():
    band = having(reikland("skill.mighty-blow"), "w1", advances=("WS", "S", "W", "W"))
    assert one_off.cost(band).value == 60 + 2 * 25 + 15 + 25 + 20 + 30 + 40
    assert faults(band, 240) == ""
    assert "1 more than its budget" in faults(band, 239)


def test_marienburg_has_a_fifth_more():
    band = warband("marienburg", "marienburg-captain", "2 marienburg-warrior")
    assert (one_off.budget(band, 1000).value, one_off.budget(reikland(), 1000).value) == (
        1200,
        1000,
    )


def test_rare_gear_costs_its_chart_price():
    band = reikland("gromril-armour, gromril sword")
    assert (faults(band), one_off.cost(band).value) == ("", 110 + 150 + 40)


@pytest.mark.parametrize(
    ("band", "warrior", "advances", "fault"),
    [
        (reikland("skill.mighty-blow"), "w1", (), "must come with as many increases"),
        (reikland(), "w1", ("S", "S"), "above the maximum"),
        (reikland(), "w2", ("WS",), "only a Hero"),
        (
            reikland("", "reikland-champion: skill.sprint", "reikland-warrior"),
            "w2",
            ("I",),
            "lists",
        ),
        (reikland("", "reikland-warrior"), "w1", (), "at least 3"),
        (reikland("holy-tome"), "w1", (), "Holy tome"),
    ],
)
def test_what_cannot_be_bought(band, warrior, advances, fault):
    assert fault in faults(having(band, warrior, advances=advances))
