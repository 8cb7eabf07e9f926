from collections import Counter, defaultdict
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse

from wyrdhouse.app.actors import Role
from wyrdhouse.app.archives import export_campaign, import_campaign
from wyrdhouse.app.battles.reports import FEWEST_SIDES
from wyrdhouse.app.campaigns import today
from wyrdhouse.app.sequences.guides import OfferGuide
from wyrdhouse.campaign.archive import Member
from wyrdhouse.campaign.record import Offer
from wyrdhouse.errors import InputError
from wyrdhouse.formats.campaign import LARGEST_CAMPAIGN, campaign_text
from wyrdhouse.names import squash
from wyrdhouse.warband.rating import rating
from wyrdhouse.warband.roster import Roster
from wyrdhouse.warband.size import models
from wyrdhouse.web.playtests.pages import desk_of
from wyrdhouse.web.reports.headlines import headlines
from wyrdhouse.web.shell.files import download
from wyrdhouse.web.shell.identity import invitations
from wyrdhouse.web.shell.pages import CampaignPage, Context, Page, action
from wyrdhouse.web.shell.posted import Posted
from wyrdhouse.web.storage import backups

_RECENT_BATTLES = 4


class Home(Page):
    template = "campaigns/home.html"
    needs = Role.STRANGER

    def context(self) -> Context:
        joined = [each.campaign for each in invitations(self.request)]
        headings = self.library.headings() if self.actor.organises else joined
        names = Counter(heading.name for heading in headings if not heading.is_demo)
        return {
            "shared_names": {name for name, count in names.items() if count > 1},
            "campaigns": [heading for heading in headings if not heading.is_demo],
            "demos": [heading for heading in headings if heading.is_demo],
        }

    @action(Role.ORGANISER)
    def upload(self, form: Posted) -> str:
        name, data = form.upload("file", LARGEST_CAMPAIGN)
        campaign = import_campaign(self.library, self.actor, campaign_text(data, name), name)
        self.tell(f"{campaign.name} is imported.")
        return self.url("campaigns:campaign", campaign.id)


class _Banner(NamedTuple):
    roster: Roster
    list_name: str
    rating: int
    models: int
    owner: Member | None


class Front(CampaignPage):
    template = "campaigns/front.html"
    refreshes = True

    def context(self) -> Context:
        store = self.campaign.store
        affairs, rosters, club = store.affairs(), store.rosters(), store.club()
        own = self.actor.warbands
        banners = [
            _Banner(
                b.roster,
                b.list.name if b.list else b.roster.list,
                rating(b).value,
                models(b),
                club.owner(b.roster.id),
            )
            for b in self.campaign.bands()
        ]
        return {
            "banners": sorted(banners, key=lambda b: (b.roster.id not in own, -b.rating)),
            "retired": [roster for roster in rosters.values() if roster.id in affairs.retired],
            "due": [
                (due, rosters[due.warband])
                for due in sorted(affairs.due, key=lambda due: due.warband not in own)
            ],
            "offers": [
                (offer, rosters[offer.to], rosters[offer.by], self._terms(offer))
                for offer in affairs.offers
            ],
            "headlines": headlines(self.campaign, last=_RECENT_BATTLES),
            "can_fight": len(banners) >= FEWEST_SIDES,
        }

    def _terms(self, offer: Offer) -> str:
        is_begun = self.campaign.store.draft(offer.id).answers
        prompt = OfferGuide(self.campaign, offer).prompt() if is_begun else None
        return prompt.terms if prompt else ""


class Manage(CampaignPage):
    template = "campaigns/manage.html"
    needs = Role.ORGANISER

    @action(Role.ORGANISER)
    def rename(self, form: Posted) -> None:
        self.campaign.rename(form.text("name"))
        self.tell("The campaign is renamed.")

    @action(Role.ORGANISER)
    def discard(self, form: Posted) -> str:
        if squash(form.required("name", "the campaign's name")) != squash(self.campaign.name):
            raise InputError("that is not this campaign's name, so nothing was deleted")
        backups.vault().keep(self.campaign.store)
        self.campaign.delete()
        for playtest in desk_of(self.campaign.id).all():  # A new campaign may take the same id.
            playtest.delete()
        self.tell(f"{self.campaign.name} is deleted.")
        return "/"


class Backups(Page):
    template = "campaigns/backups.html"
    needs = Role.ORGANISER

    def context(self) -> Context:
        vault, names = backups.vault(), {each.id: each.name for each in self.library.headings()}
        shelves = defaultdict(list)
        for backup in vault.backups():
            words = f"{backup.at.astimezone():%a %d %b %Y, %H:%M:%S}"
            shelves[backup.campaign].append((backup.id, words))
        return {
            "shelves": [(key, names.get(key), kept) for key, kept in shelves.items()],
            "folder": vault.folder,
            "minutes": backups.MINUTES,
        }

    @action(Role.ORGANISER)
    def back_up(self, form: Posted) -> None:
        for heading in self.library.headings():
            backups.vault().keep(self.library.open(heading.id))
        self.tell("Every campaign is backed up.")

    @action(Role.ORGANISER)
    def restore(self, form: Posted) -> str:
        campaign = backups.vault().restore(self.library, self.actor, form.text("backup"))
        self.tell(f"{campaign.name} is ready.")
        return self.url("campaigns:campaign", campaign.id)


class Export(CampaignPage):
    needs = Role.ORGANISER

    def get(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        return download(f"{self.campaign.id}-{today()}.json", export_campaign(self.campaign))
