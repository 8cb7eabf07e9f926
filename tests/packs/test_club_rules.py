"""House rules that clubs often play, each written as an organiser would, against the base game."""

import pytest

from tests.support.fights import aimed, attack, fired, man, needs, shot, struck
from tests.support.post_game import PostGame, fell, having
from tests.support.rules import ruleset
from tests.support.tracking import Tracked
from tests.support.warbands import faults, reikland
from wyrdhouse import combat, odds
from wyrdhouse.app.battles.simulating import before_battle
from wyrdhouse.battle.morale import losses
from wyrdhouse.campaign.language.results import resolve
from wyrdhouse.campaign.outcomes import Outcome
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.dice import RollLabel, Scripted
from wyrdhouse.errors import InputError
from wyrdhouse.warband import one_off
from wyrdhouse.warband.rating import rating

NO_CHANGE = "summary: As the book has it."


def club(*lines):
    return ruleset(pack="id: club\nrules:\n  ours:\n" + "".join(f"    {x}\n" for x in lines))


@pytest.mark.parametrize(
    ("rule", "strongest"),
    [
        (NO_CHANGE, 5),
        ("sets: {parry-limit: 3}", 8),
        ("modifiers: [{stat: parry-limit, at_most: 1.5}]", 4),
        ("modifiers: [{stat: parry-limit, at_most: 0}]", 10),
    ],
)
def test_the_strongest_hit_that_strength_three_parries(rule, strongest):
    blows = {s: attack(f"S{s}, mace", "sword", club(rule)).attacks[0].plan.blow for s in range(11)}
    assert max(s for s, blow in blows.items() if blow.parriable) == strongest


@pytest.mark.parametrize(
    ("rule", "scores"),
    [
        (NO_CHANGE, [5, 4, 4, 3, 3]),
        ("patch: {combat-chart.to-hit: {chart: {rows: {-1: 5, 2: 2}}}}", [5, 5, 4, 3, 2]),
        ("replace: {combat-chart.to-hit: {chart: {rows: {-2: 6, -1+: 2}}}}", [6, 2, 2, 2, 2]),
        # That chart has rows past 2, so it is read by the gap in WS.
        ("patch: {chart-set.standard: {to_hit: to-wound}}", [2, 3, 4, 6, 7]),
    ],
)
def test_the_chart_to_hit_tells_higher_from_over_double(rule, scores):
    found = (attack(f"WS{ws}, mace", "WS3", club(rule)) for ws in (1, 2, 3, 6, 7))
    assert [needs(each)["To hit"] for each in found] == scores


@pytest.mark.parametrize(
    ("rule", "critical", "wounds"),
    [(NO_CHANGE, [], 1), ("sets: {critical-needing-six: 1}", [1], 2)],
)
def test_a_critical_hit_by_one_who_needs_a_six(rule, critical, wounds):
    strike = struck("mace", "T5 W3", club(rule), to_hit=[4], to_wound=[6], critical=critical)
    assert strike.harm.wounds == wounds


@pytest.mark.parametrize(
    ("rule", "critical", "wounds"),
    [
        (NO_CHANGE, [1], 3),
        ("sets: {repeated-criticals: 1}", [1, 1], 4),
        ("modifiers: [{stat: enemy-critical-faces, at_most: 0}]", [], 2),
    ],
)
def test_how_many_of_two_sixes_are_critical(rule, critical, wounds):
    dice = {"to_hit": [4, 4], "to_wound": [6, 6], "critical": critical}
    assert struck("A2, mace", "W6", club(rule), **dice).harm.wounds == wounds


@pytest.mark.parametrize(
    ("rule", "text", "test", "chance"),
    [
        ("patch: {test-dice.characteristic: {fails_from: 7}}", "I6", "climb", 1),
        ("patch: {test-dice.leadership: {passes_up_to: 2}}", "Ld0", "fear", 1 / 36),
        ("patch: {test-dice.leadership: {fails_from: 11}}", "Ld12", "rout", 33 / 36),
        ("add: {test-dice.agility: {characteristics: [I], dice: 2}}", "I4", "climb", 6 / 36),
    ],
)
def test_the_dice_of_a_test(rule, text, test, chance):
    found = odds.check(man(text, club(rule)), test)
    assert (found.passed, found.rules) == (pytest.approx(chance), {"club.ours"})


