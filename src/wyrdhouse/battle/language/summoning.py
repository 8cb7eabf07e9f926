"""Bringing on models who are on no roster: by the verb `summon`, and as a scenario begins."""

from collections.abc import Sequence
from dataclasses import replace
from string import digits

from wyrdhouse.battle.game import Game
from wyrdhouse.battle.language.scope import GameScope
from wyrdhouse.battle.model import Model, Presence
from wyrdhouse.battle.progress import Side
from wyrdhouse.battle.report import NEUTRAL
from wyrdhouse.battle.space import Zone
from wyrdhouse.battle.triggers import APPEARS
from wyrdhouse.rules.language.battle_effects import NEUTRAL_SIDE, OWN_SIDE, Summon
from wyrdhouse.rules.language.fields import ONE
from wyrdhouse.rules.limits import MOST_SUMMONED
from wyrdhouse.rules.regions import ANYWHERE, near
from wyrdhouse.warband.effects import Gain
from wyrdhouse.warband.items import Item
from wyrdhouse.warband.lists import WARRIOR
from wyrdhouse.warband.recruiting import new_recruit, starting_picks
from wyrdhouse.warband.roster import Gear, HeldTrait, Warrior
from wyrdhouse.warband.sheet import Sheet

SUMMONED = "condition.summoned"


def summon(scope: GameScope, verb: Summon) -> None:
    game, own = scope.game, scope.side_of(scope.to)
    if scope.is_banned(WARRIOR.ref(verb.summon)):
        return
    if verb.side in ("", OWN_SIDE, NEUTRAL_SIDE):
        _summon_for(scope, verb, game.progress.neutrals if verb.side == NEUTRAL_SIDE else own)
        return
    borrowers = [side for side in game.sides.values() if side.role == verb.side and not side.rout]
    for side in borrowers:
        is_from_him = isinstance(scope.to, Model)
        _summon_for(scope if is_from_him else replace(scope, to=side), verb, side)
    if not borrowers:
        scope.say(f"{scope.label.text}: nobody comes, as no warband is the {verb.side}.")


def _summon_for(scope: GameScope, verb: Summon, side: Side) -> None:
    """Every question comes before the first model, so that a skipped prompt strands nobody."""
    game = scope.game
    count = scope.how_many(verb.number, text="how many come?")
    inches = scope.amount(verb.within, text="how near?")
    room = max(0, MOST_SUMMONED - sum(bool(model.guest) for model in game.models.values()))
    if count > room:
        scope.say(f"{scope.label.text}: a battle has room for {MOST_SUMMONED} summoned models.")
    guests = [_guest(scope, verb, side, name) for name in _names(game, verb, min(count, room))]
    if not guests:
        return
    is_nobodys = side.id == NEUTRAL and scope.to in (side, game.progress)
    host = None if is_nobodys else next(iter(scope.models_of(scope.to)), None)
    is_deploying = not (host and host.presence is not Presence.WAITING)
    region = verb.at or (near("centre", inches) if is_deploying and side.id == NEUTRAL else None)
    zone = scope.bearings.zone(region) if region else None
    models = [game.bands.recruit(side.id, each, each.name, guest=True) for each in guests]
    if zone:
        _place(scope, verb, side, models, zone)
    for model in models:
        model.is_lent = bool(verb.side) or game.rules.get(WARRIOR, verb.summon).unlisted
        if not zone and host and not is_deploying:
            game.space.place_near(model, host, max(1, inches), "appear", f"{model.name} appears.")
        elif not zone:
            scope.say(f"{model.name} joins {side.name}.")
    game.read_numbers()
    for model in models:
        game.fire(APPEARS, model, scope.he if isinstance(scope.he, Model) else None)


def _place(scope: GameScope, verb: Summon, side: Side, models: list[Model], zone: Zone) -> None:
    space, zones = scope.game.space, (zone, scope.bearings.zone(ANYWHERE))
    if not verb.together:
        space.place_in(side.id, models, *zones)
        return
    space.place_in(side.id, models[:1], *zones)
    around = Zone.around(models[0], verb.together)
    beside = Zone(around.text, lambda table, at: around.holds(table, at) and zone.holds(table, at))
    space.place_in(side.id, models[1:], beside, *zones)


def _names(game: Game, verb: Summon, count: int) -> Sequence[str]:
    """They are numbered, except the first of a neutral or lent sort that comes singly."""
    name = verb.called or game.rules.get(WARRIOR, verb.summon).name
    earlier = sum(
        model.guest is not None and name in (model.name, model.name.rstrip(digits).rstrip())
        for model in game.models.values()
    )
    if count == 1 and verb.number == ONE and (verb.side or verb.called) and not earlier:
        return [name]
    return [f"{name} {earlier + number}" for number in range(1, count + 1)]


def _guest(scope: GameScope, verb: Summon, side: Side, name: str) -> Warrior:
    game, band = scope.game, scope.game.bands[side.id]
    kind = game.rules.get(WARRIOR, verb.summon)
    entries = {ref: game.rules.entry(ref) for ref in verb.with_}
    items = [entry for ref in verb.with_ if isinstance(entry := entries[ref], Item)]
    refs = [ref for ref in verb.with_ if not isinstance(entries[ref], Item)]
    refs += [] if verb.counted or side.id == NEUTRAL else [SUMMONED]
    gear, traits = [Gear(item=each.id) for each in items], [HeldTrait(ref=ref) for ref in refs]
    recruit = new_recruit(band, kind, name=name, gear=gear, traits=traits)
    recruit = recruit.but(id=f"summoned-{kind.id}")
    picks = starting_picks(Sheet(band, recruit), *game.seats[side.id])
    learned = (each.trait for each in picks if isinstance(each, Gain))
    return recruit.but(traits=(*recruit.traits, *learned))
