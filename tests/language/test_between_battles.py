"""A club's rules for the time before and after a battle."""

import pytest

from tests.support.post_game import PostGame, fell, having
from tests.support.rules import ruleset
from tests.support.seasons import Fickle, Season
from tests.support.warbands import warband
from wyrdhouse.battle.report import Fact, Who
from wyrdhouse.campaign.sequences import POST_BATTLE
from wyrdhouse.dice import Scripted
from wyrdhouse.errors import InputError
from wyrdhouse.warband import recruiting, training
from wyrdhouse.warband.effects import Gold
from wyrdhouse.warband.profile import Profile

INCOME = "add: {consequence.income: {at: after-battle, does: {gold: 2D3x10}}}"
LAST_LOOK = """
    reacts:
      - {event: exploring, when: dice = 0, do: [{explore: worst of 2D6}, cancel]}"""
ARMOUR_SAVES = """
    reacts:
      - {event: injury-roll, do: {roll: D6, needs: armour-save, passed: cancel}}"""
BOUGHT_ADVANCES = """
    reacts: [{event: earns-advance, when: hero, do: cancel}]
    add:
      step.buy-advance:
        follows: experience
        for: each hero
        when: experience >= 5
        do:
          - choose:
              Buy an advance: [{spend: {experience: 5}}, {roll: advance-chart.heroes}]
              Keep it: []"""
FULL_RECOVERY, DEAD, LEG_WOUND = [4, 4], [1, 1], [2, 2]


def club(rule):
    return ruleset(pack=f"id: club\nrules:\n  ours:\n    {rule.strip()}\n")


def reacting(*reactions):
    return "reacts:" + "".join(f"\n      - {each}" for each in reactions)


def reikland(rule="", gear=""):
    """A captain, a champion with that gear, and three warriors."""
    champion = f"reikland-champion: {gear}" if gear else "reikland-champion"
    rules = club(rule) if rule else ruleset()
    return warband("reikland", "reikland-captain", champion, "3 reikland-warrior", rules=rules)


def after(rule, *facts, gear="", **side):
    return PostGame(reikland(rule, gear), *facts, **side)


# Once for the warband, or for each warrior


@pytest.mark.parametrize(
    ("rule", "topic"),
    [
        (INCOME, "income"),
        (INCOME.replace("does: {gold: 2D3x10}", "do: {gain: {gold: 2D3x10}}"), "income"),
        (INCOME.replace("{gold: 2D3x10}", "[{gain: {gold: 2D3x10}}]"), "income"),
        (reacting("{event: after-battle, when: lost, do: {gain: {gold: 2D3x10}}}"), "ours"),
        ("add: {step.income: {follows: injuries, do: {gain: {gold: 2D3x10}}}}", "income"),
    ],
)
def test_income_is_paid_once_to_the_warband(rule, topic):
    game = after(rule)
    steps = [step.id for step in game.rules.steps(POST_BATTLE)]
    assert game.play(*steps[: steps.index("experience")], **{topic: [1, 3]}).a.gold == 40


@pytest.mark.parametrize(
    ("rule", "gold"),
    [
        ("", 0),
        ("add: {consequence.pay: {at: after-battle, to: hero, does: {gold: 5}}}", 10),
        (reacting("{event: after-battle, when: hero, do: {gain: {gold: 5}}}"), 10),
        (reacting("{event: after-battle, do: {gain: {gold: Ld}}}"), 8 + 7 + 7),
        (reacting("{event: after-battle, for: each henchman, do: {gain: {gold: models}}}"), 3),
        (reacting("{event: after-battle, when: hero, uses: 1, do: {gain: {gold: 5}}}"), 10),
        ("patch: {item.dagger: {reacts+: [{event: after-battle, do: {gain: {gold: 1}}}]}}", 3),
        (
            "patch: {scenario.skirmish: {reacts+: [{event: after-battle, do: {gain: {gold: 1}}}]}}",
            1,
        ),
    ],
)
def test_a_rule_that_names_a_warrior_comes_to_each(rule, gold):
    assert after(rule).injuries().a.gold == gold


