"""A warband hires Hired Swords and Dramatis Personae, and pays upkeep in gold or in kind."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple

from wyrdhouse.campaign.language import events
from wyrdhouse.campaign.language.events import Occurrence
from wyrdhouse.campaign.language.results import is_open, resolve
from wyrdhouse.campaign.outcomes import HasOutcome
from wyrdhouse.campaign.participation import FOUGHT, house_rule_in, participation
from wyrdhouse.campaign.step_context import StepContext, StepVariable
from wyrdhouse.campaign.succession import replace_leader
from wyrdhouse.campaign.trade.menus import (
    LeaveMenu,
    Menu,
    MenuOption,
    cached,
    crowns,
    menu_label,
    run_menu,
)
from wyrdhouse.campaign.trade.searches import searches_left, spend_search
from wyrdhouse.campaign.trade.selling import sell_menu
from wyrdhouse.dice import Option, Pick, RollLabel
from wyrdhouse.rules import Entry, Flag, Kind, Ruleset, Stat, Trigger, When
from wyrdhouse.warband import offers, recruiting
from wyrdhouse.warband.effects import Effect, Gold, Leave
from wyrdhouse.warband.lists import Rank, WarriorType
from wyrdhouse.warband.prices import UPKEEP
from wyrdhouse.warband.roster import Roster
from wyrdhouse.warband.sheet import Band, Sheet

MOVES_ON = Flag("moves-on", "He leaves after this battle, paid or not")
STAYS_AWAY = Flag("stays-away", "Once he has moved on, a battle must be fought without him")
ALWAYS_FOUND = Flag("always-found", "A Hero who looks for this Dramatis Persona needs no roll")

AWAY = StepVariable[Sequence[str]]("away", ())
"""These types cannot be hired again in this sequence."""

CHARACTER_SEARCH = Stat(
    "character-search", "A D6 under this finds a Dramatis Persona; it starts at his Initiative"
)


class Debt(NamedTuple):
    sheet: Sheet
    gold: int
    is_upkeep: bool
    """If this is False, the debt is his hiring fee, and he is not on the roster yet."""


class PaymentInKind(Entry, HasOutcome):
    """A warrior takes this in place of gold. Its verbs are run for the warband.

    It is offered under its name, if the `when` of its first verb holds.
    """

    to: When
    pays: tuple[Literal["fee", "upkeep"], ...] = ("fee", "upkeep")
    """It pays the fee of a Dramatis Persona who has been found, or anybody's upkeep."""
    last_resort: bool = False
    """It is offered only if the warband lacks the gold."""
    no_gold: bool = False
    """He takes no gold for that debt, and is owed this even if he is owed no gold."""

    def is_taken_for(self, due: Debt) -> bool:
        is_needed = not self.last_resort or due.gold > due.sheet.band.roster.gold
        debt = "upkeep" if due.is_upkeep else "fee"
        return is_needed and debt in self.pays and self.to.holds(due.sheet.facts)


PAYMENT = Kind("payment", PaymentInKind)


class Payment(NamedTuple):
    label: str
    effects: tuple[Effect, ...]
    in_kind: PaymentInKind | None = None


IN_KIND = Trigger[Debt, Payment]("in-kind", "Gold is due to him: what would he take instead?")


def _taken_for(rules: Ruleset, due: Debt) -> list[PaymentInKind]:
    return [each for each in rules.all(PAYMENT) if each.is_taken_for(due)]


def _spurns_gold(due: Debt) -> bool:
    return any(each.no_gold for each in _taken_for(due.sheet.rules, due))


def payments(context: StepContext, due: Debt) -> list[Option[Payment]]:
    """List every way in which the warband could pay just now. Gold comes first."""
    ways = [payment for _, payment in IN_KIND.fire(due.sheet, due)]
    taken = _taken_for(context.rules, due)
    ways += (Payment(each.name, (), each) for each in taken if is_open(context, each.verbs))
    options = [Option(f"in-kind-{n}", way.label, way) for n, way in enumerate(ways, 1)]
    if due.gold <= due.sheet.band.roster.gold and not _spurns_gold(due):
        in_gold = Payment(f"Pay {due.gold} gc", (Gold(amount=-due.gold),))
        options.insert(0, Option("pay", in_gold.label, in_gold))
    return options


