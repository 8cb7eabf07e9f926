"""A caster who knows one spell, on open ground."""

from contextlib import contextmanager

from tests.support.battles import order, run, staged
from tests.support.warbands import warband
from wyrdhouse.battle.turns import advance, close_round
from wyrdhouse.dice import Scripted


@contextmanager
def casting(spell, *, caster="necromancer", friends=(), enemies=(), rules=None, at=(), **script):
    """a1 stands at (10, 10), and b1 4" from him, unless `at` moves them or places others.

    The casting roll is a double 6, and every choice is the one suggested.
    """
    written = f"{caster}{',' if ':' in caster else ':'} spell.{spell}"
    own = warband("undead", written, *friends, rules=rules)
    other = warband("reikland", *(enemies or ["3 reikland-warrior"]), rules=rules)
    table = {"table": script.pop("table")} if "table" in script else {}
    with Scripted(**{"cast": [6, 6]} | script) as dice:
        places = {"a1": (10, 10), "b1": (15, 10)} | dict(at)
        battle = staged(own, other, dice=dice, **table, **places)
        for model in battle.models.present:
            for enemy in battle.models.enemies(model):
                if battle.table.touching(model, enemy):
                    battle.models.engage(model, enemy)
        yield battle


def cast(battle, target=None):
    """Order a1 to cast his spell. Gives the target, or else himself."""
    spell = battle.models["a1"].fighter.sheet.warrior.traits[-1].ref.removeprefix("spell.")
    order(battle, "a1", f"cast:{spell}@{target}" if target else f"cast:{spell}")
    return battle.models[target or "a1"]


def next_turn(battle, times=1):
    """End the turn with no blow struck, and run the next as far as its shooting phase."""
    for _ in range(times):
        close_round(battle)
        battle.progress.step = "end-of-turn"
        advance(battle)
        run(battle, "recovery", "start-of-turn", "start-of-shooting")
