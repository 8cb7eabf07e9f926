"""What the verbs that move a model or take one off do in a battle."""

from functools import partial
from math import dist, inf

from wyrdhouse.battle import forced, terms
from wyrdhouse.battle.actions import ACTION, Refusal, Tag, usual_action
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.escapes import has_escaped, is_in_play
from wyrdhouse.battle.forced import FlightEvent, ForcedEvent, RushEvent, change_sides, step_back
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.language.scope import GameScope
from wyrdhouse.battle.melee import DARES_CHARGE, make_contact
from wyrdhouse.battle.model import THIS_TURN, Model, Presence
from wyrdhouse.battle.movement import edges_across, mobility, relocate, travel
from wyrdhouse.battle.orders import give_orders
from wyrdhouse.battle.permissions import (
    action_refusal,
    forced_move_refusal,
    forcing,
    target_refusal,
)
from wyrdhouse.battle.report import NEUTRAL, SPARED
from wyrdhouse.battle.space import Move
from wyrdhouse.battle.table import Point
from wyrdhouse.battle.triggers import DECLARES_CHARGE, HAS_MOVED, ChargeEvent, Event, PushEvent
from wyrdhouse.battle.zones.bearings import Bearings
from wyrdhouse.combat.fighter import NOTHING
from wyrdhouse.combat.terms import CHARGING
from wyrdhouse.rules import Flag
from wyrdhouse.rules.language import battle_effects
from wyrdhouse.rules.targets import Target, Whom

NEVER_REVIVED = Flag("never-revived", "Once he is out of action, nothing revives him")


def _nearest(
    scope: GameScope, target: Target | None, model: Model, *, is_aimed: bool = False
) -> Model | None:
    """Return the one model whom a target means, or of several, the nearest.

    For what `is_aimed`, those whom he is known to see come first.
    """
    found = (
        (each for subject in scope.find(target) for each in scope.models_of(subject))
        if target
        else ()
    )
    models = [each for each in found if each is not model and (each.present or each is scope.he)]
    if is_aimed and models[1:]:
        models = scope.game.space.advise(partial(_seen_by, model, models), []) or models
    return (
        scope.game.space.nearest(model, models, "targets")
        if models[1:]
        else next(iter(models), None)
    )


def _seen_by(model: Model, among: list[Model], battle: Battle) -> list[Model]:
    return [each for each in among if not each.hidden and battle.sight(model, each, crowd=False)]


def _is_refused(scope: GameScope, deed: str, refusal: Refusal | None) -> bool:
    if refusal:
        scope.tell(f"cannot {deed} ({refusal.text})")
    return bool(refusal)


def move(scope: GameScope, verb: battle_effects.MoveModel, model: Model) -> None:
    space, target = scope.game.space, verb.toward or verb.away_from
    other = _nearest(scope, target, model)
    if (target and not other) or _is_refused(scope, "be moved", forced_move_refusal(model)):
        return
    if (inches := scope.amount(verb.move, text="how many inches?")) < 1:
        return
    if other is None:
        space.place_near(model, model, inches, "moved", f"{model.name} may move.")
    else:
        straight = space.move_toward if verb.toward else space.move_away
        straight(model, other, Move("moved", "moves", inches))


def flee(scope: GameScope, verb: battle_effects.Flee, model: Model) -> None:
    if model.standing and not _is_refused(scope, "flee", forced_move_refusal(model)):
        event = FlightEvent(scope.game, model, _nearest(scope, verb.away_from, model))
        scope.game.apply(forced.MADE_TO_FLEE, model, event, None)


def rush(scope: GameScope, verb: battle_effects.Rush, model: Model) -> None:
    if other := _forced_at(scope, model, verb.rush, Tag.MOVE):
        event = RushEvent(scope.game, model, other, hurry=not verb.walking)
        scope.game.apply(forced.MADE_TO_RUSH, model, event, None)


