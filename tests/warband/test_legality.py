import pytest

from tests.support.rules import ruleset
from tests.support.warbands import changed, faults, gear, reikland, warband, warnings
from wyrdhouse.warband.effects import Advance, Amend, Equip, Gain, Lead, Leave
from wyrdhouse.warband.roster import HeldTrait

LED_BY = {
    "reikland": ["reikland-captain", "2 reikland-warrior"],
    "witch-hunters": ["witch-hunter-captain", "2 zealot"],
    "cult-of-the-possessed": ["magister", "2 cult-brethren"],
    "sisters-of-sigmar": ["matriarch", "2 novice"],
    "skaven": ["assassin-adept", "2 verminkin"],
    "orc-mob": ["orc-boss", "orc-boy"],
    "kislevites": ["druzhina-captain", "2 cossack"],
    "ostlanders": ["ostland-elder", "2 ostland-kin"],
    "dwarf-treasure-hunters": ["dwarf-noble", "2 beardling"],
    "beastmen-raiders": ["beastman-chieftain", "2 ungor"],
    "carnival-of-chaos": ["carnival-master", "2 nurgling"],
    "undead": ["vampire", "2 zombie"],
    "averlanders": ["averland-captain", "2 mountainguard"],
}


def joined_by(list_id, warriors):
    return warband(list_id, *LED_BY[list_id], *warriors.split(" + "))


@pytest.mark.parametrize(
    ("list_id", "warriors"),
    [
        ("reikland", "reikland-champion: dagger, sword, club"),
        ("reikland", "reikland-champion: pistol, pistol, crossbow"),
        ("reikland", "halfling-scout + freelancer + elf-ranger"),
        ("sisters-of-sigmar", "sister-superior: sigmarite-warhammer, sigmarite-warhammer"),
        ("sisters-of-sigmar", "augur: holy-relic"),
        ("skaven", "9 giant-rat"),
        ("orc-mob", "4 goblin-warrior + 4 cave-squig"),
        ("orc-mob", "goblin-warrior: ball-and-chain, mad-cap-mushrooms"),
        ("kislevites", "bear-tamer + trained-bear"),
        ("ostlanders", "ogre-bodyguard"),
        ("dwarf-treasure-hunters", "dwarf-clansman: gromril hammer, gromril-armour"),
        ("averlanders", "bergjaeger: long-bow, hunting-arrows"),
    ],
)
def test_legal_recruits(list_id, warriors):
    assert faults(joined_by(list_id, warriors)) == ""


@pytest.mark.parametrize(
    ("list_id", "warriors", "says"),
    [
        ("reikland", "reikland-champion: sword, mace, axe", "Two close combat weapons"),
        ("reikland", "reikland-champion: dagger, dagger, sword, axe", "Two close combat weapons"),
        ("reikland", "reikland-champion: bow, crossbow, pistol", "Two different missile"),
        ("reikland", "reikland-champion: pistol, pistol, pistol", "one brace"),
        ("reikland", "reikland-marksman: sling", "Sling is not on the equipment list"),
        ("reikland", "reikland-champion: rope-and-hook", "until after the first battle"),
        ("reikland", "reikland-champion: gromril axe", "until after the first battle"),
        ("reikland", "reikland-champion: skill.dodge", "picks 0 skills"),
        ("reikland", "reikland-champion: mutation.spines", "Spines is not open to this"),
        ("reikland", "6 reikland-warrior", "5 models at most"),
        ("reikland", "reikland-captain", "at most, not 2"),
        ("reikland", "4 reikland-marksman + 4 reikland-marksman", "7 × Marksman at most, not 8"),
        ("reikland", "2 reikland-marksman: hunting-rifle", "560 gc, 60 more"),
        ("reikland", "zombie", "not on the Reikland list"),
        ("reikland", "warlock + warlock", "at most, not 2"),
        ("reikland", "warlock: sword", "gear is fixed"),
        ("witch-hunters", "5 zealot + 5 zealot", "12 members at most, not 13"),
        ("witch-hunters", "warlock", "does not work for this warband"),
        ("cult-of-the-possessed", "mutant", "at least one mutation"),
        ("cult-of-the-possessed", "the-possessed: sword", "like all weapons"),
        ("cult-of-the-possessed", "mutant: " + "mutation.tentacle, " * 3, "needs an arm"),
        ("sisters-of-sigmar", "augur: light-armour", "ruled out by No Armour"),
        ("sisters-of-sigmar", "novice: holy-relic", "for Heroes only"),
        ("sisters-of-sigmar", "novice: sigmarite-warhammer, sigmarite-warhammer", "Matriarch"),
        ("orc-mob", "5 goblin-warrior", "two Goblins for each Orc"),
        ("orc-mob", "goblin-warrior + 2 cave-squig", "no more Squigs than Goblins"),
        ("orc-mob", "goblin-warrior: ball-and-chain", "Mad Cap Mushrooms"),
        ("orc-mob", "goblin-warrior: ball-and-chain, mad-cap-mushrooms, helmet", "nothing else"),
        ("orc-mob", "halfling-scout", "does not work"),
        ("kislevites", "trained-bear", "needs a Bear Tamer"),
        ("ostlanders", "pit-fighter", "does not work"),
        ("ostlanders", "priest-of-taal: heavy-armour", "not on the equipment list"),
        ("dwarf-treasure-hunters", "troll-slayer: pistol", "ruled out by No Missiles"),
        ("dwarf-treasure-hunters", "elf-ranger", "does not work"),
        ("beastmen-raiders", "ogre-bodyguard", "does not work"),
        ("carnival-of-chaos", "tainted-one", "at least one Blessing"),
        ("carnival-of-chaos", "pit-fighter", "does not work"),
        ("averlanders", "averland-halfling: long-bow", "not on the equipment list"),
    ],
)
def test_each_problem_is_explained(list_id, warriors, says):
    assert says in faults(joined_by(list_id, warriors))


