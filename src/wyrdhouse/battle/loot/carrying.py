"""Who carries which markers: taking them up, dropping them, and taking them off the table."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from wyrdhouse.battle.event import Event, ModelTrigger
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.markers import (
    CANNOT_CARRY,
    CARRIES,
    MARKER,
    MAY_HAND_OVER,
    MarkerKind,
    Mishap,
)
from wyrdhouse.battle.model import Model, Presence
from wyrdhouse.battle.progress import Marker
from wyrdhouse.battle.version_1.terms import FORMER_TERMS, former_terms
from wyrdhouse.rules import Hook


@dataclass(frozen=True)
class MarkerEvent(Event[Game]):
    marker: str
    """The id of its kind."""
    giver: Model | None = None
    """He had it before."""


PICKS_UP = ModelTrigger("picks-up", "He has taken a `marker`, perhaps from a `giver`", MarkerEvent)
DROPS = ModelTrigger("drops", "He has dropped a `marker`", MarkerEvent)
SECURES = ModelTrigger("secures", "He has taken a `marker` off the table", MarkerEvent)
SETS_OFF = Hook[MarkerEvent, bool]("sets-off", "Whether a `marker` that he has come near acts")


def kind_of(game: Game, marker: Marker) -> MarkerKind:
    return game.rules.get(MARKER, marker.kind)


def is_meant_for(game: Game, marker: Marker, side: str) -> bool:
    """Tell whether a side's models may use it, as far as who placed it can say."""
    is_own = marker.owner in game.progress.camp(side)
    return kind_of(game, marker).affects in ("anyone", "friends" if is_own else "enemies")


def loose_markers(game: Game, kind: str | None = None) -> list[Marker]:
    """Return the markers that lie on the table."""
    return [marker for marker in game.markers(kind) if marker.carrier is None]


def in_hand(game: Game, model: Model, kind: str | None = None) -> list[Marker]:
    """Return the markers that he carries, less any that he has secured."""
    return [marker for marker in game.markers(kind) if marker.carrier == model.id]


def is_kept(game: Game, marker: Marker) -> bool:
    """Tell whether somebody has it, on the table or off."""
    if marker.carrier is None or marker.gone:
        return marker.secured
    return not _is_abandoned(game, marker, game.models[marker.carrier])


def count_loose(game: Game, kind: MarkerKind) -> int:
    """Count those that nobody has, with any that one who has gone must leave behind."""
    return sum(not is_kept(game, marker) for marker in game.markers(kind.id))


def _is_abandoned(game: Game, marker: Marker, carrier: Model) -> bool:
    if carrier.presence in (Presence.FLED, Presence.LEFT):
        return kind_of(game, marker).is_dropped_if(Mishap.LEAVES)
    return carrier.presence is Presence.FALLEN


def room_for(game: Game, model: Model, kind: MarkerKind) -> bool:
    """Tell whether he has the hands for one more."""
    most = kind.carried.most if kind.carried else None
    is_laden = most is not None and len(in_hand(game, model, kind.id)) >= most
    return not (is_laden or model.value(CANNOT_CARRY))


def pick_up(game: Game, model: Model, marker: Marker) -> None:
    """Put it in his hands, from the table or from whoever has it."""
    former, kind = game.models.get(marker.carrier or ""), kind_of(game, marker)
    marker.carrier, marker.building = model.id, None
    for each in filter(None, (former, model)):
        review_load(game, each)
    deed = f"takes {kind.noun} from {former.name}" if former else f"picks up {kind.noun}"
    game.say("pick-up", f"{model.name} {deed}.", model)
    game.fire(PICKS_UP, model, kind.id, former)


def drop(game: Game, model: Model, markers: Sequence[Marker]) -> None:
    """Leave those markers of his where he is."""
    for marker in markers:
        marker.carrier, marker.at = None, model.at
    _part_with(game, model, markers, "drops {}", DROPS)


def drop_if(game: Game, model: Model, mishap: Mishap) -> None:
    """Have him drop whatever such a mishap makes him drop."""
    carried = in_hand(game, model)
    drop(game, model, [each for each in carried if kind_of(game, each).is_dropped_if(mishap)])


def drop_abandoned(game: Game) -> None:
    """No event comes when a model flees the table, so what he must leave is found afterwards."""
    for marker in game.markers():
        if (carrier := game.models.get(marker.carrier or "")) and not is_kept(game, marker):
            drop(game, carrier, [marker])


def carry_off(game: Game, model: Model) -> None:
    """Secure all that he carries. Call this as he leaves the table by an exit."""
    markers = in_hand(game, model)
    for marker in markers:
        marker.secured = marker.gone = True
    _part_with(game, model, markers, "takes {} off the table", SECURES)


def destroy(game: Game, markers: Iterable[Marker]) -> None:
    for marker in markers:
        marker.gone = True
        if marker.carrier:
            review_load(game, game.models[marker.carrier])


def _part_with(
    game: Game,
    model: Model,
    markers: Sequence[Marker],
    deed: str,
    trigger: ModelTrigger[MarkerEvent, ...],
) -> None:
    if not markers:
        return
    review_load(game, model)
    for kind, count in Counter(kind_of(game, marker) for marker in markers).items():
        what = f"{kind.noun} ×{count}" if count > 1 else kind.noun
        game.say("drop", f"{model.name} {deed.format(what)}.", model)
    for marker in markers:
        game.fire(trigger, model, marker.kind)


def review_load(game: Game, model: Model) -> None:
    """Bring his terms, and the traits that markers give him, up to date with what he carries."""
    his = [each for each in game.progress.markers if each.carrier == model.id]
    kinds = {kind_of(game, each) for each in his if each.secured or not each.gone}
    now = {term for kind in kinds for term in CARRIES.about(kind)}
    now |= {MAY_HAND_OVER.id for kind in kinds if kind.carried and kind.carried.passed}
    derived = (MAY_HAND_OVER.id, *FORMER_TERMS)
    was = {mark for mark in model.state.marks if mark.startswith(CARRIES.of("")) or mark in derived}
    now |= former_terms(model.state.marks - was | now)
    model.state = model.state.unmarked(*was).marked(*now)
    for term in now & FORMER_TERMS.keys():
        for lasts_as in FORMER_TERMS[term] & model.marks_until.keys():
            model.marks_until[term] = model.marks_until[lasts_as]
    for kind in dict.fromkeys(kind_of(game, each) for each in game.progress.markers):
        if gift := kind.carried and kind.carried.gives:
            is_due = any(each.carried and each.carried.gives == gift for each in kinds)
            given = [t for t in model.timed if t.held.ref == gift and t.source == model.id]
            if is_due and not given:
                game.give(model, gift, source=model)
            elif not is_due:
                game.take(model, *given)
    game.read_numbers()
