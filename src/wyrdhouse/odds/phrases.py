"""A warrior's description splits into phrases at commas, and at "and" or "with"."""

import re
from collections.abc import Iterator
from typing import Any, cast

from wyrdhouse.names import name_key
from wyrdhouse.rules import Ruleset

_JOINT = re.compile(r"(?:^| )(?:and|with|[&+]) ", re.IGNORECASE)


def phrases(text: str, rules: Ruleset) -> Iterator[str]:
    """A name such as "rope and hook" stays whole."""
    for part in (" ".join(each.split()) for each in text.split(",")):
        start = 0
        for joint in _JOINT.finditer(part):
            if _joined(joint) not in rules.derived(_joints_in_names):
                yield part[start : joint.start()]
                start = joint.end()
        yield part[start:]


def _joined(joint: re.Match[str]) -> tuple[str, str]:
    """Return the words on either side. A plural is the same word."""
    before = re.split("[ /]", joint.string[: joint.start()])[-1]
    after = re.split("[ /]", joint.string[joint.end() :])[0]
    return name_key(before).removesuffix("s"), name_key(after).removesuffix("s")


def _joints_in_names(rules: Ruleset) -> set[tuple[str, str]]:
    entries = cast(dict[str, dict[str, Any]], rules.compiled["entries"]).values()
    names = (name for entry in entries for name in (entry["name"], *entry.get("aka", ())))
    return {_joined(joint) for name in names for joint in _JOINT.finditer(name) if joint.start()}
