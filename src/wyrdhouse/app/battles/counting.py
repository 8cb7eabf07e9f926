"""Whether a game on the drawn table can count as a battle of the campaign."""

from collections.abc import Sequence

from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.battle.progress import Progress
from wyrdhouse.campaign.archive import SavedGame
from wyrdhouse.rules import Selection
from wyrdhouse.warband.roster import Roster

LATEST_GAMES = 30
"""How many of a campaign's games are listed."""


def engagements(campaign: Campaign) -> dict[str, str]:
    """For each warband that is not free to fight, what keeps it: the words to follow its name."""
    store = campaign.store
    tracked = (each for fixture in store.fixtures() if fixture.log for each in fixture.warbands)
    return dict.fromkeys(tracked, "is in mid-battle on the tracker") | {
        due.warband: f"must first finish the sequence after battle {due.battle}"
        for due in store.affairs().due
    }


def obstacle(campaign: Campaign, selection: Selection, rosters: Sequence[Roster]) -> str | None:
    """Why a game between those rosters, under those rules, cannot count. None if it can."""
    if selection != campaign.edition.selection:
        return "its rules are not the campaign’s present ones"
    present, engaged = campaign.store.rosters(), engagements(campaign)
    retired, sides = campaign.store.affairs().retired, [roster.id for roster in rosters]
    for roster in rosters:
        if roster.id not in present or sides.count(roster.id) > 1:
            return "only a battle between two of the campaign’s own warbands can"
        name = present[roster.id].name
        if roster.id in retired:
            return f"{name} has retired"
        if roster.id in engaged:
            return f"{name} {engaged[roster.id]}"
        if _unnamed(roster) != _unnamed(present[roster.id]):
            return f"the roster of {name} is not the one that began it"
    return None


def obstacle_to(campaign: Campaign, game: SavedGame) -> str | None:
    return None if game.counted_as else obstacle(campaign, game.selection, _rosters_of(game))


def may_count(campaign: Campaign, game: SavedGame) -> bool:
    """Only the organiser may count a game that has another player's warband in it."""
    return all(campaign.actor.keeps(roster.id) for roster in _rosters_of(game))


def waiting(campaign: Campaign) -> list[SavedGame]:
    """The players' finished games that could count now, and do not yet."""
    return [
        game
        for game in campaign.store.games(last=LATEST_GAMES)
        if game.owner and game.result and not game.counted_as and not obstacle_to(campaign, game)
    ]


def _rosters_of(game: SavedGame) -> list[Roster]:
    return [side.roster for side in Progress.parse(game.sitting.checkpoint).sides]


def _unnamed(roster: Roster) -> Roster:
    """A new name or note changes no battle."""
    warriors = tuple(warrior.but(name="", notes="") for warrior in roster.warriors)
    return roster.but(name="", notes="", warriors=warriors)
