"""What a casting is likely to bring, read from the spell's data, for players to weigh."""

from collections.abc import Iterator

from wyrdhouse.battle.actions import Forecast
from wyrdhouse.battle.model import Model
from wyrdhouse.combat import Fighter, Hit, State, cast, take_test
from wyrdhouse.combat.spells import beats_leadership, hit_of, plan_to_hit, spell_facts
from wyrdhouse.combat.state import KNOCKED_DOWN, OUT_OF_ACTION, STANDING, STUNNED
from wyrdhouse.combat.stats import SPELL_SAVE
from wyrdhouse.dice import Enumerator
from wyrdhouse.packs.core.magic.effects import lost_wounds
from wyrdhouse.packs.core.magic.spell_cast import SpellCast, handler_of
from wyrdhouse.packs.core.magic.targets import affected_models
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.warband.spell_effects import SpellDuration, SpellEffect
from wyrdhouse.warband.training import mastery
from wyrdhouse.warband.traits import Spell

# A player's rules of thumb, where 1 is a common enemy put out of action.
_A_WOUND = 0.3
_ON_HIS_FEET = 0.35
_A_MODEL = 0.8
_A_MOVE = 0.06
_A_FRIGHT = 0.3
_A_SHOVE = 0.08
_OUT_ON_A_LIMB = 0.15
_AS_AN_INJURY = {STANDING: 0, KNOCKED_DOWN: 0.4, STUNNED: 0.6, OUT_OF_ACTION: 1.7}
_CLUBS_OWN_STATE = 0.5
_AN_INJURY = Hit(0, "Injury", saves=False, wounds=True)
_THREAT_RANGE = 10


def forecast(casting: SpellCast) -> Forecast:
    caster, spell = casting.caster, casting.spell
    hits: list[tuple[Model, Hit, float]] = []
    charges: list[tuple[Model, Model]] = []
    worth = 0.0
    for effect in spell.effects:
        for model in affected_models(casting, effect):
            chance = _takes_hold(casting, effect, model)
            hits += [(model, hit, chance * times) for hit, times in _hits(casting, effect, model)]
            worth += chance * _worth(casting, effect, model)
            if effect.charges and casting.target:
                charges.append((model, casting.target))
                worth -= 0 if casting.target.foes else _OUT_ON_A_LIMB
    easier = mastery(caster.fighter.sheet, spell)
    chance = _is_cast(caster.fighter, caster.state, spell, easier, casting.facts)
    return Forecast(chance, tuple(hits), worth, tuple(charges))


@per_ruleset(64)
def _is_cast(who: Fighter, state: State, spell: Spell, easier: int, facts: frozenset[str]) -> float:
    return Enumerator().odds(cast, who, state, spell, easier, facts).get(True, 0.0)


@per_ruleset(64)
def _fails(who: Fighter, state: State, test: str) -> float:
    tests = Enumerator().odds(take_test, who, state, test)
    return sum(chance for tested, chance in tests.items() if not tested.passed)


def _takes_hold(casting: SpellCast, effect: SpellEffect, model: Model) -> float:
    chance = _fails(model.fighter, model.state, effect.test) if effect.test else 1.0
    if effect.against_leadership:
        chance *= Enumerator().odds(beats_leadership, effect, model.effective).get(True, 0.0)
    if model.side != casting.caster.side:
        chance *= max(0, 1 - model.value(SPELL_SAVE, spell_facts(casting.spell)) / 6)
    return chance


def _hits(casting: SpellCast, effect: SpellEffect, model: Model) -> Iterator[tuple[Hit, float]]:
    if effect.hits:
        number = effect.hits.mean
        aimed = plan_to_hit(effect, casting.caster.effective, model.effective)
        if aimed and aimed.blow.hit:
            number *= aimed.blow.hit.chance
        at_once = max(1, round(number))
        yield hit_of(casting.spell, effect, at_once), number / at_once
    if effect.injury:
        worst = _AS_AN_INJURY.get(effect.injury.at_worst or OUT_OF_ACTION, _CLUBS_OWN_STATE)
        yield _AN_INJURY, min(1, worst / 2)
    if effect.lays_low and model.standing:
        yield _AN_INJURY, _AS_AN_INJURY.get(effect.lays_low, _CLUBS_OWN_STATE)


def _worth(casting: SpellCast, effect: SpellEffect, model: Model) -> float:
    if effect.run:
        return handler_of(effect.run).worth(casting, model)
    is_friend = model.side == casting.caster.side
    healed = lost_wounds(model) if effect.heals == "all" else min(lost_wounds(model), effect.heals)
    help_given = (
        _A_WOUND * healed
        + _ON_HIS_FEET * (effect.stands_up and not model.standing)
        + _A_MODEL * (effect.raises is not None)
        + _A_MODEL * (effect.summons.number.mean if effect.summons else 0)
        - _A_FRIGHT * (effect.flees and model.steady)
        - _A_SHOVE * (1 + model.at.z) * bool(effect.pushed)
    )
    if effect.moves_again and model.steady and not model.foes:
        help_given += _A_MOVE * (1 + 2 * _is_threatened(casting, model))
    return (help_given if is_friend else -help_given) + _lasting_worth(casting, effect, model)


def _is_threatened(casting: SpellCast, model: Model) -> bool:
    game = casting.game
    return bool(game.space.within(model, _THREAT_RANGE, game.models.enemies(model), "enemies"))


def _lasting_worth(casting: SpellCast, effect: SpellEffect, model: Model) -> float:
    """A trait counts in full on a model who is fighting, and for less the farther he is from it."""
    given = effect.gives
    if given is None:
        return effect.worth if effect.notes else 0
    if not model.standing or (model.held(given.trait) and not given.stacks):
        return 0
    if any(foe.standing for foe in casting.game.models.foes(model)):
        return effect.worth
    if given.until in (SpellDuration.ROUND, SpellDuration.TURN):
        return 0
    if _is_threatened(casting, model):
        return effect.worth / 2
    return (
        effect.worth / 10 if given.until in (SpellDuration.CASTER_GONE, SpellDuration.BATTLE) else 0
    )
