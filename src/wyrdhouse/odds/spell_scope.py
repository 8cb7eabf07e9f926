"""A spell's verbs, as they run between a caster and one enemy who is within its reach."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from wyrdhouse import combat
from wyrdhouse.combat import EffectiveStats, Fighter, Hit, State, spells
from wyrdhouse.combat.checks import TEST, plain_test
from wyrdhouse.combat.plan import plan_hit
from wyrdhouse.dice import Dice, Option, RollLabel
from wyrdhouse.rules import Entry, Facts, Stat, Value
from wyrdhouse.rules.language import control, effects
from wyrdhouse.rules.language.scope import Scope
from wyrdhouse.rules.limits import MOST_AT_ONCE
from wyrdhouse.rules.targets import Target, Whom
from wyrdhouse.warband import quantities

T = TypeVar("T")


@dataclass(eq=False)
class SpellParty:
    fighter: Fighter
    state: State

    @property
    def effective(self) -> EffectiveStats:
        return self.fighter.effective(self.state)


class SpellAccount:
    """It gathers, over all the ways that the dice may fall, what the target meets."""

    def __init__(self) -> None:
        self.reasons: dict[str, None] = {}
        self.rules: set[str] = set()

    def add(self, *reasons: object) -> None:
        self.reasons.update(dict.fromkeys(map(str, reasons)))


@dataclass(frozen=True, kw_only=True)
class SpellOddsScope(Scope[SpellParty]):
    """It follows the tests of both, and the harm to the target. Players take the first option."""

    thrown_with: Dice
    caster: SpellParty
    target: SpellParty
    harm_terms: frozenset[str]
    account: SpellAccount

    @property
    def dice(self) -> Dice:
        return self.thrown_with

    @property
    def aimed_at(self) -> SpellParty:
        return self.target

    def choose(self, why: RollLabel, options: Sequence[Option[T]]) -> T:
        return options[0].value

    def option(self, subject: SpellParty) -> Option[SpellParty]:
        return Option(subject.fighter.name, subject.fighter.name, subject)

    def facts_of(self, subject: SpellParty) -> Facts:
        place = set() if subject.state.out else {"on-table"}
        return subject.effective.facts | place | {f"state.{subject.state.stance}"}

    def number_of(self, subject: SpellParty, name: str) -> float:
        kind, _, stat = name.partition(".")
        if kind == "stat":
            return subject.effective.value(Stat(stat, ""))
        if name in quantities.CHARACTERISTIC_NAMES:
            return subject.effective.characteristic(quantities.CHARACTERISTIC_NAMES[name])
        own = {"wounds": subject.state.wounds, "models": 1}
        return own[name] if name in own else quantities.number_of(subject.fighter.sheet, name)

    def candidates(self, whom: Whom) -> Sequence[SpellParty]:
        if whom in (Whom.ENEMY, Whom.FOE, Whom.MODEL):
            return [self.target if self.he is self.caster else self.caster]
        return [self.caster] if whom is Whom.GIVER else []

    def near(
        self, among: Sequence[SpellParty], target: Target, inches: float | None
    ) -> Sequence[SpellParty]:
        return among

    def entry(self, ref: str) -> Entry | None:
        return self.caster.fighter.rules.entry(ref)

    def say(self, text: str) -> None:
        """Nobody reads a log of the odds."""

    def apply(self, verb: Value) -> bool:
        party, who = self.to, self.to.fighter
        if isinstance(verb, control.TakeTest):
            return self._passes(verb)
        if party is not self.target or party.state.out:
            return False
        match verb:
            case effects.InflictHits():
                return self._is_wounded(verb)
            case effects.Injure():
                self.account.add("He rolls for injury")
                bonus = self.amount(verb.modifier) if verb.modifier else 0
                party.state = combat.roll_injury(self.dice, who, party.state, bonus, verb.at_worst)
            case effects.Become():
                self.account.add(f"He is {verb.become.replace('-', ' ')}")
                party.state = combat.lay_low(who, party.state, verb.become)
            case effects.Decrease(lose={"wounds": wounds}):
                self.account.add(f"Wounds lost, with no save: {wounds}")
                state = party.state._replace(
                    wounds=max(0, party.state.wounds - self.amount(wounds))
                )
                party.state = state if state.wounds else combat.roll_injury(self.dice, who, state)
        return True

    def _passes(self, verb: control.TakeTest) -> bool:
        party, rules = self.to, self.caster.fighter.rules
        test = plain_test(rules, verb.test) or rules.get(TEST, verb.test)
        if party is self.target:
            self.account.add(f"He escapes on a {test.id} test")
        bonus = self.amount(verb.modifier) if verb.modifier else 0
        value = party.effective.characteristic(test.on) + bonus if bonus else None
        passed, party.state, _ = combat.take_test(
            self.dice, party.fighter, party.state, test.id, value, self.harm_terms
        )
        return passed

    def _is_wounded(self, verb: effects.InflictHits) -> bool:
        party, who = self.to, self.to.fighter
        count = max(0, min(self.amount(verb.hit), MOST_AT_ONCE))
        strength = max(1, self.amount(verb.strength)) if verb.strength else 0
        self.account.add(f"Hits: {verb.hit} × {f'S{strength}' if strength else 'a wound'}")
        if verb.to_hit:
            opponents = verb.to_hit, self.caster.effective, who.in_action(party.state)
            self.account.add(*filter(None, [spells.plan_to_hit(*opponents).to_hit]))
            count = spells.hits_scored(self.dice, *opponents, count)
        hit = Hit(strength, self.label.text, 1, self.harm_terms, verb.armour, wounds=not strength)
        plan = plan_hit(who.in_action(who.fresh), hit)
        self.account.add(*plan.targets)
        self.account.rules.update(plan.credits.all)
        harm = self.dice.step(combat.suffer, who, party.state, replace(hit, count=count))
        party.state = harm.state
        return bool(harm.wounds)
