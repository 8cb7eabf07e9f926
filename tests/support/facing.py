"""A few warriors of any list, face to face with some of another, under scripted dice."""

from contextlib import contextmanager

from tests.support.battles import OPEN_GROUND, order, staged
from tests.support.warbands import warband
from wyrdhouse.battle import triggers
from wyrdhouse.battle.harm import MEANS, fire_attacked
from wyrdhouse.dice import Scripted

REIKLANDERS = ("reikland", "2 reikland-warrior")
TOUCHING = {"b1": (11, 10)}


@contextmanager
def facing(
    ours, theirs=REIKLANDERS, *, table=OPEN_GROUND, at=(), rules=None, answers=False, **script
):
    """Each side is a list's id and its warriors. a1 is at (10, 10), and b1 4" from him.

    Every choice is the one suggested, unless the script `answers`. Enemies who touch are fighting.
    """
    bands = warband(*ours, rules=rules), warband(*theirs, rules=rules)
    with Scripted(**script) as dice:
        places = {"a1": (10, 10), "b1": (15, 10)} | dict(at)
        player = dice if answers else None
        battle = staged(*bands, dice=dice, player=player, table=table, **places)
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


def fire_for_all(battle, trigger):
    battle.fire_for_warbands(trigger, battle.models.present)
    for model in battle.models.present:
        battle.fire(trigger, model)


def begin(battle):
    fire_for_all(battle, triggers.BATTLE_BEGINS)


def shoot(battle, model, target):
    order(battle, model, f"shoot:{battle.models[model].fighter.missiles[0].index}@{target}")


def has(battle, model, trait):
    return f"has.{trait}" in battle.models[model].facts


def sheet(list_id, warrior):
    return warband(list_id, warrior).sheets[0]
