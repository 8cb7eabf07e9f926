"""Who serves whom, by the hireling's own page and by what the list says of hiring."""

import pytest

from tests.support.rules import ruleset
from tests.support.warbands import warband
from wyrdhouse.warband.legality.warriors import would_serve
from wyrdhouse.warband.lists import LIST, WARRIOR, hireling_types
from wyrdhouse.warband.offers import willing_kits


def takes(band, hireling):
    return any(willing_kits(band, band.rules.get(WARRIOR, hireling)))


def taken(band, among):
    return [each for each in among.split() if takes(band, each)]


def test_every_hireling_has_an_employer():
    bands = [warband(each.id) for each in ruleset().all(LIST)]
    hirelings = [each.id for each in hireling_types(ruleset())]
    assert [x for x in hirelings if not any(takes(band, x) for band in bands)] == []


@pytest.mark.parametrize(
    ("listing", "hired", "refused"),
    [
        ("beastmen-raiders", "chaos-centaur chaos-fury cursed-hillman", "slaver beggar"),
        ("beastmen-raiders", "ogre-slave-master ungor-trapper belandysh", "hobgoblin-scout"),
        ("carnival-of-chaos", "emissary-of-chaos ogre-slave-master", "cursed-hillman pathfinder"),
        ("orc-mob", "black-orc-overseer dark-emissary", "witch slaver hobgoblin-scout"),
        ("ostlanders", "dwarf-slayer-pirate nicodemus", "bard ogre-slave-master"),
        ("hung-marauders", "norse-shaman imperial-assassin witch chaos-centaur", "duellist ninja"),
        ("restless-dead", "bone-goliath hired-grave-robber", "duellist"),
        ("undead", "hired-grave-robber cursed-hillman", "bone-goliath"),
        ("witch-hunters", "swordsmith gaoler bard", "pyromaniac knight-of-the-white-wolf witch"),
        ("amazons-lustria", "penthesilea", "pathfinder ogre-bodyguard aenur"),
        ("amazons-mordheim", "penthesilea", "witch johann-the-knife"),
        ("dwarf-rangers", "kislev-ranger", "wood-elf-hunter aenur"),
        ("dwarf-slayer-cult", "bard", "elf-ranger aenur"),
        ("imperial-outriders", "freelancer roadwarden", "highwayman pit-fighter"),
        ("outlaws-of-stirwood-forest", "duellist", "bounty-hunter norse-shaman"),
        ("shadow-warriors", "elf-ranger hired-shadow-warrior", "imperial-assassin highwayman"),
        ("wood-elves-of-athel-loren", "elf-mage halfling-thief", "dark-elf-assassin highwayman"),
        ("battle-monks-of-cathay", "ninja pyromaniac swordsmith cathayan-merchant", "beggar"),
        ("battle-monks-of-cathay", "ippan-shu", "aenur ogre-bodyguard"),
        ("black-dwarfs", "hobgoblin-scout imperial-assassin warlock", "dark-elf-assassin duellist"),
        ("sons-of-hashut", "pathfinder black-orc-overseer chaos-fury", "aenur ninja kislev-ranger"),
        ("maneaters", "halfling-scout halfling-thief ogre-bodyguard chaos-centaur", "warlock"),
        ("ogre-hunting-party", "hobgoblin-scout ninja-gnoblar", "halfling-scout chaos-centaur"),
        ("night-goblins-web", "witch warlock black-orc-overseer", "duellist slaver"),
        ("pit-fighters", "freelancer dwarf-troll-slayer", "elf-ranger"),
        ("cursed-cavalcade", "crow-master", "warlock emissary-of-chaos"),
        ("lustrian-reavers", "dwarf-troll-slayer big-game-hunter tilean-marksman", "pathfinder"),
        ("dreamwalkers", "warlock gaoler elf-mage", "abdul-alhazred crow-master"),
        ("druchii", "emissary-of-chaos highwayman dark-elf-assassin", "slaver halfling-scout"),
        ("grave-robbers", "warlock", "bounty-hunter roadwarden hired-witch-hunter"),
        ("halflings", "big-game-hunter freelancer", "gaoler"),
        ("masters-of-horror", "cursed-hillman hired-grave-robber", "pit-fighter big-game-hunter"),
        ("protectorate-of-sigmar", "gaoler freelancer", "warlock warrior-priest-of-sigmar"),
        ("sorcerous-society", "elf-mage roadwarden", "warlock witch dark-mage nicodemus"),
        ("snotlings", "", "black-orc-overseer ogre-bodyguard johann-the-knife"),
    ],
)
def test_whom_a_list_hires(listing, hired, refused):
    assert taken(warband(listing), f"{hired} {refused}") == hired.split()


