"""Tracking a battle on a real table. Any of its players may report for any warband in it."""

from collections.abc import Callable, Mapping, Sequence

from wyrdhouse.app.battles.pairings import open_fixture, rules_of, scenario_of
from wyrdhouse.app.battles.reports import Meeting, check_free, file_report
from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.battle.form import check_report
from wyrdhouse.battle.muster import new_battle
from wyrdhouse.battle.tracker.log import TapLog, TapRecord, report_of
from wyrdhouse.battle.tracker.prompts import PromptingTable
from wyrdhouse.battle.tracker.repeats import check_not_repeated
from wyrdhouse.battle.tracker.taps import ButtonTap, Tap
from wyrdhouse.campaign.archive import ReportedBattle
from wyrdhouse.campaign.fixtures import Fixture
from wyrdhouse.errors import InputError
from wyrdhouse.rules import Ruleset
from wyrdhouse.warband.sheet import Band


def begin(campaign: Campaign, number: int, absent: Mapping[str, Sequence[str]]) -> None:
    """Start the tracker, unless it has started. `absent` sit out, beside those who must."""
    with campaign.store.writing():
        fixture = open_fixture(campaign, number)
        if fixture.log:
            return
        if not (scenario := scenario_of(campaign, fixture)):
            raise InputError("roll for the scenario first, or pick one")
        check_free(campaign, fixture.warbands)
        met = Meeting.of(campaign, fixture.warbands, scenario, fixture.setting)
        rosters = [band.roster for band in met.bands]
        known = {r.id: [r.warrior(each).id for each in absent.get(r.id, ())] for r in rosters}
        log = TapLog.start(
            met.rules, new_battle(met.rules, rosters, scenario, fixture.setting, known)
        )
        begun = fixture.revised(scenario=scenario, edition=campaign.edition.number, log=log)
        campaign.store.save_fixture(begun)


def tap(
    campaign: Campaign, number: int, tapped: Tap, seen: int | None = None, besides: int = 0
) -> None:
    """Add a tap. One that may repeat another raises `RepeatError`: see `check_not_repeated`."""
    by = campaign.actor.name

    def change(log: TapLog, rules: Ruleset) -> TapLog:
        after = log.tapped(rules, tapped, by)
        if isinstance(tapped, ButtonTap):
            shown = len(log.taps) if seen is None else seen
            check_not_repeated(log, rules, tapped, by, shown, besides)
        return after

    _change(campaign, number, change)


def undo_tap(campaign: Campaign, number: int, which: int) -> TapRecord:
    log = _change(
        campaign, number, lambda log, rules: log.undone(rules, which, campaign.actor.name)
    )
    return log.taps[which - 1]


def name_other(campaign: Campaign, number: int, which: int, other: str) -> None:
    _change(campaign, number, lambda log, rules: log.with_other_named(rules, which, other))


def _change(campaign: Campaign, number: int, change: Callable[[TapLog, Ruleset], TapLog]) -> TapLog:
    """Change the latest log, whatever the sender saw, so that two taps at once both count."""
    with campaign.store.writing():
        fixture = open_fixture(campaign, number)
        log = change(log_of(fixture), rules_of(campaign, fixture))
        campaign.store.save_fixture(fixture.revised(log=log, agreed=()))
    return log


def log_of(fixture: Fixture) -> TapLog:
    if fixture.log is None or not fixture.is_open:
        raise InputError("this game is not being tracked")
    return fixture.log


def game_between(campaign: Campaign, warbands: Sequence[str]) -> Fixture | None:
    """Return the game that just those warbands have on the tracker, if there is one."""
    begun = (fixture for fixture in campaign.store.fixtures() if fixture.log)
    return next((each for each in begun if sorted(each.warbands) == sorted(warbands)), None)


def bands_of(table: PromptingTable) -> list[Band]:
    """Return the warbands as they came to the battle."""
    return [Band(table.rules, side.roster) for side in table.sides.values()]


def awaited(campaign: Campaign, fixture: Fixture) -> list[str]:
    """Return the warbands that have yet to confirm. One that is played on paper need not."""
    club = campaign.store.club()
    return [each for each in fixture.warbands if club.owner(each) and each not in fixture.agreed]


def flaw_in(table: PromptingTable) -> str:
    """Say why its report would be refused, so that the players can mend it before they confirm."""
    try:
        check_report(report_of(table), bands_of(table))
    except InputError as error:
        return str(error)
    return ""


def confirm(campaign: Campaign, number: int, seen: str) -> ReportedBattle | None:
    """Agree to the report that was `seen`. The last word, or the organiser's, files it."""
    with campaign.store.writing():
        fixture = open_fixture(campaign, number)
        log = log_of(fixture)
        table = log.table(rules_of(campaign, fixture))
        if not table.over or seen != log.mark:
            raise InputError("the report has changed: look at it again")
        mine = filter(campaign.actor.controls, fixture.warbands)
        fixture = fixture.revised(agreed=tuple(dict.fromkeys((*fixture.agreed, *mine))))
        campaign.store.save_fixture(fixture)
        if awaited(campaign, fixture):
            return None
        return file_report(campaign, report_of(table), fixture.edition)
