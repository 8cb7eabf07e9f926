"""A fight to the finish, in which rules written as data react."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from wyrdhouse import combat
from wyrdhouse.combat import OUT_OF_ACTION, State
from wyrdhouse.combat.turn import TURN, is_fight
from wyrdhouse.dice import Dice
from wyrdhouse.odds.language import script
from wyrdhouse.odds.language.bout import Bout
from wyrdhouse.odds.language.position import Contender, Position
from wyrdhouse.odds.language.script import Act
from wyrdhouse.odds.rounds import Winner

_GONE = State(0, OUT_OF_ACTION)


class BetweenRounds(NamedTuple):
    round: int
    """This is the place of the next round's script."""
    position: Position


class ReactingFight:
    """This is a `rounds.Course`. Where no rule acts, it gives the odds that a `Fight` gives."""

    def __init__(self, bout: Bout) -> None:
        self._bout = bout
        turns = script.sides_in_turn(bout)
        self._rounds = [each for active in turns for each in self._turn(active, opens=False)]
        first = next(self._turn(turns[0], opens=True))
        self._opening = [*script.before_the_first_turn(bout), *first]

    def _turn(self, active: tuple[int, ...], *, opens: bool) -> Iterator[list[Act]]:
        """Yield a script for each round of a turn. The last runs on to the end of the turn."""
        bout, steps = self._bout, self._bout.rules.steps(TURN)
        acts: list[Act] = [partial(script.begin_turn, active)]
        rounds_left, is_to_charge, is_fought = sum(map(is_fight, steps)), opens, not opens
        for step in steps:
            if is_to_charge and (script.CHARGES in step.tags or is_fight(step)):
                acts += script.a_charge(bout, frightens=True)
                is_to_charge = False
            acts += script.acts_of(bout, step, active, active if is_fought else active[1:])
            if is_fight(step):
                rounds_left, is_fought = rounds_left - 1, True
                if rounds_left:
                    yield acts
                    acts = []
        yield [*acts, script.end_turn]

    def open(self, dice: Dice) -> BetweenRounds | Winner:
        fighters = [combat.prepare(dice, who) for who in self._bout.fighters]
        position = script.position_of(fighters, [who.fresh for who in fighters], None)
        return self._after(0, script.play(dice, self._bout, position, self._opening))

    def go_on(self, dice: Dice, now: BetweenRounds) -> BetweenRounds | Winner:
        number, position = now
        return self._after(number, script.play(dice, self._bout, position, self._rounds[number]))

    def _after(self, number: int, position: Position) -> BetweenRounds | Winner:
        warriors = position.warriors
        first, second = (all(warriors[p].state.out for p in side) for side in self._bout.sides)
        if first or second:
            return Winner.NEITHER if first and second else Winner.SECOND if first else Winner.FIRST
        left = [Contender(w.base, _GONE, (), w.used) if w.state.out else w for w in warriors]
        return BetweenRounds((number + 1) % len(self._rounds), Position(tuple(left)))