def test_a_rule_for_the_battle_runs_in_one_warbands_sequence():
    rule = reacting("{event: after-battle, for: battle, do: {gain: {gold: 7}, to: each side}}")
    game = after(rule).injuries().play("injuries", side="b")
    assert (game.a.gold, game.b.gold) == (7, 7)


@pytest.mark.parametrize(
    ("amount", "gold"),
    [
        ("kills", 3),
        ("hero-kills", 1),
        ("losses", 2),
        ("hero-losses", 0),
        ("survivors", 3),
        ("rating-gap", 60),
        ("count(heroes who kills > 0)", 1),
        ("opponent.models", 5),
    ],
)
def test_an_amount_reads_the_report(amount, gold):
    rule = reacting(f"{{event: after-battle, do: {{gain: {{gold: {amount}}}}}}}")
    falls = fell("b/w2", "w1"), fell("b/w3", "w3", amount=2), fell("w3", amount=2)
    assert after(rule, *falls, rating=340).injuries(injury=[6, 6]).a.gold == gold


# Injuries


@pytest.mark.parametrize(
    ("rule", "gear", "script", "lives"),
    [
        (ARMOUR_SAVES, "heavy-armour", {"ours": [5]}, True),
        (ARMOUR_SAVES, "heavy-armour", {"ours": [4], "injury": DEAD}, False),
        (ARMOUR_SAVES, "heavy-armour, shield", {"ours": [4]}, True),
        (ARMOUR_SAVES, "", {"injury": DEAD}, False),
        ("", "heavy-armour", {"injury": DEAD}, False),
    ],
)
def test_an_armour_save_skips_the_serious_injury_roll(rule, gear, script, lives):
    game = after(rule, fell("w2"), gear=gear).injuries(**script)
    assert bool(game.a.find("w2")) is lives


def test_each_fallen_henchman_makes_his_own_save():
    band = having(
        reikland(ARMOUR_SAVES), "w3", equipment=reikland("", "shield").sheet("w2").warrior.equipment
    )
    game = PostGame(band, fell("w3", amount=3)).injuries(ours=[6, 1, 1], injury=[1, 6])
    assert game.warrior("w3").count == 2


def test_heavy_armour_rerolls_a_serious_injury_once():
    again = "{event: injury-result, when: has.heavy-armour, do: {may: Roll again, do: reroll}}"
    game = after(reacting(again, again), fell("w2"), gear="heavy-armour")
    assert game.injuries(injury=[*DEAD, *LEG_WOUND], ours=["yes"]).traits("w2") == [
        "injury.leg-wound"
    ]


@pytest.mark.parametrize("event", ["injury-roll", "injury-result"])
def test_a_rule_adds_to_an_injury_roll(event):
    rule = reacting(f"{{event: {event}, when: henchman, do: {{adjust: 1}}}}")
    assert after(rule, fell("w3", amount=2)).injuries(injury=[1, 2]).warrior("w3").count == 2


def test_a_rule_replaces_a_result():
    rule = reacting("{event: injury-result, when: result.dead, do: {instead: outcome.leg-wound}}")
    assert after(rule, fell("w2")).injuries(injury=DEAD).traits("w2") == ["injury.leg-wound"]


def test_a_warbands_one_reroll_is_not_spent_by_declining_it():
    rule = reacting("{event: injury-result, for: warband, uses: 1, do: {may: Again, do: reroll}}")
    game = after(rule, fell("w1"), fell("w2"), fell("w3"))
    game.injuries(injury=[*FULL_RECOVERY, *DEAD, *FULL_RECOVERY, 1], ours=["no", "yes"])
    assert [each.count for each in game.a.warriors] == [1, 1, 2]


def test_the_same_injury_twice_retires_a_hero():
    rule = "add: {step.retire: {follows: injuries, when: same-injuries > 1, do: {leave: retired}}}"
    for gear, stays in ("injury.leg-wound", False), ("injury.chest-wound", True):
        game = after(rule, fell("w2"), gear=gear).play("injuries", "retire", injury=LEG_WOUND)
        assert bool(game.a.find("w2")) is stays