def test_a_starting_warband_needs_its_leader_and_three_warriors():
    said = faults(warband("reikland", "2 reikland-warrior", "pit-fighter"))
    assert "at least 3 warriors; this has 2" in said
    assert "must start with 1 × Mercenary Captain" in said


@pytest.mark.parametrize(
    ("champion", "is_legal"),
    [
        ("rope-and-hook, gromril axe, ithilmar-armour, toughened-leathers", False),
        ("rope-and-hook, gromril axe, ithilmar-armour", True),
        ("toughened-leathers", True),
        ("flail", False),
        ("flail, skill.weapons-training", True),
        ("sling, skill.weapons-training", False),
        ("sling, skill.weapons-expert", True),
        ("gromril bow", False),
    ],
)
def test_what_a_veteran_may_carry(champion, is_legal):
    band = joined_by("reikland", f"reikland-champion: {champion}")
    assert (faults(band, new=False) == "") is is_legal


def test_a_successor_has_the_leaders_equipment_list():
    band = joined_by("skaven", "night-runner: weeping-blades")
    assert "not on the equipment list" in faults(band, new=False)
    led = changed(band, Leave(warrior="w1", fate="dead"), Lead(warrior="w3"))
    assert faults(led, new=False) == ""


def test_a_promoted_henchman_is_a_hero_but_a_ghoul_still_carries_nothing():
    promoted = Amend(warrior="w3", field="rank", value="hero")
    charm = Equip(warrior="w3", gear=gear("lucky-charm"))
    assert faults(changed(joined_by("reikland", "reikland-warrior"), promoted, charm), False) == ""
    ghoul = changed(joined_by("undead", "ghoul"), promoted, charm)
    assert "ruled out by No Equipment" in faults(ghoul, new=False)


def test_a_seventh_hero_is_one_too_many():
    band = warband("undead", "vampire", "necromancer", *["dreg"] * 3, *["ghoul"] * 2)
    sixth, seventh = (Amend(warrior=w, field="rank", value="hero") for w in ("w6", "w7"))
    assert faults(changed(band, sixth), new=False) == ""
    assert "6 Heroes at most, not 7" in faults(changed(band, sixth, seventh), new=False)


def test_what_is_unknown_unpicked_or_unusual_is_only_a_warning():
    band = changed(
        warband("undead", "vampire: wooden-leg", "necromancer", "dreg"),
        Gain(warrior="w3", trait=HeldTrait(ref="skill.juggling", name="Juggling")),
        *[Advance(warrior="w3", characteristic="S")] * 2,
    )
    assert faults(band, new=False) == ""
    for words in ("Wooden leg", "Juggling", "1 starting spell still to roll", "S 5 is above"):
        assert words in warnings(band, new=False)


def test_a_club_changes_a_limit_in_yaml_and_is_named():
    club = "id: club\nrules: {light: {patch: {limit.close-combat-weapons: {at_most: 1}}}}"
    assert "[club.light]" in faults(reikland("sword, axe", rules=ruleset(pack=club)))
