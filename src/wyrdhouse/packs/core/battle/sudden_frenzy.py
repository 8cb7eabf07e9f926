"""Bloodgreed, drunkenness and the Black Hunger, which change a warrior in mid-battle."""

from wyrdhouse.battle.game import Game
from wyrdhouse.battle.harm import hit
from wyrdhouse.battle.model import THIS_TURN
from wyrdhouse.battle.triggers import FELLS, TRAIT_ENDS, TURN_BEGINS, Event, TraitEvent
from wyrdhouse.combat import Hit
from wyrdhouse.dice import D3

FRENZY = "ability.frenzy"
HUNGER = "condition.black-hunger"


@FELLS.handler
def bloodgreed(event: Event[Game]) -> None:
    game, model = event.game, event.model
    if model.effective.frenzied or not all(foe.state.out for foe in game.models.foes(model)):
        return
    if event.dice.test(4, event.why("bloodgreed", "frenzied on 4+")):
        game.give(model, FRENZY)
        game.say("frenzy", f"The blood sends {model.name} into a frenzy.", model)


@TURN_BEGINS.handler
def drink(event: Event[Game]) -> None:
    game, model = event.game, event.model
    if not model.steady:
        return
    die = event.dice.d6(event.why("drunken", "stupid on 1, frenzied on 6"))
    if die == 1:
        game.give(model, "condition.dead-drunk", THIS_TURN)
    elif die == 6:
        game.give(model, FRENZY, THIS_TURN)
        game.say("frenzy", f"The drink sends {model.name} into a frenzy.", model)


@TURN_BEGINS.handler
def call_the_hunger(event: Event[Game]) -> None:
    game, model = event.game, event.model
    why = event.why("black-hunger", "give in to the Black Hunger?")
    if model.steady and game.confirm(model.side, why, model, usual=False):
        game.give(model, HUNGER, THIS_TURN)
        game.say("frenzy", f"The Black Hunger takes {model.name}.", model)


@TRAIT_ENDS.handler
def pay_for_the_hunger(event: TraitEvent) -> None:
    if event.trait == HUNGER and event.model.present:
        hits = event.dice.roll(D3, event.why("hunger-hits", "hits from the Black Hunger"))
        hit(event.game, event.model, Hit(3, "Black Hunger", hits, saves=False))
