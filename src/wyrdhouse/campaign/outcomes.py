"""An outcome describes a result as data, so that a club can rewrite a chart without code."""

from collections.abc import Callable, Mapping
from typing import Annotated, Literal, NamedTuple

from pydantic import Field, PositiveInt

from wyrdhouse.campaign.step_context import StepContext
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
from wyrdhouse.rules.language.control import Routine
from wyrdhouse.warband.items import ItemId, UpgradeId
from wyrdhouse.warband.lists import WarriorTypeId
from wyrdhouse.warband.profile import Characteristic
from wyrdhouse.warband.sheet import Sheet
from wyrdhouse.warband.traits import SkillListId, TrackId


class Outcome(Value):
    """An outcome happens to a warband, or to one of its warriors. Its parts apply in this order."""

    name: str = ""
    when: When = ALWAYS
    on: Annotated[int, Field(ge=1, le=6)] = 1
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
    marks: Mapping[TrackId, RollField] = {}
    """He gains these points on his tracks, with whatever their levels bring."""
    shared_experience: SmallRoll | None = None
    """The player shares these points among the Heroes."""
    recruits: Mapping[WarriorTypeId, SmallRoll] = {}
    """They join for nothing, as far as the warband's limits allow."""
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


class NamedOutcome(Routine, Entry):
    """This result has an id of its own, so that a pack can patch or replace it."""

    does: Outcome = Outcome()


OUTCOME = Kind("outcome", NamedOutcome)


class EligibleHero(NamedTuple):
    """The player may choose this Hero for the outcome."""

    sheet: Sheet
    outcome: Outcome
