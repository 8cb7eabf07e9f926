"""The choices in mid-battle on which the sensible bot has an opinion."""

from collections.abc import Callable, Mapping, Sequence

from wyrdhouse.battle.view import Decision, Figure, View
from wyrdhouse.bots import prospects
from wyrdhouse.bots.charges import charge_suffered
from wyrdhouse.bots.prospects import Match

_OUTMATCHED, _HOPELESS = 0.55, 0.15
"""The share of the enemy's strength at which it withdraws; the less while it may still win."""


def _rout(decision: Decision[object]) -> str:
    return decision.options[-1 if _is_hopeless(decision.view) else 0].id


def _strength(figures: Sequence[Figure]) -> float:
    return sum(
        prospects.worth(each.fighter) * (1 - prospects.spent(each.fighter, each.state))
        for each in figures
    )


def _is_hopeless(view: View) -> bool:
    enemies = [view.losses(side) for side in view.sides if side != view.side]
    steady = all(losses.lost + 1 < losses.break_point for losses in enemies)
    may_still_win = not steady or any(objective.decisive for objective in view.objectives)
    share = _HOPELESS if may_still_win else _OUTMATCHED
    return _strength(view.friends) < share * _strength(view.enemies)


def _intercept(decision: Decision[object]) -> str:
    """Whoever the charger would least like to meet. The key names him, and options the guards."""
    view, target = decision.view, decision.model
    charger = view.figure(decision.why.key.partition("/")[2])

    def suffered(option_id: str) -> float:
        met = next((each for each in view.friends if each.id == option_id), target)
        return charge_suffered(view, charger, met) if met else 0.0

    return min((option.id for option in decision.options), key=suffered)


def _strike(decision: Decision[object]) -> str:
    """The foe whom he can hurt most."""
    view, model = decision.view, decision.model
    foes = [option.id for option in decision.options]
    if model is None:
        return foes[0]
    own = Match.of(model)
    return max(foes, key=lambda foe: prospects.blows(own, Match.of(view.figure(foe))).dealt)


JUDGES: Mapping[str, Callable[[Decision[object]], str]] = {
    "rout": _rout,
    "intercept": _intercept,
    "strike": _strike,
}
"""By the topic of the question."""
