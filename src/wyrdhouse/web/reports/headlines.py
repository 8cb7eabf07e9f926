"""Battles on record, in words."""

from collections import defaultdict
from typing import NamedTuple

from wyrdhouse.app.battles.reports import scenario_name
from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.battle.facts import FACT
from wyrdhouse.battle.report import Fact, Result, Rout, Side, Who
from wyrdhouse.battle.scenarios import SETTINGS
from wyrdhouse.campaign.archive import Battle
from wyrdhouse.rules import Ruleset
from wyrdhouse.warband.narration import describe_all
from wyrdhouse.warband.sheet import Band
from wyrdhouse.warband.words import tallied

ROUTS = {Rout.FAILED: "Failed a rout test", Rout.VOLUNTARY: "Routed by choice"}
_TONES = {Result.WON: "good", Result.LOST: "bad", Result.DREW: ""}


class SideTold(NamedTuple):
    side: Side
    name: str
    result: Result
    """As last corrected."""

    @property
    def tone(self) -> str:
        return _TONES[self.result]

    @property
    def rout(self) -> str:
        return ROUTS[self.side.rout] if self.side.rout else ""


class Headline:
    def __init__(self, battle: Battle, rules: Ruleset) -> None:
        report = battle.report
        setting = rules.find(SETTINGS, report.setting)
        self.battle = battle
        self._name = report.name_of
        self.title = scenario_name(rules, report.scenario)
        self.place = setting.name if setting else report.setting
        self.sides = [
            SideTold(side, self._name(Who(warband=side.warband)), battle.result(side.warband))
            for side in report.sides
        ]
        self._rules = rules

    def account(self, side: Side) -> list[tuple[str, list[str]]]:
        """All that was reported of one side, under headings."""
        told = defaultdict(list)
        for fact in self.battle.report.facts:
            if fact.who.warband == side.warband:
                kind = self._rules.find(FACT, fact.kind)
                told[kind.name if kind else fact.kind].append(self._fact(fact))
        told["Took no part"] = [
            self._name(Who(warband=side.warband, warrior=warrior)) for warrior in side.absent
        ]
        if side.roster:
            told["Awards"] = describe_all(side.effects, Band(self._rules, side.roster))
        return [(heading, tallied(lines)) for heading, lines in told.items() if lines]

    def _fact(self, fact: Fact) -> str:
        about = self._rules.entry(fact.about)
        return (
            self._name(fact.who)
            + (f": {about.name}" if about else "")
            + (f" ({fact.amount})" if fact.amount > 1 else "")
            + (f", by {self._name(fact.by)}" if fact.by else "")
        )


def headlines(campaign: Campaign, last: int, before: int | None = None) -> list[Headline]:
    """Newest first."""
    battles = campaign.store.battles(before=before, last=last)
    return [Headline(battle, campaign.rules_of(battle)) for battle in reversed(battles)]
