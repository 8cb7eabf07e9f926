"""Hits on a wagon, and the mishaps that they bring. Each may lead to the other."""

from collections.abc import Callable
from functools import partial
from math import pi

from wyrdhouse.battle import triggers
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.harm import become, counted, hit, hurt
from wyrdhouse.battle.model import Model, Presence
from wyrdhouse.battle.morale import passes
from wyrdhouse.battle.movement import room_near
from wyrdhouse.battle.muster import guest_sheet
from wyrdhouse.battle.table import Point, Route, gap
from wyrdhouse.battle.triggers import Moment
from wyrdhouse.combat import Fighter, Harm, Hit, State, fighter, parting_blow, roll_injury, suffer
from wyrdhouse.combat.blow import Landed
from wyrdhouse.combat.plan import plan_attack
from wyrdhouse.combat.terms import SHOOTING
from wyrdhouse.combat.wounds import take_hit
from wyrdhouse.dice import D3, D6, Option, Roll, Why
from wyrdhouse.packs.border_town.wagons.crew import set_down
from wyrdhouse.packs.border_town.wagons.wagon import (
    IN_HARNESS,
    Is,
    Location,
    Wagon,
    is_carried,
    wagons,
)
from wyrdhouse.warband.lists import Rank
from wyrdhouse.warband.roster import Warrior

EIGHTH_TURN = pi / 4
SWERVE = 6
TRAMPLING = Hit(4, "The wheels")
COLLISION = Hit(7, "The collision")

_WHEELS = 4
_STEP = 0.5
_SOUND = State(99)
"""A part is tried with Wounds to spare, since it never rolls for injury."""

Blow = Callable[[Fighter, State], Harm]


# Hits


@triggers.IS_ATTACKED.handler
def locate_hits(moment: Moment[Game]) -> None:
    if not (moment.other and moment.amount and moment.model.present):
        return
    wagon, by = Wagon.of(moment.game, moment.model), moment.other
    if moment.about:
        take_hits(wagon, moment.amount, partial(_missile, wagon, by, moment.about), by)
    else:
        blow = partial(parting_blow, wagon.battle.dice_of(by), by.fighter, by.state)
        take_hits(wagon, moment.amount, blow, by, in_melee=True)


def _missile(wagon: Wagon, by: Model, ref: str, target: Fighter, state: State) -> Harm:
    weapon = next((each for each in by.fighter.missiles if each.ref == ref), None)
    if weapon is None:
        return Harm(state)
    shooter, victim = by.fighter.in_action(by.state), target.in_action(state)
    plan = plan_attack(shooter, weapon, victim, frozenset({SHOOTING.id}))
    return take_hit(wagon.battle.dice_of(by), Harm(state), Landed(plan.blow))


def take_hits(
    wagon: Wagon, hits: int, blow: Blow, by: Model | None = None, *, in_melee: bool = False
) -> None:
    """A hit on a part that it lacks strikes the chassis."""
    picked = _pick_part(wagon, by) if by and in_melee and not wagon.is_(Is.MOVING) else None
    is_startled = False
    for _ in range(hits):
        if not wagon.model.present:
            return
        where = picked or wagon.dice.table(
            wagon.build.locations.table, wagon.why("location", "hit location")
        )
        living = {"animal": wagon.team, "crew": wagon.crew}.get(where)
        if living:
            victim = wagon.at_random(living, where)
            if not (by and in_melee) or _lands(wagon, by, victim):
                is_startled |= where == "animal"
                harm = blow(victim.fighter, victim.state)
                hurt(wagon.battle, victim, harm, "hit", f"It hits {victim.name}", by)
        elif where == "wheel":
            _hit_wheel(wagon, blow)
        else:
            _hit_chassis(wagon, blow)
    if is_startled and wagon.is_(Is.MOVING):
        lose_control(wagon, 2 if wagon.drag == 1 else 0)


def _pick_part(wagon: Wagon, by: Model) -> Location:
    parts: list[Location] = ["crew", "animal", "wheel", "chassis"]
    lacking = {"crew": not wagon.crew, "animal": not wagon.team}
    options = [Option(part, part.title(), part) for part in parts if not lacking.get(part)]
    why = Why(f"wagon-part/{by.id}", f"{by.name}: which part of {wagon.model.name}?")
    return wagon.battle.choose(by.side, why, options, by)


def _lands(wagon: Wagon, by: Model, victim: Model) -> bool:
    """The crew are hit only on a 6, and an animal as usual."""
    need = 6
    if victim in wagon.team:
        skill = by.characteristic("WS") > victim.characteristic("WS")
        need = 1 if not victim.standing else 3 if skill else 4
    why = Why(f"to-hit/{by.id}", f"{by.name} hits {victim.name} on {need}+")
    if not (has_hit := wagon.battle.dice_of(by).test(need, why)):
        wagon.battle.say("attack", f"The blow misses {victim.name}.", by, victim)
    return has_hit


