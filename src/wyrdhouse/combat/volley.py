"""One warrior's attacks on another, rolled together: hits, the parry, then each wound."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from wyrdhouse.combat import stats
from wyrdhouse.combat.blow import IMPOSSIBLE, Blow, Harm
from wyrdhouse.combat.fighter import Posture
from wyrdhouse.combat.hands import Weapon
from wyrdhouse.combat.plan import Plan, against, defence, plan_attack
from wyrdhouse.combat.state import OUT_OF_ACTION, State
from wyrdhouse.combat.wounds import ORDINARY, Landed, take_hit, take_hit_tersely
from wyrdhouse.dice import Dice

_UNPARRIABLE = 0
"""Stands for the die of a hit that no parry is compared with."""

Hits = tuple[tuple[int, bool, int], ...]
"""Each hit, sorted: the place of its blow, whether it wounds surely, and its die."""


class Parry(NamedTuple):
    attempts: int
    rerolls: bool
    wins_ties: bool
    any_hit: bool
    """The die is compared with every hit, not just the highest."""


@dataclass(frozen=True, eq=False)
class Throw:
    """The blows of a volley. `attacks` holds a place in `blows` for each die to hit."""

    blows: tuple[Blow, ...]
    attacks: tuple[int, ...]
    parry: Parry | None
    crush: tuple[int, Blow] | None
    """The attacker's lead in Strength, and the wound that it may cause."""

    @cached_property
    def dice(self) -> tuple[tuple["Throw", int], ...]:
        return tuple((self, place) for place in self.attacks)


@dataclass(frozen=True, eq=False)
class Volley:
    throw: Throw
    plans: tuple[Plan, ...]
    """One for each attack."""
    rules: frozenset[str]
    slays: bool
    """The target is past defending himself: no dice are needed."""


class Struck(NamedTuple):
    harm: Harm
    hits: int
    parried: int


_throw = lru_cache(maxsize=1024)(Throw)


@lru_cache(maxsize=512)
def plan_volley(
    attacker: Posture,
    weapons: tuple[Weapon, ...],
    defender: Posture,
    facts: frozenset[str],
    finished_by: str | None = None,
    may_parry: bool = True,
) -> Volley:
    """`weapons` has one entry for each attack. `finished_by` comes from the defender's state."""
    helpless = finished_by is not None
    plans = tuple(plan_attack(attacker, each, defender, facts, helpless) for each in weapons)
    blows = tuple(dict.fromkeys(plan.blow for plan in plans))
    rules = frozenset[str]().union(*(plan.rules for plan in plans))
    parry = None
    if may_parry and any(blow.parriable for blow in blows):
        parry, parry_rules = _plan_parry(attacker, defender, facts)
        rules |= parry_rules
    crush = None
    if attacker.value(stats.CRUSHES) and not helpless:
        lead = attacker.characteristic("S") - defender.characteristic("S")
        crush = lead, _crushing(blows[0])
    attacks = tuple(blows.index(plan.blow) for plan in plans)
    return Volley(_throw(blows, attacks, parry, crush), plans, rules, finished_by == "attack")


@lru_cache(maxsize=256)
def _crushing(blow: Blow) -> Blow:
    return replace(blow, wound=None, save=blow.save._replace(score=IMPOSSIBLE))


def _plan_parry(
    attacker: Posture, defender: Posture, facts: frozenset[str]
) -> tuple[Parry | None, frozenset[str]]:
    guard = defence(defender, against(defender, attacker) | facts)
    parry = None
    if guard(stats.PARRY) > 0 and guard(stats.PARRY_ATTEMPTS, 1) > 0:
        outclasses = guard.characteristic("WS") > attacker.characteristic("WS", facts)
        parry = Parry(
            guard(stats.PARRY_ATTEMPTS, 1),
            guard(stats.PARRY_REROLL) > 0,
            guard(stats.PARRY_TIES) > 0 or (outclasses and guard(stats.PARRY_TIES_BY_SKILL) > 0),
            guard(stats.PARRY_ANY) > 0,
        )
    return parry, frozenset(filter(defender.fighter.rules.house_rule, guard.rules))


