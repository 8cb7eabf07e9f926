"""How a warrior flees, rushes, falls, charges or shoots when a rule makes him."""

from dataclasses import replace

from wyrdhouse.battle import forced
from wyrdhouse.battle.actions import ACTION, Action
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.distances import reach
from wyrdhouse.battle.forced import FlightEvent, ForcedEvent, RushEvent
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.harm import hit
from wyrdhouse.battle.model import THIS_TURN, Model, Presence
from wyrdhouse.battle.permissions import forcing
from wyrdhouse.battle.setting_up.deploying import deploy_models
from wyrdhouse.battle.space import Move, Obstacle
from wyrdhouse.battle.terms import SHOT_SPENT
from wyrdhouse.battle.triggers import Event, PushEvent
from wyrdhouse.packs.core.battle.charges import charge, offer_charge
from wyrdhouse.packs.core.battle.fleeing import break_away
from wyrdhouse.packs.core.battle.heights import fall_off, fall_to_the_ground
from wyrdhouse.packs.core.battle.moves import head_for
from wyrdhouse.packs.core.battle.pushing import COLLISION
from wyrdhouse.packs.core.battle.shooting import aimed_at, fire, weapons_of


@forced.MADE_TO_FLEE.handler
def flee(event: FlightEvent, _: None) -> None:
    break_away(event.game, event.model, event.away_from)


@forced.MADE_TO_RUSH.handler
def rush(event: RushEvent, _: None) -> None:
    model, target, hurry = event.model, event.target, event.hurry
    deed, verb = ("move as fast as he can", "rushes") if hurry else ("walk", "pushes")
    event.game.space.carry_out(
        model,
        f"{model.name} must {deed} toward {target.name}.",
        lambda battle: head_for(battle, model, target.at, f"{verb} ahead", hurry=hurry),
    )


@forced.MADE_TO_GO.handler
def go(event: forced.JourneyEvent, _: None) -> None:
    head_for(event.game, event.model, event.goal, "moves", hurry=event.hurry)


@forced.MADE_TO_CHARGE.handler
def charge_at(event: ForcedEvent, _: None) -> None:
    model, target = event.model, event.target

    def set_off(battle: Battle) -> None:
        kind = battle.rules.get(ACTION, "charge")
        inches = reach(battle, model, kind)
        action = offer_charge(battle, Action(kind, model, target), target, inches)
        if action.refusal:
            battle.say("faltered", f"{model.name} cannot charge. {action.refusal.text}.", model)
        else:
            charge(battle, action)

    event.game.space.carry_out(model, f"{model.name} must charge {target.name}.", set_off)


@forced.MADE_TO_SHOOT.handler
def shoot_at(event: ForcedEvent, _: None) -> None:
    model, target = event.model, event.target

    def loose(battle: Battle) -> None:
        action, how = Action(battle.rules.get(ACTION, "shoot"), model), forcing(battle, model)
        aims = (aimed_at(battle, action, weapon, target, how).aim for weapon in weapons_of(model))
        if aimed := next(filter(None, aims), None):
            fire(battle, model, target, aimed)
            model.mark(SHOT_SPENT, THIS_TURN)

    if weapons_of(model):
        text = f"{model.name} must shoot at {target.name}, if he is in range and in sight."
        event.game.space.carry_out(model, text, loose)


@forced.MADE_TO_REDEPLOY.handler
def redeploy(event: Event[Game], _: None) -> None:
    model = event.model

    def set_up_again(battle: Battle) -> None:
        battle.models.remove(model, Presence.WAITING)
        deploy_models(battle, battle.sides[model.side], [model])

    text = f"Set {model.name} up again, wherever he could have deployed."
    event.game.space.carry_out(model, text, set_up_again)


@forced.MADE_TO_FALL.handler
def fall(event: Event[Game], _: None) -> None:
    fall_off(event.game, event.model)


@forced.FLOOR_GIVES_WAY.handler
def drop(event: Event[Game], _: None) -> None:
    fall_to_the_ground(event.game, event.model)


@forced.THROWN_BACK.handler
def throw_back(event: PushEvent, _: None) -> None:
    game, model, by = event.game, event.model, event.attacker
    obstacle = game.space.push_back(model, by, Move("pushed", "is thrown back", event.inches))
    if obstacle is Obstacle.DROP:
        fall_off(game, model)
    elif obstacle:
        collision = replace(COLLISION, strength=event.strength or COLLISION.strength)
        for each in (model, obstacle) if isinstance(obstacle, Model) else (model,):
            hit(game, each, collision, by if each.side != by.side else None)
