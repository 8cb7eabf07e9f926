"""Which lists, hirelings and gear a campaign offers. Its rules know all the others too."""

from typing import Annotated

from pydantic import BeforeValidator

from wyrdhouse.rules import Entry, Kind, Ruleset, id_of
from wyrdhouse.rules.caches import per_ruleset
from wyrdhouse.warband.grades import EVERY_GRADE, Grade, Published
from wyrdhouse.warband.items import EQUIPMENT, ITEM, UPGRADE, ItemId
from wyrdhouse.warband.lists import LIST, WARRIOR, WarbandList, WarriorTypeId


def _spelt_out(written: object) -> object:
    if not isinstance(written, list | tuple):
        return written
    words = [each.lower() if isinstance(each, str) else each for each in written]
    return [*Grade] if EVERY_GRADE in words else words


class AllowedContent(Entry):
    """This says what is on offer. If there are several such entries, they all count."""

    grades: Annotated[
        tuple[Grade, ...], BeforeValidator(_spelt_out, json_schema_input_type=tuple[str, ...])
    ] = ()
    """`all` stands for every grade. With none, all is on offer that is from no supplement."""
    originals: bool = False
    """All that is from no supplement stays on offer beside those grades."""
    lists: tuple[Annotated[str, id_of("list")], ...] = ()
    """These are on offer whatever their grade, and so are `hirelings` and `items`."""
    hirelings: tuple[WarriorTypeId, ...] = ()
    items: tuple[ItemId, ...] = ()

    @property
    def singles(self) -> frozenset[str]:
        """Return the refs of the entries that it allows by name."""
        return frozenset(f"{k}.{i}" for field, k in SINGLES.items() for i in getattr(self, field))


ALLOWED = Kind("allowed", AllowedContent)
SINGLES = {"lists": LIST.id, "hirelings": WARRIOR.id, "items": ITEM.id}
"""It maps each field that names single entries to their kind."""


@per_ruleset(1)
def allowed_grades(rules: Ruleset) -> frozenset[Grade]:
    return frozenset(grade for each in rules.all(ALLOWED) for grade in each.grades)


@per_ruleset(1)
def allows_originals(rules: Ruleset) -> bool:
    return not allowed_grades(rules) or any(each.originals for each in rules.all(ALLOWED))


@per_ruleset(1)
def allowed_singly(rules: Ruleset) -> frozenset[str]:
    return frozenset(ref for each in rules.all(ALLOWED) for ref in each.singles)


def is_offered(rules: Ruleset, entry: Entry, to: WarbandList | None = None) -> bool:
    """Tell whether the campaign offers a list, a hireling, an item or an upgrade.

    `to` is the list of the warband that asks. A ban is judged apart, as it binds rosters too.
    """
    rule, grades = rules.source(entry.ref), allowed_grades(rules)
    grade = entry.grade if isinstance(entry, Published) else None
    if grade in grades or rules.house_rule(rule) or entry.ref in allowed_singly(rules):
        return True
    if not rules.is_supplement(rule) and (grade is None or allows_originals(rules)):
        return True
    if rules.is_set_by_name(entry.ref, "cost"):
        return True
    return to is not None and (rule == rules.source(to.ref) or entry.ref in listed_refs(rules, to))


@per_ruleset(256)
def listed_refs(rules: Ruleset, listing: WarbandList) -> frozenset[str]:
    """Return the refs of the items and upgrades on the equipment lists of its warriors."""
    ids = {each for type_id in listing.warriors for each in rules.get(WARRIOR, type_id).equipment}
    equipment = [rules.get(EQUIPMENT, each) for each in ids]
    items = (rules.get(ITEM, item_id).ref for each in equipment for item_id in each.items)
    return frozenset((*items, *(UPGRADE.ref(u) for each in equipment for u in each.upgrades)))


def not_allowed(name: str) -> str:
    return f"this campaign does not allow {name}: ask its organiser, who can change that"
