"""A campaign whose stored rules no longer compile still opens, exports and restores."""

import pytest

from tests.promises.reading import broken_pages
from tests.support.campaigns import adds_up, enter, fight, finish
from tests.support.web import Visitor
from wyrdhouse.app.actors import ORGANISER
from wyrdhouse.app.archives import export_campaign, import_campaign
from wyrdhouse.app.rulesets import select
from wyrdhouse.app.stored_rules import stored_ruleset, working_rules
from wyrdhouse.rules import Selection
from wyrdhouse.warband.items import ITEM

PACK = """id: ours
rules:
  swords: {patch: {item.sword: {cost: 7}}}
  hooks: {patch: {item.gone-since: {cost: 1}}}
  more-hooks: {needs: [ours.hooks]}
  axes: {patch: {item.axe: {cost: 2}}}
"""
BROKEN = Selection(rules=("madness",), club_packs={"ours.yaml": PACK})
UNREADABLE = Selection(rules=("madness", "-ours.axes"), club_packs={"ours.yaml": "id: [ours"})


@pytest.mark.slow
def test_only_the_rule_at_fault_is_left_out_with_those_that_need_it():
    kept, (fault,) = working_rules(BROKEN)
    assert kept == BROKEN.but(rules=("madness", "-ours.hooks", "-ours.more-hooks"))
    assert fault.startswith("ours.yaml:4: unknown id 'item.gone-since'")


@pytest.mark.parametrize(
    "stored",
    [
        UNREADABLE,
        Selection(rules=("madness", "gone.rule"), prefer=("gone",)),
        Selection(rules=("madness",), settings={"madness.test": {"gone": "1"}}),
    ],
)
def test_the_rest_of_the_rules_stay_on(stored):
    assert working_rules(stored).selection == Selection(rules=("madness",))


def test_of_two_rules_that_have_come_to_clash_the_clubs_stays():
    pack = "id: ours\nrules:\n  guns: {clashes: [core.misfires]}"
    kept = stored_ruleset(Selection(rules=("core.misfires",), club_packs={"ours.yaml": pack}))
    assert ("ours.guns" in kept.rules, "core.misfires" in kept.rules) == (True, False)


def break_the_rules(campaign, selection):
    campaign.store.save_edition(campaign.store.edition(1).but(selection=selection))


@pytest.mark.slow
@pytest.mark.parametrize("selection", [BROKEN, UNREADABLE])
def test_a_campaign_opens_exports_and_restores_and_says_what_is_left_out(
    campaign, repository, visitor, selection
):
    finish(fight(enter(campaign), "w2")[0])
    break_the_rules(campaign, selection)
    assert broken_pages(campaign, visitor) == []
    assert "ours.yaml:" in visitor.read("/c/trial/")
    assert "Madness" in visitor.read("/c/trial/rules/change/")
    assert "Tell the organiser" in Visitor.joined(campaign, "Jan", "court").read("/c/trial/")
    copy = import_campaign(repository, ORGANISER, export_campaign(campaign), "trial.json")
    assert (copy.store.editions(), adds_up(copy)) == (campaign.store.editions(), True)

    campaign.change_rules(select("madness"))
    assert broken_pages(campaign, visitor) == []
    assert "do not load" not in visitor.read("/c/trial/")


def test_the_sound_rules_of_a_broken_pack_still_act(campaign):
    break_the_rules(campaign, BROKEN)
    assert [campaign.rules.get(ITEM, each).cost for each in ("sword", "axe")] == [7, 2]
