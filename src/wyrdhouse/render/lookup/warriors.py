"""The articles on lists and hirelings, with every figure as the rules in play make it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from wyrdhouse.campaign.participation import FOUGHT
from wyrdhouse.campaign.trade.hirelings import MOVES_ON
from wyrdhouse.campaign.trade.menus import crowns
from wyrdhouse.render.cards import SECTIONS, Note, entry_note, is_replaced_lore
from wyrdhouse.render.lookup.contents import ArticlePoint, ArticleSection, CrossReference
from wyrdhouse.render.lookup.index import IndexSubject, index
from wyrdhouse.render.words.house_rules import card_text
from wyrdhouse.rules import Entry, Ruleset, Trait
from wyrdhouse.warband import offers, prices, size, training
from wyrdhouse.warband.items import ITEM, UPGRADE
from wyrdhouse.warband.legality.warriors import would_serve
from wyrdhouse.warband.limits import LIMIT
from wyrdhouse.warband.lists import LIST, WARRIOR, Race, WarbandList, WarriorType, hireling_types
from wyrdhouse.warband.profile import CHARACTERISTICS
from wyrdhouse.warband.rating import rating
from wyrdhouse.warband.recruiting import bare_recruit, joining, kit_name
from wyrdhouse.warband.roster import Gear, Roster
from wyrdhouse.warband.sheet import Band, Sheet
from wyrdhouse.warband.traits import SKILL, SPELL
from wyrdhouse.warband.wording import gear_name

_TOLD_ELSEWHERE = (WarriorType, WarbandList, Race)


class HireTerms(NamedTuple):
    cost: int
    upkeep: int
    rating: int
    """He adds this much with no experience."""
    moves_on: bool


def empty_band(rules: Ruleset, listing: WarbandList | None = None) -> Band:
    return Band(rules, Roster(id="", name="", list=listing.id if listing else ""))


def unarmed(band: Band, kind: WarriorType) -> Sheet:
    """Return a recruit with no gear, so that his profile is his type's own."""
    return Sheet(band, bare_recruit(band, kind).but(equipment=()))


def hire_terms(sheet: Sheet) -> HireTerms:
    upkeep = sheet.tally(prices.UPKEEP, {FOUGHT.id}, sheet.type.upkeep if sheet.type else 0)
    hired = sheet.band.after(joining(sheet.band, sheet.warrior.but(experience=0)))
    moves_on = bool(sheet.tally(MOVES_ON, {FOUGHT.id}))
    return HireTerms(prices.hire_price(sheet).value, upkeep.value, rating(hired).value, moves_on)


def most_models(sheet: Sheet) -> int | None:
    most = size.maximum_of_type(sheet).value
    return most if most < size.UNLIMITED else None


def points_on(rules: Ruleset, entries: Iterable[Entry]) -> tuple[ArticlePoint, ...]:
    notes = dict.fromkeys(entry_note(rules, each) for each in entries)
    return tuple(ArticlePoint(note) for note in notes if note.text)


def references_to(entries: Iterable[Entry]) -> tuple[ArticlePoint, ...]:
    found = tuple(CrossReference(e.ref, e.name) for e in sorted(entries, key=lambda e: e.name))
    return (ArticlePoint(references=found),) if found else ()


def among_the_lists(rules: Ruleset, lists: Sequence[WarbandList]) -> tuple[ArticlePoint, ...]:
    """Name those lists, or the others if they are fewer."""
    others = set(rules.all(LIST)).difference(lists)
    if len(lists) <= len(others):
        return references_to(lists)
    opening = Note("", "Any warband but these:" if others else "Any warband.")
    return ((references_to(others) or (ArticlePoint(),))[0]._replace(note=opening),)


def _own_words(rules: Ruleset, trait: Trait) -> str:
    """What it grants has points of its own."""
    return card_text(rules, trait.but(grants=()))


def _special_rules(sheet: Sheet) -> list[Trait]:
    held = (each for each in sheet.personal.traits if not isinstance(each, _TOLD_ELSEWHERE))
    return [each for each in held if not is_replaced_lore(sheet, each)]


