"""Exploration: the dice that a warband rolls, and what may change them."""

from wyrdhouse.rules import Stat

DICE = Stat("exploration-dice", "Exploration dice that the warband rolls, beside its searchers'")
