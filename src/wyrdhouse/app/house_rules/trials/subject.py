"""The rule on trial: the rules with it and without it, and what it asks of a warrior."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from wyrdhouse.render.words.entries import describe
from wyrdhouse.rules import Entry, Ruleset, Trait, Value
from wyrdhouse.rules.language.reactions import Reaction
from wyrdhouse.rules.ruleset import EVERYONE
from wyrdhouse.rules.targets import Target
from wyrdhouse.rules.when import Predicate


@dataclass(frozen=True)
class TriedRule:
    id: str
    on: Ruleset
    off: Ruleset

    @cached_property
    def entries(self) -> tuple[Entry, ...]:
        """Return the entries that the rule adds or changes."""
        refs = sorted(self.on.touched.get(self.id, frozenset()) - self.on.banned.keys())
        return tuple(filter(None, map(self.on.entry, (EVERYONE.ref(self.id), *refs))))

    @cached_property
    def traits(self) -> tuple[Trait, ...]:
        """Return the traits that act differently under the rule."""
        return tuple(
            each
            for each in self.entries
            if isinstance(each, Trait)
            if describe(self.on, each) != describe(self.off, self.off.entry(each.ref))
            or self.off.entry(each.ref) is None
        )

    def reactions(self, *, in_battle: bool) -> list[tuple[Trait, Reaction]]:
        """Return the reactions that the rule adds or changes, each with its trait."""
        return [
            (trait, reaction)
            for trait in self.traits
            for reaction in trait.reacts
            if reaction not in getattr(self.off.entry(trait.ref), "reacts", ())
            if self.on.event(reaction.event).in_battle == in_battle
        ]

    @cached_property
    def needs(self) -> tuple[frozenset[str], ...]:
        """Return, for each condition that the rule brings, some terms that would make it hold."""
        old = {c for each in self.entries for c in conditions(self.off.entry(each.ref))}
        new = (c for each in self.entries for c in conditions(each) if c not in old)
        return tuple(dict.fromkeys(filter(None, map(terms_to_meet, new))))


def conditions(value: object) -> Iterator[Predicate]:
    """Yield every condition within an entry, or within any part of one."""
    match value:
        case Predicate():
            yield value
        case Target(who=who) if who:
            yield Predicate.parse(who)
        case Value():
            yield from conditions([getattr(value, name) for name in type(value).model_fields])
        case Mapping():
            yield from conditions([*value.values()])
        case [*parts]:
            yield from (each for part in parts for each in conditions(part))


def terms_to_meet(condition: Predicate) -> frozenset[str]:
    """Return the terms that a condition requires, and those of the first of any alternatives."""
    return condition.required.union(
        *(terms_to_meet(group[0]) for group in condition.either if group)
    )
