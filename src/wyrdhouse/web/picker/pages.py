from wyrdhouse.app.actors import Role
from wyrdhouse.app.campaigns import Campaign, today
from wyrdhouse.app.house_rules.picker import Picker
from wyrdhouse.app.rulesets import load_ruleset
from wyrdhouse.rules import Selection
from wyrdhouse.web.picker.base import RulesChangePage
from wyrdhouse.web.picker.form import picked_selection, picker_context
from wyrdhouse.web.shell.pages import Context, Page, Save, slow_action
from wyrdhouse.web.shell.posted import Posted


class NewCampaignPage(Page):
    template = "picker/start.html"
    needs = Role.ORGANISER

    def context(self) -> Context:
        return picker_context(Picker(Selection()), self.refusal)

    @slow_action(Role.ORGANISER)
    def start(self, form: Posted) -> Save:
        picker = Picker(Selection())
        selection = picked_selection(picker, form)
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
