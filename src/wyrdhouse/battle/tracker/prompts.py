"""A real table that never waits.

It tries each step and reaction. One that asks nothing has happened. One that asks is taken back,
and kept as a prompt, to be tried again with the answers so far. So no rule knows of prompts.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Literal, NamedTuple

from pydantic import JsonValue

from wyrdhouse.battle import triggers, version_1
from wyrdhouse.battle.event import SideEvent, restored
from wyrdhouse.battle.facts import FactEvent
from wyrdhouse.battle.game import AnyEvent, happened
from wyrdhouse.battle.log import LogEntry
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.progress import Progress, Seat, Side
from wyrdhouse.battle.real import PLAYED, RealTable
from wyrdhouse.battle.rerolls import REROLL
from wyrdhouse.battle.tracker.buttons import ReportButton, all_buttons
from wyrdhouse.battle.tracker.savepoint import Savepoint
from wyrdhouse.combat.turn import is_fight
from wyrdhouse.dice import (
    Answer,
    Asked,
    Dice,
    Json,
    Player,
    Question,
    Roll,
    RollLabel,
    Throw,
    Waiting,
    replay,
)
from wyrdhouse.errors import InputError
from wyrdhouse.rules import STEP, Ruleset, Step, Value
from wyrdhouse.rules.hooks import BoundHandler


class PromptCause(Value):
    """Enough to run a step, a deed or a reaction again."""

    kind: Literal["step", "deed", "reaction"]
    name: str
    """The id of the step, the deed or the reaction's rule. Version 1 added `:function` to that."""
    point: str = ""
    trait: str = ""
    asks: str = ""
    """The key of its first question, which tells apart one rule's reactions to one event."""
    side: str | None = None
    model: str | None = None
    was_present: bool = False
    other: str | None = None
    about: str = ""
    amount: int = 0
    fact: int | None = None
    """The place in the report of the fact that it reacts to."""

    @property
    def rule(self) -> str:
        return self.name.partition(":")[0]

    @property
    def source(self) -> str:
        """What raised it, whomever it concerns."""
        return f"{self.rule}:{self.trait}@{self.point}" if self.kind == "reaction" else self.name


class Prompt(Value):
    """Something that is due."""

    id: str
    cause: PromptCause
    answers: tuple[tuple[str, JsonValue], ...] = ()

    @property
    def is_lasting(self) -> bool:
        """It changes a roster for good, so it never lapses, and if skipped it comes afterwards."""
        return self.cause.fact is not None


class OpenPrompt(NamedTuple):
    """Where a prompt stands."""

    prompt: Prompt
    waiting: Waiting
    owner: str | None
    """The side that is asked. None if it is anybody's to answer."""
    entries: Sequence[LogEntry]

    @property
    def question(self) -> Question[object]:
        return self.waiting.question

    @property
    def place(self) -> str:
        """An answer must name it, so that one from a stale page changes nothing."""
        return f"{self.prompt.id} {len(self.waiting.log)} {self.question.why.key}"


class _Line:
    """The answers that are being replayed, and who was last asked for one."""

    asked = Asked(())
    side: str | None = None


class _Seat(Dice, Player):
    def __init__(self, line: _Line, side: str | None) -> None:
        self._line, self._side = line, side

    def throw(self, roll: Roll, why: RollLabel) -> tuple[int, ...]:
        return self.ask(Throw(why, roll)) if roll.count else ()

    def answer(self, question: Question[object]) -> Json:
        self._line.side = self._side
        return self._line.asked.answer(question)


