"""Rosters carry copies of rule entries, so that they outlast a change of rules.

A roster copies what house rules add with each change to it, and anything at all as it leaves the
rules. One that has missed both, such as a roster from the first release, reads the older editions.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from wyrdhouse.app.rulesets import load_ruleset
from wyrdhouse.app.store import Store
from wyrdhouse.app.stored_rules import stored_ruleset
from wyrdhouse.campaign.record import Line, RecordEntry
from wyrdhouse.rules import Ruleset, Selection
from wyrdhouse.warband.copies import copies_of, is_added_by_house_rule, unnamed_refs
from wyrdhouse.warband.effects import StoreCopies, applied
from wyrdhouse.warband.roster import Roster
from wyrdhouse.warband.sheet import Band


@dataclass(frozen=True)
class EntryCopier:
    store: Store
    rules: Ruleset

    def band(self, roster: Roster) -> Band:
        """Return a stored roster with any copies that it lacks. The store is not changed."""
        band = Band(self.rules, roster)
        found = list(self._from_older_editions(band))
        return band.after(found) if found else band

    def founded(self, roster: Roster) -> Roster:
        """Add the copies that a roster needs as it enters the campaign."""
        return applied(roster, self._needed_copies(roster))

    def completed(self, entry: RecordEntry, rosters: Mapping[str, Roster]) -> RecordEntry:
        """Add the copies that an entry calls for. `rosters` are as they stand before it."""
        lines = list(entry.lines)
        last = {line.warband or entry.warband: n for n, line in enumerate(lines) if line.effects}
        for warband, index in last.items():
            due = self._needed_copies(applied(rosters[warband], entry.effects_on(warband)))
            lines[index] = lines[index].but(effects=(*lines[index].effects, *due))
        return entry.but(lines=tuple(lines))

    def _needed_copies(self, roster: Roster) -> list[StoreCopies]:
        band, latest = Band(self.rules, roster), self.store.edition()

        def may_leave(ref: str) -> bool:
            is_going = latest.starts is not None and not _has(latest.selection, ref)
            return is_going or is_added_by_house_rule(self.rules, ref)

        return [*self._from_older_editions(band), *_if_new(copies_of(band, may_leave), roster)]

    def _from_older_editions(self, band: Band) -> Iterator[StoreCopies]:
        """Copy each missing entry from the latest edition that has it."""
        roster, lacking = band.roster, unnamed_refs(band)
        for edition in reversed(self.store.editions() if lacking else ()):
            if any(_has(edition.selection, ref) for ref in lacking):
                older = Band(stored_ruleset(edition.selection), roster)
                for copy in _if_new(copies_of(older, lacking.__contains__), roster):
                    yield copy
                    roster = copy.apply(roster)
                    lacking = unnamed_refs(Band(self.rules, roster))


def notes_before_change(store: Store, old: Selection, new: Selection) -> Iterator[RecordEntry]:
    """Yield an entry for each warband that has something which the new rules lack."""
    rules, new_rules = stored_ruleset(old), load_ruleset(new)
    for roster in store.rosters().values():
        copy = copies_of(Band(rules, roster), lambda ref: new_rules.entry(ref) is None)
        if names := dict.fromkeys((*(each.name for each in copy.types), *copy.names.values())):
            line = Line(
                text=f"The roster keeps what they lack: {', '.join(names)}", effects=(copy,)
            )
            yield RecordEntry(kind="note", warband=roster.id, title="New rules", lines=(line,))


@lru_cache(maxsize=1024)
def _has(selection: Selection, ref: str) -> bool:
    """This is cached, so that a ref which no edition has does not load them all each time."""
    return stored_ruleset(selection).entry(ref) is not None


def _if_new(copy: StoreCopies, roster: Roster) -> list[StoreCopies]:
    """Return the copy unless the roster has it all. JSON is compared, as `==` skips names."""
    is_empty = not (copy.names or copy.types)
    is_old = is_empty or copy.apply(roster).model_dump_json() == roster.model_dump_json()
    return [] if is_old else [copy]
