"""A ban is one line. It reaches every way to come by a thing, and a roster that has it is told."""

import pytest

from tests.support.post_game import PostGame
from tests.support.rules import house_rule, ruleset
from tests.support.warbands import faults, gear, reikland, warband
from wyrdhouse.app.rosters import sample
from wyrdhouse.campaign.language.results import resolve
from wyrdhouse.campaign.outcomes import Outcome
from wyrdhouse.campaign.spells import learn_random_spell
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.campaign.trade.market import items_on_sale
from wyrdhouse.dice import RollLabel, Scripted
from wyrdhouse.errors import InputError
from wyrdhouse.warband import offers, prices, training
from wyrdhouse.warband.lists import LIST, Rank
from wyrdhouse.warband.rating import rating
from wyrdhouse.warband.sheet import Band

BANNED = (
    "[list.skaven, warrior.halfling-scout, warrior.reikland-swordsman, skill.dodge,"
    " spell.fires-of-uzhul, upgrade.gromril, item tagged blackpowder]"
)


@pytest.fixture(params=["ban", "remove"])
def rules(request):
    return house_rule(f"{request.param}: {BANNED}")


@pytest.mark.parametrize(
    ("raised", "told"),
    [
        (("skaven", "assassin-adept"), "The club bans Skaven"),
        (("reikland", "reikland-captain", "halfling-scout"), "the club bans Halfling Scout"),
        (("reikland", "reikland-captain: pistol"), "the club bans Pistol"),
        (("reikland", "reikland-captain: gromril sword"), "the club bans Gromril"),
        (("reikland", "reikland-captain: skill.dodge"), "the club bans Dodge"),
        (("reikland", "reikland-captain", "warlock: spell.fires-of-uzhul"), "the club bans Fires"),
    ],
)
def test_a_roster_that_has_it_is_whole_and_priced_and_told(rules, raised, told):
    before = warband(*raised)
    after = Band(rules, before.roster)
    assert prices.cost(after).value == prices.cost(before).value
    assert rating(after).value == rating(before).value
    assert told in faults(after, new=False)
    assert "[club.ours]" in faults(after)
    assert "bans" not in faults(before, new=False)


def test_the_stash_is_told_too(rules):
    band = warband("reikland", "reikland-captain", rules=rules, stash=(gear("handgun"),))
    assert faults(band, new=False) == "The club bans Handgun. [club.ours]"


def test_nobody_banned_is_hired(rules):
    band = reikland(rules=rules)
    found = (*offers.recruits(band), *offers.hirelings(band, Rank.HIRED_SWORD))
    reasons = {each.thing.id: each.refusal and each.refusal.reason for each in found}
    assert reasons["halfling-scout"] == "The club bans Halfling Scout."
    assert reasons["reikland-swordsman"].startswith("The club bans")
    assert reasons["pit-fighter"] is reasons["reikland-warrior"] is None


@pytest.mark.parametrize("group", ["2 reikland-swordsman", "2 reikland-marksman: handgun"])
def test_a_group_does_not_grow_by_what_is_banned(rules, group):
    assert "bans" in offers.reinforce_refusal(reikland("", group, rules=rules).sheets[1]).text
    assert offers.reinforce_refusal(reikland("", group).sheets[1]) is None


def test_nothing_banned_is_sold_or_learned(rules):
    def within_reach(rules):
        captain, warlock = reikland("", "warlock", rules=rules).sheets
        listed = (each.thing for each in offers.listed_gear(captain, new=True))
        lessons = (*training.learnable_skills(captain), *training.unknown_spells(warlock))
        refs = {ref for each in (*listed, *items_on_sale(captain)) for ref in each.refs}
        return refs | {each.ref for each in lessons}

    lost = within_reach(ruleset()) - within_reach(rules)
    assert lost >= {"item.pistol", "item.handgun", "skill.dodge", "spell.fires-of-uzhul"}
    assert lost <= rules.banned.keys()


def test_a_banned_spell_is_rolled_again(rules):
    band = reikland("", "warlock", rules=rules)
    with Scripted(spell=[1, 2]) as dice:
        context = StepContext(PostGame(band).inputs, dice, dice)
        learn_random_spell(context, "w2", lore := training.lore(band.sheets[1]))
    assert [each.id for each in training.known_spells(context.sheet("w2"))] == [lore.spells[1]]


def test_a_banned_find_is_left_where_it_lies(rules):
    find = Outcome.model_validate({"items": {"pistol": 1, "sword": 1}})
    context = StepContext(PostGame(reikland(rules=rules)).inputs, Scripted(), Scripted())
    resolve(context, find, RollLabel("find", "The gunsmith"))
    assert context.roster.stash == (gear("sword"),)
    assert any("but the club bans Pistol" in line.text for line in context.lines)


@pytest.mark.slow
def test_the_samples_do_without(rules):
    for listing in rules.allowed(LIST):
        assert "bans" not in faults(Band(rules, sample(listing.id, rules)))
    with pytest.raises(InputError, match="the club bans Skaven"):
        sample("skaven", rules)


def test_a_banned_dagger_is_not_handed_out():
    assert reikland(rules=house_rule("ban: item.dagger")).roster.warriors[0].equipment == ()


def test_a_rank_or_a_skill_list_serves_as_a_tag():
    rules = house_rule("ban: [warrior tagged hired-sword, skill tagged speed]")
    assert not offers.allowed(offers.hirelings(reikland(rules=rules), Rank.HIRED_SWORD))
    assert {"skill.dodge", "skill.sprint"} <= rules.banned.keys()
    assert "skill.mighty-blow" not in rules.banned


def test_a_ban_clashes_with_no_change_to_the_same_thing():
    rules = ruleset(
        pack="id: club\nrules:\n  a: {ban: item.sling}\n  b: {patch: {item.sling: {cost: 9}}}"
    )
    assert rules.banned == {"item.sling": "club.a"}


@pytest.mark.parametrize(
    ("ref", "cause"), [("ability.frenzy", "Use 'remove'"), ("skill.doge", "skill.dodge")]
)
def test_a_ban_that_could_do_nothing_is_refused(ref, cause):
    with pytest.raises(InputError, match=f"club.yaml:4.*{cause}"):
        house_rule(f"ban: [{ref}]")
