"""Settling an order among the warbands with dice."""

from collections.abc import Mapping, Sequence

from wyrdhouse.battle.game import Game
from wyrdhouse.dice import D6, Roll, RollLabel
from wyrdhouse.rules import Flag

ROLL_OFF_REROLL = Flag(
    "roll-off-reroll", "His warband re-rolls a lost roll-off for deployment or for the first turn"
)


def roll_off(
    game: Game,
    topic: str,
    text: str,
    sides: Sequence[str] | None = None,
    bonus: Mapping[str, int] | None = None,
    roll: Roll = D6,
    *,
    may_reroll: bool = False,
) -> list[str]:
    """Return the sides in the order of their rolls, highest first. Those that tie roll again."""
    among = list(game.sides if sides is None else sides)
    if len(among) < 2:
        return among
    labels = {
        side: RollLabel(f"{topic}/{side}", f"{game.sides[side].name}: {text}") for side in among
    }

    def score(side: str) -> int:
        return game.seats[side].dice.roll(roll, labels[side]) + (bonus or {}).get(side, 0)

    scores = {side: score(side) for side in among}
    for side in among if may_reroll else ():
        has_lost = scores[side] < max(scores.values())
        if has_lost and any(model.value(ROLL_OFF_REROLL) for model in game.models.members(side)):
            scores[side] = score(side)
    ranks = ([s for s in among if scores[s] == each] for each in sorted({*scores.values()})[::-1])
    return [side for tied in ranks for side in roll_off(game, topic, text, tied, bonus, roll)]
