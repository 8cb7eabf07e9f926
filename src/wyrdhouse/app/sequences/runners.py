"""A runner leads a person through a sequence or an offer, one question at a time.

Only the answers are stored. Everything else is replayed from the record, so reading changes
nothing, and a closed browser resumes where it was.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace

from wyrdhouse.app import checkpoints
from wyrdhouse.app.battles.pairings import entries_since_arranged, scenario_of
from wyrdhouse.app.battles.reports import check_free
from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.app.checkpoints import StepCheckpoint, step_inputs
from wyrdhouse.app.record_lines import describe_changes
from wyrdhouse.app.store import NotFoundError
from wyrdhouse.app.undoing import undo
from wyrdhouse.campaign import record
from wyrdhouse.campaign.archive import DueSequence, ReportedBattle
from wyrdhouse.campaign.fixtures import Fixture
from wyrdhouse.campaign.ransoms import shortfall
from wyrdhouse.campaign.record import Line, PendingOffer, RecordEntry
from wyrdhouse.campaign.scenario_choice import SETS_SCENARIO
from wyrdhouse.campaign.sequences import (
    PRE_BATTLE,
    OpenStep,
    SequenceProgress,
    StepDraft,
    ask_step,
    play_step,
)
from wyrdhouse.campaign.trade.menus import LEAVE_MENU, can_leave_menu
from wyrdhouse.dice import Answer, Dice, Json, Player, Question
from wyrdhouse.errors import InputError
from wyrdhouse.rules import Ruleset, Step
from wyrdhouse.warband.roster import Roster

_MOVED_ON = "that was answered already, perhaps on another phone; here is where things stand"


@dataclass(frozen=True)
class StepPrompt:
    """A runner shows this next. With no question, its step only waits to be begun."""

    step: Step
    roster: Roster
    question: Question[object] | None = None
    lines: tuple[Line, ...] = ()
    answered: int = 0
    set_aside: int = 0
    """This many answers no longer fit their questions, as after an upgrade or an edit."""
    trouble: str = ""
    """This says why the step cannot run, as when a warrior whom it needs has been dismissed."""
    terms: str = ""
    """These terms wait for the other warband to agree."""
    shortfall: str = ""
    """This says why those terms cannot be paid for just now."""
    rules: Ruleset | None = None
    """The question is asked under these."""

    @property
    def place(self) -> str:
        """Return the token that an answer must name, so that a stale page changes nothing."""
        asked = self.question.why.key if self.question else self.terms
        return f"{self.step.id}/{self.answered}/{asked}"


class StepRunner(ABC):
    def __init__(self, campaign: Campaign, warband: str) -> None:
        self.campaign = campaign
        self.warband = warband
        self._store = campaign.store

    @abstractmethod
    def _checkpoint(self) -> StepCheckpoint | None:
        """Return the open step, or None once no step is left."""

    def _finish(self) -> None:  # noqa: B027
        """A subclass may tidy up here, once no step is left."""

    def _reopen(self) -> None:
        """Go back to the last answer of a finished step, if there is one."""
        raise InputError("nothing has been answered yet")

    def prompt(self) -> StepPrompt | None:
        if (at := self._checkpoint()) is None:
            return None
        roster = at.inputs.rosters[self.warband]
        try:
            reached = self._reach(at)
        except InputError as error:
            return StepPrompt(at.step, roster, trouble=str(error))
        if not isinstance(reached, OpenStep) and not reached.terms:
            return StepPrompt(at.step, roster)
        lines = describe_changes(reached.lines, self.warband, at.inputs.rosters, at.inputs.rules)
        if not isinstance(reached, OpenStep):
            lacking = shortfall(reached, at.inputs.rosters)
            return StepPrompt(at.step, roster, lines=lines, terms=reached.terms, shortfall=lacking)
        return StepPrompt(
            at.step,
            reached.roster,
            reached.question,
            (*reached.struck, *lines),
            answered=len(reached.waiting.log),
            set_aside=len(reached.waiting.stale),
            rules=at.inputs.rules,
        )

    def question_at(self, place: str) -> Question[object]:
        prompt = self.prompt()
        if prompt is None or prompt.question is None or prompt.place != place:
            raise InputError(_MOVED_ON)
        return prompt.question

    def answer(self, place: str, value: Json) -> None:
        """Take an answer. A stale or illegal one raises `InputError`, and changes nothing."""
        self.campaign.actor.must_control(self.warband)
        with self._store.writing():
            key = self.question_at(place).why.key
            at, step = self._open_step()
            self._store.save_draft(at.draft_key, step.answered(Answer(key, value)))
            self.go_on()

    def finish_shopping(self, place: str) -> None:
        """Leave this menu and each that follows, up to the next question that needs an answer."""
        with self._store.writing():
            self.answer(place, LEAVE_MENU)
            while (prompt := self.prompt()) and can_leave_menu(prompt.question):
                self.answer(prompt.place, LEAVE_MENU)

    def go_on(self) -> None:
        """Finish each step that needs no further answer."""
        self.campaign.actor.must_control(self.warband)
        with self._store.writing():
            while at := self._checkpoint():
                reached = self._reach(at)
                if isinstance(reached, OpenStep) or self._awaits_consent(reached):
                    return
                self.campaign.write(reached, at.inputs.rules)
                self._store.save_draft(at.draft_key, StepDraft())
            self._finish()

    def play(self, dice: Dice, player: Player) -> None:
        """Run every step to its end, with nobody to ask."""
        with self._store.writing():
            while at := self._checkpoint():
                entry = play_step(at.step, at.inputs, dice, player)
                self.campaign.write(entry, at.inputs.rules)
            self._finish()

    def take_back(self, place: str) -> None:
        """Ask the last question again. A roll that is taken back stays on the record."""
        self.campaign.actor.must_control(self.warband)
        with self._store.writing():
            prompt = self.prompt()
            if place != (prompt.place if prompt else ""):
                raise InputError(_MOVED_ON)
            if prompt and prompt.answered:
                at, step = self._open_step()
                self._store.save_draft(at.draft_key, step.taken_back())
            else:
                self._reopen()

    def _awaits_consent(self, entry: RecordEntry) -> bool:
        """Nobody need agree with himself. The organiser speaks for a warband that has no player."""
        if not entry.terms:
            return False
        owners = map(self._store.club().owner, entry.involves)
        return any((owner and owner.id) != self.campaign.actor.member for owner in owners)

    def _reach(self, at: StepCheckpoint) -> OpenStep | RecordEntry:
        return ask_step(at.step, at.inputs, self._store.draft(at.draft_key))

    def _open_step(self) -> tuple[StepCheckpoint, OpenStep]:
        if not (at := self._checkpoint()) or not isinstance(step := self._reach(at), OpenStep):
            raise InputError(_MOVED_ON)
        return at, step


class SequenceRunner(StepRunner):
    """This runs several steps, each of which leaves an entry on the record."""

    @abstractmethod
    def progress(self) -> SequenceProgress: ...

    @abstractmethod
    def _draft_key(self, step_id: str | None) -> str: ...

    def _reopen(self) -> None:
        asked = [entry for entry in self.progress().done if record.answers_in(entry.lines)]
        if not asked:
            raise InputError("nothing has been answered yet")
        if any(entry.kind != "step" for entry in undo(self.campaign, asked[-1].number)):
            raise InputError("the roster has changed since: undo that on its record first")
        kept = tuple((each.key, each.value) for each in record.answers_in(asked[-1].lines)[:-1])
        self._store.save_draft(self._draft_key(asked[-1].step), StepDraft(answers=kept))


class PostBattleRunner(SequenceRunner):
    """This runs one warband's steps after one battle, under the rules of that battle."""

    def __init__(self, campaign: Campaign, warband: str, battle: ReportedBattle) -> None:
        if warband not in battle.warbands:
            raise NotFoundError("that warband was not in this battle")
        super().__init__(campaign, warband)
        self.battle = battle
        self.rules = campaign.rules_of(battle)
        self._due = DueSequence(warband=warband, battle=battle.number)

    @property
    def is_due(self) -> bool:
        return self._due in self._store.status().due

    def entries(self) -> list[RecordEntry]:
        """Return what the sequence has put on the record, with anything undone."""
        found = self._store.entries(warband=self.warband, battle=self.battle.number)
        return [entry for entry in found if entry.warband == self.warband]

    def progress(self) -> SequenceProgress:
        return checkpoints.progress_after(self.campaign, self.battle, self.warband)

    def leave_to_paper(self, reason: str) -> None:
        """Close the sequence early, for a player who works out the rest on paper."""
        self.campaign.actor.must_control(self.warband)
        with self._store.writing():
            if not self.is_due:
                raise InputError("this sequence is over already")
            entry = record.note(self.warband, "The rest was left to paper", reason)
            checkpoints.abandon_steps(self.campaign, self.warband, self.battle.number)
            self.campaign.write(entry.but(kind="edit", battle=self.battle.number))
            self._finish()

    def _draft_key(self, step_id: str | None) -> str:
        return checkpoints.post_battle_key(self.battle.number, self.warband, step_id)

    def _checkpoint(self) -> StepCheckpoint | None:
        return checkpoints.after_battle(self.campaign, self.battle.number, self.warband)

    def _finish(self) -> None:
        status = self._store.status()
        self._store.save_status(status.but(due=tuple(d for d in status.due if d != self._due)))


