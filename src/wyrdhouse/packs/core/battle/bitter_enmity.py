"""Hatred of particular enemies."""

from wyrdhouse.combat.plan import PAIRING_FACTS, Opponents
from wyrdhouse.combat.terms import HATING


@PAIRING_FACTS.handler
def bear_grudge(pairing: Opponents, facts: frozenset[str]) -> frozenset[str]:
    enemy = pairing.enemy.fighter.sheet
    roster = enemy.band.roster
    names = (
        f"warrior:{roster.id}/{enemy.warrior.id}",
        f"warband:{roster.id}",
        f"list:{roster.list}",
    )
    grudges = pairing.own.fighter.sheet.warrior.traits
    is_hated = any(held.ref == "injury.bitter-enmity" and held.about in names for held in grudges)
    return facts | {HATING.id} if is_hated else facts