@pytest.mark.parametrize(
    ("listing", "hired"),
    [
        ("beastmen-raiders", ""),
        ("carnival-of-chaos", ""),
        ("restless-dead", ""),
        ("orc-mob", "pit-fighter ogre-bodyguard warlock"),
        ("kurgan-marauders", "pit-fighter ogre-bodyguard warlock"),
        ("ostlanders", "ogre-bodyguard aenur johann-the-knife"),
    ],
)
def test_few_of_the_rulebooks_hirelings_join_a_closed_list(listing, hired):
    rulebook = (
        "pit-fighter ogre-bodyguard halfling-scout warlock freelancer elf-ranger "
        "dwarf-troll-slayer aenur johann-the-knife veskit bertha-bestraufrung"
    )
    assert taken(warband(listing), rulebook) == hired.split()


def test_other_ogres_join_a_hunting_party_only_while_it_has_no_hunter():
    ogres = "ogre-bodyguard ogre-slave-master"
    assert taken(warband("ogre-hunting-party"), ogres) == ogres.split()
    assert taken(warband("ogre-hunting-party", "hunting-party-ogre"), ogres) == []


def test_followers_of_arkhar_hire_no_witch():
    seers = ("marauder-seer", "marauder-seer: mutation.mark-of-arkhar")
    assert [takes(warband("marauders-of-chaos", x), "witch") for x in seers] == [True, False]


def test_outriders_take_a_hired_sword_only_with_his_horse():
    band = warband("imperial-outriders")
    for hireling in ("freelancer", "roadwarden"):
        assert [n for n, _ in willing_kits(band, band.rules.get(WARRIOR, hireling))] == [1]


@pytest.mark.parametrize(
    ("listing", "master", "follower"),
    [
        ("carnival-of-chaos", "ogre-slave-master", "chained-slave"),
        ("beastmen-raiders", "ogre-slave-master", "chained-slave"),
        ("ogre-hunting-party", "ogre-slave-master", "chained-slave"),
    ],
)
def test_a_follower_is_let_in_with_his_master(listing, master, follower):
    sheets = warband(listing, master, follower).sheets
    assert all(map(would_serve, sheets))


def test_no_list_takes_one_of_a_pair_without_the_other():
    bands = [warband(each.id) for each in ruleset().all(LIST)]
    pairs = [(x.id, other) for x in hireling_types(ruleset()) for other in x.comes_with]
    assert ("ulli-and-marquand", "marquand-volker") in pairs
    for first, second in pairs:
        assert [x.list.id for x in bands if takes(x, first) and not takes(x, second)] == []


def test_maglahs_scouts_go_wherever_he_does():
    lists = [each.id for each in ruleset().all(LIST) if takes(warband(each.id), "maglah-khan")]
    assert "orc-mob" in lists
    assert [x for x in lists if not takes(warband(x, "maglah-khan"), "hobgoblin-scout")] == []


def test_a_clubs_list_may_take_those_who_name_it_or_hire_as_another():
    pack = """
id: club
rules:
  watch:
    add:
      list.watch: {like: list.reikland, hires: names.watch}
      list.ghouls: {like: list.reikland, hires_as: [undead]}
      warrior.friend: {like: warrior.warlock, employers=: warband.watch or warband.undead}
      warrior.foe: {like: warrior.warlock, employers=: warband.human and not warband.skaven}
"""
    rules, among = ruleset(pack=pack), "friend foe warlock johann-the-knife"
    assert taken(warband("watch", rules=rules), among) == ["friend"]
    ghouls = taken(warband("ghouls", rules=rules), among)
    assert ghouls == ["friend", "warlock", "johann-the-knife"]
