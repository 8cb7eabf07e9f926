"""A playtest whose battles are tosses of a coin, to test all but the game itself."""

import os
from pathlib import Path
from random import Random

from wyrdhouse.app import playtests
from wyrdhouse.playtest.battles import ALL, BattleId, BattlesJob
from wyrdhouse.playtest.job import ExperimentArm
from wyrdhouse.rules import Selection
from wyrdhouse.warband.roster import Roster


class Tosses(BattlesJob):
    edge: float = 0
    """The first warband's advantage under the second arm."""
    crashing: int = -1
    fuse: str = ""
    """While this file exists, the worker that reaches battle 25 removes it and dies."""

    def _fight(self, pair, number, arm):
        if number == self.crashing and arm:
            raise ZeroDivisionError(BattleId(arm, pair, number))
        if number == 25 and self.fuse and Path(self.fuse).exists():
            Path(self.fuse).unlink()
            os._exit(9)
        random = Random(f"{self.seed}/{pair}/{number}{self.arms[arm].salt}")
        won = random.random() < 0.5 + self.edge * arm
        first, second = map(str, self.pairs[pair])
        return {
            (first, "wins"): won,
            (second, "wins"): not won,
            (first, "fallen"): random.randint(0, 4) + 2 * (not won),
            (second, "fallen"): random.randint(0, 4) + 2 * won,
            (ALL, "turns"): random.randint(3, 12),
            (ALL, "draws"): False,
            (ALL, "routed"): random.random() < 0.9,
        }


def tosses(battles=60, names=("Left", "Right"), salt="", **more):
    compiled = playtests.load_ruleset(Selection()).compiled
    rosters = tuple(Roster(id=name, name=name, list="reikland") for name in names)
    first = ExperimentArm(name="before", compiled=compiled, rosters=rosters)
    arms = (first, first.but(name="after", versus=0, salt=salt))
    return Tosses(arms=arms, battles=battles, settings=("street",), **more)
