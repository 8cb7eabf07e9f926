"""Both Night Goblin lists, and Goblin Magic."""

import pytest

from tests.support.battles import facts, order, run
from tests.support.encounters import encounter, holders, value
from tests.support.fights import order as blows
from tests.support.fights import struck
from tests.support.magic import cast, casting
from tests.support.post_game import PostGame, fact, fell
from tests.support.warbands import faults, gear, warband
from wyrdhouse.battle import harm, terms, triggers
from wyrdhouse.battle.form import absentees
from wyrdhouse.combat import Hit
from wyrdhouse.warband import prices, size


def goblins(*warriors):
    return warband("night-goblins", *warriors)


def web(*warriors, **fields):
    return warband("night-goblins-web", *warriors, **fields)


def charged(battle):
    battle.progress.active = battle.progress.order[1:]
    order(battle, "b1", "charge@a1")
    return bool(battle.models["a1"].foes)


# Terry Maltman's list


@pytest.mark.parametrize(("die", "idle"), [(1, ["a1", "a2"]), (2, [])])
def test_one_roll_sets_all_the_goblins_squabbling(die, idle):
    band = goblins("night-goblin-big-boss", "night-goblin", "night-goblin-snotling")
    with encounter(band, at={"a2": (5, 5), "a3": (7, 7)}, animosity=[die]) as battle:
        run(battle, "start-of-turn")
    assert holders(battle, "squabbling") == idle


def test_a_fanatic_needs_mushrooms_and_strikes_first():
    band = goblins("night-goblin-fanatic", "night-goblin-fanatic: mad-cap-mushrooms")
    assert absentees(band) == ("w1",)
    assert blows("mace", "night-goblin-fanatic, double-handed weapon") == "BA"


def test_a_mob_of_snotlings_is_one_model():
    assert size.members(goblins("night-goblin-big-boss", "5 night-goblin-snotling")).value == 2
    assert "bought as five" in faults(goblins("4 night-goblin-snotling"))


@pytest.mark.parametrize(
    ("die", "stance"), [(1, "knocked-down"), (2, "stunned"), (4, "out-of-action")]
)
def test_a_snotling_is_weedy(die, stance):
    with encounter(goblins("night-goblin-snotling"), to_wound=[4], injury=[die]) as battle:
        harm.hit(battle, battle.models["a1"], Hit(3, "A blow"))
    assert battle.models["a1"].state.stance == stance


def test_only_the_last_snotling_is_worth_experience():
    enemy = warband("reikland", "reikland-captain")
    with encounter(goblins("2 night-goblin-snotling"), enemy, at={"a2": (5, 5)}) as battle:
        captain, earned = battle.models["b1"], []
        for each in ("a1", "a2"):
            harm.put_down(battle, battle.models[each], "out-of-action", captain)
            earned.append(battle.bands[captain.side].roster.warrior("w1").experience)
    assert earned == [20, 21]


@pytest.mark.parametrize(
    ("script", "is_caught"),
    [
        ({"net": [4], "strength": [4]}, True),
        ({"net": [4], "strength": [3]}, False),
        ({"net": [3]}, False),
    ],
)
def test_a_net_charge(script, is_caught):
    with encounter(
        goblins("night-goblin-boss: net, skill.night-goblin-netter"), **script
    ) as battle:
        order(battle, "a1", "net-charge@b1")
    assert (battle.models["b1"].standing, bool(battle.models["a1"].foes)) == (
        not is_caught,
        is_caught,
    )


def test_a_sneaky_git_moves_some_of_the_warband():
    band = goblins("night-goblin-big-boss: skill.night-goblin-sneaky-git")
    script = {"night_goblin_sneaky_git": [1, "a1"], "place": [[10, 13]]}
    with encounter(band, asks=True, **script) as battle:
        battle.fire(triggers.BATTLE_BEGINS, battle.models["a1"])
    assert battle.models["a1"].at.y == pytest.approx(13)


# The list from the web


@pytest.mark.parametrize(("die", "reaches"), [(4, True), (5, False)])
def test_a_net_slows_a_charge(die, reaches):
    with encounter(web("web-goblin-goon: net, skill.web-goblin-netter"), netter=[die]) as battle:
        assert charged(battle) is reaches
    assert "item-used" in facts(battle)


