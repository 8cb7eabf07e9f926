from collections.abc import Sequence
from functools import cached_property

from django.http import HttpResponse, HttpResponseRedirect

from wyrdhouse.app.actors import Role
from wyrdhouse.app.battles.reports import scenario_name
from wyrdhouse.app.sequences.runners import OfferRunner, PostBattleRunner, StepPrompt, StepRunner
from wyrdhouse.app.sequences.summary import summarise
from wyrdhouse.campaign.record import Line, RecordEntry, answers_in, not_undone
from wyrdhouse.errors import InputError
from wyrdhouse.render.lookup.index import IndexFilter
from wyrdhouse.web.lookup.search import asked_filter
from wyrdhouse.web.postbattle import questions
from wyrdhouse.web.record.pages import UndoingPage, lines_to_show, shown_entries
from wyrdhouse.web.shell.pages import CampaignPage, Context, action
from wyrdhouse.web.shell.posted import Posted

_RECENT_ENTRIES = 100


class NextSequencePage(CampaignPage):
    """This redirects to a warband's open sequence, or else to its record."""

    def show(self) -> HttpResponse:
        warband = self.kwargs["warband"]
        for due in self.campaign.store.status().due:
            if due.warband == warband:
                return HttpResponseRedirect(self.url("postbattle:sequence", due.battle, warband))
        return HttpResponseRedirect(self.url("record:warband", warband))


class StepPage(UndoingPage):
    @property
    def runner(self) -> StepRunner:
        raise NotImplementedError

    def asking(self, prompt: StepPrompt | None, entries: Sequence[RecordEntry]) -> Context:
        """Return the context for `postbattle/ask.html`."""
        lines = [line for entry in not_undone(entries) for line in entry.lines]
        lines += prompt.lines if prompt else ()
        return {
            "prompt": prompt,
            "asked": self._asked(prompt) if prompt else None,
            "look_up": self.url("lookup:index"),
            "latest": lines_to_show(_since_last_answer(lines)),
            "open_lines": lines_to_show(prompt.lines if prompt else ()),
            "can_take_back": bool(answers_in(lines)),
            "may_answer": self.actor.controls(self.runner.warband),
            "entries": shown_entries(self.campaign, entries),
        }

    def _asked(self, prompt: StepPrompt) -> Context | None:
        """A search holds only for the question at which it was made."""
        if prompt.question is None or prompt.rules is None:
            return None
        query = self.request.GET
        wanted = asked_filter(query) if query.get("at") == prompt.place else IndexFilter()
        search = questions.search_of(prompt.question, prompt.rules, wanted, prompt.place)
        return questions.shown(prompt.question, search)

    @action(Role.PLAYER)
    def answer(self, form: Posted) -> None:
        place = form.text("place")
        self.runner.answer(place, questions.read(self.runner.question_at(place), form))

    @action(Role.PLAYER)
    def roll(self, form: Posted) -> None:
        place = form.text("place")
        self.runner.answer(place, self.runner.question_at(place).suggest())

    @action(Role.PLAYER)
    def finish_shopping(self, form: Posted) -> None:
        self.runner.finish_shopping(form.text("place"))

    @action(Role.PLAYER)
    def go_on(self, form: Posted) -> None:
        self.runner.go_on()

    @action(Role.PLAYER)
    def take_back(self, form: Posted) -> None:
        self.runner.take_back(form.text("place"))


class PostBattlePage(StepPage):
    template = "postbattle/sequence.html"
    refreshes = True

    @cached_property
    def runner(self) -> PostBattleRunner:
        battle = self.campaign.store.battle(self.kwargs["battle"])
        return PostBattleRunner(self.campaign, self.kwargs["warband"], battle)

    def context(self) -> Context:
        runner, store = self.runner, self.campaign.store
        prompt, progress, status = runner.prompt(), runner.progress(), store.status()
        others = (d for d in status.due if d.battle == runner.battle.number)
        return {
            **self.asking(prompt, runner.entries()),
            "battle": runner.battle,
            "scenario": scenario_name(runner.rules, runner.battle.corrected.scenario),
            "roster": prompt.roster if prompt else store.roster(runner.warband),
            "progress": progress,
            "step_count": len(progress.done) + len(progress.left),
            "is_due": runner.is_due,
            "summary": None if runner.is_due else summarise(runner),
            "offers": [
                (offer, store.roster(offer.to))
                for offer in status.offers
                if runner.warband in (offer.by, offer.to)
            ],
            "others": [store.roster(d.warband) for d in others if d.warband != runner.warband],
        }

    @action(Role.PLAYER)
    def leave_to_paper(self, form: Posted) -> None:
        self.runner.leave_to_paper(form.text("reason"))


class OfferPage(StepPage):
    template = "postbattle/offer.html"
    refreshes = True

    @cached_property
    def open_runner(self) -> OfferRunner | None:
        offers = (o for o in self.campaign.store.status().offers if o.id == self.kwargs["offer"])
        return next((OfferRunner(self.campaign, offer) for offer in offers), None)

    @property
    def runner(self) -> OfferRunner:
        if self.open_runner is None:
            raise InputError("this has been settled already")
        return self.open_runner

    def context(self) -> Context:
        store, warband, offer = self.campaign.store, self.kwargs["warband"], self.kwargs["offer"]
        recent = store.entries(warband=warband, last=_RECENT_ENTRIES)
        if self.open_runner:
            other = self.runner.offer.by
            return {
                **self.asking(self.runner.prompt(), ()),
                "offer": self.runner.offer,
                "other": store.roster(other),
                "may_agree": self.actor.controls(other),
                "declined": [entry for entry in recent if entry.step == offer],
            }
        settling = [entry for entry in recent if offer in entry.settles]
        return {"entries": shown_entries(self.campaign, settling), "roster": store.roster(warband)}

    @action(Role.PLAYER)
    def agree(self, form: Posted) -> None:
        self.runner.agree(form.text("place"))

    @action(Role.PLAYER)
    def decline(self, form: Posted) -> None:
        self.runner.decline(form.text("place"))


def _since_last_answer(lines: Sequence[Line]) -> Sequence[Line]:
    """Return the last roll or choice, and all that came of it."""
    kept = [line for line in lines if not (line.answered and line.answered.struck)]
    answers = [index for index, line in enumerate(kept) if line.answered]
    return kept[answers[-1] if answers else 0 :]
