"""`rules try` shows what a rule changes, and `rules words` lists what a pack may say."""

import json

import pytest

from tests.support.commands import wyrdhouse
from tests.support.rules import ruleset
from wyrdhouse.app.house_rules.entry_forms import changed_values, fields_of
from wyrdhouse.app.house_rules.trials.trying import try_rules
from wyrdhouse.app.house_rules.word_lists import WORD_LISTS, word_list
from wyrdhouse.app.packs import vocabulary
from wyrdhouse.errors import InputError
from wyrdhouse.render.language_manual import language_page
from wyrdhouse.rules import Selection
from wyrdhouse.rules.language.verb import VERBS


def tried(rule):
    (trial,) = try_rules(Selection(club_packs={"club.yaml": f"id: club\nrules:\n  ours: {rule}"}))
    return trial


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rule", "change"),
    [
        ("{patch: {item.heavy-armour: {cost: 30}}}", "cost 30 (was 50)"),
        ("{add: {spell.zap: {target: {range: 24}, do: {hit: 1, strength: 4}}}}", "Zap"),
        ("{ban: [warrior.halfling-scout]}", "Now refused: Halfling Scout"),
        ("{add: {limit.bows: {of: models, counts: missile-weapon, at_most: 2}}}", "Now refused"),
        (
            "{modifiers: [{stat: test-reroll-die, set: 1, when: characteristic.Ld}]}",
            "passes a test",
        ),
        (
            "{modifiers: [{stat: to-hit, add: 1, when: [wields.spear, enemy.is.skaven]}]}",
            "charges and fells",
        ),
        (
            "{reacts: [{event: fells, do: {roll: D6, rows: {4+: {give: ability.frenzy}}}}]}",
            "gains Frenzy",
        ),
        (
            "{reacts: [{event: after-battle, for: warband, when: won, do: {gain: {gold: 7}}}]}",
            "+7 gc",
        ),
        ("{reacts: [{event: takes-a-fall, when: leader, do: {say: Ouch}}]}", "Ouch"),
        ("{reacts: [{event: promoted, when: experience > 20, do: {gain: {gold: 9}}}]}", "+9 gc"),
        ("{reacts: [{event: charges, when: other.fleeing, do: {strike: 1}}]}", "out of turn"),
        ("{reacts: [{event: dies, do: {gain: {gold: 4}, to: other}}]}", "+4 gc"),
        (
            "{reacts: [{event: injury-roll, do: {roll: D6, needs: armour-save, passed: cancel}}]}",
            "It stops the roll",
        ),
        (
            "{reacts: [{event: before-battle, do: {roll: D66, rows: {21: {gain: {gold: 8}}}}}]}",
            "+8 gc",
        ),
        (
            "{add: {step.tax: {follows: rating, when: rating >= 400, do: {lose: {gold: 1}}}}}",
            "supposes",
        ),
        ("{modifiers: [{stat: to-hit, add: 1, when: [shooting, elevated]}]}", "Ours +1"),
        ("{add: {award.upright: {general: true, fact: standing, experience: 1}}}", "Upright +1"),
        ("{patch: {injury-chart.serious: {chart: {rows: {66: dead}}}}}", "on 66: Dead"),
        ("{patch: {lore.lesser-magic: {spells-: [dread-of-aramar]}}}", "now without Dread"),
    ],
)
def test_a_trial_shows_what_a_rule_changes(rule, change):
    trial = tried(rule)
    assert trial.acted
    assert change in "\n".join(trial.changes)


@pytest.mark.slow
@pytest.mark.parametrize(
    "rule",
    [
        "{reacts: [{event: charges, when: WS > 20, do: {hit: 1}}]}",
        "{title: Loser buys}",
        "{patch: {item.sword: {cost: 10}}}",
        "{add: {ability.given-to-nobody: {adds: {S: 1}}}}",
        "{modifiers: [{stat: rare-roll, add: 0}]}",
    ],
)
def test_a_rule_that_never_acts_is_found_out(rule):
    trial = tried(rule)
    assert (trial.acted, trial.changes) == (False, ())


