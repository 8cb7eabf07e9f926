from collections import Counter, defaultdict

from django.db import transaction
from django.http import HttpResponse

from wyrdhouse.app import workers
from wyrdhouse.app.actors import Role
from wyrdhouse.app.archives import export_campaign, importing
from wyrdhouse.app.battles import counting
from wyrdhouse.app.battles.reports import FEWEST_SIDES
from wyrdhouse.app.campaigns import Campaign, today
from wyrdhouse.app.house_rules.allowing import has_chosen
from wyrdhouse.app.house_rules.rulebook import packs_in_play
from wyrdhouse.app.sequences.runners import OfferRunner
from wyrdhouse.campaign.record import PendingOffer
from wyrdhouse.errors import InputError
from wyrdhouse.formats.campaign import LARGEST_CAMPAIGN
from wyrdhouse.names import name_key
from wyrdhouse.warband.rating import rating
from wyrdhouse.warband.size import models
from wyrdhouse.warband.wording import list_name
from wyrdhouse.web.playtests.pages import playtest_store
from wyrdhouse.web.reports.headlines import headlines
from wyrdhouse.web.shell.files import download
from wyrdhouse.web.shell.identity import invitations
from wyrdhouse.web.shell.pages import CampaignPage, Context, Page, Save, action, slow_action
from wyrdhouse.web.shell.posted import Posted
from wyrdhouse.web.storage import backups

_RECENT_BATTLES = 4


class HomePage(Page):
    template = "campaigns/home.html"
    needs = Role.STRANGER

    def context(self) -> Context:
        joined = [each.campaign for each in invitations(self.request)]
        campaigns = self.repository.campaigns() if self.actor.organises else joined
        names = Counter(info.name for info in campaigns if not info.is_demo)
        return {
            "shared_names": {name for name, count in names.items() if count > 1},
            "campaigns": [info for info in campaigns if not info.is_demo],
            "demos": [info for info in campaigns if info.is_demo],
        }

    @slow_action(Role.ORGANISER)
    def upload(self, form: Posted) -> Save:
        name, data = form.upload("file", LARGEST_CAMPAIGN)
        publish = self.cleanups.enter_context(importing(self.repository, self.actor, data, name))
        return lambda: _announce_and_open(self, publish(), "is imported")


def _announce_and_open(page: Page, campaign: Campaign, news: str) -> str:
    page.tell(f"{campaign.name} {news}.")
    return page.url("campaigns:campaign", campaign.id)


class FrontPage(CampaignPage):
    template = "campaigns/front.html"
    refreshes = True

    def context(self) -> Context:
        store = self.campaign.store
        status, rosters, club = store.status(), store.rosters(), store.club()
        own = self.actor.warbands
        bands = self.campaign.bands()
        bands.sort(key=lambda band: (band.roster.id not in own, -rating(band).value))
        banners = [
            (b.roster, list_name(b), rating(b).value, models(b), club.owner(b.roster.id))
            for b in bands
        ]
        return {
            "banners": banners,
            "retired": [roster for roster in rosters.values() if roster.id in status.retired],
            "due": [
                (due, rosters[due.warband])
                for due in sorted(status.due, key=lambda due: due.warband not in own)
            ],
            "offers": [
                (offer, rosters[offer.to], rosters[offer.by], self._terms(offer))
                for offer in status.offers
            ],
            "uncounted": counting.waiting(self.campaign) if self.actor.organises else (),
            "headlines": headlines(self.campaign, last=_RECENT_BATTLES),
            "packs": packs_in_play(self.campaign.selection),
            "can_fight": len(banners) >= FEWEST_SIDES,
            "has_more_to_allow": self.actor.organises
            and not (
                self._put_off in self.request.session or has_chosen(self.campaign.latest_rules)
            ),
        }

    @property
    def _put_off(self) -> str:
        """Return the key under which the session notes that the organiser wants no more lists."""
        return f"allows-no-more/{self.campaign.id}"

    @action(Role.ORGANISER)
    def put_off(self, form: Posted) -> None:
        self.request.session[self._put_off] = True
        self.tell("You can allow more at any time, under Rules.")

    def _terms(self, offer: PendingOffer) -> str:
        is_begun = self.campaign.store.draft(offer.id).answers
        prompt = OfferRunner(self.campaign, offer).prompt() if is_begun else None
        return prompt.terms if prompt else ""


class ManagePage(CampaignPage):
    template = "campaigns/manage.html"
    needs = Role.ORGANISER

    @action(Role.ORGANISER)
    def rename(self, form: Posted) -> None:
        self.campaign.rename(form.text("name"))
        self.tell("The campaign is renamed.")

    @slow_action(Role.ORGANISER)
    def discard(self, form: Posted) -> Save:
        if name_key(form.required("name", "the campaign's name")) != name_key(self.campaign.name):
            raise InputError("that is not this campaign's name, so nothing was deleted")
        store = self.campaign.store
        kept = backups.backup_folder().back_up(store)

        def delete() -> str:
            if store.revision() > kept + 1:  # This transaction has added one.
                raise InputError(
                    "somebody changed the campaign while its last copy was being made, so nothing"
                    " was deleted: try again"
                )
            transaction.on_commit(self._delete_playtests)
            self.campaign.delete()
            self.tell(f"{self.campaign.name} is deleted.")
            return "/"

        return delete

    def _delete_playtests(self) -> None:
        """Delete its playtests too, since a new campaign may take the same id."""
        for playtest in playtest_store(self.campaign.id).all():
            playtest.delete()


class BackupsPage(Page):
    template = "campaigns/backups.html"
    needs = Role.ORGANISER

    def context(self) -> Context:
        backup_folder = backups.backup_folder()
        names = {each.id: each.name for each in self.repository.campaigns()}
        by_campaign = defaultdict(list)
        for backup in backup_folder.backups():
            words = f"{backup.at.astimezone():%a %d %b %Y, %H:%M:%S}"
            by_campaign[backup.campaign].append((backup.id, words))
        return {
            "backups": [(key, names.get(key), kept) for key, kept in by_campaign.items()],
            "folder": backup_folder.folder,
            "minutes": backups.MINUTES,
        }

    @slow_action(Role.ORGANISER)
    def back_up(self, form: Posted) -> Save:
        backups.back_up_all()
        return lambda: self.tell("Every campaign is backed up.")

    @slow_action(Role.ORGANISER)
    def restore(self, form: Posted) -> Save:
        folder, chosen = backups.backup_folder(), form.text("backup")
        publish = self.cleanups.enter_context(folder.restoring(self.repository, self.actor, chosen))
        return lambda: _announce_and_open(self, publish(), "is ready")


class ExportPage(CampaignPage):
    needs = Role.ORGANISER

    def show(self) -> HttpResponse:
        text = workers.CLUB.run(export_campaign, self.campaign)
        return download(f"{self.campaign.id}-{today()}.json", text)
