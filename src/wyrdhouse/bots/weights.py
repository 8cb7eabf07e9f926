"""These weights tune the sensible bot."""

from dataclasses import dataclass


@dataclass(frozen=True)
class BotWeights:
    """Each weight is in the unit of `expectations`, a common warrior put out of action."""

    advance: float = 0.02
    """He gains this for each inch toward the enemy, or toward a place to shoot from."""
    assignment: float = 0.05
    """He gains this for each inch toward an objective."""
    charges_feared: float = 1.0
    shots_feared: float = 0.25
    """He fears at least this share of the enemy's shots, who have others to shoot at."""
    next_charge: float = 0.3
    """This share counts of a charge that he could make next turn."""
    next_shots: float = 1.5
    """A good position is expected to give this many turns of shooting."""
    height: float = 0.01
    """A marksman gains this for each inch above the street."""
    least_haste: float = 0.3
    """A side that far outshoots its enemy keeps this share of `advance`."""
    company: float = 0.006
    """He loses this for each inch that he is from his friends, on average."""
    line: float = 0.015
    """He loses this for each inch that he gets ahead of them."""
    counter_charge: float = 0.06
    """A charge loses this for each further enemy within whose reach it would put him."""
    once_joined: float = 0.6
    """He keeps this share of his caution while friends are fighting."""
    patience: int = 6
    """After this turn he fears less and less, so that a stand-off ends."""
