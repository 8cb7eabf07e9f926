"""What warriors and results are worth, in gold crowns, under whatever rules are on.

A warrior is judged by the exact odds of a bout with a plain henchman, so a house rule that makes
shields better makes a bot buy shields.
"""

import math
from collections.abc import Iterable, Mapping
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from wyrdhouse import combat
from wyrdhouse.campaign import exploration
from wyrdhouse.campaign.outcomes import Outcome
from wyrdhouse.campaign.trade.market import HAGGLES
from wyrdhouse.campaign.trade.rare import RARE_ROLL
from wyrdhouse.combat import Engaged, Fighter, State, terms
from wyrdhouse.dice import Enumerator, Roll
from wyrdhouse.rules import Ruleset
from wyrdhouse.warband.items import ITEM
from wyrdhouse.warband.lists import WARRIOR, Rank
from wyrdhouse.warband.recruiting import fresh
from wyrdhouse.warband.roster import Gear, Held, Roster, Warrior
from wyrdhouse.warband.sheet import Band, Sheet

# Rough exchange rates, in gold crowns. They are a player's habits, not rules.
PLAIN_WARRIOR = 30
SHARD = 15
EXPERIENCE = 6
BOON = 15
"""Anything lasting whose effect a bout does not show."""
HERO = 2
"""Heroes seldom die and go on improving, so the same prowess is worth more in one."""

_RANGE = 10
_SHOTS_PER_ROUND = 1
_TRADES = (exploration.REROLLS, exploration.NUDGES, exploration.SHARDS, RARE_ROLL, HAGGLES)


class _Likeness(NamedTuple):
    rules: Ruleset
    list: str
    warrior: Warrior


def worth(sheet: Sheet) -> float:
    """Of one model."""
    warrior = sheet.warrior
    alike = warrior.but(id="", name="", count=1, experience=0, misses=0, tracks={}, notes="")
    fighting = _prowess(_Likeness(sheet.rules, sheet.band.roster.list, alike))
    return fighting * (HERO if warrior.rank is Rank.HERO else 1)


def gain_from(sheet: Sheet, gear: Gear | None = None, trait: str = "") -> float:
    """What one more piece of gear, or one more trait, adds to one model."""
    warrior = sheet.warrior
    changed = warrior.but(
        equipment=(*warrior.equipment, *([gear] if gear else [])),
        traits=(*warrior.traits, *([Held(ref=trait)] if trait else [])),
    )
    return worth(Sheet(sheet.band, changed)) - worth(sheet)


@lru_cache(maxsize=16384)
def _prowess(likeness: _Likeness) -> float:
    """The square root, since two plain warriors both deal and take twice the harm."""
    rules, list_id, warrior = likeness
    sheet = Sheet(Band(rules, Roster(id="appraised", name="", list=list_id)), warrior)
    partner, par = rules.derived(_sparring_partner)
    might = math.sqrt(_edge(combat.fighter(sheet), partner) / par)
    trades = sum(bool(sheet.personal.parts(stat)) for stat in _TRADES)
    profile = sheet.profile
    return PLAIN_WARRIOR * might + (profile.M + profile.Ld + profile.I) / 4 + trades * BOON / 4


def _sparring_partner(rules: Ruleset) -> tuple[Fighter, float]:
    """A henchman of middling price with only what he has for nothing, and his edge on himself."""
    kinds = [kind for kind in rules.all(WARRIOR) if kind.rank is Rank.HENCHMAN and kind.equipment]
    kind = sorted(kinds, key=lambda kind: (kind.cost, kind.id))[len(kinds) // 3]
    band = Band(rules, Roster(id="sparring", name="", list=""))
    partner = combat.fighter(Sheet(band, fresh(band, kind)))
    return partner, _edge(partner, partner)


def _edge(who: Fighter, partner: Fighter) -> float:
    """The harm that he deals, over the harm that he takes."""
    charging = who.fresh.marked(terms.CHARGING.id, terms.FIRST_ROUND.id)
    melee = fmean(_blows(who, state, partner) for state in (charging, who.fresh))
    dealt = melee + _SHOTS_PER_ROUND * max(_shots(who, partner), default=0)
    return dealt / max(_blows(partner, partner.fresh, who), 0.01)


def _blows(who: Fighter, state: State, target: Fighter) -> float:
    bout = (Engaged(who, (1,)), Engaged(target, ()))
    rounds = Enumerator().odds(combat.fight_round, bout, (state, target.fresh), False)
    return _harm(target, ((ended.states[1], chance) for ended, chance in rounds.items()))


def _shots(who: Fighter, target: Fighter) -> Iterable[float]:
    """For each missile weapon. One with a short reach or a slow reload is fired less often."""
    for weapon in who.missiles:
        reach = combat.weapon_range(who, who.fresh, weapon)
        if aimed := combat.aim(who, who.fresh, weapon, target, target.fresh, min(reach, _RANGE)):
            shots = Enumerator().odds(combat.shoot, aimed, who.fresh, target.fresh)
            harm = _harm(target, ((shot.harm.state, chance) for shot, chance in shots.items()))
            yield harm * min(1, reach / (2 * _RANGE)) / min(4, max(1, aimed.wait - 1))


def _harm(target: Fighter, ends: Iterable[tuple[State, float]]) -> float:
    """As a share of the whole warrior. Being down counts for half of his last wound."""
    wounds = max(1, target.fresh.wounds)

    def left(state: State) -> float:
        return 0 if state.out else max(1, state.wounds) if state.standing else 0.5

    return sum(chance * (1 - left(state) / wounds) for state, chance in ends)


def mean(roll: Roll | None) -> float:
    return _expected(roll.chances()) if roll else 0


def _expected(chances: Mapping[int, float]) -> float:
    return sum(score * chance for score, chance in chances.items())


def promise(outcome: Outcome | None, rules: Ruleset | None = None, life: float = 100) -> float:
    """What a result may be expected to bring. `life` is the worth of whomever it befalls."""
    if outcome is None:
        return 0

    def inner(each: Outcome | None) -> float:
        return promise(each, rules, life)

    items = (
        mean(roll) * ((rules.get(ITEM, item_id).cost or 0) / 2 if rules else BOON)
        for item_id, roll in outcome.items.items()
    )
    lasting = len(outcome.gains) + len(outcome.carries) + len(outcome.skill_lists)
    total = (
        mean(outcome.gold)
        + SHARD * mean(outcome.wyrdstone)
        + EXPERIENCE * (mean(outcome.experience) + mean(outcome.shared_experience))
        + PLAIN_WARRIOR * sum(map(mean, outcome.recruits.values()))
        + BOON * (lasting + bool(outcome.run) + bool(outcome.outcome) - mean(outcome.misses))
        - life * bool(outcome.leaves)
        + sum(items)
        + (inner(outcome.passed) + inner(outcome.failed)) / 2
        + sum(map(inner, outcome.each))
        + max(map(inner, outcome.choose), default=0)
        + (fmean(map(inner, outcome.first)) if outcome.first else 0)
    )
    if outcome.chart:
        table = outcome.chart.table
        total += sum(p * inner(table.read(score)) for score, p in table.roll.chances().items())
    return total * (7 - outcome.on) / 6
