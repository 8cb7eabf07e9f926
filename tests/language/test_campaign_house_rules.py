"""House rules from clubs' campaigns, in our own words, each with a check of its play."""

from textwrap import dedent, indent

import pytest

from tests.support import magic
from tests.support.battles import at_a_real_table
from tests.support.post_game import PostGame, fell, having
from tests.support.reacting import bands, club, reacting
from tests.support.warbands import faults, warband
from wyrdhouse.app.house_rules.trials.trying import try_rules
from wyrdhouse.app.rulesets import select
from wyrdhouse.battle import triggers
from wyrdhouse.battle.form import absentees
from wyrdhouse.battle.harm import put_down
from wyrdhouse.dice import Scripted
from wyrdhouse.errors import InputError

RULES = {
    "fickle-wizards": """
        add: {track.mood: {of: warband}}
        reacts:
          - event: after-battle
            do:
              - {lose: {track.mood: 2}}
              - {gain: {track.mood: 1}, when: not lost}
              - {gain: {track.mood: 1}, when: won}
          - event: before-battle
            when: spells > 0 and not leader
            do:
              roll: D6 + track.mood - min(1, games-played)
              rows:
                0: {miss: D3}
                1-2: {miss: 1}
                3-4: {choose: {Pay: {spend: {gold: hire-fee / 10}}, Refuse: {miss: 1}}}""",
    "fatigue": """
        add: {track.fatigue: {}, condition.spent: {sets: {cannot-cast: 1}}}
        reacts:
          - event: casts
            do:
              - {gain: {track.fatigue: 3}}
              - roll: 2D6
                needs: track.fatigue + 1
                failed: {give: condition.spent, until: his-next-turn-ends}""",
    "second-thoughts": """
        reacts:
          - event: advance-result
            when: henchman and score >= 10
            do: {may: Roll again, do: reroll}""",
    "mild-injuries": """
        reacts: [{event: injury-result, when: hero and repeated, do: cancel}]
        add:
          step.rest: {follows: injuries, when: misses > 2, do: {miss: 2 - misses}}""",
    "market": """
        add:
          condition.brisk-trade: {reacts: [{event: sells-item, do: {gain: {gold: D6}}}]}
        reacts:
          - event: before-trading
            do:
              roll: 2D6
              rows:
                2: {discard: all, at_random: true, to: leader}
                8: {give: condition.brisk-trade, to: warband, until: 1 battle}""",
    "thief": "reacts: [{event: before-trading, do: {take: dearest-item}}]",
    "too-big": """
        modifiers: [{stat: sits-out, set: 1, when: rating >= 400}]
        add:
          limit.too-big: {summary: It moves on., of: models, when: rating >= 400, at_most: 0}""",
    "held-fast": """
        add: {condition.held-fast: {}}
        reacts:
          - {event: passed-test, when: test.rout, do: {give: condition.held-fast, to: warband}}
          - {event: rout-test, when: has.held-fast, do: cancel}
          - {event: friend-falls, for: warband, do: {take: condition.held-fast, to: warband}}""",
}
MULTIPLE, LEG_WOUND, DEEP_WOUND = [1, 6], [2, 2], [3, 5]


def ours(name):
    return club(RULES[name])


def company(rules, captain="", men="3 reikland-warrior", **fields):
    return warband("reikland", f"reikland-captain{captain}", men, rules=rules, **fields)


def tried(rule):
    pack = f"id: club\nrules:\n  ours:\n{indent(dedent(rule), '    ')}"
    (trial,) = try_rules(select("").but(club_packs={"club.yaml": pack}))
    return "\n".join(trial.changes)


@pytest.mark.parametrize("name", RULES)
def test_each_loads_with_no_warning(name):
    assert not ours(name).warnings


# In a battle


@pytest.mark.parametrize(("roll", "is_spent"), [([1, 2], True), ([2, 2], False)])
def test_a_wizard_is_spent_unless_he_rolls_over_his_fatigue(roll, is_spent):
    with magic.casting("lifestealer", rules=ours("fatigue"), ours=roll, injury=[1]) as battle:
        wizard = battle.models["a1"]
        magic.cast(battle, "b1")
        assert ("has.spent" in wizard.facts) is is_spent


def test_a_warband_holds_fast_a_second_time():
    six = ("reikland-captain", "5 reikland-warrior")
    with Scripted(rout=["fight", 1, 2, "fight", 1, 2, "fight"]) as dice:
        game = at_a_real_table(*bands(ours("held-fast"), six), dice=dice)
        side = game.sides[game.models["a1"].side]
        for lost in (("a5", "a6"), ("a4",), ()):
            for each in lost:
                put_down(game, game.models[each], "out-of-action", None)
            game.fire_for_side(triggers.ROUT_CHECK, side)
        assert not side.rout


# Between battles


def after_a_battle(result):
    men = "vampire", "necromancer: spell.lifestealer", "dreg"
    band = warband("undead", *men, rules=ours("fickle-wizards"), gold=20, battles=1)
    return PostGame(band, result=result).injuries()


@pytest.mark.parametrize(("result", "misses"), [("won", 0), ("lost", 1)])
def test_a_wizard_is_keener_after_a_win(result, misses):
    answers = [2, "pay"] if result == "won" else [2]
    assert after_a_battle(result).muster(ours=answers).warrior("w2").misses == misses


def test_a_wizard_asks_a_tenth_of_his_fee():
    assert after_a_battle("drew").muster(ours=[3, "pay"]).a.gold == 20 - 35 // 10