def test_a_test_with_no_dice_says_so():
    with pytest.raises(InputError, match="no test-dice entry says what a test of Ld throws"):
        odds.check(man("", club("remove: [test-dice.leadership]")), "fear")


@pytest.mark.parametrize(
    ("rule", "gold"), [(NO_CHANGE, 0), ("patch: {test-dice.characteristic: {passes_up_to: 4}}", 5)]
)
def test_a_test_after_the_battle_has_the_same_dice(rule, gold):
    outcome = Outcome.model_validate({"test": "T", "passed": {"gold": 5}})
    with Scripted(well=[4]) as dice:
        context = StepContext(PostGame(reikland(rules=club(rule))).inputs, dice, dice)
        resolve(context, outcome, RollLabel("well", "The well"), "w1")
    assert context.roster.gold == gold


def test_a_spell_may_leave_him_in_a_state_of_the_clubs_own():
    rules = club(
        "add:",
        "  state.asleep: {severity: 2, recovers_to: standing, finished_by: attack}",
        "  spell.lullaby: {difficulty: 7, target: {range: 6}, effects: [{lays_low: asleep}]}",
    )
    found = odds.spell(man("", rules), "lullaby", man("", rules, "B"))
    assert found.states["asleep"] == pytest.approx(21 / 36)


@pytest.mark.parametrize(
    ("rule", "doubled"), [(NO_CHANGE, []), ("patch: {item.sword: {unique: true}}", ["sword"])]
)
def test_an_item_that_only_one_warband_may_bring(rule, doubled):
    band = reikland("sword", rules=club(rule))
    assert [item.id for item in one_off.shared_unique_items([band, band])] == doubled


@pytest.mark.parametrize(
    ("rule", "is_barred"),
    [(NO_CHANGE, True), ("modifiers: [{stat: not-at-the-start, at_most: 0}]", False)],
)
def test_starting_with_a_dramatis_persona(rule, is_barred):
    band = reikland("", "2 reikland-warrior", "johann-the-knife", rules=club(rule))
    for found in (faults(band), " ".join(map(str, one_off.problems(band, 500)))):
        assert ("must be sought after a battle" in found) is is_barred


@pytest.mark.parametrize(
    ("rule", "points"),
    [(NO_CHANGE, 35), ("modifiers: [{stat: experience-rating, times: 0.5}]", 25)],
)
def test_what_experience_adds_to_the_rating(rule, points):
    assert rating(reikland(rules=club(rule))).value == points


@pytest.mark.parametrize(("rule", "heir"), [(NO_CHANGE, "w2"), ("sets: {claim-to-lead: 0}", "w3")])
def test_the_most_experienced_may_succeed_the_leader(rule, heir):
    band = reikland("", "reikland-champion", "reikland-youngblood", rules=club(rule))
    game = PostGame(having(band, "w3", experience=9), fell("w1")).injuries(injury=[1, 1])
    assert game.a.leader == heir


def test_one_serious_injury_may_be_rolled_again_after_each_battle():
    rules = club("sets: {serious-injury-rerolls: 1}")
    band = reikland("", "reikland-warrior", *["reikland-champion"] * 2, rules=rules)
    game = PostGame(band, *(fell(f"w{n}") for n in (1, 2, 3, 4)))
    # The first is unhurt, and the henchman has no right to it. The third is saved; not the last.
    game.injuries(injury=[4, 1, 1, 1, 1, 4, 1, 1, 1], warband_reroll=["yes"])
    assert [each.id for each in game.a.warriors] == ["w1", "w3"]


