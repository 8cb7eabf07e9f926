"""Exact probabilities, from the code that fights the battles. See docs/odds.md."""

from wyrdhouse.odds.fights import duel, fight
from wyrdhouse.odds.kits import Kit, Kits, best_kit
from wyrdhouse.odds.matchups import Contest, Enlisted, Matchup
from wyrdhouse.odds.results import Attacks, Budget, FightOdds, Odds, SpellOdds, StrikeOdds
from wyrdhouse.odds.spells import spell
from wyrdhouse.odds.strikes import attack, shot
from wyrdhouse.odds.tables import ChartOdds, CheckOdds, chart, charts, check
from wyrdhouse.odds.typed import warrior

__all__ = [
    "Attacks",
    "Budget",
    "ChartOdds",
    "CheckOdds",
    "Contest",
    "Enlisted",
    "FightOdds",
    "Kit",
    "Kits",
    "Matchup",
    "Odds",
    "SpellOdds",
    "StrikeOdds",
    "attack",
    "best_kit",
    "chart",
    "charts",
    "check",
    "duel",
    "fight",
    "shot",
    "spell",
    "warrior",
]
