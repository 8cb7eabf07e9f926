"""Exact probabilities, from the code that fights the battles. See docs/odds.md."""

from wyrdhouse.odds.fights import duel, fight
from wyrdhouse.odds.results import Attacks, Budget, FightOdds, Odds, StrikeOdds
from wyrdhouse.odds.strikes import attack, shot
from wyrdhouse.odds.typed import warrior

__all__ = [
    "Attacks",
    "Budget",
    "FightOdds",
    "Odds",
    "StrikeOdds",
    "attack",
    "duel",
    "fight",
    "shot",
    "warrior",
]
