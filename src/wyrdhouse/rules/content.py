"""What packs are made of: entries, each of a kind."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypeVar

from wyrdhouse.rules.code import Code
from wyrdhouse.rules.hooks import Handler
from wyrdhouse.rules.modifiers import Amount, Modifier, StatId
from wyrdhouse.rules.schema import Id, Ref, Value, id_of


class Entry(Value):
    """Anything with a stable id. Packs refer to it as `kind.id`."""

    ref: str
    name: str
    """The id in words, if left out."""
    summary: str = ""
    aka: tuple[str, ...] = ()
    """Other names that players type for it."""
    tags: frozenset[Id] = frozenset()

    @property
    def id(self) -> str:
        return self.ref.partition(".")[2]

    def __hash__(self) -> int:
        return hash(self.ref)


class Trait(Entry):
    """An entry that acts on whoever holds it: an item, a skill, an injury, a race."""

    sets: Mapping[StatId, Amount] = {}
    """Short for modifiers that always `set`."""
    adds: Mapping[StatId, Amount] = {}
    """Short for modifiers that always `add`."""
    modifiers: tuple[Modifier, ...] = ()
    hooks: tuple[Code[Handler], ...] = ()
    grants: tuple[Ref, ...] = ()
    """Further traits that come with it."""


E_co = TypeVar("E_co", bound=Entry, covariant=True)


@dataclass(frozen=True)
class Kind(Generic[E_co]):
    """A kind of entry, with its schema."""

    id: str
    schema: type[E_co]

    def ref(self, entry_id: str) -> str:
        return f"{self.id}.{entry_id}"


StepId = Annotated[str, id_of("step")]


class Step(Entry):
    """A step of a sequence. The layer that runs the sequence fixes the code's signature."""

    run: Code[Any]
    follows: StepId | None = None
    """Joins every sequence that has that step, straight after it."""


class StepSequence(Entry):
    """An order of steps, such as the turn."""

    steps: tuple[StepId, ...]


STEP = Kind("step", Step)
SEQUENCE = Kind("sequence", StepSequence)
