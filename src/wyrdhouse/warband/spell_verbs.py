"""Compiling the short way of writing a spell's effect into verbs."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, TypeVar

from wyrdhouse.dice import Roll
from wyrdhouse.rules.amounts import Comparison, Formula
from wyrdhouse.rules.language import battle_effects, control, effects
from wyrdhouse.rules.language.verb import Verb
from wyrdhouse.rules.targets import Selector, Target, Whom
from wyrdhouse.rules.when import Predicate
from wyrdhouse.warband.spell_effects import SpellArea, SpellEffect

V = TypeVar("V", bound=Verb)

SPELL_HITS, AGAINST_LEADERSHIP = "spell-hits", "against-leadership"
"""These are the topics of an effect's rolls."""

_CASTER, _TARGET = Target(Whom.GIVER), Target(Whom.TARGET)
_IN_AN_AREA = {"enemies": Whom.ENEMY, "friends": Whom.FRIEND, "everyone": Whom.MODEL}
_ON_THE_TABLE, _GONE = Predicate.parse("on-table"), Predicate.parse("not on-table")


def _verb(kind: type[V], **fields: Any) -> V:
    """The effect has been validated already, and so its verbs need not be."""
    return kind.model_construct(**fields)


def _amount(number: float | Roll | str) -> Formula:
    return Formula(f"{number:g}" if isinstance(number, float) else str(number), number)


def _compare(left: Formula, relation: str, right: Formula) -> Predicate:
    return Predicate(comparisons=(Comparison(left, relation, right),))


def _of_the_other(condition: Predicate) -> Predicate:
    return replace(
        condition,
        required=frozenset(f"other.{term}" for term in condition.required),
        barred=frozenset(f"other.{term}" for term in condition.barred),
        either=tuple(tuple(map(_of_the_other, group)) for group in condition.either),
        unless=tuple(map(_of_the_other, condition.unless)),
    )


def verbs_of(effect: SpellEffect, *, is_aimed: bool) -> tuple[Verb, ...]:
    """Return verbs that run with the caster as "he", and any target as the other."""
    if effect.do:
        return effect.do
    when = _of_the_other(effect.aimed_at)
    on_each = _on_each(effect, Whom.TARGET if is_aimed else Whom.GIVER, Whom.TARGET)
    return tuple(verb.but(when=when) for verb in on_each)


def _follow_ups(sequels: tuple[SpellEffect, ...]) -> Iterator[Verb]:
    """Yield verbs that run with the victim of an earlier effect as "he"."""
    for effect in sequels:
        if effect.do or isinstance(effect.to, SpellArea):
            verbs = effect.do or tuple(_on_each(effect, Whom.OTHER, Whom.OTHER))
            on_him = (_verb(control.Do, do=verbs, to=Target(Whom.OTHER)),)
            yield _verb(control.For, for_=_CASTER, do=on_him, when=effect.aimed_at)
        else:
            yield from (v.but(when=effect.aimed_at) for v in _on_each(effect, Whom.SELF, Whom.SELF))


def _on_each(effect: SpellEffect, target: Whom, middle: Whom) -> Iterator[Verb]:
    spared = (_compare(_amount(f"stat.{stat}"), "<=", _amount(0)) for stat in effect.spares)
    place = [] if effect.run or effect.raises is not None else [_ON_THE_TABLE]
    when = Predicate.parse([*place, effect.when, *spared])
    verbs = (_verb(control.Do, do=_unless_he_escapes(effect), when=when),)
    for whom in _reached(effect, target, middle):
        yield _verb(control.For, for_=whom, do=verbs)


def _reached(effect: SpellEffect, target: Whom, middle: Whom) -> Iterator[Target]:
    if isinstance(area := effect.to, SpellArea):
        of = middle if area.of == "target" else None
        if area.himself:
            yield Target(of or Whom.GIVER)
        yield Target(_IN_AN_AREA[area.whom], within=f"{area.within:g}", of=of)
    elif effect.to == "caster":
        yield _CASTER
    else:
        yield Target(target, Selector.EACH if effect.to == "target" else Selector.CHOSEN)


def _unless_he_escapes(effect: SpellEffect) -> tuple[Verb, ...]:
    verbs = (*_harm(effect), *_the_rest(effect))
    if effect.if_felled:
        verbs += (_verb(control.Do, do=tuple(_follow_ups(effect.if_felled)), when=_GONE),)
    if roll := effect.against_leadership:
        reaches = _compare(_amount(roll), ">=", _amount("ld"))
        withstands = (_verb(control.Say, say="{he} withstands it."),)
        verbs = (
            _verb(control.If, if_=reaches, then=verbs, else_=withstands, id=AGAINST_LEADERSHIP),
        )
    if effect.test:
        verbs = (_verb(control.TakeTest, test=effect.test, failed=verbs),)
    return (_verb(effects.RunCode, code=effect.run), *verbs) if effect.run else verbs


def _harm(effect: SpellEffect) -> Iterator[Verb]:
    if effect.hits:
        yield _verb(
            battle_effects.InflictHits,
            id=SPELL_HITS,
            hit=_amount(effect.hits),
            strength=_amount(effect.strength) if effect.strength else None,
            armour=effect.armour,
            to_hit=effect.to_hit,
            wounded=tuple(_follow_ups(effect.if_wounded)),
        )
    if injury := effect.injury:
        modifier = _amount(injury.add) if injury.add else None
        yield _verb(effects.Injure, modifier=modifier, at_worst=injury.at_worst)
    if effect.lays_low:
        yield _verb(battle_effects.Become, become=effect.lays_low, if_worse=True)


def _the_rest(effect: SpellEffect) -> Iterator[Verb]:
    if effect.raises is not None:
        yield _verb(battle_effects.Revive, revive=_amount(effect.raises))
    if effect.heals:
        wounds = _amount("w" if effect.heals == "all" else effect.heals)
        yield _verb(effects.Increase, gain={"wounds": wounds})
    if effect.stands_up:
        yield _verb(battle_effects.Become, become="standing")
    if called := effect.summons:
        sizes = {"number": _amount(called.number), "within": _amount(called.within)}
        yield _verb(
            battle_effects.Summon, summon=called.warrior, to=_CASTER, id="summoned", **sizes
        )
    if given := effect.gives:
        terms = {"until": given.duration, "stacks": given.stacks, "worth": effect.worth}
        yield _verb(effects.Give, give=given.trait, when=_ON_THE_TABLE, **terms)
    if effect.notes:
        yield _verb(control.Say, say="It takes hold of {he}.", when=_ON_THE_TABLE)
        yield _verb(battle_effects.NoteFact, note=effect.notes, when=_ON_THE_TABLE)
    if effect.pushed:
        yield _verb(battle_effects.Push, push=_amount(effect.pushed), id="pushed")
    if effect.flees:
        yield _verb(battle_effects.Flee, away_from=_CASTER)
    if effect.charges:
        yield _verb(battle_effects.Charge, charge=_TARGET, flying=True)
    if effect.flies:
        at_nobody = _compare(Formula("count(target)", _TARGET), "=", _amount(0))
        when = Predicate.parse(["not down", at_nobody])
        yield _verb(battle_effects.MoveModel, move=_amount(effect.flies), when=when)
    if effect.moves_again:
        yield _verb(battle_effects.MoveAgain)
