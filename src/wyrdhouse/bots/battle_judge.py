"""The sensible bot's worth of each verb in a battle. The unit is a common warrior put out."""

from collections.abc import Mapping
from math import dist
from typing import Any, cast

from wyrdhouse.battle.goals.wishes import direction, is_rewarded
from wyrdhouse.battle.language.scope import GameScope
from wyrdhouse.battle.language.traits import dispelled
from wyrdhouse.battle.model import Model, Presence
from wyrdhouse.battle.morale import chance_to_fail
from wyrdhouse.bots import expectations, weights
from wyrdhouse.bots.expectations import Combatant
from wyrdhouse.bots.forecast import ForecastScope
from wyrdhouse.bots.gifts import is_threatened, worth_of_gift
from wyrdhouse.combat import Hit, lay_low, spells, stats
from wyrdhouse.combat.checks import plain_test
from wyrdhouse.combat.terms import SPELL
from wyrdhouse.rules import Value
from wyrdhouse.rules.language import battle_effects, control, effects
from wyrdhouse.rules.targets import Target

_Scope = ForecastScope[Any]

# These are a player's rules of thumb. Each is what a verb is worth to the side that it acts on.
_RESOURCES = {"gold": 0.01, "wyrdstone": 0.2, "experience": 0.08, "pool": 0.04}
_MARKS: Mapping[str, float] = {
    **dict.fromkeys(("dazed", "stupefied", "afraid", "sobered", "dropped-weapon"), -0.15),
    **dict.fromkeys(("move-spent", "shot-spent", "unloaded", "stood-up", "failed-charge"), -0.05),
    "fleeing": -0.3,
    **dict.fromkeys(("moved", "was-hit"), -0.01),
    "ran": -0.01,
    "hidden": 0.05,
    "charging": 0.1,
}
_ON_A_WARBAND: Mapping[type[Value], float] = {
    battle_effects.WinBattle: 10,
    battle_effects.RoutWarband: -5,
    battle_effects.PlaceMarkers: 0.1,
    battle_effects.DropMarkers: -0.2,
    battle_effects.DestroyMarkers: 0.1,
    control.Cancel: 0.5,
}
_A_MODEL, _A_FRIGHT, _A_SHOVE, _A_MOVE, _OUT_ON_A_LIMB, _COMMAND = 0.8, 0.3, 0.08, 0.06, 0.15, 0.2
_A_STEP_TO_VICTORY, _AN_AWARD = 1.5, 0.15
_A_POINT_OF_A_TEST = 1 / 6
_A_SPELL_IN_PLAY = 0.2
_MOST_HITS = 6
"""Further hits at once are not worked out, as they add little."""


def _real(scope: _Scope) -> GameScope:
    return cast(GameScope, scope.real)


