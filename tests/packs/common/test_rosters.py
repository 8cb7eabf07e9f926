"""The gallery's rules for raising and equipping a warband."""

from tests.support.post_game import PostGame, fell
from tests.support.rules import list_ids, rule_check, ruleset
from tests.support.warbands import faults, gear, reikland, warband
from wyrdhouse.dice import Scripted
from wyrdhouse.warband import offers, prices, recruiting, size, training

FOUR_MEN = ("2 reikland-warrior", "reikland-champion")


def costs(rules, *items):
    captain = reikland(rules=rules).sheet("w1")
    return [prices.price(captain, gear(item), starting=False).value for item in items]


def gold(rules, *lists):
    return [rules.entry(f"list.{each}").gold for each in lists]


def room(rules, *lists, battles=0):
    return [size.maximum_size(warband(x, rules=rules, battles=battles)).value for x in lists]


def most_heroes(rules):
    return reikland(rules=rules).tally(size.MAX_HEROES).value


def shooters(rules, armed, others):
    marksmen = f"{armed} reikland-marksman: bow"
    return faults(reikland("", marksmen, f"{others - 1} reikland-warrior", rules=rules))


@rule_check("common.cheap-armour")
def test_suits_cost_half_on_every_list(rules):
    assert costs(rules, "light-armour", "heavy-armour", "gromril-armour", "shield") == [
        10,
        25,
        75,
        5,
    ]
    skink = warband("lizardmen", "saurus-totem-warrior", rules=rules).sheet("w1")
    assert prices.price(skink, gear("light-armour"), starting=True).value == 25
    assert prices.resale(reikland(rules=rules), gear("light-armour")).value == 5


@rule_check("common.cheap-gear")
def test_gear_costs_a_fifth_less(rules):
    assert costs(rules, "sword", "mace", "heavy-armour", "lantern", "garlic") == [8, 2, 40, 8, 1]


@rule_check("common.free-daggers")
def test_a_second_dagger_is_free(rules):
    assert costs(rules, "dagger", "gromril dagger") == [0, 8]
    assert prices.resale(reikland(rules=rules), gear("dagger")).value == 0


@rule_check("common.open-lists")
def test_a_marksman_starts_with_a_halberd_and_heavy_armour(rules):
    assert not faults(reikland("", "2 reikland-marksman: halberd, heavy-armour", rules=rules))
    rifle = reikland("hunting-rifle", rules=rules)
    assert "until after the first battle" in faults(rifle)
    assert not faults(rifle, new=False)
    assert "ruled out" in faults(warband("undead", "vampire", "2 zombie: sword", rules=rules))
    slayer = warband("dwarf-treasure-hunters", "troll-slayer: crossbow", rules=rules)
    assert "rossbow is ruled out" in faults(slayer)


@rule_check("common.few-charms")
def test_one_rabbits_foot_in_a_warband(rules):
    def two_heroes(second):
        others = ("reikland-warrior", f"reikland-champion: {second}")
        return faults(reikland("rabbits-foot", *others, rules=rules), new=False)

    assert not two_heroes("rope-and-hook")
    assert "re-roll a die" in two_heroes("rabbits-foot")
    assert "re-roll a die" in two_heroes("warpstone-amulet")


@rule_check("common.one-of-each")
def test_no_hero_has_two_lucky_charms(rules):
    assert not faults(reikland("lucky-charm, lantern", rules=rules), new=False)
    assert "One of each" in faults(reikland("lucky-charm, lucky-charm", rules=rules), new=False)


@rule_check("common.few-shooters")
def test_half_may_shoot(rules):
    assert not shooters(rules, 3, 3)
    assert "At most half" in shooters(rules, 3, 2)


@rule_check("common.starting-gold")
def test_every_list_has_a_fifth_more_gold(rules):
    assert gold(rules, "reikland", "marienburg") == [600, 720]
    assert set(gold(rules, *list_ids())) == {600, 720}


@rule_check("common.size-cap")
def test_no_list_holds_over_fifteen(rules):
    assert room(rules, "skaven", "snotlings", "witch-hunters") == [15, 15, 12]


@rule_check("common.larger-warbands")
def test_every_list_holds_three_more(rules):
    assert room(rules, "skaven", "witch-hunters") == [23, 15]


@rule_check("common.growing-warbands")
def test_a_warband_grows_from_twelve_to_its_lists_limit(rules):
    assert [room(rules, "reikland", battles=n) for n in (0, 2, 5)] == [[12], [14], [15]]