class OfferRunner(StepRunner):
    """This settles an offer that another warband has left, such as a captive."""

    def __init__(self, campaign: Campaign, offer: PendingOffer) -> None:
        super().__init__(campaign, offer.to)
        self.offer = offer

    def agree(self, place: str) -> None:
        """Agree to the terms for the other warband. Both rosters change at once."""
        actor = self.campaign.actor
        actor.must_control(self.offer.by)
        with self._store.writing():
            at, entry = self._shown_settlement(place)
            both = replace(actor, warbands=actor.warbands | {self.warband})
            agreed = entry.but(reason=f"Agreed for {self._store.roster(self.offer.by).name}")
            Campaign(self._store, both).write(agreed, at.inputs.rules)
            self._store.save_draft(at.draft_key, StepDraft())

    def decline(self, place: str) -> None:
        """Decline the terms, for either side. The offer opens again at its first question."""
        self.campaign.actor.must_control(self.offer.by, self.warband)
        with self._store.writing():
            at, entry = self._shown_settlement(place)
            note = record.note(self.warband, "A bargain is off", entry.terms)
            self.campaign.append([note.but(step=self.offer.id, involves=entry.involves)])
            self._store.save_draft(at.draft_key, StepDraft())

    def _shown_settlement(self, place: str) -> tuple[StepCheckpoint, RecordEntry]:
        prompt, at = self.prompt(), self._checkpoint()
        is_shown = prompt and prompt.terms and prompt.place == place
        if at and is_shown and isinstance(entry := self._reach(at), RecordEntry):
            return at, entry
        raise InputError("those terms are no longer on offer; here is where things stand")

    def _checkpoint(self) -> StepCheckpoint | None:
        if all(offer.id != self.offer.id for offer in self._store.status().offers):
            return None
        return checkpoints.of_offer(self.campaign, self.offer)


