"""A new Hero or group is fitted out first, and then paid for in one go."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.campaign.trade.hirelings import hired_swords, teach_recruit
from wyrdhouse.campaign.trade.market import gear_option, rarity
from wyrdhouse.campaign.trade.menus import (
    MENUS_KEPT,
    LeaveMenu,
    Menu,
    MenuAction,
    MenuOption,
    crowns,
    menu_label,
)
from wyrdhouse.campaign.trade.selling import gear_summary
from wyrdhouse.campaign.trade.veterans import reinforcements
from wyrdhouse.dice import Option, RollLabel
from wyrdhouse.memo import clearable_cache
from wyrdhouse.rules import Ruleset
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.warband import offers, prices, recruiting
from wyrdhouse.warband.effects import Join
from wyrdhouse.warband.legality import Fault, warrior_problems
from wyrdhouse.warband.lists import Rank
from wyrdhouse.warband.roster import HeldTrait, Roster, Warrior
from wyrdhouse.warband.sheet import Band, Sheet


@dataclass(frozen=True)
class NewRecruit(MenuAction):
    """This warrior or group is being fitted out, and is not yet on the roster."""

    sheet: Sheet

    @cached_property
    def gold(self) -> int:
        return prices.model_cost(self.sheet, starting=False) * self.sheet.warrior.count

    def perform(self, context: StepContext) -> None:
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
                yield Option(option.id, option.label, changed, detail, option.group, option.about)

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


@per_ruleset(MENUS_KEPT, clearable_cache)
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
    def warriors() -> Iterator[MenuOption]:
        yield from reinforcements(context)
        yield from _recruits(context.rules, context.roster)

    why = RollLabel("recruit", "Recruit")
    yield Option("recruit", "Recruit warriors", Menu(why, warriors))
    why = RollLabel("hired-sword", "Hire whom?")
    menu = Menu(why, lambda: hired_swords(context), repeats=False)
    yield Option("hired-sword", "Take on a Hired Sword", menu)
