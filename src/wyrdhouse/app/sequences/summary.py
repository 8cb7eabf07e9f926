"""A summary compares a warband before a battle and after it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from wyrdhouse.app.sequences.runners import PostBattleRunner
from wyrdhouse.campaign import record
from wyrdhouse.rules import Ruleset
from wyrdhouse.warband.effects import Effect, Leave
from wyrdhouse.warband.profile import CHARACTERISTICS
from wyrdhouse.warband.rating import rating
from wyrdhouse.warband.roster import Gear, HeldTrait
from wyrdhouse.warband.sheet import Band, Sheet
from wyrdhouse.warband.size import models
from wyrdhouse.warband.tracks import track_position, track_positions
from wyrdhouse.warband.wording import (
    gear_name,
    held_name,
    plural,
    time_left,
    type_name,
    with_counts,
)


class NumberChange(NamedTuple):
    label: str
    before: int
    after: int

    @property
    def change(self) -> int:
        return self.after - self.before


@dataclass(frozen=True)
class RosterChange:
    """This says what became of one warrior, or of the warband's stores."""

    name: str
    kind: str = ""
    moved: Literal["joined", "left", ""] = ""
    figures: tuple[NumberChange, ...] = ()
    gained: tuple[str, ...] = ()
    lost: tuple[str, ...] = ()
    note: str = ""

    def __bool__(self) -> bool:
        return bool(self.moved or self.figures or self.gained or self.lost or self.note)


@dataclass(frozen=True)
class PostBattleSummary:
    figures: tuple[NumberChange, ...]
    changes: tuple[RosterChange, ...]


def summarise(runner: PostBattleRunner) -> PostBattleSummary | None:
    """Cover all from the report to the last entry of its sequence, whatever has happened since."""
    own = [entry for entry in record.not_undone(runner.entries()) if not entry.is_permanent]
    if not own:
        return None
    entries = record.not_undone(runner.campaign.store.entries(warband=runner.warband))
    earlier = [entry for entry in entries if entry.number <= runner.battle.follows]
    span = (entry for entry in entries[len(earlier) :] if entry.number <= own[-1].number)
    effects = [effect for entry in span for effect in entry.effects_on(runner.warband)]
    return compare(Band(runner.rules, record.rebuild(earlier, runner.warband)), effects)


def compare(before: Band, effects: list[Effect]) -> PostBattleSummary:
    after = before.after(effects)
    fates = {effect.warrior: effect.fate for effect in effects if isinstance(effect, Leave)}
    figures = (
        NumberChange("Rating", rating(before).value, rating(after).value),
        NumberChange("Models", models(before), models(after)),
        NumberChange("Gold", before.roster.gold, after.roster.gold),
        NumberChange("Wyrdstone", before.roster.wyrdstone, after.roster.wyrdstone),
    )
    gone = (
        RosterChange(old.warrior.name, type_name(old), "left", note=fates.get(old.warrior.id, ""))
        for old in before.sheets
        if not after.roster.find(old.warrior.id)
    )
    staying = (
        _warrior(before.sheet(new.warrior.id), new)
        if before.roster.find(new.warrior.id)
        else RosterChange(new.warrior.name, type_name(new), "joined", gained=_beyond(_held(new)))
        for new in after.sheets
    )
    old, new = (_names(b.rules, b.roster.traits, b.roster.stash) for b in (before, after))
    stores = RosterChange("The warband's stores", gained=_beyond(new, old), lost=_beyond(old, new))
    return PostBattleSummary(figures, tuple(filter(None, (*gone, *staying, stores))))


def _warrior(old: Sheet, new: Sheet) -> RosterChange:
    notes = {
        "Now leads the warband.": new.is_leader and not old.is_leader,
        f"Now a {new.warrior.rank.title()}.": new.warrior.rank is not old.warrior.rank,
        f"Must miss {plural(new.warrior.misses, 'game')}.": new.warrior.misses > 0,
        "Fit to fight again.": old.warrior.misses > 0 and not new.warrior.misses,
        **{
            f"{held_name(new.rules, held)}: {time_left(held)} left.": bool(time_left(held))
            for held in new.warrior.traits
        },
    }
    return RosterChange(
        new.warrior.name,
        type_name(new),
        figures=tuple(figure for figure in _figures(old, new) if figure.change),
        gained=_beyond(_held(new), _held(old)),
        lost=_beyond(_held(old), _held(new)),
        note=" ".join(note for note, is_true in notes.items() if is_true),
    )


def _figures(old: Sheet, new: Sheet) -> Iterator[NumberChange]:
    yield NumberChange("Models", old.warrior.count, new.warrior.count)
    for each in track_positions(new):
        yield NumberChange(each.track.name, track_position(old, each.track).points, each.points)
    yield from map(NumberChange, CHARACTERISTICS, old.profile, new.profile)


def _held(sheet: Sheet) -> list[str]:
    return _names(sheet.rules, sheet.warrior.traits, sheet.warrior.equipment)


def _names(rules: Ruleset, traits: Iterable[HeldTrait], gear: Iterable[Gear]) -> list[str]:
    return [*(held_name(rules, each) for each in traits), *(gear_name(rules, g) for g in gear)]


def _beyond(names: Iterable[str], others: Iterable[str] = ()) -> tuple[str, ...]:
    return tuple(with_counts((Counter(names) - Counter(others)).elements()))
