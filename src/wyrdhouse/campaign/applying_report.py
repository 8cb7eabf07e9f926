"""This module applies a battle report to a warband, up to the giving of its experience."""

from wyrdhouse.campaign import awards, expiry
from wyrdhouse.campaign.consequences import Occasion, apply_consequences, apply_to_warband
from wyrdhouse.campaign.injuries import roll_injuries
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.warband.effects import CountBattle


def settle_report(context: StepContext) -> None:
    """Give the awards, roll for the fallen, and count the battle against what is timed.

    The first step after a battle runs this, and a correction runs it again on the new report.
    """
    before = context.roster
    enemies = " and ".join(band.roster.name for band in context.opponents) or "a battle"
    context.do(f"Fought {enemies}, and {context.side.result}", CountBattle())
    expiry.serve_missed_games(context)
    awards.apply_table_effects(context)
    running_down = expiry.ticking_conditions(context, before)
    awards.settle_facts(context)
    awards.count_awards(context)
    fought = filter(context.took_part, context.each_warrior())
    apply_to_warband(context, Occasion.AFTER_BATTLE, fought)
    for warrior_id in filter(context.took_part, context.each_warrior()):
        apply_consequences(context, Occasion.AFTER_BATTLE, warrior_id)
        if context.roster.find(warrior_id):
            expiry.use_up_items(context, warrior_id)
    roll_injuries(context)
    expiry.tick_conditions(context, running_down)
