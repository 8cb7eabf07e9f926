"""What the verbs that drop, pass and destroy markers do in a battle."""

from math import dist

from wyrdhouse.battle.language.scope import GameScope
from wyrdhouse.battle.loot import carrying
from wyrdhouse.battle.loot.carrying import in_hand, kind_of, loose_markers, room_for
from wyrdhouse.battle.markers import ALL_ARE_KNOWN, MARKER, MarkerKind
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.progress import Marker
from wyrdhouse.rules.language import battle_effects


def may_carry(scope: GameScope, model: Model, kind: MarkerKind) -> bool:
    is_allowed = kind.carried is None or scope.about(model).holds(kind.carried.by)
    return is_allowed and room_for(scope.game, model, kind)


def _carried(scope: GameScope, model: Model, word: str) -> list[Marker]:
    return in_hand(scope.game, model, None if word == battle_effects.ALL_MARKERS else word)


def drop(scope: GameScope, verb: battle_effects.DropMarkers, model: Model) -> None:
    if markers := _carried(scope, model, verb.drop):
        most = max(0, scope.amount(verb.number, text="how many?")) if verb.number else None
        carrying.drop(scope.game, model, markers[:most])


def hand_over(scope: GameScope, verb: battle_effects.HandOver) -> None:
    game, giver = scope.game, scope.he
    taker = scope.other if scope.to is giver else scope.to
    if not (isinstance(giver, Model) and isinstance(taker, Model) and taker.present):
        return
    is_all, markers = (
        verb.hand_over == battle_effects.ALL_MARKERS,
        _carried(scope, giver, verb.hand_over),
    )
    for marker in markers if is_all else markers[:1]:
        kind = kind_of(game, marker)
        if is_all and not (kind.carried and kind.carried.passed):
            continue
        if taker.standing and may_carry(scope, taker, kind):
            carrying.pick_up(game, taker, marker)
        else:
            scope.say(f"{taker.name} cannot take {kind.noun}.")


def destroy(scope: GameScope, verb: battle_effects.DestroyMarkers) -> None:
    game = scope.game
    if verb.every:
        markers = game.markers(verb.destroy)
        ALL_ARE_KNOWN.of(verb.destroy).set(game.progress, 1)
    else:
        markers = _within_his_reach(scope, verb.destroy)[:1]
    carrying.destroy(game, markers)
    if markers or verb.every:
        name = game.rules.get(MARKER, verb.destroy).name
        scope.say(f"{name}: {'all are' if verb.every else 'one is'} removed.")


def _within_his_reach(scope: GameScope, kind: str) -> list[Marker]:
    """Return those that he or his warband carries, and then the loose ones, the nearest first."""
    game, models = scope.game, scope.models_of(scope.to)
    loose = loose_markers(game, kind)
    if models:
        loose.sort(key=lambda marker: dist(marker.at, models[0].at))
    return [*(marker for model in models for marker in in_hand(game, model, kind)), *loose]
