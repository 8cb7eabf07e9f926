"""This module finds, before any die is thrown, which rules written as data bear on a question."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from wyrdhouse.combat import EffectiveStats, Fighter
from wyrdhouse.combat.turn import TURN
from wyrdhouse.odds.language import events
from wyrdhouse.rules import Facts, Ruleset, Step, Trait
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.rules.language import battle_effects, control, effects
from wyrdhouse.rules.language.reactions import Program, Reaction
from wyrdhouse.rules.language.scope import OTHERS
from wyrdhouse.rules.language.verb import Verb, walk
from wyrdhouse.warband import terms

OPENING = "opening"
WOUNDS = "wounds"

_CHANGE_TRAITS = (
    effects.Give,
    effects.Take,
    effects.Boost,
    battle_effects.SetTerm,
    battle_effects.ClearTerm,
)
_CHANGE_A_FIGHT = (
    *_CHANGE_TRAITS,
    *(
        battle_effects.InflictHits,
        battle_effects.StrikeBlows,
        effects.Injure,
        battle_effects.Become,
        control.Cancel,
    ),
)
_ONLY_TELL = (control.Say, battle_effects.NoteFact)
_LASTING_TERMS = frozenset(
    term.id for term in (terms.IS, terms.HAS, terms.WARBAND, terms.HERO, terms.HENCHMAN)
)
"""In a fight, only a gift can make one of these true."""


@dataclass(frozen=True)
class Source:
    """This is a reaction or a step, with the entry and the rule that it comes from."""

    program: Program = field(compare=False)
    entry: Trait | Step = field(compare=False)
    path: str
    """It stands here in the ruleset."""
    rules: Ruleset = field(compare=False)

    @cached_property
    def rule(self) -> str:
        return self.rules.source(self.path)

    @property
    def title(self) -> str:
        """Return the id of its house rule, or else its entry's name."""
        return self.rules.house_rule(self.rule) or self.entry.name


class Bearing(NamedTuple):
    sources: frozenset[Source] = frozenset()
    """These may change the fight, so the odds run them."""
    left_out: frozenset[str] = frozenset()
    """These titles are of rules that may act, but only on what a fight does not have."""


def reactions_of(traits: Iterable[Trait], rules: Ruleset) -> Iterator[tuple[Reaction, Source]]:
    for trait in dict.fromkeys(traits):
        for index, each in enumerate(trait.reacts):
            yield each, Source(each, trait, f"{trait.ref}.reacts.{index}", rules)


@per_ruleset(1024)
def listeners(who: EffectiveStats) -> Mapping[str, Sequence[Source]]:
    """Return the reactions of his traits and of his weapons, by event and in their order."""
    weapons = (*who.wielded, *who.fighter.missiles)
    arms = (trait for each in weapons if each.trait_set for trait in each.trait_set.traits)
    found = reactions_of((*who.fighter.person.traits, *arms), who.rules)
    by_event = defaultdict(list)
    for reaction, source in sorted(found, key=lambda each: (each[0].order, each[1].rule)):
        by_event[reaction.event].append(source)
    return dict(by_event)


def step_source(rules: Ruleset, step: Step) -> Source:
    return Source(step, step, f"{step.ref}.do", rules)


def bearing(
    fighters: Sequence[Fighter], coming: frozenset[str], steps: Iterable[Step] = ()
) -> Bearing:
    """Sort the reactions to the events that are `coming`, and those steps that have verbs."""
    rules = fighters[0].rules
    written = [step_source(rules, step) for step in steps if step.do]
    held = [_held(who) for who in fighters]
    if not (written or any(held)):
        return Bearing()
    candidates = [*written, *(each for own in held for each in own if _comes(each, coming))]
    anyones = frozenset().union(*(who.facts for who in fighters))
    given, gained = _gifts(rules, candidates, coming, anyones)
    anyones |= gained
    possible = {each for each in (*written, *given) if _may_hold(each.program, anyones, anyones)}
    for who, own in zip(fighters, held, strict=True):
        due = (each for each in own if _comes(each, coming))
        possible.update(
            each for each in due if _may_hold(each.program, who.facts | gained, anyones)
        )
    early = {each for each in possible if _comes(each, {events.BEFORE_BATTLE})}
    run = {each for each in possible - early if _changes_a_fight(each)}
    named = [each for each in possible - early - run if _acts(each)]
    named += [each for each in early if _changes_a_fight(each)]
    return Bearing(frozenset(run), frozenset(each.title for each in named))


