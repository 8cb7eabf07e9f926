"""Shadow counters. All are the same guest, and only a note, which no player sees, tells them apart.

The warriors whom they stand for wait off the table. The same actions are offered for every counter,
so that not even the number of questions put to their owner gives one away.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil

from wyrdhouse.battle import terms
from wyrdhouse.battle.actions import Action, ActionHandler, ActionKind, Forecast
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import THIS_TURN, Model, Presence
from wyrdhouse.battle.movement import room_near
from wyrdhouse.battle.orders import give_orders
from wyrdhouse.battle.tracker.buttons import ReportButton, SideButton
from wyrdhouse.battle.triggers import (
    BATTLE_BEGINS,
    DOWNED,
    FALLEN,
    HAS_MOVED,
    WOUNDED,
    Event,
    SideEvent,
)
from wyrdhouse.combat.terms import MOVED, RAN
from wyrdhouse.dice import Roll, RollLabel
from wyrdhouse.packs.core.scenarios import roles
from wyrdhouse.packs.sewers.footing import FOOTING
from wyrdhouse.rules import Count
from wyrdhouse.warband.lists import Rank
from wyrdhouse.warband.profile import Profile
from wyrdhouse.warband.roster import HeldTrait, Warrior

DECOYS = Count("decoys", "Decoy counters for each model of a warband that starts as shadows")

SHADOW = Warrior(
    id="shadow",
    name="Shadow",
    type="",
    rank=Rank.HENCHMAN,
    profile=Profile(M=5, WS=0, BS=0, S=0, T=0, W=1, I=0, A=0, Ld=0),
    traits=(HeldTrait(ref="condition.shadow"),),
)

_FACE, _WARRIOR, _REVEALED = "shadow-face", "warrior", "revealed"
_STRIKING_DISTANCE = 8
"""A player is told that a counter is worth turning over this near to an enemy."""


def make_counters(battle: Battle, side: str) -> list[Model]:
    """The counters, shuffled. Only their owner learns which are real."""
    warriors = len(_unrevealed(battle, side))
    count = warriors + ceil(warriors * battle.bands.tally(side, DECOYS).exact)
    counters = [
        battle.bands.recruit(side, SHADOW, f"Shadow {n + 1}", guest=True) for n in range(count)
    ]
    decoys = list(counters)
    for _ in range(warriors):
        real = _at_random(battle, side, decoys, RollLabel("shuffle", "Shuffling the counters"))
        real.notes[_FACE] = _WARRIOR
        decoys.remove(real)
    names = ", ".join(counter.name for counter in decoys) or "none"
    battle.say(
        "shadows", f"Known only to {battle.sides[side].name}, the decoys: {names}.", secret=side
    )
    return counters


def _unrevealed(game: Game, side: str) -> list[Model]:
    waiting = (model for model in game.models.members(side) if model.presence is Presence.WAITING)
    return [model for model in waiting if not _is_shadow(model)]


def _is_shadow(model: Model) -> bool:
    return model.guest is not None and model.warrior == SHADOW.id


def _at_random(game: Game, side: str, models: Sequence[Model], why: RollLabel) -> Model:
    if len(models) == 1:
        return models[0]
    return models[game.seats[side].dice.roll(Roll(1, len(models)), why) - 1]


def turn_over(battle: Battle, counter: Model, cause: str) -> Model | None:
    """The warrior who takes its place, unless it was a decoy."""
    battle.models.remove(counter, Presence.LEFT)
    lurking = _unrevealed(battle, counter.warband)
    if counter.notes.pop(_FACE, "") != _WARRIOR or not lurking:
        battle.say("decoy", f"{cause}: it is a decoy.", counter)
        return None
    model = _at_random(battle, counter.warband, lurking, RollLabel("revealed", "Who the shadow is"))
    battle.place(model, room_near(battle, model, counter.at))
    model.heading = counter.heading
    for term, until in ((terms.MOVE_SPENT, THIS_TURN), (MOVED, None), (RAN, None)):
        if counter.marked(term):
            model.mark(term, until)
    battle.give(model, "condition.just-revealed", THIS_TURN)
    battle.say("revealed", f"{cause}: it is {model.name}.", model)
    return model


def _look_around(event: Event[Game]) -> None:
    battle, model = event.game, event.model
    if not (isinstance(battle, Battle) and model.present):
        return
    for enemy in battle.models.enemies(model):
        counter, watcher = (model, enemy) if _is_shadow(model) else (enemy, model)
        is_awake = not watcher.marked(terms.SENSELESS)
        if _is_shadow(counter) and counter.present and is_awake and battle.sight(watcher, counter):
            turn_over(battle, counter, f"{watcher.name} spots {counter.name}")


spot_after_deployment = BATTLE_BEGINS.handler(_look_around, 10)
spot_after_move = HAS_MOVED.handler(_look_around)


def _turn_over_for_harm(event: Event[Game]) -> None:
    battle, counter = event.game, event.model
    if isinstance(battle, Battle) and counter.presence is not Presence.LEFT:
        turn_over(battle, counter, f"{counter.name} is flushed out")


turn_over_when_hurt = WOUNDED.handler(_turn_over_for_harm)
turn_over_when_down = DOWNED.handler(_turn_over_for_harm, -10)
turn_over_when_out = FALLEN.handler(_turn_over_for_harm, -10)


def _offer_pounce(battle: Battle, counter: Model, kind: ActionKind) -> Iterator[Action]:
    near = battle.space.within(counter, _STRIKING_DISTANCE, battle.models.enemies(counter))
    is_worth_it = _FACE in counter.notes and any(battle.sight(counter, foe) for foe in near)
    yield Action(kind, counter, forecast=Forecast(worth=0.5 if is_worth_it else 0))


def _pounce(battle: Battle, action: Action) -> None:
    counter = action.model
    if model := turn_over(battle, counter, f"{counter.name} springs out"):
        give_orders(battle, model.side, action.kind.stage, [model])


POUNCE = ActionHandler(_offer_pounce, _pounce)


@FOOTING.handler_at(20)
def offer_to_turn_over(
    event: SideEvent[Game], buttons: tuple[SideButton, ...]
) -> tuple[SideButton, ...]:
    """At a real table the counters are the players' own, and only the warrior is drawn."""
    game = event.game
    members = game.models.members(roles.defender(game)) if roles.are_assigned(game) else ()
    hidden = [model for model in members if model.present and _REVEALED not in model.notes]
    if not hidden:
        return buttons
    draw = partial(_draw_warrior, game, hidden)
    return (
        *buttons,
        ReportButton("reveal", "Turn over a Shadow that is no decoy", lambda _: draw()),
    )


def _draw_warrior(game: Game, hidden: Sequence[Model]) -> None:
    names = ", ".join(f"{number} {model.name}" for number, model in enumerate(hidden, 1))
    model = _at_random(game, hidden[0].side, hidden, RollLabel("revealed", f"Who it is: {names}"))
    model.notes[_REVEALED] = ""
    game.give(model, "condition.just-revealed", THIS_TURN)
    game.say("revealed", f"The shadow is {model.name}.", model)