def _warrior_point(sheet: Sheet, kind: WarriorType, *facts: tuple[str, str]) -> ArticlePoint:
    learning = (
        ("Rules", ", ".join(dict.fromkeys(each.name for each in _special_rules(sheet)))),
        ("Skills", ", ".join(each.name for each in training.skill_lists(sheet))),
        ("Spells", ", ".join(each.name for each in training.lores(sheet))),
    )
    return ArticlePoint(
        Note(kind.name, _own_words(sheet.rules, kind)),
        tuple(str(kind.rolled.get(name, sheet.profile.of(name))) for name in CHARACTERISTICS),
        tuple((label, text) for label, text in (*facts, *learning) if text),
    )


def _how_many(sheet: Sheet, kind: WarriorType) -> str:
    most = most_models(sheet)
    if kind.ref in sheet.rules.banned:
        return "None: the club bans them"
    if most is None:
        return f"{kind.min} or more" if kind.min else "Any number"
    return str(most) if most == kind.min else f"{kind.min} to {most}"


def _member_point(sheet: Sheet, kind: WarriorType) -> ArticlePoint:
    cost, experience = crowns(prices.hire_price(sheet).value), str(kind.experience or "")
    facts = ("Cost", cost), ("Number", _how_many(sheet, kind)), ("Experience", experience)
    return _warrior_point(sheet, kind, *facts)


def starting_prices(sheet: Sheet) -> Iterator[tuple[Gear, int, bool]]:
    """Yield each piece on his lists, its price before allowances, and whether his first is free."""
    free = prices.free_items(sheet)
    for gear, _, _ in offers.listed_gear(sheet, new=True):
        gold = prices.price(sheet, gear, starting=True).value
        yield gear, gold, bool(gold and free[gear.item] and not gear.upgrades)


def allowance(sheet: Sheet) -> str:
    gold = sheet.tally(prices.GEAR_ALLOWANCE).value
    return f"A recruit brings up to {gold} gc of weapons and armour with him." if gold else ""


def _equipment(sheets: Sequence[Sheet]) -> Iterator[ArticlePoint]:
    """Give the starting prices, once for all the warriors who may buy the same things."""
    users: dict[tuple[str, tuple[CrossReference, ...]], list[str]] = {}
    for sheet in sheets:
        rules, wares = sheet.rules, dict[str, CrossReference]()
        for gear, gold, is_first_free in starting_prices(sheet):
            if gear.upgrades:
                upgrade = rules.get(UPGRADE, gear.upgrades[0])
                wares[upgrade.ref] = CrossReference(upgrade.ref, f"{upgrade.name} weapons")
            else:
                aside = f"the first free, then {gold} gc" if is_first_free else crowns(gold)
                wares[gear.key] = CrossReference(ITEM.ref(gear.item), gear_name(rules, gear), aside)
        if wares and sheet.type:
            users.setdefault((allowance(sheet), (*wares.values(),)), []).append(sheet.type.name)
    for (text, listed), names in users.items():
        yield ArticlePoint(Note(", ".join(names), text), references=listed)


def _mutations(sheets: Sequence[Sheet]) -> Iterator[ArticleSection]:
    found: dict[str, dict[str, ArticlePoint]] = {}
    for sheet in sheets:
        for mutation, price, _ in offers.mutations(sheet):
            note = entry_note(sheet.rules, mutation)._replace(aside=crowns(price.value))
            found.setdefault(mutation.heading, {}).setdefault(mutation.ref, ArticlePoint(note))
    return (ArticleSection(title, tuple(points.values())) for title, points in found.items())


def _learning(rules: Ruleset, sheets: Sequence[Sheet]) -> Iterator[ArticleSection]:
    """Yield their special skills, their spells and their maximum profiles."""
    for listed in dict.fromkeys(x for s in sheets for x in training.skill_lists(s) if x.special):
        skills = (skill for skill in rules.allowed(SKILL) if listed.id in skill.lists)
        yield ArticleSection(f"Special skills: {listed.name}", points_on(rules, skills))
    for lore in dict.fromkeys(each for sheet in sheets for each in training.lores(sheet)):
        spells = (rules.get(SPELL, each) for each in lore.spells)
        allowed = (each for each in spells if each.ref not in rules.banned)
        yield ArticleSection(lore.name, points_on(rules, allowed))
    maximums = (
        ArticlePoint(Note(sheet.race.name), tuple(map(str, most)))
        for sheet in sheets
        if sheet.race and training.gains_experience(sheet) and (most := training.maximums(sheet))
    )
    yield ArticleSection("Racial maximums", tuple(dict.fromkeys(maximums)))


