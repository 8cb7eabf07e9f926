"""Twenty house rules that clubs have published, in our own words, each with a check of its play."""

import pytest

from tests.support import magic
from tests.support.battles import account, at_a_real_table, legal, order, run, staged
from tests.support.fights import attack, needs, struck
from tests.support.post_game import PostGame, fell
from tests.support.reacting import PLACES, TABLES, bands, club
from tests.support.tracking import Tracked
from tests.support.warbands import changed, faults, gear, warband
from wyrdhouse.battle import triggers
from wyrdhouse.battle.harm import fire_attacked, put_down
from wyrdhouse.battle.table import Point
from wyrdhouse.dice import Scripted
from wyrdhouse.errors import InputError
from wyrdhouse.render.words.entries import describe
from wyrdhouse.warband import offers, prices, tracks
from wyrdhouse.warband.effects import Equip

RULES = {
    "held-fast": """
        add: {condition.held-fast: {sets: {no-rout-tests: 1}}}
        reacts:
          - {event: passed-test, when: test.rout, do: {give: condition.held-fast, to: warband}}
          - {event: friend-falls, for: warband, do: {take: condition.held-fast}}""",
    "slow-rout": """
        add: {condition.wavering: {sets: {no-rout-tests: 1}}}
        reacts:
          - event: rout-test
            do: [{test: rout, failed: {give: condition.wavering, to: warband}}, cancel]
          - event: recovers
            for: warband
            when: friend.has.wavering
            do:
              - {roll: losses - count(warrior), as: excess}
              - repeat: count(warrior)
                do:
                  roll: D6
                  id: nerve
                  rows:
                    1: {remove: true, as_loss: true, to: chosen warrior}
                    2: {remove: true, as_loss: true, to: chosen warrior, when: excess >= 0}""",
    "healer": """
        add: {item.healers-promise: {slot: misc}}
        reacts:
          - event: explored
            when: won and stash.healers-promise = 0
            do: {give: item.healers-promise, to: warband}
          - event: injury-result
            when: stash.healers-promise > 0
            do: {may: Call the healer, do: [{take: item.healers-promise, to: warband}, reroll]}""",
    "miscast": """
        patch: {casting-dice.standard: {fails_up_to: 2}}
        reacts:
          - event: fails-to-cast
            when: score = 2 and not prayer
            do: {roll: D6, rows: {1-3: {hit: 1, strength: 4}, 4-6: {become: stunned}}}""",
    "renown": """
        add: {track.renown: {of: warband}}
        reacts:
          - {event: after-battle, when: won, do: {gain: {track.renown: 1}}}
          - {event: fells, when: leader and other.leader, do: {gain: {track.renown: 1}}}""",
    "leader-slain": """
        add: {track.league: {of: warband}}
        reacts: [{event: dies, when: leader, do: {gain: {track.league: 1}, to: other}}]""",
    "move-on": """
        add:
          step.move-on:
            follows: rating
            for: warband
            when: rating >= 400
            do: {leave: moved on, number: 99, to: each warrior}""",
    "hirelings-as-heroes": "patch: {injury-chart.serious: {rolled_by+: [hired-sword]}}",
    "own-tools": """
        patch: {injury-chart.serious: {rolled_by+: [hired-sword]}}
        reacts: [{event: injury-result, when: hired-sword and result.robbed, do: cancel}]""",
    "maimed-captives": """
        reacts:
          - event: injury-result
            when: result.captured
            do:
              may: Does his captor maim him and let him go?
              do: [{injure: true, except: dead or captured}, cancel]""",
    "leaning-out": """
        add:
          condition.leaning: {reacts: [{event: is-hit, do: {test: I, failed: fall}}]}
          action.lean-out:
            open_to: elevated
            free: true
            do: {give: condition.leaning, until: his-next-turn}""",
    "stolen-kills": """
        add: {condition.softened: {}}
        patch: {award.enemy-felled: {experience: 0}}
        reacts:
          - event: downed
            do: {give: condition.softened, when: other.henchman, until: his-next-turn-ends}
          - {event: fells, when: hero and not other.has.softened, do: {gain: {experience: 1}}}""",
    "territory": """
        add:
          condition.church: {modifiers: [{stat: hire-fee, add: -2, when: warband.witch-hunters}]}
        reacts:
          - event: before-battle
            for: warband
            when: games-played = 0
            do: {roll: D66, rows: {21: {give: condition.church}}}""",
    "ladders": """
        add:
          item.ladder:
            slot: misc
            cost: 5
            modifiers:
              - {stat: M, times: 1/2}
              - {stat: M, at_least: 2}
              - {stat: barred, set: 1, when: action.run or action.charge, label: His ladder}""",
    "sure-shields": "patch: {item.shield: {adds: {armour-save: 1}, sets: {least-save: 1}}}",
    "ambidextrous": """
        add: {skill.ambidextrous: {lists: [combat, shooting, academic, strength, speed]}}
        modifiers:
          - {stat: to-hit, add: -1, when: [off-hand, not has.ambidextrous, not hired-sword]}""",
    "powder-sale": "multiply: {item tagged blackpowder: {cost: up(2/3)}}",
    "exposed-spot": """
        patch:
          critical-table.standard:
            chart: {rows: {3-4: {name: Exposed spot, armour_save: one, armour_piercing: 1}}}""",
    "henchmens-kit": """
        modifiers: [{stat: may-use, set: 1, when: henchman and slot.misc}]
        add:
          limit.one-oddment:
            {summary: One each., of: gear, when: henchman, counts: slot.misc, at_most: 1}""",
    "bold-running": """
        modifiers: [{stat: run-clearance, at_most: 0}]
        reacts:
          - event: runs
            do:
              for: nearest enemy within 2 who not engaged
              do: {may: Cut him off, do: {charge: other}}""",
}
SIX = ("reikland-captain", "5 reikland-warrior")
DEAD, LEG_WOUND, ROBBED, FULL_RECOVERY, CAPTURED = [1, 1], [2, 2], [3, 6], [4, 4], [6, 1]


