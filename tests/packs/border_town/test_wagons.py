"""Wagons on the roster and after the battle."""

import pytest

from tests.support.battles import legal, run, staged
from tests.support.post_game import PostGame, fact, fell
from tests.support.rules import rule_check, ruleset
from tests.support.warbands import changed, faults, gear, reikland, warband, warnings
from wyrdhouse.battle.form import fact_questions
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.campaign.trade.market import Price, items_on_sale, rarity
from wyrdhouse.campaign.trade.searches import RARE_ROLL, RareItemSearch, errands, searches_left
from wyrdhouse.combat import fighter
from wyrdhouse.combat.stats import ARMOUR_SAVE
from wyrdhouse.dice import Scripted
from wyrdhouse.warband import offers, size
from wyrdhouse.warband.effects import Equip
from wyrdhouse.warband.prices import price

NO_TEAM = "two animals that may draw it"
WRECKED = fact("wagon-wrecked", "w1", about="item.trade-wagon")


def caravan(apprentice="", rules=None, stash=("sword", "lantern")):
    warriors = "merchant: trade-wagon", f"caravan-apprentice: {apprentice}", "2 sell-sword"
    stores = {"stash": tuple(map(gear, stash)), "wyrdstone": 2}
    return warband("merchant-caravans", *warriors, rules=rules, **stores)


@rule_check("border-town.wagons")
def test_a_wagon_and_two_horses_cost_180(rules):
    band = reikland(rules=rules)
    bought = [gear("wagon"), gear("horse"), gear("horse")]
    assert sum(price(band.sheet("w1"), each, starting=False).value for each in bought) == 180
    for each in bought:
        assert each in items_on_sale(band.sheet("w1"))
        assert offers.may_carry(band.sheet("w1"), each)
        band = changed(band, Equip(warrior="w1", gear=each))
    assert not faults(band, new=False)
    assert not warnings(band, new=False)
    assert "mounted" not in fighter(band.sheet("w1")).facts


@rule_check("border-town.opulent-coach")
def test_a_coach_turns_rare_10_from_6_in_36_to_21(rules):
    band = reikland("", "reikland-champion: opulent-coach, condition.wagon-at-camp", rules=rules)

    def chance(sheet):
        return RareItemSearch(sheet, gear("wardog"), Price(25), 10, sheet.tally(RARE_ROLL)).chance

    assert [chance(each) for each in band.sheets] == pytest.approx([21 / 36, 6 / 36])
    coach, leader = gear("opulent-coach"), band.sheet("w1")
    assert (price(leader, coach, starting=False).value, rarity(leader, coach)) == (250, 10)


@rule_check("border-town.trade-wagon")
def test_a_stage_coach_saves_the_stores_and_an_opulent_coach_does_not(rules):
    assert not faults(caravan("opulent-coach", rules), new=False)
    assert len(PostGame(caravan("wagon", rules), WRECKED).injuries().a.stash) == 2
    game = PostGame(caravan("opulent-coach", rules), WRECKED).injuries()
    assert (game.a.stash, game.a.wyrdstone, game.items()) == ((), 0, ["dagger"])


@rule_check("border-town.draft-animals")
def test_nightmares_draw_a_wagon_and_wardogs_do_not(rules):
    undead = warband("undead", "vampire: wagon, nightmare, nightmare", "2 zombie", rules=rules)
    assert not faults(undead, new=False)
    assert not warnings(undead, new=False)
    assert NO_TEAM in warnings(reikland("wagon, wardog, wardog", rules=rules), new=False)


def test_an_orc_may_harness_wolves_that_he_could_not_ride():
    def orcs(boss):
        return warband("orc-mob", f"orc-boss: {boss}", rules=ruleset("border-town"))

    assert not faults(orcs("wagon, giant-wolf, giant-wolf"), new=False)
    assert "not open to this warrior" in faults(orcs("giant-wolf"), new=False)


def test_a_club_may_let_dogs_pull_and_they_then_neither_fight_nor_count():
    settings = ["border-town.draft-animals:dogs=allowed"]
    band = reikland("wagon, wardog, wardog", rules=ruleset("border-town", settings=settings))
    assert NO_TEAM not in warnings(band, new=False)
    assert size.members(band).value == 3


def test_draft_animals_take_no_place_under_buckner():
    rules = ruleset("border-town.wagons,buckner.animals-count")
    assert size.members(reikland("wagon, horse, horse", rules=rules)).value == 3


def test_the_report_asks_about_a_wagon_unless_it_was_left_at_camp():
    def asked(band):
        return {ask.kind.id for ask in fact_questions(band, [reikland()], "skirmish", "street")}

    band = reikland("wagon, horse, horse", rules=ruleset("border-town"))
    assert {"wagon-wrecked", "animal-out-of-action"} <= asked(band)
    assert asked(PostGame(band).muster(wagon_at_camp=["1"]).band) == {"out-of-action"}


