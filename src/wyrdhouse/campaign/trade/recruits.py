"""A recruit joins a group and takes on its experience, or is fitted out as a new Hero or group."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from wyrdhouse.campaign.step_context import StepContext, StepVariable
from wyrdhouse.campaign.trade.hirelings import hired_swords, teach_recruit
from wyrdhouse.campaign.trade.market import gear_option, market, rarity
from wyrdhouse.campaign.trade.menus import LeaveMenu, Menu, MenuOption, cached, crowns, menu_label
from wyrdhouse.campaign.trade.selling import gear_summary
from wyrdhouse.dice import Option, RollLabel
from wyrdhouse.rules import ALWAYS, Ruleset, Stat, When
from wyrdhouse.warband import offers, prices, recruiting
from wyrdhouse.warband.effects import Effect, Equip, Gold, Join, Reinforce, Unequip
from wyrdhouse.warband.gear import is_bound
from wyrdhouse.warband.items import ITEM
from wyrdhouse.warband.legality import Fault, warrior_problems
from wyrdhouse.warband.lists import Rank
from wyrdhouse.warband.roster import Gear, HeldTrait, Roster, Warrior
from wyrdhouse.warband.sheet import Band, Sheet
from wyrdhouse.warband.wording import gear_name

VETERAN_RATE = Stat(
    "veteran-rate", "What each point of his experience takes from the veterans' pool; starts at 1"
)
POOL = StepVariable("veteran-pool", 0)
"""This much experience is still to be had among this sequence's recruits."""


def _groups(context: StepContext) -> Iterator[Sheet]:
    return (s for s in context.band.sheets if s.warrior.rank is Rank.HENCHMAN and s.type)


def _earned(group: Sheet) -> int:
    return max(0, group.warrior.experience - (group.type.experience if group.type else 0))


def _drawn(group: Sheet) -> int:
    """Return what a recruit for the group takes from the pool."""
    return math.ceil(_earned(group) * group.tally(VETERAN_RATE, base=1).exact)


def roll_veteran_pool(context: StepContext) -> None:
    """Roll for the veterans, unless no group could use them."""
    roll = market(context.rules).veteran_pool
    if any(0 < _drawn(group) <= max(roll.chances()) for group in _groups(context)):
        pool = context.dice.roll(roll, RollLabel("veterans", "Veterans for hire"))
        context.remember(POOL, pool)
        context.do(f"They have {pool} experience between them")


@dataclass(frozen=True)
class Reinforcement:
    group: Sheet
    gold: int
    experience: int
    """He takes this from the pool."""
    stashed: tuple[Gear, ...]
    """He takes these from the stash."""
    brought: tuple[Gear, ...]
    """He brings these with him. The group shares one entry, so they all become bound."""

    def __call__(self, context: StepContext) -> None:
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
        item = group.rules.find(ITEM, loose.item)
        # A player's own item has no price, so it counts as common.
        is_common = item is None or (item.cost is not None and not rarity(group, loose))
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


def reinforcements(context: StepContext, *, free: When | None = None) -> Iterator[MenuOption]:
    """Offer a recruit for each group. With `free`, only for such groups, and with no fee."""
    for group in _groups(context):
        recruit = _kitted_out(context, group) if (free or ALWAYS).holds(group.facts) else None
        if recruit is None:
            continue
        if free is None:
            earned = _earned(group)
            fee = prices.hire_price(group).value + market(context.rules).veteran_fee * earned
            recruit = replace(recruit, gold=recruit.gold + fee, experience=_drawn(group))
        pool = context.recall(POOL)
        is_affordable = recruit.gold <= context.roster.gold and recruit.experience <= pool
        if is_affordable and not offers.reinforce_refusal(group):
            label, detail = f"Add one to {group.warrior.name}", _detail(context, recruit)
            yield Option(group.warrior.id, label, recruit, detail, "Join a group")


def _detail(context: StepContext, recruit: Reinforcement) -> str:
    parts = [f"{crowns(recruit.gold)} with his gear"]
    if recruit.experience:
        parts.append(f"{recruit.experience} of the pool's {context.recall(POOL)} experience")
    parts += (f"{gear_name(context.rules, gear)} from the stash" for gear in recruit.stashed)
    return " · ".join(parts)