class BattleJudge:
    """This is a `forecast.Judge` for one side of a simulated battle."""

    def __init__(self, side: str) -> None:
        self._side = side

    def is_ours(self, scope: _Scope) -> bool:
        return _real(scope).side_of(scope.to).id == self._side

    def worth(self, verb: Value, scope: _Scope) -> float:
        real, total = _real(scope), 0.0
        if isinstance(verb, battle_effects.NoteFact):
            return self._worth_of_a_fact(real, verb.note) * min(1, scope.amount(verb.number))
        camp = real.game.progress.camp(self._side)
        if isinstance(verb, battle_effects.DestroyMarkers):
            us = real.game.sides[self._side]
            total -= _A_STEP_TO_VICTORY * direction(real.game, us, f"loose.{verb.destroy}")
        if to_its_side := _worth_to_a_warband(verb, scope):
            sides = real.sides_of(scope.to)
            total = sum(to_its_side if side.id in camp else -to_its_side for side in sides)
        for model in real.models_of(scope.to):
            gain = _worth_to_a_model(verb, scope, model)
            if gain and model.side not in camp:
                total -= gain * _unwarded(real, model) * (not model.is_harmless)
            else:
                total += gain * (weights.FRIENDLY_FIRE if spells.harms(verb) else 1)
        return total

    def _worth_of_a_fact(self, real: GameScope, fact: str) -> float:
        game, us, total = real.game, real.game.sides[self._side], 0.0
        for side in real.sides_of(real.to):
            is_ours = side.id in game.progress.camp(us.id)
            total += _A_STEP_TO_VICTORY * direction(game, us, f"fact.{fact}", of_ours=is_ours)
            total += _AN_AWARD * (side is us and is_rewarded(game, fact))
        return total

    def chance(self, verb: Value, scope: _Scope) -> float:
        real = _real(scope)
        model = next(iter(real.models_of(scope.to)), None)
        if model and isinstance(verb, control.TakeTest):
            plain = plain_test(real.game.rules, verb.test)
            fails = chance_to_fail(
                real.game, model, plain.id if plain else verb.test, real.harm_terms
            )
            eased = _A_POINT_OF_A_TEST * scope.amount(verb.modifier) if verb.modifier else 0
            return min(1, max(0, 1 - fails + eased))
        if (
            model
            and isinstance(verb, battle_effects.InflictHits)
            and (hit := _hit(verb, scope, model))
        ):
            return expectations.chance_to_wound(Combatant.of(model), hit)
        return 0


def _unwarded(real: GameScope, model: Model) -> float:
    is_a_spell = SPELL.id in real.harm_terms
    return max(0, 1 - model.value(stats.SPELL_SAVE, real.harm_terms) / 6) if is_a_spell else 1


def _signed(verb: Value) -> tuple[int, effects.Resources]:
    return 1 if isinstance(verb, effects.Increase) else -1, effects.resources_of(verb)


def _worth_to_a_warband(verb: Value, scope: _Scope) -> float:
    if isinstance(verb, battle_effects.Summon):
        return _A_MODEL * scope.amount(verb.number) * (verb.side in ("", battle_effects.OWN_SIDE))
    sign, amounts = _signed(verb)
    rates = ((_RESOURCES.get(name.partition(".")[0]), each) for name, each in amounts.items())
    resources = sum(rate * scope.amount(amount) for rate, amount in rates if rate)
    return sign * resources + _ON_A_WARBAND.get(type(verb), 0)


def _worth_to_a_model(verb: Value, scope: _Scope, model: Model) -> float:
    if not model.present:
        brings_on = (
            battle_effects.Deploy if model.presence is Presence.WAITING else battle_effects.Revive
        )
        is_gone = model.presence not in (Presence.WAITING, Presence.FALLEN)
        return _A_MODEL * (isinstance(verb, brings_on) and not is_gone)
    if isinstance(verb, effects.Give | effects.Take | effects.Boost):
        return worth_of_gift(verb, scope, model)
    return _health(verb, scope, model) or _deeds(verb, scope, model) or _footing(verb, scope, model)


def _hit(verb: battle_effects.InflictHits, scope: _Scope, model: Model) -> Hit | None:
    real, count = _real(scope), min(scope.amount(verb.hit), _MOST_HITS)
    if count > 0 and verb.to_hit and (by := real.agent(model)):
        count = spells.hits_scored(scope.dice, verb.to_hit, by.effective, model.effective, count)
    strength = max(1, scope.amount(verb.strength)) if verb.strength else 0
    hit = spells.hits_dealt(verb, strength, count, "Hits", real.harm_terms)
    return hit if count > 0 else None


