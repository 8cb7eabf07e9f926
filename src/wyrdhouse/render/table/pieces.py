"""Tokens, and the marks that moves, charges and shots leave."""

from collections.abc import Sequence
from math import cos, dist, pi, sin
from typing import NamedTuple
from xml.etree.ElementTree import Element

from wyrdhouse.battle.log import LogEntry, Token
from wyrdhouse.battle.table import Board
from wyrdhouse.battle.table.geometry import heading, inside
from wyrdhouse.battle.terms import HIDDEN
from wyrdhouse.combat import KNOCKED_DOWN, STUNNED
from wyrdhouse.render.table.markup import BLOOD, GOLD, INK, PAPER, WYRD, add, line, number, shape
from wyrdhouse.warband.wording import plural

_DOWN = {KNOCKED_DOWN: "M-.7 .7L.7 -.7", STUNNED: "M-.7 .7L.7 -.7M-.7 -.7L.7 .7"}
"""These paths are struck across a fallen model's token, on a base of radius 1."""
_CHARGES = ("charge", "failed-charge")
"""Log entries of these kinds are drawn as a charge."""
_EDGED = {"stroke": INK, "stroke_width": "0.05"}
_HOLE = "M-.6 -.5L-.2 -.3L0 -.7L.25 -.35L.65 -.5L.45 0L.7 .45L.2 .35L-.05 .7L-.25 .3L-.7 .4L-.45 0Z"


class SideColours(NamedTuple):
    """Sides differ in lightness as well as hue, for eyes that confuse hues."""

    fill: str
    letters: str
    trail: str


SIDES = (
    SideColours("#a3211c", PAPER, "#ff9d8c"),
    SideColours("#a9d6ff", INK, "#a9d6ff"),
    SideColours("#f2c744", INK, "#f2c744"),
    SideColours("#4d2a7a", PAPER, "#d0aaff"),
)
NEUTRAL = SideColours("#d8d2c0", INK, PAPER)


def draw_token(parent: Element, token: Token, colours: SideColours, board: Board) -> None:
    """Draw a group about its own origin, so that a page can move it by its `transform` alone."""
    if token.at is None:
        return
    x, y, z = token.at
    drawn = add(
        parent,
        "g",
        class_="marker" if token.wounds is None else "token",
        data_id=token.id,
        data_side=token.side,
        data_state=token.state,
        data_z=z,
        transform=f"translate({number(x)} {number(y)})",
    )
    add(drawn, "title", _described(token))
    if token.wounds is None:
        _marker(drawn, token, colours)
        return
    roofed = any(floor.z > z and inside(x, y, floor.outline) for floor in board.floors)
    draw_model(drawn, token, colours, roofed)
    if z:
        _tag(drawn, f'{z:g}"', token.radius)


def draw_model(parent: Element, token: Token, colours: SideColours, roofed: bool = False) -> None:
    radius = token.radius + 0.04
    add(parent, "circle", cx=0.08, cy=0.1, r=radius + 0.04, opacity=0.45)
    body = add(parent, "g", opacity=0.55 if HIDDEN.id in token.badges else None)
    add(body, "circle", r=radius, fill=colours.fill, stroke=INK, stroke_width=0.14)
    rim = {"fill": "none", "stroke": PAPER, "stroke_width": "0.06"}
    add(body, "circle", r=radius, stroke_dasharray=".16 .12" if roofed else None, **rim)
    _bold(body, initials(token.name), 0.5, y=0.17, fill=colours.letters)
    if struck := _DOWN.get(token.state):
        cross = add(body, "g", transform=f"scale({number(radius)})", stroke_linecap="round")
        add(cross, "circle", r=1, opacity=0.35)
        for colour, width in ((INK, 0.34), (GOLD, 0.18)):
            add(cross, "path", d=struck, stroke=colour, stroke_width=width)
    if token.wounds and token.wounds > 1:
        _wounds(parent, token.wounds, radius)
    if any(badge != HIDDEN.id for badge in token.badges):
        corner = -radius * 0.8
        add(parent, "circle", cx=corner, cy=corner, r=0.22, fill=GOLD, **_EDGED)
        _bold(parent, "!", 0.38, x=corner, y=corner + 0.13, fill=INK)


