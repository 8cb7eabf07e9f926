"""Shopping as a loop of short questions. A menu is worked out only when somebody opens it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.dice import Choice, Option, Question, RollLabel
from wyrdhouse.warband.sheet import Band, Sheet

MENUS_KEPT = 256
"""Each tap replays its step, so the dearest menus are remembered by the roster they were for."""

LEAVE_MENU = "done"
"""The answer that leaves a menu."""


class MenuAction(ABC):
    """Something that a player may do. Its fields tell a program what it is."""

    @abstractmethod
    def perform(self, context: StepContext) -> None: ...


class LeaveMenu(NamedTuple):
    """Leave a menu, with the warband as it stands."""

    band: Band


class MenuKind(Enum):
    TRADE = auto()
    SEARCH = auto()
    HIRE = auto()
    BUY = auto()
    STOCK_UP = auto()
    SELL = auto()
    DISMISS = auto()
    HAND_OUT = auto()
    TAKE_BACK = auto()


MenuOption: TypeAlias = "Option[MenuAction | Menu]"


@dataclass(frozen=True)
class Menu:
    kind: MenuKind
    why: RollLabel
    entries: Callable[[], Iterable[MenuOption]]
    subject: Sheet | None = None
    """The warrior whom it concerns, as he was when it was offered."""
    repeats: bool = True
    """It is offered again after each deal."""
    may_leave: Callable[[], bool] = lambda: True


def run_menu(context: StepContext, menu: Menu, leave: str = "Done") -> None:
    """Offer a menu until the player leaves it, or nothing is left on it."""
    while entries := list(menu.entries()):
        way_out = [Option(LEAVE_MENU, leave, LeaveMenu(context.band))] if menu.may_leave() else []
        options: list[Option[LeaveMenu | MenuAction | Menu]] = [*way_out, *entries]
        chosen = context.player.choose(menu_label(context, menu.why), options)
        if isinstance(chosen, LeaveMenu):
            return
        if isinstance(chosen, MenuAction):
            chosen.perform(context)
        else:
            _open(context, chosen)
        if not menu.repeats:
            return


def can_leave_menu(question: Question[object] | None) -> bool:
    """Whether it is a menu that may be left with nothing more done."""
    options = question.options if isinstance(question, Choice) else ()
    return any(
        option.id == LEAVE_MENU and isinstance(option.value, LeaveMenu) for option in options
    )


def _open(context: StepContext, menu: Menu) -> None:
    written = len(context.lines)
    run_menu(context, menu, "Done" if menu.repeats else "Back")
    if len(context.lines) == written:
        context.do(f"{menu.why.text}: there is nothing to choose just now")


def menu_label(context: StepContext, why: RollLabel) -> RollLabel:
    """Each question of a loop has its own key, so that a second tap buys nothing twice."""
    asked = sum(line.answered is not None for line in context.lines)
    return RollLabel(f"{why.key}/{asked}", f"{why.text} ({context.roster.gold} gc in hand)")


def crowns(amount: object) -> str:
    return f"{amount} gc" if amount else "free"
