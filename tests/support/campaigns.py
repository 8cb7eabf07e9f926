"""Stored campaigns with a battle or two behind them."""

from random import Random

from wyrdhouse.app.actors import ORGANISER
from wyrdhouse.app.archives import export_campaign
from wyrdhouse.app.battles.reports import Meeting, file_report
from wyrdhouse.app.rosters import sample
from wyrdhouse.app.sequences.runners import PostBattleRunner
from wyrdhouse.app.warbands import founding
from wyrdhouse.battle.report import OUT_OF_ACTION, Fact, Result, Who
from wyrdhouse.campaign import record
from wyrdhouse.dice import Throw
from wyrdhouse.formats.campaign import read_campaign

LISTS = {"Blades": "reikland", "Court": "undead", "Claw": "skaven", "Comet": "sisters-of-sigmar"}


def enter(campaign, *names):
    """Found sample warbands. Their ids are their names in small letters."""
    for name in names or ("Blades", "Court"):
        campaign.found(sample(LISTS[name], campaign.rules).but(name=name, gold=100))
    return campaign


def fight(campaign, *fallen, winner="blades", loser="court"):
    """The loser's leader fells those of the winner's warriors. Returns both sequences."""
    meeting = Meeting.of(campaign, (winner, loser), "skirmish", "street")
    results = (Result.WON, Result.LOST)
    sides = (meeting.side(*each) for each in zip(meeting.bands, results, strict=True))
    by = Who(warband=loser, warrior=meeting.bands[1].roster.leader)
    facts = (Fact(kind=OUT_OF_ACTION, who=Who(warband=winner, warrior=w), by=by) for w in fallen)
    battle = file_report(campaign, meeting.report(sides, facts))
    return [PostBattleRunner(campaign, warband, battle) for warband in battle.warbands]


def answer(runner, *values):
    for value in values:
        runner.answer(runner.prompt().place, value)


def finish(runner, seed=1):
    """Roll seeded dice and take every suggestion, a question at a time."""
    random = Random(seed)
    runner.go_on()
    while prompt := runner.prompt():
        asked = prompt.question
        answer(runner, asked.guess(random) if isinstance(asked, Throw) else asked.suggest())


def adds_up(campaign, exported=True):
    """Whether every snapshot is what the record rebuilds, here and from an export."""
    store = campaign.store
    entries, status = store.entries(), store.status()
    return (
        store.rosters() == {each: record.rebuild(entries, each) for each in store.rosters()}
        and (
            not exported or store.rosters() == read_campaign(export_campaign(campaign), "x").rosters
        )
        and {o.id for o in status.offers} == {o.id for o in record.open_offers(entries)}
        and set(status.claimed) == record.claimed(entries)
    )


def found_from_file(campaign, file_name, text):
    return founding.from_upload(campaign, founding.read_upload(campaign.selection, file_name, text))


def restore(backup_folder, repository, backup_id):
    with backup_folder.restoring(repository, ORGANISER, backup_id) as publish:
        return publish()


def edit(campaign, warband, title, effects, reason=""):
    campaign.write(record.edit(warband, title, effects, reason))
