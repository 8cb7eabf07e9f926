"""Changes to a roster. They name permanent ids, and applying them needs no ruleset.

`warrior=None` means the warband itself: its stash, its traits, its tracks.
An effect that cannot apply raises `InputError`.
"""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from functools import reduce
from typing import Annotated, Literal, TypeAlias, TypeVar

from pydantic import Field, NonNegativeInt

from wyrdhouse.errors import InputError
from wyrdhouse.rules import Value
from wyrdhouse.warband.lists import LIST
from wyrdhouse.warband.profile import Characteristic
from wyrdhouse.warband.roster import Gear, HeldTrait, Payments, Roster, TypeCopy, Warrior, serial

T = TypeVar("T", Gear, HeldTrait)


class _Effect(Value):
    @abstractmethod
    def apply(self, roster: Roster) -> Roster: ...


def _changed(roster: Roster, warrior_id: str | None, **changes: object) -> Roster:
    if warrior_id is None:
        return roster.but(**changes)
    old = roster.warrior(warrior_id)
    return roster.but(warriors=tuple(w.but(**changes) if w is old else w for w in roster.warriors))


def _holder(roster: Roster, warrior_id: str | None) -> Roster | Warrior:
    return roster if warrior_id is None else roster.warrior(warrior_id)


def _without(things: tuple[T, ...], thing: T, holder: Roster | Warrior) -> tuple[T, ...]:
    if thing not in things:
        raise InputError(f"{holder.name} no longer has {thing.known_as or thing.name or 'that'}")
    index = things.index(thing)
    return things[:index] + things[index + 1 :]


class Gold(_Effect):
    kind: Literal["gold"] = "gold"
    amount: int

    def apply(self, roster: Roster) -> Roster:
        return roster.but(gold=roster.gold + self.amount)


class Wyrdstone(_Effect):
    kind: Literal["wyrdstone"] = "wyrdstone"
    amount: int

    def apply(self, roster: Roster) -> Roster:
        if roster.wyrdstone + self.amount < 0:
            raise InputError(f"{roster.name} has only {roster.wyrdstone} wyrdstone")
        return roster.but(wyrdstone=roster.wyrdstone + self.amount)


class CountBattle(_Effect):
    kind: Literal["fought"] = "fought"

    def apply(self, roster: Roster) -> Roster:
        warriors = tuple(each.but(paid={}) if each.paid else each for each in roster.warriors)
        return roster.but(battles=roster.battles + 1, warriors=warriors, paid={})


class Join(_Effect):
    kind: Literal["join"] = "join"
    warrior: Warrior

    def apply(self, roster: Roster) -> Roster:
        if roster.find(self.warrior.id):
            raise InputError(f"{self.warrior.name} is on the roster of {roster.name} already")
        # An earlier recruit may have been withdrawn, and his number must not come round again.
        recruited = max(roster.recruited + 1, serial(self.warrior.id))
        return roster.but(warriors=(*roster.warriors, self.warrior), recruited=recruited)


class Leave(_Effect):
    """`count` models leave with their gear. If it is None, they all do."""

    kind: Literal["leave"] = "leave"
    warrior: str
    fate: str
    count: NonNegativeInt | None = None
    mourned: bool = True
    """They are among the warband's fallen, unlike one who is promoted or paid off."""

    def apply(self, roster: Roster) -> Roster:
        warrior = roster.warrior(self.warrior)
        if self.count is not None and self.count < warrior.count:
            return _changed(roster, warrior.id, count=warrior.count - self.count)
        return roster.but(
            warriors=tuple(w for w in roster.warriors if w is not warrior),
            leader=None if roster.leader == warrior.id else roster.leader,
        )


class Reinforce(_Effect):
    kind: Literal["reinforce"] = "reinforce"
    warrior: str
    count: NonNegativeInt = 1

    def apply(self, roster: Roster) -> Roster:
        return _changed(roster, self.warrior, count=roster.warrior(self.warrior).count + self.count)


class Lead(_Effect):
    kind: Literal["lead"] = "lead"
    warrior: str

    def apply(self, roster: Roster) -> Roster:
        return roster.but(leader=roster.warrior(self.warrior).id)


class Experience(_Effect):
    kind: Literal["experience"] = "experience"
    warrior: str
    amount: int

    def apply(self, roster: Roster) -> Roster:
        experience = max(0, roster.warrior(self.warrior).experience + self.amount)
        return _changed(roster, self.warrior, experience=experience)


class Advance(_Effect):
    kind: Literal["advance"] = "advance"
    warrior: str
    characteristic: Characteristic

    def apply(self, roster: Roster) -> Roster:
        advances = (*roster.warrior(self.warrior).advances, self.characteristic)
        return _changed(roster, self.warrior, advances=advances)


class MissGames(_Effect):
    kind: Literal["miss"] = "miss"
    warrior: str
    games: int

    def apply(self, roster: Roster) -> Roster:
        misses = max(0, roster.warrior(self.warrior).misses + self.games)
        return _changed(roster, self.warrior, misses=misses)


