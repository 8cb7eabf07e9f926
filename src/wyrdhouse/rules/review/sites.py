"""What exists at each place where a pack may write a condition, an amount or a verb."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from wyrdhouse.rules.checked import CheckedEntry
from wyrdhouse.rules.content import STEP, Entry, Step, StepSequence
from wyrdhouse.rules.contexts import ANY_HOLDER, Context, Holder, ScopeKind
from wyrdhouse.rules.language.control import Routine, Use
from wyrdhouse.rules.language.reactions import EventKind
from wyrdhouse.rules.review.parts import within
from wyrdhouse.rules.vocabulary import Vocabulary


@dataclass(frozen=True)
class Site:
    """A site is a place in a pack. With no `contexts`, nothing is known of what exists there."""

    where: str = "here"
    contexts: frozenset[str] | None = None
    scope: ScopeKind | None = None
    """Verbs run in this, if it is known where they do."""
    has_verbs: bool = False
    event: EventKind | None = None
    terms: tuple[str, ...] = ()
    """The event or the entry brings these, beside those of the contexts."""
    has_other: bool = True
    is_warband: bool = False
    """It is true where "he" is a whole warband, or the battle."""
    is_early: bool = False
    """It is true where the battle has yet to be arranged."""
    takes_for: bool = True
    """A `for` may be written there, to make each of a target "he"."""
    may_cancel: bool = False
    """A `cancel` is heeded there, though there is no event."""
    is_picked: bool = False
    """Players pick a target there, so at a real table they see for themselves who is barred."""

    def is_too_early_for(self, word: str) -> bool:
        """Tell whether a term or a number speaks of a battle that has yet to be fought."""
        return self.is_early and self.scope is not None and word in self.scope.not_yet.split()


class ContextIndex:
    """The index joins what the layers declare to the entries of one ruleset."""

    def __init__(self, vocabulary: Vocabulary, checked: Mapping[str, CheckedEntry]) -> None:
        self.vocabulary, self.checked = vocabulary, checked
        self.entries = {ref: each.entry for ref, each in checked.items()}
        self.terms: dict[str, list[str]] = defaultdict(list)
        """It maps each term to the contexts that have it, as `numbers` does each number."""
        self.numbers: dict[str, list[str]] = defaultdict(list)
        self._contexts: dict[str, list[Context]] = defaultdict(list)
        for context in vocabulary.contexts:
            self._contexts[context.id].append(context)
            for term in context.terms.split():
                self.terms[term].append(context.id)
            for number in context.numbers.split():
                self.numbers[number].append(context.id)
        self._read_in: dict[str, set[str]] = defaultdict(set)
        self._of_members: dict[str, set[str]] = defaultdict(set)
        self._holders: dict[str, Holder] = {}
        for reading in vocabulary.readings:
            for name in reading.names.split():
                self._read_in[name].update(reading.contexts.split())
                self._of_members[name].update(reading.of_members.split())
                self._holders[name] = self._holders.get(name, Holder(0)) | reading.holders

    def reading(self, name: str, holder: Holder = Holder.WARBAND) -> Site:
        """Return the site of a stat's modifiers, or of a field such as `item.buyers`."""
        contexts = self._read_in.get(name)
        if contexts and Holder.WARRIOR in holder:
            contexts = contexts | self._of_members[name]
        return Site(f"where {name} is read", frozenset(contexts) if contexts else None)

    def holders(self, stat: str) -> Holder:
        return self._holders.get(stat, ANY_HOLDER)

    def has_term(self, site: Site, word: str) -> bool:
        return word in site.terms or _is_in(site, self.terms.get(word))

    def has_number(self, site: Site, word: str) -> bool:
        return _is_in(site, self.numbers.get(word))

    def whereabouts(self, contexts: Iterable[str]) -> list[str]:
        found = (each.where for name in contexts for each in self._contexts[name])
        return list(dict.fromkeys(filter(None, found)))

    def instead_of(self, number: str) -> str:
        """Return the advice for one who names that number where it does not exist, if any."""
        found = (each.instead.get(number) for each in self.vocabulary.contexts)
        return next(filter(None, found), "")

    def is_single(self, site: Site, word: str) -> bool:
        here = (each for name in site.contexts or () for each in self._contexts[name])
        return word not in site.terms and any(word in each.single.split() for each in here)

    @cached_property
    def exclusive(self) -> list[frozenset[str]]:
        groups = (group for each in self.vocabulary.contexts for group in each.exclusive)
        return [frozenset(group.split()) for group in groups]

    @cached_property
    def words(self) -> Mapping[str, list[frozenset[str]]]:
        """Return, by kind, the id and the tags of each entry."""
        found = defaultdict(list)
        for entry in self.entries.values():
            found[entry.kind_id].append(entry.tags | {entry.id})
        return found

    def scope_of(self, entry: Entry) -> ScopeKind | None:
        """Return where an entry's own verbs run. Those of one that verbs use run where they do."""
        scopes = self.vocabulary.scopes
        if isinstance(entry, Routine) and entry.ref in self._used:
            return None
        if not isinstance(entry, Step):
            return next((each for each in scopes if entry.kind_id in each.kinds.split()), None)
        sequences = set(self.sequences_of(entry))
        return next((each for each in scopes if sequences & set(each.sequences.split())), None)

    def sequences_of(self, step: Step) -> list[str]:
        line = [step.id]
        while step.follows and isinstance(before := self.entries.get(STEP.ref(step.follows)), Step):
            line.append((step := before).id)
        return [each.id for each in self._sequences if not set(each.steps).isdisjoint(line)]

    @cached_property
    def _used(self) -> frozenset[str]:
        return frozenset(ref for each in self.checked.values() for ref in each.derived(_uses))

    @cached_property
    def _sequences(self) -> list[StepSequence]:
        return [each for each in self.entries.values() if isinstance(each, StepSequence)]


def _uses(checked: CheckedEntry) -> list[str]:
    return [part.use for part in within(checked.entry) if isinstance(part, Use)]


def _is_in(site: Site, contexts: Iterable[str] | None) -> bool:
    """A word that no context declares is taken to exist everywhere."""
    return site.contexts is None or contexts is None or not site.contexts.isdisjoint(contexts)


def contexts_for(scope: ScopeKind | None, *, is_warband: bool) -> frozenset[str] | None:
    if scope is None:
        return None
    return frozenset(f"{scope.of_a_warband} {'' if is_warband else scope.of_a_warrior}".split())
