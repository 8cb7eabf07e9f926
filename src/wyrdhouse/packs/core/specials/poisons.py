"""The venom that a Master of Poisons brews lasts for one battle."""

from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.warband.effects import Unequip

BREW = "brewed-venom"


def discard_venom(context: StepContext, _: str | None) -> None:
    """Remove every dose, whether a warrior carries it or it is in the stash."""
    roster = context.roster
    stores = [(None, roster.stash), *((each.id, each.equipment) for each in roster.warriors)]
    doses = [Unequip(warrior=who, gear=g) for who, gear in stores for g in gear if g.item == BREW]
    if doses:
        context.do("The brewed venom is used up or spoiled", *doses)
