"""Matching the names that people type."""

import re
import unicodedata
from collections.abc import Iterable

PLAIN_ID = re.compile("[a-z0-9-]{1,50}")
"""An id that is fit for an address or a file name."""

_NEAR_ENOUGH = 60
_LONGEST_SHOWN = 120


def name_key(name: str) -> str:
    """The form in which names are compared: no case, accents, spacing or punctuation.

    >>> name_key("Big ’Un") == name_key("big-un")
    True
    """
    return "".join(c for c in unicodedata.normalize("NFKD", name).casefold() if c.isalnum())


def as_id(typed: str) -> str:
    """As ids are spelt: in small letters, with hyphens between the words.

    >>> as_id("Item.Light Armour")
    'item.light-armour'
    """
    return re.sub(r"[\s_]+", "-", typed.strip().lower())


def quoted(typed: str) -> str:
    """For a message: in quotes, and cut short if it is long."""
    return repr(typed if len(typed) <= _LONGEST_SHOWN else f"{typed[:_LONGEST_SHOWN]}...")


def nearest(name: str, known: Iterable[str], limit: int = 3) -> list[str]:
    """The known names most like `name`, best first.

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
    """A message for a name that matches nothing.

    >>> unknown("item", "swrod", ["axe", "sword"])
    "unknown item 'swrod'; did you mean sword?"
    """
    near = nearest(name[:_LONGEST_SHOWN], known)
    hint = f"; did you mean {' or '.join(near)}?" if near else ""
    return f"unknown {what} {quoted(name)}{hint}"
