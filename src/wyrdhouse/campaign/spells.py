"""This module teaches a warrior spells and prayers."""

from wyrdhouse.campaign.charts import at_random
from wyrdhouse.campaign.consequences import Occasion, apply_consequences
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.dice import RollLabel
from wyrdhouse.warband.effects import Gain
from wyrdhouse.warband.roster import HeldTrait
from wyrdhouse.warband.training import open_spells
from wyrdhouse.warband.traits import SPELL, Lore, Spell


def learn_random_spell(context: StepContext, warrior_id: str, lore: Lore, topic: str = "") -> None:
    """Roll on the lore. If he knows the spell already, he rolls again or masters it."""
    warrior = context.roster.warrior(warrior_id)
    spells = [context.rules.get(SPELL, each) for each in lore.spells]
    known = {held.ref for held in warrior.traits}
    allowed = open_spells(context.sheet(warrior_id), lore)
    any_left = any(spell.ref not in known for spell in allowed)
    while allowed:
        why = context.why(topic or "spell", warrior_id, f"roll on {lore.name}")
        spell = at_random(context.dice, spells, why)
        if spell not in allowed:
            continue
        if spell.ref not in known or not any_left or _masters(context, warrior_id, spell):
            learn_spell(context, warrior_id, spell)
            return


def _masters(context: StepContext, warrior_id: str, spell: Spell) -> bool:
    text = f"{context.name(warrior_id)} knows {spell.name} already"
    why, master = RollLabel(f"known-spell/{warrior_id}", text), "Lower its difficulty by 1"
    return spell.difficulty is not None and not context.player.confirm(why, "Roll again", master)


def learn_spell(context: StepContext, warrior_id: str, spell: Spell) -> None:
    """Each further time that he holds a spell lowers its difficulty by 1."""
    warrior = context.roster.warrior(warrior_id)
    is_known = any(held.ref == spell.ref for held in warrior.traits)
    held = HeldTrait(ref=spell.ref, note="difficulty -1" if is_known else "")
    text = f"{warrior.name} {'masters' if is_known else 'learns'} {spell.name}"
    context.do(text, Gain(warrior=warrior_id, trait=held))
    apply_consequences(context, Occasion.LEARNING, warrior_id, spell.ref)
