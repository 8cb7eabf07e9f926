"""The taps of one battle, and their fold. Any of them can be undone, whatever has come since."""

from collections.abc import Iterable, Sequence
from typing import Any

from wyrdhouse.battle.facts import FACT
from wyrdhouse.battle.log import LogEntry
from wyrdhouse.battle.progress import Progress
from wyrdhouse.battle.report import BattleReport, Fact
from wyrdhouse.battle.tracker.prompts import Prompt, PromptingTable
from wyrdhouse.battle.tracker.savepoint import Savepoint
from wyrdhouse.battle.tracker.taps import (
    ButtonTap,
    NextPhaseTap,
    Tap,
    catch_up,
    place_of,
    reach_phase,
    settle,
)
from wyrdhouse.battle.turns import write_report
from wyrdhouse.errors import InputError
from wyrdhouse.rules import Ruleset, Value

MOST_TAPS = 5000
_SPACING = 16
"""Taps between the checkpoints that are kept for undo."""
NEW_TURN = "turn"
"""The kind of event that opens a turn."""


class TapMessage(Value):
    """An event, less all that a drawn table would show of it."""

    kind: str = ""
    text: str
    rules: tuple[str, ...] = ()
    secret: str | None = None


class TapRecord(Value):
    """A tap, with what came of it."""

    number: int
    by: str
    tap: Tap
    title: str = ""
    asks: str = ""
    """The question that would name the other model of a deed, until it is answered."""
    told: tuple[TapMessage, ...] = ()
    facts: tuple[tuple[str, str, str], ...] = ()
    """For each fact that it noted, the id of the model or the side, its kind and its `about`."""
    undone_by: str = ""
    is_void: bool = False
    """It rested on a tap that was undone."""

    @property
    def stands(self) -> bool:
        return not (self.undone_by or self.is_void)

    @property
    def may_name(self) -> bool:
        """Its other model can be named, or named afresh."""
        return self.stands and isinstance(self.tap, ButtonTap) and bool(self.asks or self.tap.other)

    @property
    def begins_a_turn(self) -> bool:
        return any(each.kind == NEW_TURN for each in self.told)


class TapCheckpoint(Value):
    after: int
    """The number of taps folded into it."""
    progress: dict[str, Any]
    due: tuple[Prompt, ...]

    @staticmethod
    def of(table: PromptingTable, after: int) -> "TapCheckpoint":
        due = tuple(table.due.values())
        return TapCheckpoint(after=after, progress=table.progress.plain(), due=due)

    def table(self, rules: Ruleset) -> PromptingTable:
        return PromptingTable(rules, Progress.parse(self.progress), self.due)


class TapLog(Value):
    checkpoints: tuple[TapCheckpoint, ...]
    """The first, the latest and two recent ones, so that no tap costs more as the game goes on."""
    opening: tuple[TapMessage, ...] = ()
    taps: tuple[TapRecord, ...] = ()
    corrections: int = 0
    """How often a tap has been undone, or had its other model named."""

    @staticmethod
    def begun(rules: Ruleset, progress: Progress) -> "TapLog":
        table = PromptingTable(rules, progress)
        reach_phase(table)
        settle(table)
        return TapLog(checkpoints=(TapCheckpoint.of(table, 0),), opening=_told(table.log.entries))

    def replayed(self, rules: Ruleset, progress: Progress) -> "TapLog":
        """The same taps, folded anew from the start of that battle."""
        log = TapLog.begun(rules, progress).but(taps=self.taps, corrections=self.corrections)
        return log._refolded(rules, self.taps[0]) if self.taps else log

    @property
    def mark(self) -> str:
        """Changes with the log."""
        return f"{len(self.taps)}.{self.corrections}"

    def table(self, rules: Ruleset) -> PromptingTable:
        """As things stand. It is a copy: nothing done to it is kept."""
        return self.checkpoints[-1].table(rules)

    def tapped(self, rules: Ruleset, tap: Tap, by: str) -> "TapLog":
        """Raises `InputError` if it does not fit."""
        if len(self.taps) >= MOST_TAPS:
            raise InputError(f"a battle holds {MOST_TAPS:,} taps at most")
        table = self.table(rules)
        if isinstance(tap, ButtonTap):
            tap.check(with_partial_answers(table))
        noted = _fold(table, TapRecord(number=len(self.taps) + 1, by=by, tap=tap))
        checkpoints = (*self.checkpoints, TapCheckpoint.of(table, noted.number))
        return self.but(taps=(*self.taps, noted), checkpoints=_thinned(checkpoints))

    def undone(self, rules: Ruleset, number: int, by: str) -> "TapLog":
        return self._refolded(rules, self._standing(number).but(undone_by=by))

    def naming(self, rules: Ruleset, number: int, other: str) -> "TapLog":
        """With the other model of a deed named, as if he had been from the first."""
        noted = self._standing(number)
        if not isinstance(noted.tap, ButtonTap) or other == noted.tap.model:
            raise InputError("nobody else can be named for that")
        log = self._refolded(rules, noted.but(tap=noted.tap.but(other=other)))
        if not log.taps[number - 1].stands:
            raise InputError("there is no such warrior in this battle")
        return log

    def _standing(self, number: int) -> TapRecord:
        if not (1 <= number <= len(self.taps) and self.taps[number - 1].stands):
            raise InputError("that has been undone already")
        return self.taps[number - 1]

    def _arrivals(self, rules: Ruleset) -> dict[int, str]:
        """The place that each tap onward led to, by its number."""
        left = {
            n.number: n.tap.place for n in self.taps if n.stands and isinstance(n.tap, NextPhaseTap)
        }
        return dict(zip(left, [*left.values(), place_of(self.table(rules))][1:], strict=True))

    def _refolded(self, rules: Ruleset, changed: TapRecord) -> "TapLog":
        kept = [each for each in self.checkpoints if each.after < changed.number]
        table, taps = kept[-1].table(rules), list(self.taps)
        taps[changed.number - 1] = changed
        arrivals = {} if isinstance(changed.tap, NextPhaseTap) else self._arrivals(rules)
        for noted in taps[kept[-1].after :]:
            if noted.stands:
                taps[noted.number - 1] = _fold_if_it_fits(table, noted)
                if noted.number in arrivals:
                    catch_up(table, arrivals[noted.number])
            if noted.number == len(taps) or not noted.number % _SPACING:
                kept.append(TapCheckpoint.of(table, noted.number))
        return self.but(
            taps=tuple(taps), checkpoints=_thinned(kept), corrections=self.corrections + 1
        )


