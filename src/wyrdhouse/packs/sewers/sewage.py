"""A warrior who falls into the sewage is stuck there, or drowns in heavy armour."""

from collections.abc import Iterator
from math import ceil

from wyrdhouse.battle import terms
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.harm import counted
from wyrdhouse.battle.model import Model, Time, Until
from wyrdhouse.battle.movement import FALLS, Fall
from wyrdhouse.battle.tracker.buttons import SideButton, adds_to
from wyrdhouse.battle.triggers import SideEvent
from wyrdhouse.dice import Option, RollLabel
from wyrdhouse.packs.sewers.footing import FOOTING, for_those_picked
from wyrdhouse.rules import Flag

SINKS = Flag("sinks", "A fall into sewage leaves him stuck, in place of any damage")

_SUFFOCATING = "condition.suffocating"
_HIGHEST_ASKED = 8


def sink(game: Game, model: Model, height: float) -> None:
    """The turn in which he falls is not one of those that he loses."""
    under_way = model.side in game.progress.active
    if "has.any-heavy-armour" in model.facts:
        trait, turns, text = _SUFFOCATING, 1, "is dragged under by his armour"
    else:
        trait, turns = "condition.in-the-sewage", ceil(height)
        text = f"is stuck in the sewage for {counted(turns, 'turn')}"
    model.unmark(terms.FLEEING)
    game.give(model, trait, Until(Time.TURN_END, model.side, turns + under_way))
    rules = [part.rule for part in model.tally(SINKS).parts]
    game.say("sewage", f"{model.name} {text}.", model, rules=rules)


@FALLS.handler
def land_in_sewage(fallen: Fall, is_due: bool) -> bool:
    battle, model, height = fallen
    is_in = model.present and not model.at.z and terms.ON.of("sewage") in model.facts
    if is_due and is_in and model.value(SINKS):
        sink(battle, model, height)
        return False
    return is_due


def ask_height(game: Game, model: Model) -> int:
    options = [Option(str(n), f'{n}"', n) for n in range(1, _HIGHEST_ASKED + 1)]
    why = RollLabel(f"height/{model.id}", f"How far does {model.name} fall, rounding up?")
    return game.choose(model.side, why, options, model)


@adds_to(FOOTING, 10)
def offer_falls(event: SideEvent[Game]) -> Iterator[SideButton]:
    def fall_in(model: Model) -> None:
        sink(event.game, model, ask_height(event.game, model))

    yield for_those_picked("fall-in", "Fall into the sewage", fall_in)
