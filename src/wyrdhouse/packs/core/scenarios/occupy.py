"""Occupy."""

from collections import Counter

from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.table import Building
from wyrdhouse.battle.triggers import SIDE_MUSTERS, TIME_IS_UP, SideEvent
from wyrdhouse.battle.view import OBJECTIVES, Objective
from wyrdhouse.dice import Option, Roll, RollLabel
from wyrdhouse.packs.core.scenarios.battlefield import floor_of, inside, sites

_COUNT = "objective-buildings"


@SIDE_MUSTERS.handler
def roll_objectives(event: SideEvent[Game]) -> None:
    game = event.game
    if _COUNT not in game.progress.counts:
        count = game.dice.roll(Roll(1, 3), RollLabel("objectives", "Buildings to occupy: D3+2")) + 2
        game.progress.counts[_COUNT] = count
        game.say("objectives", f"The {count} buildings nearest the centre are to be occupied.")


def contested(battle: Battle) -> tuple[Building, ...]:
    return sites(battle.table)[: battle.progress.counts.get(_COUNT, 0)]


def holder(battle: Battle, site: Building) -> str | None:
    """The side with a standing model inside, and no enemy there in any state."""
    models = inside(battle, site)
    if len({model.side for model in models}) == 1 and any(model.standing for model in models):
        return models[0].side
    return None


@TIME_IS_UP.handler
def count_buildings(event: SideEvent[Game]) -> None:
    game = event.game
    if not isinstance(game, Battle):
        options = [Option(side.id, side.name, [side.id]) for side in game.sides.values()]
        why = RollLabel("occupied", "Who holds the most buildings?")
        winners = game.choose(event.side.id, why, [Option("draw", "Nobody", []), *options])
        game.decide(winners, _verdict(game, winners))
        return
    held = Counter[str]()
    for site in contested(game):
        side = holder(game, site)
        held.update([side] if side else [])
        who = f"{game.sides[side].name} hold" if side else "Nobody holds"
        game.say("objectives", f"{who} the {site.name}.")
    best = [side for side in held if held[side] == max(held.values())]
    winners = best if len(best) == 1 else []
    game.decide(winners, _verdict(game, winners))


def _verdict(game: Game, winners: list[str]) -> str:
    if not winners:
        return "Nobody holds the most buildings: a draw."
    return f"{game.sides[winners[0]].name} hold the most buildings, and win."


@OBJECTIVES.handler
def objectives(event: SideEvent[Battle], found: tuple[Objective, ...]) -> tuple[Objective, ...]:
    table = event.game.table
    holds = (
        Objective(f"The {site.name}", "hold", floor_of(table, site)[:1], 0, site, decisive=True)
        for site in contested(event.game)
    )
    return (*found, *holds)
