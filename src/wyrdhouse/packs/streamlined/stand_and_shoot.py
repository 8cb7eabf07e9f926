"""A warrior with a pistol or a blunderbuss may fire at the enemy who charges him."""

from dataclasses import replace

from wyrdhouse.battle.actions import ACTION
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.distances import reach
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.melee import LETS_CHARGE, break_contact
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.permissions import REACTING, action_refusal
from wyrdhouse.battle.table import gap
from wyrdhouse.battle.triggers import ChargedEvent
from wyrdhouse.combat import Aim, aim
from wyrdhouse.dice import Option
from wyrdhouse.packs.core.battle.shooting import fire, weapons_of
from wyrdhouse.packs.core.tracker.moves import CHARGE_REPORTED
from wyrdhouse.packs.core.tracker.shooting import report_misfire, report_shot
from wyrdhouse.rules import Flag, Term

STANDS_AND_SHOOTS = Flag("stands-and-shoots", "The weapon may be fired at an enemy who charges")
AT_A_CHARGER = Term("at-a-charger", "He is shooting at the enemy who charges him")


_OUTCOMES = (
    Option("fired", "He fires", report_shot),
    Option("no", "He does not", None),
    Option("misfired", "He fires, and misfires", report_misfire),
)


def _shot(model: Model, charger: Model) -> Aim | None:
    """Return his one shot, if he has any. At a real table the charger is in contact already."""
    is_engaged = bool(model.foes) and model.foes[0] != charger.id
    if is_engaged or action_refusal(model, "shoot", charger, REACTING):
        return None
    facts = frozenset({AT_A_CHARGER.id})
    for gun in (each for each in weapons_of(model) if each.value(STANDS_AND_SHOOTS, model.facts)):
        if aimed := aim(model.fighter, model.state, gun, charger.fighter, charger.state, 0, facts):
            return replace(aimed, guns=aimed.guns[:1])
    return None


def _too_close(game: Game, charger: Model) -> float:
    """Return the inches within which a charge leaves no time for a shot."""
    return reach(game, charger, game.rules.get(ACTION, "charge")) / 2


@LETS_CHARGE.handler_at(1)
def stand_and_shoot(event: ChargedEvent[Battle], allowed: bool) -> bool:
    """A charger who is no longer standing does not arrive."""
    battle, model, charger = event.game, event.model, event.charger
    if not (allowed and gap(model, charger) > _too_close(battle, charger)):
        return allowed
    if aimed := _shot(model, charger):
        fire(battle, model, charger, aimed)
    return charger.standing and model.present


@CHARGE_REPORTED.handler
def ask_about_the_shot(event: ChargedEvent[Game]) -> None:
    """The players roll the shot, and report its wounds as they would any others."""
    game, model, charger = event.game, event.model, event.charger
    if not (aimed := _shot(model, charger)):
        return
    shot = aimed.guns[0].name.lower() + (f", needing {aimed.need}" if aimed.need > 1 else "")
    start = f'{charger.name} charged from over {_too_close(game, charger):g}"'
    why = event.why("stand-and-shoot", f"Stand and Shoot ({shot}), if {start}")
    if report := game.choose(model.side, why, _OUTCOMES[: None if aimed.misfires else 2], model):
        report(event, aimed)
        why = event.why("charge-stopped", f"does the shot stun {charger.name}, or fell him?")
        if not (charger.standing and model.present) or game.confirm(model.side, why, model, False):
            break_contact(game, charger, model)
