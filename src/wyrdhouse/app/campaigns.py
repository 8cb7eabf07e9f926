"""A campaign as one person sees it, and the one way in which its rosters change."""

import re
import unicodedata
from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, date, datetime

from wyrdhouse.app.actors import Actor, Role
from wyrdhouse.app.record_lines import describe_changes
from wyrdhouse.app.roster_copies import EntryCopier, notes_before_change
from wyrdhouse.app.rosters import SAMPLE_PREFIX, sample
from wyrdhouse.app.rulesets import load_ruleset
from wyrdhouse.app.store import CampaignInfo, CampaignRepository, Store
from wyrdhouse.app.stored_rules import stored_ruleset, working_rules
from wyrdhouse.campaign import record
from wyrdhouse.campaign.archive import Edition, ReportedBattle
from wyrdhouse.campaign.ransoms import shortfall
from wyrdhouse.campaign.record import Departure, RecordEntry
from wyrdhouse.errors import InputError
from wyrdhouse.rules import Ruleset, Selection
from wyrdhouse.warband.copies import portable_roster
from wyrdhouse.warband.effects import applied
from wyrdhouse.warband.roster import Roster
from wyrdhouse.warband.sheet import Band

LONGEST_NAME = 80
_LONGEST_STEM = 40
_RESERVED_BY_ROUTES = frozenset({"new", "import", "upload"})
"""These words stand in addresses where an id could, so no id may be one."""
_RESERVED_BY_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
_ASCII_SPELLINGS = str.maketrans(
    dict(zip("łøđðħıŧŋ", "loddhitn", strict=True)) | {"æ": "ae", "œ": "oe", "þ": "th"}
)
"""This spells the Latin letters that are not just a plain letter with an accent."""


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def unused_id(name: str, taken: Container[str], fallback: str) -> str:
    """Make an unused id from a name, fit for an address or a file name.

    >>> unused_id("Müller's Blades!", {"mullers-blades"}, "warband")
    'mullers-blades-2'
    >>> unused_id("Łódź Straße, Ærø, Đà", (), "warband")
    'lodz-strasse-aero-da'
    """
    unaccented = unicodedata.normalize("NFKD", name).casefold().translate(_ASCII_SPELLINGS)
    plain = unaccented.encode("ascii", "ignore").decode()
    words = re.findall("[a-z0-9]+", plain.replace("'", ""))
    stem = "-".join(words)[:_LONGEST_STEM].rstrip("-") or fallback
    found, count = stem, 1
    while found in taken or found in _RESERVED_BY_ROUTES or _RESERVED_BY_WINDOWS.fullmatch(found):
        count += 1
        found = f"{stem}-{count}"
    return found


def checked_name(name: str) -> str:
    if not 0 < len(name := " ".join(name.split())) <= LONGEST_NAME:
        raise InputError(f"give it a name, of up to {LONGEST_NAME} characters")
    return name


def new_campaign_info(
    repository: CampaignRepository, name: str, is_demo: bool = False
) -> CampaignInfo:
    taken = {info.id for info in repository.campaigns()}
    return CampaignInfo(unused_id(name, taken, "campaign"), checked_name(name), is_demo)


def today() -> date:
    return date.today()


def _is_coming(edition: Edition) -> bool:
    return edition.starts is not None and edition.starts > today()


