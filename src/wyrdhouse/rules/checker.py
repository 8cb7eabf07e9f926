"""Checking every name in a pack against the ruleset that it joins."""

from collections import defaultdict
from collections.abc import Mapping

from wyrdhouse.names import unknown
from wyrdhouse.rules.code import load_code
from wyrdhouse.rules.hooks import Handler
from wyrdhouse.rules.limits import LONGEST_ID
from wyrdhouse.rules.pack import Change
from wyrdhouse.rules.vocabulary import Vocabulary


class RemovedError(Exception):
    """An entry names one that was removed. It is no `ValueError`, so a schema lets it pass."""

    def __init__(self, removal: Change) -> None:
        self.removal = removal


class NameChecker:
    """Schemas call the checker as they validate. `words` are what conditions may name, by kind.

    They come from every known pack, on or off, so that a rule may ask about another's item.
    """

    def __init__(
        self,
        vocabulary: Vocabulary,
        refs: set[str],
        words: Mapping[str, set[str]],
        removed: Mapping[str, Change],
    ) -> None:
        self._vocabulary = vocabulary
        self._refs = refs
        self._removed = removed
        self._words = defaultdict(set, words)
        self.points: dict[str, str] = {}
        """It maps each handler that was named to its hook."""
        self._usable = refs.difference(removed)
        self._passed: set[tuple[str, tuple[str, ...]]] = set()

    def has_all(self, refs: frozenset[str]) -> bool:
        return refs <= self._usable

    def passes(self, check: tuple[str, tuple[str, ...]]) -> bool:
        """Tell whether a check passes, given its method's name and its arguments."""
        if check not in self._passed:
            try:
                getattr(self, check[0])(*check[1])
            except ValueError:
                return False
            self._passed.add(check)
        return True

    def check_id(self, kind: str, entry_id: str) -> None:
        if not self._has(f"{kind}.{entry_id}"):
            if entry_id.startswith(f"{kind}.") and entry_id in self._refs:
                raise ValueError(f"write just {entry_id.removeprefix(f'{kind}.')!r} here")
            known = (ref.partition(".")[2] for ref in self._refs if ref.startswith(f"{kind}."))
            raise ValueError(unknown(kind, entry_id, known))

    def check_ref(self, ref: str) -> None:
        if not self._has(ref):
            if meant := sorted(each for each in self._refs if each.partition(".")[2] == ref):
                raise ValueError(f"unknown id {ref!r}: write its kind too, as {' or '.join(meant)}")
            raise ValueError(unknown("id", ref, self._refs))

    def _has(self, ref: str) -> bool:
        if ref in self._removed:
            raise RemovedError(self._removed[ref])
        return ref in self._refs

    def check_stat(self, stat: str) -> None:
        if stat in self._vocabulary.stats:
            return
        cause = unknown("stat", stat, self._vocabulary.stats)
        if stat in self._vocabulary.quantities:
            verbs = "a reaction's verbs, such as 'gain', 'lose' or 'miss'"
            cause = f"{stat!r} is a number that no modifier changes, only {verbs}: {cause}"
        raise ValueError(cause)

    def check_term(self, term: str) -> None:
        if len(term) > LONGEST_ID:
            raise ValueError(f"over the limit of {LONGEST_ID} characters for a condition term")
        word, _, rest = term.partition(".")
        known = self._vocabulary.terms.get(word)
        if known is None:
            raise ValueError(unknown("condition term", word, self._vocabulary.terms))
        if known.wraps:
            self.check_term(rest)
        elif known.names:
            if not any(rest in self._words[kind] for kind in known.names):
                names = (f"{word}.{name}" for kind in known.names for name in self._words[kind])
                raise ValueError(unknown("condition term", term, names))
        elif known.words:
            if rest not in known.words:
                raise ValueError(unknown("condition term", term, map(known.of, known.words)))
        elif rest:
            raise ValueError(unknown("condition term", term, [word]))

    def check_event(self, event: str) -> None:
        if event not in self._vocabulary.events:
            raise ValueError(unknown("event", event, self._vocabulary.events))

    def check_code(self, path: str) -> None:
        try:
            code = load_code(path)
        except (ImportError, AttributeError) as error:
            raise ValueError(f"cannot load {path}: {error}") from error
        if isinstance(code, Handler):
            self.points[path] = code.point
