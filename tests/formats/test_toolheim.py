"""Toolheim's files, with each irregularity that players type into them."""

import pytest

from tests.support.rules import ruleset
from wyrdhouse.errors import InputError
from wyrdhouse.formats.rosters import read_roster
from wyrdhouse.warband.lists import Rank
from wyrdhouse.warband.rating import rating
from wyrdhouse.warband.sheet import Band

MOB = """\
warband: Da Rusty Lot (Orks)
Rating: 90
active: true
campaign: 0
gc: 12
shards: 2
equipment: 3 Dagger, 2 Hostages
objective: Loot
heros:
  - hero: Gazrot {80GC}(Ork leader) [3XP]
    stats: M3, WS5, BS4, S4, T4, W1, I3, A1, LD8, Sv5+
    weapons: 2x Axe, Lucky Charm
    armour: Light Armor, Mordheim Map (vague, one re-roll)
    rules: Leader, Leg Wound
    rules: Well 'Ard, Big Teef
    skilllists: Strenght, Academic, Special, Alchemy
    warbandaddition: 5
  - hero: Sparks (Orc Shaman) [10XP]
    stats: M4, WS3, BS3, S3(4), T4, W1, I3, A1, Ld7
    weapons: Hand weapon
    armour:
    rules: Wizard (Zzap!, Clubba), No Armour Allowed
  - hero: Climber (Ork boy) [5XP]
    skilllists: Combat, Special
#  - hero: Dead (Big 'Un) [15XP]
  - hero: Nick (Cutpurse) [2XP]
    stats: M5, WS3, BS3, S3, T3, W1, I4, A1, Ld7, Sv-
    hiredsword: true
henchmen:
  - group: Teef (2x Squigs) [0XP]
    stats: M2D6, WS4, BS0, S4, T3, W1, I4, A1, Ld5, Sv-
    rules: Minderz, Animals
  - group: Gitz (7 Goblins) [1XP]
  - group: Lump (Troll) [0XP]
    rules: Fearsome
  - group: Thing (1 Swamp Beast) [0XP]
    stats: M2D6, WS2, BS0, S5, T5, W3, I1, A2, Ld4, Sv6
    large: true
notes:
  - Won: the bridge
"""


def read(text):
    roster, warnings = read_roster(text, "mob.yml", ruleset())
    return Band(ruleset(), roster), "\n".join(warnings)


def named(name):
    return next(sheet for sheet in read(MOB)[0].sheets if sheet.warrior.name == name)


def refs(sheet):
    return [held.ref for held in sheet.warrior.traits]


def test_a_skill_typed_twice_is_kept_twice_only_if_it_may_be_learned_again():
    hero = "  - hero: Ulf (Chieftain) [30XP]\n    rules: Mutant, Mutant, Sprint, Sprint\n"
    band, _ = read(f"warband: The Horde (Marauders of Chaos)\nheros:\n{hero}")
    assert refs(band.sheets[0]) == ["skill.marauder-mutant"] * 2 + ["skill.sprint"]


def test_the_warband():
    roster = read(MOB)[0].roster
    assert (roster.name, roster.list, roster.gold, roster.wyrdstone) == (
        "Da Rusty Lot", "orc-mob", 12, 2,
    )  # fmt: skip
    assert [gear.name or gear.item for gear in roster.stash] == ["dagger"] * 3 + ["Hostages"] * 2
    assert roster.notes == "Won: the bridge\nobjective: Loot\nrating: 90\nactive: true"


def test_a_hero_shows_as_typed():
    boss = named("Gazrot")
    assert (boss.warrior.type, boss.warrior.experience, boss.is_leader) == ("orc-boss", 3, True)
    assert str(boss.profile) == "3 5 4 4 4 1 3 1 8"
    assert (boss.warrior.profile, boss.warrior.advances) == (None, ("WS",))
    assert refs(boss) == ["injury.leg-wound", "skill.well-ard", "ability.big-teef"]
    assert [item.id for _, item in boss.items] == [
        "axe", "axe", "lucky-charm", "light-armour", "mordheim-map", "dagger",
    ]  # fmt: skip
    assert boss.warrior.skill_lists == ("academic", "alchemy")
    assert boss.warrior.notes.splitlines() == [
        "80GC", "Mordheim Map (vague, one re-roll)", "warbandaddition: 5", "Sv 5+",
    ]  # fmt: skip


def test_spells_are_read_out_of_their_brackets_and_inborn_rules_are_not_added():
    assert refs(named("Sparks")) == ["spell.zzap", "spell.clubba"]
    assert refs(named("Teef")) == refs(named("Lump")) == []


