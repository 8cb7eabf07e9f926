"""One attack on one target, reduced to the numbers that the dice need."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from wyrdhouse.combat.charts import Charts, Critical, CriticalTable
from wyrdhouse.combat.state import State
from wyrdhouse.dice import Dice, Table, Why
from wyrdhouse.rules import Ruleset

IMPOSSIBLE = 7


class Need(NamedTuple):
    """A score to reach on a D6. No die is re-rolled twice."""

    score: int
    reroll_up_to: int = 0
    reroll_success: bool = False

    @property
    def chance(self) -> float:
        """Before re-rolls."""
        return min(6, max(0, IMPOSSIBLE - self.score)) / 6

    def face(self, dice: Dice, why: Why) -> int:
        """The natural die that stands."""
        score, reroll_up_to, reroll_success = self
        face = dice.d6(why)
        if reroll_success if face >= score else face <= reroll_up_to:
            return dice.d6(Why(why.key, f"{why.text}, re-rolled"))
        if face < score:
            (face,) = dice.second_chance((face,), range(score, IMPOSSIBLE), why)
        return face

    def met(self, dice: Dice, why: Why) -> bool:
        if not 1 < self.score < IMPOSSIBLE or not (self.reroll_up_to or self.reroll_success):
            return dice.test(self.score, why)
        return self.face(dice, why) >= self.score


class Whys(NamedTuple):
    """What each roll of a blow is for."""

    hit: Why
    parry: Why
    dodge: Why
    charm: Why
    wound: Why
    critical: Why
    save: Why
    ward: Why
    regeneration: Why
    wounds: Why
    injury: Why
    stun_save: Why
    drop: Why
    crush: Why

    @property
    def attackers(self) -> tuple[Why, ...]:
        """His own rolls, of those that pass or fail."""
        return self.hit, self.wound

    @property
    def defenders(self) -> tuple[Why, ...]:
        saves = (self.charm, self.save, self.ward, self.regeneration, self.stun_save)
        return self.parry, self.dodge, *saves

    @staticmethod
    @lru_cache(maxsize=1024)
    def between(attacker: str, defender: str) -> "Whys":
        return Whys(
            Why("to-hit", f"{attacker}: to hit {defender}"),
            Why("parry", f"{defender}: parry"),
            Why("dodge", f"{defender}: dodge"),
            Why("first-hit-save", f"{defender}: save against the first hit"),
            Why("to-wound", f"{attacker}: to wound {defender}"),
            Why("critical", f"{attacker}: critical hit"),
            Why("save", f"{defender}: armour save"),
            Why("ward", f"{defender}: special save"),
            Why("regeneration", f"{defender}: regeneration"),
            Why("wounds", f"{attacker}: wounds caused"),
            Why("injury", f"{defender}: injury"),
            Why("stun-save", f"{defender}: save against the stun"),
            Why("drop", f"{defender}: which weapon falls"),
            Why("crush", f"{attacker} against {defender}: Strength"),
        )


@dataclass(frozen=True, slots=True, eq=False)
class Injury:
    """How one warrior's injury rolls on another are read."""

    charts: Charts
    why: Whys
    table: Table[str]
    critical_table: Table[str]
    """For the rolls that a critical hit causes."""
    bonus: int
    ignored_up_to: int
    stuns_the_fallen: bool
    ignores_knock_down: bool
    never_stunned: bool
    stun_save: int
    ends_frenzy: bool
    rerolls_the_worst: bool

    @property
    def rules(self) -> Ruleset:
        return self.charts.rules


@dataclass(frozen=True, slots=True, eq=False)
class Blow:
    """Equal blows are one object, so that a step's odds are worked out once for all of them."""

    why: Whys
    hit: Need | None
    """None if it hits automatically."""
    hits_each: int
    parriable: bool
    dodge: int
    first_hit_save: int
    knocks_down: bool
    wound: Need | None
    """None if it wounds automatically."""
    six_wounds: bool
    critical_from: int
    repeats_criticals: bool
    dooms: bool
    """It is critical on any wound, unless the target has met his doom already."""
    criticals: CriticalTable | None
    critical_bonus: int
    save: Need
    ward: int
    regeneration: int
    wounds_each: int
    wounds_die: int
    finishes: bool
    """Any unsaved wound puts the target out of action."""
    poisonous: bool
    infectious: bool
    two_weapons: bool
    """The target has two weapons, of which he may drop either."""
    injury: Injury
    follow_ups: int
    """The most further attacks that it earns, one each time that it hits and fails to wound."""

    @property
    def rules(self) -> Ruleset:
        return self.injury.rules

    @property
    def danger(self) -> float:
        """A rough measure, by which a defender picks the hit to parry."""
        wounds = max(0, 7 - max(1, self.wound.score)) if self.wound else 6
        unsaved = min(6, max(0, self.save.score - 1))
        injury = self.injury
        sooner = -sum(min(row.high, 9) for row in injury.table.rows)
        return wounds * unsaved * self.wounds_each + (injury.bonus + sooner) / 100


class Landed(NamedTuple):
    """A hit that was not parried."""

    blow: Blow
    wounds_surely: bool = False


class Harm(NamedTuple):
    """A warrior after being hit, and what happened to him."""

    state: State
    wounds: int = 0
    """Unsaved wounds, those beyond his last too."""
    critical: Critical | None = None
    poisoned: bool = False
    infected: bool = False
    saved: bool = False
    """A hit wounded him, and a save stopped it."""
