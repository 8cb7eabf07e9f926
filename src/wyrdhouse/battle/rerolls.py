"""Dice that let a warrior spend something to throw a roll of his own again."""

from collections.abc import Callable, Container, Iterator, Mapping
from itertools import product
from typing import NamedTuple, get_args

from wyrdhouse.battle.game import Game
from wyrdhouse.battle.model import Model
from wyrdhouse.battle.pools import Pool, has_spent, may_spend, points_left, pools_of, spend
from wyrdhouse.combat.blow import IMPOSSIBLE, RollLabels
from wyrdhouse.combat.checks import TEST
from wyrdhouse.combat.fighter import NOTHING
from wyrdhouse.combat.roll_kinds import RollKind, may_reroll
from wyrdhouse.dice import D6, Dice, Option, Roll, RollLabel, Table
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

    @property
    def success(self) -> Faces:
        """Return the lowest faces that succeed, or none if no throw can."""
        throws = product(range(1, self.roll.sides + 1), repeat=self.roll.count)
        return next((each for each in throws if self.roll.total(each) in self.scores), ())


SECOND_CHANCE = Hook[Failure, Faces | None](
    "second-chance", "The dice that he keeps of a failed roll, if he throws the others again"
)

_WORTH_A_REROLL = 0.5
_MOST_THROWS = 6**4
"""The chance of a re-roll is worked out only for dice that fall in no more ways than this."""

_KINDS: Mapping[str, RollKind] = {
    **{kind: kind for kind in get_args(RollKind)},
    **dict.fromkeys(("dodge", "first-hit-save", "ward", "regeneration", "stun-save"), "save"),
    "is-critical": "critical",
}
"""This gives the kind of a roll by its topic."""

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


def distance_dice(game: Game, model: Model) -> Dice:
    """Return the dice for how far he moves."""
    return _DistanceDice(game, model) if has_rerolls(game, model) else game.dice_of(model)


def attack_dice(game: Game, by: Model | None, on: Model, source: str = "") -> Dice:
    """Return the attacker's dice, with which the defender's parry and saves are thrown too.

    `source` names hits that are no weapon's, such as those of a spell or a fall.
    """
    dice = game.dice_of(by or on)
    if not (_has_second_chance(game, on) or (by and _has_second_chance(game, by))):
        return dice
    whys = RollLabels.between(source or (by or on).fighter.name, on.fighter.name)
    foe = None if by is on else by
    owners = dict.fromkeys(whys.attackers, foe) | dict.fromkeys(whys.defenders, on)
    return _RerollingDice(game, dice, lambda why: by if why.topic == "misfire" else owners.get(why))


def has_rerolls(game: Game, model: Model) -> bool:
    """Tell whether some pool has a re-roll left for him."""
    return bool(_open_pools(game, model))


def throw_for_a_rule(
    game: Game, model: Model, roll: Roll, why: RollLabel, need: int | None
) -> Faces:
    """Throw the dice of the verb `roll`. Unless they score a `need`, he may re-roll them."""
    dice = game.dice_of(model)
    faces = dice.throw(roll, why)
    if need is not None and roll.total(faces) >= need:
        return faces
    if need is None or roll.sides**roll.count > _MOST_THROWS:
        kept = _reconsider(game, model, why, faces, "rule")
    else:
        scores = range(need, roll.totals()[-1] + 1)
        kept = _spend_a_point(Failure(game, model, why, faces, scores, roll), "rule")
    return _thrown_again(dice, roll, why, faces, kept)


def _has_second_chance(game: Game, model: Model) -> bool:
    return bool(model.effective.handlers(SECOND_CHANCE.id) or _open_pools(game, model))


def _open_pools(game: Game, model: Model) -> list[Pool]:
    pools = (p for p in pools_of(model.fighter) if p.rerolls and may_spend(game, model, p))
    return [pool for pool in pools if not (pool.once_a_turn and has_spent(game, model, pool))]


def _pools_for(game: Game, model: Model, why: RollLabel, kind: RollKind | None) -> Iterator[Pool]:
    """Yield the pools that may re-roll a roll of that kind, or else of the kind of its topic."""
    test = None if kind else game.rules.find(TEST, why.topic)
    kind = kind or ("test" if test else _KINDS.get(why.topic, "rule"))
    if may_reroll(model.effective, kind, test.facts if test else NOTHING):
        yield from (pool for pool in _open_pools(game, model) if kind in (pool.only or [kind]))


