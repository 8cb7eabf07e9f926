"""The sensible bot's weights."""

from dataclasses import dataclass


@dataclass(frozen=True)
class BotWeights:
    """What the bot cares for, in the unit of `expectations`."""

    advance: float = 0.02
    """Each inch toward the enemy, or toward a place to shoot from."""
    assignment: float = 0.05
    """Each inch toward an objective."""
    charges_feared: float = 1.0
    shots_feared: float = 0.25
    """The least share, since the enemy has others to shoot at."""
    next_charge: float = 0.3
    """The share that counts of a charge that he could make next turn."""
    next_shots: float = 1.5
    """The turns of shooting that a good position is expected to give."""
    height: float = 0.01
    """Each inch above the street, for a marksman."""
    least_haste: float = 0.3
    """The share of that which is left to a side that far outshoots its enemy."""
    company: float = 0.006
    """Each inch that he is from his friends, on average."""
    line: float = 0.015
    """Each inch that he gets ahead of them."""
    counter_charge: float = 0.06
    """Each further enemy within whose reach a charge would put him."""
    once_joined: float = 0.6
    """The share of his caution that is left while friends are fighting."""
    patience: int = 6
    """The turn after which he fears less and less, so that a stand-off ends."""
