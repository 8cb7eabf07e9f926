"""What players at a real table may report of a model or a warband. Packs say what there is."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.progress import Side
from wyrdhouse.battle.triggers import Event, SideEvent
from wyrdhouse.rules import Entry, Hook, Kind


@dataclass(frozen=True)
class ReportButton:
    """One button. `do` is given the other model concerned, once somebody has named him."""

    id: str
    label: str
    do: Callable[[Model | None], object]
    asks: str = ""
    """The question that names the other model, if there is one to name."""
    weight: Literal["usual", "hurt", "grave", "rare", "pressing"] = "usual"
    """How its button looks. One that is `pressing` is also shown among the prompts."""
    fact: tuple[str, str] | None = None
    """The kind and the `about` of the fact that it notes, which a prompt may have noted first."""
    is_countable: bool = False
    """The same player may well tap it twice running, and mean two."""
    barred: str = ""
    """Why it cannot be tapped now. A tap that is in the log already is replayed all the same."""


Buttons: TypeAlias = tuple[ReportButton, ...]
Badges: TypeAlias = tuple[str, ...]


BUTTONS = Hook[Event[Game], Buttons](
    "deeds", "What players at a real table may report of him just now"
)
SIDE_BUTTONS = Hook[SideEvent[Game], Buttons](
    "side-deeds", "What players at a real table may report of a warband as a whole"
)
BADGES = Hook[Event[Game], Badges](
    "badges", "A few words for his tile on the tracker, on what has been reported of him"
)
SIDE_BADGES = Hook[SideEvent[Game], Badges](
    "side-badges", "A few words for a warband's banner on the tracker"
)

CROWD_RULING = Kind("crowd-ruling", Entry)
"""How a battle of over two warbands is played, to be shown to those who fight one."""


def open_buttons(game: Game, subject: Model | Side) -> Sequence[ReportButton]:
    """Those that may be tapped now."""
    return [deed for deed in all_buttons(game, subject) if not deed.barred]


def badges_of(game: Game, subject: Model | Side) -> Badges:
    if isinstance(subject, Side):
        return SIDE_BADGES.apply(game.bands.trait_set(subject.id), SideEvent(game, subject), ())
    return BADGES.apply(subject.effective, Event(game, subject), ())


def all_buttons(game: Game, subject: Model | Side) -> Buttons:
    if isinstance(subject, Side):
        return SIDE_BUTTONS.apply(game.bands.trait_set(subject.id), SideEvent(game, subject), ())
    return BUTTONS.apply(subject.effective, Event(game, subject), ())
