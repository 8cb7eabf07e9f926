"""What a scenario brings into a game: the entries that it names, and those that they name."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TypeVar

from wyrdhouse.battle.actions import ACTION, ActionKind
from wyrdhouse.battle.facts import FACT
from wyrdhouse.battle.report import SCENARIO
from wyrdhouse.battle.scenarios import AWARDS, SCENARIOS, SETTINGS, Award, Scenario
from wyrdhouse.rules import Entry, Ruleset, Value
from wyrdhouse.rules.language.battle_effects import NoteFact
from wyrdhouse.rules.language.control import Do, For, If
from wyrdhouse.rules.language.verb import Verb, walk

T = TypeVar("T")

_NEVER_ITS_OWN = (SCENARIOS.id, SETTINGS.id)


class _NamedRefs:
    """It stands in for a `NameChecker`, and notes each entry that a schema asks about."""

    def __init__(self) -> None:
        self.refs: list[str] = []

    def check_id(self, kind: str, entry_id: str) -> None:
        self.refs.append(f"{kind}.{entry_id}")

    def check_ref(self, ref: str) -> None:
        self.refs.append(ref)

    def __getattr__(self, other_check: str) -> Callable[..., None]:
        return lambda *_: None


def named_by(rules: Ruleset, entry: Entry) -> list[Entry]:
    found = _NamedRefs()
    type(entry).model_validate(rules.compiled["entries"][entry.ref], context=found)
    return list(filter(None, map(rules.entry, dict.fromkeys(found.refs))))


def only_notes(verbs: Sequence[Verb]) -> bool:
    """Tell whether verbs do no more than fill in the report, which players need not be told."""
    return all(isinstance(each, NoteFact | Do | For | If) for each in walk(verbs))


class ScenarioContents:
    """The game's own entries, such as fear, are listed, but what they name in turn is not."""

    def __init__(self, rules: Ruleset, scenario: Scenario) -> None:
        self._rules, self._scenario = rules, scenario
        self.entries: list[Entry] = [scenario]
        self._follow(lambda entry: not isinstance(entry, Award))
        in_battle = len(self.entries)
        self._follow(lambda entry: isinstance(entry, Award) or entry in self.entries[in_battle:])
        self.prizes = self.entries[in_battle:]
        """Only an award brings these in, so they play no part in the battle."""

    def _follow(self, is_followed: Callable[[Entry], bool]) -> None:
        for entry in self.entries:  # The list grows as it is read.
            if is_followed(entry) and self.is_its_own(entry):
                found = (*named_by(self._rules, entry), *self._opened_by(entry))
                self.entries += [each for each in dict.fromkeys(found) if self._is_new(each)]

    def is_its_own(self, entry: Entry) -> bool:
        """Tell whether players will not know it from the rest of the game."""
        source = self._rules.source(entry.ref)
        is_with_it = source == self._rules.source(self._scenario.ref)
        is_needed = source in self._rules.rules[self._rules.source(self._scenario.ref)].needs
        is_clubs = bool(self._rules.house_rule(source)) and not is_needed
        return is_with_it or is_clubs or not entry.summary

    def _is_new(self, entry: Entry) -> bool:
        is_left_out = entry.kind_id == AWARDS.id and entry.id in self._scenario.without
        return not (entry in self.entries or entry.kind_id in _NEVER_ITS_OWN or is_left_out)

    def _opened_by(self, entry: Entry) -> Iterator[ActionKind]:
        """Yield the actions that are open only in the scenario, or only to a trait's holder."""
        terms = {SCENARIO.of(entry.id)} if entry is self._scenario else set()
        if self._rules.source(entry.ref) == self._rules.source(self._scenario.ref):
            terms |= {f"{term}.{entry.id}" for term in ("has", "carries")}
        return (each for each in self._rules.all(ACTION) if terms & each.open_to.required)

    def is_a_score_in(self, verbs: Sequence[Verb]) -> bool:
        """Tell whether those verbs note a fact that a way to win, or an award's `per`, counts."""
        noted = tuple(FACT.ref(each.note) for each in walk(verbs) if isinstance(each, NoteFact))
        ways = (phrase for way in self._scenario.victory for phrase in (way.when, way.most))
        phrases = filter(None, (*ways, *(award.per for award in self.of_type(Award))))
        return any(str(each).endswith(noted) for phrase in phrases for each in phrase.operands())

    def of_type(self, kind: type[T]) -> list[T]:
        return [each for each in self.entries if isinstance(each, kind)]

    def values(self, kind: type[T]) -> list[T]:
        """Return the verbs or other values of a class, however deep they lie in its own entries."""
        own = tuple(filter(self.is_its_own, self.entries))
        return [each for each in _values_within(own) if isinstance(each, kind)]


def _values_within(value: object) -> Iterator[object]:
    if isinstance(value, Value):
        yield value
        value = tuple(getattr(value, name) for name in type(value).model_fields)
    if isinstance(value, Mapping | tuple):
        for each in value.values() if isinstance(value, Mapping) else value:
            yield from _values_within(each)
