from tests.support.rules import rule_check, ruleset
from tests.support.warbands import changed, faults, gear, reikland, warband, warnings
from wyrdhouse.dice import DefaultPlayer, Scripted
from wyrdhouse.warband import offers, prices, size, training
from wyrdhouse.warband.gear import is_bound
from wyrdhouse.warband.rating import rating
from wyrdhouse.warband.recruiting import starting_picks

FOURTEEN = ("5 reikland-warrior", "5 reikland-warrior", "3 reikland-warrior")


def undead(rules):
    return warband("undead", "vampire", "necromancer", *["dreg"] * 3, "5 zombie", rules=rules)


@rule_check("buckner.warband-size")
def test_members_count_halves_and_doubles(rules):
    band = undead(rules)
    assert size.members(band).value == size.sale_size(band).value == 9
    assert size.casualty(band.sheets[0]) + size.casualty(band.sheets[-1]) == 2.5


@rule_check("buckner.warband-size")
def test_every_warband_holds_fifteen_and_ten_of_a_small_type(rules):
    most = [size.maximum_size(warband(x, rules=rules)).value for x in ("skaven", "witch-hunters")]
    assert most == [15, 15]
    rats = warband("skaven", "assassin-adept", "11 giant-rat", rules=rules)
    assert "at most, not 11. [buckner.warband-size]" in faults(rats)


@rule_check("buckner.warband-size")
def test_halves_replace_the_orcs_half_casualties(rules):
    band = warband("orc-mob", "goblin-warrior", "cave-squig", "ogre-bodyguard", rules=rules)
    assert [size.casualty(sheet) for sheet in band.sheets] == [0.5, 1, 2]
    assert size.members(band).value == 2


def test_the_settings_of_warband_size():
    settings = ["buckner.warband-size:vampire=3", "buckner.warband-size:small-lists=kept"]
    rules = ruleset("buckner.warband-size", settings=settings)
    assert size.members(undead(rules)).value == 10
    most = [size.maximum_size(warband(x, rules=rules)).value for x in ("skaven", "witch-hunters")]
    assert most == [15, 12]


@rule_check("buckner.rating")
def test_the_rating_is_five_a_counted_member(rules):
    assert rating(undead(rules)).value == 73
    assert rating(warband("skaven", "rat-ogre", rules=rules)).value == 10
    assert rating(warband("reikland", "pit-fighter", rules=rules)).value == 22


@rule_check("buckner.animals-count")
def test_a_wardog_is_half_a_member_and_a_horse_is_one(rules):
    assert faults(reikland("wardog, wardog", *FOURTEEN, rules=rules), new=False) == ""
    for animals in ("wardog, wardog, wardog", "horse, wardog"):
        assert "15 members at most, not 16" in faults(
            reikland(animals, *FOURTEEN, rules=rules), new=False
        )


@rule_check("buckner.leader-skill")
def test_a_leader_is_hired_with_a_skill(rules):
    assert "1 free skill still to choose" in warnings(reikland(rules=rules))
    assert faults(reikland("skill.dodge", rules=rules)) == ""
    assert faults(reikland("skill.dodge, skill.sprint", rules=rules))
    assert faults(reikland("skill.black-hunger", rules=rules))


@rule_check("buckner.chosen-spell")
def test_the_first_spell_is_chosen_and_the_next_rolled(rules):
    band = warband("reikland", "warlock", rules=rules)
    assert training.chooses_next_spell(band.sheets[0])
    with Scripted(first_spell=[6]) as dice:
        warlock = changed(band, *starting_picks(band.sheets[0], dice, DefaultPlayer())).sheets[0]
    lore = training.lore(warlock).spells
    assert [spell.id for spell in training.known_spells(warlock)] == [lore[0], lore[5]]


@rule_check("buckner.starting-gear")
def test_a_henchman_brings_fifteen_crowns_of_gear(rules):
    def cost(warrior):
        return prices.cost(warband("reikland", warrior, rules=rules)).value

    assert cost("reikland-warrior: sword, shield") == 25
    assert cost("reikland-warrior: light-armour") == 30
    assert cost("reikland-warrior: mace, sword, shield") == 28
    assert cost("reikland-champion: sword") == 45
    warrior = reikland("", "reikland-warrior: mace, sword, shield", rules=rules).roster.warriors[1]
    assert [each.item for each in warrior.equipment if not each.bound] == ["mace"]


@rule_check("buckner.racial-maximums")
def test_a_vampires_maximums(rules):
    most = training.maximums(undead(rules).sheets[0])
    assert (most.S, most.T, most.A) == (5, 5, 5)


@rule_check("buckner.armour-prices")
def test_cheaper_armour_sells_for_less(rules):
    band = reikland("heavy-armour", rules=rules)
    assert prices.cost(band).value == 140
    assert [prices.resale(band, gear(f"{x}-armour")).value for x in ("light", "heavy")] == [5, 15]


@rule_check("buckner.short-sword")
def test_the_short_sword_is_on_every_list_that_has_a_sword(rules):
    band = reikland("short-sword", rules=rules)
    assert (prices.cost(band).value, faults(band)) == (113, "")
    sister = warband("sisters-of-sigmar", "novice", rules=rules).sheets[0]
    assert not offers.may_carry(sister, gear("short-sword"))


@rule_check("buckner.toughened-leather")
def test_henchmen_may_start_in_leather_and_never_part_with_it(rules):
    band = reikland("", "2 reikland-warrior: toughened-leathers", rules=rules)
    assert (prices.cost(band).value, faults(band)) == (120, "")
    assert is_bound(rules, band.roster.warriors[1].equipment[-1])


@rule_check("buckner.ithilmar")
def test_ithilmar_is_allowed_wherever_light_armour_is(rules):
    marksman = warband("reikland", "reikland-marksman", rules=rules).sheets[0]
    assert offers.may_carry(marksman, gear("ithilmar-armour"))


@rule_check("buckner.lantern")
def test_a_lantern_takes_a_hand(rules):
    for kit in ("sword, shield", "halberd", "sword, axe"):
        assert "takes a hand" in faults(reikland(f"lantern, {kit}", rules=rules), new=False)
    assert faults(reikland("lantern, sword", rules=rules), new=False) == ""
    tailed = "assassin-adept: lantern, sword, buckler, skill.tail-fighting"
    assert faults(warband("skaven", tailed, rules=rules), new=False) == ""


@rule_check("buckner.spear")
def test_a_spearman_is_warned_off_a_buckler(rules):
    assert "buckler" in warnings(reikland("spear, buckler", rules=rules))
    assert warnings(reikland("spear, shield", rules=rules)) == ""