def make_for(scope: GameScope, verb: battle_effects.MakeFor, model: Model) -> None:
    game = scope.game
    walk = usual_action(game.rules, Tag.MOVE)
    if _is_refused(scope, "move", action_refusal(model, walk, how=forcing(game, model))):
        return
    other = scope.other if isinstance(scope.other, Model) else None
    bearings = Bearings(game, game.sides[model.side], model, other, model.radius)
    text, missed_by = bearings.zone(verb.make_for).text, bearings.distance(verb.make_for.shape)

    def go(battle: Battle) -> None:
        table, here = battle.table, model.at
        if missed_by(table, here) > 0:
            # In a tunnel, the edge that is straight across from him may lie in the rock.
            edges = (at for at in edges_across(table.board, here) if table.route(here, at))
            places = (model.post, *edges, *table.spots)
            in_reach = (at for at in (*places, here) if dist(at, here) <= (verb.flying or inf))
            goal = min(in_reach, key=lambda at: (round(missed_by(table, at), 1), dist(at, here)))
            if verb.flying:
                model.mark(terms.MOVE_SPENT, THIS_TURN)
                relocate(battle, model, goal, "swoop", f"{model.name} flies.")
            else:
                event = forced.JourneyEvent(battle, model, goal, hurry=not verb.walking)
                battle.apply(forced.MADE_TO_GO, model, event, None)

    pace = "walk" if verb.walking else "move as fast as he can"
    pace = f'fly up to {verb.flying:g}"' if verb.flying else pace
    game.space.carry_out(model, f"{model.name} must {pace} until he is {text}.", go)


def engage(scope: GameScope, verb: battle_effects.Engage, model: Model) -> None:
    game = scope.game
    other = _nearest(scope, verb.engage, model) if model.standing else None
    if other and (other.id in model.foes or _steps_up(scope, verb, model, other)):
        if verb.as_charge:
            game.models.disengage(model, other)
            make_contact(game, model, other)
        else:
            game.models.engage(model, other)


def _steps_up(scope: GameScope, verb: battle_effects.Engage, model: Model, other: Model) -> bool:
    """Move him into base contact, and return whether he gets there."""

    def walk(battle: Battle) -> bool:
        by = mobility(model, careful=True)
        route = battle.table.approach(model, other, by, battle.models.present)
        if route is None or route.cost(by) > inches:
            scope.tell(f"cannot reach {other.name}")
            return False
        action = battle.rules.find(ACTION, usual_action(battle.rules, Tag.MOVE))
        text, facts = f"{model.name} falls on {other.name}.", action.facts if action else NOTHING
        return travel(battle, model, route, "follow-up", text, facts, other)

    charging = usual_action(scope.game.rules, Tag.CHARGE)
    refusal = forced_move_refusal(model)
    refusal = refusal or (target_refusal(model, charging, other) if charging else None)
    if _is_refused(scope, f"reach {other.name}", refusal):
        return False
    inches = scope.amount(verb.inches, text="how many inches?")
    why = scope.why("", f'move him up to {inches}" into contact with {other.name}. Is he there?')
    return scope.game.space.judge(model, why, walk, usual=True)


def disengage(scope: GameScope, verb: battle_effects.Disengage, model: Model) -> None:
    meant = {each for subject in scope.find(verb.disengage) for each in scope.models_of(subject)}
    step_back(scope.game, model, [foe for foe in scope.game.models.foes(model) if foe in meant])


def charge(scope: GameScope, verb: battle_effects.Charge, model: Model) -> None:
    if not verb.flying:
        if other := _forced_at(scope, model, verb.charge, Tag.CHARGE):
            scope.game.apply(
                forced.MADE_TO_CHARGE, model, ForcedEvent(scope.game, model, other), None
            )
    elif model.standing and (other := _nearest(scope, verb.charge, model)):
        _swoop(scope.game, model, other)


def landing(battle: Battle, model: Model, target: Model) -> Point | None:
    others = [each for each in battle.models.present if each not in (model, target)]
    return next(iter(battle.table.contacts(target, model.radius, others, model.at)), None)


def _swoop(game: Game, model: Model, target: Model) -> None:
    """A target who is fleeing takes a blow, and flees again."""

    def land(battle: Battle) -> None:
        path = model.at, landing(battle, model, target) or model.at
        battle.place(model, path[1])
        battle.say("swoop", f"{model.name} swoops on {target.name}.", model, target, path=path)
        battle.fire(HAS_MOVED, model, "swoop")

    declared = ChargeEvent(game, model, target)
    dares = game.allows(DARES_CHARGE, declared) and game.allows(DECLARES_CHARGE, declared)
    if not (dares and model.standing and target.present):
        game.say("faltered", f"{model.name} stays where he is.", model)
        return
    game.models.disengage(model)
    game.space.carry_out(model, f"Place {model.name} in base contact with {target.name}.", land)
    if target.fleeing:
        model.mark(CHARGING)
        game.models.engage(model, target)
        game.apply(forced.MADE_TO_FLEE, target, FlightEvent(game, target, model), None)
    else:
        make_contact(game, model, target)


