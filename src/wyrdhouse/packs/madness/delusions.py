"""These insanities change what a warrior remembers, sees or believes."""

from wyrdhouse.battle import terms, triggers
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import THIS_TURN
from wyrdhouse.battle.permissions import FORCED, action_refusal
from wyrdhouse.battle.triggers import Event
from wyrdhouse.campaign.charts import at_random
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.combat.check_dice import casting_dice
from wyrdhouse.combat.terms import STUPEFIED
from wyrdhouse.dice import D3, RollLabel
from wyrdhouse.packs.core.battle.hiding import reveal
from wyrdhouse.packs.madness.insanity import ONSET
from wyrdhouse.warband.roster import HeldTrait
from wyrdhouse.warband.sheet import ACTIVE_TRAITS, Sheet
from wyrdhouse.warband.traits import LORE, SKILL, SPELL, Spell
from wyrdhouse.warband.wording import held_name


@ONSET.handler
def forget_skills(sufferer: tuple[StepContext, str], amnesia: HeldTrait) -> HeldTrait:
    context, warrior_id = sufferer
    known = [held for held in context.roster.warrior(warrior_id).traits if held.kind == SKILL.id]
    why = context.why("amnesia", warrior_id, "skills forgotten")
    count = context.dice.roll(D3, why) if len(known) > 1 else 1
    forgotten = known if count >= len(known) else []
    while len(forgotten) < min(count, len(known)):
        left = [held for held in known if held not in forgotten]
        names = ", ".join(f"{n} {held_name(context.rules, held)}" for n, held in enumerate(left, 1))
        forgotten.append(at_random(context.dice, left, RollLabel(why.key, f"{why.text}: {names}")))
    note = ", ".join(held_name(context.rules, held) for held in forgotten)
    return amnesia.but(about=" ".join(held.ref for held in forgotten), note=note)


@ACTIVE_TRAITS.handler
def without_forgotten(sheet: Sheet, refs: tuple[str, ...]) -> tuple[str, ...]:
    amnesias = (held for held in sheet.warrior.traits if held.ref == "condition.amnesia")
    forgotten = {ref for held in amnesias for ref in held.about.split()}
    return tuple(ref for ref in refs if ref not in forgotten)


@ONSET.handler
def imagine_a_spell(sufferer: tuple[StepContext, str], delusion: HeldTrait) -> HeldTrait:
    context, warrior_id = sufferer
    lore = context.rules.get(LORE, "lesser-magic")
    why = context.why("spell", warrior_id, "imagined spell")
    spell = context.rules.get(SPELL, at_random(context.dice, lore.spells, why))
    return delusion.but(about=spell.ref, note=spell.name)


@triggers.SHOOTING_BEGINS.handler_at(10)
def cast_his_imagined_spell(event: Event[Game]) -> None:
    game, model = event.game, event.model
    if model.marked(STUPEFIED) or action_refusal(model, "cast", how=FORCED):
        return
    model.mark(terms.SHOT_SPENT, THIS_TURN)
    reveal(game, model)
    delusion = model.held("condition.thinks-wizard")
    spell = game.rules.entry(delusion.about) if delusion else None
    if not isinstance(spell, Spell):  # The condition was typed in, with no spell.
        game.say("madness", f"{model.name} mutters a spell, and nothing happens.", model)
        return
    why = event.why("cast", f"imagines {spell.name}, needing {spell.difficulty}")
    thrown, need = casting_dice(game.rules, model.facts), spell.difficulty
    if need is None or event.dice.roll(thrown.dice, why) in thrown.passing(need):
        game.say("madness", f"{model.name} casts {spell.name}, or so he believes.", model)
    else:
        game.say("madness", f"{model.name} fails to cast his imagined {spell.name}.", model)
