"""Battles staged in the sewers, on boards of a section or two."""

from functools import cache

from tests.support.battles import at_a_real_table, staged
from tests.support.warbands import reikland
from wyrdhouse.battle.table import Area, Board, Tabletop, rectangle
from wyrdhouse.dice import DefaultPlayer, Enumerator


@cache
def paved(terrain="sewer-floor", west=0, east=48):
    """An open board with one strip of that terrain, from its north edge to its south."""
    return Tabletop(
        Board(areas=(Area(id="strip", terrain=terrain, outline=rectangle(west, 0, east, 48)),))
    )


def below(band, enemy=None, *, table=None, **more):
    enemy = enemy or reikland(rules=band.rules)
    return staged(band, enemy, table=table or paved(), setting="sewers", **more)


def below_a_real_table(band, dice, enemy=None, **more):
    enemy = enemy or reikland(rules=band.rules)
    return at_a_real_table(band, enemy, dice=dice, setting="sewers", **more)


def chances(play):
    """The exact odds of what `play(dice=..., player=...)` returns, taking every suggestion."""
    return Enumerator().odds(lambda dice: play(dice=dice, player=DefaultPlayer()))


def mean(odds):
    return sum(value * chance for value, chance in odds.items())