@pytest.mark.parametrize(
    ("rule", "dice"),
    [("patch: {injury-chart.serious: {rolled_by+: [has.large]}}", FULL_RECOVERY), ("", [4])],
)
def test_large_henchmen_roll_as_heroes(rule, dice):
    band = warband(
        "ostlanders", "ostland-elder", "ostland-ogre", rules=club(rule) if rule else ruleset()
    )
    assert PostGame(band, fell("w2")).injuries(injury=dice).a.find("w2")


def test_a_dead_heros_gear_goes_to_the_stash():
    rule = reacting("{event: dies, when: hero, do: {discard: all, stash: true}}")
    game = after(rule, fell("w2"), gear="sword").injuries(injury=DEAD)
    assert (game.a.find("w2"), [gear.item for gear in game.a.stash]) == (None, ["sword"])


@pytest.mark.parametrize(("gold", "answers", "lives"), [(60, ["yes"], True), (49, [], False)])
def test_a_death_may_be_bought_off(gold, answers, lives):
    rule = reacting("{event: dies, do: {may: Pay a healer, do: [{spend: {gold: 50}}, cancel]}}")
    band = reikland(rule).after([Gold(amount=gold)])
    game = PostGame(band, fell("w2")).injuries(injury=DEAD, ours=answers)
    assert (bool(game.a.find("w2")), game.a.gold) == (lives, gold - 50 * lives)


def test_a_fallen_hero_hates_whoever_felled_him():
    rule = reacting("{event: injury-roll, do: {give: injury.bitter-enmity, about: other}}")
    game = after(rule, fell("w2", "b/w2")).injuries(injury=FULL_RECOVERY)
    assert [held.about for held in game.warrior("w2").traits] == ["warrior:b/w2"]


def test_a_step_that_takes_the_leader_away_appoints_his_heir():
    rule = "add: {step.coup: {follows: rating, do: {leave: deposed, to: leader}}}"
    assert after(rule).play("coup").a.leader == "w2"


# Experience, skills and spells


def test_experience_is_spent_to_buy_advances():
    game = after(BOUGHT_ADVANCES).play()
    before = game.warrior("w1").experience, game.warrior("w2").experience
    game.play(
        "buy-advance", buy_advance=["buy-an-advance", "keep-it"], advance=[3, 4], increase=["WS"]
    )
    assert (game.warrior("w1").experience, game.warrior("w2").experience) == (
        before[0] - 5,
        before[1],
    )
    assert (game.warrior("w1").advances, game.warrior("w2").advances) == (("WS",), ())


def test_a_hero_who_buys_advances_earns_none_and_needs_the_price():
    band = having(having(reikland(BOUGHT_ADVANCES), "w2", experience=1), "w1", experience=3)
    game = PostGame(band).play("injuries", "experience", "buy-advance")
    assert (game.warrior("w2").experience, game.warrior("w2").advances) == (2, ())


def test_experience_from_a_late_step_brings_its_advance():
    rule = "add: {step.drill: {follows: rating, do: {gain: {experience: 2}, to: each henchman}}}"
    assert after(rule).play("drill", advance=[1, 2]).warrior("w3").advances == ("I",)


def test_an_award_runs_its_verbs_each_time_that_it_is_earned():
    award = "{general: true, fact: out-of-action, done_to: hero, do: {gain: {gold: 10}}}"
    game = after(f"add: {{award.bounty: {award}}}", fell("b/w1", "w2"), fell("b/w2", "w2"))
    assert game.injuries().a.gold == 20


def test_more_experience_for_felling_a_hero_and_for_surviving():
    rule = """
    patch: {award.survived: {experience: 2}}
    add: {award.champion: {general: true, fact: out-of-action, done_to: hero, experience: 1}}"""
    for each, points in ("", 1 + 1), (rule, 2 + 1 + 1):
        band = having(reikland(each), "w1", experience=80)
        game = PostGame(band, fell("b/w2", "w1"), absent=("w2", "w3"))
        script = {"advance": [3, 4], "increase": ["WS"]} if each else {}
        assert game.play(**script).warrior().experience == 80 + points


def test_a_new_hero_learns_a_skill():
    band = having(
        reikland(reacting("{event: promoted, do: {learn: skill-list.speed}}")), "w3", experience=1
    )
    game = PostGame(band).play(
        advance=[6, 6, 3, 4, 1, 2],
        skill_lists=[["combat", "speed"]],
        ours=["dodge"],
        increase=["WS"],
    )
    assert game.traits("w4") == ["skill.dodge"]


