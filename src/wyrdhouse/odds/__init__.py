"""This layer gives exact probabilities, from the code that fights the battles. See docs/odds.md.

The names in `__all__` are public, and the submodules are not. A `Fighter` is made by `warrior` or
`from_roster`, to be handed to the other functions: only his `name` is public.
"""

from wyrdhouse.combat import Fighter
from wyrdhouse.odds.checks import CheckOdds, check
from wyrdhouse.odds.descriptions import warrior
from wyrdhouse.odds.fights import duel, fight
from wyrdhouse.odds.kits import Kit, Kits, best_kit
from wyrdhouse.odds.matchups import from_roster
from wyrdhouse.odds.results import Budget, FightOdds, SpellOdds, StrikeOdds
from wyrdhouse.odds.spells import spell
from wyrdhouse.odds.strikes import attack, shot
from wyrdhouse.odds.tables import ChartLine, ChartOdds, chart

__all__ = [
    "Budget",
    "ChartLine",
    "ChartOdds",
    "CheckOdds",
    "FightOdds",
    "Fighter",
    "Kit",
    "Kits",
    "SpellOdds",
    "StrikeOdds",
    "attack",
    "best_kit",
    "chart",
    "check",
    "duel",
    "fight",
    "from_roster",
    "shot",
    "spell",
    "warrior",
]
