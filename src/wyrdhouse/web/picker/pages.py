from wyrdhouse.app.actors import Role
from wyrdhouse.app.campaigns import Campaign, today
from wyrdhouse.app.house_rules.picker import Picker
from wyrdhouse.app.rulesets import load_ruleset
from wyrdhouse.rules import Selection
from wyrdhouse.web.picker.form import picked, shown
from wyrdhouse.web.shell.pages import CampaignPage, Context, Page, action
from wyrdhouse.web.shell.posted import Posted, digest


class Start(Page):
    template = "picker/start.html"
    needs = Role.ORGANISER

    def context(self) -> Context:
        return shown(Picker(Selection()), (), self.refusal)

    @action(Role.ORGANISER)
    def start(self, form: Posted) -> str:
        selection = picked(Picker(Selection()), form)
        campaign = Campaign.start(self.library, self.actor, form.text("name"), selection)
        return self.url("campaigns:campaign", campaign.id)


class Change(CampaignPage):
    template = "picker/change.html"
    needs = Role.ORGANISER

    @property
    def picker(self) -> Picker:
        return Picker(self.campaign.store.edition().selection)

    def basis(self) -> str:
        return digest(self.campaign.store.edition().model_dump_json())

    def context(self) -> Context:
        picker = self.picker
        own = [pack for pack in picker.shelf.packs.values() if pack.package is None]
        return {
            **shown(picker, picker.in_play(), self.refusal),
            "own_packs": own,
            "today": today().isoformat(),
        }

    @action(Role.ORGANISER)
    def save(self, form: Posted) -> str:
        self.check_unchanged(form)
        selection = picked(self.picker, form)
        self.campaign.change_rules(selection, form.day("starts", "the first day") or today())
        rules, ticked = load_ruleset(selection), form.several("rule")
        needed = [
            r.title for i, r in rules.rules.items() if rules.house_rule(i) and i not in ticked
        ]
        also = f" Also on, because other rules need them: {', '.join(needed)}." if needed else ""
        self.tell(f"The rules are saved.{also}")
        return self.url("rulebook:rulebook")

    @action(Role.ORGANISER)
    def add_pack(self, form: Posted) -> str:
        self.campaign.change_rules(self.picker.with_pack(*form.file("file")))
        self.tell("The pack is added.")
        return self.url("rulebook:rulebook")

    @action(Role.ORGANISER)
    def remove_pack(self, form: Posted) -> None:
        self.campaign.change_rules(self.picker.without_pack(form.text("pack")))
        self.tell("The pack is removed.")
