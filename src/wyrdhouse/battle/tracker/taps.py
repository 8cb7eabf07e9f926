"""What players report. Each tap acts on the table, or raises `InputError` if it does not fit."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, JsonValue

from wyrdhouse.battle import triggers, version_1
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.morale import remove_routed
from wyrdhouse.battle.progress import Side
from wyrdhouse.battle.real import PLAYED
from wyrdhouse.battle.tracker.prompts import OpenPrompt, PromptingTable
from wyrdhouse.battle.turns import advance, step_id, steps, steps_left
from wyrdhouse.dice import Answer
from wyrdhouse.errors import InputError
from wyrdhouse.rules import STEP, Step, Value

FLEETING = "fleeting"
"""The tag of a step whose prompt lapses with the phase that it leads to, rather than the turn."""

_MOVED_ON = "that was done already, perhaps on another phone; here is where things stand"


class ButtonTap(Value):
    """A deed of a model, or with none, of a side."""

    tap: Literal["did"] = "did"
    deed: str
    model: str = ""
    side: str = ""
    other: str = ""

    def subject(self, table: PromptingTable) -> Model | Side:
        return _model(table, self.model) if self.model else _side(table, self.side)

    def check(self, table: PromptingTable) -> None:
        """Raise `InputError` unless it may be tapped now."""
        if barred := table.deed(self.subject(table), self.deed).barred:
            raise InputError(barred)

    def asks(self, table: PromptingTable) -> str:
        if self.other or not self.model:
            return ""
        return table.deed(_model(table, self.model), self.deed).asks

    def act(self, table: PromptingTable) -> str:
        subject = self.subject(table)
        other = _model(table, self.other) if self.other else None
        deed = table.report(subject, self.deed, other)
        return f"{subject.name}: {deed.label}{f' ({other.name})' if other else ''}"


class NextPhaseTap(Value):
    """On to the next phase, or the next turn. Two who tap it at one `place` move on once."""

    tap: Literal["onward"] = "onward"
    place: str
    to_next_turn: bool = False
    first: str = ""
    """The side that takes the first turn, as the opening ends."""

    def act(self, table: PromptingTable) -> str:
        progress = table.progress
        if _as_today(table, self.place) != place_of(table) or table.over:
            raise InputError(_MOVED_ON)
        if self.first and not progress.turn:
            start = progress.order.index(_side(table, self.first).id)
            progress.order = (*progress.order[start:], *progress.order[:start])
        turn, left = (progress.turn, set(progress.active)), phase_of(table).name

        def is_behind() -> bool:
            is_same_turn = turn == (progress.turn, set(progress.active))
            return is_same_turn and (self.to_next_turn or phase_of(table).name == left)

        _leave_phase(table)
        while not table.over and is_behind():
            _leave_phase(table)
        return "The last turn is over" if table.over else phase_of(table).name


class AnswerTap(Value):
    tap: Literal["answered"] = "answered"
    place: str
    value: JsonValue

    def act(self, table: PromptingTable) -> str:
        asking = prompt_at(table, self.place)
        question = asking.question
        answers = asking.waiting.answered(Answer(question.why.key, self.value))
        table.due[asking.prompt.id] = asking.prompt.but(answers=tuple(map(tuple, answers)))
        return f"{question.why.text} · {question.describe(self.value)}"


class SkipTap(Value):
    tap: Literal["skipped"] = "skipped"
    place: str

    def act(self, table: PromptingTable) -> str:
        asking = prompt_at(table, self.place)
        for each in table.review_prompts():
            if each.prompt.id == asking.prompt.id or is_twin(each, asking):
                table.skip(each.prompt)
        fate = "Left for after the battle" if asking.prompt.is_lasting else "Skipped"
        return f"{fate}: {asking.question.why.text}"


class ResultTap(Value):
    """With no winners, a draw."""

    tap: Literal["decided"] = "decided"
    winners: tuple[str, ...] = ()

    def act(self, table: PromptingTable) -> str:
        if table.over:
            raise InputError("the battle is decided already: undo that first")
        winners = [_side(table, each) for each in dict.fromkeys(self.winners)]
        if any(side.rout for side in winners) or len(winners) == len(table.sides):
            raise InputError("somebody must lose, and a warband that routed cannot win")
        names = " and ".join(side.name for side in winners)
        table.decide([side.id for side in winners], f"{names} win." if names else "It is a draw.")
        return "The battle is over"


Tap: TypeAlias = Annotated[
    ButtonTap | NextPhaseTap | AnswerTap | SkipTap | ResultTap, Field(discriminator="tap")
]


def phase_of(table: PromptingTable) -> Step:
    """The step that the players are playing."""
    return steps(table)[steps_left(table)[0]]


def place_of(table: PromptingTable) -> str:
    progress = table.progress
    return f"{progress.turn}/{'+'.join(sorted(progress.active))}/{steps_left(table)[0]}"


def _as_today(table: PromptingTable, place: str) -> str:
    """A place that version 1 stored ends in the index of its step, and not the id."""
    turn, _, step = place.rpartition("/")
    return f"{turn}/{step_id(table, int(step[:9]))}" if step.isdecimal() else place


def catch_up(table: PromptingTable, place: str) -> None:
    """Pass over the phases that an upgrade has added before a later place in this turn."""
    turn, _, step = _as_today(table, place).rpartition("/")
    while (
        not table.over and place_of(table).startswith(f"{turn}/") and step in steps_left(table)[1:]
    ):
        _leave_phase(table)


def prompt_at(table: PromptingTable, place: str) -> OpenPrompt:
    for asking in table.review_prompts():
        if asking.place == place or version_1.is_same_prompt(place, asking.place):
            return asking
    raise InputError(_MOVED_ON)


def is_twin(one: OpenPrompt, other: OpenPrompt) -> bool:
    """Each model of a group may raise the prompt that one answer settles for all."""
    mine, theirs = ((a.prompt.cause.source, a.owner, a.question.why.text) for a in (one, other))
    return mine == theirs


def reach_phase(table: PromptingTable) -> None:
    """Run the steps that are not the players' to play."""
    while not table.over and PLAYED not in phase_of(table).tags:
        advance(table)


