"""The demo: invented warbands and battle reports, with all that follows played by the engine."""

from collections.abc import Callable
from random import Random

from wyrdhouse.app.actors import Actor, Role
from wyrdhouse.app.battles.reports import Meeting, file_report
from wyrdhouse.app.campaigns import Campaign, new_campaign_info
from wyrdhouse.app.house_rules.allowing import with_every_grade
from wyrdhouse.app.rosters import sample
from wyrdhouse.app.sequences.runners import PostBattleRunner
from wyrdhouse.app.store import CampaignRepository
from wyrdhouse.app.warbands import building
from wyrdhouse.app.warbands.editor import RosterEditor
from wyrdhouse.battle.report import OUT_OF_ACTION, Fact, Result, Rout, Who
from wyrdhouse.campaign.archive import ReportedBattle
from wyrdhouse.dice import DefaultPlayer, Seeded
from wyrdhouse.rules import Selection

_NAME = "The Siege of Nowhere"
_RULES = Selection(rules=("buckner", "madness"))
_ORGANISER = Actor("The demo", Role.ORGANISER)
_SEED = 1999
_WARBANDS = {
    "reikland": "The Unpaid Pikes",
    "undead": "Count Nobody’s Court",
    "sisters-of-sigmar": "Sisters of the Late Bell",
    "skaven": "Clan Cheesepurse",
}
_BATTLES = (
    ("skirmish", "reikland", "undead"),
    ("street-fight", "skaven", "sisters-of-sigmar"),
    ("defend-the-find", "sisters-of-sigmar", "reikland"),
    ("skirmish", "skaven", "undead"),
)
"""Each battle is listed as its scenario, its winner and its loser."""
_FALLEN = {Result.WON: 2, Result.LOST: 4}


def ensure_demo(
    repository: CampaignRepository, on_start: Callable[[], object] = lambda: None
) -> None:
    """Add the demo if it is missing. The visitor is left to roll after its last battle."""
    if any(info.is_demo for info in repository.campaigns()):
        return
    on_start()
    random, dice = Random(_SEED), Seeded(_SEED)
    with repository.staging() as store:
        campaign = Campaign(store, _ORGANISER)
        campaign.change_rules(with_every_grade(_RULES))
        ids = {
            listing: campaign.found(sample(listing, campaign.rules).but(name=name)).id
            for listing, name in _WARBANDS.items()
        }
        for warband in ids.values():
            _choose_free_skills(campaign, warband)
        for scenario, winner, loser in _BATTLES:
            meeting = Meeting.of(campaign, (ids[winner], ids[loser]), scenario, "street")
            battle = invent_battle(campaign, meeting, random)
            for warband in battle.warbands if battle.number < len(_BATTLES) else ():
                PostBattleRunner(campaign, warband, battle).play(dice, DefaultPlayer())
        with store.writing():
            store.save_info(new_campaign_info(repository, _NAME, is_demo=True))


def _choose_free_skills(campaign: Campaign, warband: str) -> None:
    for warrior in campaign.store.roster(warband).warriors:
        editor = RosterEditor(campaign, warband)
        if skills := building.available_skills(editor, editor.band.sheet(warrior.id)):
            building.learn(editor, warrior.id, skills[0].ref)


def invent_battle(campaign: Campaign, meeting: Meeting, random: Random) -> ReportedBattle:
    winner, loser = meeting.bands
    sides = (
        meeting.side(winner, Result.WON, absent=meeting.absentees(winner)),
        meeting.side(loser, Result.LOST, Rout.FAILED, meeting.absentees(loser)),
    )
    present = [
        [Who(warband=s.warband, warrior=w.id) for w in band.roster.warriors if w.id not in s.absent]
        for s, band in zip(sides, meeting.bands, strict=True)
    ]
    facts = (
        Fact(kind=OUT_OF_ACTION, who=who, by=random.choice(enemies))
        for side, own, enemies in zip(sides, present, reversed(present), strict=True)
        for who in random.sample(own, min(len(own), _FALLEN[side.result]))
    )
    return file_report(campaign, meeting.report(sides, facts))
