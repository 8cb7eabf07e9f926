"""Look up the warband lists.

\b
Examples:
  wyrdhouse lists list
  wyrdhouse lists show undead
"""

from collections.abc import Iterator, Sequence
from typing import Annotated

import typer

from wyrdhouse.app.rosters import named_list
from wyrdhouse.cli import layout
from wyrdhouse.cli.options import AsJson, entry_argument, under_rules
from wyrdhouse.cli.output import print_json
from wyrdhouse.rules import Ruleset, Trait
from wyrdhouse.warband import offers, prices, size, training
from wyrdhouse.warband.lists import LIST, WARRIOR, WarbandList, WarriorType
from wyrdhouse.warband.profile import CHARACTERISTICS
from wyrdhouse.warband.recruiting import new_recruit
from wyrdhouse.warband.roster import Roster
from wyrdhouse.warband.sheet import Band, Sheet
from wyrdhouse.warband.wording import gear_name

_Entry = tuple[WarriorType, Sheet]


group = typer.Typer(help=__doc__)


@group.command("list")
@under_rules
def list_all(rules: Ruleset, as_json: AsJson = False) -> None:
    """Name every warband list.

    \b
    Example:
      wyrdhouse lists list --rules buckner
    """
    lists = sorted(rules.all(LIST), key=lambda each: each.name)
    if as_json:
        print_json([_list_as_json(rules, each) for each in lists])
        return
    rows = ((x.name, x.gold, _most_members(rules, x), x.summary) for x in lists)
    layout.table(("List", "Gold", "Size", "About"), rows)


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
    band = _empty_band(rules, listing)
    kinds = (rules.get(WARRIOR, each) for each in listing.warriors)
    entries = [(kind, Sheet(band, new_recruit(band, kind).but(equipment=()))) for kind in kinds]
    if as_json:
        warriors = [_warrior_as_json(kind, sheet) for kind, sheet in entries]
        print_json({**_list_as_json(rules, listing), "warriors": warriors})
    else:
        _show(rules, listing, entries)


def _empty_band(rules: Ruleset, listing: WarbandList) -> Band:
    return Band(rules, Roster(id=listing.id, name=listing.name, list=listing.id))


def _most_members(rules: Ruleset, listing: WarbandList) -> int:
    return size.maximum_size(_empty_band(rules, listing)).value


def _most_models(sheet: Sheet) -> int | None:
    most = size.maximum_of_type(sheet).value
    return most if most < size.UNLIMITED else None


def _list_as_json(rules: Ruleset, listing: WarbandList) -> dict[str, object]:
    return {
        "id": listing.id,
        "name": listing.name,
        "summary": listing.summary,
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
        "max": _most_models(sheet),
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
    most = _most_models(sheet)
    count = f"{kind.min}+" if most is None else most if most == kind.min else f"{kind.min}-{most}"
    profile = (kind.rolled.get(name, sheet.profile.of(name)) for name in CHARACTERISTICS)
    return (kind.name, kind.rank, count, prices.hire_price(sheet).value, kind.experience, *profile)


def _show(rules: Ruleset, listing: WarbandList, entries: Sequence[_Entry]) -> None:
    layout.say(listing.name, "bold")
    layout.say(listing.summary)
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
        priced = ", ".join(f"{name} {price}" for name, price in _prices(sheet).items())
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
