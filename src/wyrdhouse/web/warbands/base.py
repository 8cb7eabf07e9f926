"""What the pages of one warband share."""

from typing import TypeVar

from pydantic import ValidationError

from wyrdhouse.app.actors import Role
from wyrdhouse.app.warbands import adjusting, building
from wyrdhouse.app.warbands.editor import RosterEditor
from wyrdhouse.errors import InputError
from wyrdhouse.formats.text import LARGEST_FILE
from wyrdhouse.rules import Value
from wyrdhouse.warband import prices, size
from wyrdhouse.warband.items import ITEM, UPGRADE
from wyrdhouse.warband.legality import Fault, Problem, problems
from wyrdhouse.warband.rating import rating
from wyrdhouse.warband.roster import Gear, Held
from wyrdhouse.warband.words import list_name
from wyrdhouse.web.shell.pages import CampaignPage, Context, action
from wyrdhouse.web.shell.posted import Posted, digest

V = TypeVar("V", bound=Value)

MOST_BATTLES = 999


def sent(form: Posted, name: str, schema: type[V]) -> V:
    """A value that a button carried whole, so that a stale page never acts on the wrong thing."""
    try:
        return schema.model_validate_json(form.required(name, longest=LARGEST_FILE))
    except ValidationError as error:
        raise InputError("that choice is not one of this page's") from error


class WarbandPage(CampaignPage):
    editor: RosterEditor

    def enter(self) -> None:
        super().enter()
        self.editor = RosterEditor(self.campaign, self.kwargs["warband"])

    def problems(self) -> list[Problem]:
        """Without a warrior's inert entries, which are flagged where they stand."""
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
    """What may be done alike to one warrior and to the warband as a whole."""

    needs = Role.PLAYER

    @property
    def holder(self) -> str | None:
        """The warrior's id, or None for the warband."""
        return str(self.kwargs["warrior"]) if "warrior" in self.kwargs else None

    def enter(self) -> None:
        super().enter()
        self.actor.must_keep(self.kwargs["warband"])

    def basis(self) -> str:
        """Only what this page's forms overwrite, so that other edits do not get in its way."""
        roster = self.editor.band.roster
        own = roster.find(self.holder) if self.holder else roster.but(warriors=(), recruited=0)
        return digest(own.model_dump_json() if own else "")

    def frame(self) -> Context:
        rules = self.editor.band.rules
        kinds = adjusting.TRAIT_KINDS
        return {
            **super().frame(),
            "item_names": sorted(item.name for item in rules.all(ITEM)),
            "upgrades": [(upgrade.id, upgrade.name) for upgrade in rules.all(UPGRADE)],
            "trait_names": [f"{k.id.title()}: {e.name}" for k in kinds for e in rules.all(k)],
        }

    @action(Role.PLAYER)
    def rename(self, form: Posted) -> None:
        self.check_unchanged(form)
        adjusting.rename(self.editor, self.holder, form.text("name"), form.text("notes"))

    @action(Role.PLAYER)
    def holdings(self, form: Posted) -> None:
        reason = form.text("reason")
        if "forget" in form:
            building.forget(self.editor, self.holder, sent(form, "forget", Held), reason)
        elif "stash" in form and self.holder:
            building.stash(self.editor, self.holder, sent(form, "stash", Gear))
        else:
            building.discard(self.editor, self.holder, sent(form, "discard", Gear), reason)

    @action(Role.PLAYER)
    def give_gear(self, form: Posted) -> None:
        name, upgrade = form.required("item", "an item"), form.text("upgrade")
        adjusting.give_gear(self.editor, self.holder, name, upgrade, form.text("reason"))
        self.tell(f"Added {name}.")

    @action(Role.PLAYER)
    def give_trait(self, form: Posted) -> None:
        name = form.required("trait", "a name")
        adjusting.give_trait(
            self.editor,
            self.holder,
            name,
            note=form.text("note"),
            battles=form.number("battles", "battles", 0, least=0, most=MOST_BATTLES) or None,
            reason=form.text("reason"),
        )
        self.tell(f"Added {name}.")
