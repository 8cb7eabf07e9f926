"""What a fight asks of the players, and what it tells of the rules behind it."""

import pytest

from tests.support.battles import account, order, run, staged
from tests.support.rules import ruleset
from tests.support.warbands import gear, warband
from wyrdhouse.battle.morale import passes
from wyrdhouse.dice import DefaultPlayer, Scripted
from wyrdhouse.packs.core.magic.casting import attempt_spell
from wyrdhouse.warband.sheet import Band
from wyrdhouse.warband.traits import SPELL

MISS = {"to_hit": [1]}
HIT = {"to_hit": [4], "to_wound": [1]}


def captain(band_id, kit, rules):
    """WS4, BS4, S3, T3, one Wound and one Attack. He has only that kit, so no free dagger."""
    band = warband("reikland", f"reikland-captain: {kit}", rules=rules)
    items = tuple(gear(word) for word in kit.split(", ") if word and "." not in word)
    him = band.roster.warriors[0].but(equipment=items)
    return Band(rules, band.roster.but(id=band_id, warriors=(him,)))


def facing(first, second, dice, player=None, rules=None, apart=1):
    rules = rules or ruleset()
    one, other = captain("one", first, rules), captain("other", second, rules)
    return staged(one, other, dice=dice, player=player or dice, a1=(10, 10), b1=(10, 10 + apart))


def fought(first, second, rules="", player=None, stance="standing", **script):
    """The first's attacks, on an enemy who does not strike back."""
    with Scripted(**script) as dice:
        battle = facing(first, second, dice, player, ruleset(rules))
        attacker, defender = battle.models["a1"], battle.models["b1"]
        battle.models.engage(attacker, defender)
        defender.state = defender.state._replace(stance=stance).marked("dazed")
        run(battle, "close-combat")
    return battle


def shot(first, second, rules="", **script):
    with Scripted(**script) as dice:
        battle = facing(first, second, dice, rules=ruleset(rules), apart=5)
        order(battle, "a1", f"shoot:{battle.models['a1'].fighter.missiles[0].index}@b1")
    return battle


# Parries


def test_a_player_is_asked_whether_he_parries():
    assert "1 parried" in account(fought("axe", "sword", to_hit=[4], try_parry=["yes"], parry=[5]))
    assert "parried" not in account(fought("axe", "sword", **HIT, try_parry=["no"]))


def test_he_is_not_asked_when_no_die_could_parry():
    assert "1 hit." in account(fought("axe", "sword", to_hit=[6], to_wound=[1]))


@pytest.mark.parametrize(("cancelled", "stands"), [("0", True), ("1", False)])
def test_he_picks_between_hits_that_differ(cancelled, stands):
    """The axe leaves light armour no save, and the dagger improves it to 5+."""
    dice = {"to_hit": [4, 4], "try_parry": ["yes"], "parry": [5], "parry_which": [cancelled]}
    dice |= {"save": [5]} if stands else {"injury": [1]}
    battle = fought("axe, dagger", "sword, light-armour", **dice, to_wound=[4])
    assert battle.models["b1"].standing is stands


def test_the_suggestion_is_to_parry_the_most_dangerous_hit():
    dice = {"to_hit": [4, 4], "parry": [5], "to_wound": [4], "save": [5]}
    assert (
        fought("axe, dagger", "sword, light-armour", player=DefaultPlayer(), **dice)
        .models["b1"]
        .standing
    )


def test_hits_that_are_alike_need_no_choice():
    dice = {"to_hit": [4, 4], "try_parry": ["yes"], "parry": [5], "to_wound": [1]}
    assert "2 hits, 1 parried" in account(fought("axe, axe", "sword", **dice))


def test_under_buckner_he_may_pick_a_lower_hit():
    dice = {"to_hit": [5, 4], "try_parry": ["yes"], "parry": [6], "parry_which": ["1"]}
    battle = fought("axe, dagger", "sword", "buckner.parry", **dice, to_wound=[4], injury=[1])
    assert not battle.models["b1"].standing


# Second chances


@pytest.mark.parametrize(("charm", "topic"), [("rabbits-foot",) * 2, ("skill.luck", "luck")])
def test_a_charm_rerolls_one_failed_blow_of_a_battle(charm, topic):
    asked = {topic.replace("-", "_"): ["no", "yes"]}
    battle = fought(f"axe, axe, {charm}", "", to_hit=[1, 2, 4], to_wound=[1], **asked)
    assert "1 hit." in account(battle)


def test_a_defender_rerolls_his_own_dice_and_not_the_attackers():
    dice = {"to_hit": [1, 4], "to_wound": [4], "save": [1, 5], "rabbits_foot": ["yes"]}
    battle = fought("mace, mace", "heavy-armour, rabbits-foot", **dice)
    assert battle.models["b1"].standing
    assert [fact.about for fact in battle.progress.facts] == ["item.rabbits-foot"]


