"""A fault in an entry that a club changed stands at the club's line, which it can mend."""

from collections.abc import Container, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from wyrdhouse.errors import InputError, Place
from wyrdhouse.rules.pack import Change
from wyrdhouse.rules.tree import Node


@dataclass(frozen=True)
class Blame:
    club_rules: Container[str]
    changes: Sequence[Change]
    """Weakest first."""

    @contextmanager
    def for_faults_in(self, entries: Mapping[str, Node]) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            for suspect in self._suspects(entries, error.place):
                if suspect.rule in self.club_rules:
                    raise suspect.error(error.cause) from error
            raise

    def _suspects(self, entries: Mapping[str, Node], place: Place | None) -> Iterator[Node]:
        """The faulty value and its parts, then the changes to its entry, then all it inherits."""
        faulty = [
            (ref, node)
            for ref, entry in entries.items()
            for node in entry.walk()
            if node.place == place
        ]
        refs = dict(faulty)
        yield from (part for _, node in faulty for part in node.walk())
        yield from (change.body for change in reversed(self.changes) if change.target in refs)
        yield from (node for ref in refs for node in entries[ref].walk())
