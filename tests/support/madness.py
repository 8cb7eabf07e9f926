"""Madmen for tests. A Captain has M4, WS4, I4 and Ld8."""

from tests.support.rules import ruleset
from tests.support.warbands import warband

PASS, FAIL = [1, 1], [6, 6]


def men(kit="", *others, rules=None):
    return warband(
        "reikland", f"reikland-captain: {kit}", *others, rules=rules or ruleset("madness")
    )


def mad(condition, *others, rules=None):
    """A Captain with that condition. Any kit follows it, after a comma."""
    return men(f"condition.{condition}", *others, rules=rules)


def four_dice(score):
    return [score // 4 + (die < score % 4) for die in range(4)]


def insanity_points(game, model="a1"):
    return game.models[model].fighter.sheet.warrior.tracks.get("insanity", 0)
