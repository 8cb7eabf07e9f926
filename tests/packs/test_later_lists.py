"""The five packs, and core's rules about kinds of warband, reach the lists that came after them."""

import re

import pytest

from tests.support.battles import staged
from tests.support.fights import CHARGED, CHARGING, attack, man, needs, order, shot
from tests.support.post_game import PostGame
from tests.support.rules import ruleset
from tests.support.warbands import faults, gear, warband
from wyrdhouse.app.packs import installed_packs
from wyrdhouse.battle.facts import subject_matter
from wyrdhouse.battle.scenarios import SCENARIOS
from wyrdhouse.battle.setting_up.diplomacy import alliance_buttons
from wyrdhouse.battle.triggers import SideEvent
from wyrdhouse.rules import Stat
from wyrdhouse.warband import prices, size, training
from wyrdhouse.warband.gear import gear_facts
from wyrdhouse.warband.items import EQUIPMENT, ITEM
from wyrdhouse.warband.rating import rating
from wyrdhouse.warband.traits import LORE, SPELL

FOUR_PACKS = "buckner,border-town,sewers,madness"
SEWERS = {"setting.sewers"}


def member(written, rules=FOUR_PACKS):
    """`list/type`, with any gear after a colon."""
    listing, _, warrior = written.partition("/")
    return warband(listing, warrior, rules=ruleset(rules)).sheets[0]


def stat(sheet, name, facts=frozenset(), base=0):
    return sheet.tally(Stat(name, ""), facts, base).exact


def below(sheet, name):
    setting = sheet.rules.trait_set((*sheet.personal_refs, *SEWERS))
    return setting.tally(Stat(name, ""), sheet.facts | SEWERS | {"action.shoot"}).exact


def test_no_pack_changes_a_later_list_or_warrior_by_its_id():
    later = ruleset().compiled["incidental"]
    named = {c.target for pack in installed_packs() if not pack.header.base for c in pack.changes}
    assert [ref for ref in later if ref in named and re.match(r"list|warrior|race", ref)] == []


@pytest.mark.parametrize(
    ("who", "members", "most"),
    [
        ("forest-goblins/forest-goblin", 0.5, 10),
        ("forest-goblins/forest-goblin-chieftain", 0.5, 1),
        ("snotlings/snotling-runt", 0.5, 10),
        ("night-goblins/night-goblin-snotling", 0.2, 5),
        ("ogre-hunting-party/gnoblar-fighter", 0.5, 10),
        ("masters-of-horror/horror-zombie", 0.5, 10),
        ("skaven-of-clan-pestilens/pestilens-rat", 0.5, 10),
        ("druchii/slavehound", 0.5, 3),
        ("tomb-guardians/tomb-scorpion", 0.5, 3),
        ("snotlings/snotling-wheelo", 1, 1),
        ("lizardmen/skink-great-crest", 1, 2),
        ("maneaters/maneater-youngblood", 1, 3),
        ("tomb-guardians/tomb-lord", 2, 1),
        ("masters-of-horror/flesh-construct", 2, 1),
        ("necrarchs/necrarch-thrall", 2, 1),
        ("lizardmen/kroxigor", 2, 1),
        ("black-orcs/black-orc-troll", 2, 1),
        ("sons-of-hashut/hashut-bull-centaur", 2, 1),
    ],
)
def test_buckners_halves_and_doubles(who, members, most):
    sheet = member(who)
    assert (size.size(sheet), size.maximum_of_type(sheet).value) == (members, most)
    assert size.maximum_size(sheet.band).value == 15


@pytest.mark.parametrize(
    ("who", "members"),
    [
        ("maneaters/maneater-captain: gnoblar-fighter, gnoblar-fighter", 3),
        ("sisters-of-sigmar/matriarch: temple-dog, temple-dog", 3),
        ("tomb-guardians/tomb-lord: skeleton-chariot", 3),
    ],
)
def test_what_is_bought_as_gear_takes_its_place(who, members):
    assert size.members(member(who).band).value == members


