"""Kinds of ground, as packs describe them."""

from typing import Annotated, Literal

from pydantic import Field

from wyrdhouse.rules import Entry, Kind


class Terrain(Entry):
    """A Terrain is a kind of ground that a board's areas name. A modifier tests it with `on.ID`."""

    slows: Annotated[float, Field(ge=1, le=100)] = 1
    """One inch of it takes this many inches of movement."""
    covers: bool = False
    """Like a bridge, it keeps whoever is on it off any other ground in the same place."""
    shunned: Annotated[float, Field(ge=0, le=100)] = 0
    """Bots give up this many inches of progress to keep off it."""
    colour: Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")] | None = None
    """Without one, it is drawn as rubble."""
    texture: Literal["flags", "boards", "planks", "ripples", "blots", "sheen"] | None = None


TERRAIN = Kind("terrain", Terrain)
