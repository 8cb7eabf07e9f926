"""What a campaign keeps beside its record, and the whole of one as a single value."""

from collections import Counter
from collections.abc import Mapping
from datetime import date

from pydantic import NonNegativeInt, PositiveInt

from wyrdhouse.battle.events import Event
from wyrdhouse.battle.report import OUT_OF_ACTION, BattleReport, Result
from wyrdhouse.battle.sitting import Sitting
from wyrdhouse.campaign.fixtures import Fixture
from wyrdhouse.campaign.postbattle import POST_BATTLE, Draft
from wyrdhouse.campaign.record import Offer, RecordEntry
from wyrdhouse.campaign.standings import Bonus, Score, Scoring, SideScore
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
    corrections: tuple[Correction, ...] = ()

    @property
    def warbands(self) -> tuple[str, ...]:
        return tuple(side.warband for side in self.report.sides)

    def result(self, warband: str) -> Result:
        """As last corrected. The report keeps what its sequences were played on."""
        corrected = self.corrections[-1].results if self.corrections else {}
        return corrected.get(warband, self.report.side(warband).result)

    def score(self) -> Score:
        felled = Counter[str]()
        for fact in self.report.facts:
            if fact.kind == OUT_OF_ACTION and fact.by and fact.by.warband != fact.who.warband:
                felled[fact.by.warband] += fact.amount
        sides = (
            SideScore(
                warband=side.warband,
                result=self.result(side.warband),
                rating=side.rating,
                felled=felled[side.warband],
            )
            for side in self.report.sides
        )
        return Score(battle=self.number, sides=() if self.withdrawn else tuple(sides))


class Due(Value):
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


class Affairs(Value):
    """The campaign's open business, kept up to date so that no page reads the whole record."""

    due: tuple[Due, ...] = ()
    offers: tuple[Offer, ...] = ()
    claimed: tuple[str, ...] = ()
    retired: tuple[str, ...] = ()
    """Warbands that play no more. Their records stay."""


class SavedGame(Value):
    """A battle on the drawn table. It touches no roster until it is counted."""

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
    sitting: Sitting
    result: str = ""
    counted_as: PositiveInt | None = None
    """The battle of the campaign that it was reported as."""


class ArchivedGame(Value):
    game: SavedGame
    events: tuple[Event, ...] = ()


class Archive(Value):
    """A whole campaign. Its rosters, offers and claims follow from the record."""

    name: str
    editions: tuple[Edition, ...]
    battles: tuple[Battle, ...] = ()
    record: tuple[RecordEntry, ...] = ()
    due: tuple[Due, ...] = ()
    retired: tuple[str, ...] = ()
    drafts: Mapping[str, Draft] = {}
    club: Club = Club()
    fixtures: tuple[Fixture, ...] = ()
    games: tuple[ArchivedGame, ...] = ()
