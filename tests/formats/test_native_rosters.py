"""Our own roster format, typed and saved."""

import pytest

from tests.support.rules import ruleset
from wyrdhouse.errors import InputError
from wyrdhouse.formats.rosters import read_roster, write_roster
from wyrdhouse.formats.text import decode
from wyrdhouse.warband.lists import Rank
from wyrdhouse.warband.profile import Profile
from wyrdhouse.warband.roster import Gear, HeldTrait, Roster, Warrior
from wyrdhouse.warband.sheet import Band

BLADES = """\
name: Altdorf Blades
list: Reikland
heroes:
  - name: Grüße
    type: Mercenary Captain
    equipment: [sword, light armour]
henchmen:
  - {name: The Pikes, type: Warrior, count: 2, equipment: [spear]}
hired_swords:
  - {type: Halfling Scout}
"""


def read(text, rules=""):
    return read_roster(text, "band.yaml", ruleset(rules))


def hero(fields, list_name="Reikland"):
    roster, warnings = read(f"list: {list_name}\nheroes:\n  - {{{fields}}}")
    return Band(ruleset(), roster).sheets[0], warnings


def items(warrior):
    return [gear.item for gear in warrior.equipment]


def test_a_typed_roster_gets_its_defaults():
    roster, warnings = read(BLADES)
    captain, pikes, scout = roster.warriors
    assert warnings == ()
    assert (roster.leader, captain.experience, pikes.count) == (captain.id, 20, 2)
    assert captain.equipment[-1] == Gear(item="dagger", bound=True)
    assert (scout.name, items(scout)) == ("Halfling Scout", ["bow", "dagger", "helmet"])
    assert roster.gold == 500 - (60 + 10 + 20) - 2 * (25 + 10) - 15


def test_a_veteran_warband_is_given_no_gold():
    assert read(BLADES.replace("count: 2", "count: 2, experience: 3")).roster.gold == 0


@pytest.mark.parametrize(
    "untidy",
    [
        BLADES.replace("\n", "\r\n").encode("utf-8-sig"),
        BLADES.encode("utf-16"),
        f"```yaml\n{BLADES}```".replace("ü", "u\u0308").encode(),
        BLADES.encode("cp1252"),
        BLADES.replace("  - ", "\t- ").replace("    ", "\t  ").encode(),
        BLADES.replace("    ", "\t").encode(),
        BLADES.replace("  ", "\xa0\xa0").encode(),
        BLADES.replace("type:", "Type:").replace("hired_swords", "Hired Swords").encode(),
        BLADES.replace("Reikland", "REIKLAND").replace("light armour", "Light-Armor").encode(),
        BLADES.replace("Altdorf Blades", "“Altdorf Blades”").replace("spear", "‘spear’").encode(),
        BLADES.replace("count: 2", 'count: "2", skills: , experience: ""').encode(),
        BLADES.replace("henchmen:", "stash: none\nhenchmen:\n  -").encode(),
        BLADES.replace("[sword, light armour]", "sword, , light armour").encode(),
        BLADES.replace("{type: Halfling Scout}", "Halfling Scout").encode(),
    ],
)
def test_an_untidy_file_reads_as_the_clean_one(untidy):
    assert read(decode(untidy, "band.yaml")) == read(BLADES)


def test_a_warrior_may_be_named_no():
    assert hero("name: No, type: Champion")[0].warrior.name == "No"


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("2x pistol", ["pistol"] * 2),
        ("brace of duelling pistols", ["duelling-pistol"] * 2),
        ("Pistols (brace)", ["pistol"] * 2),
        ("two swords", ["sword"] * 2),
        ("axe x2", ["axe"] * 2),
        ("two handed weapon", ["double-handed-weapon"]),
        ("2 handed weapon", ["double-handed-weapon"]),
        ("pair of weeping blades", ["weeping-blades"]),
        ("gromril armour", ["gromril-armour"]),
        ("dagger", []),
    ],
)
def test_numbers_of_an_item(typed, expected):
    sheet, warnings = hero(f"type: Champion, equipment: [{typed}]")
    assert (items(sheet.warrior), warnings) == ([*expected, "dagger"], ())


