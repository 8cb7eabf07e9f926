"""Who leads when the leader is gone, and the end of a warband that nobody can lead."""

from collections.abc import Sequence

from wyrdhouse.campaign.charts import roll_off
from wyrdhouse.campaign.consequences import Occasion, apply_consequences
from wyrdhouse.campaign.participation import OUT_OF_REACH
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.dice import RollLabel
from wyrdhouse.rules import Stat
from wyrdhouse.warband.effects import Effect, Gold, Lead, Leave, Lose, Unequip, Wyrdstone
from wyrdhouse.warband.lists import Rank
from wyrdhouse.warband.roster import Roster
from wyrdhouse.warband.sheet import Sheet

MAY_LEAD = Stat("may-lead", "A Hero may succeed the leader; it starts at 1")
CLAIM_TO_LEAD = Stat("claim-to-lead", "The highest succeeds the leader; it starts at his Ld")

DISBANDED = "disbanded"
"""The fate of each warrior of a warband that nobody can lead."""


def replace_leader(context: StepContext) -> None:
    """Call it whenever somebody may have left. It does nothing while there is a leader."""
    appoint_heir(context)
    is_leaderless = context.roster.leader is None and context.roster.warriors
    # A warband that was typed in with no leader is not destroyed for it.
    if is_leaderless and context.inputs.rosters[context.roster.id].leader is not None:
        context.do(
            f"Nobody can lead {context.roster.name}: it disbands", *disbanding(context.roster)
        )


def appoint_heir(context: StepContext) -> None:
    """If the warband has no leader, and a Hero who may lead."""
    if context.roster.leader is not None:
        return
    heroes = [s for s in context.band.sheets if s.warrior.rank is Rank.HERO]
    if eligible := [sheet for sheet in heroes if sheet.tally(MAY_LEAD, base=1)]:
        at_hand = [sheet for sheet in eligible if not sheet.tally(OUT_OF_REACH)]
        heir = _heir(context, at_hand or eligible).warrior
        context.do(f"{heir.name} takes command", Lead(warrior=heir.id))
        apply_consequences(context, Occasion.SUCCESSION, heir.id)


def _heir(context: StepContext, eligible: Sequence[Sheet]) -> Sheet:
    """The highest claim, then the most experience, then a roll-off."""

    def claim(sheet: Sheet) -> tuple[bool, int, int]:
        claimed = sheet.tally(CLAIM_TO_LEAD, base=sheet.profile.Ld).value
        return bool(sheet.type and sheet.type.leader), claimed, sheet.warrior.experience

    best = max(map(claim, eligible))
    rivals = {
        sheet: RollLabel(f"succession/{sheet.warrior.id}", f"{sheet.warrior.name}: roll to lead")
        for sheet in eligible
        if claim(sheet) == best
    }
    return roll_off(context.dice, rivals)


def disbanding(roster: Roster) -> list[Effect]:
    """Every warrior, item and benefit is lost."""
    return [
        *(Leave(warrior=warrior.id, fate=DISBANDED) for warrior in roster.warriors),
        *(Unequip(warrior=None, gear=gear) for gear in roster.stash),
        *(Lose(warrior=None, trait=held) for held in roster.traits),
        *([Gold(amount=-roster.gold)] if roster.gold else []),
        *([Wyrdstone(amount=-roster.wyrdstone)] if roster.wyrdstone else []),
    ]
