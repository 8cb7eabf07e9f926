"""A warband that routs may drop its loot, and may not rout by choice too early."""

from wyrdhouse.battle.form import REPORT_PROBLEMS
from wyrdhouse.battle.permissions import early_rout_refusal
from wyrdhouse.battle.report import BattleReport, Result, Rout
from wyrdhouse.campaign.awards import LOOT_DROPPED, LOOT_KEPT, Loot
from wyrdhouse.combat.checks import take_test
from wyrdhouse.combat.fighter import fighter
from wyrdhouse.packs.core.battle.rout import as_reported
from wyrdhouse.warband.effects import Wyrdstone
from wyrdhouse.warband.sheet import Band


@LOOT_KEPT.handler_at(1)
def roll_to_keep_loot(loot: Loot, kept: int) -> int:
    context, warrior = loot.context, loot.sheet.warrior
    if context.side.rout is None:
        return kept
    carrier, carriers = fighter(loot.sheet), min(kept, warrior.count)
    for load in [len(range(each, kept, carriers)) for each in range(carriers)]:
        context.do(f"{warrior.name} flees with the loot", rule="buckner.rout-drops")
        if not take_test(context.dice, carrier, carrier.fresh, "initiative").passed:
            context.do(f"{warrior.name} drops it", rule="buckner.rout-drops")
            kept -= load
    return kept


@LOOT_DROPPED.handler
def give_loot_to_victor(dropped: Loot) -> None:
    context = dropped.context
    victors = [side.warband for side in context.report.sides if side.result is Result.WON]
    if len(victors) == 1 and context.other(victors[0]):
        shards = Wyrdstone(amount=dropped.shards)
        context.do("The victor picks it up", shards, rule="buckner.rout-drops", warband=victors[0])


@REPORT_PROBLEMS.handler
def refuse_early_rout(
    case: tuple[Band, BattleReport], problems: tuple[str, ...]
) -> tuple[str, ...]:
    band, report = case
    if report.side(band.roster.id).rout is not Rout.VOLUNTARY:
        return problems
    refusal = early_rout_refusal(as_reported(band, report), band.roster.id)
    return (*problems, refusal.text) if refusal else problems