@pytest.mark.parametrize(
    ("rule", "script", "spell"),
    [
        ("sets: {spell-rolls: 2}", [1, 4, "spell-of-doom"], "spell-of-doom"),
        ("", [1], "lifestealer"),
    ],
)
def test_a_wizard_rolls_twice_for_his_first_spell_and_picks(rule, script, spell):
    band = warband("undead", "vampire", rules=club(rule) if rule else ruleset())
    wizard = recruiting.new_recruit(band, band.rules.entry("warrior.necromancer"))
    with Scripted(first_spell=script) as dice:
        band = band.after(recruiting.recruit(band, wizard, dice, dice))
    assert [each.id for each in training.known_spells(band.sheet(wizard.id))] == [spell]


def test_a_boost_before_a_battle_lasts_for_that_battle():
    rule = reacting("{event: before-battle, for: leader, do: {boost: {Ld: 2}, until: battle-ends}}")
    ready = after(rule).muster()
    assert ready.sheet().profile.Ld == 10
    assert PostGame(ready.band).injuries().sheet().profile.Ld == 8


# Exploring and trading


@pytest.mark.parametrize(
    ("rule", "script", "shards"), [(LAST_LOOK, {"ours": [6, 5]}, 1), ("", {}, 0)]
)
def test_with_no_exploration_dice_the_lower_of_two_counts(rule, script, shards):
    game = after(rule, fell("w1"), fell("w2"))
    assert game.play("exploration", **script).a.wyrdstone == shards


@pytest.mark.parametrize(
    ("rule", "dice", "shards"),
    [
        ("", [1], 1),
        ("modifiers: [{stat: search-dice, add: 1, when: [hero, fallen]}]", [1, 5], 2),
        (reacting("{event: exploring, do: [{explore: 6D6}, cancel]}"), [], 4),
    ],
)
def test_fallen_heroes_explore_or_there_are_always_six_dice(rule, dice, shards):
    script = {"exploration": dice} if dice else {"ours": [1, 2, 3, 4, 5, 6]}
    assert after(rule, fell("w1")).play("exploration", **script).a.wyrdstone == shards


def test_a_rule_reads_the_shards_that_were_found():
    rule = LAST_LOOK + "\n      - {event: explored, do: {gain: {gold: shards-found x 5}}}"
    assert after(rule).play("exploration", exploration=[6, 5]).a.gold == 10


@pytest.mark.parametrize(
    ("patch", "gold"),
    [
        ("does: {gold: D6x10}", 30),
        ("does: [{gain: {gold: D6x10}}]", 30),
        ("do: {gain: {gold: 100}}", 103),
    ],
)
def test_a_patch_changes_a_find_by_its_keys_or_with_verbs(patch, gold):
    game = after(f"patch: {{find.ruined-hovels: {{{patch}}}}}")
    assert game.play("exploration", exploration=[6, 6], find=[3]).a.gold == gold


def test_a_tithe_on_the_sale_of_wyrdstone():
    rule = reacting("{event: sells-wyrdstone, do: {lose: {gold: income / 10}}}")
    game = after(rule).play("exploration", "wyrdstone", exploration=[1, 2], sell_wyrdstone=["1"])
    assert game.a.gold == 40 - 4


def test_a_hero_who_finds_nothing_rare_is_paid_its_rarity():
    rule = reacting("{event: searches, when: not found, do: {gain: {gold: rarity}}}")
    band = reikland(rule)
    game = PostGame(band.after([Gold(amount=100)]))
    game.play("rare-items", rare_items=["w1", "done"], rare_item=["lucky-charm"], rarity=[1, 1])
    assert game.a.gold == 100 + 6


def test_a_double_takes_the_place_of_the_rows():
    roll = "{roll: 2D6, rows: {2+: {gain: {gold: rolled}}}, double: {give: item.sword}}"
    rule = reacting(f"{{event: after-battle, do: {roll}}}")
    plain, double = (after(rule).injuries(ours=faces).a for faces in ([2, 3], [3, 3]))
    assert (plain.gold, plain.stash, double.gold, len(double.stash)) == (5, (), 0, 1)


