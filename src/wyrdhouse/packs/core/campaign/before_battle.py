"""These rolls come before a battle. The inputs hold the rosters of all who will fight it."""

from wyrdhouse.battle.form import absentees
from wyrdhouse.campaign.consequences import Occasion, apply_consequences, apply_to_warband
from wyrdhouse.campaign.scenario_choice import choose_scenario
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.campaign.succession import replace_leader

scenario = choose_scenario


def muster(context: StepContext) -> None:
    apply_to_warband(context, Occasion.BEFORE_BATTLE, context.each_warrior())
    for warrior in context.roster.warriors:
        apply_consequences(context, Occasion.BEFORE_BATTLE, warrior.id)
    replace_leader(context)
    absent = [context.name(each) for each in absentees(context.band, context.facts)]
    context.do(f"Sitting this game out: {', '.join(absent)}" if absent else "All are fit to fight")