class PromptingTable(RealTable):
    def __init__(self, rules: Ruleset, progress: Progress, due: Iterable[Prompt] = ()) -> None:
        self._line = _Line()
        self.due = {prompt.id: prompt for prompt in due}
        self.occasion = ""
        """Begins the id of each new prompt, so that a replay gives it the same one."""
        self._raised: list[str] = []
        seats = (_Seat(self._line, side.id) for side in progress.sides)
        nobody = _Seat(self._line, None)
        super().__init__(rules, progress, [Seat(s, s) for s in seats], nobody, watched=True)

    # What a game does, as prompts

    def perform(self, step: Step) -> None:
        if PLAYED in step.tags and is_fight(step):
            self.fire_for_each(
                triggers.ROUND_ENDS, [each for each in self.models.present if each.foes]
            )
        self._try(partial(super().perform, step), lambda: PromptCause(kind="step", name=step.id))

    def react(self, bound: BoundHandler, event: AnyEvent) -> None:
        self._try(partial(super().react, bound, event), lambda: self._reaction(bound, event))

    def report(self, subject: Model | Side, deed_id: str, other: Model | None) -> ReportButton:
        deed = self.deed(subject, deed_id)
        cause = PromptCause(kind="deed", name=deed.id, other=other.id if other else None)
        of = {"side" if isinstance(subject, Side) else "model": subject.id}
        self._try(partial(deed.do, other), lambda: cause.but(**of))
        return deed

    # Prompts

    def asking(self, prompt: Prompt) -> OpenPrompt | None:
        """Try it with its answers. None if it is over: it has happened, or no longer applies."""
        before, told = Savepoint(self), len(self.log.entries)
        try:
            waiting = self._replay(self._procedure(prompt.cause), prompt.answers)
        except InputError as error:
            before.restore()
            self.say("prompt", f"Left to the players: {error}.")
            self._drop(prompt)
            return None
        if waiting is None:
            del self.due[prompt.id]
            return None
        found = OpenPrompt(prompt, waiting, self._line.side, self.log.entries[told:])
        before.restore()
        return found

    def review_prompts(self) -> list[OpenPrompt]:
        """All that is due. One prompt's end may make another needless, or raise more."""
        while True:
            found = [self.asking(prompt) for prompt in self._first_in_line()]
            if all(found):
                return [each for each in found if each]

    def _first_in_line(self) -> list[Prompt]:
        """What lasts is settled in order for each model, since one result bears on the next."""
        lines: dict[str | None, Prompt] = {}
        for prompt in self.due.values():
            lines.setdefault(prompt.cause.model if prompt.is_lasting else prompt.id, prompt)
        return list(lines.values())

    def skip(self, prompt: Prompt) -> None:
        """What has been rolled stands. What lasts is left whole, for after the battle."""
        if prompt.answers and not prompt.is_lasting:
            before = Savepoint(self)
            waiting = self._replay(self._procedure(prompt.cause), prompt.answers)
            if waiting and (why := waiting.question.why).topic == REROLL:
                before.restore()
                self._replay(self._procedure(prompt.cause), (*prompt.answers, (why.key, "no")))
        self._drop(prompt)

    def _drop(self, prompt: Prompt) -> None:
        del self.due[prompt.id]
        if (index := prompt.cause.fact) is not None:
            self.progress.facts[index] = self.progress.facts[index].but(settled=False)

    def _try(self, procedure: Callable[[], object], cause_of: Callable[[], PromptCause]) -> None:
        before = Savepoint(self)
        if waiting := self._replay(procedure, ()):
            before.restore()
            cause = cause_of().but(asks=waiting.question.why.key)
            stem = f"{self.occasion}/{cause.source}/{cause.model or cause.side or ''}"
            self._raised.append(stem)
            prompt = Prompt(id=f"{stem}/{self._raised.count(stem)}", cause=cause)
            self.due[prompt.id] = prompt

    def _replay(
        self, procedure: Callable[[], object], answers: Iterable[tuple[str, JsonValue]]
    ) -> Waiting | None:
        def run(asked: Asked) -> None:
            self._line.asked = asked
            procedure()

        outer = self._line.asked, self.log.rule
        try:
            reached = replay(run, [Answer(*answer) for answer in answers])
        finally:
            self._line.asked, self.log.rule = outer
        return reached if isinstance(reached, Waiting) else None

    # From a moment to its cause, and back

    def _reaction(self, bound: BoundHandler, event: AnyEvent) -> PromptCause:
        point = bound.handler.point
        cause = PromptCause(kind="reaction", name=bound.rule, point=point, trait=bound.trait)
        if isinstance(event, SideEvent):
            return cause.but(side=event.side.id)
        if isinstance(event, FactEvent):
            who, facts = event.fact.who, self.progress.facts
            model = next(each for each in self.models.members(who.warband) if each.who == who)
            place = next(index for index, fact in enumerate(facts) if fact is event.fact)
            return cause.but(model=model.id, fact=place)
        return cause.but(
            model=event.model.id,
            was_present=event.model.present,
            other=event.other.id if event.other else None,
            about=event.about,
            amount=event.amount,
        )

    def _procedure(self, cause: PromptCause) -> Callable[[], object]:
        if cause.kind == "step":
            return partial(super().perform, self.rules.get(STEP, cause.name))
        subject = self.models[cause.model] if cause.model else self.sides[cause.side or ""]
        other = self.models[cause.other] if cause.other else None
        if cause.kind == "deed":
            return partial(self.deed(subject, cause.name).do, other)
        # They are looked up on the trait, since a reaction to the end of a trait outlives it.
        handlers = self.rules.trait_set((cause.trait,), alone=True).handlers(cause.point)
        own = [each for each in handlers if each.rule == cause.rule] or handlers
        named = [each for each in own if version_1.is_named(each, cause.name)]
        if not own:
            raise InputError(f"the rules no longer have what was due for {subject.name}")
        if (event := self._event(cause, own[0], subject, other)) is None:
            return lambda: None
        reactions = [partial(RealTable.react, self, each, event) for each in named or own]
        if len(reactions) == 1:
            return reactions[0]
        return next((each for each in reactions if self._asks(each, cause.asks)), lambda: None)

    def _asks(self, procedure: Callable[[], object], key: str) -> bool:
        """Whether it begins with that question, or with no key given, with any."""
        before = Savepoint(self)
        waiting = self._replay(procedure, ())
        before.restore()
        return waiting is not None and key in ("", waiting.question.why.key)

    def _event(
        self, cause: PromptCause, bound: BoundHandler, subject: Model | Side, other: Model | None
    ) -> AnyEvent | None:
        if isinstance(subject, Side):
            return SideEvent(self, subject)
        if cause.fact is not None:
            return happened(self, subject, self.progress.facts[cause.fact])
        if cause.was_present and not subject.present:
            return None
        return restored(bound.handler.event, self, subject, other, cause.about, cause.amount)

    def deed(self, subject: Model | Side, deed_id: str) -> ReportButton:
        for deed in all_buttons(self, subject):
            if deed.id == deed_id:
                return deed
        raise InputError(f"that no longer fits {subject.name}: perhaps it was reported already")
