"""This module runs the sequences before and after a battle, one step at a time."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from pydantic import JsonValue

from wyrdhouse.campaign import exploration, injuries  # noqa: F401 - They carry out verbs.
from wyrdhouse.campaign.advances import roll_advances
from wyrdhouse.campaign.language.events import run_step
from wyrdhouse.campaign.record import Line, PendingOffer, RecordEntry, carried_memo, not_undone
from wyrdhouse.campaign.recording import answer_line
from wyrdhouse.campaign.step_context import StepContext, StepInputs
from wyrdhouse.campaign.succession import replace_leader
from wyrdhouse.campaign.trade import searches, wares  # noqa: F401 - They carry out verbs too.
from wyrdhouse.dice import Answer, Asked, Dice, Player, Question, Throw, Waiting, replay
from wyrdhouse.dice.asked import Logged
from wyrdhouse.errors import InputError
from wyrdhouse.rules import STEP, Step, Value
from wyrdhouse.warband.effects import applied
from wyrdhouse.warband.roster import Roster

POST_BATTLE = "post-battle"
PRE_BATTLE = "pre-battle"


@dataclass(frozen=True)
class SequenceProgress:
    """This says how far a warband is through a sequence. It is read from the record alone."""

    done: tuple[RecordEntry, ...]
    left: tuple[Step, ...]
    memo: Mapping[str, JsonValue]
    """This is the memo as the last step left it, or as a correction did since."""

    @staticmethod
    def of(
        steps: Sequence[Step], entries: Sequence[RecordEntry], warband: str, battle: int | None
    ) -> "SequenceProgress":
        ids = {step.id for step in steps}
        own = [e for e in not_undone(entries) if (e.warband, e.battle) == (warband, battle)]
        done = tuple(entry for entry in own if entry.kind == "step" and entry.step in ids)
        finished = {entry.step for entry in done}
        left = tuple(step for step in steps if step.id not in finished)
        return SequenceProgress(done, left, carried_memo(own))

    def resume(self, inputs: StepInputs) -> StepInputs:
        return replace(inputs, memo={**inputs.memo, **self.memo})


class StepDraft(Value):
    """A draft holds the answers so far to an open step, so that a closed browser can resume."""

    answers: tuple[tuple[str, JsonValue], ...] = ()
    struck: tuple[Line, ...] = ()
    """These rolls were taken back. They go on the record too."""
    rolled: tuple[Line, ...] = ()
    """These are the rolls among the answers. They are recorded if the step is never finished."""


@dataclass(frozen=True)
class OpenStep:
    """An open step is waiting for a person's answer."""

    waiting: Waiting
    lines: tuple[Line, ...]
    roster: Roster
    """The roster will stand like this if nothing is taken back."""
    struck: tuple[Line, ...]

    @property
    def question(self) -> Question[object]:
        return self.waiting.question

    def answered(self, answer: Answer) -> StepDraft:
        """Return the draft with one more answer. A stale or illegal one raises `InputError`."""
        self.waiting.answered(answer)
        return _draft([*self.waiting.log, Logged(self.question, answer.value)], self.struck)

    def taken_back(self) -> StepDraft:
        if not self.waiting.log:
            raise InputError("nothing in this step has been answered yet")
        *kept, last = self.waiting.log
        return _draft(kept, [*self.struck, _struck(answer_line(*last))])


def _draft(log: Sequence[Logged], struck: Sequence[Line]) -> StepDraft:
    pairs = [tuple(logged.answer) for logged in log]
    rolled = _rolls([answer_line(*logged) for logged in log])
    return StepDraft.model_validate({"answers": pairs, "struck": _rolls(struck), "rolled": rolled})


def _rolls(lines: Sequence[Line]) -> list[Line]:
    return [line for line in lines if line.answered and line.answered.is_roll]


def _struck(line: Line) -> Line:
    return line.but(answered=line.answered and line.answered.but(struck=True))


def _settle_up(context: StepContext) -> None:
    """Verbs may have taken the leader away, or given experience that no later step would count."""
    replace_leader(context)
    if any(each.experience > context.experience_seen[each.id] for each in context.roster.warriors):
        roll_advances(context)


def _perform(step: Step, context: StepContext) -> RecordEntry:
    if step.run:
        step.run.load()(context)
    run_step(context, step)
    if context.has_run_verbs and not context.inputs.record:
        _settle_up(context)
    return context.entry(step.id, step.name)


def ask_step(step: Step, inputs: StepInputs, draft: StepDraft) -> OpenStep | RecordEntry:
    """Run a step for a person: up to its next question, or to the entry that it makes."""
    begun: list[StepContext] = []

    def procedure(asked: Asked) -> RecordEntry:
        begun.append(StepContext(inputs, asked, asked))
        return _perform(step, begun[0])

    reached = replay(procedure, [Answer(*answer) for answer in draft.answers])
    # A roll that no longer fits its question is set aside, but it stays on the record.
    fitting = sum(isinstance(logged.question, Throw) for logged in reached.log)
    struck = (*draft.struck, *map(_struck, draft.rolled[fitting:]))
    if isinstance(reached, Waiting):
        return OpenStep(reached, tuple(begun[0].lines), begun[0].roster, struck)
    return reached.result.but(lines=(*struck, *reached.result.lines))


def settlement(inputs: StepInputs, offer: PendingOffer) -> tuple[Step, StepInputs]:
    """Return the step that settles an offer, and its inputs."""
    step = inputs.rules.get(STEP, offer.kind)
    return step, replace(inputs, warband=offer.to, battle=offer.battle, settling=offer, memo={})


def play_step(step: Step, inputs: StepInputs, dice: Dice, player: Player) -> RecordEntry:
    """Run a step to its end, for a bot or a test."""
    return _perform(step, StepContext(inputs, dice, player))


def play_sequence(
    sequence: str, inputs: StepInputs, dice: Dice, player: Player
) -> Iterator[tuple[RecordEntry, StepInputs]]:
    """Yield each step's entry, with the inputs that it leaves for the next."""
    for step in inputs.rules.steps(sequence):
        entry = play_step(step, inputs, dice, player)
        inputs = inputs_after(inputs, entry)
        yield entry, inputs


def inputs_after(inputs: StepInputs, entry: RecordEntry) -> StepInputs:
    changed = {i: applied(inputs.rosters[i], entry.effects_on(i)) for i in entry.warbands}
    still_open = (offer for offer in inputs.offers if offer.id not in entry.settles)
    return replace(
        inputs,
        rosters={**inputs.rosters, **changed},
        memo=entry.memo,
        offers=(*still_open, *entry.offers),
        claimed=inputs.claimed.union(entry.claims),
        settling=None,
    )
