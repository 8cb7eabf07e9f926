"""A club's answers to clashes, and whether they can all stand."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from wyrdhouse.errors import InputError
from wyrdhouse.rules.selection import PackCatalogue


class ClashChoice(NamedTuple):
    """Of two rules that clash, the club keeps the winner."""

    winner: str
    loser: str


class ContradictionError(InputError):
    """Some choices switch a rule off for the sake of one that other choices switch off too."""

    def __init__(self, cause: str, choices: Collection[ClashChoice]) -> None:
        super().__init__(cause)
        self.choices = choices


def losers(
    catalogue: PackCatalogue, ticked: Collection[str], choices: Iterable[ClashChoice]
) -> set[str]:
    """Return the rules to switch off. A choice counts only while both of its rules are wanted.

    Raises `ContradictionError` if one would go off for no rule that stays on.
    """
    wanted = catalogue.with_needs(r for r in catalogue.rules if r in ticked or catalogue.is_base(r))
    counted = [choice for choice in choices if wanted.issuperset(choice)]
    beaten = {choice.loser for choice in counted}
    fairly = {loser for winner, loser in counted if not catalogue.with_needs([winner]) & beaten}
    conflicts = [
        (choice, other)
        for choice in counted
        for other in counted
        if not catalogue.with_needs([choice.loser]) & fairly
        if other.loser in catalogue.with_needs([choice.winner])
    ]
    if conflicts:
        involved = {choice for pair in conflicts for choice in pair}
        raise ContradictionError(_explain(catalogue, conflicts), involved)
    return beaten


def _explain(catalogue: PackCatalogue, conflicts: Sequence[tuple[ClashChoice, ClashChoice]]) -> str:
    def title(rule_id: str) -> str:
        return f"“{catalogue.rules[rule_id].title}”"

    sentences = (
        f"You keep {title(kept.winner)} over {title(kept.loser)},"
        f" but it goes off if you keep {title(other.winner)}."
        for kept, other in conflicts
    )
    return f"these answers contradict each other. {' '.join(dict.fromkeys(sentences))}"
