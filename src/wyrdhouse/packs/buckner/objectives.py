"""What a simulated battle must report for this pack's awards. At a real table, players do."""

from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.triggers import SIDE_FINISHES, SideEvent
from wyrdhouse.packs.core.scenarios.battlefield import inside, loose_markers
from wyrdhouse.packs.core.scenarios.occupy import contested
from wyrdhouse.packs.core.scenarios.wyrdstone_hunt import SHARD
from wyrdhouse.warband.terms import HERO
from wyrdhouse.warband.training import gains_experience


@SIDE_FINISHES.handler
def count_loose_wyrdstone(event: SideEvent[Game]) -> None:
    battle, side = event.game, event.side
    is_victor = battle.progress.winners == (side.id,)
    if is_victor and isinstance(battle, Battle) and (shards := len(loose_markers(battle, SHARD))):
        battle.note("loose-wyrdstone", side, amount=shards)
        battle.say("loot", f"{side.name} gather the wyrdstone left on the table: {shards}.")


@SIDE_FINISHES.handler
def report_occupiers(event: SideEvent[Game]) -> None:
    """One Hero or group for each building, a Hero for choice."""
    battle, named = event.game, set[str]()
    if not isinstance(battle, Battle):
        return
    for site in contested(battle):
        own = (m for m in inside(battle, site) if m.warband == event.side.id and not m.guest)
        able = [m for m in own if m.warrior not in named and gains_experience(m.fighter.sheet)]
        if model := max(able, key=lambda each: HERO.id in each.facts, default=None):
            named.add(model.warrior)
            battle.note("occupying", model)
            battle.say("objectives", f"{model.name} occupies the {site.name}.", model)
