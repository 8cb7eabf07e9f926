"""The language in which a pack writes behaviour: what happens, to whom, and for how long.

A `Reaction` or a step holds verbs. Those in `control` roll, test, choose and repeat, and run
anywhere. Those in `effects`, `battle_effects` and `campaign_effects` change the game, which each
kind of `Scope` does in its own way.
"""

from wyrdhouse.rules.language import battle_effects, campaign_effects, control, effects

# Importing them is what makes their verbs known.
__all__ = ["battle_effects", "campaign_effects", "control", "effects"]
