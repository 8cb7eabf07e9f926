"""All that a player can find in a campaign, in words that no change of format touches.

`python -m tests.promises.reading FOLDER` prints it for the campaign in a data folder.
"""

import json
from argparse import ArgumentParser
from pathlib import Path

from tests.support.web import Visitor
from wyrdhouse.app.actors import ORGANISER
from wyrdhouse.app.archives import export_campaign, import_campaign
from wyrdhouse.app.battles import pairings
from wyrdhouse.app.battles.games import Games
from wyrdhouse.app.campaigns import Campaign
from wyrdhouse.app.season.standings import Season
from wyrdhouse.app.sequences.runners import PostBattleRunner


def holdings(roster):
    return {
        "name": roster.name,
        "list": roster.list,
        "treasury": [roster.gold, roster.wyrdstone],
        "stash": [gear.item for gear in roster.stash],
        "warriors": [
            {
                "who": [each.id, each.name, each.type, each.count],
                "experience": [each.experience, *each.advances],
                "equipment": [gear.item for gear in each.equipment],
                "traits": [held.ref for held in each.traits],
                "tracks": dict(each.tracks),
            }
            for each in roster.warriors
        ],
    }


def _open_step(campaign, due):
    prompt = PostBattleRunner(campaign, due.warband, campaign.store.battle(due.battle)).prompt()
    return [due.warband, due.battle, prompt.answered if prompt else 0]


def _tracked(campaign, fixture):
    table = fixture.log.table(pairings.rules_of(campaign, fixture))
    models = {model.id: [model.name, model.state.stance] for model in table.models.values()}
    return {"taps": len(fixture.log.taps), "turn": table.progress.turn, "models": models}


def _drawn(campaign, game):
    """Its board is kept only as a seed, so the same seed must go on building the same walls."""
    reached = Games(campaign).look(game)
    walls = reached.battle.table.board.walls
    return {
        "title": game.title,
        "turn": reached.battle.progress.turn,
        "is open": reached.question is not None,
        "walls": [len(walls), round(sum(sum(wall.start) for wall in walls))],
        "told": [event.text for event in campaign.store.game_events(game.number)],
    }


def contents(campaign):
    store, status = campaign.store, campaign.store.status()
    found = {
        "name": campaign.name,
        "rules": [[*each.selection.rules, *each.selection.club_packs] for each in store.editions()],
        "warbands": {warband: holdings(roster) for warband, roster in store.rosters().items()},
        "record": [
            [entry.warband, entry.title, entry.reason, *(line.text for line in entry.lines)]
            for entry in store.entries()
        ],
        "battles": [
            [len(battle.report.facts), *(f"{w} {battle.result(w)}" for w in battle.warbands)]
            for battle in store.battles()
        ],
        "points": [each.points for each in Season(campaign).standings()],
        "players": [[each.name, each.plays, *each.warbands] for each in store.club().members],
        "retired": status.retired,
        "offers": sorted(offer.to for offer in status.offers),
        "open steps": [_open_step(campaign, due) for due in status.due],
        "tracked": [_tracked(campaign, each) for each in store.fixtures() if each.log],
        "drawn": [_drawn(campaign, game) for game in store.games()],
    }
    return json.loads(json.dumps(found))


def broken_pages(campaign, visitor):
    """Of the campaign's own, each warband's, and each battle's and game's."""
    store, top = campaign.store, f"/c/{campaign.id}/"
    pages = ["", "battles/", "record/", "rules/", "season/", "season/fallen/", "players/"]
    pages += [f"w/{warband}/{part}" for warband in store.rosters() for part in ("", "build/")]
    for battle in store.battles():
        pages += [f"battles/{battle.number}/after/{warband}/" for warband in battle.warbands]
    pages += [f"tonight/{each.number}/track/" for each in store.fixtures() if each.log]
    pages += [f"games/{game.number}/{part}" for game in store.games() for part in ("", "watch/")]
    return [
        page for page in pages if visitor.client.get(top + page, follow=True).status_code != 200
    ]


def repository_in(folder):
    from wyrdhouse.web.server import start_django

    start_django(folder)
    from wyrdhouse.web.storage.store import DjangoRepository

    return DjangoRepository()


def main():
    parser = ArgumentParser()
    parser.add_argument("folder", type=Path)
    parser.add_argument("--add", type=Path, help="Import this campaign file first.")
    parser.add_argument("--link", default="", help="Say whose link this is.")
    given = parser.parse_args()
    repository = repository_in(given.folder)
    if given.add:
        import_campaign(
            repository, ORGANISER, given.add.read_text(encoding="utf-8"), given.add.name
        )
    campaign = Campaign(repository.open(repository.campaigns()[0].id), ORGANISER)
    found = {
        "contents": contents(campaign),
        "export": json.loads(export_campaign(campaign)),
        "broken pages": broken_pages(campaign, Visitor(SERVER_NAME="localhost")),
        "links": [holder.member.name for holder in repository.invitations([given.link])],
    }
    print(json.dumps(found))


if __name__ == "__main__":
    main()
