"""A tracked battle, as its page shows it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, takewhile
from typing import NamedTuple

from wyrdhouse.app.actors import Actor
from wyrdhouse.battle.activations import whose_go
from wyrdhouse.battle.log import ANNOUNCEMENT
from wyrdhouse.battle.model import Model, Presence
from wyrdhouse.battle.morale import Losses, losses
from wyrdhouse.battle.pools import POOL, points_left
from wyrdhouse.battle.progress import Side
from wyrdhouse.battle.real import PLAYED
from wyrdhouse.battle.report import NEUTRAL, OUT_OF_ACTION
from wyrdhouse.battle.terms import ON
from wyrdhouse.battle.terrain import TERRAIN
from wyrdhouse.battle.tracker.behaviours import Behaviour, behaviours
from wyrdhouse.battle.tracker.buttons import AnyButton, badges_of, open_buttons, other_models
from wyrdhouse.battle.tracker.log import NEW_TURN, TapLog, TapRecord, with_partial_answers
from wyrdhouse.battle.tracker.prompts import OpenPrompt, PromptingTable
from wyrdhouse.battle.tracker.taps import (
    AnswerTap,
    BatchTap,
    ButtonTap,
    is_duplicate,
    phase_of,
    subject_of,
    topic_of,
)
from wyrdhouse.battle.triggers import ROUT_CHECK
from wyrdhouse.battle.turns import steps
from wyrdhouse.combat.turn import is_fight
from wyrdhouse.dice import Throw
from wyrdhouse.render.cards import Note, held_note
from wyrdhouse.render.words.entries import reaction_words
from wyrdhouse.render.words.set_ups import set_up_lines
from wyrdhouse.render.words.voice import Voice
from wyrdhouse.rules import Ruleset
from wyrdhouse.rules.contexts import ANY_HOLDER
from wyrdhouse.warband.profile import CHARACTERISTICS
from wyrdhouse.warband.roster import HeldTrait
from wyrdhouse.warband.traits import CONDITION
from wyrdhouse.warband.wording import held_name
from wyrdhouse.web.postbattle import questions
from wyrdhouse.web.shell.pages import Context

_AWAY = {Presence.FLED: "Fled", Presence.LEFT: "Has left", Presence.WAITING: "Not on the table"}
_PRIORITY = "priority"
"""A log entry of this kind says who goes first in a shared turn."""
_RECENT = 6
"""A player is asked to name a model while his tap is among so many of the latest."""
_FEWEST_IN_A_BATCH = 4


class ModelTile(NamedTuple):
    model: Model
    look: str
    notes: list[str]
    conditions: list[Note]
    buttons: Sequence[AnyButton]
    unnamed: list[TapRecord]
    """These taps about him still ask who else was concerned."""

    @property
    def profile(self) -> str:
        return " · ".join(f"{name} {self.model.characteristic(name)}" for name in CHARACTERISTICS)


class WarbandPanel(NamedTuple):
    side: Side
    losses: Losses
    points: list[tuple[str, int]]
    tiles: list[ModelTile]
    buttons: Sequence[AnyButton]
    badges: Sequence[str]
    must_test: bool
    """A prompt asks for its Rout test."""

    @property
    def is_warband(self) -> bool:
        return self.side.id != NEUTRAL


class PromptCard(NamedTuple):
    opened: OpenPrompt
    owner: Side | None
    is_mine: bool
    repeat: int
    """So many of its side's prompts of the same kind come before it."""
    subject: str = ""
    """In a batch, it is the name of its model."""

    @property
    def rank(self) -> tuple[int, ...]:
        """Return a sort key that puts the player's own prompts first.

        Lasting ones lead, then Rout tests, then those that are half answered.
        One of each kind is shown before a second of any, so that no long run hides the others.
        """
        prompt, is_roll = self.opened.prompt, isinstance(self.opened.question, Throw)
        is_rout, is_step = prompt.cause.point == ROUT_CHECK.id, prompt.cause.kind == "step"
        urgent = self.is_mine, prompt.is_lasting, is_rout, bool(prompt.answers)
        return *urgent, -self.repeat, is_step, is_roll

    @property
    def topic(self) -> str:
        """Return the question without its owner's name, which is shown beside it."""
        text = self.opened.question.why.text
        return text.removeprefix(f"{self.owner.name}: ") if self.owner else text

    @property
    def form(self) -> Context:
        return questions.shown(self.opened.question)


