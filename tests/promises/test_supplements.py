"""The published lists, hirelings and gear came after the first release, and take nothing away."""

from pathlib import Path

import pytest

from tests.support.rules import house_rule, ruleset
from wyrdhouse import odds
from wyrdhouse.app.rosters import named_list, sample
from wyrdhouse.errors import InputError
from wyrdhouse.formats.rosters import read_roster, review_roster, write_roster
from wyrdhouse.formats.rosters.reader import RosterReader
from wyrdhouse.odds.descriptions import gear_named
from wyrdhouse.warband.items import ITEM
from wyrdhouse.warband.limits import LIMIT
from wyrdhouse.warband.lists import LIST, WARRIOR
from wyrdhouse.warband.rating import rating
from wyrdhouse.warband.roster import Roster
from wyrdhouse.warband.sheet import Band
from wyrdhouse.warband.traits import SKILL

EARLY_BIRDS = Path(__file__).parent / "unfinished" / "1" / "club-pack.yaml"

# The first release wrote these two.
SAVED_FILE = """
version: 1
id: scales
name: Scales
list: Lizardmen
gold: 0
recruited: 2
heroes:
  - {name: Tik, type: Skink Priest, id: w1, leader: true, base_profile: 5 4 3 3 3 1 5 1 8}
hired_swords:
  - {name: Lute, type: Bard, id: w2, experience: 3, base_profile: 4 2 2 3 4 1 3 1 9}
"""
STORED_ROSTER = """{"id": "strays", "name": "Strays", "list": "reikland", "warriors": [
{"id": "w2", "name": "Lute", "type": "bard", "type_name": "Bard", "rank": "hired-sword",
"experience": 3, "profile": "4 2 2 3 4 1 3 1 9"}], "recruited": 2}"""


def read(text, rules=None):
    return read_roster(text, "roster", rules or ruleset()).roster


def types(roster):
    return [each.type for each in roster.warriors]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("noble", "dwarf-noble"),
        ("sorceress", "dark-elf-sorceress"),
        ("fearsome, slayer", "troll-slayer"),
        ("cold one", "cold-one-beasthound"),
        ("sword, cold one", ""),
        ("witch hunter", "witch-hunter"),
        ("druchii/noble", "druchii-noble"),
        ("hired swords/witch hunter", "hired-witch-hunter"),
        ("lizardmen/priest", "skink-priest"),
        ("bard", "bard"),
        ("chasseur", ""),
    ],
)
def test_a_word_of_the_odds_means_what_it_did(typed, meant):
    assert odds.warrior(typed, ruleset()).sheet.warrior.type == meant


def test_a_warrior_whom_supplements_share_is_from_his_first_list():
    assert odds.warrior("troll", ruleset()).sheet.band.roster.list == "orc-mob"


def test_a_shared_name_means_his_own_lists_skill():
    for his_list, his_type, meant in (
        ("Lizardmen", "Skink Priest", "skill.skink-infiltration"),
        ("Skaven", "Assassin Adept", "skill.infiltration"),
    ):
        roster = read(f"list: {his_list}\nheroes: [{{type: {his_type}, skills: [Infiltration]}}]")
        typed = odds.warrior(f"{his_list}/{his_type}, infiltration", ruleset()).sheet.warrior
        assert [each.ref for him in (*roster.warriors, typed) for each in him.traits] == [meant] * 2


@pytest.mark.parametrize(
    ("his_list", "typed", "meant"),
    [
        ("Pirates", "Captain", "pirate-captain"),
        ("Lizardmen", "Priest", "skink-priest"),
        ("Witch Hunters", "Witch Hunter", "witch-hunter"),
        ("Reikland", "Captain", "reikland-captain"),
    ],
)
def test_a_shared_name_means_his_own_lists_warrior(his_list, typed, meant):
    assert types(read(f"list: {his_list}\nheroes: [{typed}]")) == [meant]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("list: Druchii\nheroes: [High Born, Beastmaster]", "dark-elves"),
        ("list: Druchii\nheroes: [Noble, Beastmaster]", "druchii"),
        ("warband: Knives (Druchii)\nheros: [{hero: Ana (High Born)}]", "dark-elves"),
        ("Grave Robbers - Undead\nVampire: sword\nNecromancer: axe", "undead"),
        ("Captain: sword\nChampion: axe\nYoungblood: axe\n2 Marksmen: bow", "reikland"),
        ("Skink Priest: dagger\n2 Saurus Braves: dagger", "lizardmen"),
    ],
)
def test_the_warriors_decide_which_list_is_meant(text, meant):
    assert read(text).list == review_roster(text, "roster", ruleset(), {})[0].roster.list == meant


@pytest.mark.parametrize(
    ("catalogue", "meant"),
    [
        ("Greenskins - Black Orcs (1b)", "black-orcs"),
        ("Mercenaries - Tileans - Trantios (1b)", "trantios"),
        ("Gunnery School Of Nuln (1b)", "gunnery-school-of-nuln"),
    ],
)
def test_a_builders_name_for_a_list_is_found(catalogue, meant):
    assert RosterReader(ruleset()).find_list(catalogue).entry is named_list(meant, ruleset())


def test_a_hireling_who_is_not_on_offer_is_kept_with_a_warning():
    text = "list: Reikland\nhired_swords: [{name: Jo, type: Thief}, Warlock]"
    roster, (warning,) = read_roster(text, "roster", ruleset())
    assert types(roster) == ["thief", "warlock"]
    assert "Jo: the rules in use do not offer the Thief" in warning


