"""The language in which a pack writes behaviour: what happens, to whom, and for how long.

A `Reaction` or a step holds verbs. Those in `control` roll, test, choose and repeat, and run
anywhere. Those in `effects` change the game, which each kind of `Scope` does in its own way.
"""

from wyrdhouse.rules.language import control, effects

__all__ = ["control", "effects"]  # Importing them is what makes their verbs known.
