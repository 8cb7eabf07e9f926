"""What a warrior may not carry."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from wyrdhouse.rules import Facts, Flag
from wyrdhouse.warband import prices, terms, training
from wyrdhouse.warband.gear import fits, gear_facts, is_allowed_by_list, upgrades_of
from wyrdhouse.warband.items import ITEM, UPGRADE
from wyrdhouse.warband.legality.problem import Problem
from wyrdhouse.warband.roster import Gear
from wyrdhouse.warband.sheet import Sheet
from wyrdhouse.warband.wording import gear_name

MAY_USE = Flag(
    "may-use",
    "He may carry the item in question; it starts at 1 if his list has it. "
    "Raised `when: henchman`, it opens what is for Heroes only",
)
BEYOND_KIT = Flag("beyond-kit", "Though a hireling, he may be given the item in question, to keep")


def gear_problem(sheet: Sheet, gear: Gear, *, new: bool) -> Problem | None:
    """Say why he may not have that piece, whatever else he carries."""
    rules, name = sheet.rules, gear_name(sheet.rules, gear)
    item = rules.find(ITEM, gear.item)
    if item is None or any(rules.find(UPGRADE, each) is None for each in gear.upgrades):
        return Problem.unknown(name, sheet)
    if rules.banned and (banned := Problem.banned(sheet, *gear.refs)):
        return banned
    if sheet.type is None or not sheet.warrior.rank.is_member:
        return None
    is_from_before = gear.bound or (item.slot.is_arms and sheet.tally(training.FORMER_LIFE))
    if is_from_before and not (new or sheet.type.equipment):
        return None
    for upgrade in upgrades_of(rules, gear):
        if not fits(sheet, upgrade.id, gear):
            text = f"there is no such thing as {name}."
            return Problem.barred(sheet, gear.key, text, f"{upgrade.ref}.fits")
    if not item.users.holds(sheet.facts):
        is_for_heroes = item.users.holds(_as_a_hero(sheet.facts))
        if not (is_for_heroes and _is_opened_to_henchmen(sheet, gear)):
            why = "for Heroes only" if is_for_heroes else "not open to this warrior"
            return Problem.barred(sheet, gear.key, f"{name} is {why}.", f"{item.ref}.users")
    if item.slot.is_arms and not sheet.type.equipment:
        return Problem.barred(sheet, gear.key, f"{name} is ruled out, like all weapons and armour.")
    own = rules.trait_set(gear.refs, alone=True).parts(MAY_USE)
    may = sheet.tally(MAY_USE, gear_facts(rules, gear), is_allowed_by_list(sheet, item), own)
    if not may:
        ban = next((part for part in may.parts if part.operation in ("at_most", "times")), None)
        why = f"ruled out by {ban.label}" if ban else "not on the equipment list"
        return Problem.barred(sheet, gear.key, f"{name} is {why}.", may, f"{item.ref}.counts_as")
    if new and prices.list_price(sheet, gear, starting=True) is None:
        text = f"{name} is off the list, so it cannot be bought until after the first battle."
        return Problem.barred(sheet, gear.key, text)
    return None


def _as_a_hero(facts: Facts) -> Facts:
    return frozenset(facts) - {terms.HENCHMAN.id} | {terms.HERO.id}


def _is_opened_to_henchmen(sheet: Sheet, gear: Gear) -> bool:
    """Tell whether some modifier allows him the piece for the very reason that he is a henchman."""
    facts = frozenset(sheet.facts | gear_facts(sheet.rules, gear))
    anyway = sheet.trait_set.tally(MAY_USE, _as_a_hero(facts)).parts
    own = (part for part in sheet.trait_set.tally(MAY_USE, facts).parts if part not in anyway)
    return any(part.operation in ("set", "add", "at_least") and part.amount > 0 for part in own)


def is_beyond_kit(sheet: Sheet, gear: Gear) -> bool:
    may_be = sheet.trait_set.parts(BEYOND_KIT)
    return bool(may_be and sheet.tally(BEYOND_KIT, gear_facts(sheet.rules, gear)))


def kit_problems(sheet: Sheet) -> Iterator[Problem]:
    """A hireling may have lost some of his gear, but has more only where a rule allows it."""
    if sheet.type is None or sheet.type.rank.is_member:
        return
    has = Counter(item.id for gear, item in sheet.items if not is_beyond_kit(sheet, gear))
    kits = [Counter(sheet.rules.get(ITEM, each).id for each in kit) for kit in sheet.type.kits]
    if extra := min((has - kit for kit in kits), key=Counter.total, default=has):
        names = ", ".join(sheet.rules.get(ITEM, each).name for each in extra)
        text = f"a hireling's gear is fixed, and does not include {names}."
        yield replace(Problem.barred(sheet, "kit", text), by=len(extra))
