"""Picking a campaign's rules, and what every page that changes them shares."""

from datetime import date
from functools import cached_property

from django.utils.dateformat import format as format_date

from wyrdhouse.app.actors import Role
from wyrdhouse.app.campaigns import Campaign, today
from wyrdhouse.app.house_rules.allowing import with_every_grade
from wyrdhouse.app.house_rules.picker import Picker
from wyrdhouse.app.rulesets import load_ruleset
from wyrdhouse.app.stored_rules import working_rules
from wyrdhouse.campaign.archive import Edition
from wyrdhouse.errors import InputError
from wyrdhouse.rules import Selection
from wyrdhouse.web.picker.form import picked_selection, picker_context
from wyrdhouse.web.shell.pages import CampaignPage, Context, Page, Save, slow_action
from wyrdhouse.web.shell.posted import Posted, digest


def long_date(day: date) -> str:
    return format_date(day, "j F Y")


class RulesChangePage(CampaignPage):
    """Each of its actions is slow: it works out a new selection, and returns `saving` of it."""

    needs = Role.ORGANISER
    _edition_read: Edition

    def enter(self) -> None:
        super().enter()
        self._edition_read = self.campaign.store.edition()

    @cached_property
    def picker(self) -> Picker:
        try:
            return Picker(self._edition_read.selection)
        except InputError:  # An upgrade has made one of the club's packs unreadable.
            return Picker(working_rules(self._edition_read.selection).selection)

    def basis(self) -> str:
        return digest(self._edition_read.model_dump_json())

    def saving(
        self, selection: Selection, news: str, onward: str | None = None, starts: date | None = None
    ) -> Save:
        """Compile the rules now, and return the function that saves them and tells the `news`."""
        load_ruleset(selection)

        def save() -> str | None:
            if self.campaign.store.edition() != self._edition_read:
                raise InputError("somebody has just changed the rules too: send yours again")
            self.campaign.change_rules(selection, starts)
            coming = self.campaign.coming_edition
            day = coming.starts if coming else None
            self.tell(f"{news} This holds from {long_date(day)}." if day else news)
            return onward

        return save


class NewCampaignPage(Page):
    template = "picker/start.html"
    needs = Role.ORGANISER

    def context(self) -> Context:
        return picker_context(Picker(Selection()), self.refusal)

    @slow_action(Role.ORGANISER)
    def start(self, form: Posted) -> Save:
        picker = Picker(Selection())
        selection = with_every_grade(picked_selection(picker, form))
        news = picker.side_effects(form.several("rule"), load_ruleset(selection))

        def save() -> str:
            campaign = Campaign.start(self.repository, self.actor, form.text("name"), selection)
            if news:
                self.tell(" ".join(news))
            return self.url("campaigns:campaign", campaign.id)

        return save


class ChangeRulesPage(RulesChangePage):
    template = "picker/change.html"

    def context(self) -> Context:
        return {
            **picker_context(self.picker, self.refusal),
            "own_packs": [p for p in self.picker.catalogue.packs.values() if p.package is None],
            "today": today().isoformat(),
        }

    @slow_action(Role.ORGANISER)
    def save(self, form: Posted) -> Save:
        self.check_unchanged(form)
        starts = form.day("starts", "the first day") or today()
        selection = picked_selection(self.picker, form)
        news = self.picker.side_effects(form.several("rule"), load_ruleset(selection))
        said = " ".join(["The rules are saved.", *news])
        return self._then_read(self.saving(selection, said, starts=starts))

    @slow_action(Role.ORGANISER)
    def add_pack(self, form: Posted) -> Save:
        selection = self.picker.with_pack(*form.file("file"))
        return self._then_read(self.saving(selection, "The pack is added."))

    @slow_action(Role.ORGANISER)
    def remove_pack(self, form: Posted) -> Save:
        return self.saving(self.picker.without_pack(form.text("pack")), "The pack is removed.")

    def _then_read(self, save: Save) -> Save:
        """Go on to the rulebook of the saved rules, which may be yet to start."""
        book = self.url("rulebook:rulebook")
        return lambda: save() or book + ("?coming" if self.campaign.coming_edition else "")
