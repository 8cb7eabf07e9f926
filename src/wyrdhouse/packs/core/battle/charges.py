"""Charges, diving charges and interception."""

from collections.abc import Iterator
from math import ceil

from wyrdhouse.battle import terms
from wyrdhouse.battle.actions import ACTION, Action, ActionHandler, ActionKind, PlannedAction, Tag
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.distances import is_rolled, reach, reach_odds, roll_reach
from wyrdhouse.battle.melee import (
    BLIND_CHARGE,
    DARES_CHARGE,
    LETS_CHARGE,
    fail_charge,
    make_contact,
)
from wyrdhouse.battle.model import THIS_TURN, Model
from wyrdhouse.battle.morale import chance_to_fail, passes
from wyrdhouse.battle.movement import JUMP, mobility, shorten, travel
from wyrdhouse.battle.permissions import REACTING, action_refusal
from wyrdhouse.battle.sight_range import sight_range
from wyrdhouse.battle.table import Base, LegKind, Mobility, Route, gap
from wyrdhouse.battle.triggers import (
    ABOUT_TO_BE_CHARGED,
    DECLARES_CHARGE,
    ChargedEvent,
    ChargeEvent,
)
from wyrdhouse.battle.view import FAILURE_CHANCE, ChargeChoice
from wyrdhouse.combat.terms import DIVING
from wyrdhouse.dice import Option, RollLabel
from wyrdhouse.packs.core.battle.fear import face_fear, is_afraid_of
from wyrdhouse.rules import Flag, Stat

INTERCEPTION = Stat("interception", "Inches from the way of a charge within which he may intercept")
ENEMY_SENSE_BONUS = Stat(
    "enemy-sense-bonus", "Added to the Initiative of an enemy who tests to charge him unseen"
)
NEVER_INTERCEPTED = Flag("never-intercepted", "Nobody may intercept his charge")

DIVE_LANDING = 2
LEAST_DIVE = 2
_MARGIN_OF_DOUBT = 10
"""This is more inches than the estimate of a way can be out by."""
_SLACK = 1e-6


def charge_cost(model: Model, route: Route) -> float:
    climbed = sum([leg.length for leg in route.legs if leg.kind is LegKind.CLIMB])
    return route.cost(mobility(model)) + climbed - _SLACK


def charge_route(
    battle: Battle, model: Model, target: Model, inches: float, by_dice: float = 0
) -> Route | None:
    """Return his way into contact, without a climb or a jump if that is short enough.

    He is sure to cover the `inches`, and may cover so many more `by_dice`.
    """
    careful, daring = mobility(model, careful=True), mobility(model)
    route = None
    if not _is_far_round(battle, model, target, careful, inches + by_dice):
        route = battle.table.approach(model, target, careful, battle.models.present)
    is_short = route and charge_cost(model, route) <= inches
    may_dare = not is_short and (model.at.z or target.at.z) and daring != careful
    if may_dare and not _is_far_round(battle, model, target, daring, inches + by_dice):
        route = battle.table.approach(model, target, daring, battle.models.present) or route
    if route is None:
        return None
    in_the_way = [enemy for enemy in battle.models.enemies(model) if enemy is not target]
    return battle.table.sidestep(route, model, battle.space.within(model, route.length, in_the_way))


def _is_far_round(battle: Battle, model: Model, target: Model, by: Mobility, inches: float) -> bool:
    """Estimate whether the way to another floor is too long to be worth working out."""
    if model.at.z == target.at.z:
        return False
    estimates = battle.table.estimates
    rough = estimates.inches(by)[estimates.spot_at(model.at), estimates.spot_at(target.at)]
    return bool(rough > inches + _MARGIN_OF_DOUBT)


def offer_charges(battle: Battle, model: Model, kind: ActionKind) -> Iterator[Action]:
    inches = reach(battle, model, kind)
    for enemy in battle.closest_within(model, _farthest(battle, model, kind, inches)):
        if enemy.id not in model.foes:
            yield offer_charge(battle, Action(kind, model, enemy), enemy, inches)


def _farthest(battle: Battle, model: Model, kind: ActionKind, sure: float) -> float:
    return max(reach_odds(battle, model, kind)) if is_rolled(model, kind) else sure


