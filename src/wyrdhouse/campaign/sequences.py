"""Running a sequence between battles, one checkpointed step at a time."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from pydantic import JsonValue

from wyrdhouse.campaign.record import Line, PendingOffer, RecordEntry, carried_memo, standing
from wyrdhouse.campaign.recording import answer_line
from wyrdhouse.campaign.step_context import StepContext, StepInputs
from wyrdhouse.dice import Answer, Asked, Dice, Player, Question, Throw, Waiting, replay
from wyrdhouse.errors import InputError
from wyrdhouse.rules import STEP, Ruleset, Step, Value
from wyrdhouse.warband.effects import applied
from wyrdhouse.warband.roster import Roster

POST_BATTLE = "post-battle"
PRE_BATTLE = "pre-battle"


@dataclass(frozen=True)
class SequenceProgress:
    """How far a warband is through a sequence. The record alone says so."""

    done: tuple[RecordEntry, ...]
    left: tuple[Step, ...]
    memo: Mapping[str, JsonValue]
    """As the last step left it, or a correction since."""

    @staticmethod
    def of(
        rules: Ruleset,
        sequence: str,
        entries: Sequence[RecordEntry],
        warband: str,
        battle: int | None,
    ) -> "SequenceProgress":
        steps = rules.steps(sequence)
        ids = {step.id for step in steps}
        own = [e for e in standing(entries) if (e.warband, e.battle) == (warband, battle)]
        done = tuple(entry for entry in own if entry.kind == "step" and entry.step in ids)
        finished = {entry.step for entry in done}
        left = tuple(step for step in steps if step.id not in finished)
        return SequenceProgress(done, left, carried_memo(own))

    def resume(self, inputs: StepInputs) -> StepInputs:
        return replace(inputs, memo={**inputs.memo, **self.memo})


class StepDraft(Value):
    """The answers so far to an open step. Store it, and a closed browser resumes."""

    answers: tuple[tuple[str, JsonValue], ...] = ()
    struck: tuple[Line, ...] = ()
    """Rolls that were taken back. They go on the record too."""
    rolled: tuple[Line, ...] = ()
    """The rolls among the answers, for the record if the step is never finished."""


@dataclass(frozen=True)
class OpenStep:
    """A step that waits for a person."""

    step: Step
    waiting: Waiting
    lines: tuple[Line, ...]
    """What has happened in it so far."""
    roster: Roster
    """As it will stand if nothing is taken back."""
    struck: tuple[Line, ...]

    @property
    def question(self) -> Question[object]:
        return self.waiting.question

    def answered(self, answer: Answer) -> StepDraft:
        """Raises `InputError` for a stale or illegal answer."""
        answers = self.waiting.answered(answer)
        made = [answer_line(logged.question, logged.value) for logged in self.waiting.log]
        return self._draft(
            answers, self.struck, [*made, answer_line(self.question, answers[-1].value)]
        )

    def taken_back(self) -> StepDraft:
        if not self.waiting.log:
            raise InputError("nothing in this step has been answered yet")
        *kept, last = self.waiting.log
        line = answer_line(last.question, last.value, struck=True)
        made = [answer_line(logged.question, logged.value) for logged in kept]
        return self._draft([logged.answer for logged in kept], [*self.struck, line], made)

    @staticmethod
    def _draft(
        answers: Sequence[Answer], struck: Sequence[Line], made: Sequence[Line]
    ) -> StepDraft:
        pairs = [tuple(answer) for answer in answers]
        return StepDraft.model_validate(
            {"answers": pairs, "struck": _rolls(struck), "rolled": _rolls(made)}
        )


def _rolls(lines: Sequence[Line]) -> list[Line]:
    return [line for line in lines if line.answered and line.answered.is_roll]


def _struck(line: Line) -> Line:
    return line.but(answered=line.answered and line.answered.but(struck=True))


def _perform(step: Step, context: StepContext) -> RecordEntry:
    run: Callable[[StepContext], None] = step.run.load()
    run(context)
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
        return OpenStep(step, reached, tuple(begun[0].lines), begun[0].roster, struck)
    return reached.result.but(lines=(*struck, *reached.result.lines))


def settlement(inputs: StepInputs, offer: PendingOffer) -> tuple[Step, StepInputs]:
    """The step that settles an offer, and where it starts from."""
    step = inputs.rules.get(STEP, offer.kind)
    return step, replace(inputs, warband=offer.to, battle=offer.battle, settling=offer, memo={})


def play_step(step: Step, inputs: StepInputs, dice: Dice, player: Player) -> RecordEntry:
    """Run a step to its end, for a bot or a test."""
    return _perform(step, StepContext(inputs, dice, player))


def play_sequence(
    sequence: str, inputs: StepInputs, dice: Dice, player: Player
) -> Iterator[tuple[RecordEntry, StepInputs]]:
    """Each step's entry, with the situation that it leaves."""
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
