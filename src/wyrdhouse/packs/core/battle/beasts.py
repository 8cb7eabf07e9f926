"""Dogs, mounts, and beasts that need a keeper."""

from collections.abc import Iterator

from wyrdhouse.battle.form import SITS_OUT, SITS_OUT_WITH
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model, Presence
from wyrdhouse.battle.morale import BORROWS_LEADERSHIP
from wyrdhouse.battle.muster import guest_sheet
from wyrdhouse.battle.triggers import BATTLE_ENDS, FALLEN, MUSTERS, TURN_BEGINS, Event
from wyrdhouse.combat.plan import against
from wyrdhouse.combat.terms import ENEMY
from wyrdhouse.packs.core.battle.stupidity import IS_MINDED
from wyrdhouse.rules import Flag, Stat, Term
from wyrdhouse.warband.gear import gear_facts
from wyrdhouse.warband.items import Item
from wyrdhouse.warband.lists import WARRIOR, Rank
from wyrdhouse.warband.roster import Gear, HeldTrait, Warrior
from wyrdhouse.warband.sheet import Sheet

FIELDED_WITH = Flag("fielded-with", "It takes the field with a friend, named as `enemy`")
KEPT_BY = Stat("kept-by", "Inches within which a friend, named as `enemy`, acts as its keeper")
HARNESSED = Flag("harnessed", "The animal in question draws his vehicle, and does nothing else")
CHANGED_SEAT = Term("changed-seat", "He mounted or dismounted this turn")

DOG_FELL, DOG_FLED = "animal-out-of-action", "animal-fled"

_AT_HEEL = "condition.at-heel"
_WILD = "condition.wild"


def keepers(game: Game, beast: Model) -> Iterator[Model]:
    for friend in game.models.friends(beast):
        inches = beast.value(KEPT_BY, against(beast.effective, friend.effective))
        if inches and _is_near(game, beast, friend, inches):
            yield friend


def _is_near(game: Game, beast: Model, keeper: Model, inches: float) -> bool:
    why = beast.why("within", f'is a keeper, {keeper.name}, within {inches:g}"?')
    return game.space.judge(
        beast, why, lambda battle: bool(battle.space.within(beast, inches, [keeper])), usual=True
    )


@IS_MINDED.handler
def minded_by_keeper(event: Event[Game], is_minded: bool) -> bool:
    return is_minded or any(keepers(event.game, event.model))


@TURN_BEGINS.handler_at(-10)
def wild_without_keeper(event: Event[Game]) -> None:
    game, beast = event.game, event.model
    if not (beast.held(_WILD) or any(keepers(game, beast))):
        game.give(beast, _WILD)
        game.say("wild", f"With no keeper near, {beast.name} goes wild.", beast)


@SITS_OUT_WITH.handler
def needs_company(beast_and_fit: tuple[Sheet, tuple[Sheet, ...]], sits_out: bool) -> bool:
    beast, fit = beast_and_fit
    friends = (frozenset(map(ENEMY.of, friend.own_facts)) for friend in fit)
    return sits_out or not any(beast.tally(FIELDED_WITH, friend) for friend in friends)


@BORROWS_LEADERSHIP.handler
def led_by_keeper(event: Event[Game], leadership: int) -> int:
    near = keepers(event.game, event.model)
    return max([leadership, *(keeper.characteristic("Ld") for keeper in near if keeper.steady)])


def harnessed(owner: Sheet) -> list[Item]:
    rules = owner.rules
    return [item for gear, item in owner.items if owner.tally(HARNESSED, gear_facts(rules, gear))]


def dog_id(owner_id: str) -> str:
    return f"{owner_id}-dog"


def _is_a_fighter(item: Item) -> bool:
    return bool(item.fights_as) or "dog" in item.tags


@MUSTERS.handler
def unleash_dogs(event: Event[Game]) -> None:
    game, owner = event.game, event.model
    drawing = harnessed(owner.fighter.sheet)
    items = (item for _, item in owner.fighter.sheet.items)
    dogs = [item for item in items if _is_a_fighter(item) and item not in drawing]
    for number, item in enumerate(dogs, 1):
        name = f"{owner.name}'s {item.name.lower()}" + (f" {number}" if len(dogs) > 1 else "")
        kind = game.rules.get(WARRIOR, item.fights_as) if item.fights_as else None
        dog = Warrior(
            id=dog_id(owner.warrior),
            name=name,
            type=kind.id if kind else "warhound",
            equipment=tuple(Gear(item=each) for each in kind.kits[0]) if kind and kind.kits else (),
            rank=Rank.HENCHMAN,
            profile=item.profile,
            traits=(HeldTrait(ref=_AT_HEEL, about=f"{owner.id} {item.ref}"),),
        )
        sheet = guest_sheet(game.bands[owner.warband], dog)
        if not sheet.tally(SITS_OUT, game.bands.circumstances[owner.warband]):
            game.bands.recruit(owner.warband, dog, name, guest=True)


@FALLEN.handler
def mourn_dog(event: Event[Game]) -> None:
    _note_of_owner(event, DOG_FELL)


@BATTLE_ENDS.handler
def miss_dog(event: Event[Game]) -> None:
    if event.model.presence is Presence.FLED:
        _note_of_owner(event, DOG_FLED)


def _note_of_owner(event: Event[Game], fact: str) -> None:
    if held := event.model.held(_AT_HEEL):
        owner, item = held.about.split()
        event.game.note(fact, event.game.models[owner], about=item)
