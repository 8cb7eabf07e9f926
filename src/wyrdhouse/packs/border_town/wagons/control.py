"""A wagon may go Out of Control. A hit may bring a swerve, and a swerve a collision."""

from functools import partial

from wyrdhouse.battle.table import Route, gap
from wyrdhouse.combat import Hit, suffer
from wyrdhouse.packs.border_town.wagons.hit_locations import HitEffect, WagonAttack, strike
from wyrdhouse.packs.border_town.wagons.running_down import STEP, run_straight
from wyrdhouse.packs.border_town.wagons.vehicle import Direction
from wyrdhouse.packs.border_town.wagons.wagon import Wagon, wagons
from wyrdhouse.packs.border_town.wagons.wrecks import free_the_team, overturn

OVERTURNS_ON = 5
VERY_DIFFICULT_GROUND, LAST_ANIMAL_DOWN = 1, 2
"""These are added to the roll for Out of Control."""


def take_hits(wagon: Wagon, hits: int, attack: WagonAttack) -> None:
    is_startled = False
    for _ in range(hits):
        if not wagon.model.present:
            return
        effect = strike(wagon, attack)
        is_startled |= effect is HitEffect.TEAM_HIT
        if effect is HitEffect.WHEEL_LOST:
            _lose_wheel(wagon)
    if is_startled and wagon.is_moving:
        lose_control(wagon, LAST_ANIMAL_DOWN if wagon.share_of_team_down == 1 else 0)


def _lose_wheel(wagon: Wagon) -> None:
    was_moving = wagon.is_moving
    wagon.is_immobile = True
    wagon.halt()
    if was_moving:
        _swerve(wagon)
        why = wagon.model.why("overturn", f"overturns on {OVERTURNS_ON}+")
        if wagon.model.present and wagon.dice.test(OVERTURNS_ON, why):
            overturn(wagon)


def lose_control(wagon: Wagon, bonus: int = 0) -> None:
    if not wagon.model.present or wagon.is_immobile:
        return
    vehicle, name, topic = wagon.vehicle, wagon.model.name, "out-of-control"
    result = wagon.look_up(vehicle.out_of_control, topic, "Out of Control", bonus)
    if result == "roll-again":
        result = wagon.look_up(vehicle.out_of_control_again, topic, "Out of Control, again")
    match result:
        case "swerve":
            _swerve(wagon)
        case "swerve-left":
            _swerve(wagon, "left")
        case "swerve-right":
            _swerve(wagon, "right")
        case "runaway":
            wagon.is_bolting = True
            wagon.arrange()
            wagon.say(f"{name} is out of control: the team bolts.")
        case "dead-stop":
            wagon.halt()
            wagon.say(f"{name} comes to a dead stop.")
        case "yoke-snaps":
            free_the_team(wagon)
            wagon.say(f"The yoke of {name} snaps, and the team runs off.")
            wagon.is_immobile = True
            move_straight(wagon, vehicle.swerve, "rolls on")
            wagon.halt()
        case "overturn":
            overturn(wagon)


def _swerve(wagon: Wagon, direction: Direction | None = None) -> None:
    direction = direction or wagon.look_up(wagon.vehicle.swerves, "swerve", "which way?")
    wagon.veer(direction)
    move_straight(wagon, wagon.vehicle.swerve, f"swerves {direction} for")


def move_straight(wagon: Wagon, inches: float, verb: str) -> None:
    """Move it straight ahead, and settle whatever it runs into."""
    if not wagon.model.present:
        return
    route, victims = run_straight(wagon, inches, verb)
    is_at_the_edge = min(wagon.battle.table.board.from_edge(route.end)) <= wagon.model.radius
    if route.length < inches - STEP and not is_at_the_edge:
        _collide(wagon)
    elif victims:
        _roll_to_keep_control(wagon)
    else:
        cross_ground(wagon, route)


def _collide(wagon: Wagon) -> None:
    others = (each for each in wagons(wagon.battle) if each != wagon)
    met = [each for each in others if gap(each.model, wagon.model) < STEP][:1]
    wagon.say(f"{wagon.model.name} runs into {met[0].model.name if met else 'a wall'}.")
    wagon.halt()
    impact = wagon.vehicle.collision
    blow = Hit(impact.strength, "The collision")
    for each in (wagon, *met):
        hits = each.dice.roll(impact.hits, each.model.why("collision", "hits from the collision"))
        take_hits(each, hits, WagonAttack(partial(suffer, each.dice, hit=blow)))
    _roll_to_keep_control(wagon)


def _roll_to_keep_control(wagon: Wagon) -> None:
    is_rolling = wagon.model.present and not wagon.is_immobile
    if is_rolling and wagon.dice.d6(wagon.model.why("jolt", "out of control on a 1")) == 1:
        lose_control(wagon)


def cross_ground(wagon: Wagon, route: Route) -> None:
    """Test once, where the move ends, for the worst ground that it has entered."""
    battle = wagon.battle
    began_on = battle.table.ground_at(route.start)
    areas = (area for leg in route.legs for area in leg.ground if area not in began_on)
    entered = {battle.terrain_of(area) for area in areas}
    if "very-difficult" in entered:
        lose_control(wagon, VERY_DIFFICULT_GROUND)
    elif "difficult" in entered:
        _roll_to_keep_control(wagon)
