"""The special rules of the Hired Swords of Border Town Burning."""

import pytest

from tests.support.battles import legal, order, run
from tests.support.facing import begin
from tests.support.fights import man
from tests.support.in_order import Aftermath, holds, scene
from tests.support.post_game import fell
from tests.support.trading import stash
from tests.support.warbands import faults, gear, warband
from wyrdhouse.app.packs import vocabulary
from wyrdhouse.battle.harm import hit, put_down
from wyrdhouse.battle.morale import leadership, losses
from wyrdhouse.campaign.trade.searches import RARE_ROLL
from wyrdhouse.campaign.trade.shopping import affordable_mutations
from wyrdhouse.combat import Hit
from wyrdhouse.combat.plan import against
from wyrdhouse.warband import training
from wyrdhouse.warband.gear import gear_facts
from wyrdhouse.warband.legality.warriors import hiring_ban


def beside(hireling, *facts, captain="", **fields):
    """He is w2, beside a Reikland Captain."""
    band = warband("reikland", f"reikland-captain: {captain}", hireling, **fields)
    return Aftermath(band, *facts)


def alone(hireling):
    return warband("reikland", hireling, "reikland-captain")


def experienced(game, points):
    roster = game.a.but(warriors=(game.warrior("w1"), game.warrior("w2").but(experience=points)))
    return Aftermath(type(game.band)(game.rules, roster))


@pytest.mark.parametrize(("dice", "stance"), [((4,), "standing"), ((3,), "knocked-down")])
def test_a_goliath_ignores_an_injury_on_four(dice, stance):
    with scene(warband("restless-dead", "bone-goliath"), 6, 2, *dice) as (battle, goliath, enemy):
        goliath.state = goliath.state._replace(wounds=1)
        hit(battle, goliath, Hit(label="Blow", strength=3), by=enemy)
        assert goliath.state.stance == stance


def test_a_goliath_costs_the_liche_wounds_and_the_warband_a_search():
    game = Aftermath(warband("restless-dead", "liche", "bone-goliath")).hired("w2", 2)
    assert game.sheet().profile.W == 2
    assert game.hired("w2", 3).sheet().profile.W == 1
    game.then("rare-items")
    assert game.sheet().tally(vocabulary().stats["rare-searches"], base=1).value == 0
    assert hiring_ban(warband("restless-dead", "bone-goliath").sheets[0])


def test_the_merchants_markets_sell_at_the_base_price():
    game = beside("cathayan-merchant", gold=100).then("rare-items", "Exotic Wares", 3)
    assert (game.a.gold, stash(game)) == (65, {"elf-bow": 1})
    game = beside("cathayan-merchant", gold=100).then("rare-items", "Black Market", 6, 2, "yes")
    assert (game.a.gold, stash(game)) == (5, {"black-market-lesser-artefact": 1})
    assert stash(beside("cathayan-merchant", fell("w2"), gold=100).then("rare-items")) == {}


@pytest.mark.parametrize(
    ("script", "gold", "models"),
    [
        ((1, 1), 0, 1),
        ((2, 2), 0, 2),
        ((3, 3, 2), 5, 2),
        ((4, 4, 2), 10, 2),
        ((5, 5, 2), 4, 2),
        ((5, 6, "Raise a Zombie"), 0, 3),
    ],
)
def test_a_grave_robber_loots_a_cemetery(script, gold, models):
    game = Aftermath(warband("undead", "vampire", "hired-grave-robber"))
    game.then("exploration", 1, *script)
    assert (game.a.gold, len(game.a.warriors)) == (gold, models)


@pytest.mark.parametrize(
    ("hater", "hated", "hates"),
    [
        ("warrior-priest", "hired-grave-robber", True),
        ("reikland-captain", "hired-grave-robber", False),
        ("orc-boss", "hobgoblin-scout", True),
        ("reikland-captain", "hobgoblin-scout", False),
    ],
)
def test_who_is_hated(hater, hated, hates):
    own, enemy = (each.effective(each.fresh) for each in (man(hater), man(hated)))
    assert ("hating" in against(own, enemy)) is hates


def test_a_hobgoblin_heeds_no_leader_and_suffers_no_other_greenskin():
    with scene(alone("hobgoblin-scout"), a2=(12, 10)) as (battle, scout, _):
        assert leadership(battle, scout) == 6
    band = warband("reikland", "reikland-captain", "hobgoblin-scout", "goblin-lantern-bearer")
    assert "No other greenskin" in faults(band)


