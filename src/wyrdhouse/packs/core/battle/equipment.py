"""What items do on the table."""

from wyrdhouse.battle.game import Game
from wyrdhouse.battle.item_use import note_use
from wyrdhouse.battle.triggers import HAS_SHOT, MUSTERS, Event, ShotEvent
from wyrdhouse.combat.stats import INITIATIVE_DIE
from wyrdhouse.dice import Roll
from wyrdhouse.rules import Stat

THROWN_NETS = Stat("net-range", "Inches that he can throw a net")

_TAKEN_BEFOREHAND = frozenset({"drug", "poison", "powder"})


@MUSTERS.handler
def take_beforehand(event: Event[Game]) -> None:
    game, model = event.game, event.model
    for _, item in model.fighter.sheet.items:
        if item.tags & _TAKEN_BEFOREHAND:
            game.say("item", f"{model.name} uses {item.name}.", model)
            note_use(game, model, item.ref)
    if (sides := model.value(INITIATIVE_DIE)) > 1:
        gained = event.dice.roll(Roll(1, sides), event.why("initiative-die", "Initiative gained"))
        game.give(model, "condition.quickened", boosts={"I": gained})


@HAS_SHOT.handler
def use_up_missile(event: ShotEvent) -> None:
    item = event.game.rules.entry(event.weapon)
    if item and "one-use" in item.tags:
        note_use(event.game, event.model, item.ref)