def _wounds_to(wagon: Wagon, part: str, blow: Blow) -> int:
    piece = Warrior(id=part, name=wagon.model.name, type=part, rank=Rank.HENCHMAN)
    return blow(fighter(guest_sheet(wagon.battle.band(wagon.model.warband), piece)), _SOUND).wounds


def _hit_chassis(wagon: Wagon, blow: Blow) -> None:
    wounds, state = _wounds_to(wagon, wagon.build.chassis, blow), wagon.model.state
    wagon.model.state = state._replace(wounds=max(0, state.wounds - wounds))
    wagon.say(f"It hits the chassis: {counted(wounds, 'wound')}.")
    if not wagon.model.state.wounds:
        _destroy(wagon)


def _hit_wheel(wagon: Wagon, blow: Blow) -> None:
    if not _wounds_to(wagon, wagon.build.wheel, blow):
        wagon.say("It hits a wheel, and does no harm.")
        return
    counts = wagon.model.counts
    wheel = f"wheel-{wagon.dice.roll(Roll(1, _WHEELS), wagon.why('wheel', 'which wheel?'))}"
    need = 4 if wheel in counts else 5
    if not wagon.dice.test(need, wagon.why("wheel-damage", f"the wheel comes off on {need}+")):
        counts[wheel], counts["wheel-damage"] = 1, counts.get("wheel-damage", 0) + 1
        wagon.say(f'It damages a wheel: {wagon.model.name} is 2" slower.')
        return
    was_moving = wagon.is_(Is.MOVING)
    wagon.say(f"{wagon.model.name} loses a wheel.")
    _immobilise(wagon)
    if was_moving:
        _swerve(wagon)
        _halt(wagon)
        if wagon.model.present and wagon.dice.test(5, wagon.why("overturn", "overturns on 5+")):
            _overturn(wagon)


@triggers.FALLEN.handler
def lose_animal(moment: Moment[Game]) -> None:
    wagon, harness = Wagon.of(moment.game, moment.model), moment.model.held(IN_HARNESS)
    wagon.model.counts["dead"] = wagon.model.counts.get("dead", 0) + 1
    if harness and "has.wagon" in wagon.owner.facts:
        moment.game.note("animal-out-of-action", wagon.owner, about=harness.about)


# Wrecks


@triggers.WOUNDED.handler
def break_up(moment: Moment[Game]) -> None:
    """A spell has taken the last Wound of the chassis."""
    if not moment.model.state.wounds:
        _destroy(Wagon.of(moment.game, moment.model))


@triggers.FALLEN.handler
def collapse(moment: Moment[Game]) -> None:
    _destroy(Wagon.of(moment.game, moment.model))


def _destroy(wagon: Wagon) -> None:
    battle = wagon.battle

    def injure(model: Model) -> None:
        become(battle, model, roll_injury(battle.dice_of(model), model.fighter, model.state).state)

    _wreck(wagon, "is destroyed", injure)


def _overturn(wagon: Wagon) -> None:
    def batter(model: Model) -> None:
        hits = wagon.dice.roll(D3, wagon.why("crash", f"hits on {model.name}"))
        hit(wagon.battle, model, Hit(4, "The crash", hits))

    wagon.model.heading = (
        wagon.dice.roll(Roll(1, 8), wagon.why("scatter", "which way?")) * EIGHTH_TURN
    )
    _roll_on(wagon, wagon.dice.roll(D6, wagon.why("skid", "inches that it skids")), "skids")
    _wreck(wagon, "overturns", batter)


def _wreck(wagon: Wagon, fate: str, harm: Callable[[Model], None]) -> None:
    if wagon.is_(Is.WRECKED):
        return
    battle, aboard, team = wagon.battle, wagon.aboard, wagon.team
    wagon.become(Is.WRECKED)
    battle.remove(wagon.model, Presence.LEFT)
    for model in aboard:
        set_down(wagon, model)
    battle.say("wrecked", f"{wagon.model.name} {fate}, and is a wreck.", wagon.model)
    battle.note("wagon-wrecked", wagon.owner, about=wagon.model.notes["item"])
    for model in (*aboard, *team):
        if model.present:
            harm(model)
    _free_the_team(wagon)


def _free_the_team(wagon: Wagon) -> None:
    for animal in wagon.team:
        wagon.battle.remove(animal, Presence.LEFT)


# Out of control


def _halt(wagon: Wagon) -> None:
    wagon.become(Is.MOVING, False)
    wagon.become(Is.BOLTING, False)
    wagon.arrange()


def _immobilise(wagon: Wagon) -> None:
    wagon.become(Is.IMMOBILE)
    _halt(wagon)


