"""What the verbs that change the game do in the exact odds. Any other verb is named as left out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from wyrdhouse import combat
from wyrdhouse.combat import Harm, Hit
from wyrdhouse.combat.checks import plain_test
from wyrdhouse.combat.hands import main_weapon
from wyrdhouse.combat.marks import marks_that_matter
from wyrdhouse.combat.spells import hits_dealt, hits_scored
from wyrdhouse.combat.strike import free_strike, plan_free_strike
from wyrdhouse.combat.terms import (
    DAZED,
    DROPPED_MAIN,
    ROUND_MARKS,
    SOBERED,
    SPELL,
    STUPEFIED,
    UNLOADED,
)
from wyrdhouse.odds.language import events
from wyrdhouse.odds.language.arena import Means
from wyrdhouse.odds.language.bearing import WOUNDS
from wyrdhouse.odds.language.position import Expiry, Gift, Sort
from wyrdhouse.odds.language.scope import BeyondTheFightError, PositionScope
from wyrdhouse.rules import Value
from wyrdhouse.rules.amounts import Formula
from wyrdhouse.rules.language import battle_effects, control, effects
from wyrdhouse.rules.language.scope import Runnable
from wyrdhouse.rules.language.verb import Verb

_A_VERB = 3
"""A verb is this much work, beside a branch of the dice."""
_ENDED_BY_THE_GAME = ROUND_MARKS.union(
    term.id for term in (STUPEFIED, SOBERED, UNLOADED, DROPPED_MAIN)
)


def _count(scope: PositionScope, formula: Formula) -> int:
    number = scope.how_many(formula)
    scope.arena.bout.work(max(0, number - 1))  # Each further one is as much work as a branch.
    return number


def _gifts(scope: PositionScope, place: int, sort: Sort, what: str) -> list[Gift]:
    return [each for each in scope.arena.warriors[place].gifts if each[:2] == (sort, what)]


def _give(scope: PositionScope, verb: effects.Give, place: int) -> None:
    arena, number = scope.arena, _count(scope, verb.number)
    if number < 1 or verb.give in arena.bout.rules.banned:
        return
    until, given = scope.until(verb.until, place), _gifts(scope, place, Sort.TRAIT, verb.give)
    arena.take(place, _gifts(scope, place, Sort.LACK, verb.give))
    own = arena.warriors[place].base.person.traits
    giver = next((each for each in (scope.holder, scope.he) if isinstance(each, int)), -1)
    gift = Gift(Sort.TRAIT, verb.give, until, number, giver)
    if verb.boost:
        arena.take(place, [] if verb.stacks else given)
        if boosts := _boosts_of(scope, verb, place):
            arena.give(place, gift._replace(amount=1, boosts=boosts))
    elif verb.stacks or not (given or any(trait.ref == verb.give for trait in own)):
        arena.give(place, gift)
    elif renewed := [each for each in given if each.until.event]:
        gifts = arena.warriors[place].gifts
        arena.set_gifts(place, (g._replace(until=until) if g in renewed else g for g in gifts))


def _boosts_of(scope: PositionScope, verb: effects.Give, place: int) -> tuple[tuple[str, int], ...]:
    stats = list(verb.boost)
    if verb.pick:
        had = dict(
            boost for gift in _gifts(scope, place, Sort.TRAIT, verb.give) for boost in gift.boosts
        )
        stats = [stat for stat in stats if stat not in had][: max(0, scope.amount(verb.pick))]
        scope.take_suggestion()
    return tuple((stat, scope.amount(verb.boost[stat])) for stat in stats)


def _take(scope: PositionScope, verb: effects.Take, place: int) -> None:
    if verb.take == effects.MAIN_WEAPON and (
        held := main_weapon(scope.arena.effective(place).wielded)
    ):
        verb = verb.but(take=held.ref)
    scope.arena.take(place, _gifts(scope, place, Sort.TRAIT, verb.take))
    who = scope.arena.fighter(place)
    if verb.take in [each.ref for held in (who.person.traits, who.carried) for each in held]:
        scope.arena.give(place, Gift(Sort.LACK, verb.take, scope.until(verb.until, place)))


def _boost(scope: PositionScope, verb: effects.Boost) -> None:
    """The amounts are rolled once, for all whom it reaches."""
    amounts = {stat: scope.amount(amount) for stat, amount in verb.boost.items()}
    for place in scope.places_of(scope.to):
        until = scope.until(verb.until, place)
        for stat, amount in amounts.items():
            scope.arena.give(place, Gift(Sort.BOOST, stat, until, amount))


def _set_term(scope: PositionScope, verb: battle_effects.SetTerm, place: int) -> None:
    """A term that no blow reads, such as `move-spent`, is about what the odds do not follow."""
    arena = scope.arena
    if verb.mark != DAZED.id and verb.mark not in arena.bout.rules.derived(marks_that_matter):
        scope.leave_out()
    arena.take(place, _gifts(scope, place, Sort.MARK, verb.mark))
    arena.mark(place, verb.mark)
    if verb.until or verb.mark not in _ENDED_BY_THE_GAME:
        until = scope.until(verb.until, place) if verb.until else Expiry(events.TURN_ENDS)
        arena.give(place, Gift(Sort.MARK, verb.mark, until))


def _clear_term(scope: PositionScope, verb: battle_effects.ClearTerm, place: int) -> None:
    scope.arena.take(place, _gifts(scope, place, Sort.MARK, verb.unmark))
    scope.arena.set_state(place, scope.arena.state(place).unmarked(verb.unmark))


def _change_resources(scope: PositionScope, verb: Verb) -> None:
    amounts = effects.resources_of(verb)
    if amounts.keys() - {WOUNDS}:
        scope.leave_out()
    if WOUNDS in amounts:
        wounds = scope.amount(amounts[WOUNDS]) * (1 if isinstance(verb, effects.Increase) else -1)
        for place in scope.arena.present(scope.places_of(scope.to)) if wounds else ():
            (_heal if wounds > 0 else _wound)(scope, place, abs(wounds))


def _heal(scope: PositionScope, place: int, wounds: int) -> None:
    state, most = scope.arena.state(place), scope.arena.fighter(place).fresh.wounds
    if (left := max(1, state.wounds)) < most:
        scope.arena.set_state(place, state._replace(wounds=min(left + wounds, most)))


def _wound(scope: PositionScope, place: int, wounds: int) -> None:
    arena = scope.arena
    state = arena.state(place)._replace(wounds=max(0, arena.state(place).wounds - wounds))
    if not state.wounds:
        state = arena.dice.step(combat.roll_injury, arena.fighter(place), state)
    arena.hurt(place, Harm(state, wounds), scope.culprit(place))


def hit_of(
    scope: PositionScope, verb: battle_effects.InflictHits, strength: int, count: int
) -> Hit:
    return hits_dealt(verb, strength, count, scope.label.text, scope.harm_terms)


def _inflict_hits(scope: PositionScope, verb: battle_effects.InflictHits, place: int) -> bool:
    """Return whether they wound him."""
    arena, count, by = scope.arena, _count(scope, verb.hit), scope.agent(place)
    if count > 0 and verb.to_hit and by is not None:
        opponents = arena.effective(by), arena.effective(place)
        count = hits_scored(arena.dice, verb.to_hit, *opponents, count)
    if count < 1:
        return False
    hits = hit_of(scope, verb, max(1, scope.amount(verb.strength)) if verb.strength else 0, count)
    harm = arena.dice.step(combat.suffer, arena.fighter(place), arena.state(place), hits)
    means = Means(SPELL.id if SPELL.id in scope.harm_terms else "")
    arena.hurt(place, harm, scope.culprit(place), means)
    return bool(harm.wounds)


def _strike_blows(scope: PositionScope, verb: battle_effects.StrikeBlows) -> None:
    arena, by, on = scope.arena, scope.he, scope.other if scope.to == scope.he else scope.to
    if not (isinstance(by, int) and isinstance(on, int) and arena.state(by).standing):
        return
    if arena.present([on]) and (attacks := _count(scope, verb.strike)) > 0:
        own, target = (arena.fighter(each).in_action(arena.state(each)) for each in (by, on))
        plan = plan_free_strike(own, target, arena.state(on), attacks, automatic=verb.automatic)
        result = arena.dice.step(free_strike, plan, arena.state(on), verb.automatic)
        arena.attacked(on, by, *result, arena.in_melee(by))


def _injure(scope: PositionScope, verb: effects.Injure, place: int) -> None:
    arena, bonus = scope.arena, scope.amount(verb.modifier) if verb.modifier else 0
    who, state = arena.fighter(place), arena.state(place)
    state = arena.dice.step(combat.roll_injury, who, state, bonus, verb.at_worst)
    arena.become(place, state, scope.culprit(place))


def _become(scope: PositionScope, verb: battle_effects.Become, place: int) -> None:
    who, state = scope.arena.fighter(place), scope.arena.state(place)
    stance = who.charts.stances[verb.become].id
    if stance == state.stance:
        return
    if who.charts.worse(state.stance, stance) == stance:
        scope.arena.become(place, combat.lay_low(who, state, stance), scope.culprit(place))
    elif not verb.if_worse:
        scope.arena.become(place, state._replace(stance=stance))


def named_test(scope: PositionScope, verb: control.TakeTest) -> str:
    plain = plain_test(scope.arena.bout.rules, verb.test)
    return plain.id if plain else verb.test


def _take_test(scope: PositionScope, verb: control.TakeTest) -> bool:
    """A warband's test is its leader's, who is not known."""
    if not isinstance(place := scope.to, int):
        raise BeyondTheFightError
    bonus = scope.amount(verb.modifier) if verb.modifier else 0
    other = scope.other if scope.he == place else scope.he
    opponent = other if isinstance(other, int) else None
    return scope.arena.passes(place, named_test(scope, verb), opponent, bonus, scope.harm_terms)


_ON_A_SUBJECT: Mapping[type[Value], Callable[[PositionScope, Any], bool | None]] = {
    control.TakeTest: _take_test,
    effects.Boost: _boost,
    effects.Increase: _change_resources,
    effects.Decrease: _change_resources,
    effects.Spend: _change_resources,
    battle_effects.StrikeBlows: _strike_blows,
    battle_effects.NoteFact: lambda scope, verb: None,
}
_ON_A_WARRIOR: Mapping[type[Value], Callable[[PositionScope, Any, int], bool | None]] = {
    effects.Give: _give,
    effects.Take: _take,
    battle_effects.SetTerm: _set_term,
    battle_effects.ClearTerm: _clear_term,
    battle_effects.InflictHits: _inflict_hits,
    effects.Injure: _injure,
    battle_effects.Become: _become,
}


@dataclass(frozen=True, kw_only=True)
class FightScope(PositionScope):
    def run(self, verb: Runnable) -> None:
        self.arena.bout.work(_A_VERB)
        super().run(verb)

    def apply(self, verb: Value) -> bool:
        kind = type(verb)
        if kind in _ON_A_SUBJECT:
            return _ON_A_SUBJECT[kind](self, verb) is not False
        if kind not in _ON_A_WARRIOR:
            self.leave_out()
            return True
        places = self.places_of(self.to)
        done = [_ON_A_WARRIOR[kind](self, verb, p) for p in places if self.arena.present([p])]
        return any(each is not False for each in done)
