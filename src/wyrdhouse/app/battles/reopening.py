"""Opening a game on the tracker again, once its report has been withdrawn."""

from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.app.stored_rules import stored_ruleset
from wyrdhouse.battle.muster import new_battle
from wyrdhouse.battle.tracker.log import TapLog
from wyrdhouse.battle.tracker.taps import ButtonTap
from wyrdhouse.campaign.archive import ReportedBattle
from wyrdhouse.campaign.fixtures import Fixture
from wyrdhouse.errors import InputError


def game_of(campaign: Campaign, battle: ReportedBattle) -> Fixture | None:
    """Return the arranged game that was filed as this battle, if there was one."""
    games = campaign.store.fixtures(closed_too=True)
    return next((game for game in games if game.battle == battle.number), None)


def obstacle(campaign: Campaign, game: Fixture) -> str:
    """Say why the game cannot be opened again just now, or nothing if it can."""
    for other in campaign.store.fixtures():
        for warband in other.warbands:
            if warband in game.warbands:
                name = campaign.store.roster(warband).name
                return f"{name} is at another table: finish game {other.number}, or call it off"
    return ""


def reopen_if_free(campaign: Campaign, battle: ReportedBattle) -> None:
    """Give the players of a withdrawn report their game back, to amend and report again."""
    game = game_of(campaign, battle)
    if game and not obstacle(campaign, game):
        campaign.store.save_fixture(_with_checkpoints(campaign, game, battle).reopened())


def reopen(campaign: Campaign, number: int) -> None:
    """Reopen a game that stayed closed when its report was withdrawn."""
    with campaign.store.writing():
        game = campaign.store.fixture(number)
        campaign.actor.must_control(*game.warbands)
        if not (game.battle and (battle := campaign.store.battle(game.battle)).withdrawn):
            raise InputError("only a game whose report was withdrawn can be opened again")
        if cause := obstacle(campaign, game):
            raise InputError(cause)
        reopen_if_free(campaign, battle)


def _with_checkpoints(campaign: Campaign, game: Fixture, battle: ReportedBattle) -> Fixture:
    """Version 1 kept only a filed game's taps. They are replayed on the rosters of its report."""
    if not game.log or game.log.checkpoints:
        return game
    sides = [battle.report.side(warband) for warband in game.warbands]
    rosters = [side.roster or campaign.store.roster(side.warband) for side in sides]
    rules = stored_ruleset(campaign.store.edition(game.edition).selection)
    absent = {side.warband: side.absent for side in sides}
    log = game.log.replayed(rules, new_battle(rules, rosters, game.scenario, game.setting, absent))
    # A roster that was changed in mid-game would put the taps on the wrong warriors.
    return game.but(log=log) if _button_titles(log) == _button_titles(game.log) else game


def _button_titles(log: TapLog) -> list[str]:
    return [each.title for each in log.standing if isinstance(each.tap, ButtonTap)]
