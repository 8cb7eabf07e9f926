from random import Random

import pytest

from tests.support.rules import ruleset
from tests.support.warbands import changed, gear, reikland, warband
from wyrdhouse.dice import DefaultPlayer, Scripted
from wyrdhouse.warband import offers, training
from wyrdhouse.warband.descriptions import describe_all
from wyrdhouse.warband.effects import Equip, Leave
from wyrdhouse.warband.legality import Fault, problems, warrior_problems
from wyrdhouse.warband.legality.warriors import would_serve
from wyrdhouse.warband.lists import LIST, WARRIOR, Rank
from wyrdhouse.warband.recruiting import joining, new_recruit, recruit
from wyrdhouse.warband.sheet import Sheet


def ids(found):
    return {offer.thing.id for offer in offers.allowed(found)}


def test_a_recruit_joins_with_his_dagger_and_is_paid_for():
    band = warband("reikland", gold=500)
    captain = new_recruit(band, band.rules.get(WARRIOR, "reikland-captain"), name="Greta")
    effects = recruit(band, captain, Scripted(), DefaultPlayer())
    assert describe_all(effects, band) == [
        "Greta joins (Mercenary Captain)",
        "Greta takes command",
        "-60 gc",
    ]
    assert [each.item for each in captain.equipment] == ["dagger"]


def test_a_warlock_rolls_two_different_spells():
    band = reikland()
    warlock = new_recruit(band, band.rules.get(WARRIOR, "warlock"))
    with Scripted(first_spell=[2, 2, 5]) as dice:
        hired = changed(band, *recruit(band, warlock, dice, DefaultPlayer())).sheet(warlock.id)
    lore = training.lore(hired).spells
    assert [spell.id for spell in training.known_spells(hired)] == [lore[1], lore[4]]


def test_a_type_at_its_limit_is_offered_with_the_reason():
    band = warband("kislevites", "druzhina-captain", "esaul")
    refused = {o.thing.id: o.refusal.text for o in offers.recruits(band, new=True) if o.refusal}
    assert refused.keys() == {"druzhina-captain", "esaul", "trained-bear"}
    assert "Bear Tamer" in refused["trained-bear"]


def test_a_lost_leader_is_not_for_hire():
    band = changed(reikland(), Leave(warrior="w1", fate="dead"))
    assert "reikland-captain" in ids(offers.recruits(band, new=True))
    assert "reikland-captain" not in ids(offers.recruits(band))


def test_hired_swords_work_for_some_warbands_only():
    orcs = warband("orc-mob", "orc-boss", "warlock")
    assert ids(offers.hirelings(orcs, Rank.HIRED_SWORD)) == {"pit-fighter", "ogre-bodyguard"}


@pytest.mark.slow
def test_every_hireling_is_legal_in_each_of_his_kits():
    rules = ruleset()
    for kind in (each for each in rules.all(WARRIOR) if not each.rank.is_member):
        bands = (warband(listing.id) for listing in rules.all(LIST))
        band = next(b for b in bands if would_serve(Sheet(b, new_recruit(b, kind))))
        for kit in range(len(kind.kits)):
            hired = changed(band, *joining(band, new_recruit(band, kind, kit=kit)))
            assert all(p.is_warning for p in warrior_problems(hired.sheets[0], new=False)), kind.id


@pytest.mark.slow
def test_a_full_warband_has_no_room_for_a_wardog():
    full = warband("witch-hunters", "witch-hunter-captain", "5 zealot", "5 zealot", "zealot")
    assert not offers.may_carry(full.sheets[0], gear("wardog"))
    assert offers.may_carry(full.sheets[0], gear("horse"))
    assert offers.reinforce_refusal(full.sheets[3]).about == "members"


def test_skills_come_from_his_lists_and_are_learned_once():
    band = warband("sisters-of-sigmar", "matriarch: skill.dodge", "augur", "novice")
    matriarch, augur, novice = ({s.id for s in training.learnable_skills(x)} for x in band.sheets)
    assert "dodge" in augur - matriarch
    assert {"utter-determination", "mighty-blow"} <= matriarch - augur
    assert not novice


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["", "buckner"])
def test_taking_only_what_is_offered_never_breaks_a_limit(rules):
    random = Random(1)
    for listing in ruleset(rules).all(LIST):
        band = warband(listing.id, rules=ruleset(rules))
        for _ in range(5):
            if not (recruits := offers.allowed(offers.recruits(band, new=True))):
                assert len(band.sheets) >= 3, listing.id  # Some lists are only a few Heroes.
                break
            kind = random.choice(recruits).thing
            band = changed(band, *joining(band, new_recruit(band, kind, starting=True)))
            for _ in range(2):
                sheet = band.sheets[-1]
                if on_offer := offers.allowed(offers.listed_gear(sheet, new=True)):
                    bought = random.choice(on_offer).thing
                    band = changed(band, Equip(warrior=sheet.warrior.id, gear=bought))
        broken = {each.fault for each in problems(band, new=True)}
        assert broken.isdisjoint({Fault.TOO_MANY, Fault.BARRED}), listing.id


def test_a_group_that_is_too_big_may_shrink_or_take_gear_but_not_grow():
    band = warband("reikland", "reikland-captain", "7 reikland-warrior")
    group = band.sheets[1]
    one_leaves = Leave(warrior=group.warrior.id, fate="dismissed", count=1)
    assert offers.refusal(band, [one_leaves], group.warrior.id) is None
    assert offers.may_carry(group, gear("sword"))
    assert offers.reinforce_refusal(group).reason == "5 models at most may share one entry."


@pytest.mark.parametrize(
    ("kind", "may"), [("the-possessed", True), ("mutant", True), ("magister", False)]
)
def test_only_mutants_and_the_possessed_may_buy_mutations(kind, may):
    (sheet,) = warband("cult-of-the-possessed", kind).sheets
    offered = [each.thing.id for each in offers.mutations(sheet) if not each.refusal]
    assert ("cloven-hoofs" in offered) == may
