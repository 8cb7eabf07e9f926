"""A round of close combat among any number of warriors."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from wyrdhouse.combat import stats, terms
from wyrdhouse.combat.blow import Harm
from wyrdhouse.combat.fighter import Fighter, Posture
from wyrdhouse.combat.hands import Weapon
from wyrdhouse.combat.harm import suffer
from wyrdhouse.combat.order import IN_MELEE, Swing, Timing, routine
from wyrdhouse.combat.plan import Hit, against
from wyrdhouse.combat.state import FOR_THE_BATTLE, OUT_OF_ACTION, STANDING, State, end_round
from wyrdhouse.combat.volley import Volley, plan_volley, strike
from wyrdhouse.dice import Dice, Roll, Why
from wyrdhouse.rules import Stat

_DAZED = terms.DAZED.id


class Engaged(NamedTuple):
    """A warrior in a combat. Others are named by their places in it."""

    fighter: Fighter
    foes: tuple[int, ...]
    """The enemies that he touches. He strikes the first who stands, or else the first who lives."""
    split: tuple[int, ...] = ()
    """Attacks set aside for his second foe, his third, and so on."""
    near: tuple[int, ...] = ()
    """Others, friends too, whom a sweeping weapon catches."""


class Strike(NamedTuple):
    by: int
    on: int
    weapons: tuple[str, ...]
    """One name for each attack."""
    hits: int
    parried: int
    harm: Harm
    rules: frozenset[str]


class Round(NamedTuple):
    states: tuple[State, ...]
    strikes: tuple[Strike, ...] = ()


Reaction = Callable[[Strike, tuple[State, ...]], Sequence[State]]


class _Go:
    """Attacks that one warrior rolls together."""

    def __init__(
        self, by: int, swings: Sequence[Swing], foes: tuple[int, ...], rules: frozenset[str]
    ) -> None:
        self.bit = 0
        self.by = by
        self.weapons: tuple[Weapon, ...] = tuple(swing.weapon for swing in swings)
        self.timing, self.facts = swings[0].timing, swings[0].facts
        self.foes = foes
        self.rules = rules
        self.volleys: dict[tuple[int, str, bool], Volley] = {}


class _Phase(NamedTuple):
    """The round so far. The numbers are sets of bits."""

    states: tuple[State, ...]
    gone: int = 0
    scored_critical: int = 0
    tried_parry: int = 0
    felled: int = 0
    """Who put whom down in this round, which he cannot exploit."""
    strikes: tuple[Strike, ...] = ()


class Schedule:
    """The order of a round's blows. Goes that share a timing roll off."""

    def __init__(self, combat: tuple[Engaged, ...], postures: tuple[Posture, ...], told: bool):
        self.combat = combat
        self.postures = postures
        self.told = told
        self.contact = self._hits(stats.CONTACT_HIT)
        self.backlash = self._hits(stats.BACKLASH)
        self.used_up = [
            (place, weapon.index)
            for place, posture in enumerate(postures)
            for weapon in posture.grip.weapons
            if weapon.value(stats.ONCE_A_BATTLE, posture.facts)
        ]
        self.goes = [go for place in range(len(combat)) for go in self._goes(place)]
        tiers = defaultdict(list)
        for number, go in enumerate(self.goes):
            go.bit = 1 << number
            tiers[go.timing].append(go)
        self.turns = [
            (self, tuple(tiers[timing]))
            for timing in sorted(tiers, reverse=True)
            for _ in tiers[timing]
        ]
        is_exchange = len(combat) == 2 and len({go.by for go in self.goes}) == len(self.goes)
        self.is_simple = is_exchange and not (told or self.contact or self.backlash)
        """No blow depends on how an earlier one fell, only on the state that it left."""

    def _hits(self, stat: Stat) -> dict[int, Hit]:
        """A trait held twice gives two hits."""
        tallies = {p: who.tally(stat) for p, who in enumerate(self.postures) if who.value(stat)}
        return {
            place: Hit(tally.value, tally.parts[0].label, 1 + len(tally.suppressed))
            for place, tally in tallies.items()
        }

    def _goes(self, place: int) -> Iterator[_Go]:
        _, foes, split, near = self.combat[place]
        if not foes:
            return
        who = self.postures[place]
        swings, rules = routine(who, self._lost(place))
        if swings and who.value(stats.SWEEPS):
            yield from (_Go(place, swings[-1:], (each,), rules) for each in (*foes, *near))
            return
        aims = [foe for foe, count in zip(foes[1:], split, strict=False) for _ in range(count)]
        aims = [*[foes[0]] * (len(swings) - len(aims)), *aims]
        chargers = [foe for foe in foes if terms.CHARGING.id in self.postures[foe].marks]
        together: dict[tuple[Timing, int], list[Swing]] = defaultdict(list)
        for swing, aim in zip(swings, aims, strict=False):
            together[swing.timing, chargers[0] if swing.early and chargers else aim].append(swing)
        for (_, aim), group in together.items():
            yield _Go(place, group, tuple(dict.fromkeys((aim, *foes))), rules)

    def _lost(self, place: int) -> int:
        lost = 0
        for foe in self.combat[place].foes:
            enemy = self.postures[foe]
            facts = against(enemy, self.postures[place])
            lost -= enemy.value(stats.ENEMY_ATTACKS, facts)
            if self.combat[foe].foes[:1] == (place,):
                lost += enemy.value(stats.GRAPPLED_ATTACKS, facts)
        return max(0, lost)

    def volley(self, go: _Go, on: int, stance: str, may_parry: bool) -> Volley:
        found = go.volleys.get((on, stance, may_parry))
        if found is None:
            own, enemy = self.postures[go.by], self.postures[on]
            in_melee = go.facts == IN_MELEE
            finished_by = enemy.fighter.charts.stances[stance].finished_by if in_melee else None
            found = go.volleys[on, stance, may_parry] = plan_volley(
                own, go.weapons, enemy, go.facts, finished_by, may_parry and in_melee
            )
        return found


