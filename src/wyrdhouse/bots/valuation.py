"""These functions value warriors and results in gold crowns, under whatever rules are on.

A warrior is judged by the exact odds of a fight with a plain henchman, so a house rule that makes
shields better makes a bot buy shields.
"""

import math
from collections.abc import Iterable
from statistics import fmean, mode
from typing import NamedTuple

from wyrdhouse import combat
from wyrdhouse.bots.expectations import edge_in_duels
from wyrdhouse.campaign import exploration
from wyrdhouse.campaign.expiry import USED_UP, WAS_USED
from wyrdhouse.campaign.trade.market import HAGGLES
from wyrdhouse.campaign.trade.searches import RARE_ROLL
from wyrdhouse.combat import Fighter, State, terms
from wyrdhouse.dice import Enumerator, Roll
from wyrdhouse.odds.strikes import round_odds
from wyrdhouse.rules import Ruleset
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.warband.gear import gear_facts
from wyrdhouse.warband.items import ITEM, Slot
from wyrdhouse.warband.lists import Rank, listed_types
from wyrdhouse.warband.profile import Profile
from wyrdhouse.warband.recruiting import new_recruit
from wyrdhouse.warband.roster import Gear, HeldTrait, Roster, Warrior
from wyrdhouse.warband.sheet import Band, Sheet

# Rough exchange rates, in gold crowns. They are a player's habits, not rules.
PLAIN_WARRIOR = 30
SHARD = 15
EXPERIENCE = 6
LASTING_BONUS = 15
"""Anything lasting is worth this much, if a fight does not show its effect."""
BATTLES_AHEAD = 5
HERO = 2
"""Heroes seldom die and go on improving, so the same prowess is worth more in one."""

_RANGE = 10
_SHOTS_PER_ROUND = 0.7
_CAMPAIGN_STATS = (exploration.REROLLS, exploration.NUDGES, exploration.SHARDS, RARE_ROLL, HAGGLES)


class _WarriorKey(NamedTuple):
    """A key holds all that a fight can show of a warrior, so that like ones are valued once."""

    rules: Ruleset
    list: str
    type: str
    rank: Rank
    profile: Profile | None = None
    traits: tuple[str, ...] = ()
    gear: tuple[Gear, ...] = ()

    @staticmethod
    def raw(sheet: Sheet) -> "_WarriorKey":
        """Return his key as he was hired, but with the weapons and armour that he has now."""
        warrior = sheet.warrior
        arms = (gear for gear, item in sheet.items if item.slot.is_arms)
        plain = _WarriorKey(sheet.rules, sheet.band.roster.list, warrior.type, warrior.rank)
        return plain._replace(profile=warrior.profile).holding(arms)

    def holding(self, pieces: Iterable[Gear]) -> "_WarriorKey":
        loose = (Gear(item=gear.item, upgrades=gear.upgrades) for gear in pieces)
        return self._replace(gear=tuple(sorted(loose, key=lambda g: (g.item, g.upgrades))))

    def without(self, *slots: Slot) -> "_WarriorKey":
        kept = (gear for gear in self.gear if self.rules.get(ITEM, gear.item).slot not in slots)
        return self._replace(gear=tuple(kept))

    def sheet(self) -> Sheet:
        warrior = Warrior(
            id="",
            name="",
            type=self.type,
            rank=self.rank,
            profile=self.profile,
            equipment=self.gear,
            traits=tuple(HeldTrait(ref=ref) for ref in self.traits),
        )
        return Sheet(Band(self.rules, Roster(id="", name="", list=self.list)), warrior)


def worth(sheet: Sheet) -> float:
    """Return the worth of one model, as he stands."""
    traits = tuple(sorted(held.ref for held in sheet.warrior.traits))
    return _worth(_WarriorKey.raw(sheet)._replace(profile=sheet.trained, traits=traits))


def gain_from_gear(sheet: Sheet, gear: Gear) -> float:
    """Return what it adds to one model. It is tried on him as hired, so that results are shared."""
    item, raw = sheet.rules.find(ITEM, gear.item), _WarriorKey.raw(sheet)
    if item is None or (not item.slot.is_arms and gear in sheet.warrior.equipment):
        return 0
    if not item.slot.is_arms:
        raw = raw.without(Slot.MISSILE, Slot.SHIELD, Slot.ARMOUR, Slot.HELMET)
    gain = _worth(raw.holding((*raw.gear, gear))) - _worth(raw)
    is_spent = sheet.tally(USED_UP, {WAS_USED.id, *gear_facts(sheet.rules, gear)})
    return gain * (1 + len(sheet.warrior.advances) / 10) / (BATTLES_AHEAD if is_spent else 1)