class MarkTrack(_Effect):
    kind: Literal["mark"] = "mark"
    warrior: str | None
    track: str
    amount: int

    def apply(self, roster: Roster) -> Roster:
        tracks = _holder(roster, self.warrior).tracks
        marked = max(0, tracks.get(self.track, 0) + self.amount)
        return _changed(roster, self.warrior, tracks={**tracks, self.track: marked})


class Gain(_Effect):
    kind: Literal["gain"] = "gain"
    warrior: str | None
    trait: HeldTrait

    def apply(self, roster: Roster) -> Roster:
        traits = (*_holder(roster, self.warrior).traits, self.trait)
        return _changed(roster, self.warrior, traits=traits)


class Lose(_Effect):
    kind: Literal["lose"] = "lose"
    warrior: str | None
    trait: HeldTrait

    def apply(self, roster: Roster) -> Roster:
        holder = _holder(roster, self.warrior)
        traits = _without(holder.traits, self.trait, holder)
        return _changed(roster, self.warrior, traits=traits)


class Equip(_Effect):
    kind: Literal["equip"] = "equip"
    warrior: str | None
    gear: Gear

    def apply(self, roster: Roster) -> Roster:
        if self.warrior is None:
            return roster.but(stash=(*roster.stash, self.gear))
        equipment = (*roster.warrior(self.warrior).equipment, self.gear)
        return _changed(roster, self.warrior, equipment=equipment)


class Unequip(_Effect):
    kind: Literal["unequip"] = "unequip"
    warrior: str | None
    gear: Gear

    def apply(self, roster: Roster) -> Roster:
        if self.warrior is None:
            return roster.but(stash=_without(roster.stash, self.gear, roster))
        warrior = roster.warrior(self.warrior)
        equipment = _without(warrior.equipment, self.gear, warrior)
        return _changed(roster, self.warrior, equipment=equipment)


class SetPayments(_Effect):
    """This effect replaces the list of what was paid. `Gold` moves the gold itself."""

    kind: Literal["paid"] = "paid"
    warrior: str | None
    payments: Payments

    def apply(self, roster: Roster) -> Roster:
        return _changed(roster, self.warrior, paid=self.payments)


class StoreCopies(_Effect):
    """This effect stores copies from the rules on whatever they fit. It applies to any roster."""

    kind: Literal["copy"] = "copy"
    names: Mapping[str, str] = {}
    """They are kept by the key of a piece of gear, or the ref of a trait or of the list."""
    types: tuple[TypeCopy, ...] = ()

    def apply(self, roster: Roster) -> Roster:
        types = {each.id: each for each in self.types}
        warriors = (
            warrior.but(
                type_copy=types.get(warrior.type, warrior.type_copy),
                equipment=self._gear(warrior.equipment),
                traits=self._traits(warrior.traits),
            )
            for warrior in roster.warriors
        )
        return roster.but(
            list_name=self.names.get(LIST.ref(roster.list), roster.list_name),
            warriors=tuple(warriors),
            stash=self._gear(roster.stash),
            traits=self._traits(roster.traits),
        )

    def _gear(self, pieces: Iterable[Gear]) -> tuple[Gear, ...]:
        return tuple(each.but(known_as=self.names.get(each.key, each.known_as)) for each in pieces)

    def _traits(self, traits: Iterable[HeldTrait]) -> tuple[HeldTrait, ...]:
        return tuple(each.but(known_as=self.names.get(each.ref, each.known_as)) for each in traits)


_AMENDABLE = {
    Warrior: {"name", "type", "type_name", "rank", "profile", "advances", "skill_lists", "notes"},
    Roster: {"name", "notes", "battles"},
}


class Amend(_Effect):
    """This effect sets a field that no other one changes. The value is as it would be stored."""

    kind: Literal["amend"] = "amend"
    warrior: str | None
    field: str
    value: str | int | tuple[str, ...] | None

    def apply(self, roster: Roster) -> Roster:
        holder = _holder(roster, self.warrior)
        if self.field not in _AMENDABLE[type(holder)]:
            raise InputError(f"{self.field} cannot be set directly")
        try:
            checked = holder.model_validate({**dict(holder), self.field: self.value})
        except ValueError as error:
            raise InputError(f"{self.value!r} is not a valid {self.field}") from error
        return _changed(roster, self.warrior, **{self.field: getattr(checked, self.field)})


_OnWarband: TypeAlias = Gold | Wyrdstone | CountBattle | StoreCopies
_OnWarrior: TypeAlias = Join | Leave | Reinforce | Lead | Experience | Advance | MissGames
_OnEither: TypeAlias = MarkTrack | Gain | Lose | Equip | Unequip | SetPayments | Amend
Effect: TypeAlias = Annotated[_OnWarband | _OnWarrior | _OnEither, Field(discriminator="kind")]


def applied(roster: Roster, effects: Iterable[Effect]) -> Roster:
    return reduce(lambda so_far, effect: effect.apply(so_far), effects, roster)


def warrior_of(effect: Effect) -> str | None:
    """Return the id of the warrior whom it concerns, or None for the warband as a whole."""
    if isinstance(effect, _OnWarband):
        return None
    return effect.warrior.id if isinstance(effect, Join) else effect.warrior
