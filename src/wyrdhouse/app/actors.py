"""Who is acting, and what he may do."""

from dataclasses import dataclass
from enum import IntEnum

from wyrdhouse.campaign.archive import Member


class Role(IntEnum):
    """A role may do everything that the roles before it may."""

    STRANGER = 0
    SPECTATOR = 1
    PLAYER = 2
    ORGANISER = 3


class NotAllowedError(Exception):
    """The actor may not do this. The message can be shown to him as it is."""


@dataclass(frozen=True)
class Actor:
    name: str
    role: Role
    warbands: frozenset[str] = frozenset()
    member: str | None = None
    """This is his id in the campaign's club, if he came by invitation."""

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
        """Raise `NotAllowedError` unless he controls at least one of the warbands."""
        if not any(map(self.controls, warbands)):
            raise NotAllowedError("that is another player's warband")


ORGANISER = Actor("The organiser", Role.ORGANISER)
STRANGER = Actor("A stranger", Role.STRANGER)