class PromptBatch(NamedTuple):
    """One rule asks the same of many of a side's models, and takes one place in the strip."""

    topic: str
    cards: list[PromptCard]

    @property
    def id(self) -> str:
        """It stays the same while the cards are answered one by one."""
        first = self.cards[0].opened
        return f"{first.prompt.cause.source} {first.owner} {first.question.why.topic}"

    @property
    def are_rolls(self) -> bool:
        return all(isinstance(each.opened.question, Throw) for each in self.cards)


def panels(table: PromptingTable, log: TapLog, actor: Actor) -> list[WarbandPanel]:
    """Return the warbands, the actor's first, with what unfinished prompts have done so far."""
    shown, unnamed = with_partial_answers(table), [each for each in log.standing if each.asks]
    testing = {p.cause.side for p in table.due.values() if p.cause.point == ROUT_CHECK.id}

    def buttons(subject: Model | Side) -> Sequence[AnyButton]:
        offered = open_buttons(shown, subject)
        if shown is table:
            return offered
        real = (table.sides if isinstance(subject, Side) else table.models).get(subject.id)
        ids = {button.id for button in open_buttons(table, real)} if real else set()
        return [button for button in offered if button.id in ids]

    def tile(model: Model) -> ModelTile:
        is_gone = not model.present and model.presence is not Presence.WAITING
        return ModelTile(
            model,
            "gone" if is_gone else "up" if model.state.standing else "down",
            list(_notes(shown, model)),
            [held_note(table.rules, held) for held in _conditions(model)],
            buttons(model),
            [each for each in unnamed if each.model == model.id],
        )

    def panel(side: Side) -> WarbandPanel:
        return WarbandPanel(
            side,
            losses(shown, side.id),
            [
                (pool.name, points_left(shown, side.id, pool))
                for pool in table.rules.all(POOL)
                if not pool.of
            ],
            [tile(model) for model in shown.models.members(side.id)],
            buttons(side),
            badges_of(shown, side),
            side.id in testing,
        )

    found = [*map(panel, sorted(shown.sides.values(), key=lambda s: s.id not in actor.warbands))]
    if neutrals := [tile(model) for model in shown.models.members(NEUTRAL)]:
        side = shown.progress.neutrals
        found.append(WarbandPanel(side, losses(shown, NEUTRAL), [], neutrals, (), (), False))
    return found


def neutral_orders(table: PromptingTable) -> list[tuple[str, str]]:
    """In the neutrals' turn, name each group that is free to move, and say what it does."""
    if not table.progress.is_neutral_turn or is_fight(phase_of(table)):
        return []
    return [
        (", ".join(model.name for model in models), _in_words(table.rules, habits))
        for models, habits in behaviours(table)
    ]


def _in_words(rules: Ruleset, habits: Sequence[Behaviour]) -> str:
    lines: list[str] = []
    for trait, moves, inches in habits:
        is_its_own = trait.summary and trait.holder is ANY_HOLDER
        worded = (reaction_words(each, Voice(rules)) for each in moves)
        lines += [trait.summary] if is_its_own else worded
        lines += (f'{stat.id.replace("-", " ").capitalize()}: {far:g}".' for stat, far in inches)
    return " ".join(lines) or "No move."


def _notes(table: PromptingTable, model: Model) -> Iterator[str]:
    state, him = model.state, model.fighter
    if model.presence in _AWAY and table.progress.turn:
        yield _AWAY[model.presence]
    elif not state.standing:
        yield him.charts.stances[state.stance].name
    if model.present and model.side != model.warband:
        yield "Neutral" if model.side == NEUTRAL else f"With {table.sides[model.side].name}"
    yield from badges_of(table, model)
    if not model.present and table.progress.turn:
        return
    if him.fresh.wounds > 1:
        yield f"W {state.wounds}/{him.fresh.wounds}"
    if model.fleeing:
        yield "Fleeing"
    if model.foes:
        yield "In combat"
    idle = (gun for gun in him.missiles if gun not in model.effective.ready)
    yield from dict.fromkeys(f"{gun.name} not ready" for gun in idle)
    yield from (held_name(table.rules, held) for held in _conditions(model))
    yield from (kind.name for kind in table.rules.all(TERRAIN) if ON.of(kind.id) in state.marks)
    if model.sees is not None:
        yield f'Sees {model.sees}"'


def _conditions(model: Model) -> list[HeldTrait]:
    """Return his conditions of this battle, and those on his roster, such as an insanity."""
    lasting = (held for held in model.fighter.sheet.warrior.traits if held.kind == CONDITION.id)
    return [*(timed.held for timed in model.timed), *lasting]


