"""A warband's history reads its record as the single effects that a correction can take back."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from wyrdhouse.campaign.record import (
    CORRECTION,
    Departure,
    Line,
    PendingOffer,
    RecordEntry,
    rebuild,
)
from wyrdhouse.rules import STEP, Ruleset
from wyrdhouse.warband.effects import Effect, Leave, SetPayments, StoreCopies
from wyrdhouse.warband.roster import Roster

GIVES_EXPERIENCE = "gives-experience"
"""This tag marks the step that calls `awards.give_experience`."""
EARNED_KEY = "earned"
"""The step that applies a report leaves this key in its memo."""


class RecordedEffect(NamedTuple):
    key: str
    """A correction that takes it back lists this among its `mends`."""
    entry: RecordEntry
    line: Line
    warband: str
    effect: Effect
    departure: Departure | None = None
    """If the effect is a `Leave`, this says who left."""


def departure_key(entry: RecordEntry, index: int) -> str:
    return f"{entry.number}-left-{index}"


def changes_in(entry: RecordEntry, warband: str) -> Iterator[RecordedEffect]:
    """Yield what an entry did to one roster, in order, without its bookkeeping."""
    departures = ((i, gone) for i, gone in enumerate(entry.departed) if gone.warband == warband)
    effects = ((line, effect) for line in entry.lines_on(warband) for effect in line.effects)
    for index, (line, effect) in enumerate(effects):
        if isinstance(effect, Leave) and effect.count != 0 and (left := next(departures, None)):
            place, gone = left
            yield RecordedEffect(departure_key(entry, place), entry, line, warband, effect, gone)
        elif not isinstance(effect, StoreCopies | SetPayments):
            yield RecordedEffect(f"{entry.number}-gained-{index}", entry, line, warband, effect)


@dataclass(frozen=True)
class WarbandHistory:
    """A history holds one warband's entries that have not been undone, oldest first."""

    warband: str
    entries: Sequence[RecordEntry]

    def of_battle(self, battle: int | None) -> list[RecordEntry]:
        """Return the entries that the warband itself wrote because of that battle."""
        return [e for e in self.entries if (e.warband, e.battle) == (self.warband, battle)]

    def report_step(self, battle: int | None) -> RecordEntry | None:
        """Return the step that applied that battle's report, once it is finished."""
        steps = (entry for entry in self.of_battle(battle) if entry.kind == "step")
        return next((entry for entry in steps if EARNED_KEY in entry.memo), None)

    def experience_step(self, rules: Ruleset, battle: int | None) -> RecordEntry | None:
        """Return the step that gave that battle's experience, once it is finished."""
        giving = {step.id for step in rules.all(STEP) if GIVES_EXPERIENCE in step.tags}
        return next((entry for entry in self.of_battle(battle) if entry.step in giving), None)

    def from_report(self, battle: int | None) -> list[RecordEntry]:
        """Return the step that applied the report, and the entries that corrected it since."""
        step = self.report_step(battle)
        return [e for e in self.of_battle(battle) if e is step or e.step == CORRECTION]

    def roster_before(self, entry: RecordEntry) -> Roster:
        return rebuild(self.entries, self.warband, before=entry.number)

    @cached_property
    def changes(self) -> list[RecordedEffect]:
        """Return the effects on its own roster that no correction has taken back."""
        return [
            change for entry in self.entries for change in self.remaining_on(entry, self.warband)
        ]

    def remaining_on(self, entry: RecordEntry, warband: str) -> list[RecordedEffect]:
        """Return what an entry did to that warband's roster, less what has been taken back."""
        found = changes_in(entry, warband)
        if warband != self.warband:
            found = (c if c.departure else c._replace(key=f"{c.key}-{warband}") for c in found)
        return [change for change in found if change.key not in self._mended]

    def remaining_effects(self, entry: RecordEntry) -> list[RecordedEffect]:
        return [
            change for warband in entry.warbands for change in self.remaining_on(entry, warband)
        ]

    def offers_about(self, warrior_id: str, battle: int | None) -> list[PendingOffer]:
        """Return the offers of that battle that put the warrior in another warband's hands."""
        offers = (offer for entry in self.of_battle(battle) for offer in entry.offers)
        return [offer for offer in offers if offer.warrior and offer.warrior.id == warrior_id]

    def settlement_of(self, offer: PendingOffer) -> RecordEntry | None:
        settling = (e for e in self.entries if e.kind == "settlement" and offer.id in e.settles)
        return next(settling, None)

    @cached_property
    def _mended(self) -> set[str]:
        return {key for e in self.entries if e.warband == self.warband for key in e.mends}
