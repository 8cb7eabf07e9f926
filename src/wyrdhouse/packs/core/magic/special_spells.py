"""The spells that data cannot describe."""

from dataclasses import replace
from functools import partial

from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.movement import fall
from wyrdhouse.battle.table import Building, Point
from wyrdhouse.battle.variables import Variable
from wyrdhouse.dice import Option
from wyrdhouse.packs.core.battle.heights import FALL_DAMAGE
from wyrdhouse.packs.core.magic.scope import SpellScope
from wyrdhouse.packs.core.magic.spell_cast import SpellCast, SpellHandler
from wyrdhouse.rules.language.battle_effects import InflictHits

SHUDDER_RANGE = 4
_RUBBLE = InflictHits.model_validate({"hit": 1, "strength": 3})
_TOUCHING = 0.25
_COLLAPSED = Variable("collapsed/{}", "", "The caster who brought a building down")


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
        if model.side != caster.side:
            replace(SpellScope.of(casting), to=model).apply(_RUBBLE)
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
