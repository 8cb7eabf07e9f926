"""The space of a real table, where the players have the models and the tape measure."""

from collections.abc import Iterable
from math import inf

from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.space import OnTheBoard, Space
from wyrdhouse.dice import Option, Pick, RollLabel


class AskingSpace(Space):
    def __init__(self, game: Game) -> None:
        self._game = game

    def within(
        self, model: Model, inches: float, among: Iterable[Model], who: str = "models"
    ) -> list[Model]:
        options, key = _options(among), f"within/{model.id}"
        if len(options) == 1:
            question = self._label(
                key, f'is {options[0].label} within {inches:g}" of {model.name}?'
            )
            return [options[0].value] if self._game.confirm(model.side, question, model) else []
        question = RollLabel(key, f'Within {inches:g}" of {model.name}: {who}?')
        player = self._game.seats[model.side].player
        return list(player.ask(Pick(question, options, 0, len(options)))) if options else []

    def nearest(
        self, model: Model, among: Iterable[Model], who: str, inches: float = inf
    ) -> Model | None:
        options: list[Option[Model | None]] = [*_options(among)]
        if inches < inf or not options:
            options.append(Option("none", f'None within {inches:g}"', None))
        question = self._label(f"nearest/{model.id}", f"of the {who}, who is nearest {model.name}?")
        return self._game.choose(model.side, question, options, model)

    def sees(self, model: Model, other: Model) -> bool:
        question = self._label(f"sees/{model.id}", f"can {model.name} see {other.name}?")
        return self._game.confirm(model.side, question, model)

    def judge(
        self, model: Model, question: RollLabel, measure: OnTheBoard[bool], *, usual: bool = False
    ) -> bool:
        return self._game.confirm(model.side, question, model, usual)

    def carry_out(self, model: Model | None, instruction: str, act: OnTheBoard[object]) -> None:
        self._game.say("instruction", instruction, model)

    def _label(self, key: str, question: str) -> RollLabel:
        """A question may be the first of its prompt, so it names the rule that asks."""
        rule = self._game.rules.rules.get(self._game.log.rule)
        text = f"{rule.title}: {question}" if rule else question[0].upper() + question[1:]
        return RollLabel(key, text)


def _options(models: Iterable[Model]) -> list[Option[Model]]:
    return [Option(model.id, model.name, model) for model in models]
