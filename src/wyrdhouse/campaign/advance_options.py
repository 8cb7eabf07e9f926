"""The advances that one warrior may take: a characteristic, a skill or a spell."""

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
    """An advance on offer. Of a lore, he gains a random spell."""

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
    """Injuries count, so an advance can make one good. Gear and mutations do not."""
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


def skills(
    context: StepContext, sheet: Sheet, *, any_list: bool
) -> Iterator[Option[AdvanceOption]]:
    """From his own lists, and with `any_list` from every common one too."""
    common = [each for each in context.rules.all(SKILL_LIST) if any_list and not each.special]
    lists = list(dict.fromkeys((*training.skill_lists(sheet), *common)))
    offered = set()
    for skill_list in lists:
        for skill in training.learnable_skills(sheet, [skill_list]):
            if skill not in offered:
                offered.add(skill)
                take = partial(learn_skill, context, sheet.warrior.id, skill)
                yield Option(
                    skill.id,
                    skill.name,
                    AdvanceOption(sheet, skill, take),
                    skill.summary,
                    skill_list.name,
                )


def learn_skill(context: StepContext, warrior_id: str, skill: Skill) -> None:
    text = f"{context.roster.warrior(warrior_id).name} learns {skill.name}"
    gain = Gain(warrior=warrior_id, trait=HeldTrait(ref=skill.ref))
    context.do(text, gain, rule=context.rules.source(skill.ref))
    apply_consequences(context, Occasion.LEARNING, warrior_id, skill.ref)


def random_spells(context: StepContext, sheet: Sheet) -> Iterator[Option[AdvanceOption]]:
    for lore in training.lores(sheet):
        take = partial(learn_random_spell, context, sheet.warrior.id, lore)
        yield Option(
            f"random-{lore.id}",
            f"Roll on {lore.name}",
            AdvanceOption(sheet, lore, take),
            group="Magic",
        )


def chosen_spells(context: StepContext, sheet: Sheet) -> Iterator[Option[AdvanceOption]]:
    for spell in training.unknown_spells(sheet):
        take = partial(learn_spell, context, sheet.warrior.id, spell)
        yield Option(
            spell.ref, spell.name, AdvanceOption(sheet, spell, take), spell.summary, "Magic"
        )
