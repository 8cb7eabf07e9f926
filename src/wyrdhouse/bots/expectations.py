"""These functions give the expected losses of a fight or a shot, by the exact odds.

The unit is a common warrior put out of action.
"""

from collections.abc import Iterable, Mapping
from itertools import product
from typing import NamedTuple

from wyrdhouse.battle.morale import LEADERSHIP_RANGE
from wyrdhouse.battle.report import SCENARIO
from wyrdhouse.battle.scenarios import SCENARIOS
from wyrdhouse.battle.table import Sight
from wyrdhouse.battle.view import PublicModel
from wyrdhouse.combat import (
    STUNNED,
    Aim,
    Fighter,
    Hit,
    State,
    Weapon,
    aim,
    can_fire,
    roll_injury,
    shoot,
    stats,
    suffer,
    terms,
    weapon_range,
)
from wyrdhouse.combat import fighter as fighter_of
from wyrdhouse.combat.strike import free_strike, plan_free_strike
from wyrdhouse.dice import Enumerator
from wyrdhouse.memo import clearable_cache
from wyrdhouse.odds.fights import quick_duel
from wyrdhouse.odds.results import Budget
from wyrdhouse.odds.rounds import face_charge
from wyrdhouse.odds.strikes import reacts_in_a_round, round_odds
from wyrdhouse.rules import Ruleset, Stat
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.warband.prices import model_cost
from wyrdhouse.warband.profile import STATS

BANDS = 3
"""A target is at short range, at long range or out of range."""
SHOT_KINDS = BANDS * len(Sight)

_REMEMBERED = 8192
_DOWN, _DAZED, _WOUNDED = 0.25, 0.45, 0.6
"""These shares of a warrior are lost when he is knocked down, stunned or at his last Wound."""
_A_BODY, _A_CROWN, _A_LEADER = 0.82, 1 / 200, 0.6
_SLOW = 1.5
"""A slow reload divides a weapon's worth by this. Its first shot is not kept waiting."""
_FIGHTING_STATS = (*STATS.values(), *(s for s in vars(stats).values() if isinstance(s, Stat)))
_QUICK = Budget(states=100, branches=20_000)
_LASTING = frozenset({terms.SOBERED.id, terms.STUPEFIED.id})


@per_ruleset(1024, clearable_cache)
def without_scenario(who: Fighter) -> Fighter:
    """Drop a scenario that changes no number of a fight, so that his odds serve in all of them."""
    extras, of_scenario = who.extras, SCENARIOS.ref("")
    scenarios = tuple(ref for ref in extras.gained if ref.startswith(of_scenario))
    if any(map(who.rules.trait_set(scenarios, alone=True).parts, _FIGHTING_STATS)):
        return who
    gained = tuple(ref for ref in extras.gained if ref not in scenarios)
    facts = frozenset(fact for fact in extras.facts if not fact.startswith(SCENARIO.of("")))
    return fighter_of(who.sheet, *extras._replace(gained=gained, facts=facts))


class Combatant(NamedTuple):
    """A combatant leaves out the marks that pass by the next turn, so that odds can be reused."""

    fighter: Fighter
    state: State

    @property
    def rules(self) -> Ruleset:
        return self.fighter.rules

    @staticmethod
    def of(figure: PublicModel) -> "Combatant":
        wounds, stance, marks, _ = figure.state
        return Combatant(without_scenario(figure.fighter), State(wounds, stance, marks & _LASTING))

    @staticmethod
    def fresh(fighter: Fighter) -> "Combatant":
        return Combatant(fighter, fighter.fresh)


class ExpectedLosses(NamedTuple):
    dealt: float
    taken: float

    @property
    def net(self) -> float:
        return self.dealt - self.taken


@per_ruleset(512, clearable_cache)
def worth(fighter: Fighter) -> float:
    """Every body counts alike toward a rout, so a dear warrior is worth less than his price."""
    leads = fighter.effective(fighter.fresh).value(LEADERSHIP_RANGE) > 0
    return _A_BODY + model_cost(fighter.sheet, starting=False) * _A_CROWN + leads * _A_LEADER


def share_lost(fighter: Fighter, state: State) -> float:
    """Return how much of him is lost, from 0 to 1."""
    if state.out:
        return 1.0
    wounds = max(1, fighter.fresh.wounds)
    hurt = _WOUNDED * (wounds - max(1, state.wounds)) / wounds
    is_senseless = fighter.charts.stances[state.stance].finished_by == "attack"
    down = 0.0 if state.standing else _DAZED if is_senseless else _DOWN
    return hurt + (1 - hurt) * down


def _loss(who: Combatant, outcomes: Iterable[tuple[State, float]]) -> float:
    after = sum(share_lost(who.fighter, state) * chance for state, chance in outcomes)
    return (after - share_lost(*who)) * worth(who.fighter)


