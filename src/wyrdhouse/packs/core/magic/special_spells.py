"""The spells that data cannot describe."""

from functools import partial

from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.harm import put_down
from wyrdhouse.battle.melee import DARES_CHARGE
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.morale import passes
from wyrdhouse.battle.movement import fall
from wyrdhouse.battle.report import SPARED
from wyrdhouse.battle.table import Building, Point
from wyrdhouse.battle.triggers import TRAIT_BEGINS, TRAIT_ENDS, ChargeEvent, TraitEvent
from wyrdhouse.battle.variables import Variable
from wyrdhouse.combat import OUT_OF_ACTION
from wyrdhouse.dice import Option, Roll
from wyrdhouse.packs.core.battle.heights import FALL_DAMAGE
from wyrdhouse.packs.core.battle.moves import step_back_from_friends
from wyrdhouse.packs.core.magic.effects import harm_with_spell
from wyrdhouse.packs.core.magic.enchantments import enchant
from wyrdhouse.packs.core.magic.spell_cast import SpellCast, SpellHandler
from wyrdhouse.warband.profile import CHARACTERISTICS, Characteristic
from wyrdhouse.warband.spell_effects import SpellEffect

_BEST_FIRST: tuple[Characteristic, ...] = ("A", "T", "W", "S", "WS", "I", "M", "Ld", "BS")
_ONE = Roll(0, plus=1)

LEAP_RANGE, LEAPS_ON = 6, 4
SHUDDER_RANGE = 4
_RUBBLE = SpellEffect(hits=_ONE, strength=3)
_TOUCHING = 0.25
_ENTHRALLED = "condition.enthralled"
_COLLAPSED = Variable("collapsed/{}", "", "The caster who brought a building down")


def choose_gains(casting: SpellCast, model: Model, number: int) -> dict[Characteristic, int]:
    """Have the caster choose so many different characteristics, to raise by 1 each."""
    gains: dict[Characteristic, int] = {}
    for _ in _BEST_FIRST[:number]:
        options = [Option(name, f"+1 {name}", name) for name in _BEST_FIRST if name not in gains]
        why = casting.why("spell-gain", f"what does {model.name} gain?")
        gains[casting.game.choose(casting.caster.side, why, options, model)] = 1
    casting.say(f"{model.name} gains {', '.join(f'+1 {name}' for name in gains)}.", model)
    return gains


def _eye_of_god(casting: SpellCast, model: Model) -> bool:
    favour = casting.spell.enchantment("condition.eye-of-god")
    score = casting.dice.d6(casting.why("eye-of-god", f"the gods judge {model.name}"))
    if score == 1:
        casting.say(f"The gods strike {model.name} down.", model)
        put_down(casting.game, model, OUT_OF_ACTION)
        casting.game.note(SPARED, model)
    elif score == 6:
        casting.say(f"{model.name} gains +1 to every characteristic.", model)
        enchant(casting, model, favour, dict.fromkeys(CHARACTERISTICS, 1))
    else:
        enchant(casting, model, favour, choose_gains(casting, model, 1))
    return True


def _worth_of_favour(casting: SpellCast, model: Model) -> float:
    if model.side != casting.caster.side or not model.standing:
        return 0
    is_too_dear_to_risk = "henchman" not in model.facts
    return 0 if is_too_dear_to_risk else 0.03 * model.characteristic("S")


EYE_OF_GOD = SpellHandler(_eye_of_god, _worth_of_favour)


def _contest_of_wills(casting: SpellCast, model: Model) -> bool:
    his, theirs = (
        casting.game.dice_of(each).d6(casting.why("wills", f"{each.name}'s will"))
        + each.characteristic("Ld")
        for each in (casting.caster, model)
    )
    if his <= theirs:
        casting.say(f"{model.name} withstands {casting.spell.name}.", model)
    return his > theirs


CONTEST_OF_WILLS = SpellHandler(_contest_of_wills, lambda _, model: 0.3 if model.standing else 0)


def change_sides(game: Game, model: Model, side: str) -> None:
    model.side = side
    step_back_from_friends(game, model)


