"""A warband as it stands: plain data that needs no ruleset to store or to change.

An id that the ruleset does not know is kept, inert. It is either the player's own entry, or
belongs to a rule that is now off.
"""

from collections.abc import Iterator, Mapping

from pydantic import NonNegativeInt, PositiveInt

from wyrdhouse.errors import InputError
from wyrdhouse.rules import Value
from wyrdhouse.warband.lists import Rank
from wyrdhouse.warband.profile import Characteristic, Profiled


class Gear(Value):
    """One piece of equipment. Each model of a group has its own."""

    item: str
    upgrades: tuple[str, ...] = ()
    name: str = ""
    """As typed, for an item that no pack knows."""
    bound: bool = False
    """Never sold or handed on, like the free dagger."""


class Held(Value):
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

    @property
    def kind(self) -> str:
        return self.ref.partition(".")[0]


class Warrior(Value):
    """A Hero, a hireling, or a whole henchman group."""

    id: str
    """Permanent, and unique in his warband."""
    name: str
    type: str
    type_name: str = ""
    """As typed, for a type that no pack knows."""
    rank: Rank
    count: PositiveInt = 1
    experience: NonNegativeInt = 0
    profile: Profiled | None = None
    """In place of his type's, before advances and modifiers."""
    advances: tuple[Characteristic, ...] = ()
    skill_lists: tuple[str, ...] = ()
    """Beside those of his type."""
    equipment: tuple[Gear, ...] = ()
    traits: tuple[Held, ...] = ()
    tracks: Mapping[str, int] = {}
    misses: NonNegativeInt = 0
    """Games that he must still sit out."""
    notes: str = ""

    def __hash__(self) -> int:
        return hash((self.id, self.type, self.experience, self.equipment, self.traits))


class Roster(Value):
    id: str
    name: str
    list: str
    gold: int = 0
    wyrdstone: NonNegativeInt = 0
    warriors: tuple[Warrior, ...] = ()
    leader: str | None = None
    stash: tuple[Gear, ...] = ()
    traits: tuple[Held, ...] = ()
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
        if warrior is None:
            raise InputError(f"{self.name} has no warrior {warrior_id!r}")
        return warrior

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
