"""A short cut through the menus of a post-battle sequence."""

from wyrdhouse.app.sequences.guides import Guide
from wyrdhouse.campaign.trade.menus import WAY_OUT, can_walk_away


def finish_shopping(guide: Guide, place: str) -> None:
    """Leave this menu and each that follows, up to the next question that needs an answer."""
    with guide.campaign.store.writing():
        guide.answer(place, WAY_OUT)
        while (prompt := guide.prompt()) and can_walk_away(prompt.question):
            guide.answer(prompt.place, WAY_OUT)
