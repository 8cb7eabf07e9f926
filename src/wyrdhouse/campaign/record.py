"""The campaign's record: an append-only list of what happened.

Folding it needs no ruleset, so no later change to a rule or to the code rewrites a past game.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal

from pydantic import JsonValue, PositiveInt

from wyrdhouse.battle.report import Result
from wyrdhouse.errors import InputError
from wyrdhouse.rules import Value
from wyrdhouse.warband.effects import Effect, Leave, applied
from wyrdhouse.warband.roster import Roster, Warrior

CORRECTION = "after-correction"
"""The id of the step in which a player makes the rolls that a correction has left to him."""


class RecordedAnswer(Value):
    """A roll or a choice, under its question's key."""

    key: str
    value: JsonValue
    said: str
    """The answer in words."""
    is_roll: bool = False
    struck: bool = False
    """Taken back before its step was finished."""


class Line(Value):
    """One thing that happened: a question answered, or a change and its reason."""

    text: str
    answered: RecordedAnswer | None = None
    effects: tuple[Effect, ...] = ()
    warband: str | None = None
    """Whose roster the effects change, if not that of the entry's own warband."""
    rule: str | None = None
    """The house rule behind it."""
    changes: tuple[str, ...] = ()
    """The effects in words, with the names of that day. Whoever stores it sets this."""


class PendingOffer(Value):
    """Business between two warbands, such as a captive. `to` settles it, when it likes."""

    id: str
    kind: str
    """The id of the `step` that settles it."""
    text: str
    by: str
    to: str
    warrior: Warrior | None = None
    proposal: tuple[Line, ...] = ()
    """What is done if `to` accepts. Each line names its warband."""
    battle: PositiveInt | None = None


class Departure(Value):
    """Models who left a roster for good."""

    warband: str
    warrior: Warrior
    """As he last stood. His `count` is the number who went."""
    fate: str
    mourned: bool = True


class ManualAdjustment(Value):
    """What the organiser gives one warband in a correction, beside what the rules give it."""

    result: Result | None = None
    """In place of the result in the report."""
    effects: tuple[Effect, ...] = ()
    mends: tuple[str, ...] = ()
    """The keys of the deaths and lasting marks that he takes back."""


class RecordEntry(Value):
    number: int = 0
    """Its place in the campaign's record, from 1. Whoever stores it sets this, `at` and `by`."""
    at: str = ""
    by: str = ""
    kind: Literal["founding", "edit", "step", "settlement", "undo", "correction", "note"]
    warband: str
    title: str
    reason: str = ""
    lines: tuple[Line, ...] = ()
    founded: Roster | None = None
    battle: PositiveInt | None = None
    step: str | None = None
    memo: Mapping[str, JsonValue] = {}
    """What the later steps of its sequence need to know."""
    offers: tuple[PendingOffer, ...] = ()
    settles: tuple[str, ...] = ()
    claims: tuple[str, ...] = ()
    """Refs of things found that exist once in a campaign."""
    undoes: int | None = None
    involves: tuple[str, ...] = ()
    """Other warbands whose rosters or offers it changes."""
    terms: str = ""
    """A bargain, to which those other warbands must agree."""
    departed: tuple[Departure, ...] = ()
    """Whoever stores it sets this."""
    mends: tuple[str, ...] = ()
    """The keys of the earlier changes that it takes back."""
    amends: ManualAdjustment | None = None
    """What the organiser asked for. After an undo, the correction is made again from this."""

    @property
    def is_lasting(self) -> bool:
        """Nobody can undo it."""
        return self.kind in ("founding", "correction", "note")

    @property
    def is_amending(self) -> bool:
        """It is a correction that does more than state what was wrong in the report."""
        changes_a_roster = any(line.effects for line in self.lines)
        return self.kind == "correction" and (changes_a_roster or self.amends is not None)

    @property
    def warbands(self) -> tuple[str, ...]:
        return (self.warband, *self.involves)

    def effects_on(self, warband: str) -> list[Effect]:
        lines = (line for line in self.lines if (line.warband or self.warband) == warband)
        return [effect for line in lines for effect in line.effects]


