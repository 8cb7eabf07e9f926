"""Starting a warband, and the builder's overview: who is in it, who could be, and its stores."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

from django.utils.html import format_html

from wyrdhouse.app import workers
from wyrdhouse.app.actors import Role
from wyrdhouse.app.warbands import adjusting, building, founding
from wyrdhouse.render import cards
from wyrdhouse.render.lookup.index import (
    IndexFilter,
    IndexLine,
    IndexOrder,
    IndexSubject,
    index,
    under_headings,
)
from wyrdhouse.warband import prices
from wyrdhouse.warband.allowed import is_offered
from wyrdhouse.warband.lists import Rank, WarriorType
from wyrdhouse.warband.offers import PricedOffer
from wyrdhouse.warband.tracks import track_name
from wyrdhouse.web.lookup.search import MANY, IndexSearch, asked_filter
from wyrdhouse.web.shell.pages import CampaignPage, Context, Save, action, slow_action
from wyrdhouse.web.shell.posted import Posted
from wyrdhouse.web.warbands import forms, importing
from wyrdhouse.web.warbands.base import EditingPage

_FIRST_HIRELINGS = 7
"""The builder works out offers for so many of a rank, until the player asks for more."""


def _about(line: IndexLine, look_up: str) -> str:
    html = '{} <a href="{}{}/">Read the list</a>'
    return format_html(html, line.entry.summary, look_up, line.entry.ref)


class NewWarbandPage(CampaignPage):
    template = "warbands/new.html"
    needs = Role.PLAYER

    def context(self) -> Context:
        lines = [x for x in index(self.campaign.rules, IndexSubject.LISTS) if not x.is_banned]
        search = IndexSearch(lines, asked_filter(self.request.GET), "Search the lists")
        offered = [line for line in search.found if line.is_offered]
        is_long = len(offered) > MANY and not search.wanted
        by_name = offered if search.wanted else IndexFilter(order=IndexOrder.NAME).apply(offered)
        groups = under_headings(offered) if is_long else {"": by_name}
        return {
            "search": search,
            "look_up": (look_up := self.url("lookup:index")),
            "lists": [
                (heading, [(line.entry, _about(line, look_up)) for line in group])
                for heading, group in groups.items()
                if group
            ],
            "not_allowed": [line.entry for line in search.found if not line.is_offered],
        }

    @action(Role.PLAYER)
    def found(self, form: Posted) -> str:
        sent = form.valid(forms.FoundingForm).cleaned_data
        if sent["how"] == "sample":
            roster = founding.from_sample(self.campaign, sent["list"], sent["name"])
            return self.url("warbands:roster", roster.id)
        roster = founding.from_list(self.campaign, sent["list"], sent["name"], sent["battles"])
        return self.url("warbands:build", roster.id)

    @slow_action(Role.PLAYER)
    def upload(self, form: Posted) -> Save:
        """Found a warband from a file at once, with no review. This is for programs."""
        selection = self.campaign.selection
        read = workers.CLUB.run(founding.read_upload, selection, *importing.sent_file(form))
        return lambda: self.url("warbands:roster", founding.from_upload(self.campaign, read).id)

    @slow_action(Role.PLAYER)
    def read_file(self, form: Posted) -> Save:
        return importing.begin_review(self, *importing.sent_file(form))

    @slow_action(Role.PLAYER)
    def read_text(self, form: Posted) -> Save:
        return importing.begin_review(self, *importing.pasted_text(form))


class BuilderPage(EditingPage):
    template = "warbands/build.html"

    def context(self) -> Context:
        band, rules = self.editor.band, self.editor.band.rules
        found, on_offer = self.problems(), building.recruits(self.editor)
        return {
            **self._hirelings(on_offer),
            "problems": found,
            "troubled": {each.warrior for each in found if not each.is_warning},
            "unfinished": {each.warrior for each in found if each.is_warning},
            "warriors": [
                (cards.card(sheet), prices.model_cost(sheet, starting=True) * sheet.warrior.count)
                for sheets in cards.sections(band).values()
                for sheet in sheets
            ],
            "recruits": {
                title: [offer for offer in on_offer if offer.thing.rank is rank]
                for rank, title in cards.SECTIONS.items()
            },
            "stash": [
                (gear, count, cards.gear_note(rules, gear))
                for gear, count in Counter(band.roster.stash).items()
            ],
            "traits": [(held, cards.held_note(rules, held)) for held in band.roster.traits],
            "tracks": [
                (f"track-{track}", track_name(rules, track), points)
                for track, points in band.roster.tracks.items()
            ],
            "upload": founding.upload_report(self.editor),
            "is_retired": band.roster.id in self.campaign.store.status().retired,
        }

    def _hirelings(self, recruits: Sequence[PricedOffer[WarriorType]]) -> Context:
        band, asked = self.editor.band, self.request.GET
        ranks = {cards.SECTIONS[rank]: rank for rank in building.hireling_ranks(self.editor)}
        every = index(band.rules, IndexSubject.HIRELINGS)
        known = [line for line in every if line.sorts[0] in ranks]
        lines = [line for line in known if is_offered(band.rules, line.entry, band.list)]
        search = IndexSearch(lines, asked_filter(asked), "Search the hirelings")
        is_whole = "every" in asked or bool(search.wanted) or not search.is_needed
        groups = []
        for title in ranks:
            entries = (line.entry for line in search.found if title in line.sorts)
            kinds = [each for each in entries if isinstance(each, WarriorType)]
            offered = building.hirelings(self.editor, kinds)
            shown = list(offered if is_whole else islice(offered, _FIRST_HIRELINGS))
            groups.append(
                (title, shown, bool(shown and not is_whole and shown[-1].thing != kinds[-1]))
            )
        matches = search.wanted.apply(every) if search.wanted else []
        wanted = {line.entry.ref for line in matches}
        groups.append(("Heroes for hire", [x for x in recruits if x.thing.ref in wanted], False))
        listed = {offer.thing.ref for _, offered, _ in groups for offer in offered}
        others = [line.entry for line in matches if line.entry.ref not in listed]
        barred = [each for each in others if not is_offered(band.rules, each, band.list)]
        return {
            "search": search,
            "look_up": self.url("lookup:index"),
            "hirelings": [group for group in groups if group[1]],
            "is_asked": "every" in asked or bool(search.wanted),
            "not_allowed": barred,
            "not_for_hire": [each for each in others if each not in barred],
            "seeks_personae_later": Rank.DRAMATIS_PERSONA not in ranks.values(),
        }

    @action(Role.PLAYER)
    def hire(self, form: Posted) -> str:
        hired = building.hire(self.editor, form.required("type"), form.text("reason"))
        return self.url("warbands:warrior", self.editor.warband, hired)

    @action(Role.PLAYER)
    def enlist(self, form: Posted) -> str:
        sent = form.valid(forms.AnyWarriorForm).cleaned_data
        hired = adjusting.enlist(self.editor, sent["type"], sent["rank"], sent["reason"])
        return self.url("warbands:warrior", self.editor.warband, hired)

    @action(Role.PLAYER)
    def treasury(self, form: Posted) -> None:
        self.check_unchanged(form)
        band = self.editor.band
        tracks = {track: track_name(band.rules, track) for track in band.roster.tracks}
        sent = form.valid(forms.TreasuryForm, tracks=tracks).cleaned_data
        adjusting.set_treasury(self.editor, **sent)
        self.tell("Saved.")

    @action(Role.PLAYER)
    def retire(self, form: Posted) -> str:
        self.campaign.retire(self.editor.warband, "back" not in form)
        return self.url("warbands:roster", self.editor.warband)