def test_a_better_make_is_an_upgrade():
    sheet, _ = hero("type: Champion, equipment: [Blessed gromril axe]")
    assert sheet.warrior.equipment[0] == Gear(item="axe", upgrades=("blessed", "gromril"))


def test_near_names_are_matched_and_reported():
    sheet, warnings = hero("type: Mercenery Captian, equipment: [swrod], skills: [Quick Shoot]")
    assert (sheet.warrior.type, items(sheet.warrior)) == ("reikland-captain", ["sword", "dagger"])
    assert warnings == (
        "line 3: read 'Mercenery Captian' as Mercenary Captain",
        "line 3: read 'swrod' as Sword",
        "line 3: read 'Quick Shoot' as Quick Shot",
    )


def test_what_no_pack_knows_is_kept_and_comes_alive_with_its_pack():
    roster, warnings = read("list: Reikland\nheroes: [{type: Champion, equipment: [Short Sword]}]")
    assert roster.warriors[0].equipment[0] == Gear(item="short-sword", name="Short Sword")
    assert "unknown item 'Short Sword'" in warnings[0]
    sheet = Band(ruleset("buckner.short-sword"), roster).sheets[0]
    assert [item.id for _, item in sheet.items] == ["short-sword", "dagger"]


@pytest.mark.parametrize(
    ("list_name", "fields", "ref"),
    [
        ("Possessed", "type: Magister, spells: Word of Pain", "spell.word-of-pain"),
        ("Dark Elves", "type: Sorceress, spells: Word of Pain", "spell.dark-word-of-pain"),
        ("Reikland", "type: Champion, skills: Battle Tongue", "skill.battle-tongue"),
        ("Norse", "type: Jarl, skills: Battle Tongue", "skill.norse-battle-tongue"),
        ("Carnival", "type: Carnival Master, spells: Nurgle's Rot", "spell.nurgles-rot"),
        ("Carnival", "type: Tainted One, mutations: Nurgle's Rot", "mutation.nurgles-rot"),
    ],
)
def test_of_two_rules_with_one_name_he_has_his_own(list_name, fields, ref):
    assert hero(fields, list_name)[0].warrior.traits == (HeldTrait(ref=ref),)


def test_an_unknown_key_is_kept_in_the_notes():
    sheet, warnings = hero("type: Champion, equipmnet: [sword]")
    assert sheet.warrior.notes == "equipmnet: sword"
    assert "did you mean 'equipment'?" in warnings[0]


def test_a_count_of_heroes_is_so_many_heroes():
    roster, _ = read("list: Undead\nheroes: [{type: Dreg, count: 2}]")
    assert [(w.name, w.count) for w in roster.warriors] == [("Dreg", 1), ("Dreg 2", 1)]


