"""This module deals the harm that comes outside a round or a shot, as from a fall or a spell."""

from dataclasses import replace

from wyrdhouse.combat import stats
from wyrdhouse.combat.attacks import IN_MELEE
from wyrdhouse.combat.blow import Harm, Injury, LandedHit
from wyrdhouse.combat.fighter import Fighter
from wyrdhouse.combat.hands import FIST
from wyrdhouse.combat.plan import Hit, plan_attack, plan_hit
from wyrdhouse.combat.state import KNOCKED_DOWN, STUNNED, State
from wyrdhouse.combat.wounds import injure, laid_low, take_hit
from wyrdhouse.dice import Dice

_AN_INJURY = Hit(0, "Injury")


def _injury_of(who: Fighter, state: State) -> Injury:
    """Return how his injury rolls are read when nobody causes them."""
    return plan_hit(who.in_action(state), _AN_INJURY).blow.injury


def suffer(dice: Dice, who: Fighter, state: State, hit: Hit) -> Harm:
    """Resolve hits that need no roll to hit."""
    blow = plan_hit(who.in_action(state), hit).blow
    return dice.fold(take_hit, Harm(state), [LandedHit(blow)] * hit.count)


def parting_blow(dice: Dice, by: Fighter, by_state: State, on: Fighter, state: State) -> Harm:
    """Resolve one automatic hit with his main weapon, as on an enemy who breaks from combat."""
    own = by.in_action(by_state)
    weapon = own.grip.weapons[0] if own.grip.weapons else FIST
    blow = plan_attack(own, weapon, on.in_action(state), IN_MELEE).blow
    return take_hit(dice, Harm(state), LandedHit(blow))


def roll_injury(
    dice: Dice, who: Fighter, state: State, bonus: int = 0, at_worst: str | None = None
) -> State:
    """Roll for injury, whatever Wounds he has left."""
    injury = _injury_of(who, state)
    stance = injure(dice, replace(injury, bonus=injury.bonus + bonus), 1, None)
    worst = who.charts.stances[at_worst or stance].id
    if at_worst and who.charts.worse(stance, worst) != worst:
        return lay_low(who, state, worst)
    return laid_low(state, stance, injury)


def lay_low(who: Fighter, state: State, stance: str) -> State:
    """Return his state once he is put in that stance without an injury roll."""
    if stance == STUNNED and who.in_action(state).value(stats.NEVER_STUNNED):
        stance = KNOCKED_DOWN
    return laid_low(state, stance, _injury_of(who, state))
