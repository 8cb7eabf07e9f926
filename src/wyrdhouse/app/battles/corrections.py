"""Correcting an old battle. Nothing is replayed: an entry makes up for it on today's roster."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from wyrdhouse.app.actors import Role
from wyrdhouse.app.campaigns import Campaign, now
from wyrdhouse.app.season.standings import losses
from wyrdhouse.battle.report import Result
from wyrdhouse.campaign import record
from wyrdhouse.campaign.archive import Battle, Correction
from wyrdhouse.campaign.record import Departure, Line, RecordEntry
from wyrdhouse.errors import InputError
from wyrdhouse.rules import Value
from wyrdhouse.warband import effects as fx
from wyrdhouse.warband.effects import Effect, applied, warrior_of
from wyrdhouse.warband.narration import describe_all
from wyrdhouse.warband.roster import Roster


class Remedy(NamedTuple):
    """Something that a battle brought, and the effect that would take it back."""

    key: str
    label: str
    effect: Effect


class Amends(Value):
    """What one warband is owed."""

    result: Result
    effects: tuple[Effect, ...] = ()
    mends: tuple[str, ...] = ()
    """The keys of the remedies among its effects."""


class Preview(NamedTuple):
    roster: Roster
    changes: list[str]
    touched: list[RecordEntry]
    """Later entries that changed the same things, with only those of their lines."""


def remedies(campaign: Campaign, battle: Battle, warband: str) -> list[Remedy]:
    """For the deaths and the lasting marks that still stand."""
    band = campaign.band(warband)
    entries = record.standing(campaign.store.entries(warband=warband, battle=battle.number))
    mended = {key for entry in entries for key in entry.mends}
    found = []
    for entry in entries:
        for key, _, gone in losses(entry):
            if gone.warband == warband:
                label = f"{gone.warrior.name} comes back (was: {gone.fate})"
                found.append(Remedy(key, label, _return_of(gone, band.roster)))
        for index, lose in _marks(entry, band.roster):
            label = "; ".join(describe_all([lose], band))
            found.append(Remedy(f"{entry.number}-gained-{index}", label, lose))
    return [remedy for remedy in found if remedy.key not in mended]


def _return_of(gone: Departure, roster: Roster) -> Effect:
    if roster.find(gone.warrior.id):
        return fx.Reinforce(warrior=gone.warrior.id, count=gone.warrior.count)
    return fx.Join(warrior=gone.warrior)


def _marks(entry: RecordEntry, roster: Roster) -> Iterator[tuple[int, Effect]]:
    for index, effect in enumerate(entry.effects_on(roster.id)):
        if isinstance(effect, fx.Gain):
            holder = roster.find(effect.warrior) if effect.warrior else roster
            if holder and effect.trait in holder.traits:
                yield index, fx.Lose(warrior=effect.warrior, trait=effect.trait)


def preview(campaign: Campaign, battle: Battle, owed: Mapping[str, Amends]) -> list[Preview]:
    """For each warband that it changes. Raises `InputError` if it could not be made."""
    _check(battle, owed)
    found = []
    for warband, amends in owed.items():
        band = campaign.band(warband)
        effects = _effects(band.roster, amends)
        applied(band.roster, effects)
        changes = [*_verdict(battle, warband, amends), *describe_all(effects, band)]
        if changes:
            touched = list(_touched(campaign, battle, warband, amends))
            found.append(Preview(band.roster, changes, touched))
    if not found:
        raise InputError("that would change nothing")
    return found


def correct(campaign: Campaign, number: int, owed: Mapping[str, Amends], reason: str) -> None:
    campaign.actor.must_be(Role.ORGANISER)
    if not reason.strip():
        raise InputError("give a reason, for the campaign's record")
    store = campaign.store
    with store.writing():
        battle = store.battle(number)
        for changed in preview(campaign, battle, owed):
            warband, title = changed.roster.id, f"Battle {number} is corrected"
            amends = owed[warband]
            verdict = (Line(text=text) for text in _verdict(battle, warband, amends))
            lines = (*verdict, Line(text=title, effects=_effects(changed.roster, amends)))
            campaign.write(
                RecordEntry(
                    kind="correction",
                    warband=warband,
                    title=title,
                    reason=reason,
                    lines=lines,
                    battle=battle.number,
                    mends=amends.mends,
                )
            )
        results = {warband: amends.result for warband, amends in owed.items()}
        made = Correction(at=now(), reason=reason, results=results)
        store.save_battle(battle.but(corrections=(*battle.corrections, made)))


def _effects(roster: Roster, amends: Amends) -> tuple[Effect, ...]:
    """Of several who come back to a group that was wiped out, only the first founds it anew."""
    present, effects = {warrior.id for warrior in roster.warriors}, list(amends.effects)
    for index, effect in enumerate(effects):
        if isinstance(effect, fx.Join):
            if effect.warrior.id in present:
                effects[index] = fx.Reinforce(warrior=effect.warrior.id, count=effect.warrior.count)
            present.add(effect.warrior.id)
    return tuple(effects)


def _check(battle: Battle, owed: Mapping[str, Amends]) -> None:
    if battle.withdrawn:
        raise InputError("this report is withdrawn")
    results = {amends.result for amends in owed.values()}
    if set(owed) != set(battle.warbands):
        raise InputError("give a result for each warband that fought")
    if (Result.WON in results and Result.LOST not in results) or results == {Result.LOST}:
        raise InputError("a battle has a winner and a loser, or else is a draw")


def _verdict(battle: Battle, warband: str, amends: Amends) -> list[str]:
    was = battle.result(warband)
    return [] if amends.result is was else [f"The result is now “{amends.result}”, not “{was}”"]


def _subject(effect: Effect) -> str:
    return warrior_of(effect) or f"the warband's {effect.kind}"


def _touched(
    campaign: Campaign, battle: Battle, warband: str, amends: Amends
) -> Iterator[RecordEntry]:
    subjects = set(map(_subject, amends.effects))
    for entry in record.standing(campaign.store.entries(warband=warband, since=battle.follows + 1)):
        own = (line for line in entry.lines if (line.warband or entry.warband) == warband)
        lines = tuple(line for line in own if subjects.intersection(map(_subject, line.effects)))
        if lines and entry.battle != battle.number:
            yield entry.but(lines=lines)
