"""The Forbidden Rite: a store of points to add to casting rolls."""

from wyrdhouse.battle.game import Game
from wyrdhouse.battle.triggers import MUSTERS, Event
from wyrdhouse.battle.variables import Variable
from wyrdhouse.dice import Option, Roll
from wyrdhouse.packs.core.magic.enchantments import EASES_CASTING
from wyrdhouse.packs.core.magic.spell_cast import SpellCast

POWER = Roll(1, 3, plus=1)
_LEFT = Variable("rite-points", 0, "The points of the Forbidden Rite that he has yet to spend")
_GOOD_ODDS = 7


@MUSTERS.handler
def gather_power(event: Event[Game]) -> None:
    model = event.model
    points = event.dice.roll(POWER, event.why("rite", "the Forbidden Rite"))
    _LEFT.set(model, points)
    event.game.say("spell", f"The Forbidden Rite gives {model.name} {points} points.", model)


@EASES_CASTING.handler
def spend_power(casting: SpellCast, easier: int) -> int:
    """Ask how many points he spends. By default, the player lowers the roll to 7."""
    caster, difficulty = casting.caster, casting.spell.difficulty
    left = _LEFT.get(caster)
    if not (left and difficulty):
        return easier
    amounts = sorted(range(left + 1), key=lambda n: abs(difficulty - easier - n - _GOOD_ODDS))
    options = [Option(str(amount), f"+{amount}", amount) for amount in amounts]
    why = casting.why("rite-points", "how many points of the rite?")
    if spent := casting.game.choose(caster.side, why, options, caster):
        _LEFT.add(caster, -spent)
        casting.say(f"{caster.name} draws +{spent} from the Forbidden Rite.")
    return easier + spent
