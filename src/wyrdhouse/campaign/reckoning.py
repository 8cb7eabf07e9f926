"""All that a battle report does to a warband before its experience is given."""

from wyrdhouse.campaign import awards, passing
from wyrdhouse.campaign.consequences import Occasion, apply_consequences
from wyrdhouse.campaign.injuries import roll_injuries
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.warband.effects import Fought


def settle_report(after: StepContext) -> None:
    """Give the awards, roll for the fallen, and count the battle against what is timed.

    The first step after a battle runs this, and a correction runs it again on the new report.
    """
    before = after.roster
    enemies = " and ".join(band.roster.name for band in after.opponents) or "a battle"
    after.do(f"Fought {enemies}, and {after.side.result}", Fought())
    passing.serve_missed_games(after)
    awards.apply_table_effects(after)
    running_down = passing.running_down(after, before)
    awards.settle_facts(after)
    awards.reckon_awards(after)
    for warrior_id in filter(after.took_part, [warrior.id for warrior in after.roster.warriors]):
        apply_consequences(after, Occasion.AFTER_BATTLE, warrior_id)
        if after.roster.find(warrior_id):
            passing.use_up_items(after, warrior_id)
    roll_injuries(after)
    passing.run_down(after, running_down)
