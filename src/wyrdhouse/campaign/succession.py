"""When the leader is gone, a Hero succeeds him. A warband that nobody can lead disbands."""

from collections.abc import Sequence

from wyrdhouse.campaign.charts import roll_off
from wyrdhouse.campaign.consequences import Occasion, apply_consequences
from wyrdhouse.campaign.participation import OUT_OF_REACH
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.rules import Flag, Stat
from wyrdhouse.warband.effects import Effect, Gold, Lead, Leave, Lose, Unequip, Wyrdstone
from wyrdhouse.warband.lists import Rank
from wyrdhouse.warband.roster import Roster
from wyrdhouse.warband.sheet import Sheet

MAY_LEAD = Flag("may-lead", "A Hero may succeed the leader; it starts at 1")
CLAIM_TO_LEAD = Stat("claim-to-lead", "The highest succeeds the leader; it starts at his Ld")

DISBANDED = "disbanded"
"""Each warrior of a warband that nobody can lead leaves with this fate."""


def replace_leader(context: StepContext) -> None:
    """Appoint an heir, or disband. Call this whenever somebody may have left."""
    appoint_heir(context)
    roster = context.roster
    # A warband that was typed in with no leader is not destroyed for it.
    if roster.warriors and roster.leader is None and context.inputs.rosters[roster.id].leader:
        context.do(f"Nobody can lead {roster.name}: it disbands", *disbanding(roster))


def appoint_heir(context: StepContext) -> None:
    """Give the command to a Hero who may lead, if the warband has no leader."""
    if context.roster.leader is not None:
        return
    heroes = [s for s in context.band.sheets if s.warrior.rank is Rank.HERO]
    if eligible := [sheet for sheet in heroes if sheet.tally(MAY_LEAD, base=1)]:
        at_hand = [sheet for sheet in eligible if not sheet.tally(OUT_OF_REACH)]
        heir = _heir(context, at_hand or eligible).warrior
        context.do(f"{heir.name} takes command", Lead(warrior=heir.id))
        apply_consequences(context, Occasion.SUCCESSION, heir.id)


def _heir(context: StepContext, eligible: Sequence[Sheet]) -> Sheet:
    """Choose by the highest claim, then by the most experience, then by a roll-off."""

    def claim(sheet: Sheet) -> tuple[bool, int, int]:
        claimed = sheet.tally(CLAIM_TO_LEAD, base=sheet.profile.Ld).value
        return bool(sheet.type and sheet.type.leader), claimed, sheet.warrior.experience

    best = max(map(claim, eligible))
    rivals = (sheet for sheet in eligible if claim(sheet) == best)
    labels = {each: context.why("succession", each.warrior.id, "roll to lead") for each in rivals}
    return roll_off(context.dice, labels)


def disbanding(roster: Roster) -> list[Effect]:
    """Return the effects by which every warrior, item and benefit is lost."""
    return [
        *(Leave(warrior=warrior.id, fate=DISBANDED) for warrior in roster.warriors),
        *(Unequip(warrior=None, gear=gear) for gear in roster.stash),
        *(Lose(warrior=None, trait=held) for held in roster.traits),
        *([Gold(amount=-roster.gold)] if roster.gold else []),
        *([Wyrdstone(amount=-roster.wyrdstone)] if roster.wyrdstone else []),
    ]
