"""A rule about a kind of item, or of list, reaches a club's new one with no further word."""

import pytest

from tests.support.fights import CHARGED, CHARGING, attack, man, needs, order, shot, struck
from tests.support.rules import ruleset
from tests.support.warbands import faults, reikland, warband
from wyrdhouse.combat import stats
from wyrdhouse.combat.plan import against
from wyrdhouse.rules import Stat
from wyrdhouse.warband import prices, size
from wyrdhouse.warband.items import ITEM

STANDING = ((), ())


def adding(rules, entry, ref="item.novelty"):
    return ruleset(rules, pack=f"id: club\nrules:\n  new:\n    add:\n      {ref}: {{{entry}}}")


def ways(item, tag, slot="melee"):
    """The three ways in which a club says that its item is of a kind."""
    own = f"slot: {slot}, cost: 12"
    entries = [f"{own}, tags: [{tag}]", f"{own}, counts_as: {item}", f"like: item.{item}"]
    return pytest.mark.parametrize("entry", entries, ids=["tag", "counts_as", "like"])


def is_feared(kit, rules):
    fearful, enemy = man("club, fear of sharp things", rules), man(kit, rules, "B")
    own = fearful.effective(fearful.fresh)
    return bool(own.tally(Stat("fears", ""), against(own, enemy.effective(enemy.fresh))))


def ward(kit, rules):
    who = man(f"{kit}, shield", rules)
    return who.effective(who.fresh).value(stats.WARD_SAVE, frozenset({"melee"}))


@pytest.mark.parametrize(
    ("kit", "feared"),
    [
        *((each, True) for each in ("short sword", "misericordia", "squig prodder", "pike")),
        *((each, True) for each in ("javelins", "rapier", "weeping blades", "throwing knives")),
        *((each, False) for each in ("axe", "mace", "halberd", "great axe")),
    ],
)
def test_the_sharp_things(kit, feared):
    assert is_feared(kit, ruleset("madness.phobia,buckner.short-sword")) is feared


@ways("spear", "any-spear")
def test_a_new_spear_is_a_sharp_thing(entry):
    assert is_feared("novelty", adding("madness.phobia", entry))


@pytest.mark.parametrize(
    ("kit", "save"),
    [
        *((each, 1) for each in ("short sword", "dwarf axe", "sigmarite warhammer", "mace")),
        *((each, 0) for each in ("sword", "club", "staff", "dagger", "spear")),
    ],
)
def test_the_hand_weapons_of_buckner(kit, save):
    assert ward(kit, ruleset("buckner.hand-weapon,buckner.short-sword")) == save
    assert ward(kit, ruleset("buckner.short-sword")) == 0


@pytest.mark.slow
@ways("axe", "any-axe")
def test_a_new_axe_is_a_hand_weapon_and_slays(entry):
    assert ward("novelty", adding("buckner.hand-weapon", entry)) == 1
    shielded = attack("mace", "novelty, shield", adding("streamlined.shield", entry))
    assert needs(shielded)["Armour save"] == 5
    slays = attack("novelty", "mace", adding("streamlined.axe,streamlined.stunned", entry))
    assert slays.out_of_action == pytest.approx(161 / 1296)


@ways("axe", "any-axe")
def test_a_new_weapon_of_one_hand_gives_combat_defence(entry):
    rules = adding("border-town.combat-defence", entry)
    kits = ("novelty, shield", "shield")
    assert [needs(attack("mace", kit, rules))["Armour save"] for kit in kits] == [5, 6]


@pytest.mark.slow
@ways("club", "any-club")
def test_a_new_club_smashes_but_is_no_hand_weapon_to_buckner(entry):
    assert ward("novelty", adding("buckner.hand-weapon", entry)) == 0
    smashing = adding("streamlined.smash", entry).get(ITEM, "novelty")
    assert "ability.concussion" in smashing.grants


@pytest.mark.parametrize("kit", ["dwarf axe", "sigmarite warhammer", "short sword", "rapier"])
def test_the_hand_weapons_of_streamlined(kit):
    on, off = ruleset("streamlined.shield,buckner.short-sword"), ruleset("buckner.short-sword")
    saves = [needs(attack("mace", f"{kit}, shield", rules))["Armour save"] for rules in (on, off)]
    assert saves == [5, 6]


def test_a_dwarf_axe_slays_in_place_of_its_save_modifier():
    rules = ruleset("streamlined.axe,streamlined.stunned")
    assert attack("dwarf axe", "mace", rules).out_of_action == pytest.approx(161 / 1296)
    saves = [
        needs(attack("dwarf axe", "heavy armour", x))["Armour save"] for x in (rules, ruleset())
    ]
    assert saves == [5, 6]


@ways("sword", "any-sword")
def test_an_expert_swordsman_rerolls_with_a_new_sword(entry):
    kit, rules = "novelty, expert swordsman", adding("", entry)
    blow = struck(kit, rules=rules, marks=CHARGING, to_hit=[1, 4], to_wound=[1])
    assert blow.hits == 1


@pytest.mark.slow
@ways("spear", "any-spear")
def test_a_new_spear_follows_both_packs(entry):
    charged = (CHARGED, CHARGING)
    assert order("A2, novelty", "I5, mace", adding("buckner.spear", entry), charged) == "ABA"
    rules, opening = adding("streamlined.polearms", entry), (("first-round",),) * 2
    assert order("novelty", "I5, mace", rules, opening) == "AB"
    assert order("novelty, sling", "I5, mace", rules, opening) == "BA"


