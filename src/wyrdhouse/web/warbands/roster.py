"""A roster to read, to print and to take away."""

from django.http import HttpResponse

from wyrdhouse.app import workers
from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.app.warbands import founding
from wyrdhouse.formats.rosters import write_roster
from wyrdhouse.render import cards
from wyrdhouse.web.shell.files import download, unprintable
from wyrdhouse.web.shell.pages import Context
from wyrdhouse.web.warbands.base import WarbandPage


class RosterPage(WarbandPage):
    template = "warbands/roster.html"
    refreshes = True

    def context(self) -> Context:
        band, warband = self.editor.band, self.editor.warband
        status = self.campaign.store.status()
        return {
            "sections": {
                title: list(map(cards.card, sheets))
                for title, sheets in cards.sections(band).items()
            },
            "problems": self.problems(),
            "stash": cards.stash_notes(band),
            "warband_notes": cards.warband_notes(band),
            "upload": founding.upload_report(self.editor),
            "is_due": any(due.warband == warband for due in status.due),
            "offers": [offer for offer in status.offers if offer.to == warband],
            "is_retired": warband in status.retired,
            "unprintable": unprintable(self.campaign, band.roster.model_dump_json()),
            "controls": self.actor.controls(warband),
        }


def _pdf(campaign: Campaign, warband: str) -> bytes:
    from wyrdhouse.render.roster_pdf import roster_pdf

    return roster_pdf(campaign.band(warband), campaign=campaign.name).pdf


class RosterPdfPage(WarbandPage):
    def show(self) -> HttpResponse:
        warband = self.editor.band.roster.id
        return download(f"{warband}.pdf", workers.CLUB.run(_pdf, self.campaign, warband))


class RosterFilePage(WarbandPage):
    def show(self) -> HttpResponse:
        band = self.editor.band
        return download(f"{band.roster.id}.yaml", write_roster(band.roster, band.rules))
