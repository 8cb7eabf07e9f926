"""The base of every page: who is asking, which campaign, and what a POST does.

A page's forms post back to it, each naming one of its actions:

    class TreasuryPage(CampaignPage):
        template = "treasury/treasury.html"      # {% form "bank" %} ... {% endform %}

        def context(self) -> Context: ...

        @action(Role.PLAYER)
        def bank(self, form: Posted) -> None: ...

An action runs in one transaction, and once however often its request arrives. It returns the
address to go to, or None to stay. If it raises `InputError`, nothing is kept, and the page comes
back with the cause beside that form and the input still in it.

A `slow_action` does its work before that transaction, so that no other phone waits for it. It
returns the function that saves the result, and only that function runs as an action does. Work that
keeps a core busy belongs in `app.workers` too. Compiling rules needs no such care: an action that
comes to it is rolled back, and run again when a worker has compiled them (`app.slow_calls`).

An open page asks for itself every few seconds, naming the `revision` that it shows, and gets an
empty answer until that has changed. `live.js` then swaps it, and `drafts.js` keeps what is typed.
"""

import secrets
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from functools import cache
from http import HTTPStatus
from itertools import chain
from typing import Any, ClassVar, Self, TypeAlias, TypeVar

from django.contrib import messages
from django.contrib.staticfiles import finders
from django.core.exceptions import BadRequest, PermissionDenied
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.shortcuts import render
from django.urls import URLPattern, path, reverse
from django.utils.cache import add_never_cache_headers
from django.views import View
from django_htmx.http import HttpResponseClientRedirect

from wyrdhouse.app import workers
from wyrdhouse.app.actors import Actor, NotAllowedError, Role
from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.app.slow_calls import offloading_to, without_slow_calls
from wyrdhouse.app.store import NotFoundError
from wyrdhouse.errors import InputError
from wyrdhouse.web.shell import errors
from wyrdhouse.web.shell.identity import identify
from wyrdhouse.web.shell.navigation import links
from wyrdhouse.web.shell.posted import ACTION, BASIS, Posted, RefusedPost
from wyrdhouse.web.storage import health
from wyrdhouse.web.storage.receipts import act_once, earlier_redirect
from wyrdhouse.web.storage.store import DjangoRepository

Context: TypeAlias = Mapping[str, object]
Save: TypeAlias = Callable[[], str | None]
Action = TypeVar("Action", bound=Callable[[Any, Posted], str | None])
SlowAction = TypeVar("SlowAction", bound=Callable[[Any, Posted], Save])


def action(needs: Role) -> Callable[[Action], Action]:
    """Let `{% form "name" %}` call this method, for that role and those above it."""

    def mark(method: Action) -> Action:
        vars(method)["needs"] = needs
        return method

    return mark


def slow_action(needs: Role) -> Callable[[SlowAction], SlowAction]:
    """Mark an action that holds no lock, and returns the function that saves its work.

    That function must check that what the work was based on still holds.
    """

    def mark(method: SlowAction) -> SlowAction:
        vars(method).update(needs=needs, is_slow=True)
        return method

    return mark


