"""A short cut through the menus of a post-battle sequence."""

from wyrdhouse.app.errands import Errand
from wyrdhouse.campaign.trade.menus import WAY_OUT, can_walk_away


def finish_shopping(errand: Errand, place: str) -> None:
    """Leave this menu and each that follows, up to the next question that needs an answer."""
    with errand.campaign.store.writing():
        errand.answer(place, WAY_OUT)
        while (prompt := errand.prompt()) and can_walk_away(prompt.question):
            errand.answer(prompt.place, WAY_OUT)
