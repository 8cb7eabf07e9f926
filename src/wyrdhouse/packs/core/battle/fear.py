"""In a battle, a warrior tests for fear when he is charged, and when he charges."""

from wyrdhouse.battle.actions import PlannedAction, Tag
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.melee import DARES_CHARGE
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.morale import chance_to_fail, passes
from wyrdhouse.battle.participant import InBattle
from wyrdhouse.battle.triggers import FAILED_TEST, IS_CHARGED, ChargedEvent, ChargeEvent, CheckEvent
from wyrdhouse.battle.view import FAILURE_CHANCE
from wyrdhouse.packs.core.battle.psychology import fears, take_fear_test
from wyrdhouse.rules import Flag

CHARGES_FEARLESSLY = Flag("charges-fearlessly", "He takes no fear test to charge")


def is_afraid_of(model: Model, other: Model) -> bool:
    return fears(model.fighter, model.state, other.fighter, other.state)


def face_fear(game: Game, model: Model, other: Model) -> None:
    take_fear_test(InBattle(game, model), InBattle(game, other))


@IS_CHARGED.handler
def when_charged(event: ChargedEvent[Game]) -> None:
    face_fear(event.game, event.model, event.charger)


def _must_test_to_charge(model: Model, target: Model | None) -> bool:
    return bool(target and is_afraid_of(model, target) and not model.value(CHARGES_FEARLESSLY))


@DARES_CHARGE.handler
def when_charging(event: ChargeEvent[Game], dares: bool) -> bool:
    if dares and _must_test_to_charge(event.model, event.target):
        return passes(event.game, event.model, "fear", other=event.target)
    return dares


@FAILURE_CHANCE.handler
def warn_of_fear(attempt: PlannedAction, chance: float) -> float:
    battle, action = attempt
    if Tag.CHARGE in action.kind.tags and _must_test_to_charge(action.model, action.target):
        return chance + (1 - chance) * chance_to_fail(battle, action.model, "fear")
    return chance


@FAILED_TEST.handler
def report_failure(event: CheckEvent) -> None:
    if event.test == "fear":
        event.game.note("failed-fear-test", event.model)
