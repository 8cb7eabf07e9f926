"""Fear."""

from wyrdhouse.battle.actions import PlannedAction, Tag
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.melee import DARES_CHARGE
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.morale import chance_to_fail, passes
from wyrdhouse.battle.triggers import FAILED_TEST, IS_CHARGED, Event
from wyrdhouse.battle.view import FAILURE_CHANCE
from wyrdhouse.combat import fears
from wyrdhouse.combat.terms import AFRAID
from wyrdhouse.rules import Stat

CHARGES_FEARLESSLY = Stat("charges-fearlessly", "He takes no fear test to charge")


def is_afraid_of(model: Model, other: Model) -> bool:
    return fears(model.fighter, model.state, other.fighter, other.state)


def face_fear(game: Game, model: Model, other: Model) -> None:
    """One failure is enough for a round."""
    must_test = model.steady and not model.marked(AFRAID) and is_afraid_of(model, other)
    if must_test and not passes(game, model, "fear", other=other):
        model.mark(AFRAID)


@IS_CHARGED.handler
def when_charged(event: Event[Game]) -> None:
    if event.other:
        face_fear(event.game, event.model, event.other)


def _dreads(model: Model, target: Model | None) -> bool:
    return bool(target and is_afraid_of(model, target) and not model.value(CHARGES_FEARLESSLY))


@DARES_CHARGE.handler
def when_charging(event: Event[Game], dares: bool) -> bool:
    model, target = event.model, event.other
    if dares and _dreads(model, target):
        return passes(event.game, model, "fear", other=target)
    return dares


@FAILURE_CHANCE.handler
def warn_of_fear(attempt: PlannedAction, chance: float) -> float:
    battle, action = attempt
    if Tag.CHARGE in action.kind.tags and _dreads(action.model, action.target):
        return chance + (1 - chance) * chance_to_fail(battle, action.model, "fear")
    return chance


@FAILED_TEST.handler
def report_failure(event: Event[Game]) -> None:
    if event.about == "fear":
        event.game.note("failed-fear-test", event.model)
