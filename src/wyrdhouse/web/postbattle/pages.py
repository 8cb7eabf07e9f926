from collections.abc import Sequence
from functools import cached_property
from typing import Any

from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect

from wyrdhouse.app import shopping
from wyrdhouse.app.actors import Role
from wyrdhouse.app.errands import Errand, OfferErrand, Prompt, SequenceErrand
from wyrdhouse.app.reports import scenario_name
from wyrdhouse.app.summary import summarise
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


class ErrandPage(UndoingPage):
    @property
    def errand(self) -> Errand:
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
            "may_answer": self.actor.keeps(self.errand.warband),
            "entries": told(self.campaign, entries),
        }

    @action(Role.PLAYER)
    def answer(self, form: Posted) -> None:
        place = form.text("place")
        self.errand.answer(place, questions.read(self.errand.question_at(place), form))

    @action(Role.PLAYER)
    def roll(self, form: Posted) -> None:
        place = form.text("place")
        self.errand.answer(place, self.errand.question_at(place).suggest())

    @action(Role.PLAYER)
    def finish_shopping(self, form: Posted) -> None:
        shopping.finish_shopping(self.errand, form.text("place"))

    @action(Role.PLAYER)
    def go_on(self, form: Posted) -> None:
        self.errand.go_on()

    @action(Role.PLAYER)
    def take_back(self, form: Posted) -> None:
        self.errand.take_back(form.text("place"))


class AfterBattle(ErrandPage):
    template = "postbattle/sequence.html"
    refreshes = True

    @cached_property
    def errand(self) -> SequenceErrand:
        battle = self.campaign.store.battle(self.kwargs["battle"])
        return SequenceErrand(self.campaign, self.kwargs["warband"], battle)

    def context(self) -> Context:
        errand, store = self.errand, self.campaign.store
        prompt, progress, affairs = errand.prompt(), errand.progress(), store.affairs()
        others = (d for d in affairs.due if d.battle == errand.battle.id)
        return {
            **self.asking(prompt, errand.entries()),
            "battle": errand.battle,
            "scenario": scenario_name(errand.rules, errand.battle.report.scenario),
            "roster": prompt.roster if prompt else store.roster(errand.warband),
            "progress": progress,
            "step_count": len(progress.done) + len(progress.left),
            "is_due": errand.is_due,
            "summary": None if errand.is_due else summarise(errand),
            "offers": [
                (offer, store.roster(offer.to))
                for offer in affairs.offers
                if errand.warband in (offer.by, offer.to)
            ],
            "others": [store.roster(d.warband) for d in others if d.warband != errand.warband],
        }

    @action(Role.PLAYER)
    def leave_to_paper(self, form: Posted) -> None:
        self.errand.leave_to_paper(form.text("reason"))


class Settle(ErrandPage):
    template = "postbattle/offer.html"
    refreshes = True

    @cached_property
    def open_errand(self) -> OfferErrand | None:
        offers = (o for o in self.campaign.store.affairs().offers if o.id == self.kwargs["offer"])
        return next((OfferErrand(self.campaign, offer) for offer in offers), None)

    @property
    def errand(self) -> OfferErrand:
        if self.open_errand is None:
            raise InputError("this has been settled already")
        return self.open_errand

    def context(self) -> Context:
        store, warband, offer = self.campaign.store, self.kwargs["warband"], self.kwargs["offer"]
        recent = store.entries(warband=warband, last=_RECENT_ENTRIES)
        if self.open_errand:
            other = self.errand.offer.by
            return {
                **self.asking(self.errand.prompt(), ()),
                "offer": self.errand.offer,
                "other": store.roster(other),
                "may_agree": self.actor.keeps(other),
                "declined": [entry for entry in recent if entry.step == offer],
            }
        settling = [entry for entry in recent if offer in entry.settles]
        return {"entries": told(self.campaign, settling), "roster": store.roster(warband)}

    @action(Role.PLAYER)
    def agree(self, form: Posted) -> None:
        self.errand.agree(form.text("place"))

    @action(Role.PLAYER)
    def decline(self, form: Posted) -> None:
        self.errand.decline(form.text("place"))


def _since_last_answer(lines: Sequence[Line]) -> Sequence[Line]:
    """The last roll or choice, and all that came of it."""
    kept = [line for line in lines if not (line.answered and line.answered.struck)]
    answers = [index for index, line in enumerate(kept) if line.answered]
    return kept[answers[-1] if answers else 0 :]
