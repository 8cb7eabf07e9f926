"""This module resolves what a spell does to one warrior, as far as that needs no positions."""

from typing import NamedTuple

from wyrdhouse.combat import terms
from wyrdhouse.combat.blow import Harm, NeededScore
from wyrdhouse.combat.fighter import EffectiveStats, Fighter
from wyrdhouse.combat.hands import FIST
from wyrdhouse.combat.harm import lay_low, roll_injury, suffer
from wyrdhouse.combat.plan import AttackPlan, Hit, plan_attack
from wyrdhouse.combat.state import State
from wyrdhouse.dice import Dice, RollLabel
from wyrdhouse.rules import Stat, Term
from wyrdhouse.warband.spell_effects import SpellEffect, TargetFilter
from wyrdhouse.warband.traits import Spell

CASTING = Term("casting", "The spell in question, by id or tag", names=("spell",))


class SpellHarm(NamedTuple):
    harm: Harm
    hits: int = 0


def spell_facts(spell: Spell) -> frozenset[str]:
    """The tags `prayer` and `fire` make the terms of those names true."""
    kinds = spell.tags & {terms.PRAYER.id, terms.FIRE.id}
    return frozenset({terms.SPELL.id, *kinds, *CASTING.about(spell)})


def can_affect(picky: TargetFilter, caster: EffectiveStats, subject: EffectiveStats) -> bool:
    return picky.when.holds(subject.facts | caster.as_enemy) and not any(
        subject.value(Stat(stat, "")) > 0 for stat in picky.spares
    )


def hit_of(spell: Spell, effect: SpellEffect, count: int = 1) -> Hit:
    strength = effect.strength or 0
    return Hit(strength, spell.name, count, spell_facts(spell), effect.armour, wounds=not strength)


def plan_to_hit(
    effect: SpellEffect, caster: EffectiveStats, subject: EffectiveStats
) -> AttackPlan | None:
    """Plan the effect's roll to hit, if it has one. The rest of that plan is not used."""
    if effect.to_hit is None:
        return None
    manner = terms.MELEE if effect.to_hit == "WS" else terms.SHOOTING
    steady = caster.fighter.in_action(State(0, marks=caster.marks - {terms.MOVED.id}))
    return plan_attack(steady, FIST, subject, frozenset({manner.id}))


def beats_leadership(dice: Dice, effect: SpellEffect, subject: EffectiveStats) -> bool:
    if effect.against_leadership is None:
        return True
    leadership = subject.characteristic("Ld")
    why = RollLabel(
        "against-leadership", f"{subject.fighter.name}: the spell against Ld {leadership}"
    )
    return dice.roll(effect.against_leadership, why) >= leadership


def inflict_harm(
    dice: Dice,
    spell: Spell,
    effect: SpellEffect,
    caster: EffectiveStats,
    who: Fighter,
    state: State,
) -> SpellHarm:
    """Resolve the hits, injury roll and laying low of an effect that he has not escaped."""
    hits = (
        dice.roll(effect.hits, RollLabel("spell-hits", f"{spell.name}: hits")) if effect.hits else 0
    )
    if (aimed := plan_to_hit(effect, caster, who.in_action(state))) and aimed.blow.hit:
        hits = dice.fold(_count_hit, 0, [(aimed.blow.hit, aimed.blow.why.hit)] * hits)
    harm = dice.step(suffer, who, state, hit_of(spell, effect, hits)) if hits else Harm(state)
    if roll := effect.injury:
        harm = harm._replace(state=roll_injury(dice, who, harm.state, roll.add, roll.at_worst))
    if effect.lays_low:
        harm = harm._replace(state=lay_low(who, harm.state, effect.lays_low))
    return SpellHarm(harm, hits)


def _count_hit(dice: Dice, hits: int, attempt: tuple[NeededScore, RollLabel]) -> int:
    need, why = attempt
    return hits + need.met(dice, why)
