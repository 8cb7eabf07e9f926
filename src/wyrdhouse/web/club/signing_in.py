"""The pages that a stranger may open."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import Any, TypeVar

from django.contrib import auth
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponseBase

from wyrdhouse.app.actors import NotAllowedError, Role
from wyrdhouse.app.store import Invitation
from wyrdhouse.errors import InputError
from wyrdhouse.web.club import organiser, rate_limits
from wyrdhouse.web.club.rate_limits import RateLimit
from wyrdhouse.web.shell import errors, identity
from wyrdhouse.web.shell.pages import Context, Page, action
from wyrdhouse.web.shell.posted import Posted

T = TypeVar("T")


class _PublicPage(Page):
    needs = Role.STRANGER

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        try:
            return super().dispatch(request, *args, **kwargs)
        except rate_limits.TooManyGuessesError:
            return errors.too_many_guesses(request, rate_limits.MINUTES)

    def perform(self, form: Posted, act: Callable[[], str]) -> str:
        """Keep no receipt: if the answer was lost, so was its cookie, and a resend must act."""
        return act()

    def guess(self, guard: RateLimit, guess: Callable[[], T | None], wrong: Exception) -> T:
        if (found := guard.attempt(self.request.META["REMOTE_ADDR"], guess)) is None:
            raise wrong
        return found


class JoinPage(_PublicPage):
    """Opening a link changes nothing, as a chat app opens it too, for its preview."""

    template = "club/join.html"

    @cached_property
    def invitation(self) -> Invitation:
        find = partial(self.repository.invitations, [self.kwargs["key"]])
        wrong = NotAllowedError("this link does not work: ask the organiser for a new one")
        return self.guess(rate_limits.LINKS, lambda: next(iter(find()), None), wrong)

    def context(self) -> Context:
        return {"invitation": self.invitation}

    @action(Role.STRANGER)
    def join(self, form: Posted) -> str:
        invitation = self.invitation
        if self.request.user.is_authenticated:
            auth.logout(self.request)
        identity.accept(self.request, invitation)
        return self.url("campaigns:campaign", invitation.campaign.id)


class ClaimPage(_PublicPage):
    """The organiser's link, which the terminal prints, leads here."""

    template = "club/claim.html"

    def account(self) -> User:
        wrong = NotAllowedError("this link is used up: the server prints a new one as it starts")
        return self.guess(rate_limits.LINKS, lambda: organiser.by_token(self.kwargs["key"]), wrong)

    def context(self) -> Context:
        return {"account": self.account()}

    @action(Role.STRANGER)
    def claim(self, form: Posted) -> str:
        auth.login(self.request, self.account())
        return self.url("campaigns:home")


class SignInPage(_PublicPage):
    template = "club/account.html"

    def context(self) -> Context:
        return {"invitations": identity.invitations(self.request)}

    @action(Role.STRANGER)
    def sign_in(self, form: Posted) -> str:
        password = form.required("password", "the password")
        wrong = InputError("that is not the organiser's password")
        user = self.guess(rate_limits.PASSWORDS, lambda: organiser.by_password(password), wrong)
        auth.login(self.request, user)
        return self.url("campaigns:home")

    @action(Role.STRANGER)
    def sign_out(self, form: Posted) -> str:
        auth.logout(self.request)
        return self.url("campaigns:home")

    @action(Role.ORGANISER)
    def set_password(self, form: Posted) -> None:
        user = organiser.set_password(form.required("password", "a password"))
        auth.update_session_auth_hash(self.request, user)
        self.tell("The password is set. Your other browsers are signed out.")
