"""A pack is a list of rules, and a rule states only its difference."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from pydantic import model_validator

from wyrdhouse.names import as_id, quoted
from wyrdhouse.rules.code import CODE_PREFIX
from wyrdhouse.rules.limits import LONGEST_SETTING
from wyrdhouse.rules.schema import Id, Value
from wyrdhouse.rules.tree import Node

PACK_VERSION = 1
PROSE = frozenset({"name", "summary", "aka", "aka+"})


class ChangeType(StrEnum):
    ADD = "add"
    REPLACE = "replace"
    PATCH = "patch"
    MULTIPLY = "multiply"
    REMOVE = "remove"
    BAN = "ban"
    ALIAS = "alias"


@dataclass(frozen=True, slots=True)
class Change:
    """A change is one thing that a rule does to a `target`, such as `item.sword` or `every item`.

    A change with `if_setting` applies under that (setting, option) only. One with `if_rule`
    applies only beside that rule, and outranks it.
    """

    type: ChangeType
    target: str
    body: Node
    rule: str
    if_setting: tuple[str, str] | None = None
    if_rule: str | None = None

    @property
    def is_prose(self) -> bool:
        return isinstance(self.body.value, dict) and PROSE.issuperset(map(as_id, self.body.value))


class Setting(Value):
    """A setting is a ruling on which clubs differ. In the rule, `$name` stands for its value."""

    label: str
    default: str | tuple[str, ...]
    options: Mapping[Id, str] = {}
    """These are the allowed values, each with its label. With none, any value is allowed."""

    def read(self, typed: str) -> str | tuple[str, ...]:
        """Read a value as a person types it. Raise `ValueError` if it is not allowed."""
        if len(typed) > LONGEST_SETTING:
            raise ValueError(f"is over the limit of {LONGEST_SETTING:,} characters")
        if CODE_PREFIX in typed.lower():
            raise ValueError("cannot name code")
        if self.options and as_id(typed) not in self.options:
            raise ValueError(f"is one of {', '.join(self.options)}, not {quoted(typed)}")
        if isinstance(self.default, tuple):
            return tuple(typed.replace(",", " ").split())
        return as_id(typed) if self.options else typed

    @model_validator(mode="before")
    @classmethod
    def _default_spelt_as_an_option(cls, written: object) -> object:
        match written:
            case {"options": options, "default": str(default), **others} if options:
                return others | {"options": options, "default": as_id(default)}
        return written

    @model_validator(mode="after")
    def _allows_its_default(self) -> Self:
        try:
            self.read(self.default if isinstance(self.default, str) else " ".join(self.default))
        except ValueError as error:
            raise ValueError(f"its default {error}") from None
        return self


class Rule(Value):
    id: str
    title: str
    summary: str = ""
    topic: str = ""
    """The app lists a pack's rules under their topics, such as Armour, where they have any."""
    credit: str = ""
    rulings: tuple[str, ...] = ()
    settings: Mapping[Id, Setting] = {}
    needs: tuple[Id, ...] = ()
    """These rules come on with this one, and it may change what they set."""
    enables: tuple[Id, ...] = ()
    """It switches on these optional rules, and counts their effects as its own."""
    clashes: tuple[Id, ...] = ()
    warns: Mapping[Id, str] = {}
    optional: bool = False
    """An optional rule is off unless the club names it."""
    supplement: bool = False
    """It is a list, a hireling or gear from beyond the first release, and gives way to a club."""
    enforced: bool = False
    """This says that it changes more than prose. It is worked out, and a pack cannot set it."""

    @property
    def pack(self) -> str:
        return self.id.partition(".")[0]


class PackHeader(Value):
    """The header is what a pack says of itself, above its rules."""

    version: int = PACK_VERSION
    """This is the version of the format, not of the pack. A later version is refused."""
    id: Id
    name: str = ""
    summary: str = ""
    credit: str = ""
    base: bool = False
    """A base pack is the game itself. It is always on, and any other rule may change it."""


@dataclass(frozen=True)
class Pack:
    """`package` names the Python package of an installed pack. A club's pack has none."""

    header: PackHeader
    rules: Mapping[str, Rule]
    written: Mapping[str, Node]
    changes: tuple[Change, ...]
    package: str | None = None

    @property
    def id(self) -> str:
        return self.header.id

    @property
    def is_gallery(self) -> bool:
        """Tell whether it is an installed pack of only optional rules, never played as a whole."""
        return bool(self.package and self.rules) and not any(self.usual_rules())

    def usual_rules(self) -> Iterator[str]:
        return (rule.id for rule in self.rules.values() if not rule.optional)
