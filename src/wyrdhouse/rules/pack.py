"""A pack is a list of rules, and a rule states only its difference."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum

from wyrdhouse.rules.schema import Value
from wyrdhouse.rules.tree import Node

PROSE = frozenset({"name", "summary", "aka", "aka+"})


class Verb(StrEnum):
    ADD = "add"
    REPLACE = "replace"
    PATCH = "patch"
    MULTIPLY = "multiply"
    REMOVE = "remove"
    ALIAS = "alias"


@dataclass(frozen=True, slots=True)
class Change:
    """`target` is `item.sword`, or for a patch `item tagged armour` or `every item`.

    A change with `if_setting` applies under that (setting, option) only. One with `if_rule`
    applies only beside that rule, and outranks it.
    """

    verb: Verb
    target: str
    body: Node
    rule: str
    if_setting: tuple[str, str] | None = None
    if_rule: str | None = None

    @property
    def is_prose(self) -> bool:
        return isinstance(self.body.value, dict) and self.body.value.keys() <= PROSE


class Setting(Value):
    """A ruling on which clubs differ. `$name` in the rule's changes stands for its value."""

    label: str
    default: str | tuple[str, ...]
    options: Mapping[str, str] = {}
    """Each allowed value with its label. Any value is allowed if there are none."""


class Rule(Value):
    id: str
    title: str
    summary: str = ""
    credit: str = ""
    rulings: tuple[str, ...] = ()
    settings: Mapping[str, Setting] = {}
    needs: tuple[str, ...] = ()
    """Rules that come on with this one. It may change what they set."""
    enables: tuple[str, ...] = ()
    """Optional rules whose effects are its own. It needs them too."""
    clashes: tuple[str, ...] = ()
    warns: Mapping[str, str] = {}
    optional: bool = False
    """Off unless it is named."""
    enforced: bool = False
    """Derived from its changes; a pack cannot say it."""

    @property
    def pack(self) -> str:
        return self.id.partition(".")[0]


class Cover(Value):
    """What a pack says of itself."""

    id: str
    name: str = ""
    summary: str = ""
    credit: str = ""
    base: bool = False
    """The game itself: always on, and any other rule may change what it sets."""


@dataclass(frozen=True)
class Pack:
    """`package` holds an installed pack's Python. A club's pack has none."""

    cover: Cover
    rules: Mapping[str, Rule]
    written: Mapping[str, Node]
    changes: tuple[Change, ...]
    package: str | None = None

    @property
    def id(self) -> str:
        return self.cover.id

    def usual_rules(self) -> Iterator[str]:
        return (rule.id for rule in self.rules.values() if not rule.optional)
