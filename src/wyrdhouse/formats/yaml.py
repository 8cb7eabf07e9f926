"""YAML as people type it, read into a tree of text that knows its lines."""

import contextlib
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

import yaml

from wyrdhouse.errors import InputError, Place
from wyrdhouse.formats.curly_quotes import CurlyQuotes
from wyrdhouse.formats.text import LARGEST_FILE, UNSTORABLE, normalised, place_at
from wyrdhouse.names import quoted
from wyrdhouse.rules import Node
from wyrdhouse.rules.limits import LONGEST_LIST

DEEPEST_NESTING = 40
TOO_DEEP = f"nested past the limit of {DEEPEST_NESTING} levels"
MOST_VALUES = 50_000
MOST_CHARACTERS = LARGEST_FILE
"""Both are counted with every alias written out."""

_TAB_WIDTHS = (2, 4, 8)
_TABBED_INDENT = re.compile(r"^[ -]*\t[ \t-]*", re.MULTILINE)
_CODE_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)  # Around a file pasted from a chat.
_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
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
    raise second.error(f"{quoted(key)} is given twice, first on line {first.place.line}")


def keep_first(key: str, first: Node, second: Node) -> Node:
    return first


def read_yaml(text: str, name: str, on_repeat: OnRepeat = refuse_repeat) -> Node:
    """Tabs, curly quotes and no-break spaces are read as they were meant."""
    if len(text) > MOST_CHARACTERS:
        raise InputError(f"over the limit of {MOST_CHARACTERS:,} characters", Place(name, 1))
    text = _CODE_FENCE.sub("", normalised(text).replace("\xa0", " "))
    if control := _CONTROL.search(text):
        cause = f"the character U+{ord(control[0]):04X} is not allowed"
        raise InputError(cause, place_at(text, control.start(), name))
    return _parsed(_without_tabs(text, name), name, on_repeat)


def _without_tabs(text: str, name: str) -> str:
    """A tab is as wide as makes the lines agree. If none does, the furthest reading tells why."""
    tab = _TABBED_INDENT.search(text)
    if tab is None:
        return text
    with contextlib.suppress(InputError):  # Inside a block of text, a tab is text.
        _parsed(text, name, keep_first)
        return text
    readings, errors = {}, []
    for width in _TAB_WIDTHS:
        spaced = _expanded(text, width)
        try:
            readings[tuple(_outline(_parsed(spaced, name, keep_first)))] = spaced
        except InputError as error:
            errors.append(error)
    if len(readings) > 1:
        cause = "tabs and spaces are mixed, so this line could belong in two places; use spaces"
        raise InputError(cause, place_at(text, tab.start(), name))
    if not readings:
        raise max(errors, key=lambda error: error.place.line if error.place else 0)
    return readings.popitem()[1]


def _expanded(text: str, width: int) -> str:
    return _TABBED_INDENT.sub(lambda indent: indent[0].expandtabs(width), text)


def _outline(document: Node) -> Iterator[tuple[str, ...]]:
    return (tuple(key for key, _ in node.children()) for node in document.walk())


def _parsed(text: str, name: str, on_repeat: OnRepeat) -> Node:
    try:
        return _Reader(text, name, on_repeat).document()
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        cause = error.problem or "this is not YAML"
        if unfinished := _UNFINISHED.get((error.context, error.problem)):
            mark, cause = error.context_mark, unfinished
        elif "maximum nesting depth" in cause:  # The parser looks ahead, and may stop first.
            cause = TOO_DEEP
        elif "mapping values are not allowed" in cause:
            cause = "a colon inside a value, or a line out of step; quote the value or realign it"
        elif "cannot start any token" in cause:
            cause = "a value starts with ` @ % or a tab; put it in quotes"
        elif cause.startswith(("did not find expected key", "did not find expected '-'")):
            cause = "this line is out of step with those above, or has text after a quote"
        raise InputError(cause, Place(name, mark.line + 1 if mark else 1)) from error


class _Anchored(NamedTuple):
    node: Node
    values: int
    characters: int
    height: int


class _Reader:
    """Works from the parser's events, so that the limits hold before anything is built."""

    def __init__(self, text: str, name: str, on_repeat: OnRepeat) -> None:
        self._quotes = CurlyQuotes(text)
        self._events: Iterator[yaml.Event] = yaml.parse(self._quotes.text, _Loader)
        self._name = name
        self._on_repeat = on_repeat
        self._anchors: dict[str, _Anchored] = {}
        self._values = 0
        self._characters = 0
        self._deepest = 0

    def document(self) -> Node:
        found = [
            self._node(event, 0) for event in self._events if isinstance(event, yaml.NodeEvent)
        ]
        filled = [node for node in found if node.value is not None]
        if len(filled) > 1:
            raise filled[1].error("a second document begins here; keep one to a file")
        return filled[0] if filled else Node(None, Place(self._name, 1))

    def _count(self, values: int, characters: int, depth: int, place: Place) -> None:
        self._values += values
        self._characters += characters
        self._deepest = max(self._deepest, depth)
        if self._values > MOST_VALUES:
            raise InputError(f"over the limit of {MOST_VALUES:,} values", place)
        if self._characters > MOST_CHARACTERS:
            raise InputError(f"over the limit of {MOST_CHARACTERS:,} characters", place)
        if depth > DEEPEST_NESTING:
            raise InputError(TOO_DEEP, place)

    def _node(self, event: yaml.NodeEvent, depth: int) -> Node:
        place = Place(self._name, event.start_mark.line + 1 if event.start_mark else 1)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                cause = f"{quoted(f'*{event.anchor}')} names nothing; quote it if it is text"
                raise InputError(cause, place)
            known = self._anchors[event.anchor]
            self._count(known.values, known.characters, depth + known.height, place)
            return known.node
        values, characters = self._values, self._characters
        self._count(1, 0, depth, place)
        if isinstance(event, yaml.ScalarEvent):
            node = Node(self._scalar(event, place), place)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node(tuple(self._children(depth)), place)
        else:
            node = Node(self._mapping(depth), place)
        if isinstance(node.value, tuple | dict) and len(node.value) > LONGEST_LIST:
            raise node.error(f"over the limit of {LONGEST_LIST:,} entries in one list")
        if event.anchor:
            self._anchors[event.anchor] = _Anchored(
                node, self._values - values, self._characters - characters, self._deepest - depth
            )
        return node

    def _scalar(self, event: yaml.ScalarEvent, place: Place) -> str | None:
        if not event.style and event.value in _NULLS:
            return None
        text = self._quotes.restored(event.value, is_bare=not event.style).strip()
        if unfit := UNSTORABLE.search(text):
            raise InputError(f"the character U+{ord(unfit[0]):04X} is not allowed", place)
        self._count(0, len(text), 0, place)
        return text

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
