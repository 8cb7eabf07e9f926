"""People choose a battle bot by one of these names."""

from collections.abc import Callable, Mapping

from wyrdhouse.bots.sensible import SensibleBot
from wyrdhouse.dice import DefaultPlayer, Player, RandomPlayer

BOTS: Mapping[str, Callable[[int | str], Player]] = {
    "sensible": lambda seed: SensibleBot(),
    # What a battle suggests is to make straight for the nearest enemy, and to charge him.
    "rush": lambda seed: DefaultPlayer(),
    "random": RandomPlayer,
}
"""Each function makes a bot from a seed."""
