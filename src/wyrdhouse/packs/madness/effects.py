"""The insanities that data cannot say."""

from wyrdhouse.campaign.aftermath import Aftermath
from wyrdhouse.campaign.charts import at_random
from wyrdhouse.campaign.injuries import injure
from wyrdhouse.dice import D3, Why
from wyrdhouse.packs.madness.insanity import ONSET
from wyrdhouse.warband.roster import Held
from wyrdhouse.warband.sheet import ACTIVE_TRAITS, Sheet
from wyrdhouse.warband.traits import LORE, SKILL, SPELL
from wyrdhouse.warband.words import held_name

roll_serious_injury = injure


@ONSET.handler
def forget_skills(sufferer: tuple[Aftermath, str], amnesia: Held) -> Held:
    after, warrior_id = sufferer
    warrior = after.roster.warrior(warrior_id)
    known = [held for held in warrior.traits if held.kind == SKILL.id]
    why = Why(f"amnesia/{warrior_id}", f"{warrior.name}: skills forgotten")
    count = after.dice.roll(D3, why) if len(known) > 1 else 1
    forgotten = known if count >= len(known) else []
    while len(forgotten) < min(count, len(known)):
        left = [held for held in known if held not in forgotten]
        names = ", ".join(f"{n} {held_name(after.rules, held)}" for n, held in enumerate(left, 1))
        forgotten.append(at_random(after.dice, left, Why(why.key, f"{why.text}: {names}")))
    note = ", ".join(held_name(after.rules, held) for held in forgotten)
    return amnesia.but(about=" ".join(held.ref for held in forgotten), note=note)


@ACTIVE_TRAITS.handler
def without_forgotten(sheet: Sheet, refs: tuple[str, ...]) -> tuple[str, ...]:
    amnesias = (held for held in sheet.warrior.traits if held.ref == "condition.amnesia")
    forgotten = {ref for held in amnesias for ref in held.about.split()}
    return tuple(ref for ref in refs if ref not in forgotten)


@ONSET.handler
def imagine_a_spell(sufferer: tuple[Aftermath, str], delusion: Held) -> Held:
    after, warrior_id = sufferer
    lore = after.rules.get(LORE, "lesser-magic")
    why = Why(f"spell/{warrior_id}", f"{after.roster.warrior(warrior_id).name}: imagined spell")
    spell = after.rules.get(SPELL, at_random(after.dice, lore.spells, why))
    return delusion.but(about=spell.ref, note=spell.name)
