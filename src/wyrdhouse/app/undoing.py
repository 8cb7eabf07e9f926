"""An undo is a further entry, so what was undone stays on the record."""

from collections.abc import Sequence

from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.app.checkpoints import abandon_lapsed, abandon_stale_step, abandon_steps
from wyrdhouse.app.corrections import make_again
from wyrdhouse.app.store import Store
from wyrdhouse.campaign import record
from wyrdhouse.campaign.archive import DueSequence, ReportedBattle
from wyrdhouse.campaign.record import LaterEntryError, RecordEntry
from wyrdhouse.errors import InputError


def undo(campaign: Campaign, number: int) -> list[RecordEntry]:
    """Undo an entry, and whatever its warband has done since. Return them, newest first.

    A later correction outlasts the undo: it is made again on the roster that is left.
    """
    store = campaign.store
    with store.writing():
        since = {entry.number: entry for entry in store.entries(since=number)}
        try:
            undos = record.undo(list(since.values()), number)
        except LaterEntryError as error:
            raise LaterEntryError(error.entry, store.roster(error.entry.warband).name) from None
        going = [since[entry.undoes] for entry in reversed(undos) if entry.undoes]
        campaign.actor.must_control(since[number].warband)
        for bargain in (entry for entry in going if entry.terms):
            if not all(map(campaign.actor.controls, bargain.warbands)):
                raise InputError(f"both sides agreed that {bargain.terms}: ask the organiser")
        if fought := fought_since(store, going):
            name, battle = fought
            raise InputError(
                f"{name} has fought since then, in battle {battle.number}: adjust the roster by"
                " hand instead, or ask the organiser for a correction"
            )
        rewind(campaign, going)
    return [entry for entry in reversed(going) if not entry.is_permanent]


def last_battle(store: Store, warband: str) -> ReportedBattle | None:
    """Return the warband's latest battle that is not withdrawn."""
    before = None
    while battles := store.battles(warband=warband, before=before, last=1):
        if not battles[0].withdrawn:
            return battles[0]
        before = battles[0].number
    return None


def last_fought(store: Store, warband: str) -> int:
    """Return the number of the last entry before its last battle. Entries up to it must stand."""
    battle = last_battle(store, warband)
    return battle.follows if battle else 0


def fought_since(store: Store, going: Sequence[RecordEntry]) -> tuple[str, ReportedBattle] | None:
    """Return the name and battle of a warband that has fought with what those entries gave it."""
    oldest = {warband: entry.number for entry in reversed(going) for warband in entry.warbands}
    for warband, number in sorted(oldest.items()):
        if (battle := last_battle(store, warband)) and number <= battle.follows:
            return store.roster(warband).name, battle
    return None


def rewind(campaign: Campaign, going: Sequence[RecordEntry]) -> None:
    """Undo those entries, given oldest first, and discard the open steps that rested on them."""
    store = campaign.store
    offers = store.status().offers
    warbands = sorted({warband for entry in going for warband in entry.warbands})
    for warband, battle in dict.fromkeys((e.warband, e.battle) for e in going if e.kind == "step"):
        abandon_steps(campaign, warband, battle)
    campaign.append(map(record.undoing, reversed(going)))
    _restore(store, warbands, going)
    make_again(campaign, [entry for entry in going if entry.is_amending])
    abandon_lapsed(campaign, offers)
    for warband in warbands:
        abandon_stale_step(campaign, warband)


def _restore(store: Store, warbands: Sequence[str], undone: Sequence[RecordEntry]) -> None:
    status = store.status()
    offers = [offer for offer in status.offers if offer.by not in warbands]
    for warband in warbands:
        entries = store.entries(warband=warband)
        store.save_roster(record.rebuild(entries, warband))
        offers += [offer for offer in record.open_offers(entries) if offer.by == warband]
    freed = {ref for entry in undone for ref in entry.claims}
    reopened = (
        DueSequence(warband=entry.warband, battle=entry.battle)
        for entry in undone
        if entry.battle and entry.kind in ("step", "edit")
    )
    due = (
        each
        for each in dict.fromkeys((*status.due, *reopened))
        if not store.battle(each.battle).withdrawn
    )
    store.save_status(
        status.but(
            offers=tuple(offers),
            claimed=tuple(ref for ref in status.claimed if ref not in freed),
            due=tuple(due),
        )
    )