def _leave_phase(table: PromptingTable) -> None:
    if not any(PLAYED in steps(table)[each].tags for each in steps_left(table)[1:]):
        _lapse(table)
    for prompt in list(table.due.values()):
        if (
            prompt.cause.kind == "step"
            and FLEETING in table.rules.get(STEP, prompt.cause.name).tags
        ):
            table.skip(prompt)
    advance(table)
    reach_phase(table)


def _lapse(table: PromptingTable) -> None:
    """What nobody has answered by the end of its turn was seen to on the table."""
    for prompt in list(table.due.values()):
        if not prompt.is_lasting:
            table.skip(prompt)


def settle(table: PromptingTable) -> None:
    """All that follows from a tap by itself."""
    table.review_prompts()
    # In a shared turn both sides may rout, so the field is not cleared while one has yet to test.
    is_testing = any(p.cause.point == triggers.ROUT_CHECK.id for p in table.due.values())
    leaving = [side for side in table.sides.values() if side.rout and table.models.forces(side.id)]
    if leaving and not (table.over or is_testing):
        _clear_away(table)
        table.review_prompts()
    if table.over and not table.progress.closed:
        _lapse(table)
        advance(table)
        table.review_prompts()


def _clear_away(table: PromptingTable) -> None:
    remove_routed(table)
    if table.active and not table.over and all(side.rout for side in table.active):
        NextPhaseTap(place=place_of(table), to_next_turn=True).act(table)


def _model(table: PromptingTable, model_id: str) -> Model:
    if model_id not in table.models:
        raise InputError("there is no such warrior in this battle")
    return table.models[model_id]


def _side(table: PromptingTable, side_id: str) -> Side:
    if side_id not in table.sides:
        raise InputError("there is no such warband in this battle")
    return table.sides[side_id]
