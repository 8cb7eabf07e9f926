"""A warband as it stands: plain data that needs no ruleset to store or to change.

An id that the ruleset does not know is kept, inert. It is either the player's own entry, or
belongs to a rule that is now off. For that day the roster carries copies: `known_as`, `type_copy`
and `list_name`. They are read only when the rules lack the entry itself.
"""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from typing import Annotated, TypeAlias

from pydantic import Field, NonNegativeInt, PositiveInt

from wyrdhouse.errors import InputError
from wyrdhouse.rules import RollField, Value
from wyrdhouse.warband.items import ITEM, UPGRADE
from wyrdhouse.warband.lists import Rank
from wyrdhouse.warband.profile import Characteristic, ProfileField

_Amount = Annotated[int, Field(ge=-1_000_000, le=1_000_000)]

Payments: TypeAlias = Mapping[str, tuple[_Amount, ...]]
"""What was paid for each model, mutation and piece of gear, oldest first, by its `key` or ref."""


class _Holding(Value):
    """Two are equal whatever they are `known_as`, so that a copied name splits no stack."""

    @abstractmethod
    def _identity(self) -> tuple[object, ...]: ...

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())


class Gear(_Holding):
    """One piece of equipment. Each model of a group has its own."""

    item: str
    upgrades: tuple[str, ...] = ()
    name: str = ""
    """As typed, for an item that no pack knows."""
    bound: bool = False
    """Never sold or handed on, like the free dagger."""
    known_as: str = ""
    """Its whole name in the rules that had it."""

    @property
    def refs(self) -> tuple[str, ...]:
        return (ITEM.ref(self.item), *map(UPGRADE.ref, self.upgrades))

    @property
    def key(self) -> str:
        """The same for every piece of this item and make."""
        return "+".join(self.refs)

    def _identity(self) -> tuple[object, ...]:
        return self.item, self.upgrades, self.name, self.bound


class HeldTrait(_Holding):
    """A skill, spell, mutation, injury, ability or condition that somebody has."""

    ref: str
    name: str = ""
    """As typed, for one that no pack knows."""
    about: str = ""
    """What it points at, for its hooks to read: the enemy hated, the skill forgotten."""
    note: str = ""
    """The same in words."""
    battles: NonNegativeInt | None = None
    """Battles left before it ends. With no `battles` or `turns` it lasts for good."""
    turns: NonNegativeInt | None = None
    known_as: str = ""
    """Its name in the rules that had it."""

    @property
    def kind(self) -> str:
        return self.ref.partition(".")[0]

    def _identity(self) -> tuple[object, ...]:
        return self.ref, self.name, self.about, self.note, self.battles, self.turns


class TypeCopy(Value):
    """What a warrior keeps of his type. It holds no code, and may name entries that are gone."""

    id: str
    name: str
    profile: ProfileField
    rolled: Mapping[Characteristic, RollField] = {}
    rating: _Amount = 0
    upkeep: Annotated[_Amount, Field(ge=0)] = 0
    race: str = ""
    tags: tuple[str, ...] = ()
    """The words for which `is.WORD` holds of him."""
    skill_lists: tuple[str, ...] = ()
    is_armed: bool = True
    grants: Mapping[str, str] = {}
    """The name of each special rule that he was born with, by its ref."""
    adds: Mapping[str, Mapping[str, _Amount]] = {}
    """By the ref of his type, race, list or special rule: what it adds to which of his stats."""


class Warrior(Value):
    """A Hero, a hireling, or a whole henchman group."""

    id: str
    """Permanent, and unique in his warband."""
    name: str
    type: str
    type_name: str = ""
    """As typed, for a type that no pack knows."""
    type_copy: TypeCopy | None = None
    rank: Rank
    count: PositiveInt = 1
    experience: NonNegativeInt = 0
    profile: ProfileField | None = None
    """In place of his type's, before advances and modifiers."""
    advances: tuple[Characteristic, ...] = ()
    skill_lists: tuple[str, ...] = ()
    """Beside those of his type."""
    equipment: tuple[Gear, ...] = ()
    traits: tuple[HeldTrait, ...] = ()
    tracks: Mapping[str, int] = {}
    misses: NonNegativeInt = 0
    """Games that he must still sit out."""
    paid: Payments = {}
    """For all his models. It is kept until the first battle, as long as refunds are made."""
    notes: str = ""

    def __hash__(self) -> int:
        return hash((self.id, self.type, self.experience, self.equipment, self.traits))


class Roster(Value):
    id: str
    name: str
    list: str
    list_name: str = ""
    """The list's name in the rules that had it."""
    gold: int = 0
    wyrdstone: NonNegativeInt = 0
    warriors: tuple[Warrior, ...] = ()
    leader: str | None = None
    stash: tuple[Gear, ...] = ()
    paid: Payments = {}
    """For the stash, until the first battle."""
    traits: tuple[HeldTrait, ...] = ()
    """What the warband as a whole has, such as a way into the catacombs."""
    tracks: Mapping[str, int] = {}
    battles: NonNegativeInt = 0
    recruited: NonNegativeInt = 0
    """How many warriors it has ever had, so that no id is used twice."""
    notes: str = ""

    def __hash__(self) -> int:
        return hash((self.id, self.gold, self.warriors))

    def find(self, warrior_id: str) -> Warrior | None:
        return next((warrior for warrior in self.warriors if warrior.id == warrior_id), None)

    def warrior(self, warrior_id: str) -> Warrior:
        warrior = self.find(warrior_id)
        if warrior is not None:
            return warrior
        if 0 < serial(warrior_id) <= self.recruited:
            raise InputError(f"that warrior is no longer on the roster of {self.name}")
        # An id that was never given out comes from a file or a program, whose author needs it.
        raise InputError(f"{self.name} has no warrior {warrior_id!r}")

    def all_gear(self) -> Iterator[tuple[str | None, Gear]]:
        """Each piece with the id of its holder, who is None for the stash. The stash is first."""
        yield from ((None, gear) for gear in self.stash)
        yield from ((each.id, gear) for each in self.warriors for gear in each.equipment)

    def unused_name(self, name: str) -> str:
        """The name, with a number after it if a warrior has it already."""
        taken = {warrior.name for warrior in self.warriors}
        numbered = (f"{name} {number}" for number in range(2, len(taken) + 2))
        return next(each for each in (name, *numbered) if each not in taken)

    @property
    def next_id(self) -> str:
        return f"w{self.recruited + 1}"


def serial(warrior_id: str) -> int:
    """The number in an id that `next_id` gave, and 0 for any other id."""
    digits = warrior_id.removeprefix("w")
    return int(digits) if digits.isdecimal() and len(digits) < 9 else 0
