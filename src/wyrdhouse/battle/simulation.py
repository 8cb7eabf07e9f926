"""A battle on the simulated table, with players who can see that table."""

from collections.abc import Sequence
from functools import cached_property
from typing import TypeVar

from wyrdhouse.battle.aura_range import spread_auras
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.language.running import run_step
from wyrdhouse.battle.measured_space import MeasuredSpace
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.space import Space
from wyrdhouse.battle.view import Decision, View
from wyrdhouse.dice import Option, RollLabel
from wyrdhouse.rules import Step

T = TypeVar("T")


class Simulation(Battle):
    """To resume a simulation, give it `Progress.parse(checkpoint)` and the same table."""

    @cached_property
    def space(self) -> Space:
        return MeasuredSpace(self)

    def perform(self, step: Step) -> None:
        within = self.space.within
        spread_auras(self, lambda holder, aura, model: bool(within(holder, aura.range, [model])))
        super().perform(step)
        run_step(self, step)

    def choose(
        self, side: str, why: RollLabel, options: Sequence[Option[T]], model: Model | None = None
    ) -> T:
        if len(options) == 1:
            return options[0].value
        return self.seats[side].player.ask(Decision(why, options, View(self, side), model))
