"""Kinds of ground, as packs describe them."""

from typing import Annotated, Literal

from pydantic import Field

from wyrdhouse.rules import Entry, Kind


class Terrain(Entry):
    """What a board's areas name. A modifier asks about it with `on.ID`."""

    slows: Annotated[float, Field(ge=1, le=100)] = 1
    """The inches of movement that one inch of it takes."""
    covers: bool = False
    """Like a bridge, it keeps whoever is on it off any other ground in the same place."""
    shunned: Annotated[float, Field(ge=0, le=100)] = 0
    """Advice to bots: the inches of progress that it is worth to keep off it."""
    colour: Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")] | None = None
    """Without one, it is drawn as rubble."""
    texture: Literal["flags", "boards", "planks", "ripples", "blots", "sheen"] | None = None


TERRAIN = Kind("terrain", Terrain)
