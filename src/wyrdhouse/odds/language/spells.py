"""A spell's verbs, as they run between a caster and one enemy who is within its reach."""

from collections.abc import Sequence
from dataclasses import dataclass

from wyrdhouse import combat
from wyrdhouse.combat import spells
from wyrdhouse.combat.checks import CASTING_SCORE, roll_to_cast
from wyrdhouse.combat.plan import plan_hit
from wyrdhouse.dice import RollLabel
from wyrdhouse.odds.language import events
from wyrdhouse.odds.language.arena import EventDetails
from wyrdhouse.odds.language.bearing import WOUNDS
from wyrdhouse.odds.language.effects import FightScope, hit_of, named_test
from wyrdhouse.odds.language.reacting import RuleArena
from wyrdhouse.odds.language.scope import BeyondTheFightError, Subject
from wyrdhouse.rules import Value
from wyrdhouse.rules.language import battle_effects, control, effects
from wyrdhouse.rules.language.verb import perform
from wyrdhouse.rules.targets import Target, Whom
from wyrdhouse.warband.terms import TRAIT
from wyrdhouse.warband.traits import Spell

CASTER, TARGET = 0, 1


class SpellAccount:
    """It gathers, over all the ways that the dice may fall, what the target meets."""

    def __init__(self) -> None:
        self.reasons: dict[str, None] = {}
        self.rules: set[str] = set()

    def add(self, *reasons: object) -> None:
        self.reasons.update(dict.fromkeys(map(str, reasons)))


@dataclass(frozen=True, kw_only=True)
class SpellOddsScope(FightScope):
    account: SpellAccount

    @property
    def aimed_at(self) -> int:
        return TARGET

    def agent(self, place: int) -> int:
        return CASTER

    def find(self, target: Target) -> Sequence[Subject]:
        """Given the choice of a target, he keeps the one that he has."""
        return [TARGET] if target.whom is Whom.TARGET else super().find(target)

    def near(
        self, among: Sequence[Subject], target: Target, inches: float | None
    ) -> Sequence[Subject]:
        """The target is in any area of the spell, and the caster is clear of it."""
        return [each for each in among if each in (TARGET, self.he)]

    def apply(self, verb: Value) -> bool:
        if self.to == TARGET and self.arena.present([TARGET]):
            self._account_for(verb)
        return super().apply(verb)

    def _account_for(self, verb: Value) -> None:
        match verb:
            case control.TakeTest():
                self.account.add(f"He escapes on a {named_test(self, verb)} test")
            case battle_effects.InflictHits():
                self._account_for_hits(verb)
            case effects.Injure():
                self.account.add("He rolls for injury")
            case battle_effects.Become():
                self.account.add(f"He is {verb.become.replace('-', ' ')}")
            case effects.Decrease() if WOUNDS in verb.lose:
                self.account.add(f"Wounds lost, with no save: {verb.lose[WOUNDS]}")

    def _account_for_hits(self, verb: battle_effects.InflictHits) -> None:
        """A Strength that is rolled is explained at its lowest."""
        who = self.arena.fighter(TARGET)
        each_is = f"S{verb.strength}" if verb.strength else "a wound"
        self.account.add(f"Hits: {verb.hit} × {each_is}")
        unhurt = who.in_action(who.fresh)
        if verb.to_hit:
            aimed = spells.plan_to_hit(verb.to_hit, self.arena.effective(CASTER), unhurt)
            self.account.add(*filter(None, [aimed.to_hit]))
        strength = max(1, self.lowest(verb.strength)) if verb.strength else 0
        plan = plan_hit(unhurt, hit_of(self, verb, strength, 1))
        self.account.add(*plan.targets)
        self.account.rules.update(plan.credits.all)


def try_to_cast(spell: Spell, easier: int, account: SpellAccount, arena: RuleArena) -> None:
    """Have the first warrior try to cast a spell on the second."""
    dice, terms = arena.dice, spells.spell_facts(spell)
    own, enemy = arena.effective(CASTER), arena.effective(TARGET)
    is_spared = spell.target and not spells.can_affect(spell.target, own, enemy)
    if is_spared or not arena.state(CASTER).standing:
        return
    facts, other = terms | enemy.as_enemy, TARGET if spell.target else None
    is_cast, score = dice.step(roll_to_cast, own.fighter, arena.state(CASTER), spell, easier, facts)
    if is_cast and not combat.resists_spell(dice, enemy.fighter, arena.state(TARGET), terms):
        scope = SpellOddsScope(
            arena=arena,
            he=CASTER,
            giver=CASTER,
            holder=CASTER,
            other=other,
            to=other or CASTER,
            rule=spell.name,
            label=RollLabel(spell.id, spell.name),
            chain=arena.chain,
            harm_terms=terms,
            account=account,
        )
        try:
            perform(spell.verbs, scope)
        except BeyondTheFightError:
            scope.leave_out()
    occasion = EventDetails(other, {*terms, *TRAIT.about(spell)}, {CASTING_SCORE: score})
    arena.fire(events.CASTS if is_cast else events.FAILS_TO_CAST, CASTER, occasion)
