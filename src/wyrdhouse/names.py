"""Matching the names that people type."""

import unicodedata
from collections.abc import Iterable

_NEAR_ENOUGH = 60


def squash(name: str) -> str:
    """The form in which names are compared: no case, accents, spacing or punctuation.

    >>> squash("Big ’Un") == squash("big-un")
    True
    """
    return "".join(c for c in unicodedata.normalize("NFKD", name).casefold() if c.isalnum())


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
        processor=squash,
        limit=limit,
        score_cutoff=_NEAR_ENOUGH,
    )
    return [match for match, _, _ in found]


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """A message for a name that matches nothing.

    >>> unknown("item", "swrod", ["axe", "sword"])
    "unknown item 'swrod'; did you mean sword?"
    """
    near = nearest(name, known)
    return f"unknown {what} {name!r}" + (f"; did you mean {' or '.join(near)}?" if near else "")
