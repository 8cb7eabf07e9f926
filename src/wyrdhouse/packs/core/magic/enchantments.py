"""Spells that stay in play. Each is a timed trait that names its spell and its caster."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from wyrdhouse.battle import terms, triggers
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.language.scope import GameScope
from wyrdhouse.battle.language.traits import boosts_of
from wyrdhouse.battle.model import Model, TimedTrait
from wyrdhouse.battle.morale import passes
from wyrdhouse.battle.rerolls import own_dice
from wyrdhouse.battle.triggers import AttackEvent, Event, SideEvent
from wyrdhouse.combat import may_cast
from wyrdhouse.combat.checks import CastingResult, roll_to_cast
from wyrdhouse.packs.core.magic.spell_cast import SpellCast
from wyrdhouse.rules import Hook
from wyrdhouse.rules.language.effects import Give
from wyrdhouse.rules.limits import MOST_AT_ONCE
from wyrdhouse.warband.roster import HeldTrait
from wyrdhouse.warband.spell_effects import Enchantment, SpellDuration, SpellEnding
from wyrdhouse.warband.training import mastery
from wyrdhouse.warband.traits import Spell

EASES_CASTING = Hook[SpellCast, int](
    "eases-casting", "What comes off the difficulty of the roll that he is about to make"
)


class InPlay(NamedTuple):
    holder: Model
    timed: TimedTrait
    caster: Model
    spell: Spell
    terms: Enchantment


def enchant(scope: GameScope, casting: SpellCast, gift: Give, model: Model) -> None:
    game, caster, spell, ref = casting.game, casting.caster, casting.spell, gift.give
    given, trait = spell.enchantment(ref), game.rules.entry(ref)
    if SpellEnding.RECAST in given.ends:
        dispel(game, lambda e: e.caster is caster and e.spell is spell and e.holder is not model)
    if not (gift.stacks or given.stacks):
        game.take(model, ref)
    if trait and not (gift.quiet or gift.boost):
        effect = f": {trait.summary[0].lower()}{trait.summary[1:]}" if trait.summary else "."
        casting.say(f"{spell.name} takes hold of {model.name}{effect}", model)
    until, boosts = scope.until(gift.until or given.duration, model), boosts_of(scope, gift, model)
    for _ in range(min(scope.amount(gift.number, text="how many?"), MOST_AT_ONCE)):
        game.give(model, HeldTrait(ref=ref, about=spell.ref), until, caster, boosts)


def in_play(game: Game) -> Iterator[InPlay]:
    for holder in game.models.present:
        for timed in holder.timed:
            spell = game.rules.entry(timed.held.about) if timed.held.about else None
            if isinstance(spell, Spell) and timed.source:
                given = spell.enchantment(timed.held.ref)
                yield InPlay(holder, timed, game.models[timed.source], spell, given)


def dispel(game: Game, is_over: Callable[[InPlay], bool]) -> None:
    for each in list(in_play(game)):
        if each.timed in each.holder.timed and is_over(each):
            game.say("spell-ends", f"{each.spell.name} ends for {each.holder.name}.", each.holder)
            game.take(each.holder, each.timed)


def _has_lost_its_caster(each: InPlay) -> bool:
    caster, ends = each.caster, each.terms.ends
    if not caster.present:
        return each.terms.until is SpellDuration.CASTER_GONE
    return (SpellEnding.CASTER_DOWN in ends and not caster.standing) or (
        SpellEnding.CASTER_STUNNED in ends and caster.marked(terms.SENSELESS)
    )


def _mind_the_casters(event: Event[Game] | SideEvent[Game]) -> None:
    dispel(event.game, _has_lost_its_caster)


when_downed = triggers.DOWNED.handler(_mind_the_casters)
when_fallen = triggers.FALLEN.handler(_mind_the_casters)
when_the_turn_ends = triggers.SIDE_TURN_ENDS.handler(_mind_the_casters)


@triggers.WOUNDED.handler
def when_wounded(event: Event[Game]) -> None:
    dispel(
        event.game, lambda e: e.caster is event.model and SpellEnding.CASTER_WOUNDED in e.terms.ends
    )


@triggers.IS_ATTACKED.handler
def when_hit(event: AttackEvent) -> None:
    game, model = event.game, event.model

    def is_shaken(each: InPlay) -> bool:
        is_his = each.caster is model and SpellEnding.CASTER_SHAKEN in each.terms.ends
        return is_his and not passes(game, model, "leadership")

    if event.hits and "is.caster" in model.facts:
        dispel(game, is_shaken)


@triggers.SIDE_TURN_BEGINS.handler
def wear_off(event: SideEvent[Game]) -> None:
    """Spells wear off in the turn of the holder's own warband, whoever controls him."""
    game = event.game
    dispel(game, lambda each: each.holder.warband == event.side.id and _wears_off(game, each))


def _wears_off(game: Game, each: InPlay) -> bool:
    holder, ends = each.holder, each.terms.ends
    if ends & {SpellEnding.FAILED_LEADERSHIP, SpellEnding.PASSED_LEADERSHIP}:
        own = holder.characteristic("Ld") if holder.side != holder.warband else None
        passed = passes(game, holder, "leadership", value=own)
        if (SpellEnding.PASSED_LEADERSHIP if passed else SpellEnding.FAILED_LEADERSHIP) in ends:
            return True
    why = holder.why("fades", f"{each.spell.name} holds")
    return not game.dice_of(holder).test(each.terms.fades_on + 1, why)


def casting_roll(casting: SpellCast) -> CastingResult:
    caster, spell = casting.caster, casting.spell
    easier = casting.game.apply(
        EASES_CASTING, caster, casting, mastery(caster.fighter.sheet, spell)
    )
    return roll_to_cast(
        own_dice(casting.game, caster), caster.fighter, caster.state, spell, easier, casting.facts
    )


@triggers.SHOOTING_BEGINS.handler
def keep_up(event: Event[Game]) -> None:
    game, model = event.game, event.model

    def lapses(each: InPlay) -> bool:
        if each.caster is not model or SpellEnding.FAILED_CASTING not in each.terms.ends:
            return False
        casting = SpellCast(game, model, each.spell)
        if may_cast(model.fighter, model.state, casting.facts) and casting_roll(casting).is_cast:
            casting.say(f"{model.name} keeps up {each.spell.name}.")
            return False
        return True

    if "is.caster" in model.facts:
        dispel(game, lapses)
