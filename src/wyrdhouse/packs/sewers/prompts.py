"""At a real table only the players know what lies underfoot, so one prompt a turn asks them."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.real import RealTable
from wyrdhouse.battle.triggers import SIDE_TURN_BEGINS, SideMoment
from wyrdhouse.dice import Option, Pick, Why
from wyrdhouse.rules import Hook

Deed: TypeAlias = Option[Callable[[], object]]

FOOTING = Hook[SideMoment[Game], tuple[Deed, ...]](
    "footing", "What the ground may do to a side's moves, for players at a real table to report"
)


@SIDE_TURN_BEGINS.handler_at(90)
def ask_about_footing(moment: SideMoment[Game]) -> None:
    game, side = moment.game, moment.side
    if not isinstance(game, RealTable):
        return
    done: Option[tuple[str, Callable[[], object]] | None] = Option("done", "Nothing more", None)
    why = Why(f"footing/{side.id}", f"{side.name}: as you move, does anyone…")
    while game.forces(side.id):
        options = [
            Option(deed.id, deed.label, (bound.rule, deed.value))
            for bound in game.bearer(side.id).handlers(FOOTING.id)
            for deed in bound.handler.function(moment, ())
        ]
        if not options or (chosen := game.choose(side.id, why, [done, *options])) is None:
            return
        game.under(*chosen)


def for_those_picked(
    moment: SideMoment[Game], key: str, label: str, deed: Callable[[Model], object]
) -> Deed:
    """`label` completes "Does anyone…"."""

    def do() -> None:
        for model in pick(moment, f"Who? ({label.lower()})"):
            deed(model)

    return Option(key, label, do)


def pick(moment: SideMoment[Game], text: str) -> Sequence[Model]:
    game, side = moment.game, moment.side.id
    options = [Option(model.id, model.name, model) for model in game.forces(side)]
    return game.seats[side].player.ask(Pick(Why(f"who/{side}", text), options, 0, len(options)))
