"""How often a fact has been true of one model, though the report names only his group."""

from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.progress import Side
from wyrdhouse.battle.real import FACT_COUNT
from wyrdhouse.battle.report import Who


def fact_count(game: Game, subject: Model | Side, kind: str, about: str = "") -> int:
    """Return a warband's count of a fact, or a model's share of his group's."""
    who = Who(warband=subject.id) if isinstance(subject, Side) else subject.who
    alike = (fact for fact in game.progress.facts if fact.kind == kind and fact.about == about)
    total = sum(fact.amount for fact in alike if fact.who == who)
    if not total or isinstance(subject, Side):
        return total
    count = FACT_COUNT.of(kind, about)
    group = [each for each in game.models.members(subject.warband) if each.who == who]
    # A game that was saved before models kept counts has facts that are nobody's in particular.
    unclaimed = total - sum(map(count.get, group))
    claimant = next((each for each in group if each.present), group[0])
    return count.get(subject) + (unclaimed if subject is claimant else 0)


def take_back(game: Game, model: Model, kind: str, amount: int) -> None:
    """Lower his count. A fact that falls to 0 keeps its place, by which a prompt may know it."""
    facts, count = game.progress.facts, FACT_COUNT.of(kind, "")
    count.set(model, max(0, count.get(model) - amount))
    for place, fact in reversed(list(enumerate(facts))):
        if fact.kind == kind and fact.who == model.who:
            taken = min(amount, fact.amount)
            facts[place], amount = fact.but(amount=fact.amount - taken), amount - taken