# Limits


def test_rules_that_set_each_other_off_are_stopped_by_name():
    rule = reacting("{event: injury-roll, do: injure}")
    with pytest.raises(InputError, match=r"never settle.*club\.ours"):
        after(rule, fell("w2")).injuries(injury=FULL_RECOVERY * 60)


@pytest.mark.slow
def test_a_season_is_played_under_all_of_them():
    rules = [INCOME, LAST_LOOK, ARMOUR_SAVES, BOUGHT_ADVANCES]
    text = "".join(f"  rule-{n}:\n    {rule.strip()}\n" for n, rule in enumerate(rules))
    season = Season(ruleset(pack=f"id: club\nrules:\n{text}"), ("reikland", "undead"), 1, Fickle(1))
    season.battle()
    credited = {line.rule for entry in season.entries for line in entry.lines}
    assert "club.rule-0" in credited


def test_a_hero_who_comes_to_magic_late_rolls_twice_for_his_first_spell_too():
    lesson = reacting("{event: after-battle, for: leader, do: {learn: lore.necromancy}}")
    game = after(f"sets: {{spell-rolls: 2}}\n    {lesson}")
    assert game.injuries(spell=[1, 4], first_spell=["lifestealer"]).traits() == [
        "spell.lifestealer"
    ]


@pytest.mark.parametrize(
    ("reaction", "result"), [("{hit: 9, to: each foe}", "wins"), ("[]", "loses")]
)
def test_a_fight_in_the_pits_runs_reactions(reaction, result):
    rule = reacting(f"{{event: round-begins, when: hero, do: {reaction}}}")
    band = having(reikland(rule), "w2", profile=Profile(4, 1, 1, 1, 1, 1, 1, 0, 5))
    script = {"injury": [6, 5] if result == "wins" else [6, 5, 6, 6], "pit_fight": ["roll"]}
    game = PostGame(band, fell("w2")).injuries(**script)
    assert any(f"and {result} in" in line.text for line in game.lines)


def test_an_award_to_a_warband_gives_its_points():
    rule = """add:
      track.renown: {of: warband}
      award.fame: {general: true, for_warband: true, track: renown, experience: 2}
      award.drill: {general: true, for_warband: true, experience: -1}"""
    game = after(rule)
    before = [each.experience for each in game.a.warriors]
    assert game.play().a.tracks == {"renown": 2}
    assert [each.experience for each in game.a.warriors] == before


def test_a_rule_bars_the_reroll_of_one_result():
    rule = """sets: {serious-injury-rerolls: 1}
    modifiers: [{stat: no-reroll, set: 1, when: [roll.serious-injury, result.dead]}]"""
    assert after(rule, fell("w2")).injuries(injury=DEAD).a.find("w2") is None
    script = {"injury": [*LEG_WOUND, *FULL_RECOVERY], "warband_reroll": ["yes"]}
    assert after(rule, fell("w2")).injuries(**script).traits("w2") == []


@pytest.mark.parametrize(("noted", "gold"), [(0, 0), (2, 14)])
def test_a_fact_of_his_warband_is_his_too(noted, gold):
    rule = """add:
      fact.chant: {of: warband, counted: true, asked_of: [[]]}
      step.alms: {follows: injuries, for: leader, do: {gain: {gold: 7 * fact.chant}}}"""
    chants = [Fact(kind="chant", who=Who(warband="a"), amount=noted)] if noted else []
    assert after(rule, *chants).play("alms").a.gold == gold


def test_one_reaction_or_modifier_needs_no_list():
    lone = "reacts: {event: after-battle, do: {gain: {gold: 5}}}\n    modifiers: {stat: S, add: 1}"
    listed = lone.replace(": {event", ": [{event").replace("5}}}", "5}}}]")
    listed = listed.replace("{stat: S, add: 1}", "[{stat: S, add: 1}]")
    assert club(lone).entry("everyone.club.ours") == club(listed).entry("everyone.club.ours")
    skill = club("add: {skill.brawn: {lists: [strength], modifiers: {stat: S, add: 1}}}")
    assert [each.stat for each in skill.entry("skill.brawn").modifiers] == ["S"]