def offer_charge(battle: Battle, action: Action, target: Model, inches: float) -> Action:
    model = action.model
    blindly = model.value(BLIND_CHARGE, target.effective.as_enemy)
    if gap(model, target) > blindly and not _sees(battle, action, target):
        return action.refused(f"He cannot see {target.name}")
    farthest = _farthest(battle, model, action.kind, inches)
    route = action.route or charge_route(battle, model, target, inches, farthest - inches)
    if route is None:
        return action.refused(f"He has no way into contact with {target.name}")
    cost = charge_cost(model, route)
    if cost <= inches:
        return action._replace(route=route)
    odds = reach_odds(battle, model, action.kind) if cost <= farthest else {}
    chance = sum(each for covered, each in odds.items() if covered >= cost)
    return action._replace(route=route, sure=False, chance=chance)


def _sees(battle: Battle, action: Action, target: Model) -> bool:
    if action.route and _is_dive(action.model, target, action.route):
        # He looks over the edge, which the floor under him would hide.
        return gap(action.model, target) <= sight_range(action.model, target, action.kind.id)
    return bool(battle.sight(action.model, target, action.kind.id, crowd=False))


@FAILURE_CHANCE.handler
def warn_of_the_unseen(attempt: PlannedAction, chance: float) -> float:
    battle, action = attempt
    target = action.target if Tag.CHARGE in action.kind.tags else None
    if target and not _sees(battle, action, target):
        senseless = chance_to_fail(battle, action.model, "sense", target.effective.as_enemy)
        return chance + (1 - chance) * senseless
    return chance


def charge(battle: Battle, action: Action) -> None:
    """Carry out a charge whose target and route are known."""
    model, target, route = action.model, action.target, action.route
    if target is None or route is None:
        return
    if not (_sees(battle, action, target) or senses(battle, model, target)):
        return
    model.mark(terms.MOVE_SPENT, THIS_TURN)
    model.unmark(terms.HIDDEN)
    declared = ChargeEvent(battle, model, target)
    dares = battle.allows(DARES_CHARGE, declared) and battle.allows(DECLARES_CHARGE, declared)
    if not (dares and model.standing and target.present):
        _call_off(battle, model, target)
    elif not action.sure and charge_cost(model, route) > roll_reach(battle, model, action.kind):
        _fall_short(battle, model, target, route)
    else:
        _charge_home(battle, action, *_intercepted(battle, model, target, route))


def senses(battle: Battle, model: Model, target: Model) -> bool:
    facts, bonus = target.effective.as_enemy, target.value(ENEMY_SENSE_BONUS)
    return passes(battle, model, "sense", facts, other=target, bonus=bonus)


def _call_off(battle: Battle, model: Model, target: Model) -> None:
    if model.present:
        battle.say("faltered", f"{model.name}'s charge on {target.name} comes to nothing.", model)
    fail_charge(battle, model, target)


def _fall_short(battle: Battle, model: Model, target: Model, route: Route) -> None:
    model.mark(terms.FAILED_CHARGE, THIS_TURN)
    walk = battle.rules.get(ACTION, "walk")
    short = shorten(battle, model, route, reach(battle, model, walk), mobility(model))
    text = f"{model.name} charges at {target.name}, and falls short."
    travel(battle, model, short, "failed-charge", text, walk.facts, target)
    fail_charge(battle, model, target)


def _charge_home(battle: Battle, action: Action, target: Model, route: Route) -> None:
    model, was_at = action.model, target.at
    coming = ChargedEvent(battle, target, model)
    is_let = battle.allows(LETS_CHARGE, coming) and battle.allows(ABOUT_TO_BE_CHARGED, coming)
    if not (is_let and model.standing and target.present and target.at == was_at):
        _call_off(battle, model, target)
        return
    model.mark_if(DIVING, _is_dive(model, target, route))
    verb = "dives onto" if model.marked(DIVING) else "charges"
    text = f'{model.name} {verb} {target.name}, {ceil(route.length)}" away.'
    if not travel(battle, model, route, "charge", text, action.kind.facts, target):
        model.unmark(DIVING)
        fail_charge(battle, model, target)
        return
    model.mark(terms.MADE_CHARGE, THIS_TURN)
    near = battle.space.within(model, 1, battle.models.enemies(model))
    touched = [enemy for enemy in near if battle.table.touching(model, enemy)]
    for enemy in dict.fromkeys([target, *touched]):
        if enemy.present and model.present:
            enemy.unmark(terms.HIDDEN)
            if enemy is not target:
                battle.say("contact", f"{model.name} reaches {enemy.name} too.", model, enemy)
            make_contact(battle, model, enemy)


