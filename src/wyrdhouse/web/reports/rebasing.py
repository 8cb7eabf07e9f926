"""Carrying a player's changes over to a form whose starting values have changed meanwhile."""

import json
from collections.abc import Iterable, Mapping
from typing import TypeAlias

from pydantic import TypeAdapter, ValidationError

Values: TypeAlias = Mapping[str, frozenset[str]]
"""It gives what each field holds. One that is blank, unticked or at 0 is left out."""

_STORED = TypeAdapter(dict[str, list[str]])


def values_of(fields: Iterable[tuple[str, Iterable[object]]]) -> Values:
    found = ((name, frozenset(map(str, values)) - {"", "0"}) for name, values in fields)
    return {name: values for name, values in found if values}


def dump(values: Values) -> str:
    return json.dumps({name: sorted(each) for name, each in values.items()})


def load(text: str) -> Values:
    """A form that does not say what it started with is taken to have started blank."""
    try:
        return values_of(_STORED.validate_json(text).items())
    except ValidationError:
        return {}


def news(sent: Values, before: Values, now: Values) -> dict[str, list[str]]:
    """Return the fields that he left as they were `before`, and that would `now` start otherwise.

    >>> was, is_ = values_of([("a", [1])]), values_of([("a", [2]), ("b", [2]), ("c", [2])])
    >>> news(values_of([("a", [1]), ("b", [3])]), was, is_)
    {'a': ['2'], 'c': ['2']}
    """
    changed = (name for name in {**before, **now} if before.get(name) != now.get(name))
    return {
        name: sorted(now.get(name, ())) for name in changed if sent.get(name) == before.get(name)
    }