@pytest.mark.parametrize(
    "profile", ["5 4 3 3 3 1 3 1 7", "'M5, WS4'", "{m: 5, WS: 4}", "[5, 4, 3, 3, 3, 1, 3, 1, 7]"]
)
def test_a_typed_profile_is_final(profile):
    sheet, _ = hero(f"type: Mutant, mutations: [cloven hoofs], profile: {profile}", "Possessed")
    assert str(sheet.profile) == "5 4 3 3 3 1 3 1 7"
    assert sheet.warrior.advances == ("WS",)  # The hoofs explain the M.


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "1: this is not a roster"),
        ("name: X", "1: 'list' is missing"),
        ("\nlist: Reichsland", "2: unknown list 'Reichsland'; did you mean Reikland"),
        ("version: 2\nlist: Undead", "1: this roster is of version 2"),
        ("list: Undead\ngold: 1\nGold: 2", "3: 'Gold' is given twice"),
        ("list: Undead\ngold: 1.500", "2: gold is a whole number"),
        ("list: Undead\nheroes:\n- name: X", "3: 'type' is missing"),
        ("list: Undead\nhenchmen:\n- {type: Ghoul, count: 0}", "3: count is a whole number from 1"),
        ("list: Undead\nheroes:\n- {type: Dreg, profile: 4 4}", "3: a profile is nine numbers"),
        ("list: Undead\nheroes:\n- {type: Dreg, profile: S99}", "3: a characteristic is 20 at"),
        ("list: Undead\nstash: [999999999 swords]", "2: '999999999 swords': the number"),
        ("list: Undead\nstash: " + "100 swords, " * 31, "2: over the limit of 3,000"),
        ("list: Undead\nstash: " + "axe, " * 1001, "2: over the limit of 1,000 entries"),
        ("list: Undead\n" + "".join(f"k{n}: x\n" for n in range(501)), "502: over the limit"),
        ("list: Undead\nheroes: [{type: Dreg, gear: [60 axes, 60 bows]}]", "2: over the limit"),
        ("list: Undead\nheroes: " + "Dreg, " * 201, "2: over the limit of 200"),
        ("list: Undead\nheroes: " + "[" + "{type: Dreg, count: 99}, " * 3 + "]", "2: over the"),
        ("list: Undead\nheroes: [{type: Dreg, id: w1}, {type: Dreg, id: w1}]", "2: two warriors"),
    ],
)
def test_a_bad_file_gets_its_line_and_cause(text, message):
    with pytest.raises(InputError) as caught:
        read(text)
    assert str(caught.value).startswith(f"band.yaml:{message}")


def test_everything_on_a_roster_survives_saving():
    successor = Warrior(
        id="w2",
        name="“No”: 影, yes",
        type="reikland-warrior",
        rank=Rank.HERO,
        experience=9,
        profile=Profile(4, 2, 3, 3, 3, 1, 3, 1, 7),
        advances=("S", "I", "S"),
        skill_lists=("combat", "alchemy"),
        equipment=(
            Gear(item="dagger"),
            Gear(item="sword", upgrades=("gromril", "runic"), bound=True),
            Gear(item="short-sword"),
            Gear(item="swrod", name="Swrod"),
        ),
        traits=(
            HeldTrait(ref="ability.hatred", about="w7", note="Skritch"),
            HeldTrait(ref="skill.dodge"),
            HeldTrait(ref="skill.juggling", name="Juggling"),
            HeldTrait(ref="condition.soaked", battles=2),
        ),
        tracks={"insanity": 3},
        misses=1,
        notes="Owes ‘Otto’ 5 gc.\n  # Twice.",
    )
    roster = Roster(
        id="b7",
        name="null",
        list="reikland",
        gold=-5,
        wyrdstone=2,
        warriors=(
            Warrior(id="w1", name="Ed", type="thief", type_name="Thief", rank=Rank.HIRED_SWORD),
            successor,
            Warrior(id="w4", name="Risen", type="zombie", rank=Rank.HENCHMAN, count=3),
            Warrior(id="w5", name="Guest", type="marienburg-captain", rank=Rank.HERO),
            Warrior(id="w10", name="Aenur", type="aenur", rank=Rank.DRAMATIS_PERSONA),
        ),
        leader="w2",
        stash=(Gear(item="bow"), Gear(item="bow")),
        traits=(HeldTrait(ref="ability.catacombs", turns=1),),
        tracks={"renown": -1},
        battles=6,
        recruited=12,
        notes="Season two",
    )
    for each in (roster, roster.but(leader=None), roster.but(list="Forest Goblins")):
        assert read(write_roster(each, ruleset())).roster == each


def test_an_item_from_a_rule_that_is_off_names_that_rule():
    warnings = read(BLADES.replace("[spear]", "[short sword]")).warnings
    assert "it needs the rule buckner.short-sword" in " ".join(map(str, warnings))
