"""A caravan's stores give it a reputation, and are lost with its wagon."""

from wyrdhouse.battle.report import Result, Rout
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.warband.effects import Effect, Equip, Gain, Unequip, Wyrdstone
from wyrdhouse.warband.items import ITEM, Slot
from wyrdhouse.warband.roster import Gear, HeldTrait, Roster
from wyrdhouse.warband.sheet import ACTIVE_TRAITS, Band, Sheet

RARE_ITEMS_A_POINT = 5
ABANDONED = "wagon-abandoned"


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


def lose_what_is_not_stored(context: StepContext, _: str | None = None) -> None:
    """A vehicle in the stash needs no storing."""
    if "warband.merchant-caravans" in context.band.facts and not _can_store(context.band):
        goods = tuple(gear for gear in context.roster.stash if not _is_vehicle(context, gear))
        if lost := _emptied(context.roster.but(stash=goods)):
            context.do("With no wagon to hold them, the caravan's stores are lost", *lost)


def _is_vehicle(context: StepContext, gear: Gear) -> bool:
    item = context.rules.find(ITEM, gear.item)
    return item is not None and item.slot is Slot.VEHICLE


def lose_wagon(context: StepContext, warrior_id: str) -> None:
    sheet, who = context.sheet(warrior_id), context.who(warrior_id)
    for gear, item in sheet.items:
        if item.slot is not Slot.VEHICLE:
            continue
        gone = Unequip(warrior=warrior_id, gear=gear)
        if context.report.count(who, "wagon-wrecked"):
            context.do(f"{sheet.warrior.name}'s {item.name.lower()} is wrecked", gone)
            lose_what_is_not_stored(context)
        elif context.report.count(who, ABANDONED) and context.side.rout is Rout.FAILED:
            _hand_over(context, gear, gone)


def _hand_over(context: StepContext, wagon: Gear, gone: Effect) -> None:
    opponents = context.report.opponents(context.roster.id)
    winner = next((side.warband for side in opponents if side.result is Result.WON), None)
    if winner is None or context.other(winner) is None:
        return
    context.do("The trade wagon is abandoned", gone)
    held = context.roster.but(stash=(), wyrdstone=0) if _can_store(context.band) else context.roster
    loot: list[Effect] = [Equip(warrior=None, gear=gear) for gear in (wagon, *held.stash)]
    loot += [Wyrdstone(amount=held.wyrdstone)] if held.wyrdstone else []
    if lost := _emptied(held):
        context.do("Its stores go with it", *lost)
    context.do(f"Taken from {held.name}: its trade wagon", *loot, warband=winner)


def shun_wagon_captor(context: StepContext, _: str | None) -> None:
    """Traders shun a wagon's captor, unless nobody of the caravan is left to tell them."""
    report = context.report
    shunned = HeldTrait(ref="condition.shunned-by-traders", battles=1)
    before = context.inputs.rosters[context.roster.id]
    if context.roster.traits.count(shunned) > before.traits.count(shunned):
        return
    for side in report.opponents(context.roster.id):
        is_taken = side.rout is Rout.FAILED and any(
            fact.kind == ABANDONED and fact.who.warband == side.warband for fact in report.facts
        )
        fought = [w for w in side.roster.warriors if w.id not in side.absent] if side.roster else []
        who = context.who().but(warband=side.warband)
        if is_taken and any(report.out_of_action(who.but(warrior=w.id)) < w.count for w in fought):
            text = "Word spreads of the stolen wagon: no rare items this time"
            context.do(text, Gain(warrior=None, trait=shunned))
            return
