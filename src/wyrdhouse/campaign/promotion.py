"""By The Lad's Got Talent, a henchman becomes a Hero."""

from dataclasses import replace

from wyrdhouse.campaign.step_context import PROMOTED, StepContext
from wyrdhouse.dice import Option, Pick
from wyrdhouse.rules import Flag, Stat, Term
from wyrdhouse.warband import training
from wyrdhouse.warband.effects import Amend, Join, Leave
from wyrdhouse.warband.lists import Rank
from wyrdhouse.warband.sheet import Sheet
from wyrdhouse.warband.size import room_for_hero
from wyrdhouse.warband.traits import SKILL_LIST, SkillList

PROMOTABLE = Flag("promotable", "One of his group may become a Hero; it starts at 1")
LISTS_ON_PROMOTION = Stat("lists-on-promotion", "How many skill lists a new Hero picks")
MAY_PICK_LIST = Flag("may-pick-list", "A new Hero may pick the skill list in question")
PICKING = Term("picking", "The skill list in question, by id or tag", names=("skill-list",))


def may_promote(group: Sheet) -> bool:
    return bool(group.tally(PROMOTABLE, base=1)) and room_for_hero(group.band)


def promote(context: StepContext, group_id: str) -> str:
    """Return the new Hero's id. The last model of a group keeps the group's id."""
    sheet = context.sheet(group_id)
    group = sheet.warrior
    lists = _pick_lists(context, replace(sheet, warrior=group.but(rank=Rank.HERO, count=1)))
    text = f"{group.name}: The Lad's Got Talent"
    if group.count == 1:
        hero = group
        context.do(
            text,
            Amend(warrior=group.id, field="rank", value=Rank.HERO),
            Amend(warrior=group.id, field="skill_lists", value=lists),
        )
    else:
        name = context.roster.unused_name(
            f"Promoted {sheet.type.name if sheet.type else group.name}"
        )
        hero = group.but(id=context.roster.next_id, name=name, rank=Rank.HERO, count=1)
        leave = Leave(warrior=group.id, fate="promoted", count=1, mourned=False)
        context.do(text, leave, Join(warrior=hero.but(skill_lists=lists)))
    if context.inputs.report and context.took_part(group.id):
        context.remember(PROMOTED, {**context.recall(PROMOTED), hero.id: _all_fell(context, sheet)})
    return hero.id


def _all_fell(context: StepContext, group: Sheet) -> bool:
    """Say whether the whole group fell. If not, the player promotes one who stayed on his feet."""
    fought = (context.side.roster or context.roster).find(group.warrior.id) or group.warrior
    models = max(fought.count, group.warrior.count)
    return context.report.out_of_action(context.who(fought.id)) >= models


def _pick_lists(context: StepContext, hero: Sheet) -> tuple[str, ...]:
    options = [Option(each.id, each.name, each.id, each.summary) for each in _lists_open_to(hero)]
    wanted = hero.tally(LISTS_ON_PROMOTION).value
    if len(options) <= wanted:
        return tuple(option.value for option in options)
    why = context.why("skill-lists", hero.warrior.id, "the new Hero's skill lists")
    return context.player.ask(Pick(why, options, wanted, wanted))


def _lists_open_to(hero: Sheet) -> list[SkillList]:
    """Return the skill lists of his warband's Heroes that hold a skill for him."""
    band = hero.band
    theirs = {each for kind in band.types if kind.rank is Rank.HERO for each in kind.skill_lists}
    return [
        each
        for each in band.rules.all(SKILL_LIST)
        if hero.tally(MAY_PICK_LIST, PICKING.about(each), each.id in theirs or not band.list)
        and training.learnable_skills(hero, [each])
    ]
