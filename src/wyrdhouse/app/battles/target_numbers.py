"""What one model needs to hurt another, as they both stand in a battle."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from wyrdhouse import combat, odds
from wyrdhouse.battle.actions import Refusal, Tag, usual_action
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.permissions import FORCED, action_refusal
from wyrdhouse.battle.sight_range import sight_range
from wyrdhouse.combat import stats, terms
from wyrdhouse.odds.strikes import after_a_charge, attack_from_states, shot_from_states

_FARTHEST = 100
"""No table is longer than so many inches."""
_BUDGET = odds.Budget(branches=5_000, samples=2_000)
"""The budget is small, since a player is waiting with dice in his hand."""


class ShotOdds(NamedTuple):
    """These are the odds of a shot at one range, in the open or at cover."""

    shots: int
    targets: list[combat.ExplainedScore]
    """These target numbers are not the same at every range and cover."""
    odds: odds.StrikeOdds


class RangeOdds(NamedTuple):
    inches: float
    cases: list[ShotOdds]
    """The first is in the open, and the second in cover."""


class AttackOdds(NamedTuple):
    label: str
    odds: odds.StrikeOdds
    """For shooting, these are at short range in the open."""
    ranges: Sequence[RangeOdds] = ()
    varying: frozenset[str] = frozenset()
    """The scores of these rolls are given by range and cover."""
    sight: float | None = None
    """He can see only so many inches, though his weapon would carry farther."""


def chances(model: Model, target: Model, *, moved: bool = False) -> list[AttackOdds]:
    """Return his attacks on the target. Only players know range and cover, so each is given."""
    if not model.standing or not target.present:
        return []
    found = (*_blows(model, target), *_shots(model, target, moved))
    return [each for each in found if each.odds.attacks]


def why_no_shot(model: Model, target: Model) -> Refusal | None:
    """Return why one who has a missile weapon may not shoot at that model."""
    shoot = usual_action(model.fighter.rules, Tag.SHOOT)
    return action_refusal(model, shoot, target, FORCED) if model.fighter.missiles else None


def _blows(model: Model, target: Model) -> Iterator[AttackOdds]:
    him, enemy = model.fighter, target.fighter
    is_charging = model.marked(terms.CHARGING)
    now = attack_from_states(him, model.state, enemy, target.state, _BUDGET)
    yield AttackOdds("Charging" if is_charging else "Close combat", now)
    if special := model.tally(stats.HAS_SPECIAL_ATTACK):
        own = model.state.marked(terms.SPECIAL_ATTACK.id)
        found = attack_from_states(him, own, enemy, target.state, _BUDGET)
        yield AttackOdds(special.parts[0].label, found)
    if not (
        model.foes or action_refusal(model, usual_action(him.rules, Tag.CHARGE), target, FORCED)
    ):
        charger, charged = after_a_charge(model.state, target.state)
        charge = attack_from_states(him, charger, enemy, charged, _BUDGET)
        if charge.states != now.states:
            yield AttackOdds("Charging", charge)


def _shots(model: Model, target: Model, moved: bool) -> Iterator[AttackOdds]:
    """Return the odds with each sort of weapon that he has ready."""
    him, sorts = model.fighter, dict[str, combat.Weapon]()
    for weapon in () if why_no_shot(model, target) else him.missiles:
        if combat.can_fire(him, model.state, weapon):
            sorts.setdefault(weapon.name, weapon)
    sight = sight_range(model, target, usual_action(him.rules, Tag.SHOOT))
    return (_shot(model, weapon, target, moved, sight) for weapon in sorts.values())


def _shot(
    model: Model, weapon: combat.Weapon, target: Model, moved: bool, sight: float
) -> AttackOdds:
    him, own = model.fighter, model.state.marked(terms.MOVED.id) if moved else model.state
    enemy = target.fighter
    reach = combat.weapon_range(him, model.state, weapon)
    short, long = min(reach / 2, sight), min(reach, sight)
    limits = sorted({short, long, *_changes_with_distance(him, own, weapon, target, long)})
    grid = {
        inches: [
            shot_from_states(him, own, [weapon], enemy, target.state, inches, cover, _BUDGET)
            for cover in (False, True)
        ]
        for inches in limits
    }
    for near, far in pairwise(limits):
        if list(map(_needs, grid[near])) == list(map(_needs, grid[far])):
            del grid[near]
    every = [each for row in grid.values() for each in row]
    scores = [{(t.roll, t.need) for t in _targets(each)} for each in every]
    varying = frozenset(roll for roll, _ in set.union(*scores) - set.intersection(*scores))

    def case(found: odds.StrikeOdds) -> ShotOdds:
        targets = [each for each in _targets(found) if each.roll in varying]
        return ShotOdds(sum(attack.number for attack in found.attacks), targets, found)

    ranges = [RangeOdds(inches, list(map(case, row))) for inches, row in grid.items()]
    label = "Shooting after a move" if moved else "Shooting"
    return AttackOdds(label, every[0], ranges, varying, sight if sight < reach else None)


def _changes_with_distance(
    him: combat.Fighter, own: combat.State, weapon: combat.Weapon, target: Model, reach: float
) -> list[float]:
    """Return the distances, to the half inch, beyond which a rule changes a shot."""
    distances = [half / 2 for half in range(1, int(2 * min(reach, _FARTHEST)) + 1)]
    if terms.DISTANCE.id not in him.rules.numbers:  # Only `within-initiative` can change it.
        initiative = him.in_action(own).characteristic("I")
        distances = [each for each in distances if initiative <= each < initiative + 1]
    aims = (combat.aim(him, own, weapon, target.fighter, target.state, d) for d in distances)
    shots = zip(distances, (each and (each.shots, each.plan.blow) for each in aims), strict=True)
    return [inches for (inches, near), (_, far) in pairwise(shots) if near != far]


def _targets(found: odds.StrikeOdds) -> list[combat.ExplainedScore]:
    return [target for attack in found.attacks for target in attack.plan.targets]


def _needs(found: odds.StrikeOdds) -> tuple[object, ...]:
    return [target.need for target in _targets(found)], round(found.out_of_action, 9)
