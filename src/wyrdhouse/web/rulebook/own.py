"""Writing the club's own rules, by form or in YAML."""

from django.http import Http404
from django.utils.http import urlencode

from wyrdhouse.app.actors import Role
from wyrdhouse.app.house_rules import club_rules
from wyrdhouse.app.house_rules.picker import Picker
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
from wyrdhouse.web.shell.pages import CampaignPage, Context, action
from wyrdhouse.web.shell.posted import Posted, digest

_BLANKS = (
    (ITEM.id, "An item"),
    (SKILL.id, "A skill"),
    (WARRIOR.id, "A Hired Sword or warrior"),
    (LIST.id, "A warband list"),
    (LIMIT.id, "A limit"),
)
_OPERATIONS = dict(
    zip(
        OPERATIONS,
        ("Set it to", "Multiply it by", "Add", "Make it at least", "Make it at most"),
        strict=True,
    )
)


class _Writing(CampaignPage):
    needs = Role.ORGANISER

    def basis(self) -> str:
        return digest(self.campaign.store.edition().model_dump_json())

    @property
    def in_force(self) -> str:
        coming = self.campaign.coming_edition
        return f"in force from {coming.starts}" if coming else "in force"


class _Modifying(_Writing):
    """A page with the form for a new modifier."""

    def holder(self) -> str:
        """The entry whose holders a new modifier is for; nothing, if it is for everyone."""
        return ""

    def words(self) -> Context:
        known = vocabulary()
        return {
            "stats": [(s.id, f"{s.id}: {s.meaning}") for _, s in sorted(known.stats.items())],
            "terms": [term for _, term in sorted(known.terms.items())],
            "operations": _OPERATIONS,
        }

    @action(Role.ORGANISER)
    def add_rule(self, form: Posted) -> str:
        title = form.required("title", "the rule's name")
        modifier: dict[str, object] = {}
        if stat := form.text("stat"):
            amount = form.required("amount", "the amount").replace("−", "-")
            terms = [term.strip() for term in form.text("when").split(",") if term.strip()]
            modifier = {"stat": stat, form.required("operation"): amount, "when": terms}
        club_rules.add_rule(self.campaign, title, form.text("text"), modifier, self.holder())
        self.tell(f"{title} is {self.in_force}.")
        return self.url("rulebook:own")


class OwnRules(_Modifying):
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
            "form_file": club_rules.FORM_FILE,
        }

    @action(Role.ORGANISER)
    def remove_rule(self, form: Posted) -> None:
        club_rules.remove_rule(self.campaign, form.required("rule"))


class EntryForm(_Modifying):
    template = "rulebook/entry.html"

    def holder(self) -> str:
        return str(self.kwargs["ref"])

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

    @action(Role.ORGANISER)
    def save(self, form: Posted) -> str | None:
        self.check_unchanged(form)
        ref = self.kwargs["ref"]
        fields = club_rules.entry_fields(self.campaign, ref)
        sent = {field.name: form.text(field.name) for field in fields if field.name in form}
        if "as-new" in form:
            added = club_rules.add_entry(self.campaign, ref, sent)
            self.tell("Added.")
            return self.url("rulebook:entry", added)
        club_rules.change_entry(self.campaign, ref, sent)
        self.tell(f"The change is {self.in_force}.")
        return None


class PackText(_Writing):
    template = "rulebook/pack.html"

    def context(self) -> Context:
        name = self.request.GET.get("name", "")
        text = self.campaign.store.edition().selection.club_packs.get(name)
        return {"name": name if text else "", "text": text}

    @action(Role.ORGANISER)
    def save(self, form: Posted) -> str:
        self.check_unchanged(form)
        text = form.required("text", "the pack", LARGEST_FILE)
        picker = Picker(self.campaign.store.edition().selection)
        selection = picker.with_pack(form.text("name") or "your pack", f"{text}\n")
        self.campaign.change_rules(selection)
        *_, name = selection.club_packs
        self.tell(f"{name} is {self.in_force}.")
        return f"{self.url('rulebook:pack')}?{urlencode({'name': name})}"
