"""A hit strikes a part of a wagon, and may bring a swerve. A swerve may bring more hits."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from wyrdhouse.battle.harm import counted, hurt
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.muster import guest_sheet
from wyrdhouse.battle.table import Route, gap
from wyrdhouse.battle.variables import Variable
from wyrdhouse.campaign.charts import at_random
from wyrdhouse.combat import Fighter, Harm, Hit, State, fighter, suffer
from wyrdhouse.dice import Roll
from wyrdhouse.packs.border_town.wagons.running_down import STEP, run_straight
from wyrdhouse.packs.border_town.wagons.wagon import (
    OUT_OF_CONTROL_REROLL,
    Direction,
    Location,
    Wagon,
    wagons,
)
from wyrdhouse.packs.border_town.wagons.wrecks import destroy, free_the_team, overturn
from wyrdhouse.warband.lists import Rank
from wyrdhouse.warband.roster import Warrior

_WHEELS = 4
_SWERVES: dict[str, Direction] = {"swerve-left": "left", "swerve-right": "right"}
_DAMAGED = Variable("wheel-{}", 0, "It is 1 once that wheel has been damaged")
_UNHARMED = State(99)
"""A part is attacked with Wounds to spare, since it never rolls for injury."""

OVERTURNS_ON = 5
VERY_DIFFICULT_GROUND, LAST_ANIMAL_DOWN = 1, 2
"""These are added to the roll for Out of Control."""


class WagonAttack(NamedTuple):
    harm: Callable[[Fighter, State], Harm]
    by: Model | None = None
    aimed_at: Location | None = None
    """This takes the place of the roll for location."""
    lands_on: Callable[[Model], bool] = lambda _: True
    """It returns whether the attack hits a crewman or an animal."""


def take_hits(wagon: Wagon, hits: int, attack: WagonAttack) -> None:
    """Settle each hit. One on a part that the wagon lacks strikes the chassis."""
    is_startled, locations = False, wagon.vehicle.locations
    for _ in range(hits):
        if not wagon.model.present:
            return
        where = attack.aimed_at or wagon.look_up(locations, "location", "hit location")
        if where == "wheel":
            _strike_wheel(wagon, attack)
        elif living := {"animal": wagon.team, "crew": wagon.crew}.get(where):
            victim = at_random(wagon.dice, living, wagon.model.why(where, "which one?"))
            if attack.lands_on(victim):
                harm = attack.harm(victim.fighter, victim.state)
                hurt(wagon.battle, victim, harm, "hit", f"It hits {victim.name}", attack.by)
                is_startled |= where == "animal"
        else:
            _strike_chassis(wagon, attack)
    if is_startled and wagon.is_moving:
        lose_control(wagon, LAST_ANIMAL_DOWN if wagon.share_of_team_down == 1 else 0)


def _wounds_to(wagon: Wagon, part: str, attack: WagonAttack) -> int:
    piece = Warrior(id=part, name=wagon.model.name, type=part, rank=Rank.HENCHMAN)
    sheet = guest_sheet(wagon.battle.bands[wagon.model.warband], piece)
    return attack.harm(fighter(sheet), _UNHARMED).wounds


def _strike_chassis(wagon: Wagon, attack: WagonAttack) -> None:
    wounds, state = _wounds_to(wagon, wagon.vehicle.chassis, attack), wagon.model.state
    wagon.model.state = state._replace(wounds=max(0, state.wounds - wounds))
    wagon.say(f"It hits the chassis: {counted(wounds, 'wound')}.")
    if not wagon.model.state.wounds:
        destroy(wagon)


def _strike_wheel(wagon: Wagon, attack: WagonAttack) -> None:
    vehicle, model = wagon.vehicle, wagon.model
    if not _wounds_to(wagon, vehicle.wheel, attack):
        wagon.say("It hits a wheel, and does no harm.")
        return
    wheel = _DAMAGED.of(str(wagon.dice.roll(Roll(1, _WHEELS), model.why("wheel", "which wheel?"))))
    bonus = wheel.get(model)
    if wagon.look_up(vehicle.wheel_damage, "wheel-damage", "damage to the wheel", bonus) == "lost":
        wagon.say(f"{model.name} loses a wheel.")
        _lose_wheel(wagon)
        return
    wheel.set(model, 1)
    wagon.wheel_damage += 1
    wagon.say(f'It damages a wheel: {model.name} is {vehicle.damaged_wheel:g}" slower.')


def _lose_wheel(wagon: Wagon) -> None:
    was_moving = wagon.is_moving
    wagon.lacks_a_wheel = wagon.lacks_a_wheel or not wagon.is_immobile
    wagon.is_immobile = True
    wagon.halt()
    if was_moving:
        _swerve(wagon)
        why = wagon.model.why("overturn", f"overturns on {OVERTURNS_ON}+")
        if wagon.model.present and wagon.dice.test(OVERTURNS_ON, why):
            overturn(wagon)


def mend_a_wheel(wagon: Wagon) -> None:
    """Put back a wheel that was lost, or else mend one that is damaged."""
    if wagon.lacks_a_wheel:
        wagon.lacks_a_wheel = wagon.is_immobile = False
        return
    wagon.wheel_damage -= 1
    wheels = (_DAMAGED.of(str(number)) for number in range(1, _WHEELS + 1))
    if damaged := next((each for each in wheels if each.get(wagon.model)), None):
        damaged.set(wagon.model, 0)


def lose_control(wagon: Wagon, bonus: int = 0) -> None:
    if not wagon.model.present or wagon.is_immobile:
        return
    vehicle, name, topic = wagon.vehicle, wagon.model.name, "out-of-control"
    result = wagon.look_up(vehicle.out_of_control, topic, "Out of Control", bonus)
    if (driver := wagon.driver) and driver.value(OUT_OF_CONTROL_REROLL):
        why = driver.why(
            "out-of-control-reroll", f"throw again, in place of {result.replace('-', ' ')}?"
        )
        if wagon.battle.confirm(driver.side, why, driver, usual=result != "dead-stop"):
            result = wagon.look_up(vehicle.out_of_control, topic, "Out of Control", bonus)
    if result == "roll-again":
        result = wagon.look_up(vehicle.out_of_control_again, topic, "Out of Control, again")
    match result:
        case "swerve" | "swerve-left" | "swerve-right":
            _swerve(wagon, _SWERVES.get(result))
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
