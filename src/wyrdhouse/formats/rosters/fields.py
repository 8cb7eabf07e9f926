"""Reading a roster's values as people type them: keys in any case, lists on one line, `12 gc`."""

import re
from collections.abc import Iterator, Mapping

from wyrdhouse.formats.yaml import OnRepeat
from wyrdhouse.names import name_key, nearest, quoted
from wyrdhouse.rules import Node
from wyrdhouse.rules.limits import LONGEST_LIST

LONGEST_NAME = 500
MOST_POINTS = 10_000
"""This limits experience, shards, battles and other counts."""
MOST_GOLD = 1_000_000

_NUMBER = re.compile(r"([-+]?(?:\d{1,3}(?:,\d{3})+|\d{1,12}))(?:\.0{1,2})? ?(?:gc|xp)?", re.I)
_NOTHING = frozenset({"", "none", "nothing", "empty"})
_FLAGS = {"true": True, "yes": True, "y": True, "1": True, "on": True}
_FLAGS |= {"false": False, "no": False, "n": False, "0": False, "off": False}
_SYMBOL = "[ƒˆ˜‰Ÿ£¤¥¦¨¬¯³¸¹¼¾]"
_GARBLED = re.compile(
    rf"[À-ÿ]{{4}}|\b[À-ÿ]{{3}}\b|[A-Za-zÀ-ÿ‚]{_SYMBOL}|{_SYMBOL}[A-Za-zÀ-ÿ‚]|(?:‚\S){{2}}"
    r"|Ã[\xa0-\xbf]|â€"
)


def garbled_at(text: str) -> int | None:
    """Find a name that no Western language would spell so, in a text with no other alphabet.

    >>> garbled_at("Sir Èâàí"), garbled_at("ZoÃ«"), garbled_at("Zoë Müßig")
    (4, 2, None)
    """
    found = _GARBLED.search(text)
    return found.start() if found and len(text.encode("cp1252", "ignore")) == len(text) else None


def one_line(node: Node) -> str:
    """Return a name or the like on one line, and refuse one that is too long."""
    text = " ".join(node.text().split())
    if len(text) > LONGEST_NAME:
        raise node.error(f"a name is {LONGEST_NAME} characters at most")
    return text


def free_text(node: Node) -> str:
    """Return free text, even where YAML took it for a list or a mapping."""
    if isinstance(node.value, dict):
        return "\n".join(f"{key}: {free_text(child)}" for key, child in node.value.items())
    if isinstance(node.value, tuple):
        return "\n".join(filter(None, map(free_text, node.value)))
    return node.text()


def number(node: Node, what: str, low: int = 0, high: int = MOST_POINTS) -> int:
    """Read a whole number such as `1,000 gc`. A refusal calls the field `what`."""
    match = _NUMBER.fullmatch(one_line(node))
    value = int(match[1].replace(",", "")) if match else None
    if value is None or not low <= value <= high:
        shown = quoted(one_line(node))
        raise node.error(f"{what} is a whole number from {low:,} to {high:,}, not {shown}")
    return value


def split(text: str) -> list[str]:
    """Split at commas, semicolons and line ends, but not inside brackets.

    >>> split("Leader, Wizard (Zzap!, Clubba),, none")
    ['Leader', 'Wizard (Zzap!, Clubba)']
    """
    pieces: list[list[str]] = [[]]
    depth = 0
    for character in text:
        depth = max(0, depth + (character in "([{") - (character in ")]}"))
        if character in ",;\n" and not depth:
            pieces.append([])
        else:
            pieces[-1].append(character)
    return [piece for each in pieces if is_filled(piece := "".join(each).strip())]


def is_filled(text: str) -> bool:
    """Tell an entry from a blank, a dash or a word such as `none`."""
    return name_key(text) not in _NOTHING


def list_entries(node: Node) -> list[Node]:
    """Return the entries of a YAML list, or of a line with commas, without the empty ones."""
    entries = (
        map(node.holding, split(node.value)) if isinstance(node.value, str) else node.elements()
    )
    found = [
        each
        for each in entries
        if each.value and (not isinstance(each.value, str) or is_filled(each.value))
    ]
    if len(found) > LONGEST_LIST:
        raise node.error(f"over the limit of {LONGEST_LIST:,} entries in one list")
    return found


def split_remark(text: str) -> tuple[str, str]:
    """Part a name from the remark in brackets after it.

    >>> split_remark("Pray User [Healing Hand]")
    ('Pray User', 'Healing Hand')
    """
    match = re.fullmatch(r"([^(\[{]+)[(\[{](.*?)[)\]}]?", text)
    return (match[1].strip(), match[2].strip()) if match else (text, "")


class Fields:
    """The fields of a mapping are found here whatever their case, spacing or hyphens.

    `spellings` gives other keys for the same field. A key with nothing after it is absent.
    """

    def __init__(self, node: Node, spellings: Mapping[str, str], on_repeat: OnRepeat) -> None:
        self.node = node
        self._fields: dict[str, tuple[str, Node]] = {}
        self._asked: set[str] = set()
        for written, child in node.mapping().items():
            key = spellings.get(name_key(written), name_key(written))
            if child.value:
                if key in self._fields:
                    child = on_repeat(written, self._fields[key][1], child)
                self._fields[key] = written, child

    def __contains__(self, key: str) -> bool:
        return name_key(key) in self._fields

    def __getitem__(self, key: str) -> Node:
        self._asked.add(key)
        return self._fields.get(name_key(key), (key, self.node.holding(None)))[1]

    def required(self, key: str, example: str) -> Node:
        if key not in self:
            raise self.node.error(f"'{key}' is missing; add a line such as '{key}: {example}'")
        return self[key]

    def number(self, key: str, default: int = 0, low: int = 0, high: int = MOST_POINTS) -> int:
        return number(self[key], key, low, high) if self[key].value else default

    def flag(self, key: str) -> bool:
        node = self[key]
        answer = _FLAGS.get(one_line(node).casefold()) if node.value else False
        if answer is None:
            raise node.error(f"{key} is true or false, not {one_line(node)!r}")
        return answer

    def gold(self, key: str) -> int:
        return self.number(key, low=-MOST_GOLD, high=MOST_GOLD)

    def unread(self) -> Iterator[tuple[str, Node, str]]:
        """Yield the fields that nobody asked for, each with the key that may have been meant."""
        asked = set(map(name_key, self._asked))
        for key, (written, node) in self._fields.items():
            if key not in asked:
                yield written, node, next(iter(nearest(written, self._asked, 1)), "")
