"""In Chance Encounter, the warbands meet as they carry wyrdstone home."""

from wyrdhouse.battle.battle import Battle
from wyrdhouse.battle.game import Game
from wyrdhouse.battle.space import Zone
from wyrdhouse.battle.table import Point, Tabletop
from wyrdhouse.battle.triggers import SIDE_MUSTERS, SideEvent
from wyrdhouse.dice import D3, Option, RollLabel
from wyrdhouse.packs.core.battle.pre_battle import choose_to_deploy, roll_for_first_turn
from wyrdhouse.packs.core.scenarios.battlefield import clear_of, deploy_in

QUARTERS = ("north-west", "north-east", "south-east", "south-west")
CLEARANCE = 14


@SIDE_MUSTERS.handler
def roll_starting_shards(event: SideEvent[Game]) -> None:
    game, side = event.game, event.side
    why = RollLabel(f"shards/{side.id}", f"{side.name}: shards carried")
    shards = game.seats[side.id].dice.roll(D3, why)
    game.note("starting-wyrdstone", side, amount=shards)
    game.say("counters", f"{side.name} are carrying wyrdstone home: {shards}.")


def set_up(battle: Battle) -> None:
    order = choose_to_deploy(battle)
    why = RollLabel("quarter", f"{battle.sides[order[0]].name}: which quarter of the table?")
    options = [Option(name, name.capitalize(), index) for index, name in enumerate(QUARTERS)]
    first = battle.choose(order[0], why, options)
    for number, side in enumerate(order):
        name = QUARTERS[(first + (0, 2, 1, 3)[number % 4]) % 4]
        battle.sides[side].edge = name.partition("-")[0]
        quarter = _quarter(name)
        apart = clear_of(battle.models.present, CLEARANCE, quarter.text, quarter)
        deploy_in(battle, side, apart, quarter)
    roll_for_first_turn(battle, {side: _leaders_initiative(battle, side) for side in battle.sides})


def _quarter(name: str) -> Zone:
    def holds(table: Tabletop, at: Point) -> bool:
        centre = table.board.centre
        return (at.y <= centre.y, at.x <= centre.x) == ("north" in name, "west" in name)

    return Zone(f"in the {name} quarter", holds)


def _leaders_initiative(game: Game, side: str) -> int:
    leader = game.bands.leader(side)
    return leader.fighter.sheet.profile.I if leader else 0
