"""The kinds of counter that lie on the table. Some act on the models who come near them."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from wyrdhouse.battle.variables import Variable
from wyrdhouse.rules import ALWAYS, Entry, Kind, When
from wyrdhouse.rules.language.verb import Block

PLACER = Variable("trap/{}", "", "The model who placed a marker")


class MarkerKind(Entry):
    do: Block = ()
    """What happens to a model who comes near. Whoever placed it is the other, and is spared."""
    range: Annotated[float, Field(ge=0, le=100)] = 2
    """He comes near at so many inches."""
    affects: Literal["anyone", "enemies", "friends"] = "anyone"
    """These set it off, as the warband that placed it sees them."""
    when: When = ALWAYS
    """Only a model who meets this sets it off."""
    stays: bool = False
    """It stays on the table once it has acted."""

    def unread_parts(self) -> Iterator[tuple[tuple[str, ...], str]]:
        idle = () if self.do else ("range", "affects", "when", "stays")
        for name in sorted(self.model_fields_set.intersection(idle)):
            yield (name,), f"'{name}' means nothing without 'do', with what happens to a model"


MARKER = Kind("marker", MarkerKind)
