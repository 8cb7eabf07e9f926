"""What items do on the table."""

from collections.abc import Iterator

from wyrdhouse.battle import terms
from wyrdhouse.battle.actions import Action, ActionHandler, ActionKind, Forecast
from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import THIS_TURN, Model, Time, Until
from wyrdhouse.battle.morale import chance_to_fail, passes
from wyrdhouse.battle.table import Sight
from wyrdhouse.battle.triggers import HAS_SHOT, MUSTERS, Event, ShotEvent
from wyrdhouse.battle.variables import Variable
from wyrdhouse.combat.formulas import FormulaInputs
from wyrdhouse.combat.number_charts import TO_SHOOT
from wyrdhouse.combat.stats import INITIATIVE_DIE
from wyrdhouse.dice import Roll
from wyrdhouse.packs.core.battle.hiding import reveal
from wyrdhouse.rules import Stat

THROWN_NETS = Stat("net-range", "Inches that he can throw a net")

_USES = Variable("{}", 0, "The times that he has used the item or the skill with that ref")
_TAKEN_BEFOREHAND = frozenset({"drug", "poison", "powder"})


def note_use(game: Game, model: Model, item: str) -> None:
    """Note that an item was used, once for a whole group."""
    noted = (f for f in game.progress.facts if f.kind == "item-used" and f.about == item)
    if all(fact.who != model.who for fact in noted):
        game.note("item-used", model, about=item)
    _USES.of(item).add(model, 1)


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


def _net_need(battle: Battle, model: Model, enemy: Model) -> int | None:
    sight = battle.sight(model, enemy, "throw-net")
    inputs = FormulaInputs(model.characteristic, enemy.characteristic)
    need = model.fighter.charts.to_shoot.read(inputs, TO_SHOOT)
    return need + (sight is Sight.COVER) if sight else None


def _offer_net(battle: Battle, model: Model, kind: ActionKind) -> Iterator[Action]:
    if _USES.of("item.net").get(model):
        yield Action(kind, model).refused("He has thrown his net")
        return
    for enemy in battle.closest_within(model, model.value(THROWN_NETS)):
        action = Action(kind, model, enemy)
        if enemy.foes:
            yield action.refused(f"{enemy.name} is in close combat")
        elif (need := _net_need(battle, model, enemy)) is None:
            yield action.refused(f"He cannot see {enemy.name}")
        else:
            sticks = chance_to_fail(battle, enemy, "strength")
            chance = min(6, max(0, 7 - need)) / 6 * sticks
            yield action._replace(forecast=Forecast(chance, worth=0.3))


def _throw_net(battle: Battle, action: Action) -> None:
    model, enemy = action.model, action.target
    need = _net_need(battle, model, enemy) if enemy else None
    if enemy is None or need is None:
        return
    model.mark(terms.SHOT_SPENT, THIS_TURN)
    note_use(battle, model, "item.net")
    hits = battle.dice_of(model).test(need, model.why("net", "throws a net"))
    text = f"{model.name} throws a net {'over' if hits else 'and misses'} {enemy.name}."
    battle.say("net", text, model, enemy, path=(model.at, enemy.at))
    reveal(battle, model)
    if hits and not passes(battle, enemy, "strength", other=model):
        turns = 2 if enemy.side in battle.progress.active else 1
        battle.give(enemy, "condition.netted", Until(Time.TURN_END, enemy.side, turns), model)


THROW_NET = ActionHandler(_offer_net, _throw_net)
