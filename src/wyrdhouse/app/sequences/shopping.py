"""A short cut through the menus of a post-battle sequence."""

from wyrdhouse.app.sequences.runners import StepRunner
from wyrdhouse.campaign.trade.menus import LEAVE_MENU, can_leave_menu


def finish_shopping(runner: StepRunner, place: str) -> None:
    """Leave this menu and each that follows, up to the next question that needs an answer."""
    with runner.campaign.store.writing():
        runner.answer(place, LEAVE_MENU)
        while (prompt := runner.prompt()) and can_leave_menu(prompt.question):
            runner.answer(prompt.place, LEAVE_MENU)
