"""Exporting a whole campaign, and importing one."""

from itertools import chain

from wyrdhouse.app.actors import Actor, Role
from wyrdhouse.app.campaigns import Campaign, new_heading
from wyrdhouse.app.rulesets import load_ruleset
from wyrdhouse.app.store import Library
from wyrdhouse.battle.progress import Progress
from wyrdhouse.campaign import record
from wyrdhouse.campaign.archive import Affairs, Archive, ArchivedGame
from wyrdhouse.combat.charts import STATE
from wyrdhouse.errors import InputError
from wyrdhouse.formats.campaign import read_campaign, write_campaign


def export_campaign(campaign: Campaign) -> str:
    campaign.actor.must_be(Role.ORGANISER)
    store = campaign.store
    with store.writing():  # Nothing may change between one read and the next.
        affairs = store.affairs()
        archive = Archive(
            name=campaign.name,
            editions=tuple(store.editions()),
            battles=tuple(store.battles()),
            record=tuple(store.entries()),
            due=affairs.due,
            retired=affairs.retired,
            drafts=store.drafts(),
            club=store.club(),
            fixtures=tuple(store.fixtures(closed_too=True)),
            games=tuple(
                ArchivedGame(game=game, events=tuple(store.game_events(game.number)))
                for game in store.games()
            ),
        )
    return write_campaign(archive)


def _check_against_its_rules(archive: Archive) -> None:
    selections = [edition.selection for edition in archive.editions]
    for selection in selections:
        load_ruleset(selection)
    tracked = (
        (selections[fixture.edition - 1], checkpoint.progress)
        for fixture in archive.fixtures
        if fixture.is_open and fixture.log
        for checkpoint in fixture.log.checkpoints
    )
    played = ((each.game.selection, each.game.sitting.checkpoint) for each in archive.games)
    for selection, progress in chain(tracked, played):
        rules = load_ruleset(selection)
        for model in Progress.parse(progress).models:
            rules.get(STATE, model.state.stance)


def import_campaign(library: Library, actor: Actor, text: str, file_name: str) -> Campaign:
    """As a new campaign, beside the others. A file that is refused changes nothing."""
    actor.must_be(Role.ORGANISER)
    archive, rosters = read_campaign(text, file_name)
    entries = archive.record
    try:
        _check_against_its_rules(archive)
    except InputError as error:
        raise InputError(f"{file_name} cannot be imported: {error}") from error
    with library.creating(new_heading(library, archive.name)) as store:
        for edition in archive.editions:
            store.save_edition(edition)
        for roster in rosters.values():
            store.save_roster(roster)
        store.append(entries)
        for battle in archive.battles:
            store.save_battle(battle)
        for key, draft in archive.drafts.items():
            store.save_draft(key, draft)
        for fixture in archive.fixtures:
            store.save_fixture(fixture)
        for played in archive.games:
            store.save_game(played.game, played.events)
        store.save_club(archive.club)
        store.save_affairs(
            Affairs(
                due=archive.due,
                offers=tuple(record.open_offers(entries)),
                claimed=tuple(sorted(record.claimed(entries))),
                retired=archive.retired,
            )
        )
    return Campaign(store, actor)
