"""This module works out how often a warrior attacks, with what, and how soon."""

from collections import Counter
from typing import NamedTuple

from wyrdhouse.combat import stats, terms
from wyrdhouse.combat.fighter import EffectiveStats
from wyrdhouse.combat.hands import FIST, Weapon
from wyrdhouse.combat.strike_order import strike_order
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.warband.items import Slot

IN_MELEE = frozenset({terms.MELEE.id})
AT_POINT_BLANK = frozenset({terms.SHOOTING.id, terms.POINT_BLANK.id})

_BEFORE_ANY_BLOW = 100


class Timing(NamedTuple):
    """An attack with a greater timing strikes first."""

    rank: int
    initiative: int
    precedence: tuple[float, ...] = ()
    """These are his scores in the tie-breaks."""


class TimedAttack(NamedTuple):
    weapon: Weapon
    timing: Timing
    facts: frozenset[str] = IN_MELEE
    early: bool = False
    """It comes before his other attacks, and is aimed at a charger if there is one."""


class AttackRoutine(NamedTuple):
    attacks: tuple[TimedAttack, ...]
    rules: frozenset[str]
    """These house rules changed their number or their order."""


@per_ruleset(256)
def attack_routine(who: EffectiveStats, lost: int = 0, without: str = "") -> AttackRoutine:
    """Return his attacks in a round, main hand first. Enemies take `lost` of them, but never all.

    The rule `without` is left out.
    """
    read = who.reader(IN_MELEE, without=without)
    if read(stats.CANNOT_ATTACK):
        return AttackRoutine((), frozenset())
    main, *others = who.grip.weapons or (FIST,)
    count = max(0, read(stats.ATTACKS_MADE, read.characteristic("A")))
    weapons = [main] * (min(count, 1) if main.slot is Slot.MISSILE else count)
    if count:
        weapons += [main] * main.value(stats.PAIRED, who.facts) + others
    each_read = {
        each: who.reader(IN_MELEE | each.facts, [each], without) for each in (*weapons, *who.limbs)
    }
    for weapon in dict.fromkeys(weapons):
        if further := each_read[weapon](stats.WEAPON_ATTACKS):
            weapons += [weapon] * further
            break
    limit = 1 if read(stats.SWEEPS) else read(stats.ATTACK_LIMIT)
    weapons = [*weapons[: limit or None], *who.limbs]
    weapons = weapons[min(lost, max(0, len(weapons) - 1)) :]

    rank = read(stats.STRIKE_RANK)
    initiative = read(stats.STRIKE_INITIATIVE, read.characteristic("I"))
    precedence = who.rules.derived(strike_order).precedence(read)
    attacks = _opening_shot(who, precedence)
    made: Counter[Weapon] = Counter()
    early = next((each for each in weapons if each_read[each](stats.EARLY_ATTACKS)), None)
    for weapon in weapons:
        blow = each_read[weapon]
        made[weapon] += 1
        is_early = weapon is early and made[weapon] <= blow(stats.EARLY_ATTACKS)
        timing = Timing(
            max(rank, blow(stats.EARLY_RANK)) if is_early else blow(stats.BLOW_RANK, rank),
            blow(stats.BLOW_INITIATIVE, initiative),
            precedence,
        )
        attacks.append(TimedAttack(weapon, timing, IN_MELEE, is_early and timing.rank > rank))
    rules = read.take_rules().union(*(each.take_rules() for each in each_read.values()))
    return AttackRoutine(tuple(attacks), rules)


def _opening_shot(who: EffectiveStats, precedence: tuple[float, ...]) -> list[TimedAttack]:
    if terms.FIRST_ROUND.id not in who.marks:
        return []
    able = [each for each in who.ready if each.value(stats.OPENING_SHOT, who.facts)]
    timing = Timing(_BEFORE_ANY_BLOW, who.characteristic("I"), precedence)
    return [TimedAttack(each, timing, AT_POINT_BLANK) for each in able[:1]]
