"""This module gives the odds of a harmful spell: the casting roll, and all that follows."""

from collections.abc import Iterator
from typing import NamedTuple

from wyrdhouse import combat
from wyrdhouse.combat import Fighter, State, spells
from wyrdhouse.combat.check_dice import casting_dice
from wyrdhouse.combat.plan import AttackPlan, plan_hit
from wyrdhouse.combat.procedures import rules_behind
from wyrdhouse.combat.stats import CANNOT_CAST, CASTING_ROLL, SPELL_SAVE
from wyrdhouse.dice import Dice, Enumerator
from wyrdhouse.errors import InputError
from wyrdhouse.odds.explain import explained
from wyrdhouse.odds.outcomes import check_same_rules, measure
from wyrdhouse.odds.results import USUAL, Budget, SpellOdds
from wyrdhouse.rules import Ruleset
from wyrdhouse.warband.spell_effects import SpellArea, SpellEffect
from wyrdhouse.warband.traits import SPELL, Spell


class _Attempt(NamedTuple):
    spell: Spell
    effects: tuple[SpellEffect, ...]
    """These effects reach the target."""
    caster: Fighter
    target: Fighter
    easier: int
    facts: frozenset[str]
    """The casting roll may depend on these terms."""


def spell(
    caster: Fighter, name: str, target: Fighter, *, easier: int = 0, budget: Budget = USUAL
) -> SpellOdds:
    """Return the odds of one attempt at the named spell, on an enemy who is within its reach.

    `easier` is what learning it again has taken off its difficulty.
    """
    check_same_rules(caster, target)
    rules = caster.rules
    known = _harmful(rules, name)
    if easier < 0:
        raise InputError(f"a spell is made easier by 0 or more, not {easier}")
    own, enemy = caster.effective(caster.fresh), target.effective(target.fresh)
    facts = spells.spell_facts(known) | enemy.as_enemy
    if ban := own.tally(CANNOT_CAST, facts):
        raise InputError(f"{caster.name} cannot cast {known.name}: {ban.parts[0].label.lower()}")
    effects = tuple(_effects_on(known, caster, target))
    attempt = _Attempt(known, effects, caster, target, easier, facts)
    states, samples = measure(budget, _after_spell, attempt)
    parts = (*own.tally(CASTING_ROLL, facts).parts, *enemy.tally(SPELL_SAVE, facts).parts)
    sources = [rules.source(f"{known.ref}.{field}") for field in ("difficulty", "effects")]
    sources += rules_behind(rules, casting_dice(rules, own.facts | facts).ref)
    house = filter(rules.house_rule, (*sources, *(part.rule for part in parts)))
    credited = frozenset(house).union(*(_plan(known, each, target).credits.all for each in effects))
    cast = Enumerator().odds(_is_cast, attempt).get(True, 0.0)
    odds = SpellOdds(cast=cast, reasons=tuple(_reasons(attempt)), states=states, samples=samples)
    return explained(odds, (caster, target), (), credited)


def harmful_spells(rules: Ruleset) -> list[Spell]:
    """Return the spells whose harm the odds can follow."""
    return [
        known
        for known in rules.all(SPELL)
        if any(effect.harms and not effect.run for effect in _on_an_enemy(known))
    ]


def _harmful(rules: Ruleset, name: str) -> Spell:
    found = rules.named(SPELL, name)
    if found is None:
        known = (each.name.lower() for each in rules.all(SPELL))
        raise rules.unknown("spell", name, known, [SPELL.id])
    if found not in harmful_spells(rules):
        raise InputError(f"{found.name} does no harm that the odds can follow. {found.summary}")
    return found


def _on_an_enemy(known: Spell) -> Iterator[SpellEffect]:
    """Yield the effects that reach the spell's target, or an enemy who stands in its area."""
    for effect in known.effects:
        if isinstance(area := effect.to, SpellArea):
            if area.whom != "friends" and (area.of == "caster" or area.himself):
                yield effect
        elif effect.to != "caster" and known.target:
            yield effect


def _effects_on(known: Spell, caster: Fighter, target: Fighter) -> Iterator[SpellEffect]:
    own, enemy = caster.effective(caster.fresh), target.effective(target.fresh)
    if known.target is None or spells.can_affect(known.target, own, enemy):
        for effect in _on_an_enemy(known):
            if effect.aimed_at.holds(enemy.facts) and spells.can_affect(effect, own, enemy):
                yield effect


def _is_cast(dice: Dice, attempt: _Attempt) -> bool:
    known, _, caster, _, easier, facts = attempt
    return combat.cast(dice, caster, caster.fresh, known, easier, facts)


def _after_spell(dice: Dice, attempt: _Attempt) -> str:
    known, effects, caster, target, _, _ = attempt
    state = target.fresh
    is_cast = dice.step(_is_cast, attempt)
    if is_cast and not combat.resists_spell(dice, target, state, spells.spell_facts(known)):
        for effect in effects:
            state = dice.step(_after_effect, known, effect, caster, target, state)
    return state.stance


def _after_effect(
    dice: Dice, known: Spell, effect: SpellEffect, caster: Fighter, target: Fighter, state: State
) -> State:
    if effect.test:
        facts = spells.spell_facts(known)
        passed, state, _ = combat.take_test(dice, target, state, effect.test, facts=facts)
        if passed:
            return state
    if state.out or not spells.beats_leadership(dice, effect, target.effective(state)):
        return state
    own = caster.effective(caster.fresh)
    harm, _ = spells.inflict_harm(dice, known, effect, own, target, state)
    state = harm.state
    for sequel in effect.if_wounded if harm.wounds else ():
        if sequel.to == "target" and spells.can_affect(sequel, own, target.effective(state)):
            state = dice.step(_after_effect, known, sequel, caster, target, state)
    return state


def _plan(known: Spell, effect: SpellEffect, target: Fighter) -> AttackPlan:
    return plan_hit(target.in_action(target.fresh), spells.hit_of(known, effect))


def _reasons(attempt: _Attempt) -> Iterator[str]:
    known, effects, caster, target, easier, facts = attempt
    own, enemy = caster.effective(caster.fresh), target.in_action(target.fresh)
    if known.difficulty is not None:
        bonus = own.tally(CASTING_ROLL, facts)
        why = [f"difficulty {known.difficulty - easier}", *map(str, bonus.parts)]
        roll = casting_dice(own.rules, own.facts | facts).dice
        yield f"To cast {known.difficulty - easier - bonus.value}+ on {roll}: {', '.join(why)}"
    if ward := enemy.tally(SPELL_SAVE, facts):
        yield f"{ward.parts[0].label} stops it {min(6, ward.value)} times in 6"
    if not effects:
        yield f"It cannot affect {target.name}"
    for effect in effects:
        if effect.test:
            yield f"He escapes on a {effect.test} test"
        if effect.against_leadership:
            yield f"{effect.against_leadership} must reach Ld {enemy.characteristic('Ld')}"
        if effect.hits:
            each_is = f"S{effect.strength}" if effect.strength else "a wound"
            yield f"Hits: {effect.hits} × {each_is}"
        if (aimed := spells.plan_to_hit(effect, own, enemy)) and aimed.to_hit:
            yield str(aimed.to_hit)
        if effect.hits:
            yield from map(str, _plan(known, effect, target).targets)
        if effect.injury:
            yield "He rolls for injury"
        if effect.lays_low:
            yield f"He is {effect.lays_low.replace('-', ' ')}"
