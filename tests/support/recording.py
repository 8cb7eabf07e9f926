"""A simulated battle that writes down what its players would see, for `replaying` to follow.

Its code runs in one of two roles. Steps and reactions are the *rules'*: a tracker must run them
too, so only their dice and choices are kept. Orders, moves and the triggers that a `reminder`
entry lists are the *players'*: what comes of those is kept, to be tapped in.
"""

import sys
from collections import Counter
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple
from unittest.mock import patch

from wyrdhouse.app.packs import vocabulary
from wyrdhouse.battle import harm, melee, triggers
from wyrdhouse.battle.aura_range import open_auras
from wyrdhouse.battle.measured_space import MeasuredSpace
from wyrdhouse.battle.models import Models
from wyrdhouse.battle.progress import Seat
from wyrdhouse.battle.real import PLAYED
from wyrdhouse.battle.reminders import REMINDER
from wyrdhouse.battle.simulation import Simulation
from wyrdhouse.battle.space import Space
from wyrdhouse.battle.tracker.taps import SAME_PHASE, place_of
from wyrdhouse.battle.turns import play, steps, steps_left
from wyrdhouse.combat.schedule import Schedule
from wyrdhouse.dice import Dice, Player, Seeded
from wyrdhouse.packs.core.battle import shooting
from wyrdhouse.packs.core.magic import casting
from wyrdhouse.packs.madness import phobias
from wyrdhouse.packs.sewers import sewage


class Sighted(NamedTuple):
    """The players saw something. `kind` names the method of `Replay` that deals with it."""

    kind: str
    details: tuple
    table: dict
    """Each model's place, heading and marks, by id."""


@dataclass
class Phase:
    """All that happened from the end of one played step to the end of the next."""

    turn: int
    sighted: list = field(default_factory=list)
    answers: list = field(default_factory=list)
    """The label of each roll and choice that the rules asked for, with its answer."""
    tests: Counter = field(default_factory=Counter)
    tables: dict = field(default_factory=dict)
    """The table as each reaction found it, by its trigger and its model."""


class _Seat(Dice, Player):
    def __init__(self, battle, seed, player=None):
        self._battle, self._dice, self._player = battle, Seeded(seed), player

    def throw(self, roll, why):
        return self._battle.keep(why, self._dice.throw(roll, why))

    def answer(self, question):
        with self._battle.role(rules=False):
            answer = self._player.answer(question)
        return self._battle.keep(question.why, answer)