@pytest.mark.parametrize(
    ("number", "value"), [("hire-fee", 30), ("upkeep", 15), ("ws", 4), ("max-size", 15)]
)
def test_a_stat_starts_at_what_his_type_or_his_list_says(number, value):
    pay = f"{{gain: {{gold: stat.{number}}}}}"
    rules = reacting(f"{{event: after-battle, when: hired-sword, do: {pay}}}")
    assert PostGame(company(rules, men="pit-fighter", gold=0)).injuries().a.gold == value


def about_to_advance(men):
    band = company(ours("second-thoughts"), men=f"{men} reikland-warrior")
    return PostGame(having(having(band, "w2", experience=1), "w1", experience=20))


@pytest.mark.parametrize("men", [1, 3])
def test_a_group_that_rerolls_its_talent_has_one_other_advance(men):
    group = about_to_advance(men).play(advance=[5, 5, 2, 3], ours=["yes"]).warrior("w2")
    assert (group.rank, group.count, group.advances) == ("henchman", men, ("S",))


def test_the_second_advance_roll_stands():
    game = about_to_advance(1)
    game.play(advance=[5, 5, 6, 6, 3, 3, 1], ours=["yes"], skill_lists=[["combat", "speed"]])
    assert (game.warrior("w2").rank, game.warrior("w2").advances) == ("hero", ("S",))


def test_multiple_injuries_bring_each_result_once():
    game = PostGame(company(ours("mild-injuries")), fell("w1"))
    game.injuries(injury=[*MULTIPLE, 2, *LEG_WOUND, *LEG_WOUND])
    assert game.traits("w1") == ["injury.leg-wound"]
    game.injuries(injury=LEG_WOUND)
    assert game.traits("w1") == ["injury.leg-wound"] * 2


@pytest.mark.parametrize(("due", "left"), [(1, 1), (5, 2)])
def test_nobody_misses_more_than_two_games(due, left):
    band = having(company(ours("mild-injuries")), "w1", misses=due)
    assert PostGame(band).play("rest").warrior().misses == left


def test_a_pickpocket_takes_one_piece_by_a_roll():
    game = PostGame(company(ours("market"), ": sword, helmet, pistol"))
    game.play("rare-items", ours=[1, 1, 2], rare_items=["done"])
    assert game.items() == ["dagger", "pistol", "sword"]


def test_each_piece_fetches_more_when_trade_is_brisk():
    game = PostGame(company(ours("market"), men="2 reikland-warrior: sword", gold=0))
    game.play("rare-items", ours=[4, 4], rare_items=["done"])
    game.play("trading", trade=["sell", "done"], sell=["w2", "sword"], brisk_trade=[3, 6])
    assert game.a.gold == 5 + 3 + 5 + 6


def test_the_dearest_item_is_stolen_once_for_the_warband():
    game = PostGame(company(ours("thief"), ": sword, pistol"))
    assert game.play("rare-items", rare_items=["done"]).items() == ["dagger", "sword"]


@pytest.mark.parametrize(("experience", "is_out"), [(379, False), (380, True)])
def test_a_warband_rated_400_may_not_play(experience, is_out):
    band = having(company(ours("too-big")), "w1", experience=experience)
    assert bool(absentees(band)) is is_out
    assert ("It moves on." in faults(band, new=False)) is is_out


# What a club is told when it writes these another way


@pytest.mark.parametrize(
    ("reaction", "advice"),
    [
        ("{event: before-battle, when: won, do: {miss: 1}}", "let after-battle set a track"),
        ("{event: before-battle, when: opponent.warband.skaven, do: {miss: 1}}", "battle-begins"),
        ("{event: before-battle, for: each hero, do: {miss: kills}}", "nothing is known"),
        ("{event: before-battle, for: each hero, do: {lose: {gold: cost}}}", "write hire-fee"),
        ("{event: talent, do: [cancel, advance]}", "react to advance-result with 'reroll'"),
        ("{event: talent, do: reroll}", "injury-result or advance-result"),
        ("{event: failed-test, when: test.rout, do: cancel}", "{test: rout, failed: ...}, cancel"),
    ],
)
def test_a_warning_says_what_to_write(reaction, advice):
    assert advice in " ".join(reacting(reaction).warnings)


@pytest.mark.parametrize(("follows", "is_warned"), [("muster", True), ("injuries", False)])
def test_a_step_knows_who_won_only_after_the_battle(follows, is_warned):
    rules = club(f"add: {{step.pay: {{follows: {follows}, when: won, do: {{gain: {{gold: 5}}}}}}}}")
    assert bool(rules.warnings) is is_warned


@pytest.mark.parametrize(
    ("rule", "advice"),
    [
        ("modifiers: [{stat: misses, at_most: 2}]", "no modifier changes"),
        ("reacts: [{event: explored, do: {take: random item}}]", "discard: all, at_random: true"),
    ],
)
def test_a_refusal_says_what_to_write(rule, advice):
    with pytest.raises(InputError, match=advice):
        club(rule)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rule", "shown"),
    [
        ("patch: {item.sling: {counts_as: short-bow}}", "Sling keeps its own profile"),
        (RULES["second-thoughts"], "The Pot-Shots: advance roll again"),
    ],
    ids=["counts-as", "advance"],
)
def test_a_trial_shows_what_the_rule_does(rule, shown):
    assert shown in tried(rule)
