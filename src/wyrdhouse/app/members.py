"""Inviting people, and giving them warbands."""

import secrets

from wyrdhouse.app.actors import ORGANISER
from wyrdhouse.app.campaigns import Campaign, checked_name, unused_id
from wyrdhouse.app.store import NotFoundError
from wyrdhouse.campaign import record
from wyrdhouse.campaign.archive import Member
from wyrdhouse.errors import InputError

_KEY_BYTES = 16


def invite(campaign: Campaign, name: str, plays: bool = True) -> Member:
    with campaign.organising() as store:
        name = checked_name(name)
        club = store.club()
        taken = {each.name.casefold() for each in club.members}
        if name.casefold() in taken or name.casefold().startswith(ORGANISER.name.casefold()):
            raise InputError(f"the record must tell people apart, and {name} is taken")
        member_id = unused_id(name, {each.id for each in club.members}, "player")
        member = Member(id=member_id, name=name, plays=plays)
        store.save_club(club.but(members=(*club.members, member)))
        reissue(campaign, member.id)
    return member


def find(campaign: Campaign, member_id: str) -> Member:
    if (member := campaign.store.club().member(member_id)) is None:
        raise NotFoundError("nobody of that name was invited")
    return member


def reissue(campaign: Campaign, member_id: str) -> None:
    """Give a member a new link. The old one stops working, even on phones that have used it."""
    _set_key(campaign, member_id, secrets.token_urlsafe(_KEY_BYTES))


def revoke(campaign: Campaign, member_id: str) -> None:
    """Stop a member's link. He keeps his name and his warbands, in case he gets a new one."""
    _set_key(campaign, member_id, None)


def _set_key(campaign: Campaign, member_id: str, key: str | None) -> None:
    with campaign.organising() as store:
        store.save_key(find(campaign, member_id).id, key)


def give(campaign: Campaign, warband: str, member_id: str | None) -> None:
    """Give a warband to a member, or with None to the organiser, as for a player on paper."""
    with campaign.organising() as store:
        store.roster(warband)
        club, member = store.club(), find(campaign, member_id) if member_id else None
        if member and not member.plays:
            raise InputError(f"{member.name} only watches, and so cannot have a warband")
        if club.owner(warband) != member:
            title = f"Given to {member.name}" if member else "Left to the organiser"
            campaign.append([record.note(warband, title)])
            store.save_club(club.given(warband, member_id))
