"""At a real table only the players know what lies underfoot, so they are asked in each turn."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.real import RealTable
from wyrdhouse.battle.triggers import SIDE_TURN_BEGINS, SideEvent
from wyrdhouse.dice import Option, Pick, RollLabel
from wyrdhouse.rules import Hook, Trigger

Incident: TypeAlias = Option[Callable[[], object]]
"""Something that may happen as a side moves, with the rolls that it calls for."""

FOOTING = Hook[SideEvent[Game], tuple[Incident, ...]](
    "footing", "What the ground may do to a side's moves, for players at a real table to report"
)
FOOTING_REPORTED = Trigger[SideEvent[Game], None](
    "footing-reported", "Players at a real table have reported what befell a side as it moved"
)


def _ask(event: SideEvent[Game]) -> None:
    game, side = event.game, event.side
    if not (isinstance(game, RealTable) and game.models.forces(side.id)):
        return
    done: Option[tuple[str, Callable[[], object]] | None] = Option("done", "Nothing more", None)
    options = [
        Option(incident.id, incident.label, (bound.rule, incident.value))
        for bound in game.bands.trait_set(side.id).handlers(FOOTING.id)
        for incident in bound.handler.function(event, ())
    ]
    why = RollLabel(f"footing/{side.id}", f"{side.name}: as you move, does anyone…")
    if options and (chosen := game.choose(side.id, why, [done, *options])):
        game.log.under(*chosen)
        # As a new prompt, so that the tracker shows this incident before the next is asked for.
        game.fire_for_side(FOOTING_REPORTED, side)


ask_about_footing = SIDE_TURN_BEGINS.handler(_ask, 90)
ask_again = FOOTING_REPORTED.handler(_ask)


def for_those_picked(
    event: SideEvent[Game], key: str, label: str, incident: Callable[[Model], object]
) -> Incident:
    """`label` completes "Does anyone…"."""

    def do() -> None:
        for model in pick(event, f"{label}: who?"):
            incident(model)

    return Option(key, label, do)


def pick(event: SideEvent[Game], text: str) -> Sequence[Model]:
    game, side = event.game, event.side.id
    options = [Option(model.id, model.name, model) for model in game.models.forces(side)]
    return game.seats[side].player.ask(
        Pick(RollLabel(f"who/{side}", text), options, 0, len(options))
    )