def test_a_spy_is_set_up_far_from_the_enemy():
    with scene(alone("hobgoblin-scout: skill.hobgoblin-spy"), "Scout ahead") as (battle, spy, foe):
        begin(battle)
        assert spy.present
        assert not battle.space.within(spy, 17, [foe])


def test_a_potshot_follows_a_run():
    band = alone("hobgoblin-scout: skill.hobgoblin-potshot")
    with scene(band, b1=(30, 10)) as (battle, scout, _):
        order(battle, "a1", "run", [21, 10])
        assert holds(scout, "taking-a-potshot")
        assert legal(battle, "shots", "a1")


def test_a_ninja_asks_three_dice_more_and_goes_after_one_battle():
    game = beside("ninja", gold=20).hired("w2", 1, 2, 3).then("muster")
    assert game.a.gold == 14
    assert beside("ninja", gold=20).then("muster", 6, 6, 6).a.gold == 2
    unpaid = beside("ninja", gold=5).hired("w2", 1, 2, 3)
    assert (unpaid.a.gold, unpaid.models("ninja")) == (75, 0)
    assert beside("ninja").then("upkeep").models("ninja") == 0


def test_a_ninja_is_no_loss():
    with scene(alone("ninja")) as (battle, ninja, _):
        battle.give(ninja, "condition.smoke-bomb-spent")
        put_down(battle, ninja, "out-of-action")
        assert losses(battle, ninja.side).lost == 0


def rocket(*script, skill=""):
    return scene(alone(f"pyromaniac: {skill}"), *script, b1=(17, 10))


def test_a_rocket_hits_the_first_model_within_its_flight():
    """It flies 8", fails to wound, and sets him alight."""
    with rocket(4, 1, 4) as (battle, _, enemy):
        assert not {"charge@b1"} & set(legal(battle, "charges", "a1"))
        order(battle, "a1", "light-a-rocket@b1")
        assert holds(enemy, "on-fire")


def test_a_rocket_that_falls_short_flies_on():
    with rocket(1, 5, 6) as (battle, *_):
        order(battle, "a1", "light-a-rocket@b1")
        was_at = battle.markers("stray-rocket")[0].at
        run(battle, "start-of-shooting")
        assert battle.markers("stray-rocket")[0].at != was_at


def test_a_misfire_may_send_the_rocket_twice_as_far():
    with rocket(6, 2, 2, 1, 4) as (battle, _, enemy):
        order(battle, "a1", "light-a-rocket@b1")
        assert holds(enemy, "on-fire")


def test_rocket_science_turns_an_explosion_into_a_spectacle():
    with rocket(6, 6, "Take 1 away", 1, 1, 6, 6, skill="skill.rocket-science") as (battle, own, _):
        order(battle, "a1", "light-a-rocket@b1")
        assert holds(own, "dazzled-by-fireworks")


def test_a_display_artist_bursts_it_over_the_enemy():
    with rocket(3, 6, 2, 3, 1, skill="skill.display-artist") as (battle, own, enemy):
        order(battle, "a1", "light-a-rocket@b1")
        assert (own.standing, enemy.standing) == (True, False)


def test_a_swordsmith_makes_fine_blades_less_rare():
    game = experienced(beside("swordsmith"), 5).then("rare-items")
    facts = (gear_facts(game.rules, gear(each)) for each in ("dragon-sword", "elf-bow"))
    assert [game.sheet().tally(RARE_ROLL, each).value for each in facts] == [2, 0]


def test_a_swordsmith_hones_blades_for_the_next_battle():
    game = beside("swordsmith: skill.honing", captain="sword").then("rare-items")
    with scene(game.band, "a1", a2=(12, 10)) as (battle, captain, _):
        begin(battle)
        assert holds(captain, "honed-blade")


def test_a_newly_shod_horse_dies_only_on_a_one():
    shod = beside("swordsmith: skill.farrier", captain="horse").then("muster")
    assert "horse" in Aftermath(shod.band, fell("w1")).then("injuries", 2, 4, 4).items()


@pytest.mark.parametrize(
    ("hireling", "skill"),
    [("chaos-centaur", "centaur-mutant"), ("ungor-trapper", "trapper-mutant")],
)
def test_a_mutant_skill_opens_a_mutation(hireling, skill):
    band = warband("beastmen-raiders", hireling)
    assert skill in [each.id for each in training.learnable_skills(band.sheets[0])]
    game = Aftermath(warband("beastmen-raiders", f"{hireling}: skill.{skill}", gold=50))
    assert "great-claw" in [each.id for each in affordable_mutations(game.sheet())]
