"""Dice that let a warrior spend something to throw a failed roll of his own again."""

from collections.abc import Callable, Container
from typing import NamedTuple

from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.pools import Pool, has_spent, may_spend, points_left, pools_of, spend
from wyrdhouse.combat.blow import IMPOSSIBLE, RollLabels
from wyrdhouse.combat.checks import TEST
from wyrdhouse.dice import D6, Dice, Roll, RollLabel
from wyrdhouse.rules import Hook
from wyrdhouse.warband.terms import HENCHMAN, HERO

Faces = tuple[int, ...]


class Failure(NamedTuple):
    """A roll has missed its `scores`, and has not been re-rolled."""

    game: Game
    model: Model
    why: RollLabel
    faces: Faces
    scores: Container[int]
    roll: Roll = D6

    def chance(self, kept: Faces) -> float:
        """Return the chance of success, if he keeps those dice and throws the others again."""
        return self.roll.chance(self.scores, kept)

    @property
    def all_but_the_worst(self) -> Faces:
        return self.roll.all_but_the_worst(self.faces, self.scores)


SECOND_CHANCE = Hook[Failure, Faces | None](
    "second-chance", "The dice that he keeps of a failed roll, if he throws the others again"
)

_WORTH_A_REROLL = 0.5

REROLL = "reroll"
"""A question with this topic offers a re-roll. If nobody answers it, the roll stands."""


def offer_reroll(game: Game, model: Model, result: str) -> bool:
    """Return whether his player chooses to throw again. By default he keeps the result."""
    why = RollLabel(f"{REROLL}/{model.id}", f"{model.name}: {result}. Re-roll it?")
    return game.confirm(model.side, why, model, usual=False)


def own_dice(game: Game, model: Model) -> Dice:
    """Return the dice for rolls that are all his own, such as a test."""
    dice = game.dice_of(model)
    return _RerollingDice(game, dice, lambda _: model) if _has_second_chance(game, model) else dice


def attack_dice(game: Game, by: Model, on: Model) -> Dice:
    """Return the attacker's dice, with which the defender's parry and saves are thrown too."""
    dice = game.dice_of(by)
    if not (_has_second_chance(game, by) or _has_second_chance(game, on)):
        return dice
    whys = RollLabels.between(by.fighter.name, on.fighter.name)
    owners = dict.fromkeys(whys.attackers, by) | dict.fromkeys(whys.defenders, on)
    return _RerollingDice(game, dice, owners.get)


def _has_second_chance(game: Game, model: Model) -> bool:
    return bool(model.effective.handlers(SECOND_CHANCE.id) or _open_pools(game, model))


def _open_pools(game: Game, model: Model) -> list[Pool]:
    pools = (p for p in pools_of(model.fighter) if p.rerolls and may_spend(game, model, p))
    return [pool for pool in pools if not (pool.once_a_turn and has_spent(game, model, pool))]


def _spend_a_point(failure: Failure) -> Faces | None:
    """Offer him each pool's re-roll, and return the dice that he keeps if he takes one."""
    game, model, topic = failure.game, failure.model, failure.why.topic
    kind = "test" if game.rules.find(TEST, topic) else topic
    for pool in _open_pools(game, model):
        kept = failure.all_but_the_worst if pool.rerolls == "die" else ()
        chance = failure.chance(kept)
        if not chance or (pool.only and kind not in pool.only):
            continue
        thrown = " and ".join(map(str, failure.faces))
        left = points_left(game, model.side, pool, model)
        offer = f"Re-roll with {pool.name}? ({chance:.0%} to succeed, {left} left)"
        why = RollLabel(
            f"{pool.id}/{model.id}", f"{failure.why.text}. It failed on {thrown}. {offer}"
        )
        if game.confirm(model.side, why, model, usual=_is_worth_it(failure, pool, chance)):
            spend(game, model, pool)
            return kept
    return None


def _is_worth_it(failure: Failure, pool: Pool, chance: float) -> bool:
    """By default a re-roll must be likely to work, and a warband keeps its own for its Heroes."""
    is_theirs = pool.of or pool.open_to.required or HENCHMAN.id not in failure.model.facts
    return chance >= _WORTH_A_REROLL and bool(is_theirs or not _has_heroes(failure))


def _has_heroes(failure: Failure) -> bool:
    return any(HERO.id in each.facts for each in failure.game.models.friends(failure.model))


class _RerollingDice(Dice):
    def __init__(self, game: Game, dice: Dice, owner: Callable[[RollLabel], Model | None]) -> None:
        self._game, self._dice, self._owner = game, dice, owner

    def throw(self, roll: Roll, why: RollLabel) -> Faces:
        return self._dice.throw(roll, why)

    def test(self, need: int, why: RollLabel) -> bool:
        if not 1 < need < IMPOSSIBLE:
            return need <= 1
        face, scores = self.d6(why), range(need, IMPOSSIBLE)
        return face in scores or sum(self.second_chance((face,), scores, why)) in scores

    def second_chance(
        self, faces: Faces, scores: Container[int], why: RollLabel, roll: Roll = D6
    ) -> Faces:
        if (model := self._owner(why)) is None:
            return faces
        failure = Failure(self._game, model, why, faces, scores, roll)
        kept = self._game.apply(SECOND_CHANCE, model, failure, None)
        if kept is None and (kept := _spend_a_point(failure)) is None:
            return faces
        again = RollLabel(why.key, f"{why.text}, re-rolled")
        return kept + self.throw(roll.rest(kept), again)
