"""Spells that move a model, or put one on the table. At a real table the players do the moving."""

from math import dist

from wyrdhouse.battle import terms
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.deployment import choose_place_near
from wyrdhouse.battle.harm import hit
from wyrdhouse.battle.melee import DARES_CHARGE, make_contact
from wyrdhouse.battle.model import THIS_TURN, Model
from wyrdhouse.battle.movement import fall, relocate, travel
from wyrdhouse.battle.orders import give_orders
from wyrdhouse.battle.report import SPARED
from wyrdhouse.battle.table import Point, gap
from wyrdhouse.battle.triggers import HAS_MOVED, ChargeEvent
from wyrdhouse.combat import Hit
from wyrdhouse.combat.terms import CHARGING
from wyrdhouse.packs.core.battle.fleeing import break_away
from wyrdhouse.packs.core.magic.spell_cast import SpellCast
from wyrdhouse.warband.lists import WARRIOR, Rank
from wyrdhouse.warband.roster import HeldTrait, Warrior
from wyrdhouse.warband.spell_effects import Summons

COLLISION = Hit(3, "The collision")
_NEARLY = 0.1


def landing(battle: Battle, model: Model, target: Model) -> Point | None:
    others = [each for each in battle.models.present if each not in (model, target)]
    return next(iter(battle.table.contacts(target, model.radius, others, model.at)), None)


def swoop(casting: SpellCast, model: Model, target: Model) -> None:
    """A charge over anything. One who is fleeing takes a blow, and flees again."""
    game = casting.game
    if isinstance(game, Battle):
        at, start = landing(game, model, target), model.at
        if at is None or not game.apply(
            DARES_CHARGE, model, ChargeEvent(game, model, target), True
        ):
            casting.say(f"{model.name} stays where he is.", model)
            return
        game.models.disengage(model)
        game.place(model, at)
        game.say("swoop", f"{model.name} swoops on {target.name}.", model, target, path=(start, at))
        game.fire(HAS_MOVED, model, "swoop")
    if target.fleeing:
        model.mark(CHARGING)
        game.models.engage(model, target)
        break_away(game, target, model)
    else:
        make_contact(game, model, target)


def fly(casting: SpellCast, model: Model, inches: float) -> None:
    """Let him go over anything to a place within so many inches. He may name his own, and stay."""

    def carry(battle: Battle) -> None:
        if (to := choose_place_near(battle, model, model, inches)) != model.at:
            text = f'{model.name} is carried {dist(to, model.at):.0f}".'
            relocate(battle, model, to, "flight", text)

    casting.game.space.carry_out(model, f'{model.name} may move up to {inches:g}".', carry)


def move_again(casting: SpellCast, model: Model) -> None:
    game = casting.game
    casting.say(f"{model.name} may move again.", model)
    if isinstance(game, Battle):
        model.unmark(terms.MOVE_SPENT)
        for stage in ("charges", "moves"):
            give_orders(game, model.side, stage, [model])
        model.mark(terms.MOVE_SPENT, THIS_TURN)


def push(casting: SpellCast, model: Model, inches: int) -> None:
    """Straight away from the caster: off a ledge, or into whatever is behind him."""
    game, caster = casting.game, casting.caster
    if not isinstance(game, Battle):
        casting.say(f'{model.name} is thrown back {inches}".', model)
        return
    (x, y, z), table = model.at, game.table
    away = Point(2 * x - caster.at.x, 2 * y - caster.at.y, z)
    route = table.straight(model, away, inches, game.models.present)
    text = f'{model.name} is thrown back {route.length:.0f}".'
    if not travel(game, model, route, "pushed", text) or route.length > inches - _NEARLY:
        return
    struck = [
        m for m in game.models.present if m not in (model, caster) and gap(model, m) < _NEARLY
    ]
    if not struck and (drop := table.edge(model.at, model.radius + _NEARLY)):
        fall(game, model, drop.landing, drop.height)
    elif struck or min(table.board.from_edge(model.at)) > model.radius + _NEARLY:
        for each in (model, *struck[:1]):
            hit(game, each, COLLISION, caster if each.side != caster.side else None)


def raise_again(casting: SpellCast, model: Model, inches: float) -> None:
    model.state = model.fighter.fresh
    model.marks_until.clear()
    casting.game.note(SPARED, model)
    casting.game.space.place_near(
        model, casting.caster, inches, "appear", f"{model.name} rises again."
    )


def conjure(casting: SpellCast, type_id: str, name: str = "") -> Model:
    """A model who is on no roster, and waits off the table."""
    game, caster = casting.game, casting.caster
    name = name or f"Summoned {game.rules.get(WARRIOR, type_id).name}"
    warrior = Warrior(
        id=f"{caster.warrior}-summoned",
        name=name,
        type=type_id,
        rank=Rank.HENCHMAN,
        traits=(HeldTrait(ref="condition.summoned"),),
    )
    return game.bands.recruit(caster.side, warrior, name, guest=True)


def summon(casting: SpellCast, summons: Summons) -> None:
    kind = casting.game.rules.get(WARRIOR, summons.warrior)
    count = casting.dice.roll(summons.number, casting.why("summoned", "how many come"))
    for number in range(1, count + 1):
        model = conjure(casting, kind.id, f"Summoned {kind.name} {number}")
        casting.game.space.place_near(
            model, casting.caster, summons.within, "appear", f"{model.name} appears."
        )
