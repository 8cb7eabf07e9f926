"""A few warriors of any list in a staged battle, with scripted dice."""

from contextlib import contextmanager

from tests.support.battles import staged
from tests.support.warbands import warband
from wyrdhouse.combat.hands import FIST
from wyrdhouse.combat.plan import plan_attack
from wyrdhouse.dice import Scripted

THREE_MEN = ("reikland", "3 reikland-warrior")


@contextmanager
def skirmish(ours, theirs=THREE_MEN, *, at=(), asks=False, **script):
    """Each side is a list's id and its warriors. a1 is at (10, 10), and b1 4" from him.

    Every choice is the one suggested, unless with `asks` the script answers those too.
    """
    with Scripted(**script) as dice:
        places = {"a1": (10, 10), "b1": (15, 10)} | dict(at)
        bands = warband(*ours), warband(*theirs)
        yield staged(*bands, dice=dice, player=dice if asks else None, **places)


def blow(battle, by="a1", on="b1"):
    """The plan of an attack with his main weapon."""
    own, enemy = battle.models[by].effective, battle.models[on].effective
    return plan_attack(own, next(iter(own.grip.weapons), FIST), enemy, frozenset({"melee"}))


def shot(battle, by="a1", on="b1"):
    """The plan of a shot with his first missile weapon, at short range and in the open."""
    own, enemy = battle.models[by], battle.models[on]
    weapon = own.fighter.missiles[0]
    return plan_attack(own.effective, weapon, enemy.effective, frozenset({"shooting"}))


def profile(model, *names):
    return [model.characteristic(name) for name in names]
