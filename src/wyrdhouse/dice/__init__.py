"""Rolls and choices. A rule asks for both, and never knows who answers."""

from wyrdhouse.dice.asked import Answer, Asked, Finished, Logged, Replay, Waiting, replay
from wyrdhouse.dice.dice import Dice, RollLabel
from wyrdhouse.dice.enumerated import Enumerator
from wyrdhouse.dice.player import DefaultPlayer, Player, RandomPlayer
from wyrdhouse.dice.questions import Choice, Json, Number, Option, Pick, Question, Throw
from wyrdhouse.dice.roll import D3, D6, D66, TWO_D6, Roll
from wyrdhouse.dice.scripted import Scripted, ScriptError
from wyrdhouse.dice.seeded import Seeded
from wyrdhouse.dice.table import Row, Table

Why = RollLabel  # Packs written for the first release import this name.

__all__ = [
    "D3",
    "D6",
    "D66",
    "TWO_D6",
    "Answer",
    "Asked",
    "Choice",
    "DefaultPlayer",
    "Dice",
    "Enumerator",
    "Finished",
    "Json",
    "Logged",
    "Number",
    "Option",
    "Pick",
    "Player",
    "Question",
    "RandomPlayer",
    "Replay",
    "Roll",
    "RollLabel",
    "Row",
    "ScriptError",
    "Scripted",
    "Seeded",
    "Table",
    "Throw",
    "Waiting",
    "replay",
]