def test_a_henchman_among_the_heroes_was_promoted():
    climber = named("Climber").warrior
    assert (climber.type, climber.rank) == ("orc-boy", Rank.HERO)
    assert climber.skill_lists == ("combat", "orcs")


def test_hatred_of_one_enemy_is_not_hatred_of_all():
    band, _ = read(MOB.replace("Big Teef", "Hatred (Otto)"))
    hatred = band.roster.warriors[0].traits[-1]
    assert (hatred.ref, hatred.note) == ("injury.bitter-enmity", "Otto")


def test_a_hired_sword_may_be_named_by_his_type():
    band, _ = read(MOB.replace("Nick (Cutpurse)", "Pit fighter (hired sword)"))
    assert band.roster.warriors[3].type == "pit-fighter"


@pytest.mark.parametrize("ending", ["A1+1, Ld7, Sv+1", "A1*, ld 7, SV 4+/5+", "A1(2) Ld7 Sv-"])
def test_odd_endings_of_a_stat_line(ending):
    band, _ = read(MOB.replace("A1, Ld7, Sv-", ending))
    assert band.sheets[3].profile[-2:] == (1, 7)


def test_head_counts():
    assert [named(name).warrior.count for name in ("Teef", "Gitz", "Lump")] == [2, 7, 1]


def test_unknown_warriors_keep_their_profiles():
    nick, thing = named("Nick"), named("Thing")
    assert (nick.warrior.rank, nick.warrior.type_name) == (Rank.HIRED_SWORD, "Cutpurse")
    assert (nick.profile.M, thing.profile.M, thing.profile.W) == (5, 7, 3)


def test_the_rating_is_recomputed_and_large_comes_from_the_list_or_the_flag():
    band, _ = read(MOB.replace("    hiredsword: true\n", ""))
    heroes = 4 * 5 + 3 + 10 + 5 + 2
    assert rating(band).value == heroes + 2 * 5 + 7 * (5 + 1) + 20 + 20


@pytest.mark.parametrize(
    "said",
    [
        "line 3: Da Rusty Lot: 'active: true' is kept in the notes",
        "line 7: Da Rusty Lot: unknown item 'Hostages'",
        "line 10: read 'Ork leader' as Boss",
        "line 15: 'rules' is given twice",
        "line 15: Gazrot: unknown rule 'Big Teef'",
        "line 16: read 'Strenght' as Strength",
        "line 16: Gazrot: unknown skill list 'Alchemy'",
        "line 19: Sparks: 'S3(4)' is kept in the notes",
        "line 20: Sparks: 'Hand weapon' is a kind of item; read as",
        "line 26: Nick: unknown warrior type 'Cutpurse'",
        "line 34: Lump: no head count",
        "line 37: Thing: 'M 2D6' is kept in the notes",
    ],
)
def test_nothing_is_changed_or_dropped_in_silence(said):
    assert said in read(MOB)[1]


@pytest.mark.parametrize(
    ("label", "list_id"),
    [
        ("Mercenaries of Middenheim", "middenheim"),
        ("Marienburger Mercenaries", "marienburg"),
        ("Skaven (Clan Eshin)", "skaven"),
        ("Witch Hunter", "witch-hunters"),
        ("Orcs & Goblins", "orc-mob"),
        ("Forest Goblins", "forest-goblins"),
    ],
)
def test_labels_of_lists(label, list_id):
    assert read(f"warband: Us ({label})")[0].roster.list == list_id


def test_the_warriors_of_an_unknown_list_are_not_taken_for_those_of_another():
    band, _ = read("warband: Us (Prize Boxers)\nheros: [{hero: 'Al (Pit Fighter) [4XP]'}]")
    assert (band.sheets[0].type, band.sheets[0].warrior.rank) == (None, Rank.HERO)


@pytest.mark.parametrize(
    ("good", "bad", "message"),
    [
        ("Big Teef", "Mutation: Big Teef", "15: a colon inside a value"),
        ("  - hero: Climber", "    hero: Climber", "23: a new hero needs a dash"),
        ("WS5, BS4", "WS5, WS4", "11: the profile gives WS twice"),
        ("WS5, BS4", "WS5, BX4", "11: cannot read 'BX4"),
        ("  - group: Lump", "We won.\n\n\n  - group: Lump", "34: this text has no key"),
        ("  - group: Lump", "- group: Lump", "34: this line is out of step"),
        ("gc: 12", "gc: lots", "5: gc is a whole number"),
        ("(7 Goblins)", "(700 Goblins)", "33: a head count is a whole number from 1 to 100"),
    ],
)
def test_a_bad_file_gets_its_line_and_cause(good, bad, message):
    with pytest.raises(InputError) as caught:
        read(MOB.replace(good, bad))
    assert str(caught.value).startswith(f"mob.yml:{message}")
