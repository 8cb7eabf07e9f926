"""The odds of one round of attacks, or one turn of shooting."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import TypeVarTuple

from wyrdhouse import combat
from wyrdhouse.combat import Engaged, Fighter, State, Weapon, terms
from wyrdhouse.dice import Dice, Enumerator, Seeded
from wyrdhouse.dice.enumerated import OverBudgetError
from wyrdhouse.errors import InputError
from wyrdhouse.odds.explain import first_round as explain
from wyrdhouse.odds.explain import left_out
from wyrdhouse.odds.results import USUAL, Attacks, Budget, StrikeOdds

Args = TypeVarTuple("Args")


def attack(
    attacker: Fighter,
    defender: Fighter,
    *,
    charging: bool = False,
    first_round: bool = False,
    states: tuple[State, State] | None = None,
    budget: Budget = USUAL,
) -> StrikeOdds:
    """All his attacks in one round, on an enemy who does not strike back.

    A charge is always a combat's first round. Both are unhurt, unless their `states` are given.
    """
    own, enemy = states or (attacker.fresh, defender.fresh)
    enemy = enemy.marked(terms.DAZED.id)
    if charging:
        own, enemy = own.marked(terms.CHARGING.id), enemy.marked(terms.CHARGED.id)
    if charging or first_round:
        own, enemy = own.marked(terms.FIRST_ROUND.id), enemy.marked(terms.FIRST_ROUND.id)
    pair = (Engaged(attacker, (1,)), Engaged(defender, (0,)))
    attacks, rules = explain(pair, (own, enemy), [0])
    budget = budget._replace(samples=min(budget.samples, budget.repeats(attacks)))
    chances, samples = measure(budget, _after_attacks, pair, (own, enemy))
    return StrikeOdds(
        states=chances,
        samples=samples,
        attacks=attacks,
        rules=rules,
        left_out=left_out((attacker, defender)),
    )


def _after_attacks(dice: Dice, pair: tuple[Engaged, ...], states: tuple[State, ...]) -> str:
    return combat.fight_round(dice, pair, states, told=False).states[1].stance


def shot(
    shooter: Fighter,
    target: Fighter,
    distance: float,
    *,
    cover: bool = False,
    moved: bool = False,
    states: tuple[State, State] | None = None,
    budget: Budget = USUAL,
) -> StrikeOdds:
    """A turn's shooting with his first missile weapon that can fire. Beyond range, it misses."""
    if not 0 <= distance < float("inf"):
        raise InputError(f"the range is a number of inches from 0 up, not {distance:g}")
    if not shooter.missiles:
        raise InputError(f"{shooter.name} has no missile weapon: list one, such as a bow")
    state, enemy = states or (shooter.fresh, target.fresh)
    state = state.marked(terms.MOVED.id) if moved else state
    facts = frozenset({terms.COVER.id} if cover else ())

    def aim(weapon: Weapon) -> combat.Aim | None:
        return combat.aim(shooter, state, weapon, target, enemy, distance, facts)

    aimed = next(filter(None, map(aim, shooter.missiles)), None)
    if aimed is None:
        return StrikeOdds(states={enemy.stance: 1.0})
    chances, samples = measure(budget, _after_shots, aimed, state, enemy)
    return StrikeOdds(
        states=chances,
        samples=samples,
        attacks=(Attacks(shooter.name, target.name, aimed.shots, aimed.plan),),
        rules=aimed.rules,
        left_out=left_out((shooter, target)),
    )


def _after_shots(dice: Dice, aimed: combat.Aim, shooter: State, target: State) -> str:
    return combat.shoot(dice, aimed, shooter, target).harm.state.stance


def measure(
    budget: Budget, step: Callable[[Dice, *Args], str], *args: *Args
) -> tuple[Mapping[str, float], int | None]:
    try:
        return Enumerator(budget.branches).odds(step, *args), None
    except OverBudgetError:
        dice = Seeded(budget.seed)
        seen = Counter(step(dice, *args) for _ in range(budget.samples))
        return {state: count / budget.samples for state, count in seen.items()}, budget.samples
