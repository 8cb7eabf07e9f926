"""Looking over a roster file, line by line, before it becomes a warband.

Until it is saved, the file and the player's answers are kept only in his own session.
"""

from dataclasses import asdict, dataclass, field, replace
from functools import cached_property

from wyrdhouse.app import workers
from wyrdhouse.app.actors import Role
from wyrdhouse.app.warbands import founding
from wyrdhouse.errors import InputError
from wyrdhouse.formats.rosters import roster_text
from wyrdhouse.formats.rosters.review import USUAL, Doubt
from wyrdhouse.formats.text import LARGEST_FILE
from wyrdhouse.web.shell.pages import CampaignPage, Context, Save, action, slow_action
from wyrdhouse.web.shell.posted import Posted, digest

_PASTED = "the pasted text"


@dataclass(frozen=True)
class _PendingFile:
    name: str
    text: str
    answers: dict[str, str] = field(default_factory=dict)


def sent_file(form: Posted) -> tuple[str, str]:
    """Return the name and the text of an uploaded roster."""
    name, data = form.upload("file", LARGEST_FILE)
    return name, roster_text(data, name)


def pasted_text(form: Posted) -> tuple[str, str]:
    return _PASTED, form.required("text", "the roster", LARGEST_FILE)


def begin_review(page: CampaignPage, name: str, text: str) -> Save:
    """Read a roster, so that one that cannot be read is refused beside its form, and keep it."""
    pending = _PendingFile(name, text)
    _reviewed(page, pending)
    return lambda: _keep(page, pending)


def _session_key(page: CampaignPage) -> str:
    return f"roster-file/{page.campaign.id}"


def _keep(page: CampaignPage, pending: _PendingFile) -> str:
    page.request.session[_session_key(page)] = asdict(pending)
    return page.url("warbands:review")


def _reviewed(page: CampaignPage, file: _PendingFile) -> founding.UploadReview:
    selection = page.campaign.selection
    return workers.CLUB.run(founding.review_upload, selection, file.name, file.text, file.answers)


def _doubts(review: founding.UploadReview) -> list[Doubt]:
    return [doubt for line in review.lines for doubt in line.doubts]


def _options(doubt: Doubt) -> dict[str, object]:
    groups = {"Likely": doubt.likely, "Or else": doubt.otherwise, "All the rest": doubt.others}
    filled: dict[str, object] = {heading: group for heading, group in groups.items() if group}
    return filled if doubt.otherwise else dict(doubt.likely)


class ImportReviewPage(CampaignPage):
    template = "warbands/review.html"
    needs = Role.PLAYER

    @cached_property
    def pending(self) -> _PendingFile | None:
        kept = self.request.session.get(_session_key(self))
        return _PendingFile(**kept) if kept else None

    def context(self) -> Context:
        if self.pending is None:
            return {}
        review = _reviewed(self, self.pending)
        return {
            "file": self.pending.name,
            "digest": digest(self.pending.text),
            "check": review.check,
            "is_allowed": review.is_allowed,
            "doubts": len(_doubts(review)),
            "lines": [(line, [(x, _options(x)) for x in line.doubts]) for line in review.lines],
        }

    def _answered(self, form: Posted) -> _PendingFile:
        """Return the file with the answers that the form sent, and those given before."""
        if self.pending is None or form.text("digest") != digest(self.pending.text):
            raise InputError("this roster is no longer the one that you are looking over")
        prefix = "doubt-"
        names = (name for name in form.names() if name.startswith(prefix))
        answers = self.pending.answers | {x.removeprefix(prefix): form.text(x) for x in names}
        return replace(self.pending, answers={k: v for k, v in answers.items() if v != USUAL})

    @slow_action(Role.PLAYER)
    def settle(self, form: Posted) -> Save:
        """Apply the answers. Save the warband if that was asked, and no doubt is still unseen."""
        file = self._answered(form)
        review = _reviewed(self, file)
        is_all_seen = all(f"doubt-{doubt.key}" in form for doubt in _doubts(review))

        def save() -> str:
            if "save" in form and is_all_seen:
                roster = founding.from_upload(self.campaign, review.upload)
                self.request.session.pop(_session_key(self), None)
                return self.url("warbands:roster", roster.id)
            if "save" in form:
                self.tell("Not saved yet: your answers have raised new questions.")
            return _keep(self, file)

        return save

    @action(Role.PLAYER)
    def discard(self, form: Posted) -> str:
        self.request.session.pop(_session_key(self), None)
        return self.url("warbands:new")
