"""Whole post-battle sequences after made-up battles, played through the runner that people use."""

from dataclasses import replace
from random import Random

from tests.support.referee import Checked, referee
from wyrdhouse.app.rosters import sample
from wyrdhouse.battle.form import absentees, check_report, fact_questions
from wyrdhouse.battle.muster import new_battle
from wyrdhouse.battle.report import BattleReport, Rout, SideReport, Who
from wyrdhouse.battle.scenarios import SCENARIOS, SETTINGS, circumstances
from wyrdhouse.battle.seeding import seeded_battle, table_for
from wyrdhouse.bots.players import BOTS
from wyrdhouse.campaign import record
from wyrdhouse.campaign.record import RecordEntry
from wyrdhouse.campaign.sequences import (
    POST_BATTLE,
    PRE_BATTLE,
    StepDraft,
    ask_step,
    inputs_after,
    play_step,
    settlement,
)
from wyrdhouse.campaign.step_context import StepInputs
from wyrdhouse.campaign.trade.menus import Menu, MenuKind
from wyrdhouse.dice import Answer, Choice, Player, Seeded
from wyrdhouse.errors import InputError
from wyrdhouse.warband.rating import rating
from wyrdhouse.warband.sheet import Band

MOST_QUESTIONS = 600
"""In one step. Beyond it, the step is taken to be stuck."""


class Fickle(Player):
    """Any legal answer, but he seldom dismisses, so that there is a warband left to test."""

    def __init__(self, seed):
        self._random = Random(seed)
        self.asked = 0

    def answer(self, question):
        self.asked += 1
        assert self.asked < MOST_QUESTIONS, f"stuck at: {question.why.text}"
        if not isinstance(question, Choice):
            return question.guess(self._random)
        ids = [option.id for option in question.options]
        assert len(set(ids)) == len(ids), f"two options share an id: {ids}"
        return self._random.choices(ids, [_weight(option) for option in question.options])[0]


def _weight(option):
    if isinstance(option.value, Menu) and option.value.kind is MenuKind.DISMISS:
        return 0.1
    return 2 if option.id in ("done", "hire") else 1


class Loaded(Seeded):
    """Fair, but for exploration dice, which often match: fair ones seldom reach the rare finds."""

    def throw(self, roll, why):
        faces = super().throw(roll, why)
        if why.key == "exploration" and self.d6(why) > 3:
            return (faces[0],) * len(faces)
        return faces


def made_up_report(bands, random, played=None):
    """Any report that the form would accept. `played` fixes its scenario and its setting."""
    rules = bands[0].rules
    setting = random.choice(rules.all(SETTINGS)).id
    fitting = [s.id for s in rules.all(SCENARIOS) if s.suits(setting) and s.warbands.allows(2)]
    scenario = random.choice([*fitting, "The club's own"])
    scenario, setting = played or (scenario, setting)
    results = random.choice([("won", "lost"), ("lost", "won"), ("drew", "drew")])
    pairs = list(zip(bands, reversed(bands), strict=True))
    sides = [
        SideReport(
            warband=band.roster.id,
            result=result,
            rating=rating(band).value,
            rout=random.choice([None, "failed", "voluntary"]) if result == "lost" else None,
            absent=tuple(absentees(band, circumstances(rules, scenario, setting, [enemy]))),
            roster=band.roster,
        )
        for (band, enemy), result in zip(pairs, results, strict=True)
    ]
    absent = {Who(warband=side.warband, warrior=each) for side in sides for each in side.absent}
    facts = []
    for band, enemy in pairs:
        foes = [Who(warband=enemy.roster.id, warrior=each.id) for each in enemy.roster.warriors]
        culprits = [None, *(foe for foe in foes if foe not in absent)]
        for asked in fact_questions(band, [enemy], scenario, setting):
            for _ in range(0 if asked.who in absent else min(asked.most, 4)):
                if random.random() < (0.08 if asked.kind.counted else 0.25):
                    by = random.choice(culprits) if asked.kind.culprit else None
                    facts.append(asked.fact.but(by=by))
    report = BattleReport(
        scenario=scenario, setting=setting, sides=tuple(sides), facts=tuple(facts)
    )
    try:
        check_report(report, bands)
    except InputError:  # It was too soon to rout by choice, or somebody may not shoot or cast.
        forced = (side.but(rout=side.rout and Rout.FAILED) for side in sides)
        kept = (fact for fact in facts if fact.kind not in ("shot", "spell-cast"))
        return report.but(sides=tuple(forced), facts=tuple(kept))
    return report


def simulated(setting, bands, random):
    """One side makes for the other, so that there are casualties to see to."""
    rules, seed = bands[0].rules, random.randrange(10**6)
    progress = new_battle(rules, [band.roster for band in bands], "skirmish", setting)
    table = table_for(rules, "skirmish", setting, 1)
    players = [Checked(seed), BOTS["rush"](seed)]
    return referee(seeded_battle(rules, progress, players, seed, table, watched=True))


class Season:
    """Two warbands fight each other again and again. `check` is called after every entry.

    Each of `lists` is a roster, or the id of a list for its sample.
    """

    def __init__(self, rules, lists, seed, player, *, dice=None, check=None, **start):
        rosters = {
            name: (sample(each, rules) if isinstance(each, str) else each).but(id=name, **start)
            for name, each in zip("ab", lists, strict=True)
        }
        self.inputs = StepInputs(rules, "a", rosters)
        self.entries = []
        for roster in rosters.values():
            self._write(record.founding(roster))
        self._random, self._dice = Random(seed), dice or Seeded(seed)
        self._player, self._check = player, check

    @property
    def bands(self):
        return [Band(self.inputs.rules, each) for each in self.inputs.rosters.values()]

    def battle(self, fought=made_up_report):
        """False, and nothing happens, once a warband has disbanded."""
        self.inputs = replace(self.inputs, battle=len(self.entries) + 1, report=None)
        self._sequence(PRE_BATTLE)
        if not all(band.roster.warriors for band in self.bands):
            return False
        report = fought(self.bands, self._random)
        check_report(report, self.bands)
        self.inputs = replace(self.inputs, report=report)
        self._sequence(POST_BATTLE)
        while self.inputs.offers:
            self._step(*settlement(self.inputs, self.inputs.offers[0]))
        return True

    def _sequence(self, sequence):
        for name in "ab":
            self.inputs = replace(self.inputs, warband=name, memo={})
            for step in self.inputs.rules.steps(sequence):
                self._step(step, self.inputs)

    def _step(self, step, inputs):
        self._player.asked = 0
        entry = play_step(step, inputs, self._dice, self._player)
        self._write(entry)
        self.inputs = replace(inputs_after(inputs, entry), battle=self.inputs.battle)
        if self._check:
            self._check(self, step, inputs, entry)

    def _write(self, entry):
        stored = entry.but(number=len(self.entries) + 1).model_dump_json()
        self.entries.append(RecordEntry.model_validate_json(stored))


def answers_of(entry):
    return [Answer(line.answered.key, line.answered.value) for line in entry.lines if line.answered]


def replayed(step, inputs, answers):
    """What a person would reach, with those answers stored in a draft."""
    return ask_step(step, inputs, StepDraft.model_validate({"answers": answers}))
