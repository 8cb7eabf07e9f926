"""Writing the club's own rules, by form or in YAML."""

from typing import Any

from django import forms
from django.http import Http404
from django.utils.http import urlencode

from wyrdhouse.app.actors import Role
from wyrdhouse.app.house_rules import club_rules
from wyrdhouse.app.house_rules.rulebook import search_entries
from wyrdhouse.app.packs import vocabulary
from wyrdhouse.app.rulesets import known_packs
from wyrdhouse.errors import InputError
from wyrdhouse.formats.text import LARGEST_FILE
from wyrdhouse.rules import Trait
from wyrdhouse.rules.modifiers import OPERATIONS
from wyrdhouse.warband.items import ITEM
from wyrdhouse.warband.limits import LIMIT
from wyrdhouse.warband.lists import LIST, WARRIOR
from wyrdhouse.warband.traits import SKILL
from wyrdhouse.web.picker.pages import RulesChangePage
from wyrdhouse.web.shell.fields import Text
from wyrdhouse.web.shell.pages import Context, Save, slow_action
from wyrdhouse.web.shell.posted import Posted

_BLANKS = (
    (ITEM.id, "An item"),
    (SKILL.id, "A skill"),
    (WARRIOR.id, "A Hired Sword or warrior"),
    (LIST.id, "A warband list"),
    (LIMIT.id, "A limit"),
)
_OPERATION_LABELS = ("Set it to", "Multiply it by", "Add", "Make it at least", "Make it at most")


class _NewRuleForm(forms.Form):
    """This describes a modifier, or a reminder if no stat is chosen."""

    title = Text("the rule's name", required=True)
    text = Text("text")
    stat = Text("stat")
    operation = Text("operation")
    amount = Text("the amount")
    when = Text("the condition")

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return {}
        title, text, stat, operation, amount, when = self.cleaned_data.values()
        if stat and not (amount and operation):
            raise forms.ValidationError("the amount is needed, and how it changes the number")
        if not stat and (amount or when):
            raise forms.ValidationError("choose what it changes, or clear the amount and condition")
        terms = [term.strip() for term in when.split(",") if term.strip()]
        modifier = {"stat": stat, operation: amount.replace("−", "-"), "when": terms}
        return {"title": title, "summary": text, "modifier": modifier if stat else {}}


class _ModifierPage(RulesChangePage):
    """This page has the form for a new modifier: for an entry's holders, or else for everyone."""

    def words(self) -> Context:
        known = vocabulary()
        return {
            "stats": [(s.id, f"{s.id}: {s.meaning}") for _, s in sorted(known.stats.items())],
            "terms": [term for _, term in sorted(known.terms.items())],
            "operations": dict(zip(OPERATIONS, _OPERATION_LABELS, strict=True)),
        }

    @slow_action(Role.ORGANISER)
    def add_rule(self, form: Posted) -> Save:
        rule = form.valid(_NewRuleForm).cleaned_data
        selection = club_rules.add_rule(self.campaign, **rule, holder=self.kwargs.get("ref", ""))
        return self.saving(selection, f"{rule['title']} is added.", self.url("rulebook:own"))


class OwnRulesPage(_ModifierPage):
    template = "rulebook/own.html"

    def context(self) -> Context:
        words = self.request.GET.get("q", "")
        selection = self.campaign.store.edition().selection
        own = [pack for pack in known_packs(selection) if pack.package is None]
        return {
            **self.words(),
            "words": words,
            "found": search_entries(self.campaign.latest_rules, words),
            "blanks": _BLANKS,
            "packs": list(zip(selection.club_packs, own, strict=True)),
            "on_today": self.campaign.rules.rules,
            "on_next": self.campaign.latest_rules.rules,
            "form_file": club_rules.FORM_FILE,
        }

    @slow_action(Role.ORGANISER)
    def remove_rule(self, form: Posted) -> Save:
        selection = club_rules.remove_rule(self.campaign, form.required("rule"))
        return self.saving(selection, "The rule is removed.")


class EntryPage(_ModifierPage):
    template = "rulebook/entry.html"

    def context(self) -> Context:
        ref = self.kwargs["ref"]
        try:
            fields = club_rules.entry_fields(self.campaign, ref)
        except InputError as error:
            raise Http404(error) from error
        entry = self.campaign.latest_rules.entry(ref)
        return {
            **self.words(),
            "ref": ref,
            "entry": entry,
            "is_trait": isinstance(entry, Trait),
            "fields": [
                (field, dict(zip(field.options, field.options, strict=True))) for field in fields
            ],
        }

    @slow_action(Role.ORGANISER)
    def save(self, form: Posted) -> Save:
        self.check_unchanged(form)
        ref = self.kwargs["ref"]
        fields = club_rules.entry_fields(self.campaign, ref)
        sent = {field.name: form.text(field.name) for field in fields if field.name in form}
        if "as-new" in form:
            selection, added = club_rules.add_entry(self.campaign, ref, sent)
            return self.saving(selection, "Added.", self.url("rulebook:entry", added))
        selection = club_rules.change_entry(self.campaign, ref, sent)
        return self.saving(selection, "The change is saved.")


class PackTextPage(RulesChangePage):
    template = "rulebook/pack.html"

    def context(self) -> Context:
        name = self.request.GET.get("name", "")
        text = self.campaign.store.edition().selection.club_packs.get(name)
        return {"name": name if text else "", "text": text}

    @slow_action(Role.ORGANISER)
    def save(self, form: Posted) -> Save:
        self.check_unchanged(form)
        text = form.required("text", "the pack", LARGEST_FILE)
        selection = self.picker.with_pack(form.text("name") or "your pack", f"{text}\n")
        *_, name = selection.club_packs
        onward = f"{self.url('rulebook:pack')}?{urlencode({'name': name})}"
        return self.saving(selection, f"{name} is saved.", onward)