_Turn = tuple[Schedule, tuple[_Go, ...]]
_schedule = lru_cache(maxsize=8192)(Schedule)


def schedule(combat: tuple[Engaged, ...], states: Sequence[State], told: bool = True) -> Schedule:
    postures = []
    for (who, foes, _, _), state in zip(combat, states, strict=True):
        if len(foes) > 1 and sum(not states[foe].out for foe in foes) > 1:
            state = state.marked(terms.OUTNUMBERED.id)
        postures.append(who.in_action(state))
    return _schedule(combat, tuple(postures), told)


def fight_round(
    dice: Dice,
    combat: tuple[Engaged, ...],
    states: tuple[State, ...],
    told: bool = True,
    *,
    dice_of: Sequence[Dice] = (),
    after: Reaction | None = None,
) -> Round:
    """Everyone strikes in order.

    Args:
        told: Whether to keep the strikes. Without them, equal outcomes merge.
        dice_of: Each warrior's own dice, for his attacks and all that follows from them.
        after: Called after each strike. The round goes on from the states that it returns.
    """
    order = schedule(combat, states, told)
    phase = _Phase(states)
    for place, hit in order.contact.items():
        if not states[place].out:
            phase = _reacted(dice.step(_splash, order, phase, place, hit), phase, after)
    if dice_of or after:
        for turn in order.turns:
            if go := _next_up(dice, phase, turn):
                own_dice = dice_of[go.by] if dice_of else dice
                phase = _reacted(_take_go(own_dice, order, phase, go), phase, after)
    else:
        phase = dice.fold(_next_go, phase, order.turns)
    ended = list(map(end_round, phase.states))
    for place, weapon in order.used_up:
        ended[place] = ended[place].without(weapon, FOR_THE_BATTLE)
    return Round(tuple(ended), phase.strikes)


def _reacted(phase: _Phase, before: _Phase, after: Reaction | None) -> _Phase:
    if after:
        for each in phase.strikes[len(before.strikes) :]:
            phase = phase._replace(states=tuple(after(each, phase.states)))
    return phase


def _next_go(dice: Dice, phase: _Phase, turn: _Turn) -> _Phase:
    go = _next_up(dice, phase, turn)
    return _take_go(dice, turn[0], phase, go) if go else phase