def taps_in(mark: str) -> int | None:
    """How many taps a log held when it had that `mark`. None if it is no mark."""
    taps = mark.partition(".")[0]
    return int(taps[:9]) if taps.isdecimal() else None


def with_partial_answers(table: PromptingTable) -> PromptingTable:
    """The table with all that half-answered prompts have done, or itself if there are none.

    A prompt is taken back until its last answer, but what has been rolled or spent stands.
    """
    begun = [each for each in table.due.values() if each.answers and not each.is_lasting]
    if not begun:
        return table
    copy = TapCheckpoint.of(table, 0).table(table.rules)
    for prompt in begun:
        if copy.asking(prompt):
            copy.skip(prompt)
    return copy


def _fold(table: PromptingTable, noted: TapRecord) -> TapRecord:
    table.log.entries.clear()
    table.occasion, table.noted = str(noted.number), ()
    asks = noted.tap.asks(table) if isinstance(noted.tap, ButtonTap) else ""
    title = noted.tap.act(table)
    settle(table)
    return noted.but(title=title, asks=asks, told=_told(table.log.entries), facts=table.noted)


def _fold_if_it_fits(table: PromptingTable, noted: TapRecord) -> TapRecord:
    before = Savepoint(table)
    try:
        return _fold(table, noted)
    except InputError:
        before.restore()
        return noted.but(is_void=True)


def _told(events: Iterable[LogEntry]) -> tuple[TapMessage, ...]:
    return tuple(
        TapMessage(kind=e.kind, text=e.text, rules=e.rules, secret=e.secret) for e in events
    )


def _thinned(checkpoints: Sequence[TapCheckpoint]) -> tuple[TapCheckpoint, ...]:
    first, *between, latest = checkpoints
    return (first, *[each for each in between if not each.after % _SPACING][-2:], latest)


def report_of(table: PromptingTable) -> BattleReport:
    """Whatever lasts and is still due is left to the post-battle sequence, so it counts once."""
    before = Savepoint(table)
    for prompt in list(table.due.values()):
        table.skip(prompt)
    report = write_report(table)
    before.restore()
    sides = (side.but(roster=table.sides[side.warband].roster) for side in report.sides)
    facts = _each_once(table, (fact for fact in report.facts if fact.amount))
    return report.but(sides=tuple(sides), facts=tuple(facts))


def _each_once(table: PromptingTable, facts: Iterable[Fact]) -> list[Fact]:
    """Players may have reported what a rule has noted too, of a fact that is only true or not."""
    kept: list[Fact] = []
    for fact in facts:
        kind = table.rules.get(FACT, fact.kind)
        models = sum(model.who == fact.who for model in table.models.values())
        alike = sum((k.kind, k.who, k.about) == (fact.kind, fact.who, fact.about) for k in kept)
        if kind.counted or kind.about or alike < max(1, models):
            kept.append(fact)
    return kept