class Page(View):
    """This is a page outside any campaign. The route's arguments are in `self.kwargs`."""

    prefix: ClassVar[str] = ""
    """Its route begins with this."""
    template: ClassVar[str]
    needs: ClassVar[Role] = Role.SPECTATOR
    refreshes: ClassVar[bool] = False
    """If this is true, it follows what others do. If not, it polls only to find the server."""
    poll_seconds: ClassVar[float] = 3

    repository = DjangoRepository()
    actor: Actor
    refusal: RefusedPost | None = None
    cleanups: ExitStack
    """A slow action may use this. It is closed after the transaction, whatever came of that."""

    @classmethod
    def route(cls, pattern: str, name: str) -> URLPattern:
        return path(cls.prefix + pattern, cls.as_view(), name=name)

    def context(self) -> Context:
        return {}

    def revision(self) -> str:
        """Return a text that changes when the page should refresh. Every poll reads it."""
        return ""

    def basis(self) -> str:
        """Return a hash of the values that its forms start from, for `check_unchanged`."""
        return ""

    def check_unchanged(self, form: Posted) -> None:
        """Refuse a form that would overwrite a change which its sender has never seen."""
        if BASIS in form and form.text(BASIS) != self.basis():
            raise InputError(
                "somebody changed this on another phone, so yours is not saved yet. Your input is"
                " still here: check it against the page, and send it again"
            )

    def tell(self, message: str) -> None:
        """Say on the next page what was done, if it is saved."""
        transaction.on_commit(lambda: messages.success(self.request, message))

    def url(self, route: str, *args: object) -> str:
        return reverse(route, args=args)

    def asked_number(self, name: str) -> int | None:
        text = self.request.GET.get(name, "")
        return int(text[:9]) if text.isdecimal() else None

    def enter(self) -> None:
        self.actor = identify(self.request, self.kwargs.get("campaign"))
        self.actor.must_be(self.needs)

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        try:
            self.enter()
            is_invited = self.actor.role > Role.STRANGER
            with offloading_to((workers.CLUB if is_invited else workers.PUBLIC).run):
                response = super().dispatch(request, *args, **kwargs)
        except NotFoundError as error:
            raise Http404(error) from error
        except NotAllowedError as error:
            raise PermissionDenied(error) from error
        except InputError as error:
            response = errors.unprocessable(request, error)
        add_never_cache_headers(response)
        return response

    def get(self, request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        if request.headers.get("X-Revision") == f"r{self.revision()}":
            return HttpResponse(status=HTTPStatus.NO_CONTENT)
        return self.show()

    def post(self, request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        method = getattr(type(self), request.POST.get(ACTION, ""), None)
        if not isinstance(needs := getattr(method, "needs", None), Role) or not callable(method):
            raise BadRequest("this page has no such action")
        self.actor.must_be(needs)
        form, here = Posted(request), request.get_full_path()
        try:
            with health.saving():
                act = self._act_slowly if hasattr(method, "is_slow") else self._act
                onward = act(method, form, here)
        except InputError as error:
            return self.refused(RefusedPost(error, form))
        if onward != here and "HX-Request" in request.headers:
            return HttpResponseClientRedirect(onward)
        return HttpResponseRedirect(onward, status=HTTPStatus.SEE_OTHER)

    def _act(self, method: Callable[[Any, Posted], str | None], form: Posted, here: str) -> str:
        pages = chain([self], iter(self._new_instance, None))

        def attempt() -> str:
            page = next(pages)
            return page.perform(form, lambda: method(page, form) or here)

        return without_slow_calls(attempt)

    def _act_slowly(self, method: Callable[[Any, Posted], Save], form: Posted, here: str) -> str:
        if onward := earlier_redirect(form.key()):
            return onward
        with ExitStack() as self.cleanups:
            try:
                save = method(self, form)
            except (InputError, NotFoundError):
                # A twin of this request may have just acted, and so be the cause.
                if onward := earlier_redirect(form.key()):
                    return onward
                raise
            return without_slow_calls(lambda: self.perform(form, lambda: save() or here))

    def perform(self, form: Posted, act: Callable[[], str]) -> str:
        return act_once(form.key(), act)

    def _new_instance(self) -> Self:
        """Return a new instance of this page, which has read nothing that was rolled back."""
        for _, uploads in self.request.FILES.lists():
            for upload in uploads:
                upload.seek(0)
        page = type(self)()
        page.setup(self.request, **self.kwargs)
        page.enter()
        return page

    def refused(self, refusal: RefusedPost) -> HttpResponse:
        page = self._new_instance()
        page.refusal = refusal
        return page.show()

    def show(self) -> HttpResponse:
        # Read first: a write during the rest then costs a refresh, and is never missed.
        marks = {"revision": f"r{self.revision()}", "basis": self.basis()}
        context = {**marks, **self.frame(), **self.context(), "refusal": self.refusal}
        status = HTTPStatus.UNPROCESSABLE_ENTITY if self.refusal else HTTPStatus.OK
        return render(self.request, self.template, context, status=status)

    def frame(self) -> Context:
        """Return the context that the base template and the tags read."""
        in_campaign = isinstance(self, CampaignPage)
        return {
            "actor": self.actor,
            "poll_seconds": self.poll_seconds if in_campaign else None,
            "once": secrets.token_urlsafe(16),
            "feature_styles": _styles_of(self.template.partition("/")[0]),
            "navigation": [
                (link, self.url(link.route))
                for link in links()
                if link.in_campaign == in_campaign and self.actor.role >= link.needs
            ],
        }


class CampaignPage(Page):
    prefix = "c/<slug:campaign>/"
    campaign: Campaign

    def enter(self) -> None:
        super().enter()  # First, so that a stranger cannot learn which campaigns there are.
        self.campaign = Campaign(self.repository.open(self.kwargs["campaign"]), self.actor)

    def revision(self) -> str:
        return str(self.campaign.store.revision()) if self.refreshes else ""

    def perform(self, form: Posted, act: Callable[[], str]) -> str:
        """Lock the campaign, so that what an action reads still holds when it writes."""
        with self.campaign.store.writing():
            return super().perform(form, act)

    def url(self, route: str, *args: object) -> str:
        """Return the address of a page of this campaign."""
        return reverse(route, args=(self.kwargs["campaign"], *args))

    def frame(self) -> Context:
        return {**super().frame(), "campaign": self.campaign}


@cache
def _styles_of(feature: str) -> str | None:
    file = f"{feature}/{feature}.css"
    return file if finders.find(file) else None