def _pay_in_kind(context: StepContext, payment: Payment) -> None:
    if kind := payment.in_kind:
        why = RollLabel(kind.id, kind.name)
        resolve(context, kind.verbs, why, rule=context.rules.source(kind.ref))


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
        elif upkeep.value > 0 or _spurns_gold(Debt(sheet, 0, is_upkeep=True)):
            gold = upkeep.value * warrior.count
            _settle(context, warrior_id, gold, house_rule_in(context, upkeep))
    replace_leader(context)


def _settle(context: StepContext, warrior_id: str, gold: int, rule: str) -> None:
    """A player who is short may sell gear first."""
    name, owed = context.name(warrior_id), f"{gold} gc" if gold else "his upkeep"
    while True:
        options: list[Option[object]] = [
            *payments(context, Debt(context.sheet(warrior_id), gold, is_upkeep=True)),
            Option("unpaid", f"Let {name} go", None),
            *([sell_menu(context)] if gold > context.roster.gold else []),
        ]
        why = menu_label(context, RollLabel(f"upkeep/{warrior_id}", f"{name} is owed {owed}"))
        chosen = context.player.choose(why, options)
        if not isinstance(chosen, Menu):
            break
        run_menu(context, chosen)
    if isinstance(chosen, Payment):
        context.do(f"Upkeep of {name}", *chosen.effects, rule=rule)
        _pay_in_kind(context, chosen)
        return
    is_unopposed = Occurrence(context, events.UNPAID).comes_to(warrior_id)
    if is_unopposed and context.roster.find(warrior_id):
        gone = Leave(warrior=warrior_id, fate="left unpaid", mourned=False)
        context.do(f"{name} is not paid", gone)


@dataclass(frozen=True)
class HiredSwordHire:
    kind: WarriorType
    gold: int
    band: Band

    def __call__(self, context: StepContext) -> None:
        enlist(context, self.kind, *([Gold(amount=-self.gold)] if self.gold else []))


def enlist(context: StepContext, kind: WarriorType, *payment: Effect) -> None:
    """A hireling joins with one of his kits, and with his spells."""
    kits = [
        Option(str(index), recruiting.kit_name(context.band, (kind.kits or [()])[index]), index)
        for index in offers.open_kits(context.band, kind)
    ]
    kit = context.player.choose(RollLabel(f"kit/{kind.id}", f"{kind.name} comes with"), kits)
    warrior = recruiting.new_recruit(context.band, kind, kit=kit)
    context.do(f"Hired: {kind.name}", *recruiting.joining(context.band, warrior), *payment)
    teach_recruit(context, warrior.id)


def teach_recruit(context: StepContext, warrior_id: str) -> None:
    sheet = context.sheet(warrior_id)
    if lessons := recruiting.starting_picks(sheet, context.dice, context.player):
        context.do(f"What {sheet.warrior.name} knows already", *lessons)
    Occurrence(context, events.HIRED).comes_to(warrior_id)


def _terms(band: Band, kind: WarriorType, gold: int) -> str:
    sheet = Sheet(band, recruiting.bare_recruit(band, kind))
    upkeep = sheet.tally(UPKEEP, {FOUGHT.id}, kind.upkeep).value
    stay = "one battle" if sheet.tally(MOVES_ON, {FOUGHT.id}) else f"upkeep {upkeep} gc"
    if kind.paid_with:
        stay = f"{stay} · {kind.paid_with}" if upkeep else kind.paid_with
    fee = f"{crowns(gold)} · " if gold or not kind.paid_with else ""
    return f"{fee}{stay} · rating {kind.rating or 0}"


