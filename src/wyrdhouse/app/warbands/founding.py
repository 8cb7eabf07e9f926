"""The ways in which a warband enters a campaign."""

from wyrdhouse.app.campaigns import Campaign, tidy_name
from wyrdhouse.app.rosters import sample
from wyrdhouse.campaign.record import Line, RecordEntry
from wyrdhouse.formats.rosters import read_roster
from wyrdhouse.warband import recruiting
from wyrdhouse.warband.effects import applied
from wyrdhouse.warband.lists import LIST, WARRIOR
from wyrdhouse.warband.roster import Roster
from wyrdhouse.warband.sheet import Band

_UPLOADED = "uploaded"


def from_list(campaign: Campaign, list_id: str, name: str = "", battles: int = 0) -> Roster:
    """With its gold and its leader. One that has fought is to be typed in, and starts with none."""
    rules = campaign.rules
    listing = rules.get(LIST, list_id)
    roster = Roster(
        id="",
        name=tidy_name(name or listing.name),
        list=listing.id,
        gold=listing.gold,
        battles=battles,
    )
    if battles:
        return campaign.found(roster.but(gold=0))
    for kind in (rules.get(WARRIOR, each) for each in listing.warriors):
        for _ in range(kind.min):
            band = Band(rules, roster)
            warrior = recruiting.fresh(band, kind, starting=True)
            roster = applied(roster, recruiting.hiring(band, warrior, starting=True))
    return campaign.found(roster)


def from_sample(campaign: Campaign, list_id: str, name: str = "") -> Roster:
    roster = sample(list_id, campaign.rules)
    return campaign.found(roster.but(name=tidy_name(name or roster.name)))


def _has_fought(band: Band) -> bool:
    seasoned = (s.type and s.warrior.experience > s.type.experience for s in band.sheets)
    return bool(band.roster.wyrdstone) or any(seasoned)


def from_file(campaign: Campaign, file_name: str, text: str) -> Roster:
    """What the reader has to say goes on the record, where the roster's page finds it."""
    roster, warnings = read_roster(text, file_name, campaign.rules)
    said = list(map(str, warnings))
    if not roster.battles and _has_fought(Band(campaign.rules, roster)):
        roster = roster.but(battles=1)
        said.append("It has fought before, but the file does not say how often: 1 is assumed.")
    with campaign.store.writing():
        roster = campaign.found(roster)
        if said:
            entry = RecordEntry(
                kind="edit",
                warband=roster.id,
                title=f"Read from {file_name}",
                lines=tuple(Line(text=each) for each in said),
                memo={_UPLOADED: True},
            )
            campaign.append([entry])
    return roster


def upload_report(campaign: Campaign, warband: str) -> RecordEntry | None:
    """Until the warband is first changed."""
    newest = campaign.store.entries(warband=warband, last=1)
    return next((entry for entry in newest if _UPLOADED in entry.memo), None)
