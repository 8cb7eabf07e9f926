"""The names under which the first release let a pack add buttons to the tracker."""

from collections.abc import Callable
from typing import Any

from wyrdhouse.battle.event import Event
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.tracker import buttons
from wyrdhouse.battle.tracker.buttons import AnyButton, ReportButton, ask_who

DEEDS, SIDE_DEEDS, Deeds = buttons.BUTTONS, buttons.SIDE_BUTTONS, tuple[AnyButton, ...]
BADGES, SIDE_BADGES, Badges = buttons.BADGES, buttons.SIDE_BADGES, buttons.Badges


class Deed(ReportButton[Callable[[Any], object]]):
    """A button whose procedure, `do`, is given the other model, for whom it `asks`."""

    def __init__(
        self,
        id: str,
        label: str,
        do: Callable[[Model | None], object],
        asks: str = "",
        *rest: Any,
        **named: Any,
    ) -> None:
        def run(event: object) -> None:
            do(ask_who(event, asks) if asks and isinstance(event, Event) else None)

        named |= zip(("weight", "fact", "is_countable", "barred"), rest, strict=False)
        super().__init__(id, label, run, **named)
