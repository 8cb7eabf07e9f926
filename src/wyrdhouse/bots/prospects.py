"""What a fight or a shot is likely to bring, by the exact odds under the active rules.

The unit is a common warrior put out of action.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from wyrdhouse.battle import terms as situation
from wyrdhouse.battle.view import Figure
from wyrdhouse.combat import (
    KNOCKED_DOWN,
    Aim,
    Engaged,
    Fighter,
    Hit,
    State,
    aim,
    fears,
    fight_round,
    shoot,
    suffer,
    terms,
    weapon_range,
)
from wyrdhouse.dice import TWO_D6, Enumerator
from wyrdhouse.warband.prices import model_cost

_REMEMBERED = 1 << 15
_DOWN, _DAZED, _WOUNDED = 0.25, 0.45, 0.6
"""The share of a warrior that is lost when he is knocked down, stunned or at his last Wound."""
_PASSING = frozenset(
    term.id
    for term in (
        situation.ENGAGED, situation.HELD, situation.HIDDEN, situation.RALLIED, situation.FELL,
        situation.FAILED_CHARGE, situation.MOVE_SPENT, situation.SHOT_SPENT, situation.ELEVATED,
        terms.INDOORS, terms.UNLOADED,
    )
).union(terms.TURN_MARKS, terms.ROUND_MARKS)  # fmt: skip


class Match(NamedTuple):
    """A warrior without what will have passed by the next turn, so that odds can be reused."""

    fighter: Fighter
    state: State

    @staticmethod
    def of(figure: Figure) -> "Match":
        return _match(figure.fighter, figure.state)


@lru_cache(_REMEMBERED)
def _match(fighter: Fighter, state: State) -> Match:
    ground = situation.ON.of("")
    lasting = frozenset(mark for mark in state.marks - _PASSING if not mark.startswith(ground))
    return Match(fighter, State(state.wounds, state.stance, lasting))


class Exchange(NamedTuple):
    dealt: float
    taken: float

    @property
    def net(self) -> float:
        return self.dealt - self.taken


@lru_cache(_REMEMBERED)
def worth(fighter: Fighter) -> float:
    """Every body counts alike toward a rout, so a dear warrior is worth less than his price."""
    return 0.75 + model_cost(fighter.sheet, starting=False) / 160


def spent(fighter: Fighter, state: State) -> float:
    """How much of him is lost, from 0 to 1."""
    if state.out:
        return 1.0
    wounds = max(1, fighter.fresh.wounds)
    hurt = _WOUNDED * (wounds - max(1, state.wounds)) / wounds
    down = 0.0 if state.standing else _DOWN if state.stance == KNOCKED_DOWN else _DAZED
    return hurt + (1 - hurt) * down


def _loss(who: Match, outcomes: Iterable[tuple[State, float]]) -> float:
    after = sum(spent(who.fighter, state) * chance for state, chance in outcomes)
    return (after - spent(*who)) * worth(who.fighter)


@lru_cache(_REMEMBERED)
def _round(one: Match, other: Match, charging: bool) -> Exchange:
    states = one.state, other.state
    if charging:
        first = terms.FIRST_ROUND.id
        states = (
            one.state.marked(first, terms.CHARGING.id),
            other.state.marked(first, terms.CHARGED.id),
        )
    combat = Engaged(one.fighter, (1,)), Engaged(other.fighter, (0,))
    rounds = Enumerator().odds(fight_round, combat, states, False).items()
    return Exchange(
        dealt=_loss(other, ((fought.states[1], chance) for fought, chance in rounds)),
        taken=_loss(one, ((fought.states[0], chance) for fought, chance in rounds)),
    )


@lru_cache(_REMEMBERED)
def charge(charger: Match, target: Match) -> Exchange:
    """The round of a charge, and the one after it if the target is likely to be there still."""
    first = _round(charger, target, True)
    if not target.state.standing:
        return first
    goes_on = max(
        0.0, 1 - first.dealt / worth(target.fighter) - first.taken / worth(charger.fighter)
    )
    later = _round(charger, target, False)
    return Exchange(first.dealt + goes_on * later.dealt, first.taken + goes_on * later.taken)


@lru_cache(_REMEMBERED)
def nerve(charger: Match, target: Match) -> float:
    """The chance that he dares to charge."""
    if not fears(*charger, *target):
        return 1.0
    leadership = charger.fighter.profile.Ld
    return sum(chance for score, chance in TWO_D6.chances().items() if score <= leadership)


@lru_cache(_REMEMBERED)
def shot(aimed: Aim, target: Match) -> float:
    shooter = Match(aimed.shooter.fighter, aimed.shooter.fighter.fresh)
    shots = Enumerator().odds(shoot, aimed, shooter.state, target.state).items()
    backfire = _loss(shooter, ((fired.shooter, chance) for fired, chance in shots))
    return _loss(target, ((fired.harm.state, chance) for fired, chance in shots)) - backfire


@lru_cache(_REMEMBERED)
def hit(harm: Hit, target: Match) -> float:
    outcomes = Enumerator().odds(suffer, *target, harm).items()
    return _loss(target, ((harmed.state, chance) for harmed, chance in outcomes))


@lru_cache(_REMEMBERED)
def longest_range(shooter: Match) -> float:
    return max((weapon_range(*shooter, each) for each in shooter.fighter.missiles), default=0.0)


@lru_cache(_REMEMBERED)
def fire(shooter: Match, target: Match, moved: bool) -> tuple[float, ...]:
    """A turn's shooting, by `3 * sight + band`. The bands are short, long and out of range."""
    reach = longest_range(shooter)
    state = shooter.state.marked(terms.MOVED.id) if moved else shooter.state
    values = [0.0, 0.0, 0.0]
    for facts in (frozenset({terms.COVER.id}), frozenset[str]()):
        for inches in (reach / 2, reach):
            aims = (
                aim(shooter.fighter, state, weapon, *target, inches, facts)
                for weapon in shooter.fighter.missiles
            )
            values.append(
                max((shot(each, target) / _turns(each) for each in aims if each), default=0.0)
            )
        values.append(0.0)
    return tuple(values)


def _turns(aimed: Aim) -> float:
    """What a slow reload divides a weapon's worth by. The first shot is not kept waiting."""
    return 1.5 if aimed.wait else 1.0
