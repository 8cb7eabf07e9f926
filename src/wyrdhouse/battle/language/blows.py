"""What the verbs that test, hurt or heal a model do in a battle."""

from wyrdhouse.battle import harm
from wyrdhouse.battle.language.scope import GameScope
from wyrdhouse.battle.melee import strike_freely
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.morale import passes
from wyrdhouse.combat.checks import TEST, plain_test
from wyrdhouse.combat.harm import roll_injury
from wyrdhouse.combat.spells import hits_dealt, hits_scored
from wyrdhouse.rules.language import battle_effects, control, effects


def take_test(scope: GameScope, verb: control.TakeTest) -> bool:
    """A warband's test is taken by its leader, or once he is gone, by its best Ld."""
    game, models = scope.game, scope.models_of(scope.to)
    if not models:
        return False
    model = max(models, key=lambda m: (m is game.bands.leader(m.warband), m.characteristic("Ld")))
    test = plain_test(game.rules, verb.test) or game.rules.get(TEST, verb.test)
    bonus = scope.amount(verb.modifier, text="modifier") if verb.modifier else 0
    other = scope.other if scope.he is model else scope.he
    opponent = other if isinstance(other, Model) and other is not model else None
    value = model.characteristic("Ld") if verb.own and test.on == "Ld" else None
    return passes(game, model, test.id, scope.harm_terms, value=value, other=opponent, bonus=bonus)


def inflict_hits(scope: GameScope, verb: battle_effects.InflictHits, model: Model) -> bool:
    """Return whether they wound him."""
    count = scope.how_many(verb.hit, text="how many hits?")
    if count > 0 and verb.to_hit and (by := scope.agent(model)):
        count = hits_scored(scope.dice, verb.to_hit, by.effective, model.effective, count)
        if not count:
            scope.tell("is missed")
    if count < 1:
        return False
    strength = max(1, scope.amount(verb.strength, text="Strength")) if verb.strength else 0
    hits = hits_dealt(verb, strength, count, scope.label.text, scope.harm_terms)
    return bool(harm.hit(scope.game, model, hits, scope.culprit(model)).wounds)


def strike_blows(scope: GameScope, verb: battle_effects.StrikeBlows) -> None:
    by, on = scope.he, scope.other if scope.to is scope.he else scope.to
    if not (isinstance(by, Model) and isinstance(on, Model) and by.standing and on.present):
        return
    if (attacks := scope.how_many(verb.strike, text="how many attacks?")) > 0:
        strike_freely(scope.game, by, on, attacks, automatic=verb.automatic)


def injure(scope: GameScope, verb: effects.Injure, model: Model) -> None:
    bonus = scope.amount(verb.modifier, text="modifier") if verb.modifier else 0
    state = roll_injury(scope.dice, model.fighter, model.state, bonus, verb.at_worst)
    scope.tell("rolls for injury")
    harm.become(scope.game, model, state, scope.culprit(model))


def become(scope: GameScope, verb: battle_effects.Become, model: Model) -> None:
    """Unlike an injury, it may make his state better."""
    charts, state = model.fighter.charts, model.state
    stance = charts.stances[verb.become].id
    if stance == state.stance:
        return
    if charts.worse(state.stance, stance) == stance:
        harm.put_down(scope.game, model, verb.become, scope.culprit(model))
    elif not verb.if_worse:
        harm.become(scope.game, model, state._replace(stance=stance))
