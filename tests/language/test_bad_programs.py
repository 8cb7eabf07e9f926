"""A program is refused, or it loads and runs: never a traceback, and never without end."""

import json
from functools import cache
from random import Random

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from tests.support.battles import run, staged
from tests.support.mangling import mangled, senseless
from tests.support.programs import SHARED, ProgramWriter, written_verbs
from tests.support.reacting import PLACES, bands, reacting, told, tracked
from tests.support.rules import ruleset
from tests.support.seasons import Fickle, Season
from tests.support.tracking import any_tap
from tests.support.warbands import warband
from wyrdhouse import odds
from wyrdhouse.app.packs import vocabulary
from wyrdhouse.battle.turns import advance
from wyrdhouse.campaign.sequences import play_step
from wyrdhouse.campaign.step_context import StepInputs
from wyrdhouse.dice import RandomPlayer, Seeded
from wyrdhouse.errors import InputError
from wyrdhouse.formats.pack import read_pack
from wyrdhouse.rules import STEP, Selection
from wyrdhouse.rules.compiler import compile_rules

SMALL_GAME = """
id: game
base: true
rules:
  all:
    add:
      ability.frenzy: {}
      item.sword: {slot: melee}
      step.recovery: {}
      sequence.turn: {steps: [recovery]}
"""
GOOD = """
id: club
rules:
  ours:
    modifiers: [{stat: to-hit, add: "min(2, experience / 10)", when: [melee, not enemy.hero]}]
    reacts:
      - event: fells
        when: other.hero and count(friend within 6 who not fleeing) > 1
        uses: 2
        do:
          - {roll: 2D6, as: loot, rows: {1-3: {use: outcome.luck}, 4+: {gain: {gold: loot}}}}
          - choose:
              Rage: [{give: ability.frenzy, until: D3 turns}]
              Rest: {test: Ld, failed: {hit: D3, strength: S + 1, to: each enemy within 2}}
          - {repeat: 2, do: {if: hero, then: {say: "{he} finds {loot}"}, else: {take: item.sword}}}
    add:
      outcome.luck: {roll: D6, rows: {6: {use: outcome.luck}}}
      step.omen: {follows: recovery, for: random hero, do: {boost: {I: 1}, until: turn-ends}}
"""


@cache
def small_game():
    return read_pack({"game.yaml": SMALL_GAME}, "game")


def compiled(text):
    """A club's pack, beside a game so small that it compiles at once."""
    packs = small_game(), read_pack({"club.yaml": text})
    return compile_rules(packs, Selection(club_packs={"club.yaml": text}), vocabulary())


def refusal(reacts="[]", add="{}"):
    with pytest.raises(InputError) as caught:
        compiled(f"id: club\nrules:\n  ours:\n    reacts: {reacts}\n    add: {add}\n")
    return str(caught.value)


def doing(verbs):
    return refusal(f"[{{event: fells, do: {verbs}}}]")


def test_the_program_that_is_mangled_is_sound():
    assert compiled(GOOD)["warnings"] == []


@given(st.one_of(mangled(GOOD), senseless(yaml.safe_load(GOOD)).map(json.dumps)))
def test_a_mangled_program_loads_or_is_refused_at_a_line(text):
    try:
        warnings = compiled(text)["warnings"]
    except InputError as error:
        warnings = [str(error)]
    assert all(each.startswith("club.yaml:") for each in warnings)


@pytest.mark.parametrize(
    ("verbs", "cause"),
    [
        ("{hit: experiense}", "unknown number 'experiense'; did you mean experience?"),
        ("{hit: S-T}", "put spaces around a minus sign"),
        ("{hit: pool.luck}", "unknown number 'pool.luck'"),
        ("{gain: {glod: 5}}", "unknown resource 'glod'; did you mean gold?"),
        ("{test: feer}", "unknown test 'feer'"),
        ("{use: outcome.none}", "unknown id 'outcome.none'"),
        ("{use: item.sword}", "item.sword cannot be used"),
        ("{give: step.recovery}", "nobody can have step.recovery"),
        ("{repeat: 101, do: {say: Ha}}", "over the limit of 100 repeats"),
        ("{repeat: 99, do: {repeat: 99, do: {say: Ha}}}", "over the limit of 5,000 verbs that run"),
        ("{do: " * 12 + "{say: Ha}" + "}" * 12, "over the limit of 12 verbs, one within another"),
        (str([{"do": ["cancel"] * 999}] * 4), "over the limit of 3,000 verbs in a pack"),
    ],
    ids=lambda text: text[:30],
)
def test_a_fault_is_refused_at_its_line(verbs, cause):
    said = doing(verbs)
    assert said.startswith("club.yaml:4: ")
    assert cause in said


def test_outcomes_that_always_use_each_other_are_refused_by_name():
    said = refusal(add="{outcome.a: {do: {use: outcome.b}}, outcome.b: {do: {use: outcome.a}}}")
    assert "outcome.b uses outcome.a uses outcome.b, without end" in said


@pytest.mark.parametrize(("uses", "length"), [(2, 30), (1, 900)])
def test_a_chain_of_outcomes_that_is_too_wide_or_too_long_is_refused(uses, length):
    chain = {f"outcome.n{n}": {"do": [{"use": f"outcome.n{n + 1}"}] * uses} for n in range(length)}
    assert "over the limit" in refusal(add=json.dumps(chain | {f"outcome.n{length}": {}}))


