"""This module resolves shooting: what a shot needs, who may fire, misfires and reloading."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from wyrdhouse.combat import stats, terms
from wyrdhouse.combat.blow import IMPOSSIBLE, Harm, LandedHit
from wyrdhouse.combat.charts import MISFIRE_TABLE, Misfire
from wyrdhouse.combat.fighter import NOTHING, EffectiveStats, Fighter
from wyrdhouse.combat.hands import Weapon
from wyrdhouse.combat.harm import suffer
from wyrdhouse.combat.plan import AttackPlan, Hit, against, plan_attack
from wyrdhouse.combat.roll_kinds import may_reroll
from wyrdhouse.combat.stat_reader import StatReader
from wyrdhouse.combat.state import FOR_THE_BATTLE, State
from wyrdhouse.combat.wounds import ORDINARY, take_hit, without_placeholder
from wyrdhouse.dice import Dice, Roll, RollLabel, Row, Table
from wyrdhouse.rules import Ruleset
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.rules.number_facts import as_facts

_SHOOTING = frozenset({terms.SHOOTING.id})


@dataclass(frozen=True, eq=False)
class Aim:
    """An aim is a turn's shooting at one target, before the dice are thrown."""

    shooter: EffectiveStats
    target: EffectiveStats
    facts: frozenset[str]
    guns: tuple[Weapon, ...]
    """There is one weapon for each shot."""
    plan: AttackPlan
    wait: int
    """So many of his turns must end, this one too, before a weapon fires again."""
    unloads: bool
    misfires: Table[Misfire] | None
    rerolls_misfire: bool
    misfire_save: int
    """So many faces of a further die make a misfire a plain miss."""
    firing_rules: frozenset[str]
    """These house rules change how often he fires."""
    misfire_rules: frozenset[str]
    wants_reroll: Callable[[Misfire], bool] = lambda _: False
    """It says whether he re-rolls a misfire that spares the gun. A battle asks his player."""

    @property
    def rules(self) -> frozenset[str]:
        """Return the house rules that may bear on it."""
        return self.firing_rules | self.misfire_rules | self.plan.credits.all

    def rules_behind(self, shot: "Shot") -> frozenset[str]:
        """Return the house rules that bore on the shot, as the dice fell."""
        misfiring = self.misfire_rules if shot.misfire else NOTHING
        return self.firing_rules | misfiring | self.plan.credits.due(shot.hits > 0, shot.harm)

    @property
    def shots(self) -> int:
        return len(self.guns)

    @property
    def need(self) -> int:
        return self.plan.blow.hit.score if self.plan.blow.hit else 1

    @property
    def chance(self) -> float:
        """Return the chance that each shot hits, before any re-roll."""
        return self.plan.blow.hit.chance if self.plan.blow.hit else 1


class Shot(NamedTuple):
    shooter: State
    harm: Harm
    """This is the harm to the target."""
    shots: int = 0
    hits: int = 0
    grazes: int = 0
    """So many shots missed by one, and struck his cover."""
    misfire: Misfire | None = None
    gun: Weapon | None = None
    """This is the gun that misfired."""
    burst_before: tuple[Weapon, ...] = ()
    """These guns were destroyed before that one misfired."""


def _reader(shooter: EffectiveStats, weapon: Weapon, facts: frozenset[str] = NOTHING) -> StatReader:
    return shooter.reader(_SHOOTING | shooter.facts_of(weapon) | facts, [weapon])


def weapon_range(who: Fighter, state: State, weapon: Weapon) -> float:
    return _range(who.in_action(state), weapon)


@per_ruleset(256)
def _range(shooter: EffectiveStats, weapon: Weapon) -> float:
    read = _reader(shooter, weapon)
    thrown = read(stats.RANGE_PER_STRENGTH) * read.characteristic("S")
    return read.tally(stats.RANGE).exact + thrown


def can_fire(who: Fighter, state: State, weapon: Weapon) -> bool:
    """Return whether it is loaded and he may use it just now, whatever the target."""
    return state.standing and _can_fire(who.in_action(state), weapon, NOTHING)