@pytest.mark.parametrize("rules", ["", FOUR_PACKS])
def test_snotlings_are_halved_only_once_when_they_sell(rules):
    band = warband("snotlings", "bullied-goblin", "7 snotling-runt", rules=ruleset(rules))
    assert size.sale_size(band).value == 4


def test_a_tomb_lord_is_rated_as_two_members():
    assert rating(member("tomb-guardians/tomb-lord").band).value == 2 * 5 + 20


@pytest.mark.parametrize(
    ("who", "most"),
    [
        ("necrarchs/necrarch-vampire", (6, 4, 4, 5, 5, 4, 9, 3, 10)),
        ("survivors-of-strigos/strigoi-vampire", (6, 8, 6, 5, 5, 4, 9, 5, 10)),
        ("shadow-warriors/shadow-master", (5, 7, 7, 4, 3, 3, 9, 4, 10)),
    ],
)
def test_buckners_maximums(who, most):
    assert tuple(training.maximums(member(who))) == most


@pytest.mark.parametrize(
    ("who", "item", "printed", "changed"),
    [
        ("lizardmen/saurus-brave", "light-armour", 50, 25),
        ("arabian-tomb-raiders/nomad-warrior", "light-armour", 50, 25),
        ("sorcerous-society/society-grunt", "heavy-armour", 20, 12),
        ("pirates/pirate-crew", "light-armour", 20, 10),
        ("gunnery-school-of-nuln/nuln-marksman", "handgun", 25, 20),
    ],
)
def test_a_lists_own_price_follows_the_pack(who, item, printed, changed):
    sheets = member(who, ""), member(who)
    found = [prices.list_price(each, gear(item), starting=True).value for each in sheets]
    assert found == [printed, changed]


def test_a_later_lists_price_follows_a_clubs_cost_and_an_early_ones_stays():
    pack = """
id: club
rules:
  guns:
    patch:
      item.duelling-pistol: {cost: 60}
      equipment.tilean: {prices: {duelling-pistol: 40}}
"""
    rules = ruleset(pack=pack)
    lists = ("gunnery-school", "tilean", "mercenary")
    assert [rules.get(EQUIPMENT, each).prices["duelling-pistol"] for each in lists] == [40, 40, 25]
    warned = " ".join(rules.warnings)
    assert ("equipment.mercenary" in warned, "gunnery-school" in warned) == (True, False)


@pytest.mark.parametrize(
    ("weapon", "save"),
    [
        *((each, 1) for each in ("cleaver", "tenderiser", "blackshard-axe")),
        *((each, 0) for each in ("stone-axe", "ogre-club", "bretonnian-shortsword", "katar")),
    ],
)
def test_buckners_hand_weapons(weapon, save):
    who = man(f"{weapon}, shield", ruleset("buckner"))
    assert who.effective(who.fresh).value(Stat("ward-save", ""), frozenset({"melee"})) == save


@pytest.mark.parametrize("club", ["stone-axe", "pry-bar", "firebrand"])
def test_what_counts_as_a_club_does_not_concuss(club):
    grants = [ruleset(each).get(ITEM, club).grants for each in ("", FOUR_PACKS)]
    assert ["ability.concussion" in each for each in grants] == [True, False]


@pytest.mark.parametrize(("light", "hands", "glare"), [("torch", -1, 1), ("hooded-lantern", 0, 0)])
def test_other_lights_are_lanterns(light, hands, glare):
    sheet = member(f"grave-robbers/graver: {light}")
    assert (stat(sheet, "spotting", base=5), stat(sheet, "hands")) == (8, hands)
    assert (below(sheet, "lantern-range"), below(sheet, "shines")) == (6, glare)


def test_a_pirate_has_one_hook_of_either_sort():
    both = member("pirates/pirate-captain: pirate-hook-hand, hook-hand")
    assert "One hook hand at most" in faults(both.band)


