"""One warband, in each of the layouts in which players and builders write it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.mangling import mangled
from tests.support.rules import ruleset
from wyrdhouse.errors import InputError
from wyrdhouse.formats.rosters import read_roster, review_roster
from wyrdhouse.warband.lists import Rank

LAYOUTS = {
    "bullets": """\
# Grey Company (Reikland)

* **Mercenary Captain**: Sword, [Helmet](https://example.org/helmet) (60 + 10 + 10 = 80GC)
* **3x Warrior (The Pikes)**: Spear, Shield

Treasure Chest: **12 GC**
""",
    "bold names": """\
# Grey Company

## Heroes
**Greta** - Mercenary Captain
Sword and helmet, 80gc

## Henchmen
**The Pikes** - 3 Warriors
Spear, shield - 40 gc each

War chest 12
""",
    "cost table": """\
| Unit | Cost |
| --- | ---: |
| Mercenary Captain | 60 |
| - Sword | 10 |
| - Helmet | 10 |
| 3 Warriors | 75 |
| - 3 Spears | 30 |
| - Shield | 15 |
| **Total** | 200 |
| Treasury | 12 |
""",
    "blocks": """\
Greta
(Mercenary Captain) 60
Sword, Helmet
Leader

The Pikes
(3 Warriors) 75
Spear, Shield

12 gc left
""",
    "shopping list": "Captain\t60\nSword\t10\nHelmet 10\n\n3 Warriors 75\n"
    "Spear 10\nShield 5\n\n12 gc\n",
    "columns": """\
Name,Type,Count,XP,Equipment,Cost
Greta,Mercenary Captain,1,20,"Sword, Helmet",80
The Pikes,Warrior,3,0,"Spear, Shield",120
Treasury,,,,,12
""",
    "spreadsheet": 'sep=;\nCost;Qty;Name;Type;Gear\n80 gc;1.0;Greta;Captain;"Sword\nHelmet"\n'
    "105;3.0;;Warrior;Spear\n15;;;;Shield\n12;;Treasury;;\n",
    "brackets": "Mercenary Captain (60 gc) sword, helmet\nWarriors (75) x3: spear, shield\nGold 12",
    "cells": "Mercenary Captain\tSword\tHelmet\t80\nWarrior\t3\tSpear\tShield\t120\nGold\t12\n",
    "labels": """\
Warband: Grey Company
List: Reikland
Gold: 12
Heroes:
- Mercenary Captain: sword, helmet
Henchmen:
- Warriors x3 with spear & shield
""",
    "new recruit": """\
Reiklanders (1a) - Grey Company - [40 Warband Rating, 200 gc]
# ++ Warband ++ [40 Warband Rating, 200 gc]
## Heroes [25 Warband Rating, 80 gc]
Mercenary Captain „Greta“ [80 gc, 25 Warband Rating]: 20× Experience, Equipment: Sword, Helmet
## Henchmen [15 Warband Rating, 120 gc]
Warriors [120 gc, 15 Warband Rating]:
• 3× Warrior [40 gc, 5 Warband Rating]: Equipment: Free Dagger, Spear, Shield
## Stash / Store
• Gold in store: 12 gc
""",
    "new recruit, short": """\
Grey Company (200 gc)

Reiklanders (1a)

Mercenary Captain (80)
• 20x Experience
• 1x Sword
• 1x Helmet
Warriors (120)
• 3x Warrior
• 1x Spear
• 1x Shield

Gold: 12

Created with New Recruit
Data Version: v16
""",
    "battlescribe": """\
+++ Grey Company (Mordheim) [40 Warband Rating, 200 gc] +++

++ Warband (Reiklanders (1a)) [40 Warband Rating, 200 gc] ++

+ Configuration +

Grade: Core, 1a

Stash: 12 gc

+ Heroes [25 Warband Rating, 80 gc] +

Mercenary Captain [25 Warband Rating, 80 gc]: 20x Experience, Leader
. Starting Equipment (Heroes): Free Dagger, Helmet [10 gc], Sword [10 gc]

+ Henchmen [15 Warband Rating, 120 gc] +

Warriors [15 Warband Rating, 120 gc]
. Starting Equipment (Henchmen): Free Dagger, Shield [5 gc], Spear [10 gc]
. 3x Warrior [75 gc]

++ Total: [40 Warband Rating, 200 gc] ++

Created with BattleScribe (https://example.org)
""",
}


def read(text):
    roster, warnings = read_roster(text, "band.txt", ruleset())
    return roster, "\n".join(warnings)


def kits(roster):
    return [
        (each.type, each.count, sorted(g.item for g in each.equipment if g.item != "dagger"))
        for each in roster.warriors
    ]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_warband(layout):
    roster, warnings = read(LAYOUTS[layout])
    assert kits(roster) == [
        ("reikland-captain", 1, ["helmet", "sword"]),
        ("reikland-warrior", 3, ["shield", "spear"]),
    ]
    assert (roster.gold, [each.experience for each in roster.warriors]) == (12, [20, 0])
    assert (roster.notes, roster.stash, "unknown" in warnings) == ("", (), False)
    assert ("Grey Company" in LAYOUTS[layout]) == (roster.name == "Grey Company")
    assert ("Greta" in LAYOUTS[layout]) == (roster.warriors[0].name == "Greta")


def test_the_list_is_inferred_from_the_warriors_and_its_rivals_are_named():
    assert read("Vampire\nSword\n4 Zombies")[0].list == "undead"
    assert "it is Reikland, though it could be Middenheim or" in read(LAYOUTS["blocks"])[1]


@pytest.mark.parametrize("title", ["", "# Long Walk (Dwarf Brewers)\n"])
def test_warriors_that_we_lack_are_not_put_on_the_list_that_shares_one(title):
    roster, warnings = read(f"{title}Brewmaster: hammer\n3 Coopers: axe\n2 Beardlings: axe")
    assert roster.list_name == ("Dwarf Brewers" if title else "Unknown list")
    assert [each.count for each in roster.warriors] == [1, 3, 2]
    assert "limits are not checked" in warnings


def test_a_builders_text_for_a_list_that_we_lack_keeps_its_groups_and_hirelings():
    roster, _ = read(
        "Dwarf Brewers (1b) - Long Walk - [32 Warband Rating, 80 gc]\n## Henchmen\n"
        "Beardlings [50 gc]:\n• 2× Beardling [25 gc]\n## Hired Swords\n"
        "Tinker (1b) [30 gc, 22 Warband Rating]\nMinstrel [20 gc]"
    )
    group, tinker, minstrel = roster.warriors
    assert (group.count, tinker.type_copy.rating, minstrel.rank) == (2, 22, Rank.HIRED_SWORD)


def test_a_first_warrior_is_not_taken_for_the_list_of_his_name():
    assert read("Possessed 90\nGreat Claw 50\nMagister 70")[0].warriors[0].type == "the-possessed"


@pytest.mark.parametrize(
    "line", ["Stash: 12 gc, 3 shards", "12 gc and 3 shards", "3 shards, 12gc", "Gold 12 | Shards 3"]
)
def test_gold_and_wyrdstone_may_share_a_line(line):
    roster, _ = read(f"Vampire\n\n{line}")
    assert (roster.gold, roster.wyrdstone, roster.notes) == (12, 3, "")


def test_too_much_text_is_refused_and_too_long_a_line_is_named():
    with pytest.raises(InputError, match="over the limit of 2,000 lines"):
        read("Vampire" + "\n" * 2000 + "Dreg")
    assert "line 2: a line over 2,000 characters is not read" in read("Vampire\n" + "x" * 60_000)[1]


def test_labelled_blocks_are_not_taken_for_yaml():
    roster, warnings = read(
        "Name: Grey Company\nType: Reikland\n\n"
        "Name: Greta\nType: Mercenary Captain\nXP: 23\nEquipment: sword, helmet\n\n"
        "Type: Warrior\nName: Pikes\nCount: 3\nEquipment: spear\n\nGold: 12"
    )
    assert (roster.name, roster.list, roster.gold) == ("Grey Company", "reikland", 12)
    assert [(x.name, x.experience) for x in roster.warriors] == [("Greta", 23), ("Pikes", 0)]
    assert kits(roster) == [
        ("reikland-captain", 1, ["helmet", "sword"]),
        ("reikland-warrior", 3, ["spear"]),
    ]
    assert "unknown" not in warnings


def test_a_veteran():
    roster, _ = read(
        "Witch Hunters\n\nHans the Witch Hunter Captain, 27 XP\nM4 WS5 BS4 S3 T3 W1 I4 A1 Ld8\n"
        "Pit Fighter\nInjuries: Madness: Stupidity\nNotes: limps, a little\n\n"
        "Pit Fighter (30 gc)\n\nHero Zealot (6xp): +1 S, Combat Skills, gromril axe\n\n"
        "Treasury: 40 gc, 2 shards, lantern\nBattles: 4"
    )
    hans, fighter, zealot = roster.warriors
    assert (hans.name, hans.experience, hans.advances) == ("Hans", 27, ("WS",))
    assert [held.ref for held in hans.traits] == ["skill.pit-fighter", "injury.stupidity"]
    assert (hans.notes, fighter.rank) == ("limps, a little", Rank.HIRED_SWORD)
    assert (zealot.rank, zealot.advances, zealot.skill_lists) == (Rank.HERO, ("S",), ("combat",))
    assert (roster.gold, roster.wyrdstone, roster.battles, len(roster.stash)) == (40, 2, 4, 1)


def test_models_written_out_under_their_groups_heading_are_counted_once():
    roster, _ = read("Vampire\n\n### 2 Ghouls\n**Gnash** - Ghoul\n**Rend** - Ghoul")
    assert [(each.name, each.count) for each in roster.warriors[1:]] == [("Gnash", 1), ("Rend", 1)]


def test_nothing_is_dropped_in_silence():
    text = "Vampire: sword, bat whistle\nHe was a good man once upon a time\n\nGrave Thief 30"
    roster, warnings = read(text)
    assert roster.warriors[0].equipment[1].name == "bat whistle"
    assert roster.warriors[0].notes == "He was a good man once upon a time"
    for said in ("1: Vampire: unknown item 'bat whistle'", "2: 'He was", "4: Grave Thief: unknown"):
        assert f"line {said}" in warnings


DOUBTFUL = {
    "text": "Undead\nVampire: swrod, bat whistle, Skills: Dark Gift\n2 Goules: hand weapon",
    "ours": "list: Undead\nheroes:\n"
    "- {type: Vampire, gear: [swrod, bat whistle], skills: Dark Gift}"
    "\nhenchmen:\n- {type: Goules, count: 2}",
    "toolheim": "warband: Us (Undead)\nheros:\n- hero: Vampire\n  weapons: swrod, bat whistle\n"
    "  rules: Dark Gift\nhenchmen:\n- group: (2 Goules)",
}


def answered(text, **labels):
    """Read a file, answering each question that holds a key with the option of that label."""
    _, lines = review_roster(text, "band.txt", ruleset(), {})
    answers = {
        doubt.key: answer
        for doubt in (each for line in lines for each in line.doubts)
        for answer, label in {**doubt.likely, **doubt.otherwise, **doubt.others}.items()
        if any(word in doubt.question and label == wanted for word, wanted in labels.items())
    }
    assert len(answers) == len(labels)
    return review_roster(text, "band.txt", ruleset(), answers)[0].roster


@pytest.mark.parametrize("form", DOUBTFUL)
def test_a_doubt_is_settled_by_a_match_a_custom_entry_or_leaving_it_out(form):
    text, custom, out = DOUBTFUL[form], "Keep it as a custom entry", "Leave it out"
    assert answered(text) == read(text)[0]
    (vampire,) = answered(text, swrod=custom, whistle="Lantern", Gift="Dodge", Goules=out).warriors
    assert [each.name or each.item for each in vampire.equipment] == ["swrod", "lantern", "dagger"]
    assert [held.ref for held in vampire.traits] == ["skill.dodge"]
    vampire, ghouls = answered(text, whistle=out, Gift=out, Goules="Ghoul").warriors
    assert (len(vampire.equipment), vampire.traits, ghouls.type) == (2, (), "ghoul")


def test_the_player_may_pick_the_list_or_say_that_a_line_is_a_warrior():
    assert answered(LAYOUTS["blocks"], list="Marienburg").warriors[0].type == "marienburg-captain"
    assert answered("list: Reichsland\nheroes: [Captain]", Reichs="Reikland").list == "reikland"
    assert len(answered("Vampire\nTinker", Tinker="It is another warrior").warriors) == 2


@pytest.mark.slow
@given(st.sampled_from(list(LAYOUTS.values())).flatmap(mangled))
def test_mangled_text_is_read_or_refused_with_its_line(text):
    try:
        review_roster(text, "band.txt", ruleset(), {})
    except InputError as error:
        assert error.place  # noqa: PT017
