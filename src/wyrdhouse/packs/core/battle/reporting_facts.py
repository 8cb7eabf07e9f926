"""Reporting from a real table whatever else the short form would ask, such as loot."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import TypeAlias

from wyrdhouse.battle import form
from wyrdhouse.battle.facts import FACT, FactKind
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model, Presence
from wyrdhouse.battle.real import RealTable
from wyrdhouse.battle.report import OUT_OF_ACTION, Who
from wyrdhouse.battle.scenarios import awards_of
from wyrdhouse.battle.tracker.buttons import (
    BADGES,
    BUTTONS,
    SIDE_BADGES,
    SIDE_BUTTONS,
    Badges,
    Buttons,
    ReportButton,
)
from wyrdhouse.battle.tracker.tallies import take_back, tally_of
from wyrdhouse.battle.triggers import FALLEN, Event, SideEvent
from wyrdhouse.rules import Ruleset
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.warband.sheet import Band

WHO = "Who did it?"
_HAVE_DEEDS = frozenset(
    {OUT_OF_ACTION, "wounded", "critical-wound", "failed-fear-test", "spell-cast", "shot", "fled"}
)
"""Facts that follow from a deed of their own."""
_ALWAYS_SHOWN = ("critical-wound", "failed-fear-test")

_Asked: TypeAlias = tuple[FactKind, form.Subject]


@per_ruleset(64)
def _asks(
    band: Band, others: tuple[Band, ...], scenario: str, setting: str
) -> dict[Who | None, list[_Asked]]:
    found: dict[Who | None, list[_Asked]] = defaultdict(list)
    for ask in form.asks(band, others, scenario, setting):
        for subject in () if ask.kind.id in _HAVE_DEEDS else ask.subjects:
            found[subject.who].append((ask.kind, subject))
    return found


def _asked_of(game: Game, side: str, who: Who | None) -> list[_Asked]:
    others = tuple(band for other, band in game.bands.items() if other != side)
    asks = _asks(game.bands[side], others, game.progress.scenario, game.progress.setting)
    return asks.get(who, [])


def _things(subject: form.Subject) -> dict[str, str]:
    """The ref of each item or spell that the fact may name, and what it adds to a label."""
    return {thing.ref: f": {thing.name}" for thing in subject.about} or {"": ""}


def _loot(game: Game) -> tuple[FactKind, ...]:
    """The kinds of fact that count what a warrior carries in this scenario."""
    return _carried_in(game.rules, game.progress.scenario)


@per_ruleset(16)
def _carried_in(rules: Ruleset, scenario: str) -> tuple[FactKind, ...]:
    carried = dict.fromkeys(award.fact for award in awards_of(rules, scenario) if award.carried)
    return tuple(rules.get(FACT, kind) for kind in carried if kind)


@BUTTONS.handler_at(50)
def offer_facts(event: Event[Game], deeds: Buttons) -> Buttons:
    return (*deeds, *_facts(event.game, event.model), *_drops(event.game, event.model))


def _facts(game: Game, model: Model) -> Iterator[ReportButton]:
    who = model.who
    for kind, subject in _asked_of(game, model.warband, who):
        noted = [
            f.about for f in game.progress.facts if (f.kind, f.who) == (kind.id, who) if f.amount
        ]
        for ref, name in _things(subject).items():
            if noted.count(ref) < subject.most:
                yield ReportButton(
                    f"{kind.ref}/{ref}",
                    f"{kind.name}{name}{': add one' if kind.counted else ''}",
                    partial(game.note, kind.id, model, about=ref),
                    WHO if kind.culprit else "",
                    fact=(kind.id, ref),
                    is_countable=kind.counted,
                    barred=_why_not(game, model, kind, ref),
                )


def _why_not(game: Game, model: Model, kind: FactKind, about: str) -> str:
    if model.presence is Presence.FALLEN and kind in _loot(game):
        return f"{model.name} is out of action, and carries nothing"
    if not kind.counted and tally_of(game, model, kind.id, about):
        return f"that was reported already of {model.name}"
    return ""


def _drops(game: Game, model: Model) -> Iterator[ReportButton]:
    def drop_one(kind: FactKind, _: Model | None) -> None:
        _drop(game, model, kind, 1)

    for kind in _loot(game):
        if tally_of(game, model, kind.id):
            label = f"{kind.short_name}: drop one"
            yield ReportButton(
                f"drop-{kind.ref}", label, partial(drop_one, kind), is_countable=True
            )


def _drop(game: Game, model: Model, kind: FactKind, amount: int) -> None:
    take_back(game, model, kind.id, amount)
    game.say("drop", f"{model.name} drops {_badge(kind, '', amount)}.", model)


@FALLEN.handler
def drop_loot(event: Event[Game]) -> None:
    """A simulated table has markers for loot, and notes who holds it only at the end."""
    game, model = event.game, event.model
    for kind in _loot(game) if isinstance(game, RealTable) else ():
        if held := tally_of(game, model, kind.id):
            _drop(game, model, kind, held)


@SIDE_BUTTONS.handler_at(50)
def offer_side_facts(event: SideEvent[Game], deeds: Buttons) -> Buttons:
    game, side = event.game, event.side

    def deed(kind: FactKind) -> ReportButton:
        is_known = not kind.counted and _side_tally(game, side.id, kind)
        return ReportButton(
            kind.ref,
            f"{kind.name}{': add one' if kind.counted else ''}",
            lambda _: game.note(kind.id, side),
            fact=(kind.id, ""),
            is_countable=kind.counted,
            barred=f"that was reported already of {side.name}" if is_known else "",
        )

    return (*deeds, *(deed(kind) for kind, _ in _asked_of(game, side.id, Who(warband=side.id))))


def _side_tally(game: Game, side: str, kind: FactKind) -> int:
    who = Who(warband=side)
    return sum(f.amount for f in game.progress.facts if f.kind == kind.id and f.who == who)


def _badge(kind: FactKind, thing: str, amount: int) -> str:
    return f"{kind.short_name}{thing}{f' ×{amount}' if kind.counted else ''}"


@BADGES.handler
def show_facts(event: Event[Game], badges: Badges) -> Badges:
    game, model = event.game, event.model
    asked = [(kind, _things(each)) for kind, each in _asked_of(game, model.warband, model.who)]
    always = [(game.rules.get(FACT, kind), {"": ""}) for kind in _ALWAYS_SHOWN]
    shown = (
        _badge(kind, name, amount)
        for kind, things in (*asked, *always)
        for ref, name in things.items()
        if (amount := tally_of(game, model, kind.id, ref))
    )
    return (*badges, *shown)


@SIDE_BADGES.handler
def show_side_facts(event: SideEvent[Game], badges: Badges) -> Badges:
    game, side = event.game, event.side.id
    kinds = (kind for kind, _ in _asked_of(game, side, Who(warband=side)))
    shown = (
        _badge(kind, "", amount) for kind in kinds if (amount := _side_tally(game, side, kind))
    )
    return (*badges, *shown)
