"""A warband takes on Hired Swords, and searches for Dramatis Personae."""

from collections.abc import Iterator
from dataclasses import dataclass

from wyrdhouse.campaign.participation import FOUGHT
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.campaign.trade.errands import searches_left, spend_search
from wyrdhouse.campaign.trade.menus import (
    LeaveMenu,
    Menu,
    MenuAction,
    MenuOption,
    crowns,
    run_menu,
)
from wyrdhouse.campaign.trade.upkeep import AWAY, MOVES_ON, UPKEEP, Debt, Payment, payments
from wyrdhouse.dice import Option, Pick, RollLabel
from wyrdhouse.rules import Stat
from wyrdhouse.warband import offers, recruiting
from wyrdhouse.warband.effects import Effect, Gold
from wyrdhouse.warband.lists import Rank, WarriorType
from wyrdhouse.warband.sheet import Band, Sheet

CHARACTER_SEARCH = Stat(
    "character-search", "A D6 under this finds a Dramatis Persona; it starts at his Initiative"
)


@dataclass(frozen=True)
class HiredSwordHire(MenuAction):
    kind: WarriorType
    gold: int
    band: Band

    def perform(self, context: StepContext) -> None:
        enlist(context, self.kind, *([Gold(amount=-self.gold)] if self.gold else []))


def enlist(context: StepContext, kind: WarriorType, *payment: Effect) -> None:
    """A hireling joins with one of his kits, and with his spells."""
    kits = [
        Option(str(index), recruiting.kit_name(context.band, kit), index)
        for index, kit in enumerate(kind.kits or [()])
    ]
    kit = context.player.choose(RollLabel(f"kit/{kind.id}", f"{kind.name} comes with"), kits)
    warrior = recruiting.new_recruit(context.band, kind, kit=kit)
    context.do(f"Hired: {kind.name}", *recruiting.joining(context.band, warrior), *payment)
    teach_recruit(context, warrior.id)


def teach_recruit(context: StepContext, warrior_id: str) -> None:
    sheet = context.sheet(warrior_id)
    if lessons := recruiting.starting_picks(sheet, context.dice, context.player):
        context.do(f"What {sheet.warrior.name} knows already", *lessons)


def _terms(band: Band, kind: WarriorType, gold: int) -> str:
    sheet = Sheet(band, recruiting.new_recruit(band, kind))
    upkeep = sheet.tally(UPKEEP, {FOUGHT.id}, kind.upkeep).value
    stay = "one battle" if sheet.tally(MOVES_ON, {FOUGHT.id}) else f"upkeep {upkeep} gc"
    return f"{crowns(gold)} · {stay} · rating {kind.rating or 0}"


def hired_swords(context: StepContext, *, free: bool = False) -> Iterator[MenuOption]:
    for kind, price, _ in offers.allowed(offers.hirelings(context.band, Rank.HIRED_SWORD)):
        gold = 0 if free else price.value
        if gold <= max(0, context.roster.gold) and kind.id not in context.recall(AWAY):
            detail = _terms(context.band, kind, gold)
            hire = HiredSwordHire(kind, gold, context.band)
            yield Option(kind.id, kind.name, hire, detail, about=str(kind.profile))


@dataclass(frozen=True)
class CharacterSearch(MenuAction):
    """Heroes go looking for a Dramatis Persona."""

    kind: WarriorType
    gold: int

    def perform(self, context: StepContext) -> None:
        seekers = self._seekers(context)
        for sheet in seekers:
            spend_search(context, sheet)
        if not any(self._finds(context, sheet) for sheet in seekers):
            context.do(f"{self.kind.name} is nowhere to be found")
            return
        options: list[Option[Payment | LeaveMenu]] = [
            *payments(_fee(context.band, self.kind, self.gold)),
            Option("leave", "Think better of it", LeaveMenu()),
        ]
        why = RollLabel(f"fee/{self.kind.id}", f"{self.kind.name} is found")
        if isinstance(chosen := context.player.choose(why, options), Payment):
            enlist(context, self.kind, *chosen.effects)

    def _seekers(self, context: StepContext) -> tuple[Sheet, ...]:
        """Everyone goes, unless there is somebody else to look for."""
        idle = sorted(_idle(context), key=lambda sheet: -sheet.profile.I)
        if len(idle) == 1 or len(list(_character_searches(context))) == 1:
            return tuple(idle)
        options = [Option(s.warrior.id, s.warrior.name, s, f"I {s.profile.I}") for s in idle]
        why = RollLabel(f"seekers/{self.kind.id}", f"Who looks for {self.kind.name}?")
        return context.player.ask(Pick(why, options, 1, len(idle)))

    def _finds(self, context: StepContext, sheet: Sheet) -> bool:
        under = sheet.tally(CHARACTER_SEARCH, base=sheet.profile.I).value
        text = f"{sheet.warrior.name} looks for {self.kind.name}: under {under}"
        return under > 1 and context.dice.d6(RollLabel(f"seek/{sheet.warrior.id}", text)) < under


def _idle(context: StepContext) -> list[Sheet]:
    return [sheet for sheet in context.band.sheets if searches_left(context, sheet)]


def _fee(band: Band, kind: WarriorType, gold: int) -> Debt:
    return Debt(Sheet(band, recruiting.new_recruit(band, kind)), gold, is_upkeep=False)


def _character_searches(context: StepContext) -> Iterator[MenuOption]:
    band = context.band
    for kind, price, _ in offers.allowed(offers.hirelings(band, Rank.DRAMATIS_PERSONA)):
        if kind.id not in context.recall(AWAY) and payments(_fee(band, kind, price.value)):
            search, detail = CharacterSearch(kind, price.value), _terms(band, kind, price.value)
            yield Option(kind.id, kind.name, search, detail, "Look for", str(kind.profile))


def seek_dramatis_personae(context: StepContext) -> None:
    why = RollLabel("dramatis-personae", "Dramatis Personae")
    run_menu(context, Menu(why, lambda: _character_searches(context) if _idle(context) else ()))
