"""Any two warbands, face to face on open ground."""

from contextlib import contextmanager

from tests.support.battles import staged
from tests.support.warbands import warband
from wyrdhouse.dice import Scripted
from wyrdhouse.rules import Stat


@contextmanager
def encounter(own, enemy=None, *, at=(), asks=False, **script):
    """a1 stands at (10, 10) and b1 4" from him, unless `at` moves them or places others.

    Those who touch are fighting. With `asks`, the script answers the players' questions too.
    """
    enemy = enemy or warband("reikland", "3 reikland-warrior")
    with Scripted(**script) as dice:
        places = {"a1": (10, 10), "b1": (15, 10)} | dict(at)
        battle = staged(own, enemy, dice=dice, player=dice if asks else None, **places)
        for model in battle.models.present:
            for foe in battle.models.enemies(model):
                if battle.table.touching(model, foe):
                    battle.models.engage(model, foe)
        yield battle


def holders(battle, condition):
    """The ids of the models who have that condition."""
    return [each.id for each in battle.models.values() if each.held(f"condition.{condition}")]


def value(model, stat):
    return model.value(Stat(stat, ""))