@per_ruleset(512)
def _can_fire(shooter: EffectiveStats, weapon: Weapon, facts: frozenset[str]) -> bool:
    read = _reader(shooter, weapon, facts)
    has_skill = read.characteristic("BS") or read(stats.HITS_AUTOMATICALLY)
    return weapon in shooter.ready and bool(has_skill) and not read(stats.CANNOT_FIRE)


def aim(
    who: Fighter,
    state: State,
    weapon: Weapon,
    target: Fighter,
    target_state: State,
    distance: float,
    facts: frozenset[str] = NOTHING,
) -> Aim | None:
    """Plan his shots, unless he cannot fire or they cannot reach. `facts` may hold `cover`.

    Where a weapon may fire faster at a penalty, he does so if that gives more hits.
    """
    shooter = who.in_action(state)
    reach = _range(shooter, weapon)
    if distance > reach or not state.standing:
        return None
    if distance <= shooter.characteristic("I"):
        facts |= {terms.WITHIN_INITIATIVE.id}
    if terms.DISTANCE.id in who.rules.numbers:
        # Distances between the same two whole inches are one, so that their plans are shared.
        facts |= as_facts({terms.DISTANCE.id: (math.floor(distance) + math.ceil(distance)) / 2})
    return _best_aim(shooter, weapon, target.in_action(target_state), facts, distance > reach / 2)


@per_ruleset(256)
def _best_aim(
    shooter: EffectiveStats,
    weapon: Weapon,
    target: EffectiveStats,
    facts: frozenset[str],
    is_far: bool,
) -> Aim | None:
    facts |= {terms.SHOOTING.id, terms.LONG_RANGE.id} if is_far else _SHOOTING
    if sum(each.ref == weapon.ref for each in shooter.fighter.missiles) > 1:
        facts |= {terms.BRACE.id}
    if target.value(stats.LARGE_TARGET):
        facts |= {terms.LARGE.id}
    if not _can_fire(shooter, weapon, against(shooter, target) | facts | {terms.AIMING.id}):
        return None
    steady = _aim(shooter, weapon, target, facts)
    faster = facts | {terms.RAPID_FIRE.id}
    if _reader(shooter, weapon, faster)(stats.SHOTS, 1) <= steady.shots:
        return steady
    rapid = _aim(shooter, weapon, target, faster)
    return rapid if rapid.shots * rapid.chance > steady.shots * steady.chance + 1e-9 else steady


def _aim(
    shooter: EffectiveStats, weapon: Weapon, target: EffectiveStats, facts: frozenset[str]
) -> Aim:
    rules, read = shooter.fighter.rules, _reader(shooter, weapon, facts)
    alike = [each for each in shooter.ready if each.ref == weapon.ref and each is not weapon]
    guns = [weapon, *alike][: read(stats.GUNS_AT_ONCE, 1)] * read(stats.SHOTS, 1)
    reload = read(stats.RELOAD_TURNS)
    wait = FOR_THE_BATTLE if read(stats.ONCE_A_BATTLE) else reload + 1 if reload > 0 else 0
    unloads, firing_rules = read(stats.RELOADS_STANDING) > 0, read.take_rules()
    return Aim(
        shooter=shooter,
        target=target,
        facts=facts,
        guns=tuple(guns),
        plan=plan_attack(shooter, weapon, target, facts),
        wait=wait,
        unloads=unloads,
        misfires=_misfires(rules, read),
        rerolls_misfire=read(stats.MISFIRE_REROLL) > 0 and may_reroll(shooter, "misfire"),
        misfire_save=read(stats.MISFIRE_SAVE),
        firing_rules=firing_rules,
        misfire_rules=read.take_rules(),
    )


def _misfires(rules: Ruleset, read: StatReader) -> Table[Misfire] | None:
    """Return what a 1 to hit brings, if it is more than a miss."""
    if strength := read(stats.BACKFIRE):
        return Table(Roll(0, plus=1), (Row(1, 1, Misfire(name="Backfire", backfire=strength)),))
    table = next(iter(rules.all(MISFIRE_TABLE)), None) if read(stats.MISFIRES) else None
    return table.chart.table if table else None