def test_a_priest_who_is_listed_among_the_hirelings_joins_as_a_hero():
    roster = read("list: Reikland\nhired_swords: [Priest of Morr, Merchant]")
    assert [(each.type, each.rank) for each in roster.warriors] == [
        ("priest-of-morr", "hero"),
        ("arabian-merchant", "hired-sword"),
    ]
    assert types(read("list: Merchant Caravans\nheroes: [Merchant]")) == ["merchant"]


def test_everything_can_be_named():
    rules = ruleset()
    reader, missed = RosterReader(rules), []
    for listing in rules.all(LIST):
        assert named_list(listing.id, rules) is listing
        assert named_list(listing.name, rules) is listing
        for kind in (rules.get(WARRIOR, each) for each in listing.warriors):
            if reader._find_type(kind.name, listing, kind.rank) != (kind, True):
                missed.append(kind.ref)
    for kind in reader.hirelings:
        if reader._find_type(kind.name, None, kind.rank) != (kind, True):
            missed.append(kind.ref)
    for item in rules.all(ITEM):
        name = item.name if item.cost else item.id
        if {gear_named(rules, name).item, reader.piece(name).gear.item} != {item.id}:
            missed.append(item.ref)
    assert missed == []


@pytest.mark.slow
def test_every_sample_reads_back_as_it_was_written():
    rules = ruleset()
    rosters = [sample(each.id, rules) for each in rules.all(LIST) if each.gives_way]
    assert [each.id for each in rosters if read(write_roster(each, rules)) != each] == []


def test_a_stored_custom_warrior_keeps_his_numbers():
    roster = Roster.model_validate_json(STORED_ROSTER)
    unknown = roster.but(warriors=(roster.warriors[0].but(type="minstrel"),))
    for kept in (roster, read(write_roster(roster, ruleset()))):
        band, before = Band(ruleset(), kept), Band(ruleset(), unknown)
        assert band.sheets[0].type is None
        assert band.sheets[0].trait_set.traits == before.sheets[0].trait_set.traits
        assert (band.sheets[0].profile, rating(band).value) == (
            before.sheets[0].profile,
            rating(before).value,
        )


def test_a_saved_file_keeps_its_custom_list_and_warriors():
    band = Band(ruleset(), read(SAVED_FILE))
    assert (band.list, [each.type for each in band.sheets]) == (None, [None, None])
    assert [str(each.profile) for each in band.sheets] == ["5 4 3 3 3 1 5 1 8", "4 2 2 3 4 1 3 1 9"]


def test_a_shipped_warrior_with_a_profile_of_his_own_is_not_taken_for_a_custom_one():
    roster = read("list: Lizardmen\nheroes: [{type: Skink Priest, profile: 6 4 3 3 3 1 5 1 8}]")
    assert read(write_roster(roster, ruleset())) == roster
    assert types(roster) == ["skink-priest"]


def test_a_clubs_list_has_none_of_what_went_with_the_shipped_one():
    more = """
  ours:
    add: {skill-list.bard: {name: Ours}, skill.hum: {lists: [bard], adds: {Ld: 1}}}
"""
    rules = ruleset(pack=EARLY_BIRDS.read_text(encoding="utf-8") + more)
    assert [each for each in rules.warnings if "street-brawl" not in each] == []
    assert named_list("lizardmen", rules).name == "Our Lizardmen"
    assert odds.warrior("bard", rules).sheet.type.name == "Our Bard"
    assert [each.id for each in rules.all(SKILL) if "bard" in each.lists] == ["hum"]
    assert not [each for each in rules.all(LIMIT) if "warband.lizardmen" in str(each.when)]
    with pytest.raises(InputError, match="no sample"):
        sample("lizardmen", rules)


@pytest.mark.slow
def test_changes_to_many_entries_do_not_clash_over_a_supplements():
    rules = ruleset(
        pack="""
        id: club
        rules:
          dwarfs: {patch: {list tagged dwarf: {gold: 550}}}
          chaos: {patch: {list tagged chaos: {gold: 450}}}
          guns: {patch: {item.pistol: {cost: 12}}, ban: [item tagged thrown]}
          cheap: {multiply: {every warrior: {cost: 0.9}}}
          small: {patch: {every list: {max: 12}}}
        """
    )
    assert rules.get(LIST, "dwarf-treasure-hunters").gold == 550
    assert not [each for each in rules.warnings if "left out" in each or "gunnery" in each]


def test_the_supplements_that_a_removal_breaks_are_left_out_with_one_warning():
    rules = house_rule(
        "remove: [race.halfling]",
        "patch: {warrior.halfling-scout: {race: human}, warrior.averland-halfling: {race: human}}",
    )
    (warning,) = (each for each in rules.warnings if "supplements are left out" in each)
    assert "Mootlanders" in warning
    assert rules.find(LIST, "lizardmen")
    assert not rules.find(LIST, "mootlanders")


def test_a_list_that_only_names_a_broken_hired_sword_stays():
    rules = house_rule(
        "remove: [ability.expert-rider]",
        "patch: {warrior.roadwarden: {grants-: [ability.expert-rider]}}",
    )
    assert not rules.entry("warrior.highwayman")
    assert all(rules.find(LIST, each) for each in ("druchii", "shadow-warriors"))
