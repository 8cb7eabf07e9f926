"""What a marker does to a model who comes near it, searches it or picks it up, on either table."""

from collections.abc import Iterator

from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.language.loot import may_carry
from wyrdhouse.battle.language.running import scope_of
from wyrdhouse.battle.loot.carrying import (
    SETS_OFF,
    MarkerEvent,
    is_meant_for,
    kind_of,
    loose_markers,
    pick_up,
)
from wyrdhouse.battle.loot.holding import is_at
from wyrdhouse.battle.markers import PLACER, Approach, Effort, MarkerKind, Searching
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.progress import Marker
from wyrdhouse.rules.language.verb import perform


def lying_in_wait(game: Game, model: Model) -> Iterator[tuple[Marker, MarkerKind]]:
    """Yield the markers that he might set off, as far as whose they are can say."""
    for marker in loose_markers(game):
        kind, is_for_him = kind_of(game, marker), is_meant_for(game, marker, model.side)
        if kind.do and is_for_him and PLACER.of(marker.id).get(game.progress) != model.id:
            yield marker, kind


def set_off(game: Game, model: Model, marker: Marker, kind: MarkerKind) -> None:
    def act() -> None:
        placer = game.models.get(PLACER.of(marker.id).get(game.progress))
        scope = scope_of(game, kind, model, placer)
        if scope.holds(kind.when) and game.allows(SETS_OFF, MarkerEvent(game, model, kind.id)):
            marker.gone = not kind.stays
            game.say("marker", f"{model.name} comes upon a marker: {kind.name}.", model)
            perform(kind.do, scope)

    game.log.under(game.rules.source(f"{kind.ref}.do"), act)


def may_search(game: Game, model: Model, kind: MarkerKind) -> bool:
    if kind.search is None or model.guest:
        return False
    return scope_of(game, kind, model).holds(kind.search.by)


def may_pick_up(game: Game, model: Model, kind: MarkerKind) -> bool:
    if kind.carried is None or model.guest:
        return False
    return may_carry(scope_of(game, kind, model), model, kind)


def search(game: Game, model: Model, marker: Marker, *, is_last: bool) -> None:
    kind = kind_of(game, marker)

    def act(searching: Searching) -> None:
        marker.gone = not searching.again
        game.say("search", f"{model.name} searches {kind.noun}.", model)
        verbs = searching.last if is_last and searching.last else searching.do
        perform(verbs, scope_of(game, kind, model))

    game.log.under(game.rules.source(f"{kind.ref}.search"), act, kind.search)


def use_what_is_here(battle: Battle, model: Model, effort: Effort) -> None:
    """Have him search one marker that he has reached, and pick up all that he may."""

    def reaches(marker: Marker, way: Approach | None) -> bool:
        is_free = model.steady and not (battle.over or marker.gone or marker.carrier)
        is_free = is_free and is_meant_for(battle, marker, model.side)
        return way is not None and is_free and is_at(battle, model, marker, way.within)

    for marker in loose_markers(battle):
        kind = kind_of(battle, marker)
        is_due = kind.search and kind.search.takes is effort and reaches(marker, kind.search)
        if is_due and may_search(battle, model, kind):
            search(battle, model, marker, is_last=len(battle.markers(kind.id)) == 1)
            break
    for marker in loose_markers(battle):
        kind = kind_of(battle, marker)
        # One who has stood up on what he dropped need not move to reach it.
        is_underfoot = effort is Effort.A_TURN and marker.at == model.at
        is_enough = kind.carried and (effort is kind.carried.takes or is_underfoot)
        if is_enough and reaches(marker, kind.carried) and may_pick_up(battle, model, kind):
            pick_up(battle, model, marker)
