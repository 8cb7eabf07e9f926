"""How far an action takes a model, which may depend on dice."""

from collections import defaultdict
from collections.abc import Mapping

from wyrdhouse.battle.actions import ActionKind
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.triggers import MoveEvent
from wyrdhouse.combat import EffectiveStats
from wyrdhouse.combat.formulas import FormulaInputs, rolls_in
from wyrdhouse.dice import Dice, Enumerator, Roll, RollLabel
from wyrdhouse.rules import Count, Hook, Stat
from wyrdhouse.rules.caches import per_ruleset

PACE = Stat("pace", "The multiple of his Movement that the action in question covers")
REACH = Stat("reach", "Inches that the action in question covers; it starts at Movement times pace")
REACH_DIE = Count("reach-die", "Sides of a die whose inches the action in question may go farther")

LIMITS_REACH = Hook[MoveEvent[Game], float](
    "limits-reach", "The inches that the `action` covers, where no modifier can say"
)


def reach(game: Game, model: Model, kind: ActionKind) -> float:
    """Return the inches that he is sure to cover, before any `reach-die`."""
    return _limited(game, model, kind, min(_odds(model.effective, kind)))


def reach_odds(game: Game, model: Model, kind: ActionKind) -> Mapping[float, float]:
    """Return each distance that he may cover, with its probability."""
    extra, found = _extra_die(model, kind).chances(), defaultdict[float, float](float)
    for inches, chance in _odds(model.effective, kind).items():
        for more, then in extra.items():
            found[_limited(game, model, kind, inches) + more] += chance * then
    return found


def mean_reach(game: Game, model: Model, kind: ActionKind) -> float:
    if not is_rolled(model, kind):
        return reach(game, model, kind)
    return sum(inches * chance for inches, chance in reach_odds(game, model, kind).items())


def is_rolled(model: Model, kind: ActionKind) -> bool:
    return model.value(REACH_DIE, kind.facts) > 1 or bool(kind.distance and rolls_in(kind.distance))


def roll_reach(game: Game, model: Model, kind: ActionKind) -> float:
    """Throw any dice that the action has, and return the inches that he may cover."""
    dice, why = game.dice_of(model), model.why("distance", f"{kind.name.lower()} {kind.distance}")
    inches = _limited(game, model, kind, _covered(dice, model.effective, kind, why))
    inches += dice.roll(_extra_die(model, kind), model.why("extra-move", "extra inches"))
    if is_rolled(model, kind):
        rules = [kind.rule(model, "distance")] if kind.distance else []
        rules += [part.rule for part in model.tally(REACH_DIE, kind.facts).parts]
        text = f'{model.name} rolls, and may {kind.name.lower()} up to {inches:g}".'
        game.say("distance", text, model, rules=rules)
    return inches


def _extra_die(model: Model, kind: ActionKind) -> Roll:
    sides = model.value(REACH_DIE, kind.facts)
    return Roll(1, sides) if sides > 1 else Roll(0)


def _limited(game: Game, model: Model, kind: ActionKind, inches: float) -> float:
    if model.effective.handlers(LIMITS_REACH.id):
        return game.apply(LIMITS_REACH, model, MoveEvent(game, model, kind.id), inches)
    return inches


@per_ruleset(768)
def _odds(effective: EffectiveStats, kind: ActionKind) -> Mapping[float, float]:
    return Enumerator().odds(_covered, effective, kind, RollLabel("", ""))


def _covered(dice: Dice, effective: EffectiveStats, kind: ActionKind, why: RollLabel) -> float:
    """A faster pace adds its extra Movement to a formula, and a slower one caps the result."""
    facts = kind.facts
    movement = effective.characteristic("M", facts)
    pace = effective.tally(PACE, facts, kind.pace).exact
    inches = movement * pace
    if kind.distance:
        own = effective.reader(facts).characteristic
        rolled = kind.distance.exact(FormulaInputs(own, dice=dice, why=why))
        gained = movement * (pace - kind.pace)
        inches = rolled + gained if pace >= kind.pace else min(rolled, inches)
    return max(0.0, effective.tally(REACH, facts, inches).exact)
