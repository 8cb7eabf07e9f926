"""Warriors as people type them."""

import pytest

from tests.support.fights import man
from tests.support.rules import ruleset
from wyrdhouse import odds
from wyrdhouse.errors import InputError
from wyrdhouse.odds.matchups import Matchup
from wyrdhouse.odds.type_names import all_types
from wyrdhouse.warband.items import ITEM
from wyrdhouse.warband.traits import MUTATION, SKILL


def kit(text):
    return [(*gear.upgrades, gear.item) for gear in man(text).sheet.warrior.equipment]


def test_what_is_left_out_is_a_human_s():
    assert str(man("ws4 S 4 ,A=2,, LD9").profile) == "4 4 3 4 3 1 3 2 9"
    assert kit("") == []


def test_an_entry_of_a_list_may_be_changed():
    vampire = man("Undead / Vampire WS6, Heavy-Armour")
    assert str(vampire.profile) == "6 6 4 4 4 2 5 2 8"
    assert "is.undead" in vampire.facts


def test_a_hireling_brings_his_kit():
    assert kit("hired swords/elf ranger") == [("sword",), ("elf-bow",), ("elven-cloak",)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("gromril axe", [("gromril", "axe")]),
        ("gromril armour", [("gromril-armour",)]),
        ("two swords", [("sword",)] * 2),
        ("2x mace", [("mace",)] * 2),
        ("a brace of duelling pistols", [("duelling-pistol",)] * 2),
        ("pair of weeping blades", [("weeping-blades",)]),
        ("2H", [("double-handed-weapon",)]),
        ("WS4 sword", [("sword",)]),
        ("sword and shield", [("sword",), ("shield",)]),
        ("WS4 with a gromril axe & two pistols", [("gromril", "axe"), ("pistol",), ("pistol",)]),
        ("mace + rope and hook, and helmet", [("mace",), ("rope-and-hook",), ("helmet",)]),
        ("orcs and goblins/goblin with a ball and chain", [("ball-and-chain",)]),
    ],
)
def test_ways_to_write_equipment(text, expected):
    assert kit(text) == expected


def test_the_first_weapon_is_in_the_main_hand():
    who = man("shield, dagger, sword")
    grip = who.effective(who.fresh).grip
    assert [each.name for each in (*grip.weapons, *grip.shields)] == ["Dagger", "Shield"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("swrod", "did you mean sword"),
        ("step asid", "did you mean step aside"),
        ("zombi", "did you mean zombie"),
        ("champion", "several warriors.* reikland/champion or middenheim/champion"),
        ("zombie, dire wolf", "one entry"),
        ("undaed/vampire", "did you mean undead"),
        ("undead/vampyre", "did you mean vampire"),
        ("undead/ghoul, undead/zombie", "one entry"),
        ("A21", "A is from 0 to 20, not 21"),
        ("A" + "9" * 500, "A is from 0 to 20"),
        ("W0", "W is from 1 to 20"),
        ("S-1", "S is from 0 to 20"),
        ("S3 S4", "S is given twice"),
        ("sword, axe, mace", "Two close combat weapons"),
        ("light armour, heavy armour", "One suit of armour"),
        ("lance", "warhorse"),
        ("gromril bow", "there is no gromril bow"),
        ("undead/zombie, sword", "uses no weapons"),
        ("sword, " * 200, "1000 characters"),
    ],
)
def test_bad_input_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        man(text)


@pytest.mark.slow
@pytest.mark.parametrize("pack", ["", "buckner,madness,sewers", "border-town", "streamlined"])
def test_every_item_and_skill_is_known_by_its_name(pack):
    rules, unknown = ruleset(pack), []
    for entry in (*rules.all(ITEM), *rules.all(SKILL), *rules.all(MUTATION)):
        try:
            sheet = odds.warrior(entry.name, rules).sheet
            if sheet.type and entry.gives_way:  # Alone, it means the creature of that name.
                sheet = odds.warrior(f"reikland/captain, {entry.name}", rules).sheet
        except InputError as error:
            unknown += [] if "impossible kit" in str(error) else [entry.name]
        else:
            unknown += [] if sheet.warrior.equipment or sheet.warrior.traits else [entry.name]
    assert not unknown


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("Short Sword", "buckner.short-sword"),
        ("two weapon style", "buckner.two-weapon-style"),
        ("chicken", "madness.chicken"),
        ("sewers", "sewers.tunnels"),
    ],
)
def test_a_word_from_a_rule_that_is_off_names_that_rule(text, rule):
    with pytest.raises(InputError, match=f"it needs the rule {rule}"):
        odds.warrior(text, ruleset())
    assert odds.warrior(text, ruleset(rule))


def test_a_setting_must_be_a_place():
    with pytest.raises(InputError, match="unknown setting 'sword'"):
        Matchup("", ("",), setting="sword").fighters(ruleset())


def test_the_free_dagger_counts_where_a_rule_says_so():
    assert odds.warrior("sword, axe, dagger", ruleset())
    with pytest.raises(InputError, match="Two close combat slots"):
        odds.warrior("sword, shield, dagger", ruleset("streamlined.arming"))


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("vampire, sword", "undead/vampire, sword"),
        ("a Vampire WS6 with sword and shield", "undead/vampire WS6, sword, shield"),
        ("ghoul", "undead/ghoul"),
        ("possessed", "cult of the possessed/possessed"),
        ("ogre, sword", "ostlanders/ogre, sword"),
        ("axe, troll slayer", "dwarf treasure hunters/troll slayer, axe"),
        ("orc, big un", "orc mob/big un, orc"),
        ("pit fighter", "hired swords/pit fighter"),
        ("warhound", "witch hunters/warhound"),
    ],
)
def test_a_types_name_means_that_type(text, same):
    one, other = man(text), man(same)
    assert (one.sheet.warrior, one.facts) == (other.sheet.warrior, other.facts)
    assert one.sheet.type
    assert odds.attack(one, man("")).cautions == ()


@pytest.mark.slow
def test_the_advice_on_naming_a_type_always_works():
    rules = ruleset("buckner,border-town")
    for listed in all_types(rules):
        assert odds.warrior(str(listed), rules).sheet.type == listed.type


@pytest.mark.parametrize(
    ("text", "caution"),
    [
        ("dwarf WS4, axe", "Dwarf is only a race"),
        ("skaven", "Skaven is only a race"),
        ("hunter, crossbow", "the skill Hunter. For the warrior, write norse-explorers/hunter."),
        ("mace, pit fighter", "has the skill Pit Fighter"),
    ],
)
def test_a_word_that_brings_no_profile_says_so(text, caution):
    who, plain = man(text), man("human, bow")
    assert who.profile.T == 3
    answers = (
        odds.duel(plain, who),
        odds.duel(who, plain, charged=True),
        odds.attack(who, plain),
        odds.shot(plain, who, 10),
        odds.shot(plain, who, 90),
        odds.spell(plain, "warpfire", who),
        odds.check(who, "Ld"),
        odds.best_kit(plain, [who], gold=0),
    )
    assert [[caution in each for each in answer.cautions] for answer in answers] == [[True]] * 8


@pytest.mark.parametrize("mount", ["cold one", "giant wolf", "war boar", "nightmare", "mule"])
def test_a_mount_that_a_pack_allows_keeps_its_name_against_a_beast(mount):
    rider = man(mount, ruleset("border-town")).sheet.warrior
    assert [gear.item for gear in rider.equipment] == [mount.replace(" ", "-")]


def test_a_cold_one_is_the_beasthound_where_nobody_may_ride_one():
    assert man("cold one").sheet.warrior.type == "cold-one-beasthound"