def test_a_verb_that_was_warned_of_does_not_stop_a_tracked_battle():
    game = tracked(reacting("{event: turn-begins, for: warband, do: {recruit: zombie}}"))
    game.end_turn()
    assert "a part of this rule cannot be done in a battle" in told(game)


def test_each_hit_counts_toward_the_limit_so_that_a_flood_of_them_is_stopped_by_name():
    flood = "{repeat: 60, do: {hit: 100, strength: 1}}"
    rules = reacting(
        f"{{event: turn-begins, for: leader, do: {flood}}}",
        "{event: about-to-be-injured, do: cancel}",
    )
    battle = staged(*bands(rules), dice=Seeded(1), **PLACES)
    run(battle, "start-of-turn")
    assert "so they stop here: club.ours" in " ".join(each.text for each in battle.log.entries)


def test_summoning_stops_when_the_table_is_full():
    rules = reacting("{event: turn-begins, for: warband, do: {summon: zombie, number: 100}}")
    game = tracked(rules)
    assert sum(bool(model.guest) for model in game.table.models.values()) == 50
    assert "a battle has room for 50 summoned models" in told(game)


# Random programs

SEEDS = [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 6))]
MEN = ("reikland-captain: sword, bow", "reikland-champion: dagger", "2 reikland-warrior: mace")
COMMON = ("turn-begins", "round-begins", "is-attacked", "after-battle", "before-battle")
"""These events are sure to come. Half of the reactions are to them."""


def _rules(reactions):
    ours = {"reacts": reactions, "add": SHARED}
    lines = json.dumps({"id": "club", "rules": {"ours": {**ours, "reacts": "?"}}})
    return ruleset(
        pack=lines.replace('"?"', "[\n" + ",\n".join(map(json.dumps, reactions)) + "\n]")
    )


@cache
def random_rules(seed):
    """Each verb leads a reaction that is not warned of, for each part of the game where it can."""
    random, events = Random(seed), vocabulary().events
    drawn = []
    for scope in vocabulary().scopes:
        verbs = [
            v
            for v in written_verbs().values()
            if v in scope.verbs or not v.acts or v.word in ("roll", "say", "cancel")
        ]
        writer = ProgramWriter(random, verbs)
        there = [each for each in events if events[each].in_battle == scope.in_battle]
        for verb in verbs:
            event = random.choice(random.choice([there, [e for e in there if e in COMMON]]))
            whom = {"for": writer.target()} if random.random() < 0.25 else {}
            ends_it = verb.word in ("win", "rout", "remove", "leave")
            when = "D6 = 6 and D6 = 6" if ends_it else "D6 > 3"
            drawn.append({"event": event, **whom, "when": when, "uses": 2, "do": writer.verb(verb)})
    places = (each.split(":")[1] for each in _rules(drawn).warnings if each.startswith("club"))
    warned = {int(line) - 2 for line in places}
    return _rules([each for number, each in enumerate(drawn) if number not in warned])


def armed(seed):
    return [warband("reikland", *MEN, rules=random_rules(seed)) for _ in "ab"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_random_programs_run_on_the_simulated_table(seed):
    battle = staged(*armed(seed), dice=Seeded(seed), player=RandomPlayer(seed), **PLACES)
    battle.progress.turn = 0
    while battle.progress.turn < 5 and not battle.progress.closed:
        advance(battle)
    assert any("club.ours" in entry.rules for entry in battle.log.entries)


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_random_programs_run_on_the_tracker(seed):
    game, random = tracked(random_rules(seed), MEN, MEN), Random(seed)
    for _ in range(60):
        game.tap(any_tap(game.table, random))
    assert len(game.report.sides) == 2


@pytest.mark.parametrize("seed", SEEDS)
def test_random_programs_run_between_battles(seed):
    rosters = [band.roster for band in armed(seed)]
    season = Season(random_rules(seed), rosters, seed, Fickle(seed))
    season.battle()
    assert any(line.rule == "club.ours" for entry in season.entries for line in entry.lines)


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_random_programs_run_in_the_odds(seed):
    one, other = (odds.warrior(each, random_rules(seed)) for each in ("sword, bow", "mace"))
    budget = odds.Budget(states=100, branches=2000, samples=30, attacks=500)
    for found in (
        odds.attack(one, other, charging=True, budget=budget),
        odds.shot(one, other, 6, budget=budget),
    ):
        assert 0 <= found.standing <= 1 + 1e-9
    duel = odds.duel(one, other, charged=True, budget=budget)
    assert duel.first + duel.second + duel.neither == pytest.approx(1)
    assert 0 <= duel.endless <= duel.neither


@pytest.mark.slow
@pytest.mark.parametrize("chart", ["injury-chart.serious", "advance-chart.henchmen"])
def test_a_chart_may_be_rolled_on_before_a_battle_when_there_is_no_report(chart):
    rules = reacting(f"{{event: before-battle, for: each warrior, do: {{use: {chart}}}}}")
    rosters = {name: warband("reikland", *MEN, rules=rules).roster.but(id=name) for name in "ab"}
    muster, inputs = rules.get(STEP, "muster"), StepInputs(rules, "a", rosters)
    for seed in range(40):
        assert play_step(muster, inputs, Seeded(seed), Fickle(seed)).lines
