"""Notes the facts at the end of a battle for which this pack gives awards."""

from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.scenarios import awards_of
from wyrdhouse.battle.triggers import SIDE_FINISHES, SideEvent
from wyrdhouse.packs.core.scenarios.battlefield import inside, loose_markers
from wyrdhouse.packs.core.scenarios.occupy import contested
from wyrdhouse.packs.core.scenarios.wyrdstone_hunt import SHARD
from wyrdhouse.warband.terms import HERO
from wyrdhouse.warband.training import gains_experience


@SIDE_FINISHES.handler
def count_loose_wyrdstone(event: SideEvent[Game]) -> None:
    game, side = event.game, event.side

    def count(battle: Battle) -> None:
        if shards := len(loose_markers(battle, SHARD)):
            battle.note("loose-wyrdstone", side, amount=shards)
            battle.say("loot", f"{side.name} gather the wyrdstone left on the table: {shards}.")

    has_loot = any(award.carried for award in awards_of(game.rules, game.progress.scenario))
    if has_loot and game.progress.winners == (side.id,):
        game.space.carry_out(None, f"{side.name}: report the counters left on the table.", count)


@SIDE_FINISHES.handler
def report_occupiers(event: SideEvent[Game]) -> None:
    text = f"{event.side.name}: report one Hero or group inside each objective."
    event.game.space.carry_out(None, text, lambda battle: _note_occupiers(battle, event.side.id))


def _note_occupiers(battle: Battle, side: str) -> None:
    """Name one Hero or group for each building, and prefer a Hero."""
    named = set[str]()
    for site in contested(battle):
        own = (m for m in inside(battle, site) if m.warband == side and not m.guest)
        able = [m for m in own if m.warrior not in named and gains_experience(m.fighter.sheet)]
        if model := max(able, key=lambda each: HERO.id in each.facts, default=None):
            named.add(model.warrior)
            battle.note("occupying", model)
            battle.say("objectives", f"{model.name} occupies the {site.name}.", model)
