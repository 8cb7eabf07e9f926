"""Trading is a loop of short questions. A menu is worked out only when somebody opens it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.dice import Choice, Option, Question, RollLabel
from wyrdhouse.memo import clearable_cache
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.warband.effects import Effect
from wyrdhouse.warband.sheet import Sheet

cached = per_ruleset(256, clearable_cache)
"""Each tap replays its step, so the slowest menus are cached by the roster they were for."""

LEAVE_MENU = "done"
"""This answer leaves a menu."""


MenuAction: TypeAlias = Callable[[StepContext], None]
"""A player may pick this from a menu. A bot takes only those whose class and fields it knows."""


def change_roster(text: str, *effects: Effect) -> MenuAction:
    return lambda context: context.do(text, *effects)


class LeaveMenu:
    """This is the value of an option that leaves a menu with nothing done."""


class MenuKind(Enum):
    """A bot recognises some menus by their kind."""

    STOCK_UP = auto()
    SELL_CARRIED = auto()
    TAKE_BACK = auto()
    DISMISS = auto()


MenuOption: TypeAlias = "Option[MenuAction | Menu]"


@dataclass(frozen=True)
class Menu:
    why: RollLabel
    entries: Callable[[], Iterable[MenuOption]]
    subject: Sheet | None = None
    """The menu concerns this warrior, as he was when it was offered."""
    repeats: bool = True
    """It is offered again after each action."""
    may_leave: Callable[[], bool] = lambda: True
    kind: MenuKind | None = None


def run_menu(context: StepContext, menu: Menu, leave: str = "Done") -> None:
    """Offer a menu until the player leaves it, or nothing is left on it."""
    while entries := list(menu.entries()):
        leaving = [Option(LEAVE_MENU, leave, LeaveMenu())] if menu.may_leave() else []
        options: list[Option[LeaveMenu | MenuAction | Menu]] = [*leaving, *entries]
        chosen = context.player.choose(menu_label(context, menu.why), options)
        if isinstance(chosen, LeaveMenu):
            return
        if callable(chosen):
            chosen(context)
        else:
            written = len(context.lines)
            run_menu(context, chosen, "Done" if chosen.repeats else "Back")
            if len(context.lines) == written:
                context.do(f"{chosen.why.text}: there is nothing to choose just now")
        if not menu.repeats:
            return


def can_leave_menu(question: Question[object] | None) -> bool:
    """Say whether the question is a menu that may be left with nothing more done."""
    options = question.options if isinstance(question, Choice) else ()
    return any(each.id == LEAVE_MENU and isinstance(each.value, LeaveMenu) for each in options)


def menu_label(context: StepContext, why: RollLabel) -> RollLabel:
    """Give each question of a loop its own key, so that a second tap buys nothing twice."""
    asked = sum(line.answered is not None for line in context.lines)
    return RollLabel(f"{why.key}/{asked}", f"{why.text} ({context.roster.gold} gc in hand)")


def crowns(amount: object) -> str:
    return f"{amount} gc" if amount else "free"
