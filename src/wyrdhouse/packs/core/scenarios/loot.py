"""A warrior who went out of action loses the loot that a report leaves in his hands."""

from wyrdhouse.campaign.awards import LOOT_KEPT, Loot


@LOOT_KEPT.handler_at(-10)
def fallen_keep_nothing(loot: Loot, kept: int) -> int:
    """A group keeps it while any of its models is left to have been the carrier."""
    context, warrior = loot.context, loot.sheet.warrior
    if context.report.out_of_action(context.who(warrior.id)) < warrior.count:
        return kept
    context.do(f"{warrior.name} went out of action, and dropped the loot")
    return 0
