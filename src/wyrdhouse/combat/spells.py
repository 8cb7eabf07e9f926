"""This module resolves what a spell does to one warrior, as far as that needs no positions."""

from wyrdhouse.combat import terms
from wyrdhouse.combat.blow import NeededScore
from wyrdhouse.combat.fighter import EffectiveStats
from wyrdhouse.combat.hands import FIST
from wyrdhouse.combat.plan import AttackPlan, Hit, plan_attack
from wyrdhouse.combat.state import STANDING, State
from wyrdhouse.dice import Dice, RollLabel
from wyrdhouse.rules import Stat, Term, Value
from wyrdhouse.rules.language import battle_effects, effects
from wyrdhouse.rules.language.verb import walk
from wyrdhouse.warband.spell_effects import TargetFilter
from wyrdhouse.warband.traits import Spell

CASTING = Term("casting", "The spell in question, by id or tag", names=("spell",))


def spell_facts(spell: Spell) -> frozenset[str]:
    """The tags `prayer` and `fire` make the terms of those names true."""
    kinds = spell.tags & {terms.PRAYER.id, terms.FIRE.id}
    return frozenset({terms.SPELL.id, *kinds, *CASTING.about(spell)})


def can_affect(picky: TargetFilter, caster: EffectiveStats, subject: EffectiveStats) -> bool:
    return picky.when.holds(subject.facts | caster.as_enemy) and not any(
        subject.value(Stat(stat, "")) > 0 for stat in picky.spares
    )


def is_hostile(spell: Spell) -> bool:
    """Tell whether it must be aimed at a model who may be an enemy, or else does harm."""
    if spell.target and not spell.target.optional:
        return spell.target.whom != "friends"
    return any(map(harms, walk(spell.verbs)))


def harms(verb: Value) -> bool:
    """Tell whether a verb may wound a warrior or lay him low."""
    match verb:
        case battle_effects.InflictHits() | effects.Injure() | effects.Decrease(lose={"wounds": _}):
            return True
    return isinstance(verb, battle_effects.Become) and verb.become != STANDING


def plan_to_hit(skill: str, caster: EffectiveStats, subject: EffectiveStats) -> AttackPlan:
    """Plan a roll to hit on his WS or BS alone. The rest of that plan is not used."""
    manner = terms.MELEE if skill == "WS" else terms.SHOOTING
    steady = caster.fighter.in_action(State(0, marks=caster.marks - {terms.MOVED.id}))
    return plan_attack(steady, FIST, subject, frozenset({manner.id}))


def hits_scored(
    dice: Dice, skill: str, caster: EffectiveStats, subject: EffectiveStats, attempts: int
) -> int:
    blow = plan_to_hit(skill, caster, subject).blow
    return dice.fold(_count_hit, 0, [(blow.hit, blow.why.hit)] * attempts) if blow.hit else attempts


def _count_hit(dice: Dice, hits: int, attempt: tuple[NeededScore, RollLabel]) -> int:
    need, why = attempt
    return hits + need.met(dice, why)


def hits_dealt(
    verb: battle_effects.InflictHits, strength: int, count: int, label: str, facts: frozenset[str]
) -> Hit:
    """Return the harm that the verb does, once its amounts have been rolled."""
    facts |= {terms.FIRE.id} if verb.fire else set()
    return Hit(strength, label, count, facts, verb.armour, wounds=not strength)
