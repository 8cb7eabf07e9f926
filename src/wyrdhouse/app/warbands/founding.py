"""The ways in which a warband enters a campaign."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from wyrdhouse.app.campaigns import Campaign, checked_name
from wyrdhouse.app.roster_checks import RosterCheck, check_warband
from wyrdhouse.app.rosters import sample
from wyrdhouse.app.rulesets import load_ruleset
from wyrdhouse.app.warbands.editor import RosterEditor
from wyrdhouse.campaign.record import Line, RecordEntry
from wyrdhouse.errors import InputError
from wyrdhouse.formats.rosters import ReadRoster, read_roster, review_roster
from wyrdhouse.formats.rosters.review import ReviewedLine
from wyrdhouse.rules import Ruleset, Selection
from wyrdhouse.warband import recruiting
from wyrdhouse.warband.allowed import is_offered, not_allowed
from wyrdhouse.warband.bans import require_allowed
from wyrdhouse.warband.lists import LIST, WARRIOR, hireling_types
from wyrdhouse.warband.payments import with_payments
from wyrdhouse.warband.roster import Roster
from wyrdhouse.warband.sheet import Band
from wyrdhouse.warband.traits import INJURY

_UPLOADED = "uploaded"


def _require_offered(rules: Ruleset, list_id: str) -> None:
    listing = rules.find(LIST, list_id)
    if listing and not is_offered(rules, listing):
        raise InputError(not_allowed(f"the {listing.name} list"))


def from_list(campaign: Campaign, list_id: str, name: str = "", battles: int = 0) -> Roster:
    """Found a warband with its gold and its leader, or an empty one if it has fought before."""
    rules = campaign.rules
    listing = rules.get(LIST, list_id)
    require_allowed(rules, listing.ref)
    _require_offered(rules, listing.id)
    name = checked_name(name or listing.name)
    roster = Roster(id="", name=name, list=listing.id, gold=listing.gold, battles=battles)
    if battles:
        return campaign.found(roster.but(gold=0))
    band = Band(rules, roster)
    for kind in (rules.get(WARRIOR, each) for each in listing.warriors):
        for _ in range(0 if kind.ref in rules.banned else kind.min):
            warrior = recruiting.new_recruit(band, kind, starting=True)
            band = band.after(recruiting.hiring(band, warrior, starting=True))
    return campaign.found(with_payments(band))


def from_sample(campaign: Campaign, list_id: str, name: str = "") -> Roster:
    roster = sample(list_id, campaign.rules)
    _require_offered(campaign.rules, roster.list)
    named = roster.but(name=checked_name(name or roster.name))
    return campaign.found(with_payments(Band(campaign.rules, named)))


def _has_fought(band: Band) -> bool:
    seasoned = (s.type and s.warrior.experience > s.type.experience for s in band.sheets)
    scarred = (held.kind == INJURY.id for s in band.sheets for held in s.warrior.traits)
    return bool(band.roster.wyrdstone) or any(seasoned) or any(scarred)


class Upload(NamedTuple):
    """An upload is a roster file that has been read, but is not in the campaign yet."""

    file_name: str
    selection: Selection
    roster: Roster
    notes: tuple[str, ...]


def read_upload(selection: Selection, file_name: str, text: str) -> Upload:
    """Read a file for `from_upload`. This is slow but needs no store, so a worker can run it."""
    rules = load_ruleset(selection)
    return _upload(selection, rules, file_name, read_roster(text, file_name, rules))


class UploadReview(NamedTuple):
    """This is an upload as the player's answers leave it, with what was made of each line."""

    upload: Upload
    lines: tuple[ReviewedLine, ...]
    check: RosterCheck
    is_allowed: bool
    """The campaign allows its list."""


def review_upload(
    selection: Selection, file_name: str, text: str, answers: Mapping[str, str]
) -> UploadReview:
    """Read a file as `read_upload` does. `answers` settle its doubts, by their keys."""
    rules = load_ruleset(selection)
    read, lines = review_roster(text, file_name, rules, answers)
    upload = _upload(selection, rules, file_name, read)
    band, further = Band(rules, upload.roster), upload.notes[len(read.warnings) :]
    is_new = not upload.roster.battles
    check = check_warband(band, further, new=is_new, budget=None, worded=lambda each: each.text)
    return UploadReview(upload, lines, check, band.list is None or is_offered(rules, band.list))


def _upload(selection: Selection, rules: Ruleset, file_name: str, read: ReadRoster) -> Upload:
    roster, notes = read
    if not roster.battles and _has_fought(Band(rules, roster)):
        roster = roster.but(battles=1)
        notes += ("It has fought before, but the file does not say how often: 1 is assumed.",)
    roster = roster if roster.battles else with_payments(Band(rules, roster))
    return Upload(file_name, selection, roster, (*notes, *_not_on_offer(Band(rules, roster))))


def _not_on_offer(band: Band) -> Iterator[str]:
    """Note the hirelings and the gear that it could not come by in this campaign."""
    hired = (sheet.type for sheet in band.sheets if sheet.type in hireling_types(band.rules))
    members = (sheet for sheet in band.sheets if sheet.warrior.rank.is_member)
    bought = (item for sheet in members for _, item in sheet.items if item.cost is not None)
    had = dict.fromkeys((*filter(None, hired), *bought))
    if names := [each.name for each in had if not is_offered(band.rules, each, band.list)]:
        yield f"It keeps {', '.join(names)}, which this campaign does not offer: ask the organiser."


def from_upload(campaign: Campaign, upload: Upload) -> Roster:
    """Found the warband, and record the notes on its file, where its pages find them."""
    with campaign.store.writing():
        if campaign.selection != upload.selection:
            raise InputError("the club's rules changed while the file was read: upload it again")
        _require_offered(campaign.rules, upload.roster.list)
        roster = campaign.found(upload.roster)
        if upload.notes:
            entry = RecordEntry(
                kind="edit",
                warband=roster.id,
                title=f"Read from {upload.file_name}",
                lines=tuple(Line(text=each) for each in upload.notes),
                memo={_UPLOADED: True},
            )
            campaign.append([entry])
    return roster


def upload_report(editor: RosterEditor) -> RecordEntry | None:
    """Return the notes on the warband's uploaded file, until its first battle."""
    entries = () if editor.needs_reason else editor.entries_since_battle
    return next((entry for entry in entries if _UPLOADED in entry.memo), None)