def gain_from_trait(sheet: Sheet, ref: str) -> float:
    raw = _WarriorKey.raw(sheet).without(Slot.SHIELD, Slot.ARMOUR, Slot.HELMET)
    return _worth(raw._replace(traits=(ref,))) - _worth(raw)


def gain_in_duels(sheet: Sheet, ref: str) -> float:
    """Return the worth of a trait that shows only in a whole fight, as stupidity does."""
    raw, henchman = _WarriorKey.raw(sheet), sheet.rules.derived(_reference_henchman)
    changed, plain = (combat.fighter(key.sheet()) for key in (raw._replace(traits=(ref,)), raw))
    return 2 * _worth(raw) * edge_in_duels(changed, plain, henchman)


@per_ruleset(4096)
def _worth(warrior: _WarriorKey) -> float:
    """Might is a square root, since two plain warriors both deal and take twice the harm."""
    unarmoured = warrior.without(Slot.ARMOUR, Slot.HELMET)
    dealt = _melee(unarmoured.without(Slot.MISSILE))
    dealt += _shooting(unarmoured.without(Slot.MELEE, Slot.SHIELD))
    might = math.sqrt(dealt / max(_suffered(warrior.without(Slot.MISSILE)), 0.01))
    sheet = warrior.sheet()
    trades = sum(bool(sheet.personal.parts(stat)) for stat in _CAMPAIGN_STATS)
    legs_and_nerve = (sheet.profile.M + sheet.profile.Ld + sheet.profile.I) / 4
    fighting = PLAIN_WARRIOR * might + legs_and_nerve + trades * LASTING_BONUS / 4
    return fighting * (HERO if warrior.rank is Rank.HERO else 1)


def _reference_henchman(rules: Ruleset) -> Fighter:
    """Return a henchman of the commonest profile, with only his free equipment."""
    kinds = [kind for kind in listed_types(rules) if kind.rank is Rank.HENCHMAN and kind.equipment]
    kinds = [kind for kind in kinds if not rules.is_supplement(rules.source(kind.ref))]
    commonest = mode(kind.profile for kind in kinds)
    kind = next(kind for kind in kinds if kind.profile == commonest)
    band = Band(rules, Roster(id="sparring", name="", list=""))
    return combat.fighter(Sheet(band, new_recruit(band, kind)))


@per_ruleset(2048)
def _melee(warrior: _WarriorKey) -> float:
    """Return the mean harm of his charge and of a later round."""
    who, henchman = combat.fighter(warrior.sheet()), warrior.rules.derived(_reference_henchman)
    return fmean(_harm_in_melee(who, henchman, charging=each) for each in (True, False))


@per_ruleset(2048)
def _shooting(warrior: _WarriorKey) -> float:
    who, henchman = combat.fighter(warrior.sheet()), warrior.rules.derived(_reference_henchman)
    return _SHOTS_PER_ROUND * max(_shots(who, henchman), default=0)


@per_ruleset(2048)
def _suffered(warrior: _WarriorKey) -> float:
    henchman = warrior.rules.derived(_reference_henchman)
    return _harm_in_melee(henchman, combat.fighter(warrior.sheet()))


def _harm_in_melee(who: Fighter, target: Fighter, *, charging: bool = False) -> float:
    unanswering = target, target.fresh.marked(terms.DAZED.id)
    rounds = round_odds((who, who.fresh), unanswering, charging=charging)
    return _harm(target, ((states[1], chance) for states, chance in rounds.items()))


def _shots(who: Fighter, target: Fighter) -> Iterable[float]:
    """Yield the harm of each missile weapon. A short or slow one is fired less often."""
    for weapon in who.missiles:
        reach = combat.weapon_range(who, who.fresh, weapon)
        if aimed := combat.aim(who, who.fresh, weapon, target, target.fresh, min(reach, _RANGE)):
            shots = Enumerator().odds(combat.shoot, aimed, who.fresh, target.fresh)
            harm = _harm(target, ((shot.harm.state, chance) for shot, chance in shots.items()))
            yield harm * min(1, reach / (2 * _RANGE)) / min(4, max(1, aimed.wait - 1))


def _harm(target: Fighter, ends: Iterable[tuple[State, float]]) -> float:
    """Return the harm as a share of the warrior. Being down counts as half of his last Wound."""
    wounds = max(1, target.fresh.wounds)

    def left(state: State) -> float:
        return 0 if state.out else max(1, state.wounds) if state.standing else 0.5

    return sum(chance * (1 - left(state) / wounds) for state, chance in ends)


def mean(roll: Roll | None) -> float:
    return roll.mean if roll else 0
