"""Store a campaign in today's formats, for every later version to open.

When a format changes, leave the old folders of `stored` as they are. Copy the club pack and the
typed roster of the last into a new one, and run `python -m tests.promises.keep FOLDER`.
"""

import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

from tests.promises.reading import contents, holdings, repository_in
from tests.support.campaigns import answer, edit, enter, fight, finish
from tests.support.tracking import any_tap
from wyrdhouse.app import corrections, members
from wyrdhouse.app.actors import ORGANISER
from wyrdhouse.app.archives import export_campaign
from wyrdhouse.app.battles import pairings, tracking
from wyrdhouse.app.battles.games import Games
from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.app.house_rules.picker import Picker
from wyrdhouse.app.rosters import load_roster
from wyrdhouse.app.rulesets import select
from wyrdhouse.app.season.standings import award
from wyrdhouse.app.undoing import undo
from wyrdhouse.battle.report import Result
from wyrdhouse.campaign.record import ManualAdjustment
from wyrdhouse.formats.rosters import write_roster
from wyrdhouse.warband.effects import Gold

LINK = "a-link-that-opens-only-this-test"


def _played(campaign):
    """Finished sequences, a correction, an undo, and a warband that has retired."""
    for seed, fallen in enumerate((("w2", "w6"), ("w1", "w3"))):
        for runner in fight(campaign, *fallen, winner="claw", loser="comet"):
            finish(runner, seed)
    owed = ManualAdjustment(result=Result.DREW, effects=(Gold(amount=10),))
    corrections.correct(campaign, 1, {"claw": owed, "comet": owed}, "It was a draw")
    edit(campaign, "claw", "A gift", [Gold(amount=5)], "For painting")
    undo(campaign, campaign.store.last_entry())
    award(campaign, "comet", 2, "Best painted")
    campaign.retire(list(campaign.store.rosters())[-1])


def _unfinished(campaign):
    """A captive, a step half answered, a tracked game and one on the drawn table."""
    runner, random = fight(campaign, "w2")[0], Random(1)
    answer(runner, [6, 1])
    while not (prompt := runner.prompt()).answered:
        answer(runner, prompt.question.guess(random))
    fixture = pairings.arrange(campaign, ("claw", "comet"))
    pairings.set_scene(campaign, fixture.number, "street", "skirmish")
    tracking.begin(campaign, fixture.number, {})
    for _ in range(30):
        table = campaign.store.fixture(fixture.number).log.table(campaign.rules)
        tracking.tap(campaign, fixture.number, any_tap(table, random))
    games, rosters = Games(campaign), [campaign.store.roster(each) for each in ("blades", "claw")]
    game = games.save(
        games.opening(campaign.edition.selection, rosters, "skirmish", "street", (True, False))
    )
    for span in ("turn", "turn", "question"):
        games.save(
            games.after_bot(game.number, campaign.store.game(game.number).saved_battle.moment, span)
        )


def season(repository, folder):
    campaign = Campaign.start(repository, ORGANISER, "Łódź by night", select("buckner,madness"))
    enter(campaign, "Blades", "Court", "Claw", "Comet")
    pack = (folder / "club-pack.yaml").read_text(encoding="utf-8")
    campaign.change_rules(Picker(campaign.edition.selection).with_pack("old-club.yaml", pack))
    campaign.found(load_roster(str(folder / "typed-roster.yaml"), campaign.rules).roster)
    for name, plays in (("Marta", True), ("The crowd", False)):
        members.invite(campaign, name, plays)
    members.give(campaign, "blades", "marta")
    campaign.store.save_key("marta", LINK)
    campaign.store.save_key("the-crowd", None)
    _played(campaign)
    _unfinished(campaign)
    return campaign


def keep(folder, data):
    campaign = season(repository_in(data), folder)
    roster = campaign.store.roster("claw")
    with closing(sqlite3.connect(data / "wyrdhouse.sqlite3")) as database:
        dump = "\n".join(database.iterdump())
    expected = {"campaign": contents(campaign), "saved roster": holdings(roster)}
    for name, text in {
        "campaign.json": export_campaign(campaign),
        "database.sql": dump,
        "saved-roster.yaml": write_roster(roster, campaign.rules),
        "contents.json": json.dumps(expected, ensure_ascii=False, indent=1),
    }.items():
        with (folder / name).open("x", encoding="utf-8", newline="\n") as file:
            file.write(text.rstrip("\n") + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        keep(Path(sys.argv[1]), Path(scratch))