SEVERAL = """
id: club
rules:
  fame: {add: {track.fame: {of: warband}}, patch: {item.axe: {cost: 4}}}
  glory: {reacts: [{event: promoted, do: {gain: {track.fame: 1}}}]}
  purse: {reacts: [{event: promoted, do: {gain: {gold: 3}}}], patch: {item.sword: {cost: 9}}}
  never: {reacts: [{event: promoted, when: WS > 20, do: {gain: {gold: 9}}}]}
"""


@pytest.mark.slow
def test_a_trial_tells_of_no_other_rules_effects():
    trials = try_rules(Selection(club_packs={"club.yaml": SEVERAL}))
    fame, glory, purse, never = ("\n".join(trial.changes) for trial in trials)
    marks = ("Axe", "Fame +1", "+3 gc", "Sword")
    assert [each for each in marks if each in fame] == ["Axe"]
    assert [each for each in marks if each in glory] == ["Fame +1"]
    assert [each for each in marks if each in purse] == ["+3 gc", "Sword"]
    assert not never


def test_a_pack_is_shown_with_each_rule_in_plain_words(tmp_path):
    (pack := tmp_path / "club.yaml").write_text(SEVERAL, encoding="utf-8")
    shown = " ".join(wyrdhouse(f"rules show club --rules {pack}").out.split())
    assert "Axe: cost 4 (was 5)" in shown
    assert "has become a Hero" in shown


@pytest.mark.parametrize("sort", WORD_LISTS)
def test_each_sort_of_word_is_listed(sort):
    assert len(word_list(ruleset(), sort)) > 5


def test_words_are_found_by_kind_and_by_text():
    assert "skill.dodge" in [each.word for each in word_list(ruleset(), "skills", "dodge")]
    (fells,) = word_list(ruleset(), "event", "puts a model out")
    assert fells.word == "fells"
    assert "The other is the victim." in fells.details
    with pytest.raises(InputError, match="verbs"):
        word_list(ruleset(), "verbz")


def test_the_manual_has_every_event_and_says_where_each_verb_works():
    page = language_page(vocabulary())
    assert all(f"| `{event}` |" in page for event in vocabulary().events)
    where = {each.word: each.details for each in word_list(ruleset(), "verbs")}
    assert where.keys() == VERBS.keys()
    assert "only in a battle" in where["hit"]
    assert "only between battles" in where["recruit"]
    assert "anywhere" in where["give"]


@pytest.mark.slow
def test_an_untouched_form_of_any_entry_changes_nothing():
    rules = ruleset()
    for ref, written in rules.compiled["entries"].items():
        fields = fields_of(type(rules.entry(ref)), written)
        assert not changed_values(fields, {field.name: field.value for field in fields})


@pytest.mark.slow
def test_a_scenario_is_tried_in_a_few_battles_which_are_counted_by_how_they_end():
    changes = tried(
        """{add: {
      scenario.boats: {tabletop_only: boats},
      scenario.watch: {
        turns: 1, layout: open-ground, roles: {defender: {goes_to: roll-off}, attacker: {}},
        markers: {place: chest, at: centre}, awards: [treasure-chest],
        victory: [{summary: A massacre., when: kills > 20}, {role: defender}]}}}"""
    ).changes
    assert {
        "Watch has 2 to 6 warbands, 1 turn at most, roles (Defender, Attacker), "
        "markers (The chest) and awards (The chest)",
        "Watch, way to win 1 (“A massacre”): it came about "
        "in none of 6 sample battles between bots",
        "Watch, way to win 2: it came about in 6 of 6 sample battles between bots",
        "No battles were sampled. Boats is for the tabletop only: it needs boats",
    } <= set(changes), changes


@pytest.mark.slow
def test_the_commands_print_json():
    (trial,) = json.loads(wyrdhouse("rules try --rules buckner.warband-size --json").out)
    assert (trial["id"], trial["acted"]) == ("buckner.warband-size", True)
    assert trial["changes"]
    assert "give" in [
        each["word"] for each in json.loads(wyrdhouse("rules words verbs --json").out)
    ]
