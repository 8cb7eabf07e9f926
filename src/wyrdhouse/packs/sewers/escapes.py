"""In both sewer scenarios, one side must get over half its warriors off the board."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain

from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.deployment import EDGES, opposite
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model, Presence
from wyrdhouse.battle.morale import NOT_COUNTED
from wyrdhouse.battle.progress import Side
from wyrdhouse.battle.tracker.buttons import SideButton
from wyrdhouse.battle.triggers import Event, SideEvent
from wyrdhouse.battle.view import Objective
from wyrdhouse.packs.core.scenarios import battlefield
from wyrdhouse.packs.sewers.footing import for_those_picked


@dataclass(frozen=True)
class Escape:
    """It holds the terms of one scenario, and its methods are that scenario's handlers."""

    role: str
    """The sides that have this role must get away."""
    label: str
    """It completes the tracker's question "Does anyone…"."""
    loses_at_half: bool
    """Otherwise they lose only once over half are lost, and half each way is a draw."""

    def check_victory(self, event: Event[Game] | SideEvent[Game]) -> None:
        game, sides = event.game, event.game.sides.values()
        escaping = [side for side in sides if side.role == self.role]
        models = (model for side in escaping for model in game.models.members(side.id))
        fates = [model.presence for model in models if not model.value(NOT_COUNTED)]
        started, escaped = len(fates), fates.count(Presence.LEFT)
        lost = fates.count(Presence.FALLEN) + fates.count(Presence.FLED)
        if not escaping:  # At a real table, the players may skip the prompt that gives the roles.
            return
        if 2 * escaped > started:
            _win(game, escaping, f"{escaped} of {started} have got away")
        elif 2 * lost > started or (self.loses_at_half and 2 * lost == started):
            others = [side for side in sides if side not in escaping]
            _win(game, others, f"{lost} of {started} are lost")
        elif escaped + lost == started:
            game.decide((), "Half the defenders have got away, and half are lost: a draw.")

    def leave_after_move(self, event: Event[Battle]) -> None:
        battle, model = event.game, event.model
        exits = self._exits(battle.sides[model.warband])
        if model.present and any(battlefield.walks_off(battle, model, edge) for edge in exits):
            _leave(battle, model)
            self.check_victory(event)

    def offer_to_leave(self, event: SideEvent[Game]) -> Iterator[SideButton]:
        if event.side.role == self.role:
            yield for_those_picked("leave", self.label, partial(_leave, event.game))

    def objectives(self, battle: Battle, side: Side) -> Iterator[Objective]:
        spots = (battlefield.edge_spots(battle.table, edge) for edge in self._exits(side))
        if places := tuple(chain(*spots)):
            everyone = len(battle.models.forces(side.id))
            yield Objective("A way out", "touch", places, wanted=everyone, decisive=True)

    def _exits(self, side: Side) -> Sequence[str]:
        """A side that started at one edge must leave by the opposite one."""
        if side.role != self.role:
            return ()
        return [opposite(side.edge)] if side.edge else EDGES


def _win(game: Game, winners: list[Side], cause: str) -> None:
    names = " and ".join(side.name for side in winners)
    game.decide([side.id for side in winners], f"{cause}: {names} win.")


def _leave(game: Game, model: Model) -> None:
    game.models.remove(model, Presence.LEFT)
    game.say("escape", f"{model.name} gets away down a tunnel.", model)