def test_a_charge_from_hiding_halves_skill_and_speed():
    with encounter(web("web-goblin-goon: skill.web-goblin-sneaky-git")) as battle:
        battle.models["a1"].mark(terms.HIDDEN)
        battle.fire(triggers.TURN_BEGINS, battle.models["a1"])
        order(battle, "a1", "charge@b1")
    assert [battle.models["b1"].characteristic(each) for each in ("WS", "I")] == [2, 2]


@pytest.mark.parametrize(("kit", "stupid"), [("mad-cap-mushrooms", 0), ("", 1)])
def test_more_mushrooms_clear_an_addled_head(kit, stupid):
    with encounter(web(f"web-goblin-goon: injury.mushroom-addled, {kit}")) as battle:
        assert value(battle.models["a1"], "stupid") == stupid


@pytest.mark.parametrize(("dice", "wild"), [([3, 3], ["a3"]), ([3, 4], ["a2", "a3"])])
def test_a_master_herder_calms_the_squigs_near_him(dice, wild):
    band = web("squig-herder", "2 web-goblin-squig")
    with encounter(band, at={"a2": (10, 14), "a3": (10, 20)}, leadership=dice) as battle:
        for each in ("a2", "a3"):
            battle.give(battle.models[each], "condition.wild")
        battle.fire(triggers.RECOVERS, battle.models["a1"])
    assert holders(battle, "wild") == wild


def test_a_wild_great_squig_goes_for_the_nearest_on_a_five():
    with encounter(web("great-squig"), great_squig_wild=[5], fear=[1, 1]) as battle:
        battle.give(battle.models["a1"], "condition.wild")
        battle.fire(triggers.MOVES_COMPELLED, battle.models["a1"])
    assert list(battle.models["a1"].foes) == ["b1"]


def test_a_threatened_squig_rolls_again():
    band = web("squig-herder: skill.threaten-squigs", "web-goblin-squig")
    with encounter(band, at={"a2": (10, 14)}, rolled=[1, 1], threatened_squig=[5, 6]) as battle:
        run(battle, "recovery", "start-of-turn")
    assert battle.models["a2"].characteristic("M") == 11


@pytest.mark.parametrize(
    ("script", "squigs"), [({"gassy": [3]}, 2), ({"gassy": [2], "blast": [2], "to_wound": [1]}, 1)]
)
def test_a_gassy_squig_bursts(script, squigs):
    band = web("squig-herder: skill.gassy-squigs", "2 web-goblin-squig")
    with encounter(band, at={"a2": (17, 10), "a3": (5, 5)}, **script) as battle:
        battle.fire(triggers.MUSTERS, battle.models["a1"])
        harm.put_down(battle, battle.models["a2"], "out-of-action")
    game = PostGame(
        band,
        *(each.but(who=each.who.but(warband="a")) for each in battle.progress.facts),
        effects=battle.sides[battle.models["a1"].side].effects,
    )
    assert game.injuries().warrior("w2").count == squigs


def test_a_trained_squig_guards_its_herder_and_dies_only_on_a_one():
    band = web("squig-herder: skill.squig-trainin, sword", "trained-squig")
    with encounter(band, at={"a2": (10, 12)}) as battle:
        harm.put_down(battle, battle.models["a1"], "out-of-action")
    assert ("guarded-by-squig" in facts(battle), battle.models["a2"].present) == (True, False)
    game = PostGame(band, fell("w1"), fact("guarded-by-squig", "w1")).injuries(injury=[3, 6])
    assert "sword" in game.items()
    assert PostGame(band, fell("w2")).injuries(injury=[2]).a.find("w2")
    assert "Trainin'" in faults(web("squig-herder", "trained-squig"))


@pytest.mark.parametrize(
    ("script", "riders"),
    [
        ({"buck": [2, 3]}, ["a1"]),
        ({"buck": [2, 2], "grip": [3]}, ["a1"]),
        ({"buck": [2, 2], "grip": [4], "to_wound": [1]}, []),
    ],
)
def test_a_ridden_squig_bucks_on_a_double(script, riders):
    band = web("web-goblin-goon: skill.ride-squig", "web-goblin-squig")
    with encounter(band, at={"a2": (10, 14)}, rolled=[3, 4], **script) as battle:
        battle.fire(triggers.BATTLE_BEGINS, battle.models["a1"])
        battle.fire(triggers.TURN_BEGINS, battle.models["a2"])
    assert holders(battle, "squig-rider") == riders


