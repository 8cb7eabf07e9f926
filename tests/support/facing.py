"""A few warriors of any list, face to face with some of another, under scripted dice."""

from contextlib import contextmanager

from tests.support.battles import OPEN_GROUND, staged
from tests.support.warbands import warband
from wyrdhouse.battle.harm import MEANS, fire_attacked
from wyrdhouse.dice import Scripted

REIKLANDERS = ("reikland", "2 reikland-warrior")


@contextmanager
def facing(ours, theirs=REIKLANDERS, *, table=OPEN_GROUND, at=(), rules=None, **script):
    """Each side is a list's id and its warriors. a1 is at (10, 10), and b1 4" from him.

    Every choice is the one suggested, and enemies who touch are fighting.
    """
    bands = warband(*ours, rules=rules), warband(*theirs, rules=rules)
    with Scripted(**script) as dice:
        places = {"a1": (10, 10), "b1": (15, 10)} | dict(at)
        battle = staged(*bands, dice=dice, table=table, **places)
        for model in battle.models.present:
            for enemy in battle.models.enemies(model):
                if battle.table.touching(model, enemy):
                    battle.models.engage(model, enemy)
        yield battle


def has_hit(battle, hits=1, by="a1", on="b1"):
    """Let the rules react to so many hits in close combat, which did no harm of themselves."""
    victim = battle.models[on]
    MEANS.set(victim, "melee")
    fire_attacked(battle, victim, battle.models[by], hits)
    return victim
