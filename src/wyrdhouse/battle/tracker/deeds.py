"""What players at a real table may report of a model or a warband. Packs say what there is."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.progress import Side
from wyrdhouse.battle.triggers import Moment, SideMoment
from wyrdhouse.rules import Entry, Hook, Kind


@dataclass(frozen=True)
class Deed:
    """One button. `do` is given the other model concerned, once somebody has named him."""

    id: str
    label: str
    do: Callable[[Model | None], object]
    asks: str = ""
    """The question that names the other model, if there is one to name."""
    weight: Literal["usual", "hurt", "grave", "rare"] = "usual"


DEEDS = Hook[Moment[Game], tuple[Deed, ...]](
    "deeds", "What players at a real table may report of him just now"
)
SIDE_DEEDS = Hook[SideMoment[Game], tuple[Deed, ...]](
    "side-deeds", "What players at a real table may report of a warband as a whole"
)

CROWD_RULING = Kind("crowd-ruling", Entry)
"""How a battle of over two warbands is played, to be shown to those who fight one."""


def deeds_of(game: Game, subject: Model | Side) -> Sequence[Deed]:
    if isinstance(subject, Side):
        return SIDE_DEEDS.apply(game.bearer(subject.id), SideMoment(game, subject), ())
    return DEEDS.apply(subject.posture, Moment(game, subject), ())