def _health(verb: Value, scope: _Scope, model: Model) -> float:
    """Value a change to his Wounds or his state."""
    who, state = him = Combatant.of(model)
    sign, amounts = _signed(verb)
    match verb:
        case battle_effects.InflictHits():
            return -expectations.hit(him, hit) if (hit := _hit(verb, scope, model)) else 0
        case effects.Injure():
            bonus = scope.amount(verb.modifier) if verb.modifier else 0
            return -expectations.injury(him, bonus, verb.at_worst)
        case battle_effects.Become():
            stance = who.charts.stances[verb.become].id
            if who.charts.worse(state.stance, stance) == stance:
                return -expectations.change(him, lay_low(who, state, stance))
            return 0 if verb.if_worse else -expectations.change(him, state._replace(stance=stance))
        case _ if "wounds" in amounts:
            left = max(1, state.wounds) + sign * scope.amount(amounts["wounds"])
            after = state._replace(wounds=max(1, min(left, who.fresh.wounds)))
            is_injured = left < 1 and expectations.injury(Combatant(who, after), 0, None)
            return -expectations.change(him, after) - is_injured
    return 0


def _first(scope: _Scope, target: Target) -> Model | None:
    return next((each for each in scope.find(target) if isinstance(each, Model)), None)


def _deeds(verb: Value, scope: _Scope, model: Model) -> float:
    """Value an attack that he is made to make, or that is made on him."""
    him = Combatant.of(model)
    match verb:
        case battle_effects.StrikeBlows():
            by, on = scope.he, scope.other if model is scope.he else model
            if isinstance(by, Model) and isinstance(on, Model) and by.standing and on.present:
                attacks = min(scope.amount(verb.strike), _MOST_HITS)
                pair = Combatant.of(by), Combatant.of(on)
                harm = expectations.free_blows(*pair, attacks, verb.automatic) if attacks > 0 else 0
                return -harm if on.side == model.side else harm
        case battle_effects.Charge() if model.standing and (target := _first(scope, verb.charge)):
            net = expectations.charge(him, Combatant.of(target)).net
            if verb.flying:
                return net - (0 if target.foes else _OUT_ON_A_LIMB)
            return net * (dist(model.at, target.at) <= 2 * model.characteristic("M"))
        case battle_effects.Engage() if model.standing and (target := _first(scope, verb.engage)):
            return expectations.charge(him, Combatant.of(target)).net
        case battle_effects.Shoot() if expectations.is_loaded(model):
            target = _first(scope, verb.shoot)
            return (
                max(expectations.fire(him.fighter, Combatant.of(target).fighter)[0])
                if target
                else 0
            )
    return 0


def _footing(verb: Value, scope: _Scope, model: Model) -> float:
    """Value a change to where he is, whom he serves, or what he may still do."""
    is_free = model.steady and not model.foes
    match verb:
        case battle_effects.SetTerm() if verb.mark not in model.state.marks:
            return _MARKS.get(verb.mark, 0)
        case battle_effects.ClearTerm() if verb.unmark in model.state.marks:
            return -_MARKS.get(verb.unmark, 0)
        case battle_effects.Dispel():
            ended, models = dispelled(_real(scope), verb, model), _real(scope).game.models
            casters = (models[each.source] for each in ended if each.source)
            return _A_SPELL_IN_PLAY * sum(-1 if c.side == model.side else 1 for c in casters)
        case battle_effects.MoveAgain() if is_free:
            return _A_MOVE * (1 + 2 * is_threatened(_real(scope).game, model))
        case battle_effects.ChangeSides() if other := _first(scope, verb.side_with):
            side = model.warband if other is model else other.side
            return -expectations.worth(model.fighter) * (side != model.side)
    return {
        battle_effects.Flee: -_A_FRIGHT * model.steady,
        battle_effects.Push: -_A_SHOVE * (1 + model.at.z),
        battle_effects.LimitSight: -_A_MOVE,
        battle_effects.FallOff: -_A_SHOVE * model.at.z,
        battle_effects.MoveModel: _A_MOVE * (is_free and model is _real(scope).holder),
        effects.TakeCommand: _COMMAND,
        battle_effects.RemoveModel: -_A_MODEL,
        effects.LeaveRoster: -2 * expectations.worth(model.fighter),
    }.get(type(verb), 0)
