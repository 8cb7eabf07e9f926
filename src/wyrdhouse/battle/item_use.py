"""A warrior's use of an item, which the battle counts and its report notes."""

from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.report import ITEM_USED
from wyrdhouse.battle.variables import Variable

ITEM_USES = Variable("{}", 0, "The times that he has used the item or the skill with that ref")


def note_use(game: Game, model: Model, item: str) -> None:
    """Note that an item was used, once for a whole group."""
    noted = (f for f in game.progress.facts if f.kind == ITEM_USED and f.about == item)
    if all(fact.who != model.who for fact in noted):
        game.note(ITEM_USED, model, about=item)
    ITEM_USES.of(item).add(model, 1)
