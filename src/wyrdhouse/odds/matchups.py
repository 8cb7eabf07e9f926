"""A matchup is a question about some warriors, which can be put under any ruleset."""

from dataclasses import dataclass
from enum import StrEnum
from string import ascii_uppercase
from typing import NamedTuple, TypeAlias

from wyrdhouse.combat import Fighter, fighter
from wyrdhouse.errors import InputError
from wyrdhouse.names import name_key, unknown
from wyrdhouse.odds.descriptions import Surroundings, place_named, warrior
from wyrdhouse.odds.fights import MOST_ON_A_SIDE, fight
from wyrdhouse.odds.results import USUAL, Budget, FightOdds, StrikeOdds
from wyrdhouse.odds.spells import spell
from wyrdhouse.odds.strikes import attack, shot
from wyrdhouse.rules import Ruleset
from wyrdhouse.warband.copies import missing_type
from wyrdhouse.warband.roster import Roster
from wyrdhouse.warband.sheet import Band


class RosterWarrior(NamedTuple):
    roster: Roster
    warrior: str


WarriorSpec: TypeAlias = str | RosterWarrior
"""A warrior is either described in words or on a roster."""


def from_roster(roster: Roster, warrior: str, rules: Ruleset) -> Fighter:
    """Return the warrior with that id or name. His dearest weapon is in his main hand."""
    found = roster.find(warrior) or next(
        (each for each in roster.warriors if name_key(each.name) == name_key(warrior)), None
    )
    if found is None:
        raise InputError(unknown("warrior", warrior, (each.name for each in roster.warriors)))
    return fighter_for(RosterWarrior(roster, found.id), rules)


def fighter_for(entrant: WarriorSpec, rules: Ruleset, name: str = "", setting: str = "") -> Fighter:
    """Make the fighter. `name` is used only for one who is described in words."""
    place = place_named(rules, setting) if setting else Surroundings()
    if place is None:
        refs = (ref.partition(".") for ref in rules.compiled["entries"])
        known = (place for kind, _, place in refs if kind == "setting")
        raise rules.unknown("setting", setting, known, ["setting"])
    if isinstance(entrant, str):
        return warrior(f"{entrant}, {setting}", rules, name=name)
    sheet = Band(rules, entrant.roster).sheet(entrant.warrior)
    if (kind := missing_type(sheet)) and not (sheet.former_type or sheet.warrior.profile):
        raise InputError(f"these rules have no {kind}, and {sheet.warrior.name} has no profile")
    return fighter(sheet, *place)


class Contest(StrEnum):
    DUEL = "duel"
    ATTACK = "attack"
    SHOT = "shot"
    SPELL = "spell"


@dataclass(frozen=True)
class Matchup:
    first: WarriorSpec
    enemies: tuple[WarriorSpec, ...]
    contest: Contest = Contest.DUEL
    charged: bool = False
    """In a duel, his enemies charge."""
    charging: bool = False
    first_round: bool = False
    distance: float = 0
    cover: bool = False
    moved: bool = False
    spell: str = ""
    setting: str = ""

    def __post_init__(self) -> None:
        if self.contest is not Contest.DUEL and len(self.enemies) != 1:
            raise InputError("an attack, a shot or a spell is at one enemy")
        if not 1 <= len(self.enemies) <= MOST_ON_A_SIDE:
            raise InputError(f"each side has 1 to {MOST_ON_A_SIDE} warriors")

    def fighters(self, rules: Ruleset) -> list[Fighter]:
        """Those typed in are called A, B and so on."""
        lettered = zip((self.first, *self.enemies), ascii_uppercase, strict=False)
        return [fighter_for(entrant, rules, letter, self.setting) for entrant, letter in lettered]

    def odds(self, rules: Ruleset, budget: Budget = USUAL) -> FightOdds | StrikeOdds:
        him, *others = self.fighters(rules)
        match self.contest:
            case Contest.DUEL:
                return fight([him], others, charged=self.charged, budget=budget)
            case Contest.ATTACK:
                charging, first = self.charging, self.first_round
                return attack(him, others[0], charging=charging, first_round=first, budget=budget)
            case Contest.SHOT:
                return shot(
                    him, others[0], self.distance, cover=self.cover, moved=self.moved, budget=budget
                )
            case Contest.SPELL:
                return spell(him, self.spell, others[0], budget=budget)
