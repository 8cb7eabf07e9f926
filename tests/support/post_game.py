"""A battle between two test warbands, `a` and `b`, and what follows it with scripted dice."""

from dataclasses import replace

from tests.support.warbands import warband
from wyrdhouse.battle.report import BattleReport, Fact, SideReport, Who
from wyrdhouse.campaign.sequences import inputs_after, play_step, settlement
from wyrdhouse.campaign.step_context import StepInputs
from wyrdhouse.dice import Scripted
from wyrdhouse.rules import STEP
from wyrdhouse.warband.sheet import Band


def who(written):
    """`w1` is of warband a, and `b/w1` of b. `a/` is the warband itself."""
    band, _, warrior = written.rpartition("/")
    return Who(warband=band or "a", warrior=warrior or None)


def fact(kind, about_whom, by=None, **fields):
    return Fact(kind=kind, who=who(about_whom), by=by and who(by), **fields)


def fell(about_whom, by=None, **fields):
    return fact("out-of-action", about_whom, by, **fields)


def used(by_whom, item):
    return fact("item-used", by_whom, about=f"item.{item}")


def having(band, warrior_id, **changes):
    """The warband, with one warrior's fields changed."""
    warriors = (w.but(**changes) if w.id == warrior_id else w for w in band.roster.warriors)
    return Band(band.rules, band.roster.but(warriors=tuple(warriors)))


class PostGame:
    """`a` has lost at even ratings, unless `side` says otherwise. Each step played changes it."""

    def __init__(self, band, *facts, enemy=None, scenario="skirmish", setting="street", **side):
        self.rules = band.rules
        enemy = enemy or warband(
            "reikland", "reikland-captain", "reikland-champion", "3 reikland-warrior"
        )
        rosters = {i: each.roster.but(id=i, name=i) for i, each in (("a", band), ("b", enemy))}
        own = SideReport(
            **{"warband": "a", "result": "lost", "rating": 400, **side}, roster=rosters["a"]
        )
        result = {"won": "lost", "lost": "won"}.get(own.result, "drew")
        sides = own, SideReport(warband="b", result=result, rating=400, roster=rosters["b"])
        self.report = BattleReport(scenario=scenario, setting=setting, sides=sides, facts=facts)
        self.inputs = StepInputs(self.rules, "a", rosters, 1, self.report)
        self.lines = []

    def play(self, *steps, side="a", **script):
        """Steps 1 and 2, unless others are named."""
        self.inputs = replace(self.inputs, warband=side)
        with Scripted(**script) as dice:
            for step in steps or ("injuries", "experience"):
                self._enter(play_step(self.rules.get(STEP, step), self.inputs, dice, dice))
        return self

    def injuries(self, **script):
        return self.play("injuries", **script)

    def muster(self, **script):
        self.inputs = replace(self.inputs, report=None)
        return self.play("muster", **script)

    def settle(self, **script):
        """The oldest open offer."""
        step, inputs = settlement(self.inputs, self.inputs.offers[0])
        with Scripted(**script) as dice:
            self._enter(play_step(step, inputs, dice, dice))
        return self

    def _enter(self, entry):
        self.lines += entry.lines
        self.inputs = inputs_after(
            self.inputs, type(entry).model_validate_json(entry.model_dump_json())
        )

    @property
    def band(self):
        return Band(self.rules, self.a)

    @property
    def a(self):
        return self.inputs.rosters["a"]

    @property
    def b(self):
        return self.inputs.rosters["b"]

    def warrior(self, warrior_id="w1"):
        return self.a.warrior(warrior_id)

    def sheet(self, warrior_id="w1"):
        return self.band.sheet(warrior_id)

    def traits(self, warrior_id="w1"):
        return [held.ref for held in self.warrior(warrior_id).traits]

    def items(self, warrior_id="w1"):
        return sorted(gear.item for gear in self.warrior(warrior_id).equipment)