def ours(name):
    return club(RULES[name])


def company(name, *others, **fields):
    men = others or ("reikland-champion", "3 reikland-warrior")
    return warband("reikland", "reikland-captain", *men, rules=ours(name), **fields)


def fallen(game, *models, by=None):
    for each in models:
        put_down(game, game.models[each], "out-of-action", by and game.models[by])


def broken(name, dice):
    """Two of the first warband's six are out of action."""
    game = at_a_real_table(*bands(ours(name), SIX), dice=dice)
    fallen(game, "a5", "a6")
    return game


def rout_check(game):
    side = game.sides[game.models["a1"].side]
    game.fire_for_side(triggers.ROUT_CHECK, side)
    return side.rout


@pytest.mark.slow
@pytest.mark.parametrize("name", RULES)
def test_each_loads_with_no_warning(name):
    assert not ours(name).warnings


# In a battle


def test_a_warband_that_held_fast_tests_again_only_after_another_loss():
    with Scripted(rout=["fight", 1, 2, "fight", "fight", 6, 6]) as dice:
        game = broken("held-fast", dice)
        assert not rout_check(game)
        assert not rout_check(game)
        fallen(game, "a4")
        assert rout_check(game)


def test_a_failed_rout_test_sends_warriors_home_one_by_one():
    with Scripted(rout=["fight", 6, 6, "fight"], nerve=[2, 1, "a4", 3, 6]) as dice:
        game = broken("slow-rout", dice)
        rout_check(game)
        run(game, "recovery")
        assert not rout_check(game)
        assert [each.id for each in game.models.present if each.id < "b"] == ["a1", "a2", "a3"]


@pytest.mark.parametrize(
    ("script", "stance"),
    [({"cast": [1, 1], "ours": [5]}, "stunned"), ({"cast": [1, 2]}, "standing")],
)
def test_a_double_one_is_a_miscast(script, stance):
    with magic.casting("lifestealer", rules=ours("miscast"), **script) as battle:
        magic.cast(battle, "b1")
        assert battle.models["a1"].state.stance == stance


