"""What a campaign keeps beside its record, and the whole of one as a single value."""

from collections import Counter
from collections.abc import Mapping
from datetime import date
from functools import reduce

from pydantic import ConfigDict, Field, NonNegativeInt, PositiveInt

from wyrdhouse.battle.log import LogEntry
from wyrdhouse.battle.report import OUT_OF_ACTION, BattleReport, Result, SideReport
from wyrdhouse.battle.saved import SavedBattle
from wyrdhouse.campaign.fixtures import Fixture
from wyrdhouse.campaign.record import PendingOffer, RecordEntry
from wyrdhouse.campaign.sequences import POST_BATTLE, StepDraft
from wyrdhouse.campaign.standings import BattleScore, Bonus, Scoring, SideScore
from wyrdhouse.rules import Selection, Value


class Edition(Value):
    """The club's rules from some moment on. A change makes a new edition."""

    number: PositiveInt
    at: str
    by: str
    selection: Selection
    starts: date | None = None
    """The day on which it comes into force, if not at once."""


class Correction(Value):
    """The organiser's later word on a battle. What it does to rosters is on the record."""

    at: str
    reason: str
    results: Mapping[str, Result]
    report: BattleReport | None = None
    """The whole report as it now reads. With none, only the results were corrected."""
    follows: NonNegativeInt = 0
    """The number of the last entry on the record when it was made."""


def _corrected(report: BattleReport, correction: Correction) -> BattleReport:
    return correction.report or with_results(report, correction.results)


def with_results(report: BattleReport, results: Mapping[str, Result]) -> BattleReport:
    """The report with other results. A warband that has won after all did not rout."""

    def decided(side: SideReport) -> SideReport:
        if (result := results.get(side.warband, side.result)) is side.result:
            return side
        return side.but(result=result, rout=None if result is Result.WON else side.rout)

    return report.but(sides=tuple(map(decided, report.sides)))


class ReportedBattle(Value):
    number: PositiveInt
    at: str
    by: str
    edition: PositiveInt
    """The rules that it was played under."""
    follows: NonNegativeInt
    """The number of the last entry on the record when it was reported."""
    report: BattleReport
    """As it was filed. Read `corrected` for what happened."""
    withdrawn: str = ""
    """Why the report was withdrawn, if it was."""
    corrections: tuple[Correction, ...] = ()

    @property
    def warbands(self) -> tuple[str, ...]:
        return tuple(side.warband for side in self.report.sides)

    @property
    def corrected(self) -> BattleReport:
        """The report as last corrected."""
        return reduce(_corrected, self.corrections, self.report)

    def report_at(self, entry: int) -> BattleReport:
        """The report as it read when the entry with that number was written."""
        return reduce(_corrected, (c for c in self.corrections if c.follows < entry), self.report)

    def result(self, warband: str) -> Result:
        return self.corrected.side(warband).result

    def score(self) -> BattleScore:
        felled, report = Counter[str](), self.corrected
        for fact in report.facts:
            if fact.kind == OUT_OF_ACTION and fact.by and fact.by.warband != fact.who.warband:
                felled[fact.by.warband] += fact.amount
        sides = (
            SideScore(
                warband=side.warband,
                result=side.result,
                rating=side.rating,
                felled=felled[side.warband],
            )
            for side in report.sides
        )
        return BattleScore(battle=self.number, sides=() if self.withdrawn else tuple(sides))


class DueSequence(Value):
    """A sequence that a warband has still to finish."""

    warband: str
    battle: PositiveInt
    sequence: str = POST_BATTLE


class Member(Value):
    """Somebody who was invited. His link is a secret, and is kept elsewhere."""

    id: str
    name: str
    plays: bool = True
    """If not, he only watches."""
    warbands: tuple[str, ...] = ()


class Club(Value):
    """Who takes part, and what they play for."""

    members: tuple[Member, ...] = ()
    scoring: Scoring = Scoring()
    bonuses: tuple[Bonus, ...] = ()

    def member(self, member_id: str) -> Member | None:
        return next((each for each in self.members if each.id == member_id), None)

    def owner(self, warband: str) -> Member | None:
        return next((each for each in self.members if warband in each.warbands), None)

    def given(self, warband: str, member_id: str | None) -> "Club":
        """With None, the warband is left to the organiser."""

        def after(member: Member) -> Member:
            kept = tuple(each for each in member.warbands if each != warband)
            return member.but(warbands=(*kept, warband) if member.id == member_id else kept)

        return self.but(members=tuple(map(after, self.members)))


class CampaignStatus(Value):
    """The campaign's open business, kept up to date so that no page reads the whole record."""

    due: tuple[DueSequence, ...] = ()
    offers: tuple[PendingOffer, ...] = ()
    claimed: tuple[str, ...] = ()
    retired: tuple[str, ...] = ()
    """Warbands that play no more. Their records stay."""


class SavedGame(Value):
    """A battle on the drawn table. It touches no roster until it is counted."""

    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    number: PositiveInt
    at: str
    title: str
    owner: str | None
    """The member who began it, or None for the organiser."""
    selection: Selection
    people: tuple[str, ...]
    """The sides that the bot does not play."""
    asks: bool = True
    """Whether they are asked the small choices, such as a re-roll."""
    saved_battle: SavedBattle = Field(validation_alias="sitting", serialization_alias="sitting")
    result: str = ""
    counted_as: PositiveInt | None = None
    """The battle of the campaign that it was reported as."""


class ArchivedGame(Value):
    game: SavedGame
    events: tuple[LogEntry, ...] = ()


class Archive(Value):
    """A whole campaign. Its rosters, offers and claims follow from the record."""

    name: str
    editions: tuple[Edition, ...]
    battles: tuple[ReportedBattle, ...] = ()
    record: tuple[RecordEntry, ...] = ()
    due: tuple[DueSequence, ...] = ()
    retired: tuple[str, ...] = ()
    drafts: Mapping[str, StepDraft] = {}
    club: Club = Club()
    fixtures: tuple[Fixture, ...] = ()
    games: tuple[ArchivedGame, ...] = ()