def test_a_rider_is_thrown_when_his_squig_falls():
    band = web("web-goblin-goon: skill.ride-squig", "web-goblin-squig")
    with encounter(band, at={"a2": (10, 14)}, to_wound=[5], injury=[1]) as battle:
        battle.fire(triggers.BATTLE_BEGINS, battle.models["a1"])
        harm.put_down(battle, battle.models["a2"], "out-of-action")
    assert (holders(battle, "squig-rider"), battle.models["a1"].standing) == ([], False)


def test_a_rider_charges_with_his_squig():
    band = web("web-goblin-goon: skill.ride-squig", "web-goblin-squig")
    with encounter(band, at={"a2": (10, 14), "b1": (16, 14)}) as battle:
        battle.fire(triggers.BATTLE_BEGINS, battle.models["a1"])
        order(battle, "a2", "charge@b1")
    assert set(battle.models["b1"].foes) == {"a1", "a2"}


@pytest.mark.parametrize(
    ("dice", "effects"),
    [([2, 5], ["condition.brew-dizzy", "condition.brew-belligerent"]), ([4, 4], [])],
)
def test_fungus_brew(dice, effects):
    band = web("web-goblin-shaman", "3 web-goblin-warrior", stash=(gear("mad-cap-mushrooms"),) * 3)
    game = PostGame(band).muster(fungus_brew=["two-mushrooms"], brew=dice)
    assert (game.traits("w2"), len(game.a.stash)) == (effects, 1)


def test_a_rowdy_goblin_quarrels_on_a_two():
    with encounter(web("web-goblin-warrior: condition.brew-rowdy"), brew_rowdy=[2, 3]) as battle:
        battle.fire(triggers.MUSTERS, battle.models["a1"])
        run(battle, "start-of-turn")
    assert holders(battle, "squabbling") == ["a1"]


def test_fresh_mushrooms_keep_for_one_battle():
    game = PostGame(web("web-goblin-boss: skill.fungus-farmer"))
    game.play("rare-items", rare_items=["w1"], rare_item=["pick-mad-caps"], errand=[3])
    assert (len(game.a.stash), PostGame(game.band).injuries().a.stash) == (2, ())


def test_a_trained_squig_is_lost_with_its_herder():
    game = PostGame(web("web-goblin-boss", "trained-squig")).play("rare-items", rare_items=["done"])
    assert [each.id for each in game.a.warriors] == ["w1"]


@pytest.mark.parametrize(("item", "costs"), [("spear", [5, 10]), ("mad-cap-mushrooms", [15, 25])])
def test_the_low_prices_are_only_for_a_new_warband(item, costs):
    goblin = web("web-goblin-boss", "web-goblin-warrior").sheet("w2")
    assert [prices.price(goblin, gear(item), starting=new).value for new in (True, False)] == costs


def test_the_new_boss_may_learn_strength_skills():
    game = PostGame(web("web-goblin-boss", "web-goblin-goon"), fell("w1")).injuries(injury=[1, 1])
    assert game.warrior("w2").skill_lists == ("strength",)


def test_a_shooter_may_pass_over_a_snotling():
    archer, mob = warband("reikland", "reikland-marksman: bow"), web("2 web-goblin-snotling")
    with encounter(archer, mob, at={"b2": (10, 20)}, to_hit=[3]) as battle:
        order(battle, "a1", "shoot:0@b2")
    assert battle.models["b2"].standing


# Goblin Magic


@pytest.mark.parametrize(("die", "is_out"), [(1, True), (2, False)])
def test_an_eadbanger_may_fell_its_caster(die, is_out):
    with casting("goblin-eadbanger", to_wound=[3], overload=[die]) as battle:
        cast(battle, "b1")
    assert (battle.models["a1"].state.out, battle.models["b1"].standing) == (is_out, True)


def test_a_mace_stuns_a_snotling_no_sooner():
    strike = struck("mace", "night-goblin-snotling", to_hit=[6], to_wound=[4], injury=[1])
    assert "knocked-down" in repr(strike)