def prompt_cards(table: PromptingTable, actor: Actor) -> list[PromptCard]:
    found: list[PromptCard] = []
    seen = Counter[tuple[str | None, str]]()
    for opened in table.review_prompts():
        if not any(is_duplicate(opened, each.opened) for each in found):
            owner = table.sides.get(opened.owner or "")
            kind = opened.owner, opened.question.why.topic
            is_mine = owner is None or actor.controls(owner.id)
            found.append(PromptCard(opened, owner, is_mine, seen[kind]))
            seen[kind] += 1
    return sorted(found, key=lambda each: each.rank, reverse=True)


def in_batches(table: PromptingTable, cards: Sequence[PromptCard]) -> list[PromptBatch]:
    """Gather the cards that are alike, if they are many. Any other is a batch of one."""

    def likeness(card: PromptCard) -> object:
        opened, prompt = card.opened, card.opened.prompt
        if prompt.answers or prompt.is_lasting or not prompt.cause.model:
            return prompt.id
        return prompt.cause.source, opened.owner, opened.question.why.topic

    counts = Counter(map(likeness, cards))
    alike: dict[object, list[PromptCard]] = {}
    for card in cards:
        key = likeness(card)
        batch = alike.setdefault(key if counts[key] >= _FEWEST_IN_A_BATCH else id(card), [])
        batch.append(card._replace(subject=subject_of(table, card.opened)))
    return [PromptBatch(_common_topic(table, each), each) for each in alike.values()]


def _common_topic(table: PromptingTable, cards: Sequence[PromptCard]) -> str:
    """The score that each needs, which follows a comma, may differ."""
    topics = dict.fromkeys(topic_of(table, each.opened) for each in cards)
    if len(topics) > 1:
        topics = dict.fromkeys(topic_of(table, x.opened).replace(x.subject, "each") for x in cards)
    if len(topics) > 1:
        topics = dict.fromkeys(each.partition(", ")[0] for each in topics)
    return " or ".join(list(topics)[:2])


def announcements(log: TapLog) -> list[str]:
    """Return what the rules have announced in this turn, such as a random happening."""
    told = (each for record in reversed(log.standing) for each in reversed(record.told))
    this_turn = takewhile(lambda each: each.kind != NEW_TURN, chain(told, reversed(log.opening)))
    return [each.text for each in this_turn if each.kind == ANNOUNCEMENT and not each.secret][::-1]


def pressing_buttons(
    table: PromptingTable, panels: Sequence[WarbandPanel]
) -> list[tuple[WarbandPanel, AnyButton]]:
    """Return what may have been missed as the turn began. Later, only its warband shows it."""
    first = next(step for step in steps(table).values() if PLAYED in step.tags)
    found = ((p, button) for p in panels for button in p.buttons if button.weight == "pressing")
    return list(found) if phase_of(table) == first else []


def set_up_in_words(table: PromptingTable) -> list[str]:
    """Say how the scenario begins, for as long as the players are setting it up."""
    scenario = table.known_scenario
    if scenario is None or table.progress.turn:
        return []
    sides = table.sides.values()
    roles = {side.role for side in sides if side.role}
    cast = {role: " and ".join(s.name for s in sides if s.role == role) for role in roles}
    return set_up_lines(table.rules, scenario, len(sides), cast)


def whose_go_in_words(table: PromptingTable) -> str:
    side = whose_go(table)
    return f"{table.sides[side].name} to act" if side else ""


def priority(log: TapLog) -> str:
    """Say who goes first in a shared turn, once that has been rolled for."""
    told = (each for record in reversed(log.standing) for each in reversed(record.told))
    last = next((each for each in told if each.kind in (NEW_TURN, _PRIORITY)), None)
    return last.text.rstrip(".") if last and last.kind == _PRIORITY else ""


def news(record: TapRecord) -> str:
    """Say what came of a tap, less what its own title or the page's heading says."""
    if isinstance(record.tap, ButtonTap):
        return ""
    told = [each.text for each in record.told if not each.secret and each.kind != NEW_TURN]
    # The last answer to a prompt tells its whole story, and there is room only for the end.
    return " ".join(told[-1:] if isinstance(record.tap, AnswerTap | BatchTap) else told)


def own_recent_taps(log: TapLog, actor: Actor) -> list[TapRecord]:
    """Return his recent taps that stand, newest first."""
    return [each for each in reversed(log.standing[-_RECENT:]) if each.by == actor.name]


def unnamed_casualties(log: TapLog) -> list[TapRecord]:
    """Return the taps that put somebody out of action, and credit nobody for it."""
    return [each for each in log.standing if each.asks and each.tells_of(OUT_OF_ACTION)]


def who_sheet(table: PromptingTable, record: TapRecord | None) -> Context | None:
    """Return the sheet that asks for the other model of a tap."""
    if record and record.may_name and record.model:
        return {"record": record, "options": other_models(table, table.models[record.model])}
    return None