def test_the_tracker_asks_for_the_score_of_a_failed_spell():
    rules = ours("miscast")
    undead = warband("undead", "necromancer: spell.lifestealer", rules=rules).roster
    game = Tracked(rules, undead.but(id="red"), company("miscast").roster.but(id="blue"))
    game.did("a1", "failed-to-cast")
    game.answer("what did the dice show", "2")
    game.answer("Ours", [5])
    assert game.table.models["a1"].state.stance == "stunned"


def test_one_who_leans_out_may_fall_when_hit():
    with Scripted(initiative=[6]) as dice:
        game = at_a_real_table(*bands(ours("leaning-out")), dice=dice)
        game.give(game.models["a1"], "condition.leaning")
        fire_attacked(game, game.models["a1"], game.models["b1"], hits=1)
        assert "falls: he takes D3 hits" in account(game)


@pytest.mark.parametrize(("downed_by", "gained"), [("a1", 1), ("a2", 0)])
def test_a_hero_earns_nothing_for_finishing_a_henchmans_work(downed_by, gained):
    game = at_a_real_table(*bands(ours("stolen-kills")), dice=Scripted())
    side = game.models["a1"].side
    before = game.bands[side].roster.warrior("w1").experience
    put_down(game, game.models["b2"], "stunned", game.models[downed_by])
    fallen(game, "b2", by="a1")
    assert game.bands[side].roster.warrior("w1").experience == before + gained


def test_a_ladder_slows_its_carrier():
    battle = staged(
        *bands(ours("ladders"), ("reikland-captain: ladder",)), a1=(10, 10), b1=(10, 13)
    )
    assert battle.models["a1"].characteristic("M") == 2
    assert not legal(battle, "charges", "a1")


def test_one_may_run_past_an_enemy_who_may_cut_him_off():
    with Scripted(ours=["yes"]) as dice:
        battle = staged(*bands(ours("bold-running")), dice=dice, player=dice, **PLACES)
        order(battle, "a1", "run", Point(8, 14))
        assert list(battle.models["a1"].foes) == ["b1"]


# In a fight


@pytest.mark.parametrize(("weapon", "save"), [("mace", 5), ("double-handed weapon", 6)])
def test_a_shield_saves_on_five_and_always_on_six(weapon, save):
    assert needs(attack(weapon, "mace, shield", ours("sure-shields")))["Armour save"] == save


@pytest.mark.parametrize(("kit", "need"), [("sword, mace", 5), ("sword, mace, ambidextrous", 4)])
def test_a_skill_lifts_the_penalty_of_the_off_hand(kit, need):
    assert needs(attack(kit, "", ours("ambidextrous")), 1)["To hit"] == need


@pytest.mark.parametrize(
    ("script", "wounds"), [({"save": [6]}, 0), ({"save": [5], "injury": [1, 1]}, 2)]
)
def test_an_exposed_spot_worsens_the_save_by_one(script, wounds):
    rolls = {"to_hit": [6], "to_wound": [6], "critical": [3], **script}
    strike = struck("mace", "mace, heavy armour", ours("exposed-spot"), **rolls)
    assert strike.harm.wounds == wounds


# On the roster


def test_guns_cost_a_third_less_rounded_up():
    band = company("powder-sale")
    costs = [prices.chart_price(band, gear(each)).value for each in ("pistol", "handgun")]
    assert costs == [10, 24]


def test_a_henchman_may_carry_one_oddment():
    band = company("henchmens-kit")
    assert offers.may_carry(band.sheet("w3"), gear("lantern"))
    assert not offers.may_carry(company("ladders").sheet("w3"), gear("lantern"))
    one = changed(band, Equip(warrior="w3", gear=gear("lantern")))
    two = changed(one, Equip(warrior="w3", gear=gear("lucky-charm")))
    assert not faults(one, new=False)
    assert "One each." in faults(two, new=False)


# Between battles


