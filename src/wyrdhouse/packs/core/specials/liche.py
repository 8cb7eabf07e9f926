"""These rules apply to a Liche and his apprentice between battles."""

from wyrdhouse.campaign import advance_options
from wyrdhouse.campaign.advance_options import (
    INCREASE_TRADED,
    AdvanceOption,
    CharacteristicIncrease,
)
from wyrdhouse.dice import Option
from wyrdhouse.warband import training
from wyrdhouse.warband.sheet import Sheet
from wyrdhouse.warband.training import OPEN_SPELLS
from wyrdhouse.warband.traits import Spell

_STANDS_FOR = {"deathly-visage": "living-horror"}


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
