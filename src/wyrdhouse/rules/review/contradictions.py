"""Conditions that contradict themselves, wherever they stand."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from wyrdhouse.rules.amounts import RELATIONS, Comparison
from wyrdhouse.rules.language.scope import OTHERS
from wyrdhouse.rules.review.sites import ContextIndex, Site
from wyrdhouse.rules.when import ALWAYS, Predicate

_BESIDE = (-1e-6, 0, 1e-6)
"""If any number meets some comparisons, one at or beside a bound of theirs does."""


def contradictions(
    index: ContextIndex, site: Site, condition: Predicate, given: Predicate = ALWAYS
) -> Iterator[str]:
    """Yield why a condition, or one of its alternatives, can never hold beside `given`."""
    bare = Predicate(condition.required, condition.barred, (), condition.unless)
    known = Predicate.parse([given, bare, *condition.comparisons])
    causes = (*_denied(known), *_rivals(index, site, known.required), *_bounds(known.comparisons))
    yield from causes[:1]
    for group in () if causes else condition.either:
        for alternative in group:
            yield from contradictions(index, site, alternative, known)


def _denied(condition: Predicate) -> Iterator[str]:
    denied = [[term] for term in sorted(condition.barred)]
    denied += (sorted(p.required) for p in condition.unless if p == Predicate(p.required))
    for terms in denied:
        if terms and condition.required.issuperset(terms):
            both = " and ".join(terms)
            yield f"it asks for both {both} and not {both}, so it never holds. Take one away"


def _rivals(index: ContextIndex, site: Site, terms: Iterable[str]) -> Iterator[str]:
    by_owner = defaultdict(set)
    for term in terms:
        owner, _, rest = term.partition(".")
        by_owner[f"{owner}." if owner in OTHERS else ""].add(rest if owner in OTHERS else term)
    for owner, own in sorted(by_owner.items()):
        for group in (*(each & own for each in index.exclusive), *_of_one_entry(index, site, own)):
            if len(group) > 1:
                names = [owner + term for term in sorted(group)]
                yield (
                    f"{' and '.join(names)} are never true together, and a list asks for all of "
                    f"its terms. For any of them, write '{' or '.join(names)}'"
                )


def _of_one_entry(
    index: ContextIndex, site: Site, terms: Iterable[str]
) -> Iterator[frozenset[str]]:
    """Yield the terms that speak of one entry, if no entry answers to them all."""
    by_word = defaultdict(set)
    for term in terms:
        word, _, name = term.partition(".")
        by_word[word].add(name)
    for word, names in sorted(by_word.items()):
        if len(names) > 1 and index.is_single(site, word):
            kinds = index.vocabulary.terms[word].names
            entries = index.words[kinds[0]] if kinds else [frozenset([name]) for name in names]
            known = names.intersection(frozenset[str]().union(*entries))
            if not any(known <= each for each in entries):
                yield frozenset(f"{word}.{name}" for name in known)


def _bounds(comparisons: Iterable[Comparison]) -> Iterator[str]:
    by_number = defaultdict(list)
    for each in comparisons:
        name, bound = each.left.expression, each.right.expression
        if isinstance(name, str) and isinstance(bound, int | float):
            by_number[name].append((each, bound))
    for name, bounds in by_number.items():
        tried = {bound + step for _, bound in bounds for step in _BESIDE}
        if not any(all(RELATIONS[c.relation](x, bound) for c, bound in bounds) for x in tried):
            written = [str(each) for each, _ in bounds]
            yield (
                f"no {name} meets {' and '.join(written)}. "
                f"For any of them, write '{' or '.join(written)}'"
            )
