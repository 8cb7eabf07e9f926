"""SVG as a tree of elements, so that no text can become markup."""

from collections.abc import Iterable, Sequence
from xml.etree.ElementTree import Element, SubElement

from wyrdhouse.render.text import safe_text

INK = "#231c16"
PAPER = "#f8f2e3"
GOLD, WYRD, BLOOD = "#ffd75e", "#7dff9b", "#ff4a36"


def add(parent: Element, tag: str, text: str = "", /, **attributes: str | float | None) -> Element:
    """Append a child. In an attribute's name `_` stands for `-`, and a final one is dropped."""
    child = SubElement(parent, tag)
    child.text = safe_text(text) or None
    for name, value in attributes.items():
        if value is not None:
            written = safe_text(value) if isinstance(value, str) else number(value)
            child.set(name.rstrip("_").replace("_", "-"), written)
    return child


def number(value: float) -> str:
    return f"{round(value, 2) + 0.0:g}"


def line(points: Iterable[Sequence[float]]) -> str:
    """Return the data of a path through these points.

    >>> line([(0, 0), (1.5, 2)])
    'M0 0L1.5 2'
    """
    return "M" + "L".join(f"{number(point[0])} {number(point[1])}" for point in points)


def shape(points: Iterable[Sequence[float]]) -> str:
    return line(points) + "Z"