@per_ruleset(_REMEMBERED, clearable_cache)
def blows(one: Combatant, other: Combatant, charging: bool = False) -> ExpectedLosses:
    """Return the expected losses of one round of close combat."""
    if not charging and one.fighter.name > other.fighter.name:
        return ExpectedLosses(*reversed(blows(other, one)))
    odds = round_odds(one, other, charging=charging)
    dealt, taken = _losses(one, other, odds)
    if not reacts_in_a_round(one.fighter, other.fighter):
        return ExpectedLosses(dealt, taken)
    return ExpectedLosses(
        dealt
        + _share_short_of_falling(one, 0, odds) * _cost_of_felling(other.fighter, one.fighter),
        taken
        + _share_short_of_falling(other, 1, odds) * _cost_of_felling(one.fighter, other.fighter),
    )


def _share_short_of_falling(
    who: Combatant, place: int, odds: Mapping[tuple[State, ...], float]
) -> float:
    """Return the share of him that a round is expected to take, where it leaves him alive."""
    alive = ((states[place], chance) for states, chance in odds.items() if not states[place].out)
    return sum((share_lost(who.fighter, state) - share_lost(*who)) * p for state, p in alive)


@per_ruleset(_REMEMBERED, clearable_cache)
def _cost_of_felling(by: Fighter, victim: Fighter) -> float:
    """Return what he suffers for putting the other out of action, as when that one explodes."""
    killer, helpless = Combatant.fresh(by), Combatant(victim, State(0, STUNNED))
    quiet = Combatant(by, by.fresh.marked(terms.DAZED.id))
    with_blows, without = (round_odds(each, helpless) for each in (killer, quiet))
    return _losses(killer, helpless, with_blows).taken - _losses(killer, helpless, without).taken


def _losses(
    one: Combatant, other: Combatant, odds: Mapping[tuple[State, ...], float]
) -> ExpectedLosses:
    return ExpectedLosses(
        dealt=_loss(other, ((states[1], chance) for states, chance in odds.items())),
        taken=_loss(one, ((states[0], chance) for states, chance in odds.items())),
    )


@per_ruleset(_REMEMBERED, clearable_cache)
def worth_of_striking(one: Combatant, other: Combatant) -> float:
    """Return the harm that he deals, less any that his own blows bring on him."""
    if not reacts_in_a_round(one.fighter, other.fighter):
        return blows(one, other).dealt
    unanswered = Combatant(other.fighter, other.state.marked(terms.DAZED.id))
    return blows(one, other).dealt - _losses(one, other, round_odds(one, unanswered)).taken


@per_ruleset(_REMEMBERED, clearable_cache)
def edge(changed: Combatant, before: Fighter, enemy: Fighter) -> float:
    """Return what a change to him gains in a round against that enemy.

    If it gains nothing there, as fear does not, it is judged by whole fights. Rules with choices
    are left out, since the change may be one of their options.
    """
    rival, was = Combatant.fresh(enemy), Combatant(before, changed.state)
    wounds = max(1, was.state.wounds + changed.fighter.fresh.wounds - before.fresh.wounds)
    now = Combatant(changed.fighter, changed.state._replace(wounds=wounds))
    with_it, without = (
        _losses(each, rival, round_odds(each, rival, takes_choices=False)) for each in (now, was)
    )
    return round(with_it.net - without.net, 9) or edge_in_duels(changed.fighter, before, enemy)


def edge_in_duels(changed: Fighter, before: Fighter, enemy: Fighter) -> float:
    """Return what a change adds to his chance of winning, if a whole fight is quick to solve.

    A fight that is too big uses up the whole budget, so none is tried after the first of those.
    """
    if (was := _wins(before, enemy)) is None or (now := _wins(changed, enemy)) is None:
        return 0
    return round(now - was, 9)


@per_ruleset(1024, clearable_cache)
def _wins(who: Fighter, enemy: Fighter) -> float | None:
    charging = quick_duel(who, enemy, _QUICK)
    charged = charging and quick_duel(enemy, who, _QUICK)
    return (charging.first + charged.second) / 2 if charging and charged else None


@per_ruleset(_REMEMBERED, clearable_cache)
def charge(charger: Combatant, target: Combatant) -> ExpectedLosses:
    """Return the expected losses of a charge, and of the next round if both are still there."""
    first = blows(charger, target, charging=True)
    if not target.state.standing:
        return first
    goes_on = max(
        0.0, 1 - first.dealt / worth(target.fighter) - first.taken / worth(charger.fighter)
    )
    later = blows(charger, target)
    return ExpectedLosses(first.dealt + goes_on * later.dealt, first.taken + goes_on * later.taken)