def test_a_winner_keeps_one_promise_of_a_healer():
    game = PostGame(company("healer"), fell("w1"), fell("w2"), result="won")
    game.play("exploration", exploration=[1]).play("exploration", exploration=[1])
    assert [each.item for each in game.a.stash] == ["healers-promise"]
    game.injuries(injury=[*DEAD, *FULL_RECOVERY, *LEG_WOUND], ours=["yes"])
    assert (game.traits("w1"), game.traits("w2"), game.a.stash) == ([], ["injury.leg-wound"], ())


def test_a_win_brings_the_warband_one_renown():
    game = PostGame(company("renown"), result="won").injuries()
    assert (game.a.tracks, game.warrior().tracks) == ({"renown": 1}, {})
    assert [each.track.id for each in tracks.track_positions(game.sheet())] == ["experience"]


@pytest.mark.parametrize("table", TABLES)
def test_so_does_a_leader_who_fells_the_other(table):
    game = table(*bands(ours("renown")), dice=Scripted())
    fallen(game, "b2", "b1", by="a1")
    assert game.bands[game.models["a1"].side].roster.tracks == {"renown": 1}


@pytest.mark.parametrize(("injury", "points"), [(DEAD, {"league": 1}), (FULL_RECOVERY, {})])
def test_a_leaders_death_earns_his_slayer_a_point(injury, points):
    band = company("leader-slain", "3 reikland-warrior")
    assert PostGame(band, fell("w1", "b/w2")).injuries(injury=injury).b.tracks == points


@pytest.mark.parametrize(("men", "stays"), [(3, True), (80, False)])
def test_a_warband_rated_400_moves_on(men, stays):
    game = PostGame(company("move-on", f"{men} reikland-warrior")).play("move-on")
    assert bool(game.a.warriors) is stays


def test_a_hired_sword_rolls_for_injury_as_a_hero():
    game = PostGame(company("hirelings-as-heroes", "pit-fighter"), fell("w2"))
    assert game.injuries(injury=LEG_WOUND).traits("w2") == ["injury.leg-wound"]


def test_a_hired_sword_who_is_robbed_has_his_kit_again():
    game = PostGame(company("own-tools", "pit-fighter: morning-star"), fell("w2"))
    assert "morning-star" in game.injuries(injury=ROBBED).items("w2")


def test_a_captive_may_be_maimed_but_not_killed():
    game = PostGame(company("maimed-captives"), fell("w2", "b/w1"))
    game.injuries(injury=[*CAPTURED, *DEAD, *CAPTURED, *LEG_WOUND], ours=["yes"])
    assert (game.traits("w2"), game.inputs.offers) == (["injury.leg-wound"], ())


def test_a_new_warband_rolls_once_for_its_territory():
    band = warband("witch-hunters", "witch-hunter-captain", "2 zealot", rules=ours("territory"))
    game = PostGame(band).muster(ours=[2, 1])
    assert prices.hire_price(game.sheet("w2")).value == 18


# What a club is told when it writes these another way


def test_a_result_that_does_not_exist_cannot_be_excepted():
    with pytest.raises(InputError, match="deceased"):
        club(RULES["maimed-captives"].replace("dead or captured", "[deceased]"))


def test_a_warriors_track_is_not_given_to_a_warband_unremarked():
    rule = RULES["leader-slain"].replace("of: warband", "").replace("to: other", "to: opponent")
    assert "give the track 'of: warband'" in " ".join(club(rule).warnings)


def test_the_words_say_when_a_reaction_comes_to_each_warrior():
    rules = club(RULES["territory"].replace("for: warband", "id: land"))
    assert "for each warrior" in " ".join(describe(rules, rules.entry("everyone.club.ours")))


@pytest.mark.parametrize(("until", "is_warned"), [("turn-ends", True), ("2 battles", False)])
def test_an_award_is_told_that_it_cannot_see_a_gift_that_has_ended(until, is_warned):
    rule = RULES["stolen-kills"].replace("{experience: 0}", "{done_to: not has.softened}")
    warnings = club(rule.replace("his-next-turn-ends", until)).warnings
    assert any("has.softened has ended" in each for each in warnings) is is_warned
