"""Hiding, and being found."""

from collections.abc import Iterator

from wyrdhouse.battle import terms
from wyrdhouse.battle.actions import Action, ActionHandler, ActionKind, Refusal, Tag
from wyrdhouse.battle.battle import Battle, clear_sight
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.morale import passes
from wyrdhouse.battle.table import Base, Sight, gap
from wyrdhouse.battle.triggers import HAS_MOVED, Event
from wyrdhouse.combat.blow import IMPOSSIBLE
from wyrdhouse.combat.terms import RAN
from wyrdhouse.packs.core.battle.moves import make_move, offer_move, offer_run
from wyrdhouse.rules import Flag, Stat

SPOTTING = Stat("spotting", "Inches within which he finds hidden enemies; it starts at his I")
STEALTH = Stat("stealth", "Inches taken from the range at which enemies find him")
ENEMY_SPOTTING = Stat("enemy-spotting", "Inches within which an enemy finds him; starts at theirs")
SPOTTING_TEST = Flag("spotting-test", "An enemy who would find him must pass an Initiative test")
SPOTTING_SAVE = Stat("spotting-save", "Faces that keep him hidden from an enemy who would find him")
HIDES_IN_THE_OPEN = Flag("hides-in-the-open", "He may hide with nothing to hide behind")
STAYS_HIDDEN = Flag(
    "stays-hidden", "Shooting with the weapon in question, or casting, leaves him hidden"
)


def _finds(battle: Battle, enemy: Model, model: Model, there: Base) -> bool:
    if enemy.marked(terms.SENSELESS):
        return False
    inches = enemy.value(SPOTTING, base=enemy.characteristic("I")) - model.value(STEALTH)
    if gap(enemy, there) <= model.tally(ENEMY_SPOTTING, base=inches).exact:
        return True
    if model.value(HIDES_IN_THE_OPEN):
        return False
    in_view = clear_sight(battle.table, enemy.body, there) is Sight.CLEAR
    return in_view and (there != model.body or bool(battle.sight(enemy, model, crowd=False)))


def _vet(battle: Battle, action: Action) -> Refusal | None:
    model, rule = action.model, action.kind.rule(action.model)
    there = Base(action.route.end if action.route else model.at, model.radius, model.height)
    if not (battle.table.concealed(there) or model.value(HIDES_IN_THE_OPEN)):
        return Refusal("There is nothing there to hide behind", rule)
    for enemy in battle.models.enemies(model):
        if _finds(battle, enemy, model, there):
            return Refusal(f"{enemy.name} would find him there", rule)
    return None


def _offer(battle: Battle, model: Model, kind: ActionKind) -> Iterator[Action]:
    return (offer_run if Tag.RUN in kind.tags else offer_move)(battle, model, kind)


def _hide(battle: Battle, action: Action) -> None:
    model = action.model
    if Tag.RUN in action.kind.tags:
        model.mark(RAN)
    if make_move(battle, action._replace(goal=None), "moves") and not model.hidden:
        model.mark(terms.HIDDEN)
        battle.say("hide", f"{model.name} hides.", model)


HIDE = ActionHandler(_offer, _hide, _vet)


def reveal(game: Game, model: Model, by: Model | None = None) -> None:
    if model.hidden:
        model.unmark(terms.HIDDEN)
        text = f"{by.name} spots {model.name}." if by else f"{model.name} breaks cover."
        game.say("spotted", text, model)


def _spots(battle: Battle, enemy: Model, model: Model) -> bool:
    if not (model.hidden and _finds(battle, enemy, model, model.body)):
        return False
    why = model.why("spotting-save", f"stays hidden from {enemy.name}")
    if battle.dice_of(model).test(IMPOSSIBLE - model.value(SPOTTING_SAVE), why):
        return False
    return not model.value(SPOTTING_TEST) or passes(battle, enemy, "initiative", other=model)


@HAS_MOVED.handler
def look_around(event: Event[Battle]) -> None:
    battle, model = event.game, event.model
    for enemy in battle.models.enemies(model):
        if _spots(battle, model, enemy):
            reveal(battle, enemy, model)
        if _spots(battle, enemy, model):
            reveal(battle, model, enemy)
    if model.hidden and not (battle.table.concealed(model) or model.value(HIDES_IN_THE_OPEN)):
        reveal(battle, model)
