"""A warrior's advance may raise a characteristic, or teach him a skill or a spell."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from wyrdhouse.campaign.consequences import Occasion, apply_consequences
from wyrdhouse.campaign.spells import learn_random_spell, learn_spell
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.dice import Option
from wyrdhouse.rules import Hook
from wyrdhouse.warband import training
from wyrdhouse.warband.effects import Advance, Gain
from wyrdhouse.warband.profile import CHARACTERISTICS, HIGHEST_CHARACTERISTIC, STATS, Characteristic
from wyrdhouse.warband.roster import HeldTrait
from wyrdhouse.warband.sheet import Sheet
from wyrdhouse.warband.traits import INJURY, SKILL_LIST, Lore, Skill, Spell


class AdvanceOption(NamedTuple):
    """He may take this advance. If the gain is a lore, he learns a random spell of it."""

    sheet: Sheet
    gain: Characteristic | Skill | Spell | Lore
    take: Callable[[], None]


class CharacteristicIncrease(NamedTuple):
    context: StepContext
    sheet: Sheet
    characteristic: Characteristic


INCREASE_TRADED = Hook[CharacteristicIncrease, bool](
    "increase-traded", "Whether he has had something else in place of +1 to a characteristic."
)


def below_maximum(sheet: Sheet) -> list[Characteristic]:
    """List what he may still raise. Injuries count, but gear and mutations do not."""
    maximums = training.maximums(sheet)
    hurts = (ref for ref in sheet.personal_refs if ref.startswith(INJURY.ref("")))
    injuries = sheet.rules.trait_set(hurts, alone=True)
    return [
        name
        for name in CHARACTERISTICS
        if injuries.tally(STATS[name], sheet.facts, sheet.trained.of(name)).value
        < (maximums.of(name) if maximums else HIGHEST_CHARACTERISTIC)
    ]


def increase(context: StepContext, sheet: Sheet, name: Characteristic) -> Option[AdvanceOption]:
    warrior, label = sheet.warrior, f"+1 {STATS[name].meaning}"
    effect = Advance(warrior=warrior.id, characteristic=name)
    now = sheet.profile.of(name)

    def take() -> None:
        if not INCREASE_TRADED.apply(sheet, CharacteristicIncrease(context, sheet, name), False):
            context.do(f"{warrior.name}: an advance", effect)

    return Option(name, label, AdvanceOption(sheet, name, take), detail=f"{now} to {now + 1}")


def skills_and_spells(
    context: StepContext, sheet: Sheet, *, free_choice: bool
) -> Iterator[Option[AdvanceOption]]:
    """Offer his own skills or a random spell; with `free_choice`, any common skill or any spell."""
    warrior_id = sheet.warrior.id
    common = [each for each in context.rules.all(SKILL_LIST) if free_choice and not each.special]
    headings: dict[Skill, str] = {}
    for skill_list in dict.fromkeys((*training.skill_lists(sheet), *common)):
        for skill in training.learnable_skills(sheet, [skill_list]):
            headings.setdefault(skill, skill_list.name)
    for skill, heading in headings.items():
        advance = AdvanceOption(sheet, skill, partial(learn_skill, context, warrior_id, skill))
        yield Option(skill.id, skill.name, advance, skill.summary, heading)
    for spell in training.unknown_spells(sheet) if free_choice else ():
        advance = AdvanceOption(sheet, spell, partial(learn_spell, context, warrior_id, spell))
        yield Option(spell.ref, spell.name, advance, spell.summary, "Magic")
    for lore in () if free_choice else training.lores(sheet):
        advance = AdvanceOption(sheet, lore, partial(learn_random_spell, context, warrior_id, lore))
        yield Option(f"random-{lore.id}", f"Roll on {lore.name}", advance, group="Magic")


def learn_skill(context: StepContext, warrior_id: str, skill: Skill) -> None:
    text = f"{context.name(warrior_id)} learns {skill.name}"
    gain = Gain(warrior=warrior_id, trait=HeldTrait(ref=skill.ref))
    context.do(text, gain, rule=context.rules.source(skill.ref))
    apply_consequences(context, Occasion.LEARNING, warrior_id, skill.ref)
