"""What a campaign keeps beside its record, and the whole of one as a single value."""

from collections.abc import Mapping

from pydantic import NonNegativeInt, PositiveInt

from wyrdhouse.battle.report import BattleReport
from wyrdhouse.campaign.postbattle import POST_BATTLE, Draft
from wyrdhouse.campaign.record import Offer, RecordEntry
from wyrdhouse.rules import Selection, Value


class Edition(Value):
    """The club's rules from some moment on. A change makes a new edition."""

    number: PositiveInt
    at: str
    by: str
    selection: Selection


class Battle(Value):
    number: PositiveInt
    at: str
    by: str
    edition: PositiveInt
    """The rules that it was played under."""
    follows: NonNegativeInt
    """The number of the last entry on the record when it was reported."""
    report: BattleReport
    withdrawn: str = ""
    """Why the report was withdrawn, if it was."""

    @property
    def id(self) -> str:
        """As entries and offers name it."""
        return str(self.number)

    @property
    def warbands(self) -> tuple[str, ...]:
        return tuple(side.warband for side in self.report.sides)


class Due(Value):
    """A sequence that a warband has still to finish."""

    warband: str
    battle: str
    sequence: str = POST_BATTLE


class Affairs(Value):
    """The campaign's open business, kept up to date so that no page reads the whole record."""

    due: tuple[Due, ...] = ()
    offers: tuple[Offer, ...] = ()
    claimed: tuple[str, ...] = ()
    retired: tuple[str, ...] = ()
    """Warbands that play no more. Their records stay."""


class Archive(Value):
    """A whole campaign. Its rosters, offers and claims follow from the record."""

    name: str
    editions: tuple[Edition, ...]
    battles: tuple[Battle, ...] = ()
    record: tuple[RecordEntry, ...] = ()
    due: tuple[Due, ...] = ()
    retired: tuple[str, ...] = ()
    drafts: Mapping[str, Draft] = {}