@pytest.mark.parametrize("rules", ["", "streamlined"])
def test_strength_from_poison_leaves_a_save_as_it_is(rules):
    rules = ruleset(rules)
    bite = attack("wolf-rat", "heavy armour", rules)
    arrow = shot("skink-brave, short bow, reptile venom", "heavy armour", 2, rules)
    assert [(needs(x)["To wound"], needs(x)["Armour save"]) for x in (bite, arrow)] == [(3, 5)] * 2


@pytest.mark.parametrize(
    ("weapon", "to_wound", "save"),
    [
        ("poison-daggers", 5, 5),
        ("hobgoblin-poisoned-daggers", 5, 5),
        ("reaver-misericordia", 5, 5),
        ("main-gauche", 5, 5),
        ("diestro-main-gauche", 5, 5),
        ("draich", 3, 7),
        ("cleaver", 4, 5),
    ],
)
def test_streamlined_weapons_against_heavy_armour(weapon, to_wound, save):
    found = needs(attack(weapon, "heavy armour", ruleset("streamlined")))
    assert (found["To wound"], found["Armour save"]) == (to_wound, save)


@pytest.mark.parametrize("weapon", ["broadsword", "belandyshs-broadsword"])
def test_under_streamlined_a_broadsword_strikes_last_but_for_a_strongman(weapon):
    rules = ruleset("streamlined")
    assert order(f"I5, {weapon}", "mace", rules) == "BA"
    assert order(f"I5, {weapon}, strongman", "mace", rules) == "AB"


@pytest.mark.parametrize("weapon", ["tilean-pike", "bec-de-corbin", "boat-hook", "boar-spear"])
def test_a_polearm_strikes_first_unless_he_has_a_missile_weapon(weapon):
    rules, marks = ruleset("streamlined"), (CHARGED, CHARGING)
    assert order(f"I5, {weapon}", "mace", rules, marks) == "AB"
    assert order(f"I5, {weapon}, sling", "mace", rules, marks) == "BA"


def test_no_skill_prolongs_a_bonus_that_a_flail_has_lost():
    blows = [attack("flail, bulging biceps", "mace", ruleset(x)) for x in ("", "streamlined")]
    assert [needs(each)["To wound"] for each in blows] == [2, 4]


@pytest.mark.parametrize(
    ("gun", "inches", "strength"),
    [
        ("repeater-handgun", 18, 5),
        ("double-barrelled-handgun", 18, 5),
        ("repeater-pistol", 6, 4),
        ("double-barrelled-duelling-pistol", 6, 4),
        ("slingshot", 12, 2),
        ("harpoon-crossbow", 30, 5),
    ],
)
def test_streamlined_missile_weapons(gun, inches, strength):
    weapon = ruleset("streamlined").trait_set((ITEM.ref(gun),), alone=True)
    found = [weapon.tally(Stat(each, "")).value for each in ("range", "hit-strength", "sidearm")]
    assert found == [inches, strength, 0]


def test_ignore_pain_is_no_pain():
    monk = member(
        "skaven-of-clan-pestilens/plague-monk: skill.pestilens-ignore-pain", "streamlined"
    )
    assert stat(monk, "ignores-injury-up-to") == 1


@pytest.mark.parametrize(
    ("listing", "priority"),
    [("skaven-of-clan-moulder", 0), ("tomb-guardians", -1), ("masters-of-horror", 0)],
)
def test_priority_to_move(listing, priority):
    band = warband(listing, rules=ruleset("streamlined"))
    assert band.tally(Stat("move-priority", "")).value == priority


