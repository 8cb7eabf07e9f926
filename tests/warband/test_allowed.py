"""What a campaign offers, by the grades and the single entries that it allows."""

from pathlib import Path

import pytest

from tests.support.rules import house_rule, ruleset
from tests.support.warbands import faults, reikland
from wyrdhouse.campaign.trade.market import items_on_sale
from wyrdhouse.errors import InputError
from wyrdhouse.render.lookup.manual import not_enforced, special_rules
from wyrdhouse.warband import offers
from wyrdhouse.warband.allowed import is_offered, listed_refs
from wyrdhouse.warband.items import ITEM, UPGRADE
from wyrdhouse.warband.lists import LIST, Rank, hireling_types
from wyrdhouse.warband.samples import sample_roster
from wyrdhouse.warband.sheet import Band
from wyrdhouse.warband.traits import LORE

FIRST_RELEASE = set((Path(__file__).parents[1] / "promises/offered.txt").read_text("utf-8").split())
OFFICIAL = """
    patch:
      allowed.published: {grades: [1A], lists: [dark-elves], hirelings: [warlock], items: [lantern]}
    add:
      item.bill-hook: {like: item.halberd, grade: 2a}
      allowed.more: {items: [net]}
"""


def published(rules):
    priced = (each for each in rules.all(ITEM) if each.cost is not None)
    return [*rules.all(LIST), *hireling_types(rules), *priced, *rules.all(UPGRADE)]


def offered(rules, to=None):
    return {each.ref for each in published(rules) if is_offered(rules, each, to)}


def stock(band):
    return {gear.item for gear in items_on_sale(band.sheets[0])}


def test_all_that_is_shipped_has_a_grade_and_a_publication():
    rules = ruleset()
    entries = (*published(rules), *rules.all(LORE))
    assert [each.ref for each in entries if not (each.grade and each.publication)] == []


def test_under_one_special_rule_in_twenty_is_left_to_the_players():
    every = [each for traits in special_rules(ruleset()).values() for each in traits]
    assert len(not_enforced(every)) * 20 < len(every)


@pytest.mark.slow
def test_with_no_choice_just_what_the_first_release_had_is_offered():
    rules = ruleset()
    assert offered(rules) == FIRST_RELEASE
    for listing in (each for each in rules.all(LIST) if each.ref in FIRST_RELEASE):
        assert offered(rules, listing) == FIRST_RELEASE
        for sheet in Band(rules, sample_roster(rules, listing)).sheets:
            gear = {ITEM.ref(each.thing.item) for each in offers.listed_gear(sheet, new=False)}
            assert gear <= FIRST_RELEASE | listed_refs(rules, listing)
            mutations = (rules.source(each.thing.ref) for each in offers.mutations(sheet))
            assert not any(map(rules.is_supplement, mutations))


def test_a_supplement_list_has_its_own_gear_with_no_choice_made():
    rules = ruleset()
    for listing in (each for each in rules.all(LIST) if each.ref not in FIRST_RELEASE):
        own = {e.ref for e in published(rules) if rules.source(e.ref) == rules.source(listing.ref)}
        listed = listed_refs(rules, listing) & {each.ref for each in published(rules)}
        assert offered(rules, listing) == FIRST_RELEASE | own | listed


def test_every_grade_offers_everything():
    rules = ruleset(settings=["core.allowed:grades=all"])
    assert offered(rules) == {each.ref for each in published(rules)} > FIRST_RELEASE
    assert stock(reikland(rules=rules)) > stock(reikland())


def test_a_pack_allows_grades_and_single_entries_and_its_own_are_always_offered():
    rules = house_rule(OFFICIAL)
    assert rules.warnings == []
    assert {"list.orc-mob", "list.dark-elves", "item.bill-hook"} <= offered(rules)
    assert offered(rules).isdisjoint({"list.reikland", "list.norse-explorers", "item.garlic"})
    band = reikland(rules=rules)
    hirelings = {each.thing for each in offers.hirelings(band, Rank.HIRED_SWORD)}
    assert {each.id for each in hirelings if each.grade != "1a"} == {"warlock"}
    assert {"lantern", "net", "bill-hook", "rabbits-foot"} <= stock(band)
    assert stock(band).isdisjoint({"garlic", "sling"})


def test_a_warband_that_is_not_allowed_keeps_its_gear_its_hirelings_and_its_own_shop():
    rules = house_rule(OFFICIAL)
    band = reikland("sword, lucky-charm", "2 reikland-warrior", "ogre-bodyguard", rules=rules)
    assert faults(band, new=False) == ""
    assert "sword" in stock(band)
    marauders = sample_roster(rules, rules.get(LIST, "marauders-of-chaos"))
    assert "barbed-whip" in stock(Band(rules, marauders))


def test_a_common_item_that_counts_as_a_listed_one_is_offered_only_if_allowed():
    def listed(rules):
        found = offers.listed_gear(reikland(rules=rules).sheets[0], new=True)
        return {each.thing.item for each in found}

    assert {"hammer", "staff"} <= listed(ruleset())
    assert {"hammer", "staff"} & listed(house_rule(OFFICIAL)) == {"hammer"}


@pytest.mark.parametrize(
    ("written", "cause"),
    [("grades: [3b]", "'core', '1a'"), ("lists: [dark-elfs]", "did you mean dark-elves")],
)
def test_a_slip_is_refused_at_its_line(written, cause):
    with pytest.raises(InputError, match=f"club.yaml:4: .*{cause}"):
        house_rule(f"patch: {{allowed.published: {{{written}}}}}")


def test_the_originals_may_stay_beside_a_grade():
    rules = house_rule("patch: {allowed.published: {grades: [2a], originals: true}}")
    assert offered(rules) == FIRST_RELEASE | {e.ref for e in published(rules) if e.grade == "2a"}


@pytest.mark.slow
def test_an_item_that_a_club_prices_by_name_is_on_offer_and_none_that_it_prices_by_tag():
    named = house_rule("patch: {item.spider-spittle: {cost: 10}}")
    assert offered(named) == FIRST_RELEASE | {"item.spider-spittle"}
    assert offered(house_rule("multiply: {every item: {cost: 2}}")) == FIRST_RELEASE