def _takes(
    game: Game, model: Model, pool: Pool, result: str, odds: str = "", usual: bool = False
) -> bool:
    """Offer him a pool's re-roll, and spend the point if he takes it."""
    left = points_left(game, model.side, pool, model)
    deed = "Make it succeed" if pool.succeeds else "Re-roll"
    text = f"{result}. {deed} with {pool.name}? ({odds}{left} left)"
    if is_taken := game.confirm(model.side, RollLabel(f"{pool.id}/{model.id}", text), model, usual):
        spend(game, model, pool)
    return is_taken


def _shown(faces: Faces) -> str:
    return " and ".join(map(str, faces))


def _spend_a_point(
    failure: Failure, kind: RollKind | None = None, *, has_degrees: bool = False
) -> Faces | None:
    """Offer him each pool's re-roll, and return the dice that he keeps if he takes one.

    A roll that `has_degrees` has not failed, but its `scores` would be better.
    """
    game, model, why = failure.game, failure.model, failure.why
    verb, aim = ("showed", "do better") if has_degrees else ("failed on", "succeed")
    result = f"{why.text}. It {verb} {_shown(failure.faces)}"
    for pool in _pools_for(game, model, why, kind):
        if pool.succeeds:
            if not has_degrees and failure.success and _takes(game, model, pool, result, "", True):
                return failure.success
            continue
        kept = failure.all_but_the_worst if pool.rerolls == "die" else ()
        chance = failure.chance(kept)
        usual = _is_worth_it(failure, pool, chance)
        if chance and _takes(game, model, pool, result, f"{chance:.0%} to {aim}, ", usual):
            return kept
    return None


def _reconsider(
    game: Game, model: Model, why: RollLabel, faces: Faces, kind: RollKind
) -> Faces | None:
    """Offer re-rolls where only his player knows which score he wants. By default he keeps it."""
    result = f"{why.text}. It showed {_shown(faces)}"
    for pool in _pools_for(game, model, why, kind):
        if not pool.succeeds and _takes(game, model, pool, result):
            if pool.rerolls != "die":
                return ()
            options = [Option(str(f), f"The {f}", faces.index(f)) for f in sorted(set(faces))]
            place = game.choose(model.side, model.why("which-die", "which die?"), options, model)
            return faces[:place] + faces[place + 1 :]
    return None


def _thrown_again(
    dice: Dice, roll: Roll, why: RollLabel, faces: Faces, kept: Faces | None
) -> Faces:
    """Return the faces that stand. The dice that he keeps stay in their places, as a D66 needs."""
    if kept is None:
        return faces
    if len(kept) == roll.count:
        return kept
    fresh = dice.throw(roll.rest(kept), RollLabel(why.key, f"{why.text}, re-rolled"))
    return fresh + kept if roll.as_digits and kept != faces[: len(kept)] else kept + fresh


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
        kept = _spend_a_point(failure) if kept is None else kept
        return _thrown_again(self, roll, why, faces, kept)

    def roll(self, roll: Roll, why: RollLabel) -> int:
        if _KINDS.get(why.topic) == "wounds":
            return self._seeking(roll, why, lambda score: score)
        return super().roll(roll, why)

    def score_on(self, table: Table[object], why: RollLabel, modifier: int = 0) -> int:
        return self._seeking(table.roll, why, lambda score: table.read(score + modifier)) + modifier

    def _seeking(self, roll: Roll, why: RollLabel, result: Callable[[int], object]) -> int:
        """Roll, and let him re-roll if a higher score would have another result."""
        model = self._owner(why)
        if model is None or not 1 < roll.sides**roll.count <= _MOST_THROWS:
            return super().roll(roll, why)
        faces = self.throw(roll, why)
        score = roll.total(faces)
        better = [each for each in roll.totals() if each > score and result(each) != result(score)]
        failure = Failure(self._game, model, why, faces, better, roll)
        kept = _spend_a_point(failure, has_degrees=True)
        return roll.total(_thrown_again(self, roll, why, faces, kept))


class _DistanceDice(Dice):
    def __init__(self, game: Game, model: Model) -> None:
        self._game, self._model = game, model

    def throw(self, roll: Roll, why: RollLabel) -> Faces:
        dice = self._game.dice_of(self._model)
        faces = dice.throw(roll, why)
        kept = _reconsider(self._game, self._model, why, faces, "distance") if faces else None
        return _thrown_again(dice, roll, why, faces, kept)