@pytest.mark.parametrize(
    ("who", "dice", "startles", "stays_out"),
    [
        ("skaven-of-clan-pestilens/plague-novice", 2, 0, 0),
        ("skaven-of-clan-moulder/wolf-rat", 1, 0, 0),
        ("black-dwarfs/black-dwarf", 2, 0, 0),
        ("pit-fighters/pit-troll-slayer", 2, 0, 0),
        ("necrarchs/necrarch-thrall", 2, 0, 0),
        ("survivors-of-strigos/strigany", 1, 0, 0),
        ("night-goblins/night-goblin", 1, 1, 0),
        ("druchii/slavehound", 1, 1, 1),
        ("lustrian-reavers/estalian-warhound", 1, 1, 1),
        ("snotlings/snotling-wheelo", 1, 1, 1),
    ],
)
def test_in_the_sewers(who, dice, startles, stays_out):
    found = [below(member(who), each) for each in ("sight-dice", "startles", "sits-out")]
    assert found == [dice, startles, stays_out]


@pytest.mark.parametrize(
    ("who", "rate"),
    [
        ("black-orcs/black-orc-boss", 0),
        ("snotlings/bigsnotz", 0),
        ("tomb-guardians/liche-priest", 0),
        ("dwarf-slayer-cult/giant-slayer", 0),
        ("necrarchs/necrarch-acolyte", 0.5),
        ("survivors-of-strigos/domnu", 0.5),
        ("cursed-cavalcade/cavalcade-aristocrat", 0.5),
        ("night-goblins/night-goblin-big-boss", 1),
        ("court-of-profane-pleasures/slaaneshi-cultist", 1),
        ("black-dwarfs/black-dwarf-sorcerer", 1),
        ("lizardmen/skink-priest", 1),
    ],
)
def test_who_is_too_insane_to_care(who, rate):
    assert stat(member(who), "track-rate", {"track.insanity"}, base=1) == rate


@pytest.mark.parametrize(
    ("lore", "maddens"),
    [
        *((each, True) for each in ("scrolls-of-nagash", "dark-arts", "rituals-of-hashut")),
        *((each, True) for each in ("mortuary-cult-scrolls", "apprentice-necromancy")),
        *((each, False) for each in ("druchii-dark-magic", "lizardman-magic")),
    ],
)
def test_which_spells_bring_a_point_of_insanity(lore, maddens):
    rules = ruleset(FOUR_PACKS)
    cast = subject_matter(rules, SPELL.ref(rules.get(LORE, lore).spells[-1]))
    assert rules.entry("award.insanity-spell").to.holds(cast) is maddens


@pytest.mark.parametrize(
    ("gun", "reroll"),
    [
        *((each, 1) for each in ("pistol", "duelling-pistol", "handgun")),
        *((each, 0) for each in ("repeater-pistol", "repeater-handgun", "swivel-gun")),
        *((each, 0) for each in ("double-barrelled-handgun", "double-barrelled-duelling-pistol")),
    ],
)
def test_only_plain_guns_reroll_a_misfire(gun, reroll):
    sheet = member("gunnery-school-of-nuln/nuln-marksman")
    assert stat(sheet, "misfire-reroll", gear_facts(sheet.rules, gear(gun))) == reroll


def test_a_druchii_sorceress_may_take_only_shornaals_mark():
    sheet = member("druchii/druchii-sorceress")
    marks = [sheet.rules.entry(f"mutation.mark-of-{god}") for god in ("shornaal", "tchar")]
    assert [prices.may_buy_mutation(sheet, each) for each in marks] == [True, False]
    assert prices.mutation_price(sheet, marks[0], first=True).value == 10
    assert "spawn-of-chaos" in sheet.band.list.warriors


def test_an_aristocrat_keeps_his_nightmare_where_it_may_draw_a_wagon():
    sheet = member("cursed-cavalcade/cavalcade-aristocrat")
    assert sheet.rules.get(ITEM, "nightmare").users.holds(sheet.facts)


@pytest.mark.parametrize(
    ("listing", "leader", "hero", "raises"),
    [
        ("necrarchs", "necrarch-vampire", "necrarch-acolyte", True),
        ("tomb-guardians", "tomb-lord", "tomb-acolyte", False),
        ("survivors-of-strigos", "strigoi-vampire", "domnu", False),
    ],
)
def test_only_a_list_with_zombies_raises_a_straggler(listing, leader, hero, raises):
    extra = [1] if listing == "tomb-guardians" else []  # Their Home Ground gives a die.
    game = PostGame(warband(listing, leader, hero), result="lost")
    game.play("exploration", exploration=[4, 4, *extra])
    assert ("zombie" in [each.type for each in game.a.warriors]) is raises
    assert ("condition.stragglers-tale" in [each.ref for each in game.a.traits]) is not raises