def strike(
    dice: Dice, volley: Volley, target: State, may_be_critical: bool = True, terse: bool = False
) -> Struck:
    """If `terse`, the harm tells only his state and whether there was a critical hit."""
    if volley.slays:
        return Struck(Harm(_slain(target)), len(volley.plans), 0)
    return dice.step(_strike, volley.throw, target, may_be_critical, terse)


def _strike(dice: Dice, throw: Throw, target: State, may_be_critical: bool, terse: bool) -> Struck:
    landed, parried = dice.step(_land, throw)
    start = Harm(target, 0, None if may_be_critical else ORDINARY)
    harm = dice.fold(take_hit_tersely if terse else take_hit, start, landed)
    if not may_be_critical:
        harm = harm._replace(critical=None)
    hits = len(landed) + parried
    return Struck(harm, min(hits, 1), 0) if terse else Struck(harm, hits, parried)


def state_after(dice: Dice, throw: Throw | None, target: State) -> State:
    """A strike on which nothing else depends. With no throw, the target is slain outright."""
    if throw is None:
        return _slain(target)
    landed, _ = dice.step(_land, throw)
    return dice.fold(take_hit_tersely, Harm(target), landed).state if landed else target


def _slain(target: State) -> State:
    return State(0, OUT_OF_ACTION, target.marks, target.idle)


def _land(dice: Dice, throw: Throw) -> tuple[tuple[Landed, ...], int]:
    """The hits that stand, main hand first, and how many were parried."""
    hits: Hits = dice.fold(_roll_to_hit, (), throw.dice)
    if not hits:
        return (), 0
    scored = len(hits)
    if throw.parry:
        hits = _parry(dice, throw, throw.parry, hits)
    landed = tuple([Landed(throw.blows[place], surely) for place, surely, _ in hits])
    if throw.crush and len(landed) > 1:
        lead, crushing = throw.crush
        won = dice.d6(crushing.why.crush) + lead >= dice.d6(crushing.why.crush)
        landed = (Landed(crushing),) if won else ()
    return landed, scored - len(hits)


def _roll_to_hit(dice: Dice, hits: Hits, attack: tuple[Throw, int]) -> Hits:
    throw, place = attack
    blow, face = throw.blows[place], _UNPARRIABLE
    need = blow.hit
    if need and (need.score >= IMPOSSIBLE or (face := need.face(dice, blow.why.hit)) < need.score):
        return hits
    surely = blow.six_wounds and face == 6
    hit = (place, surely, face if throw.parry and blow.parriable else _UNPARRIABLE)
    if not hits and blow.hits_each == 1:
        return (hit,)
    grown = sorted((*hits, *[hit] * blow.hits_each))
    return _blurred(grown, hit, throw.parry) if throw.parry else tuple(grown)


def _blurred(hits: list[tuple[int, bool, int]], new: tuple[int, bool, int], parry: Parry) -> Hits:
    """Forget the dice that no parry could be compared with, so that equal throws merge."""
    alike = [at for at, hit in enumerate(hits) if hit[2] and hit[:2] == new[:2]]
    for at in alike[parry.attempts :] if parry.any_hit else alike[: -parry.attempts]:
        hits[at] = (new[0], new[1], _UNPARRIABLE)
    return tuple(sorted(hits))


def _parry(dice: Dice, throw: Throw, parry: Parry, hits: Hits) -> Hits:
    """Each die cancels the most dangerous hit that it may."""
    margin, why = int(parry.wins_ties), throw.blows[0].why.parry
    left = list(hits)
    faces = sorted((face for _, _, face in hits if face != _UNPARRIABLE), reverse=True)
    for highest in faces[: parry.attempts]:
        open_to_it = [hit for hit in left if hit[2] and (parry.any_hit or hit[2] == highest)]
        need = min((face for _, _, face in open_to_it), default=IMPOSSIBLE) + 1 - margin
        if need >= IMPOSSIBLE:
            continue
        die = dice.d6(why)
        if die < need and parry.rerolls:
            die = dice.d6(why)
        if beaten := [hit for hit in open_to_it if hit[2] < die + margin]:
            left.remove(max(beaten, key=lambda h: (h[1], throw.blows[h[0]].danger, -h[0], h[2])))
    return tuple(left)
