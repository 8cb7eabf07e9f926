"""At whom a spell may be aimed."""

from collections.abc import Iterator
from math import dist

from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.language.moves import landing
from wyrdhouse.battle.model import Model, Presence, Time, Until
from wyrdhouse.battle.permissions import target_refusal
from wyrdhouse.battle.table import gap
from wyrdhouse.battle.triggers import FALLEN, Event
from wyrdhouse.combat.spells import can_affect, spell_facts
from wyrdhouse.combat.stats import IGNORES_PSYCHOLOGY
from wyrdhouse.packs.core.battle.frenzy import ignores_psychology
from wyrdhouse.packs.core.magic.spell_cast import SpellCast
from wyrdhouse.rules import Flag, Stat, Term
from wyrdhouse.rules.language.battle_effects import Charge
from wyrdhouse.rules.language.verb import walk
from wyrdhouse.warband.spell_effects import SpellTarget
from wyrdhouse.warband.traits import Spell

SPELL_RANGE = Stat("spell-range", "Inches to the target of his spell; it starts at the spell's")
CASTING_POINT = Flag("casting-point", "Spells of his friends take their range and sight from him")
EXTENDS_SPELL_RANGE = Flag(
    "extends-spell-range",
    "The range of the spells of a friend, named as `enemy`, counts from him too",
)

JUST_FALLEN = Term("just-fallen", "He was put out of action in this turn or the one before")


@FALLEN.handler
def remember_the_fallen(event: Event[Game]) -> None:
    event.model.mark(JUST_FALLEN, Until(Time.TURN_END, times=2))


def _among(game: Game, caster: Model, whom: str) -> list[Model]:
    friends = game.models.friends(caster) if whom != "enemies" else []
    return [*(game.models.enemies(caster) if whom != "friends" else []), *friends]


def eligible_targets(game: Game, caster: Model, aim: SpellTarget) -> list[Model]:
    """Return the models at whom it could be aimed, wherever they stand."""
    among = [*([caster] if aim.himself else []), *_among(game, caster, aim.whom)]
    if aim.fallen == "only":
        among = [
            model
            for model in game.models.values()
            if model.presence is Presence.FALLEN
            if aim.whom != ("enemies" if model.side == caster.side else "friends")
        ]
    elif aim.fallen:
        among += [
            model for model in game.models.members(caster.side) if model.presence is Presence.FALLEN
        ]
    return [model for model in among if can_affect(aim, caster.effective, model.effective)]


def is_spared(game: Game, aim: SpellTarget | None, model: Model) -> bool:
    """Return whether he is immune to it just now, as a frenzied model is with an enemy near."""
    return bool(aim and IGNORES_PSYCHOLOGY.id in aim.spares and ignores_psychology(game, model))


def targets_in_range(
    battle: Battle, caster: Model, spell: Spell, aim: SpellTarget, purpose: str
) -> Iterator[tuple[Model, str]]:
    """Yield each model in range, nearest first, with any reason why it may not be aimed at him."""
    able = [
        model
        for model in eligible_targets(battle, caster, aim)
        if not is_spared(battle, aim, model)
    ]
    inches = caster.tally(SPELL_RANGE, spell_facts(spell), aim.range).exact
    if aim.fallen == "only":
        able = [model for model in able if gap(caster, model) <= inches]
    yield from ((model, "") for model in able if model is caster or not model.present)
    others = [model for model in able if model.present and model is not caster]
    near = _within_range(battle, caster, inches, others) if aim.range else others
    near = [model for model in near if aim.range or model.id in caster.foes]
    closest = None
    for model in sorted(battle.by_distance(caster, near), key=lambda m: m.id not in caster.foes):
        objection = _obstacle(battle, SpellCast(battle, caster, spell, model), model, aim, purpose)
        if not objection and closest and aim.pick == "closest":
            objection = f"{closest.name} is closer"
        elif not (objection or closest or model.hidden):
            closest = model
        yield model, objection


def _origin(game: Game, caster: Model) -> Model:
    return next((m for m in game.models.friends(caster) if m.value(CASTING_POINT)), caster)


def _within_range(battle: Battle, caster: Model, inches: float, among: list[Model]) -> list[Model]:
    him = caster.effective.as_enemy
    helpers = (
        each for each in battle.models.friends(caster) if each.value(EXTENDS_SPELL_RANGE, him)
    )
    points = (_origin(battle, caster), *helpers)
    return list(dict.fromkeys(m for at in points for m in battle.space.within(at, inches, among)))


def _is_in_sight(battle: Battle, caster: Model, target: Model, purpose: str) -> bool:
    origin = _origin(battle, caster)
    return origin is target or bool(battle.sight(origin, target, purpose))


def _obstacle(
    battle: Battle, casting: SpellCast, target: Model, aim: SpellTarget, purpose: str
) -> str:
    caster = casting.caster
    is_foe = target.id in caster.foes
    if aim.sight and not is_foe and not _is_in_sight(battle, caster, target, purpose):
        return f"He cannot see {target.name}"
    if aim.near_a_wall and not is_near_a_wall(battle, target, aim.near_a_wall):
        return f'{target.name} is not within {aim.near_a_wall:g}" of a wall'
    if aim.pick == "first-in-line" and (screen := _first_between(battle, caster, target)):
        return f"{screen.name} is in the way"
    if any(isinstance(verb, Charge) and verb.flying for verb in walk(casting.spell.verbs)):
        if refusal := target_refusal(caster, "charge", target):
            return refusal.text
        if is_foe or landing(battle, caster, target) is None:
            return f"He has no way to charge {target.name}"
    return ""


def is_near_a_wall(battle: Battle, model: Model, inches: float) -> bool:
    """Tell whether he is within so many inches of a wall, or on ground that gives cover."""
    return battle.table.near_a_wall(model, inches) or battle.table.concealed(model)


def _first_between(battle: Battle, caster: Model, target: Model) -> Model | None:
    start, length = caster.at, dist(caster.at, target.at)
    for model in battle.closest_within(caster, length, battle.models.present):
        share = dist(start, model.at) / (length or 1)
        on_line = start.part_way(target.at, share)
        if 0 < share < 1 and model.standing and dist(on_line, model.at) < model.radius:
            return model
    return None


def target_or_next(casting: SpellCast) -> list[Model]:
    """Return the target and the next closest at whom it could be aimed, those who stand first."""
    game, caster, spell, first = casting.game, casting.caster, casting.spell, casting.target

    def next_closest(battle: Battle) -> list[Model]:
        aim = spell.target and spell.target.but(pick="any")
        found = targets_in_range(battle, caster, spell, aim, "cast") if aim else ()
        return [m for m, objection in found if not (objection or m.hidden or m is first)][:1]

    others = game.space.advise(next_closest, [m for m in game.models.enemies(caster) if m != first])
    return sorted((m for m in (first, *others) if m and m.present), key=lambda m: not m.standing)
