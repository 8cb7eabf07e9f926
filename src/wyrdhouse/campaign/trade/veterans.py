"""A recruit who joins a henchman group takes on its experience."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from wyrdhouse.campaign.step_context import StepContext, StepVariable
from wyrdhouse.campaign.trade.market import market, rarity
from wyrdhouse.campaign.trade.menus import MenuAction, MenuOption, crowns
from wyrdhouse.dice import Option, RollLabel
from wyrdhouse.rules import ALWAYS, When
from wyrdhouse.warband import offers, prices
from wyrdhouse.warband.effects import Effect, Equip, Gold, Reinforce, Unequip
from wyrdhouse.warband.gear import is_bound
from wyrdhouse.warband.items import ITEM
from wyrdhouse.warband.lists import Rank
from wyrdhouse.warband.roster import Gear
from wyrdhouse.warband.sheet import Sheet
from wyrdhouse.warband.wording import gear_name

POOL = StepVariable("veteran-pool", 0)
"""This much experience is still to be had among this sequence's recruits."""


def _groups(context: StepContext) -> Iterator[Sheet]:
    return (s for s in context.band.sheets if s.warrior.rank is Rank.HENCHMAN and s.type)


def _earned(group: Sheet) -> int:
    return max(0, group.warrior.experience - (group.type.experience if group.type else 0))


def roll_veteran_pool(context: StepContext) -> None:
    """Roll for the veterans, unless no group could use them."""
    roll = market(context.rules).veteran_pool
    if any(0 < _earned(group) <= max(roll.chances()) for group in _groups(context)):
        pool = context.dice.roll(roll, RollLabel("veterans", "Veterans for hire"))
        context.remember(POOL, pool)
        context.do(f"They have {pool} experience between them")


@dataclass(frozen=True)
class Reinforcement(MenuAction):
    group: Sheet
    gold: int
    experience: int
    """He takes this from the pool."""
    stashed: tuple[Gear, ...]
    """He takes these from the stash."""
    brought: tuple[Gear, ...]
    """He brings these with him. The group shares one entry, so they all become bound."""

    def perform(self, context: StepContext) -> None:
        group = self.group.warrior
        effects: list[Effect] = [Reinforce(warrior=group.id), Gold(amount=-self.gold)]
        effects += (Unequip(warrior=None, gear=gear) for gear in self.stashed)
        for gear in self.brought:
            effects.append(Unequip(warrior=group.id, gear=gear))
            effects.append(Equip(warrior=group.id, gear=gear.but(bound=True)))
        context.remember(POOL, context.recall(POOL) - self.experience)
        context.do(f"A recruit joins {group.name}", *effects)


def _kitted_out(context: StepContext, group: Sheet) -> Reinforcement | None:
    """Price his gear, using the stash first. Return None if he would have to buy a rare item."""
    spare = Counter(context.roster.stash)
    gold, stashed, brought = 0, [], []
    for line in prices.gear_bill(group, starting=False):
        if line.gear is None:
            continue
        loose = line.gear.but(bound=False)
        is_common = _is_common(group, loose)
        if line.brought and is_common:
            gold += line.price.value  # Nothing, unless gold tops up his allowance.
            brought += [] if is_bound(context.rules, line.gear) else [line.gear]
        elif spare[loose] > 0:
            spare[loose] -= 1
            stashed.append(loose)
        elif is_common:
            gold += line.price.value
        else:
            return None
    return Reinforcement(group, gold, 0, tuple(stashed), tuple(brought))


def _is_common(group: Sheet, gear: Gear) -> bool:
    """A player's own item has no price, so it counts as common."""
    item = group.rules.find(ITEM, gear.item)
    return item is None or (item.cost is not None and not rarity(group, gear))


def reinforcements(context: StepContext, *, free: When | None = None) -> Iterator[MenuOption]:
    """Offer a recruit for each group. With `free`, only for such groups, and with no fee."""
    for group in _groups(context):
        recruit = _kitted_out(context, group) if (free or ALWAYS).holds(group.facts) else None
        if recruit is None:
            continue
        if free is None:
            earned = _earned(group)
            fee = prices.hire_price(group).value + market(context.rules).veteran_fee * earned
            recruit = replace(recruit, gold=recruit.gold + fee, experience=earned)
        is_affordable = (
            recruit.gold <= context.roster.gold and recruit.experience <= context.recall(POOL)
        )
        if is_affordable and not offers.reinforce_refusal(group):
            label = f"Add one to {group.warrior.name}"
            yield Option(
                group.warrior.id, label, recruit, _detail(context, recruit), "Join a group"
            )


def _detail(context: StepContext, recruit: Reinforcement) -> str:
    parts = [f"{crowns(recruit.gold)} with his gear"]
    if recruit.experience:
        parts.append(f"{recruit.experience} of the pool's {context.recall(POOL)} experience")
    parts += (f"{gear_name(context.rules, gear)} from the stash" for gear in recruit.stashed)
    return " · ".join(parts)
