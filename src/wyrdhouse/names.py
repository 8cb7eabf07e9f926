"""Matching the names that people type."""

import re
import unicodedata
from collections.abc import Iterable

PLAIN_ID = re.compile("[a-z0-9-]{1,50}")
"""An id that matches this is fit for an address or a file name."""

_ASCII_MARKS = bytes(code for code in range(128) if not chr(code).isalnum())
_NEAR_ENOUGH = 60
_LONGEST_SHOWN = 120


def name_key(name: str) -> str:
    """Return the form in which names are compared: no case, accents, spacing or punctuation.

    >>> name_key("Big ’Un") == name_key("big-un")
    True
    """
    if name.isascii():  # Nearly all are, and thousands are read to find one.
        return name.encode().translate(None, _ASCII_MARKS).lower().decode()
    return "".join(c for c in unicodedata.normalize("NFKD", name).casefold() if c.isalnum())


def as_id(typed: str) -> str:
    """Spell a text as ids are spelt: in small letters, with hyphens between the words.

    >>> as_id("Item.Light Armour")
    'item.light-armour'
    """
    return re.sub(r"[\s_]+", "-", typed.strip().lower())


def in_words(entry_id: str) -> str:
    """Turn an id such as `light-armour` into a name such as "Light armour"."""
    return entry_id.replace("-", " ").capitalize()


def quoted(typed: str) -> str:
    """Put a text in quotes for a message, and cut it short if it is long."""
    return repr(typed if len(typed) <= _LONGEST_SHOWN else f"{typed[:_LONGEST_SHOWN]}...")


def nearest(name: str, known: Iterable[str], limit: int = 3) -> list[str]:
    """Return the known names that are most like `name`, best first.

    >>> nearest("swrod", ["axe", "sword"])
    ['sword']
    """
    from rapidfuzz import fuzz, process

    found = process.extract(
        name,
        sorted(set(known)),
        scorer=fuzz.ratio,
        processor=name_key,
        limit=limit,
        score_cutoff=_NEAR_ENOUGH,
    )
    return [match for match, _, _ in found]


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """Return the message for a name that matches nothing.

    >>> unknown("item", "swrod", ["axe", "sword"])
    "unknown item 'swrod'; did you mean sword?"
    """
    near = nearest(name[:_LONGEST_SHOWN], known)
    hint = f"; did you mean {' or '.join(near)}?" if near else ""
    return f"unknown {what} {quoted(name)}{hint}"
