"""The worth in a battle of a trait or a boost, which is what it does to the odds of a fight."""

from math import dist
from typing import Any, cast

from wyrdhouse.battle.game import Game
from wyrdhouse.battle.language.scope import GameScope
from wyrdhouse.battle.model import Model
from wyrdhouse.bots import expectations
from wyrdhouse.bots.expectations import Combatant
from wyrdhouse.bots.forecast import ForecastScope
from wyrdhouse.combat import Fighter
from wyrdhouse.odds.language.position import Expiry, Gift, Sort, with_gifts
from wyrdhouse.rules.language import effects
from wyrdhouse.rules.language.fields import Duration, Ends

_THREAT_RANGE = 10
_ROUNDS = 2
"""A gift that outlasts the turn is expected to serve in so many rounds."""
_A_POINT = {"M": 0.02, "Ld": 0.01}
"""No fight shows the worth of these characteristics."""

_Gift = effects.Give | effects.Take | effects.Boost


def is_threatened(game: Game, model: Model) -> bool:
    return bool(game.space.within(model, _THREAT_RANGE, game.models.enemies(model), "enemies"))


def worth_of_gift(verb: _Gift, scope: ForecastScope[Any], model: Model) -> float:
    """Return its worth to his side. It is less, the farther he is from a fight."""
    game = cast(GameScope, scope.real).game
    is_had = isinstance(verb, effects.Give) and model.held(verb.give) and not verb.stacks
    if is_had or not model.standing or not (enemies := game.models.enemies(model)):
        return 0
    use = _use(game, model, verb.until)
    if isinstance(verb, effects.Give) and verb.worth is not None:
        giver = cast(GameScope, scope.real).side_of(scope.origin.he).id
        return use * verb.worth * (1 if giver == model.side else -1)
    rival = Combatant.of(
        min(enemies, key=lambda each: (not each.standing, dist(each.at, model.at)))
    )
    before, state = Combatant.of(model)
    after = with_gifts(before, _gifts(verb, scope))
    if after is before:
        return 0
    rounds = 1 if _is_brief(verb.until) else _ROUNDS
    fighting = expectations.edge(Combatant(after, state), before, rival.fighter) if use else 0
    return rounds * (use * fighting + _shots(before, after, rival, model) + _points(before, after))


def _is_brief(until: Duration | None) -> bool:
    return until is not None and until.ends in (Ends.ROUND, Ends.TURN)


def _use(game: Game, model: Model, until: Duration | None) -> float:
    """Return the share that counts of its worth in a close fight."""
    if any(foe.standing for foe in game.models.foes(model)):
        return 1
    if _is_brief(until):
        return 0
    if is_threatened(game, model):
        return 1 / 2
    return 1 / 10 if until is None or until.ends in (Ends.BATTLE, Ends.NEVER) else 0


def _gifts(verb: _Gift, scope: ForecastScope[Any]) -> tuple[Gift, ...]:
    if isinstance(verb, effects.Take):
        return (Gift(Sort.LACK, verb.take, Expiry()),)
    boosts = [Gift(Sort.BOOST, s, Expiry(), scope.amount(n)) for s, n in verb.boost.items()]
    if isinstance(verb, effects.Boost):
        return tuple(boosts)
    picked = boosts[: max(0, scope.amount(verb.pick))] if verb.pick else boosts
    return (Gift(Sort.TRAIT, verb.give, Expiry()), *picked)


def _shots(before: Fighter, after: Fighter, rival: Combatant, model: Model) -> float:
    if model.foes:
        return 0
    was, now = (max(expectations.fire(each, rival.fighter)[0]) for each in (before, after))
    return now - was


def _points(before: Fighter, after: Fighter) -> float:
    was, now = before.profile._asdict(), after.profile._asdict()
    return sum(rate * (now[name] - was[name]) for name, rate in _A_POINT.items())
