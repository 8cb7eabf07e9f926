"""Town Cryer's scenarios of fetching, guarding and wrecking reach their ends, and pay."""

import pytest

from tests.support.battles import run
from tests.support.rules import ruleset
from tests.support.scenario_games import MEN, ScenarioGame
from tests.support.tracking import Tracked
from tests.support.warbands import warband
from wyrdhouse.battle.morale import losses
from wyrdhouse.battle.report import NEUTRAL
from wyrdhouse.battle.tracker.taps import ButtonTap


def each(game, kind):
    return [m for m in game.battle.models.present if m.fighter.sheet.warrior.type == kind]


# That's All Mine


def mine():
    return ScenarioGame("thats-all-mine", "attacker", "defender")


def test_the_mine_is_won_by_blowing_it_up_and_getting_away():
    game = mine()
    game.put("a1", (24, 24))
    game.act("a1", "mine-blow-up")
    game.put("a1 a2 a3", "at own edge")
    assert game.winners is None
    game.put("a4", "at own edge")
    assert game.winners == "a"
    assert game.pay("a").experience == [2, 1, 1]


def test_half_of_the_defenders_come_up_once_they_see_the_enemy():
    game = mine()
    assert len(game.battle.models.forces("b")) == 2
    game.act("b1", "mine-alarm@a1")
    game.turn("b")
    assert len(game.battle.models.forces("b")) == 4


def test_zombies_come_from_the_third_turn_until_none_is_left():
    game = mine()
    game.turn("b", 2)
    assert not each(game, "roaming-zombie")
    game.turn("b", 3)
    assert 1 <= len(each(game, "roaming-zombie")) <= 4
    game.fell("roaming-zombie", by="b2")
    game.turn("b", 4)
    assert not each(game, "roaming-zombie")
    game.rout("a")
    assert game.winners == "b"
    assert game.pay("b").experience[:2] == [2, 2]


# The Bodyguards


def bodyguards():
    return ScenarioGame("bodyguards", "attacker", "attacker", "defender")


def seize(game):
    game.put("bodyguards-merchant", (10, 34))
    game.put("a2", (10, 37))
    game.act("a2", f"charge@{each(game, 'bodyguards-merchant')[0].id}")


def test_an_attacker_who_carries_off_the_merchant_has_the_bounty():
    game = bodyguards()
    seize(game)
    game.put("a2", "at any edge")
    assert game.winners == "a"
    assert game.pay("a") == (4 * 4 + 15, 0, [2, 1, 1], ["hunting-arrows"])


def test_the_merchant_is_the_defenders_again_when_his_bearer_falls():
    game = bodyguards()
    seize(game)
    assert not each(game, "bodyguards-merchant")
    game.fell("a2")
    assert [m.side for m in each(game, "bodyguards-merchant")] == ["c"]
    game.rout("a")
    game.rout("b")
    assert game.pay("c") == (7 * 4 + 20, 0, [2, 1, 1], ["ithilmar-armour"])


def test_a_defender_who_routs_leaves_the_merchant_behind():
    game = bodyguards()
    game.rout("c")
    assert [m.side for m in each(game, "bodyguards-merchant")] == [NEUTRAL]


def test_his_death_shakes_the_defender_and_his_head_will_do():
    game = bodyguards()
    assert losses(game.battle, "c").break_point == 2
    game.fell("bodyguards-merchant", by="a1")
    assert losses(game.battle, "c").break_point == 1
    game.put("b1", "at marker.bodyguards-head")
    game.put("b1", "at any edge")
    assert game.winners == "b"


# The Caravan


def caravan():
    return ScenarioGame("caravan", "defender", "attacker")


def test_two_wagons_through_win_for_the_defender_and_the_third_is_loot():
    game = caravan()
    game.fell(each(game, "caravan-wagon")[0].id, by="b2")
    game.put("caravan-wagon", "at the south edge")
    assert game.winners == "a"
    assert game.pay("a").gold == 3 * 5 * 4
    assert game.pay("b") == (3 * 4, 0, [1, 2, 1], [])


def test_the_wagons_all_escape_when_the_attacker_routs():
    game = caravan()
    game.rout("b")
    assert (game.winners, game.pay("a").gold) == ("a", 5 * 5 * 4)


def test_a_wagon_must_drive_eight_inches():
    game = caravan()
    wagon = each(game, "caravan-wagon")[0]
    game.put(wagon.id, (42, 10))
    run(game.battle, "compulsory-moves")
    assert wagon.at.y == pytest.approx(18, abs=0.3)


def test_a_traitor_has_no_fee_but_may_loot():
    game = caravan()
    game.act("a1", "caravan-betray")
    game.fell("caravan-wagon", by="a1")
    assert game.winners is None
    game.rout("b")
    assert (game.winners, game.pay("a").gold) == ("a", 5 * 4 + 3 * 3 * 4)


# The Frenzied Mob


def test_a_hero_who_spends_a_turn_in_a_house_loots_it():
    game = ScenarioGame("frenzied-mob")
    game.put("a2", (24, 24))
    game.turn("a")
    game.turn("a")
    game.rout("b")
    assert game.pay("a").experience == [2, 2, 1]


def test_a_household_turns_out_at_a_real_table():
    game = Tracked(
        ruleset(),
        *(warband("reikland", *MEN).roster.but(id=i) for i in "ab"),
        scenario="frenzied-mob",
    )
    game.did("a2", "near-mob-household")
    game.answer("how many come", [3])
    assert len([m for m in game.table.models.present if m.guest]) == 4


# The Item Lost


@pytest.mark.parametrize(("side", "shards", "items"), [("a", 2, []), ("b", 0, ["wand-of-phyrros"])])
def test_the_wand_is_paid_for_or_kept(side, shards, items):
    game = ScenarioGame("item-lost", "finder", "rival")
    game.put(f"{side}2", "at marker.item-lost-wand")
    game.put(f"{side}2", "at any edge")
    assert game.winners == side
    assert game.pay(side) == (0, shards, [2, 2, 1], items)


def test_the_last_on_the_field_finds_the_wand():
    game = ScenarioGame("item-lost", "finder", "rival")
    assert [m.side for m in each(game, "nicodemus")] == ["a"]
    game.put("a2", "at marker.item-lost-wand")
    game.rout("a")
    assert game.pay("b") == (0, 0, [2, 1, 1], ["wand-of-phyrros"])


# The Lair of the Snake


def test_the_lair_is_won_when_the_warband_on_the_card_routs():
    rosters = (warband("reikland", *MEN).roster.but(id=i, name=i.upper()) for i in "abcd")
    game = Tracked(ruleset(), *rosters, scenario="lair-of-the-snake")
    game.did("a2", "action.snake-reach-the-slab")
    game.tap(ButtonTap(side="c", deed="rout"))
    game.answer("Does the card of A name C", "yes")
    assert tuple(game.table.progress.winners) == ("a",)
    noted = {(f.kind, f.who.warband) for f in game.table.progress.facts}
    assert {("snake-first", "a"), ("snake-quarry", "a")} <= noted


def test_the_lair_pays_for_the_slab_and_the_quarry():
    game = ScenarioGame("lair-of-the-snake")
    game.put("a2", (24, 24))
    game.act("a2", "snake-reach-the-slab")
    game.battle.note("snake-quarry", game.battle.sides["a"])
    game.turn("a")
    assert game.pay("a").experience == [3, 4, 2]
