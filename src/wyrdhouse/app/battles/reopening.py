"""Opening a game on the tracker again, once its report has been withdrawn."""

from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.campaign.archive import Battle
from wyrdhouse.campaign.fixtures import Fixture


def game_of(campaign: Campaign, battle: Battle) -> Fixture | None:
    """The arranged game that was filed as this battle, if there was one."""
    games = campaign.store.fixtures(closed_too=True)
    return next((game for game in games if game.battle == battle.number), None)


def obstacle(campaign: Campaign, game: Fixture) -> str:
    """Why the game cannot be opened again just now. Empty if it can."""
    for other in campaign.store.fixtures():
        for warband in other.warbands:
            if warband in game.warbands:
                name = campaign.store.roster(warband).name
                return f"{name} is at another table: finish game {other.number}, or call it off"
    return ""


def reopen_if_free(campaign: Campaign, battle: Battle) -> None:
    """Give the players of a withdrawn report their game back, to amend and report again."""
    game = game_of(campaign, battle)
    if game and not obstacle(campaign, game):
        campaign.store.save_fixture(game.reopened())
