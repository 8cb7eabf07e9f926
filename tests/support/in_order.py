"""Dice that fall in a given order, whatever they are thrown for, and scenes to use them in."""

from collections import deque
from contextlib import contextmanager
from dataclasses import replace

from tests.support.battles import staged
from tests.support.post_game import PostGame
from tests.support.warbands import reikland
from wyrdhouse.battle.melee import make_contact
from wyrdhouse.campaign.language.events import HIRED, Occurrence
from wyrdhouse.campaign.sequences import play_step, settlement
from wyrdhouse.campaign.step_context import StepContext
from wyrdhouse.dice import Dice, Player
from wyrdhouse.rules import STEP


class InOrder(Dice, Player):
    """A number is the next face. A word is the id or the label of the next option to be picked.

    A question that lacks that option is answered as suggested. The whole script must be used.
    """

    def __init__(self, *script):
        self._faces = deque(each for each in script if isinstance(each, int))
        self._words = deque(each for each in script if isinstance(each, str))

    def throw(self, roll, why):
        assert len(self._faces) >= roll.count, f"no dice are left for {why.text}"
        return tuple(self._faces.popleft() for _ in range(roll.count))

    def answer(self, question):
        for option in getattr(question, "options", ()) if self._words else ():
            if self._words[0] in (option.id, option.label):
                self._words.popleft()
                return option.id if isinstance(question.suggest(), str) else [option.id]
        return question.suggest()

    def __enter__(self):
        return self

    def __exit__(self, kind, error, traceback):
        assert error or not (self._faces or self._words), f"unused: {self._faces}, {self._words}"


@contextmanager
def scene(own, *script, enemy=None, fighting=False, **at):
    """a1 stands at (10, 10). b1 is 4" from him, or has just been charged by him."""
    with InOrder(*script) as dice:
        places = {"a1": (10, 10), "b1": (11 if fighting else 15, 10)} | at
        battle = staged(own, enemy or reikland(), dice=dice, player=dice, **places)
        if fighting:
            make_contact(battle, battle.models["a1"], battle.models["b1"])
        yield battle, battle.models["a1"], battle.models["b1"]


class Aftermath(PostGame):
    def then(self, step, *script, side="a"):
        with InOrder(*script) as dice:
            inputs = self.inputs = replace(self.inputs, warband=side)
            self._enter(play_step(self.rules.get(STEP, step), inputs, dice, dice))
        return self

    def then_settle(self, *script):
        """The oldest open offer."""
        step, inputs = settlement(self.inputs, self.inputs.offers[0])
        with InOrder(*script) as dice:
            self._enter(play_step(step, inputs, dice, dice))
        return self

    def hired(self, warrior_id, *script):
        """Let his rules react as if he had just been hired."""
        with InOrder(*script) as dice:
            context = StepContext(self.inputs, dice, dice)
            Occurrence(context, HIRED).comes_to(warrior_id)
        self.inputs = replace(self.inputs, rosters={**self.inputs.rosters, "a": context.roster})
        return self

    def models(self, type_id):
        return sum(each.count for each in self.a.warriors if each.type == type_id)


def holds(model, condition):
    return f"has.{condition}" in model.facts
