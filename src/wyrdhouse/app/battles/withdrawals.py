"""What withdrawing a report would undo, and what stands in its way."""

from collections.abc import Iterator
from typing import NamedTuple

from wyrdhouse.app.battles import reopening
from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.app.limits import newly_broken
from wyrdhouse.app.store import Store
from wyrdhouse.app.undoing import fought_since, last_battle
from wyrdhouse.campaign import record
from wyrdhouse.campaign.archive import ReportedBattle, SavedGame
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
    if fixture := reopening.game_of(campaign, battle):
        if obstacle := reopening.obstacle(campaign, fixture):
            yield f"Game {fixture.number} can be opened again later. {obstacle}."
        else:
            yield f"Game {fixture.number} opens again, so that it can be reported anew."
    for game in counted_as(campaign.store, battle):
        yield f"“{game.title}” no longer counts, and can be counted again."