def _bold(parent: Element, text: str, size: float, /, **attributes: str | float) -> None:
    add(parent, "text", text, font_size=size, font_weight=700, **attributes)


def _wounds(parent: Element, wounds: int, radius: float) -> None:
    """Draw a pip for each wound, along the bottom of the base."""
    pips = add(parent, "g", fill=BLOOD, stroke=PAPER, stroke_width=0.04)
    for pip in range(wounds):
        angle = pi / 2 + (pip - (wounds - 1) / 2) * 0.3 / radius
        add(pips, "circle", class_="wound", r=0.13, cx=radius * cos(angle), cy=radius * sin(angle))


def initials(name: str) -> str:
    """Shorten a name to fit on a base.

    >>> initials("Greta"), initials("Greta von Hal"), initials("The Pikes #2")
    ('Gr', 'GH', 'P2')
    """
    words = name.replace("#", "").split() or [""]
    if len(words) == 1:
        return words[0][:2]
    return words[-2][0] + words[-1][-2:] if words[-1].isdigit() else words[0][0] + words[-1][0]


def _described(token: Token) -> str:
    if token.wounds is None:
        return token.name
    wounds = plural(token.wounds, "wound")
    words = (token.state, wounds, *(badge.rpartition(".")[2] for badge in token.badges))
    return f"{token.name}: " + ", ".join(words).replace("-", " ")


def _marker(parent: Element, token: Token, colours: SideColours) -> None:
    if "hole" in token.badges:
        add(parent, "path", d=_HOLE, fill="#0d0f0a", stroke="#d8b47a", stroke_width=0.06)
        return
    size, fill = max(token.radius, 0.4), colours.fill if token.side else WYRD
    add(parent, "circle", r=size * 1.7, fill=fill, opacity=0.3)
    gem = shape([(0, -size * 1.2), (size * 0.8, 0), (0, size * 1.2), (-size * 0.8, 0)])
    add(parent, "path", d=gem, fill=fill, stroke=INK, stroke_width=0.08)


def _tag(parent: Element, text: str, radius: float) -> None:
    outline = {"stroke": INK, "stroke_width": "0.16", "paint_order": "stroke"}
    at = {"x": radius + 0.2, "y": -radius + 0.05}
    _bold(parent, text, 0.45, fill=PAPER, **at, **outline)


def mark_of(event: LogEntry) -> str | None:
    """Say whether an event is drawn as a "move", a "charge" or a "shot", if it has a path."""
    if len(event.path) < 2:
        return None
    if event.kind in _CHARGES:
        return "charge"
    moved = any(t.id == event.model and t.at == event.path[-1] for t in event.tokens)
    return "shot" if event.target and not moved else "move"


def draw_mark(parent: Element, kind: str, path: Sequence[Sequence[float]], colour: str) -> Element:
    """Draw an arrow that stops short of the token at its end."""
    (x, y), (ux, uy) = path[-1][:2], heading(path[-2], path[-1])
    width, dashes, colour = {
        "move": (0.1, ".3 .2", colour),
        "charge": (0.24, None, colour),
        "shot": (0.09, ".02 .2", GOLD),
    }[kind]

    def back(inches: float, aside: float = 0.0) -> tuple[float, float]:
        return x - ux * inches - uy * aside, y - uy * inches + ux * aside

    drawn = add(parent, "g", class_=f"mark {kind}", stroke_linecap="round", stroke_linejoin="round")
    barb = 0.14 + width
    room = dist(path[-2][:2], (x, y))
    trail = line([*path[:-1], back(min(0.55 + barb, room))])
    pen = add(drawn, "g", fill="none")
    add(pen, "path", d=trail, stroke=INK, stroke_width=width + 0.1, opacity=0.55)
    add(pen, "path", d=trail, stroke=colour, stroke_width=width, stroke_dasharray=dashes)
    head = [back(0.55), back(0.55 + 2 * barb, barb), back(0.55 + 2 * barb, -barb)]
    add(drawn, "path", d=shape(head), fill=colour, **_EDGED)
    if kind != "shot":
        add(drawn, "circle", cx=path[0][0], cy=path[0][1], r=0.18, fill=colour, **_EDGED)
    return drawn
