"""The terms that a battle's events make true, and which of his weapons an event concerns."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from wyrdhouse.battle import terms
from wyrdhouse.battle.actions import ACTION
from wyrdhouse.battle.event import Event
from wyrdhouse.battle.harm import MEANS
from wyrdhouse.battle.marked_places import marks_of
from wyrdhouse.battle.markers import MARKER, THE_MARKER
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.scenarios.zones import IN, NamedZone
from wyrdhouse.battle.terrain import Terrain
from wyrdhouse.combat import Weapon
from wyrdhouse.combat.checks import TEST
from wyrdhouse.combat.spells import CASTING, is_hostile, spell_facts
from wyrdhouse.combat.terms import COATED, FIRE, MELEE, PRAYER, SHOOTING, SPELL
from wyrdhouse.combat.terms import TEST as TEST_TERM
from wyrdhouse.rules import Term
from wyrdhouse.warband.terms import CHARACTERISTIC, ITEM, TRAIT
from wyrdhouse.warband.traits import Spell

BECOMES = Term("becomes", "The state that the event puts him in", names=("state",))
HOSTILE = Term("hostile", "The spell in question is aimed at its caster's enemies, or harms them")


class EventTerms(NamedTuple):
    declared: tuple[Term, ...] = ()
    read: Callable[[Event[Any]], Iterable[str]] = lambda event: ()
    weapons: Callable[[Event[Any]], Iterable[Weapon]] | None = None
    """If the event is an attack of his, only the weapons with which he made it react."""


def _used(by: Model | None, means: str) -> tuple[Weapon, ...]:
    if by is None:
        return ()
    if means == MELEE.id:
        return by.effective.wielded
    return tuple(gun for gun in by.fighter.missiles if means in (gun.ref, SHOOTING.id))


def _of_an_attack(by: Model | None, means: str) -> set[str]:
    kind = means if means in ("", MELEE.id, SPELL.id) else SHOOTING.id
    words = [word for weapon in _used(by, means) for word in weapon.words]
    coated = (COATED.id for weapon in _used(by, means) if COATED.id in weapon.role)
    # An item that is a missile of its own, such as a flask, is a weapon with no words.
    itself = [means] if means.startswith(ITEM.of("")) else []
    return {kind, *map(ITEM.of, words), *coated, *itself} - {""}


def _of_harm_taken(event: Event[Any]) -> set[str]:
    return _of_an_attack(event.other, MEANS.get(event.model))


def _means_used(event: Event[Any]) -> str:
    return MEANS.get(event.other) if event.other else ""


def _of_a_test(event: Event[Any]) -> set[str]:
    test = event.game.rules.get(TEST, event.about)
    return {*TEST_TERM.about(test), CHARACTERISTIC.of(test.on)}


def _of_a_spell(event: Event[Any]) -> set[str]:
    spell = event.game.rules.entry(event.about)
    return {*spell_facts(spell), *TRAIT.about(spell)} if isinstance(spell, Spell) else set()


def _of_an_enemys_spell(event: Event[Any]) -> set[str]:
    spell = event.game.rules.entry(event.about)
    hostile = {HOSTILE.id} if isinstance(spell, Spell) and is_hostile(spell) else set()
    return _of_a_spell(event) | hostile


def _of_a_move(event: Event[Any]) -> Iterable[str]:
    action = event.game.rules.find(ACTION, event.about)
    return action.facts if action else ()


def _of_a_marker(event: Event[Any]) -> Iterable[str]:
    kind = event.game.rules.find(MARKER, event.about)
    return THE_MARKER.about(kind) if kind else ()


def _of_a_place(event: Event[Any]) -> Iterable[str]:
    """One who only passes through it counts as being there too."""
    place = event.game.rules.entry(event.about)
    if isinstance(place, NamedZone | Terrain):
        return terms.ENTERING.about(place) | marks_of(place)
    return ()


def _of_a_trait(event: Event[Any]) -> Iterable[str]:
    trait = event.game.rules.entry(event.about)
    return TRAIT.about(trait) if trait else ()


_OF_HARM = (MELEE, SHOOTING, SPELL, ITEM, COATED)

NONE = EventTerms()
HARM_TAKEN = EventTerms(_OF_HARM, _of_harm_taken)
INJURY = EventTerms((*_OF_HARM, BECOMES), lambda e: {*_of_harm_taken(e), BECOMES.of(e.about)})
HARM_DONE = EventTerms(
    _OF_HARM,
    lambda event: _of_an_attack(event.model, _means_used(event)),
    lambda event: _used(event.model, _means_used(event)),
)
A_SHOT = EventTerms(
    (SHOOTING, ITEM, COATED),
    lambda event: _of_an_attack(event.model, event.about),
    lambda event: _used(event.model, event.about),
)
A_TEST = EventTerms((TEST_TERM, CHARACTERISTIC), _of_a_test)
A_SPELL = EventTerms((SPELL, PRAYER, FIRE, CASTING, TRAIT), _of_a_spell)
AN_ENEMYS_SPELL = EventTerms((*A_SPELL.declared, HOSTILE), _of_an_enemys_spell)
A_MOVE = EventTerms((terms.ACTION,), _of_a_move)
A_PLACE = EventTerms((terms.ENTERING, IN, terms.ON), _of_a_place)
A_TRAIT = EventTerms((TRAIT,), _of_a_trait)
A_MARKER = EventTerms((THE_MARKER,), _of_a_marker)
