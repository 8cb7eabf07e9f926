"""The manual's example scenarios do what it says, and editors take what the loader does."""

import json
from math import dist

import pytest

from tests.support.commands import wyrdhouse
from tests.support.editor import schema_faults
from tests.support.rules import ruleset
from tests.support.scenario_games import ScenarioGame
from tests.support.scenarios import EXAMPLES
from wyrdhouse.battle.goals.errands import about_markers
from wyrdhouse.battle.goals.wishes import wishes
from wyrdhouse.render.briefing import briefing

SHORT_AND_LONG = {
    "scenario.ID: {deploys: north edge}": "scenario.ID: {deploys: [{at: north edge}]}",
    "scenario.ID: {exits: own edge, victory: escaped > 1}": (
        "scenario.ID: {exits: [{by: own edge}], victory: [{when: escaped > 1}]}"
    ),
    "scenario.ID: {played: no, roles: {a: , b: }}": (
        "scenario.ID: {played: false, roles: {a: {}, b: {}}}"
    ),
    "scenario.ID: {reserves: {starts_on: 4+, arrives_on: 5+}}": (
        "scenario.ID: {reserves: [{starts_on: 4, arrives_on: 5}]}"
    ),
    "ability.ID: {tags: odd, grants: ability.fear, modifiers: {stat: I, add: 1}}": (
        "ability.ID: {tags: [odd], grants: [ability.fear], modifiers: [{stat: I, add: 1}]}"
    ),
    "ability.ID: {reacts: {event: fells, do: {roll: D6, needs: 4+, passed: flee}}}": (
        "ability.ID: {reacts: [{event: fells, do: [{roll: D6, needs: 4, passed: [flee]}]}]}"
    ),
    "outcome.ID: {does: {each: {on: 5+, gold: 5}}}": (
        "outcome.ID: {does: {each: [{on: 5, gold: 5}]}}"
    ),
    "warrior.ID: {unlisted: true, profile: [4, 3, 3, 3, 3, 1, 3, 1, 7]}": (
        "warrior.ID: {unlisted: true, rank: henchman, cost: 0, profile: 4 3 3 3 3 1 3 1 7}"
    ),
}


def pack_of(entries):
    lines = (f"      {each.replace('ID', f'x{n}')}\n" for n, each in enumerate(entries))
    return "id: club\nrules:\n  ours:\n    add:\n" + "".join(lines)


def told(rules, scenario):
    sections = briefing(rules, rules.entry(f"scenario.{scenario}")).sections
    return " ".join(" ".join((p.text, *p.details)) for each in sections for p in each.points)


@pytest.mark.slow
@pytest.mark.parametrize("name", EXAMPLES)
def test_each_example_compiles_with_no_warning_and_fits_the_schema(name):
    rules = ruleset(pack=EXAMPLES[name])
    assert any(rule.pack == name for rule in rules.rules.values())
    assert not rules.warnings
    assert not schema_faults(EXAMPLES[name])


def test_a_shorthand_means_what_its_long_form_does_and_fits_the_schema():
    short, long = pack_of(SHORT_AND_LONG), pack_of(SHORT_AND_LONG.values())
    refs = [each.partition(":")[0].replace("ID", f"x{n}") for n, each in enumerate(SHORT_AND_LONG)]
    assert [*map(ruleset(pack=short).entry, refs)] == [*map(ruleset(pack=long).entry, refs)]
    assert not schema_faults(short)


@pytest.mark.parametrize(
    "wrong",
    [
        "warrior.ID: {profile: 4 3 3 3 3 1 3 1 7}",
        "scenario.ID: {victory: {wen: escaped > 1}}",
        "scenario.ID: {models: 3 zombies}",
        "ability.ID: {modifiers: {stat: luck, add: 1}}",
    ],
)
def test_the_schema_still_refuses_what_the_loader_does(wrong):
    assert schema_faults(pack_of([wrong]))


def test_four_turns_on_the_hilltop_win_and_the_briefing_says_how_to_score():
    rules = ruleset(pack=EXAMPLES["hill"])
    game = ScenarioGame("hold-the-hill", rules=rules)
    game.put("a1", "in zone.hilltop")
    for number in range(1, 5):
        assert game.winners is None
        game.turn("a", number)
    assert game.winners == "a"
    silent = ruleset(pack=EXAMPLES["hill"].replace(", {say: '{he} score a point.'}", ""))
    assert "“Points” is noted" in told(silent, "hold-the-hill")


@pytest.mark.parametrize(
    "scoring",
    [
        "{event: turn-ends, for: warband, when: count(warriors in top) > 0, do: {note: points}}",
        "{event: turn-ends, for: warband, do: {note: points, number: count(warriors in top)}}",
        "{event: turn-ends, do: {if: in.top, then: {note: points}}}",
    ],
)
def test_bots_want_the_zone_in_which_points_are_scored(scoring):
    entries = [
        "zone.top: {where: within 4 of the centre}",
        "fact.points: {of: warband, counted: true}",
        f"scenario.top: {{reacts: {scoring}, victory: {{most: fact.points}}}}",
    ]
    battle = ScenarioGame("top", rules=ruleset(pack=pack_of(entries))).battle
    own = (each for each in wishes(battle, battle.sides["a"]) if each.is_ours and each.rises)
    assert "top" in [getattr(each.counted, "zone", "") for each in own]


def test_only_an_enemys_flag_can_be_carried_home():
    rules = ruleset(pack=EXAMPLES["idols"])
    game = ScenarioGame("three-flags", rules=rules)
    flags = {each.owner: each for each in game.battle.markers()}
    goals = about_markers(game.battle, game.battle.sides["a"])
    assert [each.aim for each in goals if dist(each.places[0], flags["a"].at) < 1] == ["hold"]
    game.put("a1", flags["a"].at[:2])
    game.put("a2", flags["c"].at[:2])
    assert {side: each.carrier for side, each in flags.items()} == {"a": None, "b": None, "c": "a2"}
    game.put("a2", "at own edge")
    assert game.winners == "a"
    assert "Only the enemies of whoever placed it" in told(rules, "three-flags")


@pytest.mark.slow
def test_the_command_fights_a_battle_of_three(tmp_path):
    pack = tmp_path / "idols.yaml"
    pack.write_text(
        EXAMPLES["idols"].replace("warbands: 3", "warbands: 3\n        turns: 1"), encoding="utf-8"
    )
    options = ("--scenario", "three-flags", "--rules", str(pack), "--seed", "1", "--json")
    done = wyrdhouse("battle", *["sample:reikland"] * 3, "--bots", "rush", *options)
    assert len(json.loads(done.out)["report"]["sides"]) == 3
    assert "6 warbands at most" in wyrdhouse("battle", *["sample:reikland"] * 7, *options).err
