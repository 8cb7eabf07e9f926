"""This module moves gear between the stash and the warriors."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from wyrdhouse.campaign.participation import in_camp
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.campaign.trade.item_uses import item_uses
from wyrdhouse.campaign.trade.market import members
from wyrdhouse.campaign.trade.menus import Menu, MenuKind, MenuOption, change_roster, run_menu
from wyrdhouse.campaign.trade.selling import gear_summary
from wyrdhouse.dice import Option, RollLabel
from wyrdhouse.warband import offers, prices
from wyrdhouse.warband.changes import move_to_stash, take_from_stash
from wyrdhouse.warband.effects import Unequip, applied
from wyrdhouse.warband.gear import gear_key, is_bound
from wyrdhouse.warband.legality.equipment import is_beyond_kit
from wyrdhouse.warband.roster import Gear
from wyrdhouse.warband.sheet import Band, Sheet
from wyrdhouse.warband.wording import gear_name


@dataclass(frozen=True)
class HandOut:
    """A warrior takes gear from the stash. A group takes one piece for each of its models."""

    gear: Gear
    bearer: Sheet

    def __call__(self, context: StepContext) -> None:
        name = gear_name(context.rules, self.gear)
        text = f"From the stash to {self.bearer.warrior.name}: {name}"
        context.do(text, *take_from_stash(context.sheet(self.bearer.warrior.id), self.gear))


def _takers(context: StepContext, gear: Gear) -> Iterator[MenuOption]:
    spare = context.roster.stash.count(gear)
    # An animal takes a place already while it is in the stash.
    band = Band(context.rules, applied(context.roster, [Unequip(warrior=None, gear=gear)]))
    hired = (s for s in in_camp(band) if not s.warrior.rank.is_member and is_beyond_kit(s, gear))
    for sheet in (*members(band), *hired):
        warrior = sheet.warrior
        if warrior.count <= spare and offers.may_carry(sheet, gear):
            detail = gear_summary(band, warrior.equipment)
            yield Option(warrior.id, warrior.name, HandOut(gear, sheet), detail)


def _removable(sheet: Sheet) -> list[Gear]:
    """List his gear, except what he has for nothing."""
    free = prices.free_items(sheet) if any(g.bound for g in sheet.warrior.equipment) else {}
    return [gear for gear in sheet.warrior.equipment if not (gear.bound and gear.item in free)]


def _held_by(context: StepContext, warrior_id: str) -> Iterator[MenuOption]:
    """What is bound to him can only be thrown away."""
    sheet, holder = context.sheet(warrior_id), context.name(warrior_id)
    for gear in dict.fromkeys(_removable(sheet)):
        name = gear_name(context.rules, gear)
        if is_bound(context.rules, gear):
            group, text = "Throw away", f"Thrown away by {holder}: {name}"
            action = change_roster(text, Unequip(warrior=warrior_id, gear=gear))
        else:
            group, text = "Put in the stash", f"From {holder} to the stash: {name}"
            action = change_roster(text, *move_to_stash(sheet, gear))
        yield Option(gear_key(gear), name, action, group=group)


def _holders(context: StepContext) -> Iterator[MenuOption]:
    for sheet in members(context.band):
        if pieces := _removable(sheet):
            warrior = sheet.warrior
            why = RollLabel(f"take/{warrior.id}", f"Take from {warrior.name}")
            menu = Menu(why, partial(_held_by, context, warrior.id), sheet, kind=MenuKind.TAKE_BACK)
            yield Option(warrior.id, warrior.name, menu, gear_summary(context.band, pieces))


def reallocate(context: StepContext) -> None:
    def entries() -> Iterator[MenuOption]:
        if next(_holders(context), None):
            why = RollLabel("holder", "Take from whom?")
            menu = Menu(why, partial(_holders, context), repeats=False, kind=MenuKind.TAKE_BACK)
            yield Option("take", "Take gear from a warrior", menu)
        yield from item_uses(context)
        for gear, count in Counter(context.roster.stash if context.roster.warriors else ()).items():
            name = gear_name(context.rules, gear)
            why = RollLabel(f"give/{gear.item}", f"{name}: who takes it?")
            menu = Menu(why, partial(_takers, context, gear), repeats=False)
            detail = f"{count} in the stash" if count > 1 else ""
            yield Option(gear_key(gear), name, menu, detail, "Hand out")

    run_menu(context, Menu(RollLabel("reallocate", "Reallocate gear"), entries))
