"""The kinds of fact that a battle report holds, as packs describe them."""

from dataclasses import dataclass
from typing import Annotated, Literal

from wyrdhouse.battle.report import Fact
from wyrdhouse.dice import Dice, Player
from wyrdhouse.rules import ALWAYS, Entry, Facts, Kind, Trigger, When, id_of
from wyrdhouse.warband.effects import Effect
from wyrdhouse.warband.sheet import Sheet
from wyrdhouse.warband.traits import TrackId

FactId = Annotated[str, id_of("fact")]


class FactKind(Entry):
    """Something that may happen in a battle. Its `name` heads it on the form.

    A simulated battle records every kind. Players are asked only for those that a rule needs:
    by `asked_of`, by `tracks`, or because an award reads them.
    """

    of: Literal["warrior", "warband"] = "warrior"
    culprit: bool = False
    """It names the enemy who did it, where there was one."""
    counted: bool = False
    """It takes a number. Otherwise it is true or not, of each model."""
    about: Literal["item", "spell"] | None = None
    """It names one of his items or spells."""
    only: When = ALWAYS
    """Which of those it may name, as if he held nothing else: `has.drug`."""
    possible: When = ALWAYS
    """Whom it can be true of at all."""
    asked_of: tuple[When, ...] = ()
    """It is asked of whoever meets any of these. A rule that needs it adds its own."""
    tracks: tuple[TrackId, ...] = ()
    """It is asked of whoever keeps one of these tracks."""


FACT = Kind("fact", FactKind)


@dataclass(frozen=True)
class Happened:
    """A fact about a warrior, with dice to roll for it."""

    sheet: Sheet
    fact: Fact
    dice: Dice
    player: Player
    circumstances: Facts
    """The terms that the battle makes true, such as its setting."""
    mid_battle: bool


HAPPENED = Trigger[Happened, Effect](
    "happened",
    "A fact about a warrior has lasting effects. A battle may fire it at once, and then marks the "
    "fact as settled; the post-battle sequence fires it for the rest.",
)
