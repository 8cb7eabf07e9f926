"""What every page that changes a campaign's rules shares."""

from datetime import date
from functools import cached_property

from django.utils.dateformat import format as format_date

from wyrdhouse.app.actors import Role
from wyrdhouse.app.house_rules.picker import Picker
from wyrdhouse.app.rulesets import load_ruleset
from wyrdhouse.app.stored_rules import working_rules
from wyrdhouse.campaign.archive import Edition
from wyrdhouse.errors import InputError
from wyrdhouse.rules import Selection
from wyrdhouse.web.shell.pages import CampaignPage, Save
from wyrdhouse.web.shell.posted import digest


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
