"""This module works out the order of the blows in one round of close combat."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from wyrdhouse.combat import stats, terms
from wyrdhouse.combat.attacks import IN_MELEE, AttackRoutine, TimedAttack, Timing, attack_routine
from wyrdhouse.combat.fighter import EffectiveStats, Fighter
from wyrdhouse.combat.hands import Weapon
from wyrdhouse.combat.plan import Hit, against
from wyrdhouse.combat.procedures import rules_behind
from wyrdhouse.combat.state import State
from wyrdhouse.combat.strike import StrikePlan, plan_strike
from wyrdhouse.combat.strike_order import strike_order
from wyrdhouse.rules import Ruleset, Stat
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.rules.number_facts import as_facts, count_name
from wyrdhouse.rules.targets import Target, Whom


class EngagedFighter(NamedTuple):
    """This is a warrior in a combat. Others are named by their places in it."""

    fighter: Fighter
    foes: tuple[int, ...]
    """He touches these enemies, and strikes the first who stands, or else the first who lives."""
    split: tuple[int, ...] = ()
    """He sets so many attacks aside for his second foe, his third, and so on."""
    near: tuple[int, ...] = ()
    """A sweeping weapon also catches these warriors, who may be friends."""


Combat: TypeAlias = tuple[EngagedFighter, ...]


class AttackGroup:
    """One warrior rolls these attacks together."""

    def __init__(
        self, by: int, attacks: Sequence[TimedAttack], foes: tuple[int, ...], rules: frozenset[str]
    ) -> None:
        self.bit = 0
        self.has_more = False
        """He has other groups, which must know how this one fell."""
        self.by = by
        self.weapons: tuple[Weapon, ...] = tuple(attack.weapon for attack in attacks)
        self.timing, self.facts = attacks[0].timing, attacks[0].facts
        self.foes = foes
        self.rules = rules
        self.strike_plans: dict[tuple[int, str, bool], StrikePlan] = {}


def used_up(effective: EffectiveStats) -> list[int]:
    """Return the index of each weapon in his hands that serves for only one round of a battle."""
    weapons = effective.grip.weapons
    return [each.index for each in weapons if each.value(stats.ONCE_A_BATTLE, effective.facts)]


class Schedule:
    """It holds the order of a round's attacks. Groups of one timing roll off, or strike at once."""

    def __init__(
        self, combat: Combat, warriors: tuple[EffectiveStats, ...], keeps_strikes: bool
    ) -> None:
        self.combat = combat
        self.warriors = warriors
        self.rules = warriors[0].rules
        self.keeps_strikes = keeps_strikes
        self.contact = self._hits(stats.CONTACT_HIT)
        self.backlash = self._hits(stats.BACKLASH)
        self.used_up = [
            (place, index)
            for place, effective in enumerate(warriors)
            for index in used_up(effective)
        ]
        self.groups = [group for place in range(len(combat)) for group in self._groups(place)]
        tie_breaks = self.rules.derived(strike_order)
        self.is_at_once = tie_breaks.is_at_once
        self._tie_rules = rules_behind(self.rules, tie_breaks.ref)
        tiers = defaultdict(list)
        for number, group in enumerate(self.groups):
            group.bit = 1 << number
            group.has_more = sum(other.by == group.by for other in self.groups) > 1
            tiers[group.timing].append(group)
            if self._tie_rules and self._needs_a_tie_break(group):
                group.rules |= self._tie_rules
        self.slots = [
            (self, tuple(tiers[timing]))
            for timing in sorted(tiers, reverse=True)
            for _ in tiers[timing][: 1 if self.is_at_once else None]
        ]
        self.in_order = sorted(self.groups, key=lambda group: group.timing, reverse=True)
        self.is_tied = len(tiers) < len(self.groups)
        is_involved = self.contact or self.backlash or any(each.has_more for each in self.groups)
        self.is_exchange = len(combat) == 2 and not (keeps_strikes or is_involved)
        self.parries = [who.reader(IN_MELEE).has(stats.PARRY) for who in warriors]

    def _needs_a_tie_break(self, group: AttackGroup) -> bool:
        rivals = (other for other in self.groups if other.by in group.foes)
        return any(other.timing[:2] == group.timing[:2] for other in rivals)

    def _hits(self, stat: Stat) -> dict[int, Hit]:
        """Return the automatic hit that each warrior deals. A trait held twice gives two hits."""
        tallies = {p: who.tally(stat) for p, who in enumerate(self.warriors) if who.value(stat)}
        return {
            place: Hit(tally.value, tally.parts[0].label, 1 + len(tally.suppressed))
            for place, tally in tallies.items()
        }

    def _groups(self, place: int) -> Iterator[AttackGroup]:
        _, foes, split, near = self.combat[place]
        if not foes:
            return
        who = self.warriors[place]
        attacks, rules = self._routine(place)
        if attacks and who.value(stats.SWEEPS):
            yield from (AttackGroup(place, attacks[-1:], (each,), rules) for each in (*foes, *near))
            return
        aims = [foe for foe, count in zip(foes[1:], split, strict=False) for _ in range(count)]
        aims = [*[foes[0]] * (len(attacks) - len(aims)), *aims]
        chargers = [foe for foe in foes if terms.CHARGING.id in self.warriors[foe].marks]
        together: dict[tuple[Timing, int], list[TimedAttack]] = defaultdict(list)
        for attack, aim in zip(attacks, aims, strict=False):
            target = chargers[0] if attack.early and chargers else aim
            together[attack.timing, target].append(attack)
        for (_, aim), alike in together.items():
            yield AttackGroup(place, alike, tuple(dict.fromkeys((aim, *foes))), rules)

    def _routine(self, place: int, without: str = "") -> AttackRoutine:
        """Return his attacks, less those that his foes take from him."""
        lost = 0
        for foe in self.combat[place].foes:
            enemy = self.warriors[foe]
            facts = against(enemy, self.warriors[place])
            lost -= enemy.value(stats.ENEMY_ATTACKS, facts)
            if self.combat[foe].foes[:1] == (place,):
                lost += enemy.value(stats.GRAPPLED_ATTACKS, facts)
        return attack_routine(self.warriors[place], max(0, lost), without)

    def rules_behind(self, group: AttackGroup) -> frozenset[str]:
        """Return the house rules that make him strike more or less often, sooner or later."""
        return frozenset(
            rule
            for rule in group.rules
            if rule in self._tie_rules
            or self._precedence(group.by, rule) != self._precedence(group.by)
        )

    def _precedence(self, place: int, without: str = "") -> list[tuple[Weapon, list[int]]]:
        """List his attacks, and whether each comes before, with or after each of his foes'."""
        foes = self.combat[place].foes
        theirs = [attack.timing for foe in foes for attack in self._routine(foe, without).attacks]
        return [
            (own.weapon, [(own.timing > other) - (own.timing < other) for other in theirs])
            for own in self._routine(place, without).attacks
        ]

    def strike_plan(self, group: AttackGroup, on: int, stance: str, may_parry: bool) -> StrikePlan:
        found = group.strike_plans.get((on, stance, may_parry))
        if found is None:
            own, enemy = self.warriors[group.by], self.warriors[on]
            in_melee = group.facts == IN_MELEE
            finished_by = enemy.fighter.charts.stances[stance].finished_by if in_melee else None
            found = group.strike_plans[on, stance, may_parry] = plan_strike(
                own, group.weapons, enemy, group.facts, finished_by, may_parry and in_melee
            )
        return found


TimeSlot = tuple[Schedule, tuple[AttackGroup, ...]]
"""One of these groups, which share a timing, strikes next; or they all strike at once."""


_FOES = count_name(Target(Whom.FOE))


@per_ruleset(128)
def _schedule(
    rules: Ruleset, combat: Combat, warriors: tuple[EffectiveStats, ...], keeps_strikes: bool
) -> Schedule:
    return Schedule(combat, warriors, keeps_strikes)


def schedule(combat: Combat, states: Sequence[State], keeps_strikes: bool = True) -> Schedule:
    warriors = []
    for (who, foes, _, _), state in zip(combat, states, strict=True):
        if len(foes) > 1 and sum(not states[foe].out for foe in foes) > 1:
            state = state.marked(terms.OUTNUMBERED.id)
        if _FOES in who.rules.numbers:
            state = state.marked(*as_facts({_FOES: sum(not states[foe].out for foe in foes)}))
        warriors.append(who.in_action(state))
    return _schedule(warriors[0].rules, combat, tuple(warriors), keeps_strikes)