@rule_check("common.hero-limit")
def test_seven_heroes(rules):
    assert most_heroes(rules) == 7


@rule_check("common.replace-leader")
def test_a_new_captain_is_on_offer_at_once(rules):
    game = PostGame(reikland("", *FOUR_MEN, rules=rules), fell("w1")).injuries(injury=[1, 1])
    hires = {offer.thing.id: offer.thing for offer in offers.allowed(offers.recruits(game.band))}
    assert "reikland-captain" in hires
    captain = recruiting.new_recruit(game.band, hires["reikland-captain"])
    assert game.band.after(recruiting.joining(game.band, captain)).roster.leader == captain.id
    undead = warband("undead", "vampire", "necromancer", rules=rules)
    assert (
        not PostGame(undead, fell("w1")).injuries(injury=[1, 1]).band.tally(offers.LEADER_FOR_HIRE)
    )


@rule_check("common.all-skills")
def test_any_hero_has_the_five_lists_and_no_other_warbands(rules):
    def lists(list_id, warrior):
        return {
            x.id for x in training.skill_lists(warband(list_id, warrior, rules=rules).sheets[0])
        }

    five = {"combat", "shooting", "academic", "strength", "speed"}
    assert lists("undead", "dreg") == five
    assert lists("snotlings", "snotling-runt") == set()
    assert lists("reikland", "pit-fighter") == {"combat", "strength", "speed"}
    types = (kind for each in list_ids() for kind in warband(each, rules=rules).types)
    assert all(five <= set(kind.skill_lists) for kind in types if kind.rank == "hero")


@rule_check("common.unique-skills")
def test_a_skill_that_one_hero_has_is_not_offered_to_another(rules):
    champion = reikland("skill.step-aside", *FOUR_MEN, rules=rules).sheet("w3")
    offered = {skill.id for skill in training.learnable_skills(champion)}
    assert offered & {"step-aside", "mighty-blow"} == {"mighty-blow"}


@rule_check("common.two-spell-rolls")
def test_a_wizard_picks_from_two_rolls(rules):
    band = warband("undead", "vampire", rules=rules)
    wizard = recruiting.new_recruit(band, rules.entry("warrior.necromancer"))
    with Scripted(first_spell=[1, 4, "spell-of-doom"]) as dice:
        band = band.after(recruiting.recruit(band, wizard, dice, dice))
    assert [each.id for each in training.known_spells(band.sheet(wizard.id))] == ["spell-of-doom"]


@rule_check("common.few-hired-swords")
def test_one_hired_sword(rules):
    assert not faults(reikland("", *FOUR_MEN, "pit-fighter", rules=rules))
    two = reikland("", *FOUR_MEN, "pit-fighter", "halfling-scout", rules=rules)
    assert "how many Hired Swords" in faults(two)


@rule_check("common.no-personae")
def test_every_dramatis_persona_is_banned_and_nobody_else(rules):
    entries = ruleset().compiled["entries"]
    assert set(rules.banned) == {r for r in entries if entries[r].get("rank") == "dramatis-persona"}
    johann = reikland("", *FOUR_MEN, "johann-the-knife", rules=rules)
    assert "common.no-personae" in faults(johann, new=False)


def test_the_other_options():
    chosen = {
        "cheap-armour": "covers=all",
        "open-lists": "covers=weapons",
        "few-shooters": "share=third",
        "starting-gold": "gold=550",
        "growing-warbands": "until=always",
        "hero-limit": "most=5",
        "few-hired-swords": "most=0",
    }
    rules = ruleset(
        [f"common.{rule}" for rule in chosen],
        settings=[f"common.{rule}:{option}" for rule, option in chosen.items()],
    )
    assert costs(rules, "light-armour", "shield", "helmet") == [10, 2, 5]
    assert not faults(reikland("", "2 reikland-marksman: halberd", rules=rules))
    assert faults(reikland("", "2 reikland-marksman: heavy-armour", rules=rules))
    assert not shooters(rules, 2, 4)
    assert "At most a third" in shooters(rules, 2, 3)
    assert gold(rules, "reikland", "marienburg") == [550, 660]
    assert room(rules, "reikland", battles=5) == [17]
    assert most_heroes(rules) == 5
    assert "how many Hired Swords" in faults(reikland("", *FOUR_MEN, "pit-fighter", rules=rules))
