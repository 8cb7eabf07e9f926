"""A typed roster is neither taken for what it is not, nor let off the limits that rolls obey."""

import pytest

from tests.support.rules import ruleset
from wyrdhouse.app.roster_checks import check_warband
from wyrdhouse.formats.rosters import read_roster, write_roster
from wyrdhouse.warband.sheet import Band


def read(text, new=False):
    roster, warnings = read_roster(text, "band.yaml", ruleset())
    band = Band(ruleset(), roster)
    return band, check_warband(band, warnings, new=new, budget=None)


def toolheim(*lines, warband="Reikland"):
    band, check = read(f"warband: Us ({warband})\nheros:\n- " + "\n  ".join(lines))
    return band.sheets[0], "\n".join(check.warnings)


@pytest.mark.parametrize(
    "name",
    ["Dwarf Brewers", "Vampire Poachers", "Savage Orcs", "Estalian Mercenaries", "Skaven Pirates"],
)
def test_a_list_is_not_taken_for_one_that_shares_a_word(name):
    band, check = read(f"warband: Us ({name})")
    assert (band.list, check.list) == (None, name)
    assert f"unknown list {name!r}" in check.warnings[0]


def test_a_kind_of_item_is_the_cheapest_one_on_his_list():
    sheet, warnings = toolheim("hero: A (Vampire) [20XP]", "weapons: Hand weapon", warband="Undead")
    assert (sheet.items[0][1].cost, "hand-weapon" in sheet.items[0][1].tags) == (3, True)
    assert "'Hand weapon' is a kind of item" in warnings


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("warband: Us (Undead)\nheros: [{hero: 'A (Tinker) [2XP]', hiredsword: true}]", 5),
        (
            "warband: Us (Undead)\nheros:\n- {hero: Tinker 2XP, hiredsword: y, warbandaddition: 9}",
            14,
        ),
        ("list: Undead\nhired_swords: [{type: Tinker, xp: 2, rating: 22}]", 22),
    ],
)
def test_an_unknown_hireling_rates_more_than_his_experience(text, points):
    band, check = read(text)
    assert check.rating == points + 2
    assert any(f"rated {points} before experience" in each for each in check.warnings)
    assert read(write_roster(band.roster, ruleset()))[0].roster == band.roster


def test_a_missing_characteristic_is_named():
    assert (
        "lacks T, so he has T3" in toolheim("hero: Captain", "stats: M4 WS4 BS4 S3 W1 I4 A1 Ld8")[1]
    )
    nearly_whole = "list: Undead\nheroes: [{type: Dreg, profile: M4 WS2 BS2 S3 T3 W1 I3 A1}]"
    assert "lacks Ld" in read(nearly_whole)[1].warnings[0]


@pytest.mark.parametrize(
    "header",
    [
        "B (3 Warrior) [1XP)",
        "B (3 Warrior) (1XP)",
        "B (3 Warrior] [1XP]",
        "B [3 Warrior] [1XP]",
        "B (3 Warrior [1XP]",
        "B 3 Warrior) [1XP",
        "B (3 Warrior) 1XP",
    ],
)
def test_a_wrong_bracket_loses_nothing(header):
    group = toolheim(f"group: {header}")[0].warrior
    assert (group.name, group.type, group.count, group.experience) == (
        "B",
        "reikland-warrior",
        3,
        1,
    )


def test_a_lone_dash_means_nothing():
    sheet, warnings = toolheim("hero: A (Captain) [20XP]", "stats: -", "armour: -", "large: –")
    assert (len(sheet.items), warnings) == (1, "")
    assert read("list: Undead\ngold: 3\nnotes: -\nheroes: -")[0].roster.notes == ""


def test_a_value_with_no_label_is_named_by_its_position():
    stats = "stats: 2D6, WS4, BS0, S4, T3, W1, I4, A1, Ld5, Sv-"
    sheet, warnings = toolheim("group: (2 Squigs) [0XP]", stats, warband="Orcs")
    assert (sheet.warrior.advances, "no label is read as his M" in warnings) == ((), True)


def test_a_hirelings_special_skills_are_not_his_employers():
    lines = "hero: B (Tinker) [0XP]", "hiredsword: true", "skilllists: Combat, Special"
    assert toolheim(*lines, warband="Sisters")[0].warrior.skill_lists == ("combat", "special")


@pytest.mark.parametrize(("section", "is_warned"), [("henchmen", True), ("heroes", False)])
def test_only_a_henchman_raises_a_characteristic_just_once(section, is_warned):
    _, check = read(f"list: Reikland\n{section}: [{{type: Warrior, xp: 5, profile: WS5}}]")
    assert any("WS has risen by 2" in each for each in check.warnings) == is_warned


@pytest.mark.parametrize(("spell", "is_warned"), [("Lifestealer", False), ("Spell of Doom", True)])
def test_an_apprentice_has_only_his_liches_spells(spell, is_warned):
    casters = f"[{{type: Liche, spells: Lifestealer}}, {{type: Necromancer, spells: {spell}}}]"
    _, check = read(f"list: Restless Dead\nheroes: {casters}")
    assert any("not from the usual lists" in each for each in check.warnings) == is_warned


@pytest.mark.parametrize(("rules", "faults"), [("Awakened", 0), ("none", 3)])
def test_only_an_awakened_zombie_keeps_his_sword_experience_and_profile(rules, faults):
    zombie = f"{{type: Zombie, xp: 8, gear: sword, profile: WS4, rules: {rules}}}"
    _, check = read(f"list: Undead\nheroes: [Vampire]\nhenchmen: [{zombie}]")
    assert len(check.problems + check.warnings) == faults


def test_a_wagon_among_the_henchmen_is_the_leaders_wagon():
    warriors = "heroes: [Merchant]\nhenchmen: [{type: Sell-sword, count: 2}, Trade Wagon]"
    band, check = read(f"list: Merchant Caravans\n{warriors}", new=True)
    assert (check.cost, check.members, check.problems) == (50 + 2 * 25 + 180, 3, ())
    assert band.sheets[0].items[0][1].id == "trade-wagon"


def test_a_wardog_takes_a_place_only_when_somebody_has_it():
    assert read("list: Reikland\nstash: [wardog]\nheroes: [Captain]")[1].members == 1
    assert read("list: Reikland\nheroes: [{type: Captain, gear: wardog}]")[1].members == 2


def test_a_brace_is_one_heirloom():
    captain = "{type: Captain, gear: [brace of duelling pistols]}"
    assert read(f"list: Kislevites\nheroes: [{captain}]", new=True)[1].cost == 60 + 50 // 2
