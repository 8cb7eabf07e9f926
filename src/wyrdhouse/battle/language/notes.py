"""The verb that keeps count of what happens, in the facts of the report."""

from wyrdhouse.battle.facts import FACT
from wyrdhouse.battle.form import MOST_OF_A_FACT
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.language.scope import GameScope
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.report import Who
from wyrdhouse.rules.language.battle_effects import NoteFact


def note(scope: GameScope, verb: NoteFact) -> None:
    """A fact that is said of a warband is noted of his, whoever brought it about."""
    game, model = scope.game, scope.to
    amount = min(scope.amount(verb.number, text="how many?"), MOST_OF_A_FACT)
    if isinstance(model, Model) and game.rules.get(FACT, verb.note).of == "warrior":
        if amount > 0:
            game.note(verb.note, model, scope.culprit(model), amount, verb.about or "")
        elif model.who:
            _take_back(game, verb.note, model.who, -amount)
    else:
        for side in (each for each in scope.sides_of(model) if each in game.progress.sides):
            if amount > 0:
                game.note(verb.note, side, amount=amount)
            else:
                _take_back(game, verb.note, Who(warband=side.id), -amount)
    game.read_numbers()


def _take_back(game: Game, kind: str, who: Who, amount: int) -> None:
    """A fact that falls to 0 keeps its place, by which a prompt may know it."""
    facts = game.progress.facts
    for place, fact in reversed(list(enumerate(facts))):
        if fact.kind == kind and fact.who == who:
            taken = min(amount, fact.amount)
            facts[place], amount = fact.but(amount=fact.amount - taken), amount - taken
