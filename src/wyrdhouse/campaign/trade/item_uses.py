"""Some items, such as a tome or a map, are used up between battles."""

from collections.abc import Iterator
from dataclasses import dataclass

from wyrdhouse.campaign.language.results import is_open, resolve
from wyrdhouse.campaign.outcomes import OUTCOME, NamedOutcome
from wyrdhouse.campaign.participation import house_rule_on
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.campaign.trade.menus import MenuOption
from wyrdhouse.dice import Option, RollLabel
from wyrdhouse.warband.effects import Unequip
from wyrdhouse.warband.items import ITEM, Item
from wyrdhouse.warband.roster import Gear


@dataclass(frozen=True)
class ItemUse:
    gear: Gear
    item: Item
    use: NamedOutcome
    holder: str | None

    def __call__(self, context: StepContext) -> None:
        context.do(self.use.name, Unequip(warrior=self.holder, gear=self.gear))
        rule = house_rule_on(context, self.use)
        resolve(
            context, self.use.verbs, RollLabel(f"use/{self.item.id}", self.item.name), rule=rule
        )


def _usable(context: StepContext) -> Iterator[ItemUse]:
    for holder, gear in context.roster.all_gear():
        item = context.rules.find(ITEM, gear.item)
        if item and item.use:
            use = context.rules.get(OUTCOME, item.use)
            if is_open(context, use.verbs):
                yield ItemUse(gear, item, use, holder)


def use_at_once(context: StepContext) -> None:
    """Use the items that cannot wait. Any item that they bring waits for the next call."""
    for use in [each for each in _usable(context) if each.item.used_at_once]:
        holder = context.roster.find(use.holder) if use.holder else None
        if use.gear in (holder.equipment if holder else context.roster.stash):
            use(context)


def item_uses(context: StepContext) -> Iterator[MenuOption]:
    for each in {each.item.id: each for each in _usable(context)}.values():
        yield Option(f"use-{each.item.id}", each.use.name, each, each.item.summary, "Use")