def push(scope: GameScope, verb: battle_effects.Push, model: Model) -> None:
    game, by = scope.game, scope.agent(model)
    if by and by is not model and (inches := scope.amount(verb.push, text="how many inches?")) > 0:
        strength = scope.amount(verb.strength, text="Strength") if verb.strength else 0
        game.apply(forced.THROWN_BACK, model, PushEvent(game, model, by, inches, strength), None)


def fall(scope: GameScope, verb: battle_effects.FallOff, model: Model) -> None:
    how = forced.MADE_TO_FALL if isinstance(verb.fall, bool) else forced.FLOOR_GIVES_WAY
    scope.game.apply(how, model, Event(scope.game, model), None)


def move_again(scope: GameScope, verb: battle_effects.MoveAgain, model: Model) -> None:
    def give_him_orders(battle: Battle) -> None:
        scope.say(text)
        model.unmark(terms.MOVE_SPENT)
        for stage in ("charges", "moves"):
            give_orders(battle, model.side, stage, [model])
        model.mark(terms.MOVE_SPENT, THIS_TURN)

    text = f"{model.name} may move again."
    if model.standing:
        scope.game.space.carry_out(model, text, give_him_orders)


def revive(scope: GameScope, verb: battle_effects.Revive, model: Model) -> None:
    """With no friend to stand by, he rises where he fell."""
    if model.presence is not Presence.FALLEN:
        return
    if _is_refused(scope, "rise", Refusal.if_any(model.tally(NEVER_REVIVED))):
        return
    game, by = scope.game, None if verb.where_he_fell else scope.agent(model)
    near = by if by and by.present and by.side == model.side else model
    inches = scope.amount(verb.revive, text="how near?")
    model.state = model.fighter.fresh
    model.marks_until.clear()
    game.note(SPARED, model)
    game.space.place_near(model, near, inches, "appear", f"{model.name} rises again.")


def side_with(scope: GameScope, verb: battle_effects.ChangeSides, model: Model) -> None:
    is_to_nobody = verb.side_with == Target(Whom.NEUTRAL)
    for subject in (
        [scope.game.progress.neutrals] if is_to_nobody else scope.find(verb.side_with)[:1]
    ):
        side = model.warband if subject is model else scope.side_of(subject).id
        if side != model.side:
            name = "no warband" if side == NEUTRAL else scope.game.sides[side].name
            scope.tell(f"fights for {name}")
            change_sides(scope.game, model, side)


def shoot(scope: GameScope, verb: battle_effects.Shoot, model: Model) -> None:
    if other := _forced_at(scope, model, verb.shoot, Tag.SHOOT):
        scope.game.apply(forced.MADE_TO_SHOOT, model, ForcedEvent(scope.game, model, other), None)


def _forced_at(scope: GameScope, model: Model, target: Target, tag: Tag) -> Model | None:
    """Return the model at whom he takes the usual action with that tag, if he is free to."""
    action, how = usual_action(scope.game.rules, tag), forcing(scope.game, model)
    if _is_refused(scope, tag, action_refusal(model, action, how=how)):
        return None
    other = _nearest(scope, target, model, is_aimed=tag is not Tag.MOVE)
    is_barred = other and _is_refused(scope, tag, action_refusal(model, action, other, how))
    return None if is_barred else other


def remove(scope: GameScope, verb: battle_effects.RemoveModel, model: Model) -> None:
    if verb.in_reserve and (is_in_play(model) or has_escaped(scope.game, model)):
        scope.game.models.remove(model, Presence.WAITING)
        scope.tell("waits off the table")
    elif is_in_play(model):
        if verb.as_absent and not model.guest:
            scope.game.sides[model.warband].absent += (model.warrior,)
        scope.game.models.remove(model, Presence.FLED if verb.as_loss else Presence.LEFT)
        scope.tell("leaves the table")
        if verb.as_loss:
            scope.game.note("fled", model)


def deploy(scope: GameScope, verb: battle_effects.Deploy, model: Model) -> None:
    if model.presence is Presence.WAITING:
        scope.game.space.place_in(model.side, [model], scope.bearings.zone(verb.deploy))


def redeploy(scope: GameScope, verb: battle_effects.Redeploy, model: Model) -> None:
    if verb.redeploy and model.present and model.side != NEUTRAL:
        scope.game.apply(forced.MADE_TO_REDEPLOY, model, Event(scope.game, model), None)
