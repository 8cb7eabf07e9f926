"""The Rout test."""

from wyrdhouse.battle import terms
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model, Presence
from wyrdhouse.battle.morale import losses, passes, rout
from wyrdhouse.battle.report import Rout
from wyrdhouse.battle.triggers import BATTLE_ENDS, ROUT_CHECK, Moment, SideMoment
from wyrdhouse.dice import Option, Why
from wyrdhouse.rules import Stat

NO_ROUT_TESTS = Stat("no-rout-tests", "The warband takes no Rout tests")
NEVER_WITHDRAWS = Stat("never-withdraws", "While he holds it together, it may not rout by choice")
NEVER_RALLIES = Stat("never-rallies-warband", "His Ld is never used for a Rout test")

_STAY_OR_GO: tuple[Option[Rout | None], ...] = (
    Option("fight", "Fight on", None),
    Option("withdraw", "Rout by choice", Rout.VOLUNTARY),
)


def steadiest(game: Game, side: str) -> Model | None:
    """Whoever takes the Rout test: the leader, or failing him the best of the rest."""
    members = [m for m in game.members(side) if m.presence in (Presence.PRESENT, Presence.WAITING)]
    able = [m for m in members if not (m.marked(terms.SENSELESS) or m.value(NEVER_RALLIES))]
    leader = game.leader(side)
    return (
        leader if leader in able else max(able, key=lambda m: m.characteristic("Ld"), default=None)
    )


@ROUT_CHECK.handler
def check_nerve(moment: SideMoment[Game]) -> None:
    game, side = moment.game, moment.side
    if side.rout:  # At a real table, players may report the rout while its test is still due.
        return
    fighters = (model for model in game.members(side.id) if not model.marked(terms.INERT))
    if all(model.presence in (Presence.FALLEN, Presence.FLED) for model in fighters):
        rout(game, side, Rout.FAILED)
    elif losses(game, side.id).broken:
        model = steadiest(game, side.id)
        why = Why(f"rout/{side.id}", f"{side.name}: fight on?")
        may_withdraw = not (model and model.value(NEVER_WITHDRAWS))
        if may_withdraw and game.choose(side.id, why, _STAY_OR_GO, model):
            rout(game, side, Rout.VOLUNTARY)
        elif game.tally(side.id, NO_ROUT_TESTS):
            return
        elif model is None or not passes(game, model, "rout", value=model.characteristic("Ld")):
            rout(game, side, Rout.FAILED)


@BATTLE_ENDS.handler
def report_survivor(moment: Moment[Game]) -> None:
    if moment.model.standing:
        moment.game.note("standing", moment.model)
