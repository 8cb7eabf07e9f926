"""False limbs soften injuries, and a ransom covers the captive's gear."""

from collections import Counter
from dataclasses import dataclass

from wyrdhouse.campaign.injuries import INJURY_RESULT, Casualty
from wyrdhouse.campaign.outcomes import NamedOutcome
from wyrdhouse.dice import Option, Pick, RollLabel
from wyrdhouse.packs.core.campaign.captives import GEAR_WITHHELD, Captive
from wyrdhouse.warband.effects import Gain, Lose
from wyrdhouse.warband.items import ITEM
from wyrdhouse.warband.roster import Gear
from wyrdhouse.warband.sheet import ACTIVE_TRAITS, Sheet
from wyrdhouse.warband.wording import gear_name

GOOD_LIMB = "good-limb"
"""An injury is `about` this if it came after the false limb, and missed it."""


@GEAR_WITHHELD.handler
def bargain_for_gear(captive: Captive, withheld: tuple[Gear, ...]) -> tuple[Gear, ...]:
    context, loot = captive.context, captive.loot
    if not loot:
        return withheld
    options = [Option(str(i), gear_name(context.rules, gear), gear) for i, gear in enumerate(loot)]
    why = RollLabel("ransom-gear", f"What does the captor keep of {captive.warrior.name}'s gear?")
    return context.player.ask(Pick(why, options, 0, len(options)))


@dataclass(frozen=True)
class _FalseLimb:
    item: str
    cures: str
    """It cancels the injuries that have this tag."""
    shields: str
    """The results of the injury chart that have this tag have missed it, and are not cured."""

    def cure(self, sheet: Sheet, refs: tuple[str, ...]) -> tuple[str, ...]:
        active = list(refs)
        for held in sheet.warrior.traits:
            injury = sheet.rules.entry(held.ref)
            is_cured = injury and self.cures in injury.tags and held.about != GOOD_LIMB
            if is_cured and held.ref in active:
                active.remove(held.ref)
        return tuple(active)

    def miss_injury(self, hurt: Casualty, result: NamedOutcome | None) -> NamedOutcome | None:
        if result is None or self.shields not in result.tags:
            return result
        context, warrior = hurt.context, hurt.sheet.warrior
        item = context.rules.get(ITEM, self.item)
        rule = context.rules.source(item.ref)
        hurt.apply(result)
        for held in Counter(hurt.sheet.warrior.traits) - Counter(warrior.traits):
            lasting = Gain(warrior=warrior.id, trait=held.but(about=GOOD_LIMB, note="good limb"))
            text = f"{warrior.name}: the {item.name} will not mend that"
            context.do(text, Lose(warrior=warrior.id, trait=held), lasting, rule=rule)
        return None


_HOOK = _FalseLimb("hook-hand", cures="hand", shields="arm")
_PEG = _FalseLimb("peg-leg", cures="leg-injury", shields="leg")

hook_cures = ACTIVE_TRAITS.handler(_HOOK.cure)
hook_misses_injury = INJURY_RESULT.handler(_HOOK.miss_injury)
peg_cures = ACTIVE_TRAITS.handler(_PEG.cure)
peg_misses_injury = INJURY_RESULT.handler(_PEG.miss_injury)
