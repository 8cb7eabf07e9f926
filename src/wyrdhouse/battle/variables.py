"""What a rule remembers about a model, a side or the battle from one step to the next."""

from dataclasses import dataclass, replace
from typing import Any, Generic, Protocol, Self, TypeVar

T = TypeVar("T", int, str)


class Owner(Protocol):
    """An owner is a model, a side or a battle's progress. No player is shown its variables."""

    counts: dict[str, int]
    notes: dict[str, str]


@dataclass(frozen=True)
class Variable(Generic[T]):
    """A number or a text, which is saved with the battle. Declare it beside the rule that reads it.

    >>> Variable("searched/{}", "", "The model who searched a building").of("b3").id
    'searched/b3'
    """

    id: str
    """Saved games store it, so it must never change."""
    default: T
    meaning: str

    def of(self, *subjects: str) -> Self:
        """Return the variable for one subject, whose id takes the place of the braces."""
        return replace(self, id=self.id.format(*subjects))

    def get(self, owner: Owner) -> T:
        value: T = self._values(owner).get(self.id, self.default)
        return value

    def is_set(self, owner: Owner) -> bool:
        return self.id in self._values(owner)

    def set(self, owner: Owner, value: T) -> None:
        self._values(owner)[self.id] = value

    def add(self, owner: Owner, amount: T) -> None:
        self.set(owner, self.get(owner) + amount)

    def pop(self, owner: Owner) -> T:
        """Return the value, and forget it."""
        value: T = self._values(owner).pop(self.id, self.default)
        return value

    def _values(self, owner: Owner) -> dict[str, Any]:
        return owner.counts if isinstance(self.default, int) else owner.notes
