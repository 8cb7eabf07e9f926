"""These rules apply to the Restless Dead in battle."""

from wyrdhouse.battle import triggers
from wyrdhouse.battle.form import SITS_OUT_WITH
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.harm import put_down
from wyrdhouse.battle.morale import passes
from wyrdhouse.battle.triggers import Event, WoundEvent
from wyrdhouse.battle.variables import Variable
from wyrdhouse.combat import OUT_OF_ACTION
from wyrdhouse.dice import Option
from wyrdhouse.warband.sheet import Band, Sheet

_BOMB = Variable("corpse-bomb", "", "The wizard who has made this Zombie his Corpse Bomb")


def _makers(band: Band) -> dict[str, str]:
    """Map each construct's id to its maker's. The leader made the first, and another the next."""
    wizards = [each for each in band.sheets if "is.animator" in each.facts]
    wizards.sort(key=lambda each: not each.is_leader)
    made = (each for each in band.sheets if "has.animated-construct" in each.facts)
    return {a.warrior.id: b.warrior.id for a, b in zip(made, wizards, strict=False)}


@SITS_OUT_WITH.handler
def needs_its_maker(construct_and_fit: tuple[Sheet, tuple[Sheet, ...]], sits_out: bool) -> bool:
    construct, fit = construct_and_fit
    maker = _makers(construct.band).get(construct.warrior.id)
    return sits_out or all(each.warrior.id != maker for each in fit)


@triggers.WOUNDED.handler
def check_construct_control(event: WoundEvent) -> None:
    game, maker = event.game, event.model
    makers = _makers(game.bands[maker.warband])
    for construct in game.models.members(maker.warband):
        if construct.present and makers.get(construct.warrior) == maker.warrior:
            own = maker.fighter.sheet.profile.Ld
            if not all(passes(game, maker, "leadership", value=own) for _ in range(event.wounds)):
                put_down(game, construct, OUT_OF_ACTION)


@triggers.MUSTERS.handler
def choose_corpse_bomb(event: Event[Game]) -> None:
    game, side = event.game, event.model.warband
    zombies = [m for m in game.models.members(side) if "is.zombie" in m.facts and not m.guest]
    if zombies and not any(map(_BOMB.get, zombies)):
        why = event.why("corpse-bomb", "which Zombie is the Corpse Bomb?")
        options = [Option(each.id, each.name, each) for each in zombies]
        bomb = game.choose(side, why, [*options, Option("none", "None", None)], event.model)
        if bomb:
            _BOMB.set(bomb, event.model.id)
            game.say("secret", f"{bomb.name} is the Corpse Bomb.", bomb, secret=side)


def _burst(event: Event[Game]) -> None:
    """The choice is a secret, which a condition on his card would give away."""
    if event.model.present and _BOMB.pop(event.model):
        event.game.give(event.model, "condition.bursting")


burst_on_charging = triggers.CHARGES.handler(_burst, 20)
burst_when_charged = triggers.IS_CHARGED.handler(_burst, 20)
