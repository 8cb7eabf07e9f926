"""A wagon that goes straight ahead runs down whoever is in its way."""

from math import cos, sin

from wyrdhouse.battle.harm import hit
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.morale import passes
from wyrdhouse.battle.movement import room_near
from wyrdhouse.battle.table import Point, Route, gap
from wyrdhouse.combat import Hit
from wyrdhouse.packs.border_town.wagons.wagon import Wagon, is_carried, wagons

STEP = 0.5
"""A run is measured to the nearest so many inches."""


def straight_run(wagon: Wagon, inches: float, towards: Point | None = None) -> Route:
    """Return the way ahead, as far as a wall, a doorway, another wagon or the board's edge."""
    table, model = wagon.battle.table, wagon.model
    others = [each.model for each in wagons(wagon.battle)]
    ahead = model.at.stepped(cos(model.heading), sin(model.heading))
    route = table.straight(model, towards or ahead, inches, others)
    for step in range(1, int(route.length / STEP) + 2):
        if table.building_at(route.upto(step * STEP).end):
            return table.advance(route, (step - 1) * STEP, model)
    return route


def in_the_way(wagon: Wagon, route: Route) -> list[Model]:
    model = wagon.model
    vehicles = [each.model for each in wagons(wagon.battle)]
    return [
        other
        for other in wagon.battle.space.within(model, route.length, wagon.battle.models.present)
        if not is_carried(other) and other not in vehicles
        if route.nearest(other.at)[0] > 0
        and route.distance_to(other.at) < model.radius + other.radius
    ]


def trampling(wagon: Wagon) -> Hit:
    return Hit(wagon.vehicle.trampling, "The wheels")


def run_straight(wagon: Wagon, inches: float, verb: str) -> tuple[Route, list[Model]]:
    """Move it straight ahead. Return the way that it went, and the models that it met."""
    battle, model = wagon.battle, wagon.model
    route = straight_run(wagon, inches)
    victims = in_the_way(wagon, route)
    wagon.move(route, f'{model.name} {verb} {route.length:.0f}".')
    for victim in victims:
        if victim.present and gap(victim, model) < 0:
            battle.models.disengage(victim)
            battle.place(victim, room_near(battle, victim, victim.at))
        if victim.present and not (victim.standing and passes(battle, victim, "wheels")):
            hit(battle, victim, trampling(wagon))
    return route, victims