def test_a_clubs_own_step_for_the_scenario_is_passed_over_once_one_is_agreed():
    rules = club(
        "add: {step.draw-lots: {like: step.scenario}}",
        "patch: {sequence.pre-battle: {steps=: [draw-lots, muster]}}",
    )
    rosters = [reikland(rules=rules).roster.but(id=each) for each in "ab"]
    with Scripted() as player:
        assert before_battle(rules, rosters, [player] * 2, 1, "occupy").scenario == "occupy"


@pytest.mark.parametrize(
    ("share", "size", "point"), [("1/3", 12, 4), ("1 / 2", 9, 4.5), ("0.28", 25, 7)]
)
def test_rout_tests_from_another_share(share, size, point):
    rules = club(f"sets: {{break-point: {share}}}")
    roster = reikland("", f"{size - 1} reikland-warrior", rules=rules).roster
    table = Tracked(rules, roster, roster.but(id="other"), begin=False).table
    assert losses(table, roster.id).break_point == point


@pytest.mark.parametrize("weapon", ["bow", "throwing knives"])
def test_no_penalty_for_moving_and_shooting(weapon):
    rules = club("patch: {everyone.core.shots: {modifiers-: [moved]}}")
    assert needs(shot(weapon, rules=rules, moved=True))["To hit"] == 4
    assert needs(shot(weapon, rules=rules, moved=True, cover=True))["To hit"] == 5


CHARM = """
id: club
rules:
  charm:
    add:
      item.charm:
        modifiers:
          - {id: brawn, stat: S, add: 1, label: Bull's strength}
          - {id: brawn, stat: T, add: 1}
          - {stat: I, add: 1}
  change:
    needs: [club.charm]
    patch: {item.charm: {%s}}
"""


@pytest.mark.parametrize(
    ("patch", "scores"),
    [
        ("modifiers-: [brawn]", (3, 3, 4)),
        ("modifiers-: [Bull's strength]", (3, 4, 4)),
        ("modifiers-: [{id: brawn, stat: T, add: 1}]", (4, 3, 4)),
        ("modifiers-: [{stat: T, add: 1}]", (4, 3, 4)),
        ("modifiers-: [{stat: I, add: 1}]", (4, 4, 3)),
        ("modifiers+: [{stat: T, add: 1}]", (4, 4, 4)),
    ],
)
def test_a_patch_knows_a_modifier_by_its_id_by_its_label_or_in_full(patch, scores):
    profile = man("charm", ruleset(pack=CHARM % patch)).profile
    assert scores == (profile.S, profile.T, profile.I)


def test_handguns_that_fire_every_turn():
    who = man("handgun", club("patch: {item.handgun: {sets: {reload-turns: 0}}}"))
    assert aimed(who, combat.end_turn(fired(who, who.fresh, to_hit=[2]).shooter))


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("sets: {max-heroes: 5}", "does nothing: .*max-heroes to 6.*'at_most: 5'"),
        ("modifiers: [{stat: group-size, set: 4, when: henchman}]", "does nothing: .*'at_most: 4'"),
        (
            "modifiers: [{stat: reload-turns, set: 0, when: item.handgun}]",
            "does nothing: item.handgun sets reload-turns to 1",
        ),
        (
            "patch: {everyone.core.shots: {modifiers-: [Moves]}}",
            "unknown id or label 'Moves'.*[Mm]oved",
        ),
        ("sets: {break-point: 1/0}", "should be a valid number"),
    ],
)
def test_a_rule_that_could_not_do_what_it_says_is_refused_at_its_line(rule, cause):
    with pytest.raises(InputError, match=f"club.yaml:4: .*{cause}"):
        club(rule)


@pytest.mark.parametrize(
    ("rule", "is_doubted"),
    [
        ("sets: {reload-turns: 0}", True),
        ("sets: {group-size: 4}", True),
        ("sets: {max-heroes: 7, ward-save: 1}", False),
        ("modifiers: [{stat: hit-need, set: 5, when: mounted}]", False),
    ],
)
def test_a_set_that_seems_meant_to_lower_a_number_earns_a_warning(rule, is_doubted):
    assert any("club.ours may not count" in each for each in club(rule).warnings) is is_doubted