def battle_steps(rules: Ruleset) -> tuple[Step, ...]:
    return (*rules.steps(OPENING), *rules.steps(TURN))


@per_ruleset(512)
def _held(who: Fighter) -> tuple[Source, ...]:
    arms = (trait for each in who.carried if each.trait_set for trait in each.trait_set.traits)
    return tuple(source for _, source in reactions_of((*who.person.traits, *arms), who.rules))


def _comes(source: Source, coming: Facts) -> bool:
    return isinstance(source.program, Reaction) and source.program.event in coming


def _gifts(
    rules: Ruleset, sources: Iterable[Source], coming: Facts, facts: Facts
) -> tuple[list[Source], frozenset[str]]:
    """Return the reactions and the facts of all that those may give, and so on."""
    waiting, given, gained = set(sources), list[Source](), set[str]()
    seen = set(waiting)
    while able := [each for each in waiting if _may_hold(each.program, *[facts | gained] * 2)]:
        waiting.difference_update(able)
        verbs = (verb for each in able for verb in _verbs(each))
        refs = sorted({verb.give for verb in verbs if isinstance(verb, effects.Give)})
        traits = rules.trait_set(refs, alone=True).traits
        gained.update(fact for trait in traits for fact in terms.facts_of(trait))
        found = {source for _, source in reactions_of(traits, rules) if _comes(source, coming)}
        given += found
        waiting |= found - seen
        seen |= found
    return given, frozenset(gained)


def _may_hold(program: Program, his: Facts, anyones: Facts) -> bool:
    """Tell whether those in the fight are, or may become, what its condition asks for."""
    for term in program.when.required:
        owner, _, rest = term.partition(".")
        term, facts = (rest, anyones) if owner in OTHERS else (term, his)
        is_lasting = term.partition(".")[0] in _LASTING_TERMS
        if is_lasting and term not in (anyones if program.for_ else facts):
            return False
    return True


@per_ruleset(512)
def _verbs(source: Source) -> tuple[Verb, ...]:
    """Return all its verbs, with those of the entries that it uses."""
    verbs, used = list(walk(source.program.do)), set[str]()
    for verb in verbs:  # Grows as it goes.
        if isinstance(verb, control.Use) and verb.use not in used:
            used.add(verb.use)
            if isinstance(routine := source.rules.entry(verb.use), control.Routine):
                verbs += walk(routine.verbs)
    return tuple(verbs)


def has_a_choice(source: Source) -> bool:
    return any(isinstance(each, control.Choose | control.May) for each in _verbs(source))


def comes_too_late_for_a_duel(source: Source) -> bool:
    """Tell whether it waits for a warrior to fall, and then changes nothing but traits."""
    return _comes(source, {events.FELLS, events.FALLEN}) and all(
        isinstance(each, _CHANGE_TRAITS) for each in filter(_bears_on_a_fight, _verbs(source))
    )


def reacts_to_a_blow(source: Source) -> bool:
    return _comes(source, events.OF_A_BLOW)


def _changes_a_fight(source: Source) -> bool:
    return any(map(_bears_on_a_fight, _verbs(source)))


def _bears_on_a_fight(verb: Verb) -> bool:
    return isinstance(verb, _CHANGE_A_FIGHT) or WOUNDS in effects.resources_of(verb)


def _acts(source: Source) -> bool:
    """Tell whether it does more than decide and tell."""
    leaves = (each for each in _verbs(source) if each.acts)
    return not all(
        isinstance(each, (*_ONLY_TELL, control.RollDice, control.TakeTest)) for each in leaves
    )
