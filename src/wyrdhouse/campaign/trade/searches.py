"""A Hero searches for a rare item, or runs an errand instead."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar

from pydantic import NonNegativeInt

from wyrdhouse.campaign.consequences import Occasion, apply_consequences, apply_to_warband
from wyrdhouse.campaign.language import events
from wyrdhouse.campaign.language.effects import on_each_warrior
from wyrdhouse.campaign.language.results import resolve
from wyrdhouse.campaign.language.scope import CampaignScope
from wyrdhouse.campaign.outcomes import HasOutcome, Outcome
from wyrdhouse.campaign.participation import house_rule_in, house_rule_on, participation
from wyrdhouse.campaign.step_context import StepContext, StepVariable
from wyrdhouse.campaign.succession import replace_leader
from wyrdhouse.campaign.trade.market import (
    MOST_SPARES,
    Price,
    gear_option,
    items_on_sale,
    market,
    offer_purchase,
    price_dice,
    rarity,
    spending_limit,
)
from wyrdhouse.campaign.trade.menus import Menu, MenuOption, cached, crowns, run_menu
from wyrdhouse.campaign.trade.selling import left_behind, sell_menu
from wyrdhouse.dice import Dice, Enumerator, Option, Roll, RollLabel
from wyrdhouse.memo import clearable_cache
from wyrdhouse.rules import (
    Chart,
    Count,
    Entry,
    Facts,
    Flag,
    Kind,
    Ref,
    Ruleset,
    Stat,
    Tally,
    TallyPart,
    Term,
    When,
)
from wyrdhouse.rules.language.campaign_effects import SearchFor
from wyrdhouse.rules.language.scope import Memory
from wyrdhouse.rules.language.verb import perform
from wyrdhouse.warband.allowed import is_offered
from wyrdhouse.warband.effects import Gold, Lose
from wyrdhouse.warband.gear import as_seeker, gear_facts, seekers_tally, seekers_traits
from wyrdhouse.warband.items import UPGRADE
from wyrdhouse.warband.prices import chart_price
from wyrdhouse.warband.roster import Gear, HeldTrait, Roster
from wyrdhouse.warband.sheet import Band, Sheet
from wyrdhouse.warband.wording import gear_name, held_name

SEARCHES = Count("rare-searches", "How many rare items he may look for after a battle")
NO_ERRANDS = Flag("no-errands", "He may run no errand after the battle")

BUSY = StepVariable[Sequence[str]]("busy", ())
"""This lists those who have gone searching or on an errand, once for each time."""

FOUND = Term("found", "He found the rare item that he looked for")

RARE_ROLL = Stat("rare-roll", "Added to his roll to find the item in question")
RARE_SPARES = Stat("rare-spares", "Further dice, up to 3, to find a rare item; the best count")
RARE_LOT = Count("rare-lot", "How many of the item in question one search finds; it starts at 1")


class TreatmentResult(Outcome):
    cures: bool = False
    """He loses the injury in question."""
    leaves_gear: bool = False
    """If he `leaves`, the warband keeps his gear."""


class Errand(Entry, HasOutcome):
    asked_of_a_scope: ClassVar[tuple[str, ...]] = ("who",)

    who: When
    cost: NonNegativeInt = 0
    """This is paid first, whatever comes of the errand."""
    treats: tuple[Ref, ...] = ()
    """If any are given, he must have one, and names it."""
    treatment: Chart[TreatmentResult] | None = None


ERRAND = Kind("errand", Errand)


def searches_left(context: StepContext, sheet: Sheet) -> int:
    allowed = sheet.tally(SEARCHES, participation(context, sheet)).value
    return max(0, allowed - context.recall(BUSY).count(sheet.warrior.id))


def spend_search(context: StepContext, sheet: Sheet) -> None:
    context.remember(BUSY, [*context.recall(BUSY), sheet.warrior.id])


def _send(errand: Errand, sheet: Sheet, injury: HeldTrait | None, context: StepContext) -> None:
    warrior, rule = sheet.warrior, house_rule_on(context, errand)
    why = context.why("errand", warrior.id, errand.name)
    spend_search(context, sheet)
    context.do(why.text, Gold(amount=-errand.cost), rule=rule)
    if errand.treatment:
        result = context.dice.table(errand.treatment.table, why)
        if result.cures and injury:
            context.do(why.text, Lose(warrior=warrior.id, trait=injury), rule=rule)
        if result.leaves and result.leaves_gear:
            context.do(f"The warband keeps the gear of {warrior.name}", *left_behind(sheet))
        resolve(context, result, why, warrior.id, rule)
    if context.roster.find(warrior.id):
        resolve(context, errand.verbs, why, warrior.id, rule)
    replace_leader(context)


def errands(context: StepContext, sheet: Sheet) -> Iterator[MenuOption]:
    """Offer the errands that are open to him, if he has not been out yet."""
    if sheet.warrior.id in context.recall(BUSY) or sheet.tally(
        NO_ERRANDS, participation(context, sheet)
    ):
        return
    warrior_id = sheet.warrior.id
    scope = CampaignScope.of(context, warrior_id, context.why("errand", warrior_id, "errand"))
    for errand in context.rules.all(ERRAND):
        if errand.cost > context.roster.gold or not scope.holds(errand.who):
            continue
        detail, group = f"{crowns(errand.cost)}. {errand.summary}", "Instead of searching"
        if not errand.treats:
            yield Option(errand.id, errand.name, partial(_send, errand, sheet, None), detail, group)
        for held in {h.ref: h for h in sheet.warrior.traits if h.ref in errand.treats}.values():
            label = f"{errand.name}: {held_name(context.rules, held)}"
            key = f"{errand.id}-{held.ref.partition('.')[2]}"
            yield Option(key, label, partial(_send, errand, sheet, held), detail, group)


def roll_rarity(
    dice: Dice, roll: Roll, rarity: int, bonus: int = 0, text: str = "Rare item", spares: int = 0
) -> bool:
    """Roll whether a search finds an item. With `spares`, the best dice count."""
    why = RollLabel("rarity", text)
    if not spares:
        return dice.roll(roll, why) + bonus >= rarity
    faces = dice.pool(replace(roll, count=roll.count + spares), why)
    return roll.total(faces[: roll.count]) + bonus >= rarity


def _spares(seeker: Sheet) -> int:
    return min(MOST_SPARES, max(0, seeker.tally(RARE_SPARES).value))


def _seekers_facts(context: StepContext, seeker: Sheet) -> Facts:
    return participation(context, as_seeker(seeker))


def search_chance(seeker: Sheet, need: int) -> float:
    """Return the chance that his dice come to `need` or more."""
    return _chance(market(seeker.rules).rare_roll, need, _spares(seeker))


@clearable_cache(256)
def _chance(roll: Roll, need: int, spares: int) -> float:
    return Enumerator().odds(roll_rarity, roll, need, 0, "", spares).get(True, 0.0)


@dataclass(frozen=True)
class RareItemSearch:
    seeker: Sheet
    gear: Gear
    price: Price
    rarity: int
    bonus: Tally

    @property
    def chance(self) -> float:
        return search_chance(self.seeker, self.rarity - self.bonus.value)

    def __call__(self, context: StepContext) -> None:
        def buy() -> None:
            lot = self.seeker.tally(RARE_LOT, gear_facts(context.rules, self.gear), 1).value
            offer_purchase(context, self.gear, self.price, range(1, lot + 1))

        spend_search(context, self.seeker)
        _look_for(context, self.seeker, self.gear, self.bonus, buy)


def _look_for(
    context: StepContext, seeker: Sheet, gear: Gear, bonus: Tally, if_found: Callable[[], None]
) -> None:
    hero, name, need = seeker.warrior.name, gear_name(context.rules, gear), rarity(seeker, gear)
    reasons = ", ".join(filter(None, (f"Rare {need}", str(bonus))))
    text, roll = f"{hero} looks for: {name} ({reasons})", market(context.rules).rare_roll
    found = roll_rarity(context.dice, roll, need, bonus.value, text, _spares(seeker))
    outcome = f"{hero} finds it" if found else f"{hero} finds nothing"
    context.do(outcome, rule=house_rule_in(context, bonus))
    if found:
        if_found()
    terms = gear_facts(context.rules, gear) | ({FOUND.id} if found else set())
    search = events.Occurrence(context, events.SEARCHES, Memory({"rarity": need}), terms)
    replace(search, also=seekers_traits(context.rules, gear)).comes_to(seeker.warrior.id)


@on_each_warrior(SearchFor)
def _search(verb: SearchFor, scope: CampaignScope, seeker: Sheet) -> None:
    context, gear = scope.context, Gear(item=verb.search)
    parts = list(seekers_tally(seeker, RARE_ROLL, gear, _seekers_facts(context, seeker)).parts)
    if verb.modifier:
        parts.append(TallyPart(str(verb.modifier), "add", scope.amount(verb.modifier, "modifier")))
    _look_for(context, seeker, gear, Tally.total(parts, 0), partial(perform, verb.found, scope))


def _searches(
    seeker: Sheet, pieces: Iterator[Gear], most: int, facts: Facts
) -> Iterator[MenuOption]:
    """Offer a search for each rare item that could cost `most` or less."""
    for gear in pieces:
        score = rarity(seeker, gear)
        base = chart_price(seeker, gear) if score else None
        if base is None:
            continue
        price = Price(base.value, price_dice(seeker, gear))
        if price.least <= most:
            bonus = seekers_tally(seeker, RARE_ROLL, gear, facts)
            search = RareItemSearch(seeker, gear, price, score, bonus)
            detail = f"{price} · Rare {score} · {search.chance:.0%}"
            yield gear_option(seeker.rules, gear, search, detail)


def _made_of(context: StepContext, seeker: Sheet, upgrade_id: str) -> Iterator[MenuOption]:
    fits = context.rules.get(UPGRADE, upgrade_id).fits
    on_sale = items_on_sale(seeker)
    plain = (gear for gear in on_sale if fits.holds(seeker.facts | gear_facts(context.rules, gear)))
    pieces = (gear.but(upgrades=(upgrade_id,)) for gear in plain)
    return _searches(seeker, pieces, spending_limit(context), _seekers_facts(context, seeker))


@cached
def _plain_searches(
    rules: Ruleset, roster: Roster, warrior_id: str, most: int, facts: frozenset[str]
) -> tuple[MenuOption, ...]:
    seeker = Band(rules, roster).sheet(warrior_id)
    return tuple(_searches(seeker, items_on_sale(seeker), most, facts))


def _for_hero(context: StepContext, sheet: Sheet) -> Iterator[MenuOption]:
    yield from errands(context, sheet)
    if not searches_left(context, sheet):
        return
    for upgrade in context.rules.allowed(UPGRADE):
        entries = partial(_made_of, context, sheet, upgrade.id)
        is_sold = upgrade.on_sale and is_offered(context.rules, upgrade, context.band.list)
        if is_sold and next(entries(), None):
            why = RollLabel(f"rare-item/{upgrade.id}", f"{upgrade.name}: which?")
            menu = Menu(why, entries, sheet, repeats=False)
            label, group = f"{upgrade.name}…", "Finer weapons"
            yield Option(upgrade.id, label, menu, upgrade.summary, group, ref=upgrade.ref)
    most, facts = spending_limit(context), frozenset(_seekers_facts(context, sheet))
    yield from _plain_searches(sheet.rules, sheet.band.roster, sheet.warrior.id, most, facts)


def search_for_rare_items(context: StepContext) -> None:
    def entries() -> list[MenuOption]:
        heroes: list[MenuOption] = []
        for sheet in context.band.sheets:
            warrior, may_search = sheet.warrior, searches_left(context, sheet)
            if may_search or next(errands(context, sheet), None):
                why = RollLabel(f"rare-item/{warrior.id}", f"What does {warrior.name} look for?")
                menu = Menu(why, partial(_for_hero, context, sheet), sheet, repeats=False)
                bonus = sheet.tally(RARE_ROLL, participation(context, sheet))
                detail = str(bonus) if may_search else "Cannot search, but may run an errand"
                heroes.append(Option(warrior.id, warrior.name, menu, detail, "Send a Hero"))
        return [sell_menu(context), *heroes] if heroes else []

    apply_to_warband(context, Occasion.BEFORE_TRADING, context.each_warrior())
    for warrior in context.roster.warriors:
        apply_consequences(context, Occasion.BEFORE_TRADING, warrior.id)
    replace_leader(context)
    run_menu(context, Menu(RollLabel("rare-items", "Rare items"), entries))
