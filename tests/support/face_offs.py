"""Two small warbands of any lists, face to face on open ground, with scripted dice."""

from contextlib import contextmanager

from tests.support.battles import staged
from tests.support.warbands import warband
from wyrdhouse.battle.melee import fight
from wyrdhouse.battle.terms import HIDDEN
from wyrdhouse.battle.triggers import HAS_MOVED
from wyrdhouse.combat.fighter import BOOSTED
from wyrdhouse.dice import Scripted
from wyrdhouse.packs.core.magic.casting import attempt_spell
from wyrdhouse.warband.traits import SPELL

TOUCHING = {"b1": (11, 10)}


class Lenient(Scripted):
    """A question with no scripted answer takes the suggestion. Every die must be scripted."""

    def answer(self, question):
        is_scripted = self._script.get(question.why.topic.replace("-", "_"))
        return super().answer(question) if is_scripted else question.suggest()


@contextmanager
def face_off(ours, theirs=("reikland", "reikland-warrior"), at=(), gold=0, **script):
    """Each side is a list and its warriors. Unless `at` says, a1 is at (10, 10), b1 at (15, 10)."""
    with Lenient(**script) as dice:
        places = {"a1": (10, 10), "b1": (15, 10)} | dict(at)
        bands = warband(*ours, gold=gold), warband(*theirs)
        battle = staged(*bands, dice=dice, player=dice, **places)
        for model in battle.models.present:
            for enemy in battle.models.enemies(model):
                if battle.table.touching(model, enemy):
                    battle.models.engage(model, enemy)
        yield battle


def happens(battle, trigger, model="a1", *others):
    """The event comes to that model, who is returned."""
    battle.fire(trigger, battle.models[model], *(battle.models[each] for each in others))
    return battle.models[model]


def casts(battle, spell, target=None, caster="a1"):
    """He tries the spell, wherever its target stands."""
    aimed_at = battle.models[target] if target else None
    return attempt_spell(battle, battle.models[caster], battle.rules.get(SPELL, spell), aimed_at)


def round_of(battle):
    """Fight one round, and return each model's state."""
    fight(battle)
    return {model.id: model.state.stance for model in battle.models.values()}


def is_spotted(ours, inches, **script):
    """Whether an enemy of I3 finds a1, who hides in the open so many inches from him."""
    with face_off(ours, at={"b1": (11 + inches, 10)}, **script) as battle:
        battle.give(battle.models["a1"], BOOSTED, boosts={"hides-in-the-open": 1})
        battle.models["a1"].mark(HIDDEN)
        battle.fire(HAS_MOVED, battle.models["b1"], "walk")
    return not battle.models["a1"].hidden
