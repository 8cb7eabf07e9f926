"""Players mark on a warrior's tile whether he is in range of an aura."""

from collections.abc import Iterator
from functools import partial

from wyrdhouse.battle.aura_range import IN_AURA, WHOLE_TABLE, is_marked, open_auras, spread_auras
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.tracker.buttons import BUTTONS, ModelButton, ReportButton, adds_to
from wyrdhouse.battle.triggers import Event
from wyrdhouse.battle.variables import Variable


@adds_to(BUTTONS, 35)
def offer_auras(event: Event[Game]) -> Iterator[ModelButton]:
    for holder, aura, model in open_auras(event.game):
        if model is event.model and model is not holder and aura.range < WHOLE_TABLE:
            enters = not is_marked(holder, aura, model)
            where = "within" if enters else "beyond"
            label = f'{aura.name}: {where} {aura.range:g}" of {holder.name}'
            mark = partial(_mark, IN_AURA.of(holder.id, aura.id), int(enters))
            yield ReportButton(f"{where}-{aura.ref}/{holder.id}", label, mark)


def _mark(in_aura: Variable[int], value: int, event: Event[Game]) -> None:
    in_aura.set(event.model, value)
    spread_auras(event.game)
