"""Two players who follow a simulated battle on the tracker, and note where it differs."""

from collections import Counter
from contextlib import ExitStack
from copy import copy
from itertools import permutations
from math import ceil
from unittest.mock import patch

from tests.support.recording import RecordedBattle
from wyrdhouse.app.battles.target_numbers import chances
from wyrdhouse.battle import form
from wyrdhouse.battle.asking_space import AskingSpace
from wyrdhouse.battle.aura_range import is_marked, open_auras
from wyrdhouse.battle.measured_space import MeasuredSpace
from wyrdhouse.battle.muster import new_battle
from wyrdhouse.battle.space import Space
from wyrdhouse.battle.terms import ON
from wyrdhouse.battle.terrain import TERRAIN
from wyrdhouse.battle.tracker import taps
from wyrdhouse.battle.tracker.buttons import open_buttons
from wyrdhouse.battle.tracker.log import TapLog, report_of
from wyrdhouse.combat import terms
from wyrdhouse.dice import Pick, Throw
from wyrdhouse.packs.streamlined.stand_and_shoot import AT_A_CHARGER
from wyrdhouse.warband.sheet import Band

UNREAD_HARM = ("wounded", "poisoned", "infected")
"""Players tap a blow only if it changes a warrior's state, unless a rule needs to know of it."""
NOTHING_TO_REPORT = {
    "reload": "reloads",
    "heroic-move": "nobody",
    "heroic-shot": "nobody",
    "charge-stopped": "no",
}
"""The tracker makes these offers to all who might take them, and the simulator to those who can."""
_UNMEASURED = object()


def follow_on_the_tracker(rules, rosters, table, players, seed, setting="street"):
    """Fight a battle in the simulator, follow it on the tracker, and return the `Replay`."""
    start = new_battle(rules, rosters, "skirmish", setting)
    battle = RecordedBattle(rules, start, table, players, seed)
    return Replay(battle, TapLog.start(rules, new_battle(rules, rosters, "skirmish", setting)))