def lose_control(wagon: Wagon, bonus: int = 0) -> None:
    if not wagon.model.present or wagon.is_(Is.IMMOBILE):
        return
    name = wagon.model.name
    score = wagon.dice.d6(wagon.why("out-of-control", "Out of Control")) + bonus
    if score <= 3:
        _swerve(wagon)
    elif score <= 5:
        wagon.become(Is.BOLTING)
        wagon.arrange()
        wagon.say(f"{name} is out of control: the team bolts.")
    elif (score := wagon.dice.d6(wagon.why("out-of-control", "Out of Control, again"))) <= 2:
        _swerve(wagon, to_the_left=score == 2)
    elif score <= 4:
        _halt(wagon)
        wagon.say(f"{name} comes to a dead stop.")
    elif score == 5:
        _free_the_team(wagon)
        wagon.say(f"The yoke of {name} snaps, and the team runs off.")
        wagon.become(Is.IMMOBILE)
        dash(wagon, SWERVE, "rolls on")
        _halt(wagon)
    else:
        _overturn(wagon)


def _swerve(wagon: Wagon, to_the_left: bool | None = None) -> None:
    if to_the_left is None:
        to_the_left = wagon.dice.d6(wagon.why("swerve", "left on 1-3, right on 4-6")) <= 3
    wagon.model.heading += -EIGHTH_TURN if to_the_left else EIGHTH_TURN
    dash(wagon, SWERVE, f"swerves {'left' if to_the_left else 'right'} for")


# Going straight


def straight_run(wagon: Wagon, inches: float, towards: Point | None = None) -> Route:
    """Ahead, as far as a wall, a doorway, another wagon or the board's edge."""
    table, model = wagon.battle.table, wagon.model
    others = [each.model for each in wagons(wagon.battle)]
    route = table.straight(model, towards or wagon.ahead(1), inches, others)
    for step in range(1, int(route.length / _STEP) + 2):
        if table.building_at(route.upto(step * _STEP).end):
            return table.advance(route, (step - 1) * _STEP, model)
    return route


def in_the_way(wagon: Wagon, route: Route) -> list[Model]:
    model = wagon.model
    vehicles = [each.model for each in wagons(wagon.battle)]
    return [
        other
        for other in wagon.battle.within(model, route.length, wagon.battle.present)
        if not is_carried(other) and other not in vehicles
        if route.nearest(other.at)[0] > 0
        and route.distance_to(other.at) < model.radius + other.radius
    ]


def _roll_on(wagon: Wagon, inches: float, verb: str) -> tuple[Route, list[Model]]:
    """Straight through whoever is in the way."""
    battle, model = wagon.battle, wagon.model
    route = straight_run(wagon, inches)
    victims = in_the_way(wagon, route)
    wagon.roll(route, f'{model.name} {verb} {route.length:.0f}".')
    for victim in victims:
        if victim.present and gap(victim, model) < 0:
            battle.disengage(victim)
            battle.place(victim, room_near(battle, victim, victim.at))
        if victim.present and not (victim.standing and passes(battle, victim, "wheels")):
            hit(battle, victim, TRAMPLING)
    return route, victims


def dash(wagon: Wagon, inches: float, verb: str) -> None:
    """A move straight ahead, with all that it runs into."""
    if not wagon.model.present:
        return
    route, victims = _roll_on(wagon, inches, verb)
    is_at_the_edge = min(wagon.battle.table.board.from_edge(route.end)) <= wagon.model.radius
    if route.length < inches - _STEP and not is_at_the_edge:
        _collide(wagon)
    elif victims:
        _jolt(wagon)
    else:
        cross_ground(wagon, route)


def _collide(wagon: Wagon) -> None:
    met = [
        each
        for each in wagons(wagon.battle)
        if each != wagon and gap(each.model, wagon.model) < _STEP
    ]
    wagon.say(f"{wagon.model.name} runs into {met[0].model.name if met else 'a wall'}.")
    _halt(wagon)
    for each in (wagon, *met[:1]):
        hits = each.dice.roll(D3, each.why("collision", "hits from the collision"))
        take_hits(each, hits, partial(suffer, each.dice, hit=COLLISION))
    _jolt(wagon)


def _jolt(wagon: Wagon) -> None:
    is_rolling = wagon.model.present and not wagon.is_(Is.IMMOBILE)
    if is_rolling and wagon.dice.d6(wagon.why("jolt", "out of control on a 1")) == 1:
        lose_control(wagon)


def cross_ground(wagon: Wagon, route: Route) -> None:
    """The worst ground that it has entered is tested once, where the move ends."""
    battle = wagon.battle
    began_on = battle.table.ground_at(route.start)
    areas = (area for leg in route.legs for area in leg.ground if area not in began_on)
    entered = {battle.terrain_of(area) for area in areas}
    if "very-difficult" in entered:
        lose_control(wagon, 1)
    elif "difficult" in entered:
        _jolt(wagon)
