"""A warband that has reached its break point takes a Rout test."""

from wyrdhouse.battle import terms
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Presence
from wyrdhouse.battle.morale import (
    NO_ROUT_TESTS,
    losses,
    losses_to_withdraw,
    passes,
    rout,
    rout_test_taker,
)
from wyrdhouse.battle.permissions import rout_refusal
from wyrdhouse.battle.progress import Progress, Seat, Side
from wyrdhouse.battle.real import RealTable
from wyrdhouse.battle.report import BattleReport, Rout, Who
from wyrdhouse.battle.triggers import BATTLE_ENDS, ROUT_CHECK, TAKES_ROUT_TEST, Event, SideEvent
from wyrdhouse.battle.turns import create_models
from wyrdhouse.combat.terms import STOOD_UP
from wyrdhouse.dice import Option, RollLabel, Scripted
from wyrdhouse.packs.core.battle.beasts import DOG_FELL, DOG_FLED, dog_id, unleash_dogs
from wyrdhouse.warband.effects import Leave
from wyrdhouse.warband.sheet import Band

_STAY_OR_GO: tuple[Option[Rout | None], ...] = (
    Option("fight", "Fight on", None),
    Option("withdraw", "Rout by choice", Rout.VOLUNTARY),
)


@ROUT_CHECK.handler
def take_rout_test(event: SideEvent[Game]) -> None:
    game, side = event.game, event.side
    if side.rout:  # At a real table, players may report the rout while its test is still due.
        return
    fighters = (
        m for m in game.models.members(side.id) if not (m.marked(terms.INERT) or m.is_harmless)
    )
    if all(model.presence in (Presence.FALLEN, Presence.FLED) for model in fighters):
        rout(game, side, Rout.FAILED)
    elif losses_to_withdraw(game, side.id).broken:
        model = rout_test_taker(game, side.id)
        why = RollLabel(f"rout/{side.id}", f"{side.name}: fight on?")
        if not rout_refusal(game, side.id) and game.choose(side.id, why, _STAY_OR_GO, model):
            rout(game, side, Rout.VOLUNTARY)
        elif (
            not losses(game, side.id).broken
            or game.bands.tally(side.id, NO_ROUT_TESTS)
            or (model and not game.allows(TAKES_ROUT_TEST, Event(game, model)))
        ):
            return
        elif model is None or not passes(game, model, "rout", value=model.characteristic("Ld")):
            rout(game, side, Rout.FAILED)


def as_reported(band: Band, report: BattleReport) -> Game:
    """Return a game that holds only this warband, with the losses that the report gives it."""
    reported = report.side(band.roster.id)
    side, dice = Side(roster=band.roster, absent=reported.absent), Scripted()
    progress = Progress(scenario=report.scenario, setting=report.setting, sides=[side])
    game = RealTable(band.rules, progress, [Seat(dice, dice)], dice)
    create_models(game)
    for owner in list(game.models.members(side.id)):
        unleash_dogs.function(Event(game, owner))
    struck_off = {each.warrior for each in reported.effects if isinstance(each, Leave)}
    for warrior in band.roster.warriors:
        who = Who(warband=side.id, warrior=warrior.id)
        men = [model for model in game.models.members(side.id) if model.who == who]
        dogs = [
            model for model in game.models.members(side.id) if model.warrior == dog_id(warrior.id)
        ]
        lost = report.out_of_action(who) + report.count(who, "fled")
        lost_dogs = report.count(who, DOG_FELL) + report.count(who, DOG_FLED)
        for model in (*men[: None if warrior.id in struck_off else lost], *dogs[:lost_dogs]):
            game.models.set_presence(model, Presence.FALLEN)
    return game


@BATTLE_ENDS.handler
def report_survivor(event: Event[Game]) -> None:
    """A rout comes before recovery, though the tracker recovers while the test is still due."""
    game, model = event.game, event.model
    rose_too_late = model.marked(STOOD_UP) and any(side.rout for side in game.active)
    if model.standing and not rose_too_late:
        game.note("standing", model)
