"""False limbs and a rabbit's foot soften injuries, and a ransom covers the captive's gear."""

from collections import Counter
from dataclasses import dataclass

from wyrdhouse.campaign.injuries import INJURY_DICE, INJURY_RESULT, Casualty, InjuryThrow
from wyrdhouse.campaign.outcomes import NamedOutcome
from wyrdhouse.campaign.participation import warrior_facts
from wyrdhouse.dice import D6, Option, Pick, RollLabel
from wyrdhouse.packs.core.campaign.captives import GEAR_WITHHELD, Captive
from wyrdhouse.packs.core.campaign.injuries import is_worth_rerolling
from wyrdhouse.warband.effects import Gain, Lose, Unequip
from wyrdhouse.warband.roster import Gear, HeldTrait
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


@INJURY_DICE.handler_at(1)
def rabbits_foot(hurt: Casualty, thrown: InjuryThrow) -> InjuryThrow:
    context, faces = hurt.context, list(thrown.faces)
    is_used = "used.rabbits-foot" in warrior_facts(context, hurt.warrior)
    if is_used or not is_worth_rerolling(hurt, thrown):
        return thrown
    places = zip(("first", "second"), faces, strict=False)
    options: list[Option[int | None]] = [
        Option(place, f"Re-roll the {place} die, a {face}", index)
        for index, (place, face) in enumerate(places)
    ]
    why = hurt.why(f"{hurt.read(thrown.faces).name}. Rub the rabbit's foot?", "rabbits-foot")
    index = context.player.choose(why, [*options, Option("keep", "Keep it", None)])
    if index is None:
        return thrown
    faces[index] = context.dice.roll(D6, hurt.why("the rabbit's foot"))
    return InjuryThrow(tuple(faces), is_final=True)


@dataclass(frozen=True)
class _FalseLimb:
    item: str
    cures: str
    """It cancels the injuries that have this tag."""
    shields: str
    """The results of the injury chart that have this tag may hit it instead."""
    broken: str

    def cure(self, sheet: Sheet, refs: tuple[str, ...]) -> tuple[str, ...]:
        active = list(refs)
        for held in sheet.warrior.traits:
            injury = sheet.rules.entry(held.ref)
            is_cured = injury and self.cures in injury.tags and held.about != GOOD_LIMB
            if is_cured and held.ref in active:
                active.remove(held.ref)
        return tuple(active)

    def absorb_injury(self, hurt: Casualty, result: NamedOutcome | None) -> NamedOutcome | None:
        if result is None or self.shields not in result.tags:
            return result
        context, warrior = hurt.context, hurt.sheet.warrior
        limb, item = next(pair for pair in hurt.sheet.items if pair[1].id == self.item)
        rule = context.rules.source(item.ref)
        if context.dice.test(4, hurt.why(f"{result.name} hits the {item.name} on 4+", self.item)):
            broken = Gain(warrior=warrior.id, trait=HeldTrait(ref=self.broken))
            lost = Unequip(warrior=warrior.id, gear=limb)
            context.do(f"{warrior.name}: the {item.name} takes the blow", lost, broken, rule=rule)
            return None
        hurt.apply(result)
        for held in Counter(hurt.sheet.warrior.traits) - Counter(warrior.traits):
            lasting = Gain(warrior=warrior.id, trait=held.but(about=GOOD_LIMB, note="good limb"))
            text = f"{warrior.name}: the {item.name} will not mend that"
            context.do(text, Lose(warrior=warrior.id, trait=held), lasting, rule=rule)
        return None


_HOOK = _FalseLimb("hook-hand", cures="hand", shields="arm", broken="condition.broken-hook")
_PEG = _FalseLimb("peg-leg", cures="leg-injury", shields="leg", broken="condition.broken-peg")

hook_cures = ACTIVE_TRAITS.handler(_HOOK.cure)
hook_absorbs_injury = INJURY_RESULT.handler(_HOOK.absorb_injury)
peg_cures = ACTIVE_TRAITS.handler(_PEG.cure)
peg_absorbs_injury = INJURY_RESULT.handler(_PEG.absorb_injury)