@per_ruleset(_REMEMBERED, clearable_cache)
def being_charged(own: Combatant, enemy: Combatant) -> float:
    """Return the cost of being charged: a bad fight, and half the worth of striking first."""
    if not enemy.state.standing:
        return 0.0
    theirs = charge(enemy, own).net
    return max(0.0, charge(own, enemy).net + theirs) / 2 + max(0.0, theirs) * _chance_to_pass_fear(
        enemy, own
    )


def _chance_to_pass_fear(own: Combatant, enemy: Combatant) -> float:
    states = Enumerator().odds(face_charge, *own, *enemy)
    return sum(chance for state, chance in states.items() if terms.AFRAID.id not in state.marks)


def shot(aimed: Aim, target: Combatant) -> float:
    """A weapon's best shot is worked out exactly, and its others in proportion to their hits."""
    per_hit = _loss_per_hit(aimed.shooter.fighter, aimed.guns[0], target)
    return _volley(target, aimed) if per_hit is None else per_hit * aimed.shots * aimed.chance


@per_ruleset(_REMEMBERED, clearable_cache)
def _loss_per_hit(shooter: Fighter, weapon: Weapon, target: Combatant) -> float | None:
    best = aim(shooter, shooter.fresh, weapon, *target, 0.0)
    return _volley(target, best) / (best.shots * best.chance) if best and best.chance else None


@per_ruleset(_REMEMBERED, clearable_cache)
def _volley(target: Combatant, aimed: Aim) -> float:
    shooter = Combatant.fresh(aimed.shooter.fighter)
    shots = Enumerator().odds(shoot, aimed, shooter.state, target.state).items()
    backfire = _loss(shooter, ((fired.shooter, chance) for fired, chance in shots))
    return _loss(target, ((fired.harm.state, chance) for fired, chance in shots)) - backfire


@per_ruleset(_REMEMBERED, clearable_cache)
def hit(target: Combatant, harm: Hit) -> float:
    outcomes = Enumerator().odds(suffer, *target, harm).items()
    return _loss(target, ((harmed.state, chance) for harmed, chance in outcomes))


@per_ruleset(_REMEMBERED, clearable_cache)
def chance_to_wound(target: Combatant, harm: Hit) -> float:
    return sum(p for harmed, p in Enumerator().odds(suffer, *target, harm).items() if harmed.wounds)


@per_ruleset(_REMEMBERED, clearable_cache)
def injury(target: Combatant, bonus: int, at_worst: str | None) -> float:
    return _loss(target, Enumerator().odds(roll_injury, *target, bonus, at_worst).items())


@per_ruleset(_REMEMBERED, clearable_cache)
def free_blows(by: Combatant, target: Combatant, attacks: int, automatic: bool) -> float:
    own, enemy = (each.fighter.in_action(each.state) for each in (by, target))
    plan = plan_free_strike(own, enemy, target.state, attacks, automatic=automatic)
    results = Enumerator().odds(free_strike, plan, target.state, automatic).items()
    return _loss(target, ((result.harm.state, chance) for result, chance in results))


def change(target: Combatant, state: State) -> float:
    """Return the loss of his coming to be in that state."""
    return _loss(target, [(state, 1)])


def is_loaded(figure: PublicModel) -> bool:
    fighter, state = figure.fighter, figure.state
    return any(can_fire(fighter, state, weapon) for weapon in fighter.missiles)


@per_ruleset(512, clearable_cache)
def longest_range(shooter: Fighter) -> float:
    return max((weapon_range(shooter, shooter.fresh, w) for w in shooter.missiles), default=0.0)


@per_ruleset(_REMEMBERED, clearable_cache)
def fire(shooter: Fighter, target: Fighter) -> tuple[tuple[float, ...], tuple[float, ...]]:
    """Return the worth of his shots if he stands and if he moves, by `BANDS * sight + band`."""
    reach, values = longest_range(shooter), [0.0] * (2 * SHOT_KINDS)
    for weapon in {weapon.ref: weapon for weapon in shooter.missiles}.values():
        for moved, sight, band in product((0, 1), (Sight.CLEAR, Sight.COVER), (0, 1)):
            state = shooter.fresh.marked(terms.MOVED.id) if moved else shooter.fresh
            facts = frozenset({terms.COVER.id} if sight is Sight.COVER else ())
            aimed = aim(shooter, state, weapon, target, target.fresh, reach / (2 - band), facts)
            if aimed:
                value = shot(aimed, Combatant.fresh(target)) / (_SLOW if aimed.wait else 1)
                cell = SHOT_KINDS * moved + BANDS * sight + band
                values[cell] = max(values[cell], value)
    return tuple(values[:SHOT_KINDS]), tuple(values[SHOT_KINDS:])
