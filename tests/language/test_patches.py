"""Patches and multipliers, read as a club would mean them."""

import pytest

from tests.support.battles import account, at_a_real_table
from tests.support.fights import attack, needs
from tests.support.rules import house_rule, ruleset
from tests.support.warbands import faults, gear, reikland, warband
from wyrdhouse.battle import triggers
from wyrdhouse.dice import Scripted
from wyrdhouse.errors import InputError
from wyrdhouse.rules import ClashError
from wyrdhouse.warband import offers, prices, size, training
from wyrdhouse.warband.sheet import Band


def rows(rules, ref):
    return rules.compiled["entries"][ref]["chart"]["rows"]


def list_price(rules, item, raised=("reikland", "reikland-captain")):
    return prices.price(warband(*raised, rules=rules).sheets[0], gear(item), starting=True).value


# Rows


@pytest.mark.parametrize("patch", ["{chart: {rows: {4+: 6}}}", "{rows: {4+: 6}}"])
def test_a_six_always_wounds(patch):
    rules = house_rule(f"patch: {{combat-chart.to-wound: {patch}}}")
    assert needs(attack("S1, sword", "T6", rules))["To wound"] == 6
    assert needs(attack("S1, sword", "T6"))["To wound"] == 7


@pytest.mark.parametrize(
    ("new", "after"),
    [
        ("{1+: 5}", "-2 -1 0 1+"),
        ("{3-5: 6}", "-2 -1 0 1 2 3-5 6+"),
        ("{6: 6}", "-2 -1 0 1 2-3 4-5,7+ 6"),
        ("{-1-2: 4}", "-2 -1-2 3 4+"),
    ],
)
def test_a_new_row_takes_its_scores_from_the_old(new, after):
    rules = house_rule(f"patch: {{combat-chart.to-wound: {{chart: {{rows: {new}}}}}}}")
    assert [key.replace(" ", "") for key in rows(rules, "combat-chart.to-wound")] == after.split()


def test_fewer_heroes_die():
    rules = house_rule("patch: {injury-chart.serious: {rows: {14-15: deep-wound}}}")
    table = rules.entry("injury-chart.serious").chart.table
    assert [table.read(score) for score in (13, 14, 15)] == ["dead", "deep-wound", "deep-wound"]


@pytest.mark.parametrize("other", ["4+: 5", "5-6: 5"])
def test_two_rules_that_fill_one_score_clash(other):
    rule = "  {}: {{patch: {{combat-chart.to-wound: {{chart: {{rows: {{{}}}}}}}}}}}\n"
    with pytest.raises(ClashError, match=r"both set combat-chart\.to-wound\.chart\.rows"):
        ruleset(pack="id: club\nrules:\n" + rule.format("a", "4+: 6") + rule.format("b", other))


MOODS = """
id: club
rules:
  moods:
    reacts:
      - {event: recovers, do: {roll: D6, rows: {1-3: {say: sulks}, 4+: {say: beams}}}}
      - {id: luck, event: charges, do: {roll: D6, rows: {6: {say: grins}}}}
  change:
    needs: [club.moods]
    patch: {everyone.club.moods: %s}
"""


def said(patch, **dice):
    band = reikland(rules=ruleset(pack=MOODS % patch))
    with Scripted(**dice) as scripted:
        game = at_a_real_table(band, band, dice=scripted)
        game.fire(triggers.RECOVERS, game.models["a1"])
    return account(game)


@pytest.mark.parametrize(
    ("die", "mood"), [(2, "sulks"), (3, "shrugs"), (4, "shrugs"), (5, "beams")]
)
def test_the_rows_of_a_verb_are_carved_too(die, mood):
    assert said("{rows of recovers: {3-4: {say: shrugs}}}", moods=[die]) == mood


def test_a_patch_must_say_which_of_several_tables_it_means():
    with pytest.raises(InputError, match="write 'rows of' and one of: recovers, charges"):
        said("{rows: {3-4: {say: shrugs}}}")


def test_a_reaction_is_taken_away_by_its_id():
    assert said("{reacts-: [moods]}") == ""
    assert said("{reacts-: luck}", moods=[1]) == "sulks"
    with pytest.raises(InputError, match="unknown id 'lock'; did you mean luck"):
        said("{reacts-: [lock]}")


