"""What withdrawing a report would undo, what stands in its way, and reopening its game."""

from collections.abc import Iterator
from typing import NamedTuple

from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.app.roster_checks import newly_broken
from wyrdhouse.app.store import Store
from wyrdhouse.app.stored_rules import stored_ruleset
from wyrdhouse.app.undoing import fought_since, last_battle
from wyrdhouse.battle.muster import new_battle
from wyrdhouse.battle.tracker.log import TapLog
from wyrdhouse.battle.tracker.taps import ButtonTap
from wyrdhouse.campaign import record
from wyrdhouse.campaign.archive import ReportedBattle, SavedGame
from wyrdhouse.campaign.fixtures import Fixture
from wyrdhouse.campaign.record import RecordEntry
from wyrdhouse.errors import InputError
from wyrdhouse.warband.effects import applied
from wyrdhouse.warband.roster import Roster


class Withdrawal(NamedTuple):
    going: list[RecordEntry]
    """These followed from the battle, or came later and cannot stand without it."""
    staying: list[RecordEntry]
    """These later changes to its warbands are kept, such as a new name."""
    notes: list[str]
    """They say what else will happen, and which limits a roster will then break."""


def plan_withdrawal(campaign: Campaign, battle: ReportedBattle) -> Withdrawal:
    """Raise `InputError`, with the obstacle and its remedy, if the report cannot be withdrawn."""
    store = campaign.store
    _check_is_latest(store, battle)
    going, staying, rosters = _sorted_out(store, battle)
    if fought := fought_since(store, going):
        raise _in_the_way(*fought)
    limits = (
        f"{roster.name}: {limit}"
        for roster in rosters.values()
        for limit in newly_broken(campaign.rules, store.roster(roster.id), roster)
    )
    return Withdrawal(going, staying, [*_games_reopened(campaign, battle), *limits])


def counted_as(store: Store, battle: ReportedBattle) -> list[SavedGame]:
    """Return the game on the drawn table that was reported as this battle, if there is one."""
    return [game for game in store.games() if game.counted_as == battle.number]


def _check_is_latest(store: Store, battle: ReportedBattle) -> None:
    if battle.withdrawn:
        raise InputError("this report is withdrawn already")
    for warband in battle.warbands:
        if (last := last_battle(store, warband)) and last.number > battle.number:
            raise _in_the_way(store.roster(warband).name, last)
    for fixture in store.fixtures():
        for warband in fixture.warbands:
            if fixture.log and warband in battle.warbands:
                raise InputError(
                    f"{store.roster(warband).name} is in mid-battle, in game {fixture.number}:"
                    " call that game off first, or correct this battle instead"
                )


def _in_the_way(name: str, later: ReportedBattle) -> InputError:
    return InputError(
        f"{name} has fought since, in battle {later.number}: withdraw that report first, or"
        " correct this battle instead"
    )


def _sorted_out(
    store: Store, battle: ReportedBattle
) -> tuple[list[RecordEntry], list[RecordEntry], dict[str, Roster]]:
    """Return the later entries that go and those that stay, and the rosters that are left."""

    def roster_before(warband: str, number: int) -> Roster:
        return record.rebuild(store.entries(warband=warband), warband, before=number)

    rosters = {warband: roster_before(warband, battle.follows + 1) for warband in battle.warbands}
    going: list[RecordEntry] = []
    staying: list[RecordEntry] = []
    for entry in record.not_undone(store.entries(since=battle.follows + 1)):
        if entry.kind == "note" or rosters.keys().isdisjoint(entry.warbands):
            continue
        lapsed = {offer.id for each in going for offer in each.offers}
        must_go = entry.battle == battle.number or entry.is_amending or lapsed & set(entry.settles)
        if must_go or (changed := _applied(entry, rosters)) is None:
            going.append(entry)
            for warband in set(entry.warbands) - rosters.keys():
                rosters[warband] = roster_before(warband, entry.number)
        else:
            staying.append(entry)
            rosters.update(changed)
    return going, staying, rosters


def _applied(entry: RecordEntry, rosters: dict[str, Roster]) -> dict[str, Roster] | None:
    """Apply an entry. Return None if it needs something that the rosters no longer have."""
    try:
        return {id_: applied(roster, entry.effects_on(id_)) for id_, roster in rosters.items()}
    except InputError:
        return None


def _games_reopened(campaign: Campaign, battle: ReportedBattle) -> Iterator[str]:
    if fixture := _game_of(campaign, battle):
        if obstacle := _obstacle_to_reopening(campaign, fixture):
            yield f"Game {fixture.number} can be opened again later. {obstacle}."
        else:
            yield f"Game {fixture.number} opens again, so that it can be reported anew."
    for game in counted_as(campaign.store, battle):
        yield f"“{game.title}” no longer counts, and can be counted again."


def _game_of(campaign: Campaign, battle: ReportedBattle) -> Fixture | None:
    """Return the arranged game that was filed as this battle, if there was one."""
    games = campaign.store.fixtures(closed_too=True)
    return next((game for game in games if game.battle == battle.number), None)


def _obstacle_to_reopening(campaign: Campaign, game: Fixture) -> str:
    """Say why the game cannot be opened again just now, or nothing if it can."""
    for other in campaign.store.fixtures():
        for warband in other.warbands:
            if warband in game.warbands:
                name = campaign.store.roster(warband).name
                return f"{name} is at another table: finish game {other.number}, or call it off"
    return ""


def reopen_if_free(campaign: Campaign, battle: ReportedBattle) -> None:
    """Give the players of a withdrawn report their game back, to amend and report again."""
    game = _game_of(campaign, battle)
    if game and not _obstacle_to_reopening(campaign, game):
        campaign.store.save_fixture(_with_checkpoints(campaign, game, battle).reopened())


def reopen(campaign: Campaign, number: int) -> None:
    """Reopen a game that stayed closed when its report was withdrawn."""
    with campaign.store.writing():
        game = campaign.store.fixture(number)
        campaign.actor.must_control(*game.warbands)
        if not (game.battle and (battle := campaign.store.battle(game.battle)).withdrawn):
            raise InputError("only a game whose report was withdrawn can be opened again")
        if cause := _obstacle_to_reopening(campaign, game):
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