class RecordedBattle(Simulation):
    def __init__(self, rules, progress, table, players, seed):
        self.phases, self.by_rules, self._played = [Phase(0)], True, None
        self._left_to_players = {word for each in rules.all(REMINDER) for word in each.uses}
        seats = [_Seat(self, f"{seed}/{n}", player) for n, player in enumerate(players)]
        seats = [Seat(seat, seat) for seat in seats]
        super().__init__(rules, progress, table, seats, _Seat(self, seed), watched=True)
        self.say = self._say
        with ExitStack() as stack:
            self._spy(stack)
            self.report = play(self)

    @contextmanager
    def role(self, rules):
        outer, self.by_rules = self.by_rules, rules
        yield
        self.by_rules = outer

    def keep(self, why, answer):
        if self.by_rules or why.topic == "misfire":
            self.phases[-1].answers.append((why, answer))
        return answer

    def _table(self):
        return {m.id: (m.at, m.heading, m.state.marks) for m in self.models.values()}

    def _sight(self, kind, *details):
        self.phases[-1].sighted.append(Sighted(kind, details, self._table()))

    def _sight_auras(self):
        near = self.space.within
        reached = ((h, a, m) for h, a, m in open_auras(self) if near(h, a.range, [m]))
        self._sight("mark_places", {(holder.id, aura, model.id) for holder, aura, model in reached})

    def _say(self, kind, text, *models, **more):
        self.log.say(kind, text, *models, **more)
        if kind == "test" and self.by_rules:
            self.phases[-1].tests[text] += 1
        elif kind == "cast" and not self.by_rules:
            self._sight("cast", *self._casting)
            self.by_rules = True  # The tracker works out its effects. `_attempt_spell` ends it.

    def perform(self, step):
        is_played = PLAYED in step.tags
        if is_played:
            self._played = self._played or place_of(self)
            self._sight_auras()
        with self.role(rules=not is_played):
            super().perform(step)
        later = [steps(self)[each] for each in steps_left(self)[1:2]]
        if self._played and not (later and SAME_PHASE in later[0].tags):
            self._sight_auras()
            self._leave()

    def _leave(self):
        self.phases.append(Phase(self.progress.turn))
        self._sight("leave", self._played, self.progress.order[0])
        self._played = None

    def fire(self, trigger, model, *details, **named):
        if trigger is triggers.ROUND_ENDS and self._played:
            self._leave()
        super().fire(trigger, model, *details, **named)

    def react(self, bound, event):
        point, subject = bound.handler.point, getattr(event, "model", None)
        self.phases[-1].tables.setdefault((point, subject and subject.id), self._table())
        is_missed = point == triggers.FAILED_TEST.id and not self.by_rules
        with self.role(rules=point not in self._left_to_players and not is_missed):
            super().react(bound, event)

    def note(self, kind, subject, by=None, amount=1, about=""):
        if not self.by_rules or kind == "fled":  # Only the players see him reach the edge.
            self._sight("fact", kind, subject.id, by and by.id, about)
        super().note(kind, subject, by, amount, about)

    # Each of these is called in place of the function of that name, which it is given.

    def _hurt(self, hurt, game, model, suffered, kind, text, by=None, *more, **named):
        if not self.by_rules:
            self._sight("harm", model.id, suffered.state, suffered.wounds, by and by.id)
        return hurt(game, model, suffered, kind, text, by, *more, **named)

    def _become(self, become, game, model, state, by=None):
        if not self.by_rules:
            self._sight("harm", model.id, state, 0, by and by.id)
        return become(game, model, state, by)

    def _make_contact(self, make_contact, game, charger, target):
        if not self.by_rules:
            self._sight("charge", charger.id, target.id)
        return make_contact(game, charger, target)

    def _fire(self, fire, battle, model, target, aimed):
        self._sight("shot", model.id, target.id, aimed)
        with self.role(rules=False):
            return fire(battle, model, target, aimed)

    def _attempt_spell(self, attempt_spell, game, caster, spell, target=None):
        self._casting = caster.id, spell, target and target.id
        with self.role(self.by_rules):
            return attempt_spell(game, caster, spell, target)

    def _sink(self, sink, game, model, height):
        if not self.by_rules:
            self._sight("sink", model.id, height)
        return sink(game, model, height)

    def _check_people(self, check_people, event, *near):
        """A move that brings a human near has a button, after which the rules take over."""
        if near:  # He was charged, which the tracker knows.
            return check_people(event, *near)
        sighted, had_faced = self.phases[-1].sighted, event.model.marked(phobias.FACED_PEOPLE)
        place = len(sighted)
        self._sight("human_near", event.model.id)
        with self.role(rules=True):
            check_people(event)
        if had_faced or not event.model.marked(phobias.FACED_PEOPLE):
            del sighted[place]
        return None

    def _disengage(self, disengage, models, model, *others):
        if model.foes and not (self.by_rules or model.state.out):
            self._sight("part", model.id)
        return disengage(models, model, *others)

    def _strike_plan(self, strike_plan, *arguments, **named):
        self._plan = strike_plan(*arguments, **named)
        return self._plan

    def _dice(self, dice, players, by, on):
        self._sight("blows", players.models[by].id, players.models[on].id, self._plan.plans)
        return dice(players, by, on)

    def _spy(self, stack):
        def replace(owner, function, spy):
            def spying(*arguments, **named):
                return spy(function, *arguments, **named)

            stack.enter_context(patch.object(owner, function.__name__, spying))

        def as_players(verb, *arguments, **named):
            with self.role(rules=False):
                return verb(*arguments, **named)

        vocabulary()  # It imports every pack, so that none imports a spy and keeps it.
        modules = [module for name, module in sys.modules.items() if name.startswith("wyrdhouse")]
        for function in (
            harm.hurt,
            harm.become,
            melee.make_contact,
            shooting.fire,
            sewage.sink,
            casting.attempt_spell,
        ):
            for module in modules:
                if vars(module).get(function.__name__) is function:
                    replace(module, function, getattr(self, f"_{function.__name__}"))
        replace(phobias, phobias._check_people, self._check_people)
        replace(Models, Models.disengage, self._disengage)
        replace(Schedule, Schedule.strike_plan, self._strike_plan)
        replace(melee._Players, melee._Players.dice, self._dice)
        for verb in Space.__abstractmethods__:
            replace(MeasuredSpace, getattr(MeasuredSpace, verb), as_players)
