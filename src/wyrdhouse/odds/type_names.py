"""This module finds warrior types by name alone."""

from collections.abc import Sequence
from typing import NamedTuple

from wyrdhouse.names import name_key
from wyrdhouse.rules import Ruleset
from wyrdhouse.rules.content import Precedence
from wyrdhouse.warband.lists import LIST, WARRIOR, WarriorType, by_last_word

UNLISTED = "scenarios"
"""It stands in place of a list before a type that is on none, as in `scenarios/balewolf`."""

_MOST_OFFERED = 6


class ListedType(NamedTuple):
    type: WarriorType
    list_id: str
    """This is the first list that has him. It is empty if none does, as for a hireling."""

    def __str__(self) -> str:
        """Return what to type in order to mean this type and no other."""
        if self.type.unlisted:
            return f"{UNLISTED}/{self.type.id}"
        if self.list_id or not self.type.rank.is_member:
            return f"{self.list_id or 'hired swords'}/{self.type.name.lower()}"
        return self.type.id


def all_types(rules: Ruleset) -> list[ListedType]:
    """Return the types, with those that give way first."""
    types = sorted(rules.all(WARRIOR), key=lambda each: not each.gives_way)
    lists = sorted(rules.all(LIST), key=lambda each: each.gives_way)
    first = {type_id: each.id for each in reversed(lists) for type_id in each.warriors}
    return [ListedType(each, first.get(each.id, "")) for each in types]


def _listed(rules: Ruleset, kind: WarriorType) -> ListedType:
    lists = sorted(rules.having(LIST, "warriors", [kind.id]), key=lambda each: each.name_precedence)
    return ListedType(kind, lists[0].id if lists else "")


def named_types(rules: Ruleset, name: str) -> list[ListedType]:
    """Return the type with that id, or else those with that name, then those also known by it.

    Only those of the highest precedence are meant, and an unlisted type only if no other is.
    """
    found = rules.namesakes(WARRIOR, name)
    first = min(map(_standing, found), default=None)
    types = [_listed(rules, each) for each in found if _standing(each) == first]
    return _named(types, name_key(name))


def type_among(name: str, types: Sequence[WarriorType]) -> WarriorType | None:
    """Find a type of one list. If he alone has the last word of his name, that will do."""
    key = name_key(name)
    found = (each for each in types if key in map(name_key, (each.id, each.name, *each.aka)))
    return min(found, key=_standing, default=None) or by_last_word(types).get(key)


def _standing(kind: WarriorType) -> tuple[bool, Precedence]:
    return kind.unlisted, kind.name_precedence


def _named(types: Sequence[ListedType], key: str) -> list[ListedType]:
    with_id = [each for each in types if name_key(each.type.id) == key]
    known = [each for each in types if key in map(name_key, (each.type.name, *each.type.aka))]
    return with_id or sorted(known, key=lambda each: name_key(each.type.name) != key)


def are_alike(types: Sequence[ListedType]) -> bool:
    """Return whether there are some, and they share one profile."""
    return len({each.type.profile for each in types}) == 1


def offered(types: Sequence[ListedType]) -> str:
    """Return advice on how to name one of them."""
    return f"write {' or '.join(map(str, types[:_MOST_OFFERED]))}"
