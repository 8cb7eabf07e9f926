"""The sensible bot goes for a scenario's goal, which it knows only from the data."""

from math import dist
from textwrap import dedent, indent

import pytest

from benchmarks.scenarios import OBJECTIVE, series
from tests.support.battles import orders
from tests.support.reacting import club
from tests.support.rules import ruleset
from tests.support.scenario_games import ScenarioGame
from tests.support.warbands import warband
from wyrdhouse.battle.progress import Seat
from wyrdhouse.battle.report import Rout
from wyrdhouse.battle.scenarios import SCENARIOS
from wyrdhouse.battle.turns import advance
from wyrdhouse.battle.view import Decision, View
from wyrdhouse.bots.sensible import SensibleBot
from wyrdhouse.dice import Option, Player, RollLabel

ENTRIES = """
add:
  zone.hill: {where: 'within 4 of (10, 24)'}
  fact.chant: {of: warband, counted: true}
  action.chant: {open_to: [scenario.ours, hero], at: in zone.hill, do: {note: chant}}
  action.smash: {open_to: scenario.ours, at: touching marker.idol, do: {destroy: idol}}
  marker.idol: {}
  marker.gem: {carried: true}
  marker.safe: {search: {takes: a-turn, do: {note: chant}}}
  scenario.ours:
    roles: {defender: {goes_to: agreement, edge: south}, attacker: {edge: north}}
    first: attacker
    turns: 12
"""
SAMPLE = (
    "breakthrough",
    "burn-the-witches",
    "hunt-the-heretic",
    "occupy",
    "through-black-fire-pass",
    "upon-the-eerie-downs",
)


class Idle(Player):
    """He gives no order, so that only the goal can end the battle."""

    def answer(self, question):
        return (
            question.skip(question.waiting[0]) if hasattr(question, "skip") else question.suggest()
        )


def ours(lines):
    rules = club(ENTRIES + indent(dedent(lines).strip("\n"), "    "))
    return ScenarioGame("ours", "attacker", "defender", rules=rules)


def left_to_the_bot(game):
    """It plays `a` against a warband that stands idle in a corner."""
    battle = game.battle
    for number, model in enumerate(battle.models.forces("b")):
        game.put(model.id, (46, 40 + 2 * number))
    battle.progress.active = ("a",)
    for side, player in (("a", SensibleBot()), ("b", Idle())):
        battle.seats[side] = Seat(battle.seats[side].dice, player)
    while not battle.over:
        advance(battle)
    assert not any(side.rout for side in battle.sides.values())
    return game.winners


@pytest.mark.slow
@pytest.mark.parametrize(
    "lines",
    [
        "victory: {when: count(warriors in hill) >= 3, at: turn-ends}",
        "victory: {when: count(warriors in hill) > 1}",
        "victory: {when: fact.chant >= 3}",
        "exits: {by: west edge}\nvictory: {role: attacker, when: escaped > started / 2}",
        "exits: {by: west edge, who: leader, do: win}",
        "markers: {place: idol, at: 'at (8, 20)'}\nvictory: {role: attacker, when: loose.idol = 0}",
        "markers: {place: idol, at: 'at (8, 20)'}\nvictory: {when: controlled.idol > 0}",
        """
        markers: {place: gem, number: 2, at: in zone.hill}
        exits: {by: own edge}
        victory: {when: secured.gem = 2}
        """,
        """
        markers: {place: safe, at: 'at (20, 16)'}
        victory: {when: fact.chant > 0 and loose.safe = 0}
        """,
        """
        models: {summon: zombie, at: in zone.hill, with: [ability.escorted, ability.harmless]}
        exits: {by: own edge, who: is.zombie}
        victory: {when: count(warriors who escaped and is.zombie) > 0}
        """,
        """
        models: {summon: zombie, at: in zone.hill, with: ability.helpless}
        victory: {when: felled.zombie > 0}
        """,
    ],
)
def test_it_wins_by_the_goal(lines):
    assert left_to_the_bot(ours(lines)) == "a"


@pytest.mark.slow
def test_in_a_sample_of_shipped_scenarios_it_wins_by_the_objective_against_itself():
    rules, battles = ruleset(), 4
    roster = warband(
        "reikland", "reikland-captain", "reikland-champion", "4 reikland-warrior"
    ).roster
    won = {
        each: series(rules, rules.get(SCENARIOS, each), [roster], battles)[OBJECTIVE]
        for each in SAMPLE
    }
    assert all(won.values()), won
    assert sum(won.values()) >= battles * len(SAMPLE) / 2, won


def test_two_carry_the_chest_home():
    game = ScenarioGame("hidden-treasure", search=[6, 6])
    game.put("a2", (23, 23))
    game.put("a1", (20, 23))
    assert left_to_the_bot(game) == "a"
    assert "takes the other end" in game.account


def first_order(game, stage, model):
    battle = game.battle
    battle.progress.active = (battle.models[model].side,)
    question = orders(battle, stage, model)
    return question.read(SensibleBot().answer(question)).action


@pytest.mark.slow
@pytest.mark.parametrize(("who", "target"), [("leader", "b1"), ("is.reikland-champion", "b2")])
def test_it_charges_the_one_whose_fall_wins(who, target):
    game = ours(f"victory: {{role: attacker, when: count(enemies who fallen and {who}) > 0}}")
    for model, at in {"a1": (24, 20), "b1": (21, 24), "b2": (27, 24), "b3": (24, 25)}.items():
        game.put(model, at)
    assert first_order(game, "charges", "a1").id == f"charge@{target}"
    assert [each.model for each in View(game.battle, "b").objectives] == [target]


def test_it_stands_in_the_way_of_those_who_would_escape():
    game = ours("exits: {role: attacker, by: south edge}\nvictory: {when: escaped > 1}")
    game.put("a1", (6, 28))
    game.put("b1", (20, 40))
    assert dist(first_order(game, "moves", "b1").route.end[:2], (6, 37)) < 10


@pytest.mark.parametrize(("lines", "answer"), [
    ("summary: Fight.", "go"),
    ("exits: {by: south edge}\nvictory: {role: attacker, when: escaped > 0}", "stay"),
    ("victory: {role: attacker}", "stay"),
])  # fmt: skip
def test_it_does_not_rout_by_choice_while_the_goal_is_open(lines, answer):
    game = ours(f"{lines}\nmodifiers: [{{stat: break-point, set: 0.75, when: role.defender}}]")
    game.fell("a1 a2")
    options = [Option("stay", "", None), Option("go", "", Rout.VOLUNTARY)]
    question = Decision(RollLabel("rout/a", ""), options, View(game.battle, "a"))
    assert SensibleBot().answer(question) == answer
