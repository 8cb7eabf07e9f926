"""An equipment list may have its own price for an item. A change to the item's cost meets it."""

from collections.abc import Container, Iterator, Mapping, Sequence

from wyrdhouse.rules.pack import Change, ChangeType
from wyrdhouse.rules.tree import Node


def own_prices(entries: Mapping[str, Node]) -> Iterator[tuple[str, str, Node]]:
    """Yield each list's own prices, with the refs of the list and of the item."""
    for ref, entry in entries.items():
        if ref.startswith("equipment.") and (prices := entry.mapping().get("prices")):
            for item, price in prices.children():
                if price.value:
                    yield ref, f"item.{item}", price


def list_price_multipliers(
    changes: Sequence[Change], entries: Mapping[str, Node]
) -> Iterator[tuple[str, Node]]:
    """Yield a multiplier of each list's price of an item whose cost is multiplied.

    A pack that sets or multiplies that price itself has seen to it already.
    """
    if not (factors := _costs(changes, ChangeType.MULTIPLY)):
        return
    multiplied = {
        (_pack(change.rule), change.target, f"item.{item}")
        for change in changes
        if change.type is ChangeType.MULTIPLY
        for item, _ in change.body.nearest(["prices"]).children()
    }
    for ref, item, price in own_prices(entries):
        for factor in factors.get(item, ()):
            pack = _pack(factor.rule)
            if pack != _pack(price.rule) and (pack, ref, item) not in multiplied:
                yield ref, _multiplier(item, factor)


def proportional_prices(
    changes: Sequence[Change], entries: Mapping[str, Node], supplements: Container[str]
) -> Iterator[tuple[str, Node]]:
    """Yield a multiplier of each supplement's own price of an item whose cost a house rule sets.

    Whoever sets that cost may never have seen the list, so its price keeps its proportion.
    """
    printed = _costs(changes, ChangeType.ADD)
    for ref, item, price in own_prices(entries):
        if price.rule in supplements and item in printed and item in entries:
            old, new = printed[item][0], entries[item].nearest(["cost"])
            is_set = _pack(new.rule) != _pack(old.rule) and _is_price(new)
            if is_set and _is_price(old) and old.value != "0":
                factor = new.holding(f"{new.value}/{old.value}")
                yield ref, _multiplier(item, factor)


def unreached_prices(
    changes: Sequence[Change],
    entries: Mapping[str, Node],
    club_rules: Container[str],
    supplements: Container[str],
) -> Iterator[str]:
    """Warn of each list that keeps its own price for an item whose cost a club has set."""
    costs = _costs([each for each in changes if each.rule in club_rules], ChangeType.PATCH)
    for ref, item, price in own_prices(entries) if costs else ():
        if item in costs and price.rule not in club_rules and price.rule not in supplements:
            name = item.partition(".")[2]
            yield (
                f"{costs[item][-1].place}: {ref} keeps its own price of {price.value} for {name}. "
                f"To change that too, patch {ref}: {{prices-: [{name}]}}"
            )


def _multiplier(item: str, factor: Node) -> Node:
    return factor.holding({"prices": factor.holding({item.partition(".")[2]: factor})})


def _is_price(cost: Node) -> bool:
    return isinstance(cost.value, str) and cost.value.isdecimal()


def _costs(changes: Sequence[Change], of_type: ChangeType) -> dict[str, list[Node]]:
    found: dict[str, list[Node]] = {}
    for change in changes:
        fields = change.body.value
        if change.type is of_type and isinstance(fields, dict) and (cost := fields.get("cost")):
            found.setdefault(change.target, []).append(cost)
    return found


def _pack(rule_id: str) -> str:
    return rule_id.partition(".")[0]
