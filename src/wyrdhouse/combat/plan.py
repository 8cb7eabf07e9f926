"""An attacker, a weapon and a defender compile into a blow whose numbers explain themselves."""

from dataclasses import dataclass
from typing import NamedTuple

from wyrdhouse.combat import number_charts, stats, terms
from wyrdhouse.combat.blow import IMPOSSIBLE, Blow, Injury, NeededScore, RollLabels, interned
from wyrdhouse.combat.credits import RuleCredits
from wyrdhouse.combat.fighter import NOTHING, EffectiveStats
from wyrdhouse.combat.formulas import FormulaInputs
from wyrdhouse.combat.hands import Weapon
from wyrdhouse.combat.number_charts import ChartAxes, NumberChart
from wyrdhouse.combat.procedures import rules_behind
from wyrdhouse.combat.roll_kinds import RollKind, may_reroll
from wyrdhouse.combat.stat_reader import StatReader
from wyrdhouse.dice import Table
from wyrdhouse.rules import Hook, Stat, Tally, TallyPart
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.warband.prices import NAMED_BY
from wyrdhouse.warband.terms import ITEM


class Opponents(NamedTuple):
    own: EffectiveStats
    enemy: EffectiveStats


PAIRING_FACTS = Hook[Opponents, frozenset[str]](
    "pairing-facts", "The terms that are true of a warrior against one enemy, such as `hating`."
)


class ExplainedScore(NamedTuple):
    """This is a score to reach on a D6, with its reasons."""

    roll: str
    need: int
    basis: str = ""
    parts: tuple[TallyPart, ...] = ()

    @property
    def score(self) -> str:
        return "none" if self.need > 6 else "automatic" if self.need <= 1 else f"{self.need}+"

    def __str__(self) -> str:
        reasons = ", ".join(filter(None, [self.basis, *map(str, self.parts)]))
        return f"{self.roll} {self.score}" + (f": {reasons}" if reasons else "")


@dataclass(frozen=True, eq=False)
class AttackPlan:
    weapon: str
    strength: Tally
    blow: Blow
    targets: tuple[ExplainedScore, ...]
    credits: RuleCredits

    @property
    def to_hit(self) -> ExplainedScore | None:
        return self.targets[0] if self.blow.hit else None


@dataclass(frozen=True, slots=True)
class Hit:
    """This is harm that needs no roll to hit: a fall, a spell, an explosion."""

    strength: int
    label: str
    count: int = 1
    facts: frozenset[str] = NOTHING
    """They say what kind of harm it is, such as `spell` or `fire`."""
    saves: bool = True
    """Armour helps against it."""
    criticals: bool = False
    wounds: bool = False
    """It needs no roll to wound either."""


@per_ruleset(1024)
def against(own: EffectiveStats, enemy: EffectiveStats) -> frozenset[str]:
    """Return the terms that are true of a warrior against one enemy, beside his own facts."""
    facts = PAIRING_FACTS.apply(own, Opponents(own, enemy), enemy.as_enemy | _named(own, enemy))
    is_hated = enemy.fighter.person.parts(stats.HATED) and enemy.tally(stats.HATED, own.as_enemy)
    if is_hated or own.tally(stats.HATES, facts):
        facts |= {terms.HATING.id}
    if terms.HATING.id in facts and own.ignores_psychology():
        facts -= {terms.HATING.id}
    return facts


def _named(own: EffectiveStats, enemy: EffectiveStats) -> set[str]:
    """Return a term for each trait of his that points at that enemy, or his warband or list."""
    sheet = enemy.fighter.sheet
    roster, traits = sheet.band.roster, own.fighter.sheet.warrior.traits
    names = f"warrior:{roster.id}/{sheet.warrior.id}", f"warband:{roster.id}", f"list:{roster.list}"
    return {NAMED_BY.of(held.ref.partition(".")[2]) for held in traits if held.about in names}


def defence(defender: EffectiveStats, facts: frozenset[str]) -> StatReader:
    return defender.reader(facts, None if terms.MELEE.id in facts else defender.guarded_by)


@per_ruleset(512)
def plan_attack(
    attacker: EffectiveStats,
    weapon: Weapon,
    defender: EffectiveStats,
    facts: frozenset[str],
    helpless: bool = False,
    stronger: int = 0,
) -> AttackPlan:
    """`facts` holds `melee` or `shooting`. A `helpless` defender is down, in close combat."""
    own = attacker.reader(against(attacker, defender) | attacker.facts_of(weapon) | facts, [weapon])
    seen = against(defender, attacker).union(facts, map(terms.ENEMY.of, weapon.facts))
    if ITEM.of(terms.FIRE.id) in weapon.facts:
        seen |= {terms.FIRE.id}
    planner = _Planner(own, attacker.fighter.name, defender, seen, attacker)
    hit = None if helpless else planner.to_hit()
    to_hit_rules = planner.take_rules()
    strength = own.tally(stats.HIT_STRENGTH, own.characteristic("S") + stronger)
    if stronger and any(part.operation == "set" for part in strength.parts):
        strength = Tally(strength.exact + stronger, strength.parts)
    return planner.plan(weapon.name, hit, to_hit_rules, strength, helpless)


