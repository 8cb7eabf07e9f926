"""Spells that move a model, or put one on the table. At a real table the players do the moving."""

from wyrdhouse.battle import terms
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.harm import hit
from wyrdhouse.battle.melee import DARES_CHARGE, make_contact
from wyrdhouse.battle.model import THIS_TURN, Model
from wyrdhouse.battle.orders import give_orders
from wyrdhouse.battle.report import SPARED
from wyrdhouse.battle.space import Move, Obstacle
from wyrdhouse.battle.table import Point
from wyrdhouse.battle.triggers import HAS_MOVED, ChargeEvent
from wyrdhouse.combat.terms import CHARGING
from wyrdhouse.packs.core.battle.fleeing import break_away
from wyrdhouse.packs.core.battle.heights import fall_off
from wyrdhouse.packs.core.battle.pushing import COLLISION
from wyrdhouse.packs.core.magic.spell_cast import SpellCast
from wyrdhouse.warband.lists import WARRIOR, Rank
from wyrdhouse.warband.roster import HeldTrait, Warrior
from wyrdhouse.warband.spell_effects import Summons


def landing(battle: Battle, model: Model, target: Model) -> Point | None:
    others = [each for each in battle.models.present if each not in (model, target)]
    return next(battle.table.contacts(target, model.radius, others, model.at), None)


def swoop(casting: SpellCast, model: Model, target: Model) -> None:
    """Have him charge over anything. A target who is fleeing takes a blow, and flees again."""
    game = casting.game

    def land(battle: Battle) -> None:
        path = model.at, landing(battle, model, target) or model.at
        battle.place(model, path[1])
        battle.say("swoop", f"{model.name} swoops on {target.name}.", model, target, path=path)
        battle.fire(HAS_MOVED, model, "swoop")

    if not game.apply(DARES_CHARGE, model, ChargeEvent(game, model, target), True):
        casting.say(f"{model.name} stays where he is.", model)
        return
    game.models.disengage(model)
    game.space.carry_out(model, f"Place {model.name} in base contact with {target.name}.", land)
    if target.fleeing:
        model.mark(CHARGING)
        game.models.engage(model, target)
        break_away(game, target, model)
    else:
        make_contact(game, model, target)


def move_again(casting: SpellCast, model: Model) -> None:
    def give_him_orders(battle: Battle) -> None:
        casting.say(text, model)
        model.unmark(terms.MOVE_SPENT)
        for stage in ("charges", "moves"):
            give_orders(battle, model.side, stage, [model])
        model.mark(terms.MOVE_SPENT, THIS_TURN)

    text = f"{model.name} may move again."
    casting.game.space.carry_out(model, text, give_him_orders)


def push(casting: SpellCast, model: Model, inches: int) -> None:
    """Throw him away from the caster, perhaps off a ledge or into whatever is behind him."""
    game, caster = casting.game, casting.caster
    obstacle = game.space.push_back(model, caster, Move("pushed", "is thrown back", inches))
    if obstacle is Obstacle.DROP:
        fall_off(game, model)
    elif obstacle:
        for each in (model, obstacle) if isinstance(obstacle, Model) else (model,):
            hit(game, each, COLLISION, caster if each.side != caster.side else None)


def raise_again(casting: SpellCast, model: Model, inches: float) -> None:
    model.state = model.fighter.fresh
    model.marks_until.clear()
    casting.game.note(SPARED, model)
    casting.game.space.place_near(
        model, casting.caster, inches, "appear", f"{model.name} rises again."
    )


def conjure(casting: SpellCast, type_id: str, name: str = "") -> Model:
    """Create a model who is on no roster. He waits off the table."""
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
