"""This module hands a battle's models to the rules that the exact odds also run."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from wyrdhouse.battle.game import Game
from wyrdhouse.battle.harm import become
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.morale import passes
from wyrdhouse.combat import Fighter, State


@dataclass
class InBattle:
    """This is a `combat.turn.Participant` on either table."""

    game: Game
    model: Model

    @property
    def state(self) -> State:
        return self.model.state

    @state.setter
    def state(self, state: State) -> None:
        become(self.game, self.model, state)

    @property
    def fighter(self) -> Fighter:
        return self.model.fighter

    @property
    def steady(self) -> bool:
        return self.model.steady

    @property
    def enemies(self) -> Iterable[Self]:
        return (type(self)(self.game, each) for each in self.game.models.enemies(self.model))

    def is_within(self, inches: float, other: Self) -> bool:
        return bool(self.game.space.within(self.model, inches, [other.model], other.model.name))

    def passes(self, test_id: str, opponent: Self | None = None, rule: str = "") -> bool:
        game, model, other = self.game, self.model, opponent.model if opponent else None
        rule = rule or game.log.rule
        return game.log.under(rule, lambda: passes(game, model, test_id, other=other))

    def say(self, kind: str, text: str, target: Self, rules: Iterable[str]) -> None:
        text = text.format(self.model.name, target.model.name)
        self.game.say(kind, text, self.model, target.model, rules=rules)
