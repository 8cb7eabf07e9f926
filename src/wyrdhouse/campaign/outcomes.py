"""An outcome is a result between battles. Its keys are a short form, which compiles to verbs."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Annotated, ClassVar, Literal

from pydantic import Field, PositiveInt, model_validator

from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.dice import Roll
from wyrdhouse.rules import (
    ALWAYS,
    Chart,
    Code,
    Entry,
    Kind,
    Ref,
    RollField,
    SmallRoll,
    Value,
    When,
    id_of,
)
from wyrdhouse.rules.amounts import Formula
from wyrdhouse.rules.language import campaign_effects, effects
from wyrdhouse.rules.language.control import Do, Routine, TakeTest
from wyrdhouse.rules.language.fields import Duration, Ends, FormulaField
from wyrdhouse.rules.language.verb import VERBS, Block, Verb
from wyrdhouse.rules.schema import OR_MORE
from wyrdhouse.rules.targets import Target, Whom
from wyrdhouse.rules.when import Predicate
from wyrdhouse.warband.items import ITEM, ItemId, UpgradeId
from wyrdhouse.warband.lists import Rank, WarriorTypeId
from wyrdhouse.warband.profile import Characteristic
from wyrdhouse.warband.traits import SKILL_LIST, SkillListId, TrackId


class Outcome(Value):
    """An outcome happens to a warband, or to one of its warriors. Its parts apply in this order."""

    asked_of_a_scope: ClassVar[tuple[str, ...]] = ("when",)

    name: str = ""
    when: When = ALWAYS
    on: Annotated[int, Field(ge=1, le=6), OR_MORE] = 1
    """It happens only on a D6 of this or more."""
    to: Literal["leader", "hero"] | None = None
    """It happens to the leader, or to a Hero of the player's choice."""
    among: When = ALWAYS
    """The Hero is chosen from those who meet this condition."""
    gold: RollField | None = None
    wyrdstone: RollField | None = None
    items: Mapping[ItemId, SmallRoll] = {}
    """These go to the stash."""
    upgrades: tuple[UpgradeId, ...] = ()
    """Those items have these upgrades."""
    unique: bool = False
    """Those items exist once in a campaign. A chart is rolled again for one that is taken."""
    warband_gains: tuple[Ref, ...] = ()
    experience: RollField | None = None
    misses: RollField | None = None
    loses: When | None = None
    """He loses all his gear that meets this condition. He finds another free dagger."""
    recovers: tuple[Ref, ...] = ()
    """He no longer has these."""
    gains: tuple[Ref, ...] = ()
    battles: PositiveInt | None = None
    """What is gained lasts this many battles, or for good if this is left out."""
    carries: tuple[ItemId, ...] = ()
    """He takes these, or the stash does if he may not."""
    skill_lists: tuple[SkillListId, ...] = ()
    """He may learn from these too."""
    leaves: str = ""
    """He leaves the roster, and this is his fate."""
    dies: bool = False
    """His leaving is a death, as the fate `dead` always is."""
    marks: Mapping[TrackId, RollField] = {}
    """He gains these points on his tracks, with whatever their levels bring."""
    shared_experience: SmallRoll | None = None
    """The player shares these points among the Heroes."""
    recruits: Mapping[WarriorTypeId, SmallRoll] = {}
    """They join for nothing, as far as the warband's limits allow."""
    do: Block = ()
    """These verbs are run."""
    run: Code[Callable[[StepContext, str | None], None]] | None = None
    """This is called with the warrior's id, if there is one."""
    test: Characteristic | None = None
    """He tests it, and `passed` or `failed` follows."""
    passed: "Outcome | None" = None
    failed: "Outcome | None" = None
    chart: "Chart[Outcome] | None" = None
    first: "tuple[Outcome, ...]" = ()
    """Only the first of these whose condition holds is applied."""
    choose: "tuple[Outcome, ...]" = ()
    """The player picks, by name, among those whose conditions hold."""
    each: "tuple[Outcome, ...]" = ()
    outcome: Annotated[str, id_of("outcome")] | None = None
    """The named outcome with this id is applied."""

    @model_validator(mode="before")
    @classmethod
    def _may_be_verbs(cls, written: object) -> object:
        """Let a pack write a verb, or a list of them, wherever it may write an outcome."""
        is_verb = isinstance(written, Mapping) and written.keys() & VERBS - cls.model_fields.keys()
        return {"do": written} if is_verb or isinstance(written, list) else written

    @cached_property
    def changes(self) -> tuple[Verb, ...]:
        """Return the verbs for the keys from `gold` to `leaves`, which are recorded together."""
        shared = Do.model_construct(do=tuple(self._for_the_warband()), to=Target(Whom.WARBAND))
        his = Do.model_construct(do=tuple(self._for_him()), when=IS_A_WARRIOR)
        return tuple(each for each in (shared, his) if each.do)

    def _give(self, ref: str) -> Verb:
        until = self.battles and Duration(Ends.BATTLE, _amount(Roll(0, plus=self.battles)))
        return effects.Give.model_construct(give=ref, until=until)

    def _for_the_warband(self) -> Iterator[Verb]:
        yield from _gains({"gold": self.gold, "wyrdstone": self.wyrdstone})
        for item, roll in self.items.items():
            ref, number = ITEM.ref(item), _amount(roll)
            yield effects.Give.model_construct(give=ref, number=number, upgrades=self.upgrades)
        yield from map(self._give, self.warband_gains)

    def _for_him(self) -> Iterator[Verb]:
        yield from _gains({"experience": self.experience})
        if self.misses:
            yield campaign_effects.MissBattles.model_construct(miss=_amount(self.misses))
        if self.loses:
            yield campaign_effects.Discard.model_construct(discard=self.loses)
        yield from (effects.Take.model_construct(take=ref) for ref in self.recovers)
        yield from map(self._give, self.gains)
        yield from map(self._give, map(ITEM.ref, self.carries))
        yield from map(self._give, map(SKILL_LIST.ref, self.skill_lists))
        if self.leaves:
            yield effects.LeaveRoster.model_construct(leave=self.leaves, dies=self.dies)

    @cached_property
    def sequel(self) -> tuple[Verb, ...]:
        """Return the verbs for the keys from `marks` on."""
        return tuple(self._sequel())

    def _sequel(self) -> Iterator[Verb]:
        marks = _gains({f"track.{track}": roll for track, roll in self.marks.items()})
        yield from (verb.but(when=IS_A_WARRIOR) for verb in marks)
        if self.shared_experience:
            yield ShareExperience.model_construct(
                points=_amount(self.shared_experience), outcome=self
            )
        for kind, roll in self.recruits.items():
            yield campaign_effects.RecruitWarriors.model_construct(
                recruit=kind, number=_amount(roll)
            )
        yield from self.do
        if self.run:
            yield effects.RunCode.model_construct(code=self.run)
        if self.test:
            passed, failed = _inner([self.passed]), _inner([self.failed])
            yield TakeTest.model_construct(
                test=self.test, passed=passed, failed=failed, when=IS_A_WARRIOR
            )
        if self.chart:
            yield RollOnChart.model_construct(chart=self.chart)
        for cases, is_asked in (self.first, False), (self.choose, True):
            yield from (
                [PickOutcome.model_construct(cases=cases, is_asked=is_asked)] if cases else ()
            )
        yield from _inner(self.each)
        if self.outcome:
            yield ApplyOutcome.model_construct(ref=OUTCOME.ref(self.outcome), is_inner=True)


