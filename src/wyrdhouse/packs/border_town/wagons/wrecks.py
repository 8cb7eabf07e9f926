"""A wagon is wrecked when it is destroyed or overturns, and its team is then set free."""

from collections.abc import Callable

from wyrdhouse.battle import triggers
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.harm import become, hit
from wyrdhouse.battle.model import Model, Presence
from wyrdhouse.battle.triggers import Event
from wyrdhouse.combat import Hit, roll_injury
from wyrdhouse.dice import D6, Roll
from wyrdhouse.packs.border_town.wagons.crew import set_down
from wyrdhouse.packs.border_town.wagons.running_down import run_straight
from wyrdhouse.packs.border_town.wagons.wagon import EIGHTH_TURN, IN_HARNESS, ITEM_REF, Wagon


@triggers.FALLEN.handler
def lose_animal(event: Event[Game]) -> None:
    wagon, harness = Wagon.of(event.game, event.model), event.model.held(IN_HARNESS)
    wagon.dead_in_harness += 1
    if harness and "has.wagon" in wagon.owner.facts:
        event.game.note("animal-out-of-action", wagon.owner, about=harness.about)


@triggers.WOUNDED.handler
def destroy_on_last_wound(event: Event[Game]) -> None:
    """A spell wounds the chassis directly, and may take its last Wound."""
    if not event.model.state.wounds:
        destroy(Wagon.of(event.game, event.model))


@triggers.FALLEN.handler
def destroy_when_out_of_action(event: Event[Game]) -> None:
    destroy(Wagon.of(event.game, event.model))


def destroy(wagon: Wagon) -> None:
    battle = wagon.battle

    def injure(model: Model) -> None:
        become(battle, model, roll_injury(battle.dice_of(model), model.fighter, model.state))

    _wreck(wagon, "is destroyed", injure)


def overturn(wagon: Wagon) -> None:
    crash = wagon.vehicle.crash

    def hurt_in_crash(model: Model) -> None:
        hits = wagon.dice.roll(crash.hits, wagon.model.why("crash", f"hits on {model.name}"))
        hit(wagon.battle, model, Hit(crash.strength, "The crash", hits))

    way = wagon.dice.roll(Roll(1, 8), wagon.model.why("scatter", "which way?"))
    wagon.model.heading = way * EIGHTH_TURN
    inches = wagon.dice.roll(D6, wagon.model.why("skid", "inches that it skids"))
    run_straight(wagon, inches, "skids")
    _wreck(wagon, "overturns", hurt_in_crash)


def _wreck(wagon: Wagon, fate: str, harm: Callable[[Model], None]) -> None:
    if wagon.is_wrecked:
        return
    battle, aboard, team = wagon.battle, wagon.aboard, wagon.team
    wagon.is_wrecked = True
    battle.models.remove(wagon.model, Presence.LEFT)
    for model in aboard:
        set_down(wagon, model)
    battle.say("wrecked", f"{wagon.model.name} {fate}, and is a wreck.", wagon.model)
    battle.note("wagon-wrecked", wagon.owner, about=ITEM_REF.get(wagon.model))
    for model in (*aboard, *team):
        if model.present:
            harm(model)
    free_the_team(wagon)


def free_the_team(wagon: Wagon) -> None:
    for animal in wagon.team:
        wagon.battle.models.remove(animal, Presence.LEFT)
