"""Reading a profile as a player types it, which is with all its modifiers included."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from wyrdhouse.dice import Roll
from wyrdhouse.formats.rosters.fields import one_line
from wyrdhouse.rules import Node
from wyrdhouse.warband.profile import CHARACTERISTICS, HIGHEST_CHARACTERISTIC, Characteristic

_LABELS = {name.casefold(): name for name in CHARACTERISTICS}
_LABELLED = re.compile(
    r"[ ,;/|]*(?:sv ?[:=]? ?(?P<save>(?:\([^)]*\)|[^,;])*)"
    r"|(?P<label>ws|bs|ld|[mstwia]) ?[:=]? ?"
    r"(?P<value>\d?d\d(?:\+\d)?|\d{1,9}|[-–*])[\"”]?(?P<more> ?\([^)]*\)|[+/]\d+|\*+)?)[ ,;]*",
    re.IGNORECASE,
)
_EXAMPLE = "M4, WS3, BS3, S3, T3, W1, I3, A1, Ld7"


class TypedProfile(NamedTuple):
    values: Mapping[Characteristic, int]
    """The characteristics that are left out are those of his type."""
    dice: Mapping[Characteristic, Roll]
    remarks: tuple[str, ...]
    """These are the second values, such as the 4 of S3(4)."""
    save: str
    at: Node


def typed_profile(node: Node) -> TypedProfile:
    """Read nine numbers in order, labelled values such as "WS4, S4", or a mapping."""
    text = _labelled(node)
    values, dice, remarks, save, position = {}, {}, [], "", 0
    while position < len(text):
        found = _LABELLED.match(text, position)
        if found is None:
            raise node.error(f"cannot read {text[position:]!r}; a profile is like {_EXAMPLE}")
        position = found.end()
        if found["label"] is None:
            save = found["save"].strip("-– ")
            continue
        name, value = _LABELS[found["label"].casefold()], found["value"].upper()
        if name in values or name in dice:
            raise node.error(f"the profile gives {name} twice")
        if "D" in value:
            try:
                dice[name] = Roll.parse(value)
            except ValueError as error:
                raise node.error(str(error)) from error
        else:
            values[name] = int(value) if value.isdecimal() else 0
        if values.get(name, 0) > HIGHEST_CHARACTERISTIC:
            raise node.error(f"a characteristic is {HIGHEST_CHARACTERISTIC} at most, not {value}")
        if found["more"]:
            remarks.append(found[0].strip(" ,;"))
    return TypedProfile(values, dice, tuple(remarks), save, node)


def _labelled(node: Node) -> str:
    if isinstance(node.value, dict):
        return ", ".join(
            f"{key} {one_line(each)}" for key, each in node.value.items() if each.value
        )
    text = ", ".join(map(one_line, node.elements()))
    if re.match(r"[a-ce-z]", text, re.IGNORECASE):
        return text
    values = re.findall(r"[^ ,/|]+", text)
    if len(values) != len(CHARACTERISTICS):
        raise node.error(f"a profile is nine numbers, {' '.join(CHARACTERISTICS)}, not {text!r}")
    return ", ".join(map(" ".join, zip(CHARACTERISTICS, values, strict=True)))