def test_a_parry_and_a_shot_may_be_rerolled():
    dice = {"to_hit": [4], "try_parry": ["yes"], "parry": [1, 5], "luck": ["yes"]}
    assert "1 parried" in account(fought("axe", "sword, skill.luck", **dice))
    dice = {"to_hit": [1, 6], "to_wound": [1], "luck": ["yes"]}
    assert "1 hit." in account(shot("bow, skill.luck", "", **dice))


def test_no_die_is_rerolled_twice():
    dice = {"to_hit": [4], "try_parry": ["yes"], "parry": [1, 1], "to_wound": [1]}
    assert "parried" not in account(fought("axe", "sword, buckler, rabbits-foot", **dice))


@pytest.mark.parametrize(
    ("charm", "script", "passed"),
    [
        ("rabbits-foot", {"fear": [6, 3, 5], "rabbits_foot": ["yes"]}, True),
        ("rabbits-foot", {"fear": [6, 3, 6], "rabbits_foot": ["yes"]}, False),
        ("skill.luck", {"fear": [6, 6, 4, 4], "luck": ["yes"]}, True),
    ],
)
def test_on_two_dice_the_foot_rerolls_the_worse_and_luck_both(charm, script, passed):
    with Scripted(**script) as dice:
        battle = facing(charm, "", dice)
        assert passes(battle, battle.models["a1"], "fear") is passed


def test_the_foot_rerolls_the_lower_die_of_a_casting_roll():
    with Scripted(cast=[1, 4, 2], rabbits_foot=["yes"]) as dice:
        battle = facing("rabbits-foot", "", dice)
        assert attempt_spell(battle, battle.models["a1"], battle.rules.get(SPELL, "death-vision"))


def test_it_is_suggested_only_where_it_is_likely_to_work():
    dice = {"to_hit": [4], "to_wound": [4], "save": [1], "injury": [1]}
    battle = fought("mace", "light-armour, rabbits-foot", player=DefaultPlayer(), **dice)
    assert "Rabbit's foot" not in account(battle)


# The rules that are credited

WOUND = {"to_hit": [4], "to_wound": [4]}
STRONG = "mace, skill.mighty-blow"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rule", "first", "second", "script", "times"),
    [
        ("streamlined.stunned", "mace", "", MISS, 0),
        ("streamlined.stunned", "mace", "", HIT, 0),
        ("streamlined.stunned", "mace", "light-armour", WOUND | {"save": [6]}, 0),
        ("streamlined.stunned", "mace", "", WOUND | {"injury": [1]}, 1),
        ("streamlined.stunned", "mace", "", {"stance": "stunned", "to_wound": [1]}, 1),
        ("streamlined.armour-piercing", STRONG, "light-armour", HIT, 0),
        ("streamlined.armour-piercing", STRONG, "", WOUND | {"injury": [1]}, 0),
        ("streamlined.armour-piercing", "mace", "light-armour", WOUND | {"save": [6]}, 0),
        ("streamlined.armour-piercing", STRONG, "light-armour", WOUND | {"save": [6]}, 1),
        ("streamlined.dual-wielding", "mace, mace", "", {"to_hit": [1, 1]}, 1),
        ("streamlined.dagger", "dagger", "", MISS, 0),
        ("streamlined.dagger", "dagger", "", HIT, 1),
        ("streamlined.axe", "axe", "", WOUND | {"injury": [1]}, 0),
        (
            "streamlined.axe",
            "axe",
            "",
            {"to_hit": [4], "to_wound": [6], "critical": [1], "injury": [1, 1]},
            1,
        ),
        ("streamlined.parry", "sword", "mace", MISS, 1),
        ("streamlined.parry", "sword", "double-handed-weapon", MISS, 0),
        ("buckner.parry", "mace", "sword", MISS, 0),
    ],
)
def test_a_rule_is_credited_only_if_it_bore_on_the_blow(rule, first, second, script, times):
    assert fought(first, second, rule, **script).progress.acted.get(rule, 0) == times


@pytest.mark.parametrize(
    ("rule", "script", "times"),
    [
        ("core.misfires", {"to_hit": [2]}, 0),
        ("core.misfires", {"to_hit": [1], "misfire": [4]}, 1),
        ("streamlined.stunned", HIT, 0),
        ("streamlined.stunned", WOUND | {"injury": [1]}, 1),
    ],
)
def test_or_on_the_shot(rule, script, times):
    assert shot("handgun", "", rule, **script).progress.acted.get(rule, 0) == times


@pytest.mark.parametrize(
    ("stat", "dice"), [("test-reroll", [6, 6, 1, 1]), ("test-reroll-die", [6, 5, 1])]
)
def test_a_reroll_is_credited_only_if_it_is_thrown(stat, dice):
    pack = f"{{id: club, rules: {{nerve: {{modifiers: [{{stat: {stat}, set: 1}}]}}}}}}"
    with Scripted(fear=[1, 1, *dice]) as scripted:
        battle = facing("", "", scripted, rules=ruleset(pack=pack))
        assert all(passes(battle, battle.models["a1"], "fear") for _ in range(2))
    assert battle.progress.acted == {"club.nerve": 1}
