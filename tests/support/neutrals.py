"""Battles with neutral models, who are n1, n2... in the order in which they come."""

from tests.support.battles import staged
from tests.support.reacting import bands, club
from wyrdhouse.battle.language.running import scope_of
from wyrdhouse.battle.report import NEUTRAL
from wyrdhouse.battle.scenarios import SCENARIOS
from wyrdhouse.battle.table import Point
from wyrdhouse.battle.turns import advance, steps, steps_left
from wyrdhouse.rules.language.battle_effects import Summon
from wyrdhouse.rules.language.verb import perform

TYPES = """
add:
  warrior.brute: {unlisted: true, profile: 4 3 3 3 3 1 3 1 7, tags: [monster]}
  warrior.wyrm: {like: warrior.brute, name: Wyrm, adds: {W: 2}}
"""


def hunt(models, more="", packs=(), entries=""):
    """The ruleset with `scenario.hunt`, which has those `models` and any `more` fields."""
    return club(f"{TYPES}  {entries}\n  scenario.hunt: {{models: {models}, {more}}}", *packs)


def do(game, *verbs):
    """Run verbs for the battle."""
    perform(verbs, scope_of(game, game.rules.get(SCENARIOS, "skirmish"), game.progress))


def facing(*traits, at=(24, 24), rules=None, dice=None, **places):
    """A brute with those traits stands on open ground, and it is the neutrals' turn."""
    battle = staged(*bands(rules or club(TYPES)), dice=dice, **places)
    do(battle, Summon.model_validate({"summon": "brute", "side": "neutral", "with": traits}))
    brute = battle.models["n1"]
    battle.place(brute, Point(*at))
    brute.post, battle.progress.active = brute.at, (NEUTRAL,)
    return battle, brute


def play_turn(game):
    """Play the turn from its start, and return whose the next one is."""
    game.progress.step = next(iter(steps(game)))
    for _ in steps_left(game):
        advance(game)
    return game.progress.turn, game.progress.active
