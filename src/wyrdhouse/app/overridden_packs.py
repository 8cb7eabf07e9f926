"""A club's pack keeps its id when a later release ships a pack with the same one."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from wyrdhouse.rules import Pack, Rule
from wyrdhouse.rules.selection import PackCatalogue


def without_overridden(installed: Sequence[Pack], club_ids: Collection[str]) -> Sequence[Pack]:
    """Drop the installed packs that have a club's id, and every other pack's mention of them."""
    if not any(pack.id in club_ids for pack in installed):
        return installed
    catalogue = PackCatalogue(installed)
    gone = {rule.id for rule in catalogue.rules.values() if rule.pack in club_ids}
    gone.update([rule for rule in catalogue.rules if catalogue.with_needs([rule]) & gone])
    return [_without_rules(pack, gone) for pack in installed if pack.id not in club_ids]


def _without_rules(pack: Pack, gone: set[str]) -> Pack:
    def kept(rule: Rule) -> Rule:
        return rule.but(
            clashes=tuple(other for other in rule.clashes if other not in gone),
            warns={other: text for other, text in rule.warns.items() if other not in gone},
        )

    return replace(
        pack,
        rules={rule.id: kept(rule) for rule in pack.rules.values() if rule.id not in gone},
        changes=tuple(c for c in pack.changes if gone.isdisjoint((c.rule, c.if_rule))),
    )
