"""The organiser's list of players, and each one's invitation."""

import segno
from django.conf import settings
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe

from wyrdhouse.app import members
from wyrdhouse.app.actors import Role
from wyrdhouse.web.shell.pages import CampaignPage, Context, action
from wyrdhouse.web.shell.posted import Posted


def _qr_code(address: str) -> SafeString:
    code = segno.make_qr(address, error="m")
    return mark_safe(code.svg_inline(omitsize=True, light="#fff", title="QR code", svgclass="qr"))


class _ClubPage(CampaignPage):
    needs = Role.ORGANISER

    @property
    def site(self) -> str:
        return str(settings.SHARED_AT or self.request.build_absolute_uri("/").rstrip("/"))

    def frame(self) -> Context:
        return {**super().frame(), "is_shared": bool(settings.SHARED_AT), "site": self.site}


class PlayersPage(_ClubPage):
    template = "club/players.html"
    refreshes = True

    def context(self) -> Context:
        store = self.campaign.store
        club, keys, rosters = store.club(), store.keys(), store.rosters()
        return {
            "code": _qr_code(f"{self.site}/"),
            "members": [
                (each, each.id in keys, [rosters[warband].name for warband in each.warbands])
                for each in club.members
            ],
            "players": [(each.id, each.name) for each in club.members if each.plays],
            "unclaimed": [(r.id, r.name) for r in rosters.values() if not club.owner(r.id)],
            "warbands": [(roster, club.owner(roster.id)) for roster in rosters.values()],
        }

    @action(Role.ORGANISER)
    def invite(self, form: Posted) -> str:
        name, warband = form.text("name", "the name"), form.text("warband", "the warband")
        member = members.invite(self.campaign, name, plays=not form.text("watches"))
        if member.plays and warband:
            members.give(self.campaign, warband, member.id)
        return self.url("club:invitation", member.id)

    @action(Role.ORGANISER)
    def give(self, form: Posted) -> None:
        warband, member = form.text("warband", "the warband"), form.text("member", "the player")
        members.give(self.campaign, warband, member or None)
        self.tell("Saved.")


class InvitationPage(_ClubPage):
    """Each invitation has a page to itself, so that nobody scans his neighbour's."""

    template = "club/invitation.html"

    def context(self) -> Context:
        member = members.find(self.campaign, self.kwargs["member"])
        key = self.campaign.store.keys().get(member.id)
        link = self.site + reverse("club:join", args=[key]) if key else None
        return {"member": member, "link": link, "code": _qr_code(link) if link else None}

    @action(Role.ORGANISER)
    def reissue(self, form: Posted) -> None:
        members.reissue(self.campaign, self.kwargs["member"])
        self.tell("Here is the new link. No older one works.")

    @action(Role.ORGANISER)
    def revoke(self, form: Posted) -> None:
        members.revoke(self.campaign, self.kwargs["member"])
        self.tell("The link is revoked.")