def shoot(
    dice: Dice, aimed: Aim, shooter: State, target: State, may_be_critical: bool = True
) -> Shot:
    """Fire all his shots at one target. He stops if he is down, or the target is out of action."""
    marks = (terms.FIRED.id, terms.UNLOADED.id) if aimed.unloads else (terms.FIRED.id,)
    start = Shot(shooter.marked(*marks), Harm(target, 0, None if may_be_critical else ORDINARY))
    shot = dice.fold(_fire, start, [(aimed, gun) for gun in aimed.guns])
    return shot if may_be_critical else shot._replace(harm=without_placeholder(shot.harm))


def _fire(dice: Dice, so_far: Shot, shot: tuple[Aim, Weapon]) -> Shot:
    aimed, gun = shot
    shooter, harm, shots, hits, grazes, misfire, misfired, burst = so_far
    if harm.state.out or not shooter.standing or misfired is gun:
        return so_far
    if aimed.wait:
        shooter = shooter.without(gun.index, aimed.wait)
    blow = aimed.plan.blow
    need = blow.hit
    face = need.face(dice, blow.why.hit) if need else 0
    if not need and aimed.misfires:  # The die is thrown only to look for a 1.
        face = dice.d6(blow.why.hit)
    has_hit = not need or face >= need.score
    if face == 1 and aimed.misfires and not _saves_misfire(dice, aimed):
        if misfire and misfired and misfire.destroyed:
            burst += (misfired,)
        misfire, misfired = _roll_misfire(dice, aimed, aimed.misfires), gun
        shooter = _after_misfire(dice, aimed, shooter, gun, misfire)
        if has_hit := misfire.hits_at is not None:
            stronger = misfire.hits_at or 0
            blow = plan_attack(aimed.shooter, gun, aimed.target, aimed.facts, False, stronger).blow
    elif need and face == need.score - 1 and terms.COVER.id in aimed.facts:
        grazes += 1
    if has_hit:
        landed = LandedHit(blow, bool(need) and face >= blow.sure_from)
        harm = dice.fold(take_hit, harm, [landed] * blow.hits_each)
    return Shot(shooter, harm, shots + 1, hits + has_hit, grazes, misfire, misfired, burst)


def misfire_of(dice: Dice, aimed: Aim, shooter: State) -> tuple[State, Misfire | None]:
    """Roll what a 1 to hit does to him and his gun, for a shot that was made on a real table."""
    if aimed.misfires is None or _saves_misfire(dice, aimed):
        return shooter, None
    misfire = _roll_misfire(dice, aimed, aimed.misfires)
    return _after_misfire(dice, aimed, shooter, aimed.guns[0], misfire), misfire


def _saves_misfire(dice: Dice, aimed: Aim) -> bool:
    why = RollLabel("misfire-save", f"{aimed.shooter.fighter.name}: avoids the misfire")
    return dice.test(IMPOSSIBLE - aimed.misfire_save, why)


def _roll_misfire(dice: Dice, aimed: Aim, table: Table[Misfire]) -> Misfire:
    why = RollLabel("misfire", f"{aimed.shooter.fighter.name}: misfire")
    misfire = dice.table(table, why)
    is_rerolled = aimed.rerolls_misfire and (misfire.destroyed or aimed.wants_reroll(misfire))
    return table.read(dice.roll(table.roll, why)) if is_rerolled else misfire


def _after_misfire(dice: Dice, aimed: Aim, state: State, gun: Weapon, misfire: Misfire) -> State:
    if misfire.destroyed or misfire.jammed:
        state = state.without(gun.index, FOR_THE_BATTLE)
    elif misfire.lost_turns:
        turns = max(1, aimed.wait) + misfire.lost_turns
        state = state.without(gun.index, min(FOR_THE_BATTLE, turns))
    if misfire.backfire:
        return suffer(dice, aimed.shooter.fighter, state, Hit(misfire.backfire, misfire.name)).state
    return state


def catch(dice: Dice, aimed: Aim, target: State, may_be_critical: bool = True) -> Harm:
    """Hit a further model that a shot catches, by a template or a ricochet, with no roll to hit."""
    start = Harm(target, 0, None if may_be_critical else ORDINARY)
    return without_placeholder(take_hit(dice, start, LandedHit(aimed.plan.blow)))
