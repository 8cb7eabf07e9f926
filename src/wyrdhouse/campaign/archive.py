"""A campaign keeps these values beside its record. An `Archive` holds a whole campaign."""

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
    """An edition holds the club's rules from some moment on. Each change makes a new one."""

    number: PositiveInt
    at: str
    by: str
    selection: Selection
    starts: date | None = None
    """It comes into force on this day. None means at once."""


class Correction(Value):
    """The organiser corrected a battle's report. What that did to rosters is on the record."""

    at: str
    reason: str
    results: Mapping[str, Result]
    report: BattleReport | None = None
    """This is the whole report as it now reads. With None, only the results were corrected."""
    follows: NonNegativeInt = 0
    """This is the number of the last entry on the record when the correction was made."""


def _corrected(report: BattleReport, correction: Correction) -> BattleReport:
    return correction.report or with_results(report, correction.results)


def with_results(report: BattleReport, results: Mapping[str, Result]) -> BattleReport:
    """Return the report with other results. A warband that has won after all did not rout."""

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
    """The battle was played under this edition of the rules."""
    follows: NonNegativeInt
    """This is the number of the last entry on the record when the battle was reported."""
    report: BattleReport
    """This is the report as it was filed. Read `corrected` for what happened."""
    withdrawn: str = ""
    """If the report was withdrawn, this says why."""
    corrections: tuple[Correction, ...] = ()

    @property
    def warbands(self) -> tuple[str, ...]:
        return tuple(side.warband for side in self.report.sides)

    @property
    def corrected(self) -> BattleReport:
        return reduce(_corrected, self.corrections, self.report)

    def report_at(self, entry: int) -> BattleReport:
        """Return the report as it read when the entry with that number was written."""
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
    """A warband has still to finish this sequence."""

    warband: str
    battle: PositiveInt
    sequence: str = POST_BATTLE


class Member(Value):
    """A member is somebody who was invited. His link is a secret, and is kept elsewhere."""

    id: str
    name: str
    plays: bool = True
    """A member who does not play only watches."""
    warbands: tuple[str, ...] = ()


class Club(Value):
    """A club holds the members, and the points that they play for."""

    members: tuple[Member, ...] = ()
    scoring: Scoring = Scoring()
    bonuses: tuple[Bonus, ...] = ()

    def member(self, member_id: str) -> Member | None:
        return next((each for each in self.members if each.id == member_id), None)

    def owner(self, warband: str) -> Member | None:
        return next((each for each in self.members if warband in each.warbands), None)

    def given(self, warband: str, member_id: str | None) -> "Club":
        """Give a warband to a member. With None, leave it to the organiser."""

        def after(member: Member) -> Member:
            kept = tuple(each for each in member.warbands if each != warband)
            return member.but(warbands=(*kept, warband) if member.id == member_id else kept)

        return self.but(members=tuple(map(after, self.members)))


class CampaignStatus(Value):
    """The status lists what is still open, so that no page need read the whole record."""

    due: tuple[DueSequence, ...] = ()
    offers: tuple[PendingOffer, ...] = ()
    claimed: tuple[str, ...] = ()
    retired: tuple[str, ...] = ()
    """These warbands play no more. Their records stay."""


class SavedGame(Value):
    """A saved game is a battle on the drawn table. It touches no roster until it is counted."""

    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    number: PositiveInt
    at: str
    title: str
    owner: str | None
    """This member began it. None means the organiser."""
    selection: Selection
    people: tuple[str, ...]
    """People play these sides, and the bot plays the rest."""
    asks: bool = True
    """This says whether they are asked the small choices, such as a re-roll."""
    saved_battle: SavedBattle = Field(validation_alias="sitting", serialization_alias="sitting")
    result: str = ""
    counted_as: PositiveInt | None = None
    """It was reported as this battle of the campaign."""


class ArchivedGame(Value):
    game: SavedGame
    events: tuple[LogEntry, ...] = ()


class Archive(Value):
    """An archive holds a whole campaign. Its rosters, offers and claims follow from the record."""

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
