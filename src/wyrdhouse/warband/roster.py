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
"""It lists, oldest first, what was paid for each model, mutation and piece, by key or ref."""


class _Possession(Value):
    """Two are equal whatever they are `known_as`, so that a copied name splits no stack."""

    @abstractmethod
    def _identity(self) -> tuple[object, ...]: ...

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())


class Gear(_Possession):
    """Gear is one piece of equipment. Each model of a group has its own."""

    item: str
    upgrades: tuple[str, ...] = ()
    name: str = ""
    """This is the name as it was typed, for an item that no pack knows."""
    bound: bool = False
    """Bound gear, like the free dagger, is never sold or handed on."""
    known_as: str = ""
    """This was its whole name in the rules that had it."""

    @property
    def refs(self) -> tuple[str, ...]:
        return (ITEM.ref(self.item), *map(UPGRADE.ref, self.upgrades))

    @property
    def key(self) -> str:
        """Return a text that is the same for every piece of this item with these upgrades."""
        return "+".join(self.refs)

    def _identity(self) -> tuple[object, ...]:
        return self.item, self.upgrades, self.name, self.bound


class HeldTrait(_Possession):
    """A held trait is one warrior's or warband's skill, spell, injury, ability or the like."""

    ref: str
    name: str = ""
    """This is the name as it was typed, for a trait that no pack knows."""
    about: str = ""
    """Its hooks read this to learn what it points at: the enemy hated, the skill forgotten."""
    note: str = ""
    """This says `about` in words."""
    battles: NonNegativeInt | None = None
    """It ends after this many more battles. With no `battles` or `turns` it lasts for good."""
    turns: NonNegativeInt | None = None
    known_as: str = ""
    """This was its name in the rules that had it."""

    @property
    def kind(self) -> str:
        return self.ref.partition(".")[0]

    def _identity(self) -> tuple[object, ...]:
        return self.ref, self.name, self.about, self.note, self.battles, self.turns


class TypeCopy(Value):
    """A warrior keeps this much of his type. It holds no code, and may name lost entries."""

    id: str
    name: str
    profile: ProfileField
    rolled: Mapping[Characteristic, RollField] = {}
    rating: _Amount = 0
    upkeep: Annotated[_Amount, Field(ge=0)] = 0
    race: str = ""
    tags: tuple[str, ...] = ()
    """`is.WORD` holds of him for each of these words."""
    skill_lists: tuple[str, ...] = ()
    is_armed: bool = True
    grants: Mapping[str, str] = {}
    """It maps the ref of each special rule that he was born with to its name."""
    adds: Mapping[str, Mapping[str, _Amount]] = {}
    """It maps the ref of his type, race, list or special rule to what that adds to his stats."""


class Warrior(Value):
    """A warrior is a Hero, a hireling, or a whole henchman group."""

    id: str
    """It is permanent, and unique in his warband."""
    name: str
    type: str
    type_name: str = ""
    """This is the name as it was typed, for a type that no pack knows."""
    type_copy: TypeCopy | None = None
    rank: Rank
    count: PositiveInt = 1
    experience: NonNegativeInt = 0
    profile: ProfileField | None = None
    """It replaces the profile of his type, before advances and modifiers."""
    advances: tuple[Characteristic, ...] = ()
    skill_lists: tuple[str, ...] = ()
    """He has these as well as those of his type."""
    equipment: tuple[Gear, ...] = ()
    traits: tuple[HeldTrait, ...] = ()
    tracks: Mapping[str, int] = {}
    misses: NonNegativeInt = 0
    """He must still sit out this many games."""
    paid: Payments = {}
    """It covers all his models, and is kept for refunds until the first battle."""
    notes: str = ""

    def __hash__(self) -> int:
        return hash((self.id, self.type, self.experience, self.equipment, self.traits))


class Roster(Value):
    id: str
    name: str
    list: str
    list_name: str = ""
    """This was the list's name in the rules that had it."""
    gold: int = 0
    wyrdstone: NonNegativeInt = 0
    warriors: tuple[Warrior, ...] = ()
    leader: str | None = None
    stash: tuple[Gear, ...] = ()
    paid: Payments = {}
    """It covers the stash, and is kept until the first battle."""
    traits: tuple[HeldTrait, ...] = ()
    """The warband as a whole has these, such as a way into the catacombs."""
    tracks: Mapping[str, int] = {}
    battles: NonNegativeInt = 0
    recruited: NonNegativeInt = 0
    """It counts every warrior that the warband has had, so that no id is used twice."""
    notes: str = ""

    def __hash__(self) -> int:
        return hash((self.id, self.gold, self.warriors))

    def find(self, warrior_id: str) -> Warrior | None:
        return next((warrior for warrior in self.warriors if warrior.id == warrior_id), None)

    def holder(self, warrior_id: str | None) -> "Roster | Warrior | None":
        """Return the warrior with that id, if he is there. With no id, return the warband."""
        return self.find(warrior_id) if warrior_id else self

    def warrior(self, warrior_id: str) -> Warrior:
        warrior = self.find(warrior_id)
        if warrior is not None:
            return warrior
        if 0 < serial(warrior_id) <= self.recruited:
            raise InputError(f"that warrior is no longer on the roster of {self.name}")
        # An id that was never given out comes from a file or a program, whose author needs it.
        raise InputError(f"{self.name} has no warrior {warrior_id!r}")

    def all_gear(self) -> Iterator[tuple[str | None, Gear]]:
        """Yield each piece with the id of its holder. The stash comes first, with None."""
        yield from ((None, gear) for gear in self.stash)
        yield from ((each.id, gear) for each in self.warriors for gear in each.equipment)

    def unused_name(self, name: str) -> str:
        """Return the name, with a number after it if a warrior has it already."""
        taken = {warrior.name for warrior in self.warriors}
        numbered = (f"{name} {number}" for number in range(2, len(taken) + 2))
        return next(each for each in (name, *numbered) if each not in taken)

    @property
    def next_id(self) -> str:
        return f"w{self.recruited + 1}"


def serial(warrior_id: str) -> int:
    """Return the number in an id that `next_id` gave, and 0 for any other id."""
    digits = warrior_id.removeprefix("w")
    return int(digits) if digits.isdecimal() and len(digits) < 9 else 0
