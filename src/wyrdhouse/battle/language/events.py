"""The events of a battle to which a rule written as data may react."""

from collections.abc import Callable, Mapping
from dataclasses import fields
from functools import partial
from typing import Any

from wyrdhouse.battle import triggers
from wyrdhouse.battle.event import Event, SideEvent
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.language.effects import BattleScope
from wyrdhouse.battle.language.scope import Subject
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.turns import turn_id
from wyrdhouse.battle.variables import Variable
from wyrdhouse.dice import RollLabel
from wyrdhouse.rules import Handler, Trigger
from wyrdhouse.rules.language.reactions import EventKind, Level, Reaction
from wyrdhouse.rules.language.scope import Memory, Scope

_USES = Variable("uses/{}/{}/{}", 0, "How often a trait's reaction has acted, in a turn or at all")


def _react(reaction: Reaction, trait: str, event: Event[Game] | SideEvent[Game]) -> None:
    game, entry = event.game, event.game.rules.entry(trait)
    he: Subject = event.model if isinstance(event, Event) else event.side
    details = {field.name: getattr(event, field.name) for field in fields(event)[2:]}
    topic = reaction.id or trait.rpartition(".")[2]
    scope = BattleScope(
        game=game,
        he=he,
        to=he,
        other=next((each for each in details.values() if isinstance(each, Model)), None),
        rule=game.log.rule,
        label=RollLabel(topic, entry.name if entry else topic),
        memory=Memory({name: each for name, each in details.items() if isinstance(each, int)}),
        chain=game.chain,
    )
    uses = _USES.of(trait, reaction.id, turn_id(game) if reaction.per == "turn" else "")

    def has_a_use_left(own: Scope[Subject]) -> bool:
        if reaction.uses is None:
            return True
        uses.add(own.he, 1)
        return uses.get(own.he) <= reaction.uses

    reaction.run_in(scope, has_a_use_left)


def _handler(trigger: Trigger[Any, None], reaction: Reaction, trait: str) -> Handler:
    return trigger.handler(partial(_react, reaction, trait), reaction.order)


def _event(
    of_a_warrior: Trigger[Any, None],
    meaning: str,
    of_a_warband: Trigger[Any, None] | None = None,
    *,
    other: str = "",
    numbers: Mapping[str, str] = {},
) -> EventKind:
    by_level = {Level.WARRIOR: of_a_warrior, Level.WARBAND: of_a_warband}
    handlers: dict[Level, Callable[[Reaction, str], Handler]] = {
        level: partial(_handler, trigger) for level, trigger in by_level.items() if trigger
    }
    return EventKind(of_a_warrior.id, meaning, handlers, other=other, numbers=numbers)


EVENTS = (
    _event(triggers.MUSTERS, "he is about to deploy", triggers.SIDE_MUSTERS),
    _event(triggers.BATTLE_BEGINS, "the battle begins", triggers.SIDE_DEPLOYED),
    _event(triggers.RECOVERS, "his recovery phase begins"),
    _event(triggers.TURN_BEGINS, "his turn begins", triggers.SIDE_TURN_BEGINS),
    _event(triggers.SHOOTING_BEGINS, "his shooting phase begins"),
    _event(triggers.ROUND_BEGINS, "a round of his close combat begins"),
    _event(triggers.ROUND_ENDS, "a round of his close combat ends"),
    _event(triggers.TURN_ENDS, "his turn ends", triggers.SIDE_TURN_ENDS),
    _event(triggers.BATTLE_ENDS, "the battle ends", triggers.SIDE_FINISHES),
    _event(triggers.CHARGES, "his charge reaches its target", other="the target"),
    _event(triggers.IS_CHARGED, "he is charged", other="the charger"),
    _event(
        triggers.IS_ATTACKED,
        "he is attacked",
        other="the attacker",
        numbers={"hits": "The hits scored on him"},
    ),
    _event(triggers.WOUNDED, "he is wounded", other="the attacker"),
    _event(triggers.DOWNED, "he is knocked down or stunned", other="the attacker"),
    _event(triggers.FALLEN, "he is put out of action", other="the attacker"),
    _event(triggers.FELLS, "he puts a model out of action", other="the victim"),
    _event(triggers.FAILED_TEST, "he fails a test", other="whoever brought it on"),
)
