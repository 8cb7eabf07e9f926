"""Hirelings and hungry beasts are owed upkeep, and some take other payment than gold."""

from collections.abc import Sequence
from typing import NamedTuple

from wyrdhouse.campaign.participation import house_rule_in, participation
from wyrdhouse.campaign.step_context import StepContext, StepVariable
from wyrdhouse.campaign.succession import replace_leader
from wyrdhouse.campaign.trade.menus import Menu, menu_label, run_menu
from wyrdhouse.campaign.trade.selling import sell_menu
from wyrdhouse.dice import Option, RollLabel
from wyrdhouse.rules import Stat, Trigger
from wyrdhouse.warband.effects import Effect, Gold, Leave
from wyrdhouse.warband.sheet import Sheet

UPKEEP = Stat("upkeep", "The gold that one model is owed after a battle; it starts at his type's")
MOVES_ON = Stat("moves-on", "He leaves after this battle, paid or not")
STAYS_AWAY = Stat("stays-away", "Once he has moved on, a battle must be fought without him")

AWAY = StepVariable[Sequence[str]]("away", ())
"""These types cannot be hired again in this sequence."""


class Debt(NamedTuple):
    sheet: Sheet
    gold: int
    is_upkeep: bool
    """If this is False, the debt is his hiring fee, and he is not on the roster yet."""


class Payment(NamedTuple):
    label: str
    effects: tuple[Effect, ...]


IN_KIND = Trigger[Debt, Payment]("in-kind", "Gold is due to him: what would he take instead?")


def payments(due: Debt) -> list[Option[Payment]]:
    """List every way in which the warband could pay just now. Gold comes first."""
    ways = [payment for _, payment in IN_KIND.fire(due.sheet, due)]
    options = [Option(f"in-kind-{n}", way.label, way) for n, way in enumerate(ways, 1)]
    if due.gold <= due.sheet.band.roster.gold:
        in_gold = Payment(f"Pay {due.gold} gc", (Gold(amount=-due.gold),))
        options.insert(0, Option("pay", in_gold.label, in_gold))
    return options


def pay_upkeep(context: StepContext) -> None:
    for warrior_id in context.each_warrior():
        sheet = context.sheet(warrior_id)
        facts, warrior = participation(context, sheet), sheet.warrior
        upkeep = sheet.tally(UPKEEP, facts, sheet.type_or_copy.upkeep if sheet.type_or_copy else 0)
        if sheet.tally(MOVES_ON, facts):
            gone = Leave(warrior=warrior_id, fate="moved on", mourned=False)
            context.do(f"{warrior.name} has moved on", gone)
            if sheet.tally(STAYS_AWAY, facts):
                context.remember(AWAY, [*context.recall(AWAY), warrior.type])
        elif upkeep.value > 0:
            gold = upkeep.value * warrior.count
            _settle(context, warrior_id, gold, house_rule_in(context, upkeep))
    replace_leader(context)


def _settle(context: StepContext, warrior_id: str, gold: int, rule: str) -> None:
    """A player who is short may sell gear first."""
    name = context.name(warrior_id)
    while True:
        options: list[Option[object]] = [
            *payments(Debt(context.sheet(warrior_id), gold, is_upkeep=True)),
            Option("unpaid", f"Let {name} go", None),
            *([sell_menu(context)] if gold > context.roster.gold else []),
        ]
        why = menu_label(context, RollLabel(f"upkeep/{warrior_id}", f"{name} is owed {gold} gc"))
        chosen = context.player.choose(why, options)
        if not isinstance(chosen, Menu):
            break
        run_menu(context, chosen)
    if isinstance(chosen, Payment):
        context.do(f"Upkeep of {name}", *chosen.effects, rule=rule)
    else:
        gone = Leave(warrior=warrior_id, fate="left unpaid", mourned=False)
        context.do(f"{name} is not paid", gone)