class Replay:
    def __init__(self, battle, log):
        self.battle, self.log, self.table = battle, log, log.table(battle.rules)
        self.differences, self.compared = [], Counter()
        self._tests = Counter(each.text for each in log.opening if each.kind == "test")
        for phase in battle.phases:
            self._phase = phase
            self._follow()
            if self.differences:  # All that came later would differ too.
                return
        self._compare_reports()

    def _differ(self, text):
        self.differences.append(f"Turn {self._phase.turn}, {taps.place_of(self.table)}: {text}")

    def _follow(self):
        self._answers, self._spell_target, self._fired = list(self._phase.answers), None, set()
        self._seen, self._shots_at_chargers, self._put_down = {}, {}, set()
        if self._phase is self.battle.phases[0]:
            self._answer_prompts()
        for kind, details, seen in self._phase.sighted:
            self._seen = seen
            getattr(self, kind)(*details)
            self._take_missed_rout_tests()
        for model, aimed in self._shots_at_chargers.items():  # His shot stopped the charge.
            self._report_shot(model, aimed)
        self.compared.update(tests=self._tests.total())
        for text in self._phase.tests - self._tests:
            self._differ(f"only in the simulator, {text}")
        for text in self._tests - self._phase.tests:
            self._differ(f"only on the tracker, {text}")
        for why, _ in self._answers:
            self._differ(f"only the simulator asked for {why}")
        self._tests = Counter()

    # Tapping

    def _tap(self, tap):
        self.log = self.log.tapped(self.battle.rules, tap, "Marta")
        self.table = self.log.table(self.battle.rules)
        self._tests.update(each.text for each in self.log.taps[-1].told if each.kind == "test")

    def _buttons(self, model):
        return open_buttons(self.table, self.table.models[model])

    def _press(self, model, button, other=None):
        if button not in [each.id for each in self._buttons(model)]:
            return self._differ(f"{self.table.models[model].name} has no button {button}")
        self._tap(taps.ButtonTap(model=model, deed=button, other=other or ""))
        return self._answer_prompts()

    def _take_missed_rout_tests(self):
        """The tracker offers the test if a loss at the end of a turn is reported in the next."""
        for side in self.table.active:
            is_due = any(why.key == f"rout/{side.id}" for why, _ in self._answers)
            if is_due and "rout-test" in [each.id for each in open_buttons(self.table, side)]:
                self._tap(taps.ButtonTap(side=side.id, deed="rout-test"))
                self._answer_prompts()

    def _prompts(self):
        return self.table.review_prompts() if self.table.due else []

    def _answer_prompts(self):
        """Answer all but the standing question about the ground, which `_mark_ground` uses."""
        while due := [each for each in self._prompts() if each.question.why.topic != "footing"]:
            value = self._answer(due[0])
            place = due[0].place
            self._tap(
                taps.SkipTap(place=place)
                if value is None
                else taps.AnswerTap(place=place, value=value)
            )

    def _answer(self, prompt):
        question = prompt.question
        for index, (why, answer) in enumerate(self._answers):
            if why == question.why:
                del self._answers[index]
                return list(answer) if isinstance(answer, tuple) else answer
        if not isinstance(question, Throw):
            if (measured := self._measure(prompt)) is not _UNMEASURED:
                self.compared.update(measurements=1)
                if isinstance(question, Pick):
                    return [each.id for each in question.options if each.value in measured]
                fitting = (e for e in question.options if e.value in (measured, bool(measured)))
                return next(fitting).id
            if question.why.topic == "spell":
                return self._spell_target or "here"
            if question.why.topic == "stand-and-shoot":
                return self._stand_and_shoot(prompt)
            if question.why.topic in NOTHING_TO_REPORT:
                return NOTHING_TO_REPORT[question.why.topic]
        return self._differ(f"only the tracker asks for {question.why}")

    def _measure(self, prompt):
        """Put the tracker's models where the simulated ones stood, and measure what it asks."""
        table, cause, found = self.log.table(self.battle.rules), prompt.prompt.cause, []
        board = copy(self.battle)
        vars(board).update(models=table.models, bands=table.bands, sides=table.sides)
        board.space = MeasuredSpace(board)
        seen = self._phase.tables.get((cause.point, cause.model), self._seen)

        def measuring(verb):
            ask = getattr(AskingSpace, verb)

            def ask_or_measure(space, *arguments, **named):
                arguments = [list(each) if hasattr(each, "send") else each for each in arguments]
                try:
                    return ask(space, *arguments, **named)
                except BaseException:  # The question is open, and the prompt stops here.
                    for model in (each for each in table.models.values() if each.id in seen):
                        model.at, model.heading, _ = seen[model.id]
                    found.append(getattr(board.space, verb)(*arguments, **named))
                    raise

            return ask_or_measure

        with ExitStack() as stack:
            for verb in Space.__abstractmethods__:
                stack.enter_context(patch.object(AskingSpace, verb, measuring(verb)))
            table.open_prompt(table.due[prompt.prompt.id])
        if not found:
            return _UNMEASURED

        def own(value):
            return self.table.models[value.id] if value in table.models.values() else value

        return list(map(own, found[-1])) if isinstance(found[-1], list) else own(found[-1])

    # What the players saw

    def leave(self, place, first):
        if self.table.over:
            return
        if taps.place_of(self.table).split("/")[::2] == place.split("/")[::2]:
            self._tap(taps.NextPhaseTap(place=taps.place_of(self.table), first=first))
            self._mark_auras()  # Nobody can be marked until the warbands have deployed.
            self._answer_prompts()
        else:
            self._differ(f"the simulator is at {place}")

    def mark_places(self, reached):
        self._reached = reached
        self._mark_ground()
        self._mark_auras()
        self._answer_prompts()

    def _mark_auras(self):
        for holder, aura, model in list(open_auras(self.table)):
            is_in = (holder.id, aura, model.id) in self._reached
            button = f"{'within' if is_in else 'beyond'}-{aura.ref}/{holder.id}"
            is_stale = is_in != is_marked(holder, aura, model)
            if is_stale and button in [each.id for each in self._buttons(model.id)]:
                self.compared.update(auras=1)
                self._tap(taps.ButtonTap(model=model.id, deed=button))

    def _mark_ground(self):
        for model in self.table.models.present:
            ground = {mark for mark in self._seen[model.id][2] if mark.startswith(ON.of(""))}
            if ground <= model.state.marks or model.side not in self.table.progress.active:
                continue
            floor = next(f for f in self.battle.rules.all(TERRAIN) if ON.about(f) == ground)
            self._report_footing(model.side, "known-section", floor.id, [model.id])

    def _report_footing(self, side, *answers):
        for answer in answers:
            for due in self._prompts():
                if due.owner == side and due.prompt.cause.trait == "setting.sewers":
                    self._tap(taps.AnswerTap(place=due.place, value=answer))

    def sink(self, model, height):
        self._report_footing(self.table.models[model].side, "fall-in", [model], str(ceil(height)))

    def charge(self, charger, target):
        self._press(charger, "charge", target)

    def human_near(self, model):
        self._press(model, "human-near")

    def part(self, model):
        if self.table.models[model].foes:
            self._press(model, "part")

    def cast(self, caster, spell, target):
        self.compared.update(spells=1)
        self._spell_target = target
        self._press(caster, spell.ref)

    def harm(self, model, state, wounds, by):
        def now():
            return self.table.models[model].state

        if now().standing and not state.standing:
            self._put_down.add((by, model))
        if state.stance != now().stance:
            self._press(model, "stand" if state.standing else state.stance, by)
        for _ in range(now().wounds - max(1, state.wounds)):
            self._press(model, "wounded", by)

    def fact(self, kind, model, by, about):
        if kind == "fled":
            self._press(model, "flee")
        elif kind not in ("wounded", "spell-cast"):
            # Of the two for fear, the last is for one who did not dare to charge.
            for button in [each for each in self._buttons(model) if each.fact == (kind, about)][
                -1:
            ]:
                self._press(model, button.id, by)

    # Target numbers

    def _shown(self, model, target, **how):
        models = self.log.table(self.battle.rules).models
        return chances(models[model], models[target], **how)

    def _compare(self, what, model, target, plans, shown):
        self.compared.update([what])
        needed, offered = set(map(_scores, plans)), {_scores(each.plan) for each in shown}
        if not needed <= offered:
            names = [self.table.models[each].name for each in (model, target)]
            self._differ(f"{what} of {names}: {needed} simulated, but {offered} shown")

    def blows(self, model, target, plans):
        if (model, target) in self._put_down:  # The reminder for close combat covers this.
            return
        is_special = terms.SPECIAL_ATTACK.id in self._seen[model][2]
        rows = self._shown(model, target)[is_special : is_special + 1]
        shown = [attack for each in rows for attack in each.odds.attacks]
        self._compare("blows", model, target, plans, shown)

    def shot(self, model, target, aimed):
        self._mark_ground()
        moved = terms.MOVED.id in self._seen[model][2]
        if model in self._fired:
            return
        self._fired.add(model)
        if AT_A_CHARGER.id in aimed.facts:  # The tracker asks for it once the charge is tapped.
            self._shots_at_chargers[model] = aimed
            return
        band, cover = -(terms.LONG_RANGE.id in aimed.facts), terms.COVER.id in aimed.facts
        ranged = (each for each in self._shown(model, target, moved=moved) if each.ranges)
        shown = [
            attack for each in ranged for attack in each.ranges[band].cases[cover].odds.attacks
        ]
        self._compare("shots", model, target, [aimed.plan], shown)
        self._report_shot(model, aimed)

    def _report_shot(self, model, aimed):
        self._press(model, f"{'misfire' if self._misfired(model) else 'fire'}-{aimed.guns[0].ref}")

    def _misfired(self, model):
        name = self.table.models[model].fighter.name
        return any(why.topic == "misfire" and name in why.text for why, _ in self._answers)

    def _stand_and_shoot(self, prompt):
        model = prompt.prompt.cause.model
        if (aimed := self._shots_at_chargers.pop(model, None)) is None:
            return "no"
        self.compared.update(["shots"])
        if f"needing {aimed.need}" not in prompt.question.why.text:
            self._differ(f"the shot needs {aimed.need}, and not {prompt.question.why.text}")
        return "misfired" if self._misfired(model) else "fired"

    def _compare_reports(self):
        simulated, tracked = self.battle.report, report_of(self.table)
        for ours, theirs in zip(simulated.sides, tracked.sides, strict=True):
            if ours != theirs.but(roster=None):
                self._differ(
                    f"the simulator reports {ours}, and the tracker {theirs.but(roster=None)}"
                )
        if simulated.turns != tracked.turns:
            self._differ(f"the battle took {simulated.turns} turns, and not {tracked.turns}")
        ours, theirs = self._facts(simulated), self._facts(tracked)
        self.compared.update(facts=ours.total())
        for fact in ours - theirs:
            self._differ(f"only the simulator reports {fact}")
        for fact in theirs - ours:
            self._differ(f"only the tracker reports {fact}")

    def _facts(self, report):
        bands = [Band(self.battle.rules, side.roster) for side in self.battle.sides.values()]
        asked = {
            (question.kind.id, question.who)
            for band, enemy in permutations(bands)
            for question in form.fact_questions(band, [enemy], report.scenario, report.setting)
        }
        kept = (f for f in report.facts if f.kind not in UNREAD_HARM or (f.kind, f.who) in asked)
        facts = [(f.kind, f.who, f.by, f.about) for f in kept for _ in range(f.amount)]
        # A simulation notes each model's first shot, and the tracker each group's with each weapon.
        shooters = {fact[:2] for fact in facts if fact[0] == "shot"}
        return Counter((*shooters, *(fact for fact in facts if fact[0] != "shot")))


def _scores(plan):
    return plan.weapon, plan.strength.value, *((each.roll, each.need) for each in plan.targets)
