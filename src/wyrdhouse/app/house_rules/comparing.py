"""One matchup under several rulesets, and the house rules that move its odds."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import inf, isclose
from time import monotonic
from typing import NamedTuple

from wyrdhouse.app.house_rules.picker import Picker
from wyrdhouse.app.rulesets import load_ruleset
from wyrdhouse.errors import InputError
from wyrdhouse.odds.matchups import Matchup
from wyrdhouse.odds.results import USUAL, Budget, FightOdds, StrikeOdds
from wyrdhouse.rules import Rule, Ruleset, Selection

MatchupOdds = FightOdds | StrikeOdds
RulesetLoader = Callable[[Selection], Ruleset]


class RuleImpact(NamedTuple):
    rule: Rule
    by: float | None
    """This is what the rule adds to the main chance, or None if the warriors need the rule."""


class RulesetOdds(NamedTuple):
    name: str
    odds: MatchupOdds | None
    refusal: str = ""
    impacts: tuple[RuleImpact, ...] = ()
    weighed: bool = True
    """This is false if some rules were not tried, as the odds are sampled or time ran out."""


def compare(
    matchup: Matchup,
    selections: Mapping[str, Selection],
    *,
    budget: Budget = USUAL,
    seconds: float = inf,
    load: RulesetLoader = load_ruleset,
) -> list[RulesetOdds]:
    """Return the odds under each selection, and the impact of each rule that only some have.

    Raises `InputError` if no ruleset can answer.
    """
    deadline = monotonic() + seconds
    rulesets = {name: load(selection) for name, selection in selections.items()}
    columns = [_odds_under(name, matchup, rules, budget) for name, rules in rulesets.items()]
    if not any(column.odds for column in columns):
        raise InputError(columns[0].refusal)
    for place, column in enumerate(columns):
        rules = rulesets[column.name]
        house = sorted(filter(rules.house_rule, rules.compiled["rules"]))
        own = [rule for rule in house if not _is_shared(rule, [*rulesets.values()])]
        if column.odds and own:
            search = _ImpactSearch(
                matchup, selections[column.name], column.odds, budget, deadline, load
            )
            impacts = sorted(search.weigh(own), key=lambda impact: -abs(impact.by or 0))
            columns[place] = column._replace(impacts=tuple(impacts), weighed=search.finished)
    return columns


def _odds_under(name: str, matchup: Matchup, rules: Ruleset, budget: Budget) -> RulesetOdds:
    try:
        return RulesetOdds(name, matchup.odds(rules, budget))
    except InputError as error:
        return RulesetOdds(name, None, str(error))


def _is_shared(rule: str, rulesets: Sequence[Ruleset]) -> bool:
    first, *others = (each.compiled for each in rulesets)
    return rule in first["rules"] and all(
        rule in other["rules"] and other["settings"].get(rule) == first["settings"].get(rule)
        for other in others
    )


@dataclass
class _ImpactSearch:
    """Each trial compiles a ruleset, so rules that seem idle are tried together, by halves."""

    matchup: Matchup
    selection: Selection
    odds: MatchupOdds
    budget: Budget
    deadline: float
    load: RulesetLoader
    finished: bool = True

    def weigh(self, rule_ids: Sequence[str]) -> Iterator[RuleImpact]:
        likely = [rule for rule in rule_ids if rule in self.odds.rules]
        for rule in likely:
            yield from self._bisect([rule])
        yield from self._bisect([rule for rule in rule_ids if rule not in likely])

    def _bisect(self, group: Sequence[str]) -> Iterator[RuleImpact]:
        if group and (self.odds.samples or monotonic() > self.deadline):
            self.finished = False
        if not (group and self.finished):
            return
        without = self._without(group)
        if without and without.samples:
            self.finished = False
        elif without and isclose(without.headline, self.odds.headline, abs_tol=1e-9):
            return
        elif len(group) == 1:
            by = self.odds.headline - without.headline if without else None
            yield RuleImpact(self.load(self.selection).rules[group[0]], by)
        else:
            yield from self._bisect(group[: len(group) // 2])
            yield from self._bisect(group[len(group) // 2 :])

    def _without(self, group: Sequence[str]) -> MatchupOdds | None:
        selection = Picker(self.selection).without(self.load(self.selection), group)
        try:
            return self.matchup.odds(self.load(selection), self.budget)
        except InputError:
            return None
