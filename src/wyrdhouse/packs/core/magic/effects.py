"""Carrying out a spell's effects, on either kind of table."""

from dataclasses import replace

from wyrdhouse.battle.harm import become, counted, hurt
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.morale import passes
from wyrdhouse.combat import STANDING
from wyrdhouse.combat.spells import beats_leadership, inflict_harm, spell_facts
from wyrdhouse.dice import Option
from wyrdhouse.packs.core.battle.fleeing import break_away
from wyrdhouse.packs.core.magic import motion
from wyrdhouse.packs.core.magic.enchantments import enchant
from wyrdhouse.packs.core.magic.spell_cast import SpellCast, handler_of
from wyrdhouse.packs.core.magic.targets import affected_models, is_spared, next_closest
from wyrdhouse.warband.spell_effects import SpellEffect


def apply_effect(casting: SpellCast, effect: SpellEffect) -> None:
    if effect.to == "target-or-next":
        casting = replace(casting, target=_target_or_next(casting))
    for model in affected_models(casting, effect):
        if not _escapes(casting, effect, model):
            _apply_to(casting, effect, model)


def _target_or_next(casting: SpellCast) -> Model | None:
    """Ask who takes the second bolt. By default it moves on once the first target is down."""
    game, first = casting.game, casting.target
    others = [each for each in game.models.enemies(casting.caster) if each is not first]
    others = game.space.advise(lambda battle: next_closest(battle, casting), others)
    able = sorted((m for m in (first, *others) if m and m.present), key=lambda m: not m.standing)
    options = [Option(model.id, model.name, model) for model in able]
    why = casting.why("spell-target", "the same target again, or the next closest?")
    return game.choose(casting.caster.side, why, options, casting.caster) if options else None


def _escapes(casting: SpellCast, effect: SpellEffect, model: Model) -> bool:
    game, caster = casting.game, casting.caster
    is_hostile = model.side != caster.side or effect.harms
    if model is not caster and is_hostile and casting.is_warded(model):
        return True
    if model is casting.target and is_spared(game, casting.spell.target, model):
        casting.say(f"{model.name} withstands {casting.spell.name}.", model)
        return True
    if effect.run and not handler_of(effect.run).apply(casting, model):
        return True
    if effect.test and passes(game, model, effect.test, spell_facts(casting.spell), other=caster):
        return True
    if not beats_leadership(casting.dice, effect, model.effective):
        casting.say(f"{model.name} withstands {casting.spell.name}.", model)
        return True
    return False


def _apply_to(casting: SpellCast, effect: SpellEffect, model: Model) -> None:
    wounds = harm_with_spell(casting, effect, model) if effect.harms else 0
    if effect.raises is not None:
        motion.raise_again(casting, model, effect.raises)
    if model.present:
        _heal(casting, effect, model)
        if effect.summons:
            motion.summon(casting, effect.summons)
        if effect.gives:
            enchant(casting, model, effect.gives)
        if effect.notes:
            casting.say(f"{casting.spell.name} takes hold of {model.name}.", model)
            casting.game.note(effect.notes, model, casting.caster)
        _move(casting, effect, model)
    follow_ups = (
        *(effect.if_wounded if wounds else ()),
        *(() if model.present else effect.if_felled),
    )
    for follow_up in follow_ups:
        apply_effect(replace(casting, target=model), follow_up)


def harm_with_spell(casting: SpellCast, effect: SpellEffect, model: Model) -> int:
    """Return the wounds that the effect causes him. Nobody is credited with harming a friend."""
    caster, spell = casting.caster, casting.spell
    suffered, hits = inflict_harm(
        casting.dice, spell, effect, caster.effective, model.fighter, model.state
    )
    if effect.strength:
        text = f"{spell.name}: {model.name} takes {counted(hits, f'S{effect.strength} hit')}"
    elif effect.injury:
        text = f"{spell.name}: {model.name} rolls for injury"
    else:
        text = f"{spell.name} {'misses' if effect.hits and not hits else 'strikes'} {model.name}"
    by = caster if model.warband != caster.warband else None
    hurt(casting.game, model, suffered, "spell-hit", text, by)
    return suffered.wounds


def lost_wounds(model: Model) -> int:
    return model.fighter.fresh.wounds - max(1, model.state.wounds)


def _heal(casting: SpellCast, effect: SpellEffect, model: Model) -> None:
    lost = lost_wounds(model)
    if healed := lost if effect.heals == "all" else min(lost, effect.heals):
        model.state = model.state._replace(wounds=max(1, model.state.wounds) + healed)
        casting.say(f"{model.name} regains {counted(healed, 'Wound')}.", model)
    if effect.stands_up:
        become(casting.game, model, model.state._replace(stance=STANDING))


def _move(casting: SpellCast, effect: SpellEffect, model: Model) -> None:
    if effect.pushed:
        inches = casting.dice.roll(effect.pushed, casting.why("pushed", "inches thrown back"))
        motion.push(casting, model, inches)
    if not model.standing:
        return
    if effect.flees:
        break_away(casting.game, model, casting.caster)
    elif effect.charges and casting.target and casting.target.present:
        motion.swoop(casting, model, casting.target)
    elif effect.flies and not casting.target:
        text = f"{model.name} is carried by {casting.spell.name}."
        casting.game.space.place_near(model, model, effect.flies, "flight", text)
    elif effect.moves_again:
        motion.move_again(casting, model)