def _for_hire(band: Band) -> Iterator[ArticleSection]:
    rules = band.rules
    recruits = (Sheet(band, bare_recruit(band, each)) for each in hireling_types(rules))
    willing = {WARRIOR.ref(each.warrior.type) for each in recruits if would_serve(each)}
    lines = [line for line in index(rules, IndexSubject.HIRELINGS) if line.entry.ref in willing]
    for title in SECTIONS.values():
        found = tuple(
            CrossReference(x.entry.ref, x.entry.name, "", x.is_offered and not x.is_banned)
            for x in lines
            if title in x.sorts
        )
        yield ArticleSection(title, (ArticlePoint(references=found),) if found else ())


def list_opening(rules: Ruleset, listing: WarbandList) -> ArticlePoint:
    band = empty_band(rules, listing)
    facts = (
        ("Gold", f"{listing.gold} gc"),
        ("Size", f"{listing.min} to {size.maximum_size(band).value} warriors"),
        ("Heroes", f"{band.tally(size.MAX_HEROES).value} at most"),
    )
    return ArticlePoint(Note("", _own_words(rules, listing)), facts=facts)


def list_sections(rules: Ruleset, listing: WarbandList) -> Iterator[ArticleSection]:
    band, rule = empty_band(rules, listing), rules.source(listing.ref)
    sheets = {kind: unarmed(band, kind) for kind in band.types}
    for rank, title in SECTIONS.items():
        members = (_member_point(sheet, k) for k, sheet in sheets.items() if k.rank is rank)
        yield ArticleSection(title, tuple(members))
    shared = rules.trait_set(listing.grants, alone=True).traits
    own = (trait for sheet in sheets.values() for trait in _special_rules(sheet))
    yield ArticleSection("Special rules", points_on(rules, (*shared, *own)))
    limits = (each for each in rules.all(LIMIT) if rules.source(each.ref) == rule)
    notes = (Note("", card_text(rules, each)) for each in limits)
    yield ArticleSection("Limits", tuple(map(ArticlePoint, notes)))
    yield ArticleSection("Equipment lists", tuple(_equipment([*sheets.values()])))
    items = (each for each in rules.having(ITEM, "cost") if rules.source(each.ref) == rule)
    sold = (i for i in items if any(offers.may_buy(sheet, i) for sheet in sheets.values()))
    yield ArticleSection("Special equipment", points_on(rules, sold))
    yield from _mutations([*sheets.values()])
    yield from _learning(rules, [*sheets.values()])
    yield from _for_hire(band)


def hireling_opening(rules: Ruleset, kind: WarriorType) -> ArticlePoint:
    sheet = unarmed(empty_band(rules), kind)
    terms = hire_terms(sheet)
    point = _warrior_point(
        sheet,
        kind,
        ("Hire fee", f"{terms.cost} gc" if terms.cost else "No gold"),
        ("Upkeep", "Stays for one battle" if terms.moves_on else f"{terms.upkeep} gc"),
        *([("Paid with", kind.paid_with)] if kind.paid_with else []),
        ("Rating", str(terms.rating)),
    )
    return point._replace(note=point.note._replace(name=""))


def hireling_sections(rules: Ruleset, kind: WarriorType) -> Iterator[ArticleSection]:
    band = empty_band(rules)
    sheet, label = unarmed(band, kind), "Either" if kind.kits[1:] else "Comes with"
    kits = tuple(("Or" if n else label, kit_name(band, kit)) for n, kit in enumerate(kind.kits))
    items = (rules.get(ITEM, each) for kit in kind.kits for each in kit)
    gear = (ArticlePoint(facts=kits), *points_on(rules, items)) if any(kind.kits) else ()
    partners = (
        x for x in hireling_types(rules) if x.id in kind.comes_with or kind.id in x.comes_with
    )
    yield ArticleSection("Hired together with", references_to(partners))
    yield ArticleSection("Special rules", points_on(rules, _special_rules(sheet)))
    yield ArticleSection("Equipment", gear)
    yield from _learning(rules, [sheet])
    bands = {listing: empty_band(rules, listing) for listing in rules.all(LIST)}
    employers = [x for x, b in bands.items() if would_serve(Sheet(b, bare_recruit(b, kind)))]
    yield ArticleSection("Who may hire", among_the_lists(rules, employers))
