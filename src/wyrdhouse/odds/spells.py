"""This module gives the odds of a harmful spell: the casting roll, and all that follows."""

from collections.abc import Iterator
from typing import NamedTuple

from wyrdhouse import combat
from wyrdhouse.combat import Fighter, spells
from wyrdhouse.combat.check_dice import casting_dice
from wyrdhouse.combat.procedures import rules_behind
from wyrdhouse.combat.stats import CANNOT_CAST, CASTING_ROLL, SPELL_SAVE
from wyrdhouse.dice import Dice, Enumerator, RollLabel
from wyrdhouse.errors import InputError
from wyrdhouse.odds.explain import explained
from wyrdhouse.odds.outcomes import check_same_rules, measure
from wyrdhouse.odds.results import USUAL, Budget, SpellOdds
from wyrdhouse.odds.spell_scope import SpellAccount, SpellOddsScope, SpellParty
from wyrdhouse.rules import Ruleset
from wyrdhouse.rules.language.scope import Chain
from wyrdhouse.rules.language.verb import perform, walk
from wyrdhouse.warband.traits import SPELL, Spell


class _Attempt(NamedTuple):
    spell: Spell
    account: SpellAccount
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
    attempt = _Attempt(known, SpellAccount(), caster, target, easier, facts)
    states, samples = measure(budget, _after_spell, attempt)
    parts = (*own.tally(CASTING_ROLL, facts).parts, *enemy.tally(SPELL_SAVE, facts).parts)
    sources = [rules.source(f"{known.ref}.{field}") for field in ("difficulty", "effects", "do")]
    sources += rules_behind(rules, casting_dice(rules, own.facts | facts).ref)
    house = filter(rules.house_rule, (*sources, *(part.rule for part in parts)))
    credited = frozenset(house) | attempt.account.rules
    cast = Enumerator().odds(_is_cast, attempt).get(True, 0.0)
    odds = SpellOdds(cast=cast, reasons=tuple(_reasons(attempt)), states=states, samples=samples)
    return explained(odds, (caster, target), (), credited)


def harmful_spells(rules: Ruleset) -> list[Spell]:
    """Return the spells whose harm the odds can follow."""
    return [known for known in rules.all(SPELL) if any(map(spells.harms, walk(known.verbs)))]


def _harmful(rules: Ruleset, name: str) -> Spell:
    found = rules.named(SPELL, name)
    if found is None:
        known = (each.name.lower() for each in rules.all(SPELL))
        raise rules.unknown("spell", name, known, [SPELL.id])
    if found not in harmful_spells(rules):
        raise InputError(f"{found.name} does no harm that the odds can follow. {found.summary}")
    return found


def _is_cast(dice: Dice, attempt: _Attempt) -> bool:
    known, _, caster, _, easier, facts = attempt
    return combat.cast(dice, caster, caster.fresh, known, easier, facts)


def _after_spell(dice: Dice, attempt: _Attempt) -> str:
    known, account, caster, target, _, _ = attempt
    own, enemy = (SpellParty(each, each.fresh) for each in (caster, target))
    terms = spells.spell_facts(known)
    if known.target and not spells.can_affect(known.target, own.effective, enemy.effective):
        return enemy.state.stance
    if dice.step(_is_cast, attempt) and not combat.resists_spell(dice, target, enemy.state, terms):
        scope = SpellOddsScope(
            he=own,
            other=enemy if known.target else None,
            to=enemy if known.target else own,
            rule=known.ref,
            label=RollLabel(known.id, known.name),
            chain=Chain(),
            thrown_with=dice,
            caster=own,
            target=enemy,
            harm_terms=terms,
            account=account,
        )
        perform(known.verbs, scope)
    return enemy.state.stance


def _reasons(attempt: _Attempt) -> Iterator[str]:
    known, account, caster, target, easier, facts = attempt
    own, enemy = caster.effective(caster.fresh), target.in_action(target.fresh)
    if known.difficulty is not None:
        bonus = own.tally(CASTING_ROLL, facts)
        why = [f"difficulty {known.difficulty - easier}", *map(str, bonus.parts)]
        roll = casting_dice(own.rules, own.facts | facts).dice
        yield f"To cast {known.difficulty - easier - bonus.value}+ on {roll}: {', '.join(why)}"
    if ward := enemy.tally(SPELL_SAVE, facts):
        yield f"{ward.parts[0].label} stops it {min(6, ward.value)} times in 6"
    if not account.reasons:
        yield f"It cannot affect {target.name}"
        return
    for roll in filter(None, (effect.against_leadership for effect in known.effects)):
        yield f"{roll} must reach Ld {enemy.characteristic('Ld')}"
    yield from account.reasons
