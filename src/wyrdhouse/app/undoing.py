"""Undo. It is a further entry, so what was undone stays on the record."""

from collections.abc import Sequence

from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.app.store import Store
from wyrdhouse.campaign import record
from wyrdhouse.campaign.archive import Due
from wyrdhouse.campaign.postbattle import Draft
from wyrdhouse.campaign.record import RecordEntry
from wyrdhouse.errors import InputError


def undo(campaign: Campaign, number: int) -> list[RecordEntry]:
    """Undo an entry, and whatever its warband has done since. Returns them, newest first."""
    store = campaign.store
    with store.writing():
        since = {entry.number: entry for entry in store.entries(since=number)}
        undos = record.undo(list(since.values()), number)
        undone = [since[entry.undoes] for entry in undos if entry.undoes]
        campaign.actor.must_keep(since[number].warband)
        for bargain in (entry for entry in undone if entry.terms):
            if not all(map(campaign.actor.keeps, bargain.warbands)):
                raise InputError(f"both sides agreed that {bargain.terms}: ask the organiser")
        touched = {warband for entry in undone for warband in entry.warbands}
        for warband in sorted(touched):
            _check_no_battle_since(store, warband, undone)
        campaign.append(undos)
        _restore(store, touched, undone)
    return undone


def abandon(campaign: Campaign, draft_key: str, warband: str, battle: int) -> None:
    """Give up an open step. What was rolled in it goes on the record, and changes nothing."""
    draft = campaign.store.draft(draft_key)
    if rolls := (*draft.struck, *draft.rolled):
        note = record.note(warband, "Rolled in a step that was never finished")
        campaign.append([note.but(lines=rolls, battle=battle)])
    campaign.store.save_draft(draft_key, Draft())


def last_fought(store: Store, warband: str) -> int:
    """The entries up to this number made the roster of its last battle, and so they stand."""
    before = None
    while battles := store.battles(warband=warband, before=before, last=1):
        if not battles[0].withdrawn:
            return battles[0].follows
        before = battles[0].number
    return 0


def _check_no_battle_since(store: Store, warband: str, undone: Sequence[RecordEntry]) -> None:
    oldest = min(entry.number for entry in undone if warband in entry.warbands)
    if oldest <= last_fought(store, warband):
        name = store.roster(warband).name
        raise InputError(f"{name} has fought since then: adjust the roster by hand instead")


def _restore(store: Store, warbands: set[str], undone: Sequence[RecordEntry]) -> None:
    affairs = store.affairs()
    offers = [offer for offer in affairs.offers if offer.by not in warbands]
    for warband in sorted(warbands):
        entries = store.entries(warband=warband)
        store.save_roster(record.rebuild(entries, warband))
        offers += [offer for offer in record.open_offers(entries) if offer.by == warband]
    freed = {ref for entry in undone for ref in entry.claims}
    reopened = (
        Due(warband=entry.warband, battle=entry.battle)
        for entry in undone
        if entry.battle and entry.kind != "settlement"
    )
    store.save_affairs(
        affairs.but(
            offers=tuple(offers),
            claimed=tuple(ref for ref in affairs.claimed if ref not in freed),
            due=tuple(dict.fromkeys((*affairs.due, *reopened))),
        )
    )
