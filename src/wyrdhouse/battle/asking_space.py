"""The space of a real table, where the players have the models and the tape measure."""

from collections.abc import Iterable, Sequence
from math import inf

from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model, Presence
from wyrdhouse.battle.progress import Side
from wyrdhouse.battle.space import Move, OnTheBoard, Space, T, Zone
from wyrdhouse.dice import Option, Pick, Roll, RollLabel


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

    def in_zone(self, model: Model, zone: Zone) -> bool:
        question = self._label(f"in-zone/{model.id}", f"is {model.name} {zone.text}?")
        return self._game.confirm(model.side, question, model, usual=False)

    def move_toward(self, model: Model, other: Model, move: Move) -> None:
        self._tell_to_move(model, move, f"straight toward {other.name}")

    def move_away(self, model: Model, other: Model, move: Move) -> None:
        self._tell_to_move(model, move, f"straight away from {other.name}")

    def move_to_edge(self, model: Model, move: Move, away_from: Model | None = None) -> bool:
        way = f"away from {away_from.name}" if away_from else "toward the nearest table edge"
        self._tell_to_move(model, move, way)
        return False

    def place_near(self, model: Model, other: Model, inches: float, kind: str, text: str) -> None:
        where = Zone.around(other, inches).text if inches else f"where {other.name} was"
        self._game.models.disengage(model)
        self._game.models.set_presence(model, Presence.PRESENT)
        self._game.say(kind, f"{text} Place him {where}.", model)

    def place_in(self, side: str, models: Sequence[Model], *zones: Zone) -> None:
        for model in models:
            self._game.models.set_presence(model, Presence.PRESENT)
        if names := ", ".join(model.name for model in models):
            self._game.say("deploy", f"Place {names} {zones[0].text}.")

    def select(
        self,
        whom: Model | Side,
        question: RollLabel,
        options: Sequence[Option[T]],
        measure: OnTheBoard[T],
    ) -> T:
        side, model = _side_and_model(whom)
        return self._game.choose(side, question, options, model)

    def judge(
        self,
        whom: Model | Side,
        question: RollLabel,
        measure: OnTheBoard[bool],
        *,
        usual: bool = False,
    ) -> bool:
        side, model = _side_and_model(whom)
        return self._game.confirm(side, question, model, usual)

    def estimate(self, measure: OnTheBoard[T], otherwise: T) -> T:
        return otherwise

    def carry_out(self, model: Model | None, instruction: str, act: OnTheBoard[object]) -> None:
        self._game.say("instruction", instruction, model)

    def _tell_to_move(self, model: Model, move: Move, way: str) -> None:
        inches = move.inches if isinstance(move.inches, Roll) else f"{move.inches:g}"
        self._game.models.disengage(model)
        self._game.say(move.kind, f'{model.name} {move.verb}: move him {inches}" {way}.', model)

    def _label(self, key: str, question: str) -> RollLabel:
        """A question may be the first of its prompt, so it names the rule that asks."""
        rule = self._game.rules.rules.get(self._game.log.rule)
        text = f"{rule.title}: {question}" if rule else question[0].upper() + question[1:]
        return RollLabel(key, text)


def _side_and_model(whom: Model | Side) -> tuple[str, Model | None]:
    return (whom.side, whom) if isinstance(whom, Model) else (whom.id, None)


def _options(models: Iterable[Model]) -> list[Option[Model]]:
    return [Option(model.id, model.name, model) for model in models]
