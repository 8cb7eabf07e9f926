"""Conditions: `when: [melee, has.shield, not mounted, {any: [charging, first-round]}]`."""

from collections.abc import Callable, Iterable, Iterator
from collections.abc import Set as AbstractSet
from dataclasses import dataclass
from typing import Annotated, TypeAlias

from pydantic import PlainSerializer, PlainValidator, ValidationInfo

from wyrdhouse.rules import grammar
from wyrdhouse.rules.amounts import Comparison, Numbers, Operand
from wyrdhouse.rules.number_facts import CarriedNumbers
from wyrdhouse.rules.targets import Target
from wyrdhouse.rules.tree import Plain

Facts: TypeAlias = AbstractSet[str]
"""Facts are the terms that are true just now. Numbers may travel among them, as `ws=4`."""

NO_FACTS: Facts = frozenset()


@dataclass(frozen=True, slots=True)
class Predicate:
    """A condition needs all `required`, one of each `either`, and no `barred` or `unless`."""

    required: frozenset[str] = frozenset()
    barred: frozenset[str] = frozenset()
    either: tuple[tuple["Predicate", ...], ...] = ()
    unless: tuple["Predicate", ...] = ()
    comparisons: tuple[Comparison, ...] = ()

    @property
    def is_always(self) -> bool:
        return self == ALWAYS

    def holds(self, facts: Facts, numbers: Numbers | None = None) -> bool:
        """Comparisons read `numbers`, or else those among the facts.

        They are made last, since one may throw dice or ask a player to measure.
        """
        if not (self.required <= facts and self.barred.isdisjoint(facts)):
            return False
        if not (self.either or self.unless or self.comparisons):
            return True
        return (
            all(any(p.holds(facts, numbers) for p in group) for group in self.either)
            and not any(p.holds(facts, numbers) for p in self.unless)
            and all(
                each.holds(numbers) if numbers else CarriedNumbers(facts).bear_out(each)
                for each in self.comparisons
            )
        )

    def verdict(self, facts: Facts, is_unknown: Callable[[str], bool]) -> bool | None:
        """Return whether it holds, or None if that depends on a term or number that is unknown.

        >>> Predicate.parse("hero and not enemy.hero").verdict({"hero"}, lambda t: "." in t) is None
        True
        """

        def of_term(term: str) -> bool | None:
            return None if is_unknown(term) else term in facts

        def of_comparison(comparison: Comparison) -> bool | None:
            names = (each for each in comparison.operands() if isinstance(each, str))
            return (
                None if any(map(is_unknown, names)) else CarriedNumbers(facts).bear_out(comparison)
            )

        def of_none(group: Iterable[Predicate]) -> bool | None:
            return _all(_not(each.verdict(facts, is_unknown)) for each in group)

        return _all(
            (
                *map(of_term, self.required),
                *(_not(of_term(term)) for term in self.barred),
                *(_not(of_none(group)) for group in self.either),
                of_none(self.unless),
                *map(of_comparison, self.comparisons),
            )
        )

    def operands(self) -> Iterator[Operand]:
        for comparison in self.comparisons:
            yield from comparison.operands()
        for group in (*self.either, self.unless):
            for predicate in group:
                yield from predicate.operands()

    def terms(self) -> Iterator[str]:
        yield from sorted(self.required | self.barred)
        for group in (*self.either, self.unless):
            for predicate in group:
                yield from predicate.terms()

    def wanted_terms(self) -> Iterator[str]:
        """Yield the terms that stand under no `not`.

        >>> list(Predicate.parse("(hero or leader) and not mounted").wanted_terms())
        ['hero', 'leader']
        """
        yield from sorted(self.required)
        for group in self.either:
            for predicate in group:
                yield from predicate.wanted_terms()

    def __str__(self) -> str:
        """Write the condition in words.

        >>> str(Predicate.parse(["melee", "not mounted", {"any": ["hero", "leader"]}]))
        'melee and not mounted and (hero or leader)'
        """
        either = (f"({' or '.join(map(str, group))})" for group in self.either)
        barred = (*sorted(self.barred), *(f"({predicate})" for predicate in self.unless))
        return " and ".join(
            (
                *sorted(self.required),
                *(f"not {b}" for b in barred),
                *either,
                *map(str, self.comparisons),
            )
        )

    def plain(self) -> Plain:
        either: list[Plain] = [{"any": [p.plain() for p in group]} for group in self.either]
        return [
            *sorted(self.required),
            *(f"not {term}" for term in sorted(self.barred)),
            *either,
            *({"not": p.plain()} for p in self.unless),
            *map(str, self.comparisons),
        ]

    @staticmethod
    def parse(written: object) -> "Predicate":
        match written:
            case Predicate():
                return written
            case Comparison():
                return Predicate(comparisons=(written,))
            case str() if grammar.is_phrase(written):
                return Predicate.parse(grammar.condition(written))
            case str() if written.startswith("not "):
                return Predicate(barred=frozenset([written.removeprefix("not ").strip()]))
            case str():
                return Predicate(required=frozenset([written]))
            case {"not": inner, **others} if not others:
                return Predicate(unless=(Predicate.parse(inner),))
            case {"any": [*alternatives], **others} if not others:
                return Predicate(either=(tuple(map(Predicate.parse, alternatives)),))
            case [*clauses]:
                parts = [Predicate.parse(clause) for clause in clauses]
                return Predicate(
                    frozenset(term for part in parts for term in part.required),
                    frozenset(term for part in parts for term in part.barred),
                    tuple(group for part in parts for group in part.either),
                    tuple(inner for part in parts for inner in part.unless),
                    tuple(each for part in parts for each in part.comparisons),
                )
        raise ValueError("a condition is a term, 'not TERM', a list of those, or {any: [...]}")


def plainly_required(written: Plain) -> frozenset[str]:
    """Return some of the terms that a written condition needs, without parsing any phrase.

    >>> plainly_required(["hero", "not mounted", "melee or shooting"])
    frozenset({'hero'})
    """
    texts = (w for w in (written if isinstance(written, list) else [written]) if isinstance(w, str))
    return frozenset(w for w in texts if not (grammar.is_phrase(w) or w.startswith("not ")))


def _not(verdict: bool | None) -> bool | None:
    return None if verdict is None else not verdict


def _all(verdicts: Iterable[bool | None]) -> bool | None:
    found = set(verdicts)
    return False if False in found else None if None in found else True


def _predicate(written: object, info: ValidationInfo) -> Predicate:
    predicate = written if isinstance(written, Predicate) else Predicate.parse(written)
    if info.context:
        for term in predicate.terms():
            info.context.check_term(term)
    check_operands(predicate.operands(), info)
    return predicate


def check_operands(operands: Iterable[Operand], info: ValidationInfo) -> None:
    """Read the range and the condition of each target, so that their faults are found at load."""
    for target in (each for each in operands if isinstance(each, Target)):
        if target.who:
            _predicate(target.who, info)
        if target.zone and info.context:
            info.context.check_id("zone", target.zone)
        for amount in target.amounts:
            check_operands(grammar.formula(amount).operands(), info)


When = Annotated[
    Predicate,
    PlainValidator(_predicate, json_schema_input_type=str | list[object] | dict[str, object]),
    PlainSerializer(Predicate.plain, return_type=object),
]

ALWAYS = Predicate()
