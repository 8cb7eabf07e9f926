"""Who is acting, and what he may do."""

from dataclasses import dataclass
from enum import IntEnum

from wyrdhouse.campaign.archive import Member


class Role(IntEnum):
    """Each may do all that those before it may."""

    STRANGER = 0
    SPECTATOR = 1
    PLAYER = 2
    ORGANISER = 3


class NotAllowedError(Exception):
    """The message is fit to show as it stands."""


@dataclass(frozen=True)
class Actor:
    name: str
    """As the record names him."""
    role: Role
    warbands: frozenset[str] = frozenset()
    member: str | None = None
    """His id in the campaign's club, if he came by invitation."""

    @staticmethod
    def of(member: Member) -> "Actor":
        role = Role.PLAYER if member.plays else Role.SPECTATOR
        return Actor(member.name, role, frozenset(member.warbands), member.id)

    @property
    def plays(self) -> bool:
        return self.role >= Role.PLAYER

    @property
    def organises(self) -> bool:
        return self.role is Role.ORGANISER

    def controls(self, warband: str) -> bool:
        return self.organises or (self.plays and warband in self.warbands)

    def must_be(self, role: Role) -> None:
        if self.role is Role.STRANGER and role is not Role.STRANGER:
            raise NotAllowedError("you need an invitation: ask the organiser for your link")
        if self.role < role:
            who = "the organiser" if role is Role.ORGANISER else f"a {role.name.lower()}"
            raise NotAllowedError(f"only {who} may do that")

    def must_control(self, *warbands: str) -> None:
        """Any one of them."""
        if not any(map(self.controls, warbands)):
            raise NotAllowedError("that is another player's warband")


ORGANISER = Actor("The organiser", Role.ORGANISER)
STRANGER = Actor("A stranger", Role.STRANGER)
