"""Points, tests and durations in the middle of a battle, on either kind of table."""

import pytest

from tests.support.battles import account, at_a_real_table, legal, order, run, staged
from tests.support.madness import FAIL, PASS, four_dice, insanity_points, mad, men
from tests.support.magic import cast, casting
from tests.support.post_game import PostGame, having
from tests.support.rules import ruleset
from tests.support.warbands import warband
from wyrdhouse.app.sequences.summary import compare
from wyrdhouse.battle.harm import hit, put_down
from wyrdhouse.battle.melee import make_contact
from wyrdhouse.battle.model import Presence
from wyrdhouse.battle.morale import losses, passes
from wyrdhouse.battle.triggers import MUSTERS
from wyrdhouse.battle.turns import advance, write_report
from wyrdhouse.combat import Hit
from wyrdhouse.dice import Scripted
from wyrdhouse.render.cards import card
from wyrdhouse.warband.effects import Gain
from wyrdhouse.warband.roster import HeldTrait

A_WOUND = Hit(3, "A brick", saves=False, wounds=True)


def on_the_brink(*others, points=6, kit=""):
    return having(men(kit, *others), "w1", tracks={"insanity": points})


def lasting(condition, *others, **span):
    held = HeldTrait(ref=f"condition.{condition}", **span)
    return having(men("", *others), "w1", traits=(held,))


def vampire():
    return warband("undead", "vampire", rules=ruleset("madness"))


def end_turns(game, count=1):
    """That many of the first warband's own."""
    for _ in range(count):
        game.progress.active, game.progress.step = game.progress.order[:1], "end-of-turn"
        advance(game)


def afterwards(band, game, **script):
    """The first step after the battle, from its report."""
    report = write_report(game)
    own = [fact for fact in report.facts if fact.who.warband == band.roster.id]
    facts = [fact.but(who=fact.who.but(warband="a"), by=None) for fact in own]
    return PostGame(band, *facts, effects=report.sides[0].effects).injuries(**script)


def test_a_failed_fear_test_counts_once():
    with Scripted(fear=FAIL) as dice:
        battle = staged(men(), vampire(), dice=dice, a1=(10, 10), b1=(15, 10))
        order(battle, "a1", "charge@b1")
    assert "Failed a fear test (Insanity +1)." in account(battle)
    assert afterwards(men(), battle).warrior().tracks == {"insanity": 1}


@pytest.mark.parametrize(
    ("script", "points"),
    [
        ({"to_wound": [1]}, 0),
        ({"to_wound": [5], "injury": [1]}, 1),
        ({"to_wound": [6], "critical": [1], "injury": [1, 1]}, 2),
    ],
)
def test_a_weeping_blade_gives_a_point_and_a_critical_one_two(script, points):
    assassin = warband("skaven", "assassin-adept: weeping-blades", rules=ruleset("madness"))
    misses = [] if points else [1]
    with Scripted(to_hit=[5, 1, *misses], **script) as dice:
        battle = staged(men(), assassin, dice=dice, a1=(10, 10), b1=(11, 10))
        make_contact(battle, battle.models["b1"], battle.models["a1"])
        run(battle, "close-combat")
    assert insanity_points(battle) == points


@pytest.mark.parametrize(("roll", "points"), [([6, 6], 1), ([1, 1], 0)])
def test_a_dark_spell_gives_a_point_if_it_is_cast(roll, points):
    with casting("death-vision", rules=ruleset("madness"), cast=roll) as battle:
        cast(battle)
    assert insanity_points(battle) == points


def test_a_drug_gives_a_point():
    battle = staged(men("mandrake-root"), men())
    battle.fire(MUSTERS, battle.models["a1"])
    assert insanity_points(battle) == 1


@pytest.mark.parametrize("is_real", [False, True])
def test_the_test_comes_at_once_and_so_does_its_result(is_real):
    with Scripted(fear=FAIL, sanity=FAIL, duration=[1, 2], insanity=four_dice(20)) as dice:
        bands = on_the_brink(), men()
        game = (
            at_a_real_table(*bands, dice=dice) if is_real else staged(*bands, dice=dice, a1=(9, 9))
        )
        captain = game.models["a1"]
        passes(game, captain, "fear")
    assert "goes mad (gains Alcohol addiction for 2 turns)." in account(game)
    assert game.log.entries[-1].rule == "madness.alcohol"
    skill = [captain.characteristic("WS")]
    for _ in range(2):
        end_turns(game)
        skill.append(captain.characteristic("WS"))
    assert skill == [3, 3, 4]
    assert "recovers (Alcohol addiction)." in account(game)
    assert afterwards(bands[0], game).traits() == []


def test_the_report_leaves_out_the_countdown():
    band = lasting("alcohol", turns=6)
    battle = staged(band, men(), a1=(9, 9))
    end_turns(battle, 4)
    lost, gained = write_report(battle).sides[0].effects
    assert (lost.trait.turns, gained.trait.turns) == (6, 2)
    assert afterwards(band, battle).traits() == []


def test_the_battle_in_which_it_began_does_not_count():
    with Scripted(fear=FAIL, sanity=FAIL, duration=[2], insanity=four_dice(7)) as dice:
        battle = staged(on_the_brink(), men(), dice=dice, a1=(9, 9))
        passes(battle, battle.models["a1"], "fear")
    assert "run" not in legal(battle, "moves", "a1")
    next_time = afterwards(on_the_brink(), battle)
    assert next_time.warrior().traits == (HeldTrait(ref="condition.paranoia", battles=1),)
    assert PostGame(next_time.band).injuries().traits() == []


