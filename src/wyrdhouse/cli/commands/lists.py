"""Look up the warband lists, hirelings and items.

\b
Examples:
  wyrdhouse lists list
  wyrdhouse lists show undead
  wyrdhouse lists hirelings --grade core
  wyrdhouse lists item "elf bow"
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, TypeVar

import typer

from wyrdhouse.app.rosters import named_list
from wyrdhouse.cli import layout
from wyrdhouse.cli.articles import show_article
from wyrdhouse.cli.options import AsJson, entry_argument, under_rules
from wyrdhouse.cli.output import print_json
from wyrdhouse.errors import InputError
from wyrdhouse.names import name_key, quoted, unknown
from wyrdhouse.render.lookup.equipment import usual_price, usual_rarity
from wyrdhouse.render.lookup.warriors import (
    allowance,
    empty_band,
    hire_terms,
    most_models,
    starting_prices,
    unarmed,
)
from wyrdhouse.rules import Ruleset, Trait
from wyrdhouse.warband import offers, prices, size, training
from wyrdhouse.warband.allowed import is_offered
from wyrdhouse.warband.grades import EVERY_GRADE, Grade, Published
from wyrdhouse.warband.items import ITEM, Item
from wyrdhouse.warband.lists import LIST, WARRIOR, WarbandList, WarriorType, hireling_types
from wyrdhouse.warband.profile import CHARACTERISTICS
from wyrdhouse.warband.sheet import Sheet
from wyrdhouse.warband.wording import gear_name

_Entry = tuple[WarriorType, Sheet]
_Graded = TypeVar("_Graded", WarbandList, WarriorType, Item)
_Grades = Annotated[
    list[str] | None,
    typer.Option(
        metavar="G", help="Only these grades: core, 1a, 1b, 1c or 2a, with commas between."
    ),
]


group = typer.Typer(help=__doc__)


@group.command("list")
@under_rules
def list_all(rules: Ruleset, grade: _Grades = None, as_json: AsJson = False) -> None:
    """Name every warband list.

    \b
    Examples:
      wyrdhouse lists list --rules buckner
      wyrdhouse lists list --grade core,1a
    """
    lists = _of_grades(rules.all(LIST), grade)
    if as_json:
        print_json([_list_as_json(rules, each) for each in lists])
        return
    rows = ((x.name, x.gold, _most_members(rules, x), *_source(x), x.summary) for x in lists)
    layout.table(("List", "Gold", "Size", "Grade", "From", "About"), rows)


@group.command()
@under_rules
def show(
    rules: Ruleset,
    name: Annotated[str, entry_argument(LIST.id, "The list's name.")],
    as_json: AsJson = False,
) -> None:
    """Show a list's warriors, special rules and equipment.

    \b
    Examples:
      wyrdhouse lists show "witch hunters"
      wyrdhouse lists show reikland --rules buckner --json
    """
    listing = named_list(name, rules)
    band = empty_band(rules, listing)
    kinds = (rules.get(WARRIOR, each) for each in listing.warriors)
    entries = [(kind, unarmed(band, kind)) for kind in kinds]
    if as_json:
        warriors = [_warrior_as_json(kind, sheet) for kind, sheet in entries]
        print_json({**_list_as_json(rules, listing), "warriors": warriors})
    else:
        _show(rules, listing, entries)


@group.command()
@under_rules
def hirelings(rules: Ruleset, grade: _Grades = None, as_json: AsJson = False) -> None:
    """Name every Hired Sword and Dramatis Persona.

    \b
    Examples:
      wyrdhouse lists hirelings --grade core,1a
      wyrdhouse lists hirelings --rules buckner --json
    """
    found = [_hireling_as_json(rules, each) for each in _of_grades(hireling_types(rules), grade)]
    if as_json:
        print_json(found)
        return
    keys = ("name", "kind", "cost", "upkeep", "rating", "grade", "publication")
    rows = ([each[key] if each[key] is not None else "" for key in keys] for each in found)
    layout.table(("Hireling", "Kind", "gc", "Upkeep", "Rating", "Grade", "From"), rows)


@group.command()
@under_rules
def hireling(
    rules: Ruleset,
    name: Annotated[str, entry_argument(WARRIOR.id, "His name.")],
    as_json: AsJson = False,
) -> None:
    """Show a hireling's profile, special rules and gear, and who may hire him.

    \b
    Example:
      wyrdhouse lists hireling "troll slayer"
    """
    kind = _named("hireling", name, hireling_types(rules))
    if as_json:
        print_json(_hireling_as_json(rules, kind))
    else:
        show_article(rules, kind)


@group.command()
@under_rules
def items(rules: Ruleset, grade: _Grades = None, as_json: AsJson = False) -> None:
    """Name every item that has a price.

    \b
    Example:
      wyrdhouse lists items --grade core
    """
    found = _of_grades((each for each in rules.all(ITEM) if each.cost is not None), grade)
    if as_json:
        print_json([_item_as_json(rules, each) for each in found])
        return
    rows = (
        (x.name, usual_price(rules, x), usual_rarity(rules, x) or "", *_source(x)) for x in found
    )
    layout.table(("Item", "Price", "Rare", "Grade", "From"), rows)


@group.command()
@under_rules
def item(
    rules: Ruleset,
    name: Annotated[str, entry_argument(ITEM.id, "The item's name.")],
    as_json: AsJson = False,
) -> None:
    """Show what an item does and costs, and who may buy it.

    \b
    Example:
      wyrdhouse lists item "heavy armour" --rules buckner
    """
    found = rules.named(ITEM, name) or _named("item", name, rules.all(ITEM))
    if as_json:
        print_json(_item_as_json(rules, found))
    else:
        show_article(rules, found)


def _named(what: str, name: str, entries: Sequence[_Graded]) -> _Graded:
    """Find an entry by its id or its name, or else by another name that it has."""
    own = (each for each in entries if name_key(name) in map(name_key, (each.id, each.name)))
    other = (each for each in entries if name_key(name) in map(name_key, each.aka))
    if found := next(own, None) or next(other, None):
        return found
    raise InputError(unknown(what, name, (each.name for each in entries)))


def _of_grades(entries: Iterable[_Graded], typed: Sequence[str] | None) -> list[_Graded]:
    words = " ".join(typed or ()).replace(",", " ").lower().split()
    for word in set(words) - {EVERY_GRADE, *Grade}:
        raise InputError(f"a grade is one of {', '.join(Grade)}, not {quoted(word)}")
    found = (each for each in entries if not words or each.grade in words or EVERY_GRADE in words)
    return sorted(found, key=lambda each: each.name)


def _source(entry: Published) -> tuple[str, str]:
    return entry.grade or "", entry.publication


def _published_as_json(
    rules: Ruleset, entry: WarbandList | WarriorType | Item
) -> dict[str, object]:
    return {
        "id": entry.id,
        "name": entry.name,
        "aka": entry.aka,
        "summary": entry.summary,
        "grade": entry.grade,
        "publication": entry.publication,
        "offered": is_offered(rules, entry) and entry.ref not in rules.banned,
    }


def _hireling_as_json(rules: Ruleset, kind: WarriorType) -> dict[str, object]:
    sheet = unarmed(empty_band(rules), kind)
    return {
        **_published_as_json(rules, kind),
        "kind": kind.published_as.value,
        "rank": kind.rank.value,
        **hire_terms(sheet)._asdict(),
        "profile": sheet.profile._asdict(),
        "rolled": {name: str(roll) for name, roll in kind.rolled.items()},
        "skill_lists": [each.name for each in training.skill_lists(sheet)],
        "rules": [each.name for each in _traits(rules, kind.grants)],
        "kits": [[rules.get(ITEM, each).name for each in kit] for kit in kind.kits],
    }


def _item_as_json(rules: Ruleset, item: Item) -> dict[str, object]:
    price = usual_price(rules, item)
    return {
        **_published_as_json(rules, item),
        "slot": item.slot.value,
        "cost": price.base if price else None,
        "cost_dice": str(price.dice) if price and price.dice else None,
        "rarity": usual_rarity(rules, item) or None,
    }


def _most_members(rules: Ruleset, listing: WarbandList) -> int:
    return size.maximum_size(empty_band(rules, listing)).value


def _list_as_json(rules: Ruleset, listing: WarbandList) -> dict[str, object]:
    return {
        **_published_as_json(rules, listing),
        "gold": listing.gold,
        "min": listing.min,
        "max": _most_members(rules, listing),
    }


def _warrior_as_json(kind: WarriorType, sheet: Sheet) -> dict[str, object]:
    return {
        "id": kind.id,
        "name": kind.name,
        "kind": kind.rank.value,
        "cost": prices.hire_price(sheet).value,
        "experience": kind.experience,
        "min": kind.min,
        "max": most_models(sheet),
        "profile": sheet.profile._asdict(),
        "rolled": {name: str(roll) for name, roll in kind.rolled.items()},
        "skill_lists": [each.name for each in training.skill_lists(sheet)],
        "rules": [each.name for each in _traits(sheet.rules, kind.grants)],
        "equipment": _prices(sheet),
    }


def _traits(rules: Ruleset, refs: Sequence[str]) -> Iterator[Trait]:
    return (each for each in map(rules.entry, refs) if isinstance(each, Trait))


def _prices(sheet: Sheet) -> dict[str, int]:
    listed = offers.listed_gear(sheet, new=True)
    return {gear_name(sheet.rules, offer.thing): offer.price.value for offer in listed}


def _row(kind: WarriorType, sheet: Sheet) -> tuple[object, ...]:
    most = most_models(sheet)
    count = f"{kind.min}+" if most is None else most if most == kind.min else f"{kind.min}-{most}"
    profile = (kind.rolled.get(name, sheet.profile.of(name)) for name in CHARACTERISTICS)
    return (kind.name, kind.rank, count, prices.hire_price(sheet).value, kind.experience, *profile)


def _show(rules: Ruleset, listing: WarbandList, entries: Sequence[_Entry]) -> None:
    layout.say(listing.name, "bold")
    layout.say(listing.summary)
    layout.labelled(zip(("Grade", "From"), _source(listing), strict=True))
    layout.say(f"{listing.gold} gc; {listing.min} to {_most_members(rules, listing)} warriors.\n")
    headers = ("Warrior", "Kind", "Count", "gc", "XP", *CHARACTERISTICS)
    layout.table(headers, (_row(*entry) for entry in entries))
    layout.heading("Skill lists")
    layout.labelled(
        (kind.name, ", ".join(each.name for each in training.skill_lists(sheet)))
        for kind, sheet in entries
    )
    layout.heading("Equipment, in gc")
    layout.labelled(_equipment(entries))
    layout.heading("Special rules")
    layout.labelled(_special_rules(rules, listing, [kind for kind, _ in entries]))


def _equipment(entries: Sequence[_Entry]) -> Iterator[tuple[str, str]]:
    """List the prices, on one line for all the warriors who may buy the same things."""
    users: dict[str, list[str]] = {}
    for kind, sheet in entries:
        priced = ", ".join(
            f"{gear_name(sheet.rules, gear)} {0 if is_first_free else gold}"
            for gear, gold, is_first_free in starting_prices(sheet)
        )
        if priced and (brought := allowance(sheet)):
            priced += f". {brought}"
        users.setdefault(priced, []).append(kind.name)
    return (("\n".join(names), priced) for priced, names in users.items())


def _special_rules(
    rules: Ruleset, listing: WarbandList, kinds: Sequence[WarriorType]
) -> Iterator[tuple[str, str]]:
    holders = {each: ["All"] for each in _traits(rules, (*listing.grants, *listing.members_have))}
    for kind in kinds:
        for each in _traits(rules, kind.grants):
            holders.setdefault(each, []).append(kind.name)
    return ((each.name, f"{', '.join(names)}: {each.summary}") for each, names in holders.items())