@pytest.mark.parametrize(
    ("who", "inherits"),
    [("cult-of-the-possessed/mutant", True), ("cursed-cavalcade/cavalcade-companion", False)],
)
def test_a_successor_inherits_magic_only_from_a_caster(who, inherits):
    sheet = member(who, "")
    assert sheet.rules.entry("consequence.heir-to-magic").to.holds(sheet.facts) is inherits


@pytest.mark.parametrize(
    ("scenario", "listing", "roles"),
    [
        ("lost-temple-of-the-slann", "lizardmen", ["defender"]),
        ("lost-temple-of-the-slann", "amazons-lustria", []),
        ("ogham-stones", "masters-of-horror", ["dark-side"]),
        ("ogham-stones", "halflings", ["light-side"]),
        ("ogham-stones", "sorcerous-society", []),
        ("river-watch", "grave-robbers", ["attacker"]),
        ("hunt-the-heretic", "black-dwarfs", ["defender"]),
        ("hunt-the-heretic", "sisters-of-sigmar", ["defender"]),
        ("hunt-the-heretic", "protectorate-of-sigmar", ["attacker"]),
        ("caravan", "bretonnian-chapel-guard", ["defender"]),
        ("kidnapped", "cursed-cavalcade", ["cultist"]),
    ],
)
def test_the_role_that_suits_a_list(scenario, listing, roles):
    facts, offered = warband(listing).facts, ruleset().get(SCENARIOS, scenario).roles
    assert [i for i, role in offered.items() if role.suits and role.suits.holds(facts)] == roles


def test_kislevites_never_ally_with_their_ancient_enemies():
    battle = staged(
        warband("kislevites", "druzhina-captain"),
        warband("black-dwarfs", "black-dwarf-sorcerer"),
        warband("skaven", "assassin-adept"),
        warband("undead", "vampire"),
    )
    ours, *_, undead = battle.sides.values()
    offered = alliance_buttons.function(SideEvent(battle, ours), ())
    assert [each.id for each in offered] == [f"ally-{undead.id}"]


@pytest.mark.parametrize(
    ("hireling", "members", "dice"),
    [
        ("bone-goliath", 2, 1),
        ("ogre-slave-master", 2, 1),
        ("marianna-chevaux", 2, 2),
        ("goblin-lantern-bearer", 0.5, 1),
        ("ninja-gnoblar", 0.5, 1),
        ("hobgoblin-scout", 1, 1),
        ("halfling-knight", 1, 1),
        ("dwarf-slayer-pirate", 1, 2),
    ],
)
def test_a_hireling_counts_and_sees_as_his_kind_does(hireling, members, dice):
    sheet = member(f"reikland/{hireling}")
    assert (size.size(sheet), below(sheet, "sight-dice")) == (members, dice)
    assert below(sheet, "startles") == below(sheet, "sits-out") == 0


@pytest.mark.parametrize(
    ("hireling", "hands"),
    [("hired-grave-robber", -1), ("heinrich-schmidt", -1), ("headless-horseman", 0)],
)
def test_a_hirelings_lantern_takes_a_hand_that_he_can_spare(hireling, hands):
    assert stat(member(f"undead/{hireling}"), "hands") == hands


@pytest.mark.parametrize("hireling", ["marianna-chevaux", "headless-horseman", "bone-goliath"])
def test_buckners_lifestealer_spares_the_hired_dead(hireling):
    sheet = member(f"undead/{hireling}")
    assert not sheet.rules.get(SPELL, "lifestealer").target.when.holds(sheet.facts)