IS_A_WARRIOR = Predicate.parse({"any": [rank.value for rank in Rank]})


def _amount(roll: Roll) -> Formula:
    return Formula(str(roll), roll if roll.count else roll.plus)


def _gains(rolls: Mapping[str, Roll | None]) -> Iterator[Verb]:
    if gain := {name: _amount(roll) for name, roll in rolls.items() if roll}:
        yield effects.Increase.model_construct(gain=gain)


def _inner(outcomes: Iterable[Outcome | None]) -> tuple[Verb, ...]:
    return tuple(ApplyOutcome.of(each, is_inner=True) for each in outcomes if each)


class _Compiled(Verb):
    is_written = False


class ApplyOutcome(_Compiled):
    """Apply an outcome, or the entry with that ref, if its `when` and `on` allow."""

    outcome: Outcome | None = None
    ref: str = ""
    is_inner: bool = False
    """It is a part of another outcome."""

    @staticmethod
    def of(outcome: Outcome, *, is_inner: bool = False) -> "ApplyOutcome":
        return ApplyOutcome.model_construct(outcome=outcome, is_inner=is_inner)

    def blocks(self) -> Iterator[Sequence[Verb]]:
        if self.outcome:
            yield from (self.outcome.changes, self.outcome.sequel)


class RollOnChart(_Compiled):
    """Roll for an outcome, and again for a unique item that is taken."""

    chart: Chart[Outcome]

    def blocks(self) -> Iterator[Sequence[Verb]]:
        return (_inner([row]) for row in self.chart.rows.values())


class PickOutcome(_Compiled):
    """Apply one of the outcomes that are open: the player's pick, or else the first."""

    cases: tuple[Outcome, ...]
    is_asked: bool

    def blocks(self) -> Iterator[Sequence[Verb]]:
        return (_inner([case]) for case in self.cases)


class ShareExperience(_Compiled):
    """The player gives each point to one of the outcome's Heroes."""

    points: FormulaField
    outcome: Outcome


class HasOutcome(Routine):
    """An entry's result is written as verbs under `do`, or with an outcome's keys under `does`."""

    does: Outcome = Outcome.model_construct()

    @cached_property
    def verbs(self) -> tuple[Verb, ...]:
        is_only_verbs = self.does.model_fields_set <= {"do"}
        return (*(self.does.do if is_only_verbs else [ApplyOutcome.of(self.does)]), *super().verbs)


class NamedOutcome(Entry, HasOutcome):
    """This result has an id of its own, so that a pack can patch or replace it."""


OUTCOME = Kind("outcome", NamedOutcome)
