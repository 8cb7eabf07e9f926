"""This module gives the odds of a harmful spell: the casting roll, and all that follows."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from wyrdhouse import combat
from wyrdhouse.combat import Fighter, spells
from wyrdhouse.combat.check_dice import casting_dice
from wyrdhouse.combat.procedures import rules_behind
from wyrdhouse.combat.stats import CANNOT_CAST, CASTING_ROLL, SPELL_SAVE
from wyrdhouse.dice import Dice, Enumerator
from wyrdhouse.errors import InputError
from wyrdhouse.odds.explain import explained
from wyrdhouse.odds.language import events, script
from wyrdhouse.odds.language.bearing import battle_steps
from wyrdhouse.odds.language.bout import Bout
from wyrdhouse.odds.language.spells import SpellAccount, try_to_cast
from wyrdhouse.odds.language.strikes import stance_after
from wyrdhouse.odds.outcomes import check_same_rules, measure
from wyrdhouse.odds.results import USUAL, Budget, SpellOdds
from wyrdhouse.rules import Ruleset
from wyrdhouse.rules.language.verb import walk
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
    bout = Bout([caster], [target], events.OF_A_SPELL, battle_steps(rules), budget)
    lead_in = script.first_turn_until(bout, script.SHOTS) if bout.sources else ()
    acts = (*lead_in, partial(try_to_cast, known, easier, attempt.account))
    start = script.position_of(bout.fighters, (caster.fresh, target.fresh), None)
    states, samples = measure(bout, stance_after, bout, start, acts)
    parts = (*own.tally(CASTING_ROLL, facts).parts, *enemy.tally(SPELL_SAVE, facts).parts)
    sources = [rules.source(f"{known.ref}.{field}") for field in ("difficulty", "effects", "do")]
    sources += rules_behind(rules, casting_dice(rules, own.facts | facts).ref)
    house = filter(rules.house_rule, (*sources, *(part.rule for part in parts)))
    credited = frozenset(house) | attempt.account.rules
    cast = Enumerator().odds(_is_cast, attempt).get(True, 0.0)
    odds = SpellOdds(cast=cast, reasons=tuple(_reasons(attempt)), states=states, samples=samples)
    return explained(odds, bout, (), credited)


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