class LaterEntryError(InputError):
    """An undo is refused, since another warband's later entry rests on what it would undo."""

    def __init__(self, entry: RecordEntry, whose: str = "") -> None:
        record = f"the record of {whose}" if whose else "its record"
        remedy = f"“{entry.title}” must first be undone on {record}"
        super().__init__(f"another warband has built on that since: {remedy}")
        self.entry = entry


def founding(roster: Roster) -> RecordEntry:
    return RecordEntry(kind="founding", warband=roster.id, title="Founded", founded=roster)


def edit(warband: str, title: str, effects: Iterable[Effect], reason: str = "") -> RecordEntry:
    """A change made in the builder, or by hand."""
    line = Line(text=title, effects=tuple(effects))
    return RecordEntry(kind="edit", warband=warband, title=title, reason=reason, lines=(line,))


def note(warband: str, title: str, reason: str = "") -> RecordEntry:
    """Something to be known, which changes no roster."""
    return RecordEntry(kind="note", warband=warband, title=title, reason=reason)


def departures(roster: Roster, effects: Iterable[Effect]) -> Iterator[Departure]:
    for effect in effects:
        if isinstance(effect, Leave) and effect.count != 0:
            warrior = roster.warrior(effect.warrior)
            count = warrior.count if effect.count is None else min(effect.count, warrior.count)
            gone = warrior.but(count=count)
            yield Departure(
                warband=roster.id, warrior=gone, fate=effect.fate, mourned=effect.mourned
            )
        roster = effect.apply(roster)


def standing(entries: Sequence[RecordEntry]) -> list[RecordEntry]:
    """The entries that have not been undone, without the undos."""
    undone = {entry.undoes for entry in entries if entry.kind == "undo"}
    return [entry for entry in entries if entry.kind != "undo" and entry.number not in undone]


def rebuild(entries: Sequence[RecordEntry], warband: str) -> Roster:
    """A roster from the record alone. Entries that do not involve it may be left out."""
    own = [entry for entry in standing(entries) if warband in entry.warbands]
    if not own or own[0].founded is None:
        raise InputError(f"the record does not found a warband {warband!r}")
    return applied(own[0].founded, (e for entry in own for e in entry.effects_on(warband)))


def carried_memo(entries: Sequence[RecordEntry]) -> Mapping[str, JsonValue]:
    """What the next step needs to know, given the standing entries of one warband's sequence."""
    steps = (e for e in reversed(entries) if e.kind == "step" or e.step == CORRECTION)
    return next((entry.memo for entry in steps), {})


def open_offers(entries: Sequence[RecordEntry]) -> list[PendingOffer]:
    live = standing(entries)
    settled = {offer_id for entry in live for offer_id in entry.settles}
    return [offer for entry in live for offer in entry.offers if offer.id not in settled]


def claimed(entries: Sequence[RecordEntry]) -> frozenset[str]:
    return frozenset(ref for entry in standing(entries) for ref in entry.claims)


def undo(entries: Sequence[RecordEntry], number: int) -> list[RecordEntry]:
    """The entries that undo one, and first whatever its warband has done since.

    `entries` must hold all that involve the warbands concerned. Later corrections of those
    warbands are undone too: make them again once the rosters are rebuilt.
    """
    live = [entry for entry in standing(entries) if entry.is_amending or not entry.is_lasting]
    target = next((entry for entry in live if entry.number == number), None)
    if target is None or target.is_lasting:
        raise InputError("that entry cannot be undone")
    going: list[RecordEntry] = []
    touched = set(target.warbands)
    for entry in live[live.index(target) :]:
        if touched.isdisjoint(entry.warbands):
            continue
        if entry.warband != target.warband and not entry.is_amending:
            raise LaterEntryError(entry)
        going.append(entry)
        touched.update(entry.warbands)
    return [undoing(entry) for entry in reversed(going)]


def undoing(entry: RecordEntry) -> RecordEntry:
    return RecordEntry(
        kind="undo",
        warband=entry.warband,
        involves=entry.involves,
        title=f"Undone: {entry.title}",
        battle=entry.battle,
        undoes=entry.number,
    )