def _is_dive(model: Model, target: Model, route: Route) -> bool:
    return any(
        LEAST_DIVE <= -leg.rise <= model.value(JUMP, model.fighter.rules.get(ACTION, "dive").facts)
        and gap(Base(leg.end, model.radius), target) <= DIVE_LANDING
        for leg in route.legs
        if leg.kind is LegKind.JUMP
    )


def _intercepted(battle: Battle, model: Model, target: Model, route: Route) -> tuple[Model, Route]:
    """Return whom he meets, and by what route. An interceptor steps into the charge's way."""
    if model.value(NEVER_INTERCEPTED):
        return target, route
    able = {
        guard: way
        for guard in battle.space.within(model, route.length + 3, battle.models.friends(target))
        if guard.side != model.side and (way := _way_to_block(battle, guard, model, route))
    }
    guard = _who_meets(battle, model, target, list(able)) if able else target
    if guard is target:
        return target, route
    if is_afraid_of(guard, model) and not passes(battle, guard, "fear", other=model):
        return target, route
    step, shorter = able[guard]
    text = f"{guard.name} steps in front of {target.name}."
    if not travel(battle, guard, step, "intercept", text, target=model):
        return target, route
    face_fear(battle, model, guard)
    return guard, shorter


def _way_to_block(
    battle: Battle, guard: Model, charger: Model, route: Route
) -> tuple[Route, Route] | None:
    """Return the guard's step into the way, and the charge as far as him."""
    if guard.foes or action_refusal(guard, "charge", charger, REACTING):
        return None
    table, bases = battle.table, guard.radius + charger.radius
    along, at = route.nearest(guard.at)
    most = guard.value(INTERCEPTION)
    if gap(guard, Base(at, charger.radius)) > most or not bases < along < route.length - _SLACK:
        return None
    step = table.route(guard.at, at, mobility(guard, careful=True))
    others = [each for each in battle.models.present if each is not guard and each is not charger]
    if step is None or step.length > most + bases or not table.fits(at, guard.radius, others):
        return None
    shorter = table.approach(
        charger, Base(at, guard.radius), mobility(charger, careful=True), others
    )
    return (step, shorter) if shorter and shorter.length <= route.length else None


def _who_meets(battle: Battle, charger: Model, target: Model, able: list[Model]) -> Model:
    """Ask who intercepts. By default the player shields the fallen, and a Hero with a henchman."""
    options = [Option(each.id, each.name, ChargeChoice(charger, each)) for each in able]
    nobody = Option("nobody", "Nobody", ChargeChoice(charger, target))
    is_dear = "henchman" in able[0].facts and "henchman" not in target.facts
    options = [*options, nobody] if is_dear or not target.standing else [nobody, *options]
    why = RollLabel(
        f"intercept/{charger.id}", f"Who intercepts {charger.name}'s charge on {target.name}?"
    )
    return battle.models[battle.choose(target.side, why, options, target).target.id]


def _offer_dives(battle: Battle, model: Model, kind: ActionKind) -> Iterator[Action]:
    sure, table, highest = reach(battle, model, kind), battle.table, model.value(JUMP, kind.facts)
    inches = _farthest(battle, model, kind, sure)
    below = [
        e for e in battle.models.enemies(model) if LEAST_DIVE <= model.at.z - e.at.z <= highest
    ]
    near = battle.closest_within(model, inches + highest, below)
    jumps = table.jumps(model.at, inches) if near else []
    others = [each for each in battle.models.present if each is not model]
    for enemy in near:
        for jump in jumps:
            landed = Base(jump.end, model.radius)
            if jump.end.z != enemy.at.z or not 0 <= gap(landed, enemy) <= DIVE_LANDING:
                continue
            rest = table.approach(landed, enemy, mobility(model, careful=True), others)
            if rest and charge_cost(model, route := jump.then(rest)) <= inches:
                yield offer_charge(battle, Action(kind, model, enemy, route=route), enemy, sure)
                break


CHARGE = ActionHandler(offer_charges, charge)
DIVE = ActionHandler(_offer_dives, charge)
