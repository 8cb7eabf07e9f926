"""What the pages of one warband share."""

from django.utils.html import format_html_join

from wyrdhouse.app.actors import Role
from wyrdhouse.app.warbands import adjusting, building
from wyrdhouse.app.warbands.editor import RosterEditor
from wyrdhouse.errors import InputError
from wyrdhouse.rules import Ruleset
from wyrdhouse.warband import prices, size
from wyrdhouse.warband.items import ITEM, UPGRADE
from wyrdhouse.warband.legality import Fault, Problem, problems
from wyrdhouse.warband.rating import rating
from wyrdhouse.warband.wording import list_name
from wyrdhouse.web.shell.pages import CampaignPage, Context, action
from wyrdhouse.web.shell.posted import Posted, digest
from wyrdhouse.web.warbands import forms


def _names_to_suggest(rules: Ruleset) -> Context:
    """There are thousands, so their options are written once for each ruleset."""
    traits = (f"{k.id.title()}: {name}" for k in adjusting.TRAIT_KINDS for name in rules.names(k))
    named = {"item_names": sorted(rules.names(ITEM)), "trait_names": dict.fromkeys(traits)}
    return {key: format_html_join("", '<option value="{}">', zip(n)) for key, n in named.items()}


class WarbandPage(CampaignPage):
    prefix = f"{CampaignPage.prefix}w/<slug:warband>/"
    editor: RosterEditor

    def enter(self) -> None:
        super().enter()
        self.editor = RosterEditor(self.campaign, self.kwargs["warband"])

    def problems(self) -> list[Problem]:
        """List the problems, but not a warrior's unknown entries, which are flagged in place."""
        found = problems(self.editor.band, new=self.editor.is_new)
        return [each for each in found if not (each.warrior and each.fault is Fault.UNKNOWN)]

    def frame(self) -> Context:
        band = self.editor.band
        return {
            **super().frame(),
            "editor": self.editor,
            "rules": band.rules,
            "roster": band.roster,
            "list_name": list_name(band),
            "rating": rating(band),
            "members": size.members(band),
            "maximum": size.maximum_size(band),
            "cost": prices.cost(band) if self.editor.is_new else None,
        }


class EditingPage(WarbandPage):
    """This page has the actions that suit both one warrior and the whole warband."""

    needs = Role.PLAYER

    @property
    def holder(self) -> str | None:
        """Return the warrior's id, or None on the page of the whole warband."""
        return str(self.kwargs["warrior"]) if "warrior" in self.kwargs else None

    def enter(self) -> None:
        super().enter()
        self.actor.must_control(self.kwargs["warband"])

    def basis(self) -> str:
        """Hash only what this page's forms overwrite, so that other edits do not block them."""
        roster = self.editor.band.roster
        own = roster.find(self.holder) if self.holder else roster.but(warriors=(), recruited=0)
        return digest(own.model_dump_json() if own else "")

    def frame(self) -> Context:
        rules = self.editor.band.rules
        return {
            **super().frame(),
            "ranks": forms.RANKS,
            "upgrades": [(upgrade.id, upgrade.name) for upgrade in rules.all(UPGRADE)],
            **rules.derived(_names_to_suggest),
        }

    @action(Role.PLAYER)
    def rename(self, form: Posted) -> None:
        self.check_unchanged(form)
        adjusting.rename(self.editor, self.holder, form.text("name"), form.text("notes"))

    @action(Role.PLAYER)
    def holdings(self, form: Posted) -> None:
        sent = form.valid(forms.HoldingsForm).cleaned_data
        if sent["forget"]:
            building.forget(self.editor, self.holder, sent["forget"], sent["reason"])
        elif sent["discard"]:
            building.discard(self.editor, self.holder, sent["discard"], sent["reason"])
        elif sent["stash"] and self.holder:
            building.stash(self.editor, self.holder, sent["stash"])
        elif sent["gear"] and self.holder:
            building.arm(self.editor, self.holder, sent["gear"], sent["reason"])
        else:
            raise InputError("tap the thing that is to change")

    @action(Role.PLAYER)
    def give_gear(self, form: Posted) -> None:
        item, upgrade = form.required("item", "an item"), form.text("upgrade", "make")
        adjusting.give_gear(self.editor, self.holder, item, upgrade, form.text("reason"))
        self.tell(f"Added {item}.")

    @action(Role.PLAYER)
    def give_trait(self, form: Posted) -> None:
        sent = form.valid(forms.AnyTraitForm).cleaned_data
        name, battles = sent.pop("trait"), sent.pop("battles") or None
        adjusting.give_trait(self.editor, self.holder, name, battles=battles, **sent)
        self.tell(f"Added {name}.")
