"""Passions that take a warrior in mid-battle."""

from wyrdhouse.battle.game import Game
from wyrdhouse.battle.harm import hit
from wyrdhouse.battle.model import THIS_TURN
from wyrdhouse.battle.triggers import FELLS, TRAIT_ENDS, TURN_BEGINS, Moment
from wyrdhouse.combat import Hit
from wyrdhouse.dice import D3

FRENZY = "ability.frenzy"
HUNGER = "condition.black-hunger"


@FELLS.handler
def bloodgreed(moment: Moment[Game]) -> None:
    game, model = moment.game, moment.model
    if model.posture.frenzied or not all(foe.state.out for foe in game.foes(model)):
        return
    if moment.dice.test(4, moment.why("bloodgreed", "frenzied on 4+")):
        game.give(model, FRENZY)
        game.say("frenzy", f"The blood sends {model.name} into a frenzy.", model)


@TURN_BEGINS.handler
def drink(moment: Moment[Game]) -> None:
    game, model = moment.game, moment.model
    if not model.steady:
        return
    die = moment.dice.d6(moment.why("drunken", "stupid on 1, frenzied on 6"))
    if die == 1:
        game.give(model, "condition.dead-drunk", THIS_TURN)
    elif die == 6:
        game.give(model, FRENZY, THIS_TURN)
        game.say("frenzy", f"The drink sends {model.name} into a frenzy.", model)


@TURN_BEGINS.handler
def call_the_hunger(moment: Moment[Game]) -> None:
    game, model = moment.game, moment.model
    why = moment.why("black-hunger", "give in to the Black Hunger?")
    if model.steady and game.confirm(model.side, why, model, usual=False):
        game.give(model, HUNGER, THIS_TURN)
        game.say("frenzy", f"The Black Hunger takes {model.name}.", model)


@TRAIT_ENDS.handler
def pay_for_the_hunger(moment: Moment[Game]) -> None:
    if moment.about == HUNGER and moment.model.present:
        hits = moment.dice.roll(D3, moment.why("hunger-hits", "hits from the Black Hunger"))
        hit(moment.game, moment.model, Hit(3, "Black Hunger", hits, saves=False))
