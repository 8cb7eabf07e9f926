import json

import pytest

from tests.support.commands import wyrdhouse


def by_name(command):
    done = wyrdhouse(f"{command} --json")
    assert done.status == 0, done.err
    return {each["name"]: each for each in json.loads(done.out)}


def test_hirelings_have_their_terms_and_their_own_profile():
    found = by_name("lists hirelings --grade core")
    keys = ("kind", "cost", "upkeep", "rating", "grade")
    assert [found["Ogre Bodyguard"][key] for key in keys] == ["hired-sword", 80, 30, 25, "core"]
    assert found["Freelancer"]["profile"]["M"] == 4
    assert len(found) == 11


def test_a_hero_for_hire_stands_among_the_hired_swords():
    priest = by_name("lists hirelings --grade 1b")["Priest of Morr"]
    assert (priest["kind"], priest["rank"]) == ("hired-sword", "hero")


def test_lists_are_filtered_by_grade_and_say_where_they_are_from():
    found = by_name("lists list --grade 1A,1b")
    assert "Reikland" not in found
    assert (found["Dark Elves"]["grade"], found["Orc Mob"]["publication"]) == (
        "1b",
        "Mordheim Annual 2002",
    )


def test_one_hireling_or_item_is_read_by_any_of_its_names():
    assert "Any warband but these" in wyrdhouse("lists hireling ogre-bodyguard").out
    assert "35+3D6 gc" in wyrdhouse("lists item 'Elf Bow'").out
    assert by_name("lists items --grade core")["Elf bow"]["rarity"] == 12


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("lists list --grade 3", "a grade is one of core, 1a"),
        ("lists hireling warlok", "did you mean Warlock"),
        ("lists item swrod", "did you mean Sword"),
    ],
)
def test_a_slip_is_refused(command, cause):
    done = wyrdhouse(command)
    assert done.status == 2
    assert cause in done.err
