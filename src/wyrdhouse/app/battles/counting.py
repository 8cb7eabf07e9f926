"""Whether a game on the drawn table can count as a battle of the campaign."""

from collections.abc import Sequence
from contextlib import suppress

from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.app.store import NotFoundError
from wyrdhouse.campaign.archive import SavedGame
from wyrdhouse.rules import Selection
from wyrdhouse.warband.roster import Roster

LATEST_GAMES = 30
"""So many of a campaign's games are listed."""


def engaged(campaign: Campaign) -> set[str]:
    """Return the warbands that are not free to fight."""
    return {due.warband for due in campaign.store.status().due} | _on_the_tracker(campaign)


def _on_the_tracker(campaign: Campaign) -> set[str]:
    begun = (fixture for fixture in campaign.store.fixtures() if fixture.log)
    return {warband for fixture in begun for warband in fixture.warbands}


def obstacle(campaign: Campaign, selection: Selection, rosters: Sequence[Roster]) -> str | None:
    """Say why a game between those rosters, under those rules, cannot count, if it cannot."""
    if selection != campaign.selection:
        return "its rules are not the campaign’s present ones"
    store, present = campaign.store, {}
    with suppress(NotFoundError):
        present = {roster.id: store.roster(roster.id) for roster in rosters}
    if len(present) < len(rosters):
        return "only a battle between two of the campaign’s own warbands can"
    status = store.status()
    owed = {due.warband: due.battle for due in status.due}
    for roster in rosters:
        name = present[roster.id].name
        if roster.id in status.retired:
            return f"{name} has retired"
        if roster.id in owed:
            return f"{name} must first finish the sequence after battle {owed[roster.id]}"
        if _unnamed(roster) != _unnamed(present[roster.id]):
            return f"the roster of {name} is not the one that began it"
    if tracked := _on_the_tracker(campaign).intersection(present):  # Last, as it reads the most.
        return f"{present[min(tracked)].name} is in mid-battle on the tracker"
    return None


def obstacle_to(campaign: Campaign, game: SavedGame) -> str | None:
    return None if game.counted_as else obstacle(campaign, game.selection, _rosters_of(game))


def may_count(campaign: Campaign, game: SavedGame) -> bool:
    """Only the organiser may count a game that has another player's warband in it."""
    return all(campaign.actor.controls(roster.id) for roster in _rosters_of(game))


def waiting(campaign: Campaign) -> list[SavedGame]:
    """Return the players' finished games that could count now, and do not yet."""
    return [
        game
        for game in campaign.store.games(last=LATEST_GAMES)
        if game.owner and game.result and not game.counted_as and not obstacle_to(campaign, game)
    ]


def _rosters_of(game: SavedGame) -> list[Roster]:
    return [Roster.model_validate(side["roster"]) for side in game.saved_battle.checkpoint["sides"]]


def _unnamed(roster: Roster) -> Roster:
    """Return the roster without its names and notes, which change no battle."""
    warriors = tuple(warrior.but(name="", notes="") for warrior in roster.warriors)
    return roster.but(name="", notes="", warriors=warriors)