def test_a_wreck_costs_the_wagon_and_only_the_animals_that_fell():
    band = reikland("wagon, horse, horse", rules=ruleset("border-town"))
    facts = (
        fact("wagon-wrecked", "w1", about="item.wagon"),
        fact("animal-out-of-action", "w1", about="item.horse"),
        fell("w1"),
    )
    assert PostGame(band, *facts).injuries(animal=[1], injury=[4, 4]).items() == ["dagger", "horse"]


def test_a_caravan_with_no_wagon_loses_what_it_kept_by_the_next_battle():
    band = PostGame(caravan(), WRECKED).injuries().band
    assert PostGame(changed(band, Equip(warrior=None, gear=gear("axe")))).muster().a.stash == ()
    assert len(PostGame(caravan()).muster().a.stash) == 2


def test_five_different_rare_items_make_a_reputation():
    rare = ["pistol", "handgun", "elf-bow", "wardog", "horse"]
    stashes = rare, [*rare[:4], "pistol", "sword"]
    assert [caravan(stash=s).sheet("w1").tally(RARE_ROLL).value for s in stashes] == [1, 0]


def test_an_abandoned_wagon_goes_to_the_winner_who_then_finds_nothing_rare():
    game = PostGame(caravan(), fact("wagon-abandoned", "w1"), rout="failed").injuries()
    assert (game.items(), game.a.stash, game.b.wyrdstone) == (["dagger"], (), 2)
    assert [each.item for each in game.b.stash] == ["trade-wagon", "sword", "lantern"]
    game.play("injuries", side="b")
    context = StepContext(game.inputs, Scripted(), Scripted())
    assert len(game.b.traits) == 1
    assert searches_left(context, context.sheet("w1")) == 0


def test_a_caravan_that_leaves_by_choice_keeps_its_wagon():
    game = PostGame(caravan(), fact("wagon-abandoned", "w1"), rout="voluntary").injuries()
    assert "trade-wagon" in game.items()


@pytest.mark.parametrize(
    ("list_id", "rider", "mount", "cost", "movement", "save"),
    [
        ("dark-elves", "high-born", "elven-steed", 90, 9, 1),
        ("dark-elves", "high-born", "cold-one", 100, 7, 2),
        ("cult-of-the-possessed", "magister", "chaos-steed", 90, 8, 1),
        ("undead", "vampire", "nightmare", 95, 8, 1),
        ("orc-mob", "orc-boss", "war-boar", 90, 7, 2),
        ("skaven", "assassin-adept", "mule", 30, 6, 1),
    ],
)
def test_riding_animals(list_id, rider, mount, cost, movement, save):
    rules = ruleset("border-town")
    sheet = warband(list_id, f"{rider}: {mount}", rules=rules).sheet("w1")
    mounted = fighter(sheet)
    assert gear(mount) in items_on_sale(sheet)
    assert (gear(mount) in items_on_sale(reikland(rules=rules).sheet("w1"))) == (mount == "mule")
    assert (price(sheet, gear(mount), starting=False).value, mounted.profile.M) == (cost, movement)
    assert mounted.effective(mounted.fresh).value(ARMOUR_SAVE) == save


def test_a_mule_moves_only_on_a_leadership_test():
    rules = ruleset("border-town")
    bands = reikland("mule", rules=rules), reikland(rules=rules)
    battle = staged(*bands, dice=Scripted(reins=[4, 5]), a1=(10, 10))
    run(battle, "start-of-turn")
    assert legal(battle, "moves", "a1") == []


def test_a_rhinox_is_hunted_on_strength_and_must_then_be_held_back():
    rules = ruleset("border-town")
    game = PostGame(warband("norse-explorers", "jarl", rules=rules, gold=300))
    with Scripted(rarity=[5, 6], rhinox=[4], price=[3], bargain=["buy-1"]) as dice:
        context = StepContext(game.inputs, dice, dice)
        next(e for e in errands(context, context.sheet("w1")) if e.id == "rhinox-hunt").value(
            context
        )
    assert (context.roster.gold, context.roster.stash) == (70, (gear("rhinox"),))

    bands = warband("norse-explorers", "jarl: rhinox", rules=rules), reikland(rules=rules)
    with Scripted(reins=[6, 6], fear=[1, 1], impact=[2], to_wound=[1, 1]) as dice:
        battle = staged(*bands, dice=dice, a1=(10, 10), b1=(20, 10))
        run(battle, "start-of-turn", "charges")
    assert battle.models["a1"].foes == ("b1",)
