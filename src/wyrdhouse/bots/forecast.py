"""A forecast runs a rule's verbs down every branch of the dice, and adds up their worth.

It changes nothing. A `Judge` says what each verb that changes the game is worth.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import Any, Protocol, TypeVar

from wyrdhouse.dice import Dice, Enumerator, Option, Roll, RollLabel, Seeded
from wyrdhouse.dice.enumerated import OverBudgetError
from wyrdhouse.rules import Facts, Value
from wyrdhouse.rules.language import battle_effects, control
from wyrdhouse.rules.language.scope import Chain, Memory, Runnable, Scope
from wyrdhouse.rules.language.verb import Prospect, Verb, perform
from wyrdhouse.rules.targets import Target, Whom
from wyrdhouse.rules.when import Predicate

S = TypeVar("S")
T = TypeVar("T")

_BRANCHES, _SAMPLES = 150, 24
"""Verbs whose dice may fall in more ways than the first are rolled as often as the second."""


class Judge(Protocol):
    """A judge values verbs for one player, in a battle or between battles."""

    def is_ours(self, scope: "ForecastScope[Any]") -> bool:
        """Tell whether the subject `to` is that player's."""

    def worth(self, verb: Value, scope: "ForecastScope[Any]") -> float:
        """Return what a verb brings him, on this branch of the scope's dice."""

    def chance(self, verb: Value, scope: "ForecastScope[Any]") -> float:
        """Return the chance that a test is passed, or that hits wound."""


def foresee(prospect: Prospect, judge: Judge) -> float:
    """Return what the verbs of an option or an action are expected to bring."""
    origin = prospect.scope
    scope = ForecastScope(
        he=origin.he,
        other=origin.other,
        to=origin.to,
        rule=origin.rule,
        label=origin.label,
        terms=origin.terms,
        memory=origin.memory,
        chain=Chain(),
        origin=origin,
        valuer=judge,
        branch=Seeded(0),
    )
    with scope.chain.link(scope):  # The limits on a chain then bound the whole forecast.
        return round(scope.expect(prospect.verbs), 9)  # Options of equal worth must tie.


@dataclass(frozen=True, kw_only=True)
class ForecastScope(Scope[S]):
    """It reads the game through the scope in which the verbs would run, and throws its own dice."""

    origin: Scope[S]
    valuer: Judge
    branch: Dice
    gains: list[float] = field(default_factory=list)
    """These are the worths of the verbs that have run on this branch."""

    @property
    def real(self) -> Scope[S]:
        """Return the scope in which a verb would run. It is only to be read."""
        return replace(self.origin, he=self.he, other=self.other, to=self.to)

    def expect(self, verbs: Sequence[Verb]) -> float:
        return self._mean(lambda scope: perform(verbs, scope)) if verbs else 0

    def _mean(self, run: Callable[["ForecastScope[S]"], object]) -> float:
        def on_one_branch(dice: Dice) -> float:
            trial = replace(self, branch=dice, gains=[], memory=Memory({**self.memory.numbers}))
            run(trial)
            return sum(trial.gains)

        try:
            odds = Enumerator(_BRANCHES).odds(on_one_branch)
        except OverBudgetError:
            dice = Seeded(0)
            return fmean(on_one_branch(dice) for _ in range(_SAMPLES))
        return sum(worth * chance for worth, chance in odds.items())

    def run(self, verb: Runnable) -> None:
        """Each verb is weighed by itself, so that branches add up rather than multiply."""
        if isinstance(verb, control.RollDice):  # Later verbs may name its score.
            verb.run(self)
        else:
            self.gains.append(self._mean(lambda scope: scope.weigh(verb)))

    def weigh(self, verb: Runnable) -> None:
        match verb:
            case control.TakeTest():
                passes = self.valuer.chance(verb, self)
                self.gains.append(passes * self.expect(verb.passed))
                self.gains.append((1 - passes) * self.expect(verb.failed))
            case battle_effects.InflictHits() if verb.wounded:
                self.apply(verb)
                self.gains.append(self.valuer.chance(verb, self) * self.expect(verb.wounded))
            case control.Cancel():
                self.apply(verb)
            case _:
                verb.run(self)

    def apply(self, verb: Value) -> bool:
        self.gains.append(self.valuer.worth(verb, self))
        return True

    def choose(self, why: RollLabel, options: Sequence[Option[T]]) -> T:
        """Each player is expected to pick what is best for himself."""
        sign = 1 if self.valuer.is_ours(self) else -1

        def worth(value: object) -> float:
            if isinstance(value, Prospect) and isinstance(value.scope, ForecastScope):
                return sign * value.scope.expect(value.verbs)
            return 0

        return max((option.value for option in options), key=worth)

    def holds(self, condition: Predicate) -> bool:
        """A condition with no dice in it is judged by the game, which knows more terms."""
        if condition.is_always:
            return True
        if any(isinstance(each, Roll | Target) for each in condition.operands()):
            return super().holds(condition)
        return replace(self.real, memory=self.memory).holds(condition)

    @property
    def dice(self) -> Dice:
        return self.branch

    @property
    def aimed_at(self) -> S | None:
        return self.real.aimed_at

    def say(self, text: str) -> None:
        """Nobody is told of what only might happen."""

    def option(self, subject: S) -> Option[S]:
        return self.origin.option(subject)

    def facts_of(self, subject: S) -> Facts:
        return self.real.facts_of(subject)

    def number_of(self, subject: S, name: str) -> float:
        return self.real.number_of(subject, name)

    def candidates(self, whom: Whom) -> Sequence[S]:
        return self.real.candidates(whom)

    def near(self, among: Sequence[S], target: Target, inches: float | None) -> Sequence[S]:
        return self.real.near(among, target, inches)

    def entry(self, ref: str) -> Value | None:
        return self.origin.entry(ref)

    def allows(self, verb: Value) -> bool:
        return self.real.allows(verb)
