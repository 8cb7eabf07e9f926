"""Whom a rule means: `other`, `random hero`, `each enemy within 6 who not fleeing`."""

from dataclasses import dataclass
from enum import StrEnum

POST = "post"
LINE = "line"


class Selector(StrEnum):
    EACH = "each"
    CHOSEN = "chosen"
    """The player whose rule it is picks one."""
    RANDOM = "random"
    NEAREST = "nearest"


class Extreme(StrEnum):
    HIGHEST = "highest"
    LOWEST = "lowest"


class Whom(StrEnum):
    """Warriors are those of his own warband, unless the word says otherwise."""

    SELF = "self"
    OTHER = "other"
    """The second party to the event, such as the charger or the victim."""
    TARGET = "target"
    """The model at whom a spell was aimed. Where there is no spell, it is the other."""
    GIVER = "giver"
    """Whoever gave him, in this battle, the trait that reacts. In a spell it is the `caster`."""
    LEADER = "leader"
    HERO = "hero"
    HENCHMAN = "henchman"
    WARRIOR = "warrior"
    FRIEND = "friend"
    """Any warrior but himself."""
    ENEMY = "enemy"
    FOE = "foe"
    """A model with whom he is in close combat."""
    MODEL = "model"
    """Any model on the table but himself."""
    NEUTRAL = "neutral"
    """A model who fights for no warband."""
    WARBAND = "warband"
    OPPONENT = "opponent"
    """An enemy warband as a whole."""
    SIDE = "side"
    """Any warband in the battle, his own too."""
    BATTLE = "battle"

    @property
    def is_warband(self) -> bool:
        return self in (Whom.WARBAND, Whom.OPPONENT, Whom.SIDE)


@dataclass(frozen=True, slots=True)
class Target:
    whom: Whom
    selector: Selector = Selector.EACH
    within: str = ""
    """An amount of inches from him, as written. At 0 it means those in close combat with him."""
    who: str = ""
    """A condition that each must meet, as written."""
    of: Whom | None = None
    """The inches are measured from this one model, who is then left out."""
    from_post: bool = False
    """The inches are measured from the place where he was first set up."""
    in_line: bool = False
    """Each must stand on the straight line that runs from him through the target."""
    zone: str = ""
    """The id of the zone in which each must stand."""
    extreme: Extreme | None = None
    """Only those are kept who have the highest, or the lowest, of the amount `ranked_by`."""
    ranked_by: str = ""

    @property
    def is_measured(self) -> bool:
        """Return whether it depends on where the models stand."""
        return bool(self.within or self.zone or self.in_line) or self.selector is Selector.NEAREST

    @property
    def amounts(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.within, self.ranked_by)))

    def __str__(self) -> str:
        within = f" within {self.within}" if self.within else ""
        within += f" of {self.of or POST}" if self.of or self.from_post else ""
        place = LINE if self.in_line else self.zone
        within = (f" in {place}" if place else "") + within
        within += f" with {self.extreme} {self.ranked_by}" if self.extreme else ""
        return f"{self.selector} {self.whom}{within}" + (f" who {self.who}" if self.who else "")


SELF = Target(Whom.SELF)
