"""Some players give a warrior's name, type and head count a labelled line each."""

import re
from collections.abc import Callable, Iterator, Sequence

_FIELD = re.compile(r"\**(name|type|count|number|quantity|models)\**:\** *(\S.{0,200})", re.I)
_NAME, _TYPE, _COUNT = "name", "type", "count"

_Block = dict[str, tuple[int, str]]
"""It maps each label to the index of its line, and to what follows it there."""


def with_blocks_joined(text: str, is_a_list: Callable[[str], bool]) -> str:
    """Put each such warrior on his first line. The others are left empty, so no line moves.

    >>> with_blocks_joined("Name: Pikes\\nType: Warrior\\nCount: 3", lambda name: False)
    '3x Warrior “Pikes”\\n\\n'
    """
    lines = text.split("\n")
    for block in list(_blocks(lines)):
        if _TYPE not in block or is_a_list(block[_TYPE][1]):
            continue
        forms = {_COUNT: "{}x", _TYPE: "{}", _NAME: "“{}”"}
        joined = " ".join(forms[key].format(block[key][1]) for key in forms if key in block)
        first, *others = sorted(index for index, _ in block.values())
        lines[first] = joined
        for index in others:
            lines[index] = ""
    return "\n".join(lines)


def _blocks(lines: Sequence[str]) -> Iterator[_Block]:
    """An empty line ends a block, and so does a label that it has already."""
    block: _Block = {}
    for index, line in enumerate(lines):
        found = _FIELD.fullmatch(line.rstrip())
        label = found[1].lower() if found else ""
        key = label if label in ("", _NAME, _TYPE) else _COUNT
        if not line.strip() or key in block:
            yield block
            block = {}
        if found and (key != _COUNT or found[2].isdecimal()):
            block[key] = index, found[2]
    yield block
