"""What is wrong with a roster, and why. Nothing here stops one from being kept."""

from wyrdhouse.warband.legality.equipment import gear_problem
from wyrdhouse.warband.legality.problem import Fault, Problem
from wyrdhouse.warband.legality.warbands import headcount_problems, warband_problems
from wyrdhouse.warband.legality.warriors import (
    hiring_ban,
    limit_problems,
    starting_ban,
    warrior_problems,
    would_serve,
)
from wyrdhouse.warband.sheet import Band

__all__ = [
    "Fault",
    "Problem",
    "gear_problem",
    "headcount_problems",
    "hiring_ban",
    "limit_problems",
    "problems",
    "starting_ban",
    "warband_problems",
    "warrior_problems",
    "would_serve",
]


def problems(band: Band, *, new: bool) -> list[Problem]:
    """Problems and warnings. `new` judges a starting warband."""
    own = (each for sheet in band.sheets for each in warrior_problems(sheet, new=new))
    return list(dict.fromkeys([*warband_problems(band, new=new), *own]))