@per_ruleset(256)
def plan_hit(defender: EffectiveStats, hit: Hit) -> AttackPlan:
    given = {
        stats.IGNORES_ARMOUR: not hit.saves,
        stats.WOUNDS_AUTOMATICALLY: hit.wounds,
        stats.CRITICAL_FACES: hit.criticals,
    }
    # There is no attacker, so only the stats that are given have modifiers.
    parts = {stat: [TallyPart("", "set", amount)] for stat, amount in given.items()}
    own = StatReader(defender.rules, hit.facts, [lambda s: parts.get(s, ())], lambda _: 0)
    planner = _Planner(own, hit.label, defender, hit.facts)
    return planner.plan(hit.label, None, NOTHING, Tally(hit.strength), helpless=False)


class _Planner:
    def __init__(
        self,
        own: StatReader,
        source: str,
        defender: EffectiveStats,
        facts: frozenset[str],
        attacker: EffectiveStats | None = None,
    ) -> None:
        self._attacker = attacker
        self._own, self._enemy = own, defence(defender, facts)
        self._defender, self._charts = defender, defender.fighter.charts
        self._why = RollLabels.between(source, defender.fighter.name)
        self._targets: list[ExplainedScore] = []

    def take_rules(self) -> frozenset[str]:
        return self._own.take_rules() | self._enemy.take_rules()

    def plan(
        self,
        weapon: str,
        hit: NeededScore | None,
        to_hit_rules: frozenset[str],
        strength: Tally,
        helpless: bool,
    ) -> AttackPlan:
        """Stats are read in the order of the dice, so that each rule is credited at its stage."""
        own, enemy = self._own, self._enemy
        force = max(0, strength.value)
        if of_the_hit := own.rules.number_facts({terms.STRENGTH.id: force}):
            own.facts |= of_the_hit
            enemy.facts |= of_the_hit
        hits_each = own(stats.HITS_EACH, 1)
        parriable = hit is not None and enemy.has(stats.PARRY) and not own(stats.UNPARRIABLE)
        if parriable and (limit := enemy.tally(stats.PARRY_LIMIT)):
            weight = own(stats.PARRY_STRENGTH, force)
            parriable = weight < limit.exact * self._defender.fighter.profile.S
        dodge = self._lesser_save("Dodge", stats.DODGE)
        first_hit_save = self._lesser_save("Save against the first hit", stats.FIRST_HIT_SAVE)
        knocks_down = not helpless and own(stats.KNOCKS_DOWN) > 0
        wound = self._to_wound(force)
        critical_to_hit = own(stats.CRITICAL_TO_HIT)
        sure_from = critical_to_hit or (6 if own(stats.WOUNDS_ON_SIX_TO_HIT) > 0 else IMPOSSIBLE)
        follow_ups = own(stats.FOLLOW_UPS) if hit else 0
        on_a_hit = self.take_rules()

        save = self._save(force)
        ward = self._lesser_save("Special save", stats.WARD_SAVE)
        regeneration = self._lesser_save("Regeneration", stats.REGENERATION)
        wounds_each = enemy(stats.ENEMY_WOUNDS_EACH, own(stats.WOUNDS_EACH, 1))
        wounds_die = own(stats.WOUNDS_DIE)
        poisonous, infectious = own(stats.POISONOUS) > 0, own(stats.INFECTIOUS) > 0
        faces = enemy(stats.ENEMY_CRITICAL_FACES, own(stats.CRITICAL_FACES, 1))
        has_own_die = faces > 0 and own(stats.CRITICAL_DIE) > 0
        may_be_critical = has_own_die or (faces > 0 and wound is not None)
        if wound and wound.score >= 6 and 0 < faces < 6 and not has_own_die:
            may_be_critical = wound.score == 6 and own(stats.CRITICAL_NEEDING_SIX) > 0
        confirmation = 0
        if may_be_critical:
            confirmation = enemy(
                stats.ENEMY_CRITICAL_CONFIRMATION, own(stats.CRITICAL_CONFIRMATION)
            )
        dooms = enemy(stats.DOOMED) > 0
        on_a_wound = self.take_rules()

        sure_is_critical = critical_to_hit > 0 and faces > 0
        needs_table = may_be_critical or dooms or sure_is_critical
        table = self._charts.critical_table(own.facts) if needs_table else None
        if table:
            own.credit(own.rules.source(table.ref))
        critical_bonus = own(stats.CRITICAL_ROLL)
        repeats_criticals = own(stats.REPEATED_CRITICALS) > 0
        own.facts |= {terms.CRITICAL.id}
        critical_injuries = self._injuries()
        own.facts -= {terms.CRITICAL.id}
        on_a_critical = self.take_rules()

        injury = self._injury(critical_injuries)
        on_an_injury = self.take_rules()
        credits = RuleCredits(
            to_hit_rules,
            on_a_hit,
            on_a_wound,
            on_a_critical - on_an_injury,
            NOTHING if helpless else on_an_injury,
        )
        blow = interned(
            own.rules,
            Blow,
            injury=injury,
            why=self._why,
            hit=hit,
            hits_each=hits_each,
            parriable=parriable,
            dodge=dodge,
            first_hit_save=first_hit_save,
            knocks_down=knocks_down,
            wound=wound,
            sure_from=sure_from,
            sure_is_critical=sure_is_critical,
            critical_from=IMPOSSIBLE - faces if table and may_be_critical else IMPOSSIBLE,
            critical_has_own_die=has_own_die,
            critical_confirmation=confirmation,
            repeats_criticals=repeats_criticals,
            dooms=dooms,
            criticals=table,
            critical_bonus=critical_bonus,
            save=save,
            ward=ward,
            regeneration=regeneration,
            wounds_each=wounds_each,
            wounds_die=wounds_die,
            finishes=helpless,
            poisonous=poisonous,
            infectious=infectious,
            two_weapons=len(self._defender.grip.weapons) > 1,
            follow_ups=follow_ups,
        )
        return AttackPlan(weapon, strength, blow, tuple(self._targets), credits)

    def to_hit(self) -> NeededScore | None:
        own, enemy = self._own, self._enemy
        if own(stats.HITS_AUTOMATICALLY):
            return None
        if terms.MELEE.id in own.facts:
            skill, guard = own.characteristic("WS"), enemy.characteristic("WS")
            if not guard:
                return None
            chart = self._charts.to_hit
            need = self._read(chart, number_charts.to_hit(chart), {"ws": skill, "enemy.ws": guard})
            basis = f"WS{skill} against WS{guard}"
        else:
            skill = own.characteristic("BS")
            need, basis = (
                self._read(self._charts.to_shoot, number_charts.TO_SHOOT, {"bs": skill}),
                f"BS{skill}",
            )
        bonus, guarded = own.tally(stats.TO_HIT), enemy.tally(stats.ENEMY_TO_HIT)
        fixed = own.tally(stats.HIT_NEED, need - bonus.value - guarded.value)
        final = enemy.tally(stats.ENEMY_HIT_NEED, fixed.value)
        parts = (*bonus.parts, *guarded.parts, *fixed.parts, *final.parts)
        self._targets.append(ExplainedScore("To hit", final.value, f"{basis} needs {need}", parts))
        need_to_hit = _with_rerolls(final.value, own, stats.HIT_REROLL, stats.HIT_REROLL_SUCCESS)
        return _unless_barred(need_to_hit, self._attacker, "to-hit")

    def _to_wound(self, strength: int) -> NeededScore | None:
        own, enemy = self._own, self._enemy
        toughness = enemy.characteristic("T")
        if own(stats.WOUNDS_AUTOMATICALLY) or not toughness:
            return None
        felt = enemy.tally(stats.ENEMY_STRENGTH, strength)
        chart = self._charts.to_wound
        charted = self._read(chart, number_charts.TO_WOUND, {"s": felt.value, "enemy.t": toughness})
        charted = charted if felt.value > 0 else IMPOSSIBLE
        bonus = own.tally(stats.TO_WOUND) if charted < IMPOSSIBLE else Tally(0)
        final = own.tally(stats.WOUND_NEED, charted - bonus.value)
        basis = f"S{felt.value} against T{toughness} needs {charted}"
        parts = (*felt.parts, *bonus.parts, *final.parts)
        self._targets.append(ExplainedScore("To wound", final.value, basis, parts))
        need = _with_rerolls(final.value, own, stats.WOUND_REROLL, stats.WOUND_REROLL_SUCCESS)
        return _unless_barred(need, self._attacker, "to-wound")

    def _save(self, strength: int) -> NeededScore:
        """Rules that worsen a save bear only on armour, and those that help only if it stands."""
        own, enemy = self._own, self._enemy
        armour = enemy.tally(stats.ARMOUR_SAVE)
        least, helping = enemy(stats.LEAST_SAVE), enemy.take_rules()
        if own(stats.IGNORES_ARMOUR):
            target = ExplainedScore("Armour save", IMPOSSIBLE, "it ignores armour")
        else:
            piercing = own.tally(stats.ARMOUR_PIERCING)
            strength = own(stats.SAVE_STRENGTH, strength)
            charted = self._read(
                self._charts.save_modifier, number_charts.SAVE_MODIFIER, {"s": strength}
            )
            force = enemy(stats.STRENGTH_ON_SAVE, charted)
            parts = (
                *map(_as_save, armour.parts),
                *([TallyPart(f"Strength {strength}", "add", force)] if force else []),
                *(part._replace(operation="add", amount=-part.amount) for part in piercing.parts),
            )
            faces = max(least, armour.value + force - piercing.value)
            target = ExplainedScore("Armour save", IMPOSSIBLE - faces, parts=parts)
        self._targets.append(target)
        modifying, stands = self.take_rules(), target.need < IMPOSSIBLE
        for rule in (*(modifying if stands or armour else ()), *(helping if stands else ())):
            own.credit(rule)
        if not stands:
            return NeededScore(IMPOSSIBLE)
        save = _with_rerolls(target.need, enemy, stats.SAVE_REROLL, stats.SAVE_REROLL_SUCCESS)
        return _unless_barred(save, self._defender, "save")._replace(at_worst=IMPOSSIBLE - least)

    def _lesser_save(self, roll: str, stat: Stat) -> int:
        """Return the score that one of the defender's lesser saves needs."""
        faces = self._enemy.tally(stat)
        if faces:
            parts = tuple(map(_as_save, faces.parts))
            self._targets.append(ExplainedScore(roll, IMPOSSIBLE - faces.value, parts=parts))
        return IMPOSSIBLE - faces.value

    def _injuries(self) -> Table[str]:
        own, enemy = self._own, self._enemy
        force, frailty = own(stats.STUNS_SOONER), -enemy(stats.STUNNED_LATER)
        # A club and a frail victim each say "stunned on a 2", and together they say no more.
        stuns_sooner = max(force, frailty) if force > 0 and frailty > 0 else force + frailty
        fells_sooner = own(stats.FELLS_SOONER) - enemy(stats.FELLED_LATER)
        return self._charts.injuries(stuns_sooner, fells_sooner)

    def _injury(self, critical_table: Table[str]) -> Injury:
        own, enemy = self._own, self._enemy
        own.credit(own.rules.source(f"{self._charts.injury.ref}.chart.rows"))
        avoidable = not own(stats.UNAVOIDABLE_INJURY)
        feels_no_pain = avoidable and enemy(stats.NEVER_STUNNED) > 0
        return interned(
            own.rules,
            Injury,
            self._charts,
            why=self._why,
            table=self._injuries(),
            critical_table=critical_table,
            bonus=own(stats.INJURY_ROLL),
            ignored_up_to=enemy(stats.IGNORES_INJURY_UP_TO) if avoidable else 0,
            stuns_the_fallen=own(stats.STUNS_THE_FALLEN) > 0,
            ignores_knock_down=avoidable and enemy(stats.IGNORES_KNOCK_DOWN) > 0,
            never_stunned=feels_no_pain and not own(stats.IGNORES_NO_PAIN),
            stun_save=self._lesser_save("Stun save", stats.STUN_SAVE) if avoidable else IMPOSSIBLE,
            ends_frenzy=self._defender.frenzied and not enemy(stats.TIRELESS_FRENZY),
            rerolls_the_worst=enemy(stats.INJURY_REROLL) > 0
            and may_reroll(self._defender, "injury"),
        )

    def _read(self, chart: NumberChart, usual: ChartAxes, known: dict[str, int]) -> int:
        """Read a chart. `known` holds the numbers that have been worked out already."""
        own = self._own
        for rule in rules_behind(own.rules, chart.ref):
            own.credit(rule)
        inputs = FormulaInputs(own.characteristic, self._enemy.characteristic, named=known)
        return chart.read(inputs, usual)


def _with_rerolls(score: int, read: StatReader, failures: Stat, successes: Stat) -> NeededScore:
    return NeededScore(score, read(failures), read(successes) > 0)


def _unless_barred(need: NeededScore, who: EffectiveStats | None, kind: RollKind) -> NeededScore:
    is_barred = need.reroll_up_to and who and not may_reroll(who, kind)
    return need._replace(reroll_up_to=0) if is_barred else need


class _SavePart(TallyPart):
    """This part sets a save, and is written as players know it: "Light armour 6+"."""

    def __str__(self) -> str:
        return f"{self.label} {IMPOSSIBLE - self.amount:g}+"


def _as_save(part: TallyPart) -> TallyPart:
    return _SavePart(*part) if part.operation == "set" else part