def hired_swords(context: StepContext, *, free: bool = False) -> Iterator[MenuOption]:
    options = _hired_swords(context.rules, context.roster, free)
    return (each for each in options if each.id not in context.recall(AWAY))


@cached
def _hired_swords(rules: Ruleset, roster: Roster, free: bool) -> tuple[MenuOption, ...]:
    band, options = Band(rules, roster), list[MenuOption]()
    for kind, price, _ in offers.allowed(offers.hirelings(band, Rank.HIRED_SWORD)):
        gold = 0 if free else price.value
        if gold <= max(0, roster.gold):
            hire, detail = HiredSwordHire(kind, gold, band), _terms(band, kind, gold)
            options.append(
                Option(kind.id, kind.name, hire, detail, "", str(kind.profile), kind.ref)
            )
    return tuple(options)


def _seek(kind: WarriorType, gold: int, context: StepContext) -> None:
    """Heroes go looking for a Dramatis Persona."""
    seekers = _seekers(context, kind)
    for sheet in seekers:
        spend_search(context, sheet)
    is_certain = _fee(context.band, kind, gold).sheet.tally(ALWAYS_FOUND)
    if not (is_certain or any(_finds(context, sheet, kind) for sheet in seekers)):
        context.do(f"{kind.name} is nowhere to be found")
        return
    options: list[Option[Payment | LeaveMenu]] = [
        *payments(context, _fee(context.band, kind, gold)),
        Option("leave", "Think better of it", LeaveMenu()),
    ]
    why = RollLabel(f"fee/{kind.id}", f"{kind.name} is found")
    if isinstance(chosen := context.player.choose(why, options), Payment):
        _pay_in_kind(context, chosen)
        enlist(context, kind, *chosen.effects)


def _seekers(context: StepContext, kind: WarriorType) -> tuple[Sheet, ...]:
    """Everyone goes, unless there is somebody else to look for."""
    idle = sorted(_idle(context), key=lambda sheet: -sheet.profile.I)
    if len(idle) == 1 or len(list(_character_searches(context))) == 1:
        return tuple(idle)
    options = [Option(s.warrior.id, s.warrior.name, s, f"I {s.profile.I}") for s in idle]
    why = RollLabel(f"seekers/{kind.id}", f"Who looks for {kind.name}?")
    return context.player.ask(Pick(why, options, 1, len(idle)))


def _finds(context: StepContext, sheet: Sheet, kind: WarriorType) -> bool:
    under = sheet.tally(CHARACTER_SEARCH, base=sheet.profile.I).value
    text = f"{sheet.warrior.name} looks for {kind.name}: under {under}"
    return under > 1 and context.dice.d6(RollLabel(f"seek/{sheet.warrior.id}", text)) < under


def _idle(context: StepContext) -> list[Sheet]:
    return [sheet for sheet in context.band.sheets if searches_left(context, sheet)]


def _fee(band: Band, kind: WarriorType, gold: int) -> Debt:
    return Debt(Sheet(band, recruiting.new_recruit(band, kind)), gold, is_upkeep=False)


@cached
def _characters(rules: Ruleset, roster: Roster) -> tuple[tuple[Debt, MenuOption], ...]:
    band, found = Band(rules, roster), list[tuple[Debt, MenuOption]]()
    for kind, price, _ in offers.allowed(offers.hirelings(band, Rank.DRAMATIS_PERSONA)):
        search, detail = partial(_seek, kind, price.value), _terms(band, kind, price.value)
        option = Option(kind.id, kind.name, search, detail, "Look for", str(kind.profile), kind.ref)
        found.append((_fee(band, kind, price.value), option))
    return tuple(found)


def _character_searches(context: StepContext) -> Iterator[MenuOption]:
    for fee, option in _characters(context.rules, context.roster):
        if option.id not in context.recall(AWAY) and payments(context, fee):
            yield option


def seek_dramatis_personae(context: StepContext) -> None:
    why = RollLabel("dramatis-personae", "Dramatis Personae")
    run_menu(context, Menu(why, lambda: _character_searches(context) if _idle(context) else ()))