@TRAIT_BEGINS.handler
def turn_coat(event: TraitEvent) -> None:
    if event.trait == _ENTHRALLED and event.giver:
        change_sides(event.game, event.model, event.giver.side)


@TRAIT_ENDS.handler
def come_to_his_senses(event: TraitEvent) -> None:
    if event.trait == _ENTHRALLED:
        change_sides(event.game, event.model, event.model.warband)


@DARES_CHARGE.handler
def charge_through_pain(event: ChargeEvent[Game], dares: bool) -> bool:
    return dares and passes(event.game, event.model, "leadership", other=event.target)


def _leap_on(casting: SpellCast, model: Model) -> bool:
    """The bolt leaps from each model that it wounds to the nearest fresh one, ever weaker."""
    bolt, struck = casting.spell.effects[0], [model]
    for strength in range((bolt.strength or 1) - 1, 0, -1):
        fresh = [each for each in casting.game.models.present if each not in struck]
        near = casting.game.space.within(struck[-1], LEAP_RANGE, fresh, "the nearest model")
        victim = casting.game.space.nearest(struck[-1], near, "models in range")
        if victim is None or not casting.dice.test(LEAPS_ON, casting.why("leap", "it leaps on")):
            break
        struck.append(victim)
        if casting.is_warded(victim) or not harm_with_spell(
            casting, bolt.but(strength=strength), victim
        ):
            break
    return True


LEAP_ON = SpellHandler(_leap_on, lambda *_: 0)


def _inside(battle: Battle, building: Building) -> list[Model]:
    distance = battle.table.distance_to
    return [m for m in battle.models.present if distance(building, m.at) <= m.radius + _TOUCHING]


def _ruin_worth(battle: Battle, caster: Model, building: Building) -> float:
    models = _inside(battle, building)
    return sum(-0.2 * m.at.z if m.side == caster.side else 0.25 + 0.1 * m.at.z for m in models)


def _shakeable(battle: Battle, caster: Model) -> list[Building]:
    """Return the buildings in range that have yet to fall, the most promising first."""
    table, reach = battle.table, SHUDDER_RANGE + caster.radius
    near = (b for b in table.board.buildings if table.distance_to(b, caster.at) <= reach)
    standing = [b for b in near if not _COLLAPSED.of(b.id).is_set(battle.progress)]
    return sorted(standing, key=lambda building: -_ruin_worth(battle, caster, building))


def _earthshudder(casting: SpellCast, caster: Model) -> bool:
    game = casting.game
    text = f'a building within {SHUDDER_RANGE}" collapses. Who touches it, or stands on it?'
    why = casting.why("collapse", text)
    for model in game.space.pick(
        caster.side, why, game.models.present, partial(_collapse, casting)
    ):
        if model.side != caster.side and not casting.is_warded(model):
            harm_with_spell(casting, _RUBBLE, model)
        if model.present:
            text = f"If {model.name} is above the ground, he falls: {FALL_DAMAGE}."
            game.space.carry_out(model, text, partial(_fall_to_the_ground, model))
    return True


def _collapse(casting: SpellCast, battle: Battle) -> list[Model]:
    """Bring down the building that the caster chooses, and return the models at it."""
    caster = casting.caster
    options = [Option(each.id, each.name, each) for each in _shakeable(battle, caster)]
    if not options:
        casting.say("The ground shakes, with no building near.")
        return []
    why = casting.why("spell-target", "which building?")
    building = battle.choose(caster.side, why, options, caster)
    _COLLAPSED.of(building.id).set(battle.progress, caster.id)
    casting.say(f"The {building.name} collapses.")
    return _inside(battle, building)


def _fall_to_the_ground(model: Model, battle: Battle) -> None:
    if model.at.z:
        fall(battle, model, Point(model.at.x, model.at.y), model.at.z)


def _worth_of_shudder(casting: SpellCast, caster: Model) -> float:
    def best(battle: Battle) -> float:
        return max((_ruin_worth(battle, caster, b) for b in _shakeable(battle, caster)), default=0)

    return casting.game.space.advise(best, 0.0)


EARTHSHUDDER = SpellHandler(_earthshudder, _worth_of_shudder)
