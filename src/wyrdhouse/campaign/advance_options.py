"""A warrior's advance may raise a characteristic, or teach him a skill or a spell."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from wyrdhouse.campaign.consequences import Occasion, apply_consequences
from wyrdhouse.campaign.language.effects import on_each_warrior, roll_on
from wyrdhouse.campaign.language.events import INCREASES, Occurrence
from wyrdhouse.campaign.language.scope import CampaignScope, is_possible
from wyrdhouse.campaign.spells import learn_random_spell, learn_spell
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.dice import Option, Roll
from wyrdhouse.rules import Hook
from wyrdhouse.rules.language.campaign_effects import Forget, Learn
from wyrdhouse.warband import training
from wyrdhouse.warband.effects import Advance, Gain, Lose
from wyrdhouse.warband.profile import CHARACTERISTICS, HIGHEST_CHARACTERISTIC, STATS, Characteristic
from wyrdhouse.warband.roster import HeldTrait
from wyrdhouse.warband.sheet import Sheet
from wyrdhouse.warband.terms import CHARACTERISTIC
from wyrdhouse.warband.traits import INJURY, SKILL_LIST, SPELL, Lore, Skill, SkillList, Spell
from wyrdhouse.warband.wording import held_name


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
        increasing = Occurrence(context, INCREASES, terms={CHARACTERISTIC.of(name)})
        is_traded = not increasing.comes_to(warrior.id) or INCREASE_TRADED.apply(
            sheet, CharacteristicIncrease(context, sheet, name), False
        )
        if not is_traded and context.roster.find(warrior.id):
            context.do(f"{warrior.name}: an advance", effect)

    return Option(name, label, AdvanceOption(sheet, name, take), detail=f"{now} to {now + 1}")


def skills_and_spells(
    context: StepContext, sheet: Sheet, *, free_choice: bool
) -> Iterator[Option[AdvanceOption]]:
    """Offer his own skills or a random spell; with `free_choice`, any common skill or any spell."""
    common = [each for each in context.rules.all(SKILL_LIST) if free_choice and not each.special]
    yield from _skill_options(context, sheet, (*training.skill_lists(sheet), *common))
    if free_choice:
        yield from (_spell_option(context, sheet, each) for each in training.unknown_spells(sheet))
    else:
        yield from (_lore_option(context, sheet, each) for each in training.lores(sheet))


def _skill_options(
    context: StepContext, sheet: Sheet, lists: Iterable[SkillList]
) -> Iterator[Option[AdvanceOption]]:
    headings: dict[Skill, str] = {}
    for skill_list in dict.fromkeys(lists):
        for skill in training.learnable_skills(sheet, [skill_list]):
            headings.setdefault(skill, skill_list.name)
    return (_skill_option(context, sheet, *each) for each in headings.items())


def _skill_option(
    context: StepContext, sheet: Sheet, skill: Skill, heading: str
) -> Option[AdvanceOption]:
    advance = AdvanceOption(sheet, skill, partial(learn_skill, context, sheet.warrior.id, skill))
    return Option(skill.id, skill.name, advance, skill.summary, heading)


def _spell_option(context: StepContext, sheet: Sheet, spell: Spell) -> Option[AdvanceOption]:
    advance = AdvanceOption(sheet, spell, partial(learn_spell, context, sheet.warrior.id, spell))
    return Option(spell.ref, spell.name, advance, spell.summary, "Magic")


def _lore_option(
    context: StepContext, sheet: Sheet, lore: Lore, topic: str = ""
) -> Option[AdvanceOption]:
    advance = AdvanceOption(
        sheet, lore, partial(learn_random_spell, context, sheet.warrior.id, lore, topic)
    )
    return Option(f"random-{lore.id}", f"Roll on {lore.name}", advance, group="Magic")


def learn_skill(context: StepContext, warrior_id: str, skill: Skill) -> None:
    text = f"{context.name(warrior_id)} learns {skill.name}"
    gain = Gain(warrior=warrior_id, trait=HeldTrait(ref=skill.ref))
    context.do(text, gain, rule=context.rules.source(skill.ref))
    apply_consequences(context, Occasion.LEARNING, warrior_id, skill.ref)


def _lessons(scope: CampaignScope, sheet: Sheet, verb: Learn) -> list[Option[AdvanceOption]]:
    """List what `learn` offers him, which may be nothing."""
    context, what, entry = scope.context, verb.learn, scope.entry(verb.learn)
    match entry:
        case Spell():
            return [_spell_option(context, sheet, entry)]
        case Lore():
            return [_lore_option(context, sheet, entry, verb.id)]
        case Skill():
            is_new = entry.repeatable or all(held.ref != what for held in sheet.warrior.traits)
            return [_skill_option(context, sheet, entry, "")] if is_new else []
        case SkillList():
            return list(_skill_options(context, sheet, [entry]))
    if what == SPELL.id:
        lore = training.lore(sheet)
        return [_lore_option(context, sheet, lore, verb.id)] if lore else []
    return list(_skill_options(context, sheet, training.skill_lists(sheet)))


@on_each_warrior(Learn)
def _learn(verb: Learn, scope: CampaignScope, sheet: Sheet) -> None:
    if options := _lessons(scope, sheet, verb):
        scope.choose(scope.why("learn", "choose a skill"), options).take()
    else:
        scope.say(f"{scope.why('').text}: he has nothing of the sort to learn")


@is_possible.register
def _may_learn(verb: Learn, scope: CampaignScope) -> bool:
    sheet = scope.sheet_of(scope.to)
    return sheet is None or bool(_lessons(scope, sheet, verb))


def _learned(sheet: Sheet, kind: str) -> list[HeldTrait]:
    """List his skills or his spells, apart from those that come with his type."""
    born_with = sheet.type.grants if sheet.type else ()
    return [
        held for held in sheet.warrior.traits if held.kind == kind and held.ref not in born_with
    ]


@on_each_warrior(Forget)
def _forget(verb: Forget, scope: CampaignScope, sheet: Sheet) -> None:
    known = _learned(sheet, verb.forget)
    number = scope.amount(verb.number, "forget", f"{verb.forget}s lost") if known else 0
    if not known:
        scope.say(f"{scope.why('').text}: he has no {verb.forget} to lose")
    for left in range(min(number, len(known)), 0, -1):
        lost = known[0] if left == len(known) else _one_of(known, verb, scope)
        known.remove(lost)
        scope.change(Lose(warrior=sheet.warrior.id, trait=lost))


def _one_of(known: Sequence[HeldTrait], verb: Forget, scope: CampaignScope) -> HeldTrait:
    rules = scope.context.rules
    if verb.at_random:
        names = ", ".join(f"{n} {held_name(rules, held)}" for n, held in enumerate(known, 1))
        return known[scope.dice.roll(Roll(1, len(known)), scope.why("lost", names)) - 1]
    options = {held.ref: Option(held.ref, held_name(rules, held), held) for held in known}
    why = scope.why("lost", f"which {verb.forget} does he lose?")
    return scope.choose(why, list(options.values()))


@is_possible.register
def _may_forget(verb: Forget, scope: CampaignScope) -> bool:
    sheet = scope.sheet_of(scope.to)
    return sheet is None or bool(_learned(sheet, verb.forget))


@roll_on.register
def _roll_on_lore(lore: Lore, scope: CampaignScope, sheet: Sheet) -> None:
    learn_random_spell(scope.context, sheet.warrior.id, lore)
