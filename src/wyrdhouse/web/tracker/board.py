"""A tracked battle, as its page shows it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wyrdhouse.app.actors import Actor
from wyrdhouse.battle.model import Model, Presence
from wyrdhouse.battle.morale import Losses, losses
from wyrdhouse.battle.pools import POOL, points_left
from wyrdhouse.battle.progress import Side
from wyrdhouse.battle.terms import ON
from wyrdhouse.battle.terrain import TERRAIN
from wyrdhouse.battle.tracker.deeds import Deed, deeds_of
from wyrdhouse.battle.tracker.log import Log, Noted
from wyrdhouse.battle.tracker.prompts import Asking, PromptingTable
from wyrdhouse.battle.tracker.taps import Answered, Did, is_twin
from wyrdhouse.battle.triggers import ROUT_CHECK
from wyrdhouse.dice import Throw
from wyrdhouse.render.cards import Note, held_note
from wyrdhouse.warband.profile import CHARACTERISTICS
from wyrdhouse.warband.roster import Held
from wyrdhouse.warband.traits import CONDITION
from wyrdhouse.warband.words import held_name
from wyrdhouse.web.postbattle import questions
from wyrdhouse.web.shell.pages import Context

_AWAY = {Presence.FLED: "Fled", Presence.LEFT: "Has left", Presence.WAITING: "Not on the table"}
_NEW_TURN, _PRIORITY = "turn", "priority"
"""Kinds of event."""
_LATELY = 6
"""Taps among which one's own is still asked about, as the others go on reporting."""


class Tile(NamedTuple):
    model: Model
    look: str
    notes: list[str]
    conditions: list[Note]
    deeds: Sequence[Deed]

    @property
    def profile(self) -> str:
        return " · ".join(f"{name} {self.model.characteristic(name)}" for name in CHARACTERISTICS)


class Camp(NamedTuple):
    side: Side
    losses: Losses
    points: list[tuple[str, int]]
    tiles: list[Tile]
    deeds: Sequence[Deed]


class Due(NamedTuple):
    asking: Asking
    owner: Side | None
    is_mine: bool
    repeat: int
    """How many of its side's prompts of the same kind come before it."""

    @property
    def rank(self) -> tuple[int, ...]:
        """One's own come first: what lasts, what may end the game, what is begun, steps, dice.

        One of each kind is shown before a second of any, so that no long run hides the others.
        """
        prompt, is_roll = self.asking.prompt, isinstance(self.asking.question, Throw)
        is_rout, is_step = prompt.cause.point == ROUT_CHECK.id, prompt.cause.kind == "step"
        urgent = self.is_mine, prompt.is_lasting, is_rout, bool(prompt.answers)
        return *urgent, -self.repeat, is_step, is_roll

    @property
    def topic(self) -> str:
        """The question, for where its owner is named already."""
        text = self.asking.question.why.text
        return text.removeprefix(f"{self.owner.name}: ") if self.owner else text

    @property
    def form(self) -> Context:
        return questions.shown(self.asking.question)


class Naming(NamedTuple):
    """A deed that may still take its third tap."""

    noted: Noted
    camps: list[tuple[Side, list[Model]]]


def camps(table: PromptingTable, actor: Actor) -> list[Camp]:
    """One's own comes first."""
    sides = sorted(table.sides.values(), key=lambda side: side.id not in actor.warbands)
    return [
        Camp(
            side,
            losses(table, side.id),
            [(pool.name, points_left(table, side.id, pool)) for pool in table.rules.all(POOL)],
            [_tile(table, model) for model in table.members(side.id)],
            deeds_of(table, side),
        )
        for side in sides
    ]


def _tile(table: PromptingTable, model: Model) -> Tile:
    is_gone = not model.present and model.presence is not Presence.WAITING
    look = "gone" if is_gone else "up" if model.state.standing else "down"
    conditions = [held_note(table.rules, held) for held in _conditions(model)]
    return Tile(model, look, list(_notes(table, model)), conditions, deeds_of(table, model))


def _notes(table: PromptingTable, model: Model) -> Iterator[str]:
    state, him = model.state, model.fighter
    if model.presence in _AWAY and table.progress.turn:
        yield _AWAY[model.presence]
    elif not state.standing:
        yield him.charts.stances[state.stance].name
    if not model.present and table.progress.turn:
        return
    if him.fresh.wounds > 1:
        yield f"W {state.wounds}/{him.fresh.wounds}"
    if model.fleeing:
        yield "Fleeing"
    if model.foes:
        yield "In combat"
    idle = (gun for gun in him.missiles if gun not in model.posture.ready)
    yield from dict.fromkeys(f"{gun.name} not ready" for gun in idle)
    yield from (held_name(table.rules, held) for held in _conditions(model))
    yield from (kind.name for kind in table.rules.all(TERRAIN) if ON.of(kind.id) in state.marks)
    if model.sight is not None:
        yield f'Sees {model.sight}"'


def _conditions(model: Model) -> list[Held]:
    """Those of this battle, and those on his roster, such as an insanity."""
    lasting = (held for held in model.fighter.sheet.warrior.traits if held.kind == CONDITION.id)
    return [*(timed.held for timed in model.timed), *lasting]


def due(table: PromptingTable, actor: Actor) -> list[Due]:
    found: list[Due] = []
    seen = Counter[tuple[str | None, str]]()
    for asking in table.review_prompts():
        if not any(is_twin(asking, each.asking) for each in found):
            owner = table.sides.get(asking.owner or "")
            kind = asking.owner, asking.question.why.topic
            found.append(Due(asking, owner, owner is None or actor.keeps(owner.id), seen[kind]))
            seen[kind] += 1
    return sorted(found, key=lambda each: each.rank, reverse=True)


def priority(log: Log) -> str:
    """Who goes first in a shared turn. Nothing, until it has been rolled for in this one."""
    told = (each for noted in reversed(log.taps) if noted.stands for each in reversed(noted.told))
    last = next((each for each in told if each.kind in (_NEW_TURN, _PRIORITY)), None)
    return last.text.rstrip(".") if last and last.kind == _PRIORITY else ""


def news(noted: Noted) -> str:
    """What came of a tap, less what its own title or the page's heading says."""
    if isinstance(noted.tap, Did):
        return ""
    told = [each.text for each in noted.told if not each.secret and each.kind != _NEW_TURN]
    # The last answer to a prompt tells its whole story, and there is room only for the end.
    return " ".join(told[-1:] if isinstance(noted.tap, Answered) else told)


def naming(table: PromptingTable, log: Log, actor: Actor) -> Naming | None:
    """For the last thing that he reported, if it asks who else was concerned."""
    own = (each for each in reversed(log.taps[-_LATELY:]) if each.by == actor.name)
    noted = next(own, None)
    if not (noted and noted.stands and noted.asks and isinstance(noted.tap, Did)):
        return None
    model = table.models[noted.tap.model]
    sides = sorted(table.sides.values(), key=lambda side: side.id == model.side)

    def others(side: Side) -> list[Model]:
        """One who has fallen since may still have done it."""
        members = (each for each in table.members(side.id) if each is not model)
        return sorted(members, key=lambda each: (each.id not in model.foes, not each.present))

    return Naming(noted, [(side, others(side)) for side in sides])