@pytest.mark.parametrize(
    ("points", "script"),
    [(89, {}), (6, {"sanity": FAIL, "duration": [1, 1], "insanity": four_dice(24)})],
    ids=["retired", "bonkers"],
)
def test_he_leaves_in_mid_battle_and_is_succeeded(points, script):
    band = on_the_brink("reikland-youngblood", "reikland-champion", points=points)
    with Scripted(fear=FAIL, **script) as dice:
        battle = staged(band, vampire(), dice=dice, a1=(10, 10), a3=(5, 5), b1=(11, 10))
        make_contact(battle, battle.models["b1"], battle.models["a1"])
    assert (battle.models["a1"].presence, battle.models["b1"].foes) == (Presence.FLED, ())
    assert (battle.bands.leader("band").id, losses(battle, "band").lost) == ("a3", 1)
    roster = afterwards(band, battle).a
    assert (roster.find("w1"), roster.leader) == (None, "w3")


def test_a_warband_with_no_heir_disbands_only_after_the_battle():
    band = on_the_brink("2 reikland-warrior", points=89)
    battle = staged(band, men(), dice=Scripted(fear=FAIL), a1=(9, 9), a2=(5, 5))
    passes(battle, battle.models["a1"], "fear")
    assert battle.models["a2"].present
    assert afterwards(band, battle).a.warriors == ()


def test_the_blow_that_drives_him_mad_still_counts_as_felling_him():
    with Scripted(to_hit=[6], to_wound=[6], critical=[3], injury=[6, 6]) as dice:
        battle = staged(on_the_brink(points=89), men(), dice=dice, a1=(10, 10), b1=(11, 10))
        make_contact(battle, battle.models["b1"], battle.models["a1"])
        run(battle, "close-combat")
    assert not battle.bands["band"].roster.warriors
    assert [fact.kind for fact in battle.progress.facts].count("out-of-action") == 1


def test_the_true_city_leaves_its_mark_in_mid_battle():
    held = (
        HeldTrait(ref=f"condition.{each}", turns=1) for each in ("sees-the-city", "claustrophobia")
    )
    band = having(men(), "w1", traits=tuple(held))
    battle = staged(band, men(), a1=(9, 9))
    end_turns(battle)
    for_good = HeldTrait(ref="condition.claustrophobia")
    assert battle.models["a1"].held(for_good.ref) == for_good
    assert afterwards(band, battle).warrior().traits == (for_good,)


def test_a_flesh_wound_that_ends_in_mid_battle_is_rolled_for_after_it():
    band = lasting("flesh-wound", turns=1)
    battle = staged(band, men(), a1=(9, 9))
    hit(battle, battle.models["a1"], A_WOUND)
    end_turns(battle)
    assert battle.models["a1"].standing
    assert afterwards(band, battle, injury=[2, 2]).traits() == ["injury.leg-wound"]


def test_amnesia_takes_a_skill_at_once():
    with Scripted(fear=FAIL, sanity=FAIL, duration=[1, 1], insanity=four_dice(4)) as dice:
        battle = staged(on_the_brink(kit="skill.sprint"), men(), dice=dice, a1=(10, 10))
        passes(battle, battle.models["a1"], "fear")
    order(battle, "a1", "run", [10, 40])
    assert battle.models["a1"].at.y == pytest.approx(18)


def test_his_god_spares_him_the_test_of_sanity():
    band = having(mad("sees-his-god"), "w1", tracks={"insanity": 6})
    battle = staged(band, men(), a1=(9, 9))
    battle.note("poisoned", battle.models["a1"])
    assert "keeps his head" in account(battle)


def test_a_passed_test_changes_nothing():
    with Scripted(sanity=PASS) as dice:
        battle = staged(on_the_brink(), men(), dice=dice, a1=(9, 9))
        battle.note("poisoned", battle.models["a1"])
    assert not battle.bands["band"].roster.warrior("w1").traits


def test_his_card_and_the_summary_say_how_long_is_left():
    held = HeldTrait(ref="condition.paranoia", battles=2)
    assert [
        str(n) for n in card(lasting("paranoia", battles=2).sheet("w1")).notes["Conditions"]
    ] == ["Paranoia (2 battles left)"]
    (change,) = compare(men(), [Gain(warrior="w1", trait=held)]).changes
    assert (change.gained, change.note) == (("Paranoia",), "Paranoia: 2 battles left.")


def test_a_closed_track_keeps_the_boxes_marked_at_half_rate():
    band = warband("undead", "necromancer: condition.heroic-idiocy", rules=ruleset("madness"))
    track = card(having(band, "w1", tracks={"insanity": 14}).sheet("w1")).tracks[-1]
    assert (track.marked, track.is_open) == (7, False)


@pytest.mark.parametrize(("setting", "goes_mad"), [("street", False), ("sewers", True)])
def test_dread_reaches_a_test_in_the_sewers(setting, goes_mad):
    rules = ruleset("madness,sewers.dread")
    band = having(men(rules=rules), "w1", tracks={"insanity": 6})
    dice = Scripted(sanity=[4, 4], duration=[6], insanity=four_dice(20))
    game = at_a_real_table(band, men(rules=rules), dice=dice, setting=setting)
    game.note("poisoned", game.models["a1"])
    assert bool(game.models["a1"].held("condition.alcohol")) is goes_mad


def test_knocked_down_as_stunned_ends_his_quixotic_frenzy():
    rules = ruleset("madness,streamlined.stunned")
    battle = staged(mad("quixotism", rules=rules), men(rules=rules), a1=(9, 9))
    put_down(battle, battle.models["a1"], "knocked-down")
    model = battle.models["a1"]
    assert (model.state.stance, model.effective.frenzied) == ("stunned", False)
