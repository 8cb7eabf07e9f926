from collections.abc import Sequence
from functools import cached_property
from typing import Any

from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect

from wyrdhouse.app.actors import Role
from wyrdhouse.app.battles.reports import scenario_name
from wyrdhouse.app.sequences import shopping
from wyrdhouse.app.sequences.guides import Guide, OfferGuide, PostBattleGuide, Prompt
from wyrdhouse.app.sequences.summary import summarise
from wyrdhouse.campaign.record import Line, RecordEntry, standing
from wyrdhouse.errors import InputError
from wyrdhouse.web.postbattle import questions
from wyrdhouse.web.record.pages import UndoingPage
from wyrdhouse.web.record.telling import told, worth_telling
from wyrdhouse.web.shell.pages import CampaignPage, Context, action
from wyrdhouse.web.shell.posted import Posted

_RECENT_ENTRIES = 100


class Next(CampaignPage):
    """Leads to a warband's open sequence, or else to its record."""

    def get(self, request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        warband = kwargs["warband"]
        for due in self.campaign.store.affairs().due:
            if due.warband == warband:
                return HttpResponseRedirect(self.url("postbattle:sequence", due.battle, warband))
        return HttpResponseRedirect(self.url("record:warband", warband))


class GuidePage(UndoingPage):
    @property
    def guide(self) -> Guide:
        raise NotImplementedError

    def asking(self, prompt: Prompt | None, entries: Sequence[RecordEntry]) -> Context:
        """For `postbattle/ask.html`."""
        lines = [line for entry in standing(entries) for line in entry.lines]
        lines += prompt.lines if prompt else ()
        return {
            "prompt": prompt,
            "asked": questions.shown(prompt.question) if prompt and prompt.question else None,
            "latest": worth_telling(_since_last_answer(lines)),
            "open_lines": worth_telling(prompt.lines if prompt else ()),
            "can_take_back": any(line.answered and not line.answered.struck for line in lines),
            "may_answer": self.actor.controls(self.guide.warband),
            "entries": told(self.campaign, entries),
        }

    @action(Role.PLAYER)
    def answer(self, form: Posted) -> None:
        place = form.text("place")
        self.guide.answer(place, questions.read(self.guide.question_at(place), form))

    @action(Role.PLAYER)
    def roll(self, form: Posted) -> None:
        place = form.text("place")
        self.guide.answer(place, self.guide.question_at(place).suggest())

    @action(Role.PLAYER)
    def finish_shopping(self, form: Posted) -> None:
        shopping.finish_shopping(self.guide, form.text("place"))

    @action(Role.PLAYER)
    def go_on(self, form: Posted) -> None:
        self.guide.go_on()

    @action(Role.PLAYER)
    def take_back(self, form: Posted) -> None:
        self.guide.take_back(form.text("place"))


class AfterBattle(GuidePage):
    template = "postbattle/sequence.html"
    refreshes = True

    @cached_property
    def guide(self) -> PostBattleGuide:
        battle = self.campaign.store.battle(self.kwargs["battle"])
        return PostBattleGuide(self.campaign, self.kwargs["warband"], battle)

    def context(self) -> Context:
        guide, store = self.guide, self.campaign.store
        prompt, progress, affairs = guide.prompt(), guide.progress(), store.affairs()
        others = (d for d in affairs.due if d.battle == guide.battle.number)
        return {
            **self.asking(prompt, guide.entries()),
            "battle": guide.battle,
            "scenario": scenario_name(guide.rules, guide.battle.corrected.scenario),
            "roster": prompt.roster if prompt else store.roster(guide.warband),
            "progress": progress,
            "step_count": len(progress.done) + len(progress.left),
            "is_due": guide.is_due,
            "summary": None if guide.is_due else summarise(guide),
            "offers": [
                (offer, store.roster(offer.to))
                for offer in affairs.offers
                if guide.warband in (offer.by, offer.to)
            ],
            "others": [store.roster(d.warband) for d in others if d.warband != guide.warband],
        }

    @action(Role.PLAYER)
    def leave_to_paper(self, form: Posted) -> None:
        self.guide.leave_to_paper(form.text("reason"))


class Settle(GuidePage):
    template = "postbattle/offer.html"
    refreshes = True

    @cached_property
    def open_guide(self) -> OfferGuide | None:
        offers = (o for o in self.campaign.store.affairs().offers if o.id == self.kwargs["offer"])
        return next((OfferGuide(self.campaign, offer) for offer in offers), None)

    @property
    def guide(self) -> OfferGuide:
        if self.open_guide is None:
            raise InputError("this has been settled already")
        return self.open_guide

    def context(self) -> Context:
        store, warband, offer = self.campaign.store, self.kwargs["warband"], self.kwargs["offer"]
        recent = store.entries(warband=warband, last=_RECENT_ENTRIES)
        if self.open_guide:
            other = self.guide.offer.by
            return {
                **self.asking(self.guide.prompt(), ()),
                "offer": self.guide.offer,
                "other": store.roster(other),
                "may_agree": self.actor.controls(other),
                "declined": [entry for entry in recent if entry.step == offer],
            }
        settling = [entry for entry in recent if offer in entry.settles]
        return {"entries": told(self.campaign, settling), "roster": store.roster(warband)}

    @action(Role.PLAYER)
    def agree(self, form: Posted) -> None:
        self.guide.agree(form.text("place"))

    @action(Role.PLAYER)
    def decline(self, form: Posted) -> None:
        self.guide.decline(form.text("place"))


def _since_last_answer(lines: Sequence[Line]) -> Sequence[Line]:
    """The last roll or choice, and all that came of it."""
    kept = [line for line in lines if not (line.answered and line.answered.struck)]
    answers = [index for index, line in enumerate(kept) if line.answered]
    return kept[answers[-1] if answers else 0 :]
