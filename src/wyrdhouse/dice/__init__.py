"""Rolls and choices. A rule asks for both, and never knows who answers."""

from wyrdhouse.dice.asked import Answer as Answer
from wyrdhouse.dice.asked import Asked as Asked
from wyrdhouse.dice.asked import Finished as Finished
from wyrdhouse.dice.asked import Logged as Logged
from wyrdhouse.dice.asked import Replay as Replay
from wyrdhouse.dice.asked import Waiting as Waiting
from wyrdhouse.dice.asked import replay as replay
from wyrdhouse.dice.dice import Dice as Dice
from wyrdhouse.dice.dice import RollLabel as RollLabel
from wyrdhouse.dice.enumerated import Enumerator as Enumerator
from wyrdhouse.dice.player import DefaultPlayer as DefaultPlayer
from wyrdhouse.dice.player import Player as Player
from wyrdhouse.dice.player import RandomPlayer as RandomPlayer
from wyrdhouse.dice.questions import Choice as Choice
from wyrdhouse.dice.questions import Json as Json
from wyrdhouse.dice.questions import Number as Number
from wyrdhouse.dice.questions import Option as Option
from wyrdhouse.dice.questions import Pick as Pick
from wyrdhouse.dice.questions import Question as Question
from wyrdhouse.dice.questions import Throw as Throw
from wyrdhouse.dice.roll import D3 as D3
from wyrdhouse.dice.roll import D6 as D6
from wyrdhouse.dice.roll import D66 as D66
from wyrdhouse.dice.roll import TWO_D6 as TWO_D6
from wyrdhouse.dice.roll import Roll as Roll
from wyrdhouse.dice.scripted import Scripted as Scripted
from wyrdhouse.dice.scripted import ScriptError as ScriptError
from wyrdhouse.dice.seeded import Seeded as Seeded
from wyrdhouse.dice.table import Row as Row
from wyrdhouse.dice.table import Table as Table

Why = RollLabel  # Packs written for the first release import this name.
