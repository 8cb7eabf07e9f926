"""Kinds of ground, as packs describe them."""

from typing import Annotated

from pydantic import Field

from wyrdhouse.rules import Entry, Kind


class Terrain(Entry):
    """What a board's areas name. A modifier asks about it with `on.ID`."""

    slows: Annotated[float, Field(ge=1, le=100)] = 1
    """The inches of movement that one inch of it takes."""


TERRAIN = Kind("terrain", Terrain)
