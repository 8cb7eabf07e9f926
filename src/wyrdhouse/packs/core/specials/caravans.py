"""A caravan's stores give it a reputation, and are lost with its wagon."""

from wyrdhouse.battle.report import Result
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.warband.effects import Effect, Equip, Unequip, Wyrdstone
from wyrdhouse.warband.items import ITEM, Slot
from wyrdhouse.warband.roster import Roster
from wyrdhouse.warband.sheet import ACTIVE_TRAITS, Band, Sheet

RARE_ITEMS_A_POINT = 5


@ACTIVE_TRAITS.handler
def reputation(sheet: Sheet, refs: tuple[str, ...]) -> tuple[str, ...]:
    stored = {sheet.rules.find(ITEM, gear.item) for gear in sheet.band.roster.stash}
    rare = sum(1 for item in stored if item and item.rarity)
    return (*refs, *["ability.reputation"] * (rare // RARE_ITEMS_A_POINT))


def _can_store(band: Band) -> bool:
    stashed = (band.rules.find(ITEM, gear.item) for gear in band.roster.stash)
    return "friend.has.storage" in band.facts or any(i and "storage" in i.tags for i in stashed)


def _emptied(roster: Roster) -> list[Effect]:
    shards = [Wyrdstone(amount=-roster.wyrdstone)] if roster.wyrdstone else []
    return [*(Unequip(warrior=None, gear=gear) for gear in roster.stash), *shards]


def hand_over(context: StepContext, warrior_id: str) -> None:
    """The winner takes his abandoned wagon, and its stores unless the caravan has another."""
    wagon = next(
        gear for gear, item in context.sheet(warrior_id).items if item.slot is Slot.VEHICLE
    )
    opponents = context.report.opponents(context.roster.id)
    winner = next((side.warband for side in opponents if side.result is Result.WON), None)
    if winner is None or context.other(winner) is None:
        return
    context.do("The trade wagon is abandoned", Unequip(warrior=warrior_id, gear=wagon))
    held = context.roster.but(stash=(), wyrdstone=0) if _can_store(context.band) else context.roster
    loot: list[Effect] = [Equip(warrior=None, gear=gear) for gear in (wagon, *held.stash)]
    loot += [Wyrdstone(amount=held.wyrdstone)] if held.wyrdstone else []
    if lost := _emptied(held):
        context.do("Its stores go with it", *lost)
    context.do(f"Taken from {held.name}: its trade wagon", *loot, warband=winner)
