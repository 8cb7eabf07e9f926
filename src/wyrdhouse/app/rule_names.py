"""Packs and rules as people name them: by id, or by the name that the app shows."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

from wyrdhouse.app.packs import pack_folders
from wyrdhouse.errors import InputError
from wyrdhouse.names import name_key, quoted
from wyrdhouse.rules import Pack


class RuleNames:
    """Reading the packs is slow, so `packs` is called only for a word that may not be an id."""

    def __init__(self, packs: Callable[[], Sequence[Pack]]) -> None:
        self._packs = packs

    @cached_property
    def _ids_by_name(self) -> Mapping[str, Sequence[str]]:
        packs, found = self._packs(), defaultdict(list)
        for pack in packs:
            found[name_key(pack.header.name)].append(pack.id)
            for rule in pack.rules.values():
                found[name_key(rule.title)].append(rule.id)
        ids = {name_key(each): [each] for pack in packs for each in (*pack.rules, pack.id)}
        return {name: each for name, each in (found | ids).items() if name}

    def is_name(self, typed: str) -> bool:
        return not _begins_as_an_id(typed) and name_key(typed) in self._ids_by_name

    def id_of(self, typed: str) -> str:
        """Return the id, with any minus in front. An unknown word is left for the compiler.

        Raises `InputError` if several rules have that name.
        """
        if _begins_as_an_id(typed):
            return typed.lower()
        if not self.is_name(typed):
            return typed
        found, *others = self._ids_by_name[name_key(typed)]
        if others:
            choices = " or ".join((found, *others))
            raise InputError(f"several rules are called {quoted(typed)}: write {choices}")
        return f"-{found}" if typed.startswith("-") else found


def _begins_as_an_id(typed: str) -> bool:
    pack = name_key(typed.partition(",")[0].partition(".")[0])
    return any(pack == name_key(folder.name) for folder in pack_folders().values())
