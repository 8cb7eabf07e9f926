"""YAML as a tree of text that knows its lines."""

from collections.abc import Callable, Iterator

import yaml

from wyrdhouse.errors import InputError, Place
from wyrdhouse.rules import Node

DEEPEST_NESTING = 40
MOST_VALUES = 200_000
"""Counted with every alias written out."""

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = frozenset({"", "~", "null"})
_STRAY = "this text has no key: put it after one, such as notes:, or start the line with #"
_UNFINISHED: dict[tuple[str | None, str | None], str] = {
    ("while scanning a simple key", "could not find expected ':'"): _STRAY,
    ("while scanning a quoted scalar", "found unexpected end of stream"): "a quote is never closed",
}
"""The parser notices these further down, but the fault is where they begin."""

OnRepeat = Callable[[str, Node, Node], Node]
"""Given a repeated key with its two values, the value to keep."""


def refuse_repeat(key: str, first: Node, second: Node) -> Node:
    raise second.error(f"{key!r} is given twice, first on line {first.place.line}")


def read_yaml(text: str, name: str, on_repeat: OnRepeat = refuse_repeat) -> Node:
    try:
        return _Reader(yaml.parse(text, _Loader), name, on_repeat).document()
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        cause = error.problem or "this is not YAML"
        if unfinished := _UNFINISHED.get((error.context, error.problem)):
            mark, cause = error.context_mark, unfinished
        elif "mapping values are not allowed" in cause:
            cause = "a colon inside a value, or a line out of step; quote the value or realign it"
        elif "cannot start any token" in cause or "tab character" in cause:
            cause = "a tab, or a value that starts with ` @ or %; use spaces, or quote the value"
        elif cause.startswith(("did not find expected key", "did not find expected '-'")):
            cause = "this line is out of step with those above, or has text after a quote"
        raise InputError(cause, Place(name, mark.line + 1 if mark else 1)) from error
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise InputError("a control character is not allowed", Place(name, line)) from error


class _Reader:
    """Works from the parser's events, so that the limits hold before anything is built."""

    def __init__(self, events: Iterator[yaml.Event], name: str, on_repeat: OnRepeat) -> None:
        self._events = events
        self._name = name
        self._on_repeat = on_repeat
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._values = 0
        self._deepest = 0

    def document(self) -> Node:
        found = [
            self._node(event, 0) for event in self._events if isinstance(event, yaml.NodeEvent)
        ]
        filled = [node for node in found if node.value is not None]
        if len(filled) > 1:
            raise filled[1].error("a second document begins here; keep one to a file")
        return filled[0] if filled else Node(None, Place(self._name, 1))

    def _count(self, values: int, depth: int, place: Place) -> None:
        self._values += values
        self._deepest = max(self._deepest, depth)
        if self._values > MOST_VALUES:
            raise InputError(f"over the limit of {MOST_VALUES:,} values", place)
        if depth > DEEPEST_NESTING:
            raise InputError(f"nested past the limit of {DEEPEST_NESTING} levels", place)

    def _node(self, event: yaml.NodeEvent, depth: int) -> Node:
        place = Place(self._name, event.start_mark.line + 1 if event.start_mark else 1)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise InputError(f"*{event.anchor} names nothing; quote it if it is text", place)
            node, values, height = self._anchors[event.anchor]
            self._count(values, depth + height, place)
            return node
        before = self._values
        self._count(1, depth, place)
        if isinstance(event, yaml.ScalarEvent):
            is_null = not event.style and event.value in _NULLS
            node = Node(None if is_null else event.value.strip(), place)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node(tuple(self._children(depth)), place)
        else:
            node = Node(self._mapping(depth), place)
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - before, self._deepest - depth
        return node

    def _children(self, depth: int) -> Iterator[Node]:
        while isinstance(event := next(self._events), yaml.NodeEvent):
            yield self._node(event, depth + 1)

    def _mapping(self, depth: int) -> dict[str, Node]:
        fields: dict[str, Node] = {}
        children = self._children(depth)
        for key, written in zip(children, children, strict=True):
            # A block starts on the line below its key, which is where a reader would look.
            name, value = key.text(), Node(written.value, key.place)
            fields[name] = self._on_repeat(name, fields[name], value) if name in fields else value
        return fields