class PreBattleRunner(SequenceRunner):
    """This runs one warband's steps before a game."""

    def __init__(self, campaign: Campaign, warband: str, fixture: Fixture) -> None:
        if warband not in fixture.warbands:
            raise NotFoundError("that warband is not in this game")
        super().__init__(campaign, warband)
        self.fixture = fixture

    @property
    def is_due(self) -> bool:
        fixture = self.fixture
        return bool(fixture.is_open and fixture.setting and not fixture.log)

    def entries(self) -> list[RecordEntry]:
        found = entries_since_arranged(self.campaign, self.fixture, self.warband)
        return [entry for entry in found if entry.kind in ("step", "undo")]

    def progress(self) -> SequenceProgress:
        steps = self.campaign.rules.steps(PRE_BATTLE)
        found = SequenceProgress.of(steps, self.entries(), self.warband, None)
        if not scenario_of(self.campaign, self.fixture):
            return found
        return replace(found, left=tuple(s for s in found.left if SETS_SCENARIO not in s.tags))

    def _draft_key(self, step_id: str | None) -> str:
        return f"game-{self.fixture.number}/{self.warband}/{step_id}"

    def _checkpoint(self) -> StepCheckpoint | None:
        if not self.is_due or not (progress := self.progress()).left:
            return None
        check_free(self.campaign, [self.warband])
        everyone = step_inputs(self.campaign, self.warband, None)
        rosters = {warband: everyone.rosters[warband] for warband in self.fixture.warbands}
        inputs = replace(everyone, rosters=rosters, setting=self.fixture.setting)
        step = progress.left[0]
        return StepCheckpoint(step, progress.resume(inputs), self._draft_key(step.id))

    def _reopen(self) -> None:
        if not self.is_due:
            raise InputError("there is nothing to take back")
        super()._reopen()
