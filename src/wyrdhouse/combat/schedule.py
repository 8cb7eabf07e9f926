"""The order of the blows in one round of close combat."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wyrdhouse.combat import stats, terms
from wyrdhouse.combat.fighter import EffectiveStats, Fighter
from wyrdhouse.combat.hands import Weapon
from wyrdhouse.combat.order import IN_MELEE, Routine, Swing, Timing, routine
from wyrdhouse.combat.plan import Hit, against
from wyrdhouse.combat.state import State
from wyrdhouse.combat.volley import Volley, plan_volley
from wyrdhouse.rules import Ruleset, Stat
from wyrdhouse.rules.caches import per_ruleset


class Engaged(NamedTuple):
    """A warrior in a combat. Others are named by their places in it."""

    fighter: Fighter
    foes: tuple[int, ...]
    """The enemies that he touches. He strikes the first who stands, or else the first who lives."""
    split: tuple[int, ...] = ()
    """Attacks set aside for his second foe, his third, and so on."""
    near: tuple[int, ...] = ()
    """Others, friends too, whom a sweeping weapon catches."""


class Go:
    """Attacks that one warrior rolls together."""

    def __init__(
        self, by: int, swings: Sequence[Swing], foes: tuple[int, ...], rules: frozenset[str]
    ) -> None:
        self.bit = 0
        self.has_more = False
        """He has other goes, which must know how this one fell."""
        self.by = by
        self.weapons: tuple[Weapon, ...] = tuple(swing.weapon for swing in swings)
        self.timing, self.facts = swings[0].timing, swings[0].facts
        self.foes = foes
        self.rules = rules
        self.volleys: dict[tuple[int, str, bool], Volley] = {}


def used_up(effective: EffectiveStats) -> list[int]:
    """The index of each weapon in his hands that serves for only one round of a battle."""
    weapons = effective.grip.weapons
    return [each.index for each in weapons if each.value(stats.ONCE_A_BATTLE, effective.facts)]


class Schedule:
    """The order of a round's blows. Goes that share a timing roll off."""

    def __init__(
        self, combat: tuple[Engaged, ...], effective_stats: tuple[EffectiveStats, ...], told: bool
    ):
        self.combat = combat
        self.effective_stats = effective_stats
        self.rules = effective_stats[0].rules
        self.told = told
        self.contact = self._hits(stats.CONTACT_HIT)
        self.backlash = self._hits(stats.BACKLASH)
        self.used_up = [
            (place, index)
            for place, effective in enumerate(effective_stats)
            for index in used_up(effective)
        ]
        self.goes = [go for place in range(len(combat)) for go in self._goes(place)]
        tiers = defaultdict(list)
        for number, go in enumerate(self.goes):
            go.bit = 1 << number
            go.has_more = sum(other.by == go.by for other in self.goes) > 1
            tiers[go.timing].append(go)
        self.turns = [
            (self, tuple(tiers[timing]))
            for timing in sorted(tiers, reverse=True)
            for _ in tiers[timing]
        ]
        self.in_order = sorted(self.goes, key=lambda go: go.timing, reverse=True)
        self.is_tied = len(tiers) < len(self.goes)
        self.is_exchange = len(combat) == 2 and not (
            told or self.contact or self.backlash or any(go.has_more for go in self.goes)
        )
        self.parries = [who.reader(IN_MELEE).has(stats.PARRY) for who in effective_stats]

    def _hits(self, stat: Stat) -> dict[int, Hit]:
        """A trait held twice gives two hits."""
        tallies = {
            p: who.tally(stat) for p, who in enumerate(self.effective_stats) if who.value(stat)
        }
        return {
            place: Hit(tally.value, tally.parts[0].label, 1 + len(tally.suppressed))
            for place, tally in tallies.items()
        }

    def _goes(self, place: int) -> Iterator[Go]:
        _, foes, split, near = self.combat[place]
        if not foes:
            return
        who = self.effective_stats[place]
        swings, rules = self._routine(place)
        if swings and who.value(stats.SWEEPS):
            yield from (Go(place, swings[-1:], (each,), rules) for each in (*foes, *near))
            return
        aims = [foe for foe, count in zip(foes[1:], split, strict=False) for _ in range(count)]
        aims = [*[foes[0]] * (len(swings) - len(aims)), *aims]
        chargers = [foe for foe in foes if terms.CHARGING.id in self.effective_stats[foe].marks]
        together: dict[tuple[Timing, int], list[Swing]] = defaultdict(list)
        for swing, aim in zip(swings, aims, strict=False):
            together[swing.timing, chargers[0] if swing.early and chargers else aim].append(swing)
        for (_, aim), group in together.items():
            yield Go(place, group, tuple(dict.fromkeys((aim, *foes))), rules)

    def _routine(self, place: int, without: str = "") -> Routine:
        """Less the attacks that his foes' tricks cost him."""
        lost = 0
        for foe in self.combat[place].foes:
            enemy = self.effective_stats[foe]
            facts = against(enemy, self.effective_stats[place])
            lost -= enemy.value(stats.ENEMY_ATTACKS, facts)
            if self.combat[foe].foes[:1] == (place,):
                lost += enemy.value(stats.GRAPPLED_ATTACKS, facts)
        return routine(self.effective_stats[place], max(0, lost), without)

    def rules_behind(self, go: Go) -> frozenset[str]:
        """The house rules without which he would strike more or less often, sooner or later."""
        return frozenset(
            r for r in go.rules if self._precedence(go.by, r) != self._precedence(go.by)
        )

    def _precedence(self, place: int, without: str = "") -> list[tuple[Weapon, list[int]]]:
        """Each of his attacks, and whether it comes before, with or after each of his foes'."""
        foes = self.combat[place].foes
        theirs = [swing.timing for foe in foes for swing in self._routine(foe, without).swings]
        return [
            (own.weapon, [(own.timing > other) - (own.timing < other) for other in theirs])
            for own in self._routine(place, without).swings
        ]

    def volley(self, go: Go, on: int, stance: str, may_parry: bool) -> Volley:
        found = go.volleys.get((on, stance, may_parry))
        if found is None:
            own, enemy = self.effective_stats[go.by], self.effective_stats[on]
            in_melee = go.facts == IN_MELEE
            finished_by = enemy.fighter.charts.stances[stance].finished_by if in_melee else None
            found = go.volleys[on, stance, may_parry] = plan_volley(
                own, go.weapons, enemy, go.facts, finished_by, may_parry and in_melee
            )
        return found


Turn = tuple[Schedule, tuple[Go, ...]]


@per_ruleset(128)
def _schedule(
    rules: Ruleset,
    combat: tuple[Engaged, ...],
    effective_stats: tuple[EffectiveStats, ...],
    told: bool,
) -> Schedule:
    return Schedule(combat, effective_stats, told)


def schedule(combat: tuple[Engaged, ...], states: Sequence[State], told: bool = True) -> Schedule:
    effective_stats = []
    for (who, foes, _, _), state in zip(combat, states, strict=True):
        if len(foes) > 1 and sum(not states[foe].out for foe in foes) > 1:
            state = state.marked(terms.OUTNUMBERED.id)
        effective_stats.append(who.in_action(state))
    return _schedule(effective_stats[0].rules, combat, tuple(effective_stats), told)
