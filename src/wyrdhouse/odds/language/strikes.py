"""One round of attacks, or one turn of shooting, in which rules written as data react."""

from collections.abc import Sequence
from functools import partial

from wyrdhouse import combat
from wyrdhouse.combat import State, Weapon, terms
from wyrdhouse.dice import Dice
from wyrdhouse.odds.language import events, script
from wyrdhouse.odds.language.arena import Means
from wyrdhouse.odds.language.bout import Bout
from wyrdhouse.odds.language.position import Position
from wyrdhouse.odds.language.reacting import RuleArena
from wyrdhouse.odds.language.script import Act
from wyrdhouse.rules import Facts


def stance_after(dice: Dice, bout: Bout, start: Position, acts: tuple[Act, ...]) -> str:
    """Return how a script leaves the second warrior."""
    return script.play(dice, bout, start, acts).warriors[1].state.stance


def states_after(
    dice: Dice, bout: Bout, start: Position, acts: tuple[Act, ...]
) -> tuple[State, ...]:
    """Return how a script leaves each warrior once its round is over, even if it stopped early."""
    return tuple(map(combat.end_round, script.play(dice, bout, start, acts).states))


def one_sided_round(bout: Bout) -> tuple[Act, ...]:
    """Return a round in which the second warrior makes none of his usual attacks."""
    return (lambda arena: arena.mark(1, terms.DAZED.id), *script.a_round(bout))


def shooting(weapons: Sequence[Weapon], facts: Facts) -> Act:
    """Return the first warrior's shots, with the first of those weapons that can fire."""
    return partial(_shoot, [each.ref for each in weapons], frozenset(facts))


def _shoot(refs: Sequence[str], facts: frozenset[str], arena: RuleArena) -> None:
    if not (aimed := _aim(refs, facts, arena)):
        return
    means = Means(terms.SHOOTING.id, aimed.guns[:1])
    with_the_gun = means.occasion(1)._replace(weapons=means.weapons)
    if arena.fire(events.DECLARES_SHOT, 0, with_the_gun):
        return
    if arena.fire(events.ABOUT_TO_BE_SHOT, 1, Means().occasion(0)):
        return
    if aimed := _aim(refs, facts, arena):  # Those reactions may have changed either of them.
        shot = arena.dice.step(combat.shoot, aimed, arena.state(0), arena.state(1))
        arena.become(0, shot.shooter)
        arena.attacked(1, 0, shot.harm, shot.hits, 0, means)
        arena.fire(events.SHOOTS, 0, with_the_gun)


def _aim(refs: Sequence[str], facts: frozenset[str], arena: RuleArena) -> combat.Aim | None:
    shooter, own, target = arena.fighter(0), arena.state(0), (arena.fighter(1), arena.state(1))
    guns = (each for ref in refs for each in shooter.missiles if each.ref == ref)
    aims = (combat.aim(shooter, own, gun, *target, arena.gap or 0, facts) for gun in guns)
    return next(filter(None, aims), None)
