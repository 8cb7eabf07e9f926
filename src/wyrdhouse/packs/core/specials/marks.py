"""The Dark Gods give Marks to their followers, and watch their leaders after each battle."""

from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.rules import Stat
from wyrdhouse.warband.effects import Effect, Equip, Join, Leave
from wyrdhouse.warband.lists import WARRIOR
from wyrdhouse.warband.recruiting import new_recruit
from wyrdhouse.warband.size import of_type

EYE_SCORE = Stat("eye-of-the-gods-score", "The total at which the gods take notice of him")


def become_a_spawn(context: StepContext, warrior_id: str) -> None:
    """He loses all that he had, but for a Chaos artefact. A warband has room for one Spawn."""
    sheet, kind = context.sheet(warrior_id), context.rules.get(WARRIOR, "spawn-of-chaos")
    name = sheet.warrior.name
    artefacts = (gear for gear, item in sheet.items if "chaos-artefact" in item.tags)
    effects: list[Effect] = [Equip(warrior=None, gear=gear) for gear in artefacts]
    effects.append(Leave(warrior=warrior_id, fate="became a Spawn of Chaos"))
    if of_type(context.band, kind.id):
        context.do(f"{name} becomes a second Spawn of Chaos, and wanders off", *effects)
    else:
        spawn = new_recruit(context.band, kind, name=f"{name} the Spawn")
        context.do(f"{name} becomes a Spawn of Chaos", *effects, Join(warrior=spawn))