@dataclass(frozen=True)
class Campaign:
    store: Store
    actor: Actor

    @staticmethod
    def start(
        repository: CampaignRepository, actor: Actor, name: str, selection: Selection
    ) -> "Campaign":
        with repository.creating(new_campaign_info(repository, name)) as store:
            campaign = Campaign(store, actor)
            campaign.change_rules(selection)
        return campaign

    @property
    def id(self) -> str:
        return self.store.info.id

    @property
    def name(self) -> str:
        return self.store.info.name

    @property
    def is_demo(self) -> bool:
        return self.store.info.is_demo

    @property
    def edition(self) -> Edition:
        """Return the edition of the rules that is in force today."""
        latest = self.store.edition()
        return self.store.edition(latest.number - 1) if _is_coming(latest) else latest

    @property
    def coming_edition(self) -> Edition | None:
        """Return the edition that starts on a later day, if any. There is never more than one."""
        latest = self.store.edition()
        return latest if _is_coming(latest) else None

    @property
    def selection(self) -> Selection:
        """Return today's selection, without any part that an upgrade has broken."""
        return working_rules(self.edition.selection).selection

    @property
    def broken_rules(self) -> tuple[str, ...]:
        """Say why a part of today's rules is left out, if one is."""
        return working_rules(self.edition.selection).faults

    @property
    def rules(self) -> Ruleset:
        return load_ruleset(self.selection)

    @property
    def latest_rules(self) -> Ruleset:
        """Return the rules with any change that is yet to start. Further changes build on them."""
        return stored_ruleset(self.store.edition().selection)

    def roster_under(self, rules: Ruleset, name: str, *, portable: bool = True) -> Roster:
        """Return the sample for `sample:LIST`, or else that warband, `portable` to other rules."""
        if name.startswith(SAMPLE_PREFIX):
            return sample(name.removeprefix(SAMPLE_PREFIX), rules)
        return portable_roster(self.band(name)) if portable else self.band(name).roster

    def rules_of(self, battle: ReportedBattle) -> Ruleset:
        return stored_ruleset(self.store.edition(battle.edition).selection)

    @property
    def copier(self) -> EntryCopier:
        return EntryCopier(self.store, self.rules)

    def band(self, warband: str) -> Band:
        return self.copier.band(self.store.roster(warband))

    def bands(self) -> list[Band]:
        """Return the warbands that have not retired."""
        copier, retired = self.copier, self.store.status().retired
        return [copier.band(r) for r in self.store.rosters().values() if r.id not in retired]

    @contextmanager
    def organising(self) -> Iterator[Store]:
        """Open a transaction for a change that only the organiser may make."""
        self.actor.must_be(Role.ORGANISER)
        with self.store.writing():
            yield self.store

    def rename(self, name: str) -> None:
        with self.organising() as store:
            store.save_info(store.info._replace(name=checked_name(name)))

    def delete(self) -> None:
        with self.organising() as store:
            store.delete()

    def change_rules(self, selection: Selection, starts: date | None = None) -> None:
        """Save a new edition of the rules, or raise `ClashError`. Past battles keep theirs.

        The edition holds from `starts`, or else from now. If a change is waiting to start, this one
        replaces it, and by default takes its day.
        """
        self.actor.must_be(Role.ORGANISER)
        if starts and starts < today():
            raise InputError("rules cannot change in the past: pick today or a later day")
        load_ruleset(selection)
        with self.store.writing():
            editions = self.store.editions()
            if editions and _is_coming(editions[-1]):
                replaced = editions.pop()
                starts = starts or replaced.starts
                if editions[-1].selection == selection:
                    starts = None  # The change is called off.
            elif editions and editions[-1].selection == selection:
                return
            starts = None if starts == today() else starts
            if editions:
                for note in notes_before_change(self.store, editions[-1].selection, selection):
                    self.write(note)
            number, by = len(editions) + 1, self.actor.name
            self.store.save_edition(
                Edition(number=number, at=now(), by=by, selection=selection, starts=starts)
            )

    def found(self, roster: Roster) -> Roster:
        """Add a warband as it stands. It gets an id, and belongs to the actor."""
        self.actor.must_be(Role.PLAYER)
        with self.store.writing():
            roster = roster.but(id=unused_id(roster.name, self.store.rosters(), "warband"))
            roster = self.copier.founded(roster)
            self.store.save_roster(roster)
            self.store.save_club(self.store.club().given(roster.id, self.actor.member))
            self.append([record.founding(roster)])
        return roster

    def write(self, entry: RecordEntry, rules: Ruleset | None = None) -> None:
        """Record an entry, and apply it to the rosters and offers. `rules` default to today's."""
        self.actor.must_control(entry.warband)
        with self.store.writing():
            rosters = {warband: self.store.roster(warband) for warband in entry.warbands}
            if cause := shortfall(entry, rosters):
                raise InputError(cause)
            entry = self.copier.completed(entry, rosters)
            departed: list[Departure] = []
            for warband, roster in rosters.items():
                self.store.save_roster(applied(roster, entry.effects_on(warband)))
                departed += record.departures(roster, entry.effects_on(warband))
            lines = describe_changes(entry.lines, entry.warband, rosters, rules or self.rules)
            self.append([entry.but(lines=lines, departed=tuple(departed))])
            if entry.offers or entry.settles or entry.claims:
                status = self.store.status()
                kept = (offer for offer in status.offers if offer.id not in entry.settles)
                claimed = (*status.claimed, *entry.claims)
                self.store.save_status(status.but(offers=(*kept, *entry.offers), claimed=claimed))

    def append(self, entries: Iterable[RecordEntry]) -> None:
        """Number, sign and store entries. The caller updates the rosters itself."""
        numbered = enumerate(entries, self.store.last_entry() + 1)
        self.store.append(
            [e.but(number=n, at=now(), by=self.signature(e.warband)) for n, e in numbered]
        )

    def signature(self, warband: str) -> str:
        """Say who acted, and for whom if the organiser stood in for a player."""
        owner = self.store.club().owner(warband) if self.actor.organises else None
        return f"{self.actor.name}, for {owner.name}" if owner else self.actor.name

    def retire(self, warband: str, retired: bool = True) -> None:
        self.actor.must_control(warband)
        with self.store.writing():
            self.store.roster(warband)
            status = self.store.status()
            others = tuple(each for each in status.retired if each != warband)
            self.store.save_status(status.but(retired=(*others, warband) if retired else others))
            self.append([record.note(warband, "Retired" if retired else "Came out of retirement")])
