"""The space of a simulated table, which measures and moves the models itself."""

from collections.abc import Iterable
from math import dist, inf

from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.space import OnTheBoard, Space
from wyrdhouse.dice import RollLabel


class MeasuredSpace(Space):
    def __init__(self, battle: Battle) -> None:
        self._battle = battle

    def within(
        self, model: Model, inches: float, among: Iterable[Model], who: str = "models"
    ) -> list[Model]:
        at, reach = model.at, inches + model.radius
        return [other for other in among if dist(at, other.at) <= reach + other.radius]

    def nearest(
        self, model: Model, among: Iterable[Model], who: str, inches: float = inf
    ) -> Model | None:
        return next(iter(self._battle.by_distance(model, self.within(model, inches, among))), None)

    def sees(self, model: Model, other: Model) -> bool:
        return bool(self._battle.sight(model, other))

    def judge(
        self, model: Model, question: RollLabel, measure: OnTheBoard[bool], *, usual: bool = False
    ) -> bool:
        return measure(self._battle)

    def carry_out(self, model: Model | None, instruction: str, act: OnTheBoard[object]) -> None:
        act(self._battle)
