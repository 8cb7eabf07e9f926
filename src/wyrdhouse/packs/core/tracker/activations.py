"""Reporting who has acted, where the sides activate their models by turns."""

from collections.abc import Iterator

from wyrdhouse.battle.activations import (
    has_acted,
    note_acted,
    stages_by_turns,
    whose_go,
    yet_to_act,
)
from wyrdhouse.battle.event import Event, SideEvent
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.tracker import buttons
from wyrdhouse.battle.tracker.buttons import ModelButton, ReportButton, SideButton, adds_to


@adds_to(buttons.BUTTONS, -10)
def offer_acted(event: Event[Game]) -> Iterator[ModelButton]:
    game, model = event.game, event.model
    if model.present and stages_by_turns(game) and not has_acted(game, model):
        yield ReportButton("acted", "Has acted", lambda _: note_acted(game, model))


@adds_to(buttons.SIDE_BUTTONS, -10)
def offer_passing(event: SideEvent[Game]) -> Iterator[SideButton]:
    game = event.game
    if stages_by_turns(game) and (rest := yet_to_act(game, event.side.id)):
        yield ReportButton("pass", "Passes with the rest", lambda _: note_acted(game, *rest))


@adds_to(buttons.BADGES, -20)
def show_acted(event: Event[Game]) -> list[str]:
    return ["Acted"] if stages_by_turns(event.game) and has_acted(event.game, event.model) else []


@adds_to(buttons.SIDE_BADGES, -20)
def show_whose_go(event: SideEvent[Game]) -> list[str]:
    return ["Their go"] if whose_go(event.game) == event.side.id else []
