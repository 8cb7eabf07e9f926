"""Traits that act on those near their holder."""

from typing import TYPE_CHECKING, Literal

from pydantic import NonNegativeFloat

from wyrdhouse.battle.model import THE_BATTLE, Model, Timed
from wyrdhouse.memo import clearable_cache
from wyrdhouse.rules import ALWAYS, Kind, Ref, Trait, When
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.warband.roster import Held
from wyrdhouse.warband.sheet import Sheet, gear_refs

if TYPE_CHECKING:
    from wyrdhouse.battle.game import Game


class Aura(Trait):
    """Those in range hold `gives`, as judged at the start of each step of the turn."""

    gives: Ref
    range: NonNegativeFloat
    to: Literal["friends", "enemies", "everyone"] = "friends"
    himself: bool = False
    affects: When = ALWAYS
    """Of whoever is in range."""
    works: When = ALWAYS
    """Of the holder."""


AURA = Kind("aura", Aura)


@per_ruleset(1024, clearable_cache)
def auras_of(sheet: Sheet, gained: tuple[str, ...]) -> tuple[Aura, ...]:
    gear = (ref for each, _ in sheet.items for ref in gear_refs(each))
    held = sheet.rules.trait_set((*sheet.band.shared_refs, *sheet.personal_refs, *gear, *gained))
    return tuple(trait for trait in dict.fromkeys(held.traits) if isinstance(trait, Aura))


def spread_auras(game: "Game") -> None:
    due: dict[Model, dict[str, str]] = {}
    for holder in game.present:
        for aura in holder.auras:
            if aura.works.holds(holder.facts):
                for model in _reached(game, holder, aura):
                    due.setdefault(model, {}).setdefault(aura.gives, holder.id)
    for model in game.present:
        if model.timed or model in due:
            _hold(game, model, due.get(model, {}))


def _reached(game: "Game", holder: Model, aura: Aura) -> list[Model]:
    friends = game.friends(holder) if aura.to != "enemies" else []
    enemies = game.enemies(holder) if aura.to != "friends" else []
    itself = [holder] if aura.himself else []
    near = game.within(holder, aura.range, (*friends, *enemies), aura.to)
    return [model for model in (*itself, *near) if aura.affects.holds(model.facts)]


def _hold(game: "Game", model: Model, sources: dict[str, str]) -> None:
    if sources.keys() != {timed.held.ref for timed in model.timed if timed.from_aura}:
        given = (
            Timed(Held(ref=ref), THE_BATTLE, source, from_aura=True)
            for ref, source in sources.items()
        )
        model.timed = (*(timed for timed in model.timed if not timed.from_aura), *given)
        game.refit(model)
