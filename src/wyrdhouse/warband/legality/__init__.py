"""What is wrong with a roster, and why. Nothing here stops one from being kept."""

from wyrdhouse.warband.legality.equipment import gear_problem as gear_problem
from wyrdhouse.warband.legality.problem import Fault as Fault
from wyrdhouse.warband.legality.problem import Problem as Problem
from wyrdhouse.warband.legality.warbands import warband_problems
from wyrdhouse.warband.legality.warriors import warrior_problems as warrior_problems
from wyrdhouse.warband.sheet import Band


def problems(band: Band, *, new: bool) -> list[Problem]:
    """Return a roster's problems and warnings. With `new`, judge it as a starting warband."""
    own = (each for sheet in band.sheets for each in warrior_problems(sheet, new=new))
    return list(dict.fromkeys([*warband_problems(band, new=new), *own]))
