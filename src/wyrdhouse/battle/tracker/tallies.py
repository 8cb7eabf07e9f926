"""How much of a fact is true of one model. The report names only his group."""

from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.real import count_key


def tally_of(game: Game, model: Model, kind: str, about: str = "") -> int:
    """His share of the facts of that kind about his group, or all of them if he is alone."""
    who, key = model.who, count_key(kind, about)
    facts = (f for f in game.progress.facts if f.kind == kind and f.who.warrior == model.warrior)
    if not (total := sum(f.amount for f in facts if f.about == about and f.who == who)):
        return 0
    group = [each for each in game.models.members(model.warband) if each.who == who]
    # A game that was saved before models kept counts has facts that are nobody's in particular.
    unclaimed = total - sum(each.counts.get(key, 0) for each in group)
    claimant = next((each for each in group if each.present), group[0])
    return model.counts.get(key, 0) + (unclaimed if model is claimant else 0)


def take_back(game: Game, model: Model, kind: str, amount: int) -> None:
    """Lower his tally. A fact that falls to 0 keeps its place, by which a prompt may know it."""
    facts, key = game.progress.facts, count_key(kind, "")
    model.counts[key] = max(0, model.counts.get(key, 0) - amount)
    for place, fact in reversed(list(enumerate(facts))):
        if fact.kind == kind and fact.who == model.who:
            taken = min(amount, fact.amount)
            facts[place], amount = fact.but(amount=fact.amount - taken), amount - taken