def test_a_pike_is_a_polearm_of_streamlined():
    opening = (("first-round",),) * 2
    assert order("pike, sling", "I5, mace", ruleset("streamlined.polearms"), opening) == "BA"
    assert order("pike, sling", "I5, mace", ruleset(), opening) == "AB"


@ways("double-handed-weapon", "any-double-handed")
def test_a_new_double_handed_weapon_slows_the_paranoid(entry):
    rules = adding("madness.paranoia", entry)
    assert order("novelty, paranoia", "I5, mace", rules, STANDING) == "BA"


def test_a_great_axe_pierces_more_than_a_great_weapon():
    rules = ruleset("streamlined.great-weapon,streamlined.armour-piercing")
    armour = "mace, gromril armour, shield"
    kits = ("double-handed weapon", "great axe")
    assert [needs(attack(kit, armour, rules))["Armour save"] for kit in kits] == [5, 6]


@ways("shield", "shield", "shield")
def test_a_new_shield_gives_the_hand_weapon_save(entry):
    who = man("axe, novelty", adding("buckner.hand-weapon", entry))
    assert who.effective(who.fresh).value(stats.WARD_SAVE, frozenset({"melee"})) == 1


@ways("pistol", "pistol, blackpowder", "missile")
def test_a_new_pistol_stands_and_shoots_and_is_cheaper(entry):
    rules = adding("streamlined.stand-and-shoot,border-town.blackpowder-prices", entry)
    pistol, band = rules.get(ITEM, "novelty"), reikland("novelty", rules=rules)
    assert "ability.stand-and-shoot" in pistol.grants
    gear = band.roster.warriors[0].equipment[0]
    assert prices.chart_price(band, gear).value == {12: 9, 15: 12}[pistol.cost]


@ways("heavy-armour", "any-heavy-armour", "armour")
def test_new_heavy_armour_is_heavy(entry):
    assert "has.any-heavy-armour" in man("novelty", adding("", entry)).facts


def test_ithilmar_is_heavy_unless_it_counts_as_light():
    facts = [man("ithilmar armour", ruleset(each)).facts for each in ("", "buckner.ithilmar")]
    assert ["has.any-heavy-armour" in each for each in facts] == [True, False]


def test_javelins_are_not_throwing_stars():
    rules = ruleset("streamlined.throwing-stars,streamlined.arming")
    wounds = [needs(shot(kit, "", 2, rules))["To wound"] for kit in ("javelins", "throwing stars")]
    assert wounds == [4, 5]
    assert "One missile slot" in faults(reikland("javelins, bow", rules=rules))


def test_an_id_still_names_one_item_and_only_the_plain_dagger_is_free():
    pack = """
id: club
rules:
  new:
    add:
      item.stiletto: {like: item.dagger, cost: 6, counts_as: dagger}
    modifiers: [{stat: price, set: 1, when: {any: [item.sword, item.heavy-armour]}}]
"""
    rules = ruleset("buckner.short-sword", pack=pack)
    kit = "sword, short-sword, stiletto, gromril-armour"
    bill = prices.gear_bill(reikland(kit, rules=rules).sheets[0], starting=True)
    assert [line.price.value for line in bill] == [1, 3, 6, 150, 0]


def test_an_item_of_another_slot_only_shares_the_lists():
    rules = adding("", "slot: missile, cost: 9, counts_as: axe")
    assert rules.get(ITEM, "novelty").tags == set()


def test_items_that_count_as_each_other_still_load():
    pack = """
id: club
rules:
  new:
    add:
      item.one: {slot: melee, counts_as: two, tags: [axe]}
      item.two: {slot: melee, counts_as: one}
"""
    assert ruleset(pack=pack).get(ITEM, "two").tags == {"any-axe", "hand-weapon"}


def test_a_new_dog_or_mount_takes_a_place():
    for tag, members in (("dog", 4), ("mount", 5)):
        rules = adding("buckner.animals-count", f"slot: animal, cost: 9, tags: [{tag}]")
        assert size.members(reikland("novelty, novelty", rules=rules)).value == members


def test_a_new_mount_may_draw_a_wagon():
    entry = "slot: animal, cost: 9, tags: [mount]"
    rules = [adding(f"border-town.{each}", entry) for each in ("draft-animals", "wagons")]
    assert ["draft" in each.get(ITEM, "novelty").tags for each in rules] == [True, False]


@pytest.mark.parametrize(("like", "priority"), [("skaven", 1), ("undead", -1), ("reikland", 0)])
def test_a_list_like_a_shipped_one_has_its_priority(like, priority):
    rules = adding("streamlined.move-priority", f"like: list.{like}", "list.novelty")
    assert warband("novelty", rules=rules).tally(Stat("move-priority", "")).value == priority


@pytest.mark.parametrize(("tag", "rate"), [("greenskin", 0), ("beastman", 0), ("human", 1)])
def test_a_new_list_of_orcs_or_beastmen_is_too_insane_to_care(tag, rate):
    rules = adding("madness.exempt", f"like: list.reikland, tags: [{tag}]", "list.novelty")
    captain = warband("novelty", "reikland-captain", rules=rules).sheets[0]
    assert captain.tally(Stat("track-rate", ""), {"track.insanity"}, base=1).value == rate


def test_a_new_horde_holds_fifteen_though_small_lists_keep_their_limits():
    pack = "id: club\nrules:\n  new:\n    add:\n      list.horde: {like: list.skaven, max: 25}"
    rules = ruleset("buckner", settings=["buckner.warband-size:small-lists=kept"], pack=pack)
    assert size.maximum_size(warband("horde", rules=rules)).value == 15
