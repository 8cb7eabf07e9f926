"""This module gives the odds of one round of attacks, or one turn of shooting."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf

from wyrdhouse import combat
from wyrdhouse.combat import EngagedFighter, Fighter, State, Weapon, terms
from wyrdhouse.dice import Dice
from wyrdhouse.errors import InputError
from wyrdhouse.odds import explain
from wyrdhouse.odds.cautions import cautions
from wyrdhouse.odds.outcomes import check_same_rules, measure
from wyrdhouse.odds.results import USUAL, Attacks, Budget, StrikeOdds, repeats


def attack(
    attacker: Fighter,
    defender: Fighter,
    *,
    charging: bool = False,
    first_round: bool = False,
    budget: Budget = USUAL,
) -> StrikeOdds:
    """Return the odds of his attacks in one round, on an unhurt enemy who does not strike back.

    A charge is always a combat's first round.
    """
    check_same_rules(attacker, defender)
    own, enemy = attacker.fresh, defender.fresh
    if charging:
        own, enemy = after_a_charge(own, enemy)
    elif first_round:
        own, enemy = own.marked(terms.FIRST_ROUND.id), enemy.marked(terms.FIRST_ROUND.id)
    return attack_from_states(attacker, own, defender, enemy, budget)


def after_a_charge(charger: State, target: State) -> tuple[State, State]:
    return charger.marked(*terms.CHARGER_MARKS), target.marked(*terms.CHARGED_MARKS)


def attack_from_states(
    attacker: Fighter, own: State, defender: Fighter, enemy: State, budget: Budget
) -> StrikeOdds:
    pair = (EngagedFighter(attacker, (1,)), EngagedFighter(defender, (0,)))
    states = (own, enemy.marked(terms.DAZED.id))
    attacks, rules = explain.first_round(pair, states, [0])
    budget = replace(budget, samples=min(budget.samples, repeats(attacks, budget)))
    chances, samples = measure(budget, _after_attacks, pair, states)
    odds = StrikeOdds(states=chances, samples=samples)
    return explain.explained(odds, (attacker, defender), attacks, rules)


def _after_attacks(dice: Dice, pair: tuple[EngagedFighter, ...], states: tuple[State, ...]) -> str:
    return combat.fight_round(dice, pair, states, keeps_strikes=False).states[1].stance


def shot(
    shooter: Fighter,
    target: Fighter,
    distance: float,
    *,
    cover: bool = False,
    moved: bool = False,
    budget: Budget = USUAL,
) -> StrikeOdds:
    """Return the odds of a turn's shooting, with his first missile weapon that can fire."""
    check_same_rules(shooter, target)
    if not 0 <= distance < inf:
        raise InputError(f"the range is a number of inches from 0 up, not {distance:g}")
    if not shooter.missiles:
        cause = f"{shooter.name} has no missile weapon: list one, such as a bow"
        raise InputError(". ".join((cause, *cautions([shooter]))))
    own = shooter.fresh.marked(terms.MOVED.id) if moved else shooter.fresh
    weapons = shooter.missiles
    return shot_from_states(shooter, own, weapons, target, target.fresh, distance, cover, budget)


def shot_from_states(
    shooter: Fighter,
    own: State,
    weapons: Sequence[Weapon],
    target: Fighter,
    enemy: State,
    distance: float,
    cover: bool,
    budget: Budget,
) -> StrikeOdds:
    """Return the odds of a turn's shooting, with the first of those weapons that can fire."""
    facts = frozenset({terms.COVER.id} if cover else ())
    aims = (combat.aim(shooter, own, weapon, target, enemy, distance, facts) for weapon in weapons)
    aimed = next(filter(None, aims), None)
    if aimed is None:
        return StrikeOdds(states={enemy.stance: 1.0}, cautions=cautions((shooter, target)))
    chances, samples = measure(budget, _after_shots, aimed, own, enemy)
    attacks = [Attacks(shooter.name, target.name, aimed.shots, aimed.plan)]
    odds = StrikeOdds(states=chances, samples=samples)
    return explain.explained(odds, (shooter, target), attacks, aimed.rules)


def _after_shots(dice: Dice, aimed: combat.Aim, shooter: State, target: State) -> str:
    return combat.shoot(dice, aimed, shooter, target).harm.state.stance
