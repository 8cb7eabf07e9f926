"""What packs are made of: entries, each of a kind."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import Annotated, Any, ClassVar, Generic, Self, TypeVar

from wyrdhouse.rules.code import Code
from wyrdhouse.rules.contexts import ANY_HOLDER, Holder
from wyrdhouse.rules.hooks import Handler
from wyrdhouse.rules.language.reactions import Program, Reaction
from wyrdhouse.rules.modifiers import Amount, Modifier, StatId, TallyPart
from wyrdhouse.rules.schema import Id, Ref, Value, id_of

_HOLDERS = {
    **dict.fromkeys(("everyone", "list"), Holder.WARBAND),
    **dict.fromkeys(("scenario", "setting"), Holder.SCENE),
    **dict.fromkeys(("warrior", "race", "skill", "spell", "mutation", "injury"), Holder.WARRIOR),
}


class Precedence(IntEnum):
    """A name that several entries share means the first of them in this order.

    So more content never changes what a name meant.
    """

    USUAL = 0
    """It is the game's, or a house rule's."""
    RARE = 1
    """It is the game's, but few players ever meet it."""
    SUPPLEMENT = 2
    LAST = 3
    """It is a rare entry of a supplement, or comes with one scenario."""


class Entry(Value):
    """An entry is anything that has a lasting id. Packs refer to it as `kind.id`."""

    ref: str
    name: str
    """If this is left out, the name is made from the id."""
    summary: str = ""
    aka: tuple[str, ...] = ()
    """Players may type any of these names for it too."""
    tags: frozenset[Id] = frozenset()
    has_modified_rolls: ClassVar[bool] = False
    """Modifiers are added to the rolls on its charts, so a row may lie beyond the dice."""
    is_read_by_a_scope: ClassVar[bool] = False
    """Its conditions look up counts such as `carried.chest`, so no facts need carry those."""
    gates: ClassVar[tuple[str, ...]] = ()
    """These conditions of it are worked out just before its verbs, and in their scope."""
    asked_of_a_scope: ClassVar[tuple[str, ...]] = ()
    """A scope looks up the numbers of these conditions, so no facts need carry those."""
    declares: ClassVar[Mapping[str, str]] = {}
    """The keys of each of these fields are words of that sort, which conditions may name."""

    @cached_property
    def id(self) -> str:
        return self.ref.partition(".")[2]

    @cached_property
    def name_precedence(self) -> Precedence:
        """Return its claim to a name that it shares. The ruleset that builds it says what it is."""
        return Precedence.USUAL

    @property
    def gives_way(self) -> bool:
        """Tell whether it comes with a supplement or a scenario, which a player may not know."""
        return self.name_precedence >= Precedence.SUPPLEMENT

    def also_called(self, *names: str) -> Self:
        """Return a copy that has those other names in place of its own."""
        copy = self.but(aka=names)
        vars(copy)["name_precedence"] = self.name_precedence
        return copy

    @cached_property
    def kind_id(self) -> str:
        return self.ref.partition(".")[0]

    @property
    def is_incidental(self) -> bool:
        """Few players ever meet it, so a name that it shares with another entry means the other."""
        return False

    @property
    def lends(self) -> tuple[str, ...]:
        """Return the refs of the traits that it lends for one tally, and that nobody holds."""
        return ()

    @property
    def belongs_to(self) -> str | None:
        """Return the ref of the entry that it goes with, if only their ids tie the two."""
        return None

    def unread_parts(self) -> Iterator[tuple[tuple[str, ...], str]]:
        """Yield the path of each part that nothing reads, and why. A club that wrote it is told."""
        return iter(())

    def reading_of(self, field: str) -> str:
        """Return the name under which a `Reading` says what that field's conditions can see."""
        return f"{self.kind_id}.{field}"

    def __hash__(self) -> int:
        return hash(self.ref)


class Trait(Entry):
    """A trait is an entry that acts on whoever holds it: an item, a skill, an injury, a race."""

    sets: Mapping[StatId, Amount] = {}
    """Each of these is short for a modifier that always sets that stat."""
    adds: Mapping[StatId, Amount] = {}
    """Each of these is short for a modifier that always adds to that stat."""
    modifiers: tuple[Modifier, ...] = ()
    reacts: tuple[Reaction, ...] = ()
    """What happens when an event comes to its holder."""
    hooks: tuple[Code[Handler], ...] = ()
    grants: tuple[Ref, ...] = ()
    """Whoever holds it holds these traits too."""

    @property
    def holder(self) -> Holder:
        """Return how it may be held. A trait that others grant may be held in any way."""
        return _HOLDERS.get(self.kind_id, ANY_HOLDER)

    def implied_hooks(self) -> Iterator[tuple[str, Code[Sequence[Handler]]]]:
        """Yield each field of its own that the engine's handlers carry out, with those handlers."""
        return iter(())

    def reaction_name(self, reaction: Reaction) -> str:
        """Return its id, which is numbered if an earlier reaction to that event has it too."""
        alike = [r for r in self.reacts if (r.id, r.event) == (reaction.id, reaction.event)]
        earlier = next((at for at, each in enumerate(alike) if each is reaction), 0)
        return (reaction.id or self.id.rpartition(".")[2]) + (f"-{earlier + 1}" if earlier else "")

    @cached_property
    def listed_modifiers(self) -> tuple[tuple[str, TallyPart, tuple[str, str]], ...]:
        """Return `all_modifiers`, for the many trait sets that hold it."""
        return tuple(self.all_modifiers())

    def all_modifiers(self) -> Iterator[tuple[str, TallyPart, tuple[str, str]]]:
        """Yield the stat and effect of each modifier, long or short, and its path in the entry."""
        for stat, amount in self.sets.items():
            yield stat, TallyPart.of(self.name, "set", amount), ("sets", stat)
        for stat, amount in self.adds.items():
            yield stat, TallyPart.of(self.name, "add", amount), ("adds", stat)
        for index, modifier in enumerate(self.modifiers):
            yield modifier.stat, modifier.part(self.name), ("modifiers", str(index))


E_co = TypeVar("E_co", bound=Entry, covariant=True)


@dataclass(frozen=True)
class Kind(Generic[E_co]):
    """A kind, such as `item`, gives the schema that its entries follow."""

    id: str
    schema: type[E_co]
    may_be_banned: bool = False
    """A roster may hold its entries, so a rule that removes one bans it instead."""
    is_a_scene: bool = False
    """A battle has one of its entries, whose ref is a term. Nothing holds one anywhere else."""

    def ref(self, entry_id: str) -> str:
        return f"{self.id}.{entry_id}"


StepId = Annotated[str, id_of("step")]


class Step(Program, Entry):
    """A step is one part of a sequence. What runs the sequence decides what its code is given."""

    run: Code[Any] | None = None
    """The Python of an installed pack. It runs before any verbs."""
    follows: StepId | None = None
    """It joins every sequence that has that step, and comes straight after it."""

    __hash__ = Entry.__hash__  # Its first base would hash every field, and verbs hold mappings.


class StepSequence(Entry):
    """A sequence puts steps in order, as the turn does."""

    steps: tuple[StepId, ...]


STEP = Kind("step", Step)
SEQUENCE = Kind("sequence", StepSequence)
