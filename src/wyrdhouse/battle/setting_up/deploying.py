"""The warbands deploy on the simulated table, in order and where their scenario says."""

from collections.abc import Callable, Sequence
from itertools import groupby

from wyrdhouse.battle import terms
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.deployment import ready_to_deploy
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.progress import Side
from wyrdhouse.battle.scenarios.roles import BUILDING, Deployment
from wyrdhouse.battle.scenarios.set_ups import DeployOrder
from wyrdhouse.battle.setting_up.edges import settle_edges
from wyrdhouse.battle.setting_up.placing import bring_on, zones_for
from wyrdhouse.battle.setting_up.plans import deployment_of, deployments_of, set_up_of
from wyrdhouse.battle.setting_up.turn_order import settle_first_turn
from wyrdhouse.battle.sides.roll_offs import roll_off
from wyrdhouse.battle.space import Zone
from wyrdhouse.battle.table import Point, Tabletop
from wyrdhouse.battle.table.sites import sites
from wyrdhouse.battle.triggers import SIDE_DEPLOYED, SideEvent
from wyrdhouse.battle.zones.bearings import OWN_CORNER
from wyrdhouse.dice import RollLabel
from wyrdhouse.rules.regions import Feature


def deploy_warbands(
    battle: Battle, forces: Callable[[Battle, str], Sequence[Model]] = ready_to_deploy
) -> None:
    """Deploy each side's `forces`, and settle who goes first."""
    battle.progress.order = order = _order_of_deployment(battle)
    for side in map(battle.sides.__getitem__, order):
        settle_edges(battle, side)
        deploy_models(battle, side, forces(battle, side.id))
    settle_first_turn(battle, order)


def _order_of_deployment(game: Game) -> tuple[str, ...]:
    scenario, text = game.scenario, "roll-off for deployment"
    if scenario.roles and not scenario.deploy_order:
        sides = game.sides.values()
        by_role = ([side.id for side in sides if side.role == role] for role in scenario.roles)
        return tuple(side for each in by_role for side in roll_off(game, "deployment", text, each))
    winner, *others = order = tuple(roll_off(game, "deployment", text, may_reroll=True))
    if (way := set_up_of(game).deploy_order) in (DeployOrder.HIGHEST_ROLL, DeployOrder.LOWEST_ROLL):
        return order if way is DeployOrder.HIGHEST_ROLL else order[::-1]
    why = RollLabel("deploy-first", f"{game.sides[winner].name}: deploy first?")
    return order if game.confirm(winner, why, usual=False) else (*others, winner)


def deploy_models(battle: Battle, side: Side, models: Sequence[Model]) -> None:
    """Place each of those models by the deployment that is for him."""
    deployments, corner = deployments_of(battle, side), OWN_CORNER.get(side)
    own = {Feature.EDGE: side.edge, Feature.CORNER: corner, Feature.QUARTER: corner}
    rolled = own if side.edge else {}
    places = {model: deployment_of(model, deployments) for model in models}
    for deployment in deployments:
        here = [model for model in models if places[model] is deployment and not model.present]
        if deployment.each_in and here:
            zone = next(zones_for(battle, side, deployment.at, rolled))
            _one_group_to_each(battle, here, zone, deployment)
        bring_on(battle, side, [m for m in here if not m.present], deployment.at, rolled)


def _one_group_to_each(
    battle: Battle, models: list[Model], zone: Zone, deployment: Deployment
) -> None:
    """Each Hero and each group takes a place of its own, for as long as there are any."""
    kind, used = deployment.each_in, list[str]()

    def place_at(table: Tabletop, at: Point) -> str:
        if kind == BUILDING:
            return next((each.id for each in sites(table) if not table.distance_to(each, at)), "")
        return next((a.id for a in table.ground_at(Point(at.x, at.y)) if a.terrain == kind), "")

    name = kind if kind == BUILDING else f"part of the {kind.replace('-', ' ')}"
    fresh = Zone(
        f"{zone.text}, in a {name} of his own",
        lambda table, at: zone.holds(table, at) and place_at(table, at) not in ("", *used),
    )
    beside = Zone(
        f"{zone.text}, in the same {name}",
        lambda table, at: zone.holds(table, at) and place_at(table, at) == used[-1],
    )
    for _, (first, *others) in groupby(models, lambda model: model.warrior):
        battle.space.place_in(first.side, [first], fresh)
        if first.present:
            used.append(place_at(battle.table, first.at))
            battle.space.place_in(first.side, others, beside)


@SIDE_DEPLOYED.handler_at(10)
def start_hidden(event: SideEvent[Game]) -> None:
    game, side = event.game, event.side
    deployments = deployments_of(game, side)
    for model in game.models.forces(side.id):
        model.mark_if(terms.HIDDEN, model.hidden or deployment_of(model, deployments).hidden)


HANDLERS = (start_hidden,)