# Prices

DWARF = ("dwarf-treasure-hunters", "dwarf-noble")


@pytest.mark.slow
@pytest.mark.parametrize("factor", ["0.8", "4/5"])
def test_all_gear_at_eighty_per_cent(factor):
    rules = house_rule(f"multiply: {{every item: {{cost: {factor}}}}}")
    assert [list_price(rules, each) for each in ("sword", "duelling-pistol")] == [8, 20]


def test_armour_at_half_price():
    rules = house_rule("multiply: {item tagged armour: {cost: 1/2}}")
    assert list_price(rules, "gromril-armour", DWARF) == 75 // 2


@pytest.mark.parametrize(
    ("lines", "price"),
    [
        (["  equipment.dwarf-warrior: {prices: {gromril-armour: 0.5}}"], 37),
        (["patch: {equipment.dwarf-warrior: {prices: {gromril-armour: 50}}}"], 50),
    ],
)
def test_a_pack_that_sees_to_a_lists_price_keeps_it(lines, price):
    rules = house_rule("multiply:", "  item.gromril-armour: {cost: 0.5}", *lines)
    assert list_price(rules, "gromril-armour", DWARF) == price


def test_a_new_cost_that_a_list_hides_earns_a_warning():
    patch = "patch: {item.gromril-armour: {cost: 60}%s}"
    (warning,) = house_rule(patch % "").warnings
    assert "patch equipment.dwarf-warrior: {prices-: [gromril-armour]}" in warning
    mended = house_rule(patch % ", equipment.dwarf-warrior: {prices-: [gromril-armour]}")
    assert (mended.warnings, list_price(mended, "gromril-armour", DWARF)) == ([], 60)


# Common rules of the builder


def test_starting_gold_size_and_heroes():
    rules = house_rule(
        "patch: {every list: {gold: 600, max: 20}}", "modifiers: [{stat: max-heroes, at_most: 5}]"
    )
    band = reikland(rules=rules)
    found = band.list.gold, size.maximum_size(band).value, band.tally(size.MAX_HEROES).value
    assert found == (600, 20, 5)


def test_a_dead_leader_may_be_replaced():
    def may_hire(rules):
        hires = offers.recruits(warband("reikland", "reikland-champion", rules=rules))
        return "reikland-captain" in {each.thing.id for each in offers.allowed(hires)}

    assert (may_hire(house_rule("sets: {leader-for-hire: 1}")), may_hire(None)) == (True, False)


def test_heroes_use_every_skill_list():
    lists = "[combat, shooting, academic, strength, speed]"
    rules = house_rule(f"patch: {{warrior tagged hero: {{skill_lists+: {lists}}}}}")
    youngblood = reikland("", "reikland-youngblood", rules=rules).sheets[1]
    assert len(training.skill_lists(youngblood)) == 5


def test_equipment_lists_are_ignored():
    roster = reikland("flail", "2 reikland-warrior: handgun").roster
    rules = house_rule("sets: {listed: 1}")
    assert faults(Band(rules, roster)) == faults(Band(rules, roster), new=False) == ""
    assert "not on the equipment list" in faults(Band(ruleset(), roster))
    listed = offers.listed_gear(Band(rules, roster).sheets[0], new=True)
    assert {each.thing.item: each.price.value for each in listed}["sling"] == 2


def test_daggers_are_free():
    assert list_price(house_rule("patch: {item.dagger: {cost: 0}}"), "dagger") == 0


@pytest.mark.parametrize(
    ("limit", "allowed", "refused"),
    [
        ("of: gear, counts: slot.misc, method: alike", "lucky-charm", "rabbits-foot"),
        (
            "of: warband-gear, counts: item.rabbits-foot or item.lucky-charm",
            "rope-and-hook",
            "lucky-charm",
        ),
    ],
)
def test_one_of_an_item(limit, allowed, refused):
    rules = house_rule(f"add: {{limit.one: {{{limit}, at_most: 1}}}}")
    captain = reikland("rabbits-foot", rules=rules).sheets[0]
    assert offers.may_carry(captain, gear(allowed))
    assert not offers.may_carry(captain, gear(refused))