def _next_up(dice: Dice, phase: _Phase, turn: _Turn) -> _Go | None:
    """The next of those who share a timing. Whoever is down loses his attacks."""
    order, tier = turn
    states, gone = phase.states, phase.gone
    waiting = [
        go
        for go in tier
        if not gone & go.bit and states[go.by].stance == STANDING
        if _DAZED not in states[go.by].marks
    ]
    return _roll_off(dice, order, waiting) if len(waiting) > 1 else next(iter(waiting), None)


def _take_go(dice: Dice, order: Schedule, phase: _Phase, go: _Go) -> _Phase:
    states, gone = phase.states, phase.gone | go.bit
    on = _target(go, states, phase.felled)
    if on is None:
        return phase._replace(gone=gone)
    if not order.is_simple:
        return _go(dice, order, phase._replace(gone=gone), go, on)
    after = dice.step(_outcome, order.volley(go, on, states[on].stance, True), states[on])
    return _Phase((states[0], after) if on else (after, states[1]), gone)


def _outcome(dice: Dice, volley: Volley, target: State) -> State:
    return strike(dice, volley, target).harm.state


def _roll_off(dice: Dice, order: Schedule, waiting: Sequence[_Go]) -> _Go:
    strikers = tuple(dict.fromkeys([go.by for go in waiting]))
    if len(strikers) == 1:
        return waiting[0]
    roll, why = _roll_off_between(order, strikers)
    by = strikers[(dice.roll(roll, why) - 1) * len(strikers) // roll.sides]
    return next(go for go in waiting if go.by == by)


@lru_cache(maxsize=4096)
def _roll_off_between(order: Schedule, strikers: tuple[int, ...]) -> tuple[Roll, Why]:
    """One die, shared out evenly, picks as fairly as a roll-off and never ties."""
    names = ", ".join(order.combat[place].fighter.name for place in strikers)
    roll = Roll(1, len(strikers) if 6 % len(strikers) else 6)
    return roll, Why("roll-off", f"Who strikes first, from low to high: {names}")


def _target(go: _Go, states: Sequence[State], felled: int) -> int | None:
    """Nobody attacks the fallen while a standing enemy touches him."""
    for foe in go.foes:
        stance = states[foe].stance
        is_own_work = felled & _pair(go.by, foe, states) and stance != OUT_OF_ACTION
        if stance == STANDING or is_own_work:
            return foe
    return next((foe for foe in go.foes if states[foe].stance != OUT_OF_ACTION), None)


def _pair(by: int, on: int, states: Sequence[State]) -> int:
    return 1 << (by * len(states) + on)


def _go(dice: Dice, order: Schedule, phase: _Phase, go: _Go, on: int) -> _Phase:
    states, gone, scored_critical, tried_parry, felled, strikes = phase
    before, pair = states[on], _pair(go.by, on, states)
    may_parry = before.standing and not tried_parry & 1 << on
    volley = order.volley(go, on, STANDING if felled & pair else before.stance, may_parry)
    harm, hits, parried = strike(dice, volley, before, not scored_critical & 1 << go.by)
    if order.told:
        names = tuple([plan.weapon for plan in volley.plans])
        strikes += (Strike(go.by, on, names, hits, parried, harm, volley.rules | go.rules),)
    phase = _Phase(
        (*states[:on], harm.state, *states[on + 1 :]),
        gone,
        scored_critical | (1 << go.by if harm.critical else 0),
        tried_parry | (1 << on if hits and go.facts == IN_MELEE else 0),
        felled | (pair if before.standing and not harm.state.standing else 0),
        strikes,
    )
    if harm.wounds and (hit := order.backlash.get(on)):
        return dice.step(_splash, order, phase, on, hit._replace(count=hit.count * harm.wounds))
    return phase


def _splash(dice: Dice, order: Schedule, phase: _Phase, by: int, hit: Hit) -> _Phase:
    """A hit on everyone who touches him."""
    states, felled, strikes = list(phase.states), phase.felled, phase.strikes
    for on in order.combat[by].foes:
        if (before := states[on]).out:
            continue
        harm = suffer(dice, order.combat[on].fighter, before, hit)
        states[on] = harm.state
        if before.standing and not harm.state.standing:
            felled |= _pair(by, on, states)
        if order.told:
            strikes += (Strike(by, on, (hit.label,), hit.count, 0, harm, frozenset()),)
    return phase._replace(states=tuple(states), felled=felled, strikes=strikes)
