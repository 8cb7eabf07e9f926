"""These rules apply to a Liche and his apprentice between battles."""

from wyrdhouse.campaign import advance_options
from wyrdhouse.campaign.advance_options import (
    INCREASE_TRADED,
    AdvanceOption,
    CharacteristicIncrease,
)
from wyrdhouse.campaign.injuries import INJURY_RESULT, Casualty
from wyrdhouse.campaign.outcomes import NamedOutcome
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.dice import D3, Option
from wyrdhouse.warband import training
from wyrdhouse.warband.effects import Advance, Gain, Wyrdstone
from wyrdhouse.warband.roster import HeldTrait
from wyrdhouse.warband.sheet import Sheet
from wyrdhouse.warband.training import OPEN_SPELLS
from wyrdhouse.warband.traits import Spell

_STANDS_FOR = {"deathly-visage": "living-horror"}


@INJURY_RESULT.handler
def trade_wounds_for_injury(hurt: Casualty, result: NamedOutcome | None) -> NamedOutcome | None:
    if result is None or "harmless" in result.tags:
        return result
    context, wounds = hurt.context, hurt.sheet.profile.W
    if result.id == "dead":
        lost = context.dice.roll(D3, hurt.why("Wounds lost in place of death", "eternal"))
    else:
        why = hurt.why(f"{result.name}. Give up a Wound to be spared it?", "eternal")
        lost = int(wounds > 1 and context.player.confirm(why))
    if not 0 < lost < wounds:
        return result
    withering = [Gain(warrior=hurt.warrior, trait=HeldTrait(ref="injury.withered"))] * lost
    context.do(f"{hurt.sheet.warrior.name} withers, and is spared: {result.name}", *withering)
    return None


def feed(context: StepContext, warrior_id: str) -> None:
    sheet, stock = context.sheet(warrior_id), context.roster.wyrdstone
    name = sheet.warrior.name
    if "W" not in advance_options.below_maximum(sheet):
        context.do(f"{name} has all the Wounds that he can hold")
        return
    shards = context.dice.roll(D3, context.why("feed", warrior_id, "shards that he needs"))
    if shards > stock:
        context.do(f"{name} needs {shards}, and feeds in vain", Wyrdstone(amount=-stock))
    else:
        gain = Advance(warrior=warrior_id, characteristic="W")
        context.do(f"{name} feeds upon magic", Wyrdstone(amount=-shards), gain)


@INCREASE_TRADED.handler
def skill_for_a_wound(increasing: CharacteristicIncrease, is_traded: bool) -> bool:
    context, sheet, name = increasing
    if is_traded or name != "W":
        return is_traded
    options: list[Option[AdvanceOption | None]] = [
        *advance_options.skills_and_spells(context, sheet, free_choice=False),
        Option("W", "+1 Wounds", None),
    ]
    why = context.why("skill", sheet.warrior.id, "a skill, or the Wound?")
    if lesson := context.player.choose(why, options):
        lesson.take()
    return lesson is not None


@OPEN_SPELLS.handler
def taught_by_the_liche(sheet: Sheet, spells: tuple[Spell, ...]) -> tuple[Spell, ...]:
    """An apprentice may learn only his Liche's spells, if he has a Liche who knows any."""
    masters = (each for each in sheet.band.sheets if "is.liche" in each.facts)
    known = {spell.id for master in masters for spell in training.known_spells(master)}
    return tuple(each for each in spells if _STANDS_FOR.get(each.id, each.id) in known) or spells
