"""Correcting an old battle, in two taps: the first only shows what the second would touch."""

from collections.abc import Iterator
from functools import cached_property

from wyrdhouse.app.actors import Role
from wyrdhouse.app.battles import corrections
from wyrdhouse.app.battles.corrections import Amends, Preview
from wyrdhouse.app.battles.reports import scenario_name
from wyrdhouse.battle.report import Result
from wyrdhouse.campaign.archive import Battle
from wyrdhouse.errors import InputError
from wyrdhouse.warband.effects import Effect, Experience, Gold, Leave, Wyrdstone
from wyrdhouse.warband.roster import Roster
from wyrdhouse.web.shell.pages import CampaignPage, Context, action
from wyrdhouse.web.shell.posted import Posted, digest

_MOST = 9999


class _UnseenError(InputError):
    def __init__(self, previews: list[Preview]) -> None:
        super().__init__("nothing is changed yet: look over what this touches, then confirm it")
        self.previews = previews
        self.mark = digest(repr([(each.changes, each.touched) for each in previews]))


class Correct(CampaignPage):
    template = "season/correct.html"
    needs = Role.ORGANISER

    @cached_property
    def battle(self) -> Battle:
        return self.campaign.store.battle(self.kwargs["battle"])

    def context(self) -> Context:
        campaign, battle = self.campaign, self.battle
        error = self.refusal.error if self.refusal else None
        rosters = map(campaign.store.roster, battle.warbands)
        return {
            "battle": battle,
            "scenario": scenario_name(campaign.rules_of(battle), battle.report.scenario),
            "results": [(result.value, result.capitalize()) for result in Result],
            "sides": [
                (
                    roster,
                    battle.result(roster.id).value,
                    corrections.remedies(campaign, battle, roster.id),
                    [(warrior.id, warrior.name) for warrior in roster.warriors],
                )
                for roster in rosters
            ],
            "unseen": error if isinstance(error, _UnseenError) else None,
        }

    @action(Role.ORGANISER)
    def correct(self, form: Posted) -> str:
        reason = form.required("reason", "a reason")
        owed = {warband: self._amends(form, warband) for warband in self.battle.warbands}
        unseen = _UnseenError(corrections.preview(self.campaign, self.battle, owed))
        if form.text("seen") != unseen.mark:
            raise unseen
        corrections.correct(self.campaign, self.battle.number, owed, reason)
        self.tell("The battle is corrected.")
        return self.url("reports:battle", self.battle.number)

    def _amends(self, form: Posted, warband: str) -> Amends:
        if (result := form.text(f"{warband}:result")) not in tuple(Result):
            raise InputError("give a result for each warband that fought")
        ticked = form.several(f"{warband}:remedy")
        on_offer = corrections.remedies(self.campaign, self.battle, warband)
        chosen = [remedy for remedy in on_offer if remedy.key in ticked]
        sums = _sums(form, self.campaign.store.roster(warband))
        return Amends(
            result=Result(result),
            effects=(*(remedy.effect for remedy in chosen), *sums),
            mends=tuple(remedy.key for remedy in chosen),
        )


def _sums(form: Posted, roster: Roster) -> Iterator[Effect]:
    def owed(name: str, label: str) -> int:
        return form.number(f"{roster.id}:{name}", label, 0, least=-_MOST, most=_MOST)

    if gold := owed("gold", "the gold"):
        yield Gold(amount=gold)
    if shards := owed("wyrdstone", "the wyrdstone"):
        yield Wyrdstone(amount=shards)
    for warrior in roster.warriors:
        if points := owed(f"experience:{warrior.id}", f"the experience of {warrior.name}"):
            yield Experience(warrior=warrior.id, amount=points)
    if dead := form.text(f"{roster.id}:dead"):
        yield Leave(warrior=dead, fate="dead", count=1)