@dataclass(frozen=True)
class NewRecruit:
    """This warrior or group is being fitted out, and is not yet on the roster."""

    sheet: Sheet

    @cached_property
    def gold(self) -> int:
        return prices.model_cost(self.sheet, starting=False) * self.sheet.warrior.count

    def __call__(self, context: StepContext) -> None:
        chosen: NewRecruit | ConfirmHire | LeaveMenu = self
        while isinstance(chosen, NewRecruit):
            warrior = chosen.sheet.warrior
            name = f"{warrior.count} × {warrior.name}" if warrior.count > 1 else warrior.name
            why = menu_label(context, RollLabel(f"fit-out/{warrior.id}", f"Fit out {name}"))
            chosen = context.player.choose(why, chosen._options)
        if isinstance(chosen, ConfirmHire):
            warrior = recruiting.with_gear_bound(chosen.recruit.sheet, starting=False)
            context.do(f"Hired: {name}", *recruiting.hiring(context.band, warrior))
            teach_recruit(context, warrior.id)

    @cached_property
    def _options(self) -> list["Option[NewRecruit | ConfirmHire | LeaveMenu]"]:
        lacking, gear = self.lacks(), gear_summary(self.sheet.band, self.sheet.warrior.equipment)
        hire = Option("hire", f"Hire for {self.gold} gc", ConfirmHire(self), gear)
        back = Option("back", "Do not hire", LeaveMenu(), lacking)
        return [*([] if lacking else [hire]), back, *self.changes()]

    def lacks(self) -> str:
        """Say why he cannot be hired as he is, or return an empty string."""
        problems = warrior_problems(self.sheet, new=False)
        return next((each.text for each in problems if each.fault is Fault.TOO_FEW), "")

    def changes(self) -> Iterator["Option[NewRecruit]"]:
        """Offer each further model, mutation or item that the warband can pay for."""
        for option in self._changes():
            changed = NewRecruit(Sheet(self.sheet.band, option.value))
            if changed.gold <= self.sheet.band.roster.gold:
                detail = f"+{changed.gold - self.gold} gc"
                shown = option.group, option.about, option.ref
                yield Option(option.id, option.label, changed, detail, *shown)

    def _changes(self) -> Iterator[Option[Warrior]]:
        sheet, warrior = self.sheet, self.sheet.warrior
        more = warrior.but(count=warrior.count + 1)
        is_group = warrior.rank is Rank.HENCHMAN
        if is_group and not offers.refusal(sheet.band, [Join(warrior=more)], warrior.id):
            yield Option("more", f"Make it {more.count}", more)
        for mutation, _, _ in offers.allowed(offers.mutations(sheet)):
            mutant = warrior.but(traits=(*warrior.traits, HeldTrait(ref=mutation.ref)))
            yield Option(mutation.id, mutation.name, mutant, "", mutation.heading, mutation.summary)
        for gear, _, _ in offers.allowed(offers.listed_gear(sheet, new=False)):
            if not rarity(sheet, gear):
                armed = warrior.but(equipment=(*warrior.equipment, gear))
                yield gear_option(sheet.rules, gear, armed, "")


@dataclass(frozen=True)
class ConfirmHire:
    recruit: NewRecruit


@cached
def _recruits(rules: Ruleset, roster: Roster) -> tuple[MenuOption, ...]:
    band = Band(rules, roster)
    return tuple(
        Option(
            kind.id,
            kind.name,
            NewRecruit(Sheet(band, recruiting.new_recruit(band, kind))),
            crowns(price.value),
            "A new Hero" if kind.rank is Rank.HERO else "A new group",
            str(kind.profile),
        )
        for kind, price, _ in offers.allowed(offers.recruits(band))
        if price.value <= roster.gold
    )


def hire_menus(context: StepContext) -> Iterator[MenuOption]:
    def warriors() -> list[MenuOption]:
        return [*reinforcements(context), *_recruits(context.rules, context.roster)]

    why = RollLabel("recruit", "Recruit")
    yield Option("recruit", "Recruit warriors", Menu(why, warriors))
    why = RollLabel("hired-sword", "Hire whom?")
    menu = Menu(why, lambda: hired_swords(context), repeats=False)
    yield Option("hired-sword", "Take on a Hired Sword", menu)
